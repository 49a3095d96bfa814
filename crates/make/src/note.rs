//! What the maker should know of a thing.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Lengths are in millimetres, to a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// The size of one floor, and of what rolls in it.
    Board {
        width: f64,
        depth: f64,
        passage: f64,
        marble: f64,
    },
    /// The size of a map, in tiles.
    Map {
        columns: u32,
        rows: u32,
    },
    /// There is a board for each of so many floors.
    Stack(u32),
    /// The cut walls fall into so many pieces.
    Pieces(usize),
    NoRules,
    NoTerrain,
    NoPath,
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Board { width, depth, passage, marble } => format!(
                "The board is {width} x {depth} mm, with passages of {passage} mm \
                 for a marble of {marble} mm."
            ),
            Self::Map { columns, rows } => format!("The map is {columns} x {rows} tiles."),
            Self::Stack(floors) => format!(
                "Stack the {floors} floors, the first lowest, under a clear lid. \
                 A stair is a hole; turn the stack over to go up."
            ),
            Self::Pieces(count) => {
                format!("The walls are {count} pieces; the lines on the base show where each goes.")
            }
            Self::NoRules => "A board has only walls, so the puzzle's rules are left out.".into(),
            Self::NoTerrain => "A board has no mud or water, so they are left out.".into(),
            Self::NoPath => "The solution cannot be shown on it, so it is left out.".into(),
        })
    }
}

pub(crate) fn to_a_tenth(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
