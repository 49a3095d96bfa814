//! What is kept of a trial, to watch it: all that changed what there is to see.

use std::fmt;

use super::arena::Arena;
use super::command::{Action, Command, Mark};
use super::sketch::Sketch;
use crate::conversation::excerpt;

/// About 25 MB. Past these the moves are still kept.
const MOST_MARKS: usize = 1 << 20;
const MOST_LINES_SAID: usize = 20_000;
const LONGEST_LINE_SAID: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Act(Action),
    Mark(Mark),
    /// A line of standard error.
    Said(Box<str>),
    ResetPressed,
    /// From here on, marks or standard error are missing.
    Full,
}

impl Entry {
    pub(super) fn said(line: &str) -> Self {
        Self::Said(excerpt(line, LONGEST_LINE_SAID).into())
    }

    /// Reads what it displays as.
    pub(super) fn parse(line: &str) -> Option<Self> {
        match (line, line.strip_prefix("> ")) {
            (_, Some(said)) => Some(Self::said(said)),
            ("*reset", _) => Some(Self::ResetPressed),
            ("*full", _) => Some(Self::Full),
            _ => match Command::parse(line)? {
                Command::Act(action) => Some(Self::Act(action)),
                Command::Mark(mark) => Some(Self::Mark(mark)),
                Command::Ask(_) => None,
            },
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            Self::Mark(mark) => mark.fmt(f),
            Self::Said(line) => write!(f, "> {line}"),
            Self::ResetPressed => f.write_str("*reset"),
            Self::Full => f.write_str("*full"),
        }
    }
}

#[derive(Default)]
pub(super) struct Log {
    /// Those that the playback has not yet taken.
    pub(super) entries: Vec<Entry>,
    sketch: Sketch,
    marks: usize,
    lines_said: usize,
}

impl Log {
    pub(super) fn mark(&mut self, arena: &Arena, mark: Mark) {
        if self.sketch.add(arena, mark) {
            self.marks += 1;
            self.add_within(Entry::Mark(mark), self.marks, MOST_MARKS);
        }
    }

    pub(super) fn say(&mut self, line: &str) {
        self.lines_said += 1;
        self.add_within(Entry::said(line), self.lines_said, MOST_LINES_SAID);
    }

    fn add_within(&mut self, entry: Entry, count: usize, most: usize) {
        if count <= most + 1 {
            self.entries.push(if count <= most { entry } else { Entry::Full });
        }
    }
}
