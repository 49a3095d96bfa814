//! The pages as they will be printed.

use std::cell::OnceCell;
use std::sync::Arc;

use eframe::egui::{Color32, Context, Painter, Rect, Shadow, Shape, vec2};
use hedgerow_draw::book::{Book, Puzzle};
use hedgerow_draw::{Error, Figure, Fonts};
use hedgerow_maze::geometry::{self, Point};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::Failure;

use crate::canvas::ScreenCanvas;
use crate::jobs::print::Chosen;
use crate::jobs::{Done, FontFiles, Job};
use crate::overview::Overview;
use crate::shell::Shell;
use crate::standing_job::StandingJob;
use crate::view::View;
use hedgerow_printout::{Choices, Contents, FileType, id_of};

/// A larger maze is shown as a texture, without its solution or marks.
const MOST_DRAWN_CELLS: u32 = 20_000;
const PUZZLES_PER_FRAME: usize = 24;
const PAGE_GAP: f32 = 14.0;

/// A sheet of white paper.
pub fn sheet(rect: Rect) -> Shape {
    let shadow =
        Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(45) };
    Shape::Vec(vec![
        shadow.as_shape(rect, 0.0).into(),
        Shape::rect_filled(rect, 0.0, Color32::WHITE),
    ])
}

/// The maze that was sent to the screen.
pub struct OneMaze {
    pub maze: Arc<Maze>,
    /// Searched for when it is first wanted.
    solution: OnceCell<Option<Vec<Place>>>,
    overview: Overview,
}

impl OneMaze {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self { maze, solution: OnceCell::new(), overview: Overview::default() }
    }

    fn solution(&self) -> Option<&[Place]> {
        self.solution.get_or_init(|| self.maze.shortest_path().ok().flatten()).as_deref()
    }

    /// A maze with an ID always has a path, and may be too large to search within a frame.
    pub fn has_no_path(&self) -> bool {
        self.maze.id().is_none() && self.solution().is_none()
    }

    pub fn is_sketched(&self) -> bool {
        self.maze.grid().cell_count() > MOST_DRAWN_CELLS && self.maze.tracing().is_none()
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        room: Rect,
        choices: &Choices,
        fonts: &Fonts,
    ) -> Result<(), Error> {
        let id = id_of(&self.maze);
        let is_solved = choices.has_solution && !self.is_sketched();
        let solution = is_solved.then(|| self.solution()).flatten().unwrap_or_default().to_vec();
        let picture = choices.picture(&self.maze, &id, &solution, fonts)?;
        // The viewer of an SVG supplies its fonts.
        if choices.file_type != FileType::Svg {
            picture.check()?;
        }
        if self.is_sketched() {
            let bounds = Figure::new(&self.maze, &picture.theme).bounds();
            let bounds = bounds.grown(bounds.size().length() * 0.03);
            let view = View::fitting(bounds, room);
            painter.add(sheet(view.rect_to_screen(bounds)));
            self.overview.paint_texture(
                painter,
                view,
                &self.maze,
                None,
                crate::style::colour(match picture.theme.is_dark {
                    true => picture.theme.wall_shadow,
                    false => picture.theme.wall,
                }),
            );
            return Ok(());
        }
        let area = geometry::Rect::new(
            Point::default(),
            Point::new(room.width().into(), room.height().into()),
        );
        let (view, under) = (View::fitting(area, room), painter.add(Shape::Noop));
        let covered = picture.draw(&mut ScreenCanvas::new(painter, view), area)?;
        painter.set(under, sheet(view.rect_to_screen(covered)));
        Ok(())
    }
}

/// The mazes of a book. Those of the last choices stay on show until the next are ready.
#[derive(Default)]
pub struct Pages {
    job: StandingJob<Contents>,
    /// Mazes still to be opened, the next one last, and the puzzles of those before them.
    coming: (Vec<Chosen>, Vec<Puzzle>),
    shown: Option<(Contents, Vec<Puzzle>)>,
    pub failure: Option<Failure>,
    /// The index of the first page on show.
    pub page: usize,
    pub page_count: usize,
    /// How many pages are on show.
    pub spread: usize,
    pub shows_cover: bool,
}

impl Pages {
    /// At the same place, with its mazes to be made again.
    pub fn afresh(&self) -> Self {
        Self { page: self.page, shows_cover: self.shows_cover, ..Self::default() }
    }

    /// The share done, while mazes are being made.
    pub fn progress(&self) -> Option<f32> {
        self.job.progress().or((!self.coming.0.is_empty()).then_some(1.0))
    }

    pub fn keep_up(&mut self, context: &Context, shell: &mut Shell, contents: &Contents) {
        if self.job.is_due(contents, shell.now) {
            // A font is too large to send for nothing.
            let has_letters = contents.shaping_text().is_ascii();
            let fonts = if has_letters { FontFiles::default() } else { shell.font_files.clone() };
            self.job.start(shell, Job::Choose(Box::new(contents.clone()), fonts));
            (self.coming, self.failure) = (Default::default(), None);
        }
        match self.job.take(context, shell.now) {
            Some(Ok(Done::Chosen(mazes))) => self.coming.0 = mazes.into_iter().rev().collect(),
            Some(other) => (self.failure, self.shown) = (other.err(), None),
            None => {}
        }
        let (mazes, puzzles) = &mut self.coming;
        // A puzzle's answer takes a search of its own.
        let is_plain =
            contents.rules.is_empty() && contents.mix.is_empty() && contents.ages.is_none();
        let count = if is_plain { PUZZLES_PER_FRAME } else { 3 };
        puzzles.extend(std::iter::from_fn(|| mazes.pop()).take(count).filter_map(Chosen::open));
        if mazes.is_empty() && !puzzles.is_empty() {
            self.shown = Some((contents.clone(), std::mem::take(puzzles)));
        }
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        room: Rect,
        choices: &Choices,
        fonts: &Fonts,
    ) -> Result<(), Error> {
        self.page_count = 0;
        let Some((contents, puzzles)) = &self.shown else { return Ok(()) };
        let layout = Choices { contents: contents.clone(), ..choices.clone() }.layout(fonts)?;
        let book = Book::new(&layout, puzzles)?;
        self.page_count = book.page_count();
        if self.shows_cover {
            let cover = geometry::Rect::new(Point::default(), book.cover_size());
            let view = View::fitting(cover, room);
            let rect = view.rect_to_screen(cover);
            painter.add(sheet(rect));
            book.draw_cover(&mut ScreenCanvas::new(&painter.with_clip_rect(rect), view));
            return Ok(());
        }
        let paper = geometry::Rect::new(Point::default(), layout.paper.points());
        let single = View::fitting(paper, room).rect_to_screen(paper).size();
        // Two pages are worth shrinking a little for.
        let shrunk = ((room.width() - PAGE_GAP) / 2.0 / single.x).min(1.0);
        self.spread = if shrunk > 0.8 && self.page_count > 1 { 2 } else { 1 };
        self.page = self.page.min(self.page_count - self.spread);
        let size = if self.spread == 2 { single * shrunk } else { single };
        for nth in 0..self.spread {
            let shift = (nth as f32 - (self.spread - 1) as f32 / 2.0) * (size.x + PAGE_GAP);
            let rect = Rect::from_center_size(room.center() + vec2(shift, 0.0), size);
            painter.add(sheet(rect));
            book.draw_page(
                &mut ScreenCanvas::new(&painter.with_clip_rect(rect), View::fitting(paper, rect)),
                self.page + nth,
            );
        }
        Ok(())
    }
}
