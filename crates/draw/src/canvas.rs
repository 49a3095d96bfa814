//! The surface that everything is drawn on.

use std::f64::consts::TAU;

use hedgerow_maze::Tracing;
use hedgerow_maze::artwork::bounds_of;
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::Colour;
use crate::glyphs::spans;

/// Something to draw on: a window, a picture or a page.
///
/// Lengths are in the units of what is drawn (maze units for a [`Figure`](crate::Figure)), y grows
/// downward, and later marks cover earlier ones. A canvas need fill only what is convex, so one
/// on a graphics card needs no general tessellator.
pub trait Canvas {
    /// Pixels per unit. Drawing drops the detail that would be too small to see.
    fn scale(&self) -> f64;

    /// Fills a convex polygon, whose corners run clockwise, with smooth edges.
    fn polygon(&mut self, corners: &[Point], colour: Colour);

    /// Draws a line with round caps and joins. Each edge begins where the one before it ends.
    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour);

    /// Writes one line of text. `at` is half way up a capital letter.
    fn text(&mut self, text: &str, at: Point, style: TextStyle);

    /// Fills a convex polygon that is one piece of a larger surface. A canvas that can should
    /// leave its edges hard, so that no seam shows between pieces.
    fn patch(&mut self, corners: &[Point], colour: Colour) {
        self.polygon(corners, colour);
    }

    /// Fills an upright rectangle as a [`patch`](Self::patch).
    fn rect(&mut self, Rect { min, max }: Rect, colour: Colour) {
        self.patch(&[min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)], colour);
    }

    /// Fills a four-sided [`patch`](Self::patch) whose colour runs `from` that of its first two
    /// corners `to` that of the others. A canvas that cannot blend does so in steps.
    fn gradient(&mut self, [a, b, c, d]: [Point; 4], from: Colour, to: Colour) {
        let steps = if from == to {
            1.0
        } else {
            (b.distance(c) * self.scale() / 4.0).ceil().clamp(1.0, 16.0)
        };
        for step in (0..steps as u8).map(f64::from) {
            let (near, far) = (step / steps, (step + 1.0) / steps);
            let corners = [a.lerp(d, near), b.lerp(c, near), b.lerp(c, far), a.lerp(d, far)];
            self.patch(&corners, from.mix(to, (near + far) / 2.0));
        }
    }

    /// Stretches the picture of a traced maze over `rect`. A canvas that has no images lays it in
    /// [`rect`](Self::rect)s.
    fn tracing(&mut self, tracing: &Tracing, rect: Rect) {
        strips(tracing, rect, |strip, colour| self.rect(strip, colour));
    }

    /// Fills all that `rings` wind round, whatever its form. A canvas that fills only what is
    /// convex lays it in thin [`patch`](Self::patch)es.
    fn shape(&mut self, rings: &[Vec<Point>], colour: Colour) {
        const MOST_STRIPS: f64 = 2000.0;
        let bounds = bounds_of(rings.iter().flatten());
        let count = (bounds.size().y * self.scale()).ceil().clamp(0.0, MOST_STRIPS);
        let height = bounds.size().y / count;
        for top in (0..count as u32).map(|row| bounds.min.y + f64::from(row) * height) {
            for [left, right] in spans(rings, top + height / 2.0) {
                let bottom = top + height;
                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                self.patch(&corners.map(|(x, y)| Point::new(x, y)), colour);
            }
        }
        // Half a pixel of line smooths the steps.
        for ring in rings {
            let ends = ring.iter().zip(ring.iter().cycle().skip(1));
            let edges: Vec<_> = ends.map(|(&from, &to)| Edge::Line { from, to }).collect();
            self.stroke(&edges, 0.5 / self.scale(), colour);
        }
    }

    /// Fills a circle.
    fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.ellipse(centre, Point::new(radius, radius), 0.0, colour);
    }

    /// Fills an ellipse that is turned `angle` radians clockwise.
    fn ellipse(&mut self, centre: Point, radii: Point, angle: f64, colour: Colour) {
        let count = chords(radii.x.max(radii.y) * self.scale(), TAU).max(8);
        let axis = Point::towards(angle);
        let corner = |index: usize| {
            let unit = Point::towards(TAU * index as f64 / count as f64);
            centre + turned(Point::new(unit.x * radii.x, unit.y * radii.y), axis)
        };
        self.polygon(&(0..count).map(corner).collect::<Vec<_>>(), colour);
    }
}

/// Gives `fill` each run of one colour in the rows of `tracing`, stretched over `rect`.
pub(crate) fn strips(tracing: &Tracing, rect: Rect, mut fill: impl FnMut(Rect, Colour)) {
    let (width, height) = tracing.size();
    let corner = |x: usize, y: usize| {
        let (across, down) = (x as f64 / f64::from(width), y as f64 / f64::from(height));
        rect.min + Point::new(rect.size().x * across, rect.size().y * down)
    };
    for (y, row) in tracing.pixels().collect::<Vec<_>>().chunks(width as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let [r, g, b] = run[0];
            fill(Rect::new(corner(x, y), corner(x + run.len(), y + 1)), Colour { r, g, b, a: 255 });
            x += run.len();
        }
    }
}

/// The points of a line through `path` that looks smooth at `scale` pixels per unit, for a canvas
/// that has no arcs.
pub fn flatten(path: &[Edge], scale: f64) -> impl Iterator<Item = Point> + '_ {
    let rest = path.iter().flat_map(move |&edge| {
        let count = match edge {
            Edge::Line { .. } => 1,
            Edge::Arc { radius, sweep, .. } => chords(radius * scale, sweep),
        };
        (1..=count).map(move |index| edge.at(index as f64 / count as f64))
    });
    path.first().map(|edge| edge.at(0.0)).into_iter().chain(rest)
}

/// How many chords keep within an eighth of a pixel of an arc.
pub(crate) fn chords(radius_in_pixels: f64, sweep: f64) -> usize {
    ((sweep.abs() * radius_in_pixels.sqrt()).ceil() as usize).clamp(1, 4096)
}

/// `point` turned about the origin, so that the x axis lies along the unit vector `axis`.
pub(crate) fn turned(point: Point, axis: Point) -> Point {
    axis * point.x + Point::new(-axis.y, axis.x) * point.y
}

/// Which part of a line of text stands at its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    #[default]
    Centre,
    /// Its right end.
    Right,
}

/// How text is written.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextStyle {
    /// The font size, in the canvas's units.
    pub size: f64,
    /// The ink.
    pub colour: Colour,
    /// Which part stands at the position.
    pub align: Align,
    /// Whether it is bold.
    pub bold: bool,
}

impl TextStyle {
    /// Centred, regular text.
    pub const fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, align: Align::Centre, bold: false }
    }

    /// The same in bold.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same with another alignment.
    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}
