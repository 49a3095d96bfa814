//! What is to be printed. The command line and the window both make their books from [`Choices`],
//! so a [book file](mod@file) gives the same book in either.

mod choices;
mod contents;
pub mod file;
mod given;
mod likeness;
mod making;
mod picture;
mod translation;

pub use choices::{Choices, Colours};
pub use contents::{Contents, Kind, MARKS, listed, marks_name, usual_thickness};
pub use given::{Given, Style};
pub use likeness::{Likeness, Pixels, outlines_of};
pub use making::Making;
pub use picture::{FileType, Width, id_of};
pub use translation::legend;

/// The one of `all` that has this name.
fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> Option<T> {
    all.iter().copied().find(|&one| name_of(one) == name)
}
