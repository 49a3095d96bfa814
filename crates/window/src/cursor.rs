//! Moving over a grid by the arrow keys, whatever walls are in the way.

use eframe::egui::Key;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Grid, Place};

pub fn arrow(key: Key) -> Option<Point> {
    match key {
        Key::ArrowUp => Some(Point::new(0.0, -1.0)),
        Key::ArrowRight => Some(Point::new(1.0, 0.0)),
        Key::ArrowDown => Some(Point::new(0.0, 1.0)),
        Key::ArrowLeft => Some(Point::new(-1.0, 0.0)),
        _ => None,
    }
}

/// The neighbour of `cell` that lies most nearly in `direction`; at the edge, `cell` itself.
pub fn moved(grid: Grid, cell: Place, direction: Point) -> Place {
    let along = |&other: &Place| {
        let offset = grid.centre(other) - grid.centre(cell);
        (offset.dot(direction) / offset.length() * 1e3) as i32
    };
    let neighbours = grid.sides(cell).filter_map(|side| grid.neighbour(cell, side));
    neighbours.max_by_key(along).filter(|other| along(other) > 100).unwrap_or(cell)
}
