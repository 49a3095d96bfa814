//! The commands, one file each.

mod batch;
mod book;
mod check;
mod dataset;
mod directions;
mod extras;
mod heats;
mod lab;
mod league;
mod marks;
mod mazes;
mod mouse;
mod new;
mod play;
mod players;
mod race;
mod scenarios;
mod scores;
mod show;
mod solve;
mod stats;
mod table;

use anyhow::Result;

/// How a command that was not refused has ended; the number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// There is no path, a path is wrong, or a scenario did not match.
    Unsolved = 1,
}

impl Status {
    pub fn done_if(solved: bool) -> Self {
        if solved { Self::Done } else { Self::Unsolved }
    }
}

const EXAMPLES: &str = "\
Try:
  hedgerow                                  play
  hedgerow new --size 12x6 --solution       print one, solved
  hedgerow new --shape circle -o maze.pdf   make one to print
  hedgerow solve maze.txt                   solve a maze you have: text, array or picture
  hedgerow book -o book.pdf --count 20      make a puzzle book with answers

MAZE is a maze's ID, a file, or - for standard input.
`hedgerow COMMAND --help` lists the options of a command.";

/// Mazes to play, watch, print and solve. With no command, it starts the game.
#[derive(clap::Parser, Debug)]
#[command(name = "hedgerow", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Go on with the last game, or play a new maze or one that you have
    Play(play::Args),
    /// Watch, rewind and race the algorithms in a window
    Lab(lab::Args),
    /// Make a new maze
    New(new::Args),
    /// Draw a maze, or convert it to another format
    Show(show::Args),
    /// Find the way through a maze
    Solve(solve::Args),
    /// Run every search and any program of yours on one maze or many, and compare them
    Race(race::Args),
    /// Run micromouse programs written for the mms simulator, and rank them
    Mouse(mouse::Args),
    /// Judge a path through a maze, and name its first wrong step
    Check(check::Args),
    /// Count the places, dead ends and loops of a maze, and rate its difficulty
    Stats(stats::Args),
    /// Check a search against the published lengths of a Moving AI scenario
    Scenarios(scenarios::Args),
    /// Make a puzzle book or worksheets, with answers, as a PDF
    Book(book::Args),
    /// Make solved mazes by the million, as NumPy arrays or JSON lines
    Dataset(dataset::Args),
    /// List the games that you have finished
    Scores(scores::Args),
    /// List, add, rename, switch and remove players, and move their progress by a file
    Players(players::Args),
    /// Write the menu entry, icons, manual pages and shell completions
    Extras(extras::Args),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            None => play::run_bare(),
            Some(Command::Play(args)) => args.run(),
            Some(Command::Lab(args)) => args.run(),
            Some(Command::New(args)) => args.run(),
            Some(Command::Show(args)) => args.run(),
            Some(Command::Stats(args)) => args.run(),
            Some(Command::Solve(args)) => args.run(),
            Some(Command::Race(args)) => args.run(),
            Some(Command::Mouse(args)) => args.run(),
            Some(Command::Check(args)) => args.run(),
            Some(Command::Scenarios(args)) => args.run(),
            Some(Command::Book(args)) => args.run(),
            Some(Command::Dataset(args)) => args.run(),
            Some(Command::Extras(args)) => args.run(),
            Some(Command::Players(args)) => args.run(),
            Some(Command::Scores(args)) => args.run(),
        }
    }
}
