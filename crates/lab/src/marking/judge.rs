//! Whether a path keeps to the walls and the rules, and whether there is a better one.

use std::f64::consts::{FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use hedgerow_files::Weights;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::{Blocked, Move, State};
use hedgerow_maze::search::{Query, Searcher};
use hedgerow_maze::{Maze, Place, Side};
use hedgerow_words::{Phrase, Words};

use super::path::{Coordinates, Direction, Steps, WrittenPath, cell_at};
use crate::{Error, coordinates, number};

/// A way leads to a point of the compass if it is within 35° of it.
const LEAST_COSINE: f64 = 0.82;
/// Sums of √2 in another order differ by far less.
const TOLERANCE: f64 = 1e-6;

/// A maze, how one moves in it, and the best that can be done.
pub struct Problem {
    pub(super) maze: Arc<Maze>,
    pub(super) diagonal: bool,
    weights: Option<Weights>,
    /// `None` if no path leads to a goal.
    pub best: Option<Best>,
    /// What A* expands.
    pub astar_expanded: u64,
}

/// The path of the lowest cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub moves: usize,
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The move that is wrong, from 1; 0 for the place where the path begins.
    pub step: Option<usize>,
    pub why: Phrase,
}

impl Fault {
    pub fn say(&self, words: Words) -> String {
        let why = words.say(&self.why);
        match self.step {
            Some(step) => {
                words.format("lab-fault-at", &[("step", step.into()), ("why", why.into())])
            }
            None => why,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgement {
    /// Whether every step is allowed. So is the true claim that there is no path.
    pub is_legal: bool,
    pub reaches_goal: bool,
    /// Whether nothing better can be answered.
    pub is_optimal: bool,
    /// Where the mouse stands at first and after each move, up to any wrong step.
    pub walk: Vec<Place>,
    /// Of that walk.
    pub cost: f64,
    /// Why it is no right answer. A longer path than need be is no fault.
    pub fault: Option<Fault>,
}

impl Judgement {
    pub(super) fn refused(why: Phrase) -> Self {
        Self { fault: Some(Fault { step: None, why }), ..Self::default() }
    }

    pub fn moves(&self) -> usize {
        self.walk.len().saturating_sub(1)
    }
}

impl Problem {
    pub fn new(maze: Arc<Maze>, diagonal: bool, weights: Option<Weights>) -> Result<Self, Error> {
        let found = Searcher::new(&maze).run(&Query::default().diagonal(diagonal))?;
        let weights = weights.filter(|_| !diagonal && !maze.has_rules());
        let path = match &weights {
            Some(weights) => weights.cheapest_path(&maze)?.0,
            None => found.path.ok(),
        };
        let problem = Self { maze, diagonal, weights, best: None, astar_expanded: found.expanded };
        let best = path.map(|path| Best { moves: path.len() - 1, cost: problem.cost_of(&path) });
        Ok(Self { best, ..problem })
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn cost_of(&self, path: &[Place]) -> f64 {
        let price = |pair: &[Place]| {
            let (from, to) = (self.maze.position(pair[0]), self.maze.position(pair[1]));
            let is_slanted = self.diagonal && from.0 != to.0 && from.1 != to.1;
            let weight = self.weights.as_ref().map_or(1.0, |it| it.between(pair[0], pair[1]));
            weight
                * f64::from(self.maze.terrain(pair[1]).cost())
                * [1.0, SQRT_2][usize::from(is_slanted)]
        };
        path.windows(2).map(price).fold(0.0, |sum, price| sum + price)
    }

    pub fn is_lowest(&self, cost: f64) -> bool {
        self.best.is_some_and(|best| cost <= best.cost + TOLERANCE)
    }

    /// Why a path that reaches a goal at `cost` is not the best.
    pub fn excess(&self, cost: f64) -> Option<Phrase> {
        let best = self.best.filter(|_| !self.is_lowest(cost))?;
        let phrase = Phrase::new("lab-fault-longer").with("cost", number(cost));
        Some(phrase.with("lowest", number(best.cost)))
    }

    /// The tiles one diagonal move from `place`, which cuts no corner.
    pub(super) fn slants(&self, place: Place) -> impl Iterator<Item = Place> {
        let by = move |first, second| self.maze.step(self.maze.step(place, first)?, second);
        let corners =
            (0..4).filter(|_| self.diagonal).map(|side| (Side(side), Side((side + 1) % 4)));
        corners.filter_map(move |(one, other)| by(one, other).and(by(other, one)))
    }

    pub fn judge(&self, path: &WrittenPath) -> Judgement {
        match &path.steps {
            Steps::None if self.best.is_some() => Judgement::refused(Phrase::new("lab-fault-none")),
            Steps::None => Judgement { is_legal: true, is_optimal: true, ..Judgement::default() },
            Steps::Directions(all) => self.follow(all, |state, &way| self.go_toward(state, way)),
            Steps::Places(places) => {
                let mut judgement = self.follow_places(places);
                if let Some(fault) = judgement.fault.as_mut().filter(|_| !judgement.is_legal) {
                    self.explain_mix_up(places, fault);
                }
                judgement
            }
        }
    }

    /// Two slips are so common that they deserve their own words.
    fn explain_mix_up(&self, places: &[Coordinates], fault: &mut Fault) {
        let backward = Vec::from_iter(places.iter().rev().copied());
        let swapped = Vec::from_iter(places.iter().map(|&[x, y, floor]| [y, x, floor]));
        for (mended, key) in [(backward, "lab-fault-backward"), (swapped, "lab-fault-swapped")] {
            if self.follow_places(&mended).reaches_goal {
                fault.why = Phrase::new(key);
                return;
            }
        }
    }

    fn follow_places(&self, places: &[Coordinates]) -> Judgement {
        let start = self.maze.start();
        match places.split_first() {
            Some((&first, rest))
                if cell_at(&self.maze, first) == Some(self.maze.cell_of(start)) =>
            {
                self.follow(rest, |state, &to| self.go_to(state, to))
            }
            _ => {
                let first = self.written(places.first().copied().unwrap_or_default());
                let why = self.at("lab-fault-start", start).with("to", first);
                Judgement { fault: Some(Fault { step: Some(0), why }), ..Judgement::default() }
            }
        }
    }

    fn follow<T>(&self, steps: &[T], go: impl Fn(State, &T) -> Result<State, Phrase>) -> Judgement {
        let mut state = self.maze.start_state();
        let (mut walk, mut fault) = (vec![state.place], None);
        for (step, number) in steps.iter().zip(1..) {
            let why = match go(state, step) {
                Ok(next) => {
                    state = next;
                    walk.push(next.place);
                    next.is_caught().then(|| self.at("lab-fault-caught", next.place))
                }
                Err(why) => Some(why),
            };
            if let Some(why) = why {
                fault = Some(Fault { step: Some(number), why });
                break;
            }
        }
        let (is_legal, cost) = (fault.is_none(), self.cost_of(&walk));
        let reaches_goal = is_legal && self.maze.is_won(state);
        if is_legal && !reaches_goal {
            let why = match self.maze.cheeses_left(state).count() {
                0 => self.at("lab-fault-short", state.place),
                left => self.at("lab-fault-cheeses", state.place).with("count", left),
            };
            fault = Some(Fault { step: None, why });
        }
        let is_optimal = reaches_goal && self.is_lowest(cost);
        Judgement { is_legal, reaches_goal, is_optimal, walk, cost, fault }
    }

    /// With no rules, a path may pass over one goal on its way to another.
    fn make_move(&self, mut state: State, chosen: Move) -> Result<State, Blocked> {
        match chosen {
            Move::Step(side) if !self.maze.has_rules() => {
                state.place = self.maze.step(state.place, side).ok_or(Blocked::Wall)?;
                Ok(state)
            }
            _ => self.maze.make_move(state, chosen),
        }
    }

    fn go_to(&self, mut state: State, to: Coordinates) -> Result<State, Phrase> {
        let (maze, from) = (&*self.maze, state.place);
        let fault = |key| self.at(key, from).with("to", self.written(to));
        let cell = cell_at(maze, to).ok_or_else(|| fault("lab-fault-outside"))?;
        let steps = maze.exits(from).map(|(side, _)| Move::Step(side));
        let mut moves =
            steps.chain([Move::Portal, Move::Wait]).flat_map(|it| self.make_move(state, it));
        if let Some(next) = moves.find(|next| maze.cell_of(next.place) == cell) {
            return Ok(next);
        }
        if self.slants(from).any(|next| next == cell) {
            state.place = cell;
            return Ok(state);
        }
        let apart = maze.centre(cell) - maze.centre(from);
        let is_slant =
            maze.grid().shape().is_square() && apart.x.abs() == 1.0 && apart.y.abs() == 1.0;
        let side = maze.grid().side_towards(maze.cell_of(from), cell);
        Err(match side.map(|side| (side, self.make_move(state, Move::Step(side)))) {
            _ if maze.has_rules() && maze.is_won(state) => fault("lab-fault-over"),
            Some((_, Ok(slid))) => {
                fault("lab-fault-slides").with("end", coordinates(maze, slid.place))
            }
            Some((side, Err(blocked))) => fault(key_of(blocked, side.is_stair())),
            None if cell == maze.cell_of(from) => fault("lab-fault-stays"),
            None if !maze.contains(cell) => fault("lab-fault-wall"),
            None if is_slant && self.diagonal => fault("lab-fault-corner"),
            None if is_slant => fault("lab-fault-diagonal"),
            None => fault("lab-fault-leap"),
        })
    }

    fn go_toward(&self, state: State, direction: Direction) -> Result<State, Phrase> {
        let (maze, grid) = (&*self.maze, self.maze.grid());
        let cell = maze.cell_of(state.place);
        let chosen = match direction {
            Direction::Upstairs => Move::Step(Side::UP),
            Direction::Downstairs => Move::Step(Side::DOWN),
            Direction::Portal => Move::Portal,
            Direction::Wait => Move::Wait,
            Direction::Compass(eighths) => {
                let way = Point::towards((f64::from(eighths) - 2.0) * FRAC_PI_4);
                if grid.shape().is_square() && eighths % 2 == 1 {
                    let at = maze.locate(cell);
                    let (x, y) =
                        (at.x as i32 + way.x.round() as i32, at.y as i32 + way.y.round() as i32);
                    return self.go_to(state, [x, y, at.floor as i32]);
                }
                let leads_there = |&side: &Side| {
                    grid.direction(cell, side).is_some_and(|it| it.dot(way) > LEAST_COSINE)
                };
                match Vec::from_iter(grid.sides(cell).filter(leads_there))[..] {
                    [side] => Move::Step(side),
                    _ => return Err(self.at("lab-fault-no-side", cell)),
                }
            }
        };
        self.make_move(state, chosen).map_err(|blocked| {
            let side = if let Move::Step(side) = chosen { Some(side) } else { None };
            let is_stair = side.is_some_and(Side::is_stair);
            match side.and_then(|side| grid.neighbour(cell, side)) {
                None if blocked == Blocked::Wall && !is_stair => self.at("lab-fault-rim", cell),
                to => self
                    .at(key_of(blocked, is_stair), cell)
                    .with("to", coordinates(maze, to.unwrap_or(cell))),
            }
        })
    }

    fn at(&self, key: &'static str, place: Place) -> Phrase {
        Phrase::new(key).with("at", coordinates(&self.maze, place))
    }

    fn written(&self, [x, y, floor]: Coordinates) -> String {
        let has_floor = floor != 0 || self.maze.grid().floors() > 1;
        if has_floor { format!("{x},{y},{floor}") } else { format!("{x},{y}") }
    }
}

fn key_of(blocked: Blocked, is_stair: bool) -> &'static str {
    match blocked {
        Blocked::Door(_) => "lab-fault-locked",
        Blocked::OneWay => "lab-fault-one-way",
        Blocked::NoPortal => "lab-fault-no-portal",
        Blocked::NoCat => "lab-fault-stays",
        Blocked::Over => "lab-fault-over",
        _ if is_stair => "lab-fault-no-stair",
        _ => "lab-fault-wall",
    }
}
