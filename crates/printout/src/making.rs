//! The choices for a thing to make.

use hedgerow_make::{Format, Options};
use serde::{Deserialize, Serialize};

/// They are stored as JSON, so a field keeps its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Making {
    /// With none, the maze is a picture.
    pub format: Option<Format>,
    pub options: Options,
    pub has_solution: bool,
}

impl Making {
    /// A solid has no way to show it.
    pub fn can_show_solution(&self) -> bool {
        self.format != Some(Format::Stl)
    }
}
