//! The names and limits of the cell shapes.

use crate::names::named_choices;

/// The shape of a maze's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Squares in rows.
    #[default]
    Square,
    /// Flat-topped hexagons in columns.
    Hex,
    /// Triangles in rows.
    Triangle,
    /// Rings round a centre.
    Circle,
}

impl Shape {
    /// Every shape, in the order that menus list them.
    // An ID holds the index, so new ones go last, here and in the enum.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Circle];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Circle => "circle",
        }
    }

    /// The most cells that a maze of this shape may have.
    pub const fn max_cells(self) -> u32 {
        match self {
            Self::Square => 1 << 30,
            _ => 1 << 24,
        }
    }
}

named_choices!(Shape, "shape");
