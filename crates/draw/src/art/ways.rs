//! Portals and one-way doors.

use std::f64::consts::TAU;

use hedgerow_maze::geometry::Point;

use super::Pose;
use super::pen::{OUTLINE, Pen, Xy};
use crate::storeys::letters;
use crate::{Canvas, Colour, TextStyle, Theme};

/// Each is dark enough for a white letter.
const PORTAL_COLOURS: [u32; 6] = [0x7a3fd0, 0x0b6fb8, 0xc2306f, 0x96590a, 0x1d7a4a, 0x4d566b];
/// Below so many pixels, a letter could not be made out.
const LETTER_PIXELS: f64 = 8.0;
const SWIRLS: u32 = 5;

/// One end of a pair of portals: a whirl round its letter. `phase` counts turns.
pub fn portal(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, pair: usize, phase: f64) {
    let (deep, pale) = match Colour::hex(PORTAL_COLOURS[pair % PORTAL_COLOURS.len()]) {
        _ if theme.is_monochrome => (Colour::BLACK, Colour::WHITE),
        deep => (deep, deep.mix(Colour::WHITE, 0.68)),
    };
    let pen = &mut Pen::new(canvas, pose.facing(phase.fract() * TAU));
    pen.outlined(0.028, deep, |pen| pen.circle((0.0, 0.0), 0.45, pale));
    for swirl in 0..if pen.pixels() >= 14.0 { SWIRLS } else { 0 } {
        let arm = [(0.0, 0.28), (0.05, 0.38), (0.11, 0.43), (0.18, 0.45)].map(|(turn, radius)| {
            let at = Point::towards((f64::from(swirl) / f64::from(SWIRLS) + turn) * TAU) * radius;
            (at.x, at.y)
        });
        pen.curve(&arm, 0.04, deep);
    }
    pen.circle((0.0, 0.0), 0.31, deep);
    if pen.pixels() >= LETTER_PIXELS {
        let letter = letters(pair);
        let size = pose.size * if letter.len() > 1 { 0.34 } else { 0.52 };
        canvas.text(&letter, pose.at, TextStyle::new(size, Colour::WHITE).bold());
    }
}

/// A pair of swing doors, `width` from hinge to hinge, that lets one through toward the heading.
/// `open` goes from 0 to 1. The arrow on it is as large as the pose.
pub fn one_way(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, width: f64, open: f64) {
    let (half, open) = (width / pose.size / 2.0, open.clamp(0.0, 1.0));
    let pen = &mut Pen::themed(canvas, theme, pose);
    // Even when shut, the leaves lean the way that they give.
    let leaf = Point::towards(0.3 + 1.1 * open) * (half * 0.86);
    pen.both_sides(|pen, _| {
        pen.outlined(0.022, OUTLINE, |pen| {
            pen.line(&[(0.0, half), (leaf.y, half - leaf.x)], 0.085, Colour::hex(0xd9a05b));
            pen.circle((0.0, half), 0.06, Colour::hex(0xb06d35));
        });
    });
    one_way_arrow(canvas, theme, pose);
}

fn one_way_arrow(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose) {
    const ARROW_HEAD: [Xy; 3] = [(0.02, -0.23), (0.33, 0.0), (0.02, 0.23)];
    const ARROW_SHAFT: [Xy; 4] = [(-0.27, -0.075), (0.04, -0.075), (0.04, 0.075), (-0.27, 0.075)];
    let (ink, rim) = match (theme.is_monochrome, theme.is_dark) {
        (true, _) => (Colour::BLACK, Colour::WHITE),
        (false, true) => (Colour::hex(0xffe784), Colour::BLACK),
        (false, false) => (Colour::hex(0x1f4fb5), Colour::WHITE),
    };
    let pen = &mut Pen::new(canvas, pose);
    let arrow = |pen: &mut Pen, colour| {
        pen.polygon(&ARROW_SHAFT, colour);
        pen.polygon(&ARROW_HEAD, colour);
    };
    pen.outlined(0.045, rim, |pen| arrow(pen, rim));
    arrow(pen, ink);
}
