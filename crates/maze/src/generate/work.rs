//! A maze under construction, and who is told about it.

use super::Event;
use crate::progress::Progress;
use crate::random::Random;
use crate::{Maze, Place, Side};

pub(super) type Observer<'a> = Box<dyn FnMut(Event) + 'a>;

pub(super) struct Work<'a> {
    pub(super) maze: Maze,
    pub(super) random: Random,
    pub(super) observer: Option<Observer<'a>>,
    pub(super) progress: Progress<'a>,
}

impl Work<'_> {
    #[inline]
    pub(super) fn tell(&mut self, event: Event) {
        if let Some(observer) = &mut self.observer {
            observer(event);
        }
    }

    /// Breaks or builds a wall between two cells.
    pub(super) fn set_open(&mut self, cell: Place, side: Side, open: bool) {
        if let Some((passage, _)) = self.maze.grid.passage(cell, side) {
            self.maze.open.put(passage, open);
            self.tell(if open { Event::Opened(cell, side) } else { Event::Closed(cell, side) });
        }
    }
}
