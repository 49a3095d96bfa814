//! One run of one program, from its start until nothing of it is left.

use std::io::ErrorKind;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use hedgerow_lab::{Call, Conversation, Ending, Exit};
use process_wrap::std::{ChildWrapper, CommandWrap, KillOnDrop};

use crate::family::Family;
use crate::pipes::{Closed, Pipes};
use crate::{Deferral, Program, lock};

const LONGEST_NAP: Duration = Duration::from_millis(10);
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const BETWEEN_WEIGHINGS: Duration = Duration::from_millis(100);
/// For a program to wake at the end of its input and flush, or for its pipes to close.
const GRACE: Duration = Duration::from_millis(300);
/// Only a process that could not be killed keeps a pipe open for so long.
const LONGEST_DRAIN: Duration = Duration::from_secs(5);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// Whether the time counts from the program's last output, and not from its start.
    pub is_of_silence: bool,
    /// In MiB, for the program and its children. Only Linux tells.
    pub memory: u64,
}

impl Limits {
    /// Someone who watches can stop a program, so it may go on for as long as it prints.
    pub const WATCHED: Self =
        Self { time: Duration::from_secs(20), is_of_silence: true, memory: 2048 };
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), is_of_silence: false, ..Self::WATCHED }
    }
}

/// Runs the program that a lane of the lab calls for.
pub fn answer(call: &Call, limits: Limits) {
    let program = Program::named(&call.command)
        .unwrap_or_else(|error| Program::missing(call.command.clone(), &error.to_string()));
    program.run(Arc::clone(&call.conversation), limits, &|| call.is_wanted());
}

/// Ends every program, for good, and waits until they are gone.
pub fn end_all() {
    IS_ENDING.store(true, SeqCst);
    while Deferral::any() {
        thread::sleep(LONGEST_NAP);
    }
}

impl Program {
    /// Runs it until it ends, passes a limit or is no longer wanted, and then tells `conversation`.
    /// Ctrl-C and its like end it first, and Hedgerow after it.
    pub fn run(
        &self,
        conversation: Arc<Mutex<dyn Conversation>>,
        limits: Limits,
        is_wanted: &dyn Fn() -> bool,
    ) {
        let signals = Deferral::begin();
        let is_wanted = || is_wanted() && !signals.is_pending() && !IS_ENDING.load(SeqCst);
        let unrun = |ending| Exit { ending, ..Exit::default() };
        let start = || self.command().and_then(|it| Running::start(it, Arc::clone(&conversation)));
        let exit = match is_wanted().then(start) {
            Some(Ok(running)) => running.supervise(limits, &is_wanted),
            Some(Err(why)) => unrun(Ending::NotStarted(why)),
            None => unrun(Ending::Stopped),
        };
        lock(&conversation).end(exit);
    }
}

struct Running {
    child: Box<dyn ChildWrapper>,
    family: Family,
    pipes: Arc<Pipes>,
    closings: Receiver<Closed>,
    open_pipes: usize,
    /// Why a pipe's thread wants it stopped.
    objection: Option<Ending>,
    began: Instant,
    last_heard: Instant,
}

/// Makes the program and its children one thing that can be killed, even if Hedgerow itself is.
fn confine(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    if let Ok(death) = process_wrap::std::PropagateThreadDeath::new(signal_hook::consts::SIGKILL) {
        command.wrap(death);
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW));
        command.wrap(process_wrap::std::JobObject);
    }
    if cfg!(windows) {
        command.wrap(KillOnDrop);
    }
    command
}

impl Running {
    fn start(
        mut command: Command,
        conversation: Arc<Mutex<dyn Conversation>>,
    ) -> Result<Self, String> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (family, name) = (Family::of(&mut command), command.get_program().to_owned());
        let began = Instant::now();
        let mut child = confine(command).spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => format!("{} is not found", name.display()),
            ErrorKind::PermissionDenied => format!("{} is not executable", name.display()),
            _ => format!("{}: {error}", name.display()),
        })?;
        let (closed, closings) = mpsc::channel();
        let pipes = match (child.stdin().take(), child.stdout().take(), child.stderr().take()) {
            (Some(input), Some(output), Some(errors)) => {
                Pipes::connect(conversation, (input, output, errors), &closed)
            }
            _ => Err(ErrorKind::BrokenPipe.into()),
        };
        let pipes = pipes.inspect_err(|_| _ = child.kill()).map_err(|error| error.to_string())?;
        Ok(Self {
            child,
            family,
            pipes,
            closings,
            open_pipes: 2,
            objection: None,
            began,
            last_heard: began,
        })
    }

    fn supervise(mut self, limits: Limits, is_wanted: &dyn Fn() -> bool) -> Exit {
        let outcome = self.wait(limits, is_wanted);
        let seconds = self.began.elapsed().as_secs_f64();
        let outcome = outcome.map_err(|ending| {
            self.pipes.stop_passing_on();
            let is_stuck = ending == Ending::Time && self.last_heard.elapsed() > limits.time / 2;
            if is_stuck { self.why_it_waits() } else { ending }
        });
        let had_family = self.family.kill(self.child.id());
        // Where processes cannot be listed, a child shows by keeping the pipes open.
        let left_children = outcome.is_ok() && had_family.unwrap_or_else(|| !self.drain(GRACE));
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        self.drain(LONGEST_DRAIN);
        self.pipes.stop_passing_on();
        let ending =
            outcome.map_or_else(|it| it, |it| self.objection.take().unwrap_or(ending_of(it)));
        Exit { ending, seconds, left_children, last_words: self.pipes.last_words() }
    }

    /// Gives how it ended by itself, or else why it is to be stopped.
    fn wait(&mut self, limits: Limits, is_wanted: &dyn Fn() -> bool) -> Result<ExitStatus, Ending> {
        let (mut weighed, mut heard) = (self.began, 0);
        let mut nap = SHORTEST_NAP;
        loop {
            if self.open_pipes > 0 {
                self.hear_closing(LONGEST_NAP);
            } else {
                thread::sleep(nap);
                nap = (nap * 2).min(LONGEST_NAP);
            }
            self.objection.take().map_or(Ok(()), Err)?;
            if let Some(status) = self.child.try_wait().map_err(|_| Ending::Stopped)? {
                return Ok(status);
            }
            if heard != self.pipes.bytes_heard() {
                (self.last_heard, heard) = (Instant::now(), self.pipes.bytes_heard());
            }
            if !is_wanted() {
                return Err(Ending::Stopped);
            }
            let since = if limits.is_of_silence { self.last_heard } else { self.began };
            if since.elapsed() >= limits.time {
                return Err(Ending::Time);
            }
            if weighed.elapsed() >= BETWEEN_WEIGHINGS {
                weighed = Instant::now();
                if self.family.mebibytes(self.child.id()) > limits.memory {
                    return Err(Ending::Memory(limits.memory));
                }
            }
        }
    }

    fn hear_closing(&mut self, patience: Duration) {
        if let Ok(objection) = self.closings.recv_timeout(patience) {
            self.open_pipes -= 1;
            self.objection = self.objection.take().or(objection);
        }
    }

    /// Returns whether the pipes closed in time.
    fn drain(&mut self, patience: Duration) -> bool {
        (0..self.open_pipes).for_each(|_| self.hear_closing(patience / 2));
        self.open_pipes == 0
    }

    /// One that waits for the answer to a question still in its buffer wakes when its input ends.
    fn why_it_waits(&mut self) -> Ending {
        let heard = self.pipes.bytes_heard();
        match self.pipes.hang_up() {
            None => return Ending::Deaf,
            Some(true) => _ = self.drain(GRACE),
            Some(false) => {}
        }
        match self.pipes.bytes_heard() {
            0 => Ending::Silent,
            now if now > heard => Ending::Unflushed,
            _ => Ending::Time,
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    status.code().filter(|&code| code != 0).map_or(Ending::Exited, Ending::Code)
}
