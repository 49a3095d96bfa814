//! The stored files and their formats; docs/saves.md describes them.
//!
//! Nothing is overwritten before it has been read under the lock, and what cannot be understood is
//! set aside.

mod drafts;
mod format;
mod games;
mod players;
mod results;
mod shelf;

use std::io::{self, ErrorKind};

use hedgerow_words::Phrase;

use crate::store::PlayerStore;
use crate::{Settings, Store};
use format::{Line, check_version, decode_one, encode, lines};
pub(crate) use games::Attempt;
pub(crate) use players::tidy_name;
pub use players::{Belongings, Merged, Player, PlayerError, Players, ProgressFile};
pub use shelf::{MOST_KEPT, Slot};

const SETTINGS: &str = "settings.jsonl";

/// Why a file is set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Damaged,
    Newer,
    /// It may be whole, and only the disk or the memory at fault today.
    Unread,
}

/// Reads and writes one player's files in a store. It never fails: it leaves notices.
pub(crate) struct Archive {
    store: PlayerStore,
    pub(crate) notices: Vec<Phrase>,
    has_failed: bool,
    is_locked: bool,
    has_warned_of_lock: bool,
    /// It begins at random, as two tabs of a browser can store at once and have no lock.
    last_key_number: u32,
}

impl Archive {
    pub(crate) fn new(store: Box<dyn Store>, entropy: u64) -> Self {
        Self::over(PlayerStore::first(store), entropy)
    }

    fn over(store: PlayerStore, entropy: u64) -> Self {
        Self {
            store,
            notices: Vec::new(),
            has_failed: false,
            is_locked: false,
            has_warned_of_lock: false,
            last_key_number: entropy as u32,
        }
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.attempt(Self::read_settings).unwrap_or_default()
    }

    fn read_settings(&mut self) -> io::Result<Settings> {
        let checked = |it: Settings| it.free.is_valid().then_some(it).ok_or(Fault::Damaged);
        let settings = self.read(SETTINGS, &|_, bytes| decode_one(bytes).and_then(checked))?;
        Ok(settings.unwrap_or_default())
    }

    /// Stores one change on top of whatever another running copy has stored.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.change(|archive| {
            let mut settings = archive.read_settings()?;
            change(&mut settings);
            archive.store.write(SETTINGS, &encode([&settings])?)
        });
    }

    /// Runs `work`, and turns the first failure of a session into a notice.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        let error = match work(self) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        if !std::mem::replace(&mut self.has_failed, true) {
            self.notices.push(match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    Phrase::new("notice-disk-full")
                }
                ErrorKind::ReadOnlyFilesystem => Phrase::new("notice-read-only"),
                _ => Phrase::new("notice-cannot-save").because(error),
            });
        }
        None
    }

    /// [`attempt`](Self::attempt) under the lock.
    fn change<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        self.attempt(|archive| archive.locked(work))
    }

    fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> io::Result<T> {
        if self.is_locked {
            return work(self);
        }
        let _guard = match self.store.lock() {
            // Some network disks have no locks, and saving without one beats not saving.
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                if !std::mem::replace(&mut self.has_warned_of_lock, true) {
                    self.notices.push(Phrase::new("notice-no-lock").because(error));
                }
                None
            }
            guard => Some(guard?),
        };
        self.is_locked = true;
        let result = work(self);
        self.is_locked = false;
        result
    }

    /// What `parse` makes of a file; nothing if the file is missing or has been set aside.
    ///
    /// A valid file is read without the lock, which a read-only folder would refuse.
    fn read<T>(
        &mut self,
        name: &str,
        parse: &impl Fn(&dyn Store, &[u8]) -> Result<T, Fault>,
    ) -> io::Result<Option<T>> {
        let Some(bytes) = self.store.read(name)? else { return Ok(None) };
        match parse(&self.store, &bytes) {
            Ok(value) => Ok(Some(value)),
            // Another copy may have been half way through a change, so look again.
            Err(_) if !self.is_locked => self.locked(|archive| archive.read(name, parse)),
            Err(fault) => self.set_aside(name, fault).map(|()| None),
        }
    }

    fn read_one<T: Line>(&mut self, name: &str) -> io::Result<Option<T>> {
        self.read(name, &|_, bytes| decode_one(bytes))
    }

    /// Renames a file, with the mazes that it may refer to, and says so.
    fn set_aside(&mut self, name: &str, fault: Fault) -> io::Result<()> {
        let names = self.store.names()?;
        let suffix = free_suffix(&names, fault);
        let mazes = names.iter().filter(|other| shelf::is_maze_of(name, other));
        for old in mazes.map(String::as_str).chain([name]) {
            self.store.rename(old, &format!("{old}{suffix}"))?;
        }
        self.report(fault, &format!("{name}{suffix}"));
        Ok(())
    }

    fn report(&mut self, fault: Fault, kept_as: &str) {
        let notice = match fault {
            Fault::Damaged => Phrase::new("notice-damaged"),
            Fault::Newer => Phrase::new("notice-newer"),
            Fault::Unread => Phrase::new("notice-unread"),
        };
        self.notices.push(notice.with("file", self.store.locate(kept_as)));
    }
}

/// An ending such as `.damaged-1` that no name has yet.
fn free_suffix(names: &[String], fault: Fault) -> String {
    let word = match fault {
        Fault::Damaged => "damaged",
        Fault::Newer => "newer",
        Fault::Unread => "unread",
    };
    let mut suffixes = (1..).map(|number| format!(".{word}-{number}"));
    suffixes.find(|suffix| !names.iter().any(|name| name.ends_with(suffix))).unwrap_or_default()
}
