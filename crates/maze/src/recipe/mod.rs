//! Everything that decides which maze is made.

mod algorithm;
mod ends;
mod outline;

pub use algorithm::Algorithm;
pub use ends::Ends;
pub use outline::Outline;

use crate::generate::Generator;
use crate::{Difficulty, Error, Grid, Mask, Maze, MazeId, Shape};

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
    /// The chance, in percent, that a straight passage gets a tunnel under it. Square cells only.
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
}

impl Recipe {
    /// A random walk needs about as many steps as the square of the longest side.
    const LONGEST_WALKED_SIDE: u32 = 1 << 16;
    pub(crate) const DEFAULT_NEWEST: u8 = 50;

    /// A plain maze of a comfortable size for its kind, with seed 0.
    pub const fn new(algorithm: Algorithm, shape: Shape) -> Self {
        let (width, height) = match shape {
            Shape::Square if algorithm.is_tiled() => (20, 20),
            Shape::Square | Shape::Hex => (20, 12),
            Shape::Triangle => (25, 10),
            Shape::Circle => (9, 9),
        };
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
        }
    }

    /// This recipe at another size.
    #[must_use]
    pub const fn with_size(self, width: u32, height: u32) -> Self {
        Self { width, height, ..self }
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
    /// If the size is zero or past the limit.
    pub fn grid(&self) -> Result<Grid, Error> {
        Grid::new(self.shape, self.width, self.height)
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
        let refuse_if = |wrong, why| if wrong { Err(Error::Invalid(why)) } else { Ok(()) };
        refuse_if(
            Grid::cells_needed(shape, self.width, self.height) < 2,
            "a maze needs at least two cells: 2x1, or 2 rings, is the smallest size",
        )?;
        let (width, height) = self.grid()?.size();
        refuse_if(
            algorithm.is_tiled() && width.min(height) < 3,
            "a tile maze counts its outer wall, so 3x3 is the smallest size",
        )?;
        if algorithm.is_random_walk() && width.max(height) > Self::LONGEST_WALKED_SIDE {
            return Err(Error::WalkTooLong { algorithm, fits: Self::LONGEST_WALKED_SIDE });
        }
        refuse_if(
            [self.braid, self.weave, self.newest, self.terrain].iter().any(|&share| share > 100),
            "braid, weave, newest and terrain go from 0 to 100 percent",
        )?;
        refuse_if(self.weave > 0 && shape != Shape::Square, "only square mazes can be woven")?;
        refuse_if(
            self.weave > 0 && algorithm.is_tiled(),
            "a tile maze cannot be woven; choose any algorithm but prim-tiles",
        )?;
        if self.outline.is_some() && algorithm.is_tiled() {
            return Err(Error::MASKED_TILES);
        }
        Ok(())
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
    /// As [`check`](Self::check), or if the memory cannot be had.
    pub fn generate(&self) -> Result<Maze, Error> {
        self.generator().run()
    }

    /// This recipe at a size that suits `difficulty`: the harder, the larger.
    #[must_use]
    pub fn sized_for(self, difficulty: Difficulty) -> Self {
        const SIZES: [(u32, u32); 5] = [(10, 8), (15, 11), (20, 15), (28, 20), (38, 27)];
        let (mut width, mut height) = SIZES[usize::from(difficulty.level()) - 1];
        if self.outline.is_some() {
            // An outline fills half of a square, and needs room to be recognised.
            (width, height) = (width + 14, width + 14);
        }
        match self.shape {
            _ if self.algorithm.is_tiled() => self.with_size(width * 3 / 2, height * 3 / 2),
            Shape::Square => self.with_size(width, height),
            Shape::Hex => self.with_size(width * 8 / 7, height),
            Shape::Triangle => self.with_size(width * 4 / 3, height * 7 / 9),
            Shape::Circle => self.with_size((width + height) * 2 / 7, (width + height) * 2 / 7),
        }
    }

    /// This recipe at a size that shows `mask` well, or with `None`, an outline. A small mask gets
    /// a cell for each pixel.
    #[must_use]
    pub fn sized_for_mask(self, mask: Option<&Mask>) -> Self {
        const LONGEST_UNSCALED: u32 = 100;
        /// Fewer cells along the longer side do not show an animal.
        const CELLS: u32 = 30;
        let (mut width, mut height) = mask.map_or((CELLS, CELLS), Mask::size);
        let longer = width.max(height);
        if longer > LONGEST_UNSCALED {
            let scaled = |side| (u64::from(side) * u64::from(CELLS)).div_ceil(longer.into()) as u32;
            (width, height) = (scaled(width), scaled(height));
        }
        let rings = width.max(height) / 2 + 1;
        match self.shape {
            Shape::Circle => self.with_size(rings, rings),
            Shape::Triangle => self.with_size(width * 7 / 4, height),
            _ => self.with_size(width, height),
        }
    }

    /// This recipe with a seed whose maze has `difficulty`. The search tries a bounded number of
    /// seeds that follow from this one, the same on every platform. The ID of the result opens its
    /// maze with no search.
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
