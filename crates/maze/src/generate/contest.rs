//! Makes a carved maze fit for a micromouse contest. The start is the bottom left cell, open only
//! to the north. The goal is the four cells in the middle, with one way in. Every post but the
//! middle one touches a wall, there are several ways to the goal, and the walls round it are an
//! island, which a mouse that follows a wall never finds.

use super::work::Work;
use crate::sets::Sets;
use crate::{Error, Maze, Place, Side};

/// One more loop is opened for so many cells.
const CELLS_PER_LOOP: u32 = 18;

type Wall = (Place, Side);

pub(super) fn arrange(work: &mut Work) -> Result<(), Error> {
    let (grid, (width, height)) = (work.maze.grid, work.maze.grid.size());
    let start = Place((height - 1) * width);
    let first = (height / 2 - 1) * width + width / 2 - 1;
    let goals = [first, first + 1, first + width, first + width + 1].map(Place);
    let is_ordinary = |cell: Place| cell != start && !goals.contains(&cell);
    let mut doorways = Vec::new();
    for (cell, side) in goals.iter().flat_map(|&it| grid.walls(it).map(move |side| (it, side))) {
        let is_inner = grid.neighbour(cell, side).is_some_and(|other| goals.contains(&other));
        set(work, (cell, side), is_inner);
        doorways.extend((!is_inner).then_some((cell, side)));
    }
    set(work, (start, Side::EAST), false);
    set(work, (start, Side::NORTH), true);
    super::join_pieces(work, is_ordinary)?;
    let doorway = work.random.pick(&doorways).ok_or(Error::Empty)?;
    set(work, doorway, true);

    let is_free = |&(cell, side): &Wall| {
        is_ordinary(cell) && grid.neighbour(cell, side).is_some_and(is_ordinary)
    };
    let mut walls: Vec<_> = standing(&work.maze).filter(is_free).collect();
    work.random.shuffle(&mut walls);
    let middle_post = posts(&work.maze, (goals[0], Side::NORTH))[0];
    for &wall in &walls {
        if can_go(&work.maze, wall) && !reaches_rim(&work.maze, middle_post, wall)? {
            set(work, wall, true);
            break;
        }
    }
    let mut loops = grid.cell_count() / CELLS_PER_LOOP;
    for wall in walls {
        if loops > 0 && can_go(&work.maze, wall) {
            set(work, wall, true);
            loops -= 1;
        }
    }
    (work.maze.start, work.maze.goals) = (start, goals.into());
    Ok(())
}

fn set(work: &mut Work, (cell, side): Wall, open: bool) {
    if work.maze.is_open(cell, side) != open {
        work.set_open(cell, side, open);
    }
}

/// Every wall once, the outer ones included.
fn standing(maze: &Maze) -> impl Iterator<Item = Wall> + '_ {
    let sides =
        maze.grid.cells().flat_map(|cell| maze.grid.walls(cell).map(move |side| (cell, side)));
    sides.filter(|&(cell, side)| {
        !maze.is_open(cell, side)
            && maze.grid.neighbour(cell, side).is_none_or(|other| other > cell)
    })
}

/// The numbers of the posts at the ends of a wall.
fn posts(maze: &Maze, (cell, side): Wall) -> [u32; 2] {
    let ((x, y), across) = (maze.grid.position(cell), maze.grid.size().0 + 1);
    let first = y * across + x;
    let corners = [first, first + 1, first + across + 1, first + across];
    [side.0, (side.0 + 1) % 4].map(|corner| corners[usize::from(corner)])
}

/// Whether `wall` stands, and both of its posts touch another.
fn can_go(maze: &Maze, wall: Wall) -> bool {
    let touching = |post| standing(maze).filter(|&it| posts(maze, it).contains(&post)).count();
    !maze.is_open(wall.0, wall.1) && posts(maze, wall).into_iter().all(|post| touching(post) > 1)
}

/// Whether walls other than `except` lead from `post` to the outer wall.
fn reaches_rim(maze: &Maze, post: u32, except: Wall) -> Result<bool, Error> {
    let (width, height) = maze.grid.size();
    let mut sets = Sets::new((width + 1) * (height + 1))?;
    for [one, other] in standing(maze).filter(|&wall| wall != except).map(|it| posts(maze, it)) {
        sets.join(one, other);
    }
    Ok(sets.root(post) == sets.root(0))
}
