//! What every screen is handed: the session, the platform, and ways to speak and to go elsewhere.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Rect;
use hedgerow_draw::{Theme, World};
use hedgerow_game::{Link, Order, Puzzle, Session, WorldChoice};
use hedgerow_lab::SavedRun;
use hedgerow_maze::{Maze, Place};
use hedgerow_printout::Choices;
use hedgerow_sound::Mix;
use hedgerow_words::{Failure, Phrase, Words};

use crate::gamepads::Gamepads;
use crate::guess::Guess;
use crate::jobs::review::{Findings, Opened};
use crate::jobs::{FontFiles, Job};
use crate::platform::{Platform, Task};
use crate::toasts::Toasts;
use crate::wait::Wait;

/// A screen to go to at the end of this frame, and what to take there.
pub enum Destination {
    Play(Box<Puzzle>),
    /// `walk` is the player's own, to compare with the searches.
    Lab {
        maze: Arc<Maze>,
        walk: Option<Vec<Place>>,
    },
    /// To the lab.
    Run(SavedRun),
    Print(Arc<Maze>),
    /// To Print, with the choices of a book file.
    Book(Box<Choices>),
    /// On the screen on show, or for saved work on its own.
    Link(Link),
    /// To Play, as the player with this number.
    Player(u32),
}

/// The cards that open over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewMaze,
    /// A photo or a file.
    Open,
    Map,
    Wardrobe,
    Calendar,
    Players,
    Unfinished,
    Records,
    Settings,
    Help,
}

pub struct Shell {
    pub session: Session,
    pub platform: Box<dyn Platform>,
    /// These four are fixed for the frame.
    pub theme: Theme,
    /// That of the game on screen.
    pub world: World,
    pub words: Words,
    pub now: Duration,
    pub toasts: Toasts,
    pub dialog: Option<Dialog>,
    /// A maze on its way to the screen on show.
    pub opening: Option<Wait>,
    /// A maze that has come, for the screen on show.
    pub arrived: Option<Puzzle>,
    /// Whether that maze was ordered here, and did not come by an ID, a link or a file.
    pub is_ordered: bool,
    /// A file that has come, and whose reading is to be checked first.
    pub doubtful: Option<(Opened, Box<Findings>)>,
    pub destination: Option<Destination>,
    /// A file that was given to the New maze card, to shape the maze.
    pub shaping_file: Option<Vec<u8>>,
    /// Whether the next file is a picture that the Print screen has asked for, and that file.
    pub awaits_picture: bool,
    pub picture_file: Option<Vec<u8>>,
    pub font_files: FontFiles,
    /// A file for the Players card to merge.
    pub progress_file: Option<Vec<u8>>,
    /// The path of a program that was chosen for the lab.
    pub chosen_program: Option<String>,
    /// The key of work that has been thrown away, which its screen must let go.
    pub discarded: Option<String>,
    /// A document that is being made for the Print screen, whichever screen is on show.
    pub printing: Option<Task>,
    /// The same for the lab.
    pub filming: Option<Wait>,
    /// What to say once the platform has copied something.
    pub copied: Option<Phrase>,
    /// Where a long message hides no control. The screen on show sets it.
    pub message_room: Rect,
    /// The volumes and tune that the platform has been told.
    pub mix: Mix,
    pub gamepads: Gamepads,
}

impl Shell {
    pub fn new(session: Session, platform: Box<dyn Platform>) -> Self {
        Self {
            theme: Theme::LIGHT,
            world: World::Plain,
            words: session.words(),
            now: platform.now(),
            session,
            platform,
            toasts: Toasts::default(),
            dialog: None,
            opening: None,
            arrived: None,
            doubtful: None,
            is_ordered: false,
            destination: None,
            shaping_file: None,
            awaits_picture: false,
            picture_file: None,
            font_files: FontFiles::default(),
            progress_file: None,
            chosen_program: None,
            discarded: None,
            printing: None,
            filming: None,
            copied: None,
            message_room: Rect::ZERO,
            mix: Mix::default(),
            gamepads: Gamepads::default(),
        }
    }

    /// Shows a passing message.
    pub fn say(&mut self, phrase: &Phrase) {
        self.toasts.push(self.words.say(phrase), self.now);
    }

    /// Shows why something could not be done.
    pub fn say_failure(&mut self, failure: impl Into<Failure>) {
        self.say(&Phrase::new("window-failed").because(failure));
    }

    pub fn say_guesses(&mut self, guesses: &[Guess]) {
        guesses.iter().for_each(|guess| self.toasts.push(guess.say(self.words), self.now));
    }

    /// Puts `text` on the clipboard, and says `copied` only once it is there.
    pub fn copy(&mut self, text: String, copied: Phrase) {
        self.copied = Some(copied);
        self.platform.copy(text, self.words);
    }

    /// Lets the player choose any file to open.
    pub fn pick_file(&mut self) {
        self.awaits_picture = false;
        self.platform.pick_file();
    }

    /// Makes a maze for the screen on show: at once if it is small, else with a progress bar.
    pub fn order(&mut self, order: Order) {
        self.open_order(order);
        self.is_ordered = true;
    }

    /// The same for a maze that an ID or a link names.
    pub fn open_order(&mut self, order: Order) {
        if !order.is_quick() {
            return self.open(Job::Make(order));
        }
        self.take_made(order.make());
    }

    /// Takes a maze that was made on the spot, for the screen on show.
    pub fn take_made(&mut self, made: Result<Puzzle, hedgerow_game::Error>) {
        (self.opening, self.is_ordered) = (None, false);
        match made {
            Ok(puzzle) => self.arrived = Some(puzzle),
            Err(error) => self.say_failure(error),
        }
    }

    /// Starts a job that gives a maze for the screen on show.
    pub fn open(&mut self, job: Job) {
        (self.opening, self.is_ordered) = (Some(self.wait_for(job)), false);
    }

    /// Opens a maze's file on the screen on show, or a saved run in the lab.
    pub fn open_file(&mut self, bytes: Vec<u8>) {
        match SavedRun::resembles(&bytes).then(|| SavedRun::read(&bytes)) {
            None => self.open(Job::Read(bytes)),
            Some(Ok(saved)) => self.destination = Some(Destination::Run(saved)),
            Some(Err(error)) => self.say_failure(error),
        }
    }

    pub fn wait_for(&mut self, job: Job) -> Wait {
        Wait::new(self.platform.start(job), self.now)
    }

    /// Puts a puzzle that has come on the Play screen.
    pub fn play(&mut self, puzzle: Puzzle) {
        self.session.end_welcome();
        if std::mem::take(&mut self.is_ordered) {
            self.session.start(puzzle, self.now);
        } else {
            self.session.start_with(puzzle, self.now);
        }
    }

    /// Goes to Play with `maze`, unless it cannot be won.
    pub fn go_and_play(&mut self, maze: Arc<Maze>) {
        match Puzzle::new(maze) {
            puzzle if puzzle.shortest().is_none() => self.say(&Phrase::new("lab-unplayable")),
            puzzle => self.destination = Some(Destination::Play(Box::new(puzzle))),
        }
    }

    pub fn game_maze(&self) -> Arc<Maze> {
        Arc::clone(self.session.game().puzzle().maze())
    }

    /// The world that `puzzle` is played in.
    pub fn world_for(&self, puzzle: &Puzzle) -> World {
        if puzzle.is_traced() {
            return World::Plain;
        }
        world_named(self.session.settings().world_for(puzzle))
    }

    pub fn reduces_motion(&self) -> bool {
        self.session.settings().reduced_motion
    }

    /// Whether a dialog or a progress bar has the keyboard.
    pub fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.opening.is_some() || self.filming.is_some()
    }
}

pub fn world_named(choice: WorldChoice) -> World {
    choice.name().parse().unwrap_or(World::Plain)
}
