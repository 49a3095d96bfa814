//! Threads make and encode mazes, a batch each; the caller's thread takes them in order, and drops
//! the repeats.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::parallel::{Stop, in_order};
use crate::sample::{Sample, scramble};
use crate::{Bytes, Dataset, Error, Report};

/// Some milliseconds of work, beside which handing it over costs little.
const BATCH_CELLS: u64 = 1 << 16;
/// With n mazes found and one left, a fair generator takes n draws for it on average. So many
/// times that is allowed, and some more for generators that have favourites.
const REPEATS_PER_MAZE: u64 = 20;
const SPARE_REPEATS: u64 = 20_000;

/// Mazes encoded as `N` fields each.
struct Batch<const N: usize> {
    fields: [Bytes; N],
    /// For each maze, where its fields end, and a hash of its walls.
    mazes: Vec<([usize; N], u64)>,
}

/// Counts the mazes that belong to the set.
struct Tally {
    counted: u64,
    /// Two mazes that share a hash by chance count as one, so no repeat ever gets through.
    seen: Option<HashSet<u64>>,
    repeats: u64,
}

impl Tally {
    fn admits(&mut self, walls: u64) -> Result<bool, Error> {
        if let Some(seen) = &mut self.seen {
            seen.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
            self.repeats = if seen.insert(walls) { 0 } else { self.repeats + 1 };
        }
        if self.repeats >= SPARE_REPEATS + REPEATS_PER_MAZE * self.counted {
            return Err(Error::TooFewMazes { found: self.counted, repeats: self.repeats });
        }
        self.counted += u64::from(self.repeats == 0);
        Ok(self.repeats == 0)
    }
}

impl Dataset {
    /// Gives `take` the fields that `encode` wrote for each maze of the set.
    pub(crate) fn stream<const N: usize>(
        &self,
        encode: impl Fn(&Sample, &mut [Bytes; N]) -> Result<(), Error> + Sync,
        mut take: impl FnMut([&[u8]; N]) -> Result<(), Error>,
        report: Report,
    ) -> Result<(), Error> {
        if self.count == 0 {
            return Ok(());
        }
        let end = self.first + self.count;
        // Only the mazes before a slice can say which of its own are repeats.
        let numbers = if self.unique { 0..u64::MAX / 2 } else { self.first..end };
        let length = self.batch_length()?;
        let make = |batch: u64, stop: &Stop| {
            let first = numbers.start + batch * length;
            let mut batch = Batch { fields: [(); N].map(|()| Bytes::default()), mazes: Vec::new() };
            for number in first..numbers.end.min(first + length) {
                let sample = match self.sample(number, stop) {
                    Ok(sample) => sample,
                    Err(error) => return Ok((batch, Some(error))),
                };
                encode(&sample, &mut batch.fields)?;
                let walls = sample.maze.packed().iter().fold(0, |hash, word| scramble(hash ^ word));
                batch.mazes.push((batch.fields.each_ref().map(|field| field.0.len()), walls));
            }
            Ok((batch, None))
        };
        let seen = self.unique.then(HashSet::new);
        let mut tally = Tally { counted: numbers.start, seen, repeats: 0 };
        let batches = 0..(numbers.end - numbers.start).div_ceil(length);
        in_order(batches, self.threads, make, |made| {
            if let Some((Batch { fields, mazes }, failure)) = made {
                let mut starts = [0; N];
                for (ends, walls) in mazes {
                    if tally.admits(walls)? && tally.counted > self.first {
                        take(std::array::from_fn(|nth| &fields[nth].0[starts[nth]..ends[nth]]))?;
                    }
                    if tally.counted == end {
                        return Ok(ControlFlow::Break(()));
                    }
                    starts = ends;
                }
                // Only now is it known that the set needs the maze that failed.
                failure.map_or(Ok(()), Err)?;
            }
            let share = (tally.counted - numbers.start) as f32 / (end - numbers.start) as f32;
            report(share).continue_value().map(ControlFlow::Continue).ok_or(Error::Cancelled)
        })
    }

    fn batch_length(&self) -> Result<u64, Error> {
        let is_slow = !self.recipe.rules.is_empty() || self.difficulty.is_some();
        let by_cells = BATCH_CELLS / u64::from(self.recipe.grid()?.cell_count());
        let share =
            (self.count + self.first * u64::from(self.unique)).div_ceil(self.threads as u64);
        Ok(if is_slow { 1 } else { by_cells.min(share).max(1) })
    }
}
