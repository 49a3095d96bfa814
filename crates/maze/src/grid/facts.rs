//! What is true of a shape at every size, and the questions that [`Shape`] answers from it.

use super::{Grid, Shape};
use crate::geometry::Point;
use crate::names::named_choices;

/// Each lattice states these for its shape.
pub(crate) struct Facts {
    pub(crate) name: &'static str,
    pub(crate) max_cells: u32,
    pub(crate) most_sides: u8,
    pub(crate) is_square: bool,
    pub(crate) is_sized_by_rings: bool,
    pub(crate) has_fixed_directions: bool,
    pub(crate) can_be_bridged: bool,
    pub(crate) has_straight_lines: bool,
    /// No move between two centres is longer, in maze units.
    pub(crate) longest_move: f64,
    pub(crate) area_factor: f64,
    pub(crate) usual_size: (u32, u32),
    /// The number of cells at any size, however far past the limit.
    pub(crate) cells: fn(u32, u32) -> u64,
    /// The columns and rows, unrounded, that fill so many maze units.
    pub(crate) filling: fn(Point) -> (f64, f64),
    /// The size that is about as much work to solve as so many squares.
    pub(crate) as_hard_as: fn(u32, u32) -> (u32, u32),
    /// The size that shows a silhouette as well as so many squares do.
    pub(crate) as_fine_as: fn(u32, u32) -> (u32, u32),
}

impl Facts {
    /// Only plain squares have the compact searches and drawings that larger mazes need.
    pub(crate) const USUAL_MAX_CELLS: u32 = 1 << 24;

    pub(crate) fn columns_times_rows(width: u32, height: u32) -> u64 {
        u64::from(width) * u64::from(height)
    }
}

impl Shape {
    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The most cells that a maze of this shape may have on one floor.
    pub const fn max_cells(self) -> u32 {
        self.facts().max_cells
    }

    /// The most sides that a cell has, not counting stairs.
    pub const fn most_sides(self) -> u8 {
        self.facts().most_sides
    }

    /// Whether the cells are unit squares whose sides are [`Side::NORTH`](crate::Side::NORTH) and
    /// its three fellows. See also [`Grid::is_plain_squares`].
    pub const fn is_square(self) -> bool {
        self.facts().is_square
    }

    /// Whether it is round, and its size is one number of rings in place of columns and rows.
    pub const fn is_sized_by_rings(self) -> bool {
        self.facts().is_sized_by_rings
    }

    /// Whether a side points the same way in every cell, so that it can always have the same key.
    pub const fn has_fixed_directions(self) -> bool {
        self.facts().has_fixed_directions
    }

    /// Whether one straight passage can cross another in a cell, as weaving needs.
    pub const fn can_be_bridged(self) -> bool {
        self.facts().can_be_bridged
    }

    /// Whether a line through any side of a cell runs on straight through the next, as ice needs.
    pub const fn has_straight_lines(self) -> bool {
        self.facts().has_straight_lines
    }

    /// How many times the area of a square maze it needs to be as much of a puzzle.
    pub const fn area_factor(self) -> f64 {
        self.facts().area_factor
    }

    /// The size whose grid comes nearest to filling `extent` maze units from within, and is at
    /// least 2 by 2.
    pub fn size_filling(self, extent: Point) -> (u32, u32) {
        let (width, height) = (self.facts().filling)(extent);
        ((width as u32).max(2), (height as u32).max(2))
    }

    /// The size of about `cells` cells whose grid is about `aspect` times as wide as it is high.
    pub fn size_for_aspect(self, cells: u32, aspect: f64) -> (u32, u32) {
        /// Each round scales the area by what is missing; the rim's share settles in a few.
        const ROUNDS: usize = 6;
        let size = |area: f64| {
            self.size_filling(Point::new((area * aspect).sqrt(), (area / aspect).sqrt()))
        };
        let count = |area: f64| Grid::cells_needed(self, size(area).0, size(area).1);
        let wanted = f64::from(cells);
        let areas = std::iter::successors(Some(wanted), |&at| Some(at * wanted / count(at) as f64));
        let best = areas.take(ROUNDS).min_by_key(|&area| count(area).abs_diff(cells.into()));
        size(best.unwrap_or(wanted))
    }
}

named_choices!(Shape, "shape");
