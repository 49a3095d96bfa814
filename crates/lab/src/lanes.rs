//! The lanes that other programs fill: mice and solvers, live or from a file.

use std::sync::Arc;

use hedgerow_words::Failure;

use crate::mouse::{Field, Goals, MouseRun, Pilot};
use crate::{Activity, Call, Error, Lab, Runner, SavedRun, Show};

/// What the lab is to show side by side.
#[derive(Clone, Debug)]
pub enum Lineup {
    Race { runners: Vec<Runner>, diagonal: bool },
    Mice { pilots: Vec<Pilot>, goals: Goals },
}

impl Lab {
    pub fn line_up(&mut self, lineup: Lineup) {
        match lineup {
            Lineup::Race { runners, diagonal } => {
                (self.activity, self.diagonal) = (Activity::Race, diagonal);
                self.race(runners);
            }
            Lineup::Mice { pilots, goals } => {
                (self.activity, self.field.pilots) = (Activity::Mouse, pilots);
                self.set_goals(goals);
            }
        }
    }

    pub fn mice(&self) -> &[MouseRun] {
        &self.field.runs
    }

    /// Why no mouse can run on this maze.
    pub fn mouse_refusal(&self) -> Option<&Failure> {
        self.field.arena().filter(|_| self.activity == Activity::Mouse)?.err()
    }

    /// Starts the mouse of `lane` anew, or adds a lane, or with no pilot takes it away.
    pub fn set_pilot(&mut self, lane: usize, pilot: Option<Pilot>) {
        let Field { pilots, runs, .. } = &mut self.field;
        pilots.splice(lane.min(pilots.len())..(lane + 1).min(pilots.len()), pilot.clone());
        if let Some(old) = runs.get_mut(lane) {
            match pilot {
                Some(pilot) => *old = old.again(pilot),
                None => _ = runs.remove(lane),
            }
        }
        self.rewind();
    }

    pub fn goals(&self) -> Goals {
        self.field.goals
    }

    pub fn set_goals(&mut self, goals: Goals) {
        self.field.set_goals(goals);
        self.rewind();
    }

    /// Presses the reset button of mms at this step. Programs run far ahead of the playback, so
    /// each runs again from its start, and finds the button pressed when it has come so far.
    pub fn press_reset(&mut self) {
        let step = self.clock.step();
        for run in self.field.runs.iter_mut().filter(|run| run.steps() >= step) {
            run.again_with_reset().into_iter().for_each(|again| *run = again);
        }
        self.listen();
    }

    /// Whether a program on show has yet to end.
    pub fn is_running(&self) -> bool {
        match self.activity {
            Activity::Carve => false,
            Activity::Mouse => self.mice().iter().any(MouseRun::is_running),
            _ => self.runs.iter().any(|run| run.is_running()),
        }
    }

    /// The programs on show that are now to be started.
    pub fn take_calls(&mut self) -> Vec<Call> {
        match self.activity {
            _ if self.editor.is_in_stroke() => Vec::new(),
            Activity::Carve => Vec::new(),
            Activity::Mouse => self.field.runs.iter_mut().filter_map(MouseRun::take_call).collect(),
            _ => self.runs.iter_mut().filter_map(|run| run.take_call()).collect(),
        }
    }

    /// Takes in what the programs on show have said.
    pub fn listen(&mut self) {
        match self.activity {
            Activity::Carve => return,
            Activity::Mouse => self.field.runs.iter_mut().for_each(MouseRun::listen),
            _ => {
                self.edition += self.runs.iter_mut().map(|run| u64::from(run.listen())).sum::<u64>()
            }
        }
        let (steps, is_editing) = (self.steps(), self.activity == Activity::Edit);
        let is_open = self.activity == Activity::Mouse && self.is_running();
        self.drive(|clock| {
            clock.extend(steps, is_open);
            if is_editing {
                clock.seek(steps);
            }
        });
    }

    /// The race or the mice, as a file.
    pub fn save_run(&self) -> Result<Vec<u8>, Error> {
        match self.activity {
            Activity::Mouse => SavedRun::of_mice(self.mice()),
            _ => SavedRun::of_race(self.editor.maze(), self.runners(), self.diagonal),
        }
    }

    /// Shows `saved`. It starts no program: those that had a lane of its kind lose it.
    pub fn open_run(&mut self, saved: SavedRun) -> Result<(), Error> {
        let maze = Arc::clone(saved.maze());
        crate::check_size(&maze)?;
        self.activity = Activity::Race;
        self.open(maze)?;
        match saved {
            SavedRun::Race { runners, diagonal, .. } => {
                self.line_up(Lineup::Race { runners, diagonal });
            }
            SavedRun::Mice(runs) => {
                self.field = Field::of_saved(Arc::clone(self.editor.maze()), runs);
                self.set_activity(Activity::Mouse);
            }
        }
        Ok(())
    }
}
