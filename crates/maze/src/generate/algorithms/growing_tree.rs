//! Keep a list of cells that may have new neighbours, and grow from the newest or a random one.

use crate::Error;
use crate::bits::try_push;
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::grid::Lattice;
use crate::random::Random;

pub(super) fn carve<L: Lattice, const W: bool>(
    carver: &mut Carver<L, W>,
    newest_percent: u8,
) -> Result<(), Error> {
    let mut carved = carver.marks()?;
    let root = carver.random_root();
    let mut list = List { cells: vec![root], gaps: 0 };
    carved.set(root as usize);
    carver.tell(Event::Listed, root);
    let mut done = 1;
    while let Some(index) = list.choose(&mut carver.random, newest_percent) {
        let cell = list.cells[index];
        let fresh = carver.unmarked(cell, &carved);
        if fresh.is_empty() {
            list.remove(index);
            carver.tell(Event::Unlisted, cell);
        } else {
            let next = carver.open_any(cell, fresh);
            carved.set(next as usize);
            try_push(&mut list.cells, next)?;
            carver.tell(Event::Listed, next);
            done += 1;
            carver.step(done)?;
        }
    }
    Ok(())
}

const GAP: u32 = u32::MAX;

/// Cells from oldest to newest. A removed cell leaves a gap until there are many, which keeps the
/// order at a constant cost.
struct List {
    cells: Vec<u32>,
    gaps: usize,
}

impl List {
    #[inline(always)]
    fn choose(&self, random: &mut Random, newest_percent: u8) -> Option<usize> {
        let newest = self.cells.len().checked_sub(1)?;
        if random.chance(newest_percent) {
            return Some(newest);
        }
        std::iter::repeat_with(|| random.index(newest + 1)).find(|&index| self.cells[index] != GAP)
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) {
        self.cells[index] = GAP;
        self.gaps += 1;
        while self.cells.pop_if(|cell| *cell == GAP).is_some() {
            self.gaps -= 1;
        }
        if self.gaps > self.cells.len() / 4 {
            self.cells.retain(|&cell| cell != GAP);
            self.gaps = 0;
        }
    }
}
