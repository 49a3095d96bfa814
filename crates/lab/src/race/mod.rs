//! One search, recorded.
//!
//! Each place expanded makes two steps: taking it, and then dealing with it. So searches that play
//! in step have always expanded equally many places.

mod draw;
mod explain;
mod replay;
mod solver;
mod states;
mod trail;

use std::sync::Arc;

use hedgerow_draw::{Canvas, Colour, Itinerary, Theme};
use hedgerow_maze::rules::State;
use hedgerow_maze::search::{
    Event, Heuristic, NoPath, Observer, Query, Search, SearchError, Searcher, Wave,
};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::{Failure, Phrase, Words};
use serde::{Deserialize, Serialize};

use super::{Examination, Explanation, Fault, Look, Show, Structure, as_text, number};
use crate::call::{Call, Line};
use crate::conversation::excerpt;
pub use explain::refusal;
use replay::Replay;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Runner {
    Search {
        #[serde(with = "as_text")]
        search: Search,
        #[serde(with = "as_text")]
        heuristic: Heuristic,
        weight: f64,
    },
    /// Where someone stood at first and after each move.
    Player(Vec<u32>),
    Program(Solver),
}

impl From<Search> for Runner {
    fn from(search: Search) -> Self {
        Self::Search { search, heuristic: Heuristic::Grid, weight: 1.0 }
    }
}

impl Runner {
    pub fn search(&self) -> Option<Search> {
        self.query(false).map(|query| query.search)
    }

    /// The same, for another maze or other moves: a program that can be run has yet to answer.
    pub(crate) fn afresh(self) -> Self {
        match self {
            Self::Program(solver) if solver.command.is_some() => {
                Self::Program(Solver { answer: None, ..solver })
            }
            other => other,
        }
    }

    /// Whether it is the record of what happened in one maze, and cannot be run again.
    pub(crate) fn is_record(&self) -> bool {
        matches!(self, Self::Player(_) | Self::Program(Solver { command: None, .. }))
    }

    fn walk(&self) -> impl Iterator<Item = Place> {
        let walk = if let Self::Player(walk) = self { &walk[..] } else { &[] };
        walk.iter().copied().map(Place)
    }

    /// The walk from the start of `maze` up to the first wall that has been drawn across it. If the
    /// goal has been moved off it, its last step is left out.
    fn walk_so_far_as_open(&self, maze: &Maze) -> Vec<Place> {
        let mut open: Vec<Place> = Vec::new();
        for place in self.walk() {
            let leads_on = match open.last() {
                Some(&last) => maze.neighbours(last).any(|next| next == place),
                None => place == maze.start(),
            };
            if !leads_on {
                return open;
            }
            open.push(place);
        }
        if !open.iter().any(|place| maze.goals().contains(place)) {
            open.pop();
        }
        open
    }

    /// The same under rules: the state after each move, as far as they allow the walk.
    fn states_so_far_as_allowed(&self, maze: &Maze) -> Vec<State> {
        let mut states: Vec<State> = Vec::new();
        for place in self.walk() {
            let next = match states.last() {
                Some(&last) => maze.moves(last).map(|(_, next)| next).find(|it| it.place == place),
                None => Some(maze.start_state()).filter(|start| start.place == place),
            };
            let Some(next) = next else { break };
            states.push(next);
        }
        states
    }

    pub fn query(&self, diagonal: bool) -> Option<Query> {
        let &Self::Search { search, heuristic, weight } = self else { return None };
        Some(Query::new(search).heuristic(heuristic).weight(weight).diagonal(diagonal))
    }
}

/// How a run ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Path {
        moves: usize,
        cost: f64,
    },
    NoPath(NoPath),
    /// The maze has been changed, so that a player's walk no longer leads through it.
    Outdated,
    Refused(SearchError),
    /// A program's answer, or its lack of one.
    Wrong(Fault),
    /// A program could not be told the maze, or judged.
    Failed(Failure),
    /// A program is still running.
    Awaited,
    Unrecorded,
}

/// What came of a runner.
struct Found {
    verdict: Verdict,
    path: Vec<Place>,
    /// `None` if a program did not tell.
    expanded: Option<u64>,
    events: Vec<Event>,
    remarks: Vec<Phrase>,
}

impl Found {
    fn only(verdict: Verdict) -> Self {
        Self { verdict, path: Vec::new(), expanded: None, events: Vec::new(), remarks: Vec::new() }
    }
}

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

#[derive(Default)]
struct Recorder(Vec<Event>);

impl Observer for Recorder {
    fn event(&mut self, event: Event) {
        // Room is made in even portions, so that the last doubling cannot pass the bound.
        let more = self.0.len().clamp(64, 1 << 18).min(MOST_EVENTS - self.0.len());
        if self.0.len() < self.0.capacity() || (more > 0 && self.0.try_reserve_exact(more).is_ok())
        {
            self.0.push(event);
        }
    }
}

impl Runner {
    fn find(&self, maze: &Arc<Maze>, diagonal: bool, played: &[State]) -> Found {
        let mut recorder = Recorder::default();
        let (path, expanded) = match (self, self.query(diagonal)) {
            (Self::Program(solver), _) => return solver.judge(maze, diagonal),
            (_, Some(query)) => match Searcher::new(maze).run_observed(&query, &mut recorder) {
                Ok(outcome) => (outcome.path.map_err(Verdict::NoPath), outcome.expanded),
                Err(error) => (Err(Verdict::Refused(error)), 0),
            },
            (_, None) => {
                let walk = match maze.has_rules() {
                    true => played.iter().map(|state| state.place).collect(),
                    false => self.walk_so_far_as_open(maze),
                };
                walk.iter().for_each(|&place| recorder.event(Event::Walked(place)));
                let expanded = walk.len() as u64;
                let is_whole = !walk.is_empty()
                    && walk.len() == self.walk().count()
                    && played.last().is_none_or(|&last| maze.is_won(last));
                (Some(walk).filter(|_| is_whole).ok_or(Verdict::Outdated), expanded)
            }
        };
        let (verdict, path) = match path {
            Ok(path) => (Verdict::Path { moves: path.len() - 1, cost: cost_of(maze, &path) }, path),
            Err(verdict) => (verdict, Vec::new()),
        };
        Found { path, expanded: Some(expanded), events: recorder.0, ..Found::only(verdict) }
    }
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

impl Show for Run {
    fn title(&self, words: Words) -> String {
        let (search, heuristic, weight) = match self.runner {
            Runner::Search { search, heuristic, weight } => (search, heuristic, weight),
            Runner::Player(_) => return words.text("lab-player").into(),
            Runner::Program(ref solver) => return excerpt(&solver.name, 60),
        };
        let mut title = words.name("search", search).to_owned();
        if search == Search::AStar && weight != 1.0 {
            title += &format!(" ×{}", number(weight));
        }
        if matches!(search, Search::AStar | Search::Greedy) && heuristic != Heuristic::Grid {
            title += &format!(" · {}", words.name("lab-heuristic", heuristic));
        }
        title
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn steps(&self) -> usize {
        self.expansions.len() * 2
    }

    fn seek(&mut self, step: usize) {
        if step.min(self.steps()) != self.step {
            self.go_to(step.min(self.steps()));
        }
    }

    fn current(&self) -> Option<Place> {
        self.replay.current().map(|(place, _)| self.cell_of(place))
    }

    fn figures(&self) -> Vec<(String, &'static str)> {
        let so_far = |all| if self.is_finished() { all } else { self.step.div_ceil(2) as u64 };
        let expanded = self.expanded.map_or("–".into(), |all| so_far(all).to_string());
        let (route, cost) = self.priced_route();
        let measured = |measure| if route.is_empty() { "–".into() } else { number(measure) };
        let moves = (measured(route.len() as f64 - 1.0), "lab-moves");
        let cost = (measured(cost), "lab-cost");
        let frontier = (self.replay.frontier_len().to_string(), "lab-frontier");
        match self.cells_expanded() {
            Some(cells) => {
                vec![(expanded, "lab-states"), (cells.to_string(), "lab-cells"), frontier, moves]
            }
            None if self.is_program() => vec![(expanded, "lab-expanded"), moves, cost],
            None if self.is_walker() => vec![(expanded, "lab-visits"), frontier, moves, cost],
            None => vec![(expanded, "lab-expanded"), frontier, moves, cost],
        }
    }

    fn structure(&self) -> Option<Structure> {
        (!self.is_program()).then(|| explain::structure(self))
    }

    fn trouble(&self, words: Words) -> Option<String> {
        let fault = match &self.verdict {
            Verdict::Refused(error) => return Some(words.say(&refusal(error))),
            Verdict::Outdated => return Some(words.text("lab-outdated").into()),
            Verdict::Awaited if !self.is_running() => Some(words.text("lab-ended-stopped").into()),
            Verdict::Failed(failure) => Some(failure.text(words.language()).to_string()),
            Verdict::Wrong(fault) => Some(fault.say(words)),
            _ => None,
        };
        let remarks = self.remarks.iter().map(|remark| words.say(remark));
        crate::conversation::sentences(words, fault.into_iter().chain(remarks))
    }

    fn routes(&self) -> [&[Place]; 2] {
        let trails = self.trails.each_ref().map(|trail| &trail.places[..]);
        if self.is_finished() { [&self.path, &[]] } else { trails }
    }

    fn changes_since(&self, step: usize, changed: &mut dyn FnMut(Place)) -> bool {
        let events = &self.replay.events[self.replay.span_to(self.events_before(step))];
        events.iter().filter_map(replay::subject).for_each(|it| changed(self.cell_of(it.0)));
        true
    }

    fn explain(&self) -> Explanation {
        explain::step(self)
    }

    fn tint(&self, place: Place, theme: &Theme) -> Option<Colour> {
        draw::tint(self, place, theme)
    }

    fn draw_marks(&self, canvas: &mut dyn Canvas, look: &Look) {
        draw::marks(self, canvas, look);
    }
}
