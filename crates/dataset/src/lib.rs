//! Solved mazes by the million, as arrays, `.npz` or JSON lines.
//!
//! Maze i of a [`Dataset`] follows from its options and i alone, so any slice can be made by itself,
//! and the bytes are the same on any number of threads.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let recipe = hedgerow_maze::Recipe::default().with_size(5, 4).with_seed(1);
//! let dataset = hedgerow_dataset::Dataset::new(recipe, 100);
//! let arrays = dataset.arrays(&mut |_| ControlFlow::Continue(()))?;
//! assert_eq!((arrays[0].name, &arrays[0].shape[..]), ("connections", &[100, 2, 4, 5][..]));
//! # Ok::<(), hedgerow_dataset::Error>(())
//! ```

mod arrays;
mod bytes;
mod error;
mod json_lines;
mod npz;
pub mod parallel;
mod sample;
mod stream;

use std::ops::{ControlFlow, RangeInclusive};

use hedgerow_maze::{Difficulty, Mask, Recipe};

pub use arrays::{Array, connections};
pub use bytes::Bytes;
pub use error::Error;
pub use npz::scratch_for;

/// Hears the share done, many times a second, on the caller's thread. It may break to cancel.
pub type Report<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// Which mazes to make.
#[derive(Clone)]
pub struct Dataset {
    /// Its seed is that of the whole set.
    pub recipe: Recipe,
    pub mask: Option<Mask>,
    pub difficulty: Option<Difficulty>,
    /// The lengths that a solution may have.
    pub moves: RangeInclusive<u64>,
    /// Whether to pass over each maze that has the walls of an earlier one.
    pub unique: bool,
    /// The number of the first maze, from 0.
    pub first: u64,
    pub count: u64,
    pub threads: usize,
}

impl Dataset {
    /// Each thread holds a few whole mazes, encoded.
    pub const MOST_CELLS: u32 = 1 << 22;
    /// The highest `first + count`. The size of any array then fits in 64 bits.
    pub const MOST_MAZES: u64 = 1_000_000_000_000;
    pub const MOST_THREADS: usize = 1024;

    /// The first `count` mazes, on every core.
    pub fn new(recipe: Recipe, count: u64) -> Self {
        Self {
            recipe,
            mask: None,
            difficulty: None,
            moves: 0..=u64::MAX,
            unique: false,
            first: 0,
            count,
            threads: parallel::cores(),
        }
    }

    fn check(&self) -> Result<(), Error> {
        self.recipe.check()?;
        let cells = self.recipe.grid()?.cell_count();
        // A path visits no place twice, unless rules send it back; a bridge makes a cell two places.
        let longest = u64::from(cells) * if self.recipe.weave > 0 { 2 } else { 1 } - 1;
        let (fewest, most) = self.moves.clone().into_inner();
        if cells > Self::MOST_CELLS {
            Err(Error::TooManyCells)
        } else if self.first.saturating_add(self.count) > Self::MOST_MAZES {
            Err(Error::TooManyMazes)
        } else if !(1..=Self::MOST_THREADS).contains(&self.threads) {
            Err(Error::Threads)
        } else if fewest > most {
            Err(Error::BackwardRange { fewest, most })
        } else if fewest > longest && self.recipe.rules.is_empty() {
            Err(Error::TooManyMoves { longest })
        } else {
            Ok(())
        }
    }
}
