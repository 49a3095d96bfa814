//! Why a search did not run to its end.

use super::Query;
use crate::Place;
use crate::rules::WinTable;

/// Why a search did not run to its end. Finding no path is not an error, but an
/// [`Outcome`](super::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The search cannot run on this maze.
    #[error(transparent)]
    Unsuited(#[from] Unsuited),
    /// One cannot stand on the start.
    #[error("the start is in a wall or off the maze")]
    BadStart(Place),
    /// One cannot stand on this goal.
    #[error("a goal is in a wall or off the maze")]
    BadGoal(Place),
    /// The list of goals is empty.
    #[error("a search needs a goal")]
    NoGoal,
    /// The weight is not a number from 0 to [`Query::MAX_WEIGHT`].
    #[error("the weight must be a number from 0 to {}", Query::MAX_WEIGHT)]
    BadWeight,
    /// The system refused the memory.
    #[error("there is not enough memory for this search; bfs needs the least")]
    OutOfMemory,
    /// The observer asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
    /// The rules give more positions than [`WinTable::MAX_STATES`].
    #[error(
        "this puzzle has more than {} positions, which is too many to search; make it smaller, or use fewer cheeses or locks",
        WinTable::MAX_STATES
    )]
    TooManyStates,
}

/// Why a search does not suit a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuited {
    /// Diagonal moves on a cell maze.
    #[error("diagonal moves need a tile map, and this maze has thin walls between cells")]
    DiagonalsNeedTiles,
    /// The wall follower with diagonal moves.
    #[error("wall-follower keeps a hand on the wall, so it cannot move diagonally")]
    DiagonalsLeaveTheWall,
    /// Jump point search on a cell maze.
    #[error("jps needs a tile map, and this maze has thin walls between cells; use astar")]
    JumpsNeedTiles,
    /// Jump point search over terrain.
    #[error("jps needs every tile to cost the same, and this map has terrain; use astar")]
    JumpsNeedEvenCost,
    /// Never given: jump point search runs with diagonal moves and without.
    #[error("jps moves in eight directions; allow diagonal moves, or use astar")]
    JumpsNeedDiagonals,
    /// A search that knows only places, on a maze with rules.
    #[error("this search cannot follow a puzzle's rules; use astar, bfs, dijkstra, greedy or dfs")]
    IgnoresRules,
    /// Diagonal moves on a maze with rules.
    #[error("a puzzle's rules have no diagonal moves")]
    DiagonalsIgnoreRules,
    /// Goals of the query's own, on a maze with cheeses.
    #[error("this puzzle is won by eating every cheese, so it takes no other goal")]
    CheesesAreTheGoals,
}

/// What ends a search early. It is small, as the hot loops pass it up.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    OutOfMemory,
    Cancelled,
}

impl From<Halt> for SearchError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfMemory => Self::OutOfMemory,
            Halt::Cancelled => Self::Cancelled,
        }
    }
}

/// `Vec::push` that fails where memory runs out.
#[inline(always)]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), Halt> {
    crate::bits::try_push(items, item).map_err(|_| Halt::OutOfMemory)
}

/// Makes `items` `len` long, if it is still empty.
pub(super) fn try_size<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<(), Halt> {
    if items.is_empty() {
        *items = crate::bits::try_filled(T::default(), len).map_err(|_| Halt::OutOfMemory)?;
    }
    Ok(())
}
