//! The letters and the sums of a worksheet.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Exercise, Label, Place};

use super::Figure;
use crate::canvas::turned;
use crate::{Canvas, TextStyle};

/// These are in maze units.
const LETTER: f64 = 0.58;
const SUM_WIDTH: f64 = 0.6;
const LARGEST_SUM: f64 = 0.26;
const ANSWER_RADIUS: f64 = 0.165;
/// A digit's width, in ems.
const DIGIT: f64 = 0.66;

impl Figure<'_> {
    /// Draws the letters of a maze that spells, or the sums and answers of one that asks.
    pub fn labels(&self, canvas: &mut dyn Canvas) {
        self.labels_where(canvas, |_| true);
    }

    /// As [`labels`](Self::labels), at the places that are known.
    #[doc(hidden)]
    pub fn labels_where(&self, canvas: &mut dyn Canvas, is_known: impl Fn(Place) -> bool) {
        let is_spelt = matches!(self.maze.exercise(), Some(Exercise::Spell(_)));
        let (paper, ink) = (self.theme.solid_floor(), self.theme.ink_on(self.theme.solid_floor()));
        for Label { place, toward, text, .. } in self.maze.labels() {
            let (at, ems) = (self.maze.centre(*place), text.chars().count() as f64 * DIGIT);
            match toward {
                _ if !self.shows(*place) || !is_known(*place) => {}
                None if is_spelt => {
                    canvas.text(text, at, TextStyle::new(LETTER * self.corridor(), ink).bold());
                }
                None => canvas.text(
                    text,
                    at,
                    TextStyle::new(LARGEST_SUM.min(SUM_WIDTH / ems), ink).bold(),
                ),
                Some(next) => {
                    let grid = self.maze.grid();
                    let side = grid.side_towards(*place, *next);
                    let Some(edge) = side.and_then(|side| grid.edge(*place, side)) else {
                        continue;
                    };
                    // A drop whose point shows the way that this answer leads.
                    let at = edge.at(0.5) - edge.outward() * 0.02;
                    let point = [(0.62, -0.78), (1.5, 0.0), (0.62, 0.78)].map(|(x, y)| {
                        at + turned(Point::new(x, y), edge.outward()) * ANSWER_RADIUS
                    });
                    canvas.polygon(&point, ink);
                    canvas.circle(at, ANSWER_RADIUS, ink);
                    canvas.circle(at, ANSWER_RADIUS * 0.9, paper);
                    let size = ANSWER_RADIUS * (1.55 / ems).min(1.25);
                    canvas.text(text, at, TextStyle::new(size, ink));
                }
            }
        }
    }
}
