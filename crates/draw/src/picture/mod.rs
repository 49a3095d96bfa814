//! One maze as an SVG, PNG or PDF file.

mod frame;
mod icon;

pub use icon::Icon;

use std::fmt;
use std::io::Write;

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::{Maze, Place};

use crate::fonts::check_plain;
use crate::illustration::Story;
use crate::placed::Placed;
use crate::{Canvas, Error, Fonts, Legend, Length, Mark, Marks, Paper, Theme, output};
use frame::{Frame, Medium};

/// How large a picture is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Size {
    /// A quarter of an inch a cell: more for a small maze with rules, and less for a large maze,
    /// down to [`OnePixel`](Self::OnePixel). A PDF is a sheet of A4.
    #[default]
    Auto,
    /// So much from one cell to the next.
    Cell(Length),
    /// So wide.
    Width(Length),
    /// So high.
    Height(Length),
    /// So wide and so high, with the maze in the middle.
    Both(Length, Length),
    /// A sheet of paper with margins. An upright one is turned if the maze is wide.
    Paper(Paper),
    /// One pixel for each wall and corridor, with no margin, marks or text. One floor of squares only.
    OnePixel,
}

/// A picture of one maze. Change its fields, then write it.
///
/// ```
/// use hedgerow_draw::{Length, Picture, Size};
/// use hedgerow_maze::Recipe;
///
/// let maze = Recipe::default().generate()?;
/// let path = maze.shortest_path()?.unwrap_or_default();
/// let mut picture = Picture::new(&maze);
/// picture.solution = &path;
/// picture.size = Size::Width(Length::Millimetres(150.0));
///
/// let mut svg = Vec::new();
/// picture.write_svg(&mut svg)?;
/// assert!(String::from_utf8(svg)?.contains(r#"width="150mm""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Picture<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// A route to draw in; empty for none. Under rules, it is where the mouse stands at first and
    /// after each move.
    pub solution: &'a [Place],
    /// Colours and walls. A transparent floor gives a transparent background.
    pub theme: Theme,
    /// How the start and the goals are shown.
    pub marks: Marks,
    /// Pictures of your own for the start and the goal, in the stead of those marks.
    pub own_marks: [Option<Mark>; 2],
    /// Whether a maze that fills an outline has the outline's curve as its border, and not the
    /// steps of its cells. A world, a heat map, thick walls, terrain, ice and the cat keep the steps.
    pub is_smooth: bool,
    /// Whether each cell is coloured by its distance from the start.
    pub heat_map: bool,
    /// How large it is.
    pub size: Size,
    /// Pixels an inch. By default 300 for a PNG that is sized in millimetres, and otherwise 96.
    pub dpi: Option<f64>,
    /// A line above the maze.
    pub title: &'a str,
    /// A small line under the maze, such as its ID.
    pub caption: &'a str,
    /// The words under a maze with rules or floors.
    pub legend: Legend,
    /// The fonts of those lines.
    pub fonts: Fonts,
}

impl<'a> Picture<'a> {
    /// `maze` in black on white, with arrows at its gaps.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            solution: &[],
            theme: Theme::PAPER,
            marks: Marks::default(),
            own_marks: [None, None],
            is_smooth: false,
            heat_map: false,
            size: Size::default(),
            dpi: None,
            title: "",
            caption: "",
            legend: Legend::default(),
            fonts: Fonts::default(),
        }
    }

    /// Finds what is wrong with the title, the caption or the legend.
    ///
    /// # Errors
    /// If one is too long, is not one line, or has a character that no font has.
    pub fn check(&self) -> Result<(), Error> {
        self.texts().try_for_each(|text| self.fonts.check(text))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let maze = self.maze;
        let has_legend = maze.has_rules() || maze.grid().floors() > 1 || maze.exercise().is_some();
        let legend = self.legend.all().filter(move |_| has_legend);
        let labels = maze.labels().iter().map(|label| label.text.as_str());
        [self.heading(), self.caption].into_iter().chain(legend).chain(labels)
    }

    /// That of its outline, unless the marks are others.
    fn story(&self) -> Option<Story> {
        let is_told = self.marks == Marks::Pictures && self.size != Size::OnePixel;
        Story::of(self.maze).filter(|_| is_told)
    }

    /// The title, or else the caption of its pictures.
    fn heading(&self) -> &str {
        let is_untitled = self.title.is_empty() && self.own_marks.iter().all(Option::is_none);
        self.story().filter(|_| is_untitled).map_or(self.title, |story| self.legend.caption(story))
    }

    /// Draws it as large as it fits in the middle of `room`, and returns what it covers.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn draw(&self, canvas: &mut dyn Canvas, room: Rect) -> Result<Rect, Error> {
        let frame = Frame::new(self, Medium::Svg)?;
        let whole = Rect::new(Point::default(), frame.size);
        let canvas = &mut Placed::fitting(canvas, whole, room);
        frame.draw(canvas, whole);
        Ok(Rect::new(canvas.origin, canvas.origin + frame.size * canvas.zoom))
    }

    /// Writes it as SVG. Text stays text, and is shown in the viewer's fonts.
    ///
    /// # Errors
    /// If the size or the text is out of range, or `out` fails.
    pub fn write_svg(&self, out: impl Write) -> Result<(), Error> {
        self.texts().try_for_each(check_plain)?;
        let frame = Frame::new(self, Medium::Svg)?;
        let millimetres = frame.is_physical.then_some(25.4 / frame.dpi);
        Ok(output::svg::write(out, frame.size, millimetres, &|canvas, view| {
            frame.draw(canvas, view)
        })?)
    }

    /// Writes it as PNG, in bands, so that a huge picture needs little memory.
    ///
    /// # Errors
    /// If it has too many or too few pixels, no font has a character, or `out` fails.
    #[cfg(feature = "png")]
    pub fn write_png(&self, out: impl Write) -> Result<(), Error> {
        self.write_png_with(out, |_| std::ops::ControlFlow::Continue(()))
    }

    /// As [`write_png`](Self::write_png), and tells `on_progress` the share done.
    ///
    /// # Errors
    /// As there, or if `on_progress` breaks.
    #[cfg(feature = "png")]
    pub fn write_png_with(
        &self,
        out: impl Write,
        on_progress: impl FnMut(f32) -> std::ops::ControlFlow<()>,
    ) -> Result<(), Error> {
        use output::png::{Pixels, Png};

        self.check()?;
        let frame = Frame::new(self, Medium::Png)?;
        let pixels = if frame.is_bare {
            Pixels::Indexed(frame.scene().palette())
        } else {
            Pixels::Smooth { has_alpha: self.theme.sheet().floor.a < 255, fonts: &self.fonts }
        };
        let png =
            Png { width: frame.size.x as u64, height: frame.size.y as u64, dpi: frame.dpi, pixels };
        png.write(out, &|canvas, view| frame.draw(canvas, view), on_progress)
    }

    /// Writes it as a vector PDF of one page.
    ///
    /// # Errors
    /// If the maze or the page is too large, no font has a character, or `out` fails.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(&self, out: impl Write) -> Result<(), Error> {
        self.check()?;
        // A page is built in memory.
        let is_plain = !self.heat_map
            && !self.maze.has_terrain()
            && !self.maze.has_rules()
            && self.maze.crossings().is_empty();
        let limit = if is_plain && self.maze.grid().is_plain_squares() { 1 << 22 } else { 1 << 20 };
        if self.maze.grid().cell_count() > limit {
            return Err(Error::TooManyCells { limit });
        }
        let frame = Frame::new(self, Medium::Pdf)?;
        let mut pdf = output::pdf::Pdf::new(self.title, &self.fonts)?;
        let zoom = 72.0 / frame.dpi;
        pdf.page(frame.size * zoom, |canvas| {
            let canvas = &mut Placed { canvas, origin: Point::default(), zoom };
            frame.draw(canvas, Rect::new(Point::default(), frame.size));
        })?;
        pdf.finish(out)
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Picture");
        fields.field("title", &self.title).field("size", &self.size).finish_non_exhaustive()
    }
}
