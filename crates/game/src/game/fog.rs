//! Fog: the player sees a few cells along open lines, and remembers them.

use std::collections::HashSet;

use hedgerow_maze::{Maze, Place};

use super::reach::beeline;

/// How far the player sees, in maze units.
const RANGE: f64 = 5.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// Never seen.
    Hidden,
    /// Seen before, and out of sight now.
    Seen,
    Visible,
}

/// Sets of cells or tiles, wall tiles among them.
#[derive(Clone, Debug)]
pub(super) struct Fog {
    seen: HashSet<Place>,
    visible: HashSet<Place>,
}

impl Fog {
    pub(super) fn new(maze: &Maze, start: Place) -> Self {
        let mut fog = Self { seen: HashSet::new(), visible: HashSet::new() };
        fog.look_from(maze, start);
        fog
    }

    pub(super) fn look_from(&mut self, maze: &Maze, eye: Place) {
        self.visible.clear();
        let mut tried = HashSet::from([eye]);
        let mut in_sight = vec![eye];
        while let Some(place) = in_sight.pop() {
            self.visible.insert(maze.cell_of(place));
            if maze.is_tiled() {
                self.visible.extend(walls_round(maze, place));
            }
            in_sight.extend(maze.neighbours(place).filter(|&next| {
                tried.insert(next)
                    && maze.centre(next).distance(maze.centre(eye)) <= RANGE
                    && beeline(maze, eye, next).is_some()
            }));
        }
        self.seen.extend(&self.visible);
    }

    pub(super) fn sight(&self, cell: Place) -> Sight {
        if !self.seen.contains(&cell) {
            Sight::Hidden
        } else if self.visible.contains(&cell) {
            Sight::Visible
        } else {
            Sight::Seen
        }
    }
}

fn walls_round(maze: &Maze, tile: Place) -> impl Iterator<Item = Place> {
    let (x, y) = maze.position(tile);
    let round = |middle: u32| middle.saturating_sub(1)..=middle + 1;
    let tiles = round(y).flat_map(move |y| round(x).filter_map(move |x| maze.grid().cell(x, y)));
    tiles.filter(|&tile| !maze.contains(tile))
}
