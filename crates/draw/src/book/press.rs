//! What Amazon's KDP asks of a paperback, from its "Paperback Submission Guidelines", "Set Trim Size,
//! Bleed, and Margins" and "Create a Paperback Cover".

use hedgerow_maze::geometry::{Edge, Point, Rect};

use super::Layout;
use crate::paper::MM;
use crate::{Canvas, Colour, Error, Fault, Paper, TextStyle, Theme};

/// Lengths are in points.
pub(super) const INCH: f64 = 72.0;
pub(super) const BLEED: f64 = 0.125 * INCH;
pub(super) const SMALLEST_TYPE: f64 = 7.0;
const THINNEST_LINE: f64 = 0.75;
/// The outer margin of a page with a bleed, and a little for the width of a line.
pub(super) const MARGIN: f64 = 0.375 * INCH + 2.0;
/// Up to so many pages, the inner margin in inches.
const INNER_MARGINS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
pub(super) const WIDEST_INNER_MARGIN: f64 = 0.875 * INCH + 2.0;
const FEWEST_PAGES: usize = 24;
/// A grey with under a tenth of black would not print.
const PALEST_GREY: u8 = 229;

/// The paper of a book that is printed on demand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stock {
    /// White, for black ink or standard colour.
    #[default]
    White,
    /// Cream, for black ink.
    Cream,
    /// That of premium colour.
    Colour,
}

impl Stock {
    /// Every stock.
    pub const ALL: &[Self] = &[Self::White, Self::Cream, Self::Colour];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Cream => "cream",
            Self::Colour => "colour",
        }
    }

    /// What each page adds to the spine.
    pub(super) fn thickness(self) -> f64 {
        INCH * match self {
            Self::White => 0.002252,
            Self::Cream => 0.0025,
            Self::Colour => 0.002347,
        }
    }
}

pub(super) fn check_trim(paper: Paper) -> Result<(), Error> {
    let Point { x, y } = paper.points() * (1.0 / INCH);
    let fits = (3.995..8.505).contains(&x) && (5.995..11.695).contains(&y);
    if fits { Ok(()) } else { Err(Fault::TrimSize.into()) }
}

pub(super) fn check_pages(layout: &Layout, pages: usize) -> Result<(), Error> {
    let most = match (layout.paper.points().x > 8.2 * INCH, layout.stock) {
        (false, Stock::Cream) => 776,
        (false, _) => 828,
        (true, Stock::Cream) => 550,
        (true, _) => 590,
    };
    if !(FEWEST_PAGES..=most).contains(&pages) {
        return Err(Error::PageCount { pages, fewest: FEWEST_PAGES, most });
    }
    let inches = INNER_MARGINS.iter().find(|row| pages <= row.0).map_or(0.0, |row| row.1);
    let lack = inches * INCH + 1.0 - layout.printable(0).min.x;
    match lack > 0.0 {
        true => Err(Error::NarrowGutter {
            needed: (layout.gutter.unwrap_or(0.0) + lack / MM).ceil() as u32,
        }),
        false => Ok(()),
    }
}

/// A canvas in points that lets nothing through which the press would refuse: no thin line, small
/// type, faint grey or transparency. For any other book it changes nothing.
pub(super) struct Press<'a> {
    canvas: &'a mut dyn Canvas,
    is_strict: bool,
    /// What a translucent colour is taken to lie on.
    ground: Colour,
}

impl<'a> Press<'a> {
    pub(super) fn new(canvas: &'a mut dyn Canvas, layout: &Layout, theme: &Theme) -> Self {
        Self { canvas, is_strict: layout.is_print_on_demand, ground: theme.solid_floor() }
    }

    fn ink(&self, colour: Colour) -> Colour {
        let flat = self.ground.mix(Colour { a: 255, ..colour }, f64::from(colour.a) / 255.0);
        let is_faint = flat == flat.grey() && (PALEST_GREY..255).contains(&flat.r);
        match colour.a {
            _ if !self.is_strict => colour,
            // Made solid, a faint shadow would hide what it lies on.
            ..128 => Colour::TRANSPARENT,
            _ if is_faint => Colour { r: PALEST_GREY, g: PALEST_GREY, b: PALEST_GREY, a: 255 },
            _ => flat,
        }
    }

    fn at_least(&self, least: f64, length: f64) -> f64 {
        if self.is_strict { length.max(least) } else { length }
    }
}

impl Canvas for Press<'_> {
    fn scale(&self) -> f64 {
        self.canvas.scale()
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.canvas.polygon(corners, self.ink(colour));
    }

    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour) {
        self.canvas.stroke(path, self.at_least(THINNEST_LINE, width), self.ink(colour));
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        let (size, colour) = (self.at_least(SMALLEST_TYPE, style.size), self.ink(style.colour));
        self.canvas.text(text, at, TextStyle { size, colour, ..style });
    }

    fn patch(&mut self, corners: &[Point], colour: Colour) {
        self.canvas.patch(corners, self.ink(colour));
    }

    fn rect(&mut self, rect: Rect, colour: Colour) {
        self.canvas.rect(rect, self.ink(colour));
    }

    fn gradient(&mut self, corners: [Point; 4], from: Colour, to: Colour) {
        if !self.is_strict || from.a.min(to.a) == 255 {
            self.canvas.gradient(corners, from, to);
        }
    }

    fn tracing(&mut self, tracing: &hedgerow_maze::Tracing, rect: Rect) {
        self.canvas.tracing(tracing, rect);
    }

    fn shape(&mut self, rings: &[Vec<Point>], colour: Colour) {
        self.canvas.shape(rings, self.ink(colour));
    }

    fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.canvas.circle(centre, radius, self.ink(colour));
    }

    fn ellipse(&mut self, centre: Point, radii: Point, angle: f64, colour: Colour) {
        self.canvas.ellipse(centre, radii, angle, self.ink(colour));
    }
}
