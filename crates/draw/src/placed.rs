//! One canvas as a part of another.

use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::{Canvas, Colour, TextStyle};

/// A canvas that draws on a part of another, moved and scaled.
pub struct Placed<'a> {
    pub(crate) canvas: &'a mut dyn Canvas,
    pub(crate) origin: Point,
    pub(crate) zoom: f64,
}

impl<'a> Placed<'a> {
    /// Shows `content` as large as it fits in the middle of `room`.
    pub fn fitting(canvas: &'a mut dyn Canvas, content: Rect, room: Rect) -> Self {
        let zoom = zoom_to_fit(content.size(), room.size());
        Self { canvas, origin: room.centre() - content.centre() * zoom, zoom }
    }

    fn at(&self, point: Point) -> Point {
        self.origin + point * self.zoom
    }

    fn all(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.at(point)).collect()
    }
}

impl std::fmt::Debug for Placed<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Placed");
        fields.field("origin", &self.origin).field("zoom", &self.zoom).finish_non_exhaustive()
    }
}

pub(crate) fn zoom_to_fit(content: Point, room: Point) -> f64 {
    (room.x / content.x).min(room.y / content.y)
}

impl Canvas for Placed<'_> {
    fn scale(&self) -> f64 {
        self.canvas.scale() * self.zoom
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.canvas.polygon(&self.all(corners), colour);
    }

    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour) {
        let place = |edge: &Edge| match *edge {
            Edge::Line { from, to } => Edge::Line { from: self.at(from), to: self.at(to) },
            Edge::Arc { centre, radius, start, sweep } => {
                Edge::Arc { centre: self.at(centre), radius: radius * self.zoom, start, sweep }
            }
        };
        let path: Vec<_> = path.iter().map(place).collect();
        self.canvas.stroke(&path, width * self.zoom, colour);
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        self.canvas.text(text, self.at(at), TextStyle { size: style.size * self.zoom, ..style });
    }

    fn patch(&mut self, corners: &[Point], colour: Colour) {
        self.canvas.patch(&self.all(corners), colour);
    }

    fn rect(&mut self, rect: Rect, colour: Colour) {
        self.canvas.rect(Rect::new(self.at(rect.min), self.at(rect.max)), colour);
    }

    fn tracing(&mut self, tracing: &Tracing, rect: Rect) {
        self.canvas.tracing(tracing, Rect::new(self.at(rect.min), self.at(rect.max)));
    }

    fn gradient(&mut self, corners: [Point; 4], from: Colour, to: Colour) {
        self.canvas.gradient(corners.map(|corner| self.at(corner)), from, to);
    }

    fn shape(&mut self, rings: &[Vec<Point>], colour: Colour) {
        self.canvas.shape(&rings.iter().map(|ring| self.all(ring)).collect::<Vec<_>>(), colour);
    }

    fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.canvas.circle(self.at(centre), radius * self.zoom, colour);
    }

    fn ellipse(&mut self, centre: Point, radii: Point, angle: f64, colour: Colour) {
        self.canvas.ellipse(self.at(centre), radii * self.zoom, angle, colour);
    }
}
