//! The places waiting their turn. The order in which they leave is what tells searches apart.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::error::{Halt, try_push};

/// A waiting place. Entries order by rank, then tie, then place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    #[inline(always)]
    pub(super) fn new(rank: u64, tie: u32, place: u32) -> Self {
        Self(u128::from(rank) << 64 | u128::from(tie) << 32 | u128::from(place))
    }

    #[inline(always)]
    pub(super) fn rank(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub(super) fn tie(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub(super) fn place(self) -> u32 {
        self.0 as u32
    }
}

pub(super) trait Frontier {
    fn push(&mut self, entry: Entry) -> Result<(), Halt>;
    fn pop(&mut self) -> Option<Entry>;
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Queue(VecDeque<Entry>);

impl Frontier for Queue {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        if self.0.len() == self.0.capacity() {
            self.0.try_reserve(1).map_err(|_| Halt::OutOfMemory)?;
        }
        self.0.push_back(entry);
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.0.pop_front()
    }
}

/// Newest first.
#[derive(Default)]
pub(super) struct Stack(Vec<Entry>);

impl Frontier for Stack {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        try_push(&mut self.0, entry)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.0.pop()
    }
}

/// Lowest first, whatever the ranks.
#[derive(Default)]
pub(super) struct Heap(BinaryHeap<Reverse<Entry>>);

impl Frontier for Heap {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        if self.0.len() == self.0.capacity() {
            self.0.try_reserve(1).map_err(|_| Halt::OutOfMemory)?;
        }
        self.0.push(Reverse(entry));
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.0.pop().map(|Reverse(entry)| entry)
    }
}

const RING: usize = 128;

/// Lowest first, in the order of a [`Heap`] but faster, where no rank pushed is below the last one
/// popped nor [`RING`] buckets above it. Only the bucket in use is kept sorted.
pub(super) struct Buckets {
    /// The bucket in use, highest entry first.
    current: Vec<Entry>,
    number: u64,
    /// A rank's bucket is the rank shifted right by this.
    shift: u32,
    ring: Box<[Vec<Entry>; RING]>,
    /// A bit for each bucket of the ring that holds something.
    filled: u128,
}

impl Default for Buckets {
    fn default() -> Self {
        let ring = Box::new([const { Vec::new() }; RING]);
        Self { current: Vec::new(), number: 0, shift: 0, ring, filled: 0 }
    }
}

impl Buckets {
    /// Empties it, for ranks that rise by less than `rise` at a time.
    pub(super) fn reset(&mut self, rise: u64) -> &mut Self {
        self.current.clear();
        self.ring.iter_mut().for_each(Vec::clear);
        (self.number, self.filled, self.shift) =
            (0, 0, (rise / (RING as u64 / 2 - 1)).checked_ilog2().unwrap_or(0));
        self
    }

    #[inline]
    fn advance(&mut self) -> Option<()> {
        let ahead = self.filled.rotate_right((self.number % RING as u64) as u32);
        let slot =
            (self.number as usize + (ahead != 0).then(|| ahead.trailing_zeros())? as usize) % RING;
        self.filled &= !(1 << slot);
        std::mem::swap(&mut self.current, &mut self.ring[slot]);
        self.current.sort_unstable_by(|a, b| b.cmp(a));
        self.number = self.current[0].rank() >> self.shift;
        Some(())
    }
}

impl Frontier for &mut Buckets {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        let number = entry.rank() >> self.shift;
        if number != self.number {
            let slot = number as usize % RING;
            self.filled |= 1 << slot;
            return try_push(&mut self.ring[slot], entry);
        }
        try_push(&mut self.current, entry)?;
        // A place that ties with the one just expanded is nearer the goal, so this seldom loops.
        let mut index = self.current.len() - 1;
        while index > 0 && self.current[index - 1] < entry {
            self.current.swap(index - 1, index);
            index -= 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        if self.current.is_empty() {
            self.advance()?;
        }
        self.current.pop()
    }
}
