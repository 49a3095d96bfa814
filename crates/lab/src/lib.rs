//! The lab, without a screen: record an algorithm through its observer, play it back, edit the maze.
//!
//! Nothing here searches or carves. A [`Show`] at any step is its recorded events up to that step,
//! so going back is only replaying fewer of them.

mod call;
mod carving;
mod chart;
mod clock;
mod conversation;
mod cropped;
mod csv;
mod editor;
mod error;
mod film;
mod lanes;
mod marking;
pub mod mouse;
mod race;
mod saved;
mod show;
mod table;

use std::sync::Arc;

use hedgerow_maze::search::{Query, Search, Searcher};
use hedgerow_maze::{Maze, Place, Recipe};

use mouse::Field;

pub use call::Call;
pub use carving::{Carving, Tape};
pub use chart::Chart;
pub use clock::{Clock, Pace};
pub use conversation::{Conversation, Ending, Exit, Launcher};
pub use csv::to_csv;
pub use editor::{Begun, Editor, Target, Tool, Version, empty_grid, empty_room};
pub use error::Error;
pub use film::{Film, Still, Subject, Zoom};
pub use lanes::Lineup;
pub use marking::{Answer, Best, Examination, Fault, Judgement, Mark, Problem, WrittenPath};
pub use race::{Run, Runner, Solver, Verdict, has_layers, refusal};
pub use saved::SavedRun;
pub use show::{Chip, Explanation, Look, Show, Structure, coordinates, number};
pub use table::{Column, Table};

/// The most cells or tiles of a maze in the lab.
pub const MOST_CELLS: u32 = 1 << 20;
/// A race on so many cells, or states, is recorded at once, within a frame or two.
const QUICK_CELLS: u64 = 1 << 14;
pub const MOST_LANES: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Race,
    Carve,
    /// The race, held at its end while the maze changes.
    Edit,
    /// Micromice, which do not know the maze.
    Mouse,
}

pub struct Lab {
    editor: Editor,
    activity: Activity,
    runs: Vec<Run>,
    diagonal: bool,
    /// Found after the runs are recorded.
    lowest_cost: Option<f64>,
    /// The latest maze that came from a generator, which is the one to watch being carved.
    generated: Arc<Maze>,
    carving: Option<Carving>,
    field: Field,
    clock: Clock,
    edition: u64,
}

fn check_size(maze: &Maze) -> Result<(), Error> {
    if maze.grid().cell_count() > MOST_CELLS { Err(Error::TooLargeForLab) } else { Ok(()) }
}

impl Lab {
    /// BFS against A* on `maze`, ready to run.
    pub fn new(maze: Arc<Maze>) -> Result<Self, Error> {
        check_size(&maze)?;
        let generated = match maze.id() {
            Some(_) => Arc::clone(&maze),
            None => Arc::new(Recipe::default().generate()?),
        };
        let mut lab = Self {
            editor: Editor::new(maze),
            activity: Activity::Race,
            runs: Vec::new(),
            diagonal: false,
            lowest_cost: None,
            generated,
            carving: None,
            field: Field::default(),
            clock: Clock::default(),
            edition: 0,
        };
        lab.race(vec![Search::Bfs.into(), Search::AStar.into()]);
        Ok(lab)
    }

    /// Takes another maze. [`undo`](Self::undo) brings the last one back. While a generator is
    /// watched, a generated maze is only watched, and leaves a drawing where it is.
    pub fn open(&mut self, maze: Arc<Maze>) -> Result<(), Error> {
        check_size(&maze)?;
        if maze.id().is_some() {
            (self.generated, self.carving) = (Arc::clone(&maze), None);
        } else if self.activity == Activity::Carve || maze.tracing().is_some() {
            self.activity = Activity::Race;
        }
        if self.activity == Activity::Carve && self.editor.version().is_drawn {
            self.rewind();
        } else {
            self.edit(|editor| editor.open(maze));
        }
        Ok(())
    }

    /// Puts a walk through `maze` beside A* and BFS. It is where the mouse stood at first and after
    /// each move.
    pub fn compare(&mut self, maze: Arc<Maze>, walk: &[Place]) -> Result<(), Error> {
        check_size(&maze)?;
        (self.activity, self.diagonal) = (Activity::Race, false);
        self.open(maze)?;
        let player = Runner::Player(walk.iter().map(|place| place.0).collect());
        self.race(vec![player, Search::AStar.into(), Search::Bfs.into()]);
        Ok(())
    }

    /// The maze on show.
    pub fn maze(&self) -> &Arc<Maze> {
        if self.activity == Activity::Carve { &self.generated } else { self.editor.maze() }
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// The walls of a traced maze are its picture's, so it is not edited.
    pub fn set_activity(&mut self, activity: Activity) {
        if activity == Activity::Edit && self.editor.maze().tracing().is_some() {
            return;
        }
        if std::mem::replace(&mut self.activity, activity) != activity {
            self.rewind();
        }
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn runners(&self) -> Vec<Runner> {
        self.runs.iter().map(|run| run.runner().clone()).collect()
    }

    /// Sets up a new race, and records it if that is quick.
    pub fn race(&mut self, mut runners: Vec<Runner>) {
        runners.truncate(MOST_LANES);
        let maze = self.editor.maze();
        self.diagonal = Self::allows_diagonals(maze) && self.diagonal;
        // Runs that stay are kept; the rest go first, as they can be large.
        let mut kept = std::mem::take(&mut self.runs);
        kept.retain(|run| runners.iter().any(|runner| run.is_of(maze, runner, self.diagonal)));
        for runner in runners {
            let same = kept.iter().position(|run| run.is_of(maze, &runner, self.diagonal));
            self.runs.push(match same {
                Some(index) => kept.swap_remove(index),
                None => Run::unrecorded(Arc::clone(maze), runner, self.diagonal),
            });
        }
        let is_quick = race::most_states(maze) <= QUICK_CELLS;
        self.lowest_cost = None;
        self.rewind();
        while self.recorded_share().is_some() && is_quick {
            self.record_more();
        }
    }

    pub fn remove(&mut self, lane: usize) {
        if self.activity == Activity::Mouse {
            return self.set_pilot(lane, None);
        }
        let others = self.runners().into_iter().enumerate().filter(|&(index, _)| index != lane);
        self.race(others.map(|(_, runner)| runner).collect());
    }

    /// How much of the race is recorded, unless all is.
    pub fn recorded_share(&self) -> Option<f32> {
        let recorded = self.runs.iter().filter(|run| *run.verdict() != Verdict::Unrecorded).count();
        self.lowest_cost.is_none().then(|| recorded as f32 / (self.runs.len() + 1) as f32)
    }

    /// Does one search's worth of what is left to record, so that a screen can draw in between.
    pub fn record_more(&mut self) {
        let maze = self.editor.maze();
        if let Some(run) = self.runs.iter_mut().find(|run| *run.verdict() == Verdict::Unrecorded) {
            *run = Run::record(Arc::clone(maze), run.runner().clone(), self.diagonal);
        } else if self.lowest_cost.is_none() {
            let exact = Searcher::new(maze).run(&Query::default().diagonal(self.diagonal));
            self.lowest_cost = exact.ok().and_then(|it| it.cost()).or(Some(f64::INFINITY));
            self.rewind();
        }
    }

    /// The cost of the shortest path, whether or not anyone in the race finds it.
    pub fn lowest_cost(&self) -> f64 {
        self.lowest_cost.unwrap_or(f64::INFINITY)
    }

    pub fn allows_diagonals(maze: &Maze) -> bool {
        Search::AStar.suits(maze, true).is_ok()
    }

    pub fn is_diagonal(&self) -> bool {
        self.diagonal
    }

    pub fn set_diagonal(&mut self, diagonal: bool) {
        self.diagonal = diagonal;
        self.race(self.runners().into_iter().map(Runner::afresh).collect());
    }

    /// The recipe whose [`Tape`] is awaited. Recording may take long, so it is the caller's to do.
    pub fn tape_wanted(&self) -> Option<Recipe> {
        let is_wanted = self.activity == Activity::Carve && self.carving.is_none();
        self.generated.id().filter(|_| is_wanted).map(|id| id.recipe())
    }

    /// Takes the tape of [`tape_wanted`](Self::tape_wanted), and ignores any other.
    pub fn load_tape(&mut self, tape: Tape) -> Result<(), Error> {
        if self.tape_wanted() == Some(tape.recipe()) {
            self.carving = Some(Carving::new(tape, Arc::clone(&self.generated))?);
            self.rewind();
        }
        Ok(())
    }

    /// What is on show, side by side.
    pub fn shows(&self) -> Vec<&dyn Show> {
        match self.activity {
            Activity::Carve => self.carving.iter().map(|show| show as &dyn Show).collect(),
            Activity::Mouse => self.field.runs.iter().map(|show| show as &dyn Show).collect(),
            _ => self.runs.iter().map(|show| show as &dyn Show).collect(),
        }
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Changes the clock, and brings every show to its step.
    pub fn drive(&mut self, change: impl FnOnce(&mut Clock)) {
        change(&mut self.clock);
        let step = self.clock.step();
        match self.activity {
            Activity::Carve => self.carving.iter_mut().for_each(|show| show.seek(step)),
            Activity::Mouse => self.field.runs.iter_mut().for_each(|show| show.seek(step)),
            _ => self.runs.iter_mut().for_each(|show| show.seek(step)),
        }
    }

    fn steps(&self) -> usize {
        self.shows().iter().map(|show| show.steps()).max().unwrap_or(0)
    }

    fn rewind(&mut self) {
        let is_of_mice = self.activity == Activity::Mouse;
        if is_of_mice {
            self.field.settle(self.editor.maze());
        }
        let (steps, is_open) = (self.steps(), is_of_mice && self.is_running());
        let step = if self.activity == Activity::Edit { steps } else { 0 };
        self.edition += 1;
        self.drive(|clock| {
            clock.reset(steps, step, is_of_mice);
            clock.extend(steps, is_open);
        });
    }

    /// While this stays the same, so does each search or generator on show, but for its step.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Changes the maze, and runs the searches again if that made a difference.
    pub fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let before = self.editor.version().clone();
        change(&mut self.editor);
        if Arc::ptr_eq(&before.maze, self.editor.maze()) {
            return;
        }
        let mut runners = Vec::from_iter(self.runners().into_iter().map(Runner::afresh));
        if before.sheet != self.editor.version().sheet {
            // A player's walk belongs to the maze that it was made in, as does a saved answer.
            runners.retain(|runner| !runner.is_record());
        }
        if runners.is_empty() {
            runners.push(Search::AStar.into());
        }
        self.race(runners);
    }

    pub fn take_refusal(&mut self) -> Option<Error> {
        self.editor.take_refusal()
    }

    pub fn undo(&mut self) {
        self.edit(Editor::undo);
    }

    /// The maze of [`subject`](Self::subject). That of mice has their ends, and is never of tiles.
    pub fn filmed_maze(&self) -> &Arc<Maze> {
        let arena = self.field.arena().and_then(Result::ok);
        arena.filter(|_| self.activity == Activity::Mouse).map_or(self.maze(), |it| it.maze())
    }

    /// What is on show, to be filmed.
    pub fn subject(&self) -> Subject {
        match self.activity {
            Activity::Carve => Subject::Carving,
            Activity::Mouse => Subject::Mice(self.mice().iter().map(|it| it.to_saved()).collect()),
            _ => Subject::Race { runners: self.runners(), diagonal: self.diagonal },
        }
    }
}

/// Serialises a value as the text that it displays as, for messages to a worker.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
