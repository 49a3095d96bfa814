//! A sum at every fork, and an answer on each way out of it.

use std::fmt;
use std::str::FromStr;

use super::Label;
use crate::random::Random;
use crate::{Error, Fault, Maze, Place};

/// The names of each operation, the usual one first, and its sign.
const OPERATIONS: [(&[&str], char); 4] = [
    (&["add", "addition", "adding", "plus", "+"], '+'),
    (&["subtract", "subtraction", "subtracting", "sub", "minus", "-", "−"], '−'),
    (&["multiply", "multiplication", "mul", "times", "tables", "x", "×", "*"], '×'),
    (&["divide", "division", "div", "÷", "/"], '÷'),
];
const ADD: usize = 0;
const SUBTRACT: usize = 1;
const MULTIPLY: usize = 2;
const USUAL_TOTALS: (u16, u16) = (2, 20);
const USUAL_TABLES: (u16, u16) = (2, 10);
const LARGEST_TOTAL: u16 = 1000;
const LARGEST_TABLE: u16 = 20;
/// Tables are learnt to ten times, or to twelve where the twelves are.
const SHORT_TABLE: u32 = 10;
const LONG_TABLE: u32 = 12;

/// Which sums are asked: some of the four operations, each with its range.
///
/// | Written | Asks |
/// |---|---|
/// | `add:20`, `subtract:10-100` | Sums whose largest number is up to 20, or from 10 to 100 |
/// | `multiply:7`, `divide:2-5` | The 7 times table; divisions from the tables of 2 to 5 |
/// | `add,subtract:100` | Both, to 100. With no range, sums go to 20 and tables from 2 to 10 |
/// | `mixed` | All four |
///
/// ```
/// let sums: hedgerow_maze::Sums = "Plus, minus: 100".parse()?;
/// assert_eq!(sums.to_string(), "add:100,subtract:100");
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sums {
    /// The least and the most for each operation, or zeros where it is not asked.
    ranges: [(u16, u16); 4],
}

impl Sums {
    /// From the ranges of adding, subtracting, multiplying and dividing.
    ///
    /// # Errors
    /// If there is none, or one falls, or is not within 2 to 1000, or for tables 1 to 20.
    pub fn new(ranges: [Option<(u16, u16)>; 4]) -> Result<Self, Error> {
        let fits = |(operation, range): (usize, &Option<(u16, u16)>)| {
            let (least, most) =
                if operation < MULTIPLY { (2, LARGEST_TOTAL) } else { (1, LARGEST_TABLE) };
            range.is_none_or(|(low, high)| least <= low && low <= high && high <= most)
        };
        Fault::SumsRange.unless(ranges != [None; 4] && ranges.iter().enumerate().all(fits))?;
        Ok(Self { ranges: ranges.map(Option::unwrap_or_default) })
    }

    /// What [`new`](Self::new) takes.
    pub fn ranges(self) -> [Option<(u16, u16)>; 4] {
        self.ranges.map(|range| Some(range).filter(|range| range.1 > 0))
    }

    /// A sum, its answer, and the step between likely wrong answers beside 1.
    fn ask(self, random: &mut Random) -> (String, u32, u32) {
        let asked: Vec<_> = (0..4).filter(|&operation| self.ranges[operation].1 > 0).collect();
        let operation = asked[random.index(asked.len())];
        let [low, high] = <[u16; 2]>::from(self.ranges[operation]).map(u32::from);
        let mut between = |low: u32, high: u32| low + random.below(high - low + 1);
        let (left, right, answer, slip) = if operation < MULTIPLY {
            // The larger of two draws, since small totals have few sums.
            let total = between(low, high).max(between(low, high));
            let (part, slip) = (between(1, total - 1), if high > 30 { 10 } else { 2 });
            match operation {
                ADD => (part, total - part, total, slip),
                _ => (total, part, total - part, slip),
            }
        } else {
            let table = between(low, high);
            let times = between(2, if high > SHORT_TABLE { LONG_TABLE } else { SHORT_TABLE });
            match operation {
                MULTIPLY => (times, table, times * table, table.max(2)),
                _ => (times * table, table, times, 2),
            }
        };
        (format!("{left}{}{right}", OPERATIONS[operation].1), answer, slip)
    }

    /// Off the way through, the right answer leads into the larger branch.
    pub(super) fn labels(
        self,
        maze: &Maze,
        path: &[Place],
        random: &mut Random,
    ) -> Result<Vec<Label>, Error> {
        let mut parents = vec![None; maze.place_count()];
        let (mut order, mut next) = (vec![maze.start], 0);
        parents[maze.start.index()] = Some(maze.start);
        while let Some(&place) = order.get(next) {
            next += 1;
            for child in maze.neighbours(place) {
                if parents[child.index()].is_none() {
                    parents[child.index()] = Some(place);
                    order.push(child);
                }
            }
        }
        let mut weights = vec![1; maze.place_count()];
        for &place in order[1..].iter().rev() {
            weights[parents[place.index()].unwrap_or(place).index()] += weights[place.index()];
        }
        path.iter().for_each(|place| weights[place.index()] = usize::MAX);

        let mut labels = Vec::new();
        for place in maze.places().filter(|place| !maze.goals.contains(place)) {
            let is_onward = |child: &Place| parents[child.index()] == Some(place);
            let ways: Vec<_> = maze.neighbours(place).filter(is_onward).collect();
            let Some(&right) = ways.iter().max_by_key(|way| weights[way.index()]) else { continue };
            if ways.len() < 2 {
                continue;
            }
            let (text, answer, slip) = self.ask(random);
            let mut wrong = wrong_answers(answer, slip, ways.len(), random).into_iter();
            labels.push(Label { place, toward: None, text });
            for way in ways {
                let number = if way == right { answer } else { wrong.next().unwrap_or_default() };
                labels.push(Label { place, toward: Some(way), text: number.to_string() });
            }
        }
        Fault::NoFork.unless(labels.iter().any(|it| weights[it.place.index()] == usize::MAX))?;
        Ok(labels)
    }
}

/// At least `count` near misses, the likeliest first.
fn wrong_answers(answer: u32, slip: u32, count: usize, random: &mut Random) -> Vec<u32> {
    let likely = [1, slip].into_iter().flat_map(|by| [answer.checked_sub(by), Some(answer + by)]);
    let mut wrong: Vec<_> = likely.flatten().filter(|&number| number > 0).collect();
    random.shuffle(&mut wrong);
    wrong.extend((answer + slip + 1..).take(count));
    wrong
}

impl FromStr for Sums {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_lowercase();
        let mut ranges = [None; 4];
        // From the last, as a range also serves those of its kind before it that have none.
        let mut later = [USUAL_TOTALS, USUAL_TABLES];
        for item in text.rsplit(',') {
            let digits = item.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(item.len());
            let (name, range) = item.split_at(digits);
            let name = name.trim_matches([' ', ':', '=']);
            let is_named = |&it: &usize| name == "mixed" || OPERATIONS[it].0.contains(&name);
            let named: Vec<_> = (0..4).filter(is_named).collect();
            Fault::SumsSyntax.unless(!named.is_empty())?;
            for &operation in &named {
                let is_table = operation > SUBTRACT;
                // The range of `mixed` is that of its totals.
                if !(range.is_empty() || is_table && named.len() > 1) {
                    later[usize::from(is_table)] = read_range(range, is_table)?;
                }
                let range = later[usize::from(is_table)];
                let kept = *ranges[operation].get_or_insert(range);
                // `mixed` gives way to a later range; two of one operation would lose one.
                Fault::SumsSyntax.unless(kept == range || named.len() > 1)?;
            }
        }
        Self::new(ranges)
    }
}

fn read_range(text: &str, is_table: bool) -> Result<(u16, u16), Error> {
    let number = |text: &str| {
        let number: u64 = text.trim().parse().map_err(|_| Fault::SumsSyntax)?;
        u16::try_from(number).map_err(|_| Fault::SumsRange)
    };
    Ok(match text.split_once('-').or_else(|| text.split_once("..")) {
        // Nobody who asks for sums from 1 to 10 means a total of 1.
        Some((low, high)) if !is_table => (number(low)?.max(USUAL_TOTALS.0), number(high)?),
        Some((low, high)) => (number(low)?, number(high)?),
        None if is_table => (number(text)?, number(text)?),
        None => (USUAL_TOTALS.0, number(text)?),
    })
}

impl fmt::Display for Sums {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |(operation, range): (usize, Option<(u16, u16)>)| {
            let (name, (low, high)) = (OPERATIONS[operation].0[0], range?);
            let is_short = low == if operation > SUBTRACT { high } else { USUAL_TOTALS.0 };
            Some(if is_short { format!("{name}:{high}") } else { format!("{name}:{low}-{high}") })
        };
        let all: Vec<_> = self.ranges().into_iter().enumerate().filter_map(written).collect();
        formatter.pad(&all.join(","))
    }
}
