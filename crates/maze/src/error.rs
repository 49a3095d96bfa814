//! What can go wrong in building or editing a maze.

use crate::rules::Rule;
use crate::{Algorithm, Difficulty, Grid, Position, Shape};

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
    #[error("{algorithm} cannot make a {shape} maze; choose from {}", algorithms(|it| it.supports(*shape)))]
    #[non_exhaustive]
    WrongShape {
        /// The algorithm asked for.
        algorithm: Algorithm,
        /// The shape asked for.
        shape: Shape,
    },
    /// An algorithm that works on rows or tiles, on several floors.
    #[error(
        "{algorithm} makes only one floor; choose from {}",
        algorithms(Algorithm::supports_floors)
    )]
    #[non_exhaustive]
    NeedsOneFloor {
        /// The algorithm asked for.
        algorithm: Algorithm,
    },
    /// More cells than [`Grid::MAX_CELLS_ON_FLOORS`].
    #[error(
        "a maze of several floors holds at most {} cells in all; on {floors} floors, size {fits} is the largest that fits",
        Grid::MAX_CELLS_ON_FLOORS
    )]
    #[non_exhaustive]
    FloorsTooLarge {
        /// The floors asked for.
        floors: u32,
        /// The longest side, or the most rings, within the limit.
        fits: u32,
    },
    /// A room that leaves no corridor round it.
    #[error("the room must leave a corridor all round it; {}", room_advice(*fits))]
    #[non_exhaustive]
    RoomTooLarge {
        /// The widest room that fits, or 0 if none does.
        fits: u32,
    },
    /// A chosen start that is off the grid, cut away by the mask, or a wall tile.
    #[error("the start is in a wall or off the maze; the nearest place is {nearest}")]
    #[non_exhaustive]
    StartOffMaze {
        /// A position close to it that is on the maze, or if the maze is not yet made, on its grid.
        nearest: Position,
    },
    /// The same of a chosen goal.
    #[error("the goal is in a wall or off the maze; the nearest place is {nearest}")]
    #[non_exhaustive]
    GoalOffMaze {
        /// As for the start.
        nearest: Position,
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
    /// A puzzle with too many positions to prove.
    #[error(
        "a puzzle with these rules holds at most {cells} cells in all; size {fits} is the largest that fits"
    )]
    #[non_exhaustive]
    PuzzleTooLarge {
        /// The most cells, on all floors together.
        cells: u32,
        /// The longest side, or the most rings, within the limit.
        fits: u32,
    },
    /// A maze that leaves its rules no room to matter.
    #[error("these rules need more room; choose size {fits} or larger, or ask for fewer things")]
    #[non_exhaustive]
    PuzzleTooSmall {
        /// The shortest side, or the fewest rings, that gives the room.
        fits: u32,
    },
    /// None of the drafts tried could be won with every rule mattering.
    #[error(
        "no puzzle was found that can be won and in which the {rule} rule matters; try another seed, fewer things, or size {}x{}", suits.0, suits.1
    )]
    #[non_exhaustive]
    NoPuzzle {
        /// The rule that stood in the way.
        rule: Rule,
        /// The size that suits these rules.
        suits: (u32, u32),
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
    /// A recipe, an edit or a set of parts that would not make a maze. Match on
    /// [`fault`](Self::fault), not on the English.
    #[error("{0}")]
    Invalid(&'static str),
}

impl Error {
    pub(crate) fn out_of_memory<T>(count: usize) -> Self {
        Self::OutOfMemory { bytes: count as u64 * size_of::<T>() as u64 }
    }
}

fn algorithms(fits: impl Fn(Algorithm) -> bool) -> String {
    let fitting = Algorithm::ALL.iter().copied().filter(|&algorithm| fits(algorithm));
    fitting.map(Algorithm::name).collect::<Vec<_>>().join(", ")
}

fn room_advice(fits: u32) -> String {
    match fits {
        0 => "choose a larger maze".into(),
        _ => format!("{fits} is the widest that fits at this size"),
    }
}
