//! One search, recorded.
//!
//! Each place expanded makes two steps: taking it, and then dealing with it. So searches that play
//! in step have always expanded equally many places.

mod draw;
mod explain;
mod replay;
mod runner;
mod show;
mod solver;
mod states;
mod trail;

use std::sync::Arc;

use hedgerow_draw::Itinerary;
use hedgerow_maze::rules::State;
use hedgerow_maze::search::{Event, Search, Wave};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::Phrase;

use super::{Examination, Show};
use crate::call::{Call, Line};
pub use explain::refusal;
use replay::Replay;
use runner::Found;
pub use runner::{Runner, Verdict};
pub use solver::Solver;
use states::States;
pub use states::has_layers;
pub(crate) use states::most_states;
use trail::{Trail, leap};

/// About 100 MB. Past it, the playback jumps to the result.
const MOST_EVENTS: usize = 3 << 20;
/// A longer route is drawn as a plain line, with no lanes.
const LONGEST_ITINERARY: usize = 2000;
/// How many points the curve of the frontier's size has.
const CURVE_POINTS: usize = 100;

pub struct Run {
    maze: Arc<Maze>,
    runner: Runner,
    diagonal: bool,
    /// Where in the events each expansion is.
    expansions: Vec<u32>,
    /// The highest cost so far in any event.
    farthest: f64,
    expanded: Option<u64>,
    path: Vec<Place>,
    path_cost: f64,
    verdict: Verdict,
    remarks: Vec<Phrase>,
    curve: Vec<(usize, usize)>,
    step: usize,
    replay: Replay,
    /// Of the forward wave or the walker, and of the backward wave.
    trails: [Trail; 2],
    next: (usize, Vec<replay::Entry>),
    is_truncated: bool,
    /// Of a search under rules.
    states: Option<States>,
    /// Of a player under rules, one for each place walked.
    played: Vec<State>,
    /// Under rules, the order of the route's moves.
    itinerary: Option<Itinerary>,
    /// To a program that is running.
    line: Option<Line<Examination>>,
}

impl Run {
    pub fn record(maze: Arc<Maze>, runner: Runner, diagonal: bool) -> Self {
        let played =
            if maze.has_rules() { runner.states_so_far_as_allowed(&maze) } else { Vec::new() };
        let Found { verdict, path, expanded, mut events, remarks } =
            runner.find(&maze, diagonal, &played);
        let is_truncated = events.len() == MOST_EVENTS;
        let mut states = (maze.has_rules() && runner.search().is_some())
            .then(|| States::extract(&maze, &mut events));
        let is_expansion = |event: &Event| {
            matches!(event, Event::Expanded { .. } | Event::Walked(_) | Event::Filled(_))
        };
        let expansions = (0..).zip(&events).filter(|(_, event)| is_expansion(event));
        let expansions = expansions.map(|(index, _)| index).collect();
        let costs = events.iter().filter_map(replay::Entry::of).map(|entry| entry.cost);
        let farthest = costs.fold(1.0, f64::max);
        let places = states.as_ref().map_or(maze.place_count(), States::len);
        let replay = Replay::new(events, places, runner.search());
        states.iter_mut().for_each(|states| states.count(&replay, replay.span_to(0), 1));
        let mut run = Self {
            path_cost: cost_of(&maze, &path),
            expansions,
            farthest,
            replay,
            expanded,
            path,
            verdict,
            remarks,
            is_truncated,
            states,
            played,
            ..Self::unrecorded(maze, runner, diagonal)
        };
        run.trace_curve();
        run.go_to(0);
        run
    }

    /// A run of no steps, which holds a lane until there is time to record it.
    pub(super) fn unrecorded(maze: Arc<Maze>, runner: Runner, diagonal: bool) -> Self {
        Self {
            replay: Replay::new(Vec::new(), 0, runner.search()),
            maze,
            runner,
            diagonal,
            expansions: Vec::new(),
            farthest: 1.0,
            expanded: None,
            path: Vec::new(),
            path_cost: 0.0,
            verdict: Verdict::Unrecorded,
            remarks: Vec::new(),
            curve: Vec::new(),
            step: 0,
            trails: Default::default(),
            next: Default::default(),
            is_truncated: false,
            states: None,
            played: Vec::new(),
            itinerary: None,
            line: None,
        }
    }

    /// The call that starts its program, once.
    pub(super) fn take_call(&mut self) -> Option<Call> {
        let is_due = self.verdict == Verdict::Awaited && self.line.is_none();
        let Runner::Program(Solver { command: Some(command), .. }) = &self.runner else {
            return None;
        };
        match is_due.then(|| Solver::examination(&self.maze, self.diagonal))? {
            Ok(examination) => return Some(self.line.insert(Line::new(examination)).call(command)),
            Err(error) => self.verdict = Verdict::Failed(error.into()),
        }
        None
    }

    /// Takes its program's answer, and returns whether that has come.
    pub(super) fn listen(&mut self) -> bool {
        let answer = self.line.as_ref().and_then(|line| line.lock().take_answer());
        let (Runner::Program(solver), Some(answer)) = (&self.runner, answer) else { return false };
        let solver = Solver { answer: Some(Arc::new(answer)), ..solver.clone() };
        *self = Self::record(Arc::clone(&self.maze), Runner::Program(solver), self.diagonal);
        true
    }

    pub(super) fn is_running(&self) -> bool {
        self.verdict == Verdict::Awaited && !self.runner.is_record()
    }

    /// Goes back from the end, where a new replay stands.
    fn trace_curve(&mut self) {
        let count = if self.is_program() { return } else { self.expansions.len() };
        for point in (0..=CURVE_POINTS.min(count)).rev() {
            let expanded = point * count / CURVE_POINTS.min(count).max(1);
            self.replay_to(expanded * 2);
            self.curve.push((expanded, self.replay.frontier_len()));
        }
        self.curve.reverse();
    }

    pub(super) fn is_of(&self, maze: &Arc<Maze>, runner: &Runner, diagonal: bool) -> bool {
        Arc::ptr_eq(&self.maze, maze) && self.runner == *runner && self.diagonal == diagonal
    }

    fn is_program(&self) -> bool {
        matches!(self.runner, Runner::Program(_))
    }

    fn is_walker(&self) -> bool {
        matches!(self.runner, Runner::Player(_))
            || matches!(self.runner.search(), Some(Search::WallFollower | Search::Tremaux))
    }

    /// How many events have happened by `step`.
    fn events_before(&self, step: usize) -> usize {
        let all = self.replay.events.len();
        self.expansions.get(step / 2).map_or(all, |&index| index as usize + step % 2)
    }

    fn replay_to(&mut self, step: usize) {
        let end = self.events_before(step);
        let span = self.replay.span_to(end);
        let sign = if span.end == end { 1 } else { -1 };
        self.states.iter_mut().for_each(|states| states.count(&self.replay, span.clone(), sign));
        self.replay.go_to(end);
        self.step = step;
    }

    fn go_to(&mut self, step: usize) {
        self.replay_to(step);
        self.next = self.replay.next();
        let mut trails = std::mem::take(&mut self.trails);
        for (trail, wave) in trails.iter_mut().zip([Wave::Forward, Wave::Backward]) {
            let extend = |places: &mut _, to| self.extend(places, self.cell_of(to), wave);
            trail.lead_to(&self.replay, self.replay.trail_end(wave), extend);
        }
        self.trails = trails;
        let route = Some(self.route()).filter(|route| route.len() <= LONGEST_ITINERARY);
        let route = route.filter(|_| self.maze.has_rules());
        self.itinerary = route.and_then(|route| Itinerary::of(&self.maze, route));
    }

    /// Leads the trail of `wave` on to the place `to`, and gives what that costs.
    fn extend(&self, places: &mut Vec<Place>, to: Place, wave: Wave) -> f64 {
        let first = places.len().saturating_sub(1);
        match places.last() {
            Some(&from) if matches!(self.runner, Runner::Search { search: Search::Jps, .. }) => {
                places.extend(leap(&self.maze, from, to));
            }
            _ => places.push(to),
        }
        match places[first..] {
            [from, to] if wave == Wave::Backward => cost_of(&self.maze, &[to, from]),
            _ => cost_of(&self.maze, &places[first..]),
        }
    }

    /// The cell of what the replay takes for a place.
    fn cell_of(&self, place: Place) -> Place {
        self.states.as_ref().map_or(place, |states| states.get(place).place)
    }

    /// The states, if a cell can have several.
    fn layers(&self) -> Option<&States> {
        self.states.as_ref().filter(|_| has_layers(&self.maze))
    }

    /// Under rules, the state that this step is about.
    pub fn state(&self) -> Option<State> {
        match &self.states {
            Some(states) => self.replay.current().map(|(number, _)| states.get(number)),
            None => self.played.get(self.step.div_ceil(2).checked_sub(1)?).copied(),
        }
    }

    /// The cells that the states expanded so far lie in, if a cell can have several.
    pub fn cells_expanded(&self) -> Option<usize> {
        self.layers().map(States::cells_expanded)
    }

    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The places expanded in the whole run, unless a program did not tell.
    pub fn expanded(&self) -> Option<u64> {
        self.expanded
    }

    /// The size of the frontier over the whole run, as places expanded and places waiting.
    pub fn curve(&self) -> &[(usize, usize)] {
        &self.curve
    }

    pub fn promises_shortest(&self) -> bool {
        self.runner.query(self.diagonal).is_some_and(|query| query.promises_shortest(&self.maze))
    }

    /// The words for what it promises on this maze.
    pub fn promise(&self) -> Phrase {
        use hedgerow_maze::search::Promise::FewestMoves;
        Phrase::new(match self.runner.search() {
            _ if self.is_running() => "lab-status-running",
            _ if self.is_program() => "lab-promise-program",
            _ if self.promises_shortest() => "lab-promise-shortest",
            Some(search) if search.promise() == FewestMoves => "lab-promise-moves",
            _ => "lab-promise-none",
        })
    }

    pub fn is_finished(&self) -> bool {
        self.step == self.steps()
    }

    fn is_cut_short(&self) -> bool {
        Some(self.expansions.len() as u64) < self.expanded || self.is_truncated
    }

    /// The way to the place of this step from where its wave began; at the end, the path found.
    pub fn route(&self) -> &[Place] {
        self.priced_route().0
    }

    fn priced_route(&self) -> (&[Place], f64) {
        let is_backward = matches!(self.replay.current(), Some((_, Wave::Backward)));
        let trail = &self.trails[usize::from(is_backward)];
        if self.is_finished() {
            (&self.path, self.path_cost)
        } else {
            (&trail.places, trail.cost())
        }
    }
}

fn cost_of(maze: &Maze, path: &[Place]) -> f64 {
    let length = |from, to| {
        if maze.is_tiled() && !maze.has_rules() {
            maze.centre(from).distance(maze.centre(to))
        } else {
            1.0
        }
    };
    let price = |pair: &[Place]| length(pair[0], pair[1]) * f64::from(maze.terrain(pair[1]).cost());
    path.windows(2).map(price).fold(0.0, |sum, price| sum + price)
}
