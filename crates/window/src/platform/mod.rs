//! All that the window needs of the machine that it runs on.

mod pad;
mod task;

use std::time::Duration;

use eframe::egui::DroppedFileHandle;
use hedgerow_game::{Date, Store};
use hedgerow_lab::Call;
use hedgerow_sound::{Effect, Mix};
use hedgerow_words::{Failure, Language, Words};
pub use pad::{Pad, PadButton};
pub use task::{Reporter, Task};

use crate::address::Address;
use crate::jobs::{Document, Job};

/// Something that happened outside a frame. Whoever sends one asks for a repaint.
pub enum Event {
    /// A file that was picked or dropped.
    Opened(Vec<u8>),
    /// The path of the file that [`Platform::pick_program`] led to.
    ProgramChosen(String),
    /// What [`Platform::paste`] found, or a paste that the screen would miss. It may be empty.
    Pasted(String),
    /// What [`Platform::copy`] was given is on the clipboard.
    Copied,
    /// A file was written; this says where.
    Saved(String),
    /// The dialog named no place for this file. It may have been cancelled, or may have failed.
    NotSaved(Document),
    /// The same, for a file to open.
    NotChosen,
    /// A file could not be read or written; this says why.
    Failed(Failure),
    /// This system has no file picker.
    NoPicker,
    /// Another copy of the game has stored something.
    StoreChanged,
    /// The gamepad with this number has changed.
    Pad(usize, Pad),
    /// A newer version of the page has been fetched.
    Updated,
}

/// The desktop, the browser, or a test.
pub trait Platform {
    fn store(&self) -> Box<dyn Store>;
    fn language(&self) -> Language;
    fn today(&self) -> Date;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    fn entropy(&mut self) -> u64;

    /// Starts `job` away from the screen, and asks for a repaint when it ends.
    fn start(&mut self, job: Job) -> Task;

    /// Lets the player choose a file, which arrives as an [`Event`].
    fn pick_file(&mut self);
    /// Whether [`take_photo`](Self::take_photo) leads to a camera.
    fn has_camera(&self) -> bool {
        false
    }
    /// Lets the player take a photo, which arrives as a chosen file does.
    fn take_photo(&mut self) {
        self.pick_file();
    }
    /// Reads a dropped file, which arrives as an [`Event`].
    fn read_dropped(&mut self, file: DroppedFileHandle);
    /// Lets the player keep a document, under its name unless they choose another.
    fn save_file(&mut self, document: Document);
    /// The same with no dialog, in a usual place.
    fn save_file_unasked(&mut self, document: Document) {
        self.save_file(document);
    }
    /// Sends [`Event::Copied`], or else shows `text` to be copied by hand.
    fn copy(&mut self, text: String, words: Words);
    /// Pastes, as the keys for that would.
    fn paste(&mut self, words: Words);
    fn next_event(&mut self) -> Option<Event>;

    /// Whether other programs can be started here. If not, the next three are never called.
    fn runs_programs(&self) -> bool {
        false
    }
    /// Lets the user choose a program's file, whose path arrives as an [`Event`].
    fn pick_program(&mut self) {}
    /// Fails if `command` does not name one program. It starts nothing.
    fn check_program(&self, _command: &str) -> Result<(), Failure> {
        Ok(())
    }
    /// Runs the program away from the screen, for as long as it is wanted.
    fn run_program(&mut self, _call: Call) {}

    /// Sets the volumes and the tune, which plays on whether or not frames are drawn.
    fn set_mix(&mut self, mix: Mix);
    /// Plays `effect` in `delay` seconds. Neither of these waits for a device, or minds having none.
    fn play(&mut self, effect: Effect, delay: f32);

    /// Whether a finger is the main pointer, before any input has shown it.
    fn is_for_touch(&self) -> bool {
        false
    }

    fn takes_drops(&self) -> bool {
        true
    }

    /// Where a friend finds this page, up to its `#`. The desktop has no such address.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// Told on every frame what is on show, for a platform that has an address bar.
    fn show_address(&mut self, _address: Address, _language: Language) {}
}
