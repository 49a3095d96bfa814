//! Allocation that fails with an error where the standard library would abort.

use crate::Error;

pub(crate) fn out_of_memory(bytes: usize) -> Error {
    hedgerow_maze::Error::OutOfMemory { bytes: bytes as u64 }.into()
}

/// Makes room for `more` items, or fails where a plain `reserve` would abort.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let bytes = more.saturating_mul(size_of::<T>());
    let reserved = items.try_reserve(more).or_else(|_| items.try_reserve_exact(more));
    reserved.map_err(|_| out_of_memory(bytes))
}

/// [`Vec::push`], which fails where that would abort.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        let bytes = size_of_val(&items[..]);
        items.try_reserve(1).map_err(|_| out_of_memory(bytes))?;
    }
    items.push(item);
    Ok(())
}

/// `len` copies of `value`, or an error where the memory cannot be had.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    items.resize(len, value);
    Ok(items)
}
