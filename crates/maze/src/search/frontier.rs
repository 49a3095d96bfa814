//! The places waiting their turn. The order in which they leave is what tells searches apart.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::error::{Halt, try_push};
use super::graph::STRAIGHT;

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

    /// As [`pop`](Self::pop), but it may drop the entries of places that are no longer `waiting`.
    #[inline(always)]
    fn pop_among(&mut self, _waiting: impl Fn(u32) -> bool) -> Option<Entry> {
        self.pop()
    }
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
pub(super) struct Heap {
    /// The lowest entry pushed since the last pop. It is often the next out, and then spares the
    /// heap two passes.
    held: Option<Entry>,
    rest: BinaryHeap<Reverse<Entry>>,
}

impl Frontier for Heap {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        if let Some(held) = self.held.replace(entry) {
            if self.rest.len() == self.rest.capacity() {
                self.rest.try_reserve(1).map_err(|_| Halt::OutOfMemory)?;
            }
            self.held = Some(entry.min(held));
            self.rest.push(Reverse(entry.max(held)));
        }
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        let Some(held) = self.held.take() else { return self.rest.pop().map(|entry| entry.0) };
        match self.rest.peek_mut() {
            Some(mut top) if top.0 < held => Some(std::mem::replace(&mut top.0, held)),
            _ => Some(held),
        }
    }
}

const RING: usize = 128;

/// How [`Buckets`] keep an entry. Within a bucket, keys order as their entries do.
pub(super) trait Packing {
    type Key: Copy + Ord;

    fn pack(entry: Entry) -> Self::Key;
    fn place(key: Self::Key) -> u32;
    fn unpack(key: Self::Key) -> Entry;
}

/// The entry as it is.
pub(super) struct Whole;

impl Packing for Whole {
    type Key = Entry;

    #[inline(always)]
    fn pack(entry: Entry) -> Entry {
        entry
    }

    #[inline(always)]
    fn place(key: Entry) -> u32 {
        key.place()
    }

    #[inline(always)]
    fn unpack(key: Entry) -> Entry {
        key
    }
}

/// Half the size, which sorts twice as fast, for A* across a small map of tiles. Only the place can
/// be had back.
pub(super) struct Narrow;

impl Narrow {
    /// More than a move across even tiles adds to a rank. It gives buckets of 25 bits.
    pub(super) const RISE: u64 = 3 * STRAIGHT;
    const PLACE_BITS: u32 = 21;
    /// Half of them lie after the point.
    const TIE_BITS: u32 = 24;
    /// The key has room for all but these of a rank's 25 bits within its bucket. Two ranks differ
    /// by a + b√2 moves, which for any b that so few tiles allow is 0, or more than these bits hold.
    const DROPPED_BITS: u32 = 6;

    pub(super) fn holds((width, height): (u32, u32)) -> bool {
        width * height <= 1 << Self::PLACE_BITS && width + height < 1 << (Self::TIE_BITS / 2)
    }
}

impl Packing for Narrow {
    type Key = u64;

    #[inline(always)]
    fn pack(entry: Entry) -> u64 {
        let rank = entry.rank() >> Self::DROPPED_BITS;
        (rank << Self::TIE_BITS | u64::from(entry.tie())) << Self::PLACE_BITS
            | u64::from(entry.place())
    }

    #[inline(always)]
    fn place(key: u64) -> u32 {
        key as u32 % (1 << Self::PLACE_BITS)
    }

    #[inline(always)]
    fn unpack(key: u64) -> Entry {
        Entry::new(0, 0, Self::place(key))
    }
}

/// Lowest first, in the order of a [`Heap`] but faster, where no rank pushed is below the last one
/// popped nor [`RING`] buckets above it. Only the bucket in use is kept sorted.
pub(super) struct Buckets<P: Packing = Whole> {
    /// The bucket in use, highest entry first.
    current: Vec<P::Key>,
    /// Its slot in the ring.
    slot: usize,
    /// A rank's bucket is the rank shifted right by this.
    shift: u32,
    /// Empty until the first search, so that a searcher costs next to nothing to make.
    ring: Vec<Vec<P::Key>>,
}

impl<P: Packing> Default for Buckets<P> {
    fn default() -> Self {
        Self { current: Vec::new(), slot: 0, shift: 0, ring: Vec::new() }
    }
}

impl<P: Packing> Buckets<P> {
    /// Empties it, for ranks that rise by less than `rise` at a time.
    pub(super) fn reset(&mut self, rise: u64) -> &mut Self {
        self.current.clear();
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize_with(RING, Vec::new);
        (self.slot, self.shift) = (0, (rise / (RING as u64 / 2 - 1)).checked_ilog2().unwrap_or(0));
        self
    }

    /// Goes on to the next bucket that holds anything, and drops what is not `waiting` unsorted.
    #[inline(never)]
    fn advance(&mut self, waiting: impl Fn(u32) -> bool) -> Option<()> {
        self.slot = (1..RING)
            .map(|ahead| (self.slot + ahead) % RING)
            .find(|&slot| !self.ring[slot].is_empty())?;
        std::mem::swap(&mut self.current, &mut self.ring[self.slot]);
        let mut kept = 0;
        let keys = &mut self.current[..];
        for index in 0..keys.len() {
            let key = keys[index];
            keys[kept] = key;
            kept += usize::from(waiting(P::place(key)));
        }
        self.current.truncate(kept);
        self.current.sort_unstable_by(|a, b| b.cmp(a));
        Some(())
    }
}

impl<P: Packing> Frontier for &mut Buckets<P> {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Result<(), Halt> {
        let (slot, key) = ((entry.rank() >> self.shift) as usize % RING, P::pack(entry));
        if slot != self.slot {
            return try_push(&mut self.ring[slot], key);
        }
        try_push(&mut self.current, key)?;
        // A place that ties with the one just expanded is nearer the goal, so this seldom loops.
        let mut index = self.current.len() - 1;
        while index > 0 && self.current[index - 1] < key {
            self.current.swap(index - 1, index);
            index -= 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.pop_among(|_| true)
    }

    #[inline(always)]
    fn pop_among(&mut self, waiting: impl Fn(u32) -> bool) -> Option<Entry> {
        while self.current.is_empty() {
            self.advance(&waiting)?;
        }
        self.current.pop().map(|key| P::unpack(key))
    }
}
