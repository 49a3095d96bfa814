//! A board as the lines that a laser or a router follows, in layers.

use hedgerow_draw::{Canvas, Colour};
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::board::Board;
use crate::board::outlines::{Line, bounds, bounds_of_lines, grown, millimetres};
use crate::note::to_a_tenth;
use crate::product::Drawing;
use crate::{Cut, Error, Note, Options};

/// Round the plan, and between the walls and the base.
const MARGIN: f64 = 5.0;

/// What the tool does along a line. Cutters' programs tell these apart by colour.
#[derive(Clone, Copy)]
pub enum Work {
    Cut,
    Groove,
    Score,
    Solution,
}

impl Work {
    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Cut => 0xff0000,
            Self::Groove => 0x000000,
            Self::Score => 0x0000ff,
            Self::Solution => 0x00c000,
        })
    }
}

pub struct Layer {
    pub name: &'static str,
    pub work: Work,
    pub is_closed: bool,
    /// In millimetres, with y upward.
    pub lines: Vec<Vec<Point>>,
}

/// Layers and lines come in the order of work: a piece that has been cut free may shift, so its
/// outline is last.
pub struct Plan {
    pub layers: Vec<Layer>,
    pub size: Point,
}

impl Plan {
    pub fn new(board: &Board, options: &Options, notes: &mut Vec<Note>) -> Result<Self, Error> {
        if options.kerf * 2.0 >= board.passage {
            return Err(Error::KerfTooWide { passage: to_a_tenth(board.passage) });
        }
        let cut = |pieces| {
            let mut lines = grown(pieces, options.kerf / 2.0).concat();
            let area = |line: &Line| {
                let size = bounds_of_lines([line]).size();
                (size.x * size.y) as u64
            };
            // Whatever lies inside an outline is smaller.
            lines.sort_by_cached_key(area);
            lines
        };
        let base = cut(&board.base);
        let extent = bounds_of_lines(&base);
        let (size, corner) = (extent.size(), Point::new(MARGIN, MARGIN) - extent.min);
        // The walls come first in reading order, and the base makes the sheet nearer to a square.
        let (walls_at, base_at) = match options.cut {
            Cut::CentreLines => (corner, corner),
            Cut::Walls if size.x > size.y * 2.0 => {
                (corner + Point::new(0.0, size.y + MARGIN), corner)
            }
            Cut::Walls => (corner, corner + Point::new(size.x + MARGIN, 0.0)),
        };
        let layer = |name, work, is_closed, lines: &[Line], at: Point| {
            let moved = |line: &Line| line.iter().map(|&it| millimetres(it) + at).collect();
            Layer { name, work, is_closed, lines: lines.iter().map(moved).collect() }
        };
        let mut layers = vec![
            layer("ends", Work::Score, true, &board.marks, base_at),
            layer("solution", Work::Solution, false, &board.solution, base_at),
        ];
        if options.cut == Cut::Walls {
            layers.push(layer("guide", Work::Score, true, &board.walls.concat(), base_at));
            layers.push(layer("walls", Work::Cut, true, &cut(&board.walls), walls_at));
            let pieces = board.walls.len();
            notes.extend((pieces > board.base.len()).then_some(Note::Pieces(pieces)));
        } else {
            layers.push(layer("passages", Work::Groove, false, &board.passages, base_at));
        }
        layers.push(layer("base", Work::Cut, true, &base, base_at));
        layers.retain(|layer| !layer.lines.is_empty());
        let far = bounds([walls_at, base_at].into_iter()).max + extent.max;
        Ok(Self { layers, size: far + Point::new(MARGIN, MARGIN) })
    }

    /// `point` as a picture has it, with y downward.
    pub fn upright(&self, point: Point) -> Point {
        Point::new(point.x, self.size.y - point.y)
    }
}

impl Drawing for Plan {
    fn bounds(&self) -> Rect {
        Rect::new(Point::default(), self.size)
    }

    fn draw(&self, canvas: &mut dyn Canvas) {
        const PIXELS_WIDE: f64 = 2.0;
        for layer in &self.layers {
            for line in &layer.lines {
                let next = line.iter().skip(1).chain(line.first().filter(|_| layer.is_closed));
                let edge =
                    |(&from, &to)| Edge::Line { from: self.upright(from), to: self.upright(to) };
                let path: Vec<Edge> = line.iter().zip(next).map(edge).collect();
                canvas.stroke(&path, PIXELS_WIDE / canvas.scale(), layer.work.colour());
            }
        }
    }
}
