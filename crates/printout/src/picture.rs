//! The choices, as a picture of one maze.

use hedgerow_draw::{Error, Fonts, Length, Picture, Size, Theme};
use hedgerow_maze::{Maze, Place};
use serde::{Deserialize, Serialize};

use crate::{Choices, legend};

/// A PNG of automatic width prints across a page at 300 dpi, or larger if its cells need it.
const PRINTED_SIDE: f64 = 180.0;
const FINEST_CELL: f64 = 1.0;
/// With more cells along it than this, it is for a screen, and its pixels would run out.
const MOST_PRINTED_CELLS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileType {
    Pdf,
    Png,
    Svg,
}

impl FileType {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }
}

/// How wide a PNG or SVG is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Width {
    Automatic,
    Pixels(u32),
    Millimetres(u32),
}

impl Choices {
    pub fn has_dpi(&self) -> bool {
        self.file_type == FileType::Png && matches!(self.width, Width::Millimetres(_))
    }

    pub fn picture<'a>(
        &'a self,
        maze: &'a Maze,
        id: &'a str,
        solution: &'a [Place],
        fonts: &Fonts,
    ) -> Result<Picture<'a>, Error> {
        let mut picture = Picture::new(maze);
        picture.solution = if self.has_solution { solution } else { &[] };
        picture.theme = match maze.tracing() {
            Some(_) => Theme::PAPER.with_route(Theme::LIGHT.hint),
            None => self.theme(),
        };
        (picture.marks, picture.own_marks) = (self.contents.marks(), self.own_marks(fonts)?);
        (picture.heat_map, picture.is_smooth) = (self.has_heat_map, !self.is_stepped);
        picture.title = &self.title;
        picture.caption = if self.has_ids { id } else { "" };
        picture.fonts = fonts.clone();
        // The viewer of an SVG supplies its fonts.
        if self.file_type == FileType::Svg || self.has_words_in(fonts) {
            picture.legend = legend(self.pages_language());
        }
        if self.file_type == FileType::Pdf {
            picture.size = Size::Paper(self.contents.paper()?);
            return Ok(picture);
        }
        picture.size = match self.width {
            Width::Automatic if self.file_type == FileType::Png => printable(maze),
            Width::Automatic => Size::Auto,
            Width::Pixels(width) => Size::Width(Length::Pixels(width.into())),
            Width::Millimetres(width) => Size::Width(Length::Millimetres(width.into())),
        };
        picture.dpi = self.has_dpi().then_some(self.dpi.into());
        if self.is_transparent {
            picture.theme = picture.theme.with_background(picture.theme.floor.faded(0.0));
        }
        Ok(picture)
    }
}

fn printable(maze: &Maze) -> Size {
    let extent = maze.grid().bounds().size();
    let longer = extent.x.max(extent.y);
    let side = Length::Millimetres(PRINTED_SIDE.max(longer * FINEST_CELL));
    match () {
        () if longer > MOST_PRINTED_CELLS || maze.tracing().is_some() => Size::Auto,
        () if extent.x >= extent.y => Size::Width(side),
        () => Size::Height(side),
    }
}

/// The ID of `maze`, or nothing.
pub fn id_of(maze: &Maze) -> String {
    maze.id().map(|id| id.to_string()).unwrap_or_default()
}
