//! A race, mice or a carving as an animated GIF, or one step or the chart as a picture.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use hedgerow_draw::{Align, Animation, Canvas, Fonts, Placed, TextStyle, Theme};
use hedgerow_maze::Maze;
use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_words::{Language, Words};
use serde::{Deserialize, Serialize};

use super::{Carving, Chart, Look, MOST_LANES, Run, Runner, Show, Tape, check_size};
use crate::Error;
use crate::conversation::excerpt;
use crate::cropped::Cropped;
use crate::mouse::{MouseRun, SavedMouse};

const MARGIN: f64 = 16.0;
const TITLE_HEIGHT: f64 = 30.0;
const FIGURES_HEIGHT: f64 = 48.0;
const FRAMES_A_SECOND: f64 = 10.0;
/// A large maze gets fewer frames, so that no film draws more cells than this in all.
const MOST_CELLS_DRAWN: usize = 40 << 20;
/// In view, in all lanes of an SVG or a PDF, where each is a shape.
const MOST_CELLS_AS_SHAPES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Race {
        runners: Vec<Runner>,
        diagonal: bool,
    },
    /// The maze's own generator.
    Carving,
    Mice(Vec<SavedMouse>),
}

/// The kinds of file that hold one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Still {
    Png,
    Svg,
    Pdf,
}

impl Still {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Pdf];

    pub const fn extension(self) -> &'static str {
        ["png", "svg", "pdf"][self as usize]
    }

    fn write(
        self,
        frame: &Animation,
        out: impl Write,
        draw: impl Fn(&mut dyn Canvas),
    ) -> Result<(), Error> {
        Ok(match self {
            Self::Png => frame.write_still(out, draw),
            Self::Svg => frame.write_svg(out, draw),
            Self::Pdf => frame.write_pdf(out, draw),
        }?)
    }
}

/// The part of the maze that each lane shows, in the units of its drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zoom {
    pub size: [f64; 2],
    /// Of each lane. The last serves any further ones.
    pub middles: Vec<[f64; 2]>,
    /// A cell has at least so many pixels, so that what could be read on the screen still can.
    pub scale: f64,
}

impl Zoom {
    /// It is moved, and made smaller, to lie within `bounds`.
    fn view(&self, lane: usize, Rect { min, max }: Rect) -> Rect {
        let [x, y] = self.middles.get(lane).or(self.middles.last()).copied().unwrap_or_default();
        let span = |middle: f64, size: f64, low: f64, high: f64| {
            let size = size.min(high - low);
            let first = (middle - size / 2.0).min(high - size).max(low);
            (first, first + size)
        };
        let (across, down) =
            (span(x, self.size[0], min.x, max.x), span(y, self.size[1], min.y, max.y));
        Rect::new(Point::new(across.0, down.0), Point::new(across.1, down.1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub subject: Subject,
    /// The name of a theme.
    pub theme: String,
    /// English stands in where the fonts lack this language.
    pub language: Language,
    pub numbers: bool,
    pub heat_map: bool,
    pub seconds: f64,
    pub zoom: Option<Zoom>,
}

type Report<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

impl Film {
    pub fn new(subject: Subject) -> Self {
        let (theme, language) = (Theme::LIGHT.name.into(), Language::ENGLISH);
        Self { subject, theme, language, numbers: true, heat_map: false, seconds: 10.0, zoom: None }
    }

    /// Writes the whole run. `report` hears the share done, and may break to cancel.
    pub fn write_gif(
        &self,
        maze: &Arc<Maze>,
        fonts: &Fonts,
        out: impl Write,
        report: Report,
    ) -> Result<(), Error> {
        let mut set = Set::new(self, maze, fonts, report)?;
        let steps = set.shows.iter().map(|show| show.steps()).max().unwrap_or(0);
        let affordable = MOST_CELLS_DRAWN / (maze.place_count() * set.shows.len());
        let last = ((self.seconds * FRAMES_A_SECOND) as usize).min(affordable).min(steps).max(1);
        let mut animation = set.animation(fonts);
        animation.frames = last + 1;
        animation.frame_time =
            Duration::try_from_secs_f64(self.seconds / last as f64).unwrap_or_default();
        let step_of = |frame: usize| (steps as u64 * frame as u64 / last as u64) as usize;
        let draw = |frame, canvas: &mut dyn Canvas| {
            set.seek(step_of(frame));
            set.draw(canvas);
        };
        Ok(animation.write_gif(out, draw, report)?)
    }

    /// Writes the run as it is at `step`.
    pub fn write_step(
        &self,
        maze: &Arc<Maze>,
        fonts: &Fonts,
        out: impl Write,
        (kind, step): (Still, usize),
    ) -> Result<(), Error> {
        let mut set = Set::new(self, maze, fonts, &mut |_| ControlFlow::Continue(()))?;
        let in_view = set.views.iter().map(|&view| maze.grid().cells_in(view).count());
        if kind != Still::Png && in_view.sum::<usize>() > MOST_CELLS_AS_SHAPES {
            return Err(Error::TooManyShapes);
        }
        set.seek(step);
        kind.write(&set.animation(fonts), out, |canvas| set.draw(canvas))
    }

    /// Writes the chart of a race.
    pub fn write_chart(
        &self,
        maze: &Arc<Maze>,
        fonts: &Fonts,
        out: impl Write,
        kind: Still,
    ) -> Result<(), Error> {
        check_size(maze)?;
        let Subject::Race { runners, diagonal } = &self.subject else { return Err(Error::NoChart) };
        let (runs, theme) = (record(maze, runners, *diagonal), self.theme());
        let (width, height) = Chart(&runs).size();
        let mut frame = Animation::new(width, height);
        (frame.background, frame.fonts) = (theme.floor, fonts.clone());
        kind.write(&frame, out, |canvas| Chart(&runs).draw(canvas, &theme, self.words(fonts)))
    }

    fn theme(&self) -> Theme {
        Look::suited(&self.theme.parse().unwrap_or_default())
    }

    fn words(&self, fonts: &Fonts) -> Words {
        let words = Words::of(self.language);
        let is_writable = fonts.missing(words.text("lab-expanded")).next().is_none();
        if is_writable { words } else { Words::of(Language::ENGLISH) }
    }
}

fn record(maze: &Arc<Maze>, runners: &[Runner], diagonal: bool) -> Vec<Run> {
    let run = |runner: &Runner| Run::record(Arc::clone(maze), runner.clone(), diagonal);
    runners.iter().take(MOST_LANES).map(run).collect()
}

fn boxed(shows: Vec<impl Show + 'static>) -> Vec<Box<dyn Show>> {
    shows.into_iter().map(|show| Box::new(show) as _).collect()
}

/// The shows, laid out in pixels.
struct Set {
    shows: Vec<Box<dyn Show>>,
    theme: Theme,
    words: Words,
    numbers: bool,
    heat: Option<hedgerow_maze::search::Distances>,
    /// Of each lane, all of one size.
    views: Vec<Rect>,
    is_zoomed: bool,
    maze_size: Point,
    columns: usize,
}

impl Set {
    fn new(film: &Film, maze: &Arc<Maze>, fonts: &Fonts, report: Report) -> Result<Self, Error> {
        check_size(maze)?;
        let shows = match &film.subject {
            Subject::Race { runners, diagonal } => boxed(record(maze, runners, *diagonal)),
            Subject::Mice(mice) => boxed(MouseRun::all_saved(maze, mice)?),
            Subject::Carving => {
                let tape = Tape::record(maze.id().ok_or(Error::NotGenerated)?, |_| report(0.0))?;
                boxed(vec![Carving::new(tape, Arc::clone(maze))?])
            }
        };
        let bounds = maze.grid().bounds().grown(0.2);
        let view = |lane| film.zoom.as_ref().map_or(bounds, |zoom| zoom.view(lane, bounds));
        let longest = view(0).size().x.max(view(0).size().y);
        // 28 pixels hold a cell's numbers, and 3 still show its walls.
        let side = (longest * 28.0).clamp(360.0, 640.0).max(longest * 3.0).min(1200.0);
        let scale = (side / longest).max(film.zoom.as_ref().map_or(0.0, |zoom| zoom.scale));
        let size = view(0).size() * scale;
        let heat = film.heat_map && matches!(film.subject, Subject::Race { .. });
        Ok(Self {
            columns: if shows.len() == 4 { 2 } else { shows.len().max(1) },
            views: (0..shows.len()).map(view).collect(),
            is_zoomed: film.zoom.is_some(),
            shows,
            theme: film.theme(),
            words: film.words(fonts),
            numbers: film.numbers,
            heat: heat.then(|| maze.distances(maze.start()).ok()).flatten(),
            maze_size: Point::new(size.x.max(360.0).ceil(), size.y.max(24.0).ceil()),
        })
    }

    fn pitch(&self) -> Point {
        self.maze_size + Point::new(MARGIN * 2.0, TITLE_HEIGHT + FIGURES_HEIGHT + MARGIN * 1.5)
    }

    fn animation(&self, fonts: &Fonts) -> Animation {
        let rows = self.shows.len().div_ceil(self.columns).max(1);
        let (width, height) = (self.pitch().x * self.columns as f64, self.pitch().y * rows as f64);
        let mut animation = Animation::new(width as u32, height as u32);
        (animation.background, animation.fonts) = (self.theme.floor, fonts.clone());
        animation
    }

    fn seek(&mut self, step: usize) {
        self.shows.iter_mut().for_each(|show| show.seek(step));
    }

    fn draw(&self, canvas: &mut dyn Canvas) {
        let (theme, pitch) = (&self.theme, self.pitch());
        let (numbers, heat) = (self.numbers, self.heat.as_ref());
        let style = |size, colour| TextStyle::new(size, colour).aligned(Align::Left);
        for (index, (show, &view)) in self.shows.iter().zip(&self.views).enumerate() {
            let look = Look { theme, view, numbers, pixels_per_point: 1.0, heat, is_mosaic: false };
            let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
            let corner = Point::new(column * pitch.x + MARGIN, row * pitch.y + MARGIN * 0.75);
            let title = excerpt(&show.title(self.words), (self.maze_size.x / 11.0) as usize);
            canvas.text(&title, corner + Point::new(3.0, 12.0), style(19.0, theme.ink).bold());
            let top = corner + Point::new(0.0, TITLE_HEIGHT);
            let room = Rect::new(top, top + self.maze_size);
            let mut placed = Placed::fitting(canvas, view, room);
            match self.is_zoomed {
                true => show.draw(&mut Cropped { canvas: &mut placed, view }, &look),
                false => show.draw(&mut placed, &look),
            }
            for (nth, (value, caption)) in (0..).zip(show.figures()) {
                let at = Point::new(corner.x + 3.0 + f64::from(nth) * 90.0, room.max.y);
                canvas.text(&value, at + Point::new(0.0, 18.0), style(19.0, theme.ink).bold());
                canvas.text(
                    self.words.text(caption),
                    at + Point::new(0.0, 38.0),
                    style(12.5, theme.muted),
                );
            }
        }
    }
}
