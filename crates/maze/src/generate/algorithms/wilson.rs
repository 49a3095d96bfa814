//! From each cell outside the maze, walk at random until you reach it; then carve the walk, less
//! its loops.

use crate::bits::try_zeroed;
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::generate::walk::Quest;
use crate::grid::Lattice;
use crate::{Error, Place, Side};

/// Added to the arrow of a cell that has joined the maze.
const JOINED: u8 = 8;
/// The root and masked cells, which lead nowhere.
const NO_ARROW: u8 = u8::MAX;

/// For each cell, the side by which a walk last left it. Following these skips the walk's loops.
struct Arrows(Vec<u8>);

pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    let lattice = carver.lattice;
    let mut arrows = Arrows(try_zeroed(lattice.cell_count() as usize)?);
    // Any root gives every maze the same chance, and walks find one in the middle soonest.
    arrows.0[carver.middle_root() as usize] = NO_ARROW;
    carver.absent_cells().for_each(|cell| arrows.0[cell as usize] = NO_ARROW);
    let mut done = 1;
    for mut cell in 0..lattice.cell_count() {
        if arrows.0[cell as usize] < JOINED {
            carver.tell(Event::Trailed, cell);
            carver.walk(cell, done, &mut arrows)?;
            while let side @ ..JOINED = arrows.0[cell as usize] {
                arrows.0[cell as usize] += JOINED;
                carver.tell(|cell| Event::Opened(cell, Side(side)), cell);
                cell = lattice.across(cell, side);
                done += 1;
            }
        }
    }
    open_along(carver, arrows.0);
    Ok(())
}

/// Writes the passages last, and frees the arrows meanwhile, so that memory never holds both.
fn open_along<L: Lattice, const W: bool>(carver: &mut Carver<L, W>, mut arrows: Vec<u8>) {
    while !arrows.is_empty() {
        let first = arrows.len().saturating_sub(1 << 20);
        for (cell, arrow) in (first as u32..).zip(arrows.drain(first..)) {
            if arrow != NO_ARROW {
                carver.open_untold(cell, arrow - JOINED);
            }
        }
        arrows.shrink_to_fit();
    }
}

impl Quest for Arrows {
    const STEP: fn(Place) -> Event = Event::Trailed;

    #[inline(always)]
    fn ends_in(&mut self, cell: u32, side: u8) -> bool {
        let arrow = &mut self.0[cell as usize];
        let has_joined = *arrow >= JOINED;
        if !has_joined {
            *arrow = side;
        }
        has_joined
    }
}
