//! The flags of SVG, PNG and PDF output.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use hedgerow_draw::{Colour, Length, Marks, Paper, Picture, Size};
use hedgerow_maze::{Maze, Subject};
use hedgerow_printout::{Likeness, legend};

use super::look::{LookOptions, explain};
use super::{Plan, Shown};
use crate::progress::Progress;

/// Plain on a screen, and a clear grey from a black-and-white printer.
const PATH: Colour = Colour::hex(0xe8590c);
/// A maze of up to this many cells is made in about a second, and a PDF holds none larger.
const QUICKLY_MADE: u32 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Pdf,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }
}

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Picture options")]
pub struct PictureOptions {
    /// The width of the picture: 800px, 120mm, 12cm or 5in
    #[arg(long, value_name = "LENGTH")]
    width: Option<Length>,

    /// The height of the picture
    #[arg(long, value_name = "LENGTH")]
    height: Option<Length>,

    /// The distance from cell to cell [default: 24px; less for a large maze]
    #[arg(long, value_name = "LENGTH", conflicts_with_all = ["width", "height"])]
    cell: Option<Length>,

    /// Fill a sheet: a4, letter, a5, a3, 6x9in or any WxH in mm or in [default for PDF: a4]
    #[arg(long, conflicts_with_all = ["width", "height", "cell"])]
    paper: Option<Paper>,

    /// One pixel for each wall and corridor, and nothing else
    #[arg(long, conflicts_with_all = ["width", "height", "cell", "paper"])]
    pub(super) one_pixel: bool,

    /// Pixels an inch [default: 96; 300 for a PNG sized in mm or in]
    #[arg(long, value_name = "N")]
    dpi: Option<f64>,

    /// Colour each cell by its distance from the start
    #[arg(long)]
    heat_map: bool,

    /// Print the maze's ID under it
    #[arg(long)]
    show_id: bool,

    #[command(flatten)]
    look: LookOptions,
}

impl PictureOptions {
    /// Whether any of the flags was given.
    pub fn any(&self) -> bool {
        *self != Self::default()
    }

    fn size(&self) -> Size {
        match (self.width, self.height) {
            (Some(width), Some(height)) => Size::Both(width, height),
            (Some(width), None) => Size::Width(width),
            (None, Some(height)) => Size::Height(height),
            (None, None) if self.one_pixel => Size::OnePixel,
            (None, None) => {
                self.cell.map(Size::Cell).or(self.paper.map(Size::Paper)).unwrap_or_default()
            }
        }
    }

    fn picture<'a>(&'a self, maze: &'a Maze) -> Result<Picture<'a>> {
        let mut picture = Picture::new(maze);
        picture.theme = self.look.style().theme(PATH);
        let outline = maze.id().and_then(|id| id.recipe().outline);
        let has_story = outline.is_some_and(|outline| outline.subject() != Subject::Shapes)
            && !maze.has_rules()
            && maze.exercise().is_none();
        picture.marks =
            self.look.marks.unwrap_or(if has_story { Marks::Pictures } else { Marks::Arrows });
        picture.is_smooth = !self.look.stepped;
        picture.heat_map = self.heat_map;
        picture.size = self.size();
        picture.dpi = self.dpi;
        picture.title = self.look.title.as_deref().unwrap_or_default();
        picture.legend = legend(self.look.language.unwrap_or_default());
        let (marks, legend) = (self.look.own_marks()?, picture.legend.text());
        let labels = maze.labels().iter().map(|label| label.text.as_str());
        let text = labels
            .chain(marks.iter().flatten().map(Likeness::text))
            .chain([picture.title, &legend]);
        picture.fonts = self.look.fonts(&text.collect::<String>())?;
        for (drawn, mark) in picture.own_marks.iter_mut().zip(marks) {
            *drawn = mark.map(|mark| mark.mark(&picture.fonts)).transpose()?.flatten();
        }
        Ok(picture)
    }

    /// Tries the options on a blank maze as large as that of `plan`, if that one is slow to make.
    pub fn check_plan(&self, plan: &Plan, format: PictureFormat) -> Result<()> {
        let grid = plan.recipe.grid()?;
        if grid.cell_count() <= QUICKLY_MADE {
            return Ok(());
        }
        let blank = match plan.recipe.algorithm.is_tiled() {
            true => Maze::from_tiles(grid.size().0, grid.size().1, |_, _| true),
            false => Maze::walled(grid),
        };
        // Where there is no memory even for this, the generator says what would fit.
        let Ok(blank) = blank else { return Ok(()) };
        let mut picture = self.picture(&blank)?;
        picture.heat_map = false;
        let is_masked = plan.mask.is_some() || plan.recipe.has_picture();
        let tried = match format {
            PictureFormat::Pdf => picture.write_pdf(io::sink()),
            PictureFormat::Png if is_masked => picture.check(),
            PictureFormat::Png => picture.write_png_with(io::sink(), |_| ControlFlow::Break(())),
            PictureFormat::Svg => Ok(()),
        };
        match tried {
            Err(hedgerow_draw::Error::Cancelled) => Ok(()),
            tried => tried.map_err(explain),
        }
    }

    pub fn write(
        &self,
        output: &mut dyn Write,
        shown: Shown<'_>,
        format: PictureFormat,
    ) -> Result<()> {
        let progress = Progress::new("Drawing");
        let report = |share: f32| progress.report(share);
        let id = shown.maze.id().filter(|_| self.show_id).map(|id| id.to_string());
        let mut picture = self.picture(shown.maze)?;
        picture.solution = shown.path;
        picture.caption = id.as_deref().unwrap_or_default();
        let written = match format {
            PictureFormat::Svg => picture.write_svg(output),
            PictureFormat::Png => picture.write_png_with(output, report),
            PictureFormat::Pdf => picture.write_pdf(output),
        };
        written.map_err(explain)?;
        if let Some(character) = picture.fonts.missing(picture.title).next() {
            crate::message::say(format_args!(
                "No font here has {character} (U+{:04X}), so the SVG shows it only where one is installed.",
                u32::from(character)
            ));
        }
        Ok(())
    }
}
