//! The state of a search after some of its events. Going from one such state to another, forward
//! or back, costs only the events between them.

use std::ops::Range;

use hedgerow_maze::Place;
use hedgerow_maze::search::{Event, Search, Wave};

use crate::Structure;

/// A [`Event::Queued`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) place: Place,
    pub(super) from: Option<Place>,
    pub(super) cost: f64,
    pub(super) estimate: f64,
    pub(super) wave: Wave,
}

impl Entry {
    pub(super) fn of(event: &Event) -> Option<Self> {
        let &Event::Queued { place, from, cost, estimate, wave, .. } = event else { return None };
        Some(Self { place, from, cost, estimate, wave })
    }
}

/// An index into the events, or none, in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EventId(u32);

impl EventId {
    fn new(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    pub(super) fn index(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

/// What one wave, or the walker, last did to a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Unseen,
    Waiting,
    Expanded,
    /// By the event of this index.
    Filled(usize),
    Visited,
    Revisited,
}

pub(super) fn subject(event: &Event) -> Option<(Place, Wave)> {
    match *event {
        Event::Queued { place, wave, .. } | Event::Expanded { place, wave, .. } => {
            Some((place, wave))
        }
        Event::Walked(place) | Event::Filled(place) => Some((place, Wave::Forward)),
        _ => None,
    }
}

pub(super) struct Replay {
    /// None for a player or a program.
    search: Option<Search>,
    pub(super) events: Vec<Event>,
    /// For each event, the one before it about the same place and wave.
    earlier: Vec<EventId>,
    /// For each event that queues a place, the one that queued the place that it comes from. For
    /// each that walks, see [`Self::link_walk`].
    parents: Vec<EventId>,
    /// For each event that walks, the one that then ends the walker's way from the start.
    trail_ends: Vec<EventId>,
    places: usize,
    /// For each place of the forward wave and then of the backward one, its latest event.
    latest: Vec<EventId>,
    applied: usize,
    /// A bit for each event, set while it is a place's entry in the frontier.
    waiting: Vec<u64>,
    frontier_lens: [usize; 2],
}

impl Replay {
    /// Stands after the last of `events`, whose places are numbered below `places`.
    pub(super) fn new(events: Vec<Event>, places: usize, search: Option<Search>) -> Self {
        let waves = if search == Some(Search::Bidirectional) { 2 } else { 1 };
        let mut replay = Self {
            search,
            earlier: Vec::with_capacity(events.len()),
            parents: Vec::with_capacity(events.len()),
            trail_ends: Vec::new(),
            places,
            latest: vec![EventId::default(); if events.is_empty() { 0 } else { places * waves }],
            applied: 0,
            waiting: vec![0; events.len().div_ceil(64)],
            frontier_lens: [0; 2],
            events,
        };
        let mut trail = Vec::new();
        for index in 0..replay.events.len() {
            let event = replay.events[index];
            let parent = match event {
                Event::Queued { from: Some(from), wave, .. } => replay.queuing(from, wave),
                Event::Walked(place) => replay.link_walk(&mut trail, place),
                _ => EventId::default(),
            };
            let earlier = subject(&event).map(|(place, wave)| replay.latest(place, wave));
            replay.earlier.push(earlier.unwrap_or_default());
            replay.parents.push(parent);
            replay.go_to(index + 1);
        }
        replay
    }

    /// Takes the next event, a step to `place`, onto `trail`, and gives the step before it there.
    fn link_walk(&mut self, trail: &mut Vec<EventId>, place: Place) -> EventId {
        let place_of = |id: &EventId| Some(subject(&self.events[id.index()?])?.0);
        let before = self.latest(place, Wave::Forward);
        let end_before = before.index().and_then(|it| self.trail_ends.get(it));
        // Trémaux turns straight back from a place seen before; the wall follower cuts the loop.
        let cuts_back = match self.search {
            Some(Search::Tremaux) => {
                trail.iter().nth_back(1).and_then(place_of) == Some(place)
                    && self.current().map(|it| it.0) == trail.last().and_then(place_of)
            }
            Some(_) => end_before.is_some_and(|end| trail.binary_search(end).is_ok()),
            None => false,
        };
        let parent = trail.last().copied().unwrap_or_default();
        if cuts_back {
            while trail.pop_if(|last| place_of(last) != Some(place)).is_some() {}
        } else if before.index().is_none() || self.search != Some(Search::Tremaux) {
            trail.push(EventId::new(self.applied));
        }
        self.trail_ends.resize(self.applied + 1, trail.last().copied().unwrap_or_default());
        parent
    }

    fn slot(&self, place: Place, wave: Wave) -> usize {
        place.index() + if wave == Wave::Backward { self.places } else { 0 }
    }

    fn latest(&self, place: Place, wave: Wave) -> EventId {
        self.latest.get(self.slot(place, wave)).copied().unwrap_or_default()
    }

    pub(super) fn phase(&self, place: Place, wave: Wave) -> Phase {
        let Some(index) = self.latest(place, wave).index() else { return Phase::Unseen };
        match self.events[index] {
            Event::Queued { .. } => Phase::Waiting,
            Event::Expanded { .. } => Phase::Expanded,
            Event::Filled(_) => Phase::Filled(index),
            _ if self.earlier[index].index().is_some() => Phase::Revisited,
            _ => Phase::Visited,
        }
    }

    /// The event that last queued `place`.
    pub(super) fn queuing(&self, place: Place, wave: Wave) -> EventId {
        let history =
            std::iter::successors(self.latest(place, wave).index(), |&it| self.earlier[it].index());
        let last = history.take(2).find(|&it| matches!(self.events[it], Event::Queued { .. }));
        last.map(EventId::new).unwrap_or_default()
    }

    pub(super) fn entry(&self, place: Place, wave: Wave) -> Option<Entry> {
        Entry::of(&self.events[self.queuing(place, wave).index()?])
    }

    pub(super) fn parent(&self, event: EventId) -> EventId {
        event.index().map(|index| self.parents[index]).unwrap_or_default()
    }

    pub(super) fn frontier_len(&self) -> usize {
        self.frontier_lens.iter().sum()
    }

    /// The events so far, the latest first, each with its index.
    fn past(&self) -> impl Iterator<Item = (usize, &Event)> {
        self.events[..self.applied].iter().enumerate().rev()
    }

    /// The place that was last expanded, filled or walked to.
    pub(super) fn current(&self) -> Option<(Place, Wave)> {
        self.past().find_map(|(_, event)| subject(event).filter(|_| Entry::of(event).is_none()))
    }

    /// The event that ends the way from where `wave` began to where it now is.
    pub(super) fn trail_end(&self, wave: Wave) -> EventId {
        if wave == Wave::Backward && self.search != Some(Search::Bidirectional) {
            return EventId::default();
        }
        let end = self.past().find_map(|(index, event)| match *event {
            Event::Reached(place) if self.trail_ends.is_empty() => Some(self.queuing(place, wave)),
            Event::Expanded { place, wave: own, .. } if own == wave => {
                Some(self.queuing(place, wave))
            }
            Event::Walked(_) => Some(self.trail_ends[index]),
            Event::Filled(_) => Some(EventId::default()),
            _ => None,
        });
        end.unwrap_or_default()
    }

    /// Becomes the state after the first `end` events.
    pub(super) fn go_to(&mut self, end: usize) {
        (self.applied..end).for_each(|index| self.switch(index, true));
        (end..self.applied).rev().for_each(|index| self.switch(index, false));
        self.applied = end;
    }

    /// The events that going to `end` does or undoes.
    pub(super) fn span_to(&self, end: usize) -> Range<usize> {
        self.applied.min(end)..self.applied.max(end)
    }

    /// Does or undoes the event at `index`.
    fn switch(&mut self, index: usize, is_done: bool) {
        let Some((place, wave)) = subject(&self.events[index]) else { return };
        let (mut old, mut new) = (self.earlier[index], EventId::new(index));
        if !is_done {
            (old, new) = (new, old);
        }
        let slot = self.slot(place, wave);
        self.latest[slot] = new;
        for (id, change) in [(old, -1), (new, 1)] {
            if let Some(index) = id.index().filter(|&it| Entry::of(&self.events[it]).is_some()) {
                self.waiting[index / 64] ^= 1 << (index % 64);
                let len = &mut self.frontier_lens[usize::from(wave == Wave::Backward)];
                *len = len.wrapping_add_signed(change);
            }
        }
    }

    /// By how many the event at `index` changes the places that wait, and those expanded.
    pub(super) fn effect(&self, index: usize) -> (i32, i32) {
        let count = |index: Option<usize>| match index.map(|index| &self.events[index]) {
            Some(Event::Queued { .. }) => (1, 0),
            Some(Event::Expanded { .. }) => (0, 1),
            _ => (0, 0),
        };
        let (after, before) = (count(Some(index)), count(self.earlier[index].index()));
        (after.0 - before.0, after.1 - before.1)
    }

    /// The frontier whose turn it is: its length, and the first entries to leave it, in order.
    pub(super) fn next(&self) -> (usize, Vec<Entry>) {
        let wave = match (self.search, self.current()) {
            (Some(Search::Bidirectional), Some((_, Wave::Forward))) => Wave::Backward,
            _ => Wave::Forward,
        };
        let words = self.waiting[..self.applied.div_ceil(64)].iter().enumerate();
        let indices = words.filter(|(_, word)| **word != 0).flat_map(|(nth, &word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| nth * 64 + bit)
        });
        let entries = indices.filter_map(|index| Entry::of(&self.events[index]));
        let entries = entries.filter(|entry| entry.wave == wave);
        let first = match self.search {
            Some(Search::Bfs | Search::DeadEndFill) => {
                entries.take(Structure::MOST_CHIPS).collect()
            }
            Some(Search::Dfs) => entries.rev().take(Structure::MOST_CHIPS).collect(),
            search => lowest(entries.collect(), search == Some(Search::Greedy)),
        };
        (self.frontier_lens[usize::from(wave == Wave::Backward)], first)
    }
}

fn lowest(mut entries: Vec<Entry>, is_greedy: bool) -> Vec<Entry> {
    // Floats that are not negative order as their bits do.
    let key = |entry: &Entry| {
        let rank = entry.estimate + if is_greedy { 0.0 } else { entry.cost };
        (rank.to_bits(), entry.estimate.to_bits(), entry.place)
    };
    if entries.len() > Structure::MOST_CHIPS {
        entries.select_nth_unstable_by_key(Structure::MOST_CHIPS, key);
        entries.truncate(Structure::MOST_CHIPS);
    }
    entries.sort_by_key(key);
    entries
}
