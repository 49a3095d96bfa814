//! Dead-end filling. In a perfect maze only the path is left; elsewhere the loops are left too.

use super::Event;
use super::error::Halt;
use super::graph::{Graph, ways};
use super::observer::Watch;
use super::task::Task;
use crate::Place;

/// Any mark but 0 keeps a breadth-first search out.
const FILLED: u8 = 0xff;

pub(super) fn fill<const LOUD: bool>(
    Task { maze, graph, start, goals }: Task<impl Graph>,
    marks: &mut [u8],
    watch: &mut Watch<LOUD>,
) -> Result<(), Halt> {
    for Place(mut place) in maze.places() {
        while marks[place as usize] != FILLED && place != start && !goals.contains(place) {
            let neighbours = ways(graph.exits(place)).map(|way| graph.step(place, way).0);
            let mut unfilled = neighbours.filter(|&next| marks[next as usize] != FILLED);
            let (way_out, None) = (unfilled.next(), unfilled.next()) else { break };
            marks[place as usize] = FILLED;
            watch.count(Event::Filled(Place(place)))?;
            place = way_out.unwrap_or(place);
        }
    }
    Ok(())
}
