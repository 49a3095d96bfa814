//! What can go wrong in building or editing a maze.

use crate::{Algorithm, Difficulty, Shape};

/// Why a maze could not be built or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A width or height of zero, or no open tile.
    #[error("a maze needs at least one place to stand")]
    Empty,
    /// More cells than [`Shape::max_cells`].
    #[error(
        "a {shape} maze holds at most {} cells, and this one needs {cells}; size {fits} is the largest that fits",
        shape.max_cells()
    )]
    #[non_exhaustive]
    TooLarge {
        /// The shape asked for.
        shape: Shape,
        /// The number of cells asked for.
        cells: u64,
        /// The longest side, or the most rings, within the limit.
        fits: u32,
    },
    /// The system refused the memory.
    #[error("there is not enough memory for {} MB more; try a smaller maze", bytes.div_ceil(1_000_000))]
    OutOfMemory {
        /// The size of the refused allocation.
        bytes: u64,
    },
    /// The system refused the memory for a new maze.
    #[error("there is not enough memory for a maze of this size; size {fits} would fit")]
    #[non_exhaustive]
    NoRoom {
        /// A side, or a number of rings, for which the memory could be had.
        fits: u32,
    },
    /// A name that is not in its table.
    #[error("there is no such {kind}; choose from {}", choices.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// What was being named.
        kind: &'static str,
        /// The valid names.
        choices: Vec<&'static str>,
    },
    /// An algorithm on a shape that it cannot carve.
    #[error("{algorithm} cannot make a {shape} maze; choose from {}", algorithms_for(*shape))]
    #[non_exhaustive]
    WrongShape {
        /// The algorithm asked for.
        algorithm: Algorithm,
        /// The shape asked for.
        shape: Shape,
    },
    /// A random walk on a strip so long that it would take minutes.
    #[error(
        "{algorithm} walks at random and would take minutes on so long a strip; keep both sides within {fits}, or choose another algorithm"
    )]
    #[non_exhaustive]
    WalkTooLong {
        /// The algorithm asked for.
        algorithm: Algorithm,
        /// The longest side that it takes.
        fits: u32,
    },
    /// A maze too small, too large or too narrow to have a [`Difficulty`].
    #[error(
        "no maze of this size fits a difficulty: levels are measured from 25 to 250,000 places (5x5 to 500x500), up to 8 times as long as wide"
    )]
    Unrated,
    /// None of the mazes tried had the difficulty.
    #[error(
        "none of {tried} mazes with these options has difficulty {difficulty}; try another level, size or algorithm"
    )]
    #[non_exhaustive]
    NoFit {
        /// The difficulty asked for.
        difficulty: Difficulty,
        /// The number of mazes tried.
        tried: u32,
    },
    /// The caller's progress report asked to stop.
    #[error("the work was cancelled")]
    Cancelled,
    /// A recipe, an edit or a set of parts that would not make a maze.
    #[error("{0}")]
    Invalid(&'static str),
}

impl Error {
    pub(crate) fn out_of_memory<T>(count: usize) -> Self {
        Self::OutOfMemory { bytes: count as u64 * size_of::<T>() as u64 }
    }

    pub(crate) const MASKED_TILES: Self =
        Self::Invalid("a tile maze takes no outline or mask; choose any algorithm but prim-tiles");
}

fn algorithms_for(shape: Shape) -> String {
    let fitting = Algorithm::ALL.iter().filter(|algorithm| algorithm.supports(shape));
    fitting.map(|algorithm| algorithm.name()).collect::<Vec<_>>().join(", ")
}
