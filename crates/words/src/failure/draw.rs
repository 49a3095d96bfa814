//! The errors of `hedgerow-draw`.

use hedgerow_draw::Error;

use super::of_fault;
use crate::{Phrase, Translatable};

impl Translatable for Error {
    fn phrase(&self) -> Option<Phrase> {
        Some(match self {
            Self::Io(error) => return error.phrase(),
            Self::Maze(error) => return error.phrase(),
            Self::Search(error) => return error.phrase(),
            Self::Invalid(_) => of_fault("draw", self.fault()?),
            Self::UnknownTheme => Phrase::new("failure-unknown-theme"),
            Self::MissingGlyph(missing) => {
                Phrase::new("print-no-glyph").with("character", missing.escape_debug().to_string())
            }
            Self::Font => Phrase::new("failure-font"),
            Self::TooManyPixels { width, height, .. } => {
                Phrase::new("failure-pixels").with("size", format!("{width}x{height}"))
            }
            Self::TooFewPixels { width, height, .. } => {
                Phrase::new("failure-few-pixels").with("size", format!("{width}x{height}"))
            }
            Self::TooManyCells { limit, .. } => {
                Phrase::new("failure-pdf-cells").with("limit", *limit)
            }
            Self::TooNarrow { fits, .. } => {
                let size = match (fits.shape().is_sized_by_rings(), fits.size()) {
                    (true, (rings, _)) => rings.to_string(),
                    (false, (width, height)) => format!("{width}x{height}"),
                };
                Phrase::new("failure-narrow").with("fits", size)
            }
            Self::TooFewMazes { found, .. } => {
                Phrase::new("failure-few-mazes").with("found", *found)
            }
            Self::PageCount { pages, fewest, most, .. } => Phrase::new("failure-page-count")
                .with("pages", *pages)
                .with("fewest", *fewest)
                .with("most", *most),
            Self::NarrowGutter { needed, .. } => {
                Phrase::new("failure-narrow-gutter").with("needed", *needed)
            }
            Self::Cancelled => Phrase::new("failure-cancelled"),
            _ => return None,
        })
    }
}
