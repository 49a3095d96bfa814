//! Grids say which cells touch and where they lie. They know nothing of walls.

mod circle;
mod hex;
mod lattice;
mod shape;
mod sides;
mod square;
mod triangle;

pub(crate) use circle::Circle;
pub(crate) use hex::Hex;
pub(crate) use lattice::{Lattice, Layout};
pub use shape::Shape;
pub(crate) use sides::Sides;
pub(crate) use square::Square;
pub(crate) use triangle::Triangle;

use crate::geometry::{Edge, Point, Rect};
use crate::{Error, Place, Side};

/// An arrangement of cells. It computes neighbours from numbers and stores nothing per cell.
///
/// ```
/// use hedgerow_maze::{Grid, Place, Shape, Side};
///
/// let grid = Grid::new(Shape::Square, 4, 3)?;
/// assert_eq!(grid.neighbour(Place(0), Side::SOUTH), Some(Place(4)));
/// assert_eq!(grid.neighbour(Place(0), Side::NORTH), None);
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) AnyLattice);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AnyLattice {
    Square(Square),
    Hex(Hex),
    Triangle(Triangle),
    Circle(Circle),
}

/// Evaluates `$body` with `$lattice` bound to the grid's concrete type, so that a job matches on
/// the shape once, outside its loop.
macro_rules! with_lattice {
    ($grid:expr, $lattice:ident => $body:expr) => {
        match $grid.0 {
            $crate::grid::AnyLattice::Square($lattice) => $body,
            $crate::grid::AnyLattice::Hex($lattice) => $body,
            $crate::grid::AnyLattice::Triangle($lattice) => $body,
            $crate::grid::AnyLattice::Circle($lattice) => $body,
        }
    };
}
pub(crate) use with_lattice;

impl Grid {
    /// A grid of `width` columns and `height` rows.
    ///
    /// A circle has `width` rings, the centre included, and ignores `height`. A single column of
    /// triangles would touch only at their tips, so it is laid down as one row.
    ///
    /// # Errors
    /// If there would be no cell, or more than [`Shape::max_cells`].
    pub fn new(shape: Shape, width: u32, height: u32) -> Result<Self, Error> {
        let limit = u64::from(shape.max_cells());
        let cells = Self::cells_needed(shape, width, height);
        if cells == 0 {
            return Err(Error::Empty);
        }
        if cells > limit {
            return Err(Error::TooLarge { shape, cells, fits: Self::longest_side(shape, limit) });
        }
        Ok(Self(match shape {
            Shape::Square => AnyLattice::Square(Square { width, height }),
            Shape::Hex => AnyLattice::Hex(Hex { width, height }),
            Shape::Triangle if width == 1 => {
                AnyLattice::Triangle(Triangle { width: height, height: 1 })
            }
            Shape::Triangle => AnyLattice::Triangle(Triangle { width, height }),
            Shape::Circle => AnyLattice::Circle(Circle { rings: width }),
        }))
    }

    /// The side, or the rings, of the largest grid with equal sides and at most `cells` cells.
    pub(crate) fn longest_side(shape: Shape, cells: u64) -> u32 {
        (1..).take_while(|&side| Self::cells_needed(shape, side, side) <= cells).last().unwrap_or(0)
    }

    pub(crate) fn cells_needed(shape: Shape, width: u32, height: u32) -> u64 {
        match shape {
            Shape::Circle => Circle::cells_inside(width),
            _ => u64::from(width) * u64::from(height),
        }
    }

    /// The shape of the cells.
    pub fn shape(&self) -> Shape {
        match self.0 {
            AnyLattice::Square(_) => Shape::Square,
            AnyLattice::Hex(_) => Shape::Hex,
            AnyLattice::Triangle(_) => Shape::Triangle,
            AnyLattice::Circle(_) => Shape::Circle,
        }
    }

    /// Columns and rows; for a circle, the number of rings twice.
    #[inline]
    pub fn size(&self) -> (u32, u32) {
        match self.0 {
            AnyLattice::Square(Square { width, height })
            | AnyLattice::Hex(Hex { width, height })
            | AnyLattice::Triangle(Triangle { width, height }) => (width, height),
            AnyLattice::Circle(Circle { rings }) => (rings, rings),
        }
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> u32 {
        with_lattice!(self, lattice => lattice.cell_count())
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Place> + use<> {
        (0..self.cell_count()).map(Place)
    }

    /// The cell in column `x` and row `y`; on a circle, slot `x` of ring `y`.
    #[inline]
    pub fn cell(&self, x: u32, y: u32) -> Option<Place> {
        let (width, height) = self.size();
        match self.0 {
            _ if y >= height => None,
            AnyLattice::Circle(_) => {
                (x < Circle::ring_len(y)).then(|| Place(Circle::cells_inside(y) as u32 + x))
            }
            _ => (x < width).then(|| Place(y * width + x)),
        }
    }

    /// The inverse of [`cell`](Self::cell).
    #[inline]
    pub fn position(&self, cell: Place) -> (u32, u32) {
        match self.0 {
            AnyLattice::Circle(_) => Circle::locate(cell.0),
            _ => (cell.0 % self.size().0, cell.0 / self.size().0),
        }
    }

    /// The sides of `cell`; none if it is off the grid.
    #[inline]
    pub fn sides(&self, cell: Place) -> impl Iterator<Item = Side> + use<> {
        (0..self.side_count(cell)).map(Side)
    }

    #[inline]
    fn side_count(&self, cell: Place) -> u8 {
        with_lattice!(self, lattice => {
            if cell.0 < lattice.cell_count() { lattice.side_count(cell.0) } else { 0 }
        })
    }

    /// The cell across `side`, wall or no wall.
    #[inline]
    pub fn neighbour(&self, cell: Place, side: Side) -> Option<Place> {
        if side.0 >= self.side_count(cell) {
            return None;
        }
        with_lattice!(self, lattice => lattice.neighbour(cell.0, side.0)).map(Place)
    }

    /// The cells that touch `cell`, wall or no wall.
    pub(crate) fn neighbours(self, cell: Place) -> impl Iterator<Item = Place> {
        self.sides(cell).filter_map(move |side| self.neighbour(cell, side))
    }

    /// The side of `cell` that `other` lies across.
    pub fn side_towards(&self, cell: Place, other: Place) -> Option<Side> {
        self.sides(cell).find(|&side| self.neighbour(cell, side) == Some(other))
    }

    /// The passage bit across `side`, and the cell behind it.
    #[inline]
    pub(crate) fn passage(&self, cell: Place, side: Side) -> Option<(usize, Place)> {
        let other = self.neighbour(cell, side)?;
        Some((with_lattice!(self, lattice => lattice.passage(cell.0, side.0, other.0)), other))
    }

    pub(crate) fn passage_bit_count(&self) -> usize {
        fn count<L: Lattice>(lattice: L) -> usize {
            lattice.cell_count() as usize * L::PASSAGES_PER_CELL
        }
        with_lattice!(self, lattice => count(lattice))
    }

    /// The rectangle that holds every cell.
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::default(), with_lattice!(self, lattice => lattice.extent()))
    }

    /// The middle of `cell`. A cell off the grid counts as the last one.
    pub fn centre(&self, cell: Place) -> Point {
        with_lattice!(self, lattice => lattice.centre(cell.0.min(lattice.cell_count() - 1)))
    }

    /// The line along one side of `cell`.
    pub fn edge(&self, cell: Place, side: Side) -> Option<Edge> {
        (side.0 < self.side_count(cell))
            .then(|| with_lattice!(self, lattice => lattice.edge(cell.0, side.0)))
    }

    /// Every cell that touches `area`, and a few near it, in order. The cost follows the size of
    /// the area, not of the grid.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Place> + use<> {
        let Rect { min, max } = self.bounds().grown(2.0);
        // `max` and `min` drop a NaN, where `clamp` would keep it.
        let inside = |at: Point| Point::new(at.x.max(min.x).min(max.x), at.y.max(min.y).min(max.y));
        let area = Rect::new(inside(area.min), inside(area.max));
        with_lattice!(self, lattice => lattice.runs_in(area)).into_iter().flatten().map(Place)
    }

    /// The cell that holds `point`.
    pub fn cell_at(&self, point: Point) -> Option<Place> {
        let holds = |edge: Edge| match edge {
            Edge::Line { from, to } => {
                (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x)
            }
            Edge::Arc { centre, radius, sweep, .. } => {
                (point.distance(centre) <= radius) == (sweep > 0.0)
            }
        };
        self.cells_in(Rect::new(point, point).grown(0.01))
            .find(|&cell| self.sides(cell).filter_map(|side| self.edge(cell, side)).all(holds))
    }
}
