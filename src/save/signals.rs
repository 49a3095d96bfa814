//! Holds back Ctrl-C and its like while a draft file exists, so that it can be removed first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Flags {
    acts_at_once: Arc<AtomicBool>,
    pending: Arc<AtomicUsize>,
}

/// If a handler cannot be set, the signal acts as ever, and at worst leaves a hidden draft behind.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { acts_at_once: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register_conditional_default(signal, flags.acts_at_once.clone());
        let _ = flag::register_usize(signal, flags.pending.clone(), signal as usize);
    }
    flags
});

/// A signal that comes while this lives takes effect when it is dropped.
pub struct Deferral(());

impl Deferral {
    pub fn begin() -> Self {
        FLAGS.acts_at_once.store(false, SeqCst);
        Self(())
    }

    pub fn is_pending(&self) -> bool {
        FLAGS.pending.load(SeqCst) != 0
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        FLAGS.acts_at_once.store(true, SeqCst);
        if self.is_pending() {
            let _ = low_level::emulate_default_handler(FLAGS.pending.load(SeqCst) as i32);
        }
    }
}

/// Makes a write past `ulimit -f` fail like any other, where it would kill the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| drop(flag::register(signal_hook::consts::SIGXFSZ, Arc::default())));
    }
}
