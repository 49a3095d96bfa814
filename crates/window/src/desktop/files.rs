//! Picking, reading and saving files on the desktop. These block, so they run on a thread.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use directories::UserDirs;
use hedgerow_files::MAX_FILE_BYTES;
use hedgerow_words::Failure;
use rfd::FileDialog;

use crate::jobs::Document;
use crate::platform::Event;

/// A dialog that is missing or fails answers just as a cancelled one does. Sooner than this, it was
/// no person; later, it cannot be known, and the player is told only that it gave no file.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

enum Answer {
    Chosen(PathBuf),
    NoFile,
    NoDialog,
}

fn ask(dialog: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Answer {
    let asked = Instant::now();
    match dialog(FileDialog::new()) {
        Some(path) => Answer::Chosen(path),
        None if asked.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        None => Answer::NoFile,
    }
}

fn failure(path: &Path, error: &io::Error) -> Event {
    Event::Failed(Failure::of(error).about(path.display()))
}

pub fn pick() -> Event {
    pick_and(read)
}

pub fn pick_program() -> Event {
    pick_and(|path| Event::ProgramChosen(path.display().to_string()))
}

fn pick_and(take: impl FnOnce(&Path) -> Event) -> Event {
    match ask(FileDialog::pick_file) {
        Answer::Chosen(path) => take(&path),
        Answer::NoFile => Event::NotChosen,
        Answer::NoDialog => Event::NoPicker,
    }
}

pub fn read(path: &Path) -> Event {
    let read = || {
        if fs::metadata(path)?.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_or_else(|error| failure(path, &error), Event::Opened)
}

pub fn save(document: Document) -> Event {
    match ask(|dialog| dialog.set_file_name(&document.name).save_file()) {
        Answer::Chosen(path) => write(&path, &document.bytes),
        Answer::NoFile => Event::NotSaved(document),
        Answer::NoDialog => save_to_downloads(&document),
    }
}

pub fn save_to_downloads(document: &Document) -> Event {
    write(&unused_path(&downloads_folder(), &document.name), &document.bytes)
}

fn downloads_folder() -> PathBuf {
    let Some(user) = UserDirs::new() else { return PathBuf::from(".") };
    user.download_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).to_owned()
}

/// `name` in `folder`, numbered if that is taken.
fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{stem}-{copy}{extension}"));
    }
    path
}

fn write(path: &Path, bytes: &[u8]) -> Event {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    match write() {
        Ok(()) => Event::Saved(path.display().to_string()),
        Err(error) => failure(path, &error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_without_a_dialog_overwrites_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for content in ["first", "second"] {
            write(&unused_path(folder.path(), "book.pdf"), content.as_bytes());
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("book.pdf"), read("book-2.pdf")], ["first", "second"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
