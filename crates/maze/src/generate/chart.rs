//! Orders in which to keep a note on each cell.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::grid::{Lattice, Sides};

/// Gives each cell an index, and finds its neighbours from that alone.
pub(super) trait Chart: Copy {
    fn len(self) -> u32;
    fn index(self, cell: u32) -> u32;
    fn cell(self, index: u32) -> u32;
    /// Goes through the cells in order, in runs of at most `longest`. With each come its first
    /// index, and the step to the next.
    fn runs(self, longest: u32, visit: impl FnMut(Range<u32>, u32, u32));
    /// Indices that are no cell's, but which [`select_sides`](Self::select_sides) may offer.
    fn margin(self) -> impl Iterator<Item = u32>;
    fn across(self, index: u32, side: u8) -> u32;
    fn select_sides(self, index: u32, wanted: impl FnMut(u8, u32) -> bool) -> Sides;

    /// Whether every cell has an index across each of the sides 0 to 3, and no other side.
    #[inline(always)]
    fn has_four_sides(self) -> bool {
        false
    }
}

/// The cells' own numbers.
#[derive(Clone, Copy)]
pub(super) struct Plain<L>(pub(super) L);

impl<L: Lattice> Chart for Plain<L> {
    fn len(self) -> u32 {
        self.0.cell_count()
    }

    fn index(self, cell: u32) -> u32 {
        cell
    }

    fn cell(self, index: u32) -> u32 {
        index
    }

    fn runs(self, longest: u32, mut visit: impl FnMut(Range<u32>, u32, u32)) {
        for first in (0..self.len()).step_by(longest as usize) {
            visit(first..self.len().min(first + longest), first, 1);
        }
    }

    fn margin(self) -> impl Iterator<Item = u32> {
        std::iter::empty()
    }

    #[inline(always)]
    fn across(self, index: u32, side: u8) -> u32 {
        self.0.across(index, side)
    }

    #[inline(always)]
    fn select_sides(self, index: u32, wanted: impl FnMut(u8, u32) -> bool) -> Sides {
        self.0.select_sides(index, wanted)
    }
}

/// A square grid in bands of a few rows, each stored column by column. A cell's neighbours then
/// mostly share its cache line, and a margin of one cell spares the tests for the edge.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    width: u32,
    height: u32,
}

impl Bands {
    const ROWS: u32 = 8;
    /// On a thinner grid, the margin would waste much memory.
    const SHORTEST_SIDE: u32 = 64;

    pub(super) fn new(width: u32, height: u32) -> Option<Self> {
        (width.min(height) >= Self::SHORTEST_SIDE).then_some(Self { width, height })
    }

    #[inline(always)]
    fn band_len(self) -> u32 {
        (self.width + 2) * Self::ROWS
    }

    /// `x` and `y` count the margin.
    #[inline(always)]
    fn at(self, x: u32, y: u32) -> u32 {
        y / Self::ROWS * self.band_len() + x * Self::ROWS + y % Self::ROWS
    }
}

impl Chart for Bands {
    #[inline(always)]
    fn has_four_sides(self) -> bool {
        true
    }

    fn len(self) -> u32 {
        (self.height + 2).div_ceil(Self::ROWS) * self.band_len()
    }

    fn index(self, cell: u32) -> u32 {
        self.at(cell % self.width + 1, cell / self.width + 1)
    }

    #[inline(always)]
    fn cell(self, index: u32) -> u32 {
        let (band, within) = (index / self.band_len(), index % self.band_len());
        let (x, y) = (within / Self::ROWS, band * Self::ROWS + within % Self::ROWS);
        (y - 1) * self.width + x - 1
    }

    fn runs(self, longest: u32, mut visit: impl FnMut(Range<u32>, u32, u32)) {
        for y in 0..self.height {
            for x in (0..self.width).step_by(longest as usize) {
                let cells = y * self.width + x..y * self.width + self.width.min(x + longest);
                visit(cells, self.at(x + 1, y + 1), Self::ROWS);
            }
        }
    }

    fn margin(self) -> impl Iterator<Item = u32> {
        let (right, bottom) = (self.width + 1, self.height + 1);
        let lids = (1..right).flat_map(move |x| [self.at(x, 0), self.at(x, bottom)]);
        lids.chain((1..bottom).flat_map(move |y| [self.at(0, y), self.at(right, y)]))
    }

    #[inline(always)]
    fn across(self, index: u32, side: u8) -> u32 {
        let (row, to_next_band) = (index % Self::ROWS, self.band_len() - (Self::ROWS - 1));
        match side {
            0 => index - select_unpredictable(row == 0, to_next_band, 1),
            1 => index + Self::ROWS,
            2 => index + select_unpredictable(row == Self::ROWS - 1, to_next_band, 1),
            _ => index - Self::ROWS,
        }
    }

    #[inline(always)]
    fn select_sides(self, index: u32, mut wanted: impl FnMut(u8, u32) -> bool) -> Sides {
        let mut bit = |side: u8| Sides::bit(side, wanted(side, self.across(index, side)));
        Sides(bit(0) | bit(1) | bit(2) | bit(3))
    }
}
