//! What is to be made, and how large. Every length is in millimetres.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Stl,
    /// A cutting plan, and not a picture.
    Svg,
    Dxf,
    Tmx,
    Tmj,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Stl => "stl",
            Self::Svg => "svg",
            Self::Dxf => "dxf",
            Self::Tmx => "tmx",
            Self::Tmj => "tmj",
        }
    }

    pub fn is_cut(self) -> bool {
        matches!(self, Self::Svg | Self::Dxf)
    }

    pub fn is_map(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }
}

/// What a cutter follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cut {
    /// The outlines of the walls, which are then glued to the base.
    #[default]
    Walls,
    /// The middle of each passage, for a bit as wide as the passage.
    CentreLines,
}

impl Cut {
    pub const ALL: [Self; 2] = [Self::Walls, Self::CentreLines];

    pub fn name(self) -> &'static str {
        match self {
            Self::Walls => "walls",
            Self::CentreLines => "centre-lines",
        }
    }
}

/// The length that the rest of a board follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    /// The marble's diameter.
    Marble(f64),
    /// The longer side of one floor's base.
    Side(f64),
}

/// They are stored as JSON, so a field keeps its name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub size: Size,
    /// How thick the walls are.
    pub wall: f64,
    /// Of the walls above the base, unless it is to suit the marble.
    pub height: Option<f64>,
    /// How thick a solid's base is.
    pub base: f64,
    /// The width that a cut removes.
    pub kerf: f64,
    pub cut: Cut,
    /// Whether the outer wall keeps its gaps, through which the marble can leave.
    pub has_open_doors: bool,
}

impl Default for Options {
    /// The usual maze then fits the 220 mm bed of a common printer, and a wall is four lines of
    /// its 0.4 mm nozzle.
    fn default() -> Self {
        Self {
            size: Size::Marble(8.0),
            wall: 1.6,
            height: None,
            base: 2.0,
            kerf: 0.0,
            cut: Cut::default(),
            has_open_doors: false,
        }
    }
}

impl Options {
    /// # Errors
    /// If a length is out of its [range](Measure::range).
    pub fn check(&self) -> Result<(), Error> {
        let size = match self.size {
            Size::Marble(length) => (Measure::Marble, length),
            Size::Side(length) => (Measure::Side, length),
        };
        [size, (Measure::Wall, self.wall), (Measure::Base, self.base), (Measure::Kerf, self.kerf)]
            .into_iter()
            .chain(self.height.map(|height| (Measure::Height, height)))
            .find(|(measure, length)| !measure.range().contains(length))
            .map_or(Ok(()), |(measure, _)| Err(Error::OutOfRange(measure)))
    }
}

/// One of the lengths in [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Marble,
    Side,
    Wall,
    Height,
    Base,
    Kerf,
}

impl Measure {
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Marble => 1.0..=200.0,
            Self::Side => 10.0..=5000.0,
            Self::Wall | Self::Base => 0.4..=50.0,
            Self::Height => 0.4..=300.0,
            Self::Kerf => 0.0..=10.0,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Marble => "the marble",
            Self::Side => "the board's longer side",
            Self::Wall => "the walls' thickness",
            Self::Height => "the walls' height",
            Self::Base => "the base's thickness",
            Self::Kerf => "the kerf",
        }
    }
}
