//! Jump point search without diagonals. Of all the equally short paths across open floor it follows
//! only those that go up or down first. So a leap along a row need stop only past a corner, and a
//! leap along a column only where one along the row would find something.

use super::error::{Halt, try_push};
use super::explore::Expander;
use super::goals::Goals;
use super::graph::{COMPASS, Cache, Graph, STRAIGHT, Squares, cached, ways};
use super::jump::Jump;
use super::prune::corners;
use crate::Place;

type Tiles<'a> = Squares<'a, true>;

const NORTH: u8 = 0;
const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 3;

fn is_along_row(way: u8) -> bool {
    matches!(way, EAST | WEST)
}

fn measure_all(graph: Tiles, table: &mut [[Jump; 4]]) {
    let count = graph.rows.count;
    let mut measure = |tile: u32, way: u8| {
        let exits = graph.exits(tile);
        if exits >> way & 1 == 1 {
            let next = graph.step(tile, way).0;
            let beyond = table[next as usize];
            let stops = match is_along_row(way) {
                true => corners(exits, graph.exits(next), way ^ 2) != 0,
                false => beyond[usize::from(EAST)].lands() || beyond[usize::from(WEST)].lands(),
            };
            table[tile as usize][usize::from(way)] = beyond[usize::from(way)].a_tile_before(stops);
        }
    };
    // Each jump builds on the next tile's, and the columns on the rows.
    (0..count).for_each(|tile| measure(tile, WEST));
    for tile in (0..count).rev() {
        measure(tile, EAST);
        measure(tile, SOUTH);
    }
    (0..count).for_each(|tile| measure(tile, NORTH));
}

pub(super) struct StraightJumps<'a> {
    graph: Tiles<'a>,
    table: &'a [[Jump; 4]],
    goals: Vec<(u32, u32)>,
}

impl<'a> StraightJumps<'a> {
    pub(super) fn new(
        graph: Tiles<'a>,
        cache: &'a Cache<[Jump; 4]>,
        goals: &Goals,
    ) -> Result<Self, Halt> {
        let table = cached(cache, graph.rows.count as usize, |table| measure_all(graph, table))?;
        let goals = goals.all().iter().map(|&goal| graph.coordinates(goal)).collect();
        Ok(Self { graph, table, goals })
    }

    /// The moves of a jump from `tile`, if it meets a jump point, a goal or a goal's row.
    fn jump(&self, tile: u32, (column, row): (u32, u32), way: u8) -> Option<u32> {
        let (across, down) = COMPASS[usize::from(way)];
        let moves_to = |&(x, y): &(u32, u32)| {
            let (x, y) = (x as i32 - column as i32, y as i32 - row as i32);
            let moves = if y == 0 { x * across } else { y * down };
            if moves > 0 { moves as u32 } else { u32::MAX }
        };
        let to_goal = self.goals.iter().map(moves_to).min()?;
        let jump = self.table[tile as usize][usize::from(way)];
        let moves = jump.moves().min(to_goal);
        (jump.lands() || to_goal == moves).then_some(moves)
    }

    /// Every tile from `start` to `end`, given where the leap to each jump point began.
    pub(super) fn trace(&self, parents: &[u32], start: u32, end: u32) -> Result<Vec<Place>, Halt> {
        let (mut path, mut tile) = (vec![Place(end)], end);
        while tile != start {
            let (parent, width) = (parents[tile as usize], self.graph.rows.width);
            let stride = if parent / width == tile / width { 1 } else { width };
            while tile != parent {
                tile = if parent < tile { tile - stride } else { tile + stride };
                try_push(&mut path, Place(tile))?;
            }
        }
        path.reverse();
        Ok(path)
    }
}

impl Expander for StraightJumps<'_> {
    fn expand(
        &self,
        place: u32,
        back: u8,
        mut visit: impl FnMut(u32, u8, u64) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let exits = self.graph.exits(place);
        let onward = if is_along_row(back) {
            let before = self.graph.exits(self.graph.step(place, back).0);
            exits & 1 << (back ^ 2) | corners(before, exits, back)
        } else {
            exits & !(1 << back)
        };
        let here = self.graph.coordinates(place);
        for way in ways(onward) {
            if let Some(moves) = self.jump(place, here, way) {
                let offset = self.graph.rows.offsets[usize::from(way)] * moves as i32;
                visit(place.wrapping_add_signed(offset), way ^ 2, u64::from(moves) * STRAIGHT)?;
            }
        }
        Ok(())
    }
}
