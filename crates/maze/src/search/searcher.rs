//! Checks a query, and picks the fastest view of the maze to run it on.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::goals::Goals;
use super::graph::{Cache, Octile, Squares};
use super::jump::Jump;
use super::leaps::Leaps;
use super::observer::Watch;
use super::task::{Found, Memory, Task};
use super::{Distances, Observer, Outcome, Query, Search, SearchError, Unsuited, over_states};
use crate::rules::Rule;
use crate::{Maze, Place};

/// Answers queries on one maze.
///
/// It costs next to nothing to make. Breadth-first search and plain A* then take a byte a place;
/// searches that weigh costs take 9, bidirectional 18, and jump point search 30. That memory, and
/// what jump point search works out about the map, serve later queries too. A clone shares what
/// has been worked out and has memory of its own, so give one to each thread.
pub struct Searcher<'m> {
    maze: &'m Maze,
    memory: [Memory; 2],
    leaps: Leaps,
    tables: Arc<Tables>,
}

#[derive(Default)]
struct Tables {
    diagonal_exits: Cache<u8>,
    jumps: Cache<[Jump; 8]>,
    straight_jumps: Cache<[Jump; 4]>,
}

impl Clone for Searcher<'_> {
    fn clone(&self) -> Self {
        Self { tables: Arc::clone(&self.tables), ..Self::new(self.maze) }
    }
}

impl fmt::Debug for Searcher<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Searcher").field("grid", &self.maze.grid()).finish_non_exhaustive()
    }
}

/// Evaluates `$body` with `$graph` bound to the fastest view of `$maze` without diagonals.
macro_rules! with_graph {
    ($maze:expr, $graph:ident => $body:expr) => {
        if $maze.is_tiled() {
            let $graph = Squares::<true>::of($maze);
            $body
        } else if $maze.grid().is_plain_squares() && $maze.crossings().is_empty() {
            let $graph = Squares::<false>::of($maze);
            $body
        } else {
            let $graph = $maze;
            $body
        }
    };
}

impl<'m> Searcher<'m> {
    /// A searcher for `maze`.
    pub fn new(maze: &'m Maze) -> Self {
        Self { maze, memory: Default::default(), leaps: Leaps::default(), tables: Arc::default() }
    }

    /// Runs one query.
    ///
    /// # Errors
    /// If the search does not suit the maze, an end is not a place to stand, the weight is out of
    /// range, or the memory cannot be had.
    pub fn run(&mut self, query: &Query) -> Result<Outcome, SearchError> {
        self.run_observed(query, &mut ())
    }

    /// Runs one query under an observer. The outcome is that of [`run`](Self::run).
    ///
    /// # Errors
    /// As for [`run`](Self::run), or if the observer cancels.
    pub fn run_observed(
        &mut self,
        query: &Query,
        observer: &mut dyn Observer,
    ) -> Result<Outcome, SearchError> {
        let maze = self.maze;
        let (start, goals) = &checked_ends(maze, query)?;
        if maze.has_rules() {
            return under_rules(maze, query, observer);
        }
        let task = Task { maze, graph: maze, start: *start, goals };
        let (path, expanded) = if observer.hears_events() {
            let watch = &mut Watch::<true> { observer, expanded: 0 };
            let path = match query.diagonal {
                true => self.diagonally(task, query, watch),
                false if query.search == Search::Jps => self.jump_straight(task, watch),
                false => task.run(query, &mut self.memory, watch),
            };
            (path?, watch.expanded)
        } else {
            let watch = &mut Watch::<false> { observer, expanded: 0 };
            let path = match query.diagonal {
                true => self.diagonally(task, query, watch),
                false if query.search == Search::Jps => self.jump_straight(task, watch),
                false => {
                    with_graph!(maze, graph => task.on(graph).run(query, &mut self.memory, watch))
                }
            };
            (path?, watch.expanded)
        };
        Ok(Outcome::new(maze, query.diagonal, path, expanded))
    }

    fn jump_straight<const LOUD: bool>(
        &mut self,
        task: Task<&Maze>,
        watch: &mut Watch<LOUD>,
    ) -> Found {
        let task = task.on(Squares::<true>::of(self.maze));
        task.jump_straight(&self.tables.straight_jumps, &mut self.memory[0], watch)
    }

    fn diagonally<const LOUD: bool>(
        &mut self,
        task: Task<&Maze>,
        query: &Query,
        watch: &mut Watch<LOUD>,
    ) -> Found {
        let graph = Octile::of(self.maze, &self.tables.diagonal_exits)?;
        task.on(graph).run_diagonally(
            query,
            (&self.tables.jumps, &mut self.leaps),
            &mut self.memory,
            watch,
        )
    }
}

fn under_rules(
    maze: &Maze,
    query: &Query,
    observer: &mut dyn Observer,
) -> Result<Outcome, SearchError> {
    let mut puzzle = Cow::Borrowed(maze);
    if let Some(start) = query.from.filter(|&start| start != maze.start()) {
        puzzle.to_mut().start = start;
    }
    if let Some(goals) = query.goals.as_ref().filter(|&goals| goals != maze.goals()) {
        if maze.rules().has(Rule::Cheeses) {
            return Err(Unsuited::CheesesAreTheGoals.into());
        }
        puzzle.to_mut().goals.clone_from(goals);
    }
    let (path, expanded) = if observer.hears_events() {
        let watch = &mut Watch::<true> { observer, expanded: 0 };
        (over_states::search(&puzzle, query, watch)?, watch.expanded)
    } else {
        let watch = &mut Watch::<false> { observer, expanded: 0 };
        (over_states::search(&puzzle, query, watch)?, watch.expanded)
    };
    Ok(Outcome::new(maze, false, path, expanded))
}

fn checked_ends(maze: &Maze, query: &Query) -> Result<(u32, Goals), SearchError> {
    query.search.suits(maze, query.diagonal)?;
    if !(0.0..=Query::MAX_WEIGHT).contains(&query.weight) {
        return Err(SearchError::BadWeight);
    }
    let start = query.from.unwrap_or(maze.start());
    if !maze.contains(start) {
        return Err(SearchError::BadStart(start));
    }
    let goals = query.goals.as_deref().unwrap_or(maze.goals());
    if let Some(&goal) = goals.iter().find(|&&goal| !maze.contains(goal)) {
        return Err(SearchError::BadGoal(goal));
    }
    Ok((start.0, Goals::new(goals).ok_or(SearchError::NoGoal)?))
}

impl Maze {
    /// The cheapest path from the start to the nearest goal, both included, if there is one. It
    /// follows the maze's [rules](crate::rules).
    ///
    /// ```
    /// let room = hedgerow_maze::Maze::from_tiles(3, 3, |_, _| true)?;
    /// assert_eq!(room.shortest_path()?.map(|path| path.len()), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the memory cannot be had, or the rules give too many positions.
    pub fn shortest_path(&self) -> Result<Option<Vec<Place>>, SearchError> {
        Ok(Searcher::new(self).run(&Query::default())?.path.ok())
    }

    /// The fewest moves from `from` to every place, whatever the terrain and the rules.
    ///
    /// # Errors
    /// If one cannot stand on `from`, or the memory cannot be had.
    pub fn distances(&self, from: Place) -> Result<Distances, SearchError> {
        if !self.contains(from) {
            return Err(SearchError::BadStart(from));
        }
        Ok(with_graph!(self, graph => Distances::measure(graph, self.place_count(), from.0))?)
    }
}
