//! Puzzle books and worksheets.
//!
//! A [`Layout`] says how the pages look, a [`Selection`] makes mazes that suit it, and a [`Book`]
//! puts the two together.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use hedgerow_draw::book::{Book, Layout, Selection};
//! use hedgerow_maze::Recipe;
//!
//! let mut layout = Layout::default();
//! layout.per_page = 4;
//! let puzzles = Selection::new(Recipe::default(), 8).make(&layout, |_| ControlFlow::Continue(()))?;
//! let book = Book::new(&layout, &puzzles)?;
//! assert_eq!(book.page_count(), 4); // the title, two of mazes, one of keys
//! # Ok::<(), hedgerow_draw::Error>(())
//! ```

mod ages;
mod caption;
mod code;
mod cover;
mod fit;
mod graded;
mod layout;
mod matter;
mod order;
mod page;
mod press;
mod selection;
mod sheet;
mod title_page;
mod words;

pub use ages::{Ages, Variety};
pub use layout::{Extra, Layout};
pub use press::Stock;
pub use selection::{Selection, Stencil};
pub use words::Words;

use std::sync::OnceLock;

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Difficulty, Maze, Place};

use self::order::Page;
use self::press::Press;
use crate::illustration::Border;
use crate::{Canvas, Error, Fault};

/// The most mazes in a book.
pub const MAX_MAZES: usize = 2000;

/// A maze with its answer and its measured difficulty.
#[derive(Clone, Debug)]
pub struct Puzzle {
    maze: Maze,
    solution: Vec<Place>,
    difficulty: Option<Difficulty>,
    /// Follows from the maze.
    border: OnceLock<Option<Box<Border>>>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        (&self.maze, self.difficulty) == (&other.maze, other.difficulty)
    }
}

impl Eq for Puzzle {}

impl Puzzle {
    /// Solves and measures `maze`.
    ///
    /// # Errors
    /// If the memory for the search cannot be had.
    pub fn new(maze: Maze) -> Result<Self, Error> {
        let difficulty = Difficulty::of(&maze);
        Self::rated(maze, difficulty)
    }

    /// Solves `maze`, and takes your word for its difficulty.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn rated(maze: Maze, difficulty: Option<Difficulty>) -> Result<Self, Error> {
        let solution = maze.shortest_path()?.unwrap_or_default();
        Ok(Self { solution, difficulty, maze, border: OnceLock::new() })
    }

    fn border(&self, layout: &Layout) -> Option<&Border> {
        let is_wanted = layout.is_smooth && Border::suits(&layout.theme);
        is_wanted
            .then(|| self.border.get_or_init(|| Border::of(&self.maze).map(Box::new)))?
            .as_deref()
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// A shortest path; empty if there is none.
    pub fn solution(&self) -> &[Place] {
        &self.solution
    }

    /// How hard it is, if its size can be rated.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }
}

/// Puzzles laid out on pages: a title page, the mazes, then the keys, and any [`Extra`]s.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    layout: &'a Layout,
    puzzles: &'a [Puzzle],
}

impl<'a> Book<'a> {
    /// `puzzles` in the order given.
    ///
    /// # Errors
    /// If the layout is out of range, there are no puzzles or too many, one would have corridors
    /// too narrow for a pencil, or print on demand would not take so many pages.
    pub fn new(layout: &'a Layout, puzzles: &'a [Puzzle]) -> Result<Self, Error> {
        layout.check()?;
        check_count(puzzles.len())?;
        for Puzzle { maze, .. } in puzzles {
            fit::check(layout, maze.grid(), fit::Needs::of_maze(maze))?;
            if let Some(hedgerow_maze::Exercise::Spell(text)) = maze.exercise() {
                layout.fonts.check(&text)?;
            }
        }
        let book = Self { layout, puzzles };
        if layout.is_print_on_demand {
            press::check_pages(layout, book.page_count())?;
        }
        Ok(book)
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages().len()
    }

    /// Whether its pages are larger than the paper by a bleed, as coloured ones printed on demand are.
    pub fn has_bleed(&self) -> bool {
        self.layout.bleed() > 0.0
    }

    /// Draws the page with this index, from 0, in [points](crate::Paper::points). A page past the
    /// last is blank.
    pub fn draw_page(&self, canvas: &mut dyn Canvas, index: usize) {
        self.draw_among(canvas, &self.pages(), index);
    }

    fn draw_among(&self, canvas: &mut dyn Canvas, pages: &[Page], index: usize) {
        let Some(page) = pages.get(index) else { return };
        let canvas = &mut Press::new(canvas, self.layout, &self.layout.theme);
        self.layout.background(canvas);
        let sheet = &mut sheet::Sheet::new(canvas, self.layout, index);
        match page {
            Page::Title => title_page::draw(self, sheet, pages),
            Page::Copyright => matter::copyright(sheet),
            Page::Owner => matter::owner(self, sheet),
            Page::HowTo => matter::how_to(self, sheet, pages),
            Page::Chapter(chapter) => matter::chapter(self, sheet, chapter),
            Page::Mazes(range) => page::draw(self, sheet, range.clone(), false),
            Page::Keys(range) => page::draw(self, sheet, range.clone(), true),
            Page::Certificate => matter::certificate(self, sheet),
            Page::Blank => {}
        }
        if matches!(page, Page::Mazes(_) | Page::Keys(_) | Page::HowTo) && pages.len() > 1 {
            sheet.number();
        }
    }

    /// The width and height of the cover in points: the back, the spine and the front, with a bleed
    /// all round.
    pub fn cover_size(&self) -> Point {
        cover::Wrap::of(self).size()
    }

    /// Draws the cover, in colour whatever the pages are.
    pub fn draw_cover(&self, canvas: &mut dyn Canvas) {
        cover::draw(self, canvas);
    }

    #[cfg(feature = "pdf")]
    fn new_pdf(&self) -> Result<crate::output::pdf::Pdf<'a>, Error> {
        use crate::output::pdf::Pdf;
        match self.layout.is_print_on_demand {
            true => Pdf::nameless(&self.layout.fonts),
            false => Pdf::new(&self.layout.title, &self.layout.fonts),
        }
    }

    /// Writes the cover as a PDF of one page.
    ///
    /// # Errors
    /// If these are worksheets, or `out` fails.
    #[cfg(feature = "pdf")]
    pub fn write_cover_pdf(&self, out: impl std::io::Write) -> Result<(), Error> {
        if self.layout.is_worksheet {
            return Err(Fault::CoverOfWorksheets.into());
        }
        let mut pdf = self.new_pdf()?;
        pdf.page(self.cover_size(), |canvas| self.draw_cover(canvas))?;
        pdf.finish(out)
    }

    /// Writes a PDF with embedded fonts, and tells `on_progress` the share done. The same book
    /// gives the same bytes.
    ///
    /// # Errors
    /// If `out` fails, or `on_progress` breaks.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(
        &self,
        out: impl std::io::Write,
        mut on_progress: impl FnMut(f32) -> std::ops::ControlFlow<()>,
    ) -> Result<(), Error> {
        let (layout, pages, bleed) = (self.layout, self.pages(), self.layout.bleed());
        let mut pdf = self.new_pdf()?;
        for index in 0..pages.len() {
            if on_progress(index as f32 / pages.len() as f32).is_break() {
                return Err(Error::Cancelled);
            }
            // The edge that is bound has no bleed.
            let origin = Point::new(if index.is_multiple_of(2) { 0.0 } else { bleed }, bleed);
            pdf.page(layout.paper.points() + Point::new(bleed, 2.0 * bleed), |canvas| {
                self.draw_among(&mut crate::Placed { canvas, origin, zoom: 1.0 }, &pages, index);
            })?;
        }
        if !layout.is_print_on_demand {
            let mazes = pages.iter().enumerate().flat_map(|(index, page)| {
                let range = if let Page::Mazes(range) = page { range.clone() } else { 0..0 };
                range.map(move |nth| (layout.words.maze_number(nth), index))
            });
            let keys = order::first_keys(&pages).map(|index| (layout.words.answers.clone(), index));
            pdf.bookmarks(mazes.chain(keys));
        }
        pdf.finish(out)
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    if (1..=MAX_MAZES).contains(&count) { Ok(()) } else { Err(Fault::MazeCount.into()) }
}
