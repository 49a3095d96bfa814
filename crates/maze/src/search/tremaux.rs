//! Trémaux's method: mark each passage on entering it. Where a new passage leads somewhere already
//! seen, turn straight back; where no passage is new, leave by the one first come by. The passages
//! marked just once are then always the way home.

use super::error::try_push;
use super::graph::{Graph, ways};
use super::observer::Watch;
use super::task::{Found, Task};
use super::{Event, NoPath};
use crate::Place;

/// `marked` has a bit for each way out of each place.
pub(super) fn walk<const LOUD: bool>(
    Task { graph, start, goals, .. }: Task<impl Graph>,
    marked: &mut [u8],
    watch: &mut Watch<LOUD>,
) -> Found {
    let mut path = vec![Place(start)];
    while let Some(&Place(place)) = path.last() {
        watch.count(Event::Walked(Place(place)))?;
        if goals.contains(place) {
            watch.tell(|| Event::Reached(Place(place)));
            return Ok(Ok(path));
        }
        let Some(way) = ways(graph.exits(place) & !u32::from(marked[place as usize])).next() else {
            path.pop();
            continue;
        };
        let (next, back) = graph.step(place, way);
        if marked[next as usize] == 0 {
            try_push(&mut path, Place(next))?;
        } else {
            watch.count(Event::Walked(Place(next)))?;
        }
        marked[place as usize] |= 1 << way;
        marked[next as usize] |= 1 << back;
    }
    Ok(Err(NoPath::Unreachable))
}
