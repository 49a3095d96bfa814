//! The order of a puzzle's moves, which a plain line would not show.

use std::collections::HashMap;

use hedgerow_maze::rules::{Move, State, Turn};
use hedgerow_maze::{Maze, Place, Side};

use crate::figure::is_room;

/// More moves and stops than these would crowd out the maze.
const MOST_WRITTEN: usize = 200;

/// A way through a maze with rules, which may wait, slide, leap and come back on itself, made
/// ready for [`Figure::itinerary`](crate::Figure::itinerary).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Itinerary {
    pub(crate) strides: Vec<Stride>,
    /// Where it picks something up, waits, turns back or leaps, numbered from 1. Both ends of a
    /// leap have its number.
    pub(crate) stops: Vec<(Place, usize)>,
    pub(crate) directions: Vec<Direction>,
}

/// From one place to the next on the same floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stride {
    pub(crate) from: Place,
    pub(crate) to: Place,
    /// How many lanes to the right of the middle of the passage it runs.
    pub(crate) lane: f64,
    /// How many strides share the passage.
    pub(crate) lanes: usize,
    /// Whether the line comes to it from the stride before.
    pub(crate) is_joined: bool,
    /// Whether it is the first after a stop.
    pub(crate) sets_out: bool,
}

/// One item of the moves as they are written out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Direction {
    /// So many of the same move.
    Go(Way, usize),
    /// The stop with this number is reached.
    Stop(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    /// Whole degrees clockwise from the right.
    Toward(i32),
    Stair {
        is_up: bool,
    },
    Portal {
        pair: usize,
    },
    Wait,
}

impl Itinerary {
    /// `path` lists the start, then where the mouse stands after each move. There is none if the
    /// rules do not allow those moves.
    pub fn of(maze: &Maze, path: &[Place]) -> Option<Self> {
        let mut from = maze.start_state();
        from.place = *path.first()?;
        Some(Self::of_turns(maze, from, &maze.turns_along(path)?))
    }

    /// The answer to a maze with rules. One with none needs only a plain line.
    pub(crate) fn of_answer(maze: &Maze, path: &[Place]) -> Option<Self> {
        maze.has_rules().then(|| Self::of(maze, path)).flatten()
    }

    /// The moves that follow `from`, each with what came of it.
    fn of_turns(maze: &Maze, from: State, turns: &[(Move, Turn)]) -> Self {
        let (mut itinerary, mut before) = (Self::default(), from);
        let (mut is_joined, mut sets_out) = (false, true);
        let left = |state| maze.cheeses_left(state).count() + maze.locks_shut(state).count();
        for (index, (made, turn)) in turns.iter().enumerate() {
            let (way, here) = (Way::of(maze, before.place, *made), turn.state.place);
            itinerary.write(way);
            let is_leap = matches!(way, Way::Stair { .. } | Way::Portal { .. });
            let mut came_from = None;
            if let Way::Toward(_) = way {
                let mut from = before.place;
                for &to in &turn.mouse {
                    let stride = Stride { from, to, lane: 0.0, lanes: 1, is_joined, sets_out };
                    itinerary.strides.push(stride);
                    (came_from, from, is_joined, sets_out) = (Some(from), to, true, false);
                }
            }
            let next = turns.get(index + 1);
            let turns_back = came_from.is_some()
                && next.is_some_and(|(_, turn)| turn.mouse.first().copied() == came_from);
            let ends_waiting = way == Way::Wait && next.is_none_or(|(made, _)| *made != Move::Wait);
            if is_leap || turns_back || ends_waiting || left(turn.state) < left(before) {
                itinerary.stop(is_leap.then_some(before.place).into_iter().chain([here]));
                (is_joined, sets_out) = (is_joined && !is_leap, true);
            }
            before = turn.state;
        }
        itinerary.share_passages();
        itinerary
    }

    /// How many numbers [`Figure::stops`](crate::Figure::stops) draws.
    pub fn stop_count(&self) -> usize {
        self.stops.last().map_or(0, |&(_, last)| last)
    }

    pub(crate) fn move_count(&self) -> usize {
        let moves = |direction: &Direction| match *direction {
            Direction::Go(_, times) => times,
            Direction::Stop(_) => 0,
        };
        self.directions.iter().map(moves).sum()
    }

    /// Itself, if its moves are to be written out. In corridors the line tells them well enough.
    pub(crate) fn worth_writing(&self, maze: &Maze) -> Option<&Self> {
        (is_room(maze) && self.directions.len() <= MOST_WRITTEN).then_some(self)
    }

    fn write(&mut self, way: Way) {
        match self.directions.last_mut() {
            Some(Direction::Go(last, times)) if *last == way => *times += 1,
            _ => self.directions.push(Direction::Go(way, 1)),
        }
    }

    fn stop(&mut self, places: impl Iterator<Item = Place>) {
        let number = self.stop_count() + 1;
        self.stops.extend(places.map(|place| (place, number)));
        self.directions.push(Direction::Stop(number));
    }

    /// Each stride keeps to its right, and a later one further out.
    fn share_passages(&mut self) {
        let mut totals: HashMap<[Place; 2], usize> = HashMap::new();
        for stride in &mut self.strides {
            let total = totals.entry([stride.from, stride.to]).or_default();
            stride.lane = *total as f64;
            *total += 1;
        }
        for stride in &mut self.strides {
            let oncoming = totals.get(&[stride.to, stride.from]).copied().unwrap_or(0);
            stride.lanes = totals[&[stride.from, stride.to]] + oncoming;
            stride.lane += oncoming as f64 - (stride.lanes - 1) as f64 / 2.0;
        }
    }
}

impl Way {
    fn of(maze: &Maze, from: Place, made: Move) -> Self {
        match made {
            Move::Step(side) => match maze.grid().direction(maze.cell_of(from), side) {
                Some(unit) => {
                    Self::Toward((unit.angle().to_degrees().round() as i32).rem_euclid(360))
                }
                None => Self::Stair { is_up: side == Side::UP },
            },
            Move::Portal => {
                let pair = maze.rules().portals.iter().position(|ends| ends.contains(&from));
                Self::Portal { pair: pair.unwrap_or(0) }
            }
            _ => Self::Wait,
        }
    }
}
