//! What comes in by the clipboard, by a drop, or by the ID box.

use eframe::egui::{Context, Event, Key};
use hedgerow_game::{Link, ProgressFile};
use hedgerow_words::Phrase;

use crate::jobs::Job;
use crate::shell::{Destination, Shell};

/// Opens an ID, a link, or the text of a maze. Returns whether it could be any of these.
pub fn open_text(shell: &mut Shell, text: &str) -> bool {
    let line = text.trim();
    if line.is_empty() {
        shell.say(&Phrase::new("window-nothing-pasted"));
        return false;
    }
    // Where the desktop has no file dialog, this is the way in.
    if ProgressFile::resembles(line.as_bytes()) {
        shell.progress_file = Some(line.into());
        return true;
    }
    if line.contains(['\n', '\t', '[', '{']) && Link::in_message(line).is_none() {
        shell.open(Job::Read(text.into()));
        return true;
    }
    match Link::find(line) {
        Ok(link) => shell.destination = Some(Destination::Link(link)),
        Err(reason) => shell.say(&Phrase::new("window-bad-id").because(reason)),
    }
    shell.destination.is_some()
}

#[derive(Default)]
pub struct Inlet {
    /// Of Ctrl+V on an empty clipboard, the desktop tells only that V was let go.
    is_v_explained: bool,
}

impl Inlet {
    /// Takes what was pasted or dropped, and Ctrl+O.
    pub fn read(&mut self, context: &Context, shell: &mut Shell) {
        let (events, dropped) =
            context.input(|input| (input.events.clone(), input.raw.dropped_files.first().cloned()));
        if let Some(file) = dropped {
            shell.awaits_picture = false;
            shell.platform.read_dropped(file);
        }
        for event in events {
            match event {
                Event::Key { key: Key::O, pressed: true, repeat: false, modifiers, .. }
                    if modifiers.command =>
                {
                    shell.pick_file();
                }
                Event::Key { key: Key::V, pressed, .. } => {
                    let was_explained = std::mem::replace(&mut self.is_v_explained, pressed);
                    if !pressed && !was_explained && !context.text_edit_focused() {
                        open_text(shell, "");
                    }
                }
                Event::Paste(text) => {
                    self.is_v_explained = true;
                    if !context.text_edit_focused() && open_text(shell, &text) {
                        shell.dialog = None;
                    }
                }
                Event::PasteImage(image) => {
                    (self.is_v_explained, shell.dialog) = (true, None);
                    let pixels = image.pixels().iter().flat_map(|it| it.to_srgba_unmultiplied());
                    let size = image.resolution().map(|side| side as u32);
                    shell.open(Job::ReadPixels(size, pixels.collect()));
                }
                _ => {}
            }
        }
    }
}
