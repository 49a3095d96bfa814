//! The user's own programs: choosing one, and starting those that the lab calls for.

use eframe::egui::{Key, Rect, Ui, vec2};
use hedgerow_lab::mouse::Pilot;
use hedgerow_lab::{Activity, Launcher};
use hedgerow_words::Failure;

use super::screen::Screen;
use crate::shell::Shell;
use crate::widgets::{Icon, Pill, card, chip_row, field, text, text_box};

/// It is never stored, so that nothing but the user can name a program.
#[derive(Default)]
pub struct ProgramForm {
    command: String,
    refusal: Option<Failure>,
}

impl ProgramForm {
    /// Gives the program, once it is to run. `about` is the key of a line about its protocol.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, about: &str) -> Option<Launcher> {
        let words = shell.words;
        ui.separator();
        if !shell.platform.runs_programs() {
            text::note(ui, words.text("lab-program-elsewhere"));
            return None;
        }
        if let Some(file) = shell.chosen_program.take() {
            (self.command, self.refusal) = (file, None);
        }
        let mut is_run = field(ui, words.text("lab-program"), |ui| {
            let width = ui.available_width() - 26.0;
            let typed = text_box(ui, words.text("lab-program-command"), &mut self.command, width);
            self.refusal.take_if(|_| typed.changed());
            typed.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        });
        chip_row(ui, |ui| {
            let run = Pill::new(words.text("lab-program-run")).icon(Icon::Play).small();
            is_run |= ui.add_enabled(!self.command.trim().is_empty(), run).clicked();
            if ui.add(Pill::new(words.text("lab-program-pick")).icon(Icon::Open).small()).clicked()
            {
                shell.platform.pick_program();
            }
        });
        if is_run {
            self.refusal = shell.platform.check_program(self.command.trim()).err();
        }
        self.refusal.iter().for_each(|why| _ = text::warning(ui, why.text(words.language())));
        text::note(ui, words.text(about));
        (is_run && self.refusal.is_none()).then(|| Launcher::new(&self.command))
    }
}

impl Screen {
    pub fn tend_programs(&mut self, ui: &Ui, shell: &mut Shell) {
        // A slider would only start them again and again.
        let is_dragging = ui.input(|input| input.pointer.any_down());
        for call in if is_dragging { Vec::new() } else { self.lab.take_calls() } {
            shell.platform.run_program(call);
            if self.lab.activity() == Activity::Mouse {
                self.lab.drive(|clock| clock.play(shell.now));
            }
        }
        if self.lab.is_running() {
            self.lab.listen();
        }
    }

    pub fn can_reset(&self) -> bool {
        let is_live = |pilot: &Pilot| !matches!(pilot, Pilot::Saved(_));
        self.lab.activity() == Activity::Mouse
            && self.lab.mice().iter().any(|it| is_live(it.pilot()))
    }

    /// Stands in for the lanes, where the maze does not suit a mouse.
    pub fn refuse_mice(&self, ui: &mut Ui, shell: &mut Shell) {
        let Some(refusal) = self.lab.mouse_refusal().cloned() else { return };
        let room = shell.message_room;
        let size = vec2(room.width().min(500.0), room.height().min(170.0));
        card(ui, Rect::from_center_size(room.center(), size), |ui| {
            text::heading(ui, shell.words.text("lab-mouse-unsuited"));
            let why = hedgerow_words::Phrase::new("lab-mouse-unsuited-why").because(refusal);
            text::body(ui, shell.words.say(&why));
            ui.add_space(6.0);
            Self::offers_contest(ui, shell);
        });
    }
}
