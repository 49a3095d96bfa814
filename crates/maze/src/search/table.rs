//! The list of searches. Menus, help, messages and tests all read it.

use super::Unsuited;
use crate::Maze;
use crate::names::named_choices;

/// A way to look for a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// A*: takes the place with the lowest cost so far plus estimate of the rest.
    #[default]
    AStar,
    /// Breadth-first: takes places in the order it found them.
    Bfs,
    /// Dijkstra's algorithm: takes the place with the lowest cost so far.
    Dijkstra,
    /// Greedy best-first: takes the place that looks nearest to a goal.
    Greedy,
    /// Depth-first: takes the place it found last.
    Dfs,
    /// Dijkstra's algorithm from both ends, until no better meeting is possible.
    Bidirectional,
    /// Jump point search: A* that leaps across open floor.
    Jps,
    /// Walks with the left hand on the wall.
    WallFollower,
    /// Trémaux's method: walks, and marks each passage so that none is walked three times.
    Tremaux,
    /// Fills every dead end, then goes breadth-first through what is left.
    DeadEndFill,
}

/// What a search guarantees about the path it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Promise {
    /// No path costs less.
    LowestCost,
    /// No path has fewer moves, though one may cost less where there is terrain or a diagonal.
    FewestMoves,
    /// Some path, perhaps a long one.
    AnyPath,
}

impl Search {
    /// Every search, in the order that menus list them.
    pub const ALL: &[Self] = &[
        Self::AStar,
        Self::Bfs,
        Self::Dijkstra,
        Self::Greedy,
        Self::Dfs,
        Self::Bidirectional,
        Self::Jps,
        Self::WallFollower,
        Self::Tremaux,
        Self::DeadEndFill,
    ];

    const fn row(self) -> (&'static str, Promise) {
        match self {
            Self::AStar => ("astar", Promise::LowestCost),
            Self::Bfs => ("bfs", Promise::FewestMoves),
            Self::Dijkstra => ("dijkstra", Promise::LowestCost),
            Self::Greedy => ("greedy", Promise::AnyPath),
            Self::Dfs => ("dfs", Promise::AnyPath),
            Self::Bidirectional => ("bidirectional", Promise::LowestCost),
            Self::Jps => ("jps", Promise::LowestCost),
            Self::WallFollower => ("wall-follower", Promise::AnyPath),
            Self::Tremaux => ("tremaux", Promise::AnyPath),
            Self::DeadEndFill => ("dead-end-fill", Promise::FewestMoves),
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// What it guarantees with its default settings. See also
    /// [`Query::promises_shortest`](super::Query::promises_shortest).
    pub const fn promise(self) -> Promise {
        self.row().1
    }

    /// Whether it can search over the states of a maze with [rules](crate::rules). The others need
    /// every move to be one that can be taken back.
    pub const fn follows_rules(self) -> bool {
        matches!(self, Self::AStar | Self::Bfs | Self::Dijkstra | Self::Greedy | Self::Dfs)
    }

    /// Whether it can run on `maze`, with or without diagonal moves.
    ///
    /// # Errors
    /// The reason why not.
    pub fn suits(self, maze: &Maze, diagonal: bool) -> Result<(), Unsuited> {
        match self {
            _ if maze.has_rules() && !self.follows_rules() => Err(Unsuited::IgnoresRules),
            _ if maze.has_rules() && diagonal => Err(Unsuited::DiagonalsIgnoreRules),
            Self::Jps if !maze.is_tiled() => Err(Unsuited::JumpsNeedTiles),
            Self::Jps if maze.has_terrain() => Err(Unsuited::JumpsNeedEvenCost),
            _ if diagonal && !maze.is_tiled() => Err(Unsuited::DiagonalsNeedTiles),
            Self::WallFollower if diagonal => Err(Unsuited::DiagonalsLeaveTheWall),
            _ => Ok(()),
        }
    }
}

named_choices!(Search, "search");
