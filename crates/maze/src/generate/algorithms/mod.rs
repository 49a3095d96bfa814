//! One file for each algorithm.

mod aldous_broder;
mod arrows;
mod backtracker;
mod binary_tree;
pub(super) mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod prim_frontier;
pub(super) mod prim_tiles;
mod sidewinder;
mod wilson;

use super::carver::Carver;
use super::stairs::{Floors, Stairwells};
use super::work::Work;
use crate::grid::{Square, with_lattice};
use crate::{Algorithm, Error, Recipe};

/// Each algorithm is compiled for each lattice, with and without events. A page must be quick to
/// load, so there only plain squares have the second copy.
const SAVES_CODE: bool = cfg!(target_family = "wasm");

/// Runs the recipe's algorithm on the maze.
pub(super) fn carve(work: &mut Work, recipe: &Recipe) -> Result<(), Error> {
    let wells =
        (recipe.floors > 1).then(|| Stairwells::choose(&work.maze, recipe, &mut work.random));
    let wells = wells.transpose()?;
    if work.observer.is_some() || (SAVES_CODE && !work.maze.grid.is_plain_squares()) {
        carve_as::<true>(work, recipe, wells.as_ref())
    } else {
        carve_as::<false>(work, recipe, wells.as_ref())
    }
}

fn carve_as<const WATCHED: bool>(
    work: &mut Work,
    recipe: &Recipe,
    wells: Option<&Stairwells>,
) -> Result<(), Error> {
    let grid = work.maze.grid;
    let (width, height) = grid.size();
    macro_rules! on_any_shape {
        ($file:ident $(, $option:expr)?) => {
            if const { SAVES_CODE && !WATCHED } {
                on_squares!($file $(, $option)?)
            } else {
                with_lattice!(grid, lattice => match wells {
                    None => $file::carve(&mut Carver::<_, WATCHED>::new(lattice, work) $(, $option)?),
                    Some(wells) => {
                        let floors = Floors::new(lattice, grid, wells);
                        $file::carve(&mut Carver::<_, WATCHED>::new(floors, work) $(, $option)?)
                    }
                })
            }
        };
    }
    macro_rules! on_squares {
        ($file:ident $(, $option:expr)?) => {
            $file::carve(&mut Carver::<_, WATCHED>::new(Square { width, height }, work) $(, $option)?)
        };
    }
    match recipe.algorithm {
        Algorithm::Backtracker => on_any_shape!(backtracker),
        Algorithm::Prim => on_any_shape!(prim),
        Algorithm::PrimTiles => on_squares!(prim_tiles, recipe.ends),
        Algorithm::PrimFrontier => on_any_shape!(prim_frontier),
        Algorithm::Kruskal => on_any_shape!(kruskal),
        Algorithm::Wilson => on_any_shape!(wilson),
        Algorithm::AldousBroder => on_any_shape!(aldous_broder),
        Algorithm::HuntAndKill => on_any_shape!(hunt_and_kill),
        Algorithm::GrowingTree => on_any_shape!(growing_tree, recipe.newest),
        Algorithm::Eller => on_squares!(eller),
        Algorithm::Sidewinder => on_squares!(sidewinder),
        Algorithm::BinaryTree => on_squares!(binary_tree),
        Algorithm::Division => on_squares!(division),
    }
}
