//! Where bytes go, and how a file is replaced in one step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use hedgerow_programs::Deferral;

use crate::guest;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Target {
    Stdout(Box<dyn Write>),
    /// A device, a pipe or an open descriptor, which must be written and not replaced.
    Stream(PathBuf, Option<File>),
    /// A file, and from the first write on, the draft that will take its place.
    File(PathBuf, Option<Draft>),
}

/// The file is dropped, and so removed, before a deferred signal ends the program.
pub struct Draft {
    file: AtomicWriteFile,
    signals: Option<Deferral>,
}

impl Target {
    /// Looks, but opens and makes nothing.
    pub fn find(path: Option<&Path>) -> io::Result<Self> {
        let Some(given) = path.filter(|_| !super::is_stdout(path)) else {
            let output: Box<dyn Write> =
                if guest::is_guest() { Box::new(guest::Output) } else { Box::new(io::stdout()) };
            return Ok(Self::Stdout(output));
        };
        if given.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut path = given.to_owned();
        // Replace the file that a link points to, and keep the link.
        for _ in 0..MAX_LINKS {
            let folder = folder_of(&path).canonicalize()?;
            if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
                return fs::metadata(&path).map(|_| Self::Stream(path, None));
            }
            let Ok(next) = fs::read_link(&path) else { break };
            path = folder.join(next);
        }
        match fs::metadata(&path) {
            Ok(about) if !about.is_file() => Ok(Self::Stream(path, None)),
            Ok(about) if about.permissions().readonly() => {
                Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Self::File(path, None)),
        }
    }

    /// Makes a draft and removes it, since only that shows whether a folder takes new files.
    pub fn try_out(self) -> io::Result<()> {
        match self {
            Self::File(path, _) => Draft::beside(&path).map(drop),
            Self::Stdout(_) | Self::Stream(..) => Ok(()),
        }
    }

    pub fn writer(&mut self) -> io::Result<&mut dyn Write> {
        if guest::is_stopped() {
            return Err(io::Error::other("interrupted"));
        }
        Ok(match self {
            Self::Stdout(output) => output,
            Self::Stream(_, Some(file)) => file,
            Self::Stream(path, file) => file.insert(File::options().append(true).open(path)?),
            Self::File(_, Some(draft)) if draft.signals.iter().any(Deferral::is_pending) => {
                return Err(io::Error::other("interrupted"));
            }
            Self::File(_, Some(draft)) => draft.file.as_file_mut(),
            Self::File(path, draft) => draft.insert(Draft::beside(path)?).file.as_file_mut(),
        })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.writer()?.flush()?;
        if let Self::File(_, Some(Draft { file, signals: _until_committed })) = self {
            file.commit()?;
        }
        Ok(())
    }
}

impl Draft {
    fn beside(path: &Path) -> io::Result<Self> {
        let signals = (!guest::is_guest()).then(Deferral::begin);
        Ok(Self { file: AtomicWriteFile::open(path)?, signals })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
