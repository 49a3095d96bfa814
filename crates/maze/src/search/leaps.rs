//! Where the jumps from each jump point lead. Unless a goal lies in their way, that is the same in
//! every query, so a searcher works it out once.

use rustc_hash::FxHashMap;

use super::error::{Halt, try_push};

/// One place that a jump point leads to.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub(super) price: u64,
    pub(super) to: u32,
    pub(super) back: u8,
}

/// The first and last of the columns, and of the rows, in which a goal could cut a jump short.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    columns: (u32, u32),
    rows: (u32, u32),
}

impl Reach {
    pub(super) fn at((column, row): (u32, u32)) -> Self {
        Self { columns: (column, column), rows: (row, row) }
    }

    pub(super) fn extend(&mut self, (column, row): (u32, u32)) {
        self.columns = (self.columns.0.min(column), self.columns.1.max(column));
        self.rows = (self.rows.0.min(row), self.rows.1.max(row));
    }

    #[inline(always)]
    fn meets(self, (column, row): (u32, u32)) -> bool {
        let is_within = |at, (first, last)| (first <= at) & (at <= last);
        is_within(column, self.columns) | is_within(row, self.rows)
    }
}

#[derive(Clone, Copy)]
struct Known {
    first: u32,
    end: u32,
    reach: Reach,
}

#[derive(Default)]
pub(super) struct Leaps {
    /// By a jump point and the way back from it.
    known: FxHashMap<(u32, u8), Known>,
    all: Vec<Leap>,
}

impl Leaps {
    /// At most some tens of megabytes. Past it, the rest is worked out each time.
    const MOST: usize = 1 << 19;

    /// The leaps from `from`, unless one of `goals` might change them. `find` lists them as if there
    /// were no goal.
    #[inline(always)]
    pub(super) fn from(
        &mut self,
        from: (u32, u8),
        goals: &[(u32, u32)],
        find: impl FnOnce(&mut dyn FnMut(Leap) -> Result<(), Halt>) -> Result<Reach, Halt>,
    ) -> Result<Option<&[Leap]>, Halt> {
        let known = match self.known.get(&from) {
            Some(&known) => known,
            None if self.all.len().max(self.known.len()) >= Self::MOST => return Ok(None),
            None => {
                let first = self.all.len() as u32;
                let reach = find(&mut |leap| try_push(&mut self.all, leap))?;
                let known = Known { first, end: self.all.len() as u32, reach };
                self.known.try_reserve(1).map_err(|_| Halt::OutOfMemory)?;
                self.known.insert(from, known);
                known
            }
        };
        let is_clear = !goals.iter().any(|&goal| known.reach.meets(goal));
        Ok(is_clear.then(|| &self.all[known.first as usize..known.end as usize]))
    }
}
