//! Dijkstra's algorithm from both ends.

use super::error::Halt;
use super::explore::{Explorer, Neighbours};
use super::frontier::Buckets;
use super::graph::{Graph, STEEPEST_RISE};
use super::guide::Blind;
use super::ledger::{Costs, Ledger, trace};
use super::observer::Watch;
use super::task::{Found, Memory, Task};
use super::{Event, NoPath, Wave};
use crate::Place;

type Half<'a> = Explorer<&'a mut Buckets, Costs<'a>, Blind>;

fn half(memory: &mut Memory, places: usize, wave: Wave) -> Result<Half<'_>, Halt> {
    let ledger = Costs::new(memory.marks.blank(places)?, &mut memory.costs)?;
    Ok(Explorer { frontier: memory.buckets.reset(STEEPEST_RISE), ledger, guide: Blind, wave })
}

pub(super) fn search<const LOUD: bool>(
    Task { maze, graph, start, goals }: Task<impl Graph>,
    [ahead, behind]: &mut [Memory; 2],
    watch: &mut Watch<LOUD>,
) -> Found {
    let mut forward = half(ahead, maze.place_count(), Wave::Forward)?;
    let mut backward = half(behind, maze.place_count(), Wave::Backward)?;
    forward.begin(start, watch)?;
    for &goal in goals.all() {
        backward.begin(goal, watch)?;
    }

    // The first place that both waves find need not lie on the shortest path. The best meeting is
    // sure only once the two waves together have come as far as it costs.
    let mut best = goals.contains(start).then_some((0, start));
    let (mut this, mut other) = (&mut forward, &mut backward);
    let mut other_reach = 0;
    while let Some(taken) = this.take() {
        watch.count(Event::Expanded { place: Place(taken.place), wave: this.wave })?;
        if best.is_some_and(|(cost, _)| taken.cost + other_reach >= cost) {
            break;
        }
        let neighbours = Neighbours { maze, graph, wave: this.wave };
        this.spread(&neighbours, taken, watch, |place, cost| {
            let through = other.ledger.found(place).map(|rest| (cost + rest, place));
            best = through.into_iter().chain(best).min();
        })?;
        (this, other, other_reach) = (other, this, taken.cost);
    }

    let Some((_, meeting)) = best else { return Ok(Err(NoPath::Unreachable)) };
    watch.tell(|| Event::Reached(Place(meeting)));
    let mut path = trace(graph, forward.ledger.marks(), meeting)?;
    let rest = trace(graph, backward.ledger.marks(), meeting)?;
    path.try_reserve_exact(rest.len()).map_err(|_| Halt::OutOfMemory)?;
    path.extend(rest.iter().rev().skip(1));
    Ok(Ok(path))
}
