//! The pages round the mazes: copyright, owner, rules, the openings of chapters, and the certificate.

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Outline, Recipe};

use super::caption::stars;
use super::order::{Chapter, Page};
use super::sheet::{Sheet, frame};
use super::title_page::emblem;
use super::words::numbered;
use super::{Book, Puzzle};
use crate::art::{self, Pose};
use crate::notes::{Notes, Topics};
use crate::scene::Scene;
use crate::{Align, Mark, Marks, Placed, RouteStyle, TextStyle, Theme, World};

/// For a book that has too few pictures of its own.
const SPARE_PICTURES: [Outline; 6] = [
    Outline::Owl,
    Outline::Rocket,
    Outline::Whale,
    Outline::Sun,
    Outline::Strawberry,
    Outline::Turtle,
];
/// More rings than this would be too small to colour.
const MOST_RINGS: usize = 40;

/// The theme of a drawing that stands on the bare page.
fn plain(sheet: &Sheet) -> Theme {
    let theme =
        Theme { world: World::Plain, wall_shadow: crate::Colour::TRANSPARENT, ..sheet.theme };
    if sheet.layout.theme.world == World::Plain {
        theme
    } else {
        Theme { wall: theme.ink, wall_width: 0.11, ..theme }
    }
}

fn picture(sheet: &mut Sheet, outline: Outline, room: Rect) {
    let (theme, side) = (plain(sheet), room.size().x.min(room.size().y));
    // The line grows more slowly than the picture does.
    Mark::of_outline(outline)
        .inspect(|mark| mark.draw_within(sheet.canvas, &theme, room, 0.16 / side.sqrt()));
}

pub(super) fn copyright(sheet: &mut Sheet) {
    let (layout, width) = (sheet.layout, sheet.area.size().x * 0.7);
    let style = sheet.style(0.9).aligned(Align::Left);
    let mut at = sheet.paragraph(&layout.title, sheet.at(0.0, 0.74), width, style.bold());
    for text in [&layout.copyright, &layout.words.rights] {
        at = sheet.paragraph(text, at + Point::new(0.0, sheet.em * 0.6), width, style);
    }
}

pub(super) fn owner(book: &Book, sheet: &mut Sheet) {
    let mut outlines = book.outlines(0..book.puzzles.len());
    outlines.extend(
        SPARE_PICTURES.into_iter().filter(|spare| !outlines.contains(spare)).collect::<Vec<_>>(),
    );
    for (nth, outline) in (0..6).zip(outlines) {
        let (left, top) = (0.03 + 0.33 * f64::from(nth % 3), if nth < 3 { 0.08 } else { 0.7 });
        picture(sheet, outline, sheet.between((left, top), (left + 0.28, top + 0.2)));
    }
    let plate = sheet.between((0.02, 0.34), (0.98, 0.64));
    frame(sheet.canvas, plate, sheet.em * 2.5, sheet.em * 0.22, sheet.theme.ink);
    sheet.write(&sheet.layout.words.belongs_to, sheet.at(0.5, 0.42), sheet.style(2.7).bold());
    sheet.blank(0.12, 0.88, 0.57);
}

pub(super) fn how_to(book: &Book, sheet: &mut Sheet, pages: &[Page]) {
    let (layout, words, width) = (sheet.layout, &sheet.layout.words, sheet.area.size().x * 0.92);
    sheet.write(&words.how_to, sheet.at(0.5, 0.04), sheet.style(2.7).bold());
    let mazes = || book.puzzles.iter().map(Puzzle::maze);
    let is_used = |&rule: &Rule| mazes().any(|maze| maze.rules().has(rule));
    let rules: Vec<_> = Rule::ALL.iter().copied().filter(is_used).collect();
    let has_stairs = mazes().any(|maze| maze.grid().floors() > 1);
    let has_bridges = mazes().any(|maze| !maze.crossings().is_empty());
    let is_brief = rules.len() < 3;
    let style = sheet.style(if is_brief { 1.35 } else { 1.1 }).aligned(Align::Left);
    let below = sheet.paragraph(&words.basics, sheet.at(0.04, 0.11), width, style);

    let height = sheet.area.size().y * if is_brief { 0.26 } else { 0.18 };
    let (theme, sample) = (Theme { hint_style: RouteStyle::Solid, ..plain(sheet) }, sample());
    for (left, is_solved) in [(0.04, false), (0.53, true)] {
        let Some(Puzzle { maze, solution, .. }) = &sample else { break };
        let corner = Point::new(sheet.at(left, 0.0).x, below.y);
        let room = Rect::new(corner, corner + Point::new(sheet.area.size().x * 0.43, height));
        let solution = if is_solved { &solution[..] } else { &[] };
        let scene = Scene { solution, ..Scene::new(maze, &theme, Marks::Mouse) };
        scene.draw(&mut Placed::fitting(sheet.canvas, scene.bounds(), room), scene.bounds());
    }
    let mut at = below + Point::new(0.0, height + style.size);
    let room = Point::new(width, sheet.area.size().y * 0.36);
    let notes =
        Notes::new(Topics { rules: &rules, has_stairs, ..layout.topics() }, style.size, room);
    notes.draw(sheet.canvas, &sheet.theme, at + Point::new(notes.size().x / 2.0, 0.0));
    at.y += notes.size().y + style.size;
    let is_rated = book.puzzles.iter().any(|puzzle| puzzle.difficulty.is_some());
    let own = [has_bridges.then(|| words.bridges.clone()), is_rated.then(|| words.stars.clone())];
    for text in own.into_iter().flatten().chain(book.notes(pages)) {
        at = sheet.paragraph(&text, at, width, style) + Point::new(0.0, style.size * 0.5);
    }
}

fn sample() -> Option<Puzzle> {
    Puzzle::rated(Recipe::default().with_size(5, 5).with_seed(3).generate().ok()?, None).ok()
}

pub(super) fn chapter(
    book: &Book,
    sheet: &mut Sheet,
    Chapter { number, level, puzzles }: &Chapter,
) {
    let (words, theme) = (&sheet.layout.words, sheet.theme);
    sheet.write(
        &numbered(&words.chapter, number),
        sheet.at(0.5, 0.06),
        TextStyle::new(sheet.em * 1.7, theme.muted),
    );
    sheet.write(words.chapter_name(level.level()), sheet.at(0.5, 0.125), sheet.style(3.8).bold());
    let star = sheet.em * 2.6;
    let left = sheet.at(0.5, 0.2) - Point::new(star * 2.375, 0.0);
    stars(sheet.canvas, &theme, left, star, *level);
    let room = sheet.between((0.12, 0.28), (0.88, 0.72));
    match book.outlines(puzzles.clone()).last() {
        Some(&outline) => picture(sheet, outline, room),
        None => emblem(sheet.canvas, &sheet.layout.theme, room, 1 + 2 * u32::from(level.level())),
    }
    if puzzles.len() > MOST_RINGS || !sheet.layout.is_for_children() {
        return;
    }
    sheet.write(&words.tally, sheet.at(0.5, 0.79), sheet.style(1.25));
    let across = puzzles.len().div_ceil(puzzles.len().div_ceil(10));
    let room = sheet.between((0.0, 0.83), (1.0, 1.0));
    let pitch = (room.size().x / 10.0).min(room.size().y / puzzles.len().div_ceil(across) as f64);
    for (nth, index) in puzzles.clone().enumerate() {
        let (column, row) =
            ((nth % across) as f64 - (across - 1) as f64 / 2.0, (nth / across) as f64 + 0.5);
        let at = Point::new(room.centre().x + column * pitch, room.min.y + row * pitch);
        art::badge(sheet.canvas, &theme, Pose::new(at, pitch * 0.86), index + 1, theme.ink);
    }
}

pub(super) fn certificate(book: &Book, sheet: &mut Sheet) {
    let (layout, words, em, ink) = (sheet.layout, &sheet.layout.words, sheet.em, sheet.theme.ink);
    frame(sheet.canvas, sheet.area, em * 2.0, em * 0.45, ink);
    frame(sheet.canvas, sheet.area.grown(-em * 0.9), em * 1.3, em * 0.1, ink);
    sheet.area = sheet.area.grown(-em * 2.0);
    let (theme, size) = (plain(sheet), sheet.area.size().y * 0.2);
    let cup = Pose::new(sheet.at(0.5, 0.17), size);
    Mark::built_in("🏆 orange", &layout.fonts).inspect(|mark| mark.draw(sheet.canvas, &theme, cup));
    for (aside, down, share) in [(0.85, 0.1, 0.26), (1.15, -0.2, 0.17), (0.72, -0.34, 0.13)] {
        for side in [-1.0, 1.0] {
            let at = cup.at + Point::new(aside * side, down) * size.min(sheet.area.size().x * 0.3);
            art::star(sheet.canvas, Pose::new(at, size * share), ink);
        }
    }
    sheet.write(&words.certificate, sheet.at(0.5, 0.36), sheet.style(4.0).bold());
    sheet.write(&words.awarded, sheet.at(0.5, 0.46), sheet.style(1.5));
    sheet.blank(0.12, 0.88, 0.58);
    sheet.write(
        &numbered(&words.solved, book.puzzles.len()),
        sheet.at(0.5, 0.64),
        sheet.style(1.5),
    );
    sheet.paragraph(
        &layout.title,
        sheet.at(0.5, 0.7),
        sheet.area.size().x * 0.85,
        sheet.style(1.9).bold(),
    );
    for (label, left) in [(&words.date, 0.08), (&words.signed, 0.56)] {
        sheet.blank(left, left + 0.36, 0.91);
        sheet.write(label, sheet.at(left + 0.18, 0.94), sheet.style(1.1));
    }
}
