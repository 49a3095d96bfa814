//! The built-in mouse. It knows only what its sensors have told it.
//!
//! It takes every wall that it has not seen for open, floods the maze with distances to its target,
//! and walks downhill, flooding again when a wall is in the way. It goes to the goal and back for as
//! long as the unseen parts promise more than another trip costs, and then runs the fastest route
//! that it is sure of.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::arena::{Arena, Heading, Spot, SpotMap};
use super::command::{Action, Label, Mark};
use super::route::fastest;
use super::score::SHARE_OF_TOTAL;
use super::trial::Trial;
use crate::conversation::{Conversation, Ending, Exit};

/// Its name, where a program's command could stand.
pub const FLOOD_FILL: &str = "flood-fill";
const MOST_TRIPS: usize = 4;
const FAR: u32 = u32::MAX;

impl Trial {
    /// Lets the built-in mouse run to its end, and then asks how many `seconds` that took.
    pub fn run_flood_fill(&mut self, seconds: impl FnOnce() -> f64) {
        let ending = FloodFill::new(self).run().break_value().unwrap_or_default();
        self.end(Exit { ending, seconds: seconds(), ..Exit::default() });
    }
}

struct FloodFill<'a> {
    trial: &'a mut Trial,
    /// For its size and its goals.
    arena: Arc<Arena>,
    /// `None` for an edge that has not been seen.
    is_free: SpotMap<Option<bool>>,
    distances: SpotMap<u32>,
}

impl<'a> FloodFill<'a> {
    fn new(trial: &'a mut Trial) -> Self {
        let arena = Arc::clone(&trial.arena);
        let (width, height) = arena.size();
        let mut is_free = SpotMap::new(arena.size(), None);
        for (x, y) in (0..=width * 2).flat_map(|x| (0..=height * 2).map(move |y| (x, y))) {
            let is_rim = x % (width * 2) == 0 || y % (height * 2) == 0;
            is_free[Spot { x, y }] = (is_rim || x % 2 == y % 2).then_some(x % 2 + y % 2 == 2);
        }
        Self { trial, distances: SpotMap::new(arena.size(), FAR), arena, is_free }
    }

    fn run(&mut self) -> ControlFlow<Ending> {
        let goals = self.arena.maze().goals().iter().map(|&goal| self.arena.middle_of(goal));
        let goals = Vec::from_iter(goals);
        let mut route = None;
        for _ in 0..MOST_TRIPS {
            let spent = self.trial.robot.score.total.points();
            self.trial.hear_error("Exploring toward the goal");
            if !self.go_to(&goals)? {
                self.trial.hear_error("No way leads to the goal");
                return Continue(());
            }
            self.trial.hear_error("Exploring on the way home");
            self.go_to(&[Spot::START])?;
            let trip = self.trial.robot.score.total.points() - spent;
            route = fastest(&self.arena, |spot| self.is_free[spot] == Some(true));
            let hoped = fastest(&self.arena, |spot| self.may_be_free(spot));
            let gain = route.as_ref().zip(hoped).map(|(sure, hoped)| sure.points - hoped.points);
            if gain.is_none_or(|gain| gain <= trip * SHARE_OF_TOTAL) {
                break;
            }
        }
        let Some(route) = route else { return Continue(()) };
        self.trial.hear_error(&format!("Running a route of {} points", route.points));
        self.trial.mark(Mark::ClearTexts);
        self.run_route(&route.actions)
    }

    fn run_route(&mut self, actions: &[Action]) -> ControlFlow<Ending> {
        self.face(Heading(0))?;
        let mut rest = actions.iter();
        while let Some(&action) = rest.next() {
            self.trial.act(action)?;
            if self.obeys_reset()? {
                rest = actions.iter();
            }
        }
        Continue(())
    }

    fn obeys_reset(&mut self) -> ControlFlow<Ending, bool> {
        let was_reset = self.trial.was_reset()?;
        if was_reset {
            self.trial.act(Action::Reset)?;
        }
        Continue(was_reset)
    }

    /// Gives whether it got to one of `targets`.
    fn go_to(&mut self, targets: &[Spot]) -> ControlFlow<Ending, bool> {
        self.distances = SpotMap::new(self.arena.size(), FAR);
        loop {
            if self.obeys_reset()? {
                self.flood(targets);
            }
            self.look_around()?;
            if targets.contains(&self.trial.robot.spot) {
                return Continue(true);
            }
            let downhill = self.downhill().or_else(|| {
                self.flood(targets);
                self.downhill()
            });
            let Some(heading) = downhill else { return Continue(false) };
            self.face(heading)?;
            self.trial.act(Action::Forward(2))?;
        }
    }

    fn may_be_free(&self, spot: Spot) -> bool {
        self.is_free[spot] != Some(false)
    }

    fn look_around(&mut self) -> ControlFlow<Ending> {
        let (here, facing) = (self.trial.robot.spot, self.trial.robot.heading);
        let (x, y) = here.cell();
        self.trial.mark(Mark::Colour { x, y, letter: Some(b'c') });
        for side in Heading::STRAIGHT {
            let edge = here.ahead(side);
            if self.is_free[edge].is_none() {
                self.is_free[edge] = Some(!self.trial.senses_wall(facing.turn_to(side), 1)?);
            }
            self.trial.mark(Mark::Wall { x, y, side, is_set: !self.may_be_free(edge) });
        }
        Continue(())
    }

    /// Straight on if that will do, as a turn costs a point.
    fn downhill(&self) -> Option<Heading> {
        let (here, facing) = (self.trial.robot.spot, self.trial.robot.heading);
        let is_downhill = |&heading: &Heading| {
            let edge = here.ahead(heading);
            self.distances[here] != FAR
                && self.may_be_free(edge)
                && self.distances[edge.ahead(heading)] < self.distances[here]
        };
        [0, 2, -2, 4].map(|eighths| facing.turned(eighths)).into_iter().find(is_downhill)
    }

    fn face(&mut self, heading: Heading) -> ControlFlow<Ending> {
        while self.trial.robot.heading != heading {
            self.trial.act(Action::Turn(self.trial.robot.heading.turn_to(heading).clamp(-2, 2)))?;
        }
        Continue(())
    }

    fn flood(&mut self, targets: &[Spot]) {
        self.distances = SpotMap::new(self.arena.size(), FAR);
        targets.iter().for_each(|&target| self.distances[target] = 0);
        let mut queue = VecDeque::from_iter(targets.iter().copied());
        while let Some(cell) = queue.pop_front() {
            if self.trial.log.is_some() {
                let ((x, y), text) = (cell.cell(), Label::new(&self.distances[cell].to_string()));
                self.trial.mark(Mark::Text { x, y, text });
            } else if cell == self.trial.robot.spot {
                // The rest is uphill, and only for show.
                return;
            }
            for heading in Heading::STRAIGHT {
                let (edge, next) = (cell.ahead(heading), cell.ahead(heading).ahead(heading));
                if self.may_be_free(edge) && self.distances[next] == FAR {
                    self.distances[next] = self.distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
}
