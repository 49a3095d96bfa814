//! Every result leaves through here: to standard output, or whole or not at all to a file.

mod signals;
mod target;

use std::fmt;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;

use crate::guest;
use target::Target;

/// Whoever was reading has stopped, which is no fault.
#[derive(Debug)]
pub struct ClosedPipe;

impl fmt::Display for ClosedPipe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the pipe is closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// Prints `text` and a line feed. Use this and never `println!`, which panics on a closed pipe.
pub fn print(text: impl fmt::Display) -> Result<()> {
    to(None, |output| Ok(writeln!(output, "{text}")?))
}

/// Prints `value` as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    to(None, |output| {
        serde_json::to_writer(&mut *output, value)?;
        Ok(writeln!(output)?)
    })
}

/// Prints text that holds colour codes, and drops them unless a terminal wants them.
pub fn print_styled(text: &str) -> Result<()> {
    signals::survive_size_limit();
    let mut output = anstream::stdout();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    written.map_err(|error| explain(&error, None))
}

/// Whether `path` means standard output.
pub fn is_stdout(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

pub fn is_stdout_a_terminal() -> bool {
    !guest::is_guest() && io::stdout().is_terminal()
}

/// Fails now if `path` cannot be written, so that no long work is wasted.
pub fn check(path: Option<&Path>) -> Result<()> {
    Target::find(path).and_then(Target::try_out).map_err(|error| explain(&error, path))
}

/// Fails now if `folder` can neither be written into nor made.
pub fn check_folder(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    let tried = Target::File(nearest.join("hedgerow"), None).try_out();
    tried.map_err(|error| explain(&error, Some(folder)))
}

/// Runs `write` on a buffered file, or on standard output for `None` or `-`. If anything fails or
/// the program is interrupted, a file that was there stays as it was.
pub fn to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    signals::survive_size_limit();
    let target = Target::find(path).map_err(|error| explain(&error, path))?;
    let mut watched = Watched { target, path, failure: None };
    let mut output = BufWriter::new(&mut watched);
    let written = write(&mut output).and_then(|()| Ok(output.flush()?));
    drop(output.into_parts());
    // A library may have wrapped the failure past recognition.
    watched.failure.map_or(written, Err)?;
    watched.target.commit().map_err(|error| explain(&error, path))
}

/// Remembers the first failure to write.
struct Watched<'a> {
    target: Target,
    path: Option<&'a Path>,
    failure: Option<anyhow::Error>,
}

impl Watched<'_> {
    fn watch<T>(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        self.target.writer().and_then(act).inspect_err(|error| {
            if error.kind() != ErrorKind::Interrupted && self.failure.is_none() {
                self.failure = Some(explain(error, self.path));
            }
        })
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.watch(|output| output.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.watch(|output| output.flush())
    }
}

fn explain(error: &io::Error, path: Option<&Path>) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::BrokenPipe => return ClosedPipe.into(),
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            "its folder does not exist; make the folder first".into()
        }
        ErrorKind::IsADirectory => "it is a folder; name a file in it".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "no space is left, the disk is full; free some, or write elsewhere".into()
        }
        // Windows replaces no file that a reader holds: access denied, or a sharing violation.
        _ if cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32)) => {
            format!("{error}; close any program that has it open, or write elsewhere")
        }
        _ => format!("{error}; write elsewhere"),
    };
    let message = match path.filter(|_| !is_stdout(path)) {
        Some(path) => format!("cannot write {}: {cause}", path.display()),
        None => format!("cannot write to standard output: {cause}"),
    };
    io::Error::new(error.kind(), message).into()
}
