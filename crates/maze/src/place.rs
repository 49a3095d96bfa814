//! The two small values that address a maze.

/// Somewhere to stand: a cell, a tile, or the tunnel under a bridge.
///
/// Cells and tiles are numbered from 0 in reading order (on a circle, from the centre outward and
/// clockwise from the top). Tunnels follow the last cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u32);

impl Place {
    /// The place's number, for indexing a table of [`Maze::place_count`](crate::Maze::place_count)
    /// entries.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One side of a cell, counted from 0.
///
/// | Shape | Sides in order |
/// |---|---|
/// | square, tiles | north, east, south, west |
/// | hexagon | north, north-east, south-east, south, south-west, north-west |
/// | triangle | left, right, base |
/// | circle | inward, clockwise, anticlockwise, then one or two outward; the centre has six outward |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub u8);

impl Side {
    /// The top of a square cell or a tile.
    pub const NORTH: Self = Self(0);
    /// The right of a square cell or a tile.
    pub const EAST: Self = Self(1);
    /// The bottom of a square cell or a tile.
    pub const SOUTH: Self = Self(2);
    /// The left of a square cell or a tile.
    pub const WEST: Self = Self(3);
}
