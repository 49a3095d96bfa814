//! Things to make: what is chosen, and the work of previewing and writing one.

use std::sync::Arc;

use hedgerow_make::{Error, Format, Note, Options, Product};
use hedgerow_maze::Maze;
use hedgerow_printout::Making;
use hedgerow_words::{Failure, Phrase};
use serde::{Deserialize, Serialize};

use super::Document;

/// Along the longer side of a preview.
const PREVIEW_PIXELS: u32 = 1600;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakingJob {
    #[serde(with = "super::bytes::maze_as_bytes")]
    maze: Arc<Maze>,
    format: Format,
    options: Options,
    has_solution: bool,
}

/// How a thing will look, and what its maker should know.
#[derive(Serialize, Deserialize)]
pub struct Likeness {
    pub size: (u32, u32),
    pub rgba: Vec<u8>,
    pub notes: Vec<Note>,
}

impl MakingJob {
    /// There is none for a picture.
    pub fn new(making: Making, maze: &Arc<Maze>) -> Option<Box<Self>> {
        Some(Box::new(Self {
            maze: Arc::clone(maze),
            format: making.format?,
            options: making.options,
            has_solution: making.has_solution && making.can_show_solution(),
        }))
    }

    fn product(&self) -> Result<Product, Failure> {
        let Self { maze, format, options, has_solution } = self;
        hedgerow_make::check_grid(maze.grid(), maze.is_tiled(), *format).map_err(explain)?;
        let path = if *has_solution { maze.shortest_path()? } else { None };
        Product::new(maze, &path.unwrap_or_default(), *format, options).map_err(explain)
    }

    pub fn preview(&self) -> Result<Likeness, Failure> {
        let product = self.product()?;
        let bitmap = product.preview(PREVIEW_PIXELS)?;
        let [width, height] = bitmap.size().map(|side| side as u32);
        let (rgba, notes) = (bitmap.premultiplied().to_vec(), product.notes().to_vec());
        Ok(Likeness { size: (width, height), rgba, notes })
    }

    /// A map comes in a zip with its picture, as a browser saves only one file at a time.
    pub fn write(&self) -> Result<Document, Failure> {
        let product = self.product()?;
        let mut file = Document::of_maze(&self.maze, self.format.extension(), Vec::new());
        if product.tileset().is_some() {
            return Ok(Document::of_maze(&self.maze, "zip", product.zipped(&file.name)?));
        }
        product.write(&mut file.bytes)?;
        Ok(file)
    }
}

fn explain(error: Error) -> Failure {
    let say = Phrase::new;
    Failure::from(match error {
        Error::OutOfRange(measure) => {
            let (least, most) = measure.range().into_inner();
            say("making-out-of-range").with("least", least).with("most", most)
        }
        Error::Bridges => say("making-bridges"),
        Error::NeedsPortals => say("making-needs-portals"),
        Error::Traced => say("making-traced"),
        Error::TooManyCells { cells, most } => {
            say("making-too-many-cells").with("cells", cells).with("most", most)
        }
        Error::TooLong { length, most } => {
            say("making-too-long").with("length", length).with("most", most)
        }
        Error::TooSmall { least } => say("making-too-small").with("least", least),
        Error::KerfTooWide { passage } => say("making-kerf-too-wide").with("passage", passage),
        Error::TooLowToStack { marble } => say("making-too-low").with("marble", marble),
        Error::NoSuchTiles(_) => say("making-no-such-tiles"),
        Error::BridgesOnHexagons => say("making-bridges-on-hexagons"),
        Error::TooManyTiles { tiles, most } => {
            say("making-too-many-tiles").with("tiles", tiles).with("most", most)
        }
    })
}
