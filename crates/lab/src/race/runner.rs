//! Who runs in a lane, and what comes of it.

use std::sync::Arc;

use hedgerow_maze::rules::State;
use hedgerow_maze::search::{
    Event, Heuristic, NoPath, Observer, Query, Search, SearchError, Searcher,
};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::{Failure, Phrase};
use serde::{Deserialize, Serialize};

use super::{MOST_EVENTS, Solver, cost_of};
use crate::{Fault, as_text};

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
    pub(super) fn states_so_far_as_allowed(&self, maze: &Maze) -> Vec<State> {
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
pub(super) struct Found {
    pub(super) verdict: Verdict,
    pub(super) path: Vec<Place>,
    /// `None` if a program did not tell.
    pub(super) expanded: Option<u64>,
    pub(super) events: Vec<Event>,
    pub(super) remarks: Vec<Phrase>,
}

impl Found {
    pub(super) fn only(verdict: Verdict) -> Self {
        Self { verdict, path: Vec::new(), expanded: None, events: Vec::new(), remarks: Vec::new() }
    }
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
    pub(super) fn find(&self, maze: &Arc<Maze>, diagonal: bool, played: &[State]) -> Found {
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
