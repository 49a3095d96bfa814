//! From each cell outside the maze, walk at random until you reach it; then carve the walk, less
//! its loops.

use super::arrows::NO_ARROW;
use crate::bits::try_zeroed;
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::generate::walk::{Shortcut, Walker};
use crate::grid::Lattice;
use crate::{Error, Place};

/// Added to the arrow of a cell that has joined the maze. It is above every side.
const JOINED: u8 = 16;
/// Enough that giving their memory back costs nothing to speak of.
const ARROWS_PER_RELEASE: usize = 1 << 20;

/// For each cell, the side by which a walk last left it. Following these skips the walk's loops.
struct Arrows(Vec<u8>);

#[inline(never)]
pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    let lattice = carver.lattice;
    let mut arrows = Arrows(try_zeroed(lattice.cell_count() as usize)?);
    // Any root gives every maze the same chance, and walks find one in the middle soonest.
    arrows.0[carver.middle_root() as usize] = NO_ARROW;
    carver.absent_cells().for_each(|cell| arrows.0[cell as usize] = NO_ARROW);
    let (shortcut, mut done) = (Shortcut::of(carver)?, 1);
    let mut next = 0;
    while let Some(first) = arrows.first_outside(next) {
        let mut cell = first as u32;
        next = first + 1;
        carver.tell(Event::Trailed, cell);
        carver.walk(cell, done, &shortcut, &mut arrows)?;
        while let side @ ..JOINED = arrows.0[cell as usize] {
            arrows.0[cell as usize] += JOINED;
            carver.tell_side(Event::Opened, cell, side);
            cell = lattice.across(cell, side);
            done += 1;
        }
    }
    drop(shortcut);
    open_along(carver, arrows.0);
    Ok(())
}

/// Writes the passages last, and frees the arrows meanwhile, so that memory never holds both.
fn open_along<L: Lattice, const W: bool>(carver: &mut Carver<L, W>, mut arrows: Vec<u8>) {
    while !arrows.is_empty() {
        let first = arrows.len().saturating_sub(ARROWS_PER_RELEASE);
        // The top row goes by itself, as it alone cannot be opened a word at a time.
        let top_row = (carver.grid.size().0 as usize).clamp(first, arrows.len());
        carver.open_arrows(first as u32, &arrows[first..top_row]);
        carver.open_arrows(top_row as u32, &arrows[top_row..]);
        arrows.truncate(first);
        arrows.shrink_to_fit();
    }
}

impl Arrows {
    /// The first cell from `from` on that has not joined. Eight are looked at in one go.
    #[inline(always)]
    fn first_outside(&self, mut from: usize) -> Option<usize> {
        while let Some(&eight) = self.0[from..].first_chunk() {
            let outside = !u64::from_le_bytes(eight) & u64::from_le_bytes([JOINED; 8]);
            if outside != 0 {
                return Some(from + outside.trailing_zeros() as usize / 8);
            }
            from += 8;
        }
        (from..self.0.len()).find(|&cell| self.0[cell] < JOINED)
    }
}

impl Walker for Arrows {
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
