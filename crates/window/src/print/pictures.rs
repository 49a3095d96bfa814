//! The user's own pictures, on their way from a file into the choices.

use hedgerow_printout::{Choices, Likeness};

use crate::jobs::{Done, Job};
use crate::platform::Task;
use crate::shell::Shell;

/// What a picture is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Outline,
    /// 0 for the start, and 1 for the goal.
    Mark(usize),
}

#[derive(Default)]
pub struct Pictures {
    purpose: Purpose,
    reading: Option<Task>,
}

impl Pictures {
    pub fn ask(&mut self, shell: &mut Shell, purpose: Purpose) {
        shell.pick_file();
        (*self, shell.awaits_picture) = (Self { purpose, reading: None }, true);
    }

    /// Returns whether a picture has joined `choices`.
    pub fn keep_up(&mut self, shell: &mut Shell, choices: &mut Choices) -> bool {
        if let Some(file) = shell.picture_file.take() {
            shell.awaits_picture = false;
            let is_filled = self.purpose == Purpose::Outline;
            self.reading = Some(shell.platform.start(Job::Trace { file, is_filled }));
        }
        let Some(result) = self.reading.as_ref().and_then(Task::take) else { return false };
        self.reading = None;
        let Ok(Done::Pixels(pixels)) = result.map_err(|reason| shell.say_failure(reason)) else {
            return false;
        };
        match self.purpose {
            Purpose::Outline => {
                choices.contents.word.clear();
                choices.contents.stencils.push(Likeness::Pixels(pixels));
            }
            Purpose::Mark(end) => choices.own_marks[end] = Some(Likeness::Pixels(pixels)),
        }
        true
    }
}
