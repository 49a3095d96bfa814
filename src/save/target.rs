//! Where bytes go, and how a file is replaced in one step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::signals::Deferral;

const MAX_LINKS: usize = 40;

pub enum Target {
    Stdout(io::Stdout),
    /// A device, a pipe or an open descriptor, which must be written and not replaced.
    Stream(PathBuf, Option<File>),
    /// A file, and from the first write on, the draft that will take its place.
    File(PathBuf, Option<Draft>),
}

/// The file is dropped, and so removed, before a deferred signal ends the program.
pub struct Draft {
    file: NamedTempFile,
    signals: Deferral,
}

impl Target {
    /// Looks, but opens and makes nothing.
    pub fn find(path: Option<&Path>) -> io::Result<Self> {
        let Some(given) = path.filter(|_| !super::is_stdout(path)) else {
            return Ok(Self::Stdout(io::stdout()));
        };
        if given.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut path = given.to_owned();
        // Replace the file that a link points to, and keep the link.
        for _ in 0..MAX_LINKS {
            let folder = folder_of(&path).canonicalize()?;
            if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
                return Ok(Self::Stream(path, None));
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

    pub fn writer(&mut self) -> io::Result<&mut dyn Write> {
        Ok(match self {
            Self::Stdout(output) => output,
            Self::Stream(_, Some(file)) => file,
            Self::Stream(path, file) => file.insert(File::options().append(true).open(path)?),
            Self::File(_, Some(draft)) if draft.signals.is_pending() => {
                return Err(io::Error::other("interrupted"));
            }
            Self::File(_, Some(draft)) => draft.file.as_file_mut(),
            Self::File(path, draft) => draft.insert(Draft::beside(path)?).file.as_file_mut(),
        })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.writer()?.flush()?;
        if let Self::File(path, Some(draft)) = self {
            let _signals = draft.signals;
            let file = draft.file;
            file.as_file().sync_all()?;
            file.persist(path)?;
        }
        Ok(())
    }
}

impl Draft {
    fn beside(path: &Path) -> io::Result<Self> {
        let signals = Deferral::begin();
        // Made as any new file is, since the crate's own way would leave it private to its owner.
        let create = |draft: &Path| File::create_new(draft);
        let file =
            tempfile::Builder::new().prefix(".hedgerow-").make_in(folder_of(path), create)?;
        if let Ok(about) = fs::metadata(path) {
            // Some file systems have no permissions to keep.
            let _ = file.as_file().set_permissions(about.permissions());
        }
        Ok(Self { file, signals })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
