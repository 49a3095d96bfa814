//! A store that lasts as long as the process.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::Store;

/// Clones share their contents, as two copies of the game share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    blobs: BTreeMap<String, Vec<u8>>,
    refusal: Option<io::ErrorKind>,
}

impl MemoryStore {
    /// Makes every change fail as on a full or read-only disk, or work again.
    pub fn refuse_changes(&self, refusal: Option<io::ErrorKind>) {
        self.0.borrow_mut().refusal = refusal;
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let mut contents = self.0.borrow_mut();
        if let Some(refusal) = contents.refusal {
            return Err(refusal.into());
        }
        change(&mut contents.blobs);
        Ok(())
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().blobs.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|blobs| drop(blobs.insert(name.to_owned(), bytes.to_vec())))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|blobs| drop(blobs.remove(name)))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().blobs.keys().cloned().collect())
    }
}
