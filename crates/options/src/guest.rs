//! Running inside another program, which owns the terminal and the signals.
//!
//! On a thread that is a guest, messages and standard output are kept for the caller, no progress
//! bar is drawn, no signal handler is set, and long work ends when the host says so.

use std::cell::RefCell;
use std::io::{self, Write};
use std::mem;
use std::sync::Arc;

use hedgerow_dataset::Bytes;
use hedgerow_dataset::parallel::Stop;

struct Visit {
    stop: Arc<Stop>,
    messages: Vec<String>,
    output: Bytes,
}

thread_local! {
    static VISIT: RefCell<Option<Visit>> = const { RefCell::new(None) };
}

fn with<T>(act: impl FnOnce(&mut Visit) -> T) -> Option<T> {
    VISIT.with_borrow_mut(|visit| visit.as_mut().map(act))
}

/// Runs `work` as a guest, and gives its result with the messages that it had for the user.
pub fn visit<T>(stop: Arc<Stop>, work: impl FnOnce() -> T) -> (T, Vec<String>) {
    VISIT.set(Some(Visit { stop, messages: Vec::new(), output: Bytes::default() }));
    let result = work();
    (result, VISIT.take().map(|visit| visit.messages).unwrap_or_default())
}

/// What this visit has written to standard output so far.
pub fn take_output() -> Vec<u8> {
    with(|visit| mem::take(&mut visit.output.0)).unwrap_or_default()
}

pub(crate) fn is_guest() -> bool {
    with(|_| ()).is_some()
}

pub(crate) fn stop() -> Option<Arc<Stop>> {
    with(|visit| Arc::clone(&visit.stop))
}

pub(crate) fn is_stopped() -> bool {
    with(|visit| visit.stop.check().is_break()) == Some(true)
}

/// Gives `message` back unless it was kept for the host.
pub(crate) fn keep(message: String) -> Option<String> {
    let mut message = Some(message);
    with(|visit| visit.messages.extend(message.take()));
    message
}

/// A guest's standard output.
pub(crate) struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        with(|visit| visit.output.write(bytes)).unwrap_or(Ok(0))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
