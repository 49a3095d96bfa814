//! A mouse in its maze: the true walls faintly, and over them what it has drawn and driven.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_4;

use hedgerow_draw::art::{self, Pose};
use hedgerow_draw::{Canvas, Colour, TextStyle, Theme};
use hedgerow_maze::geometry::{Edge, Point};

use super::arena::Spot;
use super::playback::MouseRun;
use crate::show::SMALLEST_TEXT;
use crate::{Look, Show};

/// Of a longer run, only the last steps leave a line.
const LONGEST_TRAIL: usize = 600;
/// mms shows a cell's text in two rows.
const LETTERS_IN_A_ROW: usize = 5;

/// The colour that mms names by `letter`, thinned so that text and walls show on it.
pub(super) fn colour(letter: u8, theme: &Theme) -> Colour {
    let hue = Colour::hex(match letter.to_ascii_lowercase() {
        b'k' => return theme.floor.mix(Colour::BLACK, 0.55),
        b'w' => return theme.floor.mix(Colour::WHITE, if theme.is_dark { 0.45 } else { 1.0 }),
        b'b' => 0x2f6bff,
        b'c' => 0x14b8c4,
        b'g' => 0x2eb84b,
        b'o' => 0xff8a1f,
        b'r' => 0xf03a2e,
        b'v' => 0x9a4dd6,
        b'y' => 0xf5d000,
        _ => 0x8a8f94,
    });
    match letter.is_ascii_uppercase() {
        true => theme.floor.mix(hue.mix(Colour::BLACK, 0.35), 0.58),
        false => theme.floor.mix(hue, 0.32),
    }
}

pub(super) fn true_walls(run: &MouseRun, canvas: &mut dyn Canvas, look: &Look) {
    let mut theme = *look.theme;
    (theme.wall, theme.wall_width) = (theme.floor.mix(theme.wall, 0.45), 0.06);
    Look { theme: &theme, ..*look }.figure(run.maze()).walls(canvas);
}

pub(super) fn marks(run: &MouseRun, canvas: &mut dyn Canvas, look: &Look) {
    let (arena, scene, theme) = (&run.arena, &run.scene, look.theme);
    let is_in_view = |spot: Spot| look.view.grown(1.0).contains(arena.point(spot));
    for &wall in scene.sketch.walls.iter().filter(|&&wall| is_in_view(wall)) {
        let along = if wall.x % 2 == 0 { Point::new(0.0, 0.5) } else { Point::new(0.5, 0.0) };
        let (from, to) = (arena.point(wall) - along, arena.point(wall) + along);
        if arena.is_free(wall) {
            // Broken as well as red, for those who see no red.
            for (start, end) in [(0.1, 0.36), (0.64, 0.9)] {
                let dash = Edge::Line { from: from.lerp(to, start), to: from.lerp(to, end) };
                canvas.stroke(&[dash], 0.13, theme.warning);
            }
        } else {
            canvas.stroke(&[Edge::Line { from, to }], 0.13, theme.wall);
        }
    }
    let goals = run.maze().goals();
    let is_room = goals.iter().all(|&goal| run.maze().centre(goal).distance(middle(run)) < 0.8);
    let cheeses = goals.iter().map(|&goal| run.maze().centre(goal));
    for at in if is_room { vec![middle(run)] } else { cheeses.collect() } {
        art::cheese(canvas, theme, Pose::new(at, 0.85));
    }
    let driven = trail(run, canvas, look);
    if look.numbers {
        let passed = BTreeSet::from_iter(driven.iter().flat_map(spots_along));
        for (&cell, text) in scene.sketch.texts.iter().filter(|(cell, _)| is_in_view(**cell)) {
            // A bead, so that the line does not strike out the text.
            let bead = passed.contains(&cell).then(|| run.tint(arena.place_of(cell), theme));
            let bead = bead.map(|tint| tint.unwrap_or(theme.floor));
            write(canvas, look, arena.point(cell), text.as_str(), bead);
        }
    }
    let (at, heading) = (arena.point(scene.robot.spot), f64::from(scene.robot.heading.0));
    if scene.last.is_some_and(|(_, effect)| effect.has_crashed) {
        canvas.circle(at, 0.55, theme.warning.faded(0.45));
    }
    let size = (16.0 / canvas.scale()).max(0.9);
    art::mouse(canvas, theme, Pose::new(at, size).facing((heading - 2.0) * FRAC_PI_4), 0.0);
}

fn middle(run: &MouseRun) -> Point {
    let goals = run.maze().goals();
    let sum = goals.iter().fold(Point::default(), |sum, &goal| sum + run.maze().centre(goal));
    sum * (1.0 / goals.len() as f64)
}

/// Draws the way since the mouse last left the start, and at the end its best run. Gives its moves.
fn trail(run: &MouseRun, canvas: &mut dyn Canvas, look: &Look) -> Vec<[Spot; 2]> {
    let best = run.scene.best_run.filter(|_| run.is_finished());
    let (first, last) = best.unwrap_or((run.scene.run_began, run.scene.step));
    let spots = &run.spots[first.max(last.saturating_sub(LONGEST_TRAIL))..=last];
    let moves = Vec::from_iter(spots.array_windows().copied().filter(|[from, to]| from != to));
    let ink = look.theme.floor.mix(look.theme.hint, if best.is_some() { 1.0 } else { 0.5 });
    // One by one, as a thin line that turns straight back would get a spike.
    for [from, to] in moves.iter().map(|ends| ends.map(|spot| run.arena.point(spot))) {
        canvas.stroke(&[Edge::Line { from, to }], if best.is_some() { 0.16 } else { 0.1 }, ink);
    }
    moves
}

/// The spots of a straight move, with both its ends.
fn spots_along(&[from, to]: &[Spot; 2]) -> impl Iterator<Item = Spot> + use<> {
    let (across, up) = (to.x - from.x, to.y - from.y);
    let spot = move |nth| Spot { x: from.x + nth * across.signum(), y: from.y + nth * up.signum() };
    (0..=across.abs().max(up.abs())).map(spot)
}

fn write(canvas: &mut dyn Canvas, look: &Look, at: Point, text: &str, bead: Option<Colour>) {
    let (upper, lower) = text.split_at(text.len().min(LETTERS_IN_A_ROW));
    let size = (1.3 / upper.len() as f64).min(if lower.is_empty() { 0.44 } else { 0.3 });
    if size * canvas.scale() / look.pixels_per_point < SMALLEST_TEXT {
        return;
    }
    bead.into_iter().for_each(|bead| canvas.circle(at, 0.34, bead));
    let (style, apart) = (TextStyle::new(size, look.theme.ink), Point::new(0.0, size * 0.6));
    if lower.is_empty() {
        canvas.text(upper, at, style);
    } else {
        canvas.text(upper, at - apart, style);
        canvas.text(lower, at + apart, style);
    }
}
