//! Micromouse contest mazes that list each cell's walls. In all of them y grows upward.

use hedgerow_maze::{Grid, Maze, Side};

use crate::encoding::split_lines;
use crate::ends::Marks;
use crate::exact::Parsed;
use crate::exact::cell_walls::{CellWalls, EAST, NORTH, SOUTH, WEST, not_each_once};
use crate::exact::micromouse_rules;
use crate::{Cause, Error, Format, Kind};

/// Contests use 16 and 32; test mazes go further.
const LONGEST_SIDE: usize = 256;
/// Fewer bytes than its square could be anything.
const SHORTEST_BINARY_SIDE: usize = 3;

/// A binary file may end in a line break, or in DOS's mark for the end of a file.
const MOST_TRAILING_BYTES: usize = 2;
const MOST_BYTES: usize = LONGEST_SIDE * LONGEST_SIDE + MOST_TRAILING_BYTES;
const ALL_WALLS: u8 = NORTH | EAST | SOUTH | WEST;

fn too_large() -> Error {
    Error::too_large("the micromouse maze", Cause::MicromouseTooLarge)
}

/// The binary `.maz` file, if `bytes` are one.
pub(crate) fn from_binary(bytes: &[u8]) -> Result<Option<CellWalls>, Error> {
    if bytes.len() <= MOST_BYTES {
        return Ok(square_of_cells(bytes));
    }
    let begins_in_a_corner = bytes[0] & (SOUTH | WEST) == SOUTH | WEST;
    let is_walls = begins_in_a_corner && bytes[..MOST_BYTES].iter().all(|&byte| byte <= ALL_WALLS);
    if is_walls { Err(too_large()) } else { Ok(None) }
}

/// A binary file has no header, so only its length gives its size.
pub(crate) fn fits_binary(grid: Grid) -> bool {
    let (width, height) = grid.size();
    width == height && (SHORTEST_BINARY_SIDE..=LONGEST_SIDE).contains(&(width as usize))
}

pub(crate) fn to_binary(maze: &Maze) -> Result<Vec<u8>, Error> {
    let (grid, (side, _)) = (maze.grid(), maze.grid().size());
    let sides =
        [(Side::NORTH, NORTH), (Side::EAST, EAST), (Side::SOUTH, SOUTH), (Side::WEST, WEST)];
    let walls = |cell| sides.iter().filter(|it| !maze.is_open(cell, it.0)).map(|it| it.1).sum();
    let cells = (0..side).flat_map(|x| (0..side).rev().filter_map(move |y| grid.cell(x, y)));
    let bytes: Vec<u8> = cells.map(walls).collect();
    match square_of_cells(&bytes) {
        Some(_) => Ok(bytes),
        None => Err(Error::cannot_hold(Format::MicromouseBinary, Cause::WouldMisread)),
    }
}

fn square_of_cells(bytes: &[u8]) -> Option<CellWalls> {
    let side = bytes.len().isqrt();
    let (cells, rest) = bytes.split_at(side * side);
    let is_line_end =
        rest.len() <= MOST_TRAILING_BYTES && rest.iter().all(|byte| b"\r\n\x1a\0".contains(byte));
    if side < SHORTEST_BINARY_SIDE || !is_line_end {
        return None;
    }
    // Solvers keep flags in the high bits, so only agreeing walls tell such a file from text.
    let cells = CellWalls { width: side, height: side, walls: cells.to_vec() };
    let is_plain = cells.walls.iter().all(|&byte| byte <= ALL_WALLS);
    let is_text = cells.walls.iter().all(|&byte| byte >= 32 || byte.is_ascii_whitespace());
    let (outer, clashes) = (cells.outer_walls(), cells.clashes());
    let fits = if is_plain {
        outer * 2 > side * 4 || (outer >= side && clashes == 0)
    } else {
        side >= 8 && outer == side * 4 && clashes == 0
    };
    (fits && !is_text).then_some(cells)
}

/// The same bytes as a C array of hexadecimal numbers, if `text` holds one.
pub(crate) fn from_c_array(text: &str) -> Result<Option<CellWalls>, Error> {
    let items = text.split("0x").skip(1).take(MOST_BYTES + 1);
    let bytes = items.map(|item| {
        let digits = item.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(item.len());
        u8::from_str_radix(&item[..digits], 16).ok()
    });
    bytes.collect::<Option<Vec<u8>>>().map_or(Ok(None), |bytes| from_binary(&bytes))
}

/// Lines of `X Y N E S W`, if that is what `text` holds.
pub(crate) fn from_list(text: &str) -> Result<Option<CellWalls>, Error> {
    let is_data =
        |line: &(&str, usize)| line.0.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let lines = split_lines(text).zip(1..).filter(is_data);
    let (mut listed, mut bad_line) = (Vec::new(), None);
    for (line, number) in lines.take(LONGEST_SIDE * LONGEST_SIDE + 1) {
        match parse_cell(line) {
            Some(cell) => listed.push(cell),
            // A size line may come first.
            None if listed.is_empty() && line.len() < 10 => {}
            None if listed.is_empty() => return Ok(None),
            None => bad_line = bad_line.or(Some(number)),
        }
    }
    let size =
        |pick: fn(&(usize, usize, u8)) -> usize| listed.iter().map(pick).max().map_or(0, |n| n + 1);
    let (width, height) = (size(|cell| cell.0), size(|cell| cell.1));
    let count = listed.len();
    listed.sort_unstable();
    listed.dedup_by_key(|cell| (cell.0, cell.1));
    let distinct = listed.len();
    let cells = CellWalls { width, height, walls: listed.into_iter().map(|cell| cell.2).collect() };
    // A matrix six wide has no column that counts past 3.
    let counts_up = width.max(height) > 4 && distinct * 2 > count && distinct > 4;
    if width.max(height) > LONGEST_SIDE {
        return if counts_up { Err(too_large()) } else { Ok(None) };
    }
    let is_whole = count >= 4 && count == distinct && count == width * height && bad_line.is_none();
    if is_whole && (counts_up || cells.outer_walls() == (width + height) * 2) {
        return Ok(Some(cells));
    }
    if !counts_up {
        return Ok(None);
    }
    let cause =
        if bad_line.is_some() || distinct < count { Cause::BadValue } else { Cause::CutOff };
    let reason = match bad_line {
        Some(_) => "each line needs X Y N E S W, with 0 or 1 for each wall".into(),
        None => not_each_once(count, width, height),
    };
    Err(Error::Malformed { kind: Kind::Micromouse, line: bad_line, cause, reason })
}

pub(crate) fn read(cells: &CellWalls) -> Result<Parsed, Error> {
    let (maze, notes) = cells.build()?;
    let mut marks = Marks::default();
    micromouse_rules::add_ends(&maze, &mut marks);
    Ok(Parsed { maze, kind: Kind::Micromouse, notes, open_ends: Some(marks) })
}

fn parse_cell(line: &str) -> Option<(usize, usize, u8)> {
    let mut fields = line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let mut number =
        |limit: usize| fields.next()?.parse().ok().filter(|&number: &usize| number < limit);
    let (x, y) = (number(usize::MAX)?, number(usize::MAX)?);
    let walls = [NORTH, EAST, SOUTH, WEST].map(|wall| Some(wall * number(2)? as u8));
    Some((x, y, walls.into_iter().sum::<Option<u8>>()?)).filter(|_| fields.next().is_none())
}
