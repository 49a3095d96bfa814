//! `hedgerow play`, and `hedgerow` alone.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_files::review::{Corrections, review};
use hedgerow_files::{MAX_FILE_BYTES, Note, ReadOptions, Reading, Source};
use hedgerow_game::{Link, Puzzle};
use hedgerow_lab::SavedRun;
use hedgerow_maze::Maze;
use hedgerow_words::Language;

use super::Status;
use crate::message::{counted, say};
use crate::options::{EndFlags, NewMaze, OutputOptions, ReadFlags, Shown, load, open};
use crate::progress::Progress;
use crate::save;
use crate::window;

/// A maze to open, or the options of a new one, or neither.
#[derive(clap::Args, Debug, Default)]
pub struct Choice {
    /// A maze's ID, a friend's challenge or link, a file (text, array, picture, map...), or - for standard input
    #[arg(help_heading = None::<&str>)]
    maze: Option<PathBuf>,

    #[command(flatten)]
    options: NewMaze,

    #[command(flatten)]
    flags: ReadFlags,
}

impl Choice {
    /// What was asked for, and what reading it guessed. No puzzle leaves the choice to the game.
    pub fn puzzle(&self) -> Result<(Option<Puzzle>, Vec<Note>)> {
        if let Some(sent) = self.sent()? {
            return Ok((Some(sent), vec![]));
        }
        let Some(reading) = self.reading()? else { return Ok((None, vec![])) };
        let (maze, notes) = (reading.traced()?.unwrap_or(reading.maze), reading.notes);
        let puzzle = match self.options.options.day() {
            // Only the game's own daily maze counts toward a streak, and its ends stay put.
            Some((day, _)) if self.flags == ReadFlags::default() => day.order().make()?,
            // A maze masked by a file has no ID to say so.
            _ if self.options.options.fog => Puzzle::new(maze).with_fog(true),
            _ => Puzzle::new(maze),
        };
        Ok((Some(puzzle), notes))
    }

    /// The file, if it is a picture or in doubt, and no flag says how to read it.
    pub fn file_to_check(&self) -> Option<Vec<u8>> {
        let is_plain = !self.options.any() && self.flags == ReadFlags::default();
        let path = self.maze.as_ref().filter(|_| is_plain)?;
        path.metadata().ok().filter(|about| about.is_file() && about.len() <= MAX_FILE_BYTES)?;
        // Whatever fails here is said when the file is loaded.
        let file = std::fs::read(path).ok()?;
        review(Source::Bytes(&file), &Corrections::default()).ok()?.proof.map(|_| file)
    }

    /// The file, if it is a saved run.
    pub fn saved_run(&self) -> Result<Option<Vec<u8>>> {
        let Some(path) = self.maze.as_ref().filter(|path| path.is_file()) else { return Ok(None) };
        let start = |length| {
            let mut bytes = Vec::new();
            let read = open(path)?.take(length).read_to_end(&mut bytes);
            read.map(|_| bytes).with_context(|| path.display().to_string())
        };
        if !SavedRun::resembles(&start(100)?) {
            return Ok(None);
        }
        if self.options.any() || self.flags != ReadFlags::default() {
            bail!("a saved run holds its own maze, so it takes no maze or reading option");
        }
        start(SavedRun::MOST_BYTES as u64 + 1).map(Some)
    }

    /// The challenge or the day's game that MAZE is a link to. A file of that name wins.
    fn sent(&self) -> Result<Option<Puzzle>> {
        let text = self.maze.as_ref().filter(|maze| !maze.exists());
        let Some(link) = text.and_then(|text| Link::in_message(&text.to_string_lossy())) else {
            return Ok(None);
        };
        let link = link.map_err(|failure| anyhow!("{}", failure.text(Language::ENGLISH)))?;
        if self.options.any() || self.flags != ReadFlags::default() {
            bail!("a challenge or a link names its whole game, so it takes no other option");
        }
        let progress = Progress::new("Making the maze");
        Ok(link.make(|share| progress.report(share)).transpose()?)
    }

    pub fn reading(&self) -> Result<Option<Reading>> {
        if let Some(sent) = self.sent()? {
            return Ok(Some(Reading::from_maze(
                Maze::clone(sent.maze()),
                &ReadOptions::default(),
            )?));
        }
        let reading = match &self.maze {
            Some(_) if self.options.any() => {
                bail!("maze options describe a new maze; give either those or a maze to open")
            }
            Some(maze) => load(maze, &self.flags)?,
            None if !self.options.any() && self.flags == ReadFlags::default() => return Ok(None),
            // The daily maze has one ID, so its ends are moved afterwards, as a file's are.
            None if self.options.options.day().is_some() => {
                let maze = self.options.plan(EndFlags::default())?.generate()?;
                Reading::from_maze(maze, &self.flags.options())?
            }
            None => {
                let maze = self.options.plan(self.flags.ends)?.generate()?;
                Reading::from_maze(maze, &ReadOptions::default())?
            }
        };
        Ok(Some(reading))
    }
}

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Play in this terminal, and not in a window
    #[arg(long)]
    terminal: bool,

    /// Play in this terminal with plain ASCII, whatever the locale says
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    choice: Choice,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if self.terminal || self.ascii {
            return play_in_terminal(self.choice.puzzle()?.0, self.ascii);
        }
        let checked = self.choice.file_to_check().map(window::check);
        if checked == Some(Ok(())) {
            return Ok(Status::Done);
        }
        let (puzzle, notes) = self.choice.puzzle()?;
        match checked.unwrap_or_else(|| window::play(puzzle.clone(), notes)) {
            Ok(()) => Ok(Status::Done),
            Err(_) if hedgerow_terminal::is_available() => play_in_terminal(puzzle, false),
            Err(why) => bail!(
                "no window can open, as {why}, and this is not a terminal; \
                 `hedgerow show` prints a maze"
            ),
        }
    }
}

pub fn run_bare() -> Result<Status> {
    match window::play(None, Vec::new()) {
        Ok(()) => Ok(Status::Done),
        Err(_) if hedgerow_terminal::is_available() => play_in_terminal(None, false),
        Err(why) => {
            say(format_args!("No window can open, as {why}."));
            print_solved_maze()
        }
    }
}

fn play_in_terminal(puzzle: Option<Puzzle>, ascii: bool) -> Result<Status> {
    hedgerow_terminal::play(puzzle, ascii)?.into_iter().try_for_each(save::print)?;
    Ok(Status::Done)
}

fn print_solved_maze() -> Result<Status> {
    let maze = NewMaze::default().plan(EndFlags::default())?.generate()?;
    let path = maze.shortest_path()?.unwrap_or_default();
    OutputOptions::default().write(Shown { maze: &maze, path: &path })?;
    let id = maze.id().map(|id| id.to_string()).unwrap_or_default();
    say(format_args!(
        "Maze {id}, solved in {}.\n\
         To play, run `hedgerow` on a desktop or in a terminal, and steer with the arrow keys.\n\
         `hedgerow play {id}` plays this maze; `hedgerow --help` shows what else there is.",
        counted(path.len().saturating_sub(1), "move"),
    ));
    Ok(Status::Done)
}
