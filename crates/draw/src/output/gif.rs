//! GIF, with one palette for all frames, each of which holds only what has changed.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

type Rgb = [u8; 3];

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub(crate) struct Gif<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    palette: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
    shown: Vec<u8>,
    compressing: Option<JoinHandle<Frame<'static>>>,
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// The commonest colours, which are the flat ones; then those that are least like any chosen, which
/// keeps the colours of small drawings among the many shades of smooth edges.
fn palette(samples: &[Vec<u8>]) -> Vec<Rgb> {
    let mut counts = FxHashMap::<Rgb, usize>::default();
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
        Ok(Self {
            encoder,
            width: width.into(),
            palette,
            nearest: FxHashMap::default(),
            shown,
            compressing: None,
        })
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let indices = (0..).zip(&self.palette);
            indices.min_by_key(|&(_, &known)| distance(known, colour)).map_or(0, |(index, _)| index)
        })
    }

    /// `stretches` are the parts of rows that may have changed: the number of the first pixel, and
    /// the pixels as RGBA.
    pub(crate) fn add<'a>(
        &mut self,
        stretches: impl Iterator<Item = (usize, &'a [[u8; 4]])>,
        time: Duration,
    ) -> io::Result<()> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
        // Most pixels have the colour of the one before.
        let mut last = ([0; 3], self.nearest([0; 3]));
        for (first, pixels) in stretches {
            let mut has_changed = false;
            for (at, &[red, green, blue, _]) in (first..).zip(pixels) {
                if last.0 != [red, green, blue] {
                    last = ([red, green, blue], self.nearest([red, green, blue]));
                }
                let index = last.1;
                if std::mem::replace(&mut self.shown[at], index) != index {
                    (changes[at], has_changed) = (index, true);
                }
            }
            if has_changed {
                let (x, y) = (first % self.width, first / self.width);
                (top, bottom) = (top.min(y), bottom.max(y + 1));
                (left, right) = (left.min(x), right.max(x + pixels.len()));
            }
        }
        let (rows, columns) = if top < bottom { (top..bottom, left..right) } else { (0..1, 0..1) };
        let lines = rows.clone().map(|row| &changes[row * self.width..][columns.clone()]);
        let mut frame = Frame {
            // Browsers slow down any frame of under two hundredths.
            delay: (time.as_millis() / 10).clamp(2, u16::MAX.into()) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: rows.start as u16,
            left: columns.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: lines.collect::<Vec<_>>().concat().into(),
            ..Frame::default()
        };
        if cfg!(target_family = "wasm") {
            return self.encoder.write_frame(&frame).map_err(io_error);
        }
        // Compressing takes as long as drawing, so it runs beside the drawing of the next frame.
        self.write_compressed()?;
        self.compressing = Some(thread::Builder::new().spawn(move || {
            frame.make_lzw_pre_encoded();
            frame
        })?);
        Ok(())
    }

    fn write_compressed(&mut self) -> io::Result<()> {
        let Some(thread) = self.compressing.take() else { return Ok(()) };
        let frame = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.write_compressed()?;
        self.encoder.into_inner().map_err(io_error)?.flush()
    }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
