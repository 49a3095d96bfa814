//! The cheese, the door and the program's icon.

use std::f64::consts::{FRAC_PI_2, PI};

use hedgerow_maze::geometry::Point;

use super::Pose;
use super::heroes::{EYE, FUR, NOSE, PINK};
use super::pen::{OUTLINE, Pen, Xy};
use crate::{Canvas, Colour, Theme};

/// A wedge of cheese.
pub fn cheese(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose) {
    const TOP: [Xy; 9] = [
        (-0.44, 0.0),
        (0.12, -0.36),
        (0.19, -0.348),
        (0.255, -0.323),
        (0.313, -0.287),
        (0.362, -0.241),
        (0.4, -0.188),
        (0.426, -0.13),
        (0.44, -0.07),
    ];
    const FRONT: [Xy; 4] = [(-0.44, 0.0), (0.44, -0.07), (0.44, 0.3), (-0.44, 0.36)];
    let rind = if theme.is_monochrome { OUTLINE } else { Colour::hex(0x7a4a0c) };
    let (hole, deep) = (Colour::hex(0xe79a16), Colour::hex(0xbd730a));
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    pen.outlined(0.028, rind, |pen| pen.polygon(&[&TOP[..], &FRONT[2..]].concat(), rind));
    pen.polygon(&[&TOP[..], &FRONT[2..]].concat(), Colour::hex(0xfcc22d));
    pen.polygon(&TOP, Colour::hex(0xffe784));
    if pen.pixels() < 10.0 {
        return;
    }
    pen.line(&FRONT[..2], 0.016, rind);
    for (x, y, radius) in [
        (-0.27, 0.19, 0.07),
        (0.03, 0.11, 0.09),
        (0.29, 0.19, 0.06),
        (0.31, 0.03, 0.035),
        (-0.09, 0.27, 0.035),
    ] {
        pen.circle((x, y), radius, deep);
        pen.circle((x + radius * 0.12, y + radius * 0.16), radius * 0.8, hole);
    }
    for (centre, radius) in [((0.17, -0.2), 0.08), ((-0.08, -0.11), 0.05)] {
        pen.ellipse(centre, (radius, radius * 0.5), -0.1, Colour::hex(0xf5bd35));
    }
}

/// The little door that the mouse comes in by.
pub fn door(canvas: &mut dyn Canvas, theme: &Theme, pose: Pose) {
    let arch = |radius: f64| -> Vec<Xy> {
        let curve = (0..=16).map(|step| Point::towards(PI + PI * f64::from(step) / 16.0) * radius);
        curve.map(|at| (at.x, at.y - 0.08)).chain([(radius, 0.42), (-radius, 0.42)]).collect()
    };
    let seam = Colour::hex(0x7a4722);
    let pen = &mut Pen::themed(canvas, theme, pose.facing(0.0));
    pen.outlined(0.024, OUTLINE, |pen| pen.polygon(&arch(0.36), Colour::hex(0xe8d3a8)));
    pen.outlined(0.016, OUTLINE, |pen| pen.polygon(&arch(0.27), Colour::hex(0xb06d35)));
    if pen.pixels() >= 16.0 {
        for x in [-0.09, 0.09] {
            pen.line(&[(x, -0.32), (x, 0.41)], 0.018, seam);
        }
        pen.outlined(0.022, seam, |pen| pen.circle((0.0, -0.11), 0.095, Colour::hex(0xffe9a0)));
    }
    pen.outlined(0.012, OUTLINE, |pen| pen.circle((0.18, 0.15), 0.04, Colour::hex(0xf7c331)));
}

/// The program's icon: the mouse's face in a hedge.
pub fn icon(canvas: &mut dyn Canvas, pose: Pose) {
    let green = Theme::LIGHT.wall;
    let pen = &mut Pen::new(canvas, pose.facing(0.0));
    let corners = [(0.28, 0.28), (-0.28, 0.28), (-0.28, -0.28), (0.28, -0.28)].into_iter().zip(0..);
    let tile = corners.flat_map(|((x, y), quarter)| {
        let turn = move |step| (f64::from(quarter) + f64::from(step) / 10.0) * FRAC_PI_2;
        (0..=10).map(move |step| Point::new(x, y) + Point::towards(turn(step)) * 0.2)
    });
    pen.polygon(&tile.map(|at| (at.x, at.y)).collect::<Vec<_>>(), green);
    let hedges: [&[Xy]; 4] = [
        &[(-0.1, -0.37), (0.1, -0.37), (0.1, -0.2)],
        &[(-0.37, 0.0), (-0.37, 0.36), (-0.12, 0.36)],
        &[(0.37, 0.0), (0.37, 0.36), (0.06, 0.36), (0.06, 0.25)],
        &[(-0.37, 0.0), (-0.2, 0.0)],
    ];
    for hedge in hedges {
        pen.line(hedge, 0.055, green.mix(Colour::WHITE, 0.16));
    }
    // Facing down, the pen's mirror line is upright.
    face(&mut Pen::new(canvas, pose.facing(FRAC_PI_2)));
}

fn face(pen: &mut Pen) {
    let half = [(-0.17, 0.12), (-0.02, 0.27), (0.17, 0.25), (0.35, 0.05)];
    let head: Vec<_> =
        half.into_iter().chain(half.map(|(x, y)| (x, -y)).into_iter().rev()).collect();
    let fur = FUR.mix(Colour::WHITE, 0.45);
    pen.outlined(0.014, OUTLINE, |pen| {
        pen.both_sides(|pen, _| pen.circle((-0.17, 0.225), 0.175, fur))
    });
    pen.both_sides(|pen, _| pen.circle((-0.16, 0.22), 0.12, PINK));
    pen.outlined(0.014, OUTLINE, |pen| pen.blob(&head, fur));
    pen.both_sides(|pen, _| {
        pen.ellipse((0.07, 0.095), (0.05, 0.038), 0.0, EYE);
        pen.circle((0.05, 0.087), 0.015, Colour::WHITE);
        pen.ellipse((0.155, 0.15), (0.026, 0.04), 0.0, PINK);
        for tip in [(0.2, 0.32), (0.29, 0.28)] {
            pen.line(&[(0.23, 0.1), tip], 0.012, OUTLINE);
        }
    });
    pen.outlined(0.01, OUTLINE, |pen| pen.ellipse((0.245, 0.0), (0.036, 0.048), 0.0, NOSE));
}
