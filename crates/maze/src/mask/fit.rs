//! Laying a silhouette on a grid, and joining its pieces.

use crate::bits::{Bits, try_filled, try_push};
use crate::geometry::{Point, Rect};
use crate::grid::Region;
use crate::progress::Progress;
use crate::sets::Sets;
use crate::{Error, Fault, Grid, Place};

/// Anything that says which points of a rectangle are inside it.
pub(crate) trait Silhouette {
    /// The bottom right corner; the top left is the origin.
    fn extent(&self) -> Point;
    fn covers(&self, point: Point) -> bool;

    /// Its cells, if it can follow the lines of `grid` exactly.
    fn exactly_on(&self, _grid: Grid) -> Option<Region> {
        None
    }
}

/// How a silhouette lies on one floor of a grid: as large as fits, in the middle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    grid_middle: Point,
    middle: Point,
    /// The silhouette's units in a maze unit.
    pub(crate) scale: f64,
}

impl Placement {
    pub(crate) const SAME: Self =
        Self { grid_middle: Point::new(0.0, 0.0), middle: Point::new(0.0, 0.0), scale: 1.0 };

    pub(crate) fn new(frame: Rect, grid: Grid) -> Self {
        let (room, extent) = (grid.one_floor().bounds().size().snapped(), frame.size());
        let scale = match grid.shape().is_sized_by_rings() {
            true => extent.length() / room.x,
            false => (extent.x / room.x).max(extent.y / room.y),
        };
        Self { grid_middle: room * 0.5, middle: frame.min + extent * 0.5, scale }
    }

    pub(crate) fn in_silhouette(self, at: Point) -> Point {
        (at.snapped() - self.grid_middle) * self.scale + self.middle
    }

    pub(crate) fn in_maze(self, at: Point) -> Point {
        (at - self.middle) * (1.0 / self.scale) + self.grid_middle
    }
}

/// The share of a silhouette that cells cut by their middles get wrong.
pub(crate) fn coarseness(silhouette: &dyn Silhouette, grid: Grid) -> f64 {
    /// So many cells settle the share.
    const SAMPLES: u32 = 20_000;
    let placement = Placement::new(Rect::new(Point::default(), silhouette.extent()), grid);
    let covers = |at: Point| silhouette.covers(placement.in_silhouette(at));
    let (mut covered, mut wrong) = (0, 0);
    let stride = grid.cells_per_floor().div_ceil(SAMPLES) | 1;
    for centre in grid.one_floor().cells().step_by(stride as usize).map(|it| grid.centre(it)) {
        let is_kept = covers(centre);
        for (x, y) in [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)] {
            let is_covered = covers(centre + Point::new(x, y));
            covered += u32::from(is_covered);
            wrong += u32::from(is_covered != is_kept);
        }
    }
    if covered == 0 { 1.0 } else { f64::from(wrong) / f64::from(covered) }
}

/// The cells of one floor whose centres lie outside a silhouette, and the pieces that the others form.
pub(crate) struct Cut {
    grid: Grid,
    absent: Bits,
    sets: Sets,
    pub(crate) pieces: u32,
}

impl Cut {
    pub(crate) fn new(
        silhouette: &dyn Silhouette,
        grid: Grid,
        progress: &mut Progress,
    ) -> Result<Self, Error> {
        let (grid, exact) = (grid.one_floor(), silhouette.exactly_on(grid));
        let placement = Placement::new(Rect::new(Point::default(), silhouette.extent()), grid);
        Self::keeping(grid, progress, |cell| {
            let point = || placement.in_silhouette(grid.centre(cell));
            exact.as_ref().map_or_else(|| silhouette.covers(point()), |exact| exact(cell.0))
        })
    }

    fn keeping(
        grid: Grid,
        progress: &mut Progress,
        is_kept: impl Fn(Place) -> bool,
    ) -> Result<Self, Error> {
        let cells = grid.cell_count();
        let (absent, sets) = (Bits::zeroed(cells as usize)?, Sets::new(cells)?);
        let mut cut = Self { grid, absent, sets, pieces: 0 };
        for cell in grid.cells() {
            progress.step(cell.0, cells)?;
            if is_kept(cell) {
                cut.keep(cell);
            } else {
                cut.absent.set(cell.index());
            }
        }
        Fault::MaskLeavesTooLittle.unless(cut.absent.count() + 2 <= cells as usize)?;
        Ok(cut)
    }

    /// With the whole of its lowest row, on squares: a line for separate letters to stand on.
    pub(crate) fn underlined(self, progress: &mut Progress) -> Result<Self, Error> {
        let (grid, width) = (self.grid, self.grid.size().0);
        let last = grid.cells().rfind(|cell| !self.absent.get(cell.index()));
        let row = last.map(|cell| cell.0 / width).filter(|_| self.pieces > 1);
        Self::keeping(grid, progress, |cell| {
            !self.absent.get(cell.index()) || Some(cell.0 / width) == row
        })
    }

    /// Counts `cell` into the pieces of the cells before it.
    fn keep(&mut self, cell: Place) {
        self.pieces += 1;
        for other in self.grid.neighbours(cell).filter(|&other| other < cell) {
            if !self.absent.get(other.index()) && self.sets.join(cell.0, other.0) {
                self.pieces -= 1;
            }
        }
    }

    /// The cells that stay cut away once the pieces are joined. All pieces spread outward at the
    /// same pace, and where two first meet, the ways that they came become a passage.
    pub(crate) fn joined(mut self) -> Result<Bits, Error> {
        if self.pieces == 1 {
            return Ok(self.absent);
        }
        let grid = self.grid;
        let mut came_from = try_filled(u32::MAX, grid.cell_count() as usize)?;
        let mut queue = Vec::new();
        for cell in grid.cells().filter(|cell| !self.absent.get(cell.index())) {
            came_from[cell.index()] = cell.0;
            try_push(&mut queue, cell)?;
        }
        let mut next = 0;
        while self.pieces > 1
            && let Some(&cell) = queue.get(next)
        {
            next += 1;
            for other in grid.neighbours(cell) {
                let were_apart = self.sets.join(cell.0, other.0);
                if came_from[other.index()] == u32::MAX {
                    came_from[other.index()] = cell.0;
                    try_push(&mut queue, other)?;
                } else if were_apart {
                    self.restore(cell, &came_from);
                    self.restore(other, &came_from);
                    self.pieces -= 1;
                }
            }
        }
        Ok(self.absent)
    }

    fn restore(&mut self, mut cell: Place, came_from: &[u32]) {
        while self.absent.get(cell.index()) {
            self.absent.clear(cell.index());
            cell = Place(came_from[cell.index()]);
        }
    }
}
