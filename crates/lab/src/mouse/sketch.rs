//! What a mouse has drawn: the walls that it believes in, and its colours and text.

use std::collections::{BTreeMap, BTreeSet};

use super::arena::{Arena, Spot};
use super::command::{Label, Mark};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sketch {
    /// By their middles.
    pub(super) walls: BTreeSet<Spot>,
    pub(super) colours: BTreeMap<Spot, u8>,
    pub(super) texts: BTreeMap<Spot, Label>,
}

impl Sketch {
    /// Returns whether it made a difference. One off the maze does not.
    pub(super) fn add(&mut self, arena: &Arena, mark: Mark) -> bool {
        match mark {
            Mark::Wall { x, y, .. } | Mark::Colour { x, y, .. } | Mark::Text { x, y, .. }
                if !arena.has_cell(x, y) =>
            {
                false
            }
            Mark::Wall { x, y, side, is_set } => {
                let wall = Spot::middle_of(x, y).ahead(side);
                if is_set { self.walls.insert(wall) } else { self.walls.remove(&wall) }
            }
            Mark::Colour { x, y, letter } => set(&mut self.colours, Spot::middle_of(x, y), letter),
            Mark::Text { x, y, text } => {
                let text = Some(text).filter(|text| *text != Label::default());
                set(&mut self.texts, Spot::middle_of(x, y), text)
            }
            Mark::ClearColours => !std::mem::take(&mut self.colours).is_empty(),
            Mark::ClearTexts => !std::mem::take(&mut self.texts).is_empty(),
        }
    }
}

fn set<T: Copy + PartialEq>(map: &mut BTreeMap<Spot, T>, cell: Spot, value: Option<T>) -> bool {
    let before = match value {
        Some(value) => map.insert(cell, value),
        None => map.remove(&cell),
    };
    before != value
}
