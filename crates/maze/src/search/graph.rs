//! Mazes as the searches see them: numbered places, each with numbered ways out.
//!
//! A way is a [`Side`](crate::Side), or on a tile map one of the diagonals 4 to 7, clockwise from north-east.

use std::sync::OnceLock;

use super::error::{Halt, try_size};
use crate::bits::Bits;
use crate::{Maze, Place, Position, Terrain};

/// Costs are whole numbers with this many bits after the point, so that equal costs tie exactly.
pub(super) const FRACTION_BITS: u32 = 30;
pub(super) const STRAIGHT: u64 = 1 << FRACTION_BITS;
/// √2, to one part in 10^11.
pub(super) const DIAGONAL: u64 = 1_518_500_250;
/// More than any move adds to a cost and its estimate together.
pub(super) const STEEPEST_RISE: u64 = DIAGONAL * (Terrain::Water.cost() as u64 + 1) + 1;
/// The change of column and row for each way of a square or a tile.
pub(super) const COMPASS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

pub(super) trait Graph: Copy {
    /// What [`distance`](Self::distance) needs to know of a place.
    type Coordinates: Copy;

    /// A bit for each open way.
    fn exits(&self, place: u32) -> u32;
    /// Where an open way leads, and the way back from there.
    fn step(&self, place: u32, way: u8) -> (u32, u8);
    fn coordinates(&self, place: u32) -> Self::Coordinates;
    /// A lower bound on the cost between two places. No move changes it by more than its length.
    fn distance(&self, a: Self::Coordinates, b: Self::Coordinates) -> u64;

    #[inline(always)]
    fn length(&self, _way: u8) -> u64 {
        STRAIGHT
    }
}

/// The numbers of the bits set in `exits`.
#[inline(always)]
pub(super) fn ways(mut exits: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let way = (exits != 0).then(|| exits.trailing_zeros() as u8);
        exits &= exits.wrapping_sub(1);
        way
    })
}

/// The arithmetic of a square grid.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) width: u32,
    pub(super) count: u32,
    pub(super) offsets: [i32; 8],
    /// 2^62 over the width, rounded up. A product with it divides any place's number exactly.
    inverse: u64,
}

impl Rows {
    pub(super) fn of(maze: &Maze) -> Self {
        let (width, count) = (maze.grid().size().0, maze.grid().cell_count());
        let (offsets, inverse) =
            (COMPASS.map(|(x, y)| x + y * width as i32), (1u64 << 62).div_ceil(width.into()));
        Self { width, count, offsets, inverse }
    }

    #[inline(always)]
    fn step(&self, place: u32, way: u8) -> (u32, u8) {
        (place.wrapping_add_signed(self.offsets[usize::from(way % 8)]), way ^ 2)
    }

    #[inline(always)]
    pub(super) fn coordinates(&self, place: u32) -> (u32, u32) {
        let row = ((u128::from(u64::from(place) << 2) * u128::from(self.inverse)) >> 64) as u32;
        (place - row * self.width, row)
    }
}

#[inline(always)]
fn manhattan(a: (u32, u32), b: (u32, u32)) -> u64 {
    u64::from(a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) * STRAIGHT
}

/// Square cells without bridges, or tiles, read straight from the maze's bits.
#[derive(Clone, Copy)]
pub(super) struct Squares<'m, const TILED: bool> {
    pub(super) rows: Rows,
    open: &'m Bits,
}

impl<'m, const TILED: bool> Squares<'m, TILED> {
    pub(super) fn of(maze: &'m Maze) -> Self {
        Self { rows: Rows::of(maze), open: &maze.open }
    }

    #[inline(always)]
    fn bit(&self, index: u32) -> u32 {
        bit(self.open, index)
    }
}

/// 0 for a bit before the first or after the last.
#[inline(always)]
fn bit(bits: &Bits, index: u32) -> u32 {
    bits.words.get(index as usize / 64).map_or(0, |word| (word >> (index % 64)) as u32 & 1)
}

/// A bit for each open side of a square cell, given the passages of a maze `width` cells across.
#[inline(always)]
pub(crate) fn square_exits(open: &Bits, width: u32, cell: u32) -> u32 {
    let (above, before) = (cell.wrapping_sub(width), cell.wrapping_sub(1));
    let east_and_south = open.words[cell as usize / 32] >> (cell % 32 * 2) & 3;
    bit(open, above << 1 | 1) | (east_and_south as u32) << 1 | bit(open, before << 1) << 3
}

impl<const TILED: bool> Graph for Squares<'_, TILED> {
    type Coordinates = (u32, u32);

    #[inline(always)]
    fn exits(&self, place: u32) -> u32 {
        let width = self.rows.width;
        let (above, before) = (place.wrapping_sub(width), place.wrapping_sub(1));
        if TILED {
            let column = place % width;
            self.bit(above)
                | (self.bit(place + 1) & u32::from(column + 1 < width)) << 1
                | self.bit(place + width) << 2
                | (self.bit(before) & u32::from(column > 0)) << 3
        } else {
            square_exits(self.open, width, place)
        }
    }

    #[inline(always)]
    fn step(&self, place: u32, way: u8) -> (u32, u8) {
        self.rows.step(place, way)
    }

    #[inline(always)]
    fn coordinates(&self, place: u32) -> (u32, u32) {
        self.rows.coordinates(place)
    }

    #[inline(always)]
    fn distance(&self, a: (u32, u32), b: (u32, u32)) -> u64 {
        manhattan(a, b)
    }
}

/// Tiles with diagonal moves, their exits worked out once.
#[derive(Clone, Copy)]
pub(super) struct Octile<'m> {
    pub(super) rows: Rows,
    exits: &'m [u8],
}

impl<'m> Octile<'m> {
    /// Takes the exits from `cache`, and works them out if they are not yet there.
    pub(super) fn of(maze: &Maze, cache: &'m Cache<u8>) -> Result<Self, Halt> {
        let tiles = Squares::<true>::of(maze);
        let exits = cached(cache, tiles.rows.count as usize, |all| {
            for (tile, exits) in (0..).zip(all).filter(|&(tile, _)| tiles.bit(tile) == 1) {
                let straight = tiles.exits(tile);
                let beside_both = straight & (straight >> 1 | straight << 3);
                let floor = |way: u8| tiles.bit(tiles.step(tile, way).0) << (way - 4);
                let corners = floor(4) | floor(5) | floor(6) | floor(7);
                *exits = (straight | (beside_both & corners) << 4) as u8;
            }
        })?;
        Ok(Self { rows: tiles.rows, exits })
    }
}

/// A table about the maze that is worked out once, by whichever searcher needs it first.
pub(super) type Cache<T> = OnceLock<Result<Vec<T>, Halt>>;

pub(super) fn cached<T: Clone + Default>(
    cache: &Cache<T>,
    len: usize,
    fill: impl FnOnce(&mut [T]),
) -> Result<&[T], Halt> {
    let table = cache.get_or_init(|| {
        let mut table = Vec::new();
        try_size(&mut table, len)?;
        fill(&mut table);
        Ok(table)
    });
    table.as_deref().map_err(|&halt| halt)
}

impl Graph for Octile<'_> {
    type Coordinates = (u32, u32);

    #[inline(always)]
    fn exits(&self, place: u32) -> u32 {
        self.exits[place as usize].into()
    }

    #[inline(always)]
    fn step(&self, place: u32, way: u8) -> (u32, u8) {
        self.rows.step(place, way)
    }

    #[inline(always)]
    fn coordinates(&self, place: u32) -> (u32, u32) {
        self.rows.coordinates(place)
    }

    #[inline(always)]
    fn distance(&self, a: (u32, u32), b: (u32, u32)) -> u64 {
        let (across, down) = (u64::from(a.0.abs_diff(b.0)), u64::from(a.1.abs_diff(b.1)));
        across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT)
    }

    #[inline(always)]
    fn length(&self, way: u8) -> u64 {
        if way < 4 { STRAIGHT } else { DIAGONAL }
    }
}

/// Any maze at all.
impl Graph for &Maze {
    type Coordinates = Position;

    #[inline]
    fn exits(&self, place: u32) -> u32 {
        self.exit_sides(Place(place)).0
    }

    #[inline]
    fn step(&self, place: u32, way: u8) -> (u32, u8) {
        let (next, back) = self.take_exit(Place(place), way);
        (next.0, back)
    }

    #[inline]
    fn coordinates(&self, place: u32) -> Position {
        self.locate(Place(place))
    }

    #[inline]
    fn distance(&self, a: Position, b: Position) -> u64 {
        let level = self.grid.fewest_moves((a.x, a.y), (b.x, b.y));
        u64::from(level + a.floor.abs_diff(b.floor)) * STRAIGHT
    }
}
