//! The thing as it will be made. That of the last choices stays on show until the next is ready.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Color32, Layout, Rect, Sense, TextureHandle, Ui, WidgetInfo};
use hedgerow_make::Note;
use hedgerow_words::{Failure, Phrase};

use crate::jobs::making::{Likeness, MakingJob};
use crate::jobs::{Done, Job};
use crate::print::preview::sheet;
use crate::shell::Shell;
use crate::standing_job::StandingJob;
use crate::texture;
use crate::widgets::{region, text};

#[derive(Default)]
pub struct Preview {
    job: StandingJob<Box<MakingJob>>,
    shown: Option<Result<(TextureHandle, Vec<Note>), Failure>>,
}

impl Preview {
    /// Shows the thing of `job`, or what is wrong. Returns whether it could be saved.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        job: Box<MakingJob>,
        room: Rect,
    ) -> bool {
        self.keep_up(ui, shell, job);
        let (words, is_working) = (shell.words, self.job.progress().is_some());
        let response = ui.allocate_rect(room, Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, words.text("making-preview")));
        let middle = room.shrink(24.0).with_min_y(room.center().y - 30.0);
        let centred = Layout::top_down(Align::Center);
        let (texture, notes) = match &self.shown {
            Some(Ok(shown)) => shown,
            Some(Err(reason)) if !is_working => {
                region(ui, middle, centred, |ui| text::warning(ui, reason.text(words.language())));
                return false;
            }
            _ => {
                region(ui, middle, centred, |ui| text::note(ui, words.text("making-working")));
                return true;
            }
        };
        let said = match shell.printing {
            Some(_) => words.text("making-working").to_owned(),
            None => Vec::from_iter(notes.iter().map(|&note| words.say(&phrase(note)))).join(" "),
        };
        let under = Layout::bottom_up(Align::Center);
        let caption = region(ui, room, under, |ui| text::note(ui, said).rect);
        let room = room.with_max_y(caption.top() - 6.0).shrink(4.0);
        let zoom = (room.size() / texture.resolution_vec2()).min_elem().max(0.0);
        let rect = Rect::from_center_size(room.center(), texture.resolution_vec2() * zoom);
        ui.painter().add(sheet(rect));
        texture::paint(ui.painter(), texture, rect);
        if is_working {
            ui.painter().rect_filled(rect, 0.0, Color32::from_white_alpha(110));
        }
        true
    }

    fn keep_up(&mut self, ui: &Ui, shell: &mut Shell, job: Box<MakingJob>) {
        // A job runs to its end, so a slider must not start one at each step of a drag.
        if !ui.input(|input| input.pointer.any_down()) && self.job.is_due(&job, shell.now) {
            self.job.start(shell, Job::PreviewThing(job));
        }
        match self.job.take(ui.ctx(), shell.now) {
            Some(Ok(Done::Likeness(Likeness { size, rgba, notes }))) => {
                let pixels =
                    rgba.as_chunks().0.iter().map(|&[r, g, b, _]| Color32::from_rgb(r, g, b));
                self.shown = Some(Ok((texture::load(ui.ctx(), size, pixels), notes)));
            }
            Some(other) => self.shown = other.err().map(Err),
            None => {}
        }
        if self.job.progress().is_some() {
            ui.request_repaint_after(Duration::from_millis(30));
        }
    }
}

fn phrase(note: Note) -> Phrase {
    let say = Phrase::new;
    match note {
        Note::Board { width, depth, passage, marble } => say("making-board-is")
            .with("width", width)
            .with("depth", depth)
            .with("passage", passage)
            .with("marble", marble),
        Note::Map { columns, rows } => {
            say("making-map-is").with("columns", columns).with("rows", rows)
        }
        Note::Stack(floors) => say("making-stack").with("floors", floors),
        Note::Pieces(pieces) => say("making-pieces").with("pieces", pieces),
        Note::NoRules => say("making-no-rules"),
        Note::NoTerrain => say("making-no-terrain"),
        Note::NoPath => say("making-no-path"),
    }
}
