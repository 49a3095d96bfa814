//! A thread for each pipe of a program. They block, so that an answer costs no more than it must,
//! and only the supervisor watches the time.

use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

use hedgerow_lab::{Conversation, Ending};

use crate::lock;

const CHUNK: usize = 1 << 16;
/// More standard error than this is a flood.
const MOST_ERROR_BYTES: usize = 256 << 20;
/// The rest of a longer line of it is dropped.
const LONGEST_ERROR_LINE: usize = 1000;

/// What a pipe's thread says as it ends: why the program must be stopped, if it must.
pub(crate) type Closed = Option<Ending>;

pub(crate) struct Pipes {
    conversation: Arc<Mutex<dyn Conversation>>,
    /// It is held while an answer is written.
    input: Mutex<Option<ChildStdin>>,
    /// Nothing is passed on once this is set.
    is_over: AtomicBool,
    bytes_heard: AtomicU64,
    last_words: Mutex<String>,
}

impl Pipes {
    /// Two threads will say on `closed` that they have ended.
    pub(crate) fn connect(
        conversation: Arc<Mutex<dyn Conversation>>,
        (input, output, errors): (ChildStdin, ChildStdout, ChildStderr),
        closed: &Sender<Closed>,
    ) -> io::Result<Arc<Self>> {
        let (opening, mut input) = (lock(&conversation).opening(), Some(input));
        if let Some((opening, mut input)) = opening.and_then(|it| Some((it, input.take()?))) {
            // A program need not read it all.
            thread::Builder::new().spawn(move || _ = input.write_all(&opening))?;
        }
        input.iter().for_each(crate::family::widen);
        let (is_over, bytes_heard, last_words) = Default::default();
        let pipes =
            Arc::new(Self { conversation, input: input.into(), is_over, bytes_heard, last_words });
        let (own, done) = (Arc::clone(&pipes), closed.clone());
        thread::Builder::new().spawn(move || _ = done.send(own.serve(output).break_value()))?;
        let (own, done) = (Arc::clone(&pipes), closed.clone());
        thread::Builder::new().spawn(move || _ = done.send(own.listen(errors).break_value()))?;
        Ok(pipes)
    }

    fn serve(&self, output: ChildStdout) -> ControlFlow<Ending> {
        let (mut lines, mut reply) = (Lines::new(output), String::new());
        let longest = lock(&self.conversation).longest_line();
        while let Some(count) = lines.fill() {
            self.bytes_heard.fetch_add(count as u64, SeqCst);
            let mut conversation = lock(&self.conversation);
            if self.is_over.load(SeqCst) {
                lines.begun.clear();
                continue;
            }
            lines.each(|line| conversation.hear(line, &mut reply))?;
            drop(conversation);
            if lines.begun.len() > longest {
                return Break(Ending::Flooded);
            }
            if !reply.is_empty() {
                // It may have closed its input, and still have more to say.
                lock(&self.input).take_if(|input| input.write_all(reply.as_bytes()).is_err());
                reply.clear();
            }
        }
        Continue(())
    }

    fn listen(&self, errors: ChildStderr) -> ControlFlow<Ending> {
        let (mut lines, mut total) = (Lines::new(errors), 0);
        while let Some(count) = lines.fill() {
            let (mut conversation, mut last) = (lock(&self.conversation), lock(&self.last_words));
            lines.each(|line| {
                if !self.is_over.load(SeqCst) {
                    conversation.hear_error(line);
                }
                if !line.trim().is_empty() {
                    line.trim().clone_into(&mut last);
                }
                Continue(())
            })?;
            lines.begun.truncate(LONGEST_ERROR_LINE);
            total += count;
            if total > MOST_ERROR_BYTES {
                return Break(Ending::Flooded);
            }
        }
        Continue(())
    }

    pub(crate) fn bytes_heard(&self) -> u64 {
        self.bytes_heard.load(SeqCst)
    }

    pub(crate) fn last_words(&self) -> String {
        lock(&self.last_words).clone()
    }

    pub(crate) fn stop_passing_on(&self) {
        let _not_while_hearing = lock(&self.conversation);
        self.is_over.store(true, SeqCst);
    }

    /// Closes the program's input. Gives whether it was open, or `None` if an answer is stuck in it.
    pub(crate) fn hang_up(&self) -> Option<bool> {
        self.input.try_lock().ok().map(|mut input| input.take().is_some())
    }
}

/// Unlike `BufRead::lines`, it gives all that has come in one go, and lets a line's length be capped.
struct Lines<R> {
    pipe: R,
    chunk: Vec<u8>,
    filled: usize,
    /// The line that has not ended yet.
    begun: Vec<u8>,
}

impl<R: Read> Lines<R> {
    fn new(pipe: R) -> Self {
        Self { pipe, chunk: vec![0; CHUNK], filled: 0, begun: Vec::new() }
    }

    /// Waits for more, and gives how many bytes came. A last line is ended for the program.
    fn fill(&mut self) -> Option<usize> {
        self.filled = match self.pipe.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => 0,
            Ok(0) | Err(_) if self.begun.is_empty() => return None,
            Ok(0) | Err(_) => {
                (self.chunk[0], self.filled) = (b'\n', 1);
                return Some(0);
            }
            Ok(count) => count,
        };
        Some(self.filled)
    }

    fn each(&mut self, mut hear: impl FnMut(&str) -> ControlFlow<Ending>) -> ControlFlow<Ending> {
        for piece in self.chunk[..self.filled].split_inclusive(|&byte| byte == b'\n') {
            self.begun.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let line = String::from_utf8_lossy(&self.begun);
                hear(line.trim_end_matches(['\n', '\r']).trim_start_matches('\u{feff}'))?;
                self.begun.clear();
            }
        }
        Continue(())
    }
}
