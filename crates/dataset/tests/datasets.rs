//! What a data set promises: true solutions, slices that equal the whole, and no repeats.

use std::collections::HashSet;
use std::ops::ControlFlow;

use hedgerow_dataset::{Dataset, Error};
use hedgerow_maze::{Algorithm, Difficulty, Ends, Maze, MazeId, Recipe, Shape, Side};
use serde_json::{Value, json};

fn dataset(side: u32, count: u64) -> Dataset {
    let mut recipe = Recipe::default().with_size(side + 1, side).with_seed(1);
    recipe.ends = Ends::Random;
    Dataset::new(recipe, count)
}

fn try_lines(dataset: &Dataset) -> Result<Vec<Value>, Error> {
    let mut text = Vec::new();
    dataset.write_json_lines(&mut text, &mut |_| ControlFlow::Continue(()))?;
    let text = String::from_utf8(text).unwrap();
    Ok(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn lines(dataset: &Dataset) -> Vec<Value> {
    try_lines(dataset).unwrap()
}

fn maze_of(line: &Value) -> Maze {
    line["id"].as_str().unwrap().parse::<MazeId>().unwrap().recipe().generate().unwrap()
}

fn walls(lines: &[Value]) -> HashSet<String> {
    lines.iter().map(|line| line["connections"].to_string()).collect()
}

#[test]
fn each_line_is_the_maze_of_its_id() {
    for algorithm in [Algorithm::Wilson, Algorithm::PrimTiles] {
        let mut dataset = dataset(7, 30);
        dataset.recipe.algorithm = algorithm;
        for line in lines(&dataset) {
            let maze = maze_of(&line);
            let path = maze.shortest_path().unwrap().unwrap();
            let path = path.iter().map(|&at| maze.locate(at)).map(|at| [at.y, at.x]);
            assert_eq!(line["path"], json!(path.collect::<Vec<_>>()));
            for cell in maze.grid().cells() {
                let (x, y) = maze.position(cell);
                for (plane, side) in [Side::SOUTH, Side::EAST].into_iter().enumerate() {
                    let is_open = line["connections"][plane][y as usize][x as usize] == 1;
                    assert_eq!(is_open, maze.is_open(cell, side));
                }
            }
        }
    }
}

#[test]
fn a_slice_is_the_same_alone_and_on_any_threads() {
    for unique in [false, true] {
        let whole = Dataset { unique, threads: 1, ..dataset(4, 3000) };
        let slice = Dataset { first: 1234, count: 1500, threads: 5, ..whole.clone() };
        assert_eq!(lines(&slice), lines(&whole)[1234..2734]);
    }
}

#[test]
fn the_mazes_of_a_seed_never_change() {
    let seeds = lines(&dataset(5, 2)).into_iter().map(|line| line["seed"].as_u64().unwrap());
    assert_eq!(seeds.collect::<Vec<_>>(), [6_791_897_765_849_424_158, 16_860_738_450_190_168_606]);
}

#[test]
fn neighbouring_seeds_share_no_maze() {
    let (one, mut other) = (dataset(8, 500), dataset(8, 500));
    other.recipe.seed = 2;
    assert!(walls(&lines(&one)).is_disjoint(&walls(&lines(&other))));
}

#[test]
fn unique_finds_every_spanning_tree_and_then_says_so() {
    // A grid of 3 by 2 has 15.
    let mut all = Dataset { unique: true, ..dataset(2, 15) };
    all.recipe.algorithm = Algorithm::Wilson;
    assert_eq!(walls(&lines(&all)).len(), 15);
    let refusal = try_lines(&Dataset { count: 16, ..all });
    assert!(matches!(refusal, Err(Error::TooFewMazes { found: 15, .. })));
}

#[test]
fn filters_hold_or_are_refused() {
    let ranged = lines(&Dataset { moves: 20..=22, ..dataset(6, 100) });
    let lengths: HashSet<_> = ranged.iter().map(|line| line["moves"].as_u64().unwrap()).collect();
    assert_eq!(lengths, [20, 21, 22].into());
    let difficulty = Difficulty::new(4).ok();
    let hard = lines(&Dataset { difficulty, ..dataset(8, 5) });
    assert!(hard.iter().all(|line| Difficulty::of(&maze_of(line)) == difficulty));

    let refusal = |moves| try_lines(&Dataset { moves, ..dataset(2, 1) }).unwrap_err();
    assert!(matches!(refusal(6..=9), Error::TooManyMoves { longest: 5 }));
    assert!(matches!(refusal(0..=0), Error::NoFit { .. }));
}

#[test]
fn lines_hold_what_arrays_cannot() {
    let mut recipe = Recipe::new(Algorithm::Backtracker, Shape::Hex).with_size(8, 6).with_floors(2);
    recipe.rules.locks = 1;
    let dataset = Dataset::new(recipe, 3);
    let refusal = dataset.arrays(&mut |_| ControlFlow::Continue(()));
    assert!(matches!(refusal, Err(Error::NoArrays(_))));
    for line in lines(&dataset) {
        let graph = line["graph"].to_string();
        let read = hedgerow_files::read(graph.as_bytes(), &Default::default()).unwrap().maze;
        assert_eq!(read.rules(), maze_of(&line).rules());
        assert_eq!(line["moves"], read.shortest_path().unwrap().unwrap().len() - 1);
    }
}

#[test]
fn a_report_can_cancel() {
    let endless = dataset(5, Dataset::MOST_MAZES);
    let written = endless.write_json_lines(std::io::sink(), &mut |_| ControlFlow::Break(()));
    assert!(matches!(written, Err(Error::Cancelled)));
}
