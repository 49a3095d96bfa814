//! What is to be printed, and what that means to the drawing crate.

use std::collections::BTreeMap;

use hedgerow_draw::book::{self, Layout, Selection};
use hedgerow_draw::{
    Colour, Error, Fonts, Legend, Length, Marks, Paper, Picture, Size, Theme, WallStyle, World,
};
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Algorithm, Choice, Difficulty, Ends, Maze, Place, Recipe, RuleOptions, Shape};
use hedgerow_words::{Language, Words};
use serde::{Deserialize, Serialize};

use crate::Making;

/// The percentage of a book with bridges.
const WEAVE: u8 = 40;
const EVERY_LEVEL: (u8, u8) = (1, 5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The maze that was sent here.
    #[default]
    Maze,
    Worksheets,
    Book,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileType {
    Pdf,
    Png,
    Svg,
}

impl FileType {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }
}

/// How wide a PNG or SVG is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Width {
    Automatic,
    Pixels(u32),
    Millimetres(u32),
}

/// As typed. What is empty, or not yet a colour, leaves the usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Colours {
    pub walls: String,
    pub solution: String,
    pub background: String,
}

/// The choices that decide which mazes a book holds. Only a change to these makes new ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub kind: Kind,
    pub count: usize,
    pub per_page: usize,
    /// The first and last level.
    pub levels: (u8, u8),
    /// These three are by name, as the command line has them.
    pub shapes: Vec<String>,
    pub outline: Option<String>,
    pub algorithm: String,
    /// Columns and rows, unless the sizes are to grow with the level.
    pub size: Option<(u32, u32)>,
    pub floors: u32,
    /// The amount of each rule that is in use, by its name.
    #[serde(default)]
    pub rules: BTreeMap<String, u8>,
    pub has_bridges: bool,
    pub ends_in_centre: bool,
    pub seed: u64,
    /// Width and height in millimetres.
    pub paper: (f64, f64),
    pub gutter: u8,
    pub has_blocks: bool,
    /// In percent of a cell.
    pub thickness: u8,
    pub has_mouse: bool,
    /// By name. A world takes room from the mazes, and has walls of its own.
    #[serde(default)]
    pub world: String,
}

/// They are stored as JSON, so a field keeps its name, and a new one needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub contents: Contents,
    pub language: Language,
    /// Empty for the usual one.
    pub title: String,
    pub subtitle: String,
    pub has_ids: bool,
    pub has_keys: bool,
    pub is_coloured: bool,
    pub colours: Colours,
    /// Whether a world is in outlines, to colour in.
    #[serde(default)]
    pub is_line_art: bool,
    /// These are for a single maze.
    pub file_type: FileType,
    pub has_solution: bool,
    pub has_heat_map: bool,
    pub is_transparent: bool,
    pub width: Width,
    /// For a PNG that is sized in millimetres.
    pub dpi: u32,
    #[serde(default)]
    pub making: Making,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            contents: Contents {
                kind: Kind::Maze,
                count: 20,
                per_page: 1,
                levels: EVERY_LEVEL,
                shapes: Shape::ALL.iter().map(Shape::to_string).collect(),
                outline: None,
                algorithm: Algorithm::default().to_string(),
                size: None,
                floors: 1,
                rules: BTreeMap::new(),
                has_bridges: false,
                ends_in_centre: false,
                seed: 0,
                paper: Paper::A4.millimetres(),
                gutter: 8,
                has_blocks: false,
                thickness: usual_thickness(false),
                has_mouse: true,
                world: String::new(),
            },
            language: Language::ENGLISH,
            title: String::new(),
            subtitle: String::new(),
            has_ids: true,
            has_keys: true,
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

pub fn usual_thickness(has_blocks: bool) -> u8 {
    if has_blocks { 40 } else { (Theme::PAPER.wall_width * 100.0).round() as u8 }
}

impl Contents {
    fn paper(&self) -> Result<Paper, Error> {
        Paper::new(self.paper.0, self.paper.1)
    }

    fn marks(&self) -> Marks {
        if self.has_mouse { Marks::Mouse } else { Marks::Arrows }
    }

    pub fn world(&self) -> World {
        self.world.parse().unwrap_or_default()
    }

    fn with_walls(&self, mut theme: Theme) -> Theme {
        theme.wall_style = if self.has_blocks { WallStyle::Block } else { WallStyle::Line };
        theme.wall_width = f64::from(self.thickness) / 100.0;
        theme
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        Shape::ALL.iter().copied().filter(|shape| self.shapes.contains(&shape.to_string()))
    }

    fn rules(&self) -> RuleOptions {
        let mut rules = RuleOptions::NONE;
        for &rule in Rule::ALL {
            rules.set_amount(rule, self.rules.get(rule.name()).copied().unwrap_or(0));
        }
        rules
    }

    /// The options that bear on the rules, as the recipe of a maze of `shape`.
    fn recipe_of(&self, shape: Shape) -> Recipe {
        let mut recipe = Recipe::new(self.algorithm.parse().unwrap_or_default(), shape);
        (recipe.rules, recipe.floors) = (self.rules(), self.floors);
        recipe.weave = if self.has_bridges && shape.can_be_bridged() { WEAVE } else { 0 };
        let (width, height) = recipe.usual_size();
        recipe.with_size(width, height)
    }

    /// Whether the book's rules can be played on `shape`.
    pub fn suits(&self, shape: Shape) -> bool {
        let recipe = self.recipe_of(shape);
        self.rules().kinds().all(|rule| recipe.offers(Choice::Rule(rule)))
    }

    /// Lets `change` work on the options that bear on the rules, and drops the shapes that then no
    /// longer suit.
    pub fn change(&mut self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.recipe_of(Shape::default());
        change(&mut recipe);
        if recipe == self.recipe_of(Shape::default()) {
            return;
        }
        let amount = |rule: Rule| (rule.name().to_owned(), recipe.rules.amount(rule));
        (self.rules, self.floors) = (recipe.rules.kinds().map(amount).collect(), recipe.floors);
        self.has_bridges = recipe.weave > 0;
        let suited: Vec<_> = self.shapes().filter(|&shape| self.suits(shape)).collect();
        let shapes = if suited.is_empty() { vec![recipe.shape] } else { suited };
        self.shapes = shapes.iter().map(Shape::to_string).collect();
    }

    /// A book has bridges in one of its shapes.
    pub fn bridged_shape(&self) -> Option<Shape> {
        self.shapes().find(|shape| shape.can_be_bridged())
    }

    /// A layout with the right room for the mazes, and no words of the player's.
    pub fn layout(&self) -> Result<Layout, Error> {
        let mut layout = Layout::default();
        layout.paper = self.paper()?;
        layout.per_page = self.per_page;
        layout.is_worksheet = self.kind == Kind::Worksheets;
        layout.gutter = (self.kind == Kind::Book).then_some(self.gutter.into());
        layout.theme = match self.world() {
            World::Plain => self.with_walls(layout.theme),
            // Its walls are the thickest, so what fits in line art fits in colour.
            world => world.line_art(),
        };
        layout.marks = self.marks();
        Ok(layout)
    }

    pub fn selection(&self) -> Result<Selection, Error> {
        let mut recipe = Recipe::default().with_seed(self.seed);
        recipe.algorithm = self.algorithm.parse().unwrap_or_default();
        (recipe.width, recipe.height) = self.size.unwrap_or((recipe.width, recipe.height));
        recipe.outline = self.outline.as_ref().and_then(|name| name.parse().ok());
        (recipe.floors, recipe.rules) = (self.floors, self.rules());
        if let Some(shape) = self.bridged_shape().filter(|_| self.has_bridges) {
            (recipe.shape, recipe.ends, recipe.weave) = (shape, Ends::default_for(shape), WEAVE);
            if shape.is_sized_by_rings() {
                recipe.width = (recipe.width.min(recipe.height) / 2).max(2);
            }
        }
        let mut selection = Selection::new(recipe, self.count);
        selection.ends = self.ends_in_centre.then_some(Ends::Centre);
        selection.keeps_size = self.size.is_some();
        let levels = Difficulty::new(self.levels.0)?..=Difficulty::new(self.levels.1)?;
        // Unasked, a book rises as far as its kind of maze can.
        selection.difficulty = Some(levels).filter(|_| self.levels != EVERY_LEVEL);
        selection.shapes = self.shapes().collect();
        Ok(selection)
    }
}

impl Choices {
    pub fn theme(&self) -> Theme {
        match self.contents.world() {
            World::Plain => self.plain_theme(),
            world if self.is_line_art => world.line_art(),
            world => world.theme(&Theme::PAPER),
        }
    }

    fn plain_theme(&self) -> Theme {
        let mut theme = if self.is_coloured { Theme::LIGHT } else { Theme::PAPER };
        theme.floor = Theme::PAPER.floor;
        theme.hint_style = Theme::PAPER.hint_style;
        let Colours { walls, solution, background } = &self.colours;
        let colour = |text: &str| text.trim().parse::<Colour>().ok().filter(|_| self.is_coloured);
        theme = colour(walls).map_or(theme, |colour| theme.with_walls(colour));
        theme = colour(solution).map_or(theme, |colour| theme.with_route(colour));
        theme = colour(background).map_or(theme, |colour| theme.with_background(colour));
        self.contents.with_walls(theme)
    }

    pub fn has_dpi(&self) -> bool {
        self.file_type == FileType::Png && matches!(self.width, Width::Millimetres(_))
    }

    /// Adds to `fonts` the installed ones that these choices need. A browser has none to give.
    pub fn find_fonts(&self, fonts: &mut Fonts) {
        #[cfg(not(target_family = "wasm"))]
        {
            let mut layout = Layout::default();
            self.translate(&mut layout, self.language);
            fonts.add_installed_for(&(layout.text() + &self.title + &self.subtitle));
        }
        #[cfg(target_family = "wasm")]
        let _ = fonts;
    }

    fn translate(&self, layout: &mut Layout, language: Language) {
        let say = |key: &str| Words::of(language).format(key, &[("n", "{n}".into())]);
        let book::Words { maze, count, answers_page, id_note, answers, name, date, .. } =
            &mut layout.words;
        (*maze, *count, *answers) = (say("paper-maze"), say("paper-count"), say("paper-answers"));
        (*answers_page, *id_note) = (say("paper-answers-page"), say("paper-id-note"));
        (*name, *date) = (say("paper-name"), say("paper-date"));
        layout.words.legend = legend(language);
        layout.title = say(if self.contents.kind == Kind::Book {
            "paper-book-title"
        } else {
            "paper-worksheet-title"
        });
    }

    pub fn layout(&self, fonts: &Fonts) -> Result<Layout, Error> {
        let mut layout = self.contents.layout()?;
        self.translate(&mut layout, self.language);
        if fonts.missing(&layout.text()).next().is_some() {
            self.translate(&mut layout, Language::ENGLISH);
        }
        if !self.title.trim().is_empty() {
            layout.title.clone_from(&self.title);
        }
        layout.subtitle.clone_from(&self.subtitle);
        layout.has_ids = self.has_ids;
        layout.has_keys = self.has_keys;
        layout.theme = self.theme();
        layout.fonts = fonts.clone();
        Ok(layout)
    }

    pub fn picture<'a>(
        &'a self,
        maze: &'a Maze,
        id: &'a str,
        solution: &'a [Place],
        fonts: &Fonts,
    ) -> Result<Picture<'a>, Error> {
        let mut picture = Picture::new(maze);
        picture.solution = if self.has_solution { solution } else { &[] };
        picture.theme = match maze.tracing() {
            Some(_) => Theme::PAPER.with_route(Theme::LIGHT.hint),
            None => self.theme(),
        };
        picture.marks = self.contents.marks();
        picture.heat_map = self.has_heat_map;
        picture.title = &self.title;
        picture.caption = if self.has_ids { id } else { "" };
        picture.fonts = fonts.clone();
        let legend = legend(self.language);
        // The viewer of an SVG supplies its fonts.
        if self.file_type == FileType::Svg || fonts.missing(&legend.text()).next().is_none() {
            picture.legend = legend;
        }
        if self.file_type == FileType::Pdf {
            picture.size = Size::Paper(self.contents.paper()?);
        } else {
            picture.size = match self.width {
                Width::Automatic => Size::Auto,
                Width::Pixels(width) => Size::Width(Length::Pixels(width.into())),
                Width::Millimetres(width) => Size::Width(Length::Millimetres(width.into())),
            };
            picture.dpi = self.has_dpi().then_some(self.dpi.into());
            if self.is_transparent {
                picture.theme = picture.theme.with_background(picture.theme.floor.faded(0.0));
            }
        }
        Ok(picture)
    }
}

fn legend(language: Language) -> Legend {
    let (words, mut legend) = (Words::of(language), Legend::default());
    for (rule, line) in &mut legend.lines {
        *line = words.name("paper-rule", *rule).into();
    }
    legend.stairs = words.text("paper-stairs").into();
    legend.order = words.text("paper-order").into();
    legend.moves = words.format("paper-moves", &[("n", "{n}".into())]);
    legend.wait = words.text("paper-wait").into();
    legend
}

/// The ID of `maze`, or nothing.
pub fn id_of(maze: &Maze) -> String {
    maze.id().map(|id| id.to_string()).unwrap_or_default()
}
