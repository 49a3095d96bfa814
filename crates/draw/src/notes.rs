//! Setting the small print under a puzzle: its legend, or the moves of its answer.

use hedgerow_maze::Exercise;
use hedgerow_maze::geometry::{Edge, Point};
use hedgerow_maze::rules::Rule;

use crate::art::{self, Pose};
use crate::itinerary::{Direction, Way};
use crate::{Align, Canvas, Fonts, Itinerary, Legend, TextStyle, Theme};

/// These are in ems.
const LINE: f64 = 1.35;
const ICON: f64 = 1.9;
const INDENT: f64 = ICON + 0.6;
const SIGN: f64 = 1.05;
const SPACE: f64 = 0.45;
const DIGIT: f64 = 0.62;
const BLANK: f64 = 2.3;
/// So many times is the type made a tenth smaller, to fit its room.
const MOST_SHRINKS: i32 = 12;

/// What the notes tell.
#[derive(Clone, Copy)]
pub(crate) struct Topics<'a> {
    pub(crate) legend: &'a Legend,
    pub(crate) fonts: &'a Fonts,
    pub(crate) rules: &'a [Rule],
    pub(crate) has_stairs: bool,
    pub(crate) exercise: Option<Exercise>,
    /// Whether the exercise's blanks are filled in.
    pub(crate) is_answered: bool,
    /// Whether to say how an answer's line is read.
    pub(crate) has_order: bool,
    /// The answer whose moves are written out.
    pub(crate) moves: Option<&'a Itinerary>,
}

impl<'a> Topics<'a> {
    pub(crate) fn none(legend: &'a Legend, fonts: &'a Fonts) -> Self {
        let (has_stairs, is_answered, has_order) = (false, false, false);
        Self {
            legend,
            fonts,
            rules: &[],
            has_stairs,
            exercise: None,
            is_answered,
            has_order,
            moves: None,
        }
    }
}

enum Item {
    /// A line to write a letter on, and that letter in an answer.
    Blank(Option<char>),
    Icon(Rule),
    Stairs,
    Text(String),
    Sign(Way),
    Stop(usize),
}

/// Lines of text and signs, broken to a width.
#[derive(Default)]
pub(crate) struct Notes {
    /// Each with the middle of its left side, in ems.
    items: Vec<(Point, Item)>,
    /// In ems.
    extent: Point,
    em: f64,
}

impl Notes {
    /// In type of the size `em`, or as much smaller as lets it fit in `room`.
    pub(crate) fn new(topics: Topics, em: f64, room: Point) -> Self {
        let set = |shrinks| Self::set(topics, em * 0.9f64.powi(shrinks), room.x);
        let fitting = (0..MOST_SHRINKS).map(set).find(|notes| notes.size().y <= room.y);
        fitting.unwrap_or_else(|| set(MOST_SHRINKS))
    }

    fn set(topics: Topics, em: f64, width: f64) -> Self {
        let Topics { legend, fonts, rules, has_stairs, has_order, moves, .. } = topics;
        let (mut notes, width) = (Self { em, ..Self::default() }, width / em);
        for (rule, line) in &legend.lines {
            if rules.contains(rule) {
                notes.paragraph(fonts, Some(Item::Icon(*rule)), line, width);
            }
        }
        if has_stairs {
            notes.paragraph(fonts, Some(Item::Stairs), &legend.stairs, width);
        }
        if let Some(exercise) = topics.exercise {
            notes.paragraph(fonts, None, legend.task(exercise), width);
            if let Exercise::Spell(text) = exercise {
                notes.blanks(&text, topics.is_answered, width);
            }
        }
        if has_order {
            notes.paragraph(fonts, None, &legend.order, width);
        }
        if let Some(itinerary) = moves {
            notes.moves(legend, fonts, itinerary, width);
        }
        notes
    }

    pub(crate) fn size(&self) -> Point {
        self.extent * self.em
    }

    fn paragraph(&mut self, fonts: &Fonts, icon: Option<Item>, text: &str, width: f64) {
        if text.is_empty() {
            return;
        }
        let indent = if icon.is_some() { INDENT } else { 0.0 };
        let lines = wrapped(fonts, text, width - indent);
        let text_height = lines.len() as f64 * LINE;
        let height = text_height.max(if icon.is_some() { ICON } else { 0.0 }) + 0.35;
        let middle = self.extent.y + height / 2.0;
        self.items.extend(icon.map(|icon| (Point::new(0.0, middle), icon)));
        for (nth, (line, length)) in lines.into_iter().enumerate() {
            let y = middle - text_height / 2.0 + (nth as f64 + 0.5) * LINE;
            self.items.push((Point::new(indent, y), Item::Text(line.into())));
            self.extent.x = self.extent.x.max(indent + length);
        }
        self.extent.y += height;
    }

    /// A blank for each letter, in rows of whole words under the middle of what is there.
    fn blanks(&mut self, text: &str, is_answered: bool, width: f64) {
        let rows = textwrap::wrap(text, ((width / BLANK) as usize).max(1));
        let length = |row: &str| row.chars().count() as f64 * BLANK;
        let widest = rows.iter().map(|row| length(row)).fold(self.extent.x, f64::max);
        self.items.iter_mut().for_each(|(at, _)| at.x += (widest - self.extent.x) / 2.0);
        self.extent.x = widest;
        for row in rows {
            self.extent.y += BLANK * 1.35;
            for (nth, letter) in row.chars().enumerate().filter(|(_, letter)| *letter != ' ') {
                let x = (widest - length(&row)) / 2.0 + nth as f64 * BLANK;
                let blank = Item::Blank(is_answered.then_some(letter));
                self.items.push((Point::new(x, self.extent.y - BLANK / 2.0), blank));
            }
        }
    }

    /// Each move is a sign of its own, so that a finger can follow them.
    fn moves(&mut self, legend: &Legend, fonts: &Fonts, itinerary: &Itinerary, width: f64) {
        let text = |text: String| (fonts.width(&text, false), Item::Text(text));
        let heading = legend.moves.replace("{n}", &itinerary.move_count().to_string());
        let groups = itinerary.directions.iter().map(|&direction| match direction {
            Direction::Stop(number) => vec![(SIGN * 1.2, Item::Stop(number))],
            Direction::Go(way, times) => {
                let sign = match way {
                    Way::Wait => text(legend.wait.clone()),
                    _ => (SIGN, Item::Sign(way)),
                };
                let count = (times > 1).then(|| format!("×{times}"));
                let count = count.map(|it| (DIGIT * it.chars().count() as f64, Item::Text(it)));
                [sign].into_iter().chain(count).collect()
            }
        });
        let pitch = LINE + 0.15;
        let mut at = Point::new(0.0, self.extent.y + pitch / 2.0);
        for group in [vec![text(heading)]].into_iter().chain(groups) {
            if at.x > 0.0 && at.x + group.iter().map(|(length, _)| length).sum::<f64>() > width {
                at = Point::new(0.0, at.y + pitch);
            }
            for (length, item) in group {
                self.items.push((at, item));
                at.x += length;
            }
            self.extent = Point::new(self.extent.x.max(at.x), at.y + pitch / 2.0);
            at.x += SPACE;
        }
    }

    /// Draws them as a block, with the middle of its top at `top`.
    pub(crate) fn draw(&self, canvas: &mut dyn Canvas, theme: &Theme, top: Point) {
        let corner = top - Point::new(self.size().x / 2.0, 0.0);
        for (offset, item) in &self.items {
            let at = corner + *offset * self.em;
            let pose =
                |ems: f64| Pose::new(at + Point::new(ems * self.em / 2.0, 0.0), ems * self.em);
            match *item {
                Item::Text(ref text) => {
                    canvas.text(text, at, TextStyle::new(self.em, theme.ink).aligned(Align::Left));
                }
                Item::Blank(letter) => {
                    let [from, to] =
                        [0.1, 0.9].map(|x| at + Point::new(x, 0.42) * (BLANK * self.em));
                    canvas.stroke(&[Edge::Line { from, to }], self.em * 0.07, theme.ink);
                    let style = TextStyle::new(self.em * BLANK * 0.65, theme.ink).bold();
                    canvas.text(&String::from_iter(letter), pose(BLANK).at, style);
                }
                Item::Icon(rule) => art::rule_icon(canvas, theme, pose(ICON), rule),
                Item::Stairs => stairs(canvas, theme, pose(ICON)),
                Item::Stop(number) => {
                    art::badge(canvas, theme, pose(SIGN * 1.2), number, theme.hint)
                }
                Item::Sign(way) => sign(canvas, theme, pose(SIGN), way),
            }
        }
    }
}

/// The two ends of a stair.
fn stairs(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose) {
    for (is_up, aside) in [(true, -0.27), (false, 0.27)] {
        let pose = Pose::new(pose.at + Point::new(aside * pose.size, 0.0), pose.size * 0.6);
        art::stair_sign(canvas, pose, is_up, theme.wall, theme.solid_floor());
    }
}

fn sign(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, way: Way) {
    match way {
        Way::Toward(degrees) => {
            art::arrow(canvas, pose.facing(f64::from(degrees).to_radians()).scaled(0.9), theme.ink);
        }
        Way::Stair { is_up } => {
            art::stair_sign(canvas, pose, is_up, theme.ink, theme.solid_floor())
        }
        Way::Portal { pair } => art::portal(canvas, theme, pose.scaled(1.3), pair, 0.0),
        Way::Wait => {}
    }
}

/// The lines of `text`, each with its width in ems.
pub(crate) fn wrapped<'a>(fonts: &Fonts, text: &'a str, width: f64) -> Vec<(&'a str, f64)> {
    let mut lines = Vec::new();
    let (mut line_start, mut word_start, mut length) = (0, 0, 0.0);
    for (word_end, _) in unicode_linebreak::linebreaks(text) {
        let word = fonts.width(&text[word_start..word_end], false);
        if length > 0.0 && length + word > width {
            lines.push((text[line_start..word_start].trim_end(), length));
            (line_start, length) = (word_start, 0.0);
        }
        (word_start, length) = (word_end, length + word);
    }
    lines.push((&text[line_start..], length));
    lines
}
