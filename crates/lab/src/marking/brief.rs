//! The whole maze as a program reads it: one fact to a line, each begun by a word.

use std::fmt::{self, Write};

use hedgerow_maze::rules::Move;
use hedgerow_maze::{Maze, Place};

use super::Problem;
use crate::{Error, check_size, coordinates};

impl Problem {
    /// Fails if `maze` is too large for a [`brief`](Self::brief).
    pub fn check_size(maze: &Maze) -> Result<(), Error> {
        check_size(maze).map_err(|_| Error::TooLargeForPrograms)
    }

    pub fn brief(&self) -> Result<String, Error> {
        Self::check_size(&self.maze)?;
        // Moves are listed as if every door were open and there were no cat.
        let (mut open, mut rules) = (Maze::clone(&self.maze), self.maze.rules().clone());
        (rules.locks, rules.cat) = Default::default();
        open.set_rules(rules)?;
        let mut text = String::new();
        let written =
            self.write_things(&mut text).and_then(|()| self.write_moves(&mut text, &open));
        written.expect("a string takes any text");
        Ok(text)
    }

    /// A tunnel shares its coordinates with the bridge over it.
    fn name(&self, place: Place) -> String {
        coordinates(&self.maze, place) + if self.maze.is_tunnel(place) { "u" } else { "" }
    }

    fn write_things(&self, text: &mut String) -> fmt::Result {
        let (maze, rules) = (&self.maze, self.maze.rules());
        let (width, height) = maze.grid().size();
        writeln!(text, "size {width} {height}\nstart {}", self.name(maze.start()))?;
        let goals = if rules.cheeses.is_empty() { maze.goals() } else { &[] };
        for (word, places) in
            [("goal", goals), ("cheese", &rules.cheeses), ("cat", rules.cat.as_slice())]
        {
            places.iter().try_for_each(|&place| writeln!(text, "{word} {}", self.name(place)))?;
        }
        let lock =
            |lock: &hedgerow_maze::rules::Lock| [lock.key, lock.door].map(|it| self.name(it));
        rules.locks.iter().map(lock).try_for_each(|[key, door]| writeln!(text, "lock {key} {door}"))
    }

    fn write_moves(&self, text: &mut String, open: &Maze) -> fmt::Result {
        let mut state = open.start_state();
        for from in open.places() {
            state.place = from;
            let ends: Vec<Place> = match open.has_rules() {
                true => {
                    let moves = open.moves(state).filter(|(chosen, _)| *chosen != Move::Wait);
                    moves.map(|(_, next)| next.place).collect()
                }
                false => open.neighbours(from).chain(self.slants(from)).collect(),
            };
            let name = self.name(from);
            for to in ends {
                writeln!(text, "move {name} {} {}", self.name(to), self.cost_of(&[from, to]))?;
            }
        }
        Ok(())
    }
}
