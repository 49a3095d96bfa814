//! The choices that decide which mazes a book holds.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use hedgerow_draw::book::{Ages, Layout, Puzzle, Selection, Stencil, Variety};
use hedgerow_draw::{Error, Fonts, Marks, Paper, Theme, WallStyle, World};
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Algorithm, Choice, Difficulty, Ends, Recipe, RuleOptions, Shape, Text};
use serde::{Deserialize, Serialize};

use crate::{Given, Likeness, Style, named};

/// The percentage of a book with bridges.
const WEAVE: u8 = 40;
const EVERY_LEVEL: (u8, u8) = (1, 5);
/// A word of more letters than this is wider than it is high by half.
const LETTERS_UPRIGHT: usize = 2;
pub const MARKS: [Marks; 4] = [Marks::Pictures, Marks::Mouse, Marks::Arrows, Marks::None];

pub fn marks_name(marks: Marks) -> &'static str {
    match marks {
        Marks::Pictures => "pictures",
        Marks::Mouse => "mouse",
        Marks::Arrows => "arrows",
        _ => "none",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The maze that was sent here.
    #[default]
    Maze,
    Worksheets,
    Book,
}

/// Only a change to these makes new mazes. Names are those of the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contents {
    pub kind: Kind,
    pub count: usize,
    pub per_page: usize,
    /// The first and last level.
    pub levels: (u8, u8),
    pub ages: Option<String>,
    pub mix: Vec<String>,
    /// To take in turn. With none, the ages choose, or they are squares.
    pub shapes: Vec<String>,
    /// To fill or reveal in turn.
    pub stencils: Vec<Likeness>,
    /// To fill or reveal, in their place: a [list](listed).
    pub word: String,
    pub reveals: bool,
    /// A [list](listed) of messages.
    pub spell: String,
    pub sums: String,
    pub algorithm: String,
    /// Columns and rows, unless the sizes are to grow with the level.
    pub size: Option<(u32, u32)>,
    pub floors: u32,
    /// The amount of each rule that is in use.
    pub rules: BTreeMap<String, u8>,
    pub has_bridges: bool,
    pub ends_in_centre: bool,
    pub seed: u64,
    /// Width and height in millimetres.
    pub paper: (f64, f64),
    /// In millimetres, unless it is the usual one.
    pub gutter: Option<u8>,
    pub is_print_on_demand: bool,
    /// Of a hosted page, for QR codes.
    pub address: String,
    pub has_blocks: bool,
    /// In percent of a cell.
    pub thickness: u8,
    pub marks: String,
    /// A world takes room from the mazes, and has walls of its own.
    pub world: String,
    pub given: Given,
}

impl Default for Contents {
    fn default() -> Self {
        Self {
            kind: Kind::Maze,
            count: 20,
            per_page: 1,
            levels: EVERY_LEVEL,
            ages: None,
            mix: Vec::new(),
            shapes: Shape::ALL.iter().map(Shape::to_string).collect(),
            stencils: Vec::new(),
            word: String::new(),
            reveals: false,
            spell: String::new(),
            sums: String::new(),
            algorithm: Algorithm::default().to_string(),
            size: None,
            floors: 1,
            rules: BTreeMap::new(),
            has_bridges: false,
            ends_in_centre: false,
            seed: 0,
            paper: Paper::A4.millimetres(),
            gutter: None,
            is_print_on_demand: false,
            address: String::new(),
            has_blocks: false,
            thickness: usual_thickness(false),
            marks: marks_name(Marks::Pictures).into(),
            world: String::new(),
            given: Given::default(),
        }
    }
}

/// The names or messages of a list with commas between, which mazes take in turn.
pub fn listed(list: &str) -> Result<Vec<Text>, hedgerow_maze::Error> {
    list.split([',', '，', '、']).filter(|item| !item.trim().is_empty()).map(str::parse).collect()
}

pub fn usual_thickness(has_blocks: bool) -> u8 {
    if has_blocks { 40 } else { (Theme::PAPER.wall_width * 100.0).round() as u8 }
}

impl Contents {
    /// A worksheet with one wide word lies on its side.
    pub(crate) fn paper(&self) -> Result<Paper, Error> {
        let (paper, (width, height)) = (Paper::new(self.paper.0, self.paper.1)?, self.paper);
        let is_wide = listed(&self.word)?.iter().any(|word| word.chars().count() > LETTERS_UPRIGHT);
        let is_alone = (self.kind, self.per_page) == (Kind::Worksheets, 1);
        Ok(if is_wide && is_alone && width < height { paper.turned() } else { paper })
    }

    pub fn marks(&self) -> Marks {
        named(&MARKS, marks_name, &self.marks).unwrap_or(Marks::Pictures)
    }

    pub fn ages(&self) -> Option<Ages> {
        named(Ages::ALL, Ages::name, self.ages.as_ref()?)
    }

    pub fn world(&self) -> World {
        self.world.parse().unwrap_or_default()
    }

    /// That of the command line's flags, if there were any.
    pub fn given_theme(&self) -> Option<Theme> {
        let style = &self.given.style;
        (*style != Style::default()).then(|| style.theme(Theme::PAPER.hint))
    }

    pub(crate) fn with_walls(&self, mut theme: Theme) -> Theme {
        theme.wall_style = if self.has_blocks { WallStyle::Block } else { WallStyle::Line };
        theme.wall_width = f64::from(self.thickness) / 100.0;
        theme
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().filter_map(|name| name.parse().ok())
    }

    /// Takes `shapes`, in their usual order.
    pub fn set_shapes(&mut self, is_taken: impl Fn(Shape) -> bool) {
        self.shapes = Shape::ALL.iter().filter(|&&it| is_taken(it)).map(Shape::to_string).collect();
    }

    pub fn set_rules(&mut self, rules: RuleOptions) {
        self.rules = rules.kinds().map(|rule| (rule.name().into(), rules.amount(rule))).collect();
    }

    fn rules(&self) -> RuleOptions {
        let mut rules = RuleOptions::NONE;
        for &rule in Rule::ALL {
            rules.set_amount(rule, self.rules.get(rule.name()).copied().unwrap_or(0));
        }
        rules
    }

    pub fn set_exercise(&mut self, recipe: &Recipe) {
        self.reveals = recipe.reveals;
        if recipe.spell != self.recipe_of(Shape::default()).spell {
            self.spell = recipe.spell.to_string();
        }
        self.sums = recipe.sums.map(|sums| sums.to_string()).unwrap_or_default();
    }

    fn with_exercise(&self, mut recipe: Recipe) -> Result<Recipe, Error> {
        recipe.reveals = self.reveals;
        recipe.spell = listed(&self.spell)?.first().copied().unwrap_or_default();
        recipe.sums =
            Some(&self.sums).filter(|sums| !sums.is_empty()).map(|it| it.parse()).transpose()?;
        Ok(recipe)
    }

    /// The options that bear on the rules and the exercise, as the recipe of a maze of `shape`.
    fn recipe_of(&self, shape: Shape) -> Recipe {
        let mut recipe = Recipe::new(self.algorithm.parse().unwrap_or_default(), shape);
        (recipe.rules, recipe.floors) = (self.rules(), self.floors);
        recipe.weave = if self.has_bridges && shape.can_be_bridged() { WEAVE } else { 0 };
        let recipe = self.with_exercise(recipe).unwrap_or(recipe);
        let (width, height) = recipe.usual_size();
        recipe.with_size(width, height)
    }

    /// Whether the book's rules can be played on `shape`.
    pub fn suits(&self, shape: Shape) -> bool {
        let recipe = self.recipe_of(shape);
        self.rules().kinds().all(|rule| recipe.offers(Choice::Rule(rule)))
            && (shape.is_square() || !self.reveals)
    }

    /// Lets `change` work on the options that bear on the rules and the exercise, and drops the
    /// shapes that then no longer suit.
    pub fn change(&mut self, change: impl FnOnce(&mut Recipe)) {
        let before = self.recipe_of(Shape::default());
        let mut recipe = before;
        change(&mut recipe);
        if recipe == before {
            return;
        }
        self.set_rules(recipe.rules);
        self.set_exercise(&recipe);
        (self.floors, self.has_bridges) = (recipe.floors, recipe.weave > 0);
        self.algorithm = recipe.algorithm.to_string();
        // A sum needs a cell with room for it.
        let is_new_sum = recipe.sums.is_some() && before.sums.is_none();
        let suited: Vec<_> = self.shapes().filter(|&it| self.suits(it) && !is_new_sum).collect();
        if !self.shapes.is_empty() {
            self.set_shapes(|it| suited.contains(&it) || (suited.is_empty() && it == recipe.shape));
        }
    }

    /// A book has bridges in one of its shapes.
    pub fn bridged_shape(&self) -> Option<Shape> {
        let usual = self.shapes.is_empty().then(Shape::default);
        self.shapes().chain(usual).find(|shape| shape.can_be_bridged())
    }

    /// A layout with the right room for the mazes, and no words of the user's.
    pub(crate) fn layout(&self) -> Result<Layout, Error> {
        let mut layout = Layout::default();
        (layout.paper, layout.per_page) = (self.paper()?, self.per_page);
        layout.is_worksheet = self.kind == Kind::Worksheets;
        layout.gutter = self.given.gutter.or(self.gutter.map(f64::from));
        layout.theme = self.given_theme().unwrap_or_else(|| match self.world() {
            World::Plain => self.with_walls(layout.theme),
            // Its walls are the thickest, so what fits in line art fits in colour.
            world => world.line_art(),
        });
        (layout.marks, layout.ages, layout.is_smooth) = (self.marks(), self.ages(), true);
        (layout.is_print_on_demand, layout.address) =
            (self.is_print_on_demand, self.address.trim().into());
        Ok(layout)
    }

    /// The characters whose shapes its mazes take from a font.
    pub fn shaping_text(&self) -> String {
        self.stencils.iter().map(Likeness::text).chain([&*self.word]).collect()
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        let shape = self.given.shape.iter().find_map(|name| name.parse().ok()).unwrap_or_default();
        let mut recipe = Recipe::new(self.algorithm.parse()?, shape).with_seed(self.seed);
        self.given.apply(&mut recipe);
        let usual = if recipe.contest { recipe.usual_size() } else { recipe.size() };
        (recipe.width, recipe.height) = self.size.unwrap_or(usual);
        (recipe.floors, recipe.rules) = (self.floors, self.rules());
        if let Some(shape) = self.bridged_shape().filter(|_| self.has_bridges) {
            (recipe.shape, recipe.ends, recipe.weave) = (shape, Ends::default_for(shape), WEAVE);
            if shape.is_sized_by_rings() {
                recipe.width = (recipe.width.min(recipe.height) / 2).max(2);
            }
        }
        self.with_exercise(recipe)
    }

    pub fn selection(&self, fonts: &Fonts) -> Result<Selection, Error> {
        let mut selection = Selection::new(self.recipe()?, self.count);
        let ends = self.given.ends.iter().find_map(|name| name.parse().ok());
        selection.ends = self.ends_in_centre.then_some(Ends::Centre).or(ends);
        selection.keeps_size = self.size.is_some();
        let levels = Difficulty::new(self.levels.0)?..=Difficulty::new(self.levels.1)?;
        // Unasked, a book rises as far as its kind of maze can.
        let is_asked = self.levels != EVERY_LEVEL || self.given.needs_every_level;
        selection.difficulty = is_asked.then_some(levels);
        selection.shapes = self.shapes().collect();
        let variety = |name: &String| named(Variety::ALL, Variety::name, name);
        selection.mix = self.mix.iter().filter_map(variety).collect();
        selection.threads = std::thread::available_parallelism().map_or(1, usize::from);

        selection.messages = listed(&self.spell)?;

        let of_word = |word: &Text| match word.can_be_a_shape() {
            true => Ok(Stencil::Word(*word)),
            false => fonts.silhouette(word).map(Stencil::Mask),
        };
        let stencils: Result<Vec<_>, _> = match &listed(&self.word)?[..] {
            [] => self.stencils.iter().map(|it| it.stencil(fonts)).collect(),
            words => words.iter().map(of_word).collect(),
        };
        match <[Stencil; 1]>::try_from(stencils?) {
            Ok([Stencil::Word(word)]) => selection.recipe.mask_text = word,
            Ok([Stencil::Outline(outline)]) => selection.recipe.outline = Some(outline),
            // A file's mask alone keeps the sizes that it has always had.
            Ok([Stencil::Mask(mask)]) if self.shaping_text().is_empty() => {
                selection.mask = Some(mask)
            }
            Ok(other) => selection.stencils = other.into(),
            Err(several) => selection.stencils = several,
        }
        Ok(selection)
    }

    /// Makes the mazes. `fonts` are for its [shaping text](Self::shaping_text).
    pub fn make(
        &self,
        fonts: &Fonts,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Vec<Puzzle>, Error> {
        self.selection(fonts)?.make(&self.layout()?, on_progress)
    }
}
