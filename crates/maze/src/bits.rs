//! Rows of bits, and allocation that fails with an error instead of an abort.

use crate::Error;

/// An empty vector with room for `len` items, or [`Error::OutOfMemory`].
pub(crate) fn try_with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::out_of_memory::<T>(len))?;
    Ok(items)
}

/// A vector of `len` copies of `value`, or [`Error::OutOfMemory`].
pub(crate) fn try_filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = try_with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// A vector of `len` zeros, or [`Error::OutOfMemory`]. Its pages take no memory until written.
pub(crate) fn try_zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::out_of_memory::<T>(len))
}

/// Appends `item`, or returns [`Error::OutOfMemory`].
#[inline(always)]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        items.try_reserve(1).map_err(|_| Error::out_of_memory::<T>(items.len()))?;
    }
    items.push(item);
    Ok(())
}

/// A vector of `items`, or [`Error::OutOfMemory`].
pub(crate) fn try_collect<T>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = try_with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| try_push(&mut all, item))?;
    Ok(all)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    pub(crate) words: Vec<u64>,
}

impl Bits {
    pub(crate) fn zeroed(len: usize) -> Result<Self, Error> {
        Ok(Self { words: try_zeroed(len.div_ceil(64))? })
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, index: usize, value: bool) {
        if value { self.set(index) } else { self.clear(index) }
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn first_set(&self) -> Option<usize> {
        let word = self.words.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.words[word].trailing_zeros() as usize)
    }

    pub(crate) fn last_set(&self) -> Option<usize> {
        let word = self.words.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.words[word].ilog2() as usize)
    }
}
