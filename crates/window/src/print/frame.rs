//! One frame of the screen: the choices, the pages, and Save.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Frame, Key, Layout, Rect, ScrollArea, Sense, Ui, WidgetInfo};
use hedgerow_draw::Error;
use hedgerow_maze::Recipe;
use hedgerow_words::{Failure, Phrase};

use super::desk::Desk;
use super::form::Wish;
use super::sheet::Sheet;
use super::{form, making};
use crate::jobs::making::MakingJob;
use crate::jobs::print::PrintJob;
use crate::jobs::{Document, Job};
use crate::platform::Task;
use crate::shell::{Dialog, Shell};
use crate::widgets::{
    Pill, card, chip_row, cut_bottom, cut_top, from_left, from_right, is_narrow, progress, region,
    segmented, text,
};
use hedgerow_printout::{Kind, file};

const FORM_WIDTH: f32 = 340.0;
const KINDS: [(Kind, &str); 3] = [
    (Kind::Maze, "print-this-maze"),
    (Kind::Worksheets, "print-worksheets"),
    (Kind::Book, "print-book"),
];

impl Desk {
    fn is_one_maze(&self) -> bool {
        self.kind == Kind::Maze
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut room = ui.max_rect();
        let actions = cut_bottom(&mut room, Pill::HEIGHT);
        let (tabs, form) = if is_narrow(ui.ctx()) {
            let height = room.height() * 0.42;
            (cut_top(&mut room, Pill::HEIGHT), cut_bottom(&mut room, height))
        } else {
            let (mut left, right) = room.split_left_right_at_x(room.left() + FORM_WIDTH);
            room = right.with_min_x(right.left() + 14.0);
            (cut_top(&mut left, Pill::HEIGHT), left)
        };
        shell.message_room = room.with_max_y(room.bottom() - Pill::SMALL_HEIGHT);
        self.choose(ui, shell, tabs, form);
        self.keep_up(ui, shell);
        let can_save = match MakingJob::new(self.sheet().choices.making, &self.one.maze) {
            Some(job) => self.thing.show(ui, shell, job, room),
            None => self.preview(ui, shell, room),
        };
        self.actions(ui, shell, actions, can_save);
    }

    fn choose(&mut self, ui: &mut Ui, shell: &mut Shell, tabs: Rect, form: Rect) {
        let words = shell.words;
        let kinds = KINDS.map(|(kind, key)| (kind, words.text(key).to_owned()));
        if let Some(chosen) = from_left(ui, tabs, |ui| segmented(ui, self.kind, kinds)) {
            self.sheet_mut().keep(shell);
            (self.kind, self.pages.page) = (chosen, 0);
        }
        card(ui, form, |ui| {
            let area =
                ScrollArea::vertical().id_salt(("print", self.kind as u8)).auto_shrink(false);
            let content = |ui: &mut Ui| {
                if self.is_one_maze() {
                    self.maze_buttons(ui, shell);
                }
                let is_traced = self.is_one_maze() && self.one.maze.tracing().is_some();
                let sheet = self.sheet_mut();
                let before = sheet.choices.clone();
                let wish = form::show(ui, words, &shell.theme, &mut sheet.choices, is_traced);
                if sheet.choices != before {
                    sheet.count_as_begun();
                }
                wish.into_iter().for_each(|wish| self.grant(shell, wish));
                self.start_another(ui, shell);
            };
            area.show(ui, |ui| Frame::new().inner_margin(3.0).show(ui, content));
        });
    }

    fn grant(&mut self, shell: &mut Shell, wish: Wish) {
        match wish {
            Wish::Picture(purpose) => self.pictures.ask(shell, purpose),
            Wish::Open => shell.pick_file(),
            Wish::SaveChoices => match file::write(&self.sheet().choices) {
                Ok(text) => shell
                    .platform
                    .save_file(Document { name: "maze-book.json".into(), bytes: text.into() }),
                Err(reason) => shell.say_failure(reason),
            },
        }
    }

    /// For a maze that is not the game's: ways to play it, and to print the game's in its place.
    fn maze_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.one.maze == shell.game_maze() {
            return;
        }
        chip_row(ui, |ui| {
            if ui.add(Pill::new(shell.words.text("lab-share-play")).small()).clicked() {
                shell.go_and_play(Arc::clone(&self.one.maze));
            }
            if ui.add(Pill::new(shell.words.text("lab-maze-game")).small()).clicked() {
                self.set_maze(shell, shell.game_maze(), false);
            }
        });
    }

    fn start_another(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.is_one_maze() || !self.sheet().is_begun {
            return;
        }
        ui.add_space(10.0);
        if ui.add(Pill::new(shell.words.text("print-another")).small()).clicked() {
            let sheet = Sheet::new(shell, self.kind);
            self.take_up(shell, sheet);
        }
    }

    fn keep_up(&mut self, ui: &Ui, shell: &mut Shell) {
        let sheet = &mut self.sheets[self.kind as usize];
        if self.pictures.keep_up(shell, &mut sheet.choices) {
            sheet.count_as_begun();
        }
        let choices = &mut sheet.choices;
        choices.language = shell.words.language();
        let labels = self.one.maze.labels().iter().map(|label| label.text.as_str());
        let text = labels.chain([choices.pages_language().tag(), &choices.typed_text()]).collect();
        let wanted = (text, shell.font_files.count());
        if self.fonts_for != wanted {
            if self.fonts_for.1 != wanted.1 {
                (self.fonts, self.pages) =
                    (shell.font_files.fonts_for(choices), self.pages.afresh());
            }
            choices.find_fonts(&mut self.fonts, &wanted.0);
            (self.has_words, self.fonts_for) = (choices.has_words_in(&self.fonts), wanted);
        }
        if self.kind != Kind::Maze {
            self.pages.keep_up(ui, shell, &choices.contents);
        }
        if self.progress(shell).is_some() {
            ui.request_repaint_after(Duration::from_millis(30));
        }
    }

    fn progress(&self, shell: &Shell) -> Option<f32> {
        let choosing = self.pages.progress().filter(|_| !self.is_one_maze());
        shell.printing.as_ref().map(Task::progress).or(choosing)
    }

    /// Shows the pages, or what is wrong. Returns whether they could be saved.
    fn preview(&mut self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) -> bool {
        let (words, is_one_maze) = (shell.words, self.is_one_maze());
        let footer = cut_bottom(&mut room, Pill::SMALL_HEIGHT);
        self.pages.shows_cover &= self.kind == Kind::Book;
        if self.kind == Kind::Book {
            let sides = [(false, "print-inside"), (true, "print-whole-cover")]
                .map(|(it, key)| (it, words.text(key).into()));
            let chosen = from_right(ui, cut_top(&mut room, Pill::HEIGHT), |ui| {
                segmented(ui, self.pages.shows_cover, sides)
            });
            self.pages.shows_cover = chosen.unwrap_or(self.pages.shows_cover);
        }
        if !self.has_words {
            let row = cut_top(&mut room, Pill::SMALL_HEIGHT);
            let offer = Pill::new(words.text("print-font-wanted")).small();
            if region(ui, row, Layout::top_down(Align::Center), |ui| ui.add(offer).clicked()) {
                shell.pick_file();
            }
        }
        let response = ui.allocate_rect(room, Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, words.text("print-preview")));
        let (painter, fonts) = (ui.painter(), &self.fonts);
        let choices = &self.sheets[self.kind as usize].choices;
        let failure = match is_one_maze {
            true => self.one.paint(painter, room.shrink(4.0), choices, fonts).err(),
            false => self.pages.paint(painter, room.shrink(4.0), choices, fonts).err(),
        };
        let failure = match failure {
            Some(Error::MissingGlyph(character)) => {
                Some(words.format("print-no-glyph", &[("character", character.to_string().into())]))
            }
            other => {
                let reason = other.map(Failure::from);
                let reason = reason.or(self.pages.failure.clone().filter(|_| !is_one_maze));
                reason.map(|reason| words.say(&Phrase::new("window-failed").because(reason)))
            }
        };
        let centred = Layout::top_down(Align::Center);
        if let Some(failure) = &failure {
            let middle = room.shrink(24.0).with_min_y(room.center().y - 30.0);
            region(ui, middle, centred, |ui| text::warning(ui, failure));
        } else if let Some(share) = self.progress(shell) {
            let bar = footer.shrink2([footer.width() * 0.2, 6.0].into());
            region(ui, bar, centred, |ui| progress(ui, words.text("print-working"), share));
        } else if self.pages.shows_cover {
            let numbers = [("pages", self.pages.page_count.into())];
            region(ui, footer, centred, |ui| {
                text::note(ui, words.format("print-cover-about", &numbers))
            });
        } else if !is_one_maze {
            self.pager(ui, shell, footer);
        } else if self.sheet().choices.has_solution && self.one.has_no_path() {
            region(ui, footer, centred, |ui| text::warning(ui, words.text("print-no-solution")));
        } else if self.one.is_sketched() {
            region(ui, footer, centred, |ui| text::note(ui, words.text("print-sketched")));
        }
        failure.is_none()
    }

    fn pager(&mut self, ui: &mut Ui, shell: &Shell, row: Rect) {
        let (words, pages) = (shell.words, &mut self.pages);
        let last = pages.page_count.saturating_sub(pages.spread);
        let row = Rect::from_center_size(row.center(), [290.0, row.height()].into());
        // The arrows belong to whichever control has the keyboard.
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let mut button = |side: Rect, label: &str, is_enabled: bool| {
            let pill = Pill::new(words.text(label)).small().min_width(side.width());
            from_left(ui, side, |ui| ui.add_enabled(is_enabled, pill).clicked())
        };
        let back = button(row.with_max_x(row.left() + 80.0), "print-back", pages.page > 0);
        let next = button(row.with_min_x(row.right() - 80.0), "print-next", pages.page < last);
        let turns = |page: Key, arrow: Key| {
            is_pressed(ui, shell, page) || (is_free && is_pressed(ui, shell, arrow))
        };
        pages.page = match () {
            () if back || turns(Key::PageUp, Key::ArrowLeft) => {
                pages.page.saturating_sub(pages.spread)
            }
            () if next || turns(Key::PageDown, Key::ArrowRight) => {
                (pages.page + pages.spread).min(last)
            }
            () if is_pressed(ui, shell, Key::Home) => 0,
            () if is_pressed(ui, shell, Key::End) => last,
            () => pages.page,
        };
        let key = if pages.spread == 2 { "print-pages" } else { "print-page" };
        let numbers =
            [("page", pages.page + 1), ("next", pages.page + 2), ("pages", pages.page_count)];
        let label = words.format(key, &numbers.map(|(name, number)| (name, number.into())));
        region(ui, row.shrink2([82.0, 7.0].into()), Layout::top_down(Align::Center), |ui| {
            text::note(ui, label)
        });
    }

    fn actions(&mut self, ui: &mut Ui, shell: &mut Shell, row: Rect, can_save: bool) {
        let (words, is_saving) = (shell.words, shell.printing.is_some());
        // Stop is not where Save is, so that a double click does not stop what it began.
        let (other, key) = match self.kind {
            _ if is_saving => (Pill::new(words.text("print-stop")).key("Esc"), Key::Escape),
            Kind::Maze => (Pill::new(words.text("print-new-maze")).key("N"), Key::N),
            _ => (Pill::new(words.text("print-other-mazes")).key("N"), Key::N),
        };
        if from_left(ui, row, |ui| ui.add(other).clicked()) || is_pressed(ui, shell, key) {
            if is_saving {
                shell.printing = None;
            } else if self.is_one_maze() {
                shell.dialog = Some(Dialog::NewMaze);
            } else {
                self.sheet_mut().choices.contents.seed =
                    Recipe::short_seed(shell.platform.entropy());
                self.sheet_mut().count_as_begun();
            }
        }

        let (choices, can_save) = (self.sheet().choices.clone(), can_save && !is_saving);
        let file_type = if self.is_one_maze() { choices.file_type.extension() } else { "pdf" };
        let file_type = choices.making.format.map_or(file_type, making::saved_as);
        let save = words.format("print-save", &[("type", file_type.to_uppercase().into())]);
        let save =
            if self.pages.shows_cover { words.text("print-save-cover").into() } else { save };
        let save = Pill::new(save).primary().key("S").min_width(150.0);
        let save = from_right(ui, row, |ui| ui.add_enabled(can_save, save));
        if can_save && (save.clicked() && !save.double_clicked() || is_pressed(ui, shell, Key::S)) {
            let thing = MakingJob::new(choices.making, &self.one.maze).map(Job::WriteThing);
            let job = match self.kind {
                Kind::Maze => PrintJob::Picture(choices, Arc::clone(&self.one.maze)),
                _ if self.pages.shows_cover => PrintJob::Cover(choices),
                _ => PrintJob::Book(choices),
            };
            self.sheet_mut().count_as_begun();
            shell.printing = Some(
                shell
                    .platform
                    .start(thing.unwrap_or(Job::Print(Box::new(job), shell.font_files.clone()))),
            );
            ui.request_repaint();
        }
    }
}

fn is_pressed(ui: &Ui, shell: &Shell, key: Key) -> bool {
    let is_pressed =
        !shell.is_covered() && !ui.text_edit_focused() && ui.input(|input| input.key_pressed(key));
    if is_pressed {
        ui.request_repaint();
    }
    is_pressed
}
