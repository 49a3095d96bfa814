//! The groups of flags that commands share, and what each does.

pub mod book;
mod dataset;
mod doubts;
mod ends;
mod extensions;
pub mod input;
pub mod look;
mod making;
mod maze;
mod output;
pub mod parse;
mod picture;
mod read;
mod rules;
mod search;
pub mod stencils;

pub use dataset::DatasetOptions;
pub use doubts::caution;
pub use ends::EndFlags;
pub use input::{Input, load, open};
pub use maze::{MazeOptions, NewMaze, Plan};
pub use output::{OutputFormat, OutputOptions, Shown};
pub use picture::PictureFormat;
pub use read::ReadFlags;
pub use search::SearchOptions;
