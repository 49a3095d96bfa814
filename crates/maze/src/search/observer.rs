//! Watching a search as it runs.

use std::ops::ControlFlow;

use super::error::Halt;
use crate::Place;
use crate::rules::State;

/// Which end a search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wave {
    /// From the start.
    Forward,
    /// From the goals; only in a bidirectional search.
    Backward,
}

/// One thing that a search did.
///
/// A frontier holds each place once: queueing a place again replaces its entry. Breadth-first
/// takes the oldest entry and depth-first the newest. Greedy search takes the lowest `estimate`;
/// the others the lowest `cost + estimate`, then the lowest `estimate`. The lowest place settles
/// what is still tied.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A place joined the frontier, or got a better entry there.
    #[non_exhaustive]
    Queued {
        /// The place.
        place: Place,
        /// The place that it was reached from; none for where the wave begins. A leap of jump
        /// point search goes diagonally first, if it may, and then straight.
        from: Option<Place>,
        /// The cost so far (g); the number of moves where the search ignores cost.
        cost: f64,
        /// The weighted estimate of the rest (h), or 0.
        estimate: f64,
        /// Whose frontier it joined.
        wave: Wave,
    },
    /// A place left the frontier. Its neighbours are queued next.
    #[non_exhaustive]
    Expanded {
        /// The place.
        place: Place,
        /// Whose frontier it left.
        wave: Wave,
    },
    /// A walker stands on this place: first the start, then one move at a time.
    Walked(Place),
    /// A dead end was filled.
    Filled(Place),
    /// The search ended at this goal, or chose this meeting place of its two waves.
    Reached(Place),
    /// On a maze with rules, the state that the next `Queued` or `Expanded` is about. The frontier
    /// then holds each state once, and the lowest state settles a tie.
    State(State),
}

/// Follows a search, and may stop it. `()` is the observer that does neither.
///
/// ```
/// use hedgerow_maze::search::{Event, Query, Searcher};
///
/// let corridor = hedgerow_maze::Maze::from_tiles(5, 1, |_, _| true)?;
/// let mut events: Vec<Event> = Vec::new();
/// Searcher::new(&corridor).run_observed(&Query::default(), &mut events)?;
/// assert_eq!(events.last(), Some(&Event::Reached(corridor.goals()[0])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Observer {
    /// Asked once, at the outset. With `false` the search runs a build of its loop that makes no
    /// events at all.
    fn hears_events(&self) -> bool {
        true
    }

    /// Hears each event, in order.
    fn event(&mut self, _event: Event) {}

    /// Hears the number of places expanded, every few thousand. `Break` cancels the search.
    fn progress(&mut self, _expanded: u64) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Observer for () {
    fn hears_events(&self) -> bool {
        false
    }
}

impl Observer for Vec<Event> {
    fn event(&mut self, event: Event) {
        self.push(event);
    }
}

/// The observer as the loops see it. Unless `LOUD`, all that is left of it is a counter.
pub(super) struct Watch<'o, const LOUD: bool> {
    pub(super) observer: &'o mut dyn Observer,
    pub(super) expanded: u64,
}

impl<const LOUD: bool> Watch<'_, LOUD> {
    #[inline(always)]
    pub(super) fn tell(&mut self, event: impl FnOnce() -> Event) {
        if LOUD {
            self.observer.event(event());
        }
    }

    /// Tells of an event that counts as one place expanded.
    #[inline(always)]
    pub(super) fn count(&mut self, event: Event) -> Result<(), Halt> {
        self.tell(|| event);
        self.expanded += 1;
        if self.expanded.is_multiple_of(1 << 14) && self.observer.progress(self.expanded).is_break()
        {
            return Err(Halt::Cancelled);
        }
        Ok(())
    }
}
