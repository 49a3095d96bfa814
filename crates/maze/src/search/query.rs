//! What to look for, and how.

use super::{Promise, Search};
use crate::names::named_choices;
use crate::{Maze, Place};

/// How A* and greedy search estimate the cost that remains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The cost if there were no walls: Manhattan distance on squares, octile distance with
    /// diagonals, and the like on other shapes. It never overestimates.
    #[default]
    Grid,
    /// The straight line. It never overestimates, but knows less.
    Euclidean,
    /// Across plus down. It overestimates with diagonals, and on shapes other than squares.
    Manhattan,
    /// Always 0, which makes A* Dijkstra's algorithm.
    Zero,
}

impl Heuristic {
    /// Every heuristic, in the order that menus list them.
    pub const ALL: &[Self] = &[Self::Grid, Self::Euclidean, Self::Manhattan, Self::Zero];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Euclidean => "euclidean",
            Self::Manhattan => "manhattan",
            Self::Zero => "zero",
        }
    }
}

named_choices!(Heuristic, "heuristic");

/// One question for a [`Searcher`](super::Searcher). The default is A* between the maze's own ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// The algorithm.
    pub search: Search,
    /// Where to start, if not at the maze's start.
    pub from: Option<Place>,
    /// Where to go, if not to the maze's goals. Any one of them will do.
    pub goals: Option<Vec<Place>>,
    /// Whether a move may go to a corner neighbour on a tile map. It costs √2 times as much, and
    /// both tiles beside it must be floor.
    pub diagonal: bool,
    /// The estimate of A* and greedy search.
    pub heuristic: Heuristic,
    /// What A* multiplies its estimate by. Above 1 it hurries, and may miss the shortest path.
    pub weight: f64,
}

impl Default for Query {
    fn default() -> Self {
        Self::new(Search::default())
    }
}

impl Query {
    /// The largest [`weight`](Self::weight).
    pub const MAX_WEIGHT: f64 = 100.0;

    /// `search` from the maze's start to its goals.
    pub const fn new(search: Search) -> Self {
        let heuristic = Heuristic::Grid;
        Self { search, from: None, goals: None, diagonal: false, heuristic, weight: 1.0 }
    }

    /// Starts at `place`.
    #[must_use]
    pub fn from(self, place: Place) -> Self {
        Self { from: Some(place), ..self }
    }

    /// Ends at any of `goals`; a search that promises the shortest path ends at the nearest.
    #[must_use]
    pub fn to(self, goals: impl IntoIterator<Item = Place>) -> Self {
        Self { goals: Some(goals.into_iter().collect()), ..self }
    }

    /// Allows or forbids diagonal moves.
    #[must_use]
    pub fn diagonal(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// Estimates by `heuristic`.
    #[must_use]
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// Multiplies A*'s estimate by `weight`.
    #[must_use]
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Whether the path that this query finds in `maze` is sure to have the lowest cost.
    pub fn promises_shortest(&self, maze: &Maze) -> bool {
        match self.search.promise() {
            Promise::LowestCost => self.search != Search::AStar || !self.may_overestimate(maze),
            Promise::FewestMoves => !self.diagonal && !maze.has_terrain(),
            Promise::AnyPath => false,
        }
    }

    /// Whether the estimate is the default one, which the fastest frontier relies on.
    pub(super) fn is_plain(&self) -> bool {
        self.heuristic == Heuristic::Grid && self.weight == 1.0
    }

    fn may_overestimate(&self, maze: &Maze) -> bool {
        match self.heuristic {
            Heuristic::Zero => false,
            Heuristic::Manhattan if self.diagonal || !maze.grid().shape().is_square() => {
                self.weight > std::f64::consts::FRAC_1_SQRT_2
            }
            _ => self.weight > 1.0,
        }
    }
}
