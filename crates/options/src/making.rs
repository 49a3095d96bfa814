//! The flags of things to make: solids, cutting plans and Tiled maps.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, anyhow, bail};
use hedgerow_draw::Length;
use hedgerow_make::{Cut, Error, Format, Measure, Note, Options, Product, Size, Tileset};

use super::{Plan, Shown, parse};
use crate::message::say;
use crate::progress::Progress;
use crate::{guest, save};

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Options for stl, dxf and an svg to cut")]
pub struct MakingOptions {
    /// The marble's diameter, in mm or such as 0.25in [default: 8]
    #[arg(long, value_name = "MM", value_parser = length(Measure::Marble))]
    marble: Option<f64>,

    /// The board's longer side, which the marble then follows
    #[arg(long, value_name = "MM", value_parser = length(Measure::Side), conflicts_with = "marble")]
    board: Option<f64>,

    /// How thick the board's walls are [default: 1.6]
    #[arg(long, value_name = "MM", value_parser = length(Measure::Wall))]
    board_wall: Option<f64>,

    /// How high a solid's walls are [default: 3/4 of the marble]
    #[arg(long, value_name = "MM", value_parser = length(Measure::Height))]
    wall_height: Option<f64>,

    /// How thick a solid's base is [default: 2]
    #[arg(long, value_name = "MM", value_parser = length(Measure::Base))]
    base: Option<f64>,

    /// What a laser or router follows; it makes an svg a cutting plan [default: walls]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    #[arg(value_parser = parse::one_of(&Cut::ALL, Cut::name))]
    cut: Option<Cut>,

    /// The width that a cut removes; the outlines make up for it [default: 0]
    #[arg(long, value_name = "MM", value_parser = length(Measure::Kerf))]
    kerf: Option<f64>,

    /// Leave the gaps in the outer wall open, so that the marble can roll in and out
    #[arg(long)]
    open_doors: bool,
}

/// Millimetres, unless another unit is given.
fn length(measure: Measure) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let text = text.trim().to_lowercase();
        let number = text.trim_end_matches("mm").trim().parse().ok();
        let millimetres = number.or(match text.parse() {
            Ok(Length::Millimetres(millimetres)) => Some(millimetres),
            _ => None,
        });
        match millimetres {
            Some(length) if measure.range().contains(&length) => Ok(length),
            Some(_) => Err(Error::OutOfRange(measure).to_string()),
            None => Err("give a length such as 1.5, 1.5mm, 2cm or 0.25in".into()),
        }
    }
}

impl MakingOptions {
    /// Whether any of the flags was given.
    pub fn any(&self) -> bool {
        *self != Self::default()
    }

    /// Fails if a flag would have no effect on `format`.
    pub fn check(&self, format: Option<Format>) -> Result<()> {
        let is_cut = format.is_some_and(Format::is_cut);
        if !is_cut && (self.cut.is_some() || self.kerf.is_some()) {
            bail!("--cut and --kerf need dxf or svg; give -o maze.dxf");
        }
        if format != Some(Format::Stl) && (self.wall_height.is_some() || self.base.is_some()) {
            bail!("--wall-height and --base need stl; give -o maze.stl");
        }
        if self.any() && format.is_none_or(Format::is_map) {
            bail!("the options of a board need stl, dxf or svg; give -o maze.stl");
        }
        if self.open_doors && self.cut == Some(Cut::CentreLines) {
            bail!("centre lines end inside the board, so --open-doors needs --cut walls");
        }
        Ok(())
    }

    fn options(&self) -> Options {
        let usual = Options::default();
        Options {
            size: self
                .marble
                .map(Size::Marble)
                .or(self.board.map(Size::Side))
                .unwrap_or(usual.size),
            wall: self.board_wall.unwrap_or(usual.wall),
            height: self.wall_height,
            base: self.base.unwrap_or(usual.base),
            kerf: self.kerf.unwrap_or(usual.kerf),
            cut: self.cut.unwrap_or(usual.cut),
            has_open_doors: self.open_doors,
        }
    }

    pub fn write(&self, to: Option<&Path>, shown: Shown<'_>, format: Format) -> Result<()> {
        let progress = Progress::new("Building");
        let product = Product::new(shown.maze, shown.path, format, &self.options());
        let product = product.map_err(explain)?;
        save::to(to, |output| Ok(product.write(output)?))?;
        drop(progress);
        for note in product.notes() {
            match note {
                Note::NoRules | Note::NoTerrain | Note::NoPath => say_once(note.to_string()),
                _ => mention(note.to_string()),
            }
        }
        product.tileset().map_or(Ok(()), |tileset| write_tileset(to, tileset))
    }
}

pub fn check_plan(plan: &Plan, format: Format) -> Result<()> {
    let is_tiled = plan.recipe.algorithm.is_tiled();
    hedgerow_make::check_grid(plan.recipe.grid()?, is_tiled, format).map_err(explain)
}

/// Puts the picture beside the map, unless one is there: its owner may have repainted it.
fn write_tileset(map: Option<&Path>, tileset: Tileset) -> Result<()> {
    let name = tileset.file_name();
    let Some(map) = map.filter(|&map| !save::is_stdout(Some(map)) && map.is_file()) else {
        say_once(format!("The map needs {name} beside it, which -o FILE writes too."));
        return Ok(());
    };
    let (path, picture) = (map.with_file_name(name), tileset.png()?);
    let shown = path.display();
    if !path.exists() {
        save::to(Some(&path), |output| Ok(output.write_all(&picture)?))?;
    } else if !fs::read(&path).is_ok_and(|there| there == picture) {
        say_once(format!("Its tiles are in {shown}, which is not Hedgerow's own and was kept."));
        return Ok(());
    }
    mention(format!("Its tiles are in {shown}."));
    Ok(())
}

/// What is only good to know. A host would make a warning of it.
fn mention(text: String) {
    if !guest::is_guest() {
        say_once(text);
    }
}

/// With `--count`, every maze has the same things to say.
fn say_once(text: String) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if guest::is_guest() || SAID.lock().is_ok_and(|mut said| said.insert(text.clone())) {
        say(text);
    }
}

fn explain(error: Error) -> anyhow::Error {
    let advice = match error {
        Error::Bridges | Error::BridgesOnHexagons => "; make one without --weave",
        Error::TooLong { .. } => "; give a smaller --marble or maze",
        Error::TooSmall { .. } => "; give a larger --board or a smaller maze",
        Error::TooLowToStack { .. } => "; give a larger --wall-height, or none",
        Error::NoSuchTiles(_) => "; -o maze.json writes any maze as a graph",
        _ => "",
    };
    anyhow!("{error}{advice}")
}
