//! The lab's own dialogs.

use std::sync::Arc;

use eframe::egui::Ui;
use hedgerow_game::Order;
use hedgerow_lab::mouse::{Goals, Pilot};
use hedgerow_lab::{Activity, Lab, Runner, empty_grid, empty_room, refusal};
use hedgerow_maze::search::{Heuristic, Search};
use hedgerow_maze::{Algorithm, Maze, Recipe};
use hedgerow_words::Words;

use super::screen::{Menu, Screen};
use crate::shell::{Destination, Dialog, Shell};
use crate::widgets::{
    Icon, Pill, chip_row, chips, dialog, field, is_upright, slider, switch, text,
};

/// A button, and a line about it. Returns whether it was clicked.
pub fn choice(ui: &mut Ui, words: Words, key: &str) -> bool {
    ui.horizontal(|ui| {
        let is_clicked = ui.add(Pill::new(words.text(key)).min_width(172.0)).clicked();
        text::note(ui, words.text(&format!("{key}-about")));
        is_clicked
    })
    .inner
}

impl Screen {
    pub fn show_menu(&mut self, ui: &Ui, shell: &mut Shell) {
        let (Some(menu), words) = (self.menu, shell.words) else { return };
        let title = words.text(match menu {
            Menu::Search(_) => "lab-choose-search",
            Menu::Mouse(_) => "lab-choose-mouse",
            Menu::Generator => "lab-choose-generator",
            Menu::Maze => "lab-maze-title",
            Menu::View => "lab-view",
            Menu::Share => "lab-share-title",
        });
        let mut is_done = false;
        let is_dismissed = dialog(ui, title, words.text("window-close"), 480.0, |ui| {
            is_done = match menu {
                Menu::Search(lane) => self.search_menu(ui, shell, lane),
                Menu::Mouse(lane) => self.mouse_menu(ui, shell, lane),
                Menu::Generator => self.generator_menu(ui, shell),
                Menu::Maze => self.maze_menu(ui, shell),
                Menu::View => self.view_menu(ui, words),
                Menu::Share => self.share_menu(ui, shell),
            };
        });
        if is_dismissed || is_done {
            self.menu = None;
            ui.request_repaint();
        }
    }

    fn search_menu(&mut self, ui: &mut Ui, shell: &mut Shell, lane: usize) -> bool {
        self.choose_search(ui, shell.words, lane);
        if let Some(launcher) = self.program.show(ui, shell, "lab-program-solver") {
            self.set_runner(lane, Runner::Program(launcher.into()));
            return true;
        }
        lane < self.lab.shows().len() && self.lane_buttons(ui, shell.words, lane)
    }

    fn mouse_menu(&mut self, ui: &mut Ui, shell: &mut Shell, lane: usize) -> bool {
        let pilot = choice(ui, shell.words, "lab-flood-fill").then_some(Pilot::FloodFill);
        let program = self.program.show(ui, shell, "lab-program-mouse").map(Pilot::Program);
        if let Some(pilot) = pilot.or(program) {
            self.lab.set_pilot(lane, Some(pilot));
            self.selected = lane;
            return true;
        }
        lane < self.lab.shows().len() && self.lane_buttons(ui, shell.words, lane)
    }

    fn set_runner(&mut self, lane: usize, runner: Runner) {
        let mut runners = self.lab.runners();
        runners.splice(lane.min(runners.len())..(lane + 1).min(runners.len()), [runner]);
        self.lab.race(runners);
        self.selected = lane;
    }

    /// Each choice takes effect at once, behind the dialog.
    fn choose_search(&mut self, ui: &mut Ui, words: Words, lane: usize) {
        let maze = self.lab.maze();
        let before = match self.lab.runs().get(lane).map(|run| run.runner()) {
            Some(&Runner::Search { search, heuristic, weight }) => {
                (Some(search), heuristic, weight)
            }
            _ => (None, Heuristic::Grid, 1.0),
        };
        let (mut search, mut heuristic, mut weight) = before;
        let mut reasons = Vec::new();
        chip_row(ui, |ui| {
            for &one in Search::ALL {
                let pill =
                    Pill::new(words.name("search", one)).small().selected(search == Some(one));
                let unsuited = one.suits(maze, self.lab.is_diagonal()).err();
                let reason = unsuited.map(|reason| words.say(&refusal(&reason.into())));
                if ui.add_enabled(reason.is_none(), pill).clicked() {
                    search = Some(one);
                }
                let new_reason = reason.filter(|reason| !reasons.contains(reason));
                reasons.extend(new_reason);
            }
        });
        reasons.into_iter().for_each(|reason| _ = text::note(ui, reason));
        let Some(chosen) = search else { return };
        text::body(ui, words.about("search", chosen));
        if matches!(chosen, Search::AStar | Search::Greedy) {
            let heuristics =
                Heuristic::ALL.iter().map(|&one| (one, words.name("lab-heuristic", one).into()));
            field(ui, words.text("lab-heuristic"), |ui| chips(ui, &mut heuristic, heuristics));
        }
        if chosen == Search::AStar {
            let (label, mut tenths) = (words.text("lab-weight"), (weight * 10.0).round() as u8);
            field(ui, &format!("{label}: {weight}"), |ui| {
                slider(ui, label, &mut tenths, 0..=50, ui.available_width())
            });
            text::note(ui, words.text("lab-weight-about"));
            weight = f64::from(tenths) / 10.0;
        }
        if (search, heuristic, weight) != before {
            self.set_runner(lane, Runner::Search { search: chosen, heuristic, weight });
        }
    }

    /// A narrow lane has no room for its own button to remove it.
    fn lane_buttons(&mut self, ui: &mut Ui, words: Words, lane: usize) -> bool {
        let buttons = |ui: &mut Ui| {
            let done = ui.add(Pill::new(words.text("lab-done")).primary().min_width(110.0));
            let is_removed =
                self.lab.shows().len() > 1 && ui.add(Pill::new(words.text("lab-remove"))).clicked();
            if is_removed {
                self.lab.remove(lane);
            }
            done.clicked() || is_removed
        };
        ui.horizontal(buttons).inner
    }

    fn generator_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let (words, Some(id)) = (shell.words, self.lab.maze().id()) else { return true };
        let (recipe, mut algorithm) = (id.recipe(), id.recipe().algorithm);
        let algorithms =
            Algorithm::ALL.iter().map(|&one| (one, words.name("algorithm", one).into()));
        let is_changed = chips(ui, &mut algorithm, algorithms);
        let wanted = if is_changed {
            let (wanted, notice) = self.generators.choose(recipe, algorithm, is_upright(ui));
            notice.iter().for_each(|notice| shell.say(notice));
            wanted
        } else if ui.add(Pill::new(words.text("lab-another"))).clicked() {
            recipe.with_seed(Recipe::short_seed(shell.platform.entropy()))
        } else {
            return false;
        };
        shell.order(Order::exactly(wanted));
        true
    }

    fn maze_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        if self.lab.activity() == Activity::Mouse && Self::offers_contest(ui, shell) {
            return true;
        }
        let keys =
            ["lab-maze-new", "lab-maze-game", "lab-maze-room", "lab-maze-grid", "lab-maze-file"];
        match keys.map(|key| choice(ui, shell.words, key)) {
            [true, ..] => shell.dialog = Some(Dialog::NewMaze),
            [_, true, ..] => {
                shell.destination = Some(Destination::Lab { maze: shell.game_maze(), walk: None });
            }
            [_, _, true, ..] => self.begin_from(shell, empty_room()),
            [.., true, _] => self.begin_from(shell, empty_grid(self.lab.maze().grid())),
            [.., true] => shell.platform.pick_file(),
            _ => return false,
        }
        true
    }

    /// Returns whether a contest's maze was ordered.
    pub fn offers_contest(ui: &mut Ui, shell: &mut Shell) -> bool {
        let is_chosen = choice(ui, shell.words, "lab-maze-contest");
        if is_chosen {
            let seed = Recipe::short_seed(shell.platform.entropy());
            shell.order(Order::exactly(hedgerow_lab::mouse::contest().with_seed(seed)));
        }
        is_chosen
    }

    fn begin_from(&mut self, shell: &mut Shell, maze: Result<Maze, hedgerow_lab::Error>) {
        if let Err(error) = maze.and_then(|maze| self.open(Arc::new(maze))) {
            shell.say_failure(error);
        }
    }

    fn view_menu(&mut self, ui: &mut Ui, words: Words) -> bool {
        if self.lab.activity() == Activity::Mouse && self.mouse_settings(ui, words) {
            return true;
        }
        if self.is_race() {
            switch(ui, words.text("lab-numbers"), &mut self.numbers);
            switch(ui, words.text("lab-heat"), &mut self.has_heat_map);
            let mut diagonal = self.lab.is_diagonal();
            let toggle =
                |ui: &mut Ui| switch(ui, words.text("lab-diagonal"), &mut diagonal).changed();
            if ui.add_enabled_ui(Lab::allows_diagonals(self.lab.maze()), toggle).inner {
                self.lab.set_diagonal(diagonal);
            }
        }
        ui.horizontal_wrapped(|ui| {
            let mut button =
                |icon, key| ui.add(Pill::new(words.text(key)).icon(icon).small()).clicked();
            if button(Icon::Plus, "lab-zoom-in") {
                self.camera.zoom_in();
            }
            if button(Icon::Minus, "lab-zoom-out") {
                self.camera.zoom_out();
            }
            if button(Icon::Fit, "lab-zoom-fit") {
                self.camera = Default::default();
            }
        });
        false
    }

    /// Returns whether reset was pressed.
    fn mouse_settings(&mut self, ui: &mut Ui, words: Words) -> bool {
        switch(ui, words.text("lab-mouse-text"), &mut self.numbers);
        let mut is_own = self.lab.goals() == Goals::Marked;
        let is_saved = self.lab.mice().iter().any(|run| matches!(run.pilot(), Pilot::Saved(_)));
        if !is_saved && switch(ui, words.text("lab-own-goals"), &mut is_own).changed() {
            self.lab.set_goals(if is_own { Goals::Marked } else { Goals::Centre });
        }
        let is_reset = self.can_reset() && choice(ui, words, "lab-reset");
        if is_reset {
            self.lab.press_reset();
        }
        is_reset
    }
}
