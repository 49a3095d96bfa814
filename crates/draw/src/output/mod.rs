//! The file formats. Each takes paths from one [`Tracer`], which is their common canvas.

#[cfg(feature = "png")]
mod dab;
#[cfg(feature = "gif")]
pub(crate) mod flipbook;
#[cfg(feature = "gif")]
pub(crate) mod gif;
#[cfg(feature = "png")]
pub(crate) mod indexed;
#[cfg(feature = "png")]
mod letters;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
pub(crate) mod png;
#[cfg(feature = "png")]
pub(crate) mod raster;
pub(crate) mod svg;
#[cfg(feature = "png")]
mod thin;

use std::f64::consts::{FRAC_PI_2, TAU};

use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::canvas::{strips, turned};
use crate::{Canvas, Colour, TextStyle};

/// At most a quarter of an ellipse.
#[derive(Clone, Copy)]
struct Arc {
    centre: Point,
    radii: Point,
    angle: f64,
    start: f64,
    sweep: f64,
}

impl Arc {
    fn place(self, unit: Point) -> Point {
        let stretched = Point::new(unit.x * self.radii.x, unit.y * self.radii.y);
        let is_upright = self.angle == 0.0;
        self.centre
            + if is_upright { stretched } else { turned(stretched, Point::towards(self.angle)) }
    }

    fn end(self) -> Point {
        self.place(Point::towards(self.start + self.sweep))
    }

    /// The two control points and the end of the nearest cubic curve.
    #[cfg(any(feature = "pdf", feature = "png"))]
    fn cubic(self) -> [Point; 3] {
        let quarter = Point::towards(self.sweep / 4.0);
        let handle = 4.0 / 3.0 * quarter.y / quarter.x;
        let control = |angle: f64, along: f64| {
            self.place(turned(Point::new(1.0, along), Point::towards(angle)))
        };
        [control(self.start, handle), control(self.start + self.sweep, -handle), self.end()]
    }
}

#[derive(Clone, Copy)]
enum Segment {
    Move(Point),
    Line(Point),
    Arc(Arc),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Fill,
    /// A fill with hard edges.
    Patch,
    /// A round pen of this width.
    Pen(f64),
}

/// A file format.
trait Sink {
    /// Marks of one colour are joined into a path of up to about so many segments.
    const BATCH: usize;

    fn path(&mut self, segments: &[Segment], brush: Brush, colour: Colour);
    fn text(&mut self, text: &str, at: Point, style: TextStyle);

    /// Says whether the format could hold it as an image.
    fn image(&mut self, _: &Tracing, _: Rect) -> bool {
        false
    }
}

#[cfg(any(feature = "pdf", feature = "png"))]
fn rgba(tracing: &Tracing) -> Vec<u8> {
    tracing.pixels().flat_map(|[red, green, blue]| [red, green, blue, 255]).collect()
}

/// Turns marks into paths for a [`Sink`].
struct Tracer<'a, S: Sink> {
    sink: &'a mut S,
    scale: f64,
    segments: Vec<Segment>,
    paint: (Brush, Colour),
}

impl<'a, S: Sink> Tracer<'a, S> {
    /// Gives `sink` all that `draw` draws, with the detail for `scale` pixels per unit.
    fn trace(sink: &'a mut S, scale: f64, draw: impl FnOnce(&mut dyn Canvas)) {
        let mut tracer =
            Self { sink, scale, segments: Vec::new(), paint: (Brush::Fill, Colour::TRANSPARENT) };
        draw(&mut tracer);
        tracer.flush();
    }

    fn flush(&mut self) {
        let (brush, colour) = self.paint;
        if !self.segments.is_empty() && colour.a > 0 {
            self.sink.path(&self.segments, brush, colour);
        }
        self.segments.clear();
    }

    fn begin(&mut self, at: Point, brush: Brush, colour: Colour) {
        if self.paint != (brush, colour) || self.segments.len() > S::BATCH {
            self.flush();
            self.paint = (brush, colour);
        }
        self.segments.push(Segment::Move(at));
    }

    fn outline(&mut self, corners: &[Point], brush: Brush, colour: Colour) {
        if let Some((&first, rest)) = corners.split_first() {
            self.begin(first, brush, colour);
            self.segments
                .extend(rest.iter().map(|&corner| Segment::Line(corner)).chain([Segment::Close]));
        }
    }

    fn arc(&mut self, whole: Arc) {
        let count = (whole.sweep.abs() / FRAC_PI_2 - 1e-9).ceil();
        let sweep = whole.sweep / count;
        let piece = |index| Arc { start: whole.start + sweep * f64::from(index), sweep, ..whole };
        self.segments.extend((0..count as u32).map(piece).map(Segment::Arc));
    }
}

impl<S: Sink> Canvas for Tracer<'_, S> {
    fn scale(&self) -> f64 {
        self.scale
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.outline(corners, Brush::Fill, colour);
    }

    fn patch(&mut self, corners: &[Point], colour: Colour) {
        self.outline(corners, Brush::Patch, colour);
    }

    fn shape(&mut self, rings: &[Vec<Point>], colour: Colour) {
        // A path of its own, or its holes would show through what is joined to it.
        self.flush();
        self.paint = (Brush::Fill, colour);
        for (&first, rest) in rings.iter().filter_map(|ring| ring.split_first()) {
            let lines = rest.iter().map(|&corner| Segment::Line(corner));
            self.segments
                .extend([Segment::Move(first)].into_iter().chain(lines).chain([Segment::Close]));
        }
        self.flush();
    }

    fn ellipse(&mut self, centre: Point, radii: Point, angle: f64, colour: Colour) {
        let whole = Arc { centre, radii, angle, start: 0.0, sweep: TAU };
        self.begin(whole.end(), Brush::Fill, colour);
        self.arc(whole);
        self.segments.push(Segment::Close);
    }

    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour) {
        let Some(first) = path.first() else { return };
        self.begin(first.at(0.0), Brush::Pen(width), colour);
        for &edge in path {
            match edge {
                Edge::Line { to, .. } => self.segments.push(Segment::Line(to)),
                Edge::Arc { centre, radius, start, sweep } => {
                    self.arc(Arc {
                        centre,
                        radii: Point::new(radius, radius),
                        angle: 0.0,
                        start,
                        sweep,
                    });
                }
            }
        }
    }

    fn tracing(&mut self, tracing: &Tracing, rect: Rect) {
        self.flush();
        if !self.sink.image(tracing, rect) {
            strips(tracing, rect, |strip, colour| self.rect(strip, colour));
        }
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        self.flush();
        self.sink.text(text, at, style);
    }
}

/// Adds `$segments` to a path builder of tiny-skia or krilla, which have the same methods but no
/// common trait. `$place` turns a point into two `f32`.
#[cfg(any(feature = "pdf", feature = "png"))]
macro_rules! build_path {
    ($builder:expr, $segments:expr, $place:expr) => {{
        let mut builder = $builder;
        for segment in $segments {
            match *segment {
                Segment::Move(to) => builder.move_to($place(to).0, $place(to).1),
                Segment::Line(to) => builder.line_to($place(to).0, $place(to).1),
                Segment::Arc(arc) => {
                    let [one, two, to] = arc.cubic().map($place);
                    builder.cubic_to(one.0, one.1, two.0, two.1, to.0, to.1);
                }
                Segment::Close => builder.close(),
            }
        }
        builder.finish()
    }};
}
#[cfg(any(feature = "pdf", feature = "png"))]
use build_path;

/// Draws the part of a picture that lies in a rectangle.
pub(crate) type Draw<'a> = &'a dyn Fn(&mut dyn Canvas, Rect);
