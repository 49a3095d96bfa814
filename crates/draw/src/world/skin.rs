//! What a world is made of. It knows walls as edges and cells as outlines, so it suits every shape.

use hedgerow_maze::geometry::{Edge, Point};

use super::{Dice, Grounds, Paving, Walls};
use crate::art::Pen;
pub(super) use crate::colour::hex;
use crate::{Canvas, Colour};

/// From so many pixels a cell a world has texture, then its small marks, then its smallest.
pub(crate) const TEXTURED: f64 = 14.0;
pub(crate) const DETAILED: f64 = 28.0;
pub(super) const CLOSE: f64 = 64.0;

/// The weight of line art, and of the lesser lines in it.
pub(crate) const LINE: f64 = 0.045;
pub(super) const FINE_LINE: f64 = 0.024;

pub(crate) struct Skin {
    /// The texture of the tops of walls.
    pub(crate) walls: fn(&mut dyn Canvas, &Walls),
    /// The walls, whole, as line art.
    pub(crate) outlines: fn(&mut dyn Canvas, &Walls),
    /// The texture of the floor.
    pub(crate) floor: fn(&mut dyn Canvas, &Paving),
    /// What the maze stands on, from the edges of its rim.
    pub(crate) footing: fn(&mut dyn Canvas, &Walls),
    /// How far the footing hangs down under the maze.
    pub(crate) skirt: f64,
    /// The texture of the ground round the maze.
    pub(crate) ground: fn(&mut dyn Canvas, &Grounds),
    pub(crate) large_props: &'static [Prop],
    pub(crate) small_props: &'static [Sketch],
    /// What travels round the maze.
    pub(crate) roamer: Option<Creature>,
    /// What sits on the corners of its walls.
    pub(crate) percher: Option<Creature>,
}

/// Draws one thing, a unit wide.
pub(crate) type Sketch = fn(&mut Pen, &mut Dice);
/// Draws one thing, a unit wide, as it is after so many seconds.
pub(crate) type Motion = fn(&mut Pen, &mut Dice, f64);

/// A thing that stands outside the maze, and the part of it that moves.
#[derive(Clone, Copy)]
pub(crate) struct Prop(pub(crate) Sketch, pub(crate) Option<Motion>);

#[derive(Clone, Copy)]
pub(crate) struct Creature {
    pub(crate) draw: Motion,
    pub(crate) size: f64,
    /// Units a second; for one that perches, how fast it fidgets.
    pub(crate) speed: f64,
    /// How far it strays from its way; for one that perches, how far it turns.
    pub(crate) sway: f64,
}

/// What a prop casts on the ground.
pub(super) const SHADOW: Colour = Colour::hex(0x14202c).faded(0.16);

/// A short line with round ends. Texture is made of these, since they are the quickest mark to
/// rasterize and the shortest in a file.
pub(super) fn dab(canvas: &mut dyn Canvas, from: Point, to: Point, width: f64, colour: Colour) {
    canvas.stroke(&[Edge::Line { from, to }], width, colour);
}

/// A dab too short to be anything but round. Some viewers leave out a line of no length.
pub(crate) fn dot(canvas: &mut dyn Canvas, at: Point, width: f64, colour: Colour) {
    let half = Point::new(0.003, 0.0);
    dab(canvas, at - half, at + half, width, colour);
}

/// The corners of a regular polygon, clockwise from the one at `angle`.
pub(super) fn regular<const N: usize>(centre: Point, radius: f64, angle: f64) -> [Point; N] {
    let step = std::f64::consts::TAU / N as f64;
    std::array::from_fn(|nth| centre + Point::towards(angle + step * nth as f64) * radius)
}

/// `count` points of a circle in a prop's frame.
pub(crate) fn around(
    (x, y): (f64, f64),
    radius: f64,
    count: u32,
) -> impl Iterator<Item = (f64, f64)> + Clone {
    (0..count).map(move |nth| {
        let unit =
            Point::towards(std::f64::consts::TAU * (f64::from(nth) / f64::from(count) - 0.25));
        (x + unit.x * radius, y + unit.y * radius)
    })
}

/// A sine that is the same on every platform.
pub(crate) fn wave(radians: f64) -> f64 {
    Point::towards(radians).y
}
