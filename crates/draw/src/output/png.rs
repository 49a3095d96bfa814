//! PNG, drawn and written a band of rows at a time so that its size does not decide the memory.

use std::io::{self, Write};
use std::ops::ControlFlow;

use png::{
    BitDepth, ColorType, Compression, Encoder, EncodingError, Filter, PixelDimensions, Unit,
};

use super::{Draw, indexed, raster};
use crate::{Colour, Error, Fonts};

const PIXELS_PER_BAND: u32 = 1 << 23;
const LONGEST_SIDE: u64 = 1_000_000;

/// What a pixel holds.
pub(crate) enum Pixels<'a> {
    /// An index into these colours, of which the first is the background.
    Indexed(Vec<Colour>),
    Smooth {
        has_alpha: bool,
        fonts: &'a Fonts,
    },
}

pub(crate) struct Png<'a> {
    pub(crate) width: u64,
    pub(crate) height: u64,
    pub(crate) dpi: f64,
    pub(crate) pixels: Pixels<'a>,
}

impl Png<'_> {
    pub(crate) fn write(
        &self,
        out: impl Write,
        draw: Draw,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let Self { width, height, .. } = *self;
        let megapixels = if matches!(self.pixels, Pixels::Indexed(_)) { 5000 } else { 500 };
        if width.max(height) > LONGEST_SIDE || width * height > megapixels * 1_000_000 {
            return Err(Error::TooManyPixels { width, height, megapixels });
        }
        let (width, height) = (width as u32, height as u32);
        let mut writer = self.encoder(out).write_header().map_err(io_error)?;
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io_error)?;
        let band_height = PIXELS_PER_BAND / width;
        for top in (0..height).step_by(band_height as usize) {
            if progress(top as f32 / height as f32).is_break() {
                return Err(Error::Cancelled);
            }
            let rows = top..(top + band_height).min(height);
            stream.write_all(&match &self.pixels {
                Pixels::Indexed(palette) => indexed::band(width, rows, palette, draw),
                Pixels::Smooth { has_alpha, fonts } => {
                    raster::band(width, rows, *has_alpha, fonts, draw)?
                }
            })?;
        }
        stream.finish().map_err(io_error)?;
        Ok(writer.finish().map_err(io_error)?)
    }

    fn encoder<W: Write>(&self, out: W) -> Encoder<'static, W> {
        let mut encoder = Encoder::new(out, self.width as u32, self.height as u32);
        let per_metre = (self.dpi / 0.0254).round() as u32;
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: Unit::Meter,
        }));
        encoder.set_compression(Compression::Balanced);
        if self.width * self.height > 20_000_000 {
            encoder.set_deflate_compression(png::DeflateCompression::Level(2));
            encoder.set_filter(Filter::Up);
        }
        match &self.pixels {
            Pixels::Smooth { has_alpha: true, .. } => encoder.set_color(ColorType::Rgba),
            Pixels::Smooth { has_alpha: false, .. } => encoder.set_color(ColorType::Rgb),
            Pixels::Indexed(palette) => {
                encoder.set_color(ColorType::Indexed);
                encoder.set_depth(
                    BitDepth::from_u8(indexed::depth(palette) as u8).unwrap_or(BitDepth::Eight),
                );
                encoder.set_filter(Filter::NoFilter);
                encoder.set_palette(
                    palette.iter().flat_map(|at| [at.r, at.g, at.b]).collect::<Vec<_>>(),
                );
                if palette.iter().any(|colour| colour.a < 255) {
                    encoder.set_trns(palette.iter().map(|colour| colour.a).collect::<Vec<_>>());
                }
            }
        }
        encoder
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
