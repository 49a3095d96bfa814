//! The lab screen. `hedgerow_lab` holds all that it shows; this lays it out and takes input.

mod bars;
mod board;
mod camera;
mod drawings;
mod errors;
mod frame;
mod keys;
mod lane;
mod layout;
mod menus;
mod mosaic;
mod panel;
mod programs;
mod results;
mod sampling;
mod saving;
mod screen;
mod stroke;
mod tools;
mod walls;
mod work;

use std::sync::Arc;

use eframe::egui::Ui;
use hedgerow_game::{Draft, Link, Slot, WorkKind};
use hedgerow_lab::{Activity, Error, Lab, Lineup, SavedRun};
use hedgerow_maze::{Maze, Place, Recipe};
use hedgerow_words::Phrase;

use crate::shell::Shell;
use drawings::Drawings;
use screen::Screen;

#[derive(Default)]
pub struct LabScreen {
    screen: Option<Screen>,
    drawings: Drawings,
    /// The maze that a tab last brought. Coming back with it finds the lab as it was left.
    offered: Option<Arc<Maze>>,
    /// What the command line asked for, until there is a maze.
    lineup: Option<Lineup>,
}

impl LabScreen {
    pub fn new(lineup: Option<Lineup>) -> Self {
        Self { lineup, ..Self::default() }
    }

    pub fn open_run(&mut self, shell: &mut Shell, saved: SavedRun) {
        self.offered.get_or_insert_with(|| shell.game_maze());
        let opened = self.screen_on(saved.maze()).and_then(|screen| screen.open_run(saved));
        opened.unwrap_or_else(|error| shell.say_failure(error));
    }

    /// The screen that there is, or else a new one on `maze`.
    fn screen_on(&mut self, maze: &Arc<Maze>) -> Result<&mut Screen, Error> {
        Ok(match &mut self.screen {
            Some(screen) => screen,
            empty => empty.insert(Screen::new(Lab::new(Arc::clone(maze))?)),
        })
    }

    /// Takes `maze` from another screen, unless the lab was left on a drawing.
    pub fn offer(&mut self, shell: &mut Shell, maze: Arc<Maze>) {
        let is_known = self.offered.replace(Arc::clone(&maze)).as_ref() == Some(&maze);
        match &self.screen {
            Some(screen) if is_known || screen.lab.editor().version().is_drawn => {}
            Some(_) => self.open(shell, maze, None),
            None => match shell.session.draft_left_open(WorkKind::Drawing) {
                Some((slot, draft)) if draft.summary.is_begun => self.restore(shell, slot, draft),
                _ => self.open(shell, maze, None),
            },
        }
    }

    /// Shows `maze`, with the player's `walk` through it. A drawing that was there is kept.
    pub fn open(&mut self, shell: &mut Shell, maze: Arc<Maze>, walk: Option<Vec<Place>>) {
        self.offered.get_or_insert_with(|| shell.game_maze());
        if let Err(error) = self.try_open(maze, walk) {
            shell.say_failure(error);
            let small = || Lab::new(Arc::new(Recipe::default().generate().ok()?)).ok();
            self.screen = self.screen.take().or_else(|| small().map(Screen::new));
        }
    }

    fn try_open(&mut self, maze: Arc<Maze>, walk: Option<Vec<Place>>) -> Result<(), Error> {
        let screen = self.screen_on(&maze)?;
        match walk {
            Some(walk) => screen.compare(maze, &walk),
            None => screen.open(maze),
        }
    }

    /// Shows the stored drawing that has `key`.
    pub fn take_up(&mut self, shell: &mut Shell, key: &str) {
        match shell.session.open_draft(key) {
            Some((slot, draft)) => self.restore(shell, slot, draft),
            None => shell.say(&Phrase::new("notice-not-stored")),
        }
    }

    fn restore(&mut self, shell: &mut Shell, slot: Slot, draft: Draft) {
        let Some(maze) = draft.maze else { return shell.say(&Phrase::new("work-unreadable")) };
        self.open(shell, Arc::clone(&maze), None);
        let opened = self.screen.as_mut().filter(|it| Arc::ptr_eq(it.lab.editor().maze(), &maze));
        let Some(Screen { lab, .. }) = opened else { return };
        if draft.summary.is_begun {
            lab.edit(|editor| editor.count_as_drawn());
            lab.set_activity(Activity::Edit);
        }
        self.drawings.adopt(shell, lab.editor().version(), slot);
    }

    /// Stores the drawing, if it has changed.
    pub fn keep(&mut self, shell: &mut Shell) {
        if let Some(screen) = &self.screen {
            self.drawings.keep(shell, screen.lab.editor().version());
        }
    }

    /// Starts afresh if the drawing on show has been thrown away.
    pub fn let_go(&mut self, key: &str) {
        if self.drawings.key() == Some(key) {
            *self = Self::default();
        }
    }

    pub fn link(&self) -> Option<Link> {
        let saved = self.drawings.key().map(|key| Link::Saved(key.to_owned()));
        saved.or_else(|| self.maze()?.id().map(Link::Maze))
    }

    pub fn maze(&self) -> Option<Arc<Maze>> {
        self.screen.as_ref().map(|screen| Arc::clone(screen.lab.maze()))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(screen) = &mut self.screen else { return };
        self.lineup.take().into_iter().for_each(|lineup| screen.lab.line_up(lineup));
        screen.show(ui, shell);
        if std::mem::take(&mut screen.was_refused) {
            shell.say(&Phrase::new("traced-no-editing"));
        }
        if !screen.lab.editor().is_in_stroke() {
            self.keep(shell);
        }
    }
}
