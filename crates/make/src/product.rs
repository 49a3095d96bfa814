//! A maze in one of the formats, ready to be written or looked at.

use std::io::{self, Cursor, Write};

use hedgerow_draw::{Bitmap, Canvas, Colour};
use hedgerow_maze::geometry::Rect;
use hedgerow_maze::{Grid, Maze, Place};
use zip::write::SimpleFileOptions;

use crate::board::{self, Board};
use crate::cutting::Plan;
use crate::solid::Solid;
use crate::tiled::{self, Map};
use crate::{Cut, Error, Format, Note, Options, Tileset, dxf, svg};

pub struct Product {
    format: Format,
    content: Content,
    notes: Vec<Note>,
}

enum Content {
    Solid(Solid),
    Plan(Plan),
    Map(Map),
}

/// Refuses what [`Product::new`] is sure to refuse, before the maze has been made.
///
/// # Errors
/// If `format` holds no maze of this shape or size.
pub fn check_grid(grid: Grid, is_tiled: bool, format: Format) -> Result<(), Error> {
    match format.is_map() {
        true => tiled::Layout::new(grid, is_tiled).map(drop),
        false => board::check_grid(grid),
    }
}

impl Product {
    /// `path` is a solution to mark, or empty.
    ///
    /// # Errors
    /// If the maze cannot be built so, or the options do not go together.
    pub fn new(
        maze: &Maze,
        path: &[Place],
        format: Format,
        options: &Options,
    ) -> Result<Self, Error> {
        if maze.tracing().is_some() {
            return Err(Error::Traced);
        }
        if format.is_map() {
            let map = Map::new(maze, path)?;
            let notes = vec![Note::Map { columns: map.layout.columns, rows: map.layout.rows }];
            return Ok(Self { format, content: Content::Map(map), notes });
        }
        let shows_path = format.is_cut() && !maze.has_rules();
        let cut = if format.is_cut() { options.cut } else { Cut::Walls };
        let options = &Options { cut, ..*options };
        let board = Board::new(maze, if shows_path { path } else { &[] }, options)?;
        let mut notes = board.notes.clone();
        notes.extend((!shows_path && !path.is_empty()).then_some(Note::NoPath));
        let content = match format {
            Format::Stl => Content::Solid(Solid::new(&board, options)?),
            _ => Content::Plan(Plan::new(&board, options, &mut notes)?),
        };
        Ok(Self { format, content, notes })
    }

    /// The size comes first.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The picture that must lie beside a map.
    pub fn tileset(&self) -> Option<Tileset> {
        match &self.content {
            Content::Map(map) => Some(map.layout.tileset),
            _ => None,
        }
    }

    /// # Errors
    /// If `output` fails.
    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        match (&self.content, self.format) {
            (Content::Solid(solid), _) => solid.write_stl(output),
            (Content::Plan(plan), Format::Dxf) => dxf::write(output, plan),
            (Content::Plan(plan), _) => svg::write(output, plan),
            (Content::Map(map), Format::Tmj) => tiled::write_tmj(output, map),
            (Content::Map(map), _) => tiled::write_tmx(output, map),
        }
    }

    /// A zip of the file, as `name`, and of its [tileset](Self::tileset).
    ///
    /// # Errors
    /// If it cannot be packed.
    pub fn zipped(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let mut file = Vec::new();
        self.write(&mut file)?;
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&file)?;
        if let Some(tileset) = self.tileset() {
            archive.start_file(tileset.file_name(), SimpleFileOptions::default())?;
            archive.write_all(&tileset.png()?)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    /// How it will look, with `side` pixels along the longer side.
    ///
    /// # Errors
    /// If that is no pixel, or too many.
    pub fn preview(&self, side: u32) -> Result<Bitmap, hedgerow_draw::Error> {
        let drawing: &dyn Drawing = match &self.content {
            Content::Solid(solid) => solid,
            Content::Plan(plan) => plan,
            Content::Map(map) => map,
        };
        let longer = |area: Rect| area.size().x.max(area.size().y);
        let bounds = drawing.bounds();
        let area = bounds.grown(longer(bounds) * 0.03);
        let scale = f64::from(side) / longer(area);
        Bitmap::draw(area, scale, Colour::WHITE, |canvas| drawing.draw(canvas))
    }
}

pub(crate) trait Drawing {
    fn bounds(&self) -> Rect;
    fn draw(&self, canvas: &mut dyn Canvas);
}
