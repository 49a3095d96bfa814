//! The start and the goals.

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::{Door, Maze, Place, Side};

use super::Figure;
use crate::art::{self, Pose};
use crate::{Canvas, Colour};

/// Where the outer wall is open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    /// The middle of the opening.
    pub(crate) at: Point,
    /// The unit vector that leaves the maze.
    pub(crate) outward: Point,
}

/// Whether it matters just where the mouse stands, as it does on ice or before a cat.
pub(crate) fn is_room(maze: &Maze) -> bool {
    maze.rules().cat.is_some() || !maze.rules().ice.is_empty()
}

impl Figure<'_> {
    /// The doors that are drawn open. Nobody slides or flees out of a room, and with cheeses there
    /// is no way out to look for.
    pub(crate) fn doors(&self) -> impl Iterator<Item = Door> {
        self.maze.doors().iter().copied().filter(|door| self.may_have_gap(door.cell))
    }

    fn may_have_gap(&self, place: Place) -> bool {
        !is_room(self.maze) && (self.maze.rules().cheeses.is_empty() || place == self.maze.start())
    }

    /// The gap beside `place`: its door, or on a tile maze its side on the rim.
    pub(crate) fn gap(&self, place: Place) -> Option<Gap> {
        let (maze, grid) = (self.maze, self.maze.grid());
        let side = if maze.is_tiled() {
            let is_rim = |&side: &Side| {
                grid.neighbour(place, side).is_none_or(|tile| maze.is_masked_out(tile))
            };
            grid.sides(place).find(is_rim).filter(|_| self.may_have_gap(place))?
        } else {
            self.doors().find(|door| door.cell == place)?.side
        };
        let edge = grid.edge(place, side)?;
        Some(Gap { at: edge.at(0.5), outward: edge.outward() })
    }

    /// The pose of the player at the start, facing an open way.
    pub fn start_pose(&self) -> Pose {
        let start = self.maze.start();
        let next = self.maze.neighbours(start).next();
        next.map_or(self.pose(start), |next| self.between(start, next, 0.0))
    }

    /// Draws the door that the player came in by, in the gap beside the start if there is one.
    pub fn entrance(&self, canvas: &mut dyn Canvas) {
        let pose = self.pose(self.maze.start());
        let gap = self.gap(self.maze.start()).filter(|_| !self.maze.is_tiled());
        let at = gap.map_or(pose.at, |gap| gap.at + gap.outward * 0.12);
        if self.reach().contains(at) {
            art::door(canvas, self.theme, Pose { at, ..pose }.scaled(0.92));
        }
    }

    /// Draws a cheese on each goal, unless the maze has cheeses of its own in their stead.
    pub fn goals(&self, canvas: &mut dyn Canvas) {
        let goals = self.maze.goals().iter().filter(|_| self.maze.rules().cheeses.is_empty());
        goals.filter(|&&goal| self.shows(goal)).for_each(|&goal| self.goal(canvas, goal));
    }

    /// Draws a cheese on `place`.
    pub fn goal(&self, canvas: &mut dyn Canvas, place: Place) {
        let pose = self.pose(place);
        if !self.reach().contains(pose.at) {
            return;
        }
        if self.theme.goal_square.a > 0 {
            canvas.rect(Rect::new(pose.at, pose.at).grown(pose.size / 2.0), self.theme.goal_square);
        } else if !self.theme.is_monochrome {
            canvas.circle(pose.at, pose.size * 0.56, Colour::hex(0xffc83d).faded(0.22));
        }
        art::cheese(canvas, self.theme, pose.scaled(0.88));
    }
}
