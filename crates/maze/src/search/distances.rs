//! How far every place is from one.

use super::error::{Halt, try_push};
use super::graph::{Graph, ways};
use crate::Place;
use crate::bits::try_filled;

/// The fewest moves from one place to each other; see [`Maze::distances`](crate::Maze::distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    moves: Vec<u32>,
    farthest: Place,
}

impl Distances {
    pub(super) fn measure(graph: impl Graph, places: usize, from: u32) -> Result<Self, Halt> {
        let mut moves = try_filled(u32::MAX, places).map_err(|_| Halt::OutOfMemory)?;
        moves[from as usize] = 0;
        let (mut ring, mut next_ring) = (vec![from], Vec::new());
        loop {
            for &place in &ring {
                for way in ways(graph.exits(place)) {
                    let next = graph.step(place, way).0;
                    if moves[next as usize] == u32::MAX {
                        moves[next as usize] = moves[place as usize] + 1;
                        try_push(&mut next_ring, next)?;
                    }
                }
            }
            if next_ring.is_empty() {
                return Ok(Self { moves, farthest: Place(ring[0]) });
            }
            ring.clear();
            std::mem::swap(&mut ring, &mut next_ring);
        }
    }

    /// The moves to `place`, if it can be reached.
    #[inline]
    pub fn get(&self, place: Place) -> Option<u32> {
        self.moves.get(place.index()).copied().filter(|&moves| moves != u32::MAX)
    }

    /// A place that no other is farther than, and the moves to it.
    pub fn farthest(&self) -> (Place, u32) {
        (self.farthest, self.moves[self.farthest.index()])
    }
}
