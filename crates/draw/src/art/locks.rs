//! Keys and the gates that they open. A kind has its own shape as well as its own colour.

use super::Pose;
use super::pen::{OUTLINE, Pen, Xy};
use crate::{Canvas, Colour, Theme};

fn metal(kind: usize) -> Colour {
    Colour::hex([0xf7c331, 0x62b0f5, 0xdd93ea][kind % 3])
}

/// A circle, a triangle or a square.
fn emblem(pen: &mut Pen, kind: usize, (x, y): Xy, radius: f64, colour: Colour) {
    let corners: &[Xy] = match kind % 3 {
        0 => return pen.circle((x, y), radius, colour),
        1 => &[(0.0, 1.25), (1.2, -0.85), (-1.2, -0.85)],
        _ => &[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
    };
    let corners: Vec<_> = corners.iter().map(|at| (x + at.0 * radius, y + at.1 * radius)).collect();
    pen.polygon(&corners, colour);
}

/// A key whose bow is round (`kind` 0), three-cornered (1) or square (2).
pub fn key(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, kind: usize) {
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    let shape = |pen: &mut Pen, colour: Colour| {
        pen.line(&[(0.0, -0.05), (0.0, 0.39)], 0.1, colour);
        for y in [0.22, 0.37] {
            pen.line(&[(0.0, y), (0.16, y)], 0.075, colour);
        }
        emblem(pen, kind, (0.0, -0.17), 0.23, colour);
    };
    pen.outlined(0.028, OUTLINE, |pen| shape(pen, OUTLINE));
    shape(pen, metal(kind));
    emblem(pen, kind, (0.0, -0.17), 0.085, OUTLINE);
}

/// A locked gate, whose lock has the shape and colour of its [`key`].
pub fn gate(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, kind: usize) {
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    pen.outlined(0.024, OUTLINE, |pen| {
        for (x, top) in [(-0.39, -0.34), (-0.13, -0.43), (0.13, -0.43), (0.39, -0.34)] {
            pen.line(&[(x, top), (x, 0.43)], 0.07, Colour::hex(0xa9adb8));
        }
        for y in [-0.21, 0.29] {
            pen.line(&[(-0.44, y), (0.44, y)], 0.06, metal(kind));
        }
        emblem(pen, kind, (0.0, 0.04), 0.26, metal(kind));
    });
    pen.circle((0.0, -0.01), 0.062, OUTLINE);
    pen.polygon(&[(0.0, -0.04), (0.05, 0.15), (-0.05, 0.15)], OUTLINE);
}
