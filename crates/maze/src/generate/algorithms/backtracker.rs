//! Walk to a random new neighbour; where there is none, go back along the way you came.

use std::hint::select_unpredictable;

use crate::Error;
use crate::bits::{try_push, try_zeroed};
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::grid::{Lattice, Square};

/// A narrower rectangle would waste most of each word of its rows.
const NARROWEST: u32 = 8;
const CELLS_PER_REPORT: u32 = 1 << 15;
const ALL_SIDES: u32 = 0b1111;
/// As many as `Sides::pick` tells apart.
const DRAWS: usize = 60;
/// For each draw, what `Sides::pick` gives on squares: two bits for each set of sides that are taken.
const CHOICES: [u32; DRAWS] = {
    let (mut table, mut entry) = ([0; DRAWS], 0);
    while entry < DRAWS as u32 * ALL_SIDES {
        let (draw, taken) = (entry / ALL_SIDES, entry % ALL_SIDES);
        let mut fresh = ALL_SIDES ^ taken;
        let mut passed = draw % fresh.count_ones();
        while passed > 0 {
            (fresh, passed) = (fresh & (fresh - 1), passed - 1);
        }
        table[draw as usize] |= fresh.trailing_zeros() << (2 * taken);
        entry += 1;
    }
    table
};

pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    match carver.lattice.as_squares() {
        Some(squares) if !W && carver.absent.is_none() && squares.width >= NARROWEST => {
            carve_squares(carver, squares)
        }
        _ => carve_any(carver),
    }
}

fn carve_any<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    let mut carved = carver.marks()?;
    // The stack holds the side that leads back, a quarter the size of a cell's number.
    let mut way_back = Vec::new();
    let mut cell = carver.random_root();
    carved.set(cell as usize);
    carver.tell(Event::Listed, cell);
    let mut done = 1;
    loop {
        let fresh = carver.unmarked(cell, &carved);
        if fresh.is_empty() {
            carver.tell(Event::Unlisted, cell);
            let Some(side) = way_back.pop() else { return Ok(()) };
            cell = carver.lattice.across(cell, side);
        } else {
            let side = fresh.pick::<L>(&mut carver.random);
            try_push(&mut way_back, carver.lattice.side_back(cell, side))?;
            cell = carver.open(cell, side);
            carved.set(cell as usize);
            carver.tell(Event::Listed, cell);
            done += 1;
            carver.step(done)?;
        }
        carver.tell(Event::Moved, cell);
    }
}

/// The same walk on a whole rectangle. Each step waits for the one before, so what counts is how
/// soon a cell's number gives the next: a margin of carved cells spares the tests for the edge, rows
/// of whole words spare additions, and the choice is looked up before the fresh sides are known.
#[inline(never)]
fn carve_squares<L: Lattice, const W: bool>(
    carver: &mut Carver<L, W>,
    squares @ Square { width, height }: Square,
) -> Result<(), Error> {
    let words = (width as usize + 1).div_ceil(64);
    let (row, mut carved) = (words * 64, try_zeroed::<u64>(words * (height as usize + 2))?);
    carved[..words].fill(u64::MAX);
    carved[words * (height as usize + 1)..].fill(u64::MAX);
    for line in carved.chunks_mut(words) {
        line[words - 1] |= u64::MAX << (width % 64);
    }
    let mark_steps = [row.wrapping_neg(), 1, row, usize::MAX];
    let cell_steps = [width.wrapping_neg(), 1, width, u32::MAX];
    let across = |mark: usize, side: u8| {
        let north_or_east = select_unpredictable(side & 1 == 0, row.wrapping_neg(), 1);
        let south_or_west = select_unpredictable(side & 1 == 0, row, usize::MAX);
        mark.wrapping_add(select_unpredictable(side & 2 == 0, north_or_east, south_or_west))
    };

    let mut way_back = Vec::new();
    let mut cell = carver.random_root();
    let mut mark = ((cell / width) as usize + 1) * row + (cell % width) as usize;
    let (mut random, mut done) = (carver.random.clone(), 1);
    let taken_round = |carved: &[u64], mark: usize| {
        let bit = |word: usize, mark: usize| (carved[word] >> (mark % 64)) as u32 & 1;
        bit(mark / 64 - words, mark)
            | bit((mark + 1) / 64, mark + 1) << 1
            | bit(mark / 64 + words, mark) << 2
            | bit((mark - 1) / 64, mark - 1) << 3
    };
    loop {
        let mut taken = taken_round(&carved, mark);
        carved[mark / 64] |= 1 << (mark % 64);
        while taken == ALL_SIDES {
            let Some(side) = way_back.pop() else { return Ok(()) };
            let side = usize::from(side % 4u8);
            (cell, mark) =
                (cell.wrapping_add(cell_steps[side]), mark.wrapping_add(mark_steps[side]));
            taken = taken_round(&carved, mark);
        }
        let choices = CHOICES[((u64::from(random.word() as u32) * DRAWS as u64) >> 32) as usize];
        let side = (choices >> (2 * taken)) as u8 & 3;
        mark = across(mark, side);
        try_push(&mut way_back, side ^ 2)?;
        let other = cell.wrapping_add(cell_steps[usize::from(side)]);
        carver.flip_bit(squares.passage(cell, side, other), true);
        (cell, done) = (other, done + 1);
        if done % CELLS_PER_REPORT == 0 {
            carver.progress.leap(done, carver.cells)?;
        }
    }
}
