//! Why a maze cannot be made into a thing.

use hedgerow_maze::Shape;

use crate::Measure;

/// Lengths are in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{} must be from {} to {} mm", .0.noun(), .0.range().start(), .0.range().end())]
    OutOfRange(Measure),
    #[error("a flat board cannot carry one passage over another, and this maze has bridges")]
    Bridges,
    #[error("a board has no portals, and this maze has no way through without them")]
    NeedsPortals,
    #[error("no grid fits this maze's picture, so it has no cells to build from")]
    Traced,
    #[error("a board has at most {most} cells, and this maze has {cells}")]
    TooManyCells { cells: u32, most: u32 },
    #[error("the board would be {length} mm long, and the most is {most} mm")]
    TooLong { length: u32, most: u32 },
    #[error("the passages would be too narrow for any marble; the board needs {least} mm or more")]
    TooSmall { least: u32 },
    #[error("the kerf must be less than half of a passage, which is {passage} mm wide")]
    KerfTooWide { passage: f64 },
    #[error("floors are stacked, so their walls must be higher than the marble of {marble} mm")]
    TooLowToStack { marble: f64 },
    #[error("Tiled has square and hexagonal tiles only, so it cannot hold the shape {0}")]
    NoSuchTiles(Shape),
    #[error("a Tiled map can have bridges on squares only")]
    BridgesOnHexagons,
    #[error("a Tiled map has at most {most} tiles, and this one would have {tiles}")]
    TooManyTiles { tiles: u64, most: u64 },
}
