//! Which exception an error becomes.

use std::io;

use hedgerow_dataset::Error as Dataset;
use hedgerow_files::Error as Files;
use hedgerow_maze::Error as Maze;
use hedgerow_maze::search::SearchError;
use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

/// The system's fault, if it is one. A transparent error hides what it wraps from the chain.
fn kind(error: &(dyn std::error::Error + 'static)) -> Option<io::ErrorKind> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(Files::Io(inner)), _) | (_, Some(Dataset::Io(inner))) => return kind(inner),
        (Some(Files::Maze(inner)), _) | (_, Some(Dataset::Maze(inner))) => return kind(inner),
        (_, Some(Dataset::Search(inner))) => return kind(inner),
        (_, Some(Dataset::Files(inner))) => return kind(inner),
        _ => {}
    }
    let lacks_memory =
        matches!(error.downcast_ref(), Some(Maze::OutOfMemory { .. } | Maze::NoRoom { .. }))
            || matches!(error.downcast_ref(), Some(SearchError::OutOfMemory))
            || matches!(error.downcast_ref(), Some(Dataset::OutOfMemory));
    lacks_memory.then_some(io::ErrorKind::OutOfMemory).or(error.downcast_ref().map(io::Error::kind))
}

/// `MemoryError` or a kind of `OSError` where the system refused, and otherwise `ValueError`.
pub fn exception(error: anyhow::Error) -> PyErr {
    let message = format!("{error:#}");
    match error.chain().find_map(kind) {
        Some(kind) => io::Error::new(kind, message).into(),
        None => PyValueError::new_err(message),
    }
}
