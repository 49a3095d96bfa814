//! Tunnels under straight passages. Each makes a loop, which a new wall elsewhere closes, so the
//! maze stays perfect and keeps the look of its algorithm.

use super::Event;
use super::work::Work;
use crate::bits::{Bits, try_push};
use crate::sets::Sets;
use crate::{Axis, Crossing, Error, Maze, Place, Side};

const SIDES: [Side; 4] = [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST];

pub(super) fn weave(work: &mut Work, percent: u8) -> Result<(), Error> {
    let cells = work.maze.grid.cell_count();
    let mut sets = Sets::new(cells)?;
    let mut crossed = Bits::zeroed(cells as usize)?;
    let mut crossings = Vec::new();
    for cell in work.maze.grid.cells() {
        work.progress.step(cell.0 / 4, cells)?;
        let Some(round) = room_to_cross(&work.maze, cell, &crossed) else { continue };
        if work.random.chance(percent) && join_across(&mut sets, round) {
            crossed.set(cell.index());
            try_push(&mut crossings, cross(work, cell))?;
        }
    }
    close_loops(work, &mut sets, &crossed)?;
    work.maze.crossings = crossings;
    Ok(())
}

/// The four cells round `cell`, if it is a straight passage and none of them is a crossing.
fn room_to_cross(maze: &Maze, cell: Place, crossed: &Bits) -> Option<[u32; 4]> {
    let [north, east, south, west] = SIDES.map(|side| maze.is_open(cell, side));
    if north != south || east != west || north == east {
        return None;
    }
    let is_free = |other: &Place| maze.contains(*other) && !crossed.get(other.index());
    let [north, east, south, west] =
        SIDES.map(|side| maze.grid.neighbour(cell, side).filter(is_free));
    Some([north?.0, east?.0, south?.0, west?.0])
}

/// Joins north to south and east to west, unless crossings alone would then form a loop.
fn join_across(sets: &mut Sets, round: [u32; 4]) -> bool {
    let [north, east, south, west] = round.map(|cell| sets.root(cell));
    let same_pair = (north, south) == (east, west) || (north, south) == (west, east);
    north != south && east != west && !same_pair && sets.join(north, south) && sets.join(east, west)
}

fn cross(work: &mut Work, cell: Place) -> Crossing {
    for side in SIDES {
        if !work.maze.is_open(cell, side) {
            work.set_open(cell, side, true);
        }
    }
    let bridge = if work.random.coin() { Axis::Horizontal } else { Axis::Vertical };
    work.tell(Event::Crossed(Crossing { cell, bridge }));
    Crossing { cell, bridge }
}

/// Takes the passages away from crossings in random order, and walls up those that are not needed.
fn close_loops(work: &mut Work, sets: &mut Sets, crossed: &Bits) -> Result<(), Error> {
    let mut passages = Vec::new();
    for cell in work.maze.grid.cells().filter(|cell| !crossed.get(cell.index())) {
        for side in [Side::EAST, Side::SOUTH] {
            if let Some(other) = work.maze.step(cell, side).filter(|at| !crossed.get(at.index())) {
                try_push(&mut passages, (cell, other))?;
            }
        }
    }
    let total = passages.len() as u32;
    while let Some((cell, other)) = work.random.take(&mut passages) {
        work.progress.step(total - passages.len() as u32 / 4 * 3, total)?;
        if !sets.join(cell.0, other.0)
            && let Some(side) = work.maze.grid.side_towards(cell, other)
        {
            work.set_open(cell, side, false);
        }
    }
    Ok(())
}
