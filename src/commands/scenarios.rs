//! `hedgerow scenarios`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_files::ReadOptions;
use hedgerow_files::movingai::{Problem, read_scenario};
use hedgerow_maze::Maze;
use hedgerow_maze::search::{Query, Search, SearchError, Searcher};
use serde::Serialize;

use super::Status;
use crate::message::{counted, say};
use crate::options::{open, parse};
use crate::progress::Progress;
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow scenarios 16room_000.map.scen --search jps
  hedgerow scenarios problems.scen --map maps/city.map --json";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Moving AI .scen file, or - for standard input. Its moves are always diagonal too
    #[arg(value_name = "FILE.scen")]
    scenario: PathBuf,

    /// The map [default: the one that the scenario names, also if it lies beside the scenario]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// The algorithm
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "astar")]
    #[arg(value_parser = parse::one_of(Search::ALL, Search::name))]
    search: Search,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

/// The names of the fields are the keys of the JSON.
#[derive(Serialize)]
struct Summary {
    problems: usize,
    matched: usize,
    seconds: f64,
    search: &'static str,
    mismatches: Vec<Mismatch>,
}

#[derive(Serialize)]
struct Mismatch {
    line: usize,
    from: (u32, u32),
    to: (u32, u32),
    expected: Option<f64>,
    found: Option<f64>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (started, name) = (Instant::now(), self.scenario.display().to_string());
        let problems = read_scenario(open(&self.scenario)?).context(name.clone())?;
        let mut by_map: BTreeMap<&str, Vec<&Problem>> = BTreeMap::new();
        for problem in &problems {
            by_map
                .entry(if self.map.is_some() { "" } else { &problem.map })
                .or_default()
                .push(problem);
        }
        let mut mismatches = Vec::new();
        for (named, problems) in by_map {
            let map = self.load_map(named)?;
            self.search.suits(&map, true)?;
            let query = |problem: &&Problem| {
                let query = query(&map, problem, self.search);
                query.with_context(|| format!("{name}, line {}", problem.line))
            };
            let queries = problems.iter().map(query).collect::<Result<Vec<_>>>()?;
            for (index, found) in run_all(&map, &queries)? {
                let &Problem { line, from, to, length, .. } = problems[index];
                if !problems[index].is_matched_by(found) {
                    mismatches.push(Mismatch { line, from, to, expected: length, found });
                }
            }
        }
        mismatches.sort_by_key(|mismatch| mismatch.line);
        self.report(&Summary {
            problems: problems.len(),
            matched: problems.len() - mismatches.len(),
            seconds: started.elapsed().as_secs_f64(),
            search: self.search.name(),
            mismatches,
        })
    }

    fn load_map(&self, named: &str) -> Result<Maze> {
        let path =
            self.map.clone().or_else(|| find_map(&self.scenario, named)).ok_or_else(|| {
                anyhow!(
                    "cannot find the map {named}; put it beside the scenario, or give --map FILE"
                )
            })?;
        let reading = hedgerow_files::read(open(&path)?, &ReadOptions::default());
        Ok(reading.context(path.display().to_string())?.maze)
    }

    fn report(&self, summary: &Summary) -> Result<Status> {
        let length =
            |length: Option<f64>| length.map_or("no path".into(), |cost| format!("{cost:.3}"));
        for &Mismatch { line, from: (x, y), to: (to_x, to_y), expected, found } in
            &summary.mismatches
        {
            let (expected, found) = (length(expected), length(found));
            say(format_args!(
                "line {line}: {x},{y} to {to_x},{to_y}: expected {expected}, found {found}"
            ));
        }
        let Summary { problems, matched, seconds, search, .. } = *summary;
        if self.json {
            save::print_json(summary)?;
        } else {
            let problems = counted(problems, "problem");
            save::print(format_args!(
                "{search} matched {matched} of {problems} in {seconds:.2} s."
            ))?;
        }
        Ok(Status::done_if(matched == problems))
    }
}

/// The path in a scenario is that of its author's machine, so only its end can be trusted.
fn find_map(scenario: &Path, named: &str) -> Option<PathBuf> {
    let folder = scenario.parent().unwrap_or(Path::new(""));
    let named = PathBuf::from(named.replace('\\', "/"));
    let beside = folder.join(named.file_name()?);
    let namesake = Some(scenario.with_extension("")).filter(|path| {
        path != scenario && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("map"))
    });
    [folder.join(&named), beside, named].into_iter().chain(namesake).find(|path| path.is_file())
}

/// `None` where an end is in a wall and the scenario itself says that there is no path.
fn query(map: &Maze, problem: &Problem, search: Search) -> Result<Option<Query>> {
    let ((width, height), (across, down)) = (map.grid().size(), problem.size);
    // Some files give the height first, as the map does.
    if (across, down) != (width, height) && (across, down) != (height, width) {
        bail!(
            "the row is for a {across}x{down} map, and this one is {width}x{height}; check --map"
        );
    }
    let tile = |end: &str, (x, y): (u32, u32)| match map.grid().cell(x, y) {
        None => bail!("the {end} {x},{y} is off the map, which is {width}x{height}"),
        Some(tile) if map.contains(tile) => Ok(Some(tile)),
        Some(_) if problem.length.is_none() => Ok(None),
        Some(_) => bail!("the {end} {x},{y} is inside a wall"),
    };
    let ends = tile("start", problem.from)?.zip(tile("goal", problem.to)?);
    Ok(ends.map(|(from, to)| Query::new(search).diagonal(true).from(from).to([to])))
}

/// Each query's index and the cost that it found, in no order. Every core takes the next query.
fn run_all(
    map: &Maze,
    queries: &[Option<Query>],
) -> Result<Vec<(usize, Option<f64>)>, SearchError> {
    let (shared, next, progress) =
        (Searcher::new(map), AtomicUsize::new(0), Progress::new("Solving"));
    let work = || {
        let (mut searcher, mut costs) = (shared.clone(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(index) else { return Ok(costs) };
            let outcome = query.as_ref().map(|query| searcher.run(query)).transpose()?;
            costs.push((index, outcome.and_then(|outcome| outcome.cost())));
            if index.is_multiple_of(16) {
                let _ = progress.report(index as f32 / queries.len() as f32);
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(queries.len());
    thread::scope(|scope| {
        // A thread that cannot be had leaves its share to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..cores).filter_map(spawn).collect();
        let mut costs = work()?;
        for helper in helpers {
            let more: Result<_, SearchError> =
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            costs.extend(more?);
        }
        Ok(costs)
    })
}
