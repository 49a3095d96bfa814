//! Finding the way through a maze.
//!
//! [`Maze::shortest_path`](crate::Maze::shortest_path) is the short way in. A [`Searcher`] runs
//! any [`Search`] between any places, and keeps its memory from one [`Query`] to the next. On a maze with
//! [rules](crate::rules) it searches over states, and follows them.
//!
//! ```
//! use hedgerow_maze::search::{Query, Search, Searcher};
//! use hedgerow_maze::{Maze, Place};
//!
//! let room = Maze::from_tiles(4, 4, |_, _| true)?;
//! let mut searcher = Searcher::new(&room);
//! assert_eq!(searcher.run(&Query::new(Search::Bfs))?.moves(), Some(6));
//!
//! let across = Query::new(Search::Jps).diagonal(true).from(Place(3)).to([Place(12)]);
//! assert_eq!(searcher.run(&across)?.moves(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bidirectional;
mod dead_ends;
mod distances;
mod error;
mod explore;
mod frontier;
mod goals;
mod graph;
mod guide;
mod jump;
mod leaps;
mod ledger;
mod observer;
mod outcome;
mod over_states;
mod prune;
mod query;
mod searcher;
mod state_guide;
mod state_list;
mod straight_jump;
mod table;
mod task;
mod tremaux;
mod wall_follower;

pub use distances::Distances;
pub(crate) use error::try_push;
pub use error::{SearchError, Unsuited};
pub(crate) use graph::square_exits;
pub use observer::{Event, Observer, Wave};
pub use outcome::{NoPath, Outcome};
pub use query::{Heuristic, Query};
pub use searcher::Searcher;
pub(crate) use state_list::StateList;
pub use table::{Promise, Search};
