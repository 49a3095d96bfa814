//! `--format` and `-o`: how a maze is written, and where.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, anyhow, bail};
use hedgerow_files::{Cause, Error, Format, Reading, Unit, WriteOptions};
use hedgerow_make::Format as Thing;
use hedgerow_maze::{Maze, Place, Recipe, RuleOptions};

use super::extensions::is_not_written;
use super::making::{self, MakingOptions};
use super::picture::{PictureFormat, PictureOptions};
use super::{Plan, parse};
use crate::message::say;
use crate::progress::Progress;
use crate::save;

/// Past this many places, a maze is too large to look at, so colour is not worth its memory.
const MOST_COLOURED: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    File(Format),
    Picture(PictureFormat),
    Thing(Thing),
}

static FORMATS: LazyLock<Vec<OutputFormat>> = LazyLock::new(|| {
    Format::ALL
        .iter()
        .copied()
        .map(OutputFormat::File)
        .chain(PictureFormat::ALL.map(OutputFormat::Picture))
        .chain([Thing::Stl, Thing::Dxf, Thing::Tmx, Thing::Tmj].map(OutputFormat::Thing))
        .collect()
});

impl OutputFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::File(format) => format.name(),
            Self::Picture(format) => format.name(),
            Self::Thing(format) => format.extension(),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::File(format) => format.extension(),
            Self::Picture(_) | Self::Thing(_) => self.name(),
        }
    }

    /// Whether one file of it holds only one maze.
    pub fn is_document(self) -> bool {
        matches!(
            self,
            Self::Picture(_)
                | Self::Thing(_)
                | Self::File(Format::Hedge | Format::MicromouseBinary)
        )
    }

    fn from_extension(extension: &str) -> Option<Self> {
        let named = FORMATS.iter().find(|format| format.name().eq_ignore_ascii_case(extension));
        named.copied().or_else(|| Format::from_extension(extension).map(Self::File))
    }

    fn is_binary(self) -> bool {
        matches!(
            self,
            Self::File(Format::Hedge | Format::MicromouseBinary)
                | Self::Picture(PictureFormat::Png | PictureFormat::Pdf)
                | Self::Thing(Thing::Stl)
        )
    }
}

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Output options")]
pub struct OutputOptions {
    /// Write to this file, in the format that its extension names
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// The format to write [default: by the extension, else unicode]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = parse::one_of(&FORMATS, OutputFormat::name))]
    pub format: Option<OutputFormat>,

    #[command(flatten)]
    picture: PictureOptions,

    #[command(flatten)]
    making: MakingOptions,
}

/// A maze, and the path to draw in it.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub maze: &'a Maze,
    /// Empty for none.
    pub path: &'a [Place],
}

impl OutputOptions {
    fn extension(&self) -> Option<String> {
        Some(self.output.as_deref().and_then(Path::extension)?.to_string_lossy().to_lowercase())
    }

    /// Fails if the output could not be written; call it before any long work.
    pub fn check(&self) -> Result<()> {
        self.format()?;
        save::check(self.output.as_deref())
    }

    /// Fails if the format is sure not to hold the maze of `plan`; call it before making that.
    pub fn check_plan(&self, plan: &Plan) -> Result<()> {
        match self.format()? {
            OutputFormat::File(format) => {
                let mut recipe = plan.recipe;
                if format == Format::Unicode && self.draws_rules_of(&recipe) {
                    recipe.rules = RuleOptions::NONE;
                }
                hedgerow_files::check_recipe(&recipe, plan.mask.as_ref(), format).map_err(explain)
            }
            OutputFormat::Picture(format) => self.picture.check_plan(plan, format),
            OutputFormat::Thing(format) => making::check_plan(plan, format),
        }
    }

    fn format(&self) -> Result<OutputFormat> {
        let extension = self.extension().unwrap_or_default();
        let format = self.format.or_else(|| OutputFormat::from_extension(&extension));
        if format.is_none() && is_not_written(&extension) {
            let names: Vec<_> = FORMATS.iter().map(|format| format.name()).collect();
            let film = if extension == "gif" { ", or film a search with `lab -o`" } else { "" };
            bail!(
                "this command writes no .{extension} files; choose from {}{film}",
                names.join(", ")
            );
        }
        let format = match format.unwrap_or(OutputFormat::File(Format::Unicode)) {
            OutputFormat::Picture(PictureFormat::Svg) if self.making.any() => {
                OutputFormat::Thing(Thing::Svg)
            }
            format => format,
        };
        let thing = if let OutputFormat::Thing(thing) = format { Some(thing) } else { None };
        self.making.check(thing)?;
        if self.picture.any() && thing.is_some_and(|thing| !thing.is_map()) {
            bail!(
                "a board takes no picture or drawing options; \
                 size it with --marble, --board and --board-wall"
            );
        }
        if self.picture.any() && !matches!(format, OutputFormat::Picture(_)) {
            bail!("the picture and drawing options need svg, png or pdf; add -o maze.svg");
        }
        if format.is_binary() && self.is_terminal() {
            let (name, end) = (format.name(), format.extension());
            bail!("{name} is not text, so it would garble the terminal; add -o maze.{end}");
        }
        Ok(format)
    }

    /// Says so if the name of the file that was written could mislead about what it holds.
    fn warn_of_extension(&self, format: OutputFormat) {
        let Some(extension) = self.extension().filter(|end| !end.is_empty()) else { return };
        let name = format.name();
        match OutputFormat::from_extension(&extension) {
            None if self.format.is_none() => say(format_args!(
                "No format goes by .{extension}, so the file holds {name} text; --format chooses another."
            )),
            None if !is_not_written(&extension) => {}
            _ if extension == format.extension() => {}
            // Any text may be called .txt.
            Some(named) if named.name() == name || (extension == "txt" && !format.is_binary()) => {}
            _ => say(format_args!("The file is named .{extension}, but holds the {name} format.")),
        }
    }

    /// Whether the output's extension is that of a format, ours or not.
    pub fn names_a_format(&self) -> bool {
        let extension = self.extension().unwrap_or_default();
        OutputFormat::from_extension(&extension).is_some() || is_not_written(&extension)
    }

    fn is_terminal(&self) -> bool {
        save::is_stdout(self.output.as_deref()) && save::is_stdout_a_terminal()
    }

    /// Text holds no rule, so it draws them only where it is looked at and not kept.
    fn draws_rules_of(&self, recipe: &Recipe) -> bool {
        self.is_terminal() && !recipe.algorithm.is_tiled()
    }

    /// What keeps the default text from drawing the maze of `recipe`, if no other output was named.
    pub fn lack_unasked(&self, recipe: &Recipe) -> Option<String> {
        match recipe.shape {
            _ if self.is_asked_for() => None,
            shape if !shape.is_square() => Some(format!("draw the shape {shape}")),
            _ if recipe.floors > 1 => Some("draw several floors".into()),
            _ if recipe.rules.is_empty() || self.draws_rules_of(recipe) => None,
            _ => Some("hold a puzzle's rules".into()),
        }
    }

    /// Whether a file or a format was named.
    pub fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.format.is_some()
    }

    /// Writes `maze`, with a shortest path drawn in if `solution` is set and there is one.
    /// Returns false if a solution was asked for and there is none.
    pub fn write_maze(&self, maze: &Maze, solution: bool) -> Result<bool> {
        let progress = Progress::new("Solving");
        let path = if solution { maze.shortest_path()? } else { Some(Vec::new()) };
        drop(progress);
        self.write(Shown { maze, path: path.as_deref().unwrap_or_default() })?;
        Ok(path.is_some())
    }

    pub fn write(&self, shown: Shown<'_>) -> Result<()> {
        let format = self.format()?;
        match format {
            OutputFormat::File(format) => self.write_file_format(shown, format, false)?,
            OutputFormat::Picture(format) => {
                save::to(self.output.as_deref(), |output| {
                    self.picture.write(output, shown, format)
                })?;
            }
            OutputFormat::Thing(format) => {
                self.making.write(self.output.as_deref(), shown, format)?;
            }
        }
        self.warn_of_extension(format);
        Ok(())
    }

    /// Prints a maze that was not asked for, as a picture in text and not as a file.
    pub fn show(&self, shown: Shown<'_>) -> Result<()> {
        self.write_file_format(shown, Format::Unicode, true)
    }

    /// The maze on its own picture, if a picture is to be written and no square grid fits it.
    pub fn traced(&self, reading: &Reading) -> Result<Option<Maze>> {
        if matches!(self.format()?, OutputFormat::Thing(_)) && reading.unit == Unit::Pixel {
            bail!(hedgerow_make::Error::Traced);
        }
        let is_drawn =
            matches!(self.format()?, OutputFormat::Picture(_)) && !self.picture.one_pixel;
        let traced = if is_drawn { reading.traced()? } else { None };
        if traced.is_some() {
            say("No square grid fits, so the walls are those of its own picture.");
        }
        Ok(traced)
    }

    /// Like [`write`](Self::write), but a PNG of a maze that was read from a picture is that
    /// picture with the path on it, unless a picture option asks for a new drawing.
    pub fn write_solved(&self, reading: &Reading, path: &[Place]) -> Result<()> {
        let is_plain_png =
            self.format()? == OutputFormat::Picture(PictureFormat::Png) && !self.picture.any();
        let Some(original) = reading.original.as_ref().filter(|_| is_plain_png) else {
            return match self.traced(reading)? {
                Some(traced) => self.write_maze(&traced, !path.is_empty()).map(drop),
                None => self.write(Shown { maze: &reading.maze, path }),
            };
        };
        let progress = Progress::new("Drawing");
        save::to(self.output.as_deref(), |output| {
            Ok(original.write_png(output, &reading.maze, path)?)
        })?;
        drop(progress);
        self.warn_of_extension(OutputFormat::Picture(PictureFormat::Png));
        Ok(())
    }

    fn write_file_format(
        &self,
        Shown { maze, path }: Shown<'_>,
        format: Format,
        display_only: bool,
    ) -> Result<()> {
        let mut options = WriteOptions::with_path(path);
        options.commas = self.extension().as_deref() == Some("csv");
        options.display_only = display_only || self.is_terminal();
        let write = |output: &mut dyn io::Write| {
            hedgerow_files::write(output, maze, format, &options).map_err(explain)
        };
        if self.is_terminal() && format == Format::Unicode && maze.place_count() <= MOST_COLOURED {
            let mut text = Vec::new();
            write(&mut text)?;
            return save::print_styled(&coloured(&String::from_utf8(text)?));
        }
        let progress = self.output.is_some().then(|| Progress::new("Writing"));
        save::to(self.output.as_deref(), write)?;
        drop(progress);
        if !path.is_empty() && !format.shows_path() {
            say(format_args!(
                "The {format} format has no way to show the path, so it is left out."
            ));
        }
        if !maze.labels().is_empty() && !matches!(format, Format::Id | Format::Hedge) {
            say("Only a picture shows the letters or the sums: give -o maze.pdf.");
        }
        if format == Format::Micromouse && !maze.doors().is_empty() {
            say("A micromouse maze has a whole outer wall, so the doors are shut.");
        }
        if format == Format::MicromouseBinary {
            say("The file holds only walls: it runs from the bottom left to the centre.");
        }
        if maze.has_terrain()
            && !matches!(format, Format::Unicode | Format::Id | Format::Graph | Format::Hedge)
        {
            say(format_args!("The {format} format has no mud or water; hedge keeps them."));
        }
        Ok(())
    }
}

fn explain(error: Error) -> anyhow::Error {
    match error {
        _ if error.cause() == Some(Cause::HasRules) => {
            anyhow!("{error}; give -o maze.hedge or -o maze.json, or draw it with -o maze.svg")
        }
        Error::CannotHold { .. } => {
            anyhow!("{error}; -o maze.hedge keeps any maze, and -o maze.svg draws it")
        }
        _ => error.into(),
    }
}

/// Blue against yellow, which the colour-blind can tell apart too.
fn coloured(text: &str) -> String {
    let paints =
        [("S", "1;36"), ("E", "1;33"), ("•", "1;33"), ("≈", "34"), ("▃▅▇", "33"), ("^o^", "1;35")];
    paints.iter().fold(text.to_owned(), |text, (glyph, paint)| {
        text.replace(glyph, &format!("\x1b[{paint}m{glyph}\x1b[0m"))
    })
}
