//! Every search against the pathfinding crate, on mazes with loops, rooms, terrain, bridges and
//! goals that cannot be reached.

use std::collections::HashSet;
use std::f64::consts::SQRT_2;
use std::ops::ControlFlow;

use hedgerow_maze::search::{
    Event, Heuristic, NoPath, Observer, Outcome, Promise, Query, Search, SearchError, Searcher,
    Unsuited,
};
use hedgerow_maze::{Axis, Crossing, Grid, Maze, Place, Shape, Side, Terrain};
use pathfinding::prelude::{bfs, dijkstra};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn random_maze(dice: &mut Dice) -> Maze {
    let (width, height) = (1 + dice.below(14) as u32, 1 + dice.below(14) as u32);
    let percent_open = dice.pick(&[55, 70, 85, 95, 100]);
    let mut maze = if dice.below(2) == 0 {
        Maze::from_tiles(width, height, |x, y| x + y == 0 || dice.below(100) < percent_open)
    } else {
        let grid = Grid::new(dice.pick(Shape::ALL), width, height).unwrap();
        Maze::walled(grid.with_floors(dice.pick(&[1, 1, 3])).unwrap())
    }
    .unwrap();
    let grid = maze.grid();
    for cell in grid.cells() {
        for side in grid.sides(cell) {
            // Refused on tiles and at the outer wall.
            let _ = maze.set_open(cell, side, dice.below(100) < percent_open);
        }
    }
    if dice.below(3) == 0 {
        for place in maze.places().collect::<Vec<_>>() {
            let terrain = [Terrain::Ground, Terrain::Ground, Terrain::Mud, Terrain::Water];
            maze.set_terrain(place, dice.pick(&terrain)).unwrap();
        }
    }
    if !maze.is_tiled() && dice.below(2) == 0 {
        let is_crossroads = |&cell: &Place| {
            let opposites = maze.exits(cell).filter_map(|(side, _)| grid.opposite(cell, side));
            maze.exits(cell).count() == 4
                && opposites.filter(|&it| maze.is_open(cell, it)).count() == 4
        };
        let crossroads = grid.cells().filter(is_crossroads).step_by(3);
        let axes = [Axis::Horizontal, Axis::Vertical];
        let crossings = crossroads.map(|cell| Crossing { cell, bridge: dice.pick(&axes) });
        maze.set_crossings(crossings.collect()).unwrap();
    }
    maze
}

/// The rules of movement, written apart from the library's.
fn moves(maze: &Maze, place: Place, diagonal: bool) -> Vec<(Place, f64)> {
    let mut moves: Vec<_> = maze.neighbours(place).map(|next| (next, 1.0)).collect();
    for side in (0..4).filter(|_| diagonal) {
        let via = |first, second| maze.step(maze.step(place, Side(first))?, Side(second));
        let turn = (side + 1) % 4;
        moves.extend(via(side, turn).and(via(turn, side)).map(|next| (next, SQRT_2)));
    }
    let priced = |(next, length)| (next, length * f64::from(maze.terrain(next).cost()));
    moves.into_iter().map(priced).collect()
}

fn check(maze: &Maze, query: &Query, outcome: &Outcome) {
    let (from, goals) = (query.from.unwrap(), query.goals.as_ref().unwrap());
    let moves = |&place: &Place| moves(maze, place, query.diagonal);
    let in_billionths =
        |place: &Place| moves(place).into_iter().map(|(p, c)| (p, (c * 1e9) as u64));
    let cheapest = dijkstra(&from, in_billionths, |place| goals.contains(place));
    let path = match &outcome.path {
        Ok(path) => path,
        Err(NoPath::Circled) => return assert_eq!(query.search, Search::WallFollower),
        Err(_) => return assert_eq!(cheapest, None, "{query:?} {maze:?}"),
    };

    assert_eq!(path[0], from);
    assert!(goals.contains(path.last().unwrap()));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len(), "{query:?} {maze:?}");
    let price = |pair: &[Place]| moves(&pair[0]).iter().find(|step| step.0 == pair[1]).unwrap().1;
    let cost: f64 = path.windows(2).map(price).sum();
    assert!((cost - outcome.cost().unwrap()).abs() < 1e-9, "{query:?} {maze:?}");
    if query.promises_shortest(maze) {
        assert!((cost - cheapest.unwrap().1 as f64 / 1e9).abs() < 1e-6, "{query:?} {maze:?}");
    }
    if query.search.promise() == Promise::FewestMoves {
        let places = |place: &Place| moves(place).into_iter().map(|(next, _)| next);
        assert_eq!(path.len(), bfs(&from, places, |place| goals.contains(place)).unwrap().len());
    }
}

#[test]
fn every_search_keeps_its_promise_query_after_query() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(4));
    let (mut solved, mut unsolved) = (HashSet::new(), HashSet::new());
    for _ in 0..700 {
        let maze = random_maze(&mut dice);
        let places: Vec<Place> = maze.places().collect();
        let mut searcher = Searcher::new(&maze);
        for &search in Search::ALL.iter().chain(&[Search::AStar, Search::AStar, Search::Jps]) {
            let goals = (0..dice.pick(&[1, 1, 1, 3, 90])).map(|_| dice.pick(&places));
            let mut query = Query::new(search).to(goals).from(dice.pick(&places));
            query.diagonal = maze.is_tiled() && dice.below(2) == 0;
            if dice.below(3) == 0 {
                let weight = dice.pick(&[0.0, 0.7, 1.0, 3.0]);
                query = query.heuristic(dice.pick(Heuristic::ALL)).weight(weight);
            }
            if let Err(reason) = search.suits(&maze, query.diagonal) {
                assert_eq!(searcher.run(&query), Err(reason.into()));
                continue;
            }
            let outcome = searcher.run(&query).unwrap();
            check(&maze, &query, &outcome);
            let watched = Searcher::new(&maze).run_observed(&query, &mut Vec::new());
            assert_eq!(watched.as_ref(), Ok(&outcome));
            if outcome.path.is_ok() {
                solved.insert(search)
            } else {
                unsolved.insert(search)
            };
        }
    }
    assert_eq!((solved.len(), unsolved.len()), (Search::ALL.len(), Search::ALL.len()));
}

#[test]
fn jumps_are_exact_among_scattered_blocks() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(5));
    for percent_wall in [1, 3, 10, 25] {
        let maze = Maze::from_tiles(70, 50, |_, _| dice.below(100) >= percent_wall).unwrap();
        let places: Vec<Place> = maze.places().collect();
        let mut searcher = Searcher::new(&maze);
        for _ in 0..150 {
            let mut query = Query::default().diagonal(true);
            query = query.from(dice.pick(&places)).to([dice.pick(&places)]);
            let expected = searcher.run(&query).unwrap().cost();
            query.search = Search::Jps;
            assert_eq!(searcher.run(&query).unwrap().cost(), expected);
        }
    }
}

#[test]
fn straight_jumps_are_as_short_as_breadth_first() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(7));
    let (mut by_jumps, mut by_steps) = (0, 0);
    for percent_wall in [0, 1, 3, 10, 25, 40].repeat(30) {
        let (width, height) = (dice.pick(&[1, 2, 7, 30, 70]), dice.pick(&[1, 2, 9, 40]));
        let is_floor = |x, y| (x, y) == (0, 0) || dice.below(100) >= percent_wall;
        let maze = Maze::from_tiles(width, height, is_floor).unwrap();
        let places: Vec<Place> = maze.places().collect();
        let mut searcher = Searcher::new(&maze);
        for _ in 0..20 {
            let goals = (0..dice.pick(&[1, 1, 4])).map(|_| dice.pick(&places));
            let mut query = Query::new(Search::Bfs).to(goals).from(dice.pick(&places));
            let expected = searcher.run(&query).unwrap();
            query.search = Search::Jps;
            let outcome = searcher.run(&query).unwrap();
            assert_eq!(outcome.moves(), expected.moves(), "{query:?} {maze:?}");
            let mut steps = outcome.path.iter().flat_map(|path| path.windows(2));
            assert!(steps.all(|step| maze.neighbours(step[0]).any(|next| next == step[1])));
            (by_jumps, by_steps) = (by_jumps + outcome.expanded, by_steps + expected.expanded);
        }
    }
    assert!(by_jumps * 4 < by_steps, "{by_jumps} against {by_steps}");
}

#[test]
fn a_jump_may_be_longer_than_its_counter() {
    let maze = Maze::from_tiles(70_000, 2, |_, _| true).unwrap();
    let outcome = Searcher::new(&maze).run(&Query::new(Search::Jps).diagonal(true)).unwrap();
    assert_eq!(outcome.cost(), Some(69_998.0 + SQRT_2));
    let upright = Maze::from_tiles(2, 70_000, |_, _| true).unwrap();
    for maze in [maze, upright] {
        let outcome = Searcher::new(&maze).run(&Query::new(Search::Jps)).unwrap();
        assert_eq!(outcome.moves(), Some(70_000));
    }
}

#[test]
fn astar_walks_straight_across_an_open_grid() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let grid = Grid::new(shape, 21, 14).unwrap();
        let mut maze = Maze::walled(grid).unwrap();
        for (cell, side) in grid.cells().flat_map(|cell| grid.sides(cell).map(move |s| (cell, s))) {
            let _ = maze.set_open(cell, side, true);
        }
        let outcome = Searcher::new(&maze).run(&Query::default()).unwrap();
        assert_eq!(outcome.expanded as usize, outcome.path.unwrap().len(), "{shape}");
    }
}

#[test]
fn the_wall_follower_owns_up_to_circling_an_island() {
    let ring = Maze::from_tiles(7, 7, |x, y| (x, y) != (3, 3)).unwrap();
    let query = Query::new(Search::WallFollower).from(Place(3 * 7 + 2)).to([Place(0)]);
    assert_eq!(Searcher::new(&ring).run(&query).unwrap().path, Err(NoPath::Circled));
    let from_open_floor = query.from(Place(8)).to([Place(48)]);
    assert!(Searcher::new(&ring).run(&from_open_floor).unwrap().path.is_ok());
}

#[test]
fn distances_count_the_fewest_moves() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(6));
    for maze in (0..40).map(|_| random_maze(&mut dice)) {
        let distances = maze.distances(maze.start()).unwrap();
        let mut searcher = Searcher::new(&maze);
        for place in maze.places() {
            let moves = searcher.run(&Query::new(Search::Bfs).to([place])).unwrap().moves();
            assert_eq!(distances.get(place), moves.map(|moves| moves as u32));
            assert!(distances.get(place) <= Some(distances.farthest().1));
        }
    }
}

#[test]
fn bad_queries_are_refused() {
    let maze = Maze::from_tiles(3, 1, |x, _| x != 1).unwrap();
    let refusal = |query: Query| Searcher::new(&maze).run(&query).unwrap_err();
    assert_eq!(refusal(Query::default().from(Place(1))), SearchError::BadStart(Place(1)));
    assert_eq!(refusal(Query::default().to([Place(3)])), SearchError::BadGoal(Place(3)));
    assert_eq!(refusal(Query::default().to([])), SearchError::NoGoal);
    assert_eq!(refusal(Query::default().weight(f64::NAN)), SearchError::BadWeight);
    let slanted = Query::new(Search::WallFollower).diagonal(true);
    assert_eq!(refusal(slanted), Unsuited::DiagonalsLeaveTheWall.into());
    assert!("a*".parse::<Search>().unwrap_err().to_string().contains("dead-end-fill"));
    assert!(Search::ALL.iter().all(|search| search.name().parse() == Ok(*search)));
}

#[test]
fn an_observer_can_cancel() {
    struct Impatient;
    impl Observer for Impatient {
        fn hears_events(&self) -> bool {
            false
        }
        fn event(&mut self, event: Event) {
            panic!("heard {event:?}");
        }
        fn progress(&mut self, _: u64) -> ControlFlow<()> {
            ControlFlow::Break(())
        }
    }
    let room = Maze::from_tiles(200, 200, |_, _| true).unwrap();
    let mut searcher = Searcher::new(&room);
    let query = Query::new(Search::Dijkstra);
    assert_eq!(searcher.run_observed(&query, &mut Impatient), Err(SearchError::Cancelled));
    assert_eq!(searcher.run(&query).unwrap().moves(), Some(398));
}
