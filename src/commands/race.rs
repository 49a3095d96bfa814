//! `hedgerow race`

use anyhow::{Context, Result};
use hedgerow_files::Reading;
use hedgerow_maze::Maze;
use hedgerow_maze::search::{NoPath, Search, Searcher};

use super::Status;
use super::heats::ProgramFlags;
use super::marks::{Heat, Row, Summary};
use super::mazes::Mazes;
use super::table::{TableFormat, or_else};
use crate::message::say;
use crate::options::solution::{Report, rounded};
use crate::options::{SearchOptions, caution, parse};
use crate::progress::Progress;

const EXAMPLES: &str = "\
A program reads the lines `start X,Y`, `goal X,Y` and `move X,Y X,Y COST` to the end of its input.
It prints `path X,Y X,Y ...` or `path none`, and if it likes `expand X,Y` for each place it expands.

Examples:
  hedgerow race maze.txt
  hedgerow race city.map --diagonal --search astar,jps --csv
  hedgerow race --count 100 --size 30 --braid 0.5
  hedgerow race maze.txt --run 'python3 solver.py'
  hedgerow race mazes --run submissions --csv > marks.csv

`hedgerow lab MAZE` shows the race, and `hedgerow lab MAZE -o race.gif` films it.";

const KEYS: &str = "search,solved,moves,cost,unit,expanded,promises_shortest,reason";
const BAR_LENGTH: u64 = 16;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these, with commas between [default: all that suit the maze; none beside a folder of programs]
    #[arg(long, value_name = "NAMES", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = parse::one_of(Search::ALL, Search::name))]
    search: Vec<Search>,

    #[command(flatten)]
    format: TableFormat,

    /// Print a row for each maze too, and not the means over all
    #[arg(long)]
    each: bool,

    #[command(flatten)]
    programs: ProgramFlags,

    #[command(flatten)]
    options: SearchOptions,

    #[command(flatten)]
    mazes: Mazes,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if self.mazes.is_single() && self.programs.run.is_empty() && !self.each {
            return self.compare(&self.mazes.gather(|_| Ok(()))?.into_first()?.reading);
        }
        self.mark()
    }

    /// Fails if a search that was asked for cannot run on `maze`, or none can.
    fn check(&self, maze: &Maze) -> Result<()> {
        let mut needed = self.search.iter().copied().chain([Search::default()]);
        needed
            .try_for_each(|it| it.suits(maze, self.options.diagonal))
            .map_err(SearchOptions::explain)
    }

    /// Every search and program on every maze, each judged.
    fn mark(&self) -> Result<Status> {
        let (programs, diagonal) = (self.programs.entrants()?, self.options.diagonal);
        let has_class = programs.iter().any(|program| program.is_of_class);
        let searches =
            if self.search.is_empty() && !has_class { Search::ALL } else { &self.search };
        let course = self.mazes.gather(|reading| {
            if !programs.is_empty() {
                hedgerow_lab::Problem::check_size(&reading.maze)?;
            }
            self.check(&reading.maze)
        })?;
        let prepare = |index| {
            let named = course.nth(index)?;
            let name = named.name.clone();
            self.check(&named.reading.maze)?;
            caution(&named.reading).filter(|_| self.mazes.is_single()).into_iter().for_each(say);
            Heat::new(named, diagonal, !programs.is_empty()).context(name)
        };
        let run = |heat: &Heat, index: usize| {
            Ok(match searches.get(index) {
                Some(search) if search.suits(heat.problem.maze(), diagonal).is_err() => None,
                Some(&search) => Some((heat.search(&self.options.query(search))?, Ok(()))),
                None => {
                    let entrant = &programs[index - searches.len()];
                    let (row, exit) = heat.examine(&entrant.program, self.programs.limits());
                    Some((row, entrant.check_started(&exit)))
                }
            })
        };
        let counts = (course.len(), searches.len() + programs.len());
        let (mut entrants, mut started) = (Vec::new(), Ok(()));
        for results in self.programs.run_all(counts, prepare, run)? {
            let (rows, starts): (Vec<Row>, Vec<_>) = results.into_iter().flatten().unzip();
            started = starts.into_iter().fold(started, Result::and);
            entrants.push(rows);
        }
        let is_solved = entrants.iter().flatten().any(|row| row.solved);
        if self.each || (self.mazes.is_single() && !has_class) {
            let rows = Vec::from_iter(entrants.into_iter().flatten());
            self.format.print(&rows, Row::KEYS, || Row::table(&rows))?;
        } else {
            let all = Vec::from_iter(entrants.iter().filter_map(|rows| Summary::of(rows)));
            self.format.print(&all, Summary::KEYS, || Summary::table(&all))?;
        }
        started.map(|()| Status::done_if(is_solved))
    }

    /// The searches alone on one maze, one after another, as it may fill the memory.
    fn compare(&self, reading: &Reading) -> Result<Status> {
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
            reports.push(Report::new(reading, &query, &outcome));
        }
        drop(progress);

        self.format.print(&reports, KEYS, || table(&reports))?;
        if reading.maze.has_rules() && self.search.is_empty() {
            let left_out = Search::ALL.iter().filter(|search| !search.follows_rules());
            say(format_args!(
                "Left out, as they know only places and cannot follow a puzzle's rules: {}.",
                Vec::from_iter(left_out.map(|search| search.name())).join(", ")
            ));
        }
        caution(reading).into_iter().for_each(say);
        Ok(Status::done_if(reports.iter().any(|report| report.solved)))
    }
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
