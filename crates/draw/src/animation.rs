//! Any drawing, frame by frame, as an animated GIF.

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use hedgerow_maze::geometry::{Point, Rect};

use crate::output::flipbook::Flipbook;
use crate::output::gif::Gif;
use crate::output::png::{Pixels, Png};
use crate::output::{raster, svg};
use crate::{Canvas, Colour, Error, Fault, Fonts};

const MOST_MEGAPIXELS: u64 = 16;

/// Frames that you draw yourself, in pixels. Change its fields, then write it.
///
/// ```
/// use hedgerow_draw::{Animation, Colour};
/// use hedgerow_maze::geometry::Point;
///
/// let mut animation = Animation::new(100, 20);
/// animation.frames = 10;
/// let mut gif = Vec::new();
/// animation.write_gif(
///     &mut gif,
///     |frame, canvas| canvas.circle(Point::new(frame as f64 * 10.0, 10.0), 8.0, Colour::BLACK),
///     |_| std::ops::ControlFlow::Continue(()),
/// )?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), hedgerow_draw::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Animation {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// How many frames there are.
    pub frames: usize,
    /// How long each frame shows, to the hundredth of a second.
    pub frame_time: Duration,
    /// How long the last frame shows before the first comes again.
    pub rest: Duration,
    /// What each frame is drawn on.
    pub background: Colour,
    /// The fonts of any text.
    pub fonts: Fonts,
}

impl Animation {
    /// One white frame.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            frames: 1,
            frame_time: Duration::from_millis(100),
            rest: Duration::from_secs(3),
            background: Colour::WHITE,
            fonts: Fonts::default(),
        }
    }

    /// Writes a GIF that loops. `draw` is given a frame's number; it is asked for each more than
    /// once, and for a few ahead of time, to choose the colours. `report` hears the share done, and
    /// may break to cancel.
    ///
    /// # Errors
    /// If there is no pixel or frame, or there are too many pixels; if it is cancelled; or if `out`
    /// fails.
    pub fn write_gif(
        &self,
        out: impl Write,
        draw: impl FnMut(usize, &mut dyn Canvas),
        mut report: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let pixels = u64::from(self.width) * u64::from(self.height);
        let size = u16::try_from(self.width).ok().zip(u16::try_from(self.height).ok());
        let size = size.filter(|_| pixels <= MOST_MEGAPIXELS * 1_000_000);
        let size = size.ok_or(Fault::GifSize)?;
        let last = self.frames.checked_sub(1).ok_or(Fault::NoFrame)?;
        let draw = RefCell::new(draw);
        let draw = |frame: usize, canvas: &mut dyn Canvas| {
            self.clear(canvas, Rect::new(Point::default(), self.size()));
            draw.borrow_mut()(frame, canvas);
        };
        let render = |frame: usize| {
            let draw = |canvas: &mut dyn Canvas, _| draw(frame, canvas);
            raster::band(self.width, 0..self.height, false, &self.fonts, &draw)
        };
        let samples = [render(0)?, render(last / 2)?, render(last - last / 10)?, render(last)?];
        let mut gif = Gif::new(out, size, &samples)?;
        let mut book = Flipbook::new(self.width, self.height, &self.fonts)?;
        for frame in 0..=last {
            if report(frame as f32 / self.frames as f32).is_break() {
                return Err(Error::Cancelled);
            }
            let time = if frame == last { self.rest } else { self.frame_time };
            gif.add(book.turn(&|canvas| draw(frame, canvas)), time)?;
        }
        Ok(gif.finish()?)
    }

    /// Writes one frame as a PNG, in full colour.
    ///
    /// # Errors
    /// If there is no pixel or there are too many, or `out` fails.
    pub fn write_still(
        &self,
        out: impl Write,
        draw: impl FnMut(&mut dyn Canvas),
    ) -> Result<(), Error> {
        if self.width == 0 || self.height == 0 {
            return Err(Fault::NoPixel.into());
        }
        let pixels = Pixels::Smooth { has_alpha: false, fonts: &self.fonts };
        let png = Png { width: self.width.into(), height: self.height.into(), dpi: 96.0, pixels };
        let draw = RefCell::new(draw);
        let on_background = |canvas: &mut dyn Canvas, view| {
            self.clear(canvas, view);
            draw.borrow_mut()(canvas);
        };
        png.write(out, &on_background, |_| ControlFlow::Continue(()))
    }

    /// Writes one frame as an SVG.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_svg(&self, out: impl Write, draw: impl Fn(&mut dyn Canvas)) -> Result<(), Error> {
        Ok(svg::write(out, self.size(), None, &|canvas, view| {
            self.clear(canvas, view);
            draw(canvas);
        })?)
    }

    /// Writes one frame as a PDF, a point to a pixel.
    ///
    /// # Errors
    /// If no page can have that size, or a font or `out` fails.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(&self, out: impl Write, draw: impl Fn(&mut dyn Canvas)) -> Result<(), Error> {
        let mut pdf = crate::output::pdf::Pdf::new("", &self.fonts)?;
        pdf.page(self.size(), |canvas| {
            self.clear(canvas, Rect::new(Point::default(), self.size()));
            draw(canvas);
        })?;
        pdf.finish(out)
    }

    fn size(&self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }

    fn clear(&self, canvas: &mut dyn Canvas, view: Rect) {
        canvas.rect(view, Colour { a: 255, ..self.background });
    }
}
