//! `hedgerow check`

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_lab::{Problem, WrittenPath};
use hedgerow_maze::search::Search;
use hedgerow_words::Words;
use serde::Serialize;

use super::Status;
use crate::message::{counted, harmless, say};
use crate::options::solution::rounded;
use crate::options::{Input, SearchOptions, caution, open};
use crate::progress::Progress;
use crate::save;

const EXAMPLES: &str = "\
A path is coordinates from the start on, such as 0,0 1,0 1,1; or moves as letters, such as ESSE or
RDDR; or what `solve --json` prints.

Examples:
  hedgerow check maze.txt path.txt
  hedgerow solve maze.txt --search dfs --json | hedgerow check maze.txt - --json";

const MOST_BYTES: u64 = 256 << 20;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,

    /// On a tile map, allow diagonal moves, at a cost of 1.414 and never across a corner
    #[arg(long)]
    diagonal: bool,

    #[command(flatten)]
    input: Input,

    /// The file that holds the path, or - for standard input
    #[arg(value_name = "PATH-FILE", help_heading = None::<&str>)]
    path: PathBuf,
}

/// The names of the fields are the keys of the JSON.
#[derive(Serialize)]
struct Verdict {
    legal: bool,
    reaches_goal: bool,
    /// These two are of the steps before any wrong one.
    moves: usize,
    cost: f64,
    /// The moves of the path that has the lowest cost.
    shortest: Option<usize>,
    lowest_cost: Option<f64>,
    optimal: bool,
    fault: Option<String>,
    fault_step: Option<usize>,
    sure: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if self.path == Path::new("-") && self.input.maze == self.path {
            bail!("the maze and the path cannot both come from standard input");
        }
        let (text, words) = (text_of(&self.path)?, Words::default());
        let reading = self.input.load()?;
        let (caution, sure) = (caution(&reading), reading.is_sure());
        Search::AStar.suits(&reading.maze, self.diagonal).map_err(SearchOptions::explain)?;
        let path = WrittenPath::read(&text, &reading.maze, self.diagonal)
            .map_err(|why| anyhow!("{}: {}", self.path.display(), words.say(&why)))?;
        path.title.iter().for_each(|title| say(format_args!("Took \"{title}\" for a title.")));

        let progress = Progress::new("Solving");
        let problem = Problem::new(Arc::new(reading.maze), self.diagonal, reading.weights)?;
        let judgement = problem.judge(&path);
        drop(progress);
        let verdict = Verdict {
            legal: judgement.is_legal,
            reaches_goal: judgement.reaches_goal,
            moves: judgement.moves(),
            cost: judgement.cost,
            shortest: problem.best.map(|best| best.moves),
            lowest_cost: problem.best.map(|best| best.cost),
            optimal: judgement.is_optimal,
            fault: judgement.fault.as_ref().map(|fault| fault.say(words)),
            fault_step: judgement.fault.and_then(|fault| fault.step),
            sure,
        };
        if self.json {
            save::print_json(&verdict)
        } else {
            save::print(harmless(&verdict.sentence()))
        }?;
        caution.into_iter().for_each(say);
        Ok(Status::done_if(verdict.legal && verdict.reaches_goal))
    }
}

impl Verdict {
    fn sentence(&self) -> String {
        let measure = |moves: usize, cost: f64| match cost == moves as f64 {
            true => counted(moves, "move"),
            false => format!("{}, cost {}", counted(moves, "move"), rounded(cost)),
        };
        let own = measure(self.moves, self.cost);
        match (&self.fault, self.shortest.zip(self.lowest_cost)) {
            (Some(fault), _) if self.legal => {
                format!("Legal, but not finished after {own}: {fault}.")
            }
            (Some(fault), _) => format!("Wrong: {fault}."),
            (None, None) => "Right: no path leads to a goal.".into(),
            (None, _) if self.optimal => format!("Legal and optimal: {own}."),
            (None, Some((moves, cost))) => {
                format!(
                    "Legal, but not optimal: {own}, where the best has {}.",
                    measure(moves, cost)
                )
            }
        }
    }
}

/// PowerShell's `>` writes UTF-16, and says so at the start.
fn text_of(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| path.display().to_string())?;
    if bytes.len() as u64 > MOST_BYTES {
        bail!("{} is too large; the limit for a path is 256 MiB", path.display());
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
