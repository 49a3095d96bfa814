//! `hedgerow race`

use anyhow::Result;
use hedgerow_maze::search::{NoPath, Search, Searcher};

use super::Status;
use crate::message::say;
use crate::options::solution::{Report, reason_name, rounded};
use crate::options::{Input, SearchOptions, caution, parse};
use crate::progress::Progress;
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow race maze.txt
  hedgerow race city.map --diagonal --search astar,jps --csv

`hedgerow lab MAZE` shows the race, and `hedgerow lab MAZE -o race.gif` films it.";

const BAR_LENGTH: u64 = 16;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these, with commas between [default: all that suit the maze]
    #[arg(long, value_name = "NAMES", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = parse::one_of(Search::ALL, Search::name))]
    search: Vec<Search>,

    /// Print the table as JSON
    #[arg(long)]
    json: bool,

    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    options: SearchOptions,

    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reading = self.input.load()?;
        let suits = |search: Search| search.suits(&reading.maze, self.options.diagonal);
        let mut searches = self.search.clone();
        if searches.is_empty() {
            suits(Search::default()).map_err(SearchOptions::explain)?;
            searches.extend(Search::ALL.iter().filter(|&&search| suits(search).is_ok()));
        }
        searches.iter().try_for_each(|&search| suits(search)).map_err(SearchOptions::explain)?;

        let progress = Progress::new("Racing");
        let mut reports = Vec::new();
        for &search in &searches {
            let _ = progress.report(reports.len() as f32 / searches.len() as f32);
            let query = self.options.query(search);
            // A searcher each, so that no search's memory is held through the others.
            let outcome = Searcher::new(&reading.maze).run(&query)?;
            reports.push(Report::new(&reading, &query, &outcome));
        }
        drop(progress);

        match (self.json, self.csv) {
            (true, _) => save::print_json(&reports)?,
            (_, true) => save::print(csv(&reports))?,
            _ => save::print(table(&reports))?,
        }
        if reading.maze.has_rules() && self.search.is_empty() {
            let left_out = Search::ALL.iter().filter(|search| !search.follows_rules());
            say(format_args!(
                "Left out, as they know only places and cannot follow a puzzle's rules: {}.",
                Vec::from_iter(left_out.map(|search| search.name())).join(", ")
            ));
        }
        caution(&reading).into_iter().for_each(say);
        Ok(Status::done_if(reports.iter().any(|report| report.solved)))
    }
}

fn or_else(value: Option<impl ToString>, otherwise: &str) -> String {
    value.map_or(otherwise.into(), |value| value.to_string())
}

fn csv(reports: &[Report]) -> String {
    let mut text = "search,solved,moves,cost,unit,expanded,promises_shortest,reason".to_owned();
    for report in reports {
        let Report { search, solved, unit, expanded, promises_shortest, .. } = report;
        let (moves, cost) = (or_else(report.moves, ""), or_else(report.cost, ""));
        let reason = or_else(report.reason.map(reason_name), "");
        text += &format!(
            "\n{search},{solved},{moves},{cost},{unit},{expanded},{promises_shortest},{reason}"
        );
    }
    text
}

fn table(reports: &[Report]) -> String {
    let row = |[search, promise, moves, cost, expanded, rest]: [&str; 6]| {
        let row =
            format!("{search:<13}  {promise:<8}  {moves:>8}  {cost:>9}  {expanded:>9}  {rest}");
        row.trim_end().to_owned()
    };
    let most = reports.iter().map(|report| report.expanded).max().unwrap_or(0).max(1);
    let mut lines = vec![row(["search", "promises", "moves", "cost", "expanded", ""])];
    for report in reports {
        let no_path = if report.reason == Some(NoPath::Circled) { "circled" } else { "no path" };
        lines.push(row([
            report.search,
            if report.promises_shortest { "shortest" } else { "-" },
            &or_else(report.moves, no_path),
            &or_else(report.cost.map(rounded), "-"),
            &report.expanded.to_string(),
            &"█".repeat((report.expanded * BAR_LENGTH).div_ceil(most) as usize),
        ]));
    }
    lines.join("\n")
}
