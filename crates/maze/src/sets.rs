//! Which cells are already joined: a union-find.

use std::hint::{black_box, select_unpredictable};

use crate::Error;
use crate::bits::try_zeroed;

/// Outweighs every set of ordinary cells.
const ANCHOR: i32 = i32::MAX;

/// At a root, how many other cells its set has; elsewhere the parent, with its bits flipped. A cell
/// that is alone is thus 0, and takes no memory.
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub(crate) fn new(count: u32) -> Result<Self, Error> {
        try_zeroed(count as usize).map(Self)
    }

    /// Makes a cell that is still alone an anchor. The root of a set that holds one is an anchor.
    pub(crate) fn anchor(&mut self, cell: u32) {
        self.0[cell as usize] = ANCHOR;
    }

    /// Whether two roots are different anchors. That is rare, while each of its three parts is a
    /// toss-up, so they are hidden from the compiler, which would branch on each.
    #[inline(always)]
    pub(crate) fn are_two_anchors(&self, one: u32, other: u32) -> bool {
        let smaller = self.0[one as usize].min(self.0[other as usize]);
        black_box(select_unpredictable(one == other, 0, smaller)) == ANCHOR
    }

    /// The parent of `cell`, or a root itself, with no branch.
    #[inline(always)]
    fn climb(&self, cell: u32) -> u32 {
        let entry = self.0[cell as usize];
        select_unpredictable(entry < 0, !entry as u32, cell)
    }

    /// Brings `cells` and their parents into the cache. These reads overlap, as a join's cannot.
    pub(crate) fn fetch(&self, cells: impl Iterator<Item = u32>) {
        black_box(cells.fold(0, |all, cell| all | self.climb(self.climb(cell))));
    }

    #[inline(always)]
    pub(crate) fn root(&mut self, cell: u32) -> u32 {
        // Most cells are within three steps of their root, so the loop is seldom entered.
        let mut root = self.climb(self.climb(self.climb(cell)));
        if self.0[root as usize] < 0 {
            while self.0[root as usize] < 0 {
                root = self.climb(self.climb(root));
            }
            let mut cell = cell;
            for _ in 0..3 {
                cell = !std::mem::replace(&mut self.0[cell as usize], !root as i32) as u32;
            }
        }
        root
    }

    #[inline(always)]
    pub(crate) fn join_roots(&mut self, one: u32, other: u32) {
        let (size, other_size) = (self.0[one as usize], self.0[other as usize]);
        let (big, small) = select_unpredictable(size >= other_size, (one, other), (other, one));
        // In this order, a root that is joined to itself stays as it was, with no branch.
        self.0[small as usize] = !big as i32;
        let both = (size as u32 + other_size as u32 + 1).min(ANCHOR as u32) as i32;
        self.0[big as usize] = select_unpredictable(one == other, size, both);
    }

    /// Joins the sets of two cells, and says whether they were apart.
    #[inline(always)]
    pub(crate) fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.join_roots(one, other);
        one != other
    }
}
