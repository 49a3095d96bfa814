//! Holds back Ctrl-C and its like while there is something to clear away first: a running
//! program, or the draft of a file.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::lock;

struct Flags {
    acts_at_once: Arc<AtomicBool>,
    pending: Arc<AtomicUsize>,
}

/// If a handler cannot be set, the signal acts as ever, and nothing is cleared away.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { acts_at_once: Arc::new(true.into()), pending: Arc::default() };
    for signal in signals_that_end_us() {
        let _ = flag::register_conditional_default(signal, flags.acts_at_once.clone());
        let _ = flag::register_usize(signal, flags.pending.clone(), signal as usize);
    }
    flags
});

#[cfg(not(unix))]
fn signals_that_end_us() -> Vec<i32> {
    vec![SIGINT, SIGTERM]
}

/// A signal that is being ignored, as SIGHUP is under `nohup`, must stay so.
#[cfg(unix)]
fn signals_that_end_us() -> Vec<i32> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = listed.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok());
    let is_ignored = |signal: i32| match ignored {
        Some(bits) => bits >> (signal - 1) & 1 == 1,
        // Only Linux tells. Elsewhere, `nohup` shows by taking standard error off the terminal.
        None => signal == SIGHUP && !std::io::stderr().is_terminal(),
    };
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal)).collect()
}

static DEFERRALS: Mutex<usize> = Mutex::new(0);

/// A signal that comes while any of these lives takes effect when the last is dropped.
pub struct Deferral(());

impl Deferral {
    pub fn begin() -> Self {
        let mut count = lock(&DEFERRALS);
        *count += 1;
        FLAGS.acts_at_once.store(false, SeqCst);
        Self(())
    }

    pub fn is_pending(&self) -> bool {
        FLAGS.pending.load(SeqCst) != 0
    }

    pub(crate) fn any() -> bool {
        *lock(&DEFERRALS) > 0
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut count = lock(&DEFERRALS);
        *count -= 1;
        FLAGS.acts_at_once.store(*count == 0, SeqCst);
        if *count == 0 && self.is_pending() {
            let _ = low_level::emulate_default_handler(FLAGS.pending.load(SeqCst) as i32);
        }
    }
}
