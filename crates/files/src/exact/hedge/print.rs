//! What a printed maze has beside its walls: its exercise, and the mask that its border follows.

use std::io;

use hedgerow_maze::{Exercise, Mask};

use super::stream::{Sink, Source};
use super::{damaged, field};
use crate::Error;

/// A maze keeps no larger a mask.
const LONGEST_SIDE: u32 = 600;

pub(super) fn write_exercise(sink: &mut Sink<'_>, exercise: Exercise) -> io::Result<()> {
    let (kind, text) = match exercise {
        Exercise::Spell(text) => (0, text.to_string()),
        Exercise::Sums(sums) => (1, sums.to_string()),
        _ => (2, String::new()),
    };
    sink.numbers([kind])?;
    sink.list(text.bytes().map(u8::to_le_bytes))
}

pub(super) fn read_exercise(source: &mut Source<'_>) -> Result<Exercise, Error> {
    let kind = source.number()?;
    let text = String::from_utf8(source.list(u8::from_le_bytes)?).map_err(damaged)?;
    match kind {
        0 => text.parse().map(Exercise::Spell).map_err(damaged),
        1 => text.parse().map(Exercise::Sums).map_err(damaged),
        2 => Ok(Exercise::Reveal),
        _ => Err(damaged("an unknown exercise")),
    }
}

pub(super) fn write_silhouette(sink: &mut Sink<'_>, mask: &Mask) -> io::Result<()> {
    let (width, height) = mask.size();
    sink.numbers([width, height])?;
    super::write_fields(sink, width * height, 1, |at| {
        mask.contains(at.0 % width, at.0 / width).into()
    })
}

pub(super) fn read_silhouette(source: &mut Source<'_>) -> Result<Mask, Error> {
    let (width, height) = (source.number()?, source.number()?);
    if width.max(height) > LONGEST_SIDE {
        return Err(damaged("its silhouette is too large"));
    }
    let bytes = source.items((width * height).div_ceil(8) as usize, u8::from_le_bytes)?;
    let is_inside = |x, y| field(&bytes, 1, hedgerow_maze::Place(y * width + x)) == 1;
    Mask::from_fn(width, height, is_inside).map_err(damaged)
}
