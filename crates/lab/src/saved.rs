//! A run as a file: the maze, and what each lane did in it. It holds no command, so opening one
//! can start nothing.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hedgerow_files::{Format, WriteOptions};
use hedgerow_maze::Maze;
use serde::{Deserialize, Serialize};

use crate::mouse::{MouseRun, SavedMouse};
use crate::{Error, MOST_LANES, Runner, Show};

const VERSION: u32 = 1;
const KEY: &[u8] = b"\"hedgerow_run\"";

#[derive(Serialize, Deserialize)]
struct File {
    hedgerow_run: u32,
    /// A `hedge` file, in base 64.
    maze: String,
    lanes: Lanes,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Lanes {
    diagonal: bool,
    searches: Vec<Runner>,
    mice: Vec<SavedMouse>,
}

pub enum SavedRun {
    Race { maze: Arc<Maze>, runners: Vec<Runner>, diagonal: bool },
    Mice(Vec<MouseRun>),
}

impl SavedRun {
    pub const EXTENSION: &str = "mazerun";
    pub const MOST_BYTES: usize = 256 << 20;

    /// Whether `bytes`, or their first hundred, begin as such a file does.
    pub fn resembles(bytes: &[u8]) -> bool {
        bytes[..bytes.len().min(100)].windows(KEY.len()).any(|window| window == KEY)
    }

    pub fn maze(&self) -> &Arc<Maze> {
        match self {
            Self::Race { maze, .. } => maze,
            Self::Mice(runs) => runs[0].shared_maze(),
        }
    }

    pub fn of_race(maze: &Maze, runners: Vec<Runner>, diagonal: bool) -> Result<Vec<u8>, Error> {
        write(maze, Lanes { diagonal, searches: runners, ..Lanes::default() })
    }

    pub fn of_mice(mice: &[MouseRun]) -> Result<Vec<u8>, Error> {
        let maze = mice.first().ok_or(Error::BadRun)?.maze();
        write(
            maze,
            Lanes { mice: mice.iter().map(MouseRun::to_saved).collect(), ..Lanes::default() },
        )
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Head {
            hedgerow_run: u32,
        }
        if bytes.len() > Self::MOST_BYTES {
            return Err(Error::RunTooLarge);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if serde_json::from_slice(bytes).is_ok_and(|head: Head| head.hedgerow_run > VERSION) {
            return Err(Error::NewerRun);
        }
        let File { maze, lanes, .. } = serde_json::from_slice(bytes).map_err(|_| Error::BadRun)?;
        let maze =
            hedgerow_files::read_hedge(&STANDARD.decode(maze).map_err(|_| Error::BadRun)?[..])?;
        match (lanes.searches.len(), lanes.mice.len()) {
            (1..=MOST_LANES, 0) => Ok(Self::Race {
                maze: Arc::new(maze),
                runners: lanes.searches,
                diagonal: lanes.diagonal,
            }),
            (0, 1..=MOST_LANES) => MouseRun::all_saved(&maze, &lanes.mice).map(Self::Mice),
            _ => Err(Error::BadRun),
        }
    }
}

fn write(maze: &Maze, lanes: Lanes) -> Result<Vec<u8>, Error> {
    let mut hedge = Vec::new();
    hedgerow_files::write(&mut hedge, maze, Format::Hedge, &WriteOptions::default())?;
    let file = File { hedgerow_run: VERSION, maze: STANDARD.encode(hedge), lanes };
    let bytes = serde_json::to_vec(&file).map_err(|_| Error::BadRun)?;
    if bytes.len() > SavedRun::MOST_BYTES { Err(Error::RunTooLarge) } else { Ok(bytes) }
}
