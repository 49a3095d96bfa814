//! The chart of a race as a figure for a report: each search's frontier, as places are expanded.

use hedgerow_draw::{Align, Canvas, TextStyle, Theme};
use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_words::Words;

use crate::{Run, Show, has_layers};

const PLOT: Rect = Rect::new(Point::new(76.0, 48.0), Point::new(612.0, 330.0));
const LEGEND_TOP: f64 = 400.0;
const LEGEND_ROW: f64 = 22.0;

pub struct Chart<'a>(pub &'a [Run]);

impl Chart<'_> {
    /// The key of its caption.
    pub fn caption(&self) -> &'static str {
        if self.is_of_states() { "lab-curve-states" } else { "lab-curve" }
    }

    fn is_of_states(&self) -> bool {
        self.0.iter().any(|run| has_layers(run.maze()))
    }

    /// The most places expanded, and the largest frontier.
    pub fn extent(&self) -> (usize, usize) {
        let points = self.0.iter().flat_map(Run::curve);
        points.fold((1, 1), |most, &(x, y)| (x.max(most.0), y.max(most.1)))
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        (640, (LEGEND_TOP + LEGEND_ROW * self.0.len() as f64) as u32)
    }

    pub(crate) fn draw(&self, canvas: &mut dyn Canvas, theme: &Theme, words: Words) {
        let (across, up) = (ticks(self.extent().0), ticks(self.extent().1));
        let share = |value: usize, ticks: &[usize]| value as f64 / ticks[ticks.len() - 1] as f64;
        let at = |(x, y): (usize, usize)| {
            let offset =
                Point::new(share(x, &across) * PLOT.size().x, -share(y, &up) * PLOT.size().y);
            Point::new(PLOT.min.x, PLOT.max.y) + offset
        };
        let small = TextStyle::new(12.0, theme.muted);
        for &y in &up {
            let from = at((0, y));
            let ink = theme.floor.mix(theme.ink, if y == 0 { 0.6 } else { 0.12 });
            canvas.stroke(&[Edge::Line { from, to: Point::new(PLOT.max.x, from.y) }], 1.0, ink);
            canvas.text(&y.to_string(), from - Point::new(8.0, 0.0), small.aligned(Align::Right));
        }
        for &x in &across {
            canvas.text(&x.to_string(), at((x, 0)) + Point::new(0.0, 16.0), small);
        }
        let label = TextStyle::new(14.0, theme.ink);
        let expanded = words.text(if self.is_of_states() { "lab-states" } else { "lab-expanded" });
        canvas.text(expanded, Point::new(PLOT.centre().x, PLOT.max.y + 40.0), label);
        let left = label.aligned(Align::Left);
        canvas.text(words.text(self.caption()), Point::new(PLOT.min.x, 24.0), left.bold());
        for ((run, &colour), row) in self.0.iter().zip(&theme.series).zip(0..) {
            let line = |pair: &[(usize, usize)]| Edge::Line { from: at(pair[0]), to: at(pair[1]) };
            canvas.stroke(&Vec::from_iter(run.curve().windows(2).map(line)), 2.0, colour);
            run.curve().last().into_iter().for_each(|&end| canvas.circle(at(end), 4.0, colour));
            let key = Point::new(PLOT.min.x + 5.0, LEGEND_TOP + LEGEND_ROW * f64::from(row));
            canvas.circle(key, 5.0, colour);
            let name = if run.curve().is_empty() { "lab-legend-untold" } else { "lab-legend" };
            let name = words.format(name, &[("name", run.title(words).into())]);
            canvas.text(&name, key + Point::new(14.0, 0.0), left);
        }
    }
}

/// Up to seven round numbers, from 0 to at least `most`.
fn ticks(most: usize) -> Vec<usize> {
    let mut spacings = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let spacing = spacings.find(|spacing| most.div_ceil(*spacing) <= 6).unwrap_or(most);
    (0..=most.div_ceil(spacing)).map(|nth| nth * spacing).collect()
}
