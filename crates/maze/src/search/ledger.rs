//! What a search remembers of each place: whether it is waiting or expanded, and the way back
//! toward the start, from which the path is traced at the end. That fits in one byte, its mark.
//!
//! A [`Ledger`] decides whether a new way to a place replaces the one on record. [`Moves`] does it
//! from the mark alone, for searches in which every move costs the same. [`Costs`] also keeps each
//! place's cost so far.

use super::error::{Halt, try_push, try_size};
use super::frontier::Entry;
use super::graph::{FRACTION_BITS, Graph};
use crate::Place;

/// The way back from where a wave begins: no way has this number.
pub(super) const ROOT: u8 = 0xf;
/// The high half of the mark of a place that is waiting, and of one that is expanded.
const OPEN: u8 = 0x10;
const CLOSED: u8 = 0xf0;

/// A byte a place. The low half is the way back. The high half is 0 until the place is found, and
/// all ones once it is expanded; in between, a ledger may keep three bits of its own there.
#[derive(Default)]
pub(super) struct Marks(Vec<u8>);

impl Marks {
    /// All zero, for a search that gives the bytes its own meaning.
    pub(super) fn blank(&mut self, places: usize) -> Result<&mut [u8], Halt> {
        self.0.fill(0);
        try_size(&mut self.0, places)?;
        Ok(&mut self.0)
    }
}

pub(super) trait Ledger {
    /// How many bits of a cost lie after the point. With none, every move costs 1.
    const FRACTION_BITS: u32;

    /// Records a way to `place`, unless the one on record is to stay.
    fn offer(&mut self, place: u32, cost: u64, back: u8) -> bool;
    /// The cost so far of an entry that is up to date.
    fn cost(&self, entry: Entry) -> u64;
    fn marks(&mut self) -> &mut [u8];

    /// Marks `place` as expanded and gives its way back, unless it was expanded before.
    #[inline(always)]
    fn close(&mut self, place: u32) -> Option<u8> {
        let mark = &mut self.marks()[place as usize];
        let before = std::mem::replace(mark, *mark | CLOSED);
        (before < CLOSED).then_some(before & 0xf)
    }
}

/// Which of two ways to a waiting place a [`Moves`] ledger keeps.
pub(super) mod keep {
    pub(in crate::search) const FIRST: u8 = 0;
    pub(in crate::search) const LAST: u8 = 1;
    pub(in crate::search) const SHORTER: u8 = 2;
}

/// Counts moves in nothing but the marks; the frontier's entries carry the counts.
pub(super) struct Moves<'a, const KEEP: u8>(pub(super) &'a mut [u8]);

impl<const KEEP: u8> Ledger for Moves<'_, KEEP> {
    const FRACTION_BITS: u32 = 0;

    #[inline(always)]
    fn offer(&mut self, place: u32, moves: u64, back: u8) -> bool {
        let mark = &mut self.0[place as usize];
        let residue = if KEEP == keep::SHORTER { (moves % 8) as u8 } else { 0 };
        let accepted = *mark == 0
            || match KEEP {
                keep::FIRST => false,
                keep::LAST => *mark < CLOSED,
                // Under a consistent estimate, a later way to a waiting place is from two moves
                // shorter to three longer, so the counts can be compared modulo 8.
                _ => *mark < CLOSED && matches!(((*mark >> 4) + 7 - residue) % 8, 1 | 2),
            };
        if accepted {
            *mark = (OPEN + (residue << 4)) | back;
        }
        accepted
    }

    #[inline(always)]
    fn cost(&self, entry: Entry) -> u64 {
        entry.rank() - u64::from(entry.tie())
    }

    #[inline(always)]
    fn marks(&mut self) -> &mut [u8] {
        self.0
    }
}

/// Keeps the cheapest way to each place, and its cost.
pub(super) struct Costs<'a> {
    marks: &'a mut [u8],
    /// Left over from an earlier query wherever the mark is 0.
    costs: &'a mut [u64],
}

impl<'a> Costs<'a> {
    pub(super) fn new(marks: &'a mut [u8], costs: &'a mut Vec<u64>) -> Result<Self, Halt> {
        try_size(costs, marks.len())?;
        Ok(Self { marks, costs })
    }

    /// The cost of the best way yet found to `place`.
    #[inline(always)]
    pub(super) fn found(&self, place: u32) -> Option<u64> {
        (self.marks[place as usize] != 0).then(|| self.costs[place as usize])
    }
}

impl Ledger for Costs<'_> {
    const FRACTION_BITS: u32 = FRACTION_BITS;

    #[inline(always)]
    fn offer(&mut self, place: u32, cost: u64, back: u8) -> bool {
        let (mark, best) = (&mut self.marks[place as usize], &mut self.costs[place as usize]);
        let accepted = (*mark == 0) | (*mark < CLOSED) & (cost < *best);
        if accepted {
            (*mark, *best) = (OPEN | back, cost);
        }
        accepted
    }

    #[inline(always)]
    fn cost(&self, entry: Entry) -> u64 {
        self.costs[entry.place() as usize]
    }

    #[inline(always)]
    fn marks(&mut self) -> &mut [u8] {
        self.marks
    }
}

/// Whether a place that has been found is still to be expanded.
#[inline(always)]
pub(super) fn is_waiting(marks: &[u8], place: u32) -> bool {
    marks[place as usize] < CLOSED
}

/// The way back from a place that has been found.
#[inline(always)]
pub(super) fn way_back(marks: &[u8], place: u32) -> Option<u8> {
    Some(marks[place as usize] & 0xf).filter(|&back| back != ROOT)
}

/// The places from where the wave began to `end`.
pub(super) fn trace(graph: impl Graph, marks: &[u8], end: u32) -> Result<Vec<Place>, Halt> {
    let (mut path, mut place) = (vec![Place(end)], end);
    while let Some(back) = way_back(marks, place) {
        place = graph.step(place, back).0;
        try_push(&mut path, Place(place))?;
    }
    path.reverse();
    Ok(path)
}
