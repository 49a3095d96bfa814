//! A table of the open sides of each cell, as pyamaze saves it: `cell,E,W,N,S`, then lines such as
//! `"(1, 1)",1,0,0,1`. The row comes first, both count from 1, and 1 is open.

use crate::ends::{self, Marks};
use crate::memory::push;
use crate::text::split_lines;
use crate::{Cause, Error, Kind, ReadOptions, Reading, walls};

const SIDES: [&str; 4] = ["N", "E", "S", "W"];
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    y: u32,
    x: u32,
    is_open: [bool; 4],
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', '(', ')']).filter(|field| !field.is_empty())
}

/// For each of [`SIDES`], which of the four columns after the cell holds it.
fn columns(heading: &str) -> Option<[usize; 4]> {
    let fields: Vec<&str> = fields(heading).take(6).collect();
    let (first, names) = fields.split_first().filter(|(_, names)| names.len() == 4)?;
    first.eq_ignore_ascii_case("cell").then_some(())?;
    let [north, east, south, west] =
        SIDES.map(|side| names.iter().position(|name| name.eq_ignore_ascii_case(side)));
    Some([north?, east?, south?, west?])
}

pub(crate) fn is_table(text: &str) -> bool {
    split_lines(text).next().and_then(columns).is_some()
}

fn parse_cell(line: &str, columns: [usize; 4]) -> Option<Cell> {
    let numbers = fields(line).take(7).map(|field| field.parse().ok());
    let [y @ (1..), x @ (1..), ref sides @ ..] = numbers.collect::<Option<Vec<u32>>>()?[..] else {
        return None;
    };
    (sides.len() == 4 && sides.iter().all(|&side| side <= 1)).then(|| Cell {
        y: y - 1,
        x: x - 1,
        is_open: columns.map(|column| sides[column] == 1),
    })
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let mut lines = split_lines(text).zip(1..).filter(|(line, _)| fields(line).next().is_some());
    let columns = lines.next().and_then(|(heading, _)| columns(heading)).unwrap_or_default();
    let mut cells = Vec::new();
    for (line, number) in lines.filter(|(line, _)| line.contains(|c: char| c.is_ascii_digit())) {
        let reason = "each line needs a row and a column from 1, and 0 or 1 for each side";
        let bad_line = || Error::malformed_at(Kind::CellTable, number, Cause::BadValue, reason);
        push(&mut cells, parse_cell(line, columns).ok_or_else(bad_line)?)?;
    }
    let count = cells.len();
    cells.sort_unstable();
    cells.dedup_by_key(|cell| (cell.y, cell.x));
    let side = |of: fn(&Cell) -> u32| cells.iter().map(of).max().unwrap_or(0) as usize + 1;
    let (width, height) = (side(|cell| cell.x), side(|cell| cell.y));
    if count != cells.len() || width.checked_mul(height) != Some(count) {
        let cause = if count == cells.len() { Cause::CutOff } else { Cause::BadValue };
        let reason = format!(
            "it lists {count} cells, not each of the {width}x{height} once; it may be cut off"
        );
        return Err(Error::malformed(Kind::CellTable, cause, reason));
    }

    let has_wall = |x: usize, y: usize, side: usize| {
        (x < width && y < height).then(|| !cells[y * width + x].is_open[side])
    };
    let above = |x, y: usize| [has_wall(x, y, NORTH), has_wall(x, y.wrapping_sub(1), SOUTH)];
    let left = |x: usize, y| [has_wall(x, y, WEST), has_wall(x.wrapping_sub(1), y, EAST)];
    let (mut maze, mut notes) = walls::from_claims(width, height, above, left)?;
    notes.extend(ends::choose(&mut maze, Marks::default(), options)?);
    Ok(Reading::new(maze, Kind::CellTable, notes))
}
