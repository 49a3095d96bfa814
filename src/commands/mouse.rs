//! `hedgerow mouse`

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};
use hedgerow_files::Reading;
use hedgerow_lab::mouse::{Arena, FLOOD_FILL, Goals, MouseRun, Pilot, Report, Trial};
use hedgerow_lab::{MOST_LANES, SavedRun};
use hedgerow_programs::lock;

use super::Status;
use super::heats::{Entrant, ProgramFlags};
use super::league::{Row, league};
use super::mazes::Mazes;
use super::table::TableFormat;
use crate::message::say;
use crate::options::caution;
use crate::save;

const EXAMPLES: &str = "\
Programs speak the protocol of the mms simulator. With no --run, the built-in mouse runs; beside
others it is `--run flood-fill`.

Examples:
  hedgerow mouse --contest --count 20
  hedgerow mouse mazes --run 'python3 Main.py' --run ./rival --run flood-fill
  hedgerow mouse japan2019.txt --run ./mouse -o japan.mazerun

`hedgerow lab MAZE --mouse CMD` shows a run as it happens, and `hedgerow lab FILE.mazerun` a saved one.";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: TableFormat,

    /// Also save the runs of up to four mice on one maze, for the lab
    #[arg(short, long, value_name = "FILE.mazerun")]
    output: Option<PathBuf>,

    /// Stop a mouse after so many commands, its drawing aside [default: 200000, or 50 a cell if that is more]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    commands: Option<u64>,

    /// Press the reset button after so many moves and turns; with commas, several times
    #[arg(long, value_name = "N", value_delimiter = ',')]
    reset_after: Vec<u64>,

    /// Send the mouse to the maze's own goals, and not to the centre; --to does so too
    #[arg(long)]
    own_goals: bool,

    #[command(flatten)]
    programs: ProgramFlags,

    #[command(flatten)]
    mazes: Mazes,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        if self.mazes.flags.ends.from.is_some() {
            bail!("a micromouse always starts at the bottom left; leave out --from");
        }
        if self.programs.run.is_empty() {
            self.programs.run.push(FLOOD_FILL.into());
        }
        let entrants = self.programs.entrants()?;
        self.output.as_deref().map_or(Ok(()), |path| self.check_output(path, entrants.len()))?;
        let course = self.mazes.gather(|reading| self.arena(reading).map(drop))?;

        let moved = Mutex::new(0);
        let prepare = |index| {
            let named = course.nth(index)?;
            let arena = self.arena(&named.reading).with_context(|| named.name.clone())?;
            *lock(&moved) += usize::from(arena.has_other_ends());
            caution(&named.reading).filter(|_| self.mazes.is_single()).into_iter().for_each(say);
            Ok((named.name, Arc::new(arena)))
        };
        let run = |(maze, arena): &(String, Arc<Arena>), index: usize| {
            let (report, run) = self.try_mouse(&entrants[index], arena);
            let started = entrants[index].check_started(&report.exit);
            Ok((Row::new(&entrants[index].program.name, maze, &report), run, started))
        };
        let results = self.programs.run_all((course.len(), entrants.len()), prepare, run)?;

        let (mut rows, mut runs, mut started) = (Vec::new(), Vec::new(), Ok(()));
        for (row, run, start) in results.into_iter().flatten() {
            rows.push(row);
            runs.extend(run);
            started = started.and(start);
        }
        self.tell_of_ends(*lock(&moved), course.len());
        if let Some(path) = &self.output {
            save::to(Some(path), |output| Ok(output.write_all(&SavedRun::of_mice(&runs)?)?))?;
        }
        self.format.print(&rows, Row::KEYS, || league(&rows, course.len()))?;
        started.map(|()| Status::Done)
    }

    fn has_own_goals(&self) -> bool {
        self.own_goals || self.mazes.flags.ends.to.is_some()
    }

    fn arena(&self, reading: &Reading) -> Result<Arena> {
        let goals = if self.has_own_goals() { Goals::Marked } else { Goals::Centre };
        let arena = Arena::new(&reading.maze, goals)?;
        if self.output.is_some() {
            MouseRun::check_size(&arena)?;
        }
        Ok(arena)
    }

    fn check_output(&self, path: &Path, mice: usize) -> Result<()> {
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case(SavedRun::EXTENSION)) {
            bail!("-o saves a run for the lab, as FILE.mazerun; for the table, give --csv > FILE");
        }
        if !self.mazes.is_single() || mice > MOST_LANES {
            bail!("a saved run holds one maze, and up to {MOST_LANES} mice");
        }
        if self.commands.is_some_and(|commands| commands > MouseRun::MOST_COMMANDS) {
            bail!("a saved run holds up to {} commands; lower --commands", MouseRun::MOST_COMMANDS);
        }
        save::check(Some(path))
    }

    fn try_mouse(
        &self,
        Entrant { program, .. }: &Entrant,
        arena: &Arc<Arena>,
    ) -> (Report, Option<MouseRun>) {
        let commands = self.commands.unwrap_or_else(|| Trial::usual_commands(arena));
        let trial = Trial::new(Arc::clone(arena), commands, &self.reset_after);
        let trial =
            Arc::new(Mutex::new(if self.output.is_some() { trial.logged() } else { trial }));
        if program.name == FLOOD_FILL {
            let (began, mut trial) = (std::time::Instant::now(), lock(&trial));
            trial.run_flood_fill(|| began.elapsed().as_secs_f64());
        } else {
            program.run(trial.clone(), self.programs.limits(), &|| true);
        }
        let mut trial = lock(&trial);
        let run = self.output.as_ref().map(|_| {
            let mut run =
                MouseRun::new(Arc::clone(arena), Pilot::Saved(program.name.clone()), Vec::new());
            run.follow(&mut trial);
            run
        });
        (trial.report(), run)
    }

    fn tell_of_ends(&self, moved: usize, mazes: usize) {
        let which = match (moved, mazes) {
            (0, _) => return,
            (_, 1) => "The maze has".into(),
            _ => format!("{moved} of the mazes {}", if moved == 1 { "has" } else { "have" }),
        };
        say(match self.has_own_goals() {
            true => format!("{which} another start, but a micromouse starts at the bottom left."),
            false => format!(
                "{which} other ends, but as in mms a mouse runs from the bottom left to the centre \
                 (to change: --own-goals)."
            ),
        });
    }
}
