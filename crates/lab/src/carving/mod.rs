//! One generator, recorded.

mod explain;
mod replay;
mod tape;

use std::sync::Arc;

use hedgerow_draw::{Canvas, Colour, Theme};
use hedgerow_maze::generate::{Event, Stage};
use hedgerow_maze::{Algorithm, Maze, Place};
pub use tape::Tape;

use super::show::shade;
use super::{Chip, Explanation, Look, Show, Structure};
use crate::Error;
use hedgerow_words::Words;
use replay::Replay;
use tape::changes_walls;

pub struct Carving {
    tape: Tape,
    algorithm: Algorithm,
    /// With its ends and terrain, which come without events. It is shown after the last of them.
    finished: Arc<Maze>,
    places: f64,
    /// How many events have happened by each step.
    ends: Vec<u32>,
    step: usize,
    /// States on the way, each with its step, so that going back need not start from nothing.
    landmarks: Vec<(usize, Replay)>,
    replay: Replay,
}

/// The most memory that landmarks take, roughly, and the fewest events that are worth one.
const LANDMARK_BYTES: usize = 16 << 20;
const LANDMARK_SPACING: usize = 1 << 16;

/// Whether `event` begins a step. The events up to the next such one are its consequences.
fn leads(algorithm: Algorithm, event: Event) -> bool {
    match algorithm {
        Algorithm::Prim | Algorithm::PrimTiles | Algorithm::PrimFrontier => {
            matches!(event, Event::Unlisted(_))
        }
        Algorithm::AldousBroder => matches!(event, Event::Moved(_)),
        Algorithm::Sidewinder => matches!(event, Event::Listed(_)),
        _ => !matches!(event, Event::Listed(_) | Event::Moved(_) | Event::Rooted(_)),
    }
}

fn step_ends(tape: &Tape) -> Vec<u32> {
    let algorithm = tape.recipe().algorithm;
    let (mut ends, mut stage, mut has_changed) = (Vec::new(), Stage::Carve, false);
    for (index, event) in (0..).zip(tape.events(0..tape.len())) {
        let begins = match event {
            Event::Stage(next) => std::mem::replace(&mut stage, next) != next,
            _ => {
                stage != Stage::Carve
                    || leads(algorithm, event)
                    || (has_changed && changes_walls(event))
            }
        };
        if begins {
            ends.push(index);
        }
        has_changed = changes_walls(event) || (has_changed && !begins);
    }
    // The last step but one ends the events, and the last shows the finished maze.
    ends.extend([tape.len() as u32; 2]);
    ends
}

impl Carving {
    /// `finished` is the maze that `tape` makes.
    pub fn new(tape: Tape, finished: Arc<Maze>) -> Result<Self, Error> {
        let ends = step_ends(&tape);
        let mut replay = Replay::new(tape.recipe().generator().blank()?);
        tape.events(0..ends[0] as usize).for_each(|event| replay.apply(event));
        let mut carving = Self {
            algorithm: tape.recipe().algorithm,
            places: finished.places().count() as f64,
            landmarks: vec![(0, replay.clone())],
            tape,
            finished,
            ends,
            step: 0,
            replay,
        };
        let fitting = LANDMARK_BYTES / (carving.replay.cells.len() * 16);
        let count = fitting.min(carving.tape.len() / LANDMARK_SPACING);
        for step in (1..count).map(|nth| nth * (carving.ends.len() / count)).collect::<Vec<_>>() {
            carving.seek(step);
            carving.landmarks.push((carving.step, carving.replay.clone()));
        }
        carving.seek(0);
        Ok(carving)
    }

    fn is_finished(&self) -> bool {
        self.step == self.steps()
    }

    fn events_of_step(&self) -> impl Iterator<Item = Event> + '_ {
        let first = self.step.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.tape.events(first as usize..self.ends[self.step] as usize)
    }

    fn is_thinned(&self) -> bool {
        self.tape.is_thinned_at(self.ends[self.step] as usize)
    }
}

impl Show for Carving {
    fn title(&self, words: Words) -> String {
        words.name("algorithm", self.algorithm).into()
    }

    fn maze(&self) -> &Maze {
        if self.is_finished() { &self.finished } else { &self.replay.maze }
    }

    fn steps(&self) -> usize {
        self.ends.len() - 1
    }

    fn seek(&mut self, step: usize) {
        let step = step.min(self.steps());
        let nearest = self.landmarks.iter().rev().find(|(at, _)| *at <= step);
        if let Some((at, replay)) = nearest.filter(|(at, _)| step < self.step || *at > self.step) {
            (self.step, self.replay) = (*at, replay.clone());
        }
        let events = self.tape.events(self.ends[self.step] as usize..self.ends[step] as usize);
        events.for_each(|event| self.replay.apply(event));
        self.step = step;
        if self.is_thinned() {
            self.replay.forget();
        }
    }

    fn current(&self) -> Option<Place> {
        self.replay.current.filter(|_| !self.is_finished())
    }

    fn figures(&self) -> Vec<(String, &'static str)> {
        let walls = self.replay.walls_changed.to_string();
        match self.algorithm {
            Algorithm::Division => vec![(walls, "lab-built")],
            Algorithm::PrimTiles => vec![(walls, "lab-dug")],
            _ => vec![(self.replay.joined.to_string(), "lab-joined"), (walls, "lab-broken")],
        }
    }

    fn structure(&self) -> Option<Structure> {
        let Replay { listings, list_len, trail, cells, .. } = &self.replay;
        let (caption, places, len) = match self.algorithm {
            Algorithm::Backtracker => ("lab-stack", listings, *list_len),
            Algorithm::Sidewinder => ("lab-run", listings, *list_len),
            Algorithm::Wilson => ("lab-trail", trail, trail.len()),
            Algorithm::Prim => ("lab-wall-list", listings, *list_len),
            Algorithm::PrimTiles | Algorithm::PrimFrontier | Algorithm::GrowingTree => {
                ("lab-list", listings, *list_len)
            }
            _ => return None,
        };
        let mut chips: Vec<Chip> = Vec::new();
        for &place in places.iter().rev() {
            let Some(state) =
                cells.get(place.index()).filter(|_| chips.len() < Structure::MOST_CHIPS.min(len))
            else {
                break;
            };
            let shown = chips.iter().filter(|chip| chip.place == place).count();
            if state.is_on_trail || shown < state.listed.into() {
                chips.push(Chip::new(place, String::new()));
            }
        }
        Some(Structure {
            caption,
            len,
            chips,
            is_ordered: self.algorithm == Algorithm::Backtracker,
        })
    }

    fn explain(&self) -> Explanation {
        explain::step(self)
    }

    fn tint(&self, place: Place, theme: &Theme) -> Option<Colour> {
        let state = self.replay.cells.get(self.maze().cell_of(place).index())?;
        if self.is_finished() || self.maze().is_masked_out(place) {
            None
        } else if state.listed > 0 || state.is_on_trail {
            Some(theme.frontier)
        } else {
            (state.joined > 0).then(|| shade(theme, f64::from(state.joined) / self.places))
        }
    }

    fn routes(&self) -> [&[Place]; 2] {
        [if self.is_finished() { &[] } else { &self.replay.trail }, &[]]
    }

    fn changes_since(&self, step: usize, changed: &mut dyn FnMut(Place)) -> bool {
        let (first, last) = (step.min(self.step), step.max(self.step));
        if first == last || last >= self.steps() {
            return first == last;
        }
        let events = self.ends[first] as usize..self.ends[last] as usize;
        let grid = self.finished.grid();
        for event in self.tape.events(events.clone()) {
            match event {
                Event::Opened(cell, side) | Event::Closed(cell, side) => {
                    grid.neighbour(cell, side).into_iter().chain([cell]).for_each(&mut *changed);
                }
                Event::Rooted(place)
                | Event::Dug(place)
                | Event::Listed(place)
                | Event::Unlisted(place)
                | Event::Trailed(place) => changed(place),
                Event::Crossed(crossing) => {
                    let around =
                        grid.sides(crossing.cell).flat_map(|it| grid.neighbour(crossing.cell, it));
                    around.chain([crossing.cell]).for_each(&mut *changed);
                }
                Event::Kept(..) | Event::Moved(_) => {}
                _ => return false,
            }
        }
        self.tape.is_thinned_at(events.start) == self.tape.is_thinned_at(events.end)
    }

    fn draw_marks(&self, canvas: &mut dyn Canvas, look: &Look) {
        let maze = self.maze();
        if self.is_finished() {
            return look.draw_ends(canvas, maze, maze.start_state(), None);
        }
        if maze.is_tiled() && canvas.scale() >= 4.0 && !look.is_mosaic {
            let is_listed = |tile: &Place| self.replay.cells[tile.index()].listed > 0;
            for tile in maze.grid().cells_in(look.view).filter(is_listed) {
                canvas.circle(maze.centre(tile), 0.26, look.theme.frontier);
            }
        }
        look.draw_route(canvas, maze, &self.replay.trail, look.theme.hint);
        look.draw_stairs(canvas, maze);
        if let Some(place) = self.replay.current {
            look.draw_ring(canvas, maze, place);
        }
        for event in self.events_of_step() {
            if let Event::Kept(cell, side) | Event::Closed(cell, side) = event {
                canvas.stroke(maze.grid().edge(cell, side).as_slice(), 0.2, look.theme.hint);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use hedgerow_maze::{Recipe, Shape};

    use super::*;

    #[test]
    fn a_walk_past_the_bound_keeps_only_its_walls() {
        for algorithm in [Algorithm::AldousBroder, Algorithm::Wilson, Algorithm::Prim] {
            let recipe = Recipe::new(algorithm, Shape::Square).with_size(30, 30);
            let tape =
                Tape::record_within(500, recipe.id().unwrap(), |_| ControlFlow::Continue(()));
            let maze = Arc::new(recipe.generate().unwrap());
            let mut carving = Carving::new(tape.unwrap(), Arc::clone(&maze)).unwrap();
            assert!(carving.tape.len() < 500 + 900 && carving.steps() > 700);
            carving.seek(carving.steps() - 1);
            assert_eq!(carving.maze().packed(), maze.packed());
            assert_eq!(carving.explain().sentence.key, "lab-carve-thinned");
        }
    }
}
