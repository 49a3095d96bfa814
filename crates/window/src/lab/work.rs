//! Recording a generator, at once or as a job.

use std::ops::ControlFlow;

use eframe::egui::Ui;
use hedgerow_game::FreeOptions;
use hedgerow_lab::{Activity, Error, Tape};
use hedgerow_maze::Recipe;
use hedgerow_words::Failure;

use super::screen::Screen;
use crate::jobs::{Done, Job};
use crate::shell::Shell;

fn record(recipe: Recipe) -> Result<Tape, Error> {
    Tape::record(recipe.id()?, |_| ControlFlow::Continue(()))
}

impl Screen {
    /// Starts the recording that is wanted, shows how it is going, and takes its tape.
    pub fn keep_working(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Some(recipe) = self.lab.tape_wanted().filter(|_| self.recording.is_none()) {
            if Tape::is_quick(&recipe) {
                return self.take_tape(shell, record(recipe).map_err(Failure::from));
            }
            let options = FreeOptions { recipe, ..FreeOptions::default() };
            self.recording = Some(shell.wait_for(Job::Record(options)));
        }
        let Some(recording) = &self.recording else { return };
        match recording.task.take() {
            Some(Ok(Done::Tape(tape))) => self.take_tape(shell, Ok(tape)),
            Some(Err(failure)) => self.take_tape(shell, Err(failure)),
            None if !recording.is_cancelled(ui, shell.words, shell.now) => {}
            _ => self.give_up(),
        }
    }

    fn take_tape(&mut self, shell: &mut Shell, tape: Result<Tape, Failure>) {
        self.recording = None;
        if let Err(reason) = tape.and_then(|tape| Ok(self.lab.load_tape(tape)?)) {
            shell.say_failure(reason);
            self.give_up();
        }
    }

    fn give_up(&mut self) {
        self.recording = None;
        if self.lab.tape_wanted().is_some() {
            self.lab.set_activity(Activity::Race);
        }
    }
}
