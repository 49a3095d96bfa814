//! Walking with the left hand on the wall.

use super::error::{Halt, try_push};
use super::graph::Graph;
use super::observer::Watch;
use super::task::{Found, Task};
use super::{Event, NoPath};
use crate::{Maze, Place, Shape};

/// The sides of a place, clockwise.
fn clockwise(maze: &Maze, place: u32) -> &'static [u8] {
    let (x, y) = maze.position(Place(place));
    match (maze.grid().shape(), maze.grid().sides(maze.cell_of(Place(place))).count()) {
        (Shape::Triangle, _) if (x + y) % 2 == 1 => &[0, 2, 1],
        (Shape::Circle, 4) => &[0, 2, 3, 1],
        (Shape::Circle, 5) => &[0, 2, 3, 4, 1],
        (_, sides) => &[0, 1, 2, 3, 4, 5][..sides],
    }
}

/// The walk so far with its loops cut out.
struct Trail<'a> {
    path: Vec<Place>,
    on_path: &'a mut [u8],
}

impl Trail<'_> {
    fn extend(&mut self, place: u32) -> Result<(), Halt> {
        if std::mem::replace(&mut self.on_path[place as usize], 1) == 0 {
            return try_push(&mut self.path, Place(place));
        }
        while let Some(left) = self.path.pop_if(|last| last.0 != place) {
            self.on_path[left.index()] = 0;
        }
        Ok(())
    }
}

pub(super) fn walk<const LOUD: bool>(
    Task { maze, graph, start, goals }: Task<impl Graph>,
    marks: &mut [u8],
    watch: &mut Watch<LOUD>,
) -> Found {
    let mut trail = Trail { path: Vec::new(), on_path: marks };
    let (mut place, mut came_by) = (start, None);
    let mut first_move = None;
    loop {
        trail.extend(place)?;
        watch.count(Event::Walked(Place(place)))?;
        if goals.contains(place) {
            watch.tell(|| Event::Reached(Place(place)));
            return Ok(Ok(trail.path));
        }
        let (exits, sides) = (graph.exits(place), clockwise(maze, place));
        let is_open = |side: &u8| exits >> side & 1 == 1;
        let Some(hand) = came_by.or_else(|| sides.iter().copied().find(|side| !is_open(side)))
        else {
            // No wall to touch yet: head for the edge, or on a circle for the rim.
            let way = match maze.grid().shape() {
                Shape::Circle => sides[sides.len() / 2],
                _ => 0,
            };
            place = graph.step(place, way).0;
            continue;
        };
        let after_hand = sides.iter().cycle().skip_while(|&&side| side != hand).skip(1);
        let Some(way) = after_hand.take(sides.len()).copied().find(is_open) else {
            return Ok(Err(NoPath::Unreachable));
        };
        // Each move follows from just one other, so the first one to repeat is the first one.
        if first_move == Some((place, way)) {
            return Ok(Err(NoPath::Circled));
        }
        first_move.get_or_insert((place, way));
        let (next, back) = graph.step(place, way);
        (place, came_by) = (next, Some(back));
    }
}
