//! A store in a folder, shared by the window, the terminal and `hedgerow scores`.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::{Guard, Store};

const LOCK: &str = ".lock";
/// One name is enough, as only the holder of the lock writes, and a crash leaves no litter.
const DRAFT: &str = ".draft";
/// A copy that was suspended while it held the lock must not freeze the others.
const LOCK_TRIES: u32 = 400;
const LOCK_WAIT: Duration = Duration::from_millis(5);

/// One file per blob. The folder is made by the first write.
#[derive(Clone, Debug)]
pub struct FileStore {
    folder: Option<PathBuf>,
}

impl FileStore {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// The platform's data folder. For a user with no home it is empty, and refuses to write.
    pub fn in_data_folder() -> Self {
        let folders = directories::ProjectDirs::from("", "", "hedgerow");
        Self { folder: folders.map(|folders| folders.data_dir().to_owned()) }
    }

    fn folder(&self) -> io::Result<&Path> {
        let no_home = || io::Error::new(ErrorKind::NotFound, "there is no home folder");
        self.folder.as_deref().ok_or_else(no_home)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(name))
    }

    fn replace(&self, name: &str, bytes: &[u8], waits_for_disk: bool) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let draft = self.path(DRAFT)?;
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            if waits_for_disk { file.sync_data() } else { Ok(()) }
        });
        written.and_then(|()| self.rename(DRAFT, name)).inspect_err(|_| {
            let _ = fs::remove_file(&draft);
        })
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Store for FileStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(self.path(name).and_then(fs::read))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(name, bytes, true)
    }

    fn write_quickly(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(name, bytes, false)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(self.path(name).and_then(fs::remove_file)).map(drop)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(self.folder().and_then(fs::read_dir))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn lock(&self) -> io::Result<Box<dyn Guard>> {
        fs::create_dir_all(self.folder()?)?;
        let file = File::options().create(true).append(true).open(self.path(LOCK)?)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_WAIT),
                // Some network disks have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game holds the folder"))
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}
