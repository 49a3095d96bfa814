//! Everything that decides which maze is made.

mod algorithm;
mod ends;
mod outline;
mod picture;
mod puzzle;
mod repair;
mod rule_options;

pub use algorithm::Algorithm;
pub use ends::Ends;
pub use outline::{Outline, Subject};
pub use repair::{Choice, Repaired};
pub use rule_options::RuleOptions;

use crate::generate::Generator;
use crate::{Difficulty, Error, Fault, Grid, Mask, Maze, MazeId, Position, Shape, Sums, Text};

/// Everything that decides a maze. The same recipe gives the same maze on every platform and in
/// every release.
///
/// ```
/// use hedgerow_maze::{Algorithm, Recipe, Shape};
///
/// let mut recipe = Recipe::new(Algorithm::Prim, Shape::Hex).with_size(12, 8).with_seed(7);
/// recipe.braid = 25;
/// let maze = recipe.generate()?;
/// assert_eq!(maze.places().count(), 96);
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// How the passages are carved.
    pub algorithm: Algorithm,
    /// The shape of the cells.
    pub shape: Shape,
    /// Columns; for a circle, rings, the centre included.
    pub width: u32,
    /// Rows; a circle ignores it.
    pub height: u32,
    /// Any number. Those from [`short_seed`](Self::short_seed) give the shortest IDs.
    pub seed: u64,
    /// The percentage of dead ends that are turned into loops.
    pub braid: u8,
    /// The chance, in percent, that a straight passage gets a tunnel under it. The shape must
    /// be one that [can be bridged](Shape::can_be_bridged).
    pub weave: u8,
    /// How often, in percent, [`Algorithm::GrowingTree`] grows from its newest cell and not from a
    /// random one. Other algorithms ignore it.
    pub newest: u8,
    /// The percentage of places covered with mud or water.
    pub terrain: u8,
    /// A silhouette to fill, in place of the whole grid.
    pub outline: Option<Outline>,
    /// Where the maze starts and ends.
    pub ends: Ends,
    /// The number of floors, from 1 to [`Grid::MAX_FLOORS`]. Each has the recipe's size.
    pub floors: u32,
    /// The width in cells of an open room in the middle of each floor. Below 2 there is none.
    pub room: u32,
    /// The start, in place of the one that [`ends`](Self::ends) gives.
    pub start: Option<Position>,
    /// The goal, in place of the one that [`ends`](Self::ends) gives.
    pub goal: Option<Position>,
    /// The rules that make it a puzzle.
    pub rules: RuleOptions,
    /// Whether a game shows only what the mouse has seen. It changes nothing in the maze but its ID.
    pub fog: bool,
    /// Words to fill, in place of an outline. They must [have letters](Text::can_be_a_shape).
    pub mask_text: Text,
    /// Whether the outline, words or mask are not filled, but hidden: shading the solution shows them.
    pub reveals: bool,
    /// What the letters along the way through spell.
    pub spell: Text,
    /// The sums that the forks ask.
    pub sums: Option<Sums>,
    /// Whether it meets the rules of a micromouse contest, whose usual size is 16x16.
    pub contest: bool,
}

impl Recipe {
    /// A random walk needs about as many steps as the square of the longest side.
    const LONGEST_WALKED_SIDE: u32 = 1 << 16;
    pub(crate) const DEFAULT_NEWEST: u8 = 50;
    /// Half of the tiles are wall, so there are more of them than of cells.
    const USUAL_TILES: (u32, u32) = (20, 20);

    /// A plain maze of a comfortable size for its kind, with seed 0.
    pub const fn new(algorithm: Algorithm, shape: Shape) -> Self {
        let has_tiles = algorithm.is_tiled() && shape.is_square();
        let (width, height) = if has_tiles { Self::USUAL_TILES } else { shape.facts().usual_size };
        Self {
            algorithm,
            shape,
            width,
            height,
            seed: 0,
            braid: 0,
            weave: 0,
            newest: Self::DEFAULT_NEWEST,
            terrain: 0,
            outline: None,
            ends: Ends::default_for(shape),
            floors: 1,
            room: 0,
            start: None,
            goal: None,
            rules: RuleOptions::NONE,
            fog: false,
            mask_text: Text::EMPTY,
            reveals: false,
            spell: Text::EMPTY,
            sums: None,
            contest: false,
        }
    }

    /// This recipe at another size.
    #[must_use]
    pub const fn with_size(self, width: u32, height: u32) -> Self {
        Self { width, height, ..self }
    }

    /// This recipe with so many floors.
    #[must_use]
    pub const fn with_floors(self, floors: u32) -> Self {
        Self { floors, ..self }
    }

    /// The width and the height; for a circle, the number of rings twice.
    pub const fn size(&self) -> (u32, u32) {
        (self.width, if self.shape.is_sized_by_rings() { self.width } else { self.height })
    }

    pub(crate) const fn has_room(&self) -> bool {
        self.room >= 2
    }

    /// This recipe with another seed.
    #[must_use]
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Turns any number, such as the time or a random word, into one of the 20 million seeds that
    /// give the shortest IDs.
    pub fn short_seed(entropy: u64) -> u64 {
        crate::random::Random::new(entropy).word() % crate::id::SHORT_SEEDS
    }

    /// The grid that the maze will lie on.
    ///
    /// # Errors
    /// If the size or the number of floors is zero or past the limit.
    pub fn grid(&self) -> Result<Grid, Error> {
        Grid::new(self.shape, self.width, self.height)?.with_floors(self.floors)
    }

    /// Finds what is wrong with this recipe, at once and without allocating a maze.
    ///
    /// # Errors
    /// If the size is out of range, a percentage is over 100, or two choices do not go together.
    pub fn check(&self) -> Result<(), Error> {
        let Self { algorithm, shape, .. } = *self;
        if !algorithm.supports(shape) {
            return Err(Error::WrongShape { algorithm, shape });
        }
        Fault::TooFewCells.unless(Grid::cells_needed(shape, self.width, self.height) >= 2)?;
        let grid = self.grid()?;
        let (width, height) = grid.size();
        if grid.floors() > 1 && !algorithm.supports_floors() {
            return Err(Error::NeedsOneFloor { algorithm });
        }
        Fault::TooFewTiles.unless(!algorithm.is_tiled() || width.min(height) >= 3)?;
        if algorithm.is_random_walk() && width.max(height) > Self::LONGEST_WALKED_SIDE {
            return Err(Error::WalkTooLong { algorithm, fits: Self::LONGEST_WALKED_SIDE });
        }
        let shares = [self.braid, self.weave, self.newest, self.terrain];
        Fault::ShareRange.unless(shares.iter().all(|&share| share <= 100))?;
        Fault::UnbridgeableShape.unless(self.weave == 0 || shape.can_be_bridged())?;
        if algorithm.is_tiled() {
            Fault::WovenTiles.unless(self.weave == 0)?;
            Fault::MaskedTiles.unless(!self.has_picture())?;
            Fault::RoomInTiles.unless(!self.has_room())?;
        }
        if self.has_room() && grid.room(self.room).is_none() {
            return Err(Error::RoomTooLarge { fits: grid.largest_room() });
        }
        let if_off_grid = |end: Option<Position>| {
            end.filter(|&end| grid.cell_of(end).is_none()).map(|end| grid.nearest(end))
        };
        if let Some(nearest) = if_off_grid(self.start) {
            return Err(Error::StartOffMaze { nearest });
        }
        if let Some(nearest) = if_off_grid(self.goal) {
            return Err(Error::GoalOffMaze { nearest });
        }
        Fault::SameEnds.unless(self.start.is_none() || self.start != self.goal)?;
        self.check_uses(grid)?;
        self.check_rules(grid)
    }

    /// The ID of this recipe's maze.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn id(&self) -> Result<MazeId, Error> {
        MazeId::try_from(*self)
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// As [`check`](Self::check), or if the memory cannot be had, or no puzzle is found in which
    /// every rule matters.
    pub fn generate(&self) -> Result<Maze, Error> {
        self.generator().run()
    }

    /// This recipe at a size that suits `difficulty`: the harder, the larger.
    #[must_use]
    pub fn sized_for(self, difficulty: Difficulty) -> Self {
        /// In squares, for each level.
        const SIZES: [(u32, u32); 5] = [(10, 8), (15, 11), (20, 15), (28, 20), (38, 27)];
        if !self.rules.is_empty() {
            let (width, height) = self.puzzle_size(Some(difficulty));
            return self.with_size(width, height);
        }
        if self.has_own_size() {
            let (width, height) = self.usual_size();
            return self.with_size(width, height);
        }
        let (mut width, mut height) = SIZES[usize::from(difficulty.level()) - 1];
        if self.outline.is_some() {
            // An outline fills half of a square, and needs room to be recognised.
            (width, height) = (width + 14, width + 14);
        }
        let (width, height) = match self.algorithm.is_tiled() {
            true => (width * 3 / 2, height * 3 / 2),
            false => (self.shape.facts().as_hard_as)(width, height),
        };
        self.with_size(width, height)
    }

    /// This recipe at a size that shows `mask` well, or with `None`, an outline. A small mask gets
    /// a cell for each pixel.
    #[must_use]
    pub fn sized_for_mask(self, mask: Option<&Mask>) -> Self {
        /// A larger mask is a picture, not a plan of cells.
        const LONGEST_UNSCALED: u32 = 100;
        /// Fewer cells along the longer side do not show an animal.
        const CELLS: u32 = 30;
        if let Some((width, height)) = self.size_for_picture(mask) {
            return self.with_size(width, height);
        }
        let (cells, longest_unscaled) = match self.rules.is_empty() {
            true => (CELLS, LONGEST_UNSCALED),
            false => {
                // A puzzle is as small as it would be in any outline.
                let squares =
                    Self { shape: Shape::default(), outline: Some(Outline::Heart), ..self };
                let side = squares.puzzle_size(None).0;
                (side, side)
            }
        };
        let (mut width, mut height) = mask.map_or((cells, cells), Mask::size);
        let longer = width.max(height);
        if longer > longest_unscaled {
            let scaled = |side| (u64::from(side) * u64::from(cells)).div_ceil(longer.into()) as u32;
            (width, height) = (scaled(width), scaled(height));
        }
        let (width, height) = (self.shape.facts().as_fine_as)(width, height);
        self.with_size(width, height)
    }

    /// This recipe with a seed whose maze has `difficulty`. The search tries a bounded number of
    /// seeds that follow from this one, the same on every platform. The ID of the result opens its
    /// maze with no search. A puzzle also gets `difficulty` as its [aim](RuleOptions::aim).
    ///
    /// ```
    /// use hedgerow_maze::{Difficulty, Recipe};
    ///
    /// let hard = Difficulty::new(5)?;
    /// let maze = Recipe::default().at_difficulty(hard)?.generate()?;
    /// assert_eq!(Difficulty::of(&maze), Some(hard));
    /// # Ok::<(), hedgerow_maze::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`generate`](Self::generate), [`Error::Unrated`] or [`Error::NoFit`].
    pub fn at_difficulty(&self, difficulty: Difficulty) -> Result<Self, Error> {
        self.generator().at_difficulty(difficulty)
    }

    /// Prepares to make the maze with a mask, progress reports or an observer.
    pub fn generator<'a>(&self) -> Generator<'a> {
        Generator::new(*self)
    }
}

impl Default for Recipe {
    /// A 20x12 backtracker maze.
    fn default() -> Self {
        Self::new(Algorithm::default(), Shape::default())
    }
}
