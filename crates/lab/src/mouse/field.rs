//! The mice that are side by side in the lab, on whichever maze it holds.

use std::sync::Arc;

use hedgerow_maze::Maze;
use hedgerow_words::Failure;

use super::{Arena, Goals, MouseRun, Pilot};
use crate::{Error, MOST_LANES};

/// The maze that the runs are on, and its arena or why it has none.
type Ground = (Arc<Maze>, Result<Arc<Arena>, Failure>);

pub(crate) struct Field {
    /// They outlast a maze that does not suit them.
    pub(crate) pilots: Vec<Pilot>,
    pub(crate) goals: Goals,
    ground: Option<Ground>,
    pub(crate) runs: Vec<MouseRun>,
}

impl Default for Field {
    fn default() -> Self {
        Self { pilots: Vec::new(), goals: Goals::Centre, ground: None, runs: Vec::new() }
    }
}

impl Field {
    /// Runs from a file, all in the arena that `maze` is of.
    pub(crate) fn of_saved(maze: Arc<Maze>, runs: Vec<MouseRun>) -> Self {
        let pilots = runs.iter().map(|run| run.pilot().clone()).collect();
        let ground = runs.first().map(|run| (maze, Ok(Arc::clone(&run.arena))));
        Self { pilots, goals: Goals::Centre, ground, runs }
    }

    pub(crate) fn arena(&self) -> Option<Result<&Arc<Arena>, &Failure>> {
        self.ground.as_ref().map(|(_, arena)| arena.as_ref())
    }

    pub(crate) fn set_goals(&mut self, goals: Goals) {
        (self.goals, self.ground) = (goals, None);
    }

    /// Gives each pilot a run on `maze`, and keeps those that there are.
    pub(crate) fn settle(&mut self, maze: &Arc<Maze>) {
        if !self.ground.as_ref().is_some_and(|(known, _)| Arc::ptr_eq(known, maze)) {
            self.ground = Some((Arc::clone(maze), arena_of(maze, self.goals).map_err(Into::into)));
            self.pilots.retain(|pilot| !matches!(pilot, Pilot::Saved(_)));
            self.runs.clear();
        }
        if self.pilots.is_empty() {
            self.pilots.push(Pilot::FloodFill);
        }
        self.pilots.truncate(MOST_LANES);
        let Some((_, Ok(arena))) = &self.ground else { return };
        let mut kept = std::mem::take(&mut self.runs);
        for pilot in &self.pilots {
            self.runs.push(match kept.iter().position(|run| run.pilot() == pilot) {
                Some(index) => kept.remove(index),
                None => MouseRun::new(Arc::clone(arena), pilot.clone(), Vec::new()),
            });
        }
    }
}

fn arena_of(maze: &Maze, goals: Goals) -> Result<Arc<Arena>, Error> {
    let arena = Arena::new(maze, goals)?;
    MouseRun::check_size(&arena).map(|()| Arc::new(arena))
}
