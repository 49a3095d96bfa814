//! The mouse and the cheese.
//!
//! Each fills about a square of [`Pose::size`] round [`Pose::at`]. The mouse turns with the heading.

mod cat;
mod heroes;
mod ice;
mod locks;
mod marks;
mod pen;
mod rules;
mod things;
mod ways;
mod wear;

pub use heroes::mouse;
pub(crate) use pen::Pen;
pub use things::cheese;
// The game's own sprites change with the game.
#[doc(hidden)]
pub use {
    cat::{Mood, cat, cat_paw},
    heroes::{Antic, crumbs, dressed_mouse, egg, ghost, lively_mouse, rolling_egg},
    ice::{glint, skid},
    locks::{gate, key, swinging_gate},
    marks::{arrow, badge, paw, stair_sign, star, steps},
    rules::rule_icon,
    things::{door, icon},
    ways::{one_way, portal},
    wear::Wear,
};

use hedgerow_maze::geometry::Point;

/// Where a drawing stands, which way it faces and how large it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its middle.
    pub at: Point,
    /// Radians clockwise from the right.
    pub heading: f64,
    /// Its width.
    pub size: f64,
}

impl Pose {
    /// A pose that faces right.
    pub const fn new(at: Point, size: f64) -> Self {
        Self { at, heading: 0.0, size }
    }

    /// The same with another heading.
    #[must_use]
    pub const fn facing(self, heading: f64) -> Self {
        Self { heading, ..self }
    }

    /// The same, `factor` times as large.
    #[must_use]
    pub const fn scaled(self, factor: f64) -> Self {
        Self { size: self.size * factor, ..self }
    }
}
