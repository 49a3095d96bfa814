//! All the choices for a book, worksheets or a picture.

use hedgerow_draw::book::{Ages, Extra, Layout, Stock};
use hedgerow_draw::{Error, Fonts, Mark, Theme, World};
use hedgerow_words::{Language, Words};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::given::recoloured;
use crate::translation::book_words;
use crate::{Contents, FileType, Kind, Likeness, Making, Width, named};

/// As typed. What is empty, or not yet a colour, leaves the usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Colours {
    pub walls: String,
    pub solution: String,
    pub background: String,
    pub cover: String,
}

/// They are stored as JSON, so a field keeps its name and its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub contents: Contents,
    /// That of the screen.
    pub language: Language,
    /// That of the pages, if it is another.
    pub own_language: Option<Language>,
    /// This, the copyright and the blurb are empty for the usual ones.
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub blurb: String,
    /// When the book was begun.
    pub year: Option<i32>,
    pub extras: Vec<String>,
    pub stock: String,
    pub has_ids: bool,
    pub has_keys: bool,
    /// For the start and the goal.
    pub own_marks: [Option<Likeness>; 2],
    pub is_stepped: bool,
    pub is_coloured: bool,
    pub colours: Colours,
    /// Whether a world is in outlines, to colour in.
    pub is_line_art: bool,
    /// The rest are for a single maze.
    pub file_type: FileType,
    pub has_solution: bool,
    pub has_heat_map: bool,
    pub is_transparent: bool,
    pub width: Width,
    /// For a PNG that is sized in millimetres.
    pub dpi: u32,
    pub making: Making,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            contents: Contents::default(),
            language: Language::ENGLISH,
            own_language: None,
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            blurb: String::new(),
            year: None,
            extras: Vec::new(),
            stock: Stock::default().name().into(),
            has_ids: true,
            has_keys: true,
            own_marks: [None, None],
            is_stepped: false,
            is_coloured: false,
            colours: Colours::default(),
            is_line_art: false,
            file_type: FileType::Pdf,
            has_solution: false,
            has_heat_map: false,
            is_transparent: false,
            width: Width::Automatic,
            dpi: 300,
            making: Making::default(),
        }
    }
}

impl Choices {
    /// Reads them as any release has stored them among the unfinished work.
    pub fn from_stored(text: &str) -> Option<Self> {
        let mut stored: Value = serde_json::from_str(text).ok()?;
        let contents = stored.get_mut("contents")?.as_object_mut()?;
        // These come from before there were more marks, and more than one outline to a book.
        if let Some(has_mouse) = contents.remove("has_mouse") {
            contents
                .insert("marks".into(), json!(if has_mouse == true { "mouse" } else { "arrows" }));
            if contents.get("kind")? != "Book" {
                contents.remove("gutter");
            }
        }
        if let Some(Value::String(outline)) = contents.remove("outline") {
            contents.insert("stencils".into(), json!([Likeness::Outline(outline)]));
        }
        serde_json::from_value(stored).ok()
    }

    /// Takes the pages that books for `ages` usually have.
    pub fn set_ages(&mut self, ages: Option<Ages>) {
        self.contents.ages = ages.map(|ages| ages.name().into());
        self.extras =
            ages.iter().flat_map(|ages| ages.extras()).map(|it| it.name().into()).collect();
    }

    pub fn has(&self, extra: Extra) -> bool {
        self.extras.iter().any(|name| name == extra.name())
    }

    pub fn set(&mut self, extra: Extra, is_wanted: bool) {
        let wanted =
            Extra::ALL.iter().filter(|&&it| if it == extra { is_wanted } else { self.has(it) });
        self.extras = wanted.map(|it| it.name().into()).collect();
    }

    pub fn stock(&self) -> Stock {
        named(Stock::ALL, Stock::name, &self.stock).unwrap_or_default()
    }

    pub fn pages_language(&self) -> Language {
        self.own_language.unwrap_or(self.language)
    }

    pub fn theme(&self) -> Theme {
        self.contents.given_theme().unwrap_or_else(|| match self.contents.world() {
            World::Plain => self.plain_theme(),
            world if self.is_line_art => world.line_art(),
            world => world.theme(&Theme::PAPER),
        })
    }

    fn plain_theme(&self) -> Theme {
        let mut theme = if self.is_coloured { Theme::LIGHT } else { Theme::PAPER };
        theme.floor = Theme::PAPER.floor;
        theme.hint_style = Theme::PAPER.hint_style;
        let Colours { walls, solution, background, .. } = &self.colours;
        if self.is_coloured {
            theme = recoloured(theme, [walls, solution, background]);
        }
        self.contents.with_walls(theme)
    }

    /// All that the user has typed, and that needs a font.
    pub fn typed_text(&self) -> String {
        let marks = self.own_marks.iter().flatten().map(Likeness::text);
        let Self { title, subtitle, author, copyright, blurb, contents, .. } = self;
        let typed = [title, subtitle, author, copyright, blurb, &contents.spell];
        typed.into_iter().map(String::as_str).chain(marks).collect::<String>()
            + &contents.shaping_text()
    }

    fn usual_text(&self) -> String {
        let mut layout = Layout::default();
        self.translate(&mut layout, self.pages_language());
        layout.text()
    }

    /// Adds to `fonts` the installed ones that these choices and `more` need. A browser has none to give.
    pub fn find_fonts(&self, fonts: &mut Fonts, more: &str) {
        #[cfg(not(target_family = "wasm"))]
        fonts.add_installed_for(&(self.usual_text() + &self.typed_text() + more));
        #[cfg(target_family = "wasm")]
        let _ = (fonts, more);
    }

    /// Whether `fonts` can print its language. If not, the pages are in English.
    pub fn has_words_in(&self, fonts: &Fonts) -> bool {
        self.pages_language() == Language::ENGLISH
            || fonts.missing(&self.usual_text()).next().is_none()
    }

    fn translate(&self, layout: &mut Layout, language: Language) {
        let is_book = self.contents.kind == Kind::Book;
        let title = if is_book { "print-book-title" } else { "print-worksheet-title" };
        (layout.words, layout.title) =
            (book_words(language), Words::of(language).text(title).into());
    }

    pub(crate) fn own_marks(&self, fonts: &Fonts) -> Result<[Option<Mark>; 2], Error> {
        let [start, goal] =
            self.own_marks.each_ref().map(|it| it.as_ref().map(|it| it.mark(fonts)));
        Ok([start.transpose()?.flatten(), goal.transpose()?.flatten()])
    }

    /// The first line of the copyright page, unless one is typed.
    pub fn usual_copyright(&self) -> String {
        let year = self.year.map(|year| format!(" {year}")).unwrap_or_default();
        format!("©{year} {}", self.author.trim()).trim_end().into()
    }

    pub fn layout(&self, fonts: &Fonts) -> Result<Layout, Error> {
        let mut layout = self.contents.layout()?;
        let language =
            if self.has_words_in(fonts) { self.pages_language() } else { Language::ENGLISH };
        self.translate(&mut layout, language);
        if !self.title.trim().is_empty() || self.contents.given.is_untitled {
            layout.title.clone_from(&self.title);
        }
        (layout.subtitle, layout.author) = (self.subtitle.clone(), self.author.trim().into());
        layout.copyright = match self.copyright.trim() {
            "" => self.usual_copyright(),
            typed => typed.into(),
        };
        layout.blurb = self.blurb.trim().into();
        layout.extras = Extra::ALL.iter().copied().filter(|&extra| self.has(extra)).collect();
        (layout.stock, layout.cover_colour) =
            (self.stock(), self.colours.cover.trim().parse().ok());
        (layout.has_ids, layout.has_keys) = (self.has_ids, self.has_keys);
        (layout.own_marks, layout.is_smooth) = (self.own_marks(fonts)?, !self.is_stepped);
        (layout.theme, layout.fonts) = (self.theme(), fonts.clone());
        Ok(layout)
    }
}
