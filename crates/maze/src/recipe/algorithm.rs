//! The table of generators.

use crate::Shape;
use crate::names::named_choices;

/// A way to make a maze. Each makes a perfect one: exactly one path joins any two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth-first carving: long winding passages and few dead ends.
    #[default]
    Backtracker,
    /// Breaks a random wall round the carved region: many short dead ends.
    Prim,
    /// Prim's algorithm where walls are whole tiles. The size counts tiles, outer wall included.
    PrimTiles,
    /// Joins a random frontier cell to the carved region: the most dead ends.
    PrimFrontier,
    /// Breaks walls in random order wherever they part two regions.
    Kruskal,
    /// Loop-erased random walks: every possible maze is equally likely.
    Wilson,
    /// One long random walk: as fair as Wilson's, and slower.
    AldousBroder,
    /// Walks until stuck, then scans for a new start: like the backtracker, with no stack.
    HuntAndKill,
    /// Grows from the newest or a random cell, as [`Recipe::newest`](crate::Recipe::newest) says.
    GrowingTree,
    /// Row by row, remembering only which cells of the row are joined.
    Eller,
    /// Row by row, in runs that each have one way north.
    Sidewinder,
    /// Every cell opens north or west.
    BinaryTree,
    /// Splits an empty room with walls, again and again.
    Division,
}

const SQUARE_ONLY: &[Shape] = &[Shape::Square];

/// Algorithm, name and shapes, in the order of the enum. A row's number is its code in IDs, so new
/// rows go at the end.
const TABLE: [(Algorithm, &str, &[Shape]); 13] = [
    (Algorithm::Backtracker, "backtracker", Shape::ALL),
    (Algorithm::Prim, "prim", Shape::ALL),
    (Algorithm::PrimTiles, "prim-tiles", SQUARE_ONLY),
    (Algorithm::PrimFrontier, "prim-frontier", Shape::ALL),
    (Algorithm::Kruskal, "kruskal", Shape::ALL),
    (Algorithm::Wilson, "wilson", Shape::ALL),
    (Algorithm::AldousBroder, "aldous-broder", Shape::ALL),
    (Algorithm::HuntAndKill, "hunt-and-kill", Shape::ALL),
    (Algorithm::GrowingTree, "growing-tree", Shape::ALL),
    (Algorithm::Eller, "eller", SQUARE_ONLY),
    (Algorithm::Sidewinder, "sidewinder", SQUARE_ONLY),
    (Algorithm::BinaryTree, "binary-tree", SQUARE_ONLY),
    (Algorithm::Division, "division", SQUARE_ONLY),
];

impl Algorithm {
    /// Every algorithm, in the order that menus list them.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Backtracker; TABLE.len()];
        let mut row = 0;
        while row < TABLE.len() {
            assert!(TABLE[row].0 as usize == row);
            all[row] = TABLE[row].0;
            row += 1;
        }
        all
    };

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The shapes that it can carve.
    pub const fn shapes(self) -> &'static [Shape] {
        TABLE[self as usize].2
    }

    /// Whether it can carve `shape`.
    pub fn supports(self, shape: Shape) -> bool {
        self.shapes().contains(&shape)
    }

    /// Whether it can carve several floors. Those that work on rows or tiles cannot.
    pub const fn supports_floors(self) -> bool {
        !self.needs_whole_rows() && !self.is_tiled()
    }

    /// Whether it makes a tile maze, which takes no weave, room, outline or mask.
    pub const fn is_tiled(self) -> bool {
        matches!(self, Self::PrimTiles)
    }

    /// Whether it carves the whole rectangle, so that a mask leaves parts to be joined.
    pub(crate) const fn needs_whole_rows(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division)
    }

    /// Whether its time grows with the square of the longest side.
    pub(crate) const fn is_random_walk(self) -> bool {
        matches!(self, Self::Wilson | Self::AldousBroder)
    }
}

named_choices!(Algorithm, "algorithm");
