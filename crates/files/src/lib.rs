//! Readers and writers for maze files: text, arrays, contest files, maps and pictures.
//!
//! [`read`] tells the kind of a file from its content and reports every guess that it makes.
//! [`open`](fn@open) does so for a window, from bytes or from pixels, and refuses less.
//! [`write`](fn@write) writes any [`Format`] so that it reads back with the same walls, or refuses.
//!
//! ```
//! use hedgerow_files::{Format, ReadOptions, WriteOptions};
//! use hedgerow_maze::Maze;
//!
//! let maze = Maze::from_tiles(3, 3, |x, y| (x, y) != (1, 1))?;
//! let mut file = Vec::new();
//! hedgerow_files::write(&mut file, &maze, Format::Hedge, &WriteOptions::default())?;
//! let reading = hedgerow_files::read(&file[..], &ReadOptions::default())?;
//! assert_eq!(reading.maze, maze);
//! # Ok::<(), hedgerow_files::Error>(())
//! ```
#![warn(missing_docs)]

mod cause;
mod doubt;
mod encoding;
mod ends;
mod error;
mod exact;
mod format;
mod guess;
mod memory;
mod note;
mod open;
mod options;
mod parts;
mod read;
mod reading;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod review;
mod signature;
mod tiles;
mod walls;
mod weights;
mod write;

pub use cause::Cause;
pub use doubt::Doubt;
pub use error::Error;
pub use exact::movingai;
pub use exact::ros::RosMap;
pub use format::{Format, ParseFormatError};
pub use guess::mask::{read_drawing, read_mask};
#[cfg(feature = "pictures")]
pub use guess::picture::Original;
pub use note::{Basis, Note};
pub use open::{Source, open};
pub use options::{ReadOptions, Setting};
pub use parts::{Part, Parts};
pub use read::{MAX_FILE_BYTES, read, read_hedge};
pub use reading::{Kind, Reading, Unit};
pub use weights::Weights;
pub use write::fit::check_recipe;
pub use write::{WriteOptions, text_can_show, write};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
