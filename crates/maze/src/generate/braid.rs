//! Turning dead ends into loops.

use super::Event;
use super::descent::Climbs;
use super::work::Work;
use crate::bits::{Bits, try_collect, try_push};
use crate::grid::{Lattice, Sides, Square};
use crate::search::square_exits;
use crate::{Error, Maze, Place, Side};

/// A bit for each set of four sides that has one member.
const IS_ONE_SIDE: u32 = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8;

/// Opens random dead ends until `percent` of them are gone. Unless that is all of them, it keeps
/// `climbs` apart.
pub(super) fn braid(work: &mut Work, percent: u8, mut climbs: Option<Climbs>) -> Result<(), Error> {
    let maze = &work.maze;
    if maze.grid.is_plain_squares() && !maze.tiled && !maze.has_mask() && maze.crossings.is_empty()
    {
        return braid_squares(work, percent);
    }
    let mut dead_ends = try_collect(maze.places().filter(|&at| maze.is_dead_end(at)))?;
    let wanted = share(dead_ends.len(), percent);
    let mut gone = 0;
    while gone < wanted
        && let Some(place) = work.random.take(&mut dead_ends)
    {
        work.progress.step(gone, wanted)?;
        let is_harmful = |climbs: &Climbs| {
            let mut behind = closed_sides(&work.maze, place).map(|(_, behind)| behind);
            behind.all(|behind| climbs.are_parted_by(place, behind))
        };
        let is_spared = percent < 100 && climbs.as_ref().is_some_and(is_harmful);
        if work.maze.is_dead_end(place) && !is_spared {
            gone += open_dead_end(work, place, climbs.as_mut())?;
        }
    }
    Ok(())
}

fn share(count: usize, percent: u8) -> u32 {
    ((count as u64 * u64::from(percent) + 50) / 100) as u32
}

/// The same choices on a whole rectangle, read straight from its bits.
fn braid_squares(work: &mut Work, percent: u8) -> Result<(), Error> {
    let (width, height) = work.maze.grid.size();
    let (squares, mut dead_ends) = (Square { width, height }, Vec::new());
    let exits = |open: &Bits, cell: u32| square_exits(open, width, cell);
    for first in (0..squares.cell_count()).step_by(64) {
        let cells = first..squares.cell_count().min(first + 64);
        let is_dead_end = |cell| u64::from(IS_ONE_SIDE >> exits(&work.maze.open, cell) & 1);
        let mut found = cells.rfold(0, |found, cell| found << 1 | is_dead_end(cell));
        while found != 0 {
            try_push(&mut dead_ends, first + found.trailing_zeros())?;
            found &= found - 1;
        }
    }
    let (wanted, mut gone) = (share(dead_ends.len(), percent), 0);
    while gone < wanted
        && let Some(cell) = work.random.take(&mut dead_ends)
    {
        work.progress.step(gone, wanted)?;
        let Work { maze, random, .. } = work;
        let open = exits(&maze.open, cell);
        if !open.is_power_of_two() {
            continue;
        }
        let walls = Sides(squares.sides_where(cell, |_| true).0 & !open);
        let ends_another = |side| exits(&maze.open, squares.across(cell, side)).is_power_of_two();
        let rank = |side| {
            u128::from(ends_another(side)) << 72 | u128::from(random.word()) << 8 | u128::from(side)
        };
        if let Some(best) = walls.map(rank).max() {
            gone += 1 + (best >> 72) as u32;
            work.set_open(Place(cell), Side(best as u8), true);
        }
    }
    Ok(())
}

/// Returns the number of dead ends that went: none where the only wall is the outer one.
fn open_dead_end(work: &mut Work, place: Place, climbs: Option<&mut Climbs>) -> Result<u32, Error> {
    let Work { maze, random, .. } = work;
    let choices = closed_sides(maze, place);
    let is_harmless = |behind| climbs.as_ref().is_none_or(|it| !it.are_parted_by(place, behind));
    let best = choices
        .max_by_key(|&(_, behind)| (is_harmless(behind), merit(maze, behind), random.word()));
    let Some((side, behind)) = best else { return Ok(0) };
    if maze.tiled {
        let gone = floor_round(maze, behind).filter(|&tile| maze.is_dead_end(tile)).count();
        maze.open.set(behind.index());
        work.tell(Event::Dug(behind));
        Ok(gone as u32)
    } else {
        let gone = 1 + u32::from(maze.is_dead_end(behind));
        work.set_open(place, side, true);
        climbs.map_or(Ok(()), |climbs| climbs.join(&work.maze, place, behind))?;
        Ok(gone)
    }
}

/// The sides of `place` that could be opened, each with what lies behind it.
fn closed_sides(maze: &Maze, place: Place) -> impl Iterator<Item = (Side, Place)> {
    let walls = maze.grid.walls(place).filter(move |&side| !maze.is_open(place, side));
    walls.filter_map(move |side| Some((side, breakable(maze, place, side)?)))
}

/// The cell behind the wall, or the wall tile itself, unless that is the outer wall or a crossing.
fn breakable(maze: &Maze, place: Place, side: Side) -> Option<Place> {
    let (width, height) = maze.grid.size();
    maze.grid.neighbour(place, side).filter(|&behind| match maze.tiled {
        true => Square { width, height }.is_far_from_edge(behind.0, 1),
        false => maze.contains(behind) && maze.crossing_at(behind).is_none(),
    })
}

/// It is best to end two dead ends at once, and among tiles to dig no 2x2 room.
fn merit(maze: &Maze, behind: Place) -> bool {
    if !maze.tiled {
        return maze.is_dead_end(behind);
    }
    let width = maze.grid.size().0;
    let is_room = |corner: u32| {
        let block = [corner, corner + 1, corner + width, corner + width + 1];
        block.iter().all(|&tile| tile == behind.0 || maze.contains(Place(tile)))
    };
    ![0, 1, width, width + 1].into_iter().any(|back| is_room(behind.0 - back))
}

fn floor_round(maze: &Maze, tile: Place) -> impl Iterator<Item = Place> {
    maze.grid.neighbours(tile).filter(|&other| maze.contains(other))
}
