//! Words, hidden pictures, messages, sums and contests.

use std::collections::HashSet;

use hedgerow_maze::{
    Algorithm, Label, Mask, Maze, MazeId, Outline, Place, Recipe, Shape, Side, Stats, Sums,
};

fn made(seed: u64, change: impl FnOnce(&mut Recipe)) -> (Maze, Vec<Place>) {
    let recipe = Recipe::default().with_seed(seed).changed(change).recipe;
    let maze = recipe.generate().unwrap();
    let again =
        maze.id().unwrap().to_string().parse::<MazeId>().unwrap().recipe().generate().unwrap();
    assert_eq!((&again, again.labels()), (&maze, maze.labels()));
    let path = maze.shortest_path().unwrap().unwrap();
    (maze, path)
}

fn is_perfect(maze: &Maze) -> bool {
    let stats = Stats::of(maze).unwrap();
    (stats.loops, stats.regions) == (0, 1)
}

#[test]
fn the_letters_on_the_way_spell_the_text_among_decoys() {
    for (seed, text) in (0..).zip([
        "WELL DONE",
        "a",
        "Zoë is 7 today!",
        "生日快乐",
        "the quick brown fox jumps over the lazy dog",
    ]) {
        for &shape in Shape::ALL {
            let (maze, path) =
                made(seed, |it| (it.shape, it.spell) = (shape, text.parse().unwrap()));
            let letter = |place: &Place| maze.labels().iter().find(|it| it.place == *place);
            let spelt: String = path.iter().filter_map(letter).map(|it| &*it.text).collect();
            assert_eq!(spelt, text.replace(' ', ""), "{shape}");
            assert!(maze.labels().iter().any(|it| !path.contains(&it.place)), "{shape} {text}");
        }
    }
}

#[test]
fn at_each_fork_one_answer_is_right_and_leads_on() {
    for (seed, (kind, most)) in (0..).zip([
        ("add:10", 10),
        ("subtract:100", 100),
        ("multiply:7", 70),
        ("divide:2-5", 50),
        ("mixed", 100),
    ]) {
        let sums: Sums = kind.parse().unwrap();
        let (maze, path) =
            made(seed, |it| (it.algorithm, it.sums) = (Algorithm::Kruskal, Some(sums)));
        let forks = path
            .windows(2)
            .enumerate()
            .filter(|(nth, step)| maze.neighbours(step[0]).count() > 1 + usize::from(*nth > 0));
        assert!(forks.clone().count() > 2);
        for (_, step) in forks {
            let here: Vec<&Label> = maze.labels().iter().filter(|it| it.place == step[0]).collect();
            let sum = &here.iter().find(|it| it.toward.is_none()).unwrap().text;
            let sign = sum.chars().find(|it| !it.is_ascii_digit()).unwrap();
            let [a, b] = <[&str; 2]>::from(sum.split_once(sign).unwrap())
                .map(|it| it.parse::<u32>().unwrap());
            let answer = match sign {
                '+' => a + b,
                '−' => a - b,
                '×' => a * b,
                _ => Some(a / b).filter(|_| a % b == 0).unwrap(),
            };
            assert!(a.max(b).max(answer) <= most, "{kind}: {sum}");
            let right: Vec<_> = here
                .iter()
                .filter(|it| it.text == answer.to_string())
                .map(|it| it.toward)
                .collect();
            assert_eq!(right, [Some(step[1])], "{kind}: {sum}");
        }
    }
}

#[test]
fn sums_are_read_as_a_teacher_writes_them() {
    for (typed, meant) in [
        ("Addition", "add:20"),
        ("times 7", "multiply:7"),
        ("+,-:1-10", "add:10,subtract:10"),
        ("div:2..5", "divide:2-5"),
    ] {
        assert_eq!(typed.parse::<Sums>().unwrap().to_string(), meant);
    }
    assert!("add:1000".parse::<Sums>().is_ok() && "multiply:20".parse::<Sums>().is_ok());
    for bad in ["", "powers", "add:1001", "multiply:21", "add:9-3", "add:99999999999"] {
        assert!(bad.parse::<Sums>().is_err(), "{bad}");
    }
}

#[test]
fn the_solution_is_the_picture_and_its_walls_do_not_give_it_away() {
    let is_inside = |x: u32, y: u32| (4..12).contains(&y) && x < 14 || (6..9).contains(&x);
    let mask = Mask::from_fn(20, 20, is_inside).unwrap();
    let (mut walls, mut sides) = ([0.0_f64; 3], [0.0; 3]);
    for seed in 0..8 {
        let mut recipe = Recipe::default().with_size(40, 40).with_seed(seed);
        recipe.reveals = true;
        let maze = recipe.generator().mask(&mask).run().unwrap();
        let path: HashSet<_> = maze.shortest_path().unwrap().unwrap().into_iter().collect();
        assert!(is_perfect(&maze));
        for cell in maze.places() {
            let (x, y) = maze.position(cell);
            assert_eq!(path.contains(&cell), is_inside(x / 2, y / 2));
            // The sides between two pixels, by how many of those are of the picture.
            let Some(other) = maze.grid().neighbour(cell, Side::EAST).filter(|_| x % 2 == 1) else {
                continue;
            };
            let kind = usize::from(path.contains(&cell)) + usize::from(path.contains(&other));
            sides[kind] += 1.0;
            walls[kind] += f64::from(!maze.is_open(cell, Side::EAST));
        }
    }
    let shares = [0, 1, 2].map(|kind| walls[kind] / sides[kind]);
    assert!(shares.iter().all(|share| (share - shares[2]).abs() < 0.25), "{shares:?}");
}

#[test]
fn every_outline_and_word_is_one_perfect_maze() {
    assert!(Outline::ALL.len() >= 60);
    for (seed, &outline) in (0..).zip(Outline::ALL) {
        assert!(is_perfect(&made(seed, |it| it.outline = Some(outline)).0), "{outline}");
    }
    for word in ["OLIVIA", "Mary-Jo", "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG", "2027"] {
        let (maze, _) = made(1, |it| it.mask_text = word.parse().unwrap());
        let recipe = maze.id().unwrap().recipe();
        assert!(is_perfect(&maze) && recipe.finer_size(None).is_none(), "{word}");
        let coarse = recipe.with_size(recipe.width / 3, recipe.height / 3);
        assert!(coarse.finer_size(None).is_some_and(|size| size.0 > coarse.width), "{word}");
    }
}

#[test]
fn a_contest_maze_meets_the_rules() {
    for (seed, side) in (0..24).zip([16, 16, 8, 32].into_iter().cycle()) {
        let (maze, _) = made(seed, |it| (it.contest, it.width, it.height) = (true, side, side));
        let (grid, half) = (maze.grid(), side / 2);
        let cell = |x, y| grid.cell(x, y).unwrap();
        assert_eq!(maze.neighbours(maze.start()).collect::<Vec<_>>(), [cell(0, side - 2)]);
        assert_eq!(
            maze.goals(),
            [
                cell(half - 1, half - 1),
                cell(half, half - 1),
                cell(half - 1, half),
                cell(half, half)
            ]
        );
        let ways: usize = maze.goals().iter().map(|&goal| maze.neighbours(goal).count()).sum();
        assert_eq!(ways, 8 + 1, "one way into the middle");
        for (x, y) in (1..side).flat_map(|x| (1..side).map(move |y| (x, y))) {
            let round = [
                (cell(x, y), Side::NORTH),
                (cell(x, y), Side::WEST),
                (cell(x - 1, y - 1), Side::EAST),
                (cell(x - 1, y - 1), Side::SOUTH),
            ];
            assert_eq!(
                round.iter().all(|&(at, side)| maze.is_open(at, side)),
                (x, y) == (half, half),
                "post {x},{y}"
            );
        }
        for hand in [1, 3] {
            let (mut at, mut facing) = (maze.start(), 0);
            for _ in 0..8 * side * side {
                let sides = [hand, 0, 4 - hand, 2].map(|turn| Side((facing + turn) % 4));
                let side = sides.into_iter().find(|&side| maze.is_open(at, side)).unwrap();
                (at, facing) = (grid.neighbour(at, side).unwrap(), side.0);
                assert!(!maze.goals().contains(&at), "a wall follower wins seed {seed}");
            }
        }
        assert!(maze.doors().is_empty() && Stats::of(&maze).unwrap().regions == 1);
    }
}

/// A fingerprint, and so the catalogue, covers only the walls.
#[test]
fn an_id_gives_the_same_letters_and_sums_for_ever() {
    for line in include_str!("labels.txt").lines() {
        let (id, frozen) = line.split_once(' ').unwrap();
        let maze = id.parse::<MazeId>().unwrap().recipe().generate().unwrap();
        let labels = maze.labels().iter().map(|it| format!("{}:{}", it.place.0, it.text));
        assert_eq!(labels.collect::<Vec<_>>().join(" "), frozen);
    }
}
