//! Reading paths as they are typed, judging them, and the maze as a program is told it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hedgerow_lab::{Judgement, Problem, WrittenPath, coordinates};
use hedgerow_maze::rules::{Lock, Rules};
use hedgerow_maze::search::{Query, Searcher};
use hedgerow_maze::{Algorithm, Maze, Place, Recipe, Shape};
use hedgerow_words::Words;

/// Three by three tiles round a pillar, from the top left to 2,1.
fn ring() -> Maze {
    let mut maze = Maze::from_tiles(3, 3, |x, y| (x, y) != (1, 1)).unwrap();
    maze.set_ends(Place(0), &[Place(5)]).unwrap();
    maze
}

fn judge(maze: &Maze, diagonal: bool, text: &str) -> Result<Judgement, String> {
    let path = WrittenPath::read(text, maze, diagonal).map_err(|why| Words::default().say(&why))?;
    Ok(Problem::new(Arc::new(maze.clone()), diagonal, None).unwrap().judge(&path))
}

#[track_caller]
fn check_faults(maze: &Maze, diagonal: bool, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let said =
            judge(maze, diagonal, text).map(|it| it.fault.map(|fault| fault.say(Words::default())));
        let said = said.unwrap_or_else(Some).unwrap_or("right".into());
        assert!(said.starts_with(expected), "{text}: {said}");
    }
}

#[test]
fn one_path_in_many_spellings() {
    for text in [
        "0,0 1,0 2,0 2,1",
        "\u{feff}0,0\r\n1,0\r\n\r\n2,0\r\n2,1\r\n",
        "x;y\n0;0\n1;0\n2;0\n2;1\n;\n",
        "0\t0\n1\t0\n2\t0\n2\t1",
        "0 0 1 0 2 0 2 1",
        "Path: (0, 0) -> (1, 0) -> (2, 0) -> (2, 1)",
        "0,0->1,0->2,0->2,1",
        "Ada's path, maze 3\n[[0, 0], [1, 0], [2.0, 0], [2, 1]]",
        "[\n [\n  0,\n  0\n ],\n [\n  1,\n  0\n ],\n [\n  2,\n  0\n ],\n [\n  2,\n  1\n ]\n]",
        "# mine\n0,0,0 1,0,0 2,0,0 2,1,0",
        r#"{"solved":true,"path":[[0,0],[1,0],[2,0],[2,1]],"picture_path":[[9,9]]}"#,
        "EES",
        "rrd\n",
        "E, E, S",
        "['right', 'right', 'down']",
        "Solution: east×2, south",
    ] {
        let judgement = judge(&ring(), false, text);
        assert!(
            judgement.as_ref().is_ok_and(|it| it.is_optimal && it.moves() == 3),
            "{text}: {judgement:?}"
        );
    }
}

#[test]
fn the_first_wrong_step_is_named() {
    let cases = [
        ("SSEEN", "right"),
        ("ESE", "at step 2, a wall is in the way from 1,0 to 1,1"),
        ("N", "at step 1, the move from 0,0 leaves the maze"),
        ("0,0 -1,0", "at step 1, -1,0 is outside"),
        ("0,0 2,0 2,1", "at step 1, 2,0 is not one move from 0,0"),
        ("0,0 1,0 2,1", "at step 2, the move from 1,0 to 2,1 is diagonal"),
        ("0,0 0,0 1,0", "at step 1, the mouse stays"),
        ("1,0 2,0 2,1", "at step 0, the path begins at 1,0, but the start is 0,0"),
        ("2,1 2,0 1,0 0,0", "at step 0, the path runs backward"),
        ("EE", "the path ends at 2,0"),
        ("none", "it says that there is no path"),
        ("", "the path is empty"),
        ("EEQS", "the path has \"eeqs\""),
        ("EEQS\nEES", "the path has \"eeqs\""),
        ("0,0 1,0 2", "the numbers of the path"),
        ("0,0 0.5,0", "the path has \"0.5\""),
        ("ERS", "the path mixes"),
        ("E×99999999999", "the path has more than"),
        ("{\"moves\": 3}", "the JSON has no key"),
    ];
    check_faults(&ring(), false, &cases);
    assert!(!judge(&ring(), false, "SSEEN").unwrap().is_optimal);
    let corridor = Maze::from_tiles(3, 1, |_, _| true).unwrap();
    check_faults(
        &corridor,
        false,
        &[("0,0 0,1 0,2", "at step 1, the path is written as row,column")],
    );
}

#[test]
fn diagonals_cost_more_and_cut_no_corner() {
    check_faults(&ring(), true, &[("E SE", "at step 2, the move from 1,0 to 2,1 cuts a corner")]);
    let room = Maze::from_tiles(3, 3, |_, _| true).unwrap();
    let [slanted, straight] = ["SE SE", "SESE"].map(|text| judge(&room, true, text).unwrap());
    assert!(slanted.is_optimal && straight.reaches_goal && !straight.is_optimal);
    assert_eq!(slanted.cost, 8f64.sqrt());
}

#[test]
fn rules_are_kept() {
    let corridor = |start, change: fn(&mut Rules)| {
        let (mut maze, mut rules) =
            (Maze::from_tiles(5, 1, |_, _| true).unwrap(), Rules::default());
        change(&mut rules);
        maze.set_ends(Place(start), &[Place(4)]).unwrap();
        maze.set_rules(rules).unwrap();
        maze
    };
    let locked = corridor(1, |rules| rules.locks.push(Lock { key: Place(0), door: Place(3) }));
    let cases = [
        ("EEE", "at step 2, the door at 3,0 is locked"),
        ("WEEEE", "right"),
        ("WEEEEW", "at step 6, the path goes on"),
    ];
    check_faults(&locked, false, &cases);
    let icy = corridor(0, |rules| rules.ice.extend([Place(1), Place(2)]));
    let cases = [
        ("0,0 1,0", "at step 1, the move from 0,0 to 1,0 slides on over the ice, to 3,0"),
        ("EE", "right"),
    ];
    check_faults(&icy, false, &cases);
    let hunted = corridor(3, |rules| rules.cat = Some(Place(0)));
    check_faults(
        &hunted,
        false,
        &[("E", "right"), ("XX", "at step 2, the cat catches the mouse at 3,0")],
    );
    let cheeses = corridor(2, |rules| rules.cheeses.extend([Place(0), Place(4)]));
    check_faults(
        &cheeses,
        false,
        &[("EE", "the path ends at 4,0, with 1 of"), ("EEWWWW", "right")],
    );
}

fn mazes_of_every_kind() -> Vec<Maze> {
    let changes: [fn(&mut Recipe); 10] = [
        |it| it.terrain = 40,
        |it| it.weave = 100,
        |it| it.floors = 2,
        |it| it.algorithm = Algorithm::PrimTiles,
        |it| it.rules.one_way = 3,
        |it| it.rules.portals = 2,
        |it| it.rules.ice = 50,
        |it| it.rules.cat = true,
        |it| it.rules.locks = 2,
        |it| it.rules.cheeses = 3,
    ];
    let shapes =
        Shape::ALL.iter().map(|&shape| Recipe::new(Algorithm::Wilson, shape).with_size(6, 6));
    let changed = changes.map(|change| {
        let mut recipe = Recipe::default().with_size(7, 7);
        change(&mut recipe);
        recipe
    });
    shapes.chain(changed).map(|recipe| recipe.with_seed(5).generate().unwrap()).collect()
}

#[test]
fn what_the_searches_find_is_optimal_on_every_kind_of_maze() {
    for maze in mazes_of_every_kind() {
        let outcome = Searcher::new(&maze).run(&Query::default()).unwrap();
        let places = outcome.path.as_ref().unwrap().iter().map(|&place| coordinates(&maze, place));
        let judgement = judge(&maze, false, &Vec::from_iter(places).join(" ")).unwrap();
        assert!(
            judgement.is_optimal && Some(judgement.cost) == outcome.cost(),
            "{:?}: {judgement:?}",
            maze.id()
        );
    }
}

/// Bellman and Ford's algorithm on the lines alone.
#[test]
fn the_brief_is_enough_to_find_the_best_path() {
    let room = Maze::from_tiles(6, 5, |x, y| (x, y) != (2, 2)).unwrap();
    let plain = mazes_of_every_kind().into_iter().filter(|maze| !hedgerow_lab::has_layers(maze));
    for (maze, diagonal) in plain.map(|maze| (maze, false)).chain([(room, true)]) {
        let brief = Problem::new(Arc::new(maze.clone()), diagonal, None).unwrap().brief().unwrap();
        let lines = Vec::from_iter(brief.lines().map(|line| Vec::from_iter(line.split(' '))));
        let with = |word: &'static str| lines.iter().filter(move |line| line[0] == word);
        let start = with("start").next().unwrap()[1];
        let mut ways = BTreeMap::from([(start, (0.0, start.to_owned()))]);
        for line in with("move").cycle().take(lines.len() * maze.place_count()) {
            let Some((cost, way)) = ways.get(line[1]) else { continue };
            let cost = cost + line[3].parse::<f64>().unwrap();
            if ways.get(line[2]).is_none_or(|known| cost < known.0) {
                ways.insert(line[2], (cost, format!("{way} {}", line[2])));
            }
        }
        let goals = BTreeSet::from_iter(with("goal").map(|line| line[1]));
        let best = goals.iter().map(|goal| &ways[goal]).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(judge(&maze, diagonal, &best.1).unwrap().is_optimal, "{:?}: {}", maze.id(), best.1);
    }
}
