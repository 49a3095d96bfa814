//! GIF, with one palette for all frames, each of which holds only what has changed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

type Rgb = [u8; 3];

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub(crate) struct Gif<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    palette: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
    shown: Vec<u8>,
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// The commonest colours, which are the flat ones; then those that are least like any chosen, which
/// keeps the colours of small drawings among the many shades of smooth edges.
fn palette(samples: &[Vec<u8>]) -> Vec<Rgb> {
    let mut counts = HashMap::<Rgb, usize>::new();
    for run in samples.iter().flat_map(|sample| sample.as_chunks().0.chunk_by(Rgb::eq)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let mut palette = Vec::new();
    let mut gaps = vec![u32::MAX; colours.len()];
    while palette.len() < colours.len().min(UNCHANGED.into()) {
        let loneliest = || (0..gaps.len()).max_by_key(|&index| gaps[index]).unwrap_or(0);
        let chosen = colours[if palette.len() < 128 { palette.len() } else { loneliest() }];
        for (gap, &colour) in gaps.iter_mut().zip(&colours) {
            *gap = distance(colour, chosen).min(*gap);
        }
        palette.push(chosen);
    }
    palette
}

impl<W: Write> Gif<W> {
    /// `samples` are frames, as RGB, that between them show every colour.
    pub(crate) fn new(
        out: W,
        (width, height): (u16, u16),
        samples: &[Vec<u8>],
    ) -> io::Result<Self> {
        let palette = palette(samples);
        let mut table = palette.concat();
        table.resize(256 * 3, 0);
        let mut encoder = Encoder::new(out, width, height, &table).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, width: width.into(), palette, nearest: HashMap::new(), shown })
    }

    pub(crate) fn add(&mut self, rgb: &[u8], time: Duration) -> io::Result<()> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for run in rgb.as_chunks().0.chunk_by(Rgb::eq) {
            let index = *self.nearest.entry(run[0]).or_insert_with(|| {
                let indices = (0..).zip(&self.palette);
                indices
                    .min_by_key(|&(_, &known)| distance(known, run[0]))
                    .map_or(0, |(index, _)| index)
            });
            changes.resize(changes.len() + run.len(), index);
        }
        for (index, shown) in changes.iter_mut().zip(&mut self.shown) {
            if std::mem::replace(shown, *index) == *index {
                *index = UNCHANGED;
            }
        }
        let has_change = |row: &[u8]| row.iter().any(|&index| index != UNCHANGED);
        let top = changes.chunks(self.width).position(has_change).unwrap_or(0);
        let bottom = changes.chunks(self.width).rposition(has_change).unwrap_or(0) + 1;
        let frame = Frame {
            // Browsers slow down any frame of under two hundredths.
            delay: (time.as_millis() / 10).clamp(2, u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            buffer: changes[top * self.width..bottom * self.width].into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io_error)?.flush()
    }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
