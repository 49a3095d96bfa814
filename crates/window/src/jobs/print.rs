//! The Print screen's long work.

use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_draw::book::{Book, Puzzle};
use hedgerow_draw::{Error, Fonts};
use hedgerow_maze::{Maze, MazeId};
use serde::{Deserialize, Serialize};

use super::document::Document;
use hedgerow_printout::{Choices, Contents, FileType, id_of};

type Report<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

#[derive(Serialize, Deserialize)]
pub enum PrintJob {
    Book(Choices),
    Picture(Choices, #[serde(with = "super::bytes::maze_as_bytes")] Arc<Maze>),
}

impl PrintJob {
    pub fn run(self, report: Report) -> Result<Document, Error> {
        match self {
            Self::Book(choices) => book(&choices, report),
            Self::Picture(choices, maze) => picture(&choices, &maze, report),
        }
    }
}

/// One maze of a book, on its way to the preview.
#[derive(Serialize, Deserialize)]
pub enum Chosen {
    Id(String),
    /// One with rules, which would take too long to make again within a frame.
    Whole(#[serde(with = "super::bytes::maze_as_bytes")] Arc<Maze>),
}

impl Chosen {
    pub fn open(self) -> Option<Puzzle> {
        let maze = match self {
            Self::Id(id) => id.parse::<MazeId>().ok()?.recipe().generate().ok()?,
            Self::Whole(maze) => Arc::unwrap_or_clone(maze),
        };
        Puzzle::new(maze).ok()
    }
}

pub fn choose(contents: &Contents, report: Report) -> Result<Vec<Chosen>, Error> {
    let puzzles = contents.selection()?.make(&contents.layout()?, report)?;
    let chosen = |maze: &Maze| match maze.has_rules() {
        true => Chosen::Whole(Arc::new(maze.clone())),
        false => Chosen::Id(id_of(maze)),
    };
    Ok(puzzles.iter().map(|puzzle| chosen(puzzle.maze())).collect())
}

fn fonts(choices: &Choices) -> Fonts {
    let mut fonts = Fonts::default();
    choices.find_fonts(&mut fonts);
    fonts
}

fn book(choices: &Choices, report: Report) -> Result<Document, Error> {
    let layout = choices.layout(&fonts(choices))?;
    let puzzles = choices.contents.selection()?.make(&layout, |share| report(share * 0.7))?;
    let mut bytes = Vec::new();
    Book::new(&layout, &puzzles)?.write_pdf(&mut bytes, |share| report(0.7 + share * 0.3))?;
    let name = if layout.is_worksheet { "maze-worksheets.pdf" } else { "maze-book.pdf" };
    Ok(Document { name: name.into(), bytes })
}

fn picture(choices: &Choices, maze: &Maze, report: Report) -> Result<Document, Error> {
    let solution = if choices.has_solution { maze.shortest_path()? } else { None };
    let (id, solution) = (id_of(maze), solution.unwrap_or_default());
    let picture = choices.picture(maze, &id, &solution, &fonts(choices))?;
    let mut bytes = Vec::new();
    match choices.file_type {
        FileType::Pdf => picture.write_pdf(&mut bytes),
        FileType::Png => picture.write_png_with(&mut bytes, report),
        FileType::Svg => picture.write_svg(&mut bytes),
    }?;
    Ok(Document::of_maze(maze, choices.file_type.extension(), bytes))
}
