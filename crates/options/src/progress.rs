//! A bar for work that takes over a second. Ctrl-C cancels by ending the program; `save` sees to
//! it that no half-written file stays.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hedgerow_dataset::parallel::Stop;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::guest;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Shows on a terminal from one second after it is made until it is dropped: as a spinner, or as a
/// bar once it has been told a share. It can be shared between threads, but only one that the main
/// thread made is shown.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
    /// How a host cancels its guest's work.
    stop: Option<Arc<Stop>>,
}

impl Progress {
    /// `doing` is a phrase such as "Making the maze".
    pub fn new(doing: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        bar.set_message(doing);
        // The bars of several threads would overwrite each other.
        let is_shown = !guest::is_guest()
            && thread::current().name() == Some("main")
            && io::stderr().is_terminal();
        let ticker = is_shown.then(|| start_ticker(bar.clone())).flatten();
        Self { bar, ticker, stop: guest::stop() }
    }

    /// Reports the share done, from 0 to 1, in the form that the libraries' callbacks take.
    pub fn report(&self, share: f32) -> ControlFlow<()> {
        self.bar.set_position((share * STEPS as f32) as u64);
        self.stop.as_deref().map_or(ControlFlow::Continue(()), Stop::check)
    }
}

fn start_ticker(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (done, is_done) = mpsc::channel();
    let tick = move || {
        let mut wait = PATIENCE;
        while is_done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let template = match bar.position() {
                0 => "{msg} {spinner} {elapsed}  (Ctrl-C cancels)",
                _ => "{msg} {bar:24} {percent:>3}%  (Ctrl-C cancels)",
            };
            if let Ok(style) = ProgressStyle::with_template(template) {
                bar.set_style(style);
            }
            if wait == PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.tick();
            wait = TICK;
        }
    };
    Some((done, thread::Builder::new().spawn(tick).ok()?))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((done, thread)) = self.ticker.take() {
            drop(done);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
