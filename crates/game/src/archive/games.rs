//! Games in progress. The maze is written once, beside a small file that holds the moves.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Archive, Fault, decode_one, encode};
use crate::game::Progress;
use crate::puzzle::Setup;
use crate::{Error, Game, Mode, Puzzle, Status, Store};

const LAST: &str = "last.jsonl";

#[derive(Serialize, Deserialize)]
struct Save {
    /// The fingerprint, which names the maze's file and checks it.
    puzzle: String,
    setup: Setup,
    progress: Progress,
}

/// A puzzle's fingerprint, and the moves made in it.
pub(super) type Position = (String, String);

impl Save {
    fn position(&self) -> Position {
        (self.puzzle.clone(), self.progress.moves.clone())
    }
}

fn save_name(mode: Mode) -> String {
    format!("{}.jsonl", mode.name())
}

fn maze_name(mode: Mode, fingerprint: &str) -> String {
    format!("{}-{fingerprint}.hedge", mode.name())
}

/// Whether `other` names a maze of the save called `save`.
pub(super) fn is_maze_of(save: &str, other: &str) -> bool {
    let rest = save.strip_suffix(".jsonl").and_then(|mode| other.strip_prefix(mode));
    rest.is_some_and(|rest| rest.starts_with('-') && rest.ends_with(".hedge"))
}

fn parse_game(store: &dyn Store, mode: Mode, bytes: &[u8]) -> Result<(Game, Position), Fault> {
    use hedgerow_maze::Error::OutOfMemory;

    let save: Save = decode_one(bytes)?;
    if save.puzzle.len() != 16 || u64::from_str_radix(&save.puzzle, 16).is_err() {
        return Err(Fault::Damaged);
    }
    let hedge = store.read(&maze_name(mode, &save.puzzle)).map_err(|_| Fault::Unread)?;
    let position = save.position();
    let puzzle = match Puzzle::from_parts(save.setup, &hedge.unwrap_or_default()) {
        Err(Error::File(hedgerow_files::Error::Maze(OutOfMemory { .. }))) => Err(Fault::Unread),
        Ok(puzzle) if puzzle.fingerprint() == save.puzzle && puzzle.way().mode() == mode => {
            Ok(puzzle)
        }
        _ => Err(Fault::Damaged),
    }?;
    Ok((Game::replay(puzzle.into(), &save.progress).ok_or(Fault::Damaged)?, position))
}

impl Archive {
    /// The way to play that was saved last.
    pub(crate) fn last_mode(&mut self) -> Mode {
        self.attempt(|archive| archive.read_one(LAST)).flatten().unwrap_or_default()
    }

    /// The unfinished game of one way to play, with every move checked again.
    pub(crate) fn load_game(&mut self, mode: Mode) -> Option<Game> {
        let parse = |store: &dyn Store, bytes: &[u8]| parse_game(store, mode, bytes);
        let (game, position) = self.attempt(|archive| archive.read(&save_name(mode), &parse))??;
        self.known[mode as usize] = Some(position);
        (game.status() != Status::Won).then_some(game)
    }

    /// Saves `game` as the last one played, or clears its save once it is won. Says if it could.
    pub(crate) fn save_game(&mut self, game: &Game, now: Duration) -> bool {
        self.change(|archive| archive.write_game(game, now)).is_some()
    }

    fn write_game(&mut self, game: &Game, now: Duration) -> io::Result<()> {
        let (puzzle, mode) = (game.puzzle(), game.way().mode());
        let (name, maze) = (save_name(mode), maze_name(mode, puzzle.fingerprint()));
        let old: Option<Save> = self.read_one(&name)?;
        let mut mazes = self.store.names()?;
        mazes.retain(|other| is_maze_of(&name, other));

        if game.status() != Status::Won {
            let (setup, progress) = (puzzle.setup(), game.progress(now));
            let save = Save { puzzle: puzzle.fingerprint().to_owned(), setup, progress };
            let position = Some(save.position());
            if position == self.known[mode as usize] && position != old.map(|old| old.position()) {
                // Only the clock has run here, while another copy has played on.
                return Ok(());
            }
            if !mazes.contains(&maze) {
                let mut hedge = Vec::new();
                puzzle.write_maze(&mut hedge).map_err(io::Error::other)?;
                self.store.write(&maze, &hedge)?;
            }
            self.store.write_quickly(&name, &encode([&save])?)?;
            self.known[mode as usize] = position;
            mazes.retain(|other| *other != maze);
        } else if old.is_some_and(|old| old.puzzle == puzzle.fingerprint()) {
            self.store.remove(&name)?;
        } else {
            // The save is of some other game, perhaps one that another copy is playing.
            mazes.clear();
        }
        mazes.iter().try_for_each(|unused| self.store.remove(unused))?;

        if self.read_one(LAST)? != Some(mode) {
            self.store.write_quickly(LAST, &encode([&mode])?)?;
        }
        Ok(())
    }
}
