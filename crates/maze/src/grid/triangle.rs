//! Triangles in rows, pointing up and down by turns; the top left one points up.

use std::ops::Range;

use super::lattice::{Lattice, Layout, row_runs};
use crate::geometry::{Edge, Point, Rect};

/// These two put neighbouring centres one unit apart.
const HALF_BASE: f64 = 0.866_025_403_784_438_6;
const ROW_HEIGHT: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Triangle {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Triangle {
    #[inline]
    pub(crate) fn points_up(&self, cell: u32) -> bool {
        (cell % self.width + cell / self.width).is_multiple_of(2)
    }

    /// The middle of the top of the cell's bounding box.
    fn top(&self, cell: u32) -> Point {
        Point::new(
            f64::from(cell % self.width + 1) * HALF_BASE,
            f64::from(cell / self.width) * ROW_HEIGHT,
        )
    }
}

impl Lattice for Triangle {
    /// Right, then the base of a triangle that points up.
    const PASSAGES_PER_CELL: usize = 2;
    const SIDE_BITS: u32 = 2;

    #[inline]
    fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn side_count(&self, _: u32) -> u8 {
        3
    }

    #[inline]
    fn neighbour(&self, cell: u32, side: u8) -> Option<u32> {
        match side {
            0 => (!cell.is_multiple_of(self.width)).then(|| cell - 1),
            1 => (cell % self.width + 1 < self.width).then_some(cell + 1),
            _ if self.points_up(cell) => {
                Some(cell + self.width).filter(|&below| below < self.cell_count())
            }
            _ => cell.checked_sub(self.width),
        }
    }

    #[inline]
    fn passage(&self, cell: u32, side: u8, neighbour: u32) -> usize {
        cell.min(neighbour) as usize * 2 + usize::from(side == 2)
    }
}

impl Layout for Triangle {
    fn extent(&self) -> Point {
        Point::new(f64::from(self.width + 1) * HALF_BASE, f64::from(self.height) * ROW_HEIGHT)
    }

    fn centre(&self, cell: u32) -> Point {
        self.top(cell) + Point::new(0.0, if self.points_up(cell) { 1.0 } else { 0.5 })
    }

    fn edge(&self, cell: u32, side: u8) -> Edge {
        let up = self.points_up(cell);
        let (tip_y, base_y) = if up { (0.0, ROW_HEIGHT) } else { (ROW_HEIGHT, 0.0) };
        let [tip, left, right] = [(0.0, tip_y), (-HALF_BASE, base_y), (HALF_BASE, base_y)]
            .map(|(x, y)| self.top(cell) + Point::new(x, y));
        let (from, to) = match side {
            0 => (left, tip),
            1 => (tip, right),
            _ => (right, left),
        };
        if up { Edge::Line { from, to } } else { Edge::Line { from: to, to: from } }
    }

    fn runs_in(&self, area: Rect) -> Vec<Range<u32>> {
        let min = Point::new(area.min.x / HALF_BASE - 1.0, area.min.y / ROW_HEIGHT);
        let max = Point::new(area.max.x / HALF_BASE, area.max.y / ROW_HEIGHT);
        row_runs(self.width, self.height, Rect::new(min, max))
    }
}
