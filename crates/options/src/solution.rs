//! Running one search on a maze that was read, and what to say of it.

use std::fmt;
use std::ops::ControlFlow;

use anyhow::Result;
use hedgerow_files::Reading;
use hedgerow_maze::search::{NoPath, Observer, Outcome, Promise, Query, Search, Searcher};
use hedgerow_maze::{Maze, Place};
use serde::{Serialize, Serializer};

use crate::SearchOptions;
use crate::message::counted;
use crate::progress::Progress;

/// The figures, and the path, which is empty if there is none.
pub fn solve(reading: &Reading, mut query: Query) -> Result<(Report<'static>, Vec<Place>)> {
    let (maze, mut progress) = (&reading.maze, Progress::new("Solving"));
    let outcome = Searcher::new(maze).run_observed(&query, &mut progress);
    let mut outcome = outcome.map_err(SearchOptions::explain)?;
    // The searches know no weights, so one that promises the lowest cost hands over.
    let wants_cheapest = query.search.promise() == Promise::LowestCost && !query.diagonal;
    let weights = reading.weights.as_ref().filter(|_| wants_cheapest);
    if let Some(weights) = weights {
        let (path, expanded) = weights.cheapest_path(maze)?;
        (outcome.path, outcome.expanded) = (path.ok_or(NoPath::Unreachable), expanded);
        query.search = Search::Dijkstra;
    }
    let mut report = Report::new(reading, &query, &outcome);
    report.promises_shortest |= weights.is_some();
    Ok((report, outcome.path.unwrap_or_default()))
}

impl Observer for Progress {
    fn hears_events(&self) -> bool {
        false
    }

    fn progress(&mut self, _: u64) -> ControlFlow<()> {
        self.report(0.0)
    }
}

/// The figures of one search. The names of the fields are the keys of the JSON.
#[derive(Serialize)]
pub struct Report<'a> {
    pub solved: bool,
    pub search: &'static str,
    pub moves: Option<usize>,
    pub cost: Option<f64>,
    pub unit: &'static str,
    pub expanded: u64,
    pub promises_shortest: bool,
    /// False when a guess in reading the maze decides the answer, and had weak evidence.
    pub sure: bool,
    /// Why it is not solved: `unreachable` or `circled`.
    #[serde(serialize_with = "name_reason")]
    pub reason: Option<NoPath>,
    /// Whether the search ran over a puzzle's positions, and not over places.
    #[serde(skip)]
    is_puzzle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Positions<'a>>,
    /// The same in the pixels of the upright picture, if the maze was read from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture_path: Option<Vec<(u32, u32)>>,
}

impl Report<'_> {
    pub fn new(reading: &Reading, query: &Query, outcome: &Outcome) -> Self {
        let weighted = reading.weights.as_ref().zip(outcome.path.as_ref().ok());
        Self {
            solved: outcome.path.is_ok(),
            search: query.search.name(),
            moves: outcome.moves(),
            cost: weighted
                .map(|(weights, path)| weights.cost(&reading.maze, path))
                .or(outcome.cost()),
            unit: reading.unit.name(),
            expanded: outcome.expanded,
            promises_shortest: query.promises_shortest(&reading.maze) && reading.weights.is_none(),
            sure: reading.is_sure(),
            reason: outcome.path.as_ref().err().copied(),
            is_puzzle: reading.maze.has_rules(),
            path: None,
            picture_path: None,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.is_puzzle { "position" } else { self.unit };
        let work = format!("{} expanded {}", self.search, counted(self.expanded as usize, unit));
        if self.is_puzzle && !self.solved {
            return write!(f, "Not solved: no moves that keep to the rules win ({work}).");
        }
        if let Some(reason) = self.reason {
            return write!(f, "Not solved: {reason} ({work}).");
        }
        let moves = self.moves.unwrap_or(0);
        write!(f, "{}", counted(moves, "move"))?;
        if let Some(cost) = self.cost.filter(|&cost| cost != moves as f64) {
            write!(f, ", cost {}", rounded(cost))?;
        }
        let caution =
            if self.promises_shortest { "" } else { ", and does not promise the shortest path" };
        write!(f, " ({work}{caution}).")
    }
}

/// To two places, without zeros at the end.
pub fn rounded(cost: f64) -> f64 {
    (cost * 100.0).round() / 100.0
}

pub fn reason_name(reason: NoPath) -> &'static str {
    if reason == NoPath::Circled { "circled" } else { "unreachable" }
}

fn name_reason<S: Serializer>(reason: &Option<NoPath>, serializer: S) -> Result<S::Ok, S::Error> {
    reason.map(reason_name).serialize(serializer)
}

pub struct Positions<'a>(pub &'a Maze, pub &'a [Place]);

impl Serialize for Positions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let positions = self.1.iter().map(|&place| self.0.locate(place));
        match self.0.grid().floors() {
            1 => serializer.collect_seq(positions.map(|at| [at.x, at.y])),
            _ => serializer.collect_seq(positions.map(|at| [at.x, at.y, at.floor])),
        }
    }
}
