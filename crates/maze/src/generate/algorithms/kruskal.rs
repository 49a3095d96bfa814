//! Take the walls in random order, and break each one that parts two regions.
//!
//! On a big maze that misses the cache at every step, so the work goes band by band. Within a band
//! the fate of a wall is certain, unless both its regions reach the band's edge and so might have
//! met outside. Those few walls wait, and are settled at the end in the order of their turns. The
//! result is the maze that one pass over all walls in that order would give.

use std::ops::Range;

use crate::Error;
use crate::bits::{try_push, try_with_capacity};
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::grid::Lattice;
use crate::sets::Sets;

const FEWEST_BAND_CELLS: u32 = 1 << 16;
const FEWEST_BAND_ROWS: u32 = 32;
/// About as many cache misses as a processor can overlap.
const WALLS_FETCHED: usize = 64;

struct Waiting {
    /// When its turn comes, out of `u32::MAX`.
    turn: u32,
    wall: u32,
    /// For each side, a cell at a band's edge that is joined to it by then.
    regions: [u32; 2],
}

/// Passages that are already open stay, so this also joins the parts of an unfinished maze.
pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    let count = carver.lattice.cell_count();
    let band = carver.grid.size().0.saturating_mul(FEWEST_BAND_ROWS).max(FEWEST_BAND_CELLS);
    // Taken first, so that a lack of memory shows before the work and not after it.
    let mut sets = Sets::new(count)?;
    let mut waiting = Vec::new();
    for first in (0..count).step_by(band as usize) {
        carve_band(carver, first..first.saturating_add(band).min(count), &mut waiting)?;
    }
    waiting.sort_unstable_by_key(|it| u64::from(it.turn) << 32 | u64::from(it.wall));
    for walls in waiting.chunks(WALLS_FETCHED) {
        sets.fetch(walls.iter().flat_map(|it| it.regions));
        for &Waiting { wall, regions: [one, other], .. } in walls {
            carver.progress.step(count, count)?;
            settle(carver, wall, sets.join(one, other));
        }
    }
    Ok(())
}

fn carve_band<L: Lattice, const W: bool>(
    carver: &mut Carver<L, W>,
    band: Range<u32>,
    waiting: &mut Vec<Waiting>,
) -> Result<(), Error> {
    let (lattice, first) = (carver.lattice, band.start);
    let mut sets = Sets::new(band.len() as u32)?;
    let (walls, already_open) = list_walls(carver, band, &mut sets, waiting)?;
    let turn_length = (1 << 32) / (walls.len() - already_open + 1) as u64;
    carver.progress.leap(first, lattice.cell_count())?;
    for (index, &wall) in walls.iter().enumerate() {
        let (cell, side) = L::unpack(wall);
        let [one, other] = [cell, lattice.across(cell, side)].map(|cell| sets.root(cell - first));
        if sets.are_two_anchors(one, other) {
            let turn = ((index + 1).saturating_sub(already_open) as u64 * turn_length) as u32;
            try_push(waiting, Waiting { turn, wall, regions: [first + one, first + other] })?;
        } else {
            settle(carver, wall, one != other);
        }
        sets.join_roots(one, other);
    }
    Ok(())
}

/// The walls within `band` in the order of their turns, and how many of the first are already open.
/// The cells at its edge become anchors, and the walls to later bands wait.
fn list_walls<L: Lattice, const W: bool>(
    carver: &mut Carver<L, W>,
    band: Range<u32>,
    sets: &mut Sets,
    waiting: &mut Vec<Waiting>,
) -> Result<(Vec<u32>, usize), Error> {
    let lattice = carver.lattice;
    let mut walls = try_with_capacity(band.len() * L::PASSAGES_PER_CELL)?;
    let mut already_open = 0;
    let mut cell = band.start;
    while cell < band.end {
        if let Some(inner) = inner_run(carver, &band, cell) {
            cell = inner.end;
            walls.extend(
                (0..inner.len() as u32 * 2)
                    .map(|nth| L::pack(inner.start + nth / 2, 1 + nth as u8 % 2)),
            );
        }
        if !lattice.sides_where(cell, |other| !band.contains(&other)).is_empty() {
            sets.anchor(cell - band.start);
        }
        let is_pair = |other| other > cell && carver.has(cell) && carver.has(other);
        for side in lattice.sides_where(cell, is_pair) {
            let (wall, other) = (L::pack(cell, side), lattice.across(cell, side));
            let is_open = carver.is_open(cell, side);
            if other >= band.end {
                let turn = if is_open { 0 } else { 1 + carver.random.below(u32::MAX) };
                try_push(waiting, Waiting { turn, wall, regions: [cell, other] })?;
                continue;
            }
            try_push(&mut walls, wall)?;
            if is_open {
                let last = walls.len() - 1;
                walls.swap(already_open, last);
                already_open += 1;
            }
        }
        cell += 1;
    }
    carver.random.shuffle(&mut walls[already_open..]);
    Ok((walls, already_open))
}

/// The squares from `cell` to before the end of its row, if they are sure to be far from the band's
/// edge and to have a standing wall to the east and to the south.
fn inner_run<L: Lattice, const W: bool>(
    carver: &Carver<L, W>,
    band: &Range<u32>,
    cell: u32,
) -> Option<Range<u32>> {
    let width = carver.lattice.as_squares().filter(|_| carver.absent.is_none())?.width;
    let last = cell - cell % width + width - 1;
    (cell >= band.start + width && last + width < band.end).then_some(cell..last)
}

#[inline(always)]
fn settle<L: Lattice, const W: bool>(carver: &mut Carver<L, W>, wall: u32, parts_regions: bool) {
    let (cell, side) = L::unpack(wall);
    if !W {
        carver.open_untold_if(parts_regions, cell, side);
    } else if !parts_regions {
        carver.tell_side(Event::Kept, cell, side);
    } else if !carver.is_open(cell, side) {
        carver.open(cell, side);
    }
}
