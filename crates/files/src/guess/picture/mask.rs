//! A picture as the outline of a maze.

use hedgerow_maze::Mask;

use super::bitmap::{Bitmap, Rect};
use super::blobs::{self, Joined};
use super::decode::decode;
use super::distance::near;
use super::levels::quantile;
use super::raster::{OPAQUE, Raster, colour_distance, luma, rgb};
use crate::{Cause, Error};

/// A colour nearer to the background is its noise.
const LEAST_CONTRAST: u32 = 40;
/// A picture no larger than this is set a pixel a cell, and there dark always means the shape.
const LARGEST_BITMAP: usize = 64;
/// A darker background may be the shape itself, with light holes.
const DARK: u8 = 100;

/// Up to this side a recipe takes a pixel for a cell, so the margin is part of the plan.
const LARGEST_PLAN: usize = 100;
/// A piece that fits into the whole shape more often than this is dirt, and sets no margin.
const SPECK_ONE_IN: usize = 2000;
/// As shares of the longer side: a line that leaves room for two cells of a usual maze, one that
/// leaves room for none, and a break that the pen did not mean.
const BOLD_LINE: f64 = 1.0 / 14.0;
const FINE_LINE: f64 = 1.0 / 50.0;
const BREAK: f64 = 1.0 / 40.0;
/// More pieces than this are lettering, which a large maze can follow.
const MOST_STROKES: usize = 3;

/// The shape in a picture without its margin. If it is only a line, it may be filled.
pub(crate) fn read(file: &[u8], is_filled: bool) -> Result<Mask, Error> {
    let mut shape = drawn_in(decode(file)?)?;
    let side = shape.width.max(shape.height);
    if side > LARGEST_PLAN {
        let all = shape.count();
        let pieces = blobs::find(&shape, Joined::ByCorners, |it| it.area * SPECK_ONE_IN >= all)?;
        if let Some(bounds) = pieces.iter().map(|piece| piece.bounds).reduce(Rect::union) {
            shape = shape.crop(bounds)?;
            shape = if is_filled { filled(shape, pieces.len())? } else { shape };
        }
    } else if side > LARGEST_BITMAP && is_filled {
        shape = filled(shape, usize::MAX)?;
    }
    let (width, height) = (shape.width as u32, shape.height as u32);
    Ok(Mask::from_fn(width, height, |x, y| shape.get(x as usize, y as usize))?)
}

/// All that the lines of a line drawing go round. A solid shape keeps its holes.
fn filled(drawn: Bitmap, pieces: usize) -> Result<Bitmap, Error> {
    let (size, area) = ((drawn.width, drawn.height), drawn.count());
    if area * 2 > size.0 * size.1 {
        return Ok(drawn);
    }
    let side = size.0.max(size.1) as f64;
    let (reach, pad) = (BREAK * side / 2.0, (BREAK * side / 2.0) as isize + 2);
    let padded =
        drawn.window((-pad, -pad), (size.0 + 2 * pad as usize, size.1 + 2 * pad as usize))?;
    let blank = padded.copy()?.inverted();
    let is_thinner = |line: f64| -> Result<bool, Error> {
        let cores = near(&blank, line * side / 2.0)?.inverted();
        Ok(near(&cores, line * side / 2.0)?.count() * 2 < area)
    };
    if !is_thinner(BOLD_LINE)? {
        return Ok(drawn);
    }
    let outside = blobs::only(&near(&padded, reach)?.inverted(), Joined::BySides, [(0, 0)])?;
    let inside = near(&outside, reach)?.inverted().window((pad, pad), size)?.or(&drawn);
    if inside.count() >= 2 * area {
        Ok(inside)
    } else if pieces <= MOST_STROKES && is_thinner(FINE_LINE)? {
        let reason =
            "its line is not closed, so it goes round no shape; close the line, or fill it";
        Err(Error::Unsupported { cause: Cause::OpenOutline, reason: reason.into() })
    } else {
        Ok(drawn)
    }
}

/// What is opaque, or else what is darker than the rest, or else coloured.
fn drawn_in(mut raster: Raster) -> Result<Bitmap, Error> {
    let (width, height) = (raster.width, raster.height);
    let corners = |raster: &Raster| {
        let (right, bottom) = (raster.width - 1, raster.height - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| raster.rgba(x, y))
    };
    if corners(&raster).iter().any(|corner| corner[3] < OPAQUE) {
        return Bitmap::from_fn(width, height, |x, y| raster.rgba(x, y)[3] >= OPAQUE);
    }
    raster.make_opaque();
    let colours = || raster.samples().map(rgb);
    // A shape may fill a corner, but not all four unless it is dark and has light holes.
    let mut corners = corners(&raster).map(rgb);
    corners.sort_by_key(|&corner| luma(corner));
    let background = corners[3];
    let distances = colours().map(|colour| colour_distance(colour, background) as u32);
    let Some(contrast) = quantile(distances.filter(|&distance| distance >= LEAST_CONTRAST), 0.5)
    else {
        return Err(Error::not_a_maze(
            Cause::OneColour,
            "the picture is all one colour, so it shows no shape",
        ));
    };

    let differs = |x, y| colour_distance(raster.at(x, y), background) * 2.0 > contrast as f32;
    let plain = Rect::of_size(raster.width, raster.height).edge().all(|(x, y)| !differs(x, y));
    let is_small = raster.width.max(raster.height) <= LARGEST_BITMAP;
    let background_is_shape = luma(background) < DARK && (is_small || !plain);
    Bitmap::from_fn(width, height, |x, y| differs(x, y) != background_is_shape)
}
