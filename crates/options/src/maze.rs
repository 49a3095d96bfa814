//! MAZE OPTIONS: the flags that describe a new maze.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use hedgerow_draw::book::Stencil;
use hedgerow_game::{Daily, DailyKind, Date};
use hedgerow_maze::generate::Generator;
use hedgerow_maze::{Algorithm, Difficulty, Ends, Mask, Maze, Recipe, Shape};

use super::rules::RuleFlags;
use super::stencils::PictureFlags;
use super::{EndFlags, parse};
use crate::message::say;
use crate::progress::Progress;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Maze options")]
pub struct MazeOptions {
    /// Columns x rows, or one number; rings for a circle [default: 20x12, or what suits]
    #[arg(long, value_name = "WxH", value_parser = parse::size, allow_hyphen_values = true)]
    pub size: Option<(u32, u32)>,

    /// The shape of the cells [default: square]
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Shape::ALL, Shape::name))]
    pub shape: Option<Shape>,

    /// Stack so many floors of that size, joined by stairs [default: 1]
    #[arg(long, value_name = "1..32", value_parser = parse::floors, allow_hyphen_values = true)]
    pub floors: Option<u32>,

    /// An open room in the middle, N cells across
    #[arg(long, value_name = "N", value_parser = parse::room, allow_hyphen_values = true)]
    pub room: Option<u32>,

    /// How the passages are carved [default: backtracker]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = parse::one_of(Algorithm::ALL, Algorithm::name))]
    pub algorithm: Option<Algorithm>,

    /// The same seed and options give the same maze [default: random]
    #[arg(long, value_name = "N", value_parser = parse::seed, allow_hyphen_values = true)]
    pub seed: Option<u64>,

    /// The share of dead ends that are turned into loops
    #[arg(long, value_name = "0..1", value_parser = parse::percent, allow_hyphen_values = true)]
    pub braid: Option<u8>,

    /// How often passages cross over and under
    #[arg(long, value_name = "0..1", value_parser = parse::percent, allow_hyphen_values = true)]
    pub weave: Option<u8>,

    /// The share of places under mud or water, which cost more to cross
    #[arg(long, value_name = "0..1", value_parser = parse::percent, allow_hyphen_values = true)]
    pub terrain: Option<u8>,

    /// How often growing-tree grows from its newest cell, not a random one [default: 0.5]
    #[arg(long, value_name = "0..1", value_parser = parse::percent, allow_hyphen_values = true)]
    pub newest: Option<u8>,

    #[command(flatten)]
    pub picture: PictureFlags,

    /// Where it starts and ends [default: corners; centre for a circle]
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Ends::ALL, Ends::name))]
    pub ends: Option<Ends>,

    /// The maze of the day, the same for everyone; DATE is YYYY-MM-DD [default: today]
    #[arg(long, value_name = "DATE", value_parser = parse::date, num_args = 0..=1)]
    #[arg(default_missing_value = "today")]
    pub daily: Option<Date>,

    /// The puzzle of the day, with a rule for each weekday; DATE is YYYY-MM-DD [default: today]
    #[arg(long, value_name = "DATE", value_parser = parse::date, num_args = 0..=1)]
    #[arg(default_missing_value = "today", conflicts_with = "daily")]
    pub daily_puzzle: Option<Date>,

    /// In play, show only what the mouse has seen
    #[arg(long)]
    pub fog: bool,

    /// A maze that meets the rules of a micromouse contest [default size: 16x16]
    #[arg(long)]
    pub contest: bool,

    #[command(flatten)]
    pub rules: RuleFlags,
}

/// The options of a single maze. A book has its own `--difficulty`, which takes a range.
#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
pub struct NewMaze {
    #[command(flatten)]
    pub options: MazeOptions,

    /// From 1, easy, to 5, hard, among mazes of its size or puzzles of its kind; picks a size if none is given
    #[arg(long, value_name = "1..5", allow_hyphen_values = true)]
    #[arg(help_heading = "Maze options", conflicts_with_all = ["daily", "daily_puzzle"])]
    difficulty: Option<Difficulty>,
}

/// What the options ask for, with the seed drawn and the mask read.
#[derive(Clone)]
pub struct Plan {
    pub recipe: Recipe,
    pub mask: Option<Mask>,
    pub difficulty: Option<Difficulty>,
    /// With several outlines or masks, the recipe and the mask for each. The seed picks one.
    turns: Arc<[(Recipe, Option<Mask>)]>,
}

impl NewMaze {
    /// Whether any of the flags was given.
    pub fn any(&self) -> bool {
        *self != Self::default()
    }

    /// Whether it is sure to be one pass of a generator over at most so many cells.
    pub fn is_plain_within(&self, cells: usize) -> bool {
        let MazeOptions { size, shape, algorithm, seed, braid, terrain, ends, .. } = self.options;
        let plain = MazeOptions {
            size,
            shape,
            algorithm,
            seed,
            braid,
            terrain,
            ends,
            ..Default::default()
        };
        // By the longer side, as a random walk is slow on a strip.
        let side = size.map_or(0, |(width, height)| width.max(height));
        self.difficulty.is_none() && self.options == plain && side as usize <= cells.isqrt()
    }

    pub fn plan(&self, ends: EndFlags) -> Result<Plan> {
        self.plan_if(ends, |_| Ok(()))
    }

    /// The plan, if it passes `check`. That runs before the mask is laid on the grid, which is slow.
    pub fn plan_if(&self, ends: EndFlags, check: impl FnOnce(&Plan) -> Result<()>) -> Result<Plan> {
        let plan = self.options.plan(ends, self.difficulty)?;
        check(&plan)?;
        if let Some((width, height)) = plan.recipe.finer_size(plan.mask.as_ref()) {
            let size = if plan.recipe.shape.is_sized_by_rings() {
                width.to_string()
            } else {
                format!("{width}x{height}")
            };
            say(format_args!(
                "The shape is too fine for this size, so its thin parts are lost; --size {size} shows them."
            ));
        }
        if let Some(mask) = plan.mask.as_ref().filter(|_| !plan.recipe.reveals) {
            let pieces = mask.pieces(plan.recipe.grid()?)?;
            if pieces > 1 {
                say(format_args!("The mask is in {pieces} pieces, so narrow passages join them."));
            }
        }
        Ok(plan)
    }
}

impl MazeOptions {
    /// The day's game that is asked for, and the flag that asks.
    pub fn day(&self) -> Option<(Daily, &'static str)> {
        let maze = self.daily.map(|date| (DailyKind::Maze.on(date), "--daily"));
        maze.or(self.daily_puzzle.map(|date| (DailyKind::Puzzle.on(date), "--daily-puzzle")))
    }

    pub fn plan(&self, ends: EndFlags, difficulty: Option<Difficulty>) -> Result<Plan> {
        if let Some((day, flag)) = self.day() {
            let Self { daily, daily_puzzle, .. } = *self;
            let is_alone = *self == Self { daily, daily_puzzle, ..Self::default() };
            if !is_alone || ends != EndFlags::default() {
                bail!(
                    "the daily {} is the same for everyone, so {flag} takes no other maze option",
                    day.kind.name()
                );
            }
            let id = day.order().make()?.id().context("a day's game has an ID")?;
            return Ok(id.recipe().into());
        }
        let (recipe, stencils) = (self.recipe(ends)?, self.picture.stencils()?);
        let sized = |stencil: Option<&Stencil>| {
            let (mut recipe, mask) = match stencil {
                Some(Stencil::Mask(mask)) => (recipe, Some(mask.clone())),
                _ => (recipe, None),
            };
            recipe.outline =
                if let Some(&Stencil::Outline(outline)) = stencil { Some(outline) } else { None };
            (recipe.width, recipe.height) =
                self.size.unwrap_or_else(|| suitable_size(recipe, mask.as_ref(), difficulty));
            if self.size.is_none() && self.picture.is_from_font() && recipe.rules.is_empty() {
                (recipe.width, recipe.height) =
                    recipe.finer_size(mask.as_ref()).unwrap_or(recipe.size());
            }
            recipe.check().map(|()| (recipe, mask))
        };
        let stencils = stencils.iter().map(Some).chain(stencils.is_empty().then_some(None));
        let turns = stencils.map(sized).collect::<Result<Arc<[_]>, _>>()?;
        Ok(Plan { difficulty, turns, ..recipe.into() }.nth(0))
    }

    /// All that the flags say but the outline, and the size if none is given.
    pub fn recipe(&self, ends: EndFlags) -> Result<Recipe> {
        // Its many short dead ends give many forks to ask at.
        let usual =
            if self.picture.sums.is_some() { Algorithm::Kruskal } else { Algorithm::default() };
        let mut recipe =
            Recipe::new(self.algorithm.unwrap_or(usual), self.shape.unwrap_or_default());
        if self.newest.is_some() && recipe.algorithm != Algorithm::GrowingTree {
            bail!("--newest belongs to one algorithm; add --algorithm growing-tree");
        }
        recipe.seed = self.seed.map_or_else(random_seed, Ok)?;
        recipe.braid = self.braid.unwrap_or(recipe.braid);
        recipe.weave = self.weave.unwrap_or(recipe.weave);
        recipe.terrain = self.terrain.unwrap_or(recipe.terrain);
        recipe.newest = self.newest.unwrap_or(recipe.newest);
        recipe.ends = self.ends.unwrap_or(recipe.ends);
        recipe.floors = self.floors.unwrap_or(recipe.floors);
        recipe.room = self.room.unwrap_or(recipe.room);
        (recipe.rules, recipe.fog) = (self.rules.options(), self.fog);
        if [ends.from, ends.to].into_iter().flatten().any(|end| end.pixel().is_some()) {
            bail!("a new maze has no pixels; give --from and --to as column,row such as 3,5");
        }
        [recipe.start, recipe.goal] = [ends.from, ends.to].map(|end| end?.place());
        recipe.contest = self.contest;
        self.picture.apply(&mut recipe);
        if let Some((width, height)) = self.size {
            if recipe.shape.is_sized_by_rings() && width != height {
                bail!(
                    "the size of a circle is its number of rings; give one number: --size {width}"
                );
            }
            (recipe.width, recipe.height) = (width, height);
        }
        Ok(recipe)
    }
}

fn suitable_size(
    recipe: Recipe,
    mask: Option<&Mask>,
    difficulty: Option<Difficulty>,
) -> (u32, u32) {
    let mut sized = match difficulty {
        _ if mask.is_some() || recipe.has_picture() => recipe.sized_for_mask(mask),
        Some(difficulty) => recipe.sized_for(difficulty),
        None => {
            let (width, height) = recipe.usual_size();
            recipe.with_size(width, height)
        }
    };
    // Asked for as a change, the room makes the maze grow until it fits.
    sized.room = 0;
    if recipe.room > 0 {
        sized = sized.changed(|it| it.room = recipe.room).recipe;
    }
    (sized.width, sized.height)
}

impl From<Recipe> for Plan {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, mask: None, difficulty: None, turns: Arc::default() }
    }
}

impl Plan {
    /// Whether the seed picks among several outlines or masks.
    pub fn takes_turns(&self) -> bool {
        self.turns.len() > 1
    }

    /// The same plan, `index` seeds on.
    pub fn nth(&self, index: u64) -> Self {
        let (seed, turns) = (self.recipe.seed.wrapping_add(index), Arc::clone(&self.turns));
        let (recipe, mask) = match seed.checked_rem(turns.len() as u64) {
            Some(turn) => turns[turn as usize].clone(),
            None => (self.recipe, self.mask.clone()),
        };
        Self { recipe: recipe.with_seed(seed), mask, difficulty: self.difficulty, turns }
    }

    /// Makes the maze, with a progress bar if that takes long.
    pub fn generate(&self) -> Result<Maze> {
        let mut recipe = self.recipe;
        if let Some(difficulty) = self.difficulty {
            let progress = Progress::new("Looking for a maze of that difficulty");
            recipe = self.generator(recipe, &progress).at_difficulty(difficulty)?;
        }
        let progress = Progress::new("Making the maze");
        Ok(self.generator(recipe, &progress).run()?)
    }

    fn generator<'a>(&'a self, recipe: Recipe, progress: &'a Progress) -> Generator<'a> {
        let generator = recipe.generator().on_progress(|share| progress.report(share));
        match &self.mask {
            Some(mask) => generator.mask(mask),
            None => generator,
        }
    }
}

pub fn random_seed() -> Result<u64> {
    match getrandom::u64() {
        Ok(entropy) => Ok(Recipe::short_seed(entropy)),
        Err(error) => bail!("the system gave no random number ({error}); give --seed"),
    }
}
