//! One page being drawn: its margins, and writing within them.

use hedgerow_maze::geometry::{Edge, Point, Rect};

use super::Layout;
use crate::notes::wrapped;
use crate::{Canvas, Colour, Fonts, TextStyle, Theme};

/// From one line of a paragraph to the next, in its ems.
pub(super) const LEADING: f64 = 1.4;

pub(super) struct Sheet<'a> {
    pub(super) canvas: &'a mut dyn Canvas,
    pub(super) layout: &'a Layout,
    /// Of the page, from 0.
    pub(super) index: usize,
    /// What lies inside the margins.
    pub(super) area: Rect,
    pub(super) em: f64,
    /// Its ink can be read on its floor.
    pub(super) theme: Theme,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(canvas: &'a mut dyn Canvas, layout: &'a Layout, index: usize) -> Self {
        let (area, em, theme) = (layout.printable(index), layout.em(), layout.theme.sheet());
        Self { canvas, layout, index, area, em, theme }
    }

    fn fonts(&self) -> &'a Fonts {
        &self.layout.fonts
    }

    /// The point at these shares of the way across and down.
    pub(super) fn at(&self, across: f64, down: f64) -> Point {
        self.area.min + Point::new(self.area.size().x * across, self.area.size().y * down)
    }

    pub(super) fn between(&self, (left, top): (f64, f64), (right, bottom): (f64, f64)) -> Rect {
        Rect::new(self.at(left, top), self.at(right, bottom))
    }

    pub(super) fn style(&self, ems: f64) -> TextStyle {
        TextStyle::new(self.em * ems, self.theme.ink)
    }

    /// One line, made smaller if it would pass the margins.
    pub(super) fn write(&mut self, text: &str, at: Point, style: TextStyle) {
        if !text.is_empty() {
            self.canvas.text(text, at, self.fonts().fitted(text, style, self.area.size().x * 0.94));
        }
    }

    /// Lines broken to `width`, the first at `at`. Gives where a next line would stand.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        mut at: Point,
        width: f64,
        style: TextStyle,
    ) -> Point {
        // Bold type is wider than the regular that is measured.
        let ems = width / style.size / if style.bold { 1.08 } else { 1.0 };
        for (line, _) in wrapped(self.fonts(), text, ems).into_iter().filter(|_| !text.is_empty()) {
            self.canvas.text(line, at, self.fonts().fitted(line, style, width));
            at.y += style.size * LEADING;
        }
        at
    }

    /// A line to write on.
    pub(super) fn blank(&mut self, left: f64, right: f64, down: f64) {
        let line = Edge::Line { from: self.at(left, down), to: self.at(right, down) };
        self.canvas.stroke(&[line], 1.0, self.theme.ink);
    }

    pub(super) fn number(&mut self) {
        let at = Point::new(self.area.centre().x, self.area.max.y - self.em * 0.4);
        self.canvas.text(
            &(self.index + 1).to_string(),
            at,
            TextStyle::new(self.em * 0.9, self.theme.muted),
        );
    }
}

/// The corners of a rectangle with round ones.
pub(super) fn rounded(rect: Rect, radius: f64) -> Vec<Point> {
    let Rect { min, max } = rect.grown(-radius);
    let centres = [max, Point::new(min.x, max.y), min, Point::new(max.x, min.y)];
    let quarter = |(nth, centre): (u8, Point)| {
        let angles =
            (0..=12).map(move |step| f64::from(nth * 12 + step) * std::f64::consts::PI / 24.0);
        angles.map(move |angle| centre + Point::towards(angle) * radius)
    };
    (0..).zip(centres).flat_map(quarter).collect()
}

pub(super) fn frame(canvas: &mut dyn Canvas, rect: Rect, radius: f64, width: f64, colour: Colour) {
    let corners = rounded(rect.grown(-width / 2.0), radius);
    crate::illustration::trace(canvas, corners.iter().chain(corners.first()), width, colour);
}
