//! The choice of where a maze starts and ends.

use crate::Shape;
use crate::names::named_choices;

/// Where a new maze starts and ends. An end on the rim of a cell maze gets a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// From the top left of the lowest floor to the bottom right of the highest.
    #[default]
    Corners,
    /// The two places with the most moves between them; with loops, two that are far apart.
    Farthest,
    /// From a gap in the rim to the middle of the highest floor.
    Centre,
    /// Any two places.
    Random,
}

impl Ends {
    /// Every choice, in the order that menus list them.
    // An ID holds the index, so new ones go last, here and in the enum.
    pub const ALL: &[Self] = &[Self::Corners, Self::Farthest, Self::Centre, Self::Random];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::Farthest => "farthest",
            Self::Centre => "centre",
            Self::Random => "random",
        }
    }

    /// The usual ends of a shape: the centre of a circle, and the corners of the others.
    pub const fn default_for(shape: Shape) -> Self {
        if shape.is_sized_by_rings() { Self::Centre } else { Self::Corners }
    }
}

named_choices!(Ends, "choice of ends");
