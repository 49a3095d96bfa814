//! Where the cells of a grid lie. Its floors lie side by side in one plane, the lowest first.

use super::{Grid, Layout, with_lattice};
use crate::geometry::{Edge, Point, Rect};
use crate::{Place, Side};

/// Floors are laid in rows so that the whole is about this much wider than high, as a screen is, or
/// a page on its side.
const PLANE_ASPECT: f64 = 1.6;
/// The gap between floors holds a label or a mark: so many units, or this share of a large floor.
const NARROWEST_GAP: f64 = 2.5;
const GAP_SHARE: f64 = 0.12;
/// No cell reaches further than this from a point that it is listed for, in maze units.
const SLACK: f64 = 2.0;

impl Grid {
    fn floor_extent(&self) -> Point {
        with_lattice!(self, lattice => lattice.extent())
    }

    /// From one floor to the next across, and to the next down, in whole maze units.
    #[doc(hidden)]
    pub fn floor_pitch(&self) -> Point {
        let extent = self.floor_extent();
        let gap = (extent.x.max(extent.y) * GAP_SHARE).max(NARROWEST_GAP);
        Point::new((extent.x + gap).ceil(), (extent.y + gap).ceil())
    }

    /// How many floors lie in one row of the plane.
    #[doc(hidden)]
    pub fn floors_across(&self) -> u32 {
        if self.floors <= 2 {
            return self.floors;
        }
        let extent = self.floor_extent();
        let most = (f64::from(self.floors) * PLANE_ASPECT * extent.y / extent.x).sqrt() as u32 + 1;
        // No longer than the rows need, so that the last is not nearly empty.
        self.floors.div_ceil(self.floors.div_ceil(most))
    }

    #[inline]
    fn floor_origin(&self, floor: u32) -> Point {
        if floor == 0 {
            return Point::default();
        }
        let (pitch, across) = (self.floor_pitch(), self.floors_across());
        Point::new(pitch.x * f64::from(floor % across), pitch.y * f64::from(floor / across))
    }

    /// The rectangle that holds the cells of `floor`. One past the top counts as the top.
    pub fn floor_bounds(&self, floor: u32) -> Rect {
        let origin = self.floor_origin(floor.min(self.floors - 1));
        Rect::new(origin, origin + self.floor_extent())
    }

    /// The rectangle that holds every cell.
    pub fn bounds(&self) -> Rect {
        let [right, bottom] =
            [self.floors_across(), self.floors].map(|nth| self.floor_bounds(nth - 1).max);
        Rect::new(Point::default(), Point::new(right.x, bottom.y))
    }

    /// The middle of `cell`. A cell off the grid counts as the last one.
    pub fn centre(&self, cell: Place) -> Point {
        self.centre_on_floor(cell) + self.floor_origin(self.floor_of(cell))
    }

    /// The middle of `cell`, measured from the corner of its own floor.
    pub fn centre_on_floor(&self, cell: Place) -> Point {
        let within = self.within_floor(cell).unwrap_or(self.cells_per_floor - 1);
        with_lattice!(self, lattice => lattice.centre(within))
    }

    /// The width of the largest disc that `cell` holds. It is about 1 but in large cells.
    pub fn breadth(&self, cell: Place) -> f64 {
        with_lattice!(self, lattice => lattice.breadth(self.split(cell).1))
    }

    /// The line along one side of `cell`. A stair has none.
    pub fn edge(&self, cell: Place, side: Side) -> Option<Edge> {
        let within = self.within_floor(cell).filter(|_| side.0 < self.edge_count(cell))?;
        let edge = with_lattice!(self, lattice => lattice.edge(within, side.0));
        Some(edge.shifted(self.floor_origin(self.floor_of(cell))))
    }

    /// The unit vector that leaves `cell` through the middle of `side`. A stair has none.
    pub fn direction(&self, cell: Place, side: Side) -> Option<Point> {
        self.edge(cell, side).map(Edge::outward)
    }

    /// The edges of `cell`, clockwise, each beginning where the last one ends.
    pub fn outline(&self, cell: Place) -> impl Iterator<Item = Edge> + use<> {
        let grid = *self;
        grid.sides_clockwise(cell).filter_map(move |side| grid.edge(cell, side))
    }

    /// The line that a walker follows from the middle of one cell to that of the next. On a circle
    /// it keeps to the rings and crosses them squarely. Between floors there is none.
    pub fn legs(&self, from: Place, to: Place) -> impl Iterator<Item = Edge> + Clone + use<> {
        let origin = self.floor_origin(self.floor_of(from));
        let legs = match (self.within_floor(from), self.within_floor(to)) {
            (Some(here), Some(there)) if from.0 - here == to.0 - there => {
                with_lattice!(self, lattice => lattice.legs(here, there))
            }
            _ => [None, None],
        };
        legs.into_iter().flatten().map(move |leg| leg.shifted(origin))
    }

    /// Every cell that touches `area`, and a few near it, in order. The cost follows the size of
    /// the area, not of the grid.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Place> + use<> {
        let grid = *self;
        (0..grid.floors).flat_map(move |floor| grid.floor_cells_in(floor, area))
    }

    /// As [`cells_in`](Self::cells_in), for one floor alone.
    pub fn floor_cells_in(&self, floor: u32, area: Rect) -> impl Iterator<Item = Place> + use<> {
        let bounds = self.floor_bounds(floor);
        let Rect { min, max } = bounds.grown(SLACK);
        // `max` and `min` drop a NaN, where `clamp` would keep it.
        let inside = |at: Point| {
            Point::new(at.x.max(min.x).min(max.x), at.y.max(min.y).min(max.y)) - bounds.min
        };
        let area = Rect::new(inside(area.min), inside(area.max));
        let runs = (floor < self.floors).then(|| with_lattice!(self, it => it.runs_in(area)));
        let first = floor.min(self.floors) * self.cells_per_floor;
        runs.unwrap_or_default().into_iter().flatten().map(move |cell| Place(first + cell))
    }

    /// The cell that holds `point`, on whichever floor lies there.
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
            .find(|&cell| self.outline(cell).all(holds))
    }
}
