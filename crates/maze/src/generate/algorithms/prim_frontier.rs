//! Take a random cell from the frontier round the carved region, and join it to a random carved
//! neighbour.
//!
//! A big frontier is spread all over memory, so cells are drawn in batches whose cache misses
//! overlap. Each draw is of a slot that the frontier might fill by its turn, and is passed over if
//! that slot is empty then; so every cell has the same chance at every step.

use std::hint::black_box;
use std::marker::PhantomData;

use super::arrows::NO_ARROW;
use crate::Error;
use crate::bits::try_zeroed;
use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::generate::chart::{Bands, Chart, Plain};
use crate::grid::{Lattice, Sides};
use crate::random::Random;

/// About as many cache misses as a processor can overlap.
const LONGEST_BATCH: usize = 64;
/// A batch is so small a share of the frontier that few of its draws are passed over.
const FRONTIER_PER_DRAW: usize = 256;
/// The slots that are reserved for each draw, even on a shape with fewer sides. IDs depend on it.
const FEWEST_SLOTS: u8 = 6;
const ARROWS_AT_ONCE: usize = 256;

pub(super) fn carve<L: Lattice, const W: bool>(carver: &mut Carver<L, W>) -> Result<(), Error> {
    match carver.lattice.as_squares().and_then(|it| Bands::new(it.width, it.height)) {
        Some(bands) => grow(carver, bands),
        None => grow(carver, Plain(carver.lattice)),
    }
}

/// Cells go by their index in `chart`.
#[inline(never)]
fn grow<L: Lattice, const W: bool>(
    carver: &mut Carver<L, W>,
    chart: impl Chart,
) -> Result<(), Error> {
    let slots = usize::from(L::MOST_SIDES.max(FEWEST_SLOTS));
    let mut notes = Notes::<L>::new(chart.len())?;
    let mut frontier = Frontier { slots: vec![0; slots], len: 0 };
    let root_cell = carver.random_root();
    let root = chart.index(root_cell);
    let absent = carver.absent_cells().map(|cell| chart.index(cell));
    absent.chain(chart.margin()).for_each(|cell| _ = notes.add(cell, Notes::<L>::SEEN));
    notes.add(root, Notes::<L>::CARVED | Notes::<L>::SEEN);
    frontier.list(root, notes.mark_round(root, chart).1, chart, carver);
    let (mut draws, mut done) = ([(0, 0, 0); LONGEST_BATCH], 1);
    while frontier.len > 0 {
        let batch = (frontier.len / FRONTIER_PER_DRAW).clamp(1, LONGEST_BATCH);
        let reach = frontier.len + (batch - 1) * (slots - 1);
        frontier.make_room(reach + slots)?;
        let mut random = carver.random.clone();
        for draw in &mut draws[..batch] {
            let word = random.word();
            let slot = Random::scale(word, reach as u32);
            *draw = (slot, word as u32, frontier.slots[slot as usize]);
        }
        carver.random = random;
        notes.fetch(draws[..batch].iter().map(|draw| draw.2));
        for &(slot, draw, mut cell) in &draws[..batch] {
            let Some(taken) = frontier.take(slot as usize) else { continue };
            // The slot seldom changes within a batch. Going on with what it held, the processor need
            // not wait for the draw before; unless that is hidden, the compiler always waits.
            if black_box(taken ^ cell) != 0 {
                cell = black_box(taken);
            }
            let (carved, fresh) = notes.mark_round(cell, chart);
            let side = carved.pick_by::<L>(draw);
            notes.add(cell, Notes::<L>::CARVED | side);
            if W {
                carver.tell(Event::Unlisted, chart.cell(cell));
                carver.tell_side(Event::Opened, chart.cell(cell), side);
            }
            frontier.list(cell, fresh, chart, carver);
            done += 1;
        }
        carver.step(done)?;
    }
    // In order, the passages cost no cache misses.
    let mut arrows = [NO_ARROW; ARROWS_AT_ONCE];
    chart.runs(ARROWS_AT_ONCE as u32, |cells, first, stride| {
        for (nth, arrow) in (0..cells.len() as u32).zip(&mut arrows) {
            *arrow = notes.get(first + nth * stride);
        }
        for arrow in &mut arrows {
            let is_joined = *arrow & Notes::<L>::CARVED != 0;
            *arrow = if is_joined { L::unpack((*arrow).into()).1 } else { NO_ARROW };
        }
        if cells.contains(&root_cell) {
            arrows[(root_cell - cells.start) as usize] = NO_ARROW;
        }
        carver.open_arrows(cells.start, &arrows[..cells.len()]);
    });
    Ok(())
}

struct Frontier {
    /// The first `len` hold the cells. Spare slots let the list grow with no branch.
    slots: Vec<u32>,
    len: usize,
}

impl Frontier {
    #[inline(always)]
    fn make_room(&mut self, slots: usize) -> Result<(), Error> {
        if slots > self.slots.len() {
            let more = slots - self.slots.len();
            self.slots.try_reserve(more).map_err(|_| Error::out_of_memory::<u32>(slots))?;
            self.slots.resize(slots, 0);
        }
        Ok(())
    }

    #[inline(always)]
    fn take(&mut self, slot: usize) -> Option<u32> {
        (slot < self.len).then(|| {
            self.len -= 1;
            let last = self.slots[self.len];
            std::mem::replace(&mut self.slots[slot], last)
        })
    }

    /// Lists the neighbours of `cell` across `sides`.
    #[inline(always)]
    fn list<L: Lattice, const W: bool>(
        &mut self,
        cell: u32,
        sides: Sides,
        chart: impl Chart,
        carver: &mut Carver<L, W>,
    ) {
        // With few sides, to try them all is quicker than to branch.
        let tried =
            if L::MOST_SIDES <= FEWEST_SLOTS { Sides((1 << L::MOST_SIDES) - 1) } else { sides };
        for side in tried {
            self.slots[self.len] = chart.across(cell, side);
            self.len += usize::from(sides.contains(side));
        }
        if W {
            sides.for_each(|side| carver.tell(Event::Listed, chart.cell(chart.across(cell, side))));
        }
    }
}

/// For each cell, two flags and the side by which it was joined: half a byte on a square grid.
struct Notes<L>(Vec<u8>, PhantomData<L>);

impl<L: Lattice> Notes<L> {
    const SEEN: u8 = 1 << L::SIDE_BITS;
    const CARVED: u8 = 2 << L::SIDE_BITS;
    const BITS: u32 = (L::SIDE_BITS + 2).next_power_of_two();
    const PER_BYTE: u32 = u8::BITS / Self::BITS;

    fn new(len: u32) -> Result<Self, Error> {
        Ok(Self(try_zeroed(len.div_ceil(Self::PER_BYTE) as usize)?, PhantomData))
    }

    #[inline(always)]
    fn locate(cell: u32) -> (usize, u32) {
        ((cell / Self::PER_BYTE) as usize, cell % Self::PER_BYTE * Self::BITS)
    }

    #[inline(always)]
    fn get(&self, cell: u32) -> u8 {
        let (byte, shift) = Self::locate(cell);
        self.0[byte] >> shift & u8::MAX >> (u8::BITS - Self::BITS)
    }

    /// Sets these bits, and returns the note as it was.
    #[inline(always)]
    fn add(&mut self, cell: u32, bits: u8) -> u8 {
        let (before, (byte, shift)) = (self.get(cell), Self::locate(cell));
        self.0[byte] |= bits << shift;
        before
    }

    /// Marks the neighbours of `cell` as seen. Returns the sides of the carved, and of the new.
    #[inline(always)]
    fn mark_round(&mut self, cell: u32, chart: impl Chart) -> (Sides, Sides) {
        if chart.has_four_sides() {
            // Side by side in one word, a product gathers the same flag of all four.
            let mut note =
                |side: u8| u32::from(self.add(chart.across(cell, side), Self::SEEN)) << (8 * side);
            let four = note(0) | note(1) | note(2) | note(3);
            let gather = |flags: u32| Sides((flags & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28);
            let carved = four >> Self::CARVED.ilog2();
            return (gather(carved), gather(!(four >> Self::SEEN.ilog2())));
        }
        let mut fresh = Sides::default();
        let carved = chart.select_sides(cell, |side, other| {
            let note = self.add(other, Self::SEEN);
            fresh.0 |= Sides::bit(side, note == 0);
            note & Self::CARVED != 0
        });
        (carved, fresh)
    }

    /// Brings the notes of `cells` into the cache.
    #[inline(always)]
    fn fetch(&self, cells: impl Iterator<Item = u32>) {
        let read = |cell| self.0.get(Self::locate(cell).0).copied().unwrap_or(0);
        black_box(cells.map(read).fold(0, |all, byte| all | byte));
    }
}
