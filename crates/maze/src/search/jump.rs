//! Jump point search. Of all the equally short paths across open floor it follows only those that
//! take their diagonals first, so it need stop only where a corner opens a new way. How far that
//! is from each tile is worked out once per map.

use std::cell::RefCell;

use super::error::{Halt, try_push};
use super::explore::Expander;
use super::goals::Goals;
use super::graph::{COMPASS, Cache, DIAGONAL, Graph, Octile, STRAIGHT, cached, ways};
use super::leaps::{Leap, Leaps, Reach};
use super::prune::{corners, onward};
use crate::Place;

/// How far one can go from a tile in one way: twice the moves, plus 1 if a jump point lies there
/// and not just a wall.
#[derive(Clone, Copy, Default)]
pub(super) struct Jump(u16);

impl Jump {
    const TO_NEXT_TILE: Self = Self(3);

    pub(super) fn moves(self) -> u32 {
        (self.0 / 2).into()
    }

    pub(super) fn lands(self) -> bool {
        self.0 % 2 == 1
    }

    /// The same jump from one tile further back, unless it `stops` on this one.
    pub(super) fn a_tile_before(self, stops: bool) -> Self {
        // A run too long to count is broken by a needless, harmless stop.
        self.0.checked_add(2).filter(|_| !stops).map_or(Self::TO_NEXT_TILE, Self)
    }
}

/// The two straight ways that make up a diagonal one.
fn parts(diagonal: u8) -> [u8; 2] {
    [diagonal % 4, (diagonal + 1) % 4]
}

fn measure_all(graph: Octile, table: &mut [[Jump; 8]]) {
    let count = graph.rows.count;
    let mut measure = |tile: u32, way: u8| {
        let exits = graph.exits(tile);
        if exits >> way & 1 == 1 {
            let next = graph.step(tile, way).0;
            let beyond = &table[next as usize];
            let stops = match way {
                0..4 => corners(exits, graph.exits(next), way ^ 2) != 0,
                _ => parts(way).iter().any(|&part| beyond[usize::from(part)].lands()),
            };
            table[tile as usize][usize::from(way)] = beyond[usize::from(way)].a_tile_before(stops);
        }
    };
    // Each jump builds on the next tile's, and the diagonals on the straights.
    for tile in 0..count {
        measure(tile, 0);
        measure(tile, 3);
    }
    for tile in (0..count).rev() {
        measure(tile, 1);
        measure(tile, 2);
        measure(tile, 5);
        measure(tile, 6);
    }
    for tile in 0..count {
        measure(tile, 4);
        measure(tile, 7);
    }
}

pub(super) struct Jumps<'a> {
    graph: Octile<'a>,
    table: &'a [[Jump; 8]],
    goals: Vec<(u32, u32)>,
    leaps: RefCell<&'a mut Leaps>,
    /// Room for the leaps that a goal may change.
    afresh: RefCell<Vec<Leap>>,
}

impl<'a> Jumps<'a> {
    pub(super) fn new(
        graph: Octile<'a>,
        cache: &'a Cache<[Jump; 8]>,
        goals: &Goals,
        leaps: &'a mut Leaps,
    ) -> Result<Self, Halt> {
        let table = cached(cache, graph.rows.count as usize, |table| measure_all(graph, table))?;
        Ok(Self {
            graph,
            table,
            leaps: RefCell::new(leaps),
            afresh: RefCell::default(),
            goals: goals.all().iter().map(|&goal| graph.coordinates(goal)).collect(),
        })
    }

    /// Where a jump from `tile` ends and its moves, if it meets a jump point or a goal; on a
    /// diagonal, a goal's row or column.
    #[inline(always)]
    fn jump(
        &self,
        tile: u32,
        (column, row): (u32, u32),
        way: u8,
        goals: &[(u32, u32)],
    ) -> Option<(u32, u32)> {
        let (across, down) = COMPASS[usize::from(way % 8)];
        let moves_to = |&(x, y): &(u32, u32)| {
            let (x, y) = (x as i32 - column as i32, y as i32 - row as i32);
            let moves = match way {
                0..4 => (x * across + y * down) * i32::from(x * down == y * across),
                _ => (x * across).min(y * down),
            };
            if moves > 0 { moves as u32 } else { u32::MAX }
        };
        let to_goal = match goals {
            [goal] => moves_to(goal),
            goals => goals.iter().map(moves_to).min().unwrap_or(u32::MAX),
        };
        let jump = self.table[tile as usize][usize::from(way % 8)];
        let moves = jump.moves().min(to_goal);
        let offset = self.graph.rows.offsets[usize::from(way % 8)] * moves as i32;
        (jump.lands() | (to_goal == moves)).then(|| (tile.wrapping_add_signed(offset), moves))
    }

    /// Every tile from `start` to `end`, given where the leap to each jump point began.
    pub(super) fn trace(&self, parents: &[u32], start: u32, end: u32) -> Result<Vec<Place>, Halt> {
        let (mut path, mut tile) = (vec![Place(end)], end);
        while tile != start {
            let (here, parent) =
                (self.graph.coordinates(tile), self.graph.coordinates(parents[tile as usize]));
            let (x, y) = (parent.0 as i32 - here.0 as i32, parent.1 as i32 - here.1 as i32);
            let (across, down) = (x.signum(), y.signum() * self.graph.rows.width as i32);
            // Backward, so the straight part of the leap comes first.
            let straight = if x.abs() > y.abs() { across } else { down };
            for (offset, moves) in
                [(straight, (x.abs() - y.abs()).abs()), (across + down, x.abs().min(y.abs()))]
            {
                for _ in 0..moves {
                    tile = tile.wrapping_add_signed(offset);
                    try_push(&mut path, Place(tile))?;
                }
            }
        }
        path.reverse();
        Ok(path)
    }
}

impl Jumps<'_> {
    /// Gives `visit` each leap from `place`. A stop on a diagonal is never one: the straight jumps
    /// from it are made at once.
    fn leap(
        &self,
        place: u32,
        back: u8,
        goals: &[(u32, u32)],
        visit: &mut dyn FnMut(Leap) -> Result<(), Halt>,
    ) -> Result<Reach, Halt> {
        let (exits, corners) = onward(&self.graph, place, back);
        // After a straight move, a diagonal matters only on the side of a corner.
        let diagonals = if back < 4 { corners | corners >> 1 | corners << 3 } else { 0xf };
        let here = self.graph.coordinates(place);
        let mut reach = Reach::at(here);
        for way in ways(exits & 0xf) {
            if let Some((to, moves)) = self.jump(place, here, way, goals) {
                visit(Leap { to, back: way ^ 2, price: u64::from(moves) * STRAIGHT })?;
            }
        }
        for way in ways(exits >> 4 & diagonals).map(|way| way | 4) {
            let (mut tile, mut at, mut price) = (place, here, 0);
            while let Some((stop, moves)) = self.jump(tile, at, way, goals) {
                (tile, at) = (stop, self.graph.coordinates(stop));
                price += u64::from(moves) * DIAGONAL;
                if goals.contains(&at) {
                    visit(Leap { to: tile, back: way ^ 2, price })?;
                    break;
                }
                for part in parts(way) {
                    if let Some((to, moves)) = self.jump(tile, at, part, goals) {
                        visit(Leap {
                            to,
                            back: part ^ 2,
                            price: price + u64::from(moves) * STRAIGHT,
                        })?;
                    }
                }
            }
            let to_wall = self.table[tile as usize][usize::from(way)].moves() as i32;
            let (across, down) = COMPASS[usize::from(way)];
            reach.extend((
                at.0.wrapping_add_signed(across * to_wall),
                at.1.wrapping_add_signed(down * to_wall),
            ));
        }
        Ok(reach)
    }
}

impl Expander for Jumps<'_> {
    #[inline(always)]
    fn expand(
        &self,
        place: u32,
        back: u8,
        mut visit: impl FnMut(u32, u8, u64) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (mut leaps, mut afresh) = (self.leaps.borrow_mut(), self.afresh.borrow_mut());
        let known =
            leaps.from((place, back), &self.goals, |note| self.leap(place, back, &[], note))?;
        if known.is_none() {
            afresh.clear();
            self.leap(place, back, &self.goals, &mut |leap| try_push(&mut afresh, leap))?;
        }
        for leap in known.unwrap_or(&afresh) {
            visit(leap.to, leap.back, leap.price)?;
        }
        Ok(())
    }
}
