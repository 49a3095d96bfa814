//! The maze that a number stands for. Each number has a row of seeds of its own, and takes the
//! first whose maze is as asked.

use hedgerow_maze::search::{Query, Search, Searcher};
use hedgerow_maze::{Difficulty, Maze, Place};

use crate::parallel::Stop;
use crate::{Dataset, Error};

/// A number gives up after about so many cells, some seconds' work, within the bounds on tries.
const CELLS_TRIED: u32 = 50_000_000;
const FEWEST_TRIES: u32 = 50;
const MOST_TRIES: u32 = 200_000;
const PUZZLE_TRIES: u32 = 500;
/// A refused puzzle takes seconds, so few are put up with.
const PUZZLE_REFUSALS: u32 = 5;

pub(crate) struct Sample {
    pub(crate) seed: u64,
    pub(crate) maze: Maze,
    pub(crate) path: Vec<Place>,
}

/// A step of SplitMix64: one to one, and each bit of the result hangs on every bit of `word`. Data
/// sets depend on it, so it must never change.
pub(crate) fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Dataset {
    pub(crate) fn sample(&self, number: u64, stop: &Stop) -> Result<Sample, Error> {
        let mut recipe = self.recipe;
        let tries = if recipe.rules.is_empty() {
            (CELLS_TRIED / recipe.grid()?.cell_count()).clamp(FEWEST_TRIES, MOST_TRIES)
        } else {
            recipe.rules.aim = self.difficulty;
            PUZZLE_TRIES
        };
        recipe.seed = scramble(recipe.seed) ^ number;
        let (mut refusals, mut wanted) = (0, "a solution of that length");
        for _ in 0..tries {
            if stop.check().is_break() {
                return Err(Error::Cancelled);
            }
            recipe.seed = scramble(recipe.seed);
            let mut generator = recipe.generator().on_progress(|_| stop.check());
            if let Some(mask) = &self.mask {
                generator = generator.mask(mask);
            }
            let maze = match generator.run() {
                Err(hedgerow_maze::Error::NoPuzzle { .. }) if refusals < PUZZLE_REFUSALS => {
                    refusals += 1;
                    continue;
                }
                maze => maze?,
            };
            // Breadth-first is the quickest on small mazes, but knows no costs.
            let search = if maze.has_terrain() { Search::AStar } else { Search::Bfs };
            let Ok(path) = Searcher::new(&maze).run(&Query::new(search))?.path else { continue };
            if !self.moves.contains(&(path.len() as u64 - 1)) {
                continue;
            }
            let level = |_| Difficulty::of(&maze).ok_or(hedgerow_maze::Error::Unrated);
            if self.difficulty.map(level).transpose()? == self.difficulty {
                return Ok(Sample { seed: recipe.seed, maze, path });
            }
            wanted = "that difficulty";
        }
        Err(Error::NoFit { tried: tries, wanted })
    }
}
