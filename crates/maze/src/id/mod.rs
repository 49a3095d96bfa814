//! A recipe as one short word.
//!
//! The digits are, in order: version and shape; algorithm; width; height, but for a circle; a tag
//! and a number for each option that is not at its default; five digits of seed; a check digit.

mod digits;
mod lists;

use std::fmt;
use std::str::FromStr;

use self::digits::{BASE, Digits, take_fixed, take_number};
use crate::{Algorithm, Difficulty, Ends, Error, Fault, Outline, Place, Position, Recipe, Shape};

/// The first digit is `VERSION * SHAPES_PER_VERSION` plus the shape.
const VERSION: u64 = 0;
const SHAPES_PER_VERSION: u64 = 7;
const SEED_DIGITS: u32 = 5;
/// Seeds below this need no option for their high part.
pub(crate) const SHORT_SEEDS: u64 = BASE.pow(SEED_DIGITS);
/// From the shortest ID, of a small circle, to well past one with every option.
const LENGTHS: std::ops::Range<usize> = 9..600;

mod tag {
    pub(super) const BRAID: u64 = 0;
    pub(super) const WEAVE: u64 = 1;
    pub(super) const NEWEST: u64 = 2;
    pub(super) const TERRAIN: u64 = 3;
    pub(super) const OUTLINE: u64 = 4;
    pub(super) const ENDS: u64 = 5;
    pub(super) const HIGH_SEED: u64 = 6;
    pub(super) const FLOORS: u64 = 7;
    pub(super) const ROOM: u64 = 8;
    pub(super) const START: u64 = 9;
    pub(super) const GOAL: u64 = 10;
    pub(super) const CHEESES: u64 = 11;
    pub(super) const LOCKS: u64 = 12;
    pub(super) const ONE_WAY: u64 = 13;
    pub(super) const PORTALS: u64 = 14;
    pub(super) const ICE: u64 = 15;
    pub(super) const CAT: u64 = 16;
    pub(super) const SPREAD: u64 = 17;
    pub(super) const FOG: u64 = 18;
    pub(super) const AIM: u64 = 19;
    pub(super) const CONTEST: u64 = 20;
    pub(super) const REVEAL: u64 = 21;
    /// These two are followed by a number of characters, and then by each.
    pub(super) const MASK_TEXT: u64 = 22;
    pub(super) const SPELL: u64 = 23;
    /// Followed by a bit for each operation that is asked, and then by the two ends of each range.
    pub(super) const SUMS: u64 = 24;
}

/// A short name for one maze, which holds its whole [`Recipe`].
///
/// Letter case and hyphens do not matter, no two symbols look alike, and the last one catches
/// typing mistakes.
///
/// ```
/// use hedgerow_maze::{MazeId, Recipe};
///
/// let maze = Recipe::default().with_seed(2024).generate()?;
/// let text = maze.id().unwrap().to_string();
/// let id: MazeId = text.to_lowercase().parse()?;
/// assert_eq!(id.recipe().generate()?, maze);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MazeId(Recipe);

/// Why some text is not a [`MazeId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// A character that no ID holds.
    #[error(
        "a maze ID cannot hold {0:?}; it has the digits 2 to 9 and letters other than E, I, L, O and U"
    )]
    Symbol(char),
    /// Too few or too many symbols.
    #[error("this is not the length of a maze ID; check that it is all there")]
    Length,
    /// The symbols do not agree with the last one.
    #[error("this maze ID has a typing mistake; check each character")]
    Typo,
    /// A version, algorithm or option that this release does not know.
    #[error("this maze ID is from a newer Hedgerow, or mistyped; check it, or update Hedgerow")]
    Newer,
}

impl MazeId {
    /// The recipe, which passes [`Recipe::check`].
    pub fn recipe(&self) -> Recipe {
        self.0
    }

    fn digits(&self) -> Digits {
        let recipe = &self.0;
        let mut digits = Digits::default();
        digits.push_fixed(VERSION * SHAPES_PER_VERSION + recipe.shape as u64, 1);
        digits.push_number(recipe.algorithm as u64);
        digits.push_number(recipe.width.into());
        if !recipe.shape.is_sized_by_rings() {
            digits.push_number(recipe.height.into());
        }
        let defaults = options(&Recipe::new(recipe.algorithm, recipe.shape));
        for (tag, value) in options(recipe).into_iter().filter(|pair| !defaults.contains(pair)) {
            digits.push_number(tag);
            digits.push_number(value);
        }
        let lists = [
            (tag::MASK_TEXT, lists::of_text(&recipe.mask_text)),
            (tag::SPELL, lists::of_text(&recipe.spell)),
            (tag::SUMS, recipe.sums.map(lists::of_sums).unwrap_or_default()),
        ];
        for (tag, numbers) in lists.into_iter().filter(|(_, numbers)| !numbers.is_empty()) {
            [tag].into_iter().chain(numbers).for_each(|number| digits.push_number(number));
        }
        digits.push_fixed(recipe.seed % SHORT_SEEDS, SEED_DIGITS);
        digits
    }
}

fn options(recipe: &Recipe) -> [(u64, u64); 22] {
    let number = |end: Option<Position>| {
        let cell = end.and_then(|end| recipe.grid().ok()?.cell_of(end));
        cell.map_or(u64::MAX, |cell| cell.0.into())
    };
    [
        (tag::BRAID, recipe.braid.into()),
        (tag::WEAVE, recipe.weave.into()),
        (tag::NEWEST, recipe.newest.into()),
        (tag::TERRAIN, recipe.terrain.into()),
        (tag::OUTLINE, recipe.outline.map_or(u64::MAX, |outline| outline as u64)),
        (tag::ENDS, recipe.ends as u64),
        (tag::HIGH_SEED, recipe.seed / SHORT_SEEDS),
        (tag::FLOORS, recipe.floors.into()),
        (tag::ROOM, recipe.room.into()),
        (tag::START, number(recipe.start)),
        (tag::GOAL, number(recipe.goal)),
        (tag::CHEESES, recipe.rules.cheeses.into()),
        (tag::LOCKS, recipe.rules.locks.into()),
        (tag::ONE_WAY, recipe.rules.one_way.into()),
        (tag::PORTALS, recipe.rules.portals.into()),
        (tag::ICE, recipe.rules.ice.into()),
        (tag::CAT, recipe.rules.cat.into()),
        (tag::SPREAD, recipe.rules.spread.into()),
        (tag::FOG, recipe.fog.into()),
        (tag::AIM, recipe.rules.aim.map_or(u64::MAX, |aim| (aim.level() - 1).into())),
        (tag::CONTEST, recipe.contest.into()),
        (tag::REVEAL, recipe.reveals.into()),
    ]
}

fn take_choice<T: Copy>(digits: &mut &[u8], all: &[T]) -> Result<T, IdError> {
    all.get(take_number::<usize>(digits)?).copied().ok_or(IdError::Newer)
}

/// An end is written as the number of its cell, after the size and the floors.
fn take_position(digits: &mut &[u8], recipe: &Recipe) -> Result<Position, IdError> {
    let (cell, grid) = (take_number(digits)?, recipe.grid().map_err(|_| IdError::Newer)?);
    (cell < grid.cell_count()).then(|| grid.locate(Place(cell))).ok_or(IdError::Typo)
}

fn read_recipe(digits: &[u8]) -> Result<Recipe, IdError> {
    let (mut head, mut seed) = digits.split_at(digits.len() - SEED_DIGITS as usize);
    let head = &mut head;
    let shape = take_choice(head, Shape::ALL)?;
    let mut recipe = Recipe::new(take_choice(head, Algorithm::ALL)?, shape);
    recipe.width = take_number(head)?;
    recipe.height = if shape.is_sized_by_rings() { recipe.width } else { take_number(head)? };
    recipe.seed = take_fixed(&mut seed, SEED_DIGITS as usize)?;
    while !head.is_empty() {
        match take_number(head)? {
            tag::BRAID => recipe.braid = take_number(head)?,
            tag::WEAVE => recipe.weave = take_number(head)?,
            tag::NEWEST => recipe.newest = take_number(head)?,
            tag::TERRAIN => recipe.terrain = take_number(head)?,
            tag::OUTLINE => recipe.outline = Some(take_choice(head, Outline::ALL)?),
            tag::ENDS => recipe.ends = take_choice(head, Ends::ALL)?,
            tag::HIGH_SEED => {
                let high = take_number::<u64>(head)?.checked_mul(SHORT_SEEDS);
                let seed = high.and_then(|high| high.checked_add(recipe.seed));
                recipe.seed = seed.ok_or(IdError::Typo)?;
            }
            tag::FLOORS => recipe.floors = take_number(head)?,
            tag::ROOM => recipe.room = take_number(head)?,
            tag::START => recipe.start = Some(take_position(head, &recipe)?),
            tag::GOAL => recipe.goal = Some(take_position(head, &recipe)?),
            tag::CHEESES => recipe.rules.cheeses = take_number(head)?,
            tag::LOCKS => recipe.rules.locks = take_number(head)?,
            tag::ONE_WAY => recipe.rules.one_way = take_number(head)?,
            tag::PORTALS => recipe.rules.portals = take_number(head)?,
            tag::ICE => recipe.rules.ice = take_number(head)?,
            tag::CAT => recipe.rules.cat = take_choice(head, &[false, true])?,
            tag::SPREAD => recipe.rules.spread = take_choice(head, &[false, true])?,
            tag::FOG => recipe.fog = take_choice(head, &[false, true])?,
            tag::AIM => recipe.rules.aim = Some(take_choice(head, Difficulty::ALL)?),
            tag::CONTEST => recipe.contest = take_choice(head, &[false, true])?,
            tag::REVEAL => recipe.reveals = take_choice(head, &[false, true])?,
            tag::MASK_TEXT => recipe.mask_text = lists::take_text(head)?,
            tag::SPELL => recipe.spell = lists::take_text(head)?,
            tag::SUMS => recipe.sums = Some(lists::take_sums(head)?),
            _ => return Err(IdError::Newer),
        }
    }
    Ok(recipe)
}

impl TryFrom<Recipe> for MazeId {
    type Error = Error;

    /// Drops what the maze does not depend on, so that one maze has one ID.
    fn try_from(mut recipe: Recipe) -> Result<Self, Error> {
        recipe.check()?;
        Fault::NothingToReveal.unless(!recipe.reveals || recipe.has_picture())?;
        (recipe.width, recipe.height) = recipe.grid()?.size();
        if recipe.algorithm != Algorithm::GrowingTree {
            recipe.newest = Recipe::DEFAULT_NEWEST;
        }
        if !recipe.has_room() {
            recipe.room = 0;
        }
        recipe.rules = recipe.rules.normalised();
        recipe.mask_text = recipe.mask_text.in_capitals();
        // Whether a tile maze has a gap still depends on its ends.
        if recipe.start.is_some() && recipe.goal.is_some() && !recipe.algorithm.is_tiled() {
            recipe.ends = Ends::default_for(recipe.shape);
        }
        Ok(Self(recipe))
    }
}

impl From<MazeId> for Recipe {
    fn from(id: MazeId) -> Self {
        id.0
    }
}

impl FromStr for MazeId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let digits = Digits::read(text, LENGTHS)?;
        // A later release may allow what this one refuses.
        let id = Self::try_from(read_recipe(&digits.0)?).map_err(|_| IdError::Newer)?;
        if id.digits() == digits { Ok(id) } else { Err(IdError::Typo) }
    }
}

impl fmt::Display for MazeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.digits().spell())
    }
}

impl fmt::Debug for MazeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "MazeId({self})")
    }
}
