//! A word as a shape, in round letters of our own, since an ID cannot rest on a font.

use super::field::{Field, bounds_of};
use super::{Drawing, Ring, read};
use crate::geometry::Point;

const LETTERS: &str = include_str!("letters.txt");
const HEIGHT: f64 = 100.0;
/// Half the width of a stroke.
pub(crate) const RADIUS: f64 = 16.5;
/// These two are between the middle lines of strokes.
const LETTER_GAP: f64 = 2.0 * RADIUS + 13.0;
const LINE_GAP: f64 = 2.0 * RADIUS + 22.0;
const SPACE: f64 = 36.0;
/// Words share a line up to so many letters.
const LINE_LETTERS: usize = 9;
const STEP: f64 = 1.25;
const REACH: f64 = 12.0;

fn strokes(letter: char) -> Option<&'static str> {
    let letter = letter.to_ascii_uppercase();
    let drawn = LETTERS.lines().filter(|line| !line.starts_with('#'));
    drawn.filter_map(|line| line.strip_prefix(letter)).next()
}

pub(crate) fn can_draw(text: &str) -> bool {
    text.chars().all(|letter| letter == ' ' || strokes(letter).is_some())
}

fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if word.len() >= LINE_LETTERS && word.contains('-') {
            lines.extend(word.split_inclusive('-').map(str::to_owned));
            continue;
        }
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= LINE_LETTERS) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The middle lines of the strokes of one line of text, about x = 0.
fn set(line: &str, top: f64) -> Vec<Ring> {
    let (mut all, mut pen) = (Vec::<Ring>::new(), 0.0);
    for letter in line.chars() {
        let Some(strokes) = strokes(letter).map(read::path) else {
            pen += SPACE;
            continue;
        };
        let bounds = bounds_of(strokes.iter().flatten());
        let shift = Point::new(pen - bounds.min.x, top);
        all.extend(strokes.iter().map(|stroke| stroke.iter().map(|&at| at + shift).collect()));
        pen += bounds.size().x + LETTER_GAP;
    }
    all.iter_mut().flatten().for_each(|at| at.x -= (pen - LETTER_GAP) / 2.0);
    all
}

/// `text` has a letter, and only such as [`can_draw`] allows.
pub(super) fn drawing(text: &str) -> Drawing {
    let tops = (0..).map(|nth| f64::from(nth) * (HEIGHT + LINE_GAP));
    let lines: Vec<_> = lines(text).iter().zip(tops).map(|(line, top)| set(line, top)).collect();
    let frame = bounds_of(lines.iter().flatten().flatten()).grown(RADIUS);
    let mut field = Field::empty(frame, STEP, 2.0 * STEP);
    for step in lines.iter().flatten().flat_map(|stroke| stroke.windows(2)) {
        field.add_line(step[0], step[1], RADIUS);
    }
    let [first, last] = [0, lines.len() - 1].map(|nth| bounds_of(lines[nth].iter().flatten()));
    let ends = [
        Point::new(first.min.x - 3.0 * RADIUS, first.min.y + HEIGHT * 0.3),
        Point::new(last.max.x + 3.0 * RADIUS, last.max.y - HEIGHT * 0.1),
    ];
    Drawing { ends: Some(ends), is_in_pieces: true, ..Drawing::new(&field, frame, REACH, "yellow") }
}
