//! A picture or a text grid as the shape for a new maze.

use std::io::Read;

use hedgerow_maze::Mask;

use crate::encoding::decode;
use crate::guess::text;
use crate::read::read_rest;
use crate::signature::{is_picture, refuse_other_pictures};
use crate::{Error, ReadOptions};

/// Reads a silhouette for [`Generator::mask`](hedgerow_maze::generate::Generator::mask).
///
/// In a picture or an SVG it is what is opaque, dark or coloured, or what a closed line goes round,
/// without the margin. In text it is every character but space,
/// `.` and `0`; but in a grid of only `.` and `X`, the dots are the cells and `X` crosses one out,
/// unless the crosses are a large figure with a dot in each corner.
///
/// ```
/// let mask = hedgerow_files::read_mask(&b".#.\n###\n"[..])?;
/// assert!(mask.contains(1, 0) && !mask.contains(0, 0));
/// # Ok::<(), hedgerow_files::Error>(())
/// ```
///
/// # Errors
/// If the input is neither, is damaged or too large, or shows no shape.
pub fn read_mask(input: impl Read) -> Result<Mask, Error> {
    read(input, true)
}

/// As [`read_mask`], but the lines of a drawing stay lines, and are not filled.
///
/// # Errors
/// As [`read_mask`].
pub fn read_drawing(input: impl Read) -> Result<Mask, Error> {
    read(input, false)
}

#[cfg_attr(not(feature = "pictures"), expect(unused_variables))]
fn read(mut input: impl Read, is_filled: bool) -> Result<Mask, Error> {
    let mut bytes = Vec::new();
    read_rest(&mut input, &mut bytes)?;
    if is_picture(&bytes) {
        #[cfg(feature = "pictures")]
        return crate::guess::picture::mask::read(&bytes, is_filled);
        #[cfg(not(feature = "pictures"))]
        return Err(crate::read::no_pictures());
    }
    refuse_other_pictures(&bytes)?;
    text::read_mask(&decode(&bytes, &ReadOptions::default())?.0)
}
