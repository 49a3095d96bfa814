//! The walls of a maze, run on to the curve round it.
//!
//! Between the cells and the curve lie parts of cells that the maze does not have. Each becomes a
//! porch of the cell beside it, and a wall stands wherever two owners meet that no passage joins.
//! So the picture has the same ways as the maze.

use std::collections::BinaryHeap;

use hedgerow_maze::artwork::Artwork;
use hedgerow_maze::geometry::{Edge, Point};
use hedgerow_maze::{Door, Grid, Maze, Place};

/// The curve may run outside the maze's grid, so this one is larger by so many cells all round. It
/// is even, to keep the pattern of triangles, hexagons and octagons.
const APRON: u32 = 4;
/// A side is tried against the curve in so many pieces.
const PIECES: u8 = 8;
/// Nobody can tell a porch behind a narrower opening from a closed corner.
const NARROWEST_OPENING: f64 = 0.22;
const STRIDE: f64 = 0.04;
/// No door lies deeper than this behind the curve.
const LONGEST_PORCH: f64 = 3.5;

pub(super) struct Porches<'a> {
    maze: &'a Maze,
    artwork: &'a Artwork,
    grid: Grid,
    /// From the larger grid's plane to the maze's.
    shift: Point,
    /// For each cell of the larger grid, the maze's cell that it belongs to.
    owners: Vec<Option<Place>>,
}

impl<'a> Porches<'a> {
    pub(super) fn new(maze: &'a Maze, artwork: &'a Artwork) -> Option<Self> {
        let (own, (width, height)) = (maze.grid(), maze.grid().size());
        let apron = if own.shape().is_sized_by_rings() { 0 } else { APRON };
        let grid = Grid::new(own.shape(), width + 2 * APRON, height + 2 * APRON).ok()?;
        let shift = own.centre(Place(0)) - grid.centre(grid.cell(apron, apron)?);
        let mut owners = vec![None; grid.cell_count() as usize];
        for cell in own.cells().filter(|&cell| maze.contains(cell)) {
            let (x, y) = own.position(cell);
            owners[grid.cell(x + apron, y + apron)?.index()] = Some(cell);
        }
        Some(Self { maze, artwork, grid, shift, owners })
    }

    pub(super) fn owner_at(&self, at: Point) -> Option<Place> {
        self.owners[self.grid.cell_at(at - self.shift)?.index()]
    }

    /// Gives `door` the porches straight ahead of it, and finds where they meet the curve.
    pub(super) fn lead_out(&mut self, door: Door) -> Option<Point> {
        let (from, edge) =
            (self.maze.centre(door.cell), self.maze.grid().edge(door.cell, door.side)?);
        let ahead = (edge.at(0.5) - from) * (STRIDE / edge.at(0.5).distance(from));
        let mut passed = Vec::new();
        for at in (0..(LONGEST_PORCH / STRIDE) as u32).map(|nth| from + ahead * f64::from(nth)) {
            if self.artwork.depth(at) < 0.0 {
                passed
                    .into_iter()
                    .for_each(|cell: Place| self.owners[cell.index()] = Some(door.cell));
                return Some(at);
            }
            passed.push(self.grid.cell_at(at - self.shift)?);
            self.owner_at(at).is_none_or(|owner| owner == door.cell).then_some(())?;
        }
        None
    }

    /// Shares out the rest, the nearest first, each by its widest opening.
    pub(super) fn share_out(&mut self) {
        let owned = self.grid.cells().filter(|cell| self.owners[cell.index()].is_some());
        let mut newest: Vec<_> = owned.collect();
        while !newest.is_empty() {
            let mut claims = BinaryHeap::new();
            for cell in std::mem::take(&mut newest) {
                for (other, edge) in
                    self.sides(cell).filter(|it| self.owners[it.0.index()].is_none())
                {
                    let width: f64 = self.inside(edge).iter().map(|it| length(*it)).sum();
                    let claim = ((width * 100.0) as u32, other, self.owners[cell.index()]);
                    claims.extend((width > NARROWEST_OPENING).then_some(claim));
                }
            }
            while let Some((_, cell, owner)) = claims.pop() {
                if self.owners[cell.index()].is_none() {
                    self.owners[cell.index()] = owner;
                    newest.push(cell);
                }
            }
        }
    }

    fn sides(&self, cell: Place) -> impl Iterator<Item = (Place, Edge)> {
        self.grid.sides(cell).filter_map(move |side| {
            Some((
                self.grid.neighbour(cell, side)?,
                self.grid.edge(cell, side)?.shifted(self.shift),
            ))
        })
    }

    pub(super) fn walls(&self) -> Vec<Edge> {
        let own = self.maze.grid();
        let are_joined = |one: Place, other: Place| {
            one == other
                || own.side_towards(one, other).is_some_and(|it| self.maze.is_open(one, it))
        };
        let mut walls = Vec::new();
        for cell in self.grid.cells() {
            let Some(owner) = self.owners[cell.index()] else { continue };
            for (other, edge) in self.sides(cell) {
                let pieces = match self.owners[other.index()] {
                    Some(theirs) if other < cell || are_joined(owner, theirs) => continue,
                    _ => self.inside(edge),
                };
                walls.extend(pieces);
            }
        }
        walls
    }

    /// The pieces of `edge` that lie within the curve.
    fn inside(&self, edge: Edge) -> Vec<Edge> {
        let share = |nth: u8| f64::from(nth) / f64::from(PIECES);
        let mut before = self.artwork.depth(edge.at(0.0));
        let mut ends = Vec::from_iter((before > 0.0).then_some(0.0));
        for nth in 1..=PIECES {
            let depth = self.artwork.depth(edge.at(share(nth)));
            if (depth > 0.0) != (before > 0.0) {
                ends.push(share(nth - 1) + share(1) * before / (before - depth));
            }
            before = depth;
        }
        ends.extend((before > 0.0).then_some(1.0));
        let piece = |ends: &[f64]| match edge {
            Edge::Line { .. } => Edge::Line { from: edge.at(ends[0]), to: edge.at(ends[1]) },
            Edge::Arc { centre, radius, start, sweep } => {
                let (start, sweep) = (start + sweep * ends[0], sweep * (ends[1] - ends[0]));
                Edge::Arc { centre, radius, start, sweep }
            }
        };
        ends.chunks_exact(2).map(piece).collect()
    }
}

fn length(edge: Edge) -> f64 {
    edge.at(0.0).distance(edge.at(1.0))
}
