//! Those who walk the maze.

use std::f64::consts::TAU;

use hedgerow_maze::geometry::Point;

use super::Pose;
use super::pen::{OUTLINE, Pen, Xy};
use crate::{Canvas, Colour, Theme};

pub(super) const FUR: Colour = Colour::hex(0xc3c0cf);
pub(super) const PINK: Colour = Colour::hex(0xf9b3bd);
pub(super) const NOSE: Colour = Colour::hex(0xee6f8b);
pub(super) const EYE: Colour = Colour::hex(0x221b24);
const BACK: Colour = Colour::hex(0xa7a3b7);
const SHADOW: Colour = Colour::BLACK.faded(0.13);

const HEAD: [Xy; 8] = [
    (-0.05, -0.12),
    (0.08, -0.25),
    (0.3, -0.2),
    (0.52, -0.04),
    (0.52, 0.04),
    (0.3, 0.2),
    (0.08, 0.25),
    (-0.05, 0.12),
];

fn swing(gait: f64) -> f64 {
    Point::towards(gait * TAU).y
}

fn tail(gait: f64) -> [Xy; 5] {
    let wave = |lag: f64, reach: f64| swing(gait / 2.0 + lag) * reach;
    [
        (-0.36, 0.0),
        (-0.52, wave(0.5, 0.05)),
        (-0.62, wave(0.25, 0.17)),
        (-0.76, wave(0.02, 0.2)),
        (-0.74, wave(-0.2, 0.17)),
    ]
}

/// The mouse, from above. `gait` counts strides: add about one for each cell walked.
pub fn mouse(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, gait: f64) {
    let pen = &mut Pen::themed(canvas, theme, pose);
    let has_detail = pen.pixels() >= 16.0;
    pen.outlined(if has_detail { 0.024 } else { 0.05 }, OUTLINE, |pen| {
        pen.curve(&tail(gait), 0.042, PINK);
        if has_detail {
            pen.both_sides(|pen, side| {
                let stride = swing(gait) * side * 0.07;
                pen.ellipse((-0.27 + stride, 0.245), (0.075, 0.045), 0.9, PINK);
            });
        }
        pen.ellipse((-0.15, 0.0), (0.29, 0.235), 0.0, BACK);
    });
    if has_detail {
        pen.ellipse((-0.2, 0.0), (0.17, 0.12), 0.0, BACK.mix(FUR, 0.55));
        let whisker = if theme.is_dark { FUR } else { OUTLINE };
        pen.both_sides(|pen, _| {
            for tip in [(0.54, 0.21), (0.45, 0.27)] {
                pen.line(&[(0.4, 0.06), tip], 0.013, whisker);
            }
        });
    }
    pen.outlined(if has_detail { 0.024 } else { 0.05 }, OUTLINE, |pen| {
        pen.both_sides(|pen, _| pen.circle((0.02, 0.265), 0.165, FUR));
    });
    pen.both_sides(|pen, _| pen.circle((0.03, 0.27), 0.112, PINK));
    pen.outlined(0.02, OUTLINE, |pen| pen.blob(&HEAD, FUR));
    pen.both_sides(|pen, _| {
        pen.ellipse((0.25, 0.09), (0.056, 0.044), 0.0, EYE);
        if has_detail {
            pen.circle((0.232, 0.08), 0.018, Colour::WHITE);
        }
    });
    pen.outlined(0.016, OUTLINE, |pen| pen.ellipse((0.49, 0.0), (0.042, 0.052), 0.0, NOSE));
}

/// The outline of a mouse in one colour, for an earlier run or a trail.
pub fn ghost(canvas: &mut dyn Canvas, pose: Pose, colour: Colour) {
    // The parts barely overlap, so that a see-through colour stays even.
    let pen = &mut Pen::new(canvas, pose);
    pen.curve(&[(-0.46, 0.0), (-0.56, 0.0), (-0.62, 0.16), (-0.76, 0.0)], 0.06, colour);
    let body = [(-0.44, 0.13), (-0.2, 0.27), (0.22, 0.21), (0.54, 0.03)];
    let outline: Vec<_> =
        body.into_iter().chain(body.map(|(x, y)| (x, -y)).into_iter().rev()).collect();
    pen.blob(&outline, colour);
    pen.both_sides(|pen, _| pen.circle((0.16, 0.31), 0.155, colour));
}

/// The egg, who walks tile mazes. It waddles with `gait`, as [`mouse`] does.
pub fn egg(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose, gait: f64) {
    const SHELL: [Xy; 8] = [
        (-0.12, -0.47),
        (0.12, -0.47),
        (0.32, -0.2),
        (0.39, 0.17),
        (0.19, 0.39),
        (-0.19, 0.39),
        (-0.39, 0.17),
        (-0.32, -0.2),
    ];
    let (look, waddle) = (Point::towards(pose.heading), swing(gait / 2.0));
    Pen::new(canvas, pose.facing(0.0)).ellipse((0.0, 0.43), (0.32, 0.06), 0.0, SHADOW);
    let pen = &mut Pen::themed(canvas, theme, pose.facing(waddle * 0.14));
    pen.outlined(0.026, OUTLINE, |pen| {
        for side in [-1.0, 1.0] {
            let foot = (side * 0.15, 0.4 + side * waddle * 0.02);
            pen.ellipse(foot, (0.1, 0.05), 0.0, Colour::hex(0xf59e2e));
        }
        pen.blob(&SHELL, Colour::hex(0xf1d9b2));
    });
    pen.blob(&SHELL.map(|(x, y)| (x * 0.87 - 0.035, y * 0.9 - 0.03)), Colour::hex(0xfff6e2));
    let (x, y) = (look.x * 0.07, look.y * 0.06);
    for side in [-1.0, 1.0] {
        pen.ellipse((x + side * 0.115, y - 0.02), (0.045, 0.06), 0.0, EYE);
        if pen.pixels() >= 16.0 {
            pen.circle((x + side * 0.115 - 0.012, y - 0.042), 0.018, Colour::WHITE);
            pen.ellipse((x * 0.8 + side * 0.2, y + 0.085), (0.055, 0.036), 0.0, PINK);
        }
    }
    let smile = [(-0.06, 0.085), (-0.04, 0.135), (0.04, 0.135), (0.06, 0.085)];
    pen.curve(&smile.map(|(across, down)| (x + across, y + down)), 0.024, EYE);
}
