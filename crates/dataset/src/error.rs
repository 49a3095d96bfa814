//! Why a data set could not be made.

use std::io;

use crate::Dataset;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    #[error(transparent)]
    Search(#[from] hedgerow_maze::search::SearchError),
    #[error(transparent)]
    Files(#[from] hedgerow_files::Error),
    #[error(transparent)]
    Io(io::Error),
    #[error("a maze in a data set has at most {} cells (2048x2048)", Dataset::MOST_CELLS)]
    TooManyCells,
    #[error("a data set ends at maze {}; ask for fewer, or start earlier", Dataset::MOST_MAZES)]
    TooManyMazes,
    #[error("the number of threads must be from 1 to {}", Dataset::MOST_THREADS)]
    Threads,
    #[error("the range of moves runs backward, from {fewest} to {most}; give the fewest first")]
    BackwardRange { fewest: u64, most: u64 },
    #[error("no solution at this size has more than {longest} moves; choose a larger size")]
    TooManyMoves { longest: u64 },
    #[error(
        "none of {tried} mazes with these options has {wanted}; ask for less, or try another size, algorithm or choice of ends"
    )]
    NoFit { tried: u32, wanted: &'static str },
    #[error(
        "these options gave only {found} mazes with different walls, and then {repeats} repeats in a row; ask for fewer, or choose a larger size"
    )]
    TooFewMazes { found: u64, repeats: u64 },
    #[error("arrays cannot hold {0}; JSON lines (.jsonl) hold any maze")]
    NoArrays(&'static str),
    #[error(
        "there is not enough memory for this data set; make it in slices, or write it to a file"
    )]
    OutOfMemory,
    #[error("the work was cancelled")]
    Cancelled,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::OutOfMemory { Self::OutOfMemory } else { Self::Io(error) }
    }
}
