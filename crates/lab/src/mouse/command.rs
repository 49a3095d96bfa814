//! The commands of mms, read from lines and written as them.

use std::fmt;

use super::arena::Heading;
use super::score::Stat;

/// The letters of mms's colours. Capitals are the dark ones.
const COLOURS: &str = "kbacgorwyBCAGORVY";
const SIDES: [&str; 4] = ["n", "e", "s", "w"];
/// What follows `wall`, for each eighth of a turn.
const SENSORS: [&str; 8] =
    ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Ask(Question),
    Act(Action),
    /// It has no answer.
    Mark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Question {
    Width,
    Height,
    Wall { eighths: i8, half_steps: i64 },
    WasReset,
    Stat(Stat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// By so many half steps.
    Forward(i64),
    /// By so many eighths, clockwise.
    Turn(i8),
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Wall { x: i32, y: i32, side: Heading, is_set: bool },
    Colour { x: i32, y: i32, letter: Option<u8> },
    Text { x: i32, y: i32, text: Label },
    ClearColours,
    ClearTexts,
}

/// What a cell can show: ten printable ASCII characters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Label([u8; 10]);

impl Label {
    pub(super) fn new(text: &str) -> Self {
        let mut label = Self::default();
        for (byte, symbol) in label.0.iter_mut().zip(text.chars()) {
            *byte = if matches!(symbol, ' '..='~') { symbol as u8 } else { b'?' };
        }
        label
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl Command {
    /// `None` for what mms calls an invalid command, and ignores.
    pub(super) fn parse(line: &str) -> Option<Self> {
        if let Some(rest) = line.strip_prefix("setText ") {
            let mut parts = rest.splitn(3, ' ');
            let (x, y) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            let text = Label::new(parts.next().unwrap_or_default());
            return Some(Self::Mark(Mark::Text { x, y, text }));
        }
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        match [(); 5].map(|()| words.next()) {
            [Some(name), argument, None, ..] => Self::with_answer(name, argument),
            [Some(name), Some(x), Some(y), last, None] => {
                Mark::on_cell(name, x.parse().ok()?, y.parse().ok()?, last).map(Self::Mark)
            }
            _ => None,
        }
    }

    fn with_answer(name: &str, argument: Option<&str>) -> Option<Self> {
        // As in mms, what is no number counts as 0.
        let count = argument.map_or(1, |count| count.parse::<i32>().map_or(0, i64::from));
        Some(match (name, argument) {
            ("moveForward", _) => Self::Act(Action::Forward(count * 2)),
            ("moveForwardHalf", _) => Self::Act(Action::Forward(count)),
            ("turnRight" | "turnRight90", None) => Self::Act(Action::Turn(2)),
            ("turnLeft" | "turnLeft90", None) => Self::Act(Action::Turn(-2)),
            ("turnRight45", None) => Self::Act(Action::Turn(1)),
            ("turnLeft45", None) => Self::Act(Action::Turn(-1)),
            ("ackReset", None) => Self::Act(Action::Reset),
            ("mazeWidth", None) => Self::Ask(Question::Width),
            ("mazeHeight", None) => Self::Ask(Question::Height),
            ("wasReset", None) => Self::Ask(Question::WasReset),
            ("getStat", Some(stat)) => Self::Ask(Question::Stat(Stat::named(stat)?)),
            ("clearAllColor", None) => Self::Mark(Mark::ClearColours),
            ("clearAllText", None) => Self::Mark(Mark::ClearTexts),
            _ => {
                let sensor = name.strip_prefix("wall")?;
                let eighths = SENSORS.iter().position(|&known| known == sensor)? as i8;
                Self::Ask(Question::Wall { eighths, half_steps: count })
            }
        })
    }
}

impl Mark {
    fn on_cell(name: &str, x: i32, y: i32, last: Option<&str>) -> Option<Self> {
        Some(match (name, last) {
            ("setWall" | "clearWall", Some(side)) => {
                let side = Heading::STRAIGHT[SIDES.iter().position(|&known| known == side)?];
                Self::Wall { x, y, side, is_set: name == "setWall" }
            }
            ("setColor", Some(letter)) if letter.len() == 1 && COLOURS.contains(letter) => {
                Self::Colour { x, y, letter: letter.bytes().next() }
            }
            ("clearColor", None) => Self::Colour { x, y, letter: None },
            ("clearText", None) => Self::Text { x, y, text: Label::default() },
            _ => return None,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Forward(2) => f.write_str("moveForward"),
            Self::Forward(halves) if halves % 2 == 0 => write!(f, "moveForward {}", halves / 2),
            Self::Forward(halves) => write!(f, "moveForwardHalf {halves}"),
            Self::Turn(eighths) => {
                let side = if eighths > 0 { "Right" } else { "Left" };
                write!(f, "turn{side}{}", if eighths.abs() == 1 { "45" } else { "" })
            }
            Self::Reset => f.write_str("ackReset"),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Wall { x, y, side, is_set } => {
                let verb = if is_set { "set" } else { "clear" };
                write!(f, "{verb}Wall {x} {y} {}", SIDES[usize::from(side.0 / 2)])
            }
            Self::Colour { x, y, letter: Some(letter) } => {
                write!(f, "setColor {x} {y} {}", char::from(letter))
            }
            Self::Colour { x, y, letter: None } => write!(f, "clearColor {x} {y}"),
            Self::Text { x, y, text } => write!(f, "setText {x} {y} {}", text.as_str()),
            Self::ClearColours => f.write_str("clearAllColor"),
            Self::ClearTexts => f.write_str("clearAllText"),
        }
    }
}
