//! `hedgerow._native`, the compiled half of the Python package.
//!
//! Options arrive as the command line's flags and are parsed by its own code, so the two cannot
//! differ. The half in `python/hedgerow` turns keyword arguments into those flags.
#![cfg(feature = "extension")]

mod dataset;
mod error;
mod flags;
mod job;
mod maze;
mod tiles;
mod walk;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        dataset::{dataset, save_dataset},
        flags::describe,
        maze::{Maze, from_tiles, generate, open, read},
        walk::Walk,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
