//! The wraparound cover: the back, the spine and the front on one sheet.

use hedgerow_maze::Recipe;
use hedgerow_maze::geometry::{Point, Rect};

use super::press::{BLEED, INCH, Press, SMALLEST_TYPE};
use super::sheet::{LEADING, Sheet, frame, rounded};
use super::title_page::{broken, emblem, showpiece};
use super::words::numbered;
use super::{Book, Layout};
use crate::illustration::{paint, trace};
use crate::notes::wrapped;
use crate::scene::Scene;
use crate::{Canvas, Colour, Figure, Mark, Marks, Placed, TextStyle, Theme};

/// The press prints the barcode here, so far from the spine and from the foot.
const BARCODE: Point = Point::new(2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f64 = 0.25 * INCH;
/// Nothing that matters stands nearer than this to a cut or a fold.
const SAFE_MARGIN: f64 = 0.4 * INCH;
/// A spine has words from so many pages, and they keep so far from its folds.
const FEWEST_SPINE_PAGES: usize = 80;
const FOLD_MARGIN: f64 = 0.0625 * INCH;
/// From the top of a capital to the foot of a "g", and to its middle, in ems.
const TYPE_HEIGHT: f64 = 1.0;
const TYPE_MIDDLE: f64 = 0.11;
/// The cells across one side of the maze that patterns the ground.
const PATTERN_CELLS: f64 = 11.0;

const NAVY: Colour = Colour::hex(0x1b2559);
const CHILDRENS_GROUND: Colour = Colour::hex(0x1c8fe0);
const ADULTS_GROUND: Colour = Colour::hex(0x14403d);

/// Where the parts of the cover lie, in points.
pub(super) struct Wrap {
    back: Rect,
    front: Rect,
}

impl Wrap {
    pub(super) fn of(book: &Book) -> Self {
        // A leaf has two pages, printed or not.
        let spine = book.page_count().next_multiple_of(2) as f64 * book.layout.stock.thickness();
        let (trim, corner) = (book.layout.paper.points(), Point::new(BLEED, BLEED));
        let front = corner + Point::new(trim.x + spine, 0.0);
        Self { back: Rect::new(corner, corner + trim), front: Rect::new(front, front + trim) }
    }

    pub(super) fn size(&self) -> Point {
        self.front.max + Point::new(BLEED, BLEED)
    }
}

/// The theme of what is drawn on the cover's white panels.
fn panel_theme() -> Theme {
    let (floor, wall_shadow) = (Colour::WHITE, Colour::TRANSPARENT);
    Theme {
        floor,
        wall: NAVY,
        ink: NAVY,
        wall_shadow,
        wall_width: 0.13,
        hint: Colour::hex(0xe5322d),
        ..Theme::LIGHT
    }
}

pub(super) fn draw(book: &Book, canvas: &mut dyn Canvas) {
    let (layout, wrap) = (book.layout, Wrap::of(book));
    let is_playful = layout.is_for_children() || book.showpiece().is_some();
    let usual = if is_playful { CHILDRENS_GROUND } else { ADULTS_GROUND };
    let ground = Colour { a: 255, ..layout.cover_colour.unwrap_or(usual) };
    let canvas = &mut Press::new(canvas, layout, &panel_theme());
    pattern(canvas, ground, wrap.size(), wrap.back.size().x / PATTERN_CELLS);
    spine(book, canvas, &wrap);
    let sheet = &mut Sheet::new(canvas, layout, 0);
    // Type is sized by the width of the page, as in a poster.
    (sheet.theme, sheet.em) =
        (panel_theme(), wrap.front.size().x.min(wrap.front.size().y * 0.8) / 50.0);
    sheet.area = wrap.front.grown(-SAFE_MARGIN);
    front(book, sheet);
    sheet.area = wrap.back.grown(-SAFE_MARGIN);
    back(book, sheet, wrap.back);
}

/// A maze in a lighter tone over all of it.
fn pattern(canvas: &mut dyn Canvas, ground: Colour, size: Point, pitch: f64) {
    canvas.rect(Rect::new(Point::default(), size), ground);
    let [across, down] = [size.x, size.y].map(|side| (side / pitch) as u32 + 3);
    let Ok(maze) = Recipe::default().with_size(across, down).generate() else { return };
    let wall = ground.mix(Colour::WHITE, 0.13);
    let theme = Theme { wall, wall_width: 0.24, ..panel_theme() };
    let origin = (size - Point::new(across.into(), down.into()) * pitch) * 0.5;
    Figure::new(&maze, &theme).walls(&mut Placed { canvas, origin, zoom: pitch });
}

fn panel(sheet: &mut Sheet, rect: Rect, colour: Colour) {
    let radius = (sheet.em * 2.0).min(rect.size().y / 2.0 - sheet.em * 0.2);
    sheet.canvas.polygon(&rounded(rect.grown(-sheet.em * 0.1), radius), colour);
    frame(sheet.canvas, rect, radius, sheet.em * 0.3, NAVY);
}

/// Words in a lozenge.
fn tag(sheet: &mut Sheet, text: &str, at: Point, ems: f64, (room, colour): (f64, Colour)) {
    let style =
        sheet.layout.fonts.fitted(text, sheet.style(ems).bold(), room - sheet.em * ems * 1.6);
    let reach = Point::new(sheet.layout.fonts.width(text, true) / 2.0 + 0.8, 0.0) * style.size;
    let reach = reach + Point::new(0.0, sheet.em * ems * 0.95);
    panel(sheet, Rect::new(at - reach, at + reach), colour);
    sheet.canvas.text(text, at, style);
}

/// Words with a dark edge and a shadow, which show on any ground.
fn edged(sheet: &mut Sheet, text: &str, at: Point, style: TextStyle) {
    let style = sheet.layout.fonts.fitted(text, style, sheet.area.size().x - style.size * 0.3);
    for drop in [0.07, 0.0] {
        let rings = sheet.layout.fonts.rings(text, at + Point::new(0.0, drop * style.size), style);
        for ring in &rings {
            trace(sheet.canvas, ring.iter().chain(ring.first()), style.size * 0.22, NAVY);
        }
        sheet.canvas.shape(&rings, NAVY);
    }
    sheet.canvas.text(text, at, style);
}

fn front(book: &Book, sheet: &mut Sheet) {
    let (layout, words, width) = (book.layout, &book.layout.words, sheet.area.size().x);
    let has_subtitle = !layout.subtitle.is_empty();
    let room = sheet.between((0.02, 0.0), (0.98, if has_subtitle { 0.23 } else { 0.28 }));
    let (lines, size) = broken(&layout.fonts, &layout.title, room.size(), sheet.em * 8.0);
    for (nth, line) in lines.iter().enumerate() {
        let down = (nth as f64 - (lines.len() - 1) as f64 / 2.0) * size * 1.12;
        let colour = if nth % 2 == 0 { paint("yellow") } else { Colour::WHITE };
        edged(
            sheet,
            line,
            room.centre() + Point::new(0.0, down),
            TextStyle::new(size, colour).bold(),
        );
    }
    let white = |sheet: &Sheet, ems: f64| TextStyle::new(sheet.em * ems, Colour::WHITE).bold();
    edged(sheet, &layout.subtitle, sheet.at(0.5, 0.26), white(sheet, 2.0));

    let has_author = !layout.author.is_empty();
    let foot = if has_author { 0.88 } else { 0.95 };
    let window = sheet.between((0.02, 0.31), (0.98, foot));
    panel(sheet, window, Colour::WHITE);
    let room =
        Rect::new(window.grown(-sheet.em * 1.4).min, window.max - Point::new(1.4, 2.6) * sheet.em);
    match book.showpiece() {
        Some(outline) => showpiece(sheet.canvas, layout, &panel_theme(), outline, room),
        None => emblem(sheet.canvas, &panel_theme(), room, 6),
    }
    let ages = layout.ages.filter(|_| layout.is_for_children());
    let ages = ages.map(|ages| numbered(&words.ages, ages.name().replace('-', "–")));
    let other = ages.or(layout.has_keys.then(|| words.with_answers.clone()));
    let count = numbered(&words.count, book.puzzles.len());
    let across = if other.is_some() { 0.28 } else { 0.5 };
    tag(sheet, &count, sheet.at(across, foot), 2.2, (width * 0.42, paint("yellow")));
    if let Some(other) = other {
        tag(sheet, &other, sheet.at(0.72, foot), 2.2, (width * 0.42, paint("pink")));
    }
    edged(sheet, &layout.author, sheet.at(0.5, 0.965), white(sheet, 2.3));
}

fn back(book: &Book, sheet: &mut Sheet, trim: Rect) {
    let (layout, em) = (book.layout, sheet.em);
    let corner = trim.max - Point::new(BARCODE_MARGIN, BARCODE_MARGIN);
    let barcode = Rect::new(corner - BARCODE, corner);
    sheet.canvas.rect(barcode, Colour::WHITE);
    if layout.has_keys && layout.is_for_children() {
        let room = barcode.min.x - sheet.area.min.x - em;
        let at = Point::new(sheet.area.min.x + room / 2.0, barcode.centre().y);
        tag(sheet, &layout.words.with_answers, at, 1.7, (room, paint("yellow")));
    }
    sheet.area.max.y = barcode.min.y - em * 1.5;

    let window = sheet.between((0.02, 0.0), (0.98, 0.3));
    panel(sheet, window, Colour::WHITE);
    let usual = numbered(&layout.words.blurb, book.puzzles.len());
    let blurb = layout.blurb.split_whitespace().collect::<Vec<_>>().join(" ");
    let (blurb, room) =
        (if blurb.is_empty() { usual } else { blurb }, window.grown(-em * 1.6).size());
    let height =
        |size: f64| wrapped(&layout.fonts, &blurb, room.x / size).len() as f64 * LEADING * size;
    let size = (0..40)
        .map(|nth| em * 1.9 * 0.96_f64.powi(nth))
        .find(|&size| height(size) <= room.y)
        .unwrap_or(0.0);
    let first = window.centre() - Point::new(0.0, (height(size) - LEADING * size) / 2.0);
    sheet.paragraph(&blurb, first, room.x, TextStyle::new(size, NAVY));

    let all = 0..book.puzzles.len();
    let pictures: Vec<_> = all.clone().filter(|&nth| book.puzzles[nth].maze.has_mask()).collect();
    let shown = if pictures.len() > 4 { pictures } else { all.collect() };
    let count = shown.len().min(4);
    for nth in 0..count {
        let (left, top) = (0.02 + 0.495 * (nth % 2) as f64, 0.33 + 0.345 * (nth / 2) as f64);
        let card = sheet.between((left, top), (left + 0.465, top + 0.32));
        panel(sheet, card, Colour::WHITE);
        // Not the first, which is on the front, if there are others.
        let index = shown[((nth * 2 + 1) * shown.len() / (count * 2)).max(nth)];
        sample(book, sheet.canvas, index, card.grown(-em * 1.1));
    }
}

fn sample(book: &Book, canvas: &mut dyn Canvas, index: usize, room: Rect) {
    let (puzzle, theme) = (&book.puzzles[index], panel_theme());
    let story = book.story(index);
    let pictures = &Mark::chosen(&book.layout.own_marks, story, &book.layout.fonts);
    let border = puzzle.border(book.layout);
    let scene = Scene { border, pictures, ..Scene::new(&puzzle.maze, &theme, Marks::Mouse) };
    scene.draw(&mut Placed::fitting(canvas, scene.bounds(), room), scene.bounds());
}

/// The title and the author, read from the top down, if the spine is wide enough.
fn spine(book: &Book, canvas: &mut dyn Canvas, wrap: &Wrap) {
    let Layout { title, author, fonts, .. } = book.layout;
    let spine = Rect::new(
        Point::new(wrap.back.max.x, wrap.back.min.y),
        Point::new(wrap.front.min.x, wrap.front.max.y),
    );
    let text = if author.is_empty() { title.clone() } else { format!("{title}  ·  {author}") };
    let size = ((spine.size().x - 2.0 * FOLD_MARGIN) / TYPE_HEIGHT).min(20.0);
    let style = fonts.fitted(
        &text,
        TextStyle::new(size, Colour::WHITE).bold(),
        spine.size().y - 2.0 * SAFE_MARGIN,
    );
    if book.page_count() < FEWEST_SPINE_PAGES || style.size < SMALLEST_TYPE {
        return;
    }
    let mut rings = fonts.rings(&text, Point::new(0.0, -TYPE_MIDDLE * style.size), style);
    rings.iter_mut().flatten().for_each(|at| *at = spine.centre() + Point::new(-at.y, at.x));
    let is_pale = book.layout.cover_colour.is_some_and(|colour| colour.grey().r > 150);
    canvas.shape(&rings, if is_pale { NAVY } else { Colour::WHITE });
}
