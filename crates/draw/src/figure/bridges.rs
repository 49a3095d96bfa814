//! Where one passage crosses another.

use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::{Axis, Crossing};

use super::Figure;
use crate::{Canvas, Colour};

impl Figure<'_> {
    /// Draws the bridges, which hide the middle of whatever is in the tunnels under them.
    pub fn bridges(&self, canvas: &mut dyn Canvas) {
        let crossings = self.maze.crossings();
        let [_, rows] = self.visible_span();
        let before = |row: u32| crossings.partition_point(|at| self.maze.position(at.cell).1 < row);
        for &crossing in crossings.get(before(rows.start)..before(rows.end)).unwrap_or_default() {
            if self.reach().contains(self.maze.centre(crossing.cell)) {
                self.bridge(canvas, crossing);
            }
        }
    }

    /// From the middle of a deck to the middle of its rail.
    pub(super) fn deck_reach(&self) -> f64 {
        self.corridor() * 0.3
    }

    fn bridge(&self, canvas: &mut dyn Canvas, Crossing { cell, bridge }: Crossing) {
        let (theme, centre, reach) = (self.theme, self.maze.centre(cell), self.deck_reach());
        let at = |along: f64, across: f64| match bridge {
            Axis::Horizontal => centre + Point::new(along, across),
            Axis::Vertical => centre + Point::new(across, along),
        };
        let slab = |along: f64, across: f64| Rect::new(at(-along, -across), at(along, across));
        let line = |from, to| Edge::Line { from, to };
        let (length, rail) = (0.62, (self.wall_width() * 0.55).clamp(0.06, 0.1));
        if !theme.is_monochrome {
            canvas
                .rect(slab(self.corridor() / 2.0, reach + rail + 0.03), Colour::BLACK.faded(0.16));
        }
        canvas.rect(slab(length, reach), theme.bridge);
        if canvas.scale() >= 10.0 {
            for plank in -2..=2 {
                let along = f64::from(plank) * length / 2.5;
                let seam = line(at(along, -reach), at(along, reach));
                canvas.stroke(&[seam], 0.025, theme.bridge.mix(Colour::BLACK, 0.25));
            }
        }
        // The tunnel's walls run up to the rails.
        let (post, wall) = (self.wall_width() / 2.0, theme.wall);
        for (along, side) in [(-0.5, -1.0), (-0.5, 1.0), (0.5, -1.0), (0.5, 1.0)] {
            let (near, far) = (reach * side, 0.5 * side);
            canvas.rect(
                Rect::new(at(along - post, near.min(far)), at(along + post, near.max(far))),
                wall,
            );
        }
        let colour = match (theme.is_monochrome, theme.is_dark) {
            (true, _) => wall,
            (false, true) => theme.bridge.mix(Colour::WHITE, 0.5),
            (false, false) => Colour::hex(0x8a5528),
        };
        for across in [-reach, reach] {
            canvas.stroke(&[line(at(-length, across), at(length, across))], rail, colour);
        }
    }
}
