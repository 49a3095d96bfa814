//! Why something could not be drawn.

use std::io;

use hedgerow_maze::Grid;

use crate::Theme;

/// Why a picture or a book could not be made. Each message says what would work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A maze could not be made.
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    /// A maze could not be solved.
    #[error(transparent)]
    Search(#[from] hedgerow_maze::search::SearchError),
    /// A choice is out of range. Match on [`fault`](Self::fault), not on the English.
    #[error("{0}")]
    Invalid(&'static str),
    /// No theme has this name.
    #[error("there is no such theme; choose from {}", theme_names())]
    UnknownTheme,
    /// No font has this character.
    #[error("no font has the character {}; leave it out, or add a font that has it", describe(*.0))]
    MissingGlyph(char),
    /// The bytes are not a font that can be embedded.
    #[error("the font cannot be used; choose a TrueType or OpenType file with outlines")]
    Font,
    /// A PNG would have too many pixels.
    #[error(
        "a PNG of {width}x{height} pixels is too large: the most is {megapixels} megapixels, and 1,000,000 pixels a side; make it smaller, or write SVG"
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// Pixels across.
        width: u64,
        /// Pixels down.
        height: u64,
        /// The limit for a picture of this kind.
        megapixels: u64,
    },
    /// A PNG would be too small to show the corridors.
    #[error(
        "the corridors would close up at this size; this maze needs at least {width}x{height} pixels"
    )]
    #[non_exhaustive]
    TooFewPixels {
        /// Pixels across that would do.
        width: u64,
        /// Pixels down that would do.
        height: u64,
    },
    /// A maze is too large for a PDF.
    #[error("a PDF holds such a maze up to {limit} cells; write PNG or SVG")]
    #[non_exhaustive]
    TooManyCells {
        /// The most cells.
        limit: u32,
    },
    /// A maze would have corridors too narrow for a pencil.
    #[error(
        "the corridors would be too narrow for a pencil; the largest size that fits is {}, or put fewer mazes on a page, or use larger paper", describe_size(*fits)
    )]
    #[non_exhaustive]
    TooNarrow {
        /// The largest grid of the same proportions that fits.
        fits: Grid,
    },
    /// There are not as many different mazes as were asked for.
    #[error(
        "only {found} different mazes of this kind and size were found, not {wanted}; ask for at most {found}, or for a larger size"
    )]
    #[non_exhaustive]
    TooFewMazes {
        /// How many were asked for.
        wanted: usize,
        /// How many were found.
        found: usize,
    },
    /// A book has too few or too many pages to be printed on demand.
    #[error(
        "print on demand takes from {fewest} to {most} pages of this paper, and this book has {pages}; change the number of mazes, the mazes to a page or the blank backs"
    )]
    #[non_exhaustive]
    PageCount {
        /// How many it has.
        pages: usize,
        /// The fewest that will do.
        fewest: usize,
        /// The most.
        most: usize,
    },
    /// A book is too thick for its gutter to be printed on demand.
    #[error("so thick a book needs a gutter of at least {needed} mm to be printed on demand")]
    #[non_exhaustive]
    NarrowGutter {
        /// In millimetres.
        needed: u32,
    },
    /// The caller stopped the work.
    #[error("cancelled")]
    Cancelled,
}

/// Names a character without sending a control code to a terminal.
fn describe(character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    if character.is_alphanumeric() { format!("{character} ({code})") } else { code }
}

fn describe_size(grid: Grid) -> String {
    match (grid.shape().is_sized_by_rings(), grid.size()) {
        (true, (rings, _)) => format!("{rings} rings"),
        (false, (width, height)) => format!("{width}x{height}"),
    }
}

fn theme_names() -> String {
    Theme::ALL.iter().map(|theme| theme.name).collect::<Vec<_>>().join(", ")
}
