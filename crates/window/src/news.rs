//! Taking in what has happened outside the frames: the platform's events, and finished jobs.

use eframe::egui::Context;
use hedgerow_game::ProgressFile;
use hedgerow_printout::file;
use hedgerow_words::Phrase;

use crate::jobs::{Done, FontFiles};
use crate::pasting::open_text;
use crate::platform::{Event, Task};
use crate::shell::{Destination, Dialog, Shell};

/// It needs no frame, so a document is saved even while the page is hidden.
pub fn take(shell: &mut Shell) {
    while let Some(event) = shell.platform.next_event() {
        take_event(shell, event);
    }
    let opened = shell.opening.as_ref().and_then(|wait| wait.task.take());
    let filmed = shell.filming.as_ref().and_then(|wait| wait.task.take());
    let printed = shell.printing.as_ref().and_then(Task::take);
    shell.opening.take_if(|_| opened.is_some());
    shell.filming.take_if(|_| filmed.is_some());
    shell.printing.take_if(|_| printed.is_some());
    for result in [opened, filmed, printed].into_iter().flatten() {
        match result {
            Ok(Done::Puzzle { puzzle, guesses }) => {
                shell.arrived = Some(*puzzle);
                shell.say_guesses(&guesses);
            }
            Ok(Done::Doubtful(opened, findings)) => shell.doubtful = Some((opened, findings)),
            Ok(Done::Document(document)) => shell.platform.save_file(document),
            // The screens take the results of their own jobs.
            Ok(_) => {}
            Err(reason) => shell.say_failure(reason),
        }
    }
}

fn take_event(shell: &mut Shell, event: Event) {
    match event {
        Event::Opened(bytes)
            if shell.dialog == Some(Dialog::Players) || ProgressFile::resembles(&bytes) =>
        {
            shell.progress_file = Some(bytes);
        }
        Event::Opened(bytes) if FontFiles::resembles(&bytes) => match shell.font_files.add(bytes) {
            Ok(()) => shell.say(&Phrase::new("print-font-added")),
            Err(error) => shell.say_failure(error),
        },
        Event::Opened(bytes) if file::resembles(&bytes) => match file::read(&bytes) {
            Ok(choices) => {
                (shell.dialog, shell.destination) =
                    (None, Some(Destination::Book(Box::new(choices))))
            }
            Err(reason) => shell.say_failure(reason),
        },
        Event::Opened(bytes) if shell.awaits_picture => shell.picture_file = Some(bytes),
        Event::Opened(bytes) if shell.dialog == Some(Dialog::NewMaze) => {
            shell.shaping_file = Some(bytes);
        }
        Event::Opened(bytes) => {
            shell.dialog = None;
            shell.open_file(bytes);
        }
        Event::ProgramChosen(path) => shell.chosen_program = Some(path),
        Event::Pasted(text) => {
            if open_text(shell, &text) {
                shell.dialog = None;
            }
        }
        Event::Copied => shell.copied.take().iter().for_each(|copied| shell.say(copied)),
        Event::Saved(place) => shell.say(&Phrase::new("window-saved").with("place", place)),
        Event::NotSaved(document) => shell.toasts.offer_to_save(document, shell.words, shell.now),
        Event::NotChosen => shell.say(&Phrase::new("window-not-chosen")),
        Event::Failed(reason) => shell.say_failure(reason),
        Event::NoPicker => shell.say(&Phrase::new("window-no-picker")),
        Event::Pad(number, pad) => shell.gamepads.hear(number, pad),
        Event::Updated => shell.say(&Phrase::new("browser-updated")),
        Event::StoreChanged => shell.session.reload_scores(),
    }
}

pub fn show_progress(context: &Context, shell: &mut Shell) {
    for wait in [&mut shell.opening, &mut shell.filming] {
        wait.take_if(|wait| wait.is_cancelled(context, shell.words, shell.now));
    }
}
