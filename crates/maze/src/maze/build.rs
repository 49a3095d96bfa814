//! Making a maze from nothing, or from the bits of a file.

use super::Maze;
use crate::bits::Bits;
use crate::rules::Rules;
use crate::{Error, Fault, Grid, Place, Shape, Side};

impl Maze {
    /// Takes `open` on trust; the ends are the first and last place.
    pub(crate) fn from_bits(grid: Grid, tiled: bool, open: Bits) -> Result<Self, Error> {
        let ends = if tiled {
            open.first_set().zip(open.last_set()).ok_or(Error::Empty)?
        } else {
            (0, grid.cell_count() as usize - 1)
        };
        Ok(Self {
            id: None,
            grid,
            tiled,
            open,
            absent: None,
            crossings: Vec::new(),
            terrain: Vec::new(),
            doors: Vec::new(),
            start: Place(ends.0 as u32),
            goals: vec![Place(ends.1 as u32)],
            rules: Rules::default(),
            tracing: None,
            exercise: None,
            silhouette: Default::default(),
        })
    }

    /// A cell maze with every wall standing, from the first cell to the last.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn walled(grid: Grid) -> Result<Self, Error> {
        Self::from_bits(grid, false, Bits::zeroed(grid.passage_bit_count())?)
    }

    /// A tile maze whose floor is where `is_floor(x, y)` holds, from the first floor tile in
    /// reading order to the last.
    ///
    /// ```
    /// let maze = hedgerow_maze::Maze::from_tiles(3, 3, |x, y| (x, y) != (1, 1))?;
    /// assert_eq!(maze.places().count(), 8);
    /// # Ok::<(), hedgerow_maze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no floor, or the size is past the limit or the memory.
    pub fn from_tiles(
        width: u32,
        height: u32,
        mut is_floor: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let grid = Grid::new(Shape::Square, width, height)?;
        let mut open = Bits::zeroed(grid.cell_count() as usize)?;
        for y in 0..height {
            for x in 0..width {
                let tile = (y * width + x) as usize;
                open.words[tile / 64] |= u64::from(is_floor(x, y)) << (tile % 64);
            }
        }
        Self::from_bits(grid, true, open)
    }

    /// What is open, for compact files, lowest bit first.
    ///
    /// A tile maze has one bit per tile. A cell maze has these per cell: square, east and south;
    /// hexagon, south-east, south and south-west; triangle, right and the base below it; circle,
    /// inward and clockwise. With several floors, a bit for each cell below the top floor follows
    /// them all, and is set if a stair leads up from it. The order is kept from release to release.
    pub fn packed(&self) -> &[u64] {
        &self.open.words
    }

    /// The length of [`packed`](Self::packed) for a maze on `grid`.
    #[doc(hidden)]
    pub fn packed_len(grid: Grid, tiled: bool) -> usize {
        bit_count(grid, tiled).div_ceil(64)
    }

    /// The maze whose [`packed`](Self::packed) bits are `words`, from its first place to its last.
    ///
    /// # Errors
    /// If the bits do not fit the grid, open a passage that leads off it, or give a cell two stairs.
    pub fn from_packed(grid: Grid, tiled: bool, words: Vec<u64>) -> Result<Self, Error> {
        Fault::TilesNeedSquares.unless(!tiled || grid.is_plain_squares())?;
        let open = Bits { words };
        Fault::WallCount.unless(
            open.words.len() == Self::packed_len(grid, tiled)
                && open.last_set().is_none_or(|last| last < bit_count(grid, tiled)),
        )?;
        Fault::PassageOffGrid.unless(tiled || !leads_off_grid(grid, &open))?;
        let maze = Self::from_bits(grid, tiled, open)?;
        let has_both = |cell| maze.is_open(cell, Side::UP) && maze.is_open(cell, Side::DOWN);
        Fault::SecondStair.unless(grid.floors() < 3 || !grid.cells().any(has_both))?;
        Ok(maze)
    }
}

fn bit_count(grid: Grid, tiled: bool) -> usize {
    if tiled { grid.cell_count() as usize } else { grid.passage_bit_count() }
}

fn leads_off_grid(grid: Grid, open: &Bits) -> bool {
    // Squares get large, and only their last column and row can be wrong.
    if grid.is_plain_squares() {
        let (width, height) = (grid.size().0 as usize, grid.size().1 as usize);
        return (1..=height).any(|row| open.get((row * width - 1) * 2))
            || (0..width).any(|column| open.get(((height - 1) * width + column) * 2 + 1));
    }
    let open_sides = |cell| grid.sides_by_bit(cell, |bit| open.get(bit)).count();
    grid.cells().map(open_sides).sum::<usize>() != 2 * open.count()
}
