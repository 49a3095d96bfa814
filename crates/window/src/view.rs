//! The mapping between a drawing's units and the screen.

use eframe::egui::{Pos2, Rect, vec2};
use hedgerow_maze::geometry::{self, Point};

/// Which part of a drawing fills a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub screen: Rect,
    /// The point of the drawing that is in the middle of `screen`.
    pub focus: Point,
    /// Screen points per unit.
    pub scale: f64,
}

impl View {
    /// All of `bounds`, as large as `screen` allows.
    pub fn fitting(bounds: geometry::Rect, screen: Rect) -> Self {
        let across = f64::from(screen.width()) / bounds.size().x;
        let down = f64::from(screen.height()) / bounds.size().y;
        Self { screen, focus: bounds.centre(), scale: across.min(down).max(1e-9) }
    }

    pub fn to_screen(self, point: Point) -> Pos2 {
        let offset = (point - self.focus) * self.scale;
        self.screen.center() + vec2(offset.x as f32, offset.y as f32)
    }

    pub fn rect_to_screen(self, rect: geometry::Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn to_drawing(self, position: Pos2) -> Point {
        let offset = position - self.screen.center();
        self.focus + Point::new(offset.x.into(), offset.y.into()) * (1.0 / self.scale)
    }

    /// The part of the drawing that is on screen.
    pub fn visible(self) -> geometry::Rect {
        geometry::Rect::new(self.to_drawing(self.screen.min), self.to_drawing(self.screen.max))
    }
}
