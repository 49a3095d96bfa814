//! Numbered jobs on several threads, with their results in order.

use std::io;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How many results a thread may have waiting. It evens out slow jobs, and bounds the memory.
const RESULTS_AHEAD: usize = 4;
/// As much as a main thread has.
pub const STACK_BYTES: usize = 8 << 20;
/// Soon enough that a cancel feels immediate.
pub const HEARTBEAT: Duration = Duration::from_millis(50);

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Tells long work that its result is no longer wanted.
#[derive(Default)]
pub struct Stop(AtomicBool);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// In the form that the libraries' callbacks return.
    pub fn check(&self) -> ControlFlow<()> {
        if self.0.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Runs `make` on each of `jobs`, and gives the results to `take` in that order, on this thread.
/// While it waits, `take` gets `None` every [`HEARTBEAT`]. It ends at the first error or break.
pub fn in_order<T: Send, E: From<io::Error> + Send>(
    jobs: Range<u64>,
    threads: usize,
    make: impl Fn(u64, &Stop) -> Result<T, E> + Sync,
    mut take: impl FnMut(Option<T>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let threads = jobs.end.saturating_sub(jobs.start).min(threads.max(1) as u64) as usize;
    let (make, stop) = (&make, &Stop::default());
    thread::scope(|scope| {
        let start = |nth: usize| {
            let (sender, results) = mpsc::sync_channel(RESULTS_AHEAD);
            let mut own = jobs.clone().skip(nth).step_by(threads);
            let work = move || {
                own.all(|job| stop.check().is_continue() && sender.send(make(job, stop)).is_ok())
            };
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, work)
                .map(|_| results)
        };
        let mut gather = || {
            let lanes = (0..threads).map(start).collect::<io::Result<Vec<_>>>()?;
            let mut lanes = lanes.iter().cycle().peekable();
            while let Some(lane) = lanes.peek() {
                let result = match lane.recv_timeout(HEARTBEAT) {
                    Ok(result) => lanes.next().and(Some(result?)),
                    Err(RecvTimeoutError::Timeout) => None,
                    // The jobs are done; or one panicked, which the scope passes on.
                    Err(RecvTimeoutError::Disconnected) => break,
                };
                if take(result)?.is_break() {
                    break;
                }
            }
            Ok(())
        };
        let gathered = gather();
        stop.raise();
        gathered
    })
}
