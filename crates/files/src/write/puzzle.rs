//! A puzzle's things as characters, in text that is only to be looked at.

use std::collections::HashMap;

use hedgerow_maze::rules::{Rule, Thing};
use hedgerow_maze::{Axis, Maze, Place};

use crate::tiles::TileView;

const CHEESE: [char; 3] = ['▃', '▅', '▇'];
const CAT: [char; 3] = ['^', 'o', '^'];
pub(super) const ICE: &str = ":::";
pub(super) const PATH_ON_ICE: &str = ":•:";

/// Whether text that is [only looked at](crate::WriteOptions::display_only) can draw `maze` in
/// [`Format::Unicode`](crate::Format::Unicode): one floor of squares, and with rules, of cells.
#[doc(hidden)]
pub fn text_can_show(maze: &Maze) -> bool {
    maze.grid().is_plain_squares() && !(maze.has_rules() && maze.is_tiled())
}

/// What to write on the cells that hold a thing and the gaps that hold a one-way door, by tile.
pub(super) fn labels(view: &TileView<'_>) -> HashMap<(u32, u32), String> {
    let (maze, rules) = (view.maze(), view.maze().rules());
    let places = rules.things().map(|(place, _)| place).chain(rules.cat);
    let cells = places.map(|place| (view.tile_of(place), String::from_iter(label(maze, place))));
    let gaps = rules.one_way.iter().map(|ends| {
        let [(from_x, from_y), (x, y)] = ends.map(|end| view.tile_of(end));
        let arrow = match (x > from_x, x < from_x, y > from_y) {
            (true, ..) => "▷",
            (_, true, _) => "◁",
            (.., true) => "▽▽▽",
            _ => "△△△",
        };
        ((x.midpoint(from_x), y.midpoint(from_y)), arrow.into())
    });
    cells.chain(gaps).collect()
}

/// The outer characters give way to whatever shares the thing's cell.
fn label(maze: &Maze, place: Place) -> [char; 3] {
    let nth = |first: u8, index: usize| char::from(first + index as u8);
    let mut label = match maze.rules().thing_at(place) {
        Some(Thing::Key(lock)) => [nth(b'a', lock), '-', '+'],
        Some(Thing::Door(lock)) => ['[', nth(b'A', lock), ']'],
        Some(Thing::Portal(pair)) => ['(', nth(b'1', pair), ')'],
        Some(_) => CHEESE,
        None if maze.goals().contains(&place) && !maze.rules().has(Rule::Cheeses) => {
            [' ', 'E', ' ']
        }
        None => CAT,
    };
    if maze.rules().cat == Some(place) {
        let name = if label[0].is_alphabetic() { label[0] } else { label[1] };
        label = [CAT[0], name, CAT[2]];
    }
    if maze.start() == place {
        label[0] = 'S';
    }
    if let Some(crossing) = maze.crossing_at(place) {
        label[2] = if crossing.bridge == Axis::Horizontal { '═' } else { '║' };
    }
    label
}

/// A line for each rule, saying what its marks mean.
pub(super) fn legend(maze: &Maze) -> impl Iterator<Item = &'static str> {
    maze.rules().kinds().filter_map(|rule| match rule {
        Rule::Cheeses => Some("▃▅▇  cheese: eat them all, in any order"),
        Rule::Locks => Some("a-+  key: it opens the door [A]"),
        Rule::OneWay => Some(" ▷   one-way door: go only the way it points"),
        Rule::Portals => Some("(1)  portal: one move to its twin, if you choose"),
        Rule::Ice => Some(":::  ice: you slide until a wall or dry floor stops you"),
        Rule::Cat => Some("^o^  cat: two steps toward you after each move or wait, sideways first"),
        _ => None,
    })
}
