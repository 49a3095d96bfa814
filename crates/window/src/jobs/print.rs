//! The Print screen's long work.

use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_draw::book::{Book, Puzzle};
use hedgerow_draw::{Error, Fonts};
use hedgerow_maze::{Difficulty, Maze};
use serde::{Deserialize, Serialize};

use super::{Document, FontFiles};
use hedgerow_printout::{Choices, Contents, FileType, Pixels, id_of};

type Report<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

#[derive(Serialize, Deserialize)]
pub enum PrintJob {
    Book(Choices),
    Cover(Choices),
    Picture(Choices, #[serde(with = "super::bytes::maze_as_bytes")] Arc<Maze>),
}

impl PrintJob {
    pub fn run(self, files: &FontFiles, report: Report) -> Result<Document, Error> {
        let (Self::Book(choices) | Self::Cover(choices) | Self::Picture(choices, _)) = &self;
        let mut fonts = files.fonts_for(choices);
        match &self {
            Self::Picture(_, maze) => {
                choices.find_fonts(
                    &mut fonts,
                    &maze.labels().iter().map(|label| &*label.text).collect::<String>(),
                );
                picture(choices, maze, &fonts, report)
            }
            _ => book(choices, matches!(self, Self::Cover(_)), &fonts, report),
        }
    }
}

/// One maze of a book and its level, on its way to the preview.
#[derive(Serialize, Deserialize)]
pub struct Chosen(#[serde(with = "super::bytes::maze_as_bytes")] Arc<Maze>, Option<u8>);

impl Chosen {
    pub fn open(self) -> Option<Puzzle> {
        Puzzle::rated(Arc::unwrap_or_clone(self.0), self.1.and_then(|it| Difficulty::new(it).ok()))
            .ok()
    }
}

pub fn choose(contents: Contents, files: &FontFiles, report: Report) -> Result<Vec<Chosen>, Error> {
    let choices = Choices { contents, ..Choices::default() };
    let puzzles = choices.contents.make(&files.fonts_for(&choices), report)?;
    let chosen =
        |it: &Puzzle| Chosen(Arc::new(it.maze().clone()), it.difficulty().map(Difficulty::level));
    Ok(puzzles.iter().map(chosen).collect())
}

pub fn trace(file: &[u8], is_filled: bool) -> Result<Pixels, hedgerow_files::Error> {
    let read = if is_filled { hedgerow_files::read_mask } else { hedgerow_files::read_drawing };
    Ok(Pixels::of(&read(file)?))
}

fn book(
    choices: &Choices,
    is_cover: bool,
    fonts: &Fonts,
    report: Report,
) -> Result<Document, Error> {
    let layout = choices.layout(fonts)?;
    let puzzles = choices.contents.make(fonts, |share| report(share * 0.7))?;
    let (book, mut bytes) = (Book::new(&layout, &puzzles)?, Vec::new());
    let name = match () {
        () if is_cover => "maze-book-cover.pdf",
        () if layout.is_worksheet => "maze-worksheets.pdf",
        () => "maze-book.pdf",
    };
    match is_cover {
        true => book.write_cover_pdf(&mut bytes),
        false => book.write_pdf(&mut bytes, |share| report(0.7 + share * 0.3)),
    }?;
    Ok(Document { name: name.into(), bytes })
}

fn picture(
    choices: &Choices,
    maze: &Maze,
    fonts: &Fonts,
    report: Report,
) -> Result<Document, Error> {
    let solution = if choices.has_solution { maze.shortest_path()? } else { None };
    let (id, solution) = (id_of(maze), solution.unwrap_or_default());
    let picture = choices.picture(maze, &id, &solution, fonts)?;
    let mut bytes = Vec::new();
    match choices.file_type {
        FileType::Pdf => picture.write_pdf(&mut bytes),
        FileType::Png => picture.write_png_with(&mut bytes, report),
        FileType::Svg => picture.write_svg(&mut bytes),
    }?;
    Ok(Document::of_maze(maze, choices.file_type.extension(), bytes))
}
