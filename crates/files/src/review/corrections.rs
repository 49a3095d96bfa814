//! What a user can tell the reader about a file that they are looking at.

use serde::{Deserialize, Serialize};

use super::{Pin, Proof};
use crate::ReadOptions;

/// No side between two corners may be shorter than this share of the picture's shorter one.
const SHORTEST_SIDE: f32 = 0.03;

/// A user's corrections. The default corrects nothing.
///
/// They may be stored: a field keeps its name, and a new one has a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Corrections {
    /// Which of the file's mazes or pages, from 1.
    pub pick: Option<usize>,
    /// For a picture, from -1 to 1: the higher, the more of it counts as dark. 0 is the best guess
    /// at one level, and with none the reader tries several.
    pub level: Option<f32>,
    /// In the order drawn. They change the reading, so they hold whatever else is corrected.
    pub strokes: Vec<Stroke>,
    pub(crate) ends: [Option<Pin>; 2],
    pub(crate) corners: Option<[Pin; 4]>,
    pub(crate) is_swapped: bool,
    /// What a swap made of a picture. Another correction may change the guess, but not this.
    pub(crate) dark_walls: Option<bool>,
}

/// One end of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where the mouse sets out.
    Start,
    /// Where the cheese is.
    Goal,
}

/// One stroke of a brush.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stroke {
    /// Whether it puts a wall in, or takes one out.
    pub is_wall: bool,
    /// Half its width. On a lattice, it changes the whole of each wall or tile that it passes over.
    pub radius: f32,
    /// Where it went.
    pub points: Vec<Pin>,
}

impl Stroke {
    /// A stroke that begins `at`.
    pub fn new(is_wall: bool, radius: f32, at: Pin) -> Self {
        Self { is_wall, radius, points: vec![at] }
    }

    /// Its points within `size`, and as many between them as leave no gap longer than `step`.
    pub(crate) fn dabs(&self, size: [f32; 2], step: f32) -> impl Iterator<Item = Pin> + '_ {
        let points = self.points.iter().map(move |&point| within(point, size));
        let legs = points.clone().zip(points.clone().skip(1)).flat_map(move |(from, to)| {
            let count = ((to[0] - from[0]).hypot(to[1] - from[1]) / step).ceil();
            (1..=count as u32).map(move |dab| {
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dab as f32 / count)
            })
        });
        points.take(1).chain(legs)
    }
}

/// It also makes a number of what is none.
pub(crate) fn within(pin: Pin, size: [f32; 2]) -> Pin {
    [0, 1].map(|axis| pin[axis].max(0.0).min(size[axis]))
}

impl Corrections {
    /// Makes the walls of `proof` floor, and its floor walls. A second swap takes the first back.
    pub fn swap(&mut self, proof: &Proof) {
        self.is_swapped = !self.is_swapped;
        self.dark_walls = Some(!proof.has_dark_walls).filter(|_| self.is_swapped);
    }

    /// Puts an end on the floor that is nearest to `to`. The other stays where `proof` has it.
    pub fn move_end(&mut self, proof: &Proof, end: End, to: Pin) {
        if proof.photo.is_some() {
            self.ends = [0, 1].map(|end| self.ends[end].or(Some(proof.ends[end])));
        }
        self.ends[end as usize] = Some(within(to, proof.size));
    }

    /// Where an end was moved to, if it was.
    pub fn end(&self, end: End) -> Option<Pin> {
        self.ends[end as usize]
    }

    /// The corners of the part of a picture that is read, clockwise from the top left.
    pub fn corners(&self, proof: &Proof) -> [Pin; 4] {
        let [width, height] = proof.size;
        self.corners.unwrap_or([[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]])
    }

    /// Moves one of the [`corners`](Self::corners), unless they would then be no view of a
    /// rectangle. What lies between them is straightened, and the rest left out.
    pub fn move_corner(&mut self, proof: &Proof, index: usize, to: Pin) {
        let mut corners = self.corners(proof);
        corners[index % 4] = within(to, proof.size);
        if are_a_view(corners, proof.size) {
            self.corners = Some(corners);
        }
    }

    /// Whether any corner was moved.
    pub fn is_cropped(&self) -> bool {
        self.corners.is_some()
    }

    pub(crate) fn options(&self) -> ReadOptions {
        ReadOptions { pick: self.pick, dark_walls: self.dark_walls, ..ReadOptions::default() }
    }

    /// The corners, unless they do not suit a picture of `size`.
    pub(crate) fn valid_corners(&self, size: [f32; 2]) -> Option<[Pin; 4]> {
        let corners = self.corners?.map(|corner| within(corner, size));
        are_a_view(corners, size).then_some(corners)
    }
}

/// Whether each corner lies well to the right of the side before it.
fn are_a_view(corners: [Pin; 4], size: [f32; 2]) -> bool {
    (0..4).all(|index| {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % 4]);
        let (side, next) = ([b[0] - a[0], b[1] - a[1]], [c[0] - b[0], c[1] - b[1]]);
        let aside = (side[0] * next[1] - side[1] * next[0]) / side[0].hypot(side[1]);
        aside >= (size[0].min(size[1]) * SHORTEST_SIDE).max(1.0)
    })
}
