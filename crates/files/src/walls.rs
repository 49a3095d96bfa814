//! A square cell maze from a description of its walls.

use hedgerow_maze::{Door, Grid, Maze, Place, Shape, Side};

use crate::Error;
use crate::memory::{filled, push};

/// Both tests take a cell's column and row, and go one past the last for the bottom and the right.
/// An opening in the outer wall becomes a door.
pub(crate) fn build(
    width: usize,
    height: usize,
    wall_above: impl Fn(usize, usize) -> bool,
    wall_left: impl Fn(usize, usize) -> bool,
) -> Result<Maze, Error> {
    let grid = Grid::new(Shape::Square, width as u32, height as u32)?;
    let mut words = filled(0, Maze::packed_len(grid, false))?;
    let mut doors = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let cell = y * width + x;
        let (east, south) = (!wall_left(x + 1, y), !wall_above(x, y + 1));
        let (is_last_column, is_last_row) = (x + 1 == width, y + 1 == height);
        let bits = u64::from(east && !is_last_column) | u64::from(south && !is_last_row) << 1;
        words[cell / 32] |= bits << (cell % 32 * 2);
        let outer = [
            (y == 0 && !wall_above(x, y), Side::NORTH),
            (x == 0 && !wall_left(x, y), Side::WEST),
            (is_last_column && east, Side::EAST),
            (is_last_row && south, Side::SOUTH),
        ];
        for (_, side) in outer.into_iter().filter(|&(is_open, _)| is_open) {
            push(&mut doors, Door { cell: Place(cell as u32), side })?;
        }
    }
    let mut maze = Maze::from_packed(grid, false, words)?;
    maze.set_doors(&doors)?;
    Ok(maze)
}
