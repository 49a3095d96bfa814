//! The goals of one query.

use crate::Place;

/// At least one place, sorted, none twice.
pub(super) struct Goals {
    first: u32,
    all: Vec<u32>,
}

impl Goals {
    pub(super) fn new(places: &[Place]) -> Option<Self> {
        let mut all: Vec<u32> = places.iter().map(|place| place.0).collect();
        all.sort_unstable();
        all.dedup();
        Some(Self { first: *all.first()?, all })
    }

    pub(super) fn all(&self) -> &[u32] {
        &self.all
    }

    #[inline(always)]
    pub(super) fn contains(&self, place: u32) -> bool {
        place == self.first || (self.all.len() > 1 && self.all.binary_search(&place).is_ok())
    }
}
