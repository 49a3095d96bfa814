//! From the edges of a maze to long lines on a board.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use hedgerow_maze::geometry::{Edge, Point};

use super::outlines::{Line, Vertex, millimetres, straightened, vertex};

/// How far a chord may stray from its arc, in millimetres.
const SAG: f64 = 0.02;

/// Where maze units lie on the board.
#[derive(Clone, Copy)]
pub struct Placing {
    /// Millimetres in a unit.
    pub scale: f64,
    /// Where the maze's origin lies.
    pub origin: Point,
}

impl Placing {
    pub fn at(self, point: Point) -> Vertex {
        // Two cells give their shared corner with different last digits.
        const STEPS: f64 = (1 << 24) as f64;
        let snap = |value: f64| (value * STEPS).round() / STEPS;
        vertex(self.origin + Point::new(snap(point.x), -snap(point.y)) * self.scale)
    }

    /// `edges` joined into few lines, which cover no stretch twice.
    pub fn lines(self, edges: impl IntoIterator<Item = Edge>) -> Vec<Line> {
        let mut links = BTreeMap::<Vertex, Vec<Vertex>>::new();
        for edge in edges {
            let count = self.chords(edge);
            let at = |nth: u32| self.at(edge.at(f64::from(nth) / f64::from(count)));
            for (one, other) in (0..count).map(|nth| (at(nth), at(nth + 1))) {
                if one != other && !links.entry(one).or_default().contains(&other) {
                    links.entry(one).or_default().push(other);
                    links.entry(other).or_default().push(one);
                }
            }
        }
        let (vertices, mut lines) = (Vec::from_iter(links.keys().copied()), Vec::new());
        // Lines that begin at loose ends come first; then only loops are left.
        for is_loop in [false, true] {
            for &start in &vertices {
                while links[&start].len() % 2 == 1 || (is_loop && !links[&start].is_empty()) {
                    lines.push(straightened(&take_line(&mut links, start)));
                }
            }
        }
        lines
    }

    /// Arcs of one ring are cut at the same angles, so that those which overlap share their chords.
    fn chords(self, edge: Edge) -> u32 {
        /// More than four to the narrowest cell, whose passages turn at its quarters.
        const FEWEST_IN_A_UNIT: f64 = 6.0;
        let Edge::Arc { radius, sweep, .. } = edge else { return 1 };
        let smooth = PI * (radius * self.scale / (2.0 * SAG)).sqrt();
        let wanted = smooth.max(TAU * radius * FEWEST_IN_A_UNIT);
        let in_a_turn = 3 * ((wanted / 3.0).ceil() as u32).next_power_of_two();
        ((sweep.abs() / TAU * f64::from(in_a_turn)).round() as u32).max(1)
    }
}

/// Walks from `start`, as straight on as it can, and removes the links that it uses.
fn take_line(links: &mut BTreeMap<Vertex, Vec<Vertex>>, start: Vertex) -> Line {
    let (mut line, mut here, mut heading) = (vec![start], start, Point::default());
    loop {
        let way = |to: Vertex| {
            let step = millimetres(to) - millimetres(here);
            step * (1.0 / step.length())
        };
        let ahead = |to: &Vertex| way(*to).dot(heading);
        let Some(&next) = links[&here].iter().max_by(|a, b| ahead(a).total_cmp(&ahead(b))) else {
            return line;
        };
        for (from, to) in [(here, next), (next, here)] {
            links.entry(from).or_default().retain(|&other| other != to);
        }
        (heading, here) = (way(next), next);
        line.push(next);
    }
}
