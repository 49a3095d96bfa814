//! A maze as mms sees it: y grows upward, and a mouse stands on a cell's middle or on its edge.

use std::sync::Arc;

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Grid, Maze, Place, Shape, Side};

use crate::Error;

/// In half cells from the bottom left post. Both are odd in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) x: i32,
    pub(super) y: i32,
}

/// In eighths of a turn, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Heading(pub(super) u8);

impl Heading {
    pub(super) const STRAIGHT: [Self; 4] = [Self(0), Self(2), Self(4), Self(6)];

    pub(super) fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    /// The shortest turn to `other`, from -3 to 4.
    pub(super) fn turn_to(self, other: Self) -> i8 {
        (other.0 as i8 - self.0 as i8 + 3).rem_euclid(8) - 3
    }
}

impl Spot {
    pub(super) const START: Self = Self::middle_of(0, 0);

    pub(super) const fn middle_of(x: i32, y: i32) -> Self {
        Self { x: x * 2 + 1, y: y * 2 + 1 }
    }

    /// An edge belongs to the cell above it, or to its right.
    pub(super) fn cell(self) -> (i32, i32) {
        (self.x / 2, self.y / 2)
    }

    pub(super) fn ahead(self, heading: Heading) -> Self {
        const HALF_STEPS: [(i32, i32); 8] =
            [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let (across, up) = HALF_STEPS[usize::from(heading.0)];
        Self { x: self.x + across, y: self.y + up }
    }
}

/// A value for each spot of an arena.
#[derive(Clone)]
pub(super) struct SpotMap<T> {
    columns: usize,
    values: Vec<T>,
}

impl<T: Clone> SpotMap<T> {
    pub(super) fn new((width, height): (i32, i32), value: T) -> Self {
        let columns = width as usize * 2 + 1;
        Self { columns, values: vec![value; columns * (height as usize * 2 + 1)] }
    }
}

impl<T> std::ops::Index<Spot> for SpotMap<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.values[spot.y as usize * self.columns + spot.x as usize]
    }
}

impl<T> std::ops::IndexMut<Spot> for SpotMap<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values[spot.y as usize * self.columns + spot.x as usize]
    }
}

/// Where a mouse is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goals {
    /// The middle one, two or four cells, as in mms.
    Centre,
    /// The maze's own.
    Marked,
}

pub struct Arena {
    /// With a whole outer wall, and the ends that the mouse has.
    maze: Arc<Maze>,
    /// Posts and walls are not free.
    is_free: SpotMap<bool>,
    has_other_ends: bool,
}

impl Arena {
    pub const LONGEST_SIDE: u32 = 256;

    /// Takes square cells, or tiles that draw such cells and the walls between them.
    pub fn new(source: &Maze, goals: Goals) -> Result<Self, Error> {
        let (tiles, grid) = (source.is_tiled(), source.grid());
        if !grid.is_plain_squares()
            || source.has_rules()
            || source.tracing().is_some()
            || !source.crossings().is_empty()
        {
            return Err(Error::NotForMice);
        }
        let (across, down) = grid.size();
        let (width, height) = if tiles { (across / 2, down / 2) } else { (across, down) };
        if width.max(height) > Self::LONGEST_SIDE {
            return Err(Error::TooLargeForMice(Self::LONGEST_SIDE));
        }
        let cells = Grid::new(Shape::Square, width, height).map_err(|_| Error::NotForMice)?;
        let original = |cell| {
            let (x, y) = cells.position(cell);
            if tiles { grid.cell(x * 2 + 1, y * 2 + 1).unwrap_or_default() } else { cell }
        };
        let draws_cells = || cells.cells().all(|cell| source.contains(original(cell)));
        if tiles && (across % 2 == 0 || down % 2 == 0 || !draws_cells()) {
            return Err(Error::NotForMice);
        }
        let mut maze = Maze::walled(cells)?;
        for cell in cells.cells() {
            for side in [Side::EAST, Side::SOUTH] {
                if cells.neighbour(cell, side).is_some() && source.is_open(original(cell), side) {
                    maze.set_open(cell, side, true)?;
                }
            }
        }
        let cell_of = |place| {
            let (x, y) = source.position(place);
            let within = |at: u32, cells: u32| if tiles { (at / 2).min(cells - 1) } else { at };
            cells.cell(within(x, width), within(y, height)).unwrap_or_default()
        };
        let marked = Vec::from_iter(source.goals().iter().map(|&goal| cell_of(goal)));
        let middle = |len: u32| (len - 1) / 2..=len / 2;
        let centre = middle(height).flat_map(|y| middle(width).flat_map(move |x| cells.cell(x, y)));
        let goals = if goals == Goals::Marked { marked.clone() } else { centre.collect() };
        let start = cells.cell(0, height - 1).unwrap_or_default();
        if goals.contains(&start) {
            return Err(Error::MouseOnGoal);
        }
        maze.set_ends(start, &goals)?;
        let has_other_ends =
            cell_of(source.start()) != start || !marked.iter().all(|goal| goals.contains(goal));
        let is_free = SpotMap::new((width as i32, height as i32), false);
        let mut arena = Self { maze: Arc::new(maze), is_free, has_other_ends };
        arena.find_free_spots();
        Ok(arena)
    }

    fn find_free_spots(&mut self) {
        for cell in self.maze.grid().cells() {
            let middle = self.middle_of(cell);
            self.is_free[middle] = true;
            for (side, _) in self.maze.exits(cell) {
                self.is_free[middle.ahead(Heading(side.0 * 2))] = true;
            }
        }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// Whether the maze that it was made from starts or ends elsewhere.
    pub fn has_other_ends(&self) -> bool {
        self.has_other_ends
    }

    pub(super) fn size(&self) -> (i32, i32) {
        let (width, height) = self.maze.grid().size();
        (width as i32, height as i32)
    }

    pub(super) fn has_cell(&self, x: i32, y: i32) -> bool {
        (0..self.size().0).contains(&x) && (0..self.size().1).contains(&y)
    }

    /// `spot` is at most half a step from a free one.
    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.is_free[spot]
    }

    pub(super) fn is_goal(&self, spot: Spot) -> bool {
        self.maze.goals().contains(&self.place_of(spot))
    }

    pub(super) fn place_of(&self, spot: Spot) -> Place {
        let ((x, y), (width, height)) = (spot.cell(), self.size());
        Place(((height - 1 - y) * width + x) as u32)
    }

    pub(super) fn middle_of(&self, cell: Place) -> Spot {
        let (x, y) = self.maze.position(cell);
        Spot::middle_of(x as i32, self.size().1 - 1 - y as i32)
    }

    /// Where `spot` is drawn.
    pub(super) fn point(&self, spot: Spot) -> Point {
        Point::new(f64::from(spot.x) / 2.0, f64::from(self.size().1) - f64::from(spot.y) / 2.0)
    }
}
