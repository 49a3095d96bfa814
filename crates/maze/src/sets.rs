//! Which cells are already joined: a union-find.

use std::hint::select_unpredictable;

use crate::Error;
use crate::bits::try_filled;

/// Outweighs every set of ordinary cells.
const ANCHOR: i32 = i32::MIN;

/// For each cell its parent, or at a root the size of the set, negated.
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub(crate) fn new(count: u32) -> Result<Self, Error> {
        try_filled(-1, count as usize).map(Self)
    }

    /// Makes a cell that is still alone an anchor. The root of a set that holds one is an anchor.
    pub(crate) fn anchor(&mut self, cell: u32) {
        self.0[cell as usize] = ANCHOR;
    }

    #[inline(always)]
    pub(crate) fn is_anchor(&self, root: u32) -> bool {
        self.0[root as usize] == ANCHOR
    }

    /// The parent of `cell`, or a root itself, with no branch.
    #[inline(always)]
    fn climb(&self, cell: u32) -> u32 {
        let entry = self.0[cell as usize];
        select_unpredictable(entry < 0, cell, entry as u32)
    }

    #[inline(always)]
    pub(crate) fn root(&mut self, cell: u32) -> u32 {
        // Most cells are within two steps of their root, so the loop is seldom entered.
        let mut cell = self.climb(self.climb(cell));
        while let Ok(parent) = u32::try_from(self.0[cell as usize]) {
            let grandparent = self.climb(parent);
            self.0[cell as usize] = grandparent as i32;
            cell = grandparent;
        }
        cell
    }

    #[inline(always)]
    pub(crate) fn join_roots(&mut self, one: u32, other: u32) {
        if one != other {
            let (size, other_size) = (self.0[one as usize], self.0[other as usize]);
            let (big, small) = select_unpredictable(size <= other_size, (one, other), (other, one));
            self.0[big as usize] = size.saturating_add(other_size);
            self.0[small as usize] = big as i32;
        }
    }

    /// Joins the sets of two cells, and says whether they were apart.
    #[inline(always)]
    pub(crate) fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.join_roots(one, other);
        one != other
    }
}
