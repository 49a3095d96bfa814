//! The exact cost to win from every place, with every set of things in the bag.

use hedgerow_maze::{Place, Terrain};

use super::{Bag, Puzzle};

/// The most pairs of place and bag that get a table, at four bytes each.
pub(super) const MOST_STATES: usize = 1 << 24;
const UNREACHED: u32 = u32::MAX;
/// One more than the dearest move, so that no bucket gets an entry while it is being emptied.
const BUCKETS: usize = Terrain::Water.cost() as usize + 1;

#[derive(Clone, Debug)]
pub(crate) struct Distances {
    places: usize,
    costs: Vec<u32>,
}

impl Distances {
    /// Dijkstra's search backward from every winning state. `None` if the table is too large.
    pub(super) fn new(puzzle: &Puzzle) -> Option<Self> {
        let maze = puzzle.maze();
        let states = puzzle.state_count().filter(|&states| states <= MOST_STATES)?;
        let mut table = Self { places: maze.place_count(), costs: Vec::new() };
        table.costs.try_reserve_exact(states).ok()?;
        table.costs.resize(states, UNREACHED);

        let mut buckets: [Vec<(Place, Bag)>; BUCKETS] = Default::default();
        for bag in (0..states / table.places).map(|bag| bag as Bag) {
            for goal in puzzle.cheeses_left(0).filter(|&goal| puzzle.is_won(goal, bag)) {
                table.lower(goal, bag, 0);
                buckets[0].push((goal, bag));
            }
        }
        let mut cost = 0;
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some((place, bag)) = buckets[cost as usize % BUCKETS].pop() {
                let lying_here = puzzle.bag_at(place, 0);
                let can_be = bag & lying_here == lying_here
                    && puzzle.lock_barring(place, bag).is_none()
                    && table.get(place, bag) == Some(cost);
                let through = cost + maze.terrain(place).cost();
                for before in maze.neighbours(place).filter(|_| can_be) {
                    for bag in [bag, bag & !lying_here] {
                        if table.lower(before, bag, through) {
                            buckets[through as usize % BUCKETS].push((before, bag));
                        }
                    }
                }
            }
            cost += 1;
        }
        Some(table)
    }

    fn lower(&mut self, place: Place, bag: Bag, cost: u32) -> bool {
        let known = &mut self.costs[usize::from(bag) * self.places + place.index()];
        let is_lower = cost < *known;
        *known = cost.min(*known);
        is_lower
    }

    pub(crate) fn get(&self, place: Place, bag: Bag) -> Option<u32> {
        let cost = self.costs[usize::from(bag) * self.places + place.index()];
        (cost != UNREACHED).then_some(cost)
    }

    /// The first move of a shortest route, unless the game is won or cannot be.
    pub(crate) fn next(&self, puzzle: &Puzzle, place: Place, bag: Bag) -> Option<(Place, Bag)> {
        let (maze, cost) = (puzzle.maze(), self.get(place, bag)?);
        let open = maze.neighbours(place).filter(|&next| puzzle.lock_barring(next, bag).is_none());
        open.map(|next| (next, puzzle.bag_at(next, bag))).find(|&(next, bag)| {
            self.get(next, bag).is_some_and(|rest| rest + maze.terrain(next).cost() == cost)
        })
    }
}
