//! `.scen`: a version line, then a problem a row.

use std::io::Read;

use crate::memory::reserve;
use crate::read::read_rest;
use crate::text::split_lines;
use crate::{Cause, Error, Kind};

/// One row of a scenario. Moves may be diagonal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The map's path as the file gives it. Its folders are often wrong.
    pub map: String,
    /// The map's width and height.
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

pub(super) fn is_scenario(text: &str) -> bool {
    let mut lines = split_lines(text.trim_start());
    lines.next().is_some_and(is_version) && lines.next().is_some_and(|row| parse(row, 2).is_ok())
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
    if let Some((row, line)) = rows.next_if(|(row, _)| is_version(row))
        && row[7..].trim().parse() != Ok(1.0)
    {
        return Err(malformed(Some(line), Cause::NewerVersion, "only version 1 is known".into()));
    }
    let mut problems = Vec::new();
    for (row, line) in rows {
        if problems.len() == MAX_PROBLEMS {
            return Err(Error::TooLarge { what: "the scenario".into(), limit: "2 million rows" });
        }
        reserve(&mut problems, 1)?;
        problems.push(
            parse(row, line).map_err(|reason| malformed(Some(line), Cause::BadValue, reason))?,
        );
    }
    if problems.is_empty() {
        return Err(malformed(None, Cause::CutOff, "it lists no problem".into()));
    }
    Ok(problems)
}

const MAX_PROBLEMS: usize = 2_000_000;
const MAX_ROW_BYTES: usize = 4096;

/// The columns are taken from both ends, as the map's name may hold spaces.
fn parse(row: &str, line: usize) -> Result<Problem, String> {
    let too_few = || {
        "expected nine columns: bucket, map, width, height, start x and y, goal x and y, length"
            .to_owned()
    };
    if row.len() > MAX_ROW_BYTES {
        return Err(too_few());
    }
    let (bucket, mut map) = row.split_once([' ', '\t']).ok_or_else(too_few)?;
    let mut columns = [""; 7];
    for column in columns.iter_mut().rev() {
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
