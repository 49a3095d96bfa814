//! Works out how large a picture is and where its maze stands, in pixels.

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::search::Distances;

use super::{Picture, Size};
use crate::illustration::Border;
use crate::notes::{Notes, Topics};
use crate::paper::MM;
use crate::placed::{Placed, zoom_to_fit};
use crate::scene::Scene;
use crate::storeys::Storeys;
use crate::world::DETAILED;
use crate::{
    Canvas, Colour, Error, Fault, Figure, Itinerary, Length, Mark, Marks, Paper, TextStyle, Theme,
    WallStyle, World,
};

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]
pub(super) enum Medium {
    Svg,
    Png,
    Pdf,
}

const SCREEN_DPI: f64 = 96.0;
const PRINT_DPI: f64 = 300.0;
/// A picture of no stated size has smaller cells to stay within so many screen pixels.
const USUAL_SIDE: f64 = 4000.0;
/// A maze with rules has larger cells, to be about so many screen pixels long.
const PUZZLE_SIDE: f64 = 760.0;
/// The fewest pixels a cell that show what stands in it.
const PUZZLE_PIXELS: f64 = 8.0;
/// The fewest that show a corridor of a traced maze.
const TRACED_PIXELS: f64 = 2.0;
/// The mean side of a maze, and the narrowest legend, in the legend's ems.
const EMS_ALONG: f64 = 46.0;
const FEWEST_EMS: f64 = 32.0;
/// What the text under the floors leaves of a sheet on its side, against an upright one.
const TURNED_SHARE: f64 = 0.85;
/// Past this, shadows and leaves would make a vector file too large to open.
const MOST_SHADED_CELLS: u32 = 100_000;
/// In a vector file, a world has its finest detail up to so many cells, and any up to so many.
const MOST_LEAFY_CELLS: u32 = 1_000;
const MOST_DRESSED_CELLS: u32 = 15_000;

pub(super) struct Frame<'a> {
    picture: &'a Picture<'a>,
    theme: Theme,
    heat: Option<Distances>,
    itinerary: Option<Itinerary>,
    border: Option<Border>,
    pictures: [Option<Mark>; 2],
    notes: Notes,
    storeys: Storeys,
    pub(super) size: Point,
    pub(super) dpi: f64,
    /// Whether the size was given in millimetres.
    pub(super) is_physical: bool,
    /// Whether it is whole pixels of wall and corridor and nothing else.
    pub(super) is_bare: bool,
    origin: Point,
    zoom: f64,
    /// The most pixels a cell that a world has detail for.
    finest: f64,
}

impl<'a> Frame<'a> {
    pub(super) fn new(picture: &'a Picture<'a>, medium: Medium) -> Result<Self, Error> {
        let size = match picture.size {
            Size::Auto if medium == Medium::Pdf => Size::Paper(Paper::A4),
            size => size,
        };
        let lengths = match size {
            Size::Cell(length) | Size::Width(length) | Size::Height(length) => vec![length],
            Size::Both(width, height) => vec![width, height],
            _ => Vec::new(),
        };
        let is_physical = matches!(size, Size::Paper(_))
            || lengths.iter().any(|length| matches!(length, Length::Millimetres(_)));
        let dpi = picture.dpi.unwrap_or(if is_physical && medium == Medium::Png {
            PRINT_DPI
        } else {
            SCREEN_DPI
        });
        if !(10.0..=9600.0).contains(&dpi) {
            return Err(Fault::DpiRange.into());
        }
        if !lengths.iter().all(|length| (0.5..=1e6).contains(&length.pixels(dpi))) {
            return Err(Fault::LengthRange.into());
        }
        picture.theme.check()?;
        let grid = picture.maze.grid();
        let storeys = match size {
            Size::Paper(paper) if paper.points().x < paper.points().y => {
                Storeys::filling(grid, &[paper.points(), paper.turned().points() * TURNED_SHARE])
            }
            Size::Paper(paper) => Storeys::filling(grid, &[paper.points()]),
            Size::Both(width, height) => {
                Storeys::filling(grid, &[Point::new(width.pixels(dpi), height.pixels(dpi))])
            }
            _ => Storeys::of(grid),
        };
        let (mut theme, zero) = (picture.theme, Point::default());
        if picture.maze.tracing().is_some() && theme.world != World::Plain {
            theme = Theme::PAPER;
        }
        let mut frame = Self {
            picture,
            theme,
            heat: None,
            itinerary: Itinerary::of_answer(picture.maze, picture.solution),
            border: (picture.is_smooth && !picture.heat_map && Border::suits(&theme))
                .then(|| Border::of(picture.maze))
                .flatten(),
            pictures: Mark::chosen(&picture.own_marks, picture.story(), &picture.fonts),
            notes: Notes::default(),
            storeys,
            size: zero,
            dpi,
            is_physical,
            is_bare: false,
            origin: zero,
            zoom: 1.0,
            finest: match (medium, grid.cell_count()) {
                _ if theme.world == World::Plain => f64::INFINITY,
                (Medium::Png, _) | (_, ..=MOST_LEAFY_CELLS) => f64::INFINITY,
                (_, ..=MOST_DRESSED_CELLS) => DETAILED,
                _ => 0.0,
            },
        };
        if medium != Medium::Png && picture.maze.grid().cell_count() > MOST_SHADED_CELLS {
            frame.theme.wall_shadow = Colour::TRANSPARENT;
        }
        frame.notes = frame.set_notes();
        frame.lay_out(size, medium)?;
        frame.heat =
            picture.heat_map.then(|| picture.maze.distances(picture.maze.start())).transpose()?;
        Ok(frame)
    }

    fn set_notes(&self) -> Notes {
        let Picture { maze, legend, fonts, .. } = self.picture;
        let rules: Vec<_> = maze.rules().kinds().collect();
        let itinerary = self.itinerary.as_ref();
        let (has_order, moves) =
            (itinerary.is_some(), itinerary.and_then(|it| it.worth_writing(maze)));
        let scene = self.scene().bounds().size();
        let em = (scene.x + scene.y) / 2.0 / EMS_ALONG;
        let room = Point::new(scene.x.max(em * FEWEST_EMS), f64::INFINITY);
        let has_stairs = maze.stairs().next().is_some();
        let (exercise, is_answered) = (maze.exercise(), !self.picture.solution.is_empty());
        let topics = Topics {
            legend,
            fonts,
            rules: &rules,
            has_stairs,
            exercise,
            is_answered,
            has_order,
            moves,
        };
        Notes::new(topics, em, room)
    }

    fn lay_out(&mut self, size: Size, medium: Medium) -> Result<(), Error> {
        let (maze, dpi) = (self.picture.maze, self.dpi);
        let is_square = maze.grid().shape().is_square() && maze.tracing().is_none();
        let has_text = !(self.picture.title.is_empty()
            && self.picture.caption.is_empty()
            && maze.labels().is_empty());
        // The fewest pixels a cell that still show every corridor.
        let least = match (
            maze.grid().is_plain_squares() && maze.crossings().is_empty(),
            maze.is_tiled(),
        ) {
            _ if maze.has_rules() => PUZZLE_PIXELS,
            _ if maze.tracing().is_some() => {
                TRACED_PIXELS / Figure::new(maze, &self.theme).corridor()
            }
            (false, _) => 6.0,
            (true, false) => 2.0,
            (true, true) => 1.0,
        };
        let can_be_bare = least <= 2.0 && !has_text && maze.tracing().is_none();
        let content = self.content().size();
        let longer = content.x.max(content.y);
        let is_written_in = maze.has_rules() || !maze.labels().is_empty();
        let widest =
            if is_written_in { (PUZZLE_SIDE / longer).max(32.0) } else { SCREEN_DPI / 4.0 };
        let usual = (USUAL_SIDE / longer).min(widest);
        let (zoom, sides) = match size {
            Size::OnePixel if can_be_bare => return self.lay_out_bare(least),
            Size::OnePixel if maze.has_rules() => return Err(Fault::OnePixelRules.into()),
            Size::OnePixel => {
                return Err(Fault::OnePixelUnsuited.into());
            }
            Size::Auto if medium == Medium::Png && can_be_bare && usual < 5.0 => {
                return self.lay_out_bare(least);
            }
            Size::Cell(Length::Pixels(cell)) if can_be_bare && cell == least => {
                return self.lay_out_bare(least);
            }
            Size::Auto if let Some(tracing) = maze.tracing() => {
                let own = f64::from(tracing.size().0) / maze.grid().bounds().size().x;
                (own.max(PUZZLE_SIDE / longer).max(least) * dpi / SCREEN_DPI, [None, None])
            }
            Size::Auto => ((usual.max(8.0) * dpi / SCREEN_DPI).floor().max(least), [None, None]),
            Size::Cell(cell) => (cell.pixels(dpi), [None, None]),
            Size::Width(width) => (width.pixels(dpi) / content.x, [Some(width.pixels(dpi)), None]),
            Size::Height(height) => {
                (height.pixels(dpi) / content.y, [None, Some(height.pixels(dpi))])
            }
            Size::Both(width, height) => {
                let room = Point::new(width.pixels(dpi), height.pixels(dpi));
                (zoom_to_fit(content, room), [Some(room.x), Some(room.y)])
            }
            Size::Paper(paper) => {
                let (width, height) = paper.millimetres();
                let turns = content.x > content.y * 1.2 && width < height;
                let sheet = if turns { paper.turned() } else { paper }.points();
                let zoom = zoom_to_fit(content, sheet - Point::new(24.0, 24.0) * MM).min(25.0 * MM);
                (zoom * dpi / 72.0, [sheet.x, sheet.y].map(|side| Some(side * dpi / 72.0)))
            }
        };
        self.zoom = zoom;
        self.size =
            Point::new(sides[0].unwrap_or(content.x * zoom), sides[1].unwrap_or(content.y * zoom));
        if medium == Medium::Png && zoom < least {
            let (width, height) =
                ((content.x * least).ceil() as u64, (content.y * least).ceil() as u64);
            return Err(Error::TooFewPixels { width, height });
        }
        let is_pixels = medium == Medium::Png || (medium == Medium::Svg && !self.is_physical);
        if is_pixels {
            self.size = Point::new(self.size.x.round().max(1.0), self.size.y.round().max(1.0));
        }
        self.centre(is_pixels && is_square);
        Ok(())
    }

    /// Puts the maze in the middle; if `is_sharp`, with the sides of its walls between pixels.
    fn centre(&mut self, is_sharp: bool) {
        let middle = self.content().centre();
        if is_sharp && self.zoom.floor() > self.zoom * 0.96 {
            self.zoom = self.zoom.floor();
        }
        self.origin = self.size * 0.5 - middle * self.zoom;
        if is_sharp && self.zoom >= 2.0 {
            let wall =
                (self.theme.wall_width * self.zoom).round().clamp(1.0, (self.zoom * 0.9).floor());
            self.theme.wall_width = wall / self.zoom;
            let half = if self.picture.maze.is_tiled() { 0.0 } else { wall / 2.0 };
            let snap = |at: f64| (at - half).round() + half;
            self.origin = Point::new(snap(self.origin.x), snap(self.origin.y));
        }
    }

    fn lay_out_bare(&mut self, zoom: f64) -> Result<(), Error> {
        self.theme = Theme {
            world: World::Plain,
            wall_style: WallStyle::Block,
            wall_width: 0.5,
            ..self.theme
        };
        (self.is_bare, self.zoom, self.finest) = (true, zoom, 0.0);
        (self.border, self.pictures, self.notes) = (None, [None, None], Notes::default());
        let bounds = self.scene().bounds();
        (self.size, self.origin) = (bounds.size() * zoom, bounds.min * -zoom);
        Ok(())
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let Picture { maze, solution, marks, .. } = *self.picture;
        let marks = if self.is_bare { Marks::None } else { marks };
        Scene {
            maze,
            theme: &self.theme,
            marks,
            solution,
            itinerary: self.itinerary.as_ref(),
            heat: self.heat.as_ref(),
            storeys: self.storeys,
            finest: self.finest,
            border: self.border.as_ref(),
            pictures: &self.pictures,
        }
    }

    /// The size of the title's letters, in maze units.
    fn letter_size(&self) -> f64 {
        let scene = self.scene().bounds().size();
        (scene.x.max(scene.y) * 0.045).min(scene.x.min(scene.y) * 0.3).max(0.4)
    }

    /// The scene with its text and its margin, in maze units.
    fn content(&self) -> Rect {
        let room =
            |text: &str, lines: f64| if text.is_empty() { 0.0 } else { lines * self.letter_size() };
        let (title, caption) = (self.picture.heading(), self.picture.caption);
        if self.theme.world != World::Plain
            && self.theme.ground.a > 0
            && title.is_empty()
            && caption.is_empty()
            && self.notes_height() == 0.0
        {
            // A world is its own margin.
            return self.scene().bounds();
        }
        let mut content = self.scene().bounds().grown((self.letter_size() * 0.5).max(0.5));
        content.min.y -= room(title, 2.0);
        content.max.y += self.notes_height() + room(self.picture.caption, 1.0);
        let overhang = (self.notes.size().x - self.scene().bounds().size().x).max(0.0) / 2.0;
        (content.min.x, content.max.x) = (content.min.x - overhang, content.max.x + overhang);
        content
    }

    /// With the gap over them.
    fn notes_height(&self) -> f64 {
        let height = self.notes.size().y;
        if height > 0.0 { height + self.letter_size() * 0.6 } else { 0.0 }
    }

    /// Draws what shows in `view`, which is in pixels.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, view: Rect) {
        let sheet = self.theme.sheet();
        canvas.rect(view, sheet.floor);
        let canvas = &mut Placed { canvas, origin: self.origin, zoom: self.zoom };
        let [min, max] =
            [view.min, view.max].map(|corner| (corner - self.origin) * (1.0 / self.zoom));
        self.scene().draw(canvas, Rect::new(min, max));
        let (scene, letter) = (self.scene().bounds(), self.letter_size());
        let bottom = scene.max.y + self.notes_height();
        self.notes.draw(canvas, &sheet, Point::new(scene.centre().x, bottom - self.notes.size().y));
        let lines = [
            (
                if self.is_bare { "" } else { self.picture.heading() },
                scene.min.y - letter * 1.2,
                TextStyle::new(letter, sheet.ink).bold(),
            ),
            (
                self.picture.caption,
                bottom + letter * 0.7,
                TextStyle::new(letter * 0.45, sheet.muted),
            ),
        ];
        for (text, y, style) in lines.into_iter().filter(|(text, ..)| !text.is_empty()) {
            let style = self.picture.fonts.fitted(text, style, scene.size().x);
            canvas.text(text, Point::new(scene.centre().x, y), style);
        }
    }
}
