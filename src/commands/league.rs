//! What `hedgerow mouse` prints: a row for each run, or the league table of all.

use hedgerow_lab::mouse::Report;
use serde::Serialize;

use super::heats::{remarks_in_english, rounded_seconds};
use super::table::{columns, mean_and_spread, or_else, spread_text, with_notes};

/// One mouse in one maze. The names of the fields are the keys of the JSON.
#[derive(Serialize)]
pub struct Row {
    program: String,
    maze: String,
    reached: bool,
    score: f64,
    total_distance: u64,
    total_turns: u64,
    best_run_distance: Option<u64>,
    best_run_turns: Option<u64>,
    crashes: u64,
    ended: &'static str,
    total_effective_distance: f64,
    best_run_effective_distance: Option<f64>,
    commands: u64,
    seconds: f64,
    remarks: Option<String>,
}

impl Row {
    pub const KEYS: &str = "program,maze,reached,score,total_distance,total_turns,best_run_distance,\
        best_run_turns,crashes,ended,total_effective_distance,best_run_effective_distance,commands,\
        seconds,remarks";

    pub fn new(program: &str, maze: &str, report: &Report) -> Self {
        let (total, best) = (report.score.total, report.score.best);
        Self {
            program: program.into(),
            maze: maze.into(),
            reached: best.is_some(),
            score: report.score.points(),
            total_distance: total.distance,
            total_turns: total.turns,
            best_run_distance: best.map(|best| best.distance),
            best_run_turns: best.map(|best| best.turns),
            crashes: report.crashes,
            ended: report.exit.ending.name(),
            total_effective_distance: total.effective_distance,
            best_run_effective_distance: best.map(|best| best.effective_distance),
            commands: report.commands,
            seconds: rounded_seconds(report.exit.seconds),
            remarks: remarks_in_english(&report.remarks),
        }
    }

    fn best_run(&self) -> Option<f64> {
        Some(self.best_run_effective_distance? + self.best_run_turns? as f64)
    }
}

/// `rows` has all the mazes of one mouse, then all of the next. The most goals come first, and
/// among equals the lowest mean score.
pub fn league(rows: &[Row], mazes: usize) -> String {
    let reached = |runs: &[Row]| runs.iter().filter(|run| run.reached).count();
    let total = |runs: &[Row]| runs.iter().map(|run| run.score).sum::<f64>();
    let mut mice = Vec::from_iter(rows.chunks(mazes));
    mice.sort_by(|a, b| reached(b).cmp(&reached(a)).then(total(a).total_cmp(&total(b))));
    let lowest = |maze: usize| {
        let arrived = mice.iter().map(|runs| &runs[maze]).filter(|run| run.reached);
        arrived.map(|run| run.score).fold(f64::INFINITY, f64::min)
    };
    let lowest = Vec::from_iter((0..mazes).map(lowest));
    let line = |(runs, place): (&&[Row], usize)| {
        let wins =
            runs.iter().zip(&lowest).filter(|(run, lowest)| run.reached && run.score == **lowest);
        let (score, spread) = mean_and_spread(runs.iter().map(|run| run.score));
        [
            place.to_string(),
            runs[0].program.clone(),
            format!("{}/{mazes}", reached(runs)),
            if mazes == 1 { or_else(score, "") } else { spread_text(score, spread) },
            wins.count().to_string(),
            spread_text(mean_and_spread(runs.iter().filter_map(Row::best_run)).0, None),
            runs.iter().map(|run| run.crashes).sum::<u64>().to_string(),
            endings(runs),
        ]
    };
    let headings = ["", "<program", "reached", "score", "wins", "best run", "crashes", "<ended"];
    with_notes(
        columns(headings, mice.iter().zip(1..).map(line)),
        mice.iter().filter_map(|runs| note(runs)),
    )
}

fn endings(runs: &[Row]) -> String {
    let counted = |ending: &str| match runs.iter().filter(|run| run.ended == ending).count() {
        0 => None,
        all if all == runs.len() => Some(ending.to_owned()),
        some => Some(format!("{some} {ending}")),
    };
    Vec::from_iter(["exited", "commands", "time", "failed"].into_iter().filter_map(counted))
        .join(", ")
}

/// Of its first failure, or else of the first run that has a remark.
fn note(runs: &[Row]) -> Option<String> {
    let remarked = runs.iter().filter(|run| run.remarks.is_some());
    let run = remarked.min_by_key(|run| (run.ended != "failed", run.ended != "time"))?;
    let maze = if runs.len() > 1 { format!(", on {}", run.maze) } else { String::new() };
    Some(format!("{}{maze}: {}", run.program, run.remarks.as_ref()?))
}
