//! Flat-topped hexagons in columns; odd columns sit half a cell lower.

use std::ops::Range;

use super::lattice::{Lattice, Layout, row_runs};
use crate::geometry::{Edge, Point, Rect};

/// From the centre to a corner, which puts neighbouring centres one unit apart.
const RADIUS: f64 = 0.577_350_269_189_625_8;
const COLUMN_PITCH: f64 = 1.5 * RADIUS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hex {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Lattice for Hex {
    /// South-east, south, then south-west.
    const PASSAGES_PER_CELL: usize = 3;

    #[inline]
    fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn side_count(&self, _: u32) -> u8 {
        6
    }

    #[inline]
    fn neighbour(&self, cell: u32, side: u8) -> Option<u32> {
        let (column, row) = (cell % self.width, cell / self.width);
        let lowered = (column % 2) as i32;
        let (across, down) = match side {
            0 => (0, -1),
            1 => (1, lowered - 1),
            2 => (1, lowered),
            3 => (0, 1),
            4 => (-1, lowered),
            _ => (-1, lowered - 1),
        };
        let (column, row) = (column.wrapping_add_signed(across), row.wrapping_add_signed(down));
        (column < self.width && row < self.height).then(|| row * self.width + column)
    }

    #[inline]
    fn passage(&self, cell: u32, side: u8, neighbour: u32) -> usize {
        let owner = if (2..=4).contains(&side) { cell } else { neighbour };
        owner as usize * 3 + usize::from((side + 1) % 3)
    }
}

impl Layout for Hex {
    fn extent(&self) -> Point {
        let overhang = if self.width > 1 { 0.5 } else { 0.0 };
        Point::new(
            f64::from(self.width) * COLUMN_PITCH + RADIUS / 2.0,
            f64::from(self.height) + overhang,
        )
    }

    fn centre(&self, cell: u32) -> Point {
        let (column, row) = (cell % self.width, cell / self.width);
        Point::new(
            RADIUS + f64::from(column) * COLUMN_PITCH,
            0.5 + f64::from(row) + f64::from(column % 2) / 2.0,
        )
    }

    fn edge(&self, cell: u32, side: u8) -> Edge {
        const CORNERS: [(f64, f64); 6] =
            [(-0.5, -0.5), (0.5, -0.5), (1.0, 0.0), (0.5, 0.5), (-0.5, 0.5), (-1.0, 0.0)];
        let corner = |index: u8| {
            let (x, y) = CORNERS[usize::from(index % 6)];
            self.centre(cell) + Point::new(x * RADIUS, y)
        };
        Edge::Line { from: corner(side), to: corner(side + 1) }
    }

    fn runs_in(&self, area: Rect) -> Vec<Range<u32>> {
        let min = Point::new(area.min.x / COLUMN_PITCH - 0.5, area.min.y - 0.5);
        let max = Point::new(area.max.x / COLUMN_PITCH, area.max.y);
        row_runs(self.width, self.height, Rect::new(min, max))
    }
}
