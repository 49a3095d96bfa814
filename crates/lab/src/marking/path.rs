//! A path as people and programs write it: coordinates, letters, or the JSON of `solve`.

use hedgerow_maze::{Maze, Place};
use hedgerow_words::Phrase;

use crate::conversation::excerpt;

/// So that `E×9999999999` cannot take all memory.
const MOST_STEPS: usize = 1 << 24;
/// Clockwise from north, without hyphens.
const COMPASS: [[&str; 2]; 8] = [
    ["n", "north"],
    ["ne", "northeast"],
    ["e", "east"],
    ["se", "southeast"],
    ["s", "south"],
    ["sw", "southwest"],
    ["w", "west"],
    ["nw", "northwest"],
];

/// Column, row and floor, which may lie off the maze.
pub(super) type Coordinates = [i32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    /// In eighths of a turn, clockwise from north.
    Compass(u8),
    Upstairs,
    Downstairs,
    Portal,
    Wait,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Steps {
    /// The start, and where each move ends.
    Places(Vec<Coordinates>),
    Directions(Vec<Direction>),
    /// The claim that there is no path.
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenPath {
    pub(super) steps: Steps,
    /// A first line that was passed over.
    pub title: Option<String>,
}

impl WrittenPath {
    /// The maze settles what is ambiguous, such as whether `NE` is one move or two.
    pub fn read(text: &str, maze: &Maze, diagonal: bool) -> Result<Self, Phrase> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let steps = |text: &str| Steps::read(text, maze, diagonal);
        if text.starts_with('{') {
            return Ok(Self { steps: steps(&path_in_json(text)?)?, title: None });
        }
        let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default());
        let lines = lines.map(without_label).filter(|line| line.contains(|c| !",; \t".contains(c)));
        let lines = Vec::from_iter(lines);
        let whole = steps(&lines.join("\n")).map(|steps| Self { steps, title: None });
        whole.or_else(|fault| match &lines[..] {
            [first, rest @ ..] if is_title(first) && !rest.is_empty() => {
                Ok(Self { steps: steps(&rest.join("\n"))?, title: Some(excerpt(first, 60)) })
            }
            _ => Err(fault),
        })
    }
}

/// What follows `path` or `Solution:`.
fn without_label(line: &str) -> &str {
    let line = line.trim();
    let labelled = line.split_once([':', '=']).filter(|(label, _)| is_title(label));
    labelled.map(|(_, rest)| rest).or(line.strip_prefix("path ")).unwrap_or(line)
}

/// Whether it has a letter that no move has, and is no mere slip in a long row of them.
fn is_title(line: &str) -> bool {
    let letters = || line.chars().filter(|letter| letter.is_alphabetic());
    let foreign = letters().filter(|letter| !"neswudlr".contains(letter.to_ascii_lowercase()));
    foreign.count() * 4 > letters().count()
}

fn path_in_json(text: &str) -> Result<String, Phrase> {
    #[derive(serde::Deserialize)]
    struct Solved {
        path: Option<serde_json::Value>,
        solved: Option<bool>,
    }
    let not_json = |why: String| Phrase::new("lab-path-bad-json").with("why", excerpt(&why, 120));
    match serde_json::from_str(text).map_err(|error| not_json(error.to_string()))? {
        Solved { solved: Some(false), .. } => Ok("none".into()),
        Solved { path: Some(path), .. } => Ok(path.to_string()),
        _ => Err(Phrase::new("lab-path-no-key")),
    }
}

impl Steps {
    fn read(text: &str, maze: &Maze, diagonal: bool) -> Result<Self, Phrase> {
        if ["none", "no path"].iter().any(|none| text.trim().eq_ignore_ascii_case(none)) {
            return Ok(Self::None);
        }
        let has_repeats = text.contains(['×', '*']);
        match text.chars().find(|symbol| symbol.is_alphanumeric()) {
            None => Err(Phrase::new("lab-path-empty")),
            Some(first) if first.is_ascii_digit() && !has_repeats => {
                read_places(text, maze.grid().floors() > 1).map(Self::Places)
            }
            Some(_) => read_directions(text, maze, diagonal).map(Self::Directions),
        }
    }
}

fn unknown(word: &str) -> Phrase {
    Phrase::new("lab-path-unknown").with("word", excerpt(word, 30))
}

fn numbers_in(text: &str) -> impl Iterator<Item = Result<i32, Phrase>> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && !"-.".contains(symbol));
    // What is left of an arrow is no number, and a `u` only says that the place is under a bridge.
    let words = words.map(|word| word.trim_end_matches(['-', '.'])).filter(|word| !word.is_empty());
    words.map(|word| {
        word.trim_end_matches(".0").trim_end_matches('u').parse().map_err(|_| unknown(word))
    })
}

/// Places are set apart by the strongest punctuation that leaves two or three numbers together.
fn read_places(text: &str, has_floors: bool) -> Result<Vec<Coordinates>, Phrase> {
    const BREAKS: [&str; 3] = [")]}\n", ")]}\n;>→|", ")]}\n;>→| \t"];
    let count = numbers_in(text).try_fold(0, |count, number| number.map(|_| count + 1))?;
    let place = |numbers: &[i32]| match *numbers {
        [x, y] => Some([x, y, 0]),
        [x, y, floor] => Some([x, y, floor]),
        _ => None,
    };
    let grouped = |breaks: &str| {
        let groups = text.split(|symbol| breaks.contains(symbol));
        let groups = groups.map(|group| Vec::from_iter(numbers_in(group).flatten().take(4)));
        groups.filter(|group| !group.is_empty()).map(|group| place(&group)).collect::<Option<_>>()
    };
    let in_a_row = || {
        let each = if has_floors { 3 } else { 2 };
        let numbers = Vec::from_iter(numbers_in(text).flatten());
        let is_row = count % each == 0 && !text.contains(|symbol| BREAKS[0].contains(symbol));
        numbers.chunks(each).map(place).collect::<Option<_>>().filter(|_| is_row)
    };
    // Indented JSON gives each number a line.
    let in_brackets = || grouped("]").filter(|_| text.ends_with(']'));
    BREAKS
        .into_iter()
        .find_map(grouped)
        .or_else(in_brackets)
        .or_else(in_a_row)
        .ok_or(Phrase::new("lab-path-uneven"))
}

/// A place by the name that a program is told, or by any two or three numbers.
pub(super) fn place_named(maze: &Maze, name: &str) -> Option<Place> {
    let mut numbers = numbers_in(name).map(Result::ok);
    let (x, y) = (numbers.next()??, numbers.next()??);
    let floor = numbers.next().unwrap_or(Some(0)).filter(|_| numbers.next().is_none())?;
    let cell = cell_at(maze, [x, y, floor]).filter(|&cell| maze.contains(cell))?;
    if !name.ends_with('u') {
        return Some(cell);
    }
    let tunnel = maze.crossings().binary_search_by_key(&cell, |crossing| crossing.cell).ok()?;
    Some(Place(maze.grid().cell_count() + tunnel as u32))
}

pub(super) fn cell_at(maze: &Maze, coordinates: Coordinates) -> Option<Place> {
    let [x, y, floor] = coordinates.map(|number| u32::try_from(number).ok());
    maze.grid().cell_of(hedgerow_maze::Position::new(x?, y?, floor?))
}

fn read_directions(text: &str, maze: &Maze, diagonal: bool) -> Result<Vec<Direction>, Phrase> {
    if maze.grid().shape().is_sized_by_rings() {
        return Err(Phrase::new("lab-path-rings"));
    }
    let text = text.to_lowercase().replace("h-e", "he").replace("h-w", "hw");
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && !"×*".contains(symbol));
    let words = words.filter(|word| !word.is_empty());
    let has_slants = diagonal || !maze.grid().shape().is_square();
    let mut names = Vec::new();
    for word in words {
        let (name, times) = word.split_once(['×', '*']).unwrap_or((word, "1"));
        let times: usize = times.parse().map_err(|_| unknown(word))?;
        if (names.len() + name.len()).saturating_add(times) > MOST_STEPS {
            return Err(Phrase::new("lab-path-too-long"));
        }
        match direction_named(name, false) {
            Some(_) if name.len() != 2 || name == "up" || has_slants => names.push(name),
            _ if name.chars().all(|letter| "neswudlrpx".contains(letter)) && !name.is_empty() => {
                names.extend((0..name.len()).map(|index| &name[index..=index]));
            }
            _ => return Err(unknown(word)),
        }
        let last = names.pop().unwrap_or_default();
        names.extend(std::iter::repeat_n(last, times));
    }
    // Beside the points of the compass, up and down can only be stairs.
    let has_compass = names.iter().any(|name| COMPASS.as_flattened().contains(name));
    let named =
        |name: &&str| direction_named(name, has_compass).ok_or(Phrase::new("lab-path-mixed"));
    names.iter().map(named).collect()
}

fn direction_named(name: &str, has_compass: bool) -> Option<Direction> {
    Some(match (name, has_compass) {
        ("u" | "up", false) => Direction::Compass(0),
        ("r" | "right", false) => Direction::Compass(2),
        ("d" | "down", false) => Direction::Compass(4),
        ("l" | "left", false) => Direction::Compass(6),
        ("u" | "up" | "upstairs", _) => Direction::Upstairs,
        ("d" | "down" | "downstairs", _) => Direction::Downstairs,
        ("p" | "portal", _) => Direction::Portal,
        ("x" | "wait", _) => Direction::Wait,
        _ => Direction::Compass(COMPASS.iter().position(|names| names.contains(&name))? as u8),
    })
}
