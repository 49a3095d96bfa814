//! Making mazes that are all different and rise in difficulty.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use hedgerow_maze::generate::Generator;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::{
    self as maze, Difficulty, Ends, Mask, Outline, Recipe, Shape, Text, explorer_moves,
};

use super::fit::{self, Kind, Needs};
use super::{Layout, Puzzle, Variety, check_count, graded};
use crate::{Error, Fault};

/// A PDF is built in memory.
const MOST_CELLS: u64 = 5_000_000;
/// So many repeats in a row mean that there are no more mazes of a kind. A rated one has taken a
/// whole search to find.
const MOST_REPEATS: usize = 3000;
const MOST_RATED_REPEATS: usize = 50;

/// Which mazes go into a book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Selection {
    /// What the mazes have in common. Its seed decides the whole book.
    pub recipe: Recipe,
    /// How many mazes.
    pub count: usize,
    /// The levels to rise through, in equal shares. With none, it is all five as far as mazes of
    /// this kind can reach them.
    pub difficulty: Option<RangeInclusive<Difficulty>>,
    /// Shapes to take in turn, in place of the recipe's.
    pub shapes: Vec<Shape>,
    /// The ends of every maze. With none, a shape other than the recipe's has its usual ones.
    pub ends: Option<Ends>,
    /// Whether every maze has the recipe's size. If not, sizes fit the page, or suit the rules, and grow
    /// with the level.
    pub keeps_size: bool,
    /// A silhouette to fill. Such mazes have no ID.
    pub mask: Option<Mask>,
    /// Outlines and masks to take in turn, in place of the recipe's outline and the one mask.
    pub stencils: Vec<Stencil>,
    /// Messages to spell in turn, in place of the recipe's.
    pub messages: Vec<Text>,
    /// Kinds of maze to take in turn. With none, a layout's [ages](Layout::ages) choose, unless the
    /// recipe or the stencils already say what the mazes are.
    pub mix: Vec<Variety>,
    /// How many threads make the mazes. The book is the same with any number, and 1 starts none.
    pub threads: usize,
}

/// What one maze fills or reveals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stencil {
    /// A built-in outline.
    Outline(Outline),
    /// Letters that [can be a shape](Text::can_be_a_shape).
    Word(Text),
    /// Any silhouette. Such a maze has no ID.
    Mask(Mask),
}

impl Selection {
    /// `count` mazes like `recipe`, from easy to hard, at sizes that fit the page.
    pub fn new(recipe: Recipe, count: usize) -> Self {
        Self {
            recipe,
            count,
            difficulty: None,
            shapes: Vec::new(),
            ends: None,
            keeps_size: false,
            mask: None,
            stencils: Vec::new(),
            messages: Vec::new(),
            mix: Vec::new(),
            threads: 1,
        }
    }

    /// Makes the mazes, no two alike and the easiest of each shape first, and tells `on_progress`
    /// the share done.
    ///
    /// # Errors
    /// At once if a choice is out of range or a maze would not fit the page. Later if there are too
    /// few different mazes, none has a difficulty that was asked for, or `on_progress` breaks.
    pub fn make(
        &self,
        layout: &Layout,
        mut on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Vec<Puzzle>, Error> {
        layout.check()?;
        check_count(self.count)?;
        if graded::is_for(self, layout) {
            return graded::make(self, layout, &mut on_progress);
        }
        let orders = self.orders(layout)?;
        let (mut maker, mut made) = (Maker::default(), HashSet::new());
        let (mut puzzles, mut repeats) = (Vec::new(), 0);
        while puzzles.len() < orders.len() {
            if on_progress(puzzles.len() as f32 / self.count as f32).is_break() {
                return Err(Error::Cancelled);
            }
            // Threads guess that each of the next tries gives a new maze at its level. The guesses
            // after one that does not are thrown away, as their seeds would have been others.
            let next =
                orders[puzzles.len()..].iter().take(if repeats > 0 { 1 } else { self.batch() });
            let tries: Vec<_> =
                (0..).zip(next).map(|(nth, &order)| (maker.tried + nth + 1, order)).collect();
            let outcomes = self
                .on_threads(&tries, |&(tried, order)| maker.attempt(self, order, tried, repeats));
            for (&(tried, order), outcome) in tries.iter().zip(outcomes) {
                let too_few = Error::TooFewMazes { wanted: self.count, found: puzzles.len() };
                let (puzzle, is_out_of_reach) =
                    outcome?.filter(|_| repeats < MOST_REPEATS).ok_or(too_few)?;
                let has_learnt = is_out_of_reach && maker.out_of_reach.insert(order);
                let is_new = made.insert((puzzle.maze.grid(), puzzle.maze.packed().to_vec()));
                (maker.tried, repeats) = (tried, if is_new { 0 } else { repeats + 1 });
                puzzles.extend(is_new.then_some(puzzle));
                if has_learnt || !is_new {
                    break;
                }
            }
        }
        Ok(easiest_first(puzzles))
    }

    /// How many mazes are made between two reports of progress.
    pub(super) fn batch(&self) -> usize {
        if self.threads > 1 { self.threads.saturating_mul(6) } else { 1 }
    }

    /// What `work` gives for each of `items`, in their order.
    pub(super) fn on_threads<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> U + Sync,
    ) -> Vec<U> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            turns.map_while(|nth| Some((nth, work(items.get(nth)?)))).collect::<Vec<_>>()
        };
        let mut done = match self.threads.min(items.len()) {
            0 | 1 => take_turns(),
            threads => thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
                let others: Vec<_> = (1..threads).filter_map(start).collect();
                let joined = others
                    .into_iter()
                    .map(|other| other.join().unwrap_or_else(|why| resume_unwind(why)));
                take_turns().into_iter().chain(joined.flatten()).collect()
            }),
        };
        done.sort_by_key(|(nth, _)| *nth);
        done.into_iter().map(|(_, outcome)| outcome).collect()
    }

    /// The level of each maze.
    pub(super) fn levels(&self) -> Result<Vec<Difficulty>, Error> {
        let is_wanted =
            |level: &Difficulty| self.difficulty.as_ref().is_none_or(|range| range.contains(level));
        let levels: Vec<_> = Difficulty::ALL.iter().copied().filter(is_wanted).collect();
        if levels.is_empty() {
            return Err(Fault::DifficultyOrder.into());
        }
        // Fewer mazes than levels still run from the first level to the last.
        let level = |index: usize| match self.count >= levels.len() {
            true => levels[index * levels.len() / self.count],
            false => levels[index * (levels.len() - 1) / (self.count - 1).max(1)],
        };
        Ok((0..self.count).map(level).collect())
    }

    /// The recipe, but for its seed, and the level of each maze.
    fn orders(&self, layout: &Layout) -> Result<Vec<(Recipe, Difficulty)>, Error> {
        let levels = self.levels()?.into_iter().enumerate();
        let orders: Vec<_> =
            levels.map(|(index, level)| (self.recipe_for(layout, index, level), level)).collect();
        check_all(layout, orders.iter().map(|order| order.0))?;
        Ok(orders)
    }

    /// The recipe on `shape`, with the ends that were asked for.
    pub(super) fn recipe_on(&self, shape: Shape) -> Recipe {
        let mut recipe = self.recipe;
        if shape != recipe.shape {
            recipe.ends = Ends::default_for(shape);
            if shape.is_sized_by_rings() {
                recipe.width = (recipe.width.min(recipe.height) / 2).max(2);
            }
            // The weave is for the recipe's own shape, so that a seed keeps its book.
            (recipe.shape, recipe.weave) = (shape, 0);
        }
        recipe.ends = self.ends.unwrap_or(recipe.ends);
        recipe
    }

    fn recipe_for(&self, layout: &Layout, index: usize, difficulty: Difficulty) -> Recipe {
        let turn = index.checked_rem(self.shapes.len());
        let recipe = self.recipe_on(turn.map_or(self.recipe.shape, |turn| self.shapes[turn]));
        if self.keeps_size {
            return recipe;
        }
        let (width, height) = match recipe.rules.is_empty() {
            true => self.size_filling(layout, recipe, difficulty),
            false => size_for_rules(layout, recipe, self.mask.as_ref(), difficulty),
        };
        resized(recipe, (width, height))
    }

    fn size_filling(&self, layout: &Layout, recipe: Recipe, level: Difficulty) -> (u32, u32) {
        let proportion = |(width, height): (u32, u32)| f64::from(width) / f64::from(height);
        let silhouette =
            self.mask.as_ref().map(|mask| proportion(mask.size())).or(recipe.outline.map(|_| 1.0));
        let kind = Kind {
            shape: recipe.shape,
            is_tiled: recipe.algorithm.is_tiled(),
            floors: recipe.floors,
            silhouette,
        };
        fit::size(layout, kind, level)
    }
}

pub(super) fn resized(recipe: Recipe, (width, height): (u32, u32)) -> Recipe {
    let mut recipe = recipe.with_size(width, height);
    // The easiest mazes may be too small for the whole room.
    recipe.room = recipe.grid().map_or(recipe.room, |grid| recipe.room.min(grid.largest_room()));
    recipe
}

/// As large as suits the rules at this level, or as the page allows.
pub(super) fn size_for_rules(
    layout: &Layout,
    recipe: Recipe,
    mask: Option<&Mask>,
    level: Difficulty,
) -> (u32, u32) {
    size_that_fits(
        layout,
        match mask {
            Some(mask) => recipe.sized_for_mask(Some(mask)),
            None => turned_to_suit(layout, recipe.sized_for(level)),
        },
    )
}

/// The recipe's size, or a smaller one if that is too fine and the smaller will do.
pub(super) fn size_that_fits(layout: &Layout, recipe: Recipe) -> (u32, u32) {
    match check_fit(layout, recipe) {
        Err(Error::TooNarrow { fits })
            if recipe.with_size(fits.size().0, fits.size().1).check().is_ok() =>
        {
            fits.size()
        }
        _ => recipe.size(),
    }
}

pub(super) fn check_all(
    layout: &Layout,
    recipes: impl Iterator<Item = Recipe>,
) -> Result<(), Error> {
    let mut cells = 0;
    for recipe in recipes {
        recipe.check()?;
        check_fit(layout, recipe)?;
        cells += u64::from(recipe.grid()?.cell_count());
    }
    if cells > MOST_CELLS { Err(Fault::BookCells.into()) } else { Ok(()) }
}

/// Stands a wide maze upright where its room is so.
fn turned_to_suit(layout: &Layout, recipe: Recipe) -> Recipe {
    let Ok(extent) = recipe.grid().map(|grid| grid.bounds().size()) else { return recipe };
    let can_turn =
        recipe.floors == 1 && recipe.outline.is_none() && !recipe.shape.is_sized_by_rings();
    if !(can_turn && extent.x > extent.y && fit::is_upright(layout, &Needs::of_recipe(&recipe))) {
        return recipe;
    }
    let (width, height) = recipe.shape.size_filling(Point::new(extent.y, extent.x));
    Some(recipe.with_size(width, height)).filter(|turned| turned.check().is_ok()).unwrap_or(recipe)
}

fn check_fit(layout: &Layout, recipe: Recipe) -> Result<(), Error> {
    fit::check(layout, recipe.grid()?, Needs::of_recipe(&recipe))
}

/// Sorts the mazes of each shape among the places that this shape has, so that turns are kept.
fn easiest_first(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let shape = |puzzle: &Puzzle| puzzle.maze.grid().shape();
    let turns: Vec<Shape> = puzzles.iter().map(shape).collect();
    puzzles.sort_by_cached_key(|puzzle| {
        let moves = match puzzle.maze.has_rules() {
            true => Some(puzzle.solution.len() as f64),
            false => explorer_moves(&puzzle.maze),
        };
        (puzzle.difficulty, moves.map(|moves| (moves * 100.0) as u64))
    });
    let easiest_left = |turn: Shape| {
        let index = puzzles.iter().position(|puzzle| shape(puzzle) == turn)?;
        Some(puzzles.remove(index))
    };
    turns.into_iter().filter_map(easiest_left).collect()
}

#[derive(Default)]
struct Maker {
    tried: u64,
    /// Levels that a search has failed to reach, and need not look for again.
    out_of_reach: HashSet<(Recipe, Difficulty)>,
}

impl Maker {
    /// The maze of this try, after so many `repeats`, and whether its level is out of reach. There
    /// is none if a level that must be reached has no more mazes.
    fn attempt(
        &self,
        selection: &Selection,
        (recipe, difficulty): (Recipe, Difficulty),
        tried: u64,
        repeats: usize,
    ) -> Result<Option<(Puzzle, bool)>, Error> {
        let (mut candidate, mask) = (reseeded(recipe, tried), selection.mask.as_ref());
        let mut is_out_of_reach = self.out_of_reach.contains(&(recipe, difficulty));
        if !is_out_of_reach {
            let must_reach = selection.difficulty.is_some();
            match generator(candidate, mask).at_difficulty(difficulty) {
                Ok(found) if repeats < MOST_RATED_REPEATS => candidate = found,
                Ok(_) if must_reach => return Ok(None),
                Err(error) if must_reach || !is_unreachable(&error) => return Err(error.into()),
                _ => is_out_of_reach = true,
            }
        }
        Ok(Some((Puzzle::new(generator(candidate, mask).run()?)?, is_out_of_reach)))
    }
}

/// The recipe with the seed of a book's nth try.
pub(super) fn reseeded(recipe: Recipe, nth: u64) -> Recipe {
    let entropy = recipe.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(nth);
    recipe.with_seed(Recipe::short_seed(entropy))
}

pub(super) fn generator(recipe: Recipe, mask: Option<&Mask>) -> Generator<'_> {
    match mask {
        Some(mask) => recipe.generator().mask(mask),
        None => recipe.generator(),
    }
}

fn is_unreachable(error: &maze::Error) -> bool {
    matches!(error, maze::Error::Unrated | maze::Error::NoFit { .. })
}
