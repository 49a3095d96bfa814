//! An itinerary as one line with arrowheads, which runs beside itself where it comes back.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use hedgerow_maze::geometry::{Edge, Point};

use super::Figure;
use super::chain::extend;
use crate::art::{self, Pose};
use crate::canvas::turned;
use crate::itinerary::Stride;
use crate::{Canvas, Colour, Itinerary};

/// The shares of a stride at which its line is plotted. Curves through the cells join the rest.
const PLOTTED: [f64; 5] = [0.32, 0.41, 0.5, 0.59, 0.68];
/// From one lane to the next, and from the first to the last, as shares of the corridor.
const LANE_PITCH: f64 = 0.32;
const WIDEST_ROAD: f64 = 0.62;
/// So long a handle takes a turn-round to the middle of its cell.
const TURN_ROUND: f64 = 0.45;
const CURVE_PIECES: u32 = 8;
const STRIDES_PER_ARROW: usize = 3;

impl Figure<'_> {
    /// Marks `itinerary`. Like a [`route`](Self::route), it is drawn after the bridges.
    #[doc(hidden)]
    pub fn itinerary(&self, canvas: &mut dyn Canvas, itinerary: &Itinerary, colour: Colour) {
        let width = (self.corridor() * 0.09).max((1.2 / canvas.scale()).min(0.3));
        let (mut stroke, mut arrows) = (Vec::new(), Vec::new());
        let (mut last, mut since_arrow) = (None, 0);
        for stride in &itinerary.strides {
            since_arrow = if stride.sets_out { 0 } else { (since_arrow + 1) % STRIDES_PER_ARROW };
            let is_shown = self.shows(stride.from) || self.shows(stride.to);
            let is_joined = stride.is_joined && !self.maze.is_tunnel(stride.from);
            if !(is_shown && is_joined) {
                self.end_strand(canvas, &mut stroke, last.take(), width, colour);
            }
            if !is_shown {
                continue;
            }
            let poses = PLOTTED.map(|share| self.in_lane(stride, share));
            let lead_in = match last {
                Some((pose, _)) => curve(pose, poses[0]),
                None if self.maze.is_tunnel(stride.from) => Vec::new(),
                None => vec![self.in_lane(stride, 0.0).at],
            };
            let points: Vec<_> = lead_in.into_iter().chain(poses.map(|pose| pose.at)).collect();
            for pair in points.windows(2) {
                extend(&mut stroke, Edge::Line { from: pair[0], to: pair[1] });
            }
            if since_arrow == 0 {
                arrows.push(
                    poses[2].scaled(self.lane_pitch(stride).max(width * 2.6) / self.corridor()),
                );
            }
            last = Some((poses[4], stride));
        }
        self.end_strand(canvas, &mut stroke, last, width, colour);
        for Pose { at, heading, size } in arrows {
            let corners = [(0.62, 0.0), (-0.45, 0.46), (-0.45, -0.46)];
            let place = |(x, y)| at + turned(Point::new(x, y), Point::towards(heading)) * size;
            canvas.polygon(&corners.map(place), colour);
        }
    }

    /// Takes the line on to the middle of the place where it ends, unless a bridge hides that.
    fn end_strand(
        &self,
        canvas: &mut dyn Canvas,
        stroke: &mut Vec<Edge>,
        last: Option<(Pose, &Stride)>,
        width: f64,
        colour: Colour,
    ) {
        let Some((pose, stride)) = last else { return };
        if !self.maze.is_tunnel(stride.to) {
            extend(stroke, Edge::Line { from: pose.at, to: self.in_lane(stride, 1.0).at });
        }
        canvas.stroke(stroke, width, colour);
        stroke.clear();
    }

    fn lane_pitch(&self, stride: &Stride) -> f64 {
        self.corridor() * LANE_PITCH.min(WIDEST_ROAD / (stride.lanes - 1) as f64)
    }

    fn in_lane(&self, stride: &Stride, share: f64) -> Pose {
        let pose = self.between(stride.from, stride.to, share);
        let aside =
            Point::towards(pose.heading + FRAC_PI_2) * (stride.lane * self.lane_pitch(stride));
        Pose { at: pose.at + aside, ..pose }
    }

    /// Numbers the places where `itinerary` picks something up, waits, turns back or leaps.
    #[doc(hidden)]
    pub fn stops(&self, canvas: &mut dyn Canvas, itinerary: &Itinerary, colour: Colour) {
        // A large maze is printed with small cells, so its numbers take more of one.
        let extent = self.maze.grid().bounds().size();
        let size = (extent.x.max(extent.y) * 0.04).clamp(0.44, 0.9);
        let mut taken: Vec<Point> = Vec::new();
        for &(place, number) in &itinerary.stops {
            let centre = self.maze.centre(place);
            let spots = [-1, 3, 1, -3, 0, 4, -2, 2].map(|eighth| {
                centre + Point::towards(f64::from(eighth) * FRAC_PI_4) * (0.2 + size * 0.5)
            });
            let room =
                |spot: &Point| taken.iter().map(|other| other.distance(*spot)).fold(size, f64::min);
            // Of those with room enough, the first.
            let best =
                spots.into_iter().rev().max_by(|one, other| room(one).total_cmp(&room(other)));
            taken.extend(best);
            if let Some(at) = best.filter(|_| self.shows(place)) {
                art::badge(canvas, self.theme, Pose::new(at, size), number, colour);
            }
        }
    }
}

/// The points of a smooth curve from one pose up to, but without, the next.
fn curve(from: Pose, to: Pose) -> Vec<Point> {
    let (out, back) = (Point::towards(from.heading), Point::towards(to.heading));
    let handle = if out.dot(back) < -0.9 { TURN_ROUND } else { from.at.distance(to.at) * 0.42 };
    let [a, b, c, d] = [from.at, from.at + out * handle, to.at - back * handle, to.at];
    let at = |piece: u32| {
        let share = f64::from(piece) / f64::from(CURVE_PIECES);
        let middle = b.lerp(c, share);
        a.lerp(b, share).lerp(middle, share).lerp(middle.lerp(c.lerp(d, share), share), share)
    };
    (0..CURVE_PIECES).map(at).collect()
}
