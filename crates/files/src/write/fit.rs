//! Which mazes each format can hold, as far as that is known without a look at the walls.

use hedgerow_maze::{Grid, Mask, Maze, Recipe};

use super::text_can_show;
use crate::exact::micromouse::fits_binary;
use crate::guess::text::MAX_LINES;
use crate::{Cause, Error, Format, MAX_FILE_BYTES};

/// The nodes of a larger `graph` would not fit in the largest file that can be read.
const MAX_NODES: u64 = 1 << 23;

/// A straight passage gets a bridge by chance. With this many lucky draws to be expected, none is
/// out of the question; with fewer, the maze is quickly made and can speak for itself.
const DRAWS_SURE_OF_A_BRIDGE: u64 = 10_000;

/// What decides whether a format can hold a maze.
struct Traits {
    grid: Grid,
    is_tiled: bool,
    has_bridges: bool,
    has_rules: bool,
    has_id: bool,
}

/// Refuses what [`write`](fn@crate::write) is sure to refuse, before the maze has been made.
///
/// ```
/// use hedgerow_files::{Format, check_recipe};
/// use hedgerow_maze::{Algorithm, Recipe, Shape};
///
/// let hexagons = Recipe::new(Algorithm::Wilson, Shape::Hex);
/// assert!(check_recipe(&hexagons, None, Format::Text).is_err());
/// assert!(check_recipe(&hexagons, None, Format::Graph).is_ok());
/// ```
///
/// # Errors
/// [`Error::CannotHold`], or what is wrong with the recipe's size.
#[doc(hidden)]
pub fn check_recipe(recipe: &Recipe, mask: Option<&Mask>, format: Format) -> Result<(), Error> {
    let (grid, is_tiled) = (recipe.grid()?, recipe.algorithm.is_tiled());
    let (width, height) = grid.size();
    let inner_cells = u64::from(width.saturating_sub(2)) * u64::from(height.saturating_sub(2));
    let has_bridges = inner_cells * u64::from(recipe.weave) / 100 >= DRAWS_SURE_OF_A_BRIDGE;
    let fewest_places = || match (mask.is_some() || recipe.outline.is_some(), is_tiled) {
        (true, _) => 0,
        // Every other tile of every other row is floor.
        (false, true) => inner_cells / 4,
        (false, false) => grid.cell_count().into(),
    };
    let (has_rules, has_id) = (!recipe.rules.is_empty(), mask.is_none());
    Traits { grid, is_tiled, has_bridges, has_rules, has_id }.check(format, fewest_places)
}

pub(crate) fn check_maze(maze: &Maze, format: Format, display_only: bool) -> Result<(), Error> {
    let draws_rules = display_only && format == Format::Unicode && text_can_show(maze);
    let traits = Traits {
        grid: maze.grid(),
        is_tiled: maze.is_tiled(),
        has_bridges: !maze.crossings().is_empty(),
        has_rules: maze.has_rules() && !draws_rules,
        has_id: maze.id().is_some(),
    };
    traits.check(format, || maze.places().take(MAX_NODES as usize + 1).count() as u64)
}

impl Traits {
    fn check(&self, format: Format, places: impl Fn() -> u64) -> Result<(), Error> {
        let cause = match format {
            Format::Id if !self.has_id => Cause::NeedsId,
            Format::Graph if places() > MAX_NODES => Cause::TooLargeToWrite,
            Format::Id | Format::Graph | Format::Hedge => return Ok(()),
            _ if self.has_rules => Cause::HasRules,
            _ if !self.grid.shape().is_square() => Cause::NeedsSquares,
            _ if self.grid.floors() > 1 => Cause::HasFloors,
            _ if self.has_bridges && format != Format::Unicode => Cause::HasBridges,
            _ if !self.fits_as_text(format) => Cause::TooLargeToWrite,
            Format::Lines | Format::Micromouse | Format::MicromouseBinary if self.is_tiled => {
                Cause::HasTiles
            }
            Format::MicromouseBinary if !fits_binary(self.grid) => Cause::NeedsEqualSides,
            _ => return Ok(()),
        };
        Err(Error::cannot_hold(format, cause))
    }

    /// Whether the text, with a tile for each cell, wall and post, is within what can be read.
    fn fits_as_text(&self, format: Format) -> bool {
        let tiles = |cells: u32| u64::from(if self.is_tiled { cells } else { cells * 2 + 1 });
        let (width, height) = (tiles(self.grid.size().0), tiles(self.grid.size().1));
        let bytes_per_tile = match format {
            Format::MovingAi => return width * height <= self.grid.shape().max_cells().into(),
            Format::Text => 1,
            Format::Unicode => 4,
            _ => 2,
        };
        width * height * bytes_per_tile + height <= MAX_FILE_BYTES && height <= MAX_LINES as u64
    }
}
