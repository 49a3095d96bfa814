//! Counts are exact, and difficulty means what it says.

use std::collections::HashSet;

use hedgerow_maze::{
    Algorithm, Difficulty, Error, Maze, Place, Recipe, Shape, Stats, explorer_moves,
};

fn tiles(rows: &[&str]) -> Maze {
    let is_floor = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b'.';
    Maze::from_tiles(rows[0].len() as u32, rows.len() as u32, is_floor).unwrap()
}

#[test]
fn a_ring_with_a_tail_and_an_island_is_counted() {
    let mut maze = tiles(&["....#.", ".#.##.", "...###"]);
    let stats = Stats::of(&maze).unwrap();
    assert_eq!((stats.places, stats.passages, stats.regions, stats.loops), (11, 10, 2, 1));
    assert_eq!((stats.dead_ends, stats.junctions, stats.solution_moves), (3, 1, Some(4)));
    assert_eq!(stats.difficulty, None);

    maze.set_ends(Place(0), &[Place(5)]).unwrap();
    assert_eq!((Stats::of(&maze).unwrap().solution_moves, explorer_moves(&maze)), (None, None));
}

#[test]
fn the_explorer_pays_for_a_tempting_dead_end() {
    let mut maze = tiles(&["......#.", "#.#####.", "#......."]);
    maze.set_ends(Place(0), &[Place(7)]).unwrap();
    // The way is 11 moves. The top row, in and out, costs 8 more on most runs.
    assert!((17.0..=19.0).contains(&explorer_moves(&maze).unwrap()));
}

#[test]
fn a_fingerprint_changes_with_any_part() {
    let changes: [fn(&mut Recipe); 5] = [
        |_| (),
        |it| it.seed = 1,
        |it| it.terrain = 1,
        |it| it.weave = 50,
        |it| it.ends = hedgerow_maze::Ends::Centre,
    ];
    let prints = changes.map(|change| {
        let mut recipe = Recipe::default();
        change(&mut recipe);
        recipe.generate().unwrap().fingerprint()
    });
    assert_eq!(HashSet::from(prints).len(), changes.len());
}

#[test]
fn each_level_takes_more_moves_and_the_fifth_three_times_the_first() {
    let algorithms = [Algorithm::Backtracker, Algorithm::Prim, Algorithm::PrimTiles];
    for (seed, algorithm) in (0..).zip(algorithms) {
        let recipe = Recipe::new(algorithm, Shape::Square).with_size(20, 20).with_seed(seed);
        let moves = Difficulty::ALL.iter().map(|&level| {
            explorer_moves(&recipe.at_difficulty(level).unwrap().generate().unwrap()).unwrap()
        });
        let moves: Vec<_> = moves.collect();
        assert!(moves.is_sorted() && moves[4] >= 3.0 * moves[0], "{moves:?}");
    }
}

#[test]
fn every_shape_has_every_level_and_its_id_shows_it() {
    let tiles = Recipe::new(Algorithm::PrimTiles, Shape::Square);
    let cells = Shape::ALL.iter().map(|&shape| Recipe::new(Algorithm::Backtracker, shape));
    for recipe in cells.chain([tiles]) {
        let mut smaller = 0;
        for &level in Difficulty::ALL {
            let id = recipe.sized_for(level).at_difficulty(level).unwrap().id().unwrap();
            let stats = Stats::of(&id.recipe().generate().unwrap()).unwrap();
            assert_eq!(stats.difficulty, Some(level), "{id}");
            assert!(std::mem::replace(&mut smaller, stats.places) < stats.places);
        }
    }
}

#[test]
fn a_search_that_cannot_succeed_says_so() {
    let easy = Difficulty::ALL[0];
    for (width, height) in [(3, 3), (200, 2), (600, 600), (20_000, 20_000)] {
        assert_eq!(
            Recipe::default().with_size(width, height).at_difficulty(easy),
            Err(Error::Unrated)
        );
    }
    let corridors = Recipe::new(Algorithm::BinaryTree, Shape::Square).with_size(8, 8);
    assert!(matches!(corridors.at_difficulty(easy), Err(Error::NoFit { .. })));
    assert!("6".parse::<Difficulty>().unwrap_err().to_string().contains("1 to 5"));
}
