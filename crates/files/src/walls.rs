//! A square cell maze from a description of its walls.

use hedgerow_maze::{Door, Grid, Maze, Place, Shape, Side};

use crate::memory::{filled, push};
use crate::{Error, Note};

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

/// Whether each of the two cells beside a wall lists it; `None` where there is no cell.
pub(crate) type Claims = [Option<bool>; 2];

pub(crate) fn is_clash(claims: &Claims) -> bool {
    matches!(claims, [Some(one), Some(other)] if one != other)
}

/// The claims on every wall, with `above` and `left` as for [`build`].
pub(crate) fn all_claims(
    width: usize,
    height: usize,
    above: impl Fn(usize, usize) -> Claims,
    left: impl Fn(usize, usize) -> Claims,
) -> impl Iterator<Item = Claims> {
    let posts = (0..=height).flat_map(move |y| (0..=width).map(move |x| (x, y)));
    posts.flat_map(move |(x, y)| [above(x, y), left(x, y)])
}

/// [`build`], for a file that lists each wall twice. One claim makes a wall, with a note.
pub(crate) fn from_claims(
    width: usize,
    height: usize,
    above: impl Fn(usize, usize) -> Claims,
    left: impl Fn(usize, usize) -> Claims,
) -> Result<(Maze, Vec<Note>), Error> {
    let is_wall = |claims: Claims| claims.contains(&Some(true));
    let maze = build(width, height, |x, y| is_wall(above(x, y)), |x, y| is_wall(left(x, y)))?;
    let clashes = all_claims(width, height, above, left).filter(is_clash).count();
    Ok((maze, Vec::from_iter((clashes > 0).then_some(Note::OneSidedWalls(clashes)))))
}
