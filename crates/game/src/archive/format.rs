//! A stored file is lines of JSON, under a line with its version.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::shelf::Record;
use super::{Fault, Player};
use crate::game::Progress;
use crate::{Mode, Score, Settings};

/// What a line of one kind of file holds. Each kind has a version of its own, so that a change to
/// one does not make an older release set all the others aside.
pub(super) trait Line: Serialize + DeserializeOwned {
    const VERSION: u64;
}

impl Line for Mode {
    const VERSION: u64 = 1;
}

impl Line for Player {
    const VERSION: u64 = 1;
}

impl Line for Progress {
    const VERSION: u64 = 1;
}

impl Line for Record {
    const VERSION: u64 = 1;
}

impl Line for Score {
    const VERSION: u64 = 1;
}

impl Line for Settings {
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
}

pub(super) fn encode<'a, T: Line + 'a>(
    lines: impl IntoIterator<Item = &'a T>,
) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Header { version: T::VERSION })?;
    for line in lines {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, line)?;
    }
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
}

pub(super) fn check_version<T: Line>(bytes: &[u8]) -> Result<(), Fault> {
    match lines(bytes).next().and_then(|line| serde_json::from_slice(line).ok()) {
        Some(Header { version }) if (1..=T::VERSION).contains(&version) => Ok(()),
        Some(Header { version }) if version > T::VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

pub(super) fn decode_one<T: Line>(bytes: &[u8]) -> Result<T, Fault> {
    check_version::<T>(bytes)?;
    match lines(bytes).collect::<Vec<_>>()[..] {
        [_, line] => serde_json::from_slice(line).map_err(|_| Fault::Damaged),
        _ => Err(Fault::Damaged),
    }
}
