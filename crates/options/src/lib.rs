//! The groups of flags that commands share and what each does, and the way out for results,
//! messages and progress. The command line and the Python package both stand on it.

pub mod book;
mod dataset;
mod doubts;
mod ends;
mod extensions;
pub mod guest;
pub mod input;
pub mod look;
mod making;
mod maze;
pub mod message;
mod output;
pub mod parse;
mod picture;
pub mod progress;
mod read;
mod rules;
pub mod save;
mod search;
pub mod solution;
pub mod stats;
pub mod stencils;

pub use dataset::DatasetOptions;
pub use doubts::caution;
pub use ends::EndFlags;
pub use input::{Input, load, open};
pub use maze::{MazeOptions, NewMaze, Plan, random_seed};
pub use output::{OutputFormat, OutputOptions, Shown};
pub use picture::PictureFormat;
pub use read::ReadFlags;
pub use search::SearchOptions;
