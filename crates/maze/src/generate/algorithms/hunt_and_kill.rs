//! Walk to random new neighbours until stuck; then hunt for the first new cell, in reading order,
//! that touches the maze, join it, and walk on from there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Error;
use crate::bits::Bits;
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::grid::Lattice;

pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    let lattice = carver.lattice;
    let mut carved = carver.marks()?;
    let mut prey = Prey::new(lattice.cell_count())?;
    let mut cell = carver.random_root();
    for done in 1.. {
        carver.step(done)?;
        carver.tell(Event::Moved, cell);
        carved.set(cell as usize);
        let fresh = carver.unmarked(cell, &carved);
        if !fresh.is_empty() {
            fresh.for_each(|side| prey.insert(lattice.across(cell, side)));
            cell = carver.open_any(cell, fresh);
        } else if let Some(found) = prey.first_outside(&carved) {
            let is_maze = |other| carved.get(other as usize) && carver.has(other);
            carver.open_any(found, lattice.sides_where(found, is_maze));
            cell = found;
        } else {
            break;
        }
    }
    Ok(())
}

/// The cells that the maze has touched. A hunt looks only at words that hold one, where a plain
/// scan from the top would make the algorithm quadratic.
struct Prey {
    cells: Bits,
    words_in_use: BinaryHeap<Reverse<u32>>,
}

impl Prey {
    fn new(count: u32) -> Result<Self, Error> {
        let (cells, mut words_in_use) = (Bits::zeroed(count as usize)?, BinaryHeap::new());
        let words = cells.words.len();
        words_in_use.try_reserve(words).map_err(|_| Error::out_of_memory::<u32>(words))?;
        Ok(Self { cells, words_in_use })
    }

    #[inline(always)]
    fn insert(&mut self, cell: u32) {
        if self.cells.words[cell as usize / 64] == 0 {
            self.words_in_use.push(Reverse(cell / 64));
        }
        self.cells.set(cell as usize);
    }

    fn first_outside(&mut self, carved: &Bits) -> Option<u32> {
        loop {
            let Reverse(index) = *self.words_in_use.peek()?;
            let word = &mut self.cells.words[index as usize];
            *word &= !carved.words[index as usize];
            if *word != 0 {
                return Some(index * 64 + word.trailing_zeros());
            }
            self.words_in_use.pop();
        }
    }
}
