//! The run that mms scores lowest: Dijkstra's algorithm over spots, headings and speeds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::arena::{Arena, Heading, Spot, SpotMap};
use super::command::Action;

/// Costs are in half points.
const TURN: u32 = 2;
/// Of a half step, by how many the same move has made.
const HALF_STEP: [u32; SPEEDS] = [2, 2, 1];
const SPEEDS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Motion {
    spot: Spot,
    heading: u8,
    speed: u8,
}

impl Motion {
    fn index(self) -> usize {
        usize::from(self.heading) * SPEEDS + usize::from(self.speed)
    }
}

pub(super) struct Route {
    pub(super) actions: Vec<Action>,
    pub(super) points: f64,
}

/// From the start, facing north, over the spots that are free.
pub(super) fn fastest(arena: &Arena, is_free: impl Fn(Spot) -> bool) -> Option<Route> {
    // The heading and speed before each motion that has been settled.
    let mut before = SpotMap::new(arena.size(), [None::<(u8, u8)>; 8 * SPEEDS]);
    let start = Motion { spot: Spot::START, heading: 0, speed: 0 };
    let mut frontier = BinaryHeap::from([Reverse((0, start, (0, 0)))]);
    while let Some(Reverse((cost, motion, came))) = frontier.pop() {
        let Motion { spot, heading, speed } = motion;
        if before[spot][motion.index()].is_some() {
            continue;
        }
        before[spot][motion.index()] = Some(came);
        if arena.is_goal(spot) {
            let actions = actions_to(motion, start, &before);
            return Some(Route { actions, points: f64::from(cost) / 2.0 });
        }
        let turns = [-2, 2, -1, 1].map(|eighths| {
            Some((TURN, Motion { spot, heading: Heading(heading).turned(eighths).0, speed: 0 }))
        });
        let (ahead, faster) = (spot.ahead(Heading(heading)), (speed + 1).min(SPEEDS as u8 - 1));
        let onward = is_free(ahead).then(|| {
            (HALF_STEP[usize::from(speed)], Motion { spot: ahead, heading, speed: faster })
        });
        for (price, next) in turns.into_iter().chain([onward]).flatten() {
            if before[next.spot][next.index()].is_none() {
                frontier.push(Reverse((cost + price, next, (heading, speed))));
            }
        }
    }
    None
}

fn actions_to(
    mut motion: Motion,
    start: Motion,
    before: &SpotMap<[Option<(u8, u8)>; 8 * SPEEDS]>,
) -> Vec<Action> {
    let mut actions = Vec::new();
    while let Some((heading, speed)) =
        before[motion.spot][motion.index()].filter(|_| motion != start)
    {
        let mut spot = motion.spot;
        match (Heading(heading).turn_to(Heading(motion.heading)), actions.last_mut()) {
            (0, Some(Action::Forward(half_steps))) => *half_steps += 1,
            (0, _) => actions.push(Action::Forward(1)),
            (eighths, _) => actions.push(Action::Turn(eighths)),
        }
        if heading == motion.heading {
            spot = spot.ahead(Heading(heading).turned(4));
        }
        motion = Motion { spot, heading, speed };
    }
    actions.reverse();
    actions
}
