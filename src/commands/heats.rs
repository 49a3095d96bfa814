//! Other people's programs on the command line, and running every entrant on every maze.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_dataset::parallel::cores;
use hedgerow_lab::{Ending, Exit};
use hedgerow_programs::{Limits, Program, lock, programs_named};
use hedgerow_words::{Phrase, Words};

use crate::message::say;
use crate::progress::Progress;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Programs (they run with your rights: this is no sandbox)")]
pub struct ProgramFlags {
    /// A command, which no shell sees; a program's file; or a folder of programs. Give it again for more
    #[arg(long, value_name = "CMD")]
    pub run: Vec<String>,

    /// How long a program may take on one maze
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// How much memory it may take, with its children; only on Linux
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().memory)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    memory: u64,

    /// How many run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds from 0.01 to 86400, such as 2.5")
}

pub struct Entrant {
    pub program: Program,
    /// Whether it is one of a folder. Its failure to start is then a result, and no slip of the user.
    pub is_of_class: bool,
}

impl Entrant {
    /// Fails if `exit` shows that a command was mistyped.
    pub fn check_started(&self, exit: &Exit) -> Result<()> {
        match &exit.ending {
            Ending::NotStarted(why) if !self.is_of_class => {
                bail!("cannot start {}: {why}", self.program.name)
            }
            _ => Ok(()),
        }
    }
}

impl ProgramFlags {
    pub fn limits(&self) -> Limits {
        Limits { time: self.timeout, memory: self.memory, ..Limits::default() }
    }

    pub fn entrants(&self) -> Result<Vec<Entrant>> {
        let mut entrants = Vec::new();
        for command in &self.run {
            let class = programs_named(command).with_context(|| format!("--run '{command}'"))?;
            if !class.left_out.is_empty() {
                say(format_args!(
                    "These files in {command} are not programs, and get no row: {}.",
                    class.left_out.join(", ")
                ));
            }
            let entrant = |program| Entrant { program, is_of_class: class.is_folder };
            entrants.extend(class.programs.into_iter().map(entrant));
        }
        Ok(entrants)
    }

    /// Gives each entrant's results in the order of the mazes. A maze is prepared once, and let go
    /// when its last entrant is done.
    pub fn run_all<Prepared: Send + Sync, Outcome: Send>(
        &self,
        (mazes, entrants): (usize, usize),
        prepare: impl Fn(usize) -> Result<Prepared> + Sync,
        run: impl Fn(&Prepared, usize) -> Result<Outcome> + Sync,
    ) -> Result<Vec<Vec<Outcome>>> {
        let heats = (0..mazes).flat_map(|maze| {
            let prepared = Arc::new(OnceLock::new());
            (0..entrants).map(move |entrant| (maze, entrant, Arc::clone(&prepared)))
        });
        let (heats, has_failed) = (Mutex::new(heats), AtomicBool::new(false));
        let (done, progress) = (Mutex::new(Vec::new()), Progress::new("Running"));
        let next = || lock(&heats).next().filter(|_| !has_failed.load(Ordering::Relaxed));
        let work = || {
            while let Some((maze, entrant, prepared)) = next() {
                let prepared = prepared.get_or_init(|| prepare(maze)).as_ref();
                let outcome =
                    prepared.map_err(|error| anyhow!("{error:#}")).and_then(|it| run(it, entrant));
                has_failed.fetch_or(outcome.is_err(), Ordering::Relaxed);
                let mut done = lock(&done);
                done.push((maze, entrant, outcome));
                let _ = progress.report(done.len() as f32 / (mazes * entrants) as f32);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.map_or_else(cores, usize::from).min(mazes * entrants) {
                // With fewer threads it only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let mut done = std::mem::take(&mut *lock(&done));
        done.sort_by_key(|&(maze, ..)| maze);
        let mut results = Vec::from_iter((0..entrants).map(|_| Vec::new()));
        for (_, entrant, outcome) in done {
            results[entrant].push(outcome?);
        }
        Ok(results)
    }
}

/// As one text, or `None` if there are none.
pub fn remarks_in_english(remarks: &[Phrase]) -> Option<String> {
    let said = Vec::from_iter(remarks.iter().map(|remark| Words::default().say(remark)));
    (!said.is_empty()).then(|| said.join("; "))
}

/// To a tenth of a millisecond.
pub fn rounded_seconds(seconds: f64) -> f64 {
    (seconds * 1e4).round() / 1e4
}
