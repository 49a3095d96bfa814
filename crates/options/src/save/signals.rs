//! The signal that a file's size can raise.

/// Makes a write past `ulimit -f` fail like any other, where it would kill the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    if !crate::guest::is_guest() {
        use signal_hook::{consts::SIGXFSZ, flag};

        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| drop(flag::register(SIGXFSZ, std::sync::Arc::default())));
    }
}
