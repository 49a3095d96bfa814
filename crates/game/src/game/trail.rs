//! The moves that stand, which undo takes back, and the footprints that they left.

use std::collections::HashMap;

use hedgerow_maze::Place;

use crate::puzzle::Bag;

/// The mark of the last time that the player passed through a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// Where the player came from; nowhere on first leaving the start.
    pub from: Option<Place>,
    /// Where the player went next.
    pub to: Place,
    /// How many times the player has walked off this place; at least 1.
    pub count: u32,
    /// How many steps ago; 0 for the newest print.
    pub age: u32,
}

#[derive(Clone, Copy, Debug)]
struct Stand {
    place: Place,
    bag: Bag,
    begins_command: bool,
    /// How many times the player had left `place` before, and the index of the last such stand.
    earlier: Option<Visits>,
}

#[derive(Clone, Copy, Debug)]
struct Visits {
    count: u32,
    last: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Trail {
    past: Vec<Stand>,
    here: Stand,
    /// Grows with the walk and not with the maze.
    left: HashMap<Place, Visits>,
}

impl Trail {
    pub(super) fn new(place: Place, bag: Bag) -> Self {
        let here = Stand { place, bag, begins_command: true, earlier: None };
        Self { past: Vec::new(), here, left: HashMap::new() }
    }

    pub(super) fn place(&self) -> Place {
        self.here.place
    }

    pub(super) fn bag(&self) -> Bag {
        self.here.bag
    }

    pub(super) fn came_from(&self) -> Option<Place> {
        self.past.last().map(|stand| stand.place)
    }

    pub(super) fn advance(&mut self, place: Place, bag: Bag, begins_command: bool) {
        let count = self.here.earlier.map_or(1, |visits| visits.count + 1);
        self.left.insert(self.here.place, Visits { count, last: self.past.len() as u32 });
        self.past.push(self.here);
        self.here = Stand { place, bag, begins_command, earlier: self.left.get(&place).copied() };
    }

    /// Takes back one move, and says whether it was the first of its command.
    pub(super) fn retreat(&mut self) -> Option<bool> {
        let undone = std::mem::replace(&mut self.here, self.past.pop()?);
        match self.here.earlier {
            Some(visits) => self.left.insert(self.here.place, visits),
            None => self.left.remove(&self.here.place),
        };
        Some(undone.begins_command)
    }

    pub(super) fn footprint(&self, place: Place) -> Option<Footprint> {
        self.left.get(&place).map(|&visits| self.print_of(visits))
    }

    pub(super) fn footprints(&self) -> impl Iterator<Item = (Place, Footprint)> + '_ {
        self.left.iter().map(|(&place, &visits)| (place, self.print_of(visits)))
    }

    fn print_of(&self, Visits { count, last }: Visits) -> Footprint {
        let index = last as usize;
        Footprint {
            from: index.checked_sub(1).map(|before| self.past[before].place),
            to: self.past.get(index + 1).unwrap_or(&self.here).place,
            count,
            age: self.past.len() as u32 - 1 - last,
        }
    }
}
