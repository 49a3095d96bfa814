//! Starts other people's programs, lets them talk to a [`Conversation`](hedgerow_lab::Conversation),
//! and ends them with all that they started.
//!
//! It guards against mistakes. It is no sandbox: a program can do all that its user can.

#[cfg_attr(not(target_os = "linux"), path = "family_elsewhere.rs")]
mod family;
mod folder;
mod pipes;
mod program;
mod signals;
mod supervisor;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use folder::{Class, programs_named};
pub use program::{Error, Program};
pub use signals::Deferral;
pub use supervisor::{Limits, answer, end_all};

/// Locks `mutex`, even if a thread has panicked with it.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
