//! Which of a tile's eight ways out can matter, given the way it was entered. This holds only
//! where all tiles cost the same.

use super::error::Halt;
use super::explore::Expander;
use super::graph::{Graph, Octile, ways};
use super::ledger::ROOT;

/// By the way back: straight on, and 45 degrees to either side.
const AHEAD: [u32; 8] = [0x64, 0xc8, 0x91, 0x32, 0x4c, 0x89, 0x13, 0x26];
/// By the way back: at right angles to a straight move.
const ASIDE: [u32; 8] = [0b1010, 0b0101, 0b1010, 0b0101, 0, 0, 0, 0];

/// The straight ways round a corner that has just been passed.
#[inline(always)]
pub(super) fn corners(exits_before: u32, exits: u32, back: u8) -> u32 {
    exits & !exits_before & ASIDE[usize::from(back % 8)]
}

/// The exits to tiles that the tile before could not reach more cheaply another way, and those
/// of them that go round a corner.
#[inline(always)]
pub(super) fn onward(graph: &Octile, place: u32, back: u8) -> (u32, u32) {
    let exits = graph.exits(place);
    if back == ROOT {
        return (exits, 0);
    }
    let corners = corners(graph.exits(graph.step(place, back).0), exits, back);
    (exits & AHEAD[usize::from(back % 8)] | corners, corners)
}

/// Leaves out the neighbours that are sure to get a better offer. An exact search expands the
/// same places in the same order with it as without.
pub(super) struct Onward<'a>(pub(super) Octile<'a>);

impl Expander for Onward<'_> {
    #[inline(always)]
    fn expand(
        &self,
        place: u32,
        back: u8,
        mut visit: impl FnMut(u32, u8, u64) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        for way in ways(onward(&self.0, place, back).0) {
            let (next, back) = self.0.step(place, way);
            visit(next, back, self.0.length(way))?;
        }
        Ok(())
    }
}
