//! Keys and the gates that they open. A kind has its own shape as well as its own colour.

use super::Pose;
use super::pen::{OUTLINE, Pen, Xy};
use crate::{Canvas, Colour, Theme};

/// How many kinds of key and gate there are. Higher numbers go round again.
pub(super) const LOCK_KINDS: usize = METALS.len();

const METALS: [u32; 6] = [0xf7c331, 0x62b0f5, 0xdd93ea, 0x74dbb0, 0xf4f1e6, 0xfb8a72];
const IRON: Colour = Colour::hex(0xa9adb8);
/// The outermost bars, on which the leaves of a gate turn.
const HINGE: f64 = 0.39;

fn metal(kind: usize) -> Colour {
    Colour::hex(METALS[kind % LOCK_KINDS])
}

/// The colours of an emblem and of its hole. Without colour its shape is all there is to go by, so
/// it is solid.
fn emblem_colours(theme: &Theme, kind: usize) -> (Colour, Colour) {
    if theme.is_monochrome { (OUTLINE, Colour::WHITE) } else { (metal(kind), OUTLINE) }
}

/// A circle, a triangle, a square, a diamond, a cross or a heart. The parts of the last two overlap.
fn emblem(pen: &mut Pen, kind: usize, (x, y): Xy, radius: f64, colour: Colour) {
    let mut polygon = |corners: &[Xy]| {
        let placed = corners.iter().map(|at| (x + at.0 * radius, y + at.1 * radius));
        pen.polygon(&placed.collect::<Vec<_>>(), colour);
    };
    match kind % LOCK_KINDS {
        0 => pen.circle((x, y), radius, colour),
        1 => polygon(&[(0.0, 1.25), (1.2, -0.85), (-1.2, -0.85)]),
        2 => polygon(&[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)]),
        3 => polygon(&[(0.0, -1.3), (1.1, 0.0), (0.0, 1.3), (-1.1, 0.0)]),
        4 => {
            let bar = [(-1.15, -0.46), (1.15, -0.46), (1.15, 0.46), (-1.15, 0.46)];
            polygon(&bar);
            polygon(&bar.map(|(x, y)| (y, x)));
        }
        _ => {
            polygon(&[(0.0, -0.5), (1.0, 0.08), (0.0, 1.2), (-1.0, 0.08)]);
            for side in [-0.54, 0.54] {
                pen.circle((x + side * radius, y - 0.38 * radius), radius * 0.65, colour);
            }
        }
    }
}

/// A key whose bow is round (`kind` 0), three-cornered (1), square (2), a diamond (3), a cross (4)
/// or a heart (5).
pub fn key(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, kind: usize) {
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    let shape = |pen: &mut Pen, colour: Colour| {
        pen.line(&[(0.0, -0.05), (0.0, 0.39)], 0.1, colour);
        for y in [0.22, 0.37] {
            pen.line(&[(0.0, y), (0.16, y)], 0.075, colour);
        }
        emblem(pen, kind, (0.0, -0.16), 0.25, colour);
    };
    pen.outlined(0.028, OUTLINE, |pen| shape(pen, OUTLINE));
    let (face, hole) = emblem_colours(theme, kind);
    shape(pen, face);
    emblem(pen, kind, (0.0, -0.16), 0.08, hole);
}

/// A locked gate, whose lock has the shape and colour of its [`key`].
pub fn gate(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, kind: usize) {
    swinging_gate(canvas, theme, pose, kind, 0.0);
}

/// A [`gate`] that is `open` by a share from 0 to 1. Its lock shrinks away and its leaves fold back.
pub fn swinging_gate(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, kind: usize, open: f64) {
    let open = open.clamp(0.0, 1.0);
    let folded = |x: f64| x + (HINGE.copysign(x) - x) * 0.72 * open;
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    pen.outlined(0.024, OUTLINE, |pen| {
        for (x, top) in [(-HINGE, -0.34), (-0.13, -0.43), (0.13, -0.43), (HINGE, -0.34)] {
            pen.line(&[(folded(x), top), (folded(x), 0.43)], 0.07 - 0.025 * open, IRON);
        }
        for y in [-0.21, 0.29] {
            if open == 0.0 {
                pen.line(&[(-0.44, y), (0.44, y)], 0.06, metal(kind));
                continue;
            }
            for side in [-1.0, 1.0] {
                pen.line(&[(side * 0.44, y), (folded(side * 0.01), y)], 0.06, metal(kind));
            }
        }
    });
    let lock = 1.0 - 2.0 * open;
    if lock > 0.0 {
        let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0).scaled(lock));
        let (face, hole) = emblem_colours(theme, kind);
        let rim = if theme.is_monochrome { 0.055 } else { 0.024 };
        pen.outlined(rim, hole, |pen| emblem(pen, kind, (0.0, 0.04), 0.26, hole));
        emblem(pen, kind, (0.0, 0.04), 0.26, face);
        pen.circle((0.0, -0.01), 0.062, hole);
        pen.polygon(&[(0.0, -0.04), (0.05, 0.15), (-0.05, 0.15)], hole);
    }
}
