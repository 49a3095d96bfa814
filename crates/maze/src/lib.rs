//! Maze grids, generators, searches and short IDs.
//!
//! A [`Recipe`] makes a [`Maze`], and is named by a [`MazeId`]. The [`search`] module finds paths,
//! [`rules`] makes a maze a puzzle, and [`generate`] lets you watch or cancel the carving.
//!
//! ```
//! use hedgerow_maze::Recipe;
//!
//! let maze = Recipe::default().with_size(30, 20).with_seed(7).generate()?;
//! let path = maze.shortest_path()?.expect("a generated maze has a path");
//! let squares: Vec<(u32, u32)> = path.iter().map(|&place| maze.position(place)).collect();
//! assert_eq!((squares[0], squares[squares.len() - 1]), ((0, 0), (29, 19)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

#[doc(hidden)]
pub mod artwork;
mod bits;
mod error;
mod exercise;
mod fault;
pub mod generate;
pub mod geometry;
mod grid;
mod id;
mod mask;
mod maze;
mod measure;
mod names;
mod place;
mod progress;
mod random;
mod recipe;
pub mod rules;
pub mod search;
mod sets;
mod text;

pub use error::Error;
pub use exercise::{Exercise, Label, Sums};
pub use fault::Fault;
pub use grid::{Grid, Shape};
pub use id::{IdError, MazeId};
pub use mask::Mask;
pub use maze::{Axis, Crossing, Door, Maze, Terrain, Tracing};
pub use measure::{Difficulty, Effort, Stats, explorer_moves};
pub use place::{Place, Position, Side};
pub use recipe::{Algorithm, Choice, Ends, Outline, Recipe, Repaired, RuleOptions, Subject};
pub use text::Text;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
