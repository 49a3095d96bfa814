//! The book file: a book's choices as JSON, under the version of the format.

use hedgerow_draw::book::{Ages, Extra, Stock, Variety};
use hedgerow_draw::{Colour, World};
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Algorithm, Ends, Outline, Shape};
use hedgerow_words::{Failure, Phrase};
use serde_json::{Map, Value};

use crate::{Choices, Kind, Likeness, MARKS, marks_name, named};

pub const LARGEST: usize = 16 << 20;
/// Of all its pictures together.
pub const MOST_PIXELS: u64 = 100_000_000;
const MOST_PICTURES: usize = hedgerow_draw::book::MAX_MAZES;
const MARKER: &str = "hedgerow_book";
const VERSION: u64 = 1;
const BYTE_ORDER_MARK: char = '\u{feff}';
const NOT_OF_A_BOOK: [&str; 8] = [
    "own_language",
    "file_type",
    "has_solution",
    "has_heat_map",
    "is_transparent",
    "width",
    "dpi",
    "making",
];

/// Whether `bytes` are meant as a book file, sound or not.
pub fn resembles(bytes: &[u8]) -> bool {
    let text = str::from_utf8(bytes).unwrap_or_default().trim_start_matches(BYTE_ORDER_MARK);
    text.trim_start().starts_with('{') && text.contains(&format!("\"{MARKER}\""))
}

pub fn write(choices: &Choices) -> Result<String, Failure> {
    check(choices)?;
    let pinned = Choices { language: choices.pages_language(), ..choices.clone() };
    let mut fields: Map<_, _> =
        serde_json::to_value(pinned).and_then(serde_json::from_value).map_err(damaged)?;
    fields.retain(|name, _| !NOT_OF_A_BOOK.contains(&name.as_str()));
    // The marker comes first, whatever the order of the rest.
    let rest = serde_json::to_string_pretty(&fields).map_err(damaged)?;
    let text = format!("{{\n  \"{MARKER}\": {VERSION},{}\n", &rest[1..]);
    if text.len() > LARGEST { Err(too_large()) } else { Ok(text) }
}

pub fn read(bytes: &[u8]) -> Result<Choices, Failure> {
    if bytes.len() > LARGEST {
        return Err(too_large());
    }
    let text = str::from_utf8(bytes).ok().filter(|_| resembles(bytes));
    let text = text.ok_or(Phrase::new("book-file-other"))?.trim_start_matches(BYTE_ORDER_MARK);
    let mut fields: Map<_, _> = serde_json::from_str(text).map_err(damaged)?;
    match fields.remove(MARKER).and_then(|version| version.as_u64()) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(Phrase::new("book-file-later").into()),
        _ => return Err(Phrase::new("book-file-other").into()),
    }
    let mut choices: Choices = serde_json::from_value(Value::Object(fields)).map_err(damaged)?;
    choices.own_language = Some(choices.language);
    if choices.contents.kind == Kind::Maze {
        choices.contents.kind = Kind::Book;
    }
    check(&choices).map(|()| choices)
}

fn too_large() -> Failure {
    let (megabytes, megapixels) = (LARGEST >> 20, MOST_PIXELS / 1_000_000);
    let limits =
        Phrase::new("book-file-large").with("megabytes", megabytes).with("megapixels", megapixels);
    limits.with("pictures", MOST_PICTURES).into()
}

fn damaged(error: serde_json::Error) -> Failure {
    Phrase::new("book-file-damaged").with("cause", shortened(&error.to_string())).into()
}

/// Part of a file, fit to be shown.
fn shortened(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(120).collect()
}

/// A name that means nothing would otherwise give the usual choice, without a word.
fn check(choices: &Choices) -> Result<(), Failure> {
    fn known<'a>(
        field: &'static str,
        names: impl IntoIterator<Item = &'a String>,
        is_known: impl Fn(&str) -> bool,
    ) -> Result<(), Failure> {
        let unknown = |name| {
            Phrase::new("book-file-unknown").with("field", field).with("name", shortened(name))
        };
        names
            .into_iter()
            .find(|name| !is_known(name))
            .map_or(Ok(()), |name| Err(unknown(name).into()))
    }
    let (contents, colours) = (&choices.contents, &choices.colours);
    let (given, style) = (&contents.given, &contents.given.style);
    known("ages", &contents.ages, |it| named(Ages::ALL, Ages::name, it).is_some())?;
    known("mix", &contents.mix, |it| named(Variety::ALL, Variety::name, it).is_some())?;
    known("extras", &choices.extras, |it| named(Extra::ALL, Extra::name, it).is_some())?;
    known("stock", [&choices.stock], |it| named(Stock::ALL, Stock::name, it).is_some())?;
    known("marks", [&contents.marks], |it| named(&MARKS, marks_name, it).is_some())?;
    known("rules", contents.rules.keys(), |it| named(Rule::ALL, Rule::name, it).is_some())?;
    known("shapes", contents.shapes.iter().chain(&given.shape), |it| it.parse::<Shape>().is_ok())?;
    known("algorithm", [&contents.algorithm], |it| it.parse::<Algorithm>().is_ok())?;
    known("ends", &given.ends, |it| it.parse::<Ends>().is_ok())?;
    known("theme", &style.theme, |_| style.base().is_some())?;
    let worlds = style.world.iter().chain([&contents.world]);
    known("world", worlds, |it| it.is_empty() || it.parse::<World>().is_ok())?;
    let typed = [&colours.walls, &colours.solution, &colours.background, &colours.cover];
    let colours = [&style.walls, &style.path, &style.background].into_iter().flatten().chain(typed);
    known("colours", colours, |it| it.trim().is_empty() || it.trim().parse::<Colour>().is_ok())?;

    let mut pixels = 0_u64;
    for likeness in contents.stencils.iter().chain(choices.own_marks.iter().flatten()) {
        match likeness {
            Likeness::Outline(name) => {
                known("outline", [name], |it| it.parse::<Outline>().is_ok())?
            }
            // About as many as its silhouette has.
            Likeness::Text(_) => pixels = pixels.saturating_add(MOST_PIXELS / 300),
            Likeness::Pixels(picture) if picture.is_whole() => {
                pixels = pixels.saturating_add(picture.count())
            }
            Likeness::Pixels(_) => return Err(Phrase::new("book-file-runs").into()),
        }
    }
    if pixels > MOST_PIXELS || contents.stencils.len() > MOST_PICTURES {
        Err(too_large())
    } else {
        Ok(())
    }
}
