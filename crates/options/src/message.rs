//! Everything that goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::guest;

/// Writes one message. Use this and never `eprintln!`, which panics on a closed pipe and would pass
/// on any terminal escapes that a file or its name holds.
pub fn say(message: impl Display) {
    let Some(message) = guest::keep(message.to_string()) else { return };
    let line = harmless(&message) + "\n";
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// `text` with every character that could steer a terminal spelled out.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        let turns_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_text || (symbol.is_control() && symbol != '\n') {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[test]
fn escapes_are_spelled_out() {
    assert_eq!(harmless("迷\x1b[2J\u{9b}\r\u{202e}\n"), "迷\\u{1b}[2J\\u{9b}\\r\\u{202e}\n");
}
