//! Which tile of a map each cell has. A tile lies between any two cells, as wall or as passage, and
//! floors lie side by side from the left.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Grid, Place, Shape, Side};

use super::Tileset;
use crate::Error;

/// With all four layers, so many can still be read back.
const MOST_TILES: u64 = 1 << 22;

/// A column and a row.
pub type Spot = (u32, u32);

#[derive(Clone, Copy)]
pub struct Layout {
    grid: Grid,
    pub is_tiled: bool,
    pub tileset: Tileset,
    pub columns: u32,
    pub rows: u32,
}

impl Layout {
    pub fn new(grid: Grid, is_tiled: bool) -> Result<Self, Error> {
        let tileset = match grid.shape() {
            Shape::Square => Tileset::Squares,
            Shape::Hex => Tileset::Hexagons,
            shape => return Err(Error::NoSuchTiles(shape)),
        };
        let (width, height) = (u64::from(grid.size().0), u64::from(grid.size().1));
        let (columns, rows) = match tileset {
            _ if is_tiled => (width, height),
            _ => (
                (2 * width + 2) * u64::from(grid.floors()) - 1,
                2 * height + 1 + u64::from(tileset == Tileset::Hexagons),
            ),
        };
        if columns * rows > MOST_TILES {
            return Err(Error::TooManyTiles { tiles: columns * rows, most: MOST_TILES });
        }
        Ok(Self { grid, is_tiled, tileset, columns: columns as u32, rows: rows as u32 })
    }

    pub fn spot(&self, cell: Place) -> Spot {
        let at = self.grid.locate(cell);
        if self.is_tiled {
            return (at.x, at.y);
        }
        let drop = if self.tileset == Tileset::Hexagons { at.x % 2 } else { 0 };
        (at.floor * (2 * self.grid.size().0 + 2) + 2 * at.x + 1, 2 * at.y + 1 + drop)
    }

    /// The tile on `side` of a cell's own.
    pub fn beside(&self, cell: Place, side: Side) -> Spot {
        let ((x, y), (_, (right, down))) = (self.spot(cell), self.tileset.ways()[side.0 as usize]);
        (x.wrapping_add_signed(right), y.wrapping_add_signed(down))
    }

    /// The tiles at the corners of a cell. Those beside a hexagon close round it without any.
    pub fn posts(&self, cell: Place) -> impl Iterator<Item = Spot> {
        let (x, y) = self.spot(cell);
        let posts = [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)];
        posts.into_iter().filter(|_| self.tileset == Tileset::Squares)
    }

    /// In pixels. Odd columns of hexagons lie half a tile lower.
    pub fn centre(&self, (x, y): Spot) -> Point {
        let size = self.tileset.tile_size();
        let (pitch, drop) = match self.tileset {
            Tileset::Squares => (size.x, 0.0),
            Tileset::Hexagons => (size.x * 0.75, f64::from(x % 2) / 2.0),
        };
        Point::new(f64::from(x) * pitch, (f64::from(y) + drop) * size.y) + size * 0.5
    }
}
