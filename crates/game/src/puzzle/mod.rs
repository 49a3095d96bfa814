//! A maze with everything else that a game is played on.

mod distances;
mod packed;
mod route;

use std::sync::{Arc, OnceLock};

pub(crate) use distances::Distances;
use hedgerow_maze::{Maze, MazeId, Place};
pub(crate) use packed::Setup;
pub use route::Route;

use crate::{Error, Way};

/// A bit for each cheese eaten, then one for each key taken.
pub(crate) type Bag = u8;

/// A door that cannot be entered until its key has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub key: Place,
    /// The place that the door fills.
    pub door: Place,
}

/// What does not change during a game.
#[derive(Clone, Debug)]
pub struct Puzzle {
    maze: Arc<Maze>,
    way: Way,
    fog: bool,
    cheeses: Vec<Place>,
    locks: Vec<Lock>,
    missed_difficulty: bool,
    shortest: OnceLock<Result<Route, route::NoRoute>>,
    distances: OnceLock<Option<Distances>>,
    fingerprint: OnceLock<String>,
}

impl Puzzle {
    /// Free play in `maze`, to any one of its goals.
    pub fn new(maze: impl Into<Arc<Maze>>) -> Self {
        Self {
            maze: maze.into(),
            way: Way::Free,
            fog: false,
            cheeses: Vec::new(),
            locks: Vec::new(),
            missed_difficulty: false,
            shortest: OnceLock::new(),
            distances: OnceLock::new(),
            fingerprint: OnceLock::new(),
        }
    }

    #[must_use]
    pub fn with_fog(self, fog: bool) -> Self {
        Self { fog, fingerprint: OnceLock::new(), ..self }
    }

    pub(crate) fn with_way(self, way: Way) -> Self {
        Self { way, ..self }
    }

    pub(crate) fn with_missed_difficulty(self, missed_difficulty: bool) -> Self {
        Self { missed_difficulty, ..self }
    }

    /// Lays out locks, and cheeses that must all be eaten in place of reaching a goal.
    ///
    /// # Errors
    /// If two things share a place, or one is off the floor, or there are too many for the size.
    pub fn with_things(self, cheeses: Vec<Place>, locks: Vec<Lock>) -> Result<Self, Error> {
        if cheeses.is_empty() && locks.is_empty() {
            return Ok(self);
        }
        let Self { maze, way, fog, .. } = self;
        let puzzle = Self { way, fog, cheeses, locks, ..Self::new(maze) };
        if puzzle.state_count().is_none_or(|states| states > distances::MOST_STATES) {
            return Err(Error::Things);
        }
        let mut places: Vec<Place> = puzzle.cheeses_left(0).collect();
        places.extend(puzzle.locks.iter().flat_map(|lock| [lock.key, lock.door]));
        places.push(puzzle.maze.start());
        places.sort();
        let fits = places.iter().all(|&place| puzzle.maze.contains(place))
            && places.windows(2).all(|pair| pair[0] != pair[1]);
        if fits { Ok(puzzle) } else { Err(Error::Things) }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The ID of the maze, if it has one. It says nothing of fog, keys or further cheeses.
    pub fn id(&self) -> Option<MazeId> {
        self.maze.id()
    }

    pub fn way(&self) -> Way {
        self.way
    }

    pub fn has_fog(&self) -> bool {
        self.fog
    }

    /// The cheeses that must all be eaten, in any order. With none, any goal of the maze wins.
    pub fn cheeses(&self) -> &[Place] {
        &self.cheeses
    }

    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// Whether a difficulty was asked for that no maze of this size has.
    pub(crate) fn missed_difficulty(&self) -> bool {
        self.missed_difficulty
    }

    /// Whether there are locks, or cheeses to collect.
    pub fn has_things(&self) -> bool {
        !(self.cheeses.is_empty() && self.locks.is_empty())
    }

    /// Places times bags, if the things fit a bag.
    fn state_count(&self) -> Option<usize> {
        let things = self.cheeses.len() + self.locks.len();
        (things <= Bag::BITS as usize).then(|| self.maze.place_count().checked_mul(1 << things))?
    }

    pub(crate) fn start(&self) -> (Place, Bag) {
        (self.maze.start(), 0)
    }

    /// `bag` after a visit to `place`.
    pub(crate) fn bag_at(&self, place: Place, bag: Bag) -> Bag {
        let mut things = self.cheeses.iter().chain(self.locks.iter().map(|lock| &lock.key));
        things.position(|&thing| thing == place).map_or(bag, |index| bag | 1 << index)
    }

    pub(crate) fn locks_shut(&self, bag: Bag) -> impl Iterator<Item = (usize, Lock)> + '_ {
        let is_shut =
            move |(index, _): &(usize, Lock)| bag >> (self.cheeses.len() + index) & 1 == 0;
        self.locks.iter().copied().enumerate().filter(is_shut)
    }

    pub(crate) fn lock_barring(&self, place: Place, bag: Bag) -> Option<usize> {
        self.locks_shut(bag).find(|(_, lock)| lock.door == place).map(|(index, _)| index)
    }

    pub(crate) fn cheeses_left(&self, bag: Bag) -> impl Iterator<Item = Place> + '_ {
        let goals = if self.cheeses.is_empty() { self.maze.goals() } else { &[] };
        let left = self.cheeses.iter().enumerate().filter(move |(index, _)| bag >> index & 1 == 0);
        goals.iter().chain(left.map(|(_, cheese)| cheese)).copied()
    }

    pub(crate) fn is_won(&self, place: Place, bag: Bag) -> bool {
        if self.cheeses.is_empty() {
            self.maze.goals().contains(&place)
        } else {
            self.cheeses_left(bag).next().is_none()
        }
    }

    /// Made on first use. `None` for a maze too large to have them.
    pub(crate) fn distances(&self) -> Option<&Distances> {
        self.distances.get_or_init(|| Distances::new(self)).as_ref()
    }
}
