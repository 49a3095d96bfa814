//! The gaps in a smooth border, and the places for the marks outside them.

use hedgerow_maze::artwork::{Artwork, Layer, Ring, distance_to_line, encloses};
use hedgerow_maze::geometry::{Point, Rect};

use crate::art::Pose;

/// A gap reaches so far along the border to each side, unless a wall meets the border sooner.
const HALF_GAP: f64 = 0.56;
const STRIDE: f64 = 0.02;
/// A mark's size as a share of the picture's mean side, and an arrow's as a share of that.
const MARK_SHARE: f64 = 0.15;
const ARROW_SHARE: f64 = 0.33;
/// What it costs for a mark to widen the picture, and to heighten it, against being further off.
const WIDENING: f64 = 1.6;
const HEIGHTENING: f64 = 0.25;

/// Where the border is open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    /// The middle of the gap.
    pub(crate) at: Point,
    /// Just outside it, pointing out.
    pub(crate) arrow: Pose,
    pub(crate) mark: Pose,
}

/// A ring by the length along it.
pub(super) struct Circuit<'a> {
    ring: &'a Ring,
    /// To each point, and back to the first.
    lengths: Vec<f64>,
    /// The stretches that are left out.
    gaps: Vec<(f64, f64)>,
}

impl<'a> Circuit<'a> {
    pub(super) fn new(ring: &'a Ring) -> Self {
        let steps = (0..ring.len()).map(|nth| ring[nth].distance(ring[(nth + 1) % ring.len()]));
        let so_far = steps.scan(0.0, |sum, step| Some(*sum + step).inspect(|&next| *sum = next));
        Self { ring, lengths: [0.0].into_iter().chain(so_far).collect(), gaps: Vec::new() }
    }

    fn whole(&self) -> f64 {
        self.lengths[self.ring.len()]
    }

    fn step(&self, nth: usize) -> (Point, Point) {
        (self.ring[nth], self.ring[(nth + 1) % self.ring.len()])
    }

    fn at(&self, length: f64) -> Point {
        let length = length.rem_euclid(self.whole());
        let nth = self.lengths.partition_point(|&it| it <= length).clamp(1, self.ring.len()) - 1;
        let (from, to) = self.step(nth);
        from.lerp(to, (length - self.lengths[nth]) / from.distance(to).max(f64::MIN_POSITIVE))
    }

    /// How far `point` is from it, and how far along it that is.
    pub(super) fn nearest(&self, point: Point) -> (f64, f64) {
        let each = (0..self.ring.len()).map(|nth| {
            let (from, to) = self.step(nth);
            (distance_to_line(point, from, to), self.lengths[nth] + from.distance(point))
        });
        each.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default()
    }

    /// Opens a gap round `length`, as far as `is_own` holds. Gives its middle and the way out.
    pub(super) fn open(&mut self, length: f64, is_own: impl Fn(Point) -> bool) -> (Point, Point) {
        let [from, to] = [-STRIDE, STRIDE].map(|stride| {
            let steps =
                (1..=(HALF_GAP / STRIDE) as u32).map(|nth| length + stride * f64::from(nth));
            steps.take_while(|&length| is_own(self.at(length))).last().unwrap_or(length + stride)
        });
        let first = from.rem_euclid(self.whole());
        self.gaps.push((first, first + to - from));
        let along = self.at(to) - self.at(from);
        (self.at((from + to) / 2.0), Point::new(along.y, -along.x) * (1.0 / along.length()))
    }

    /// The lines that are left between the gaps.
    pub(super) fn lines(mut self) -> Vec<Ring> {
        self.gaps.sort_by(|one, other| one.0.total_cmp(&other.0));
        let Some(&(first, _)) = self.gaps.first() else {
            return vec![[&self.ring[..], &self.ring[..1]].concat()];
        };
        let next_starts = self.gaps[1..].iter().map(|gap| gap.0).chain([first + self.whole()]);
        let between = self.gaps.iter().map(|gap| gap.1).zip(next_starts).filter(|it| it.0 < it.1);
        let line = |(from, to): (f64, f64)| {
            let laps = (0..3).flat_map(|lap| self.lengths.iter().map(move |length| (lap, length)));
            let corners = laps.map(|(lap, length)| length + f64::from(lap) * self.whole());
            let corners = corners.filter(|&length| from < length && length < to);
            [from].into_iter().chain(corners).chain([to]).map(|length| self.at(length)).collect()
        };
        between.map(line).collect()
    }
}

fn is_covered(artwork: &Artwork, at: Point) -> bool {
    let filled = artwork.parts.iter().filter(|part| part.layer != Layer::Line);
    artwork.depth(at) > 0.0
        || filled.flat_map(|it| it.rings.chunks(1)).any(|ring| encloses(ring, at))
}

/// Whether the way out at `at` is hidden behind a part.
pub(super) fn is_blocked(artwork: &Artwork, at: Point) -> bool {
    let before = artwork.parts.iter().filter(|part| part.layer == Layer::Over);
    before.flat_map(|part| part.rings.chunks(1)).any(|ring| encloses(ring, at))
}

impl Gate {
    /// Finds a clear place for the mark near the gap, if it can in a corner of `bounds` that the
    /// picture leaves empty.
    pub(super) fn new(
        artwork: &Artwork,
        bounds: Rect,
        (at, outward): (Point, Point),
        taken: Option<Pose>,
    ) -> Self {
        let wanted = (bounds.size().x * bounds.size().y).sqrt() * MARK_SHARE;
        let length = (wanted * ARROW_SHARE).max(0.7);
        let arrow = Pose::new(at + outward * (length * 0.62), length).facing(outward.angle());
        let tail = at + outward * length;
        let points: Vec<_> =
            artwork.parts.iter().flat_map(|part| part.rings.iter().flatten()).collect();
        let is_clear = |pose: &Pose| {
            let reach = pose.size * 0.66;
            let rim = (0..16).map(|nth| pose.at + Point::towards(f64::from(nth) * 0.393) * reach);
            points.iter().all(|point| point.distance(pose.at) > reach)
                && taken.is_none_or(|other| other.at.distance(pose.at) > pose.size * 1.2)
                && !rim.chain([pose.at]).any(|point| is_covered(artwork, point))
        };
        let mut poses = Vec::new();
        for (turn, away, shrink) in (-5..=5).flat_map(|turn| {
            (0..6).flat_map(move |away| (0..3).map(move |shrink| (turn, away, shrink)))
        }) {
            let [turn, away, shrink] = [turn, away, shrink].map(f64::from);
            let size = wanted * (1.0 - 0.2 * shrink);
            let distance = size * (0.66 + 0.14 * away);
            let middle = tail + Point::towards(outward.angle() + turn * 0.3) * distance;
            let past = (middle - bounds.centre(), bounds.size() * 0.5);
            let [across, down] = [past.0.x.abs() - past.1.x, past.0.y.abs() - past.1.y]
                .map(|beyond| (beyond + size / 2.0).max(0.0));
            let cost = WIDENING * across
                + HEIGHTENING * down
                + wanted * (0.2 * away + 0.7 * shrink + 0.035 * turn * turn);
            poses.push((cost, Pose::new(middle, size)));
        }
        poses.sort_by(|one, other| one.0.total_cmp(&other.0));
        let clear = poses.into_iter().map(|(_, pose)| pose).find(is_clear);
        Self {
            at,
            arrow,
            mark: clear.unwrap_or(Pose::new(tail + outward * (length * 0.6), length)),
        }
    }
}
