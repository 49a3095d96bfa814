//! The Save menu, and the files that it makes.

use std::sync::Arc;

use eframe::egui::Ui;
use hedgerow_files::{Format, WriteOptions};
use hedgerow_lab::{Activity, Error, Film, SavedRun, Still};

use super::menus::choice;
use super::screen::Screen;
use crate::jobs::lab::{FilmJob, Shot};
use crate::jobs::{Document, Job};
use crate::shell::{Destination, Shell};
use crate::widgets::{chips, field};

type Saver<Screen> = fn(&mut Screen, &mut Shell);

impl Screen {
    /// Returns whether something was chosen.
    pub fn share_menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let (words, has_lanes) = (shell.words, !self.lab.shows().is_empty());
        let has_results = has_lanes && self.lab.activity() != Activity::Carve;
        let kinds = Still::ALL.map(|kind| (kind, kind.extension().to_uppercase()));
        if has_lanes {
            field(ui, words.text("lab-share-kind"), |ui| chips(ui, &mut self.still, kinds));
        }
        let offers: [(&str, bool, Saver<Self>); 8] = [
            ("lab-share-step", has_lanes, |it, shell| {
                it.film(shell, Shot::Step(it.still, it.lab.clock().step()));
            }),
            ("lab-share-chart", self.is_race(), |it, shell| it.film(shell, Shot::Chart(it.still))),
            ("lab-share-gif", has_lanes, |it, shell| it.film(shell, Shot::Whole)),
            ("lab-share-table", has_results, Self::save_table),
            ("lab-share-run", has_results, |it, shell| {
                it.save(shell, SavedRun::EXTENSION, it.lab.save_run());
            }),
            ("lab-share-maze", true, Self::save_maze),
            ("lab-share-play", true, |it, shell| shell.go_and_play(Arc::clone(it.lab.maze()))),
            ("lab-share-print", true, |it, shell| {
                shell.destination = Some(Destination::Print(Arc::clone(it.lab.maze())));
            }),
        ];
        let mut is_done = false;
        for (key, is_offered, act) in offers {
            if is_offered && choice(ui, words, key) {
                act(self, shell);
                is_done = true;
            }
        }
        is_done
    }

    fn film(&self, shell: &mut Shell, shot: Shot) {
        let (theme, language) = (shell.theme.name.into(), shell.words.language());
        let (numbers, heat_map) = (self.numbers, self.has_heat_map);
        // A film's lanes would not follow their searches.
        let zoom = self.camera.as_zoomed().filter(|_| shot != Shot::Whole);
        let film =
            Film { theme, language, numbers, heat_map, zoom, ..Film::new(self.lab.subject()) };
        let job = FilmJob { film, maze: Arc::clone(self.lab.filmed_maze()), shot };
        shell.filming = Some(shell.wait_for(Job::Film(Box::new(job))));
    }

    fn save_table(&mut self, shell: &mut Shell) {
        while self.is_race() && self.lab.recorded_share().is_some() {
            self.lab.record_more();
        }
        let table = self.lab.table_as_csv(shell.words);
        self.save(shell, "csv", Ok(table));
    }

    fn save_maze(&mut self, shell: &mut Shell) {
        let (mut bytes, options) = (Vec::new(), WriteOptions::default());
        let written = hedgerow_files::write(&mut bytes, self.lab.maze(), Format::Hedge, &options);
        self.save(shell, "hedge", written.map(|()| bytes).map_err(Error::from));
    }

    fn save(&self, shell: &mut Shell, extension: &str, bytes: Result<Vec<u8>, Error>) {
        match bytes {
            Ok(bytes) => {
                shell.platform.save_file(Document::of_maze(self.lab.maze(), extension, bytes))
            }
            Err(error) => shell.say_failure(error),
        }
    }
}
