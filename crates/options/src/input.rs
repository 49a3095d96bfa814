//! MAZE: an ID, a file, or `-` for standard input.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_files::{Error, Kind, MAX_FILE_BYTES, Reading, RosMap, Setting};
use hedgerow_maze::{IdError, MazeId};

use super::read::{ReadFlags, flag};
use super::{OutputOptions, Plan};
use crate::guest;
use crate::message::say;
use crate::progress::Progress;

#[derive(clap::Args, Debug)]
pub struct Input {
    /// A maze's ID, a file (text, array, picture, map...), or - for standard input
    #[arg(help_heading = None::<&str>)]
    pub maze: PathBuf,

    #[command(flatten)]
    pub flags: ReadFlags,
}

impl Input {
    pub fn load(&self) -> Result<Reading> {
        load(&self.maze, &self.flags)
    }

    /// Fails if the maze is given by its ID and `output` is sure not to hold it.
    pub fn check_against(&self, output: &OutputOptions) -> Result<()> {
        id_in(&self.maze)?.map_or(Ok(()), |id| output.check_plan(&id.recipe().into()))
    }
}

/// Gets the maze with `--from` and `--to` applied, and says what was read and guessed.
pub fn load(maze: &Path, flags: &ReadFlags) -> Result<Reading> {
    let is_stdin = maze == Path::new("-");
    if let Some(id) = id_in(maze)? {
        let made = Plan::from(id.recipe()).generate()?;
        return Reading::from_maze(made, &flags.options()).map_err(explain);
    }
    let name = if is_stdin { "standard input".into() } else { maze.display().to_string() };
    let mut input = open(maze)?;
    let progress = (!is_stdin).then(|| Progress::new("Reading"));
    let mut head = Vec::new();
    let peeked = input.by_ref().take(RosMap::MAX_BYTES as u64 + 1).read_to_end(&mut head);
    peeked.with_context(|| name.clone())?;
    if hedgerow_lab::SavedRun::resembles(&head) {
        bail!("{name} is a saved run, and no maze; `hedgerow lab {name}` opens it");
    }
    let reading = match RosMap::parse(&head) {
        Ok(Some(map)) if !is_stdin => map.read(picture_of(&map, maze)?, &flags.options()),
        // A terminal would wait for a second end of input.
        _ if head.len() <= RosMap::MAX_BYTES => hedgerow_files::read(&head[..], &flags.options()),
        _ => hedgerow_files::read(head.chain(input), &flags.options()),
    };
    drop(progress);
    let reading = reading.map_err(|error| explain(error).context(name.clone()))?;
    report(&name, &reading);
    Ok(reading)
}

/// As [`load`], for the content of a file.
pub fn read(content: &[u8], flags: &ReadFlags) -> Result<Reading> {
    let reading = hedgerow_files::read(content, &flags.options()).map_err(explain)?;
    report("the data", &reading);
    Ok(reading)
}

/// The picture that the ROS map in the file `yaml` names. Only one beside that file is opened.
fn picture_of(map: &RosMap, yaml: &Path) -> Result<Box<dyn Read>> {
    // Never the bare `-` of standard input.
    let picture = Path::new(".").join(yaml.with_file_name(map.picture_name()));
    if !picture.is_file() {
        let (yaml, name) = (yaml.display(), map.picture_name());
        bail!("{yaml} describes a ROS map, but its picture {name} is not beside it");
    }
    open(&picture)
}

/// The ID that `maze` must be, if it is neither a file nor standard input.
fn id_in(maze: &Path) -> Result<Option<MazeId>> {
    if maze == Path::new("-") || !matches!(maze.try_exists(), Ok(false)) {
        return Ok(None);
    }
    let text = maze.to_string_lossy();
    text.parse().map(Some).map_err(|error: IdError| {
        if text.contains(['.', '/', '\\']) {
            let or = if guest::is_guest() {
                " or a maze's ID"
            } else {
                ", a maze's ID, or - for standard input"
            };
            io::Error::new(ErrorKind::NotFound, format!("there is no file {text}; give a file{or}"))
                .into()
        } else {
            anyhow!("{text} is neither a file nor a maze's ID: {error}")
        }
    })
}

/// Opens a file, or standard input for `-`. Refuses a folder and a file past the limit.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            say("Paste or type the maze, then press Ctrl-D on a new line (Ctrl-Z on Windows).");
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = path.display();
    if path.is_dir() {
        bail!(io::Error::new(
            ErrorKind::IsADirectory,
            format!("{name} is a folder; name a file in it")
        ));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        kind @ ErrorKind::NotFound => io::Error::new(kind, format!("there is no file {name}")),
        kind => io::Error::new(kind, format!("cannot open {name}: {error}")),
    })?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES) {
        bail!("{name} is too large; the limit for a file is 1 GiB");
    }
    Ok(Box::new(file))
}

/// Adds the flag that would mend `error`.
pub fn explain(error: Error) -> anyhow::Error {
    match (&error, error.setting()) {
        (Error::BadOption { .. }, Some(setting)) => anyhow!("{error}; change {}", flag(setting)),
        (_, Some(Setting::Pick)) => {
            anyhow!("{error}; choose with {} or {}", flag(Setting::Pick), flag(Setting::Lines))
        }
        (_, Some(setting)) => anyhow!("{error}; choose with {}", flag(setting)),
        (_, None) => error.into(),
    }
}

fn report(name: &str, reading: &Reading) {
    let Reading { maze, kind, unit, notes, .. } = reading;
    let (width, height) = maze.grid().size();
    let mut size = match maze.grid().shape().is_sized_by_rings() {
        true => format!("{width} rings"),
        false => format!("{width}x{height} {unit}s"),
    };
    if maze.grid().floors() > 1 {
        size += &format!(" on each of {} floors", maze.grid().floors());
    }
    let id = maze.id().filter(|_| *kind != Kind::Id).map(|id| format!(", ID {id}"));
    say(format_args!("Read {name}: {kind}, {size}{}", id.unwrap_or_default()));
    for note in notes {
        let change = note.setting().map(|setting| format!(" (to change: {})", flag(setting)));
        say(format_args!("  {note}{}", change.unwrap_or_default()));
    }
}
