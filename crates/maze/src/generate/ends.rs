//! Placing the start, the goal and their doors.

use std::cmp::Reverse;

use crate::geometry::Point;
use crate::{Door, Ends, Error, Maze, Place, Shape, Side};

/// Mostly sideways, so that a square maze is entered by its left wall and left by its right.
const ONWARD: Point = Point::new(1.0, 0.25);

// Distances are compared by their bits, which sort as the numbers do when none is negative.

pub(super) fn place(maze: &mut Maze, ends: Ends) -> Result<(), Error> {
    let (first, last) = corners(maze);
    let (start, goal) = match ends {
        Ends::Corners => (first, last),
        Ends::Centre => {
            // The only gap in the outer wall of a tile maze is its last tile.
            let start = if maze.tiled { last } else { first };
            (start, middle(maze, start))
        }
        Ends::Farthest => {
            let one = farthest(maze, first)?;
            let other = farthest(maze, one)?;
            (one.min(other), one.max(other))
        }
    };
    (maze.start, maze.goals) = (start, vec![goal]);
    let exit = door(maze, goal, ONWARD).filter(|_| ends != Ends::Centre);
    maze.doors = door(maze, start, ONWARD * -1.0).into_iter().chain(exit).collect();
    Ok(())
}

/// The cells of the rim that lie most to the top left and to the bottom right.
fn corners(maze: &Maze) -> (Place, Place) {
    let grid = maze.grid;
    let candidates = match grid.shape() {
        _ if maze.tiled => return (maze.start, maze.places().next_back().unwrap_or(maze.start)),
        _ if maze.has_mask() => 0..grid.cell_count(),
        Shape::Circle => grid.cell(0, grid.size().1 - 1).map_or(0, |at| at.0)..grid.cell_count(),
        _ => return (maze.start, maze.goals[0]),
    };
    let is_rim = |&cell: &Place| maze.contains(cell) && outer_sides(maze, cell).next().is_some();
    let ranked = candidates.map(Place).filter(is_rim).map(|cell| {
        let centre = grid.centre(cell).snapped();
        ((centre.x + centre.y).to_bits(), cell)
    });
    let none = ((u64::MAX, maze.start), (0, maze.start));
    let (first, last) = ranked.fold(none, |(first, last), next| (first.min(next), last.max(next)));
    (first.1, last.1)
}

fn middle(maze: &Maze, start: Place) -> Place {
    let middle = maze.grid.bounds().centre().snapped();
    let distance = |&place: &Place| maze.centre(place).snapped().distance(middle).to_bits();
    let candidates = maze.places().filter(|&place| place != start && !maze.is_tunnel(place));
    candidates.min_by_key(distance).unwrap_or(start)
}

/// Ties go to the lowest place, so that the choice does not hang on the order of a search.
fn farthest(maze: &Maze, from: Place) -> Result<Place, Error> {
    let out_of_memory = Error::out_of_memory::<u32>(maze.place_count());
    let distances = maze.distances(from).map_err(|_| out_of_memory)?;
    Ok(maze.grid.cells().min_by_key(|&cell| Reverse(distances.get(cell))).unwrap_or(from))
}

fn outer_sides(maze: &Maze, cell: Place) -> impl Iterator<Item = Side> {
    let is_outer = move |&side: &Side| {
        maze.grid.neighbour(cell, side).is_none_or(|other| maze.is_masked_out(other))
    };
    maze.grid.sides(cell).filter(is_outer)
}

/// A gap in the outer side of `cell` that faces most nearly `towards`.
fn door(maze: &Maze, cell: Place, towards: Point) -> Option<Door> {
    let facing = |side: Side| {
        maze.grid.edge(cell, side).map_or(0.0, |edge| edge.outward().snapped().dot(towards))
    };
    let side = outer_sides(maze, cell).max_by(|&a, &b| facing(a).total_cmp(&facing(b)))?;
    (!maze.tiled).then_some(Door { cell, side })
}
