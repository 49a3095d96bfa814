//! The random walk of Wilson and of Aldous and Broder.

use super::Event;
use super::carver::Carver;
use crate::grid::{Lattice, Square};
use crate::{Error, Maze, Place, Shape};

/// What a walk is looking for.
pub(super) trait Quest {
    /// What an observer hears of each step.
    const STEP: fn(Place) -> Event;

    /// Whether the walk ends in `cell`. If not, it will try to leave by `side`.
    fn ends_in(&mut self, cell: u32, side: u8) -> bool;
}

impl<L: Lattice, const WATCHED: bool> Carver<'_, '_, L, WATCHED> {
    /// Walks at random from `first`, through walls, until the quest ends.
    #[inline(always)]
    pub(super) fn walk<Q: Quest>(
        &mut self,
        first: u32,
        done: u32,
        quest: &mut Q,
    ) -> Result<(), Error> {
        let mut at = Some(first);
        while let Some(cell) = at {
            self.step(done)?;
            let draws = self.random.word();
            at = if let Some(inland) = self.inland.filter(|it| !WATCHED && it.contains(cell)) {
                stride::<L>(cell, draws, quest, move |cell, side| Some(inland.across(cell, side)))
            } else {
                stride::<L>(cell, draws, quest, |cell, side| self.try_step(cell, side, Q::STEP))
            };
        }
        Ok(())
    }

    #[inline(always)]
    fn try_step(&mut self, cell: u32, side: u8, event: fn(Place) -> Event) -> Option<u32> {
        (side < self.lattice.side_count(cell)).then_some(())?;
        let next = self.lattice.neighbour(cell, side).filter(|&next| self.has(next))?;
        self.tell(event, next);
        Some(next)
    }
}

/// The cells of an unmasked square grid from which no stride can reach the edge.
#[derive(Clone, Copy)]
pub(super) struct Inland {
    first_cell: u32,
    cell_count: u32,
    /// One column as a share of a row, in which 2^64 is the whole. A product with it wraps round
    /// at the end of each row, and so finds a cell's column with no division.
    column: u64,
    /// What crossing each side adds to a cell's number, in 16 bits each. A register is quicker
    /// than a table in memory.
    offsets: u64,
}

impl Inland {
    const MARGIN: u32 = steps::<Square>();

    pub(super) fn of(maze: &Maze) -> Option<Self> {
        let (width, height) = maze.grid.size();
        let is_plain = maze.grid.shape() == Shape::Square && !maze.has_mask();
        let is_roomy = width.min(height) > 2 * Self::MARGIN;
        let row = i16::try_from(width).ok().filter(|_| is_plain && is_roomy)?;
        let offsets = [-row, 1, row, -1].into_iter().map(|offset| u64::from(offset as u16));
        Some(Self {
            first_cell: Self::MARGIN * width,
            cell_count: (height - 2 * Self::MARGIN) * width,
            column: u64::MAX / u64::from(width) + 1,
            offsets: offsets.rfold(0, |all, offset| all << 16 | offset),
        })
    }

    #[inline(always)]
    fn contains(self, cell: u32) -> bool {
        let along_row = self.column.wrapping_mul(cell.into());
        let margin = self.column * u64::from(Self::MARGIN);
        cell.wrapping_sub(self.first_cell) < self.cell_count
            && (margin..margin.wrapping_neg()).contains(&along_row)
    }

    #[inline(always)]
    fn across(self, cell: u32, side: u8) -> u32 {
        cell.wrapping_add_signed(((self.offsets >> (side * 16)) as i16).into())
    }
}

/// How many steps one random word pays for.
const fn steps<L: Lattice>() -> u32 {
    u64::BITS / L::SIDE_BITS
}

/// Takes the steps of one random word, and returns where they lead unless the quest ends. A draw
/// that leads nowhere is passed over. As a function of its own, the loop stays in registers.
#[inline(never)]
fn stride<L: Lattice>(
    mut cell: u32,
    mut draws: u64,
    quest: &mut impl Quest,
    mut step: impl FnMut(u32, u8) -> Option<u32>,
) -> Option<u32> {
    for _ in 0..steps::<L>() {
        let side = L::unpack(draws as u32).1;
        draws >>= L::SIDE_BITS;
        if quest.ends_in(cell, side) {
            return None;
        }
        cell = step(cell, side).unwrap_or(cell);
    }
    Some(cell)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    #[test]
    fn inland_is_the_cells_a_stride_from_the_edge() {
        for (width, height) in [(65, 66), (128, 70), (1000, 65), (32_767, 67)] {
            let maze = Maze::walled(Grid::new(Shape::Square, width, height).unwrap()).unwrap();
            let (inland, square) = (Inland::of(&maze).unwrap(), Square { width, height });
            for cell in 0..width * height {
                assert_eq!(inland.contains(cell), square.is_far_from_edge(cell, 32), "{cell}");
            }
            let cell = width + 1;
            assert!((0..4).all(|side| inland.across(cell, side) == square.across(cell, side)));
        }
    }
}
