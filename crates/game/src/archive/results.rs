//! Scores, and the ghost of the best run in each puzzle.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Archive, Fault, check_version, decode_one, encode, free_suffix, lines};
use crate::{Game, Mode, Puzzle, Score, Scores, Status, Store, Walk};

pub(super) const SCORES: &str = "scores.jsonl";
/// Beside those of the Journey, the puzzles last won keep their ghosts.
const MOST_GHOSTS: usize = 200;

pub(super) fn ghost_name(fingerprint: &str) -> String {
    format!("ghost-{fingerprint}.jsonl")
}

/// The valid lines of a scores file, and what is wrong with the rest.
fn parse_scores(bytes: &[u8]) -> (Vec<Score>, Option<Fault>) {
    let fault = check_version::<Score>(bytes).err();
    if fault == Some(Fault::Newer) {
        return (Vec::new(), fault);
    }
    let parse = |line| serde_json::from_slice(line).ok().filter(Score::is_valid);
    let scores: Vec<Score> = lines(bytes).filter_map(parse).collect();
    let lost_lines = scores.len() + 1 != lines(bytes).count();
    (scores, fault.or(lost_lines.then_some(Fault::Damaged)))
}

impl Archive {
    pub(crate) fn load_scores(&mut self) -> Option<Scores> {
        self.attempt(Self::read_scores)
    }

    pub(super) fn read_scores(&mut self) -> io::Result<Scores> {
        let Some(bytes) = self.store.read(SCORES)? else { return Ok(Scores::default()) };
        let (scores, fault) = parse_scores(&bytes);
        match fault {
            None => {}
            Some(_) if !self.is_locked => return self.locked(Self::read_scores),
            Some(fault) => {
                // A copy and not a move, so that the valid lines are never without a file.
                let kept_as = format!("{SCORES}{}", free_suffix(&self.store.names()?, fault));
                self.store.write(&kept_as, &bytes)?;
                self.report(fault, &kept_as);
                self.store.write(SCORES, &encode(&scores)?)?;
            }
        }
        Ok(Scores(scores))
    }

    /// Adds to the stored scores, and returns them all, those of other running copies included.
    pub(crate) fn add_scores(&mut self, new: &[Score]) -> Option<Scores> {
        self.change(|archive| {
            let mut scores = archive.read_scores()?;
            scores.0.extend_from_slice(new);
            archive.store.write(SCORES, &encode(&scores.0)?)?;
            Ok(scores)
        })
    }

    pub(crate) fn load_ghost(&mut self, puzzle: &Arc<Puzzle>) -> Option<Walk> {
        self.attempt(|archive| archive.read_ghost(puzzle))?
    }

    fn read_ghost(&mut self, puzzle: &Arc<Puzzle>) -> io::Result<Option<Walk>> {
        let replay = |progress| {
            let game = Game::replay(puzzle.clone(), &progress);
            let won = game.filter(|game| game.status() == Status::Won);
            won.map(|game| game.walk().clone()).ok_or(Fault::Damaged)
        };
        let name = ghost_name(puzzle.fingerprint());
        self.read(&name, &|_, bytes| decode_one(bytes).and_then(replay))
    }

    /// Keeps a won game as the ghost of its puzzle, unless a quicker one is there.
    pub(crate) fn offer_ghost(&mut self, game: &Game, scores: &Scores) {
        self.change(|archive| {
            let old = archive.read_ghost(game.puzzle())?;
            if old.is_none_or(|old| game.walk().duration() <= old.duration()) {
                let ghost = encode([&game.progress(Duration::ZERO)])?;
                archive.store.write_quickly(&ghost_name(game.puzzle().fingerprint()), &ghost)?;
            }
            archive.forget_old_ghosts(scores)
        });
    }

    pub(super) fn forget_old_ghosts(&mut self, scores: &Scores) -> io::Result<()> {
        let names: HashSet<String> = self.store.names()?.into_iter().collect();
        let bests = scores.bests().into_iter().filter(|best| best.way.mode() != Mode::Journey);
        let old = bests.skip(MOST_GHOSTS).map(|best| ghost_name(&best.puzzle));
        old.filter(|name| names.contains(name)).try_for_each(|name| self.store.remove(&name))
    }
}
