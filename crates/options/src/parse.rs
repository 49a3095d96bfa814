//! Parsers for the values of flags. Each error says what a right value looks like.

use std::fmt::Debug;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hedgerow_game::Date;
use hedgerow_maze::{Grid, Position};

/// One of `all`, by name. Help and errors list the names.
pub fn one_of<T: Copy + Debug + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    const SPELLINGS: [(&str, &str); 2] = [("centre", "center"), ("astar", "a*")];
    let value = move |&choice: &T| {
        let other = SPELLINGS.iter().find(|spelling| spelling.0 == name(choice));
        PossibleValue::new(name(choice)).aliases(other.map(|spelling| spelling.1))
    };
    PossibleValuesParser::new(all.iter().map(value)).try_map(move |given| {
        all.iter().find(|choice| value(choice).matches(&given, true)).copied().ok_or("no such name")
    })
}

fn pair<T: FromStr>(text: &str, between: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(between)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// `WxH`, or one number for both.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let size = pair(text, &['x', 'X', '×', '*']).or_else(|| text.parse().ok().map(|n| (n, n)));
    size.filter(|&(width, height)| width > 0 && height > 0).ok_or(
        "give WIDTHxHEIGHT such as 20x12, or one number such as 20; \
         each is at least 1, and 32768x32768 is the largest square",
    )
}

/// `X,Y` on the lowest floor, or `X,Y,FLOOR`.
pub fn position(text: &str) -> Result<Position, &'static str> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y]) => Ok(Position::new(x, y, 0)),
        Some(&[x, y, floor]) => Ok(Position::new(x, y, floor)),
        _ => Err("give column,row such as 3,5, counted from 0,0 at the top left; \
                  with floors, column,row,floor such as 3,5,1"),
    }
}

pub fn floors(text: &str) -> Result<u32, String> {
    let floors = text.parse().ok().filter(|floors| (1..=Grid::MAX_FLOORS).contains(floors));
    floors.ok_or_else(|| format!("give a whole number from 1 to {}", Grid::MAX_FLOORS))
}

/// A single cell would be no room, and 0 asks for none.
pub fn room(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&cells| cells != 1).ok_or("give the room's width in cells, from 2")
}

/// `A-B`, from 1.
pub fn lines(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['-'])
        .filter(|&(first, last)| 1 <= first && first <= last)
        .ok_or("give the first and last line such as 3-13, counted from 1")
}

/// A share from 0 to 1, as a whole percent.
pub fn percent(text: &str) -> Result<u8, &'static str> {
    let share = text.parse::<f64>().ok().filter(|share| (0.0..=1.0).contains(share));
    share.map(|share| (share * 100.0).round() as u8).ok_or("give a number from 0 to 1, such as 0.3")
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(chrono::Local::now().date_naive());
    }
    text.parse().map_err(|_| "give a date as YYYY-MM-DD, such as 2030-01-31, or none for today")
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}
