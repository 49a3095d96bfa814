//! Points and edges in maze units.
//!
//! The origin is the top left and y grows downward. On every shape a corridor is about one unit
//! wide, so one wall thickness and one size of mouse suit them all.

use std::ops::{Add, Mul, Sub};

/// A position or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Units to the right.
    pub x: f64,
    /// Units down.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `angle` radians, clockwise from the right. The same on every platform.
    pub fn towards(angle: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle))
    }

    /// The direction of this vector in radians, clockwise from the right.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// The length of this vector.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Rounded to 1/1024 of a unit, so that a maze never hangs on the last digit of a sine.
    pub(crate) fn snapped(self) -> Self {
        let snap = |value: f64| (value * 1024.0 + 0.5).floor() / 1024.0;
        Self::new(snap(self.x), snap(self.y))
    }

    /// The straight-line distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The point `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle between two corners.
    pub const fn new(min: Point, max: Point) -> Self {
        Self { min, max }
    }

    /// Width and height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// This rectangle with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self::new(self.min - margin, self.max + margin)
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }
}

/// The line along one side of a cell. It runs clockwise round the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// A straight side.
    Line {
        /// Where it begins.
        from: Point,
        /// Where it ends.
        to: Point,
    },
    /// Part of a circle.
    Arc {
        /// The circle's centre.
        centre: Point,
        /// The circle's radius.
        radius: f64,
        /// Where it begins, in radians clockwise from the right.
        start: f64,
        /// How far it turns, in radians; negative is anticlockwise.
        sweep: f64,
    },
}

impl Edge {
    /// The point `share` of the way along.
    pub fn at(self, share: f64) -> Point {
        match self {
            Self::Line { from, to } => from.lerp(to, share),
            Self::Arc { centre, radius, start, sweep } => {
                centre + Point::towards(start + sweep * share) * radius
            }
        }
    }

    /// This edge, moved `by` so much.
    #[must_use]
    pub fn shifted(self, by: Point) -> Self {
        match self {
            Self::Line { from, to } => Self::Line { from: from + by, to: to + by },
            Self::Arc { centre, radius, start, sweep } => {
                Self::Arc { centre: centre + by, radius, start, sweep }
            }
        }
    }

    /// How far inside the cell `point` lies, measured from the middle of this edge along
    /// [`outward`](Self::outward).
    pub fn depth_of(self, point: Point) -> f64 {
        (self.at(0.5) - point).dot(self.outward())
    }

    /// The unit vector that leaves the cell through the middle of this edge.
    pub fn outward(self) -> Point {
        let along = self.at(0.75) - self.at(0.25);
        Point::new(along.y, -along.x) * (1.0 / along.length())
    }
}
