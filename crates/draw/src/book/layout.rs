//! The choices for a book's pages, and the rectangles that follow from them.

use hedgerow_maze::geometry::{Point, Rect};

use super::{Ages, Stock, Words, code, press};
use crate::notes::{Notes, Topics};
use crate::paper::MM;
use crate::{Canvas, Colour, Error, Fault, Fonts, Mark, Marks, Paper, Theme};

const LONGEST_BLURB: usize = 700;

/// How the pages of a book look. Start from the default and change its fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// On the title page, and at the head of the others.
    pub title: String,
    /// A line under the title.
    pub subtitle: String,
    /// The size of a page.
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Millimetres added to the inner margin, for binding. By default 8, and none on a worksheet.
    pub gutter: Option<f64>,
    /// Whether there is a line for a name on each page, in place of the title page.
    pub is_worksheet: bool,
    /// Whether each maze's ID is printed under it.
    pub has_ids: bool,
    /// Whether the answers follow the mazes.
    pub has_keys: bool,
    /// Colours and walls.
    pub theme: Theme,
    /// How the start and the goal are shown.
    pub marks: Marks,
    /// The book's own words.
    pub words: Words,
    /// The fonts of all its text.
    pub fonts: Fonts,
    /// On the title page, the copyright page and the cover.
    pub author: String,
    /// The first line of the copyright page, such as "© 2027 Ann Author".
    pub copyright: String,
    /// On the back cover, in place of the usual words.
    pub blurb: String,
    /// Who it is for. It decides the sizes and kinds of mazes that a selection makes.
    pub ages: Option<Ages>,
    /// The other pages that it has. A worksheet takes only blank backs.
    pub extras: Vec<Extra>,
    /// Where the Hedgerow page is hosted. If it is given, a QR code under each maze opens it there.
    pub address: String,
    /// Whether it meets the rules of Amazon's KDP for a paperback.
    pub is_print_on_demand: bool,
    /// The paper that it will be printed on, which sizes the spine of its cover.
    pub stock: Stock,
    /// The ground of the cover. By default it suits the ages.
    pub cover_colour: Option<Colour>,
    /// As [`Picture::own_marks`](crate::Picture::own_marks).
    pub own_marks: [Option<Mark>; 2],
    /// As [`Picture::is_smooth`](crate::Picture::is_smooth).
    pub is_smooth: bool,
}

/// A page, or a kind of page, that a book may have beside its title, mazes and keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Extra {
    /// The copyright page, behind the title.
    Copyright,
    /// "This book belongs to".
    Owner,
    /// How to play, with the rules that the book uses.
    HowTo,
    /// A page that opens each level.
    Chapters,
    /// A blank back to each page of mazes, so that a felt pen spoils nothing.
    BlankBacks,
    /// A certificate at the end.
    Certificate,
}

impl Extra {
    /// Every one, in the order of the book.
    pub const ALL: &[Self] = &[
        Self::Copyright,
        Self::Owner,
        Self::HowTo,
        Self::Chapters,
        Self::BlankBacks,
        Self::Certificate,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Copyright => "copyright",
            Self::Owner => "belongs-to",
            Self::HowTo => "how-to",
            Self::Chapters => "chapters",
            Self::BlankBacks => "blank-backs",
            Self::Certificate => "certificate",
        }
    }
}

impl Default for Layout {
    /// A book on A4 in black and white, one maze to a page, with IDs and keys.
    fn default() -> Self {
        Self {
            title: "A Book of Mazes".into(),
            subtitle: String::new(),
            paper: Paper::A4,
            per_page: 1,
            gutter: None,
            is_worksheet: false,
            has_ids: true,
            has_keys: true,
            theme: Theme::PAPER,
            marks: Marks::Mouse,
            words: Words::default(),
            fonts: Fonts::default(),
            author: String::new(),
            copyright: String::new(),
            blurb: String::new(),
            ages: None,
            extras: Vec::new(),
            address: String::new(),
            is_print_on_demand: false,
            stock: Stock::default(),
            cover_colour: None,
            own_marks: [None, None],
            is_smooth: false,
        }
    }
}

/// The slots of a page.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slots {
    pub(super) columns: usize,
    rows: usize,
}

impl Slots {
    pub(super) fn len(self) -> usize {
        self.columns * self.rows
    }
}

impl Layout {
    /// All the text that the fonts must have.
    pub fn text(&self) -> String {
        self.lines().chain([&*self.blurb]).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        [&*self.title, &self.subtitle, &self.author, &self.copyright]
            .into_iter()
            .chain(self.words.all())
    }

    pub(super) fn has(&self, extra: Extra) -> bool {
        self.extras.contains(&extra) && (!self.is_worksheet || extra == Extra::BlankBacks)
    }

    pub(super) fn is_for_children(&self) -> bool {
        self.ages.is_some_and(|ages| ages != Ages::Adults)
    }

    /// Finds what is wrong, before any maze is made.
    ///
    /// # Errors
    /// If a number is out of range, or no font has a character of the text.
    pub fn check(&self) -> Result<(), Error> {
        if ![1, 2, 4, 6].contains(&self.per_page) {
            return Err(Fault::MazesPerPage.into());
        }
        if !(0.0..=self.paper.points().x / MM / 4.0).contains(&self.gutter.unwrap_or(0.0)) {
            return Err(Fault::GutterRange.into());
        }
        self.theme.check()?;
        code::check(&self.address)?;
        if self.is_print_on_demand {
            press::check_trim(self.paper)?;
        }
        if self.blurb.chars().count() > LONGEST_BLURB {
            return Err(Fault::LongBlurb.into());
        }
        self.lines()
            .chain(self.blurb.split_whitespace())
            .try_for_each(|text| self.fonts.check(text))
    }

    /// The size of plain text, in points. Every gap is a multiple of it.
    pub(super) fn em(&self) -> f64 {
        let Point { x, y } = self.paper.points();
        // The smallest type is four fifths of it.
        (2.5 + x.min(y) / 70.0).max(if self.is_print_on_demand {
            press::SMALLEST_TYPE / 0.8
        } else {
            0.0
        })
    }

    /// What lies inside the margins of the page with this index.
    pub(super) fn printable(&self, page: usize) -> Rect {
        let size = self.paper.points();
        let margin = (size.x.min(size.y) * 0.07).min(15.0 * MM);
        let mut gutter = self.gutter.unwrap_or(if self.is_worksheet { 0.0 } else { 8.0 }) * MM;
        let margin = if self.is_print_on_demand { margin.max(press::MARGIN) } else { margin };
        if self.is_print_on_demand && self.gutter.is_none() {
            gutter = gutter.max(press::WIDEST_INNER_MARGIN - margin);
        }
        let mut area = Rect::new(Point::default(), size).grown(-margin);
        // The first page is a right-hand one.
        if page.is_multiple_of(2) {
            area.min.x += gutter;
        } else {
            area.max.x -= gutter;
        }
        area
    }

    fn slots(&self, short: usize, long: usize) -> Slots {
        let Point { x, y } = self.paper.points();
        if x > y {
            Slots { columns: long, rows: short }
        } else {
            Slots { columns: short, rows: long }
        }
    }

    pub(super) fn maze_grid(&self) -> Slots {
        let short = if self.per_page > 2 { 2 } else { 1 };
        self.slots(short, self.per_page / short)
    }

    /// The key of a maze with rules needs more room than a plain line does.
    pub(super) fn key_grid(&self, has_rules: bool) -> Slots {
        match self.per_page {
            1 => self.slots(2, 2),
            _ if has_rules => self.slots(2, 3),
            2 => self.slots(2, 4),
            4 => self.slots(3, 3),
            _ => self.slots(3, 4),
        }
    }

    pub(super) fn topics(&self) -> Topics<'_> {
        Topics::none(&self.words.legend, &self.fonts)
    }

    /// The side of a QR code, or 0 if there are none.
    pub(super) fn code_side(&self) -> f64 {
        match self.per_page {
            _ if self.address.is_empty() => 0.0,
            1 | 2 => 18.0 * MM,
            _ => 15.0 * MM,
        }
    }

    /// What stands at the foot of a page.
    pub(super) fn footnotes(&self, topics: Topics) -> Notes {
        let room = self.printable(0).size();
        Notes::new(topics, self.em() * 0.95, Point::new(room.x, room.y * 0.22))
    }

    /// The room for one maze, without its caption.
    pub(super) fn room(&self, page: usize, slots: Slots, slot: usize, footnotes: &Notes) -> Rect {
        let (em, mut body) = (self.em(), self.printable(page));
        body.min.y += em * if self.is_worksheet { 6.0 } else { 3.0 };
        let foot = footnotes.size().y;
        body.max.y -= em * 2.0 + if foot > 0.0 { foot + em * 0.6 } else { 0.0 };
        let has_codes = slots == self.maze_grid() && self.code_side() > 0.0;
        let (gap, caption) =
            (em * 1.6, if has_codes { self.code_side() + em * 0.5 } else { em * 2.2 });
        let pitch = Point::new(
            (body.size().x + gap) / slots.columns as f64,
            (body.size().y + gap) / slots.rows as f64,
        );
        let (column, row) = ((slot % slots.columns) as f64, (slot / slots.columns) as f64);
        let min = body.min + Point::new(pitch.x * column, pitch.y * row);
        Rect::new(min, min + pitch - Point::new(gap, gap + caption))
    }

    /// How far a coloured page runs past the edges that are trimmed.
    pub(super) fn bleed(&self) -> f64 {
        let colour = self.theme.sheet().floor;
        if self.is_print_on_demand && colour != Colour::WHITE && colour.a > 0 {
            press::BLEED
        } else {
            0.0
        }
    }

    /// Paints the page, unless that would only put white on white.
    pub(super) fn background(&self, canvas: &mut dyn Canvas) {
        let colour = self.theme.sheet().floor;
        if colour != Colour::WHITE {
            canvas
                .rect(Rect::new(Point::default(), self.paper.points()).grown(self.bleed()), colour);
        }
    }
}
