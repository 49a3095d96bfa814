//! `hedgerow scenarios`

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_files::movingai::{Map, Problem, read_map, read_scenario};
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
        let problems = read_scenario(open(&self.scenario)?).context(name)?;
        let mut by_map: BTreeMap<&str, BTreeMap<_, Vec<&Problem>>> = BTreeMap::new();
        for problem in &problems {
            let by_size = by_map.entry(if self.map.is_some() { "" } else { &problem.map });
            by_size.or_default().entry(problem.size).or_default().push(problem);
        }
        let mut mismatches = Vec::new();
        for (named, by_size) in by_map {
            let map = self.load_map(named)?;
            for (size, problems) in by_size {
                let map = at_size(&map, size).with_context(|| self.place_of(problems[0]))?;
                mismatches.extend(self.mismatches(&map, &problems)?);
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

    fn place_of(&self, problem: &Problem) -> String {
        format!("{}, line {}", self.scenario.display(), problem.line)
    }

    fn mismatches(&self, map: &Map, problems: &[&Problem]) -> Result<Vec<Mismatch>> {
        let layer =
            |problem: &&Problem| layer_of(map, problem).with_context(|| self.place_of(problem));
        let layers = problems.iter().map(layer).collect::<Result<Vec<_>>>()?;
        let mut costs = vec![None; problems.len()];
        for (layer, maze) in map.layers().iter().enumerate() {
            self.search.suits(maze, true)?;
            let here: Vec<usize> =
                (0..layers.len()).filter(|&at| layers[at] == Some(layer)).collect();
            let query = |&index: &usize| {
                let tile = |(x, y)| maze.grid().cell(x, y).unwrap_or_default();
                let Problem { from, to, .. } = *problems[index];
                Query::new(self.search).diagonal(true).from(tile(from)).to([tile(to)])
            };
            for (index, cost) in run_all(maze, &here.iter().map(query).collect::<Vec<_>>())? {
                costs[here[index]] = cost;
            }
        }
        let missed =
            problems.iter().zip(costs).filter(|(problem, cost)| !problem.is_matched_by(*cost));
        let mismatch = |(&&Problem { line, from, to, length, .. }, found)| Mismatch {
            line,
            from,
            to,
            expected: length,
            found,
        };
        Ok(missed.map(mismatch).collect())
    }

    fn load_map(&self, named: &str) -> Result<Map> {
        let path =
            self.map.clone().or_else(|| find_map(&self.scenario, named)).ok_or_else(|| {
                anyhow!(
                    "cannot find the map {named}; put it beside the scenario, or give --map FILE"
                )
            })?;
        read_map(open(&path)?).context(path.display().to_string())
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

/// The map at the size that some rows of the scenario are set at.
fn at_size(map: &Map, size: (u32, u32)) -> Result<Cow<'_, Map>> {
    let (width, height) = map.size();
    // Some files give the height first, as the map does, and version 0 gives no size.
    if [(width, height), (height, width), (0, 0)].contains(&size) {
        return Ok(Cow::Borrowed(map));
    }
    let scaled = map.scaled(size)?;
    say(format_args!("Scaled the {width}x{height} map to the scenario's {}x{}.", size.0, size.1));
    Ok(Cow::Owned(scaled))
}

/// The layer that both ends lie on. There is none, and so no path, between land and water, or where
/// an end is in a wall and the scenario itself says that there is no path.
fn layer_of(map: &Map, problem: &Problem) -> Result<Option<usize>> {
    let (width, height) = map.size();
    let layer = |end: &str, (x, y): (u32, u32)| match map.layer_at((x, y)) {
        None if x >= width || y >= height => {
            bail!("the {end} {x},{y} is off the map, which is {width}x{height}")
        }
        None if problem.length.is_some() => bail!("the {end} {x},{y} is inside a wall"),
        layer => Ok(layer),
    };
    let (from, to) = (layer("start", problem.from)?, layer("goal", problem.to)?);
    Ok(from.filter(|_| from == to))
}

/// Each query's index and the cost that it found, in no order. Every core takes the next query.
fn run_all(map: &Maze, queries: &[Query]) -> Result<Vec<(usize, Option<f64>)>, SearchError> {
    let (shared, next, progress) =
        (Searcher::new(map), AtomicUsize::new(0), Progress::new("Solving"));
    let work = || {
        let (mut searcher, mut costs) = (shared.clone(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(index) else { return Ok(costs) };
            costs.push((index, searcher.run(query)?.cost()));
            if index.is_multiple_of(16) {
                let _ = progress.report(index as f32 / queries.len() as f32);
            }
        }
    };
    let cores = hedgerow_dataset::parallel::cores().min(queries.len());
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
