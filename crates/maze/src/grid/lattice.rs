//! What each shape of grid must answer. Hot loops are generic over this trait.

use super::Sides;
use crate::geometry::{Edge, Point, Rect};

/// Which cells touch which. Callers pass only cells and sides that exist.
pub(crate) trait Lattice: Copy {
    /// How many passage bits each cell owns.
    const PASSAGES_PER_CELL: usize;
    /// How many bits hold any side. With any cell they fit in 32.
    const SIDE_BITS: u32 = 3;

    fn cell_count(&self) -> u32;
    fn side_count(&self, cell: u32) -> u8;
    fn neighbour(&self, cell: u32, side: u8) -> Option<u32>;
    /// The bit that `cell` shares with its `neighbour` across `side`.
    fn passage(&self, cell: u32, side: u8, neighbour: u32) -> usize;

    /// A side of a cell as one number, for long lists of walls.
    #[inline(always)]
    fn pack(cell: u32, side: u8) -> u32 {
        cell << Self::SIDE_BITS | u32::from(side)
    }

    #[inline(always)]
    fn unpack(wall: u32) -> (u32, u8) {
        (wall >> Self::SIDE_BITS, (wall % (1 << Self::SIDE_BITS)) as u8)
    }

    /// The neighbour across a side that is known to have one.
    #[inline]
    fn across(&self, cell: u32, side: u8) -> u32 {
        self.neighbour(cell, side).unwrap_or(cell)
    }

    /// The side by which the neighbour across `side` leads back to `cell`.
    #[inline]
    fn side_back(&self, cell: u32, side: u8) -> u8 {
        self.sides_where(self.across(cell, side), |other| other == cell).next().unwrap_or(side)
    }

    /// The sides of `cell` that have a neighbour, and for which `wanted(side, neighbour)` holds.
    #[inline]
    fn select_sides(&self, cell: u32, mut wanted: impl FnMut(u8, u32) -> bool) -> Sides {
        let is_wanted = |&side: &u8| self.neighbour(cell, side).is_some_and(|it| wanted(side, it));
        Sides((0..self.side_count(cell)).filter(is_wanted).map(|side| 1 << side).sum())
    }

    /// The sides of `cell` whose neighbour is `wanted`.
    #[inline(always)]
    fn sides_where(&self, cell: u32, wanted: impl Fn(u32) -> bool) -> Sides {
        self.select_sides(cell, |_, other| wanted(other))
    }
}

/// Where the cells lie, in maze units.
pub(crate) trait Layout {
    fn extent(&self) -> Point;
    fn centre(&self, cell: u32) -> Point;
    fn edge(&self, cell: u32, side: u8) -> Edge;
    /// Runs of cell numbers that cover at least every cell touching `area`.
    fn runs_in(&self, area: Rect) -> Vec<std::ops::Range<u32>>;
}

/// The runs of a grid of rows, given the fractional columns and rows that an area spans.
pub(super) fn row_runs(width: u32, height: u32, span: Rect) -> Vec<std::ops::Range<u32>> {
    let clamp = |value: f64, limit: u32| (value.floor() as u32).min(limit);
    let (left, right) = (clamp(span.min.x, width), clamp(span.max.x + 1.0, width));
    if left >= right {
        return Vec::new();
    }
    (clamp(span.min.y, height)..clamp(span.max.y + 1.0, height))
        .map(|row| row * width + left..row * width + right)
        .collect()
}
