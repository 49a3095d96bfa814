//! The title page.

use std::borrow::Cow;
use std::f64::consts::PI;

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::{Algorithm, Outline, Recipe, Shape};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

use super::order::Page;
use super::sheet::Sheet;
use super::words::numbered;
use super::{Book, Extra, Layout, Puzzle};
use crate::art::{self, Pose};
use crate::illustration::{Border, Story};
use crate::placed::Placed;
use crate::scene::Scene;
use crate::{Canvas, Figure, Fonts, Mark, Marks, RouteStyle, TextStyle, Theme, WallStyle, World};

const MOST_LINES: usize = 4;

pub(super) fn draw(book: &Book, sheet: &mut Sheet, pages: &[Page]) {
    let (layout, em, theme) = (book.layout, sheet.em, sheet.theme);
    let has_author = !layout.author.is_empty();
    let room =
        Rect::new(sheet.at(0.06, 0.36), sheet.at(0.94, if has_author { 0.84 } else { 0.86 }));
    match book.showpiece().filter(|_| layout.theme.world == World::Plain) {
        Some(outline) => showpiece(sheet.canvas, layout, &layout.theme, outline, room),
        None => emblem(sheet.canvas, &layout.theme, room, 6),
    }
    let room = Point::new(sheet.area.size().x * 0.94, sheet.area.size().y * 0.2);
    let (lines, size) = broken(&layout.fonts, &layout.title, room, em * 4.6);
    for (nth, line) in lines.iter().enumerate() {
        let above = (lines.len() - nth) as f64 - 0.5;
        let at = sheet.at(0.5, 0.21) - Point::new(0.0, above * size * 1.15);
        sheet.write(line, at, TextStyle::new(size, theme.ink).bold());
    }
    let count = (book.puzzles.len() > 1).then(|| numbered(&layout.words.count, book.puzzles.len()));
    let subtitles =
        Some(layout.subtitle.clone()).filter(|line| !line.is_empty()).into_iter().chain(count);
    for (line, down) in subtitles.zip([0.25, 0.3]) {
        sheet.write(&line, sheet.at(0.5, down), TextStyle::new(em * 1.7, theme.muted));
    }
    sheet.write(&layout.author, sheet.at(0.5, 0.9), TextStyle::new(em * 1.9, theme.ink).bold());
    let notes = book.notes(pages).filter(|_| !layout.has(Extra::HowTo));
    for (note, ems) in notes.zip([2.6, 1.0]) {
        let at = sheet.at(0.5, 1.0) - Point::new(0.0, em * ems);
        sheet.write(&note, at, TextStyle::new(em, theme.muted));
    }
}

/// A maze in `outline`, whose way through is begun.
pub(super) fn showpiece(
    canvas: &mut dyn Canvas,
    layout: &Layout,
    theme: &Theme,
    outline: Outline,
    room: Rect,
) {
    let mut recipe = Recipe::default().with_size(15, 15);
    recipe.outline = Some(outline);
    let made =
        (0..8).filter_map(|seed| Puzzle::rated(recipe.with_seed(seed).generate().ok()?, None).ok());
    let Some(Puzzle { maze, solution, .. }) = &made.max_by_key(|puzzle| puzzle.solution.len())
    else {
        return;
    };
    let theme = &Theme {
        wall_width: 0.13,
        wall_style: WallStyle::Line,
        hint_style: RouteStyle::Dotted,
        ..*theme
    };
    let (border, pictures) =
        (Border::of(maze), &Mark::chosen(&[None, None], Story::of(maze), &layout.fonts));
    let solution = &solution[..solution.len() * 2 / 5];
    let scene = Scene {
        solution,
        border: border.as_ref(),
        pictures,
        ..Scene::new(maze, theme, Marks::Pictures)
    };
    scene.draw(&mut Placed::fitting(canvas, scene.bounds(), room), scene.bounds());
}

/// The lines of `title`, and the largest size up to `largest` at which they fit in `room`.
pub(super) fn broken<'a>(
    fonts: &Fonts,
    title: &'a str,
    room: Point,
    largest: f64,
) -> (Vec<Cow<'a, str>>, f64) {
    let mut best = (Vec::new(), 0.0);
    for count in 1..=MOST_LINES {
        let lines = even_lines(title, count);
        let widest = lines.iter().map(|line| fonts.width(line, true)).fold(0.0, f64::max);
        let size = largest.min(room.x / widest).min(room.y / lines.len() as f64 / 1.15);
        // Another line has to earn its place.
        if size > best.1 * 1.15 {
            best = (lines, size);
        }
    }
    best
}

/// Up to `count` lines, the longest of which is as short as it can be.
fn even_lines(title: &str, count: usize) -> Vec<Cow<'_, str>> {
    let words = WordSeparator::Custom(|line| {
        let mut start = 0;
        let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
        Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
    });
    let options = |columns| Options::new(columns).break_words(false).word_separator(words);
    let wrapped = |columns| textwrap::wrap(title.trim(), options(columns));
    let all = textwrap::core::display_width(title);
    let mut tries = (all / count..all).map(wrapped);
    tries.find(|lines| lines.len() <= count).unwrap_or_else(|| vec![title.trim().into()])
}

/// A round maze with the cheese in its middle, and the mouse on its way there.
pub(super) fn emblem(canvas: &mut dyn Canvas, theme: &Theme, room: Rect, rings: u32) {
    let recipe =
        Recipe::new(Algorithm::Backtracker, Shape::Circle).with_size(rings, rings).with_seed(6);
    let Ok(maze) = recipe.generate() else { return };
    let Ok(Some(path)) = maze.shortest_path() else { return };
    if theme.world != World::Plain {
        let theme = &Theme { hint_style: RouteStyle::Dotted, ..*theme };
        let scene = Scene { solution: &path, ..Scene::new(&maze, theme, Marks::Mouse) };
        return scene.draw(&mut Placed::fitting(canvas, scene.bounds(), room), scene.bounds());
    }
    let theme = Theme { wall_width: 0.17, ..*theme };
    let figure = Figure::new(&maze, &theme);
    let Some(gap) = figure.gap(maze.start()) else { return };
    let canvas = &mut Placed::fitting(canvas, figure.bounds().grown(0.5), room);
    figure.walls(canvas);
    figure.route(canvas, &path, RouteStyle::Dotted, theme.hint);
    art::cheese(canvas, &theme, figure.pose(maze.goals()[0]).scaled(1.75));
    art::mouse(
        canvas,
        &theme,
        Pose::new(gap.at + gap.outward * 0.9, 1.5).facing(gap.outward.angle() + PI),
        0.0,
    );
}
