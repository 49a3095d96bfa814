//! The print screen: choices, a live preview of the pages, and Save.

mod book_form;
mod contents_form;
mod desk;
mod form;
mod frame;
mod making;
mod pictures;
mod preview;
mod sheet;

use std::sync::Arc;

use eframe::egui::Ui;
use hedgerow_game::Link;
use hedgerow_maze::Maze;
use hedgerow_words::Phrase;

use crate::shell::Shell;
use desk::Desk;
use hedgerow_printout::{Choices, Kind};
use sheet::Sheet;

#[derive(Default)]
pub struct PrintScreen {
    desk: Option<Desk>,
    /// The maze that a tab last brought. Coming back with it finds the screen as it was left.
    offered: Option<Arc<Maze>>,
}

impl PrintScreen {
    /// Takes `maze` from another screen, unless one that was made here would have to give way.
    pub fn offer(&mut self, shell: &mut Shell, maze: Arc<Maze>) {
        let is_known = self.offered.replace(Arc::clone(&maze)).as_ref() == Some(&maze);
        let desk = self.desk.get_or_insert_with(|| Desk::new(shell, Arc::clone(&maze)));
        if !is_known && !desk.has_own_maze() {
            desk.set_maze(shell, maze, false);
        }
    }

    /// Shows a maze that another screen has sent, and that is kept there.
    pub fn open(&mut self, shell: &mut Shell, maze: Arc<Maze>) {
        self.show_maze(shell, maze, false);
    }

    /// Shows a maze that was made or opened here.
    pub fn open_own(&mut self, shell: &mut Shell, maze: Arc<Maze>) {
        self.show_maze(shell, maze, true);
    }

    /// Shows the book that a file describes. One that was in hand is kept.
    pub fn open_book(&mut self, shell: &mut Shell, choices: Choices) {
        let mut sheet = Sheet::new(shell, choices.contents.kind);
        (sheet.choices, sheet.is_begun) = (choices, true);
        self.desk(shell).take_up(shell, sheet);
    }

    fn show_maze(&mut self, shell: &mut Shell, maze: Arc<Maze>, is_own: bool) {
        let desk = self.desk(shell);
        desk.set_maze(shell, maze, is_own);
        desk.kind = Kind::Maze;
    }

    fn desk(&mut self, shell: &mut Shell) -> &mut Desk {
        let maze = Arc::clone(self.offered.get_or_insert_with(|| shell.game_maze()));
        self.desk.get_or_insert_with(|| Desk::new(shell, maze))
    }

    /// Shows the stored work that has `key`.
    pub fn take_up(&mut self, shell: &mut Shell, key: &str) {
        let Some((slot, draft)) = shell.session.open_draft(key) else {
            return shell.say(&Phrase::new("notice-not-stored"));
        };
        if let Some(sheet) = Sheet::restore(shell, slot, draft) {
            self.desk(shell).take_up(shell, sheet);
        }
    }

    /// Stores the choices on show, if they have changed.
    pub fn keep(&mut self, shell: &mut Shell) {
        if let Some(desk) = &mut self.desk {
            desk.sheet_mut().keep(shell);
        }
    }

    /// Starts afresh if work that is open here has been thrown away.
    pub fn let_go(&mut self, key: &str) {
        if self.desk.as_ref().is_some_and(|desk| desk.holds(key)) {
            *self = Self::default();
        }
    }

    pub fn link(&self) -> Option<Link> {
        let desk = self.desk.as_ref()?;
        let id = desk.one.maze.id().filter(|_| desk.kind == Kind::Maze);
        id.map(Link::Maze).or_else(|| Some(Link::Saved(desk.sheet().key()?.to_owned())))
    }

    pub fn maze(&self) -> Option<Arc<Maze>> {
        self.desk.as_ref().map(|desk| Arc::clone(&desk.one.maze))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.desk(shell).show(ui, shell);
        // A slider would otherwise be stored at each step of a drag.
        if !ui.input(|input| input.pointer.any_down()) {
            self.keep(shell);
        }
    }
}
