//! A maze within the smooth line of its outline, word or mask.

use hedgerow_maze::artwork::{Artwork, Layer, Ring, bounds_of};
use hedgerow_maze::geometry::{Edge, Rect};
use hedgerow_maze::{Maze, Place};

use super::gates::{Circuit, Gate, is_blocked};
use super::porches::Porches;
use super::{Brushes, trace};
use crate::figure::{for_each_stroke, is_room};
use crate::{Canvas, Colour, Figure, Theme, WallStyle, World};

/// Thicker walls would close the corridors that the curve narrows.
const THICKEST_WALL: f64 = 0.25;
/// The line of the picture against that of the walls, and its most as a share of the picture.
const RIM_WEIGHT: f64 = 1.55;
const RIM_SHARE: f64 = 0.0095;
/// How much of its paint the floor has.
const FLOOR_TINT: f64 = 0.36;

#[derive(Clone, Debug)]
pub(crate) struct Border {
    artwork: Artwork,
    walls: Vec<Vec<Edge>>,
    /// The border, less its gaps.
    rim: Vec<Ring>,
    gates: Vec<(Place, Gate)>,
    /// What holds the picture, without its marks.
    pub(crate) bounds: Rect,
}

impl Border {
    /// A world and thick walls are built of whole cells.
    pub(crate) fn suits(theme: &Theme) -> bool {
        theme.world == World::Plain
            && theme.wall_style == WallStyle::Line
            && theme.wall_width <= THICKEST_WALL
    }

    /// None if the maze fills no curve, or has mud, ice or a cat's chequer, which lie on whole cells.
    pub(crate) fn of(maze: &Maze) -> Option<Self> {
        let artwork = (!maze.has_terrain() && !is_room(maze)).then(|| Artwork::of(maze))??;
        let parts = artwork.parts.iter().flat_map(|part| &part.rings);
        let bounds = bounds_of(artwork.rings.iter().chain(parts).flatten());
        let mut porches = Porches::new(maze, &artwork)?;
        let doors = Figure::new(maze, &Theme::PAPER).doors().collect::<Vec<_>>().into_iter();
        let exits: Vec<_> = doors.filter_map(|it| Some((it.cell, porches.lead_out(it)?))).collect();
        porches.share_out();

        let mut circuits: Vec<_> = artwork.rings.iter().map(Circuit::new).collect();
        let mut gates: Vec<(Place, Gate)> = Vec::new();
        for (cell, exit) in exits.into_iter().filter(|&(_, exit)| !is_blocked(&artwork, exit)) {
            let each = circuits.iter_mut().map(|circuit| (circuit.nearest(exit), circuit));
            let ((_, length), circuit) = each.min_by(|one, other| one.0.0.total_cmp(&other.0.0))?;
            let gap = circuit.open(length, |at| porches.owner_at(at) == Some(cell));
            let taken = gates.last().map(|(_, gate)| gate.mark);
            gates.push((cell, Gate::new(&artwork, bounds, gap, taken)));
        }
        let mut walls = Vec::new();
        for_each_stroke(&porches.walls(), |stroke| walls.push(stroke.to_vec()));
        let rim = circuits.into_iter().flat_map(Circuit::lines).collect();
        Some(Self { walls, rim, gates, bounds, artwork })
    }

    pub(crate) fn gate(&self, place: Place) -> Option<Gate> {
        self.gates.iter().find(|(cell, _)| *cell == place).map(|&(_, gate)| gate)
    }

    fn brushes<'a>(&self, theme: &'a Theme) -> Brushes<'a> {
        let most = self.bounds.size().x.max(self.bounds.size().y) * RIM_SHARE;
        Brushes { theme, line: (theme.wall_width * RIM_WEIGHT).min(most) }
    }

    /// What lies behind the maze, and its floor.
    pub(crate) fn draw_ground(&self, canvas: &mut dyn Canvas, theme: &Theme) {
        let (brushes, Artwork { parts, rings, paint, .. }) = (self.brushes(theme), &self.artwork);
        brushes.layer(canvas, parts, Layer::Back);
        let paper = if theme.is_dark { theme.solid_floor() } else { Colour::WHITE };
        let floor =
            paper.mix(brushes.fill(paint), if theme.is_monochrome { 1.0 } else { FLOOR_TINT });
        if !theme.is_monochrome || parts.iter().any(|part| part.layer == Layer::Back) {
            canvas.shape(rings, floor);
        }
    }

    /// The walls, the border and what lies before them.
    pub(crate) fn draw_walls(&self, canvas: &mut dyn Canvas, theme: &Theme) {
        let brushes = self.brushes(theme);
        self.walls.iter().for_each(|wall| canvas.stroke(wall, theme.wall_width, theme.wall));
        let rim = brushes.line.max(theme.wall_width);
        self.rim.iter().for_each(|line| trace(canvas, line, rim, theme.wall));
        brushes.layer(canvas, &self.artwork.parts, Layer::Over);
        brushes.layer(canvas, &self.artwork.parts, Layer::Line);
    }
}

#[test]
fn every_picture_has_a_gap_at_both_ends() {
    use hedgerow_maze::{Outline, Recipe};

    let mut shut = Vec::new();
    for &outline in &Outline::ALL[9..] {
        for share in [0.45, 0.55, 0.7, 0.85, 1.0, 1.5] {
            let usual = Recipe::default().changed(|it| it.outline = Some(outline)).recipe;
            let [width, height] =
                [usual.width, usual.height].map(|it| (f64::from(it) * share) as u32);
            let maze = usual.with_size(width, height).generate().unwrap();
            let border = Border::of(&maze).unwrap();
            let parts = border.artwork.parts.iter().filter(|part| part.layer == Layer::Back);
            let lines: Vec<_> = parts.flat_map(|part| &part.rings).map(Circuit::new).collect();
            let is_clear = |gate: Gate| lines.iter().all(|line| line.nearest(gate.at).0 > 0.05);
            if ![maze.start(), maze.goals()[0]]
                .iter()
                .all(|&end| border.gate(end).is_some_and(is_clear))
            {
                shut.push((outline, width, height));
            }
        }
    }
    assert_eq!(shut, []);
}
