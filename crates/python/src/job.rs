//! Running work without the GIL, while Ctrl-C is still heard.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use hedgerow_dataset::parallel::{HEARTBEAT, STACK_BYTES, Stop};
use hedgerow_options::guest;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::exception;

/// Plain work on so many places takes some milliseconds, and is not worth a thread.
pub const QUICK_PLACES: usize = 1 << 12;
/// How long interrupted work has to remove its draft file, before it is left to end by itself.
const GRACE: Duration = Duration::from_millis(300);

/// A result, and the messages for the user that came with it.
pub type Told<T> = PyResult<(T, Vec<String>)>;

fn attempt<T>(stop: Arc<Stop>, work: impl FnOnce() -> anyhow::Result<T>) -> Told<T> {
    match guest::visit(stop, || catch_unwind(AssertUnwindSafe(work))) {
        (Ok(result), messages) => Ok((result.map_err(exception)?, messages)),
        (Err(_), _) => Err(fault()),
    }
}

fn fault() -> PyErr {
    PyRuntimeError::new_err("Hedgerow has met a bug of its own; standard error says where")
}

/// Runs `work`: here if it `is_quick`, and otherwise on a thread while this one watches for signals.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    is_quick: bool,
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Told<T> {
    let stop = Arc::<Stop>::default();
    if is_quick {
        return py.detach(|| attempt(stop, work));
    }
    let ((sender, receiver), theirs) = (mpsc::channel(), Arc::clone(&stop));
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || sender.send(attempt(theirs, work)))?;
    let receiver = Mutex::new(receiver);
    let wait = |time| {
        py.detach(|| receiver.lock().or(Err(RecvTimeoutError::Disconnected))?.recv_timeout(time))
    };
    loop {
        match wait(HEARTBEAT) {
            Ok(told) => return told,
            Err(RecvTimeoutError::Disconnected) => return Err(fault()),
            Err(RecvTimeoutError::Timeout) => py.check_signals().inspect_err(|_| {
                stop.raise();
                drop(wait(GRACE));
            })?,
        }
    }
}
