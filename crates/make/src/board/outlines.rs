//! Polygons in whole micrometres, with y upward as machines have it.

use std::f64::consts::TAU;

use hedgerow_maze::geometry::{Point, Rect};
use i_triangle::i_overlay::core::fill_rule::FillRule;
use i_triangle::i_overlay::core::overlay::Overlay;
use i_triangle::i_overlay::core::simplify::Simplify;
use i_triangle::i_overlay::i_float::int::angle::Angle;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::i_overlay::mesh::int::arc::ArcOptions;
use i_triangle::i_overlay::mesh::int::style::{
    IntLineCap, IntLineJoin, IntOutlineStyle, IntStrokeStyle,
};

pub type Vertex = IntPoint<i32>;
/// A line through its vertices. Where it is closed, the first is not repeated.
pub type Line = Vec<Vertex>;
/// An anticlockwise outline, and then its clockwise holes.
pub type Piece = Vec<Line>;

const PER_MILLIMETRE: f64 = 1000.0;
/// A vertex this near to a straight line, in millimetres, is of no use to any machine.
const TOLERANCE: f64 = 0.01;
/// An angle counts a whole turn as 2^32.
const SIXTEENTH_TURN: Angle = Angle::from_bits(1 << 28);
const ROUND: ArcOptions = ArcOptions { max_step: SIXTEENTH_TURN, rotation_precision: 32 };
/// Right angles stay sharp.
const MITRE: IntLineJoin = IntLineJoin::Miter(Angle::from_bits(1 << 29));

pub fn micrometres(millimetres: f64) -> i32 {
    (millimetres * PER_MILLIMETRE).round() as i32
}

pub fn vertex(millimetres: Point) -> Vertex {
    Vertex::new(micrometres(millimetres.x), micrometres(millimetres.y))
}

pub fn millimetres(vertex: Vertex) -> Point {
    Point::new(f64::from(vertex.x) / PER_MILLIMETRE, f64::from(vertex.y) / PER_MILLIMETRE)
}

pub fn bounds(points: impl Iterator<Item = Point>) -> Rect {
    let join = |a: Rect, b: Rect| {
        let min = Point::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y));
        Rect::new(min, Point::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)))
    };
    points.map(|point| Rect::new(point, point)).reduce(join).unwrap_or_default()
}

pub fn bounds_of_lines<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Rect {
    bounds(lines.into_iter().flatten().copied().map(millimetres))
}

pub fn rectangle(Rect { min, max }: Rect) -> Line {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)].map(vertex).to_vec()
}

/// A regular polygon with a corner to the right.
pub fn polygon(centre: Vertex, radius: f64, corners: u32) -> Line {
    let corner = |nth| Point::towards(TAU * f64::from(nth) / f64::from(corners)) * radius;
    (0..corners).map(|nth| vertex(millimetres(centre) + corner(nth))).collect()
}

pub fn reversed(line: &Line) -> Line {
    line.iter().rev().copied().collect()
}

/// All that lies within half of `width` of the open `lines`.
pub fn thickened(lines: &[Line], width: f64, has_square_ends: bool) -> Vec<Piece> {
    let (cap, join) = match has_square_ends {
        true => (IntLineCap::Square, MITRE),
        false => (IntLineCap::Round(ROUND), IntLineJoin::Round(ROUND)),
    };
    let style = IntStrokeStyle::new(micrometres(width));
    Overlay::new(0).stroke(lines, &style.start_cap(cap.clone()).end_cap(cap).line_join(join), false)
}

pub fn grown(pieces: &[Piece], by: f64) -> Vec<Piece> {
    if micrometres(by) == 0 {
        return pieces.to_vec();
    }
    let style = IntOutlineStyle::new(micrometres(by)).line_join(MITRE);
    merged(Overlay::new(0).outline(pieces, &style).into_iter().flatten())
}

/// The union of `outlines`, without the specks and steps that rounding leaves.
pub fn merged(outlines: impl IntoIterator<Item = Line>) -> Vec<Piece> {
    let union = |lines: Vec<Line>| lines.simplify(FillRule::NonZero, Default::default());
    let rough = union(outlines.into_iter().collect());
    union(rough.into_iter().flatten().map(straightened_outline).collect())
}

fn straightened_outline(mut outline: Line) -> Line {
    // The first vertex is always kept, so it had better be a corner.
    let corner = (0..outline.len()).min_by_key(|&at| outline[at].x + outline[at].y);
    outline.rotate_left(corner.unwrap_or(0));
    outline.extend(outline.first().copied());
    let mut outline = straightened(&outline);
    outline.pop();
    outline
}

/// The open `line` with only the vertices where it really bends.
pub fn straightened(line: &[Vertex]) -> Line {
    let is_straight = |run: &[Vertex]| {
        let (from, to) = (millimetres(run[0]), millimetres(run[run.len() - 1]));
        let along = to - from;
        run.iter().copied().map(millimetres).all(|point| {
            let share = (point - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
            point.distance(from.lerp(to, share.clamp(0.0, 1.0))) <= TOLERANCE
        })
    };
    let (mut kept, mut anchor) = (Vec::from_iter(line.first().copied()), 0);
    for at in 1..line.len() {
        if at + 1 == line.len() || !is_straight(&line[anchor..=at + 1]) {
            kept.push(line[at]);
            anchor = at;
        }
    }
    kept
}
