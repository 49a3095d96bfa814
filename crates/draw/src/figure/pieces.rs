//! What a maze's rules put in it: doors, portals, keys, cheeses and the cat.

use hedgerow_maze::Place;

use super::Figure;
use crate::Canvas;
use crate::art::{self, Mood, Pose};

/// How much larger a piece may be in a cell that has room for it.
const LARGEST: f64 = 1.35;

/// One thing that the rules put in a maze. Locks and pairs are numbered as in its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Piece {
    /// The door in a passage that leads one way.
    OneWay { from: Place, to: Place },
    /// One end of a pair of portals.
    Portal { pair: usize, place: Place },
    /// The door of a lock.
    Gate { lock: usize, place: Place },
    /// The key of a lock.
    Key { lock: usize, place: Place },
    /// A cheese.
    Cheese(Place),
    /// The cat.
    Cat(Place),
}

impl Piece {
    /// Where it stands. A one-way door stands at the place that it leads from.
    pub fn place(self) -> Place {
        match self {
            Self::OneWay { from: place, .. }
            | Self::Portal { place, .. }
            | Self::Gate { place, .. }
            | Self::Key { place, .. }
            | Self::Cheese(place)
            | Self::Cat(place) => place,
        }
    }
}

impl<'a> Figure<'a> {
    /// Draws the [`labels`](Self::labels), the [`goals`](Self::goals), and all the [`pieces`](Self::pieces) at rest.
    pub fn things(&self, canvas: &mut dyn Canvas) {
        self.labels(canvas);
        self.goals(canvas);
        self.pieces().for_each(|piece| self.piece(canvas, piece, 0.0));
    }

    /// The pieces that are in view and still in play, from the bottom up.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<'a> {
        let (figure, maze, rules, state) = (*self, self.maze, self.maze.rules(), self.played());
        let one_way = rules.one_way.iter().map(|&[from, to]| Piece::OneWay { from, to });
        let portals = rules.portals.iter().enumerate();
        let portals =
            portals.flat_map(|(pair, ends)| ends.map(|place| Piece::Portal { pair, place }));
        let locks = maze.locks_shut(state).flat_map(|(lock, places)| {
            [Piece::Gate { lock, place: places.door }, Piece::Key { lock, place: places.key }]
        });
        let cheeses = maze.cheeses_left(state).map(|(_, place)| Piece::Cheese(place));
        let all =
            one_way.chain(portals).chain(locks).chain(cheeses).chain(state.cat.map(Piece::Cat));
        all.filter(move |&piece| match piece {
            Piece::OneWay { from, to } => figure.shows(from) || figure.shows(to),
            _ => figure.shows(piece.place()),
        })
    }

    /// Draws `piece`, whether or not it is in play. `motion` is 0 at rest: it is how far a door or
    /// a gate is open, up to 1, and counts the turns of a portal and the sways of the cat's tail.
    pub fn piece(&self, canvas: &mut dyn Canvas, piece: Piece, motion: f64) {
        let (theme, place) = (self.theme, piece.place());
        let pose = self.pose(place).scaled(self.maze.grid().breadth(place).clamp(0.9, LARGEST));
        match piece {
            Piece::OneWay { from, to } => self.one_way(canvas, from, to, motion),
            Piece::Portal { pair, .. } => art::portal(canvas, theme, pose, pair, motion),
            Piece::Gate { lock, .. } => art::swinging_gate(canvas, theme, pose, lock, motion),
            Piece::Key { lock, .. } => art::key(canvas, theme, pose, lock),
            Piece::Cheese(_) => self.goal(canvas, place),
            Piece::Cat(_) => {
                let state = self.played();
                let mood = if state.is_caught() { Mood::Pleased } else { Mood::Watching };
                let gaze = (self.maze.centre(state.place) - pose.at).angle();
                art::cat(canvas, theme, pose.facing(gaze), mood, motion);
            }
        }
    }

    fn one_way(&self, canvas: &mut dyn Canvas, from: Place, to: Place, open: f64) {
        let grid = self.maze.grid();
        let Some(edge) = grid.side_towards(from, to).and_then(|side| grid.edge(from, side)) else {
            return;
        };
        let width = edge.at(0.0).distance(edge.at(1.0)) - self.wall_width();
        let pose = Pose::new(edge.at(0.5), self.corridor()).facing(edge.outward().angle());
        art::one_way(canvas, self.theme, pose, width.max(0.3), open);
    }
}
