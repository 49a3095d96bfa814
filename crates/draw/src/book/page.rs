//! A page of mazes or of keys.

use std::ops::Range;

use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Exercise, Maze};

use super::caption::Caption;
use super::sheet::Sheet;
use super::{Book, Layout, Puzzle};
use crate::figure::is_room;
use crate::illustration::Story;
use crate::notes::{Notes, Topics};
use crate::paper::MM;
use crate::placed::{Placed, zoom_to_fit};
use crate::scene::Scene;
use crate::storeys::Storeys;
use crate::world::{DETAILED, TEXTURED};
use crate::{
    Align, Canvas, Colour, Itinerary, Mark, Marks, RouteStyle, TextStyle, Theme, WallStyle, World,
};

/// A small maze is not blown up past this, from cell to cell.
const WIDEST_PITCH: f64 = 22.0 * MM;
/// The most of a key's slot that its written moves take.
const MOVES_SHARE: f64 = 0.3;
/// In a larger maze, the small marks of a world would swell the file and hardly show.
const MOST_DETAILED_CELLS: u32 = 330;
/// The walls of a key in a book that has a world.
const KEY_WALL: f64 = 0.14;
/// The height that the caption of a picture takes, in its own size.
const STORY_LINES: f64 = 2.0;

pub(super) fn draw(book: &Book, sheet: &mut Sheet, range: Range<usize>, is_keys: bool) {
    let (layout, canvas, page, area) = (book.layout, &mut *sheet.canvas, sheet.index, sheet.area);
    let slots = if is_keys { book.key_grid() } else { layout.maze_grid() };
    heading(layout, canvas, area, is_keys);
    let mazes = || book.puzzles[range.clone()].iter().map(Puzzle::maze);
    let is_used = |&rule: &Rule| mazes().any(|maze| maze.rules().has(rule));
    let rules: Vec<_> = Rule::ALL.iter().copied().filter(is_used).collect();
    let has_stairs = mazes().any(|maze| maze.grid().floors() > 1);
    let exercise = match mazes().find_map(Maze::exercise) {
        // One row of blanks cannot serve several messages.
        Some(first @ Exercise::Spell(_)) if mazes().any(|it| it.exercise() != Some(first)) => {
            Some(Exercise::Spell(hedgerow_maze::Text::EMPTY))
        }
        exercise => exercise,
    };
    let footnotes = layout.footnotes(match is_keys {
        true => {
            let exercise = exercise.filter(|it| matches!(it, Exercise::Spell(_)));
            Topics { has_order: !rules.is_empty(), exercise, is_answered: true, ..layout.topics() }
        }
        false => Topics { rules: &rules, has_stairs, exercise, ..layout.topics() },
    });
    let top = area.max.y - layout.em() * 1.8 - footnotes.size().y;
    footnotes.draw(canvas, &layout.theme.sheet(), Point::new(area.centre().x, top));

    let entries = range.enumerate().map(|(slot, index)| {
        Entry::new(book, index, is_keys, layout.room(page, slots, slot, &footnotes))
    });
    for row in entries.collect::<Vec<_>>().chunks_mut(slots.columns) {
        // The captions of a row stand on one line, under its tallest maze and over its moves.
        let moves = row.iter().map(|entry| entry.moves.size().y).fold(0.0, f64::max);
        row.iter_mut().for_each(|entry| entry.room.max.y -= moves);
        let bottom = |entry: &Entry| match entry.story.is_some() || layout.ages.is_some() {
            // Pictures differ in height, and their captions should not jump from page to page.
            true => entry.room.max.y,
            false => entry.area().max.y,
        };
        let bottom = row.iter().map(bottom).fold(0.0, f64::max);
        row.iter().for_each(|entry| entry.draw(canvas, bottom));
    }
}

fn rule(layout: &Layout, canvas: &mut dyn Canvas, left: f64, right: f64, y: f64) {
    let line = Edge::Line { from: Point::new(left, y), to: Point::new(right, y) };
    canvas.stroke(&[line], 0.5, layout.theme.sheet().muted);
}

fn heading(layout: &Layout, canvas: &mut dyn Canvas, area: Rect, is_keys: bool) {
    let (Layout { title, words, fonts, .. }, theme) = (layout, layout.theme.sheet());
    let (em, width) = (layout.em(), area.size().x);
    let at = |share: f64, ems: f64| area.min + Point::new(width * share, em * ems);
    let mut write = |text: &str, at: Point, style: TextStyle, share: f64| {
        canvas.text(text, at, fonts.fitted(text, style, width * share));
    };
    let (large, small) =
        (TextStyle::new(em * 1.4, theme.ink).bold(), TextStyle::new(em * 0.85, theme.muted));
    if is_keys {
        write(&words.answers, at(0.0, 0.6), large.aligned(Align::Left), 0.3);
        write(title, at(1.0, 0.8), small.aligned(Align::Right), 0.65);
        rule(layout, canvas, area.min.x, area.max.x, at(0.0, 1.8).y);
    } else if layout.is_worksheet {
        let has_subtitle = !layout.subtitle.is_empty();
        write(
            title,
            at(0.0, 0.6),
            large.aligned(Align::Left),
            if has_subtitle { 0.6 } else { 1.0 },
        );
        write(&layout.subtitle, at(1.0, 0.8), small.aligned(Align::Right), 0.36);
        for (label, from, to) in [(&words.name, 0.0, 0.62), (&words.date, 0.66, 1.0)] {
            let style = fonts.fitted(
                label,
                TextStyle::new(em, theme.ink).aligned(Align::Left),
                width * 0.2,
            );
            canvas.text(label, at(from, 3.8), style);
            let left = at(from, 0.0).x + fonts.width(label, false) * style.size + em * 0.5;
            rule(layout, canvas, left, at(to, 0.0).x, at(0.0, 4.3).y);
        }
    } else {
        write(title, at(0.5, 0.6), small, 1.0);
    }
}

/// A maze or its key in one slot.
struct Entry<'a> {
    layout: &'a Layout,
    puzzle: &'a Puzzle,
    index: usize,
    is_key: bool,
    room: Rect,
    itinerary: Option<Itinerary>,
    moves: Notes,
    story: Option<Story>,
    pictures: [Option<Mark>; 2],
}

impl<'a> Entry<'a> {
    fn new(book: &Book<'a>, index: usize, is_key: bool, mut room: Rect) -> Self {
        let (layout, puzzle) = (book.layout, &book.puzzles[index]);
        let itinerary =
            is_key.then(|| Itinerary::of_answer(&puzzle.maze, &puzzle.solution)).flatten();
        let moves = itinerary.as_ref().and_then(|it| it.worth_writing(&puzzle.maze));
        let moves_room = Point::new(room.size().x, room.size().y * MOVES_SHARE);
        let moves = Notes::new(Topics { moves, ..layout.topics() }, layout.em() * 0.8, moves_room);
        let story = book.story(index).filter(|_| !is_key);
        let own = if is_key { &[None, None] } else { &layout.own_marks };
        let pictures = Mark::chosen(own, story, &layout.fonts);
        let story = story.filter(|_| own.iter().all(Option::is_none));
        room.min.y += story.map_or(0.0, |_| story_size(layout) * STORY_LINES);
        Self { layout, puzzle, index, is_key, room, itinerary, moves, story, pictures }
    }

    /// A key is small and is only looked up, so it does without the world.
    fn theme(&self) -> Theme {
        let theme = self.layout.theme;
        let sheet = theme.sheet();
        let colours = match (theme.is_dark, sheet.is_dark) {
            _ if !self.is_key || theme.world == World::Plain => return theme,
            _ if theme.is_line_art => {
                return Theme { floor: sheet.floor, hint: theme.hint, ..Theme::PAPER };
            }
            (true, false) => Theme { wall: theme.wall_shadow, ..Theme::LIGHT },
            (false, true) => Theme::DARK,
            _ => sheet,
        };
        let (ground, wall_shadow) = (Colour::TRANSPARENT, Colour::TRANSPARENT);
        Theme { floor: sheet.floor, ground, wall_shadow, wall_width: KEY_WALL, ..colours }
    }

    fn scene<'s>(&'s self, theme: &'s Theme) -> Scene<'s> {
        let (marks, solution) = match (self.is_key, self.layout.marks) {
            (false, marks) => (marks, &[][..]),
            (true, Marks::None) => (Marks::None, self.puzzle.solution()),
            (true, _) => (Marks::Arrows, self.puzzle.solution()),
        };
        let storeys = Storeys::filling(self.puzzle.maze.grid(), &[self.room.size()]);
        let (maze, itinerary) = (&self.puzzle.maze, self.itinerary.as_ref());
        let is_fine = maze.grid().cell_count() > MOST_DETAILED_CELLS;
        let finest = if is_fine { TEXTURED } else { DETAILED };
        let (border, pictures) = (self.puzzle.border(self.layout), &self.pictures);
        Scene {
            solution,
            itinerary,
            storeys,
            finest,
            border,
            pictures,
            ..Scene::new(maze, theme, marks)
        }
    }

    fn zoom(&self, content: Rect) -> f64 {
        zoom_to_fit(content.size(), self.room.size()).min(WIDEST_PITCH)
    }

    /// What the maze and its marks cover on the page.
    fn area(&self) -> Rect {
        let content = self.scene(&self.theme()).bounds();
        let reach = content.size() * (self.zoom(content) / 2.0);
        Rect::new(self.room.centre() - reach, self.room.centre() + reach)
    }

    fn draw(&self, canvas: &mut dyn Canvas, bottom: f64) {
        let mut theme = Theme { hint_style: RouteStyle::Solid, ..self.theme() };
        let content = self.scene(&theme).bounds();
        let zoom = self.zoom(content);
        if theme.wall_style == WallStyle::Line && theme.wall_width == Theme::PAPER.wall_width {
            // The usual line keeps a like weight from page to page.
            let weight = if is_room(&self.puzzle.maze) { 1.6 } else { 1.0 };
            let weight = if self.puzzle.maze.labels().is_empty() { weight } else { 0.8 };
            theme.wall_width = theme.wall_width.min(weight * MM / zoom);
        }
        if self.is_key && theme.is_monochrome && theme.hint == Theme::PAPER.hint {
            // Without colour, the answer stands out best as the one black line.
            let paleness = if is_room(&self.puzzle.maze) { 0.4 } else { 0.55 };
            let paleness = if self.puzzle.maze.exercise().is_some() { 0.0 } else { paleness };
            (theme.wall, theme.hint) = (theme.wall.mix(theme.floor, paleness), theme.ink);
        }
        self.scene(&theme).draw(&mut Placed::fitting(canvas, content, self.area()), content);
        let (layout, room) = (self.layout, self.room);
        if let Some(story) = self.story {
            let (text, size) = (layout.words.legend.caption(story), story_size(layout));
            let style = layout.fonts.fitted(
                text,
                TextStyle::new(size, theme.sheet().ink).bold(),
                room.size().x,
            );
            canvas.text(
                text,
                Point::new(room.centre().x, room.min.y - size * (STORY_LINES - 0.7)),
                style,
            );
        }
        let width = match layout.ages.is_some() || self.story.is_some() || layout.code_side() > 0.0
        {
            true => room.size().x,
            false => (self.scene(&theme).storeys.bounds().size().x * zoom).max(layout.em() * 16.0),
        };
        let middle = Point::new(room.centre().x, bottom + layout.em() * 1.4);
        let caption =
            Caption { layout, puzzle: self.puzzle, index: self.index, is_key: self.is_key };
        caption.draw(canvas, middle, width.min(room.size().x));
        self.moves.draw(canvas, &theme.sheet(), middle + Point::new(0.0, layout.em() * 0.8));
    }
}

fn story_size(layout: &Layout) -> f64 {
    layout.em() * if layout.per_page == 1 { 1.9 } else { 1.15 }
}
