//! The one loop behind A*, breadth-first, Dijkstra, greedy, depth-first and jump point search:
//! take a place off the frontier, and put on what it leads to.

use super::error::Halt;
use super::frontier::{Entry, Frontier};
use super::goals::Goals;
use super::graph::{FRACTION_BITS, Graph, ways};
use super::guide::Guide;
use super::ledger::{Ledger, ROOT, is_waiting};
use super::observer::Watch;
use super::{Event, Wave};
use crate::{Maze, Place};

/// Says what a place leads to.
pub(super) trait Expander {
    /// Calls `visit` with each place to try, the way back from there, and the cost of going.
    fn expand(
        &self,
        place: u32,
        back: u8,
        visit: impl FnMut(u32, u8, u64) -> Result<(), Halt>,
    ) -> Result<(), Halt>;
}

/// Every neighbour but the one just left.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'m, G> {
    pub(super) maze: &'m Maze,
    pub(super) graph: G,
    pub(super) wave: Wave,
}

impl<G: Graph> Expander for Neighbours<'_, G> {
    #[inline(always)]
    fn expand(
        &self,
        place: u32,
        back: u8,
        mut visit: impl FnMut(u32, u8, u64) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        for way in ways(self.graph.exits(place) & !(1 << back)) {
            let (next, back) = self.graph.step(place, way);
            // The backward wave prices the move as it will be walked.
            let entered = if self.wave == Wave::Forward { next } else { place };
            let terrain = u64::from(self.maze.terrain(Place(entered)).cost());
            visit(next, back, self.graph.length(way) * terrain)?;
        }
        Ok(())
    }
}

/// A search spreading from one end.
pub(super) struct Explorer<F, L, H> {
    pub(super) frontier: F,
    pub(super) ledger: L,
    pub(super) guide: H,
    pub(super) wave: Wave,
}

/// A place just taken off the frontier.
#[derive(Clone, Copy)]
pub(super) struct Taken {
    pub(super) place: u32,
    pub(super) cost: u64,
    back: u8,
}

impl<F: Frontier, L: Ledger, H: Guide> Explorer<F, L, H> {
    pub(super) fn forward(frontier: F, ledger: L, guide: H) -> Self {
        Self { frontier, ledger, guide, wave: Wave::Forward }
    }

    /// Spreads from `start` until it takes a goal, which it gives. Tells `queued` each place
    /// that it queues, and from where.
    #[inline(always)]
    pub(super) fn run<const LOUD: bool>(
        &mut self,
        expander: &impl Expander,
        start: u32,
        goals: &Goals,
        watch: &mut Watch<LOUD>,
        mut queued: impl FnMut(u32, u32),
    ) -> Result<Option<u32>, Halt> {
        self.begin(start, watch)?;
        while let Some(taken) = self.take() {
            watch.count(Event::Expanded { place: Place(taken.place), wave: self.wave })?;
            if goals.contains(taken.place) {
                watch.tell(|| Event::Reached(Place(taken.place)));
                return Ok(Some(taken.place));
            }
            self.spread(expander, taken, watch, |next, _| queued(next, taken.place))?;
        }
        Ok(None)
    }

    pub(super) fn begin<const LOUD: bool>(
        &mut self,
        root: u32,
        watch: &mut Watch<LOUD>,
    ) -> Result<(), Halt> {
        self.ledger.offer(root, 0, ROOT);
        self.queue(root, None, 0, watch)
    }

    /// Skips the entries that a better one has overtaken.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<Taken> {
        loop {
            let marks = &*self.ledger.marks();
            let entry = self.frontier.pop_among(|place| is_waiting(marks, place))?;
            if let Some(back) = self.ledger.close(entry.place()) {
                return Some(Taken { place: entry.place(), cost: self.ledger.cost(entry), back });
            }
        }
    }

    /// Queues what `from` leads to, and tells `queued` each place and its cost.
    #[inline(always)]
    pub(super) fn spread<const LOUD: bool>(
        &mut self,
        expander: &impl Expander,
        from: Taken,
        watch: &mut Watch<LOUD>,
        mut queued: impl FnMut(u32, u64),
    ) -> Result<(), Halt> {
        expander.expand(
            from.place,
            from.back,
            #[inline(always)]
            |next, back, price| {
                let cost = from.cost + if L::FRACTION_BITS == 0 { 1 } else { price };
                if self.ledger.offer(next, cost, back) {
                    self.queue(next, Some(from.place), cost, watch)?;
                    queued(next, cost);
                }
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn queue<const LOUD: bool>(
        &mut self,
        place: u32,
        from: Option<u32>,
        cost: u64,
        watch: &mut Watch<LOUD>,
    ) -> Result<(), Halt> {
        let estimate = self.guide.estimate(place) >> (FRACTION_BITS - L::FRACTION_BITS);
        let real = |fixed: u64| fixed as f64 / (1u64 << L::FRACTION_BITS) as f64;
        watch.tell(|| Event::Queued {
            place: Place(place),
            from: from.map(Place),
            cost: real(cost),
            estimate: real(estimate),
            wave: self.wave,
        });
        let rank = if self.guide.is_greedy() { estimate } else { cost + estimate };
        let tie = u32::try_from(estimate >> L::FRACTION_BITS.saturating_sub(12));
        self.frontier.push(Entry::new(rank, tie.unwrap_or(u32::MAX), place))
    }
}
