//! Random numbers that stay the same on every platform and in every release.
//!
//! Only the raw xoshiro256++ stream comes from a crate; ranges and shuffles are done here, because
//! an ID must never change its maze.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`. The bias is below one part in 2^32.
    #[inline(always)]
    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        Self::scale(self.word(), limit)
    }

    /// A random word as a number below `limit`. It hardly depends on the word's low half.
    #[inline(always)]
    pub(crate) fn scale(word: u64, limit: u32) -> u32 {
        ((u128::from(word) * u128::from(limit)) >> 64) as u32
    }

    /// An index into a list of `len` items.
    #[inline(always)]
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    #[inline(always)]
    pub(crate) fn coin(&mut self) -> bool {
        self.word() >> 63 == 1
    }

    #[inline(always)]
    pub(crate) fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < u32::from(percent)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    pub(crate) fn pick_mut<'a, T>(&mut self, items: &'a mut [T]) -> Option<&'a mut T> {
        items.get_mut(self.index(items.len()))
    }

    /// Removes a random item, and leaves the last one in its place.
    #[inline(always)]
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.index(items.len())))
    }
}
