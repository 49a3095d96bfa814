//! `.scen`: a version line, then a problem a row. Version 0 may lack that line, and its rows lack
//! the size of the map.

use std::io::Read;

use crate::encoding::split_lines;
use crate::memory::reserve;
use crate::read::read_rest;
use crate::{Cause, Error, Kind};

/// One row of a scenario. Moves may be diagonal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The map's path as the file gives it. Its folders are often wrong.
    pub map: String,
    /// The width and height that the map is to be [scaled](super::Map::scaled) to. A scenario of
    /// version 0 takes the map as it is, and has 0 for both.
    pub size: (u32, u32),
    /// The start, as column and row.
    pub from: (u32, u32),
    /// The goal, as column and row.
    pub to: (u32, u32),
    /// The cost of the shortest path, or `None` if the goal cannot be reached.
    pub length: Option<f64>,
}

impl Problem {
    /// Whether `cost` is within 0.01 of the length, either way, or there is neither.
    pub fn is_matched_by(&self, cost: Option<f64>) -> bool {
        match (self.length, cost) {
            (Some(length), Some(cost)) => (length - cost).abs() <= 0.01,
            (length, cost) => length == cost,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    Zero,
    One,
}

/// The version whose columns `row` has.
fn version_of(row: &str) -> Option<Version> {
    [Version::One, Version::Zero].into_iter().find(|&version| parse(row, 0, version).is_ok())
}

pub(super) fn is_scenario(text: &str) -> bool {
    let mut lines = split_lines(text.trim_start()).map(str::trim);
    match lines.next() {
        Some(first) if is_version(first) => lines.next().and_then(version_of).is_some(),
        // Without the name of a map, it could be a row of a matrix.
        Some(first) => version_of(first).is_some() && first.contains(".map"),
        None => false,
    }
}

fn is_version(line: &str) -> bool {
    line.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

/// Reads the problems of a `.scen` file, whether tabs or spaces divide its columns.
///
/// # Errors
/// At the first row that is not a problem, or if there is none.
pub fn read_scenario(mut input: impl Read) -> Result<Vec<Problem>, Error> {
    let mut bytes = Vec::new();
    read_rest(&mut input, &mut bytes)?;
    let malformed =
        |line, cause, reason| Error::Malformed { kind: Kind::MovingAi, line, cause, reason };
    let text = str::from_utf8(&bytes)
        .map_err(|_| malformed(None, Cause::UnknownKind, "it is not UTF-8 text".into()))?;
    let lines = split_lines(text.trim_start_matches('\u{feff}')).map(str::trim).zip(1..);
    let mut rows = lines.filter(|(row, _)| !row.is_empty()).peekable();
    rows.peek().ok_or(Error::Empty)?;
    let version = match rows.next_if(|(row, _)| is_version(row)) {
        None => rows.peek().and_then(|(row, _)| version_of(row)).unwrap_or(Version::One),
        Some((row, line)) => match row[7..].trim().parse::<f64>() {
            Ok(0.0) => Version::Zero,
            Ok(1.0) => Version::One,
            _ => {
                let reason = "only versions 0 and 1 are known".into();
                return Err(malformed(Some(line), Cause::NewerVersion, reason));
            }
        },
    };
    let mut problems = Vec::new();
    for (row, line) in rows {
        if problems.len() == MAX_PROBLEMS {
            return Err(Error::too_large("the scenario", Cause::TooManyProblems));
        }
        reserve(&mut problems, 1)?;
        problems.push(
            parse(row, line, version)
                .map_err(|reason| malformed(Some(line), Cause::BadValue, reason))?,
        );
    }
    if problems.is_empty() {
        return Err(malformed(None, Cause::CutOff, "it lists no problem".into()));
    }
    Ok(problems)
}

/// Each is held in memory, with the name of its map.
const MAX_PROBLEMS: usize = 2_000_000;
/// The longest path that Linux allows.
const MAX_ROW_BYTES: usize = 4096;

/// The columns are taken from both ends, as the map's name may hold spaces.
fn parse(row: &str, line: usize, version: Version) -> Result<Problem, String> {
    let (count, size_columns, skipped) = match version {
        Version::Zero => ("seven", "", 2),
        Version::One => ("nine", "width, height, ", 0),
    };
    let too_few = || {
        format!(
            "expected {count} columns: bucket, map, {size_columns}start x and y, goal x and y, length"
        )
    };
    if row.len() > MAX_ROW_BYTES {
        return Err(format!("the row is longer than {MAX_ROW_BYTES} bytes"));
    }
    let (bucket, mut map) = row.split_once([' ', '\t']).ok_or_else(too_few)?;
    let mut columns = ["0"; 7];
    for column in columns[skipped..].iter_mut().rev() {
        (map, *column) = map.trim().rsplit_once([' ', '\t']).ok_or_else(too_few)?;
    }
    let whole = |name: &str, column: &str| {
        column.parse::<u32>().map_err(|_| format!("the {name} is not a whole number from 0 up"))
    };
    whole("bucket", bucket)?;
    let size = (whole("width", columns[0])?, whole("height", columns[1])?);
    let from = (whole("start's x", columns[2])?, whole("start's y", columns[3])?);
    let to = (whole("goal's x", columns[4])?, whole("goal's y", columns[5])?);
    let length = columns[6].parse().ok().filter(|length: &f64| (0.0..1e12).contains(length));
    let length = length.ok_or("the length is not a number from 0 up")?;
    let length = (length > 0.0 || from == to).then_some(length);
    Ok(Problem { line, map: map.trim().to_owned(), size, from, to, length })
}
