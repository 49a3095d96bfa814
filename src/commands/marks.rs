//! The rows of a race with programs or many mazes: one for each run, or one for each entrant.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::Result;
use hedgerow_lab::{Examination, Exit, Problem};
use hedgerow_maze::search::{NoPath, Query, Searcher};
use hedgerow_programs::{Limits, Program, lock};
use hedgerow_words::Words;
use serde::Serialize;

use super::heats::{remarks_in_english, rounded_seconds};
use super::mazes::Named;
use super::table::{columns, mean_and_spread, or_else, spread_text, with_notes};
use crate::options::solution::{reason_name, rounded};

/// One entrant on one maze. The names of the fields are the keys of the JSON.
#[derive(Clone, Default, Serialize)]
pub struct Row {
    /// A search's name, or a program's.
    search: String,
    pub solved: bool,
    moves: Option<usize>,
    cost: Option<f64>,
    unit: &'static str,
    expanded: Option<u64>,
    promises_shortest: bool,
    sure: bool,
    reason: Option<&'static str>,
    /// The name again, if it is a program's.
    program: Option<String>,
    maze: String,
    id: Option<String>,
    legal: bool,
    optimal: bool,
    astar_expanded: u64,
    seconds: f64,
    ended: Option<&'static str>,
    fault: Option<String>,
    remarks: Option<String>,
}

/// A maze, ready for its entrants.
pub struct Heat {
    pub problem: Problem,
    brief: Arc<[u8]>,
    has_weights: bool,
    /// What all its rows share.
    blank: Row,
}

impl Heat {
    pub fn new(Named { name, reading }: Named, diagonal: bool, has_programs: bool) -> Result<Self> {
        let (sure, id) = (reading.is_sure(), reading.maze.id().map(|id| id.to_string()));
        let (unit, has_weights) = (reading.unit.name(), reading.weights.is_some());
        let problem = Problem::new(Arc::new(reading.maze), diagonal, reading.weights)?;
        let brief = if has_programs { problem.brief()? } else { String::new() };
        let astar_expanded = problem.astar_expanded;
        let blank = Row { maze: name, id, unit, sure, astar_expanded, ..Row::default() };
        Ok(Self { problem, brief: brief.into_bytes().into(), has_weights, blank })
    }

    pub fn search(&self, query: &Query) -> Result<Row> {
        let (maze, began) = (self.problem.maze(), Instant::now());
        let outcome = Searcher::new(maze).run(query)?;
        let seconds = began.elapsed().as_secs_f64();
        let legal = outcome.path.is_ok() || self.problem.best.is_none();
        let row = Row {
            search: query.search.name().into(),
            expanded: Some(outcome.expanded),
            promises_shortest: query.promises_shortest(maze) && !self.has_weights,
            reason: outcome.path.as_ref().err().copied().map(reason_name),
            legal,
            fault: outcome.path.as_ref().err().filter(|_| !legal).map(NoPath::to_string),
            seconds: rounded_seconds(seconds),
            ..self.blank.clone()
        };
        Ok(self.measured(row, outcome.path.as_deref().ok()))
    }

    pub fn examine(&self, program: &Program, limits: Limits) -> (Row, Exit) {
        let examination = Examination::new(&self.problem, Arc::clone(&self.brief), false);
        let examination = Arc::new(Mutex::new(examination));
        program.run(examination.clone(), limits, &|| true);
        let answer = lock(&examination).take_answer().unwrap_or_default();
        let mark = answer.mark(&self.problem);
        let (judgement, is_right) = (&mark.judgement, mark.judgement.fault.is_none());
        let row = Row {
            search: program.name.clone(),
            program: Some(program.name.clone()),
            expanded: answer.expanded,
            reason: (is_right && !judgement.reaches_goal).then(|| reason_name(NoPath::Unreachable)),
            legal: is_right,
            seconds: rounded_seconds(answer.exit.seconds),
            ended: Some(answer.exit.ending.name()),
            fault: judgement.fault.as_ref().map(|fault| fault.say(Words::default())),
            remarks: remarks_in_english(&mark.remarks),
            ..self.blank.clone()
        };
        (
            self.measured(row, Some(&judgement.walk[..]).filter(|_| judgement.reaches_goal)),
            answer.exit,
        )
    }

    /// `row` with the figures of `path`, which reaches a goal.
    fn measured(&self, row: Row, path: Option<&[hedgerow_maze::Place]>) -> Row {
        let Some(path) = path else { return Row { optimal: row.legal, ..row } };
        let cost = self.problem.cost_of(path);
        let fault = self.problem.excess(cost).map(|excess| Words::default().say(&excess));
        let (moves, cost) = (Some(path.len() - 1), Some(cost));
        Row { solved: true, moves, cost, optimal: fault.is_none(), fault, ..row }
    }
}

impl Row {
    pub const KEYS: &str = "search,solved,moves,cost,unit,expanded,promises_shortest,reason,program,\
        maze,id,legal,optimal,astar_expanded,seconds,ended,fault,remarks";

    fn troubles(&self) -> Option<String> {
        let troubles = Vec::from_iter([&self.fault, &self.remarks].into_iter().flatten().cloned());
        (!troubles.is_empty()).then(|| troubles.join("; "))
    }

    pub fn table(rows: &[Self]) -> String {
        let has_many = rows.iter().any(|row| row.maze != rows[0].maze);
        let name = |row: &Self| match has_many {
            true => format!("{} on {}", row.search, row.maze),
            false => row.search.clone(),
        };
        let line = |row: &Self| {
            let result = match (row.legal, row.solved, row.optimal) {
                (false, ..) if row.reason.is_some() => "circled",
                (false, ..) => row.ended.filter(|&ended| ended != "exited").unwrap_or("wrong"),
                (true, false, _) => "no path",
                (true, true, true) => "optimal",
                (true, true, false) => "longer",
            };
            [
                name(row),
                result.into(),
                or_else(row.moves, "-"),
                or_else(row.cost.map(rounded), "-"),
                or_else(row.expanded, "-"),
                format!("{:.3}", row.seconds),
            ]
        };
        let programs = rows.iter().filter(|row| row.program.is_some());
        let notes = programs.filter_map(|row| Some(format!("{}: {}", name(row), row.troubles()?)));
        let headings = ["<search", "<result", "moves", "cost", "expanded", "seconds"];
        with_notes(columns(headings, rows.iter().map(line)), notes)
    }
}

/// One entrant on all the mazes. The names of the fields are the keys of the JSON.
#[derive(Serialize)]
pub struct Summary {
    search: String,
    program: Option<String>,
    mazes: usize,
    solved: usize,
    legal: usize,
    optimal: usize,
    /// The means and the deviations are over the legal answers, but for those of the time.
    moves_mean: Option<f64>,
    moves_sd: Option<f64>,
    cost_mean: Option<f64>,
    cost_sd: Option<f64>,
    expanded_mean: Option<f64>,
    expanded_sd: Option<f64>,
    expanded_against_astar: Option<f64>,
    seconds_mean: Option<f64>,
    seconds_sd: Option<f64>,
    /// The first maze with no legal answer; if there is none, the first with no optimal one.
    first_failed: Option<String>,
    fault: Option<String>,
    remarks: Option<String>,
}

impl Summary {
    pub const KEYS: &str = "search,mazes,legal,optimal,expanded_against_astar,seconds_mean,first_failed,\
        fault,remarks,solved,moves_mean,moves_sd,cost_mean,cost_sd,expanded_mean,expanded_sd,seconds_sd";

    pub fn of(rows: &[Row]) -> Option<Self> {
        let count = |holds: fn(&Row) -> bool| rows.iter().filter(|row| holds(row)).count();
        let legal = || rows.iter().filter(|row| row.legal);
        let (moves_mean, moves_sd) =
            mean_and_spread(legal().filter_map(|row| Some(row.moves? as f64)));
        let (cost_mean, cost_sd) = mean_and_spread(legal().filter_map(|row| row.cost));
        let (expanded_mean, expanded_sd) =
            mean_and_spread(legal().filter_map(|row| Some(row.expanded? as f64)));
        let (seconds_mean, seconds_sd) = mean_and_spread(rows.iter().map(|row| row.seconds));
        let told = legal().filter_map(|row| Some((row.expanded?, row.astar_expanded)));
        let sums = told.reduce(|sum, one| (sum.0 + one.0, sum.1 + one.1));
        let failed = rows.iter().filter(|row| !row.optimal).min_by_key(|row| row.legal);
        Some(Self {
            search: rows.first()?.search.clone(),
            program: rows.first()?.program.clone(),
            mazes: rows.len(),
            solved: count(|row| row.solved),
            legal: count(|row| row.legal),
            optimal: count(|row| row.optimal),
            moves_mean,
            moves_sd,
            cost_mean,
            cost_sd,
            expanded_mean,
            expanded_sd,
            expanded_against_astar: sums
                .map(|(own, astar)| rounded(own as f64 / astar.max(1) as f64)),
            seconds_mean,
            seconds_sd,
            first_failed: failed.map(|row| row.id.clone().unwrap_or(row.maze.clone())),
            fault: failed.and_then(|row| row.fault.clone()),
            remarks: failed.into_iter().chain(rows).find_map(|row| row.remarks.clone()),
        })
    }

    pub fn table(all: &[Self]) -> String {
        let line = |one: &Self| {
            [
                one.search.clone(),
                format!("{}/{}", one.legal, one.mazes),
                format!("{}/{}", one.optimal, one.mazes),
                spread_text(one.cost_mean, one.cost_sd),
                spread_text(one.expanded_mean, one.expanded_sd),
                or_else(one.expanded_against_astar.map(|ratio| format!("{ratio:.2}")), "-"),
                format!("{:.3}", one.seconds_mean.unwrap_or(0.0)),
                or_else(one.first_failed.as_ref(), "-"),
            ]
        };
        let note = |one: &Self| {
            let maze =
                one.first_failed.as_ref().map(|maze| format!(", on {maze}")).unwrap_or_default();
            let row =
                Row { fault: one.fault.clone(), remarks: one.remarks.clone(), ..Row::default() };
            Some(format!("{}{maze}: {}", one.program.as_ref()?, row.troubles()?))
        };
        let headings = [
            "<search",
            "legal",
            "optimal",
            "cost",
            "expanded",
            "vs A*",
            "seconds",
            "<first failed",
        ];
        with_notes(columns(headings, all.iter().map(line)), all.iter().filter_map(note))
    }
}
