//! The maze of the day.

use chrono::{Datelike, Weekday};
use hedgerow_maze::{Algorithm, Recipe, Shape};

use crate::Date;

/// The recipe for `date`, the same for everyone and in every release.
///
/// Each day of the week has its own kind, and they grow toward Sunday. All are on squares, so that
/// a terminal can show them.
pub fn daily(date: Date) -> Recipe {
    let (algorithm, (width, height), braid, weave, terrain) = match date.weekday() {
        Weekday::Mon => (Algorithm::Backtracker, (18, 10), 0, 0, 0),
        Weekday::Tue => (Algorithm::Wilson, (22, 13), 0, 0, 0),
        Weekday::Wed => (Algorithm::PrimTiles, (37, 21), 0, 0, 0),
        Weekday::Thu => (Algorithm::HuntAndKill, (24, 14), 50, 0, 0),
        Weekday::Fri => (Algorithm::Kruskal, (24, 14), 0, 60, 0),
        Weekday::Sat => (Algorithm::GrowingTree, (26, 15), 80, 0, 15),
        Weekday::Sun => (Algorithm::Backtracker, (32, 19), 10, 40, 0),
    };
    let seed = Recipe::short_seed(date.num_days_from_ce() as u64);
    let mut recipe = Recipe::new(algorithm, Shape::Square).with_size(width, height).with_seed(seed);
    (recipe.braid, recipe.weave, recipe.terrain) = (braid, weave, terrain);
    recipe
}
