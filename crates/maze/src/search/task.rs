//! Puts each search together from a frontier, a ledger and a guide.

use super::error::{Halt, try_size};
use super::explore::{Expander, Explorer, Neighbours};
use super::frontier::{Buckets, Frontier, Heap, Narrow, Queue, Stack};
use super::goals::Goals;
use super::graph::{Cache, Graph, Octile, STEEPEST_RISE, Squares};
use super::guide::{Blind, Chosen, Guide, Nearest};
use super::jump::{Jump, Jumps};
use super::leaps::Leaps;
use super::ledger::{Costs, Ledger, Marks, Moves, keep, trace};
use super::observer::Watch;
use super::prune::Onward;
use super::straight_jump::StraightJumps;
use super::{NoPath, Query, Search, Wave, bidirectional, dead_ends, tremaux, wall_follower};
use crate::{Maze, Place};

pub(super) type Found = Result<Result<Vec<Place>, NoPath>, Halt>;

/// A checked query.
#[derive(Clone, Copy)]
pub(super) struct Task<'a, G> {
    pub(super) maze: &'a Maze,
    pub(super) graph: G,
    pub(super) start: u32,
    pub(super) goals: &'a Goals,
}

/// What one wave needs. Each part is allocated when first used.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) marks: Marks,
    pub(super) costs: Vec<u64>,
    pub(super) buckets: Buckets,
    narrow: Buckets<Narrow>,
    parents: Vec<u32>,
}

impl<'a, G: Graph> Task<'a, G> {
    pub(super) fn on<Other>(self, graph: Other) -> Task<'a, Other> {
        Task { maze: self.maze, graph, start: self.start, goals: self.goals }
    }

    pub(super) fn run<const LOUD: bool>(
        self,
        query: &Query,
        memory: &mut [Memory; 2],
        watch: &mut Watch<LOUD>,
    ) -> Found {
        if query.search == Search::Bidirectional {
            return bidirectional::search(self, memory, watch);
        }
        let Memory { marks, costs, buckets, .. } = &mut memory[0];
        let marks = marks.blank(self.maze.place_count())?;
        let costs_vary = query.diagonal || self.maze.has_terrain();
        let nearest = || Nearest::new(self.graph, self.goals);
        match query.search {
            Search::AStar if query.is_plain() && !costs_vary => {
                self.explore(buckets.reset(3), Moves::<{ keep::SHORTER }>(marks), nearest(), watch)
            }
            Search::AStar if query.is_plain() => {
                let frontier = buckets.reset(STEEPEST_RISE);
                self.explore(frontier, Costs::new(marks, costs)?, nearest(), watch)
            }
            Search::AStar | Search::Greedy => {
                let guide = Chosen::new(self.maze, self.graph, query, self.goals);
                self.explore(Heap::default(), Costs::new(marks, costs)?, guide, watch)
            }
            Search::Dijkstra => {
                self.explore(buckets.reset(STEEPEST_RISE), Costs::new(marks, costs)?, Blind, watch)
            }
            Search::Dfs => {
                self.explore(Stack::default(), Moves::<{ keep::LAST }>(marks), Blind, watch)
            }
            Search::Bfs | Search::DeadEndFill => {
                if query.search == Search::DeadEndFill {
                    dead_ends::fill(self, marks, watch)?;
                }
                self.explore(Queue::default(), Moves::<{ keep::FIRST }>(marks), Blind, watch)
            }
            Search::WallFollower => wall_follower::walk(self, marks, watch),
            Search::Tremaux => tremaux::walk(self, marks, watch),
            Search::Bidirectional | Search::Jps => unreachable!("these have memory of their own"),
        }
    }

    fn explore<const LOUD: bool>(
        self,
        frontier: impl Frontier,
        ledger: impl Ledger,
        guide: impl Guide,
        watch: &mut Watch<LOUD>,
    ) -> Found {
        let neighbours = Neighbours { maze: self.maze, graph: self.graph, wave: Wave::Forward };
        self.explore_by(neighbours, Explorer::forward(frontier, ledger, guide), watch)
    }

    #[inline(never)]
    fn explore_by<const LOUD: bool>(
        self,
        expander: impl Expander,
        mut explorer: Explorer<impl Frontier, impl Ledger, impl Guide>,
        watch: &mut Watch<LOUD>,
    ) -> Found {
        match explorer.run(&expander, self.start, self.goals, watch, |_, _| {})? {
            Some(goal) => trace(self.graph, explorer.ledger.marks(), goal).map(Ok),
            None => Ok(Err(NoPath::Unreachable)),
        }
    }

    /// `trace` gives the path to a goal, from where the leap to each jump point began.
    fn jump<const LOUD: bool>(
        self,
        jumps: &impl Expander,
        Memory { marks, costs, parents, .. }: &mut Memory,
        watch: &mut Watch<LOUD>,
        trace: impl FnOnce(&[u32], u32) -> Result<Vec<Place>, Halt>,
    ) -> Found {
        let ledger = Costs::new(marks.blank(self.maze.place_count())?, costs)?;
        try_size(parents, self.maze.place_count())?;
        let guide = Nearest::new(self.graph, self.goals);
        let remember = |tile, parent| parents[tile as usize] = parent;
        let mut explorer = Explorer::forward(Heap::default(), ledger, guide);
        match explorer.run(jumps, self.start, self.goals, watch, remember)? {
            Some(goal) => trace(parents, goal).map(Ok),
            None => Ok(Err(NoPath::Unreachable)),
        }
    }
}

impl Task<'_, Octile<'_>> {
    pub(super) fn run_diagonally<const LOUD: bool>(
        self,
        query: &Query,
        (jumps, leaps): (&Cache<[Jump; 8]>, &mut Leaps),
        memory: &mut [Memory; 2],
        watch: &mut Watch<LOUD>,
    ) -> Found {
        match query.search {
            Search::Jps => {
                let jumps = Jumps::new(self.graph, jumps, self.goals, leaps)?;
                let trace = |parents: &[u32], goal| jumps.trace(parents, self.start, goal);
                self.jump(&jumps, &mut memory[0], watch, trace)
            }
            // A watcher expects to see every neighbour tried. The outcome is the same.
            Search::AStar if query.is_plain() && !self.maze.has_terrain() && !LOUD => {
                let Memory { marks, costs, buckets, narrow, .. } = &mut memory[0];
                let ledger = Costs::new(marks.blank(self.maze.place_count())?, costs)?;
                let (onward, guide) = (Onward(self.graph), Nearest::new(self.graph, self.goals));
                if Narrow::holds(self.maze.grid().size()) {
                    let frontier = narrow.reset(Narrow::RISE);
                    self.explore_by(onward, Explorer::forward(frontier, ledger, guide), watch)
                } else {
                    let frontier = buckets.reset(Narrow::RISE);
                    self.explore_by(onward, Explorer::forward(frontier, ledger, guide), watch)
                }
            }
            _ => self.run(query, memory, watch),
        }
    }
}

impl Task<'_, Squares<'_, true>> {
    pub(super) fn jump_straight<const LOUD: bool>(
        self,
        table: &Cache<[Jump; 4]>,
        memory: &mut Memory,
        watch: &mut Watch<LOUD>,
    ) -> Found {
        let jumps = StraightJumps::new(self.graph, table, self.goals)?;
        self.jump(&jumps, memory, watch, |parents, goal| jumps.trace(parents, self.start, goal))
    }
}
