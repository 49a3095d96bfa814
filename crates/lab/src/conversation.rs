//! What passes between Hedgerow and another program, whoever starts it.

use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_words::{Phrase, Words};
use serde::{Deserialize, Serialize};

/// One side of a protocol of lines. `hedgerow_programs` connects it to a program.
pub trait Conversation: Send {
    /// All that the program is told, if it is told everything at the outset.
    fn opening(&self) -> Option<Arc<[u8]>> {
        None
    }
    /// In bytes. A longer line is a flood.
    fn longest_line(&self) -> usize;
    /// Takes a line of standard output, and adds any answer to `reply`.
    fn hear(&mut self, line: &str, reply: &mut String) -> ControlFlow<Ending>;
    /// Takes a line of standard error.
    fn hear_error(&mut self, _line: &str) {}
    /// Nothing is heard after this.
    fn end(&mut self, exit: Exit);
}

/// A program that the user has chosen. It is never stored, so that no file can start one.
#[derive(Clone, Debug, PartialEq)]
pub struct Launcher {
    pub name: String,
    pub command: String,
}

impl Launcher {
    /// It is named by the command, with no more of a path than its last folder.
    pub fn new(command: &str) -> Self {
        fn short(word: &str) -> &str {
            word.rmatch_indices(['/', '\\']).nth(1).map_or(word, |(at, _)| &word[at + 1..])
        }
        let name = Vec::from_iter(command.split_whitespace().map(short)).join(" ");
        Self { name, command: command.trim().into() }
    }
}

/// Why a program no longer runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// By itself, with exit code 0.
    #[default]
    Exited,
    Code(i32),
    Signal(i32),
    /// With the system's reason.
    NotStarted(String),
    Time,
    /// Out of time, with nothing printed at all.
    Silent,
    /// Out of time, with output that came only once its input was closed.
    Unflushed,
    /// Out of time, with a pipe full of answers that it never read.
    Deaf,
    /// Past so many MiB.
    Memory(u64),
    Flooded,
    /// Past so many commands.
    Commands(u64),
    /// Nobody waited for it any longer.
    Stopped,
}

impl Ending {
    /// As JSON and CSV give it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Exited => "exited",
            Self::Time | Self::Silent | Self::Unflushed | Self::Deaf => "time",
            Self::Commands(_) => "commands",
            _ => "failed",
        }
    }

    /// Whether the program came to its own end, so that it has said all that it had to say.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Exited | Self::Code(_) | Self::Signal(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    pub ending: Ending,
    pub seconds: f64,
    /// Whether it ended while processes that it had started still ran.
    pub left_children: bool,
    /// Its last line of standard error.
    pub last_words: String,
}

impl Exit {
    /// What went wrong, if anything did.
    pub fn trouble(&self) -> Option<Phrase> {
        let failed = |key: &str| match self.last_words.as_str() {
            "" => Phrase::new(key.to_owned()),
            words => Phrase::new(format!("{key}-saying")).with("words", excerpt(words, 160)),
        };
        let timed = |key| Phrase::new(key).with("seconds", crate::number(self.seconds));
        Some(match self.ending {
            Ending::Exited => return None,
            Ending::Code(code) => failed("lab-ended-code").with("code", code.to_string()),
            Ending::Signal(signal) => failed("lab-ended-signal").with("signal", signal),
            Ending::NotStarted(ref why) => {
                Phrase::new("lab-ended-not-started").with("why", excerpt(why, 200))
            }
            Ending::Time => timed("lab-ended-time"),
            Ending::Silent => timed("lab-ended-silent"),
            Ending::Unflushed => timed("lab-ended-unflushed"),
            Ending::Deaf => timed("lab-ended-deaf"),
            Ending::Memory(most) => Phrase::new("lab-ended-memory").with("most", most),
            Ending::Flooded => Phrase::new("lab-ended-flooded"),
            Ending::Commands(most) => Phrase::new("lab-ended-commands").with("most", most),
            Ending::Stopped => Phrase::new("lab-ended-stopped"),
        })
    }

    /// Everything that its author should hear of, the worst first.
    pub(crate) fn remarks(&self, strays: &Strays) -> Vec<Phrase> {
        let children = self.left_children.then(|| Phrase::new("lab-left-children"));
        [self.trouble(), strays.remark(), children].into_iter().flatten().collect()
    }
}

/// The lines that were no part of the protocol.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strays {
    count: u64,
    first: String,
}

impl Strays {
    pub(crate) fn add(&mut self, line: &str) {
        if self.count == 0 {
            self.first = excerpt(line, 60);
        }
        self.count += 1;
    }

    pub(crate) fn remark(&self) -> Option<Phrase> {
        let phrase = Phrase::new("lab-strays").with("count", self.count);
        (self.count > 0).then(|| phrase.with("first", excerpt(&self.first, 61)))
    }
}

/// `remarks` as sentences, or `None` if there are none.
pub(crate) fn sentences(words: Words, remarks: impl Iterator<Item = String>) -> Option<String> {
    let sentence = |remark: String| {
        let mut letters = remark.trim_end_matches(['.', '。']).chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        words.format("lab-sentence", &[("text", first.chain(letters).collect::<String>().into())])
    };
    Some(Vec::from_iter(remarks.map(sentence)).join(" ")).filter(|all| !all.is_empty())
}

/// Up to `most` characters of another program's text, with none that could steer a terminal or
/// spoil a file.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let tame = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '?',
        _ if symbol.is_control() => '?',
        _ => symbol,
    };
    let mut symbols = text.chars().map(tame);
    let head: String = symbols.by_ref().take(most).collect();
    if symbols.next().is_some() { head + "…" } else { head }
}
