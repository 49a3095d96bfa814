//! Mazes to build: a solid to print, a plan for a laser or a router, or a map for a game.
//!
//! The solid and the plan come from one board, whose walls are merged into outlines.
//!
//! ```
//! use hedgerow_make::{Format, Options, Product};
//!
//! let maze = hedgerow_maze::Recipe::default().with_size(6, 4).generate()?;
//! let mut file = Vec::new();
//! Product::new(&maze, &[], Format::Dxf, &Options::default())?.write(&mut file)?;
//! assert!(file.ends_with(b"EOF\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cutting;
mod dxf;
mod error;
mod note;
mod options;
mod product;
mod solid;
mod svg;
mod tiled;

pub use error::Error;
pub use note::Note;
pub use options::{Cut, Format, Measure, Options, Size};
pub use product::{Product, check_grid};
pub use tiled::Tileset;
