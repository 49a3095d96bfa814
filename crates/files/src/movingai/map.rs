//! `.map`: a header, then a letter for each tile.

use std::io::Write;

use hedgerow_maze::{Grid, Maze, Shape, Terrain};

use super::scenario::is_scenario;
use crate::ends::{self, Marks};
use crate::memory::reserve;
use crate::text::split_lines;
use crate::tiles::TileView;
use crate::{Cause, Error, Format, Kind, Note, ReadOptions, Reading};

/// Swamp can be walked like ground. Water cannot be entered from land. The published lengths
/// rest on both, so neither is read as terrain.
fn is_floor(letter: u8) -> Option<bool> {
    match letter.to_ascii_uppercase() {
        b'.' | b'G' | b'S' => Some(true),
        b'@' | b'O' | b'T' | b'W' => Some(false),
        _ => None,
    }
}

fn bad_header(line: usize, reason: impl Into<String>) -> Error {
    Error::malformed_at(Kind::MovingAi, line, Cause::BadHeader, reason)
}

/// Also true of a scenario, so that [`read`] can say what to do with it.
pub(crate) fn is_map(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    let opening = [(); 3].map(|()| words.next().unwrap_or_default());
    let is = |index: usize, word: &str| opening[index].eq_ignore_ascii_case(word);
    is(0, "type") && (is(1, "octile") || is(2, "height") || is(2, "width")) || is_scenario(text)
}

/// Reads up to the line `map`, and gives the width and the height.
fn read_header<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<(u32, u32), Error> {
    let (mut width, mut height) = (None, None);
    for (line, number) in lines {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is = |word: &str| key.eq_ignore_ascii_case(word);
        let size = || {
            let size = value.trim().parse().ok().filter(|&size: &u32| size > 0);
            size.ok_or_else(|| bad_header(number, "a size must be a whole number from 1 to 2^30"))
        };
        if is("height") {
            height = Some(size()?);
        } else if is("width") {
            width = Some(size()?);
        } else if is("map") {
            let missing = || bad_header(number, "`height` and `width` must come before `map`");
            return width.zip(height).ok_or_else(missing);
        } else if !is("type") {
            return Err(bad_header(number, "expected `height`, `width` or `map`"));
        }
    }
    Err(Error::malformed(Kind::MovingAi, Cause::CutOff, "it ends before the line `map`"))
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    if is_scenario(text) {
        return Err(Error::not_a_maze(
            Cause::Scenario,
            "this is a scenario; run it with `scenarios`, or open its map",
        ));
    }
    let mut lines = split_lines(text).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let (width, height) = read_header(&mut lines)?;
    let grid = Grid::new(Shape::Square, width, height)?;

    // The bits grow with the rows, so that a header alone cannot claim the memory.
    let (mut words, mut tiles) = (Vec::<u64>::new(), 0);
    for row in 0..height {
        let short = || format!("it has {row} rows, and its header says {height}");
        let (line, number) =
            lines.next().ok_or_else(|| Error::malformed(Kind::MovingAi, Cause::CutOff, short()))?;
        check_row(line, number, width)?;
        let needed = (tiles + line.len()).div_ceil(64);
        let more = needed - words.len();
        reserve(&mut words, more)?;
        words.resize(needed, 0);
        for letter in line.bytes() {
            words[tiles / 64] |= u64::from(is_floor(letter) == Some(true)) << (tiles % 64);
            tiles += 1;
        }
    }
    if let Some((_, number)) = lines.next() {
        return Err(bad_header(number, format!("it has more rows than its header's {height}")));
    }

    let mut maze = Maze::from_packed(grid, true, words)?;
    let has = |letter: u8| {
        let mut rows =
            split_lines(text).rev().filter(|row| !row.trim().is_empty()).take(height as usize);
        rows.any(|row| [letter, letter + 32].iter().any(|case| row.as_bytes().contains(case)))
    };
    let mut notes = Vec::new();
    if has(b'S') || has(b'W') {
        notes.push(Note::SwampAndWater);
    }
    notes.extend(ends::choose(&mut maze, Marks::default(), options)?);
    Ok(Reading::new(maze, Kind::MovingAi, notes))
}

fn check_row(row: &str, line: usize, width: u32) -> Result<(), Error> {
    let refuse = |cause, reason| Err(Error::malformed_at(Kind::MovingAi, line, cause, reason));
    if let Some(column) = row.bytes().position(|letter| is_floor(letter).is_none()) {
        let symbol = row[column..].chars().next().unwrap_or_default();
        return refuse(
            Cause::BadValue,
            format!("{symbol:?} in column {} is none of . G S @ O T W", column + 1),
        );
    }
    if row.len() != width as usize {
        return refuse(
            Cause::UnevenRows,
            format!("the row has {} tiles, and the header says {width}", row.len()),
        );
    }
    Ok(())
}

pub(crate) fn write(output: &mut dyn Write, maze: &Maze) -> Result<(), Error> {
    let view = TileView::of(maze, Format::MovingAi)?;
    writeln!(output, "type octile\nheight {}\nwidth {}\nmap", view.height, view.width)?;
    // `W` would read back as a wall, so water is written as swamp too.
    let is_wet = |x, y| {
        let tile = maze.grid().cell(x, y).filter(|_| maze.is_tiled());
        tile.is_some_and(|tile| maze.terrain(tile) != Terrain::Ground)
    };
    let letter = |x, y| match view.is_floor(x, y) {
        false => b'@',
        true if is_wet(x, y) => b'S',
        true => b'.',
    };
    let mut row = Vec::new();
    reserve(&mut row, view.width as usize + 1)?;
    for y in 0..view.height {
        row.clear();
        row.extend((0..view.width).map(|x| letter(x, y)).chain([b'\n']));
        output.write_all(&row)?;
    }
    Ok(())
}
