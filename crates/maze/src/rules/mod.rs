//! What makes a maze a puzzle: cheeses, locks, one-way doors, portals, ice and a cat.
//!
//! [`Rules`] says where each thing is. A game in progress is a [`State`], and
//! [`Maze::make_move`](crate::Maze::make_move) is the one function that says where a move leads from
//! it. The searches run over states as they run over places.
//!
//! ```
//! use hedgerow_maze::rules::{Lock, Rules};
//! use hedgerow_maze::{Maze, Place};
//!
//! let mut corridor = Maze::from_tiles(4, 1, |_, _| true)?;
//! corridor.set_ends(Place(1), &[Place(3)])?;
//! let mut rules = Rules::default();
//! rules.locks.push(Lock { key: Place(0), door: Place(2) });
//! corridor.set_rules(rules)?;
//! assert_eq!(corridor.shortest_path()?, Some([1, 0, 1, 2, 3].map(Place).to_vec()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fit;
mod moves;
mod state;
mod win_table;

pub use moves::{Blocked, Move, Turn};
pub use state::State;
pub use win_table::WinTable;

use crate::{Grid, Place};

/// One kind of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// [`Rules::cheeses`].
    Cheeses,
    /// [`Rules::locks`].
    Locks,
    /// [`Rules::one_way`].
    OneWay,
    /// [`Rules::portals`].
    Portals,
    /// [`Rules::ice`].
    Ice,
    /// [`Rules::cat`].
    Cat,
}

impl Rule {
    /// Every rule, in the order that menus list them.
    pub const ALL: &[Self] =
        &[Self::Cheeses, Self::Locks, Self::OneWay, Self::Portals, Self::Ice, Self::Cat];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cheeses => "cheeses",
            Self::Locks => "locks",
            Self::OneWay => "one-way",
            Self::Portals => "portals",
            Self::Ice => "ice",
            Self::Cat => "cat",
        }
    }

    /// Whether it can be played on `grid`. Ice needs straight lines, and the cat one floor of squares.
    pub fn suits(self, grid: Grid) -> bool {
        match self {
            Self::Ice => grid.shape().has_straight_lines(),
            Self::Cat => grid.is_plain_squares(),
            _ => true,
        }
    }
}

impl std::fmt::Display for Rule {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}

/// A door that cannot be entered until the mouse has stood on its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    /// Where the key lies.
    pub key: Place,
    /// The place that the door fills.
    pub door: Place,
}

/// What has a place to itself, with its index in its list of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// A cheese.
    Cheese(usize),
    /// The key of a lock.
    Key(usize),
    /// The door of a lock.
    Door(usize),
    /// Either end of a portal.
    Portal(usize),
}

/// Where the things of a puzzle are. [`Maze::set_rules`](crate::Maze::set_rules) checks that they fit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// All must be eaten, in any order. The last one wins, and the maze's goals are not used.
    pub cheeses: Vec<Place>,
    /// Keys and their doors.
    pub locks: Vec<Lock>,
    /// Passages that can be walked only from the first place to the second. A maze keeps them sorted.
    pub one_way: Vec<[Place; 2]>,
    /// Pairs of places that are one move apart, either way. Taking a portal is a choice.
    pub portals: Vec<[Place; 2]>,
    /// A move onto ice goes on straight, until a wall or a door stops it or it leaves the ice. A
    /// maze keeps the places sorted.
    pub ice: Vec<Place>,
    /// Where the cat starts. After each move it takes two steps toward the mouse: east or west if
    /// it can, else north or south. Only walls stop it.
    pub cat: Option<Place>,
}

impl Rules {
    /// Each cheese doubles the states that a search may meet.
    pub const MAX_CHEESES: usize = 8;
    /// As many keys as can be told apart by shape.
    pub const MAX_LOCKS: usize = 6;
    /// As many pairs as can be told apart by shape.
    pub const MAX_PORTALS: usize = 6;
    /// The most pairs of portals in a maze that was drawn, or read from a file.
    #[doc(hidden)]
    pub const MAX_PORTALS_HELD: usize = 64;

    /// Whether there is no rule at all.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.kinds().next().is_none()
    }

    /// Whether `rule` is in use.
    #[inline]
    pub fn has(&self, rule: Rule) -> bool {
        match rule {
            Rule::Cheeses => !self.cheeses.is_empty(),
            Rule::Locks => !self.locks.is_empty(),
            Rule::OneWay => !self.one_way.is_empty(),
            Rule::Portals => !self.portals.is_empty(),
            Rule::Ice => !self.ice.is_empty(),
            Rule::Cat => self.cat.is_some(),
        }
    }

    /// The rules in use.
    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = Rule> + '_ {
        Rule::ALL.iter().copied().filter(|&rule| self.has(rule))
    }

    /// Every cheese, key, door and end of a portal.
    pub fn things(&self) -> impl Iterator<Item = (Place, Thing)> + '_ {
        let cheeses = self.cheeses.iter().enumerate().map(|(nth, &at)| (at, Thing::Cheese(nth)));
        let lock = |(nth, lock): (usize, &Lock)| {
            [(lock.key, Thing::Key(nth)), (lock.door, Thing::Door(nth))]
        };
        let portal = |(nth, ends): (usize, &[Place; 2])| ends.map(|at| (at, Thing::Portal(nth)));
        cheeses
            .chain(self.locks.iter().enumerate().flat_map(lock))
            .chain(self.portals.iter().enumerate().flat_map(portal))
    }

    /// What lies on `place` at the start.
    pub fn thing_at(&self, place: Place) -> Option<Thing> {
        self.things().find(|&(at, _)| at == place).map(|(_, thing)| thing)
    }

    /// Whether `place` is in [`ice`](Self::ice), which must be sorted.
    #[inline]
    pub fn is_ice(&self, place: Place) -> bool {
        self.ice.binary_search(&place).is_ok()
    }

    /// The other end of the portal on `place`.
    #[inline]
    pub fn portal_from(&self, place: Place) -> Option<Place> {
        let ends = self.portals.iter().find(|ends| ends.contains(&place))?;
        Some(ends[usize::from(ends[0] == place)])
    }

    /// Whether a door in [`one_way`](Self::one_way), which must be sorted, lets the mouse go from
    /// `from` to `to` and not back.
    #[inline]
    pub fn is_one_way(&self, from: Place, to: Place) -> bool {
        self.one_way.binary_search(&[from, to]).is_ok()
    }
}
