//! Long work, as messages. The desktop runs them on a thread, and the browser in a worker.

mod bytes;
mod document;
mod font_files;
pub(crate) mod lab;
pub(crate) mod making;
pub(crate) mod print;
pub(crate) mod review;

use std::ops::ControlFlow;

use hedgerow_files::review::Corrections;
use hedgerow_game::{Challenge, FreeOptions, Order, Puzzle};
use hedgerow_lab::Tape;
use hedgerow_words::Failure;
use serde::{Deserialize, Serialize};

use crate::guess::Guess;
use bytes::puzzle_as_bytes;
pub use document::Document;
pub use font_files::FontFiles;
use hedgerow_printout::{Contents, Pixels};
use lab::FilmJob;
use making::{Likeness, MakingJob};
use print::{Chosen, PrintJob};
use review::{Findings, Opened, Wanted};

/// A request for work.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Gives [`Done::Puzzle`].
    Make(Order),
    /// Gives [`Done::Puzzle`].
    Challenge(Challenge),
    /// A new maze in the shape that a file shows. Gives [`Done::Puzzle`].
    Masked(FreeOptions, Vec<u8>),
    /// Reads a file or pasted text. Gives [`Done::Puzzle`] or [`Done::Doubtful`].
    Read(Vec<u8>),
    /// Reads a pasted picture, from its width, height and RGBA. Gives [`Done::Doubtful`].
    ReadPixels([u32; 2], Vec<u8>),
    /// Reads either again. Gives [`Done::Findings`] or [`Done::Puzzle`], as is wanted.
    Correct(Opened, Corrections, Wanted),
    /// Chooses the mazes of a book. Gives [`Done::Chosen`].
    Choose(Box<Contents>, FontFiles),
    /// Reads a picture for an outline, which is filled, or else for a mark. Gives [`Done::Pixels`].
    Trace { file: Vec<u8>, is_filled: bool },
    /// Records a generator. Gives [`Done::Tape`].
    Record(FreeOptions),
    /// Gives [`Done::Document`].
    Print(Box<PrintJob>, FontFiles),
    /// Gives [`Done::Document`].
    Film(Box<FilmJob>),
    /// Gives [`Done::Likeness`].
    PreviewThing(Box<MakingJob>),
    /// Gives [`Done::Document`].
    WriteThing(Box<MakingJob>),
}

/// What a job made.
#[derive(Serialize, Deserialize)]
pub enum Done {
    Puzzle {
        #[serde(with = "puzzle_as_bytes")]
        puzzle: Box<Puzzle>,
        guesses: Vec<Guess>,
    },
    /// A file whose reading the user should check.
    Doubtful(Opened, Box<Findings>),
    Findings(Box<Findings>),
    /// The mazes of a book, in order.
    Chosen(Vec<Chosen>),
    Pixels(Pixels),
    Tape(Tape),
    Document(Document),
    Likeness(Likeness),
}

impl Job {
    /// Does the work. `report` hears the share done, and breaks to cancel.
    ///
    /// Screens do not call this: the browser would have to load every job's code for its first frame.
    pub fn run(self, report: &mut dyn FnMut(f32) -> ControlFlow<()>) -> Result<Done, Failure> {
        Ok(match self {
            Self::Make(order) => Done::puzzle(order.make_reporting(report)?, Vec::new()),
            Self::Challenge(challenge) => Done::puzzle(challenge.make(report)?, Vec::new()),
            Self::Choose(contents, fonts) => {
                Done::Chosen(print::choose(*contents, &fonts, report)?)
            }
            Self::Trace { file, is_filled } => Done::Pixels(print::trace(&file, is_filled)?),
            Self::Record(options) => Done::Tape(Tape::record(options.recipe.id()?, report)?),
            Self::Film(job) => Done::Document(job.run(report)?),
            Self::Print(job, fonts) => Done::Document(job.run(&fonts, report)?),
            Self::PreviewThing(job) => Done::Likeness(job.preview()?),
            Self::WriteThing(job) => Done::Document(job.write()?),
            Self::Masked(options, file) => {
                let mask = hedgerow_files::read_mask(&file[..])?;
                let puzzle = options.make_within(&mask, report)?;
                let pieces = mask.pieces(puzzle.maze().grid())?;
                Done::puzzle(puzzle, Vec::from_iter((pieces > 1).then_some(Guess::Pieces(pieces))))
            }
            Self::Read(bytes) => Opened::File(bytes).read()?,
            Self::ReadPixels(size, pixels) => Opened::Pixels(size, pixels).read()?,
            Self::Correct(opened, corrections, wanted) => opened.correct(&corrections, wanted)?,
        })
    }
}

impl Done {
    pub(crate) fn puzzle(puzzle: Puzzle, guesses: Vec<Guess>) -> Self {
        Self::Puzzle { puzzle: Box::new(puzzle), guesses }
    }
}
