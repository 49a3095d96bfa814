//! The way from where a wave began to where it is. From step to step only its end changes.

use hedgerow_maze::{Maze, Place};

use super::replay::{EventId, Replay, subject};

#[derive(Default)]
pub(super) struct Trail {
    pub(super) places: Vec<Place>,
    /// The events that it follows, which are in order.
    stops: Vec<Stop>,
}

#[derive(Clone, Copy, Default)]
struct Stop {
    event: EventId,
    /// Of the trail up to here.
    len: u32,
    cost: f64,
}

impl Trail {
    pub(super) fn cost(&self) -> f64 {
        self.stops.last().map_or(0.0, |stop| stop.cost)
    }

    /// Makes it end at the event `end`. `extend` adds the places up to that of an event, and gives
    /// their cost.
    pub(super) fn lead_to(
        &mut self,
        replay: &Replay,
        mut end: EventId,
        extend: impl Fn(&mut Vec<Place>, Place) -> f64,
    ) {
        // A parent comes before its child, so the later of two ends is not where they join.
        let mut branch = Vec::new();
        let fork = loop {
            while self.stops.pop_if(|last| last.event > end).is_some() {}
            let last = self.stops.last().copied().unwrap_or_default();
            if last.event == end {
                break last;
            }
            branch.push(end);
            end = replay.parent(end);
        };
        self.places.truncate(fork.len as usize);
        for event in branch.into_iter().rev() {
            let place = event.index().and_then(|index| subject(&replay.events[index]));
            let cost = self.cost() + place.map_or(0.0, |(to, _)| extend(&mut self.places, to));
            self.stops.push(Stop { event, len: self.places.len() as u32, cost });
        }
    }
}

/// The tiles of a leap after `from`, up to and with `to`: diagonally first, then straight.
pub(super) fn leap(maze: &Maze, from: Place, to: Place) -> impl Iterator<Item = Place> {
    let (target, towards) =
        (maze.position(to), |a: u32, b: u32| a.saturating_add_signed(b.cmp(&a) as i32));
    let next = move |&(x, y): &(u32, u32)| {
        ((x, y) != target).then(|| (towards(x, target.0), towards(y, target.1)))
    };
    let tiles = std::iter::successors(Some(maze.position(from)), next).skip(1);
    tiles.filter_map(|(x, y)| maze.grid().cell(x, y))
}
