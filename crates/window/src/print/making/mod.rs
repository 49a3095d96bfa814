//! The Print screen's side for things to make: a solid, a cutting plan or a map in place of a
//! picture.

pub mod form;
mod preview;

use hedgerow_make::Format;

pub use preview::Preview;

/// The extension of what Save gives.
pub fn saved_as(format: Format) -> &'static str {
    if format.is_map() { "zip" } else { format.extension() }
}
