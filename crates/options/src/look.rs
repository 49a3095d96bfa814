//! The flags that pictures and books share: colours, walls, marks and the title.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use hedgerow_draw::{Colour, Error, Fonts, Marks, Theme, WallStyle, World};
use hedgerow_printout::{Likeness, MARKS, Style, marks_name};
use hedgerow_words::Language;

use super::{parse, stencils};

/// Larger than any font, a collection for all of Chinese, Japanese and Korean included.
const LARGEST_FONT: u64 = 256 << 20;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Drawing options")]
pub struct LookOptions {
    /// A title, in any language that a font has
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,

    /// A font for characters that the built-in one lacks [default: an installed one]
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,

    /// The language of the words that are printed: en or zh [default: en]
    #[arg(long, value_parser = language)]
    pub language: Option<Language>,

    /// The colours to start from [default: paper]
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Theme::ALL, |theme| theme.name))]
    theme: Option<Theme>,

    /// The place that the maze stands in [default: plain]
    #[arg(long, ignore_case = true, value_parser = parse::one_of(World::ALL, World::name))]
    #[arg(conflicts_with = "wall_style")]
    world: Option<World>,

    /// Draw the world in outlines, to colour in
    #[arg(long, requires = "world", conflicts_with = "theme")]
    line_art: bool,

    /// Thin lines or thick blocks [default: line]
    #[arg(long, value_name = "STYLE", ignore_case = true)]
    #[arg(value_parser = parse::one_of(&[WallStyle::Line, WallStyle::Block], wall_name))]
    wall_style: Option<WallStyle>,

    /// The share of a cell that a wall takes [default: 0.11; 0.5 for blocks]
    #[arg(long, value_name = "0.01..0.9", allow_hyphen_values = true)]
    thickness: Option<f64>,

    /// The colour of walls: #rrggbb or a name
    #[arg(long, alias = "wall-color", value_name = "COLOUR")]
    wall_colour: Option<Colour>,

    /// The colour of the solution
    #[arg(long, alias = "path-color", value_name = "COLOUR")]
    path_colour: Option<Colour>,

    /// The colour of the background
    #[arg(long, value_name = "COLOUR")]
    background: Option<Colour>,

    /// Leave the background out
    #[arg(long, conflicts_with = "background")]
    transparent: bool,

    /// What stands at the start and the goal [default: pictures in an outline or a book, else arrows]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = parse::one_of(&MARKS, marks_name))]
    pub marks: Option<Marks>,

    /// Your own picture at the start: an emoji or other character, an outline's name, or a file
    #[arg(long, value_name = "PICTURE")]
    start_mark: Option<PathBuf>,

    /// The same at the goal
    #[arg(long, value_name = "PICTURE")]
    goal_mark: Option<PathBuf>,

    /// Draw the border of an outline or mask along its cells, not as a curve
    #[arg(long)]
    pub stepped: bool,

    #[arg(skip)]
    last_fonts: LastFonts,
}

/// The characters that the built-in font lacked, and the fonts that were found for them. Finding
/// those takes longer than drawing a maze, so the clones that write a batch share them.
#[derive(Clone, Debug, Default)]
struct LastFonts(Arc<Mutex<Option<Found>>>);
type Found = (BTreeSet<char>, Fonts);

/// It is no choice of the user's.
impl PartialEq for LastFonts {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn language(text: &str) -> Result<Language, &'static str> {
    let tongue = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    Some(Language::from_locale(text))
        .filter(|it| tongue(it.tag()) == tongue(text))
        .ok_or("give en or zh")
}

fn wall_name(style: WallStyle) -> &'static str {
    if style == WallStyle::Block { "block" } else { "line" }
}

impl LookOptions {
    pub fn style(&self) -> Style {
        let background = self.background.or(self.transparent.then_some(Colour::TRANSPARENT));
        let [walls, path, background] = [self.wall_colour, self.path_colour, background]
            .map(|it| it.map(|colour| colour.to_string()));
        Style {
            theme: self.theme.map(|theme| theme.name.into()),
            world: self.world.map(|world| world.name().into()),
            is_line_art: self.line_art,
            has_blocks: self.wall_style.map(|style| style == WallStyle::Block),
            thickness: self.thickness,
            walls,
            path,
            background,
        }
    }

    /// Whether any flag but `--font` was given.
    pub fn has_choices(&self) -> bool {
        self.style() != Style::default()
            || self.stepped
            || (&self.title, self.language, self.marks) != (&None, None, None)
            || self.start_mark.as_ref().or(self.goal_mark.as_ref()).is_some()
    }

    pub fn own_marks(&self) -> Result<[Option<Likeness>; 2]> {
        let read = |name: &Option<PathBuf>, flag| {
            name.as_deref().map(|name| stencils::mark(name, flag, &self.font)).transpose()
        };
        Ok([read(&self.start_mark, "--start-mark")?, read(&self.goal_mark, "--goal-mark")?])
    }

    /// The built-in font, those given, and installed ones for the rest of `text`.
    pub fn fonts(&self, text: &str) -> Result<Fonts> {
        let lacked: BTreeSet<char> = Fonts::default().missing(text).collect();
        let mut last = self.last_fonts.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*last {
            Some((known, fonts)) if *known == lacked => Ok(fonts.clone()),
            _ => Ok(last.insert((lacked, fonts(&self.font, text)?)).1.clone()),
        }
    }
}

pub fn fonts(files: &[PathBuf], text: &str) -> Result<Fonts> {
    let mut fonts = Fonts::default();
    for path in files {
        let mut add = || {
            let file = std::fs::metadata(path)?;
            anyhow::ensure!(file.is_file() && file.len() <= LARGEST_FONT, "it is not a font file");
            Ok(fonts.add(std::fs::read(path)?, 0)?)
        };
        add().with_context(|| format!("cannot read the font {}", path.display()))?;
    }
    fonts.add_installed_for(text);
    Ok(fonts)
}

/// Adds the flags that are the way out of `error`.
pub fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::MissingGlyph(_) => {
            anyhow!("{error}: install one (Noto has most scripts), or give --font FILE")
        }
        _ => error.into(),
    }
}
