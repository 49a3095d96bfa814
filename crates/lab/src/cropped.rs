//! A canvas that draws only inside a rectangle, as a lane does on the screen.

use hedgerow_draw::{Canvas, Colour, TextStyle, flatten};
use hedgerow_maze::geometry::{Edge, Point, Rect};

pub(crate) struct Cropped<'a> {
    pub(crate) canvas: &'a mut dyn Canvas,
    pub(crate) view: Rect,
}

/// How far inside each side of `view` a point is.
fn depths(Rect { min, max }: Rect, at: Point) -> [f64; 4] {
    [at.x - min.x, max.x - at.x, at.y - min.y, max.y - at.y]
}

impl Cropped<'_> {
    /// Sutherland and Hodgman's way: cut along one side after another.
    fn cut_polygon(&self, corners: &[Point]) -> Option<Vec<Point>> {
        let mut corners = corners.to_vec();
        for side in 0..4 {
            let mut kept = Vec::new();
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let [near, far] = [from, to].map(|at| depths(self.view, at)[side]);
                kept.extend((near >= 0.0).then_some(from));
                kept.extend((near * far < 0.0).then(|| from.lerp(to, near / (near - far))));
            }
            corners = kept;
        }
        (corners.len() >= 3).then_some(corners)
    }

    fn cut_line(&self, mut from: Point, mut to: Point) -> Option<Edge> {
        for side in 0..4 {
            let [near, far] = [from, to].map(|at| depths(self.view, at)[side]);
            match (near < 0.0, far < 0.0) {
                (true, true) => return None,
                (true, false) => from = from.lerp(to, near / (near - far)),
                (false, true) => to = from.lerp(to, near / (near - far)),
                (false, false) => {}
            }
        }
        Some(Edge::Line { from, to })
    }
}

impl Canvas for Cropped<'_> {
    fn scale(&self) -> f64 {
        self.canvas.scale()
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.cut_polygon(corners).iter().for_each(|cut| self.canvas.polygon(cut, colour));
    }

    fn patch(&mut self, corners: &[Point], colour: Colour) {
        self.cut_polygon(corners).iter().for_each(|cut| self.canvas.patch(cut, colour));
    }

    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour) {
        let points = Vec::from_iter(flatten(path, self.scale() * 4.0));
        let lines = points.windows(2).filter_map(|pair| self.cut_line(pair[0], pair[1]));
        let lines = Vec::from_iter(lines);
        for part in lines.chunk_by(|one, next| one.at(1.0).distance(next.at(0.0)) < 1e-9) {
            self.canvas.stroke(part, width, colour);
        }
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        let margin = style.size * (0.3 * text.chars().count() as f64).max(0.5);
        if self.view.grown(-margin).contains(at) {
            self.canvas.text(text, at, style);
        }
    }
}
