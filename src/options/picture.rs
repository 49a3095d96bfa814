//! The flags of SVG, PNG and PDF output.

use std::io::Write;

use anyhow::Result;
use hedgerow_draw::{Colour, Length, Paper, Picture, Size};

use super::Shown;
use super::look::{LookOptions, explain};
use crate::progress::Progress;

/// Plain on a screen, and a clear grey from a black-and-white printer.
const PATH: Colour = Colour::hex(0xe8590c);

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
    one_pixel: bool,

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

    pub fn write(
        &self,
        output: &mut dyn Write,
        shown: Shown<'_>,
        format: PictureFormat,
    ) -> Result<()> {
        let progress = Progress::new("Drawing");
        let report = |share: f32| progress.report(share);
        let id = shown.maze.id().filter(|_| self.show_id).map(|id| id.to_string());
        let mut picture = Picture::new(shown.maze);
        picture.solution = shown.path;
        picture.theme = self.look.theme(PATH);
        picture.marks = self.look.marks.unwrap_or_default();
        picture.heat_map = self.heat_map;
        picture.size = self.size();
        picture.dpi = self.dpi;
        picture.title = self.look.title.as_deref().unwrap_or_default();
        picture.caption = id.as_deref().unwrap_or_default();
        picture.fonts = self.look.fonts(picture.title)?;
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
