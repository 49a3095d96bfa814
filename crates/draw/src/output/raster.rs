//! Smooth drawing in full colour.

use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Point, Rect};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, PixmapRef,
    Stroke, Transform,
};

use super::letters::Letters;
use super::thin::{self, ThinPen};
use super::{Brush, Draw, Segment, Sink, Tracer, build_path, dab};
use crate::{Canvas, Colour, Error, Fault, Fonts, TextStyle};

/// From this width on, a picture has too many lines to give each to the scan converter.
const HUGE_WIDTH: u32 = 4500;

/// The pixels of `rows` of a picture, as RGBA or without the alpha.
pub(crate) fn band(
    width: u32,
    rows: std::ops::Range<u32>,
    has_alpha: bool,
    fonts: &Fonts,
    draw: Draw,
) -> Result<Vec<u8>, Error> {
    let pixmap = Pixmap::new(width, rows.end - rows.start);
    let pixmap = pixmap.ok_or(Fault::NoPixel)?;
    let view =
        Rect::new(Point::new(0.0, rows.start.into()), Point::new(width.into(), rows.end.into()));
    let pixmap = draw_on(pixmap, view.min.y, fonts, |canvas| draw(canvas, view));
    if has_alpha {
        return Ok(pixmap.take_demultiplied());
    }
    let pixels = pixmap.data().as_chunks::<4>().0.iter();
    Ok(pixels.map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>().into_flattened())
}

/// Draws on `pixmap`, which begins with the picture's row `top`.
pub(crate) fn draw_on(
    mut pixmap: Pixmap,
    top: f64,
    fonts: &Fonts,
    draw: impl FnOnce(&mut dyn Canvas),
) -> Pixmap {
    let letters = &mut Letters::default();
    Tracer::trace(&mut Raster { pixmap: &mut pixmap, top, fonts, letters }, 1.0, draw);
    pixmap
}

pub(super) struct Raster<'a> {
    pub(super) pixmap: &'a mut Pixmap,
    /// The picture's row that the pixmap begins with.
    pub(super) top: f64,
    pub(super) fonts: &'a Fonts,
    pub(super) letters: &'a mut Letters,
}

pub(super) fn paint(Colour { r, g, b, a }: Colour, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(r, g, b, a);
    paint
}

impl Raster<'_> {
    /// Most patches are rectangles of a few pixels, which need no scan converter.
    fn fill_if_upright(&mut self, segments: &[Segment], Colour { r, g, b, a }: Colour) -> bool {
        use Segment::{Close, Line, Move};
        let &[Move(min), Line(right), Line(max), Line(left), Close] = segments else {
            return false;
        };
        if right != Point::new(max.x, min.y) || left != Point::new(min.x, max.y) {
            return false;
        }
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let span = |from: f64, to: f64, limit: usize| {
            let [from, to] =
                [from.min(to), from.max(to)].map(|at| ((at + 0.5) as usize).min(limit));
            from..to
        };
        let (columns, rows) =
            (span(min.x, max.x, width), span(min.y - self.top, max.y - self.top, height));
        let pixels = self.pixmap.data_mut().as_chunks_mut().0;
        rows.for_each(|row| pixels[row * width..][columns.clone()].fill([r, g, b, a]));
        true
    }
}

impl Sink for Raster<'_> {
    /// The scan converter is quickest on one small shape at a time.
    const BATCH: usize = 0;

    fn path(&mut self, segments: &[Segment], brush: Brush, colour: Colour) {
        if brush == Brush::Patch && colour.a == 255 && self.fill_if_upright(segments, colour) {
            return;
        }
        if let Brush::Pen(width) = brush
            && width <= thin::WIDEST
            && colour.a == 255
            && self.pixmap.width() >= HUGE_WIDTH
        {
            return ThinPen { pixmap: self.pixmap, top: self.top, width, colour }.draw(segments);
        }
        if let (Brush::Pen(width), &[Segment::Move(from), Segment::Line(to)]) = (brush, segments)
            && let top = Point::new(0.0, self.top)
            && dab::draw(self.pixmap, from - top, to - top, width, colour)
        {
            return;
        }
        let place = |point: Point| (point.x as f32, (point.y - self.top) as f32);
        let Some(path) = build_path!(PathBuilder::new(), segments, place) else { return };
        let (paint, identity) = (paint(colour, brush != Brush::Patch), Transform::identity());
        if let Brush::Pen(width) = brush {
            let (width, line_cap, line_join) = (width as f32, LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint, &stroke, identity, None);
        } else {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, identity, None);
        }
    }

    fn image(&mut self, tracing: &Tracing, rect: Rect) -> bool {
        let ((width, height), pixels) = (tracing.size(), super::rgba(tracing));
        let Some(image) = PixmapRef::from_bytes(&pixels, width, height) else { return false };
        let zoom = [rect.size().x / f64::from(width), rect.size().y / f64::from(height)];
        let place = Transform::from_scale(zoom[0] as f32, zoom[1] as f32)
            .post_translate(rect.min.x as f32, (rect.min.y - self.top) as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, image, &paint, place, None);
        true
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        let at = at - Point::new(0.0, self.top);
        self.letters.draw(self.pixmap, self.fonts, text, at, style);
    }
}
