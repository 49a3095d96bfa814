//! The row over the lanes, and the row of playback under them.

use eframe::egui::{Rect, RichText, Ui};
use hedgerow_lab::{Activity, MOST_LANES, Pace};

use super::screen::{Menu, Screen};
use crate::shell::Shell;
use crate::style::Palette;
use crate::widgets::{
    Icon, Pill, from_left, from_right, is_narrow, segmented, slider, snugly_segmented, text,
};

const ACTIVITIES: [(Activity, &str); 4] = [
    (Activity::Race, "race"),
    (Activity::Carve, "carve"),
    (Activity::Edit, "edit"),
    (Activity::Mouse, "mouse"),
];
/// In a narrower toolbar the buttons are only icons.
const ROOM_FOR_NAMES: f32 = 820.0;

/// The upper and the lower half of a phone's two rows.
fn halves(row: Rect) -> (Rect, Rect) {
    (row.with_max_y(row.top() + Pill::SMALL_HEIGHT), row.with_min_y(row.bottom() - Pill::HEIGHT))
}

impl Screen {
    pub fn toolbar(&mut self, ui: &mut Ui, shell: &Shell, row: Rect) {
        let (words, is_narrow) = (shell.words, is_narrow(ui));
        let activities = ACTIVITIES.map(|(it, name)| (it, words.name("lab-activity", name).into()));
        let activity = self.lab.activity();
        let chosen = from_left(ui, row, |ui| match is_narrow {
            true => snugly_segmented(ui, activity, activities),
            false => segmented(ui, activity, activities),
        });
        if let Some(activity) = chosen {
            self.choose_activity(activity);
        }
        from_right(ui, row, |ui| {
            ui.spacing_mut().item_spacing.x = if is_narrow { 3.0 } else { 8.0 };
            let mut button = |icon, name, is_enabled| {
                let pill = match row.width() < ROOM_FOR_NAMES {
                    true => Pill::round(icon, words.text(name)).small(),
                    false => Pill::new(words.text(name)).icon(icon).small(),
                };
                ui.add_enabled(is_enabled, pill).clicked()
            };
            let (count, is_of_mice) = (self.lab.shows().len(), activity == Activity::Mouse);
            // A phone has it in the View menu.
            if is_of_mice && !is_narrow && button(Icon::Restart, "lab-reset", self.can_reset()) {
                self.lab.press_reset();
            }
            let add = if is_of_mice { "lab-add-mouse" } else { "lab-add" };
            let can_add = count < MOST_LANES && self.lab.mouse_refusal().is_none();
            if activity != Activity::Carve && button(Icon::Plus, add, can_add) {
                self.menu = Some(self.menu_of(count));
            }
            for (menu, icon, name) in [
                (Menu::Maze, Icon::Maze, "lab-maze"),
                (Menu::View, Icon::Eye, "lab-view"),
                (Menu::Share, Icon::Save, "lab-share"),
            ] {
                if button(icon, name, true) {
                    self.menu = Some(menu);
                }
            }
        });
    }

    pub fn transport(&mut self, ui: &mut Ui, shell: &Shell, row: Rect) {
        let (words, clock, is_narrow) = (shell.words, *self.lab.clock(), is_narrow(ui));
        let (scrub_row, buttons) = if is_narrow { halves(row) } else { (row, row) };
        let has_room = row.width() > 980.0;
        let stepper = |icon, name, key| match has_room {
            true => Pill::new(words.text(name)).key(key),
            false => Pill::round(icon, words.text(name)).key(key),
        };
        let left = from_left(ui, buttons, |ui| {
            if ui.add(stepper(Icon::StepBack, "lab-back", "←")).clicked() {
                self.lab.drive(|clock| clock.step_by(-1));
            }
            let (name, icon) = match () {
                () if clock.is_playing() => ("lab-pause", Icon::Pause),
                () if clock.is_at_end() && clock.steps() > 0 => ("lab-replay", Icon::Restart),
                () => ("lab-play", Icon::Play),
            };
            let play = Pill::new(words.text(name)).icon(icon).primary();
            let play =
                if is_narrow { play.min_width(110.0) } else { play.key("Space").min_width(150.0) };
            if ui.add(play).clicked() {
                self.lab.drive(|clock| clock.toggle(shell.now));
            }
            if ui.add(stepper(Icon::StepOn, "lab-step", "→")).clicked() {
                self.lab.drive(|clock| clock.step_by(1));
            }
            ui.min_rect().right()
        });

        let pace_width = if has_room { 310.0 } else { 150.0 };
        let between = scrub_row.with_min_x(left + 16.0).with_max_x(row.right() - pace_width);
        self.scrubber(ui, shell, if is_narrow { scrub_row } else { between });
        let name = |pace: Pace| words.name("lab-pace", pace.name());
        let chosen = from_right(ui, buttons, |ui| {
            if has_room {
                return segmented(ui, clock.pace, Pace::ALL.map(|pace| (pace, name(pace).into())));
            }
            let label = format!("{}: {}", words.text("lab-pace"), name(clock.pace));
            let next = Pace::ALL[(clock.pace as usize + 1) % Pace::ALL.len()];
            ui.add(Pill::new(label).small().min_width(140.0)).clicked().then_some(next)
        });
        if let Some(pace) = chosen {
            self.lab.drive(|clock| clock.pace = pace);
        }
    }

    fn scrubber(&mut self, ui: &mut Ui, shell: &Shell, row: Rect) {
        let (mut step, steps) = (self.lab.clock().step(), self.lab.clock().steps());
        let count_width = 26.0 + 17.0 * steps.to_string().len() as f32;
        from_left(ui, row, |ui| {
            let (label, width) = (shell.words.text("lab-position"), row.width() - count_width);
            if slider(ui, label, &mut step, 0..=steps, width.max(30.0)).changed() {
                self.lab.drive(|clock| clock.seek(step));
                ui.request_repaint();
            }
            let count = RichText::new(format!("{step} / {steps}")).font(text::semibold(13.0));
            ui.label(count.color(Palette::of(ui).muted));
        });
    }
}
