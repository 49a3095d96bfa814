//! `hedgerow book`

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_draw::Error;
use hedgerow_draw::book::{Book, Layout, Puzzle, Selection};
use hedgerow_printout::{Choices, Kind, file};
use hedgerow_words::{Failure, Language};

use super::Status;
use crate::message::{counted, say};
use crate::options::book::BookFlags;
use crate::options::look::{LookOptions, explain};
use crate::options::{EndFlags, MazeOptions, input};
use crate::progress::Progress;
use crate::save;

const EXAMPLES: &str = "\
Without --size, each maze is sized to fit its page, and finer as the book gets harder.

Examples:
  hedgerow book -o book.pdf --count 60 --difficulty 1-5
  hedgerow book -o gift.pdf --mixed --paper 6x9in --title \"Mia's Mazes\"
  hedgerow book -o inside.pdf --cover cover.pdf --ages 6-8 --count 50 --print-on-demand
  hedgerow book -o zoo.pdf --ages 3-5 --mask animals --save zoo.json
  hedgerow book -o zoo.pdf --open zoo.json                              the same book again
  hedgerow book -o class.pdf --worksheet --count 30 --sums multiply:2-5 --no-ids";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", required_unless_present_any = ["cover", "save"])]
    output: Option<PathBuf>,

    /// Write the wraparound cover too: back, spine and front, with a bleed
    #[arg(long, value_name = "FILE.pdf", conflicts_with = "worksheet")]
    cover: Option<PathBuf>,

    /// Keep the book's choices in a small file, which --open and the Print screen read
    #[arg(long, value_name = "FILE.json")]
    save: Option<PathBuf>,

    /// Make the book that such a file describes
    #[arg(long, value_name = "FILE.json")]
    open: Option<PathBuf>,

    #[command(flatten)]
    book: BookFlags,

    #[command(flatten)]
    maze: MazeOptions,

    #[command(flatten)]
    ends: EndFlags,

    #[command(flatten)]
    look: LookOptions,
}

fn in_english(failure: Failure) -> anyhow::Error {
    anyhow!("{}", failure.text(Language::ENGLISH))
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.check_outputs()?;
        let choices = self.choices()?;
        let kept =
            self.save.as_ref().map(|_| file::write(&choices)).transpose().map_err(in_english)?;
        let mut fonts = self.look.fonts("")?;
        choices.find_fonts(&mut fonts, "");
        if !choices.has_words_in(&fonts) {
            bail!("no font has the characters of the book's language; install one, or give --font");
        }
        let layout = choices.layout(&fonts).map_err(explain)?;
        layout.check().map_err(explain)?;
        if self.cover.is_some() && choices.contents.kind == Kind::Worksheets {
            bail!("worksheets have no cover; leave out --cover");
        }
        let progress = Progress::new("Making the book");
        let puzzles =
            choices.contents.make(&fonts, |share| progress.report(share * 0.7)).map_err(advise)?;
        let book = Book::new(&layout, &puzzles).map_err(advise)?;
        if let Some(path) = &self.output {
            save::to(Some(path), |output| {
                Ok(book.write_pdf(output, |share| progress.report(0.7 + share * 0.3))?)
            })?;
        }
        drop(progress);
        if let Some(path) = &self.cover {
            save::to(Some(path), |output| Ok(book.write_cover_pdf(output)?))?;
        }
        if let Some(text) = kept {
            save::to(self.save.as_deref(), |output| Ok(output.write_all(text.as_bytes())?))?;
        }
        let (mazes, pages) = (counted(puzzles.len(), "maze"), counted(book.page_count(), "page"));
        match self.open {
            Some(_) => say(format_args!("{mazes} on {pages}.")),
            None => say(format_args!(
                "{mazes} on {pages}; --seed {} makes the same again.",
                choices.contents.seed
            )),
        }
        self.say_for_the_printer(&book, &layout);
        say_what_gave_way(&choices.contents.selection(&fonts)?, &layout, &puzzles);
        Ok(Status::Done)
    }

    fn check_outputs(&self) -> Result<()> {
        for path in self.output.iter().chain(&self.cover) {
            if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
                bail!(
                    "a book is a PDF, and so is its cover: rename {} to end in .pdf; `new --count` writes other formats",
                    path.display()
                );
            }
            if save::is_stdout(Some(path)) && std::io::stdout().is_terminal() {
                bail!("a PDF would garble the terminal; give -o book.pdf");
            }
        }
        let paths = [&self.output, &self.cover, &self.save].into_iter().flatten();
        let mut taken = Vec::new();
        for path in paths {
            let whole = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            if taken.contains(&whole) {
                bail!(
                    "{} is named twice; give the pages, the cover and the choices a file each",
                    path.display()
                );
            }
            taken.push(whole);
            save::check(Some(path))?;
        }
        Ok(())
    }

    fn choices(&self) -> Result<Choices> {
        let Some(path) = &self.open else {
            return self.book.choices(&self.maze, self.ends, &self.look);
        };
        let is_bare = self.book == BookFlags::default() && self.maze == MazeOptions::default();
        if !is_bare || self.ends != EndFlags::default() || self.look.has_choices() {
            bail!(
                "--open takes every choice from its file; edit that, or open it on the Print screen"
            );
        }
        read(path).with_context(|| format!("cannot open {}", path.display()))
    }

    /// What the printer's form will ask.
    fn say_for_the_printer(&self, book: &Book, layout: &Layout) {
        if self.cover.is_some() {
            let size = book.cover_size() * (1.0 / 72.0);
            let paper = layout.stock.name();
            say(format_args!(
                "The cover is {:.3}x{:.3} in, for these pages on {paper} paper.",
                size.x, size.y
            ));
        }
        if layout.is_print_on_demand {
            let (width, height) = layout.paper.millimetres();
            let inches = |millimetres: f64| (millimetres / 0.254).round() / 100.0;
            let bleed = if book.has_bleed() { "Bleed" } else { "No bleed" };
            say(format_args!(
                "At KDP, choose the trim size {} x {} in and \"{bleed}\".",
                inches(width),
                inches(height)
            ));
        }
    }
}

fn read(path: &Path) -> Result<Choices> {
    let mut bytes = Vec::new();
    input::open(path)?.take(file::LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    file::read(&bytes).map_err(in_english)
}

fn advise(error: Error) -> anyhow::Error {
    match error {
        Error::PageCount { .. } => anyhow!("{error} (--count, --per-page, --with blank-backs)"),
        _ => explain(error),
    }
}

fn say_what_gave_way(selection: &Selection, layout: &Layout, puzzles: &[Puzzle]) {
    if puzzles.iter().any(|puzzle| puzzle.maze().id().is_none())
        && (layout.has_ids || !layout.address.is_empty())
    {
        say("Mazes masked by a file or a font have no IDs, so none are printed.");
    }
    let recipes = || puzzles.iter().filter_map(|it| it.maze().id()).map(|id| id.recipe());
    if recipes().any(|recipe| recipe.room < selection.recipe.room) {
        say("The smallest mazes have a narrower room, or none; --size keeps them all large.");
    }
    if recipes().any(|recipe| recipe.weave < selection.recipe.weave) {
        say(format_args!("Only the {} mazes are woven.", selection.recipe.shape));
    }
    let is_too_fine = |puzzle: &Puzzle| {
        let (maze, (width, height)) = (puzzle.maze(), puzzle.maze().grid().size());
        let mut recipe = selection.recipe.with_size(width, height);
        recipe.shape = maze.grid().shape();
        maze.id().map_or(recipe, |id| id.recipe()).finer_size(maze.silhouette()).is_some()
    };
    if selection.keeps_size && puzzles.iter().take(100).any(is_too_fine) {
        say(
            "A shape is too fine for this size, so its thin parts are lost; without --size, each gets a size that shows it.",
        );
    }
}
