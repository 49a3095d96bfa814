//! The state of the screen: a maze, worksheets and a book, each with choices of its own.

use std::sync::Arc;

use hedgerow_draw::Fonts;
use hedgerow_maze::Maze;

use super::making;
use super::pictures::Pictures;
use super::preview::{OneMaze, Pages};
use super::sheet::Sheet;
use crate::shell::Shell;
use hedgerow_printout::Kind;

pub struct Desk {
    pub kind: Kind,
    /// By [`Kind`].
    pub sheets: [Sheet; 3],
    pub one: OneMaze,
    pub pages: Pages,
    pub thing: making::Preview,
    pub pictures: Pictures,
    pub fonts: Fonts,
    /// Whether they can print the language of the pages.
    pub has_words: bool,
    /// The text that fonts were last looked for, and how many the user had opened.
    pub fonts_for: (String, usize),
}

impl Desk {
    /// As it was last left; with `maze`, unless it was left on one of its own.
    pub fn new(shell: &mut Shell, maze: Arc<Maze>) -> Self {
        let sheets = [Kind::Maze, Kind::Worksheets, Kind::Book].map(|it| Sheet::latest(shell, it));
        let own = sheets[0].maze.clone().filter(|_| sheets[0].is_begun);
        let mut desk = Self {
            kind: Kind::Maze,
            sheets,
            one: OneMaze::new(own.unwrap_or(maze)),
            pages: Pages::default(),
            thing: making::Preview::default(),
            fonts: Fonts::default(),
            has_words: true,
            fonts_for: Default::default(),
            pictures: Pictures::default(),
        };
        if !desk.has_own_maze() {
            desk.begin_picture(shell, false);
        }
        desk
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheets[self.kind as usize]
    }

    pub fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheets[self.kind as usize]
    }

    /// Whether the single maze was made here, and has no ID to make it again.
    pub fn has_own_maze(&self) -> bool {
        self.sheets[Kind::Maze as usize].is_begun
    }

    pub fn holds(&self, key: &str) -> bool {
        self.sheets.iter().any(|sheet| sheet.key() == Some(key))
    }

    pub fn set_maze(&mut self, shell: &mut Shell, maze: Arc<Maze>, is_own: bool) {
        if self.one.maze != maze {
            self.one = OneMaze::new(maze);
            self.begin_picture(shell, is_own);
        }
    }

    /// A new sheet for the maze, with the choices of the last.
    fn begin_picture(&mut self, shell: &mut Shell, is_own: bool) {
        let (old, mut new) = (&mut self.sheets[Kind::Maze as usize], Sheet::new(shell, Kind::Maze));
        new.choices = old.choices.clone();
        new.maze = Some(Arc::clone(&self.one.maze)).filter(|maze| maze.id().is_none());
        new.is_begun = is_own && new.maze.is_some();
        old.give_way(shell, new);
    }

    pub fn take_up(&mut self, shell: &mut Shell, sheet: Sheet) {
        (self.kind, self.pages) = (sheet.kind(), Pages::default());
        if let Some(maze) = &sheet.maze {
            self.one = OneMaze::new(Arc::clone(maze));
        }
        self.sheet_mut().give_way(shell, sheet);
    }
}
