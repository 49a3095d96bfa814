//! A simulated player who heads for the goal, not quite straight, and backs out of dead ends.

use crate::bits::{try_push, try_with_capacity, try_zeroed};
use crate::geometry::Point;
use crate::random::Random;
use crate::{Error, Maze, Place};

/// More runs would seldom change a level, and difficulties that are released depend on it.
const RUNS: u32 = 32;
/// The standard deviation of the explorer's error in judging a distance, in cells.
const NOISE: f32 = 0.7;
/// How far away a goal seems for each floor between, in cells. A stair toward it is thus a good
/// move, as it is to a person.
const FLOOR_DISTANCE: f64 = 3.0;
/// Past these, the work would take many seconds.
const MOST_CELLS: usize = 1 << 22;
const MOST_GOALS: usize = 64;

/// The mean number of moves that a simulated explorer needs, for ordering mazes by how hard they
/// are. It is the same on every platform.
///
/// The explorer takes the unvisited neighbour that seems nearest a goal in a straight line, and
/// where there is none goes back a step. It ignores terrain, and likes a stair toward the goal's floor.
///
/// There is no figure if no goal can be reached, or past four million cells or 64 goals.
pub fn explorer_moves(maze: &Maze) -> Option<f64> {
    moves_while(maze, |_, _| true)
}

/// As [`explorer_moves`], but gives up unless `is_worth_it(runs, mean)` holds after every run.
pub(super) fn moves_while(maze: &Maze, is_worth_it: impl Fn(u32, f64) -> bool) -> Option<f64> {
    if maze.place_count() > MOST_CELLS || maze.goals.len() > MOST_GOALS {
        return None;
    }
    let mut explorer = Explorer::new(maze).ok()?;
    let mut moves = 0.0;
    for run in 1..=RUNS {
        moves += f64::from(explorer.run(run)?);
        is_worth_it(run, moves / f64::from(run)).then_some(())?;
    }
    Some(moves / f64::from(RUNS))
}

/// Worked out when the explorer first sees the place, as in a maze with many loops it sees few.
#[derive(Clone, Copy)]
struct Node {
    place: Place,
    to_goal: f32,
    is_goal: bool,
    /// Where its neighbours begin and end in the list of all, once it has been stood on.
    neighbours: Option<(u32, u32)>,
    last_run_here: u32,
}

struct Explorer<'m> {
    maze: &'m Maze,
    goals: Vec<(Point, u32)>,
    /// For each place, one more than the index of its node, or 0.
    numbers: Vec<u32>,
    nodes: Vec<Node>,
    neighbours: Vec<u32>,
    way_back: Vec<u32>,
    random: Random,
}

fn centre(maze: &Maze, place: Place) -> (Point, u32) {
    (maze.grid.centre_on_floor(maze.cell_of(place)).snapped(), maze.floor_of(place))
}

impl<'m> Explorer<'m> {
    fn new(maze: &'m Maze) -> Result<Self, Error> {
        Ok(Self {
            maze,
            goals: maze.goals.iter().map(|&goal| centre(maze, goal)).collect(),
            numbers: try_zeroed(maze.place_count())?,
            nodes: try_with_capacity(maze.place_count())?,
            neighbours: Vec::new(),
            way_back: try_with_capacity(maze.place_count())?,
            random: Random::new(0),
        })
    }

    /// The index of the node of `place`.
    fn see(&mut self, place: Place) -> u32 {
        if self.numbers[place.index()] == 0 {
            let (here, floor) = centre(self.maze, place);
            let distance = |&(goal, goal_floor): &(Point, u32)| {
                here.distance(goal) + FLOOR_DISTANCE * f64::from(floor.abs_diff(goal_floor))
            };
            let to_goal = self.goals.iter().map(distance).fold(f64::MAX, f64::min) as f32;
            let is_goal = self.maze.goals.contains(&place);
            self.nodes.push(Node { place, to_goal, is_goal, neighbours: None, last_run_here: 0 });
            self.numbers[place.index()] = self.nodes.len() as u32;
        }
        self.numbers[place.index()] - 1
    }

    #[cold]
    fn look_round(&mut self, node: u32) -> Option<(u32, u32)> {
        let (maze, first) = (self.maze, self.neighbours.len() as u32);
        for next in maze.neighbours(self.nodes[node as usize].place) {
            let next = self.see(next);
            try_push(&mut self.neighbours, next).ok()?;
        }
        Some(*self.nodes[node as usize].neighbours.insert((first, self.neighbours.len() as u32)))
    }

    fn run(&mut self, run: u32) -> Option<u32> {
        self.way_back.clear();
        let (mut node, mut moves) = (self.see(self.maze.start), 0);
        while !self.nodes[node as usize].is_goal {
            self.nodes[node as usize].last_run_here = run;
            let neighbours =
                self.nodes[node as usize].neighbours.or_else(|| self.look_round(node))?;
            node = match self.most_promising(neighbours, run) {
                Some(next) => {
                    self.way_back.push(node);
                    next
                }
                None => self.way_back.pop()?,
            };
            moves += 1;
        }
        Some(moves)
    }

    fn most_promising(&mut self, (first, end): (u32, u32), run: u32) -> Option<u32> {
        let mut best = (f32::MAX, None);
        for &next in &self.neighbours[first as usize..end as usize] {
            let node = &self.nodes[next as usize];
            if node.last_run_here != run {
                let guess = node.to_goal + NOISE * bell_curve(&mut self.random);
                if guess < best.0 {
                    best = (guess, Some(next));
                }
            }
        }
        best.1
    }
}

/// Very nearly a standard normal number, with no logarithm to differ between platforms: the sum of
/// eight random bytes, centred and scaled.
fn bell_curve(random: &mut Random) -> f32 {
    const MEAN: f32 = 1020.0;
    const DEVIATION: f32 = 209.0;
    let sum: u16 = random.word().to_le_bytes().into_iter().map(u16::from).sum();
    (f32::from(sum) - MEAN) / DEVIATION
}
