//! A shape as its signed distance, sampled on a fine lattice. Shapes are then united by a maximum,
//! and the line round them is found by marching squares.

use crate::geometry::{Point, Rect};

/// A closed line. Those round a shape run clockwise, and those round its holes the other way.
pub type Ring = Vec<Point>;

/// A ring may stray from the true line by this share of the lattice's step.
const TOLERANCE: f64 = 0.06;

/// Positive inside. Distances past `reach` count as `reach`.
#[derive(Clone, Debug)]
pub(super) struct Field {
    origin: Point,
    step: f64,
    columns: usize,
    reach: f32,
    depths: Vec<f32>,
}

/// The rectangle that holds `points`.
pub fn bounds_of<'a>(points: impl IntoIterator<Item = &'a Point>) -> Rect {
    let far = Point::new(f64::MAX, f64::MAX);
    points.into_iter().fold(Rect::new(far, far * -1.0), |Rect { min, max }, at| {
        Rect::new(
            Point::new(min.x.min(at.x), min.y.min(at.y)),
            Point::new(max.x.max(at.x), max.y.max(at.y)),
        )
    })
}

fn edges(ring: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// From `at` to the nearest point of a straight line.
pub fn distance_to_line(at: Point, from: Point, to: Point) -> f64 {
    let (along, offset) = (to - from, at - from);
    let share = (offset.dot(along) / along.dot(along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    offset.distance(along * share)
}

/// Where the level line at `y` crosses `rings`, from the left, each with the way that it is crossed.
pub fn crossings(rings: &[Ring], y: f64) -> Vec<(f64, i32)> {
    let crossing = |(from, to): (Point, Point)| {
        let x = || from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        ((from.y > y) != (to.y > y)).then(|| (x(), if to.y > from.y { 1 } else { -1 }))
    };
    let mut all: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).filter_map(crossing).collect();
    all.sort_by(|one, other| one.0.total_cmp(&other.0));
    all
}

/// Whether `rings` wind round `at`.
pub fn encloses(rings: &[Ring], at: Point) -> bool {
    crossings(rings, at.y).iter().filter(|it| it.0 < at.x).map(|it| it.1).sum::<i32>() != 0
}

impl Field {
    /// No shape at all, with room for one that lies in `bounds`.
    pub(super) fn empty(bounds: Rect, step: f64, reach: f64) -> Self {
        let bounds = bounds.grown(reach + 2.0 * step);
        let [columns, rows] =
            [bounds.size().x, bounds.size().y].map(|side| (side / step) as usize + 2);
        let reach = reach as f32;
        Self { origin: bounds.min, step, columns, reach, depths: vec![-reach; columns * rows] }
    }

    /// The shape where `covers` holds, with the steps of a bitmap smoothed away. Only its
    /// [`rings`](Self::rings) mean anything.
    pub(super) fn of_coverage(bounds: Rect, step: f64, covers: impl Fn(Point) -> bool) -> Self {
        const BLURS: usize = 3;
        let mut field = Self::empty(bounds, step, BLURS as f64 * step);
        for index in 0..field.depths.len() {
            let at = field.point(index % field.columns, index / field.columns);
            field.depths[index] = if covers(at) { 1.0 } else { -1.0 };
        }
        for stride in [1, field.columns].repeat(BLURS) {
            let sharp = field.depths.clone();
            for index in stride..sharp.len() - stride {
                field.depths[index] =
                    (sharp[index - stride] + sharp[index] + sharp[index + stride]) / 3.0;
            }
        }
        field
    }

    pub(super) fn step(&self) -> f64 {
        self.step
    }

    pub(super) fn reach(&self) -> f64 {
        self.reach.into()
    }

    fn rows(&self) -> usize {
        self.depths.len() / self.columns
    }

    fn point(&self, column: usize, row: usize) -> Point {
        self.origin + Point::new(column as f64, row as f64) * self.step
    }

    /// The columns and rows within reach of `area`. The rim is left out, so that rings close.
    fn window(&self, area: Rect) -> [std::ops::Range<usize>; 2] {
        let area = area.grown(self.reach());
        let [min, max] = [area.min, area.max].map(|at| (at - self.origin) * (1.0 / self.step));
        [(min.x, max.x, self.columns), (min.y, max.y, self.rows())].map(|(from, to, count)| {
            (from as usize).clamp(1, count - 1)..(to as usize + 1).clamp(1, count - 1)
        })
    }

    pub(super) fn add(&mut self, rings: &[Ring]) {
        self.merge(rings, f32::max);
    }

    pub(super) fn cut(&mut self, rings: &[Ring]) {
        self.merge(rings, |depth, hole| depth.min(-hole));
    }

    /// Adds what lies within `radius` of a straight line.
    pub(super) fn add_line(&mut self, from: Point, to: Point, radius: f64) {
        let [columns, rows] = self.window(bounds_of(&[from, to]).grown(radius));
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let depth = (radius - distance_to_line(self.point(column, row), from, to)) as f32;
            let old = &mut self.depths[row * self.columns + column];
            *old = old.max(depth.min(self.reach));
        }
    }

    fn merge(&mut self, rings: &[Ring], merged: impl Fn(f32, f32) -> f32) {
        let [columns, rows] = self.window(bounds_of(rings.iter().flatten()));
        let index = |column, row| (row - rows.start) * columns.len() + column - columns.start;
        let mut distances = vec![self.reach; columns.len() * rows.len()];
        for (from, to) in rings.iter().flat_map(|ring| edges(ring)) {
            let [near_columns, near_rows] = self.window(bounds_of(&[from, to]));
            for row in near_rows {
                for column in near_columns.clone() {
                    let distance = distance_to_line(self.point(column, row), from, to) as f32;
                    let nearest = &mut distances[index(column, row)];
                    *nearest = nearest.min(distance);
                }
            }
        }
        for row in rows.clone() {
            let mut ahead = crossings(rings, self.point(0, row).y).into_iter().peekable();
            let mut winding = 0;
            for column in columns.clone() {
                let x = self.point(column, row).x;
                while let Some((_, way)) = ahead.next_if(|crossing| crossing.0 < x) {
                    winding += way;
                }
                let distance = distances[index(column, row)];
                let depth = &mut self.depths[row * self.columns + column];
                *depth = merged(*depth, if winding == 0 { -distance } else { distance });
            }
        }
    }

    /// How far inside the shape `at` lies.
    pub(super) fn depth(&self, at: Point) -> f64 {
        let Point { x, y } = (at - self.origin) * (1.0 / self.step);
        let (column, row) = (x as usize, y as usize);
        if x < 0.0 || y < 0.0 || column >= self.columns - 1 || row >= self.rows() - 1 {
            return -self.reach();
        }
        let along = |row: usize| {
            let [left, right] =
                [0, 1].map(|next| f64::from(self.depths[row * self.columns + column + next]));
            left + (right - left) * x.fract()
        };
        along(row) + (along(row + 1) - along(row)) * y.fract()
    }

    /// The lines round all that is deeper than `level`.
    pub(super) fn rings(&self, level: f64) -> Vec<Ring> {
        let is_in = |corner: usize| f64::from(self.depths[corner]) > level;
        // Each crossing of a lattice line, as the corners inside and outside, with the one that follows.
        let mut links = Vec::new();
        for first in 0..self.depths.len() - self.columns - 1 {
            let corners = [first, first + 1, first + self.columns + 1, first + self.columns];
            let inside = corners.map(is_in);
            if inside == [inside[0]; 4] {
                continue;
            }
            for out in (0..4).filter(|&side| inside[side] && !inside[(side + 1) % 4]) {
                let back = (out + 1..out + 4).find(|side| inside[(side + 1) % 4]).unwrap_or(out);
                let corner = |nth: usize| corners[nth % 4];
                links.push(((corner(out), corner(out + 1)), (corner(back + 1), corner(back))));
            }
        }
        links.sort_unstable();
        let place = |(inner, outer): (usize, usize)| {
            let [deep, shallow] = [inner, outer].map(|corner| f64::from(self.depths[corner]));
            let [from, to] =
                [inner, outer].map(|it| self.point(it % self.columns, it / self.columns));
            from.lerp(to, (deep - level) / (deep - shallow))
        };
        let mut is_taken = vec![false; links.len()];
        let mut rings = Vec::new();
        for first in 0..links.len() {
            let (mut ring, mut next) = (Vec::new(), Ok(first));
            while let Some(link) = next.ok().filter(|&link| !is_taken[link]) {
                is_taken[link] = true;
                ring.push(place(links[link].0));
                next = links.binary_search_by_key(&links[link].1, |link| link.0);
            }
            rings.push(simplified(&ring, self.step * TOLERANCE));
        }
        rings.retain(|ring| ring.len() >= 3);
        rings
    }
}

/// Drops the points that lie within `tolerance` of a straight line between those that stay.
fn simplified(ring: &[Point], tolerance: f64) -> Ring {
    let at = |index: usize| ring[index % ring.len()];
    let (mut kept, mut stretches) = (Vec::new(), vec![(0, ring.len())]);
    while let Some((from, to)) = stretches.pop().filter(|_| !ring.is_empty()) {
        let strays = (from + 1..to).map(|it| (distance_to_line(at(it), at(from), at(to)), it));
        match strays.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((stray, middle)) if stray > tolerance => {
                stretches.extend([(middle, to), (from, middle)]);
            }
            _ => kept.push(at(from)),
        }
    }
    kept
}
