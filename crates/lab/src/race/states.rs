//! A search over a puzzle's states.
//!
//! It is replayed as any other search, on a graph whose places are the numbers of its states. This
//! maps those numbers back, and counts the states of each cell.

use std::ops::Range;

use hedgerow_maze::rules::State;
use hedgerow_maze::search::{Event, Wave};
use hedgerow_maze::{Maze, Place};

use super::replay::{Entry, Phase, Replay, subject};

/// Whether the mouse can stand on one cell of `maze` in more than one state.
pub fn has_layers(maze: &Maze) -> bool {
    let rules = maze.rules();
    rules.cat.is_some() || rules.cheeses.len() > 1 || !rules.locks.is_empty()
}

/// The most states that `maze` can have.
pub(crate) fn most_states(maze: &Maze) -> u64 {
    let (rules, cells) = (maze.rules(), u64::from(maze.grid().cell_count()));
    let holdings = 1 << (rules.cheeses.len() + rules.locks.len());
    (cells * holdings).saturating_mul(if rules.cat.is_some() { cells } else { 1 })
}

/// What a search knows of one cell, over all its states.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) expanded: u32,
    pub(super) waiting: u32,
    /// The number of the first of them.
    first: Option<Place>,
}

pub(super) struct States {
    /// In order, which settles ties as the search does, and keeps those of a cell together.
    all: Vec<State>,
    /// By cell.
    tallies: Vec<Tally>,
    cells_expanded: usize,
    most_in_a_cell: u32,
}

impl States {
    /// Takes the states out of `events`, and puts their numbers in the stead of places.
    pub(super) fn extract(maze: &Maze, events: &mut Vec<Event>) -> Self {
        let state_of =
            |event: &Event| if let Event::State(state) = event { Some(*state) } else { None };
        let mut all: Vec<State> = events.iter().filter_map(state_of).collect();
        all.sort_unstable();
        all.dedup();
        let (mut number, mut expanded) = (Place(0), None);
        events.retain_mut(|event| {
            match event {
                Event::State(state) => {
                    number = Place(all.partition_point(|other| other < state) as u32);
                    return false;
                }
                Event::Queued { place, from, .. } => (*place, *from) = (number, expanded),
                Event::Expanded { place, .. } => (*place, expanded) = (number, Some(number)),
                Event::Reached(place) => *place = number,
                _ => {}
            }
            true
        });
        let mut tallies = vec![Tally::default(); maze.place_count()];
        for (number, state) in (0..).map(Place).zip(&all) {
            tallies[state.place.index()].first.get_or_insert(number);
        }
        Self { all, tallies, cells_expanded: 0, most_in_a_cell: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn get(&self, number: Place) -> State {
        self.all[number.index()]
    }

    /// Counts the `events` of `replay` in, or with a `sign` of -1 out again.
    pub(super) fn count(&mut self, replay: &Replay, events: Range<usize>, sign: i32) {
        for index in events {
            let Some((number, _)) = subject(&replay.events[index]) else { continue };
            let (waiting, expanded) = replay.effect(index);
            let tally = &mut self.tallies[self.all[number.index()].place.index()];
            self.cells_expanded -= usize::from(tally.expanded != 0);
            // Events are counted out oldest first, so a count may pass below zero on the way.
            tally.waiting = tally.waiting.wrapping_add_signed(waiting * sign);
            tally.expanded = tally.expanded.wrapping_add_signed(expanded * sign);
            self.cells_expanded += usize::from(tally.expanded != 0);
            if sign > 0 {
                self.most_in_a_cell = self.most_in_a_cell.max(tally.expanded);
            }
        }
    }

    pub(super) fn tally(&self, cell: Place) -> Tally {
        self.tallies.get(cell.index()).copied().unwrap_or_default()
    }

    /// The cells in which some state has been expanded.
    pub(super) fn cells_expanded(&self) -> usize {
        self.cells_expanded
    }

    /// In the whole run.
    pub(super) fn most_in_a_cell(&self) -> u32 {
        self.most_in_a_cell
    }

    /// The entry of a state of `cell`, as if it were the cell's own.
    pub(super) fn entry(&self, replay: &Replay, cell: Place) -> Option<Entry> {
        let entry = replay.entry(self.tally(cell).first?, Wave::Forward)?;
        Some(Entry { place: cell, from: None, ..entry })
    }

    fn numbers_in(&self, cell: Place) -> Range<u32> {
        let first_at = |cell: u32| self.all.partition_point(|state| state.place.0 < cell) as u32;
        first_at(cell.0)..first_at(cell.0 + 1)
    }

    /// The other states of the same cell that have been expanded.
    pub(super) fn twins(&self, replay: &Replay, state: State) -> impl Iterator<Item = State> {
        let numbers = self.numbers_in(state.place).map(Place);
        let expanded =
            numbers.filter(|&number| replay.phase(number, Wave::Forward) == Phase::Expanded);
        expanded.map(|number| self.get(number)).filter(move |&other| other != state)
    }
}
