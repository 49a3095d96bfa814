//! The protocol of mms, line by line, and the built-in mouse.

use std::sync::Arc;

use hedgerow_lab::mouse::{Arena, Goals, MouseRun, Pilot, Trial};
use hedgerow_lab::{Conversation, Ending, Exit, SavedRun, Show};
use hedgerow_maze::{Algorithm, Maze, Recipe, Shape};
use hedgerow_words::Words;

/// The centre is the middle cell.
const FIVE: &str = "\
o---o---o---o---o---o
|                   |
o   o---o---o---o   o
|   |               |
o   o---o   o---o   o
|       |       |   |
o   o   o---o   o   o
|   |           |   |
o   o---o---o---o   o
|   |               |
o---o---o---o---o---o
";

fn arena_of(maze: &Maze) -> Arc<Arena> {
    Arc::new(Arena::new(maze, Goals::Centre).unwrap())
}

fn five() -> Arc<Arena> {
    arena_of(&hedgerow_files::read(FIVE.as_bytes(), &Default::default()).unwrap().maze)
}

/// Each command is followed by `=` and its answer, unless it has none.
#[track_caller]
fn talk(trial: &mut Trial, script: &str) {
    for line in script.split(';').map(str::trim) {
        let (command, expected) = line.split_once(" = ").unwrap_or((line, ""));
        let mut reply = String::new();
        assert!(trial.hear(command, &mut reply).is_continue());
        assert_eq!(reply.trim_end(), expected, "{command}");
    }
}

#[track_caller]
fn after(script: &str) -> Trial {
    let mut trial = Trial::new(five(), 1000, &[]).logged();
    talk(&mut trial, script);
    trial
}

const TO_THE_CENTRE: &str = "moveForward 4 = ack; turnRight = ack; moveForward 4 = ack; \
    turnRight90 = ack; moveForward = ack; turnRight = ack; moveForward 2 = ack; turnLeft90 = ack; \
    moveForward = ack";

#[test]
fn sensors_reach_by_half_steps_and_see_posts() {
    after("mazeWidth = 5; mazeHeight = 5; wallFront = false; wallLeft = true; wallRight = true");
    after("wallBack = true; wallFront 8 = false; wallFront 9 = true; wallFront 0 = false");
    after("wallFrontRight = true; wallFrontLeft = true; wallBackLeft = true; wallBackRight = true");
    // On the edge below cell 0,2, whose east side is open.
    after(
        "moveForwardHalf 3 = ack; wallLeft = true; wallRight = true; wallFrontRight = false; \
         wallFrontLeft = true; wallBackRight = true; wallFrontRight 2 = true; wallBack 3 = false",
    );
}

#[test]
fn a_diagonal_runs_from_edge_to_edge() {
    after("turnRight45 = ack; moveForwardHalf = crash; getStat total-distance = 0");
    after(
        "moveForwardHalf 3 = ack; turnRight45 = ack; moveForwardHalf = ack; turnRight = ack; \
         moveForwardHalf 2 = ack; wallFront = true; turnLeft45 = ack; moveForwardHalf 3 = ack; \
         wallFront = true; getStat total-turns = 3; getStat total-distance = 9",
    );
}

#[test]
fn a_crash_stops_at_the_wall_and_is_charged_in_full() {
    let trial = after(
        "moveForward 0 = crash; moveForward -1 = crash; moveForward two = crash; \
         moveForward 7 = crash; wallFront = true; wallRight = false; moveForward = crash; \
         getStat total-distance = 14; turnRight = ack; moveForward 2147483647 = crash",
    );
    assert_eq!(trial.report().crashes, 6);
}

#[test]
fn the_score_is_that_of_mms() {
    let mut trial = after("getStat score = 2000; getStat best-run-turns = -1");
    talk(&mut trial, TO_THE_CENTRE);
    // Moves of 8, 8, 2, 4 and 2 half steps count 5, 5, 2, 3 and 2.
    talk(
        &mut trial,
        "getStat best-run-distance = 24; getStat best-run-effective-distance = 17; \
         getStat best-run-turns = 4; getStat score = 23.1; turnLeft = ack; \
         getStat current-run-turns = 4; getStat total-turns = 5; ackReset = ack; \
         moveForwardHalf 3 = ack; getStat current-run-effective-distance = 17.5; \
         getStat current-run-distance = 3; getStat total-effective-distance = 34.5; \
         getStat score = 24.95",
    );
}

#[test]
fn the_reset_button_stays_down_until_it_is_acknowledged() {
    talk(
        &mut Trial::new(five(), 100, &[2]),
        "moveForward = ack; wasReset = false; turnRight = ack; wasReset = true; turnLeft = ack; \
         wasReset = true; ackReset = ack; wasReset = false; wallFront 8 = false",
    );
}

#[test]
fn invalid_commands_get_no_answer_and_a_remark() {
    let trial = after(
        "hello there; turnLeft 2; getStat speed; setWall 0 0 x; setColor 0 0 z; clearText 0; \
         setWall 9 9 n; setColor -1 0 r; setText 0 0 a b; clearAllColor; wallFront = false",
    );
    let remark = Words::default().say(&trial.report().remarks[0]);
    assert!(remark.contains("6 lines") && remark.contains("hello there"), "{remark}");
}

#[test]
fn commands_are_limited_but_drawing_is_not() {
    let mut trial = Trial::new(five(), 2, &[]);
    talk(&mut trial, "turnLeft = ack; setText 0 0 1; setText 0 0 2; mazeWidth = 5");
    assert_eq!(trial.hear("turnLeft", &mut String::new()).break_value(), Some(Ending::Commands(2)));
}

fn scores_at_each_step(run: &mut MouseRun, steps: impl Iterator<Item = usize>) -> Vec<String> {
    let theme = hedgerow_draw::Theme::LIGHT;
    let mut seen = |step| {
        run.seek(step);
        let tints = Vec::from_iter(run.maze().places().map(|place| run.tint(place, &theme)));
        format!("{:?} {:?} {tints:?} {}", run.figures(), run.current(), run.lines_said())
    };
    steps.map(&mut seen).collect()
}

#[test]
fn playback_is_the_same_backward_and_from_a_file() {
    let mut trial = after("setColor 0 0 G; setText 0 0 abc");
    for round in 0..40 {
        trial.hear_error("another round");
        for index in 0..2000 {
            talk(
                &mut trial,
                &format!("setColor {} {} {}", index % 5, round % 5, ["r", "b", "y"][index % 3]),
            );
        }
        talk(&mut trial, &format!("{TO_THE_CENTRE}; clearColor 1 1; ackReset = ack"));
    }
    trial.end(Exit::default());
    let mut run = MouseRun::new(five(), Pilot::Saved("mine".into()), Vec::new());
    run.follow(&mut trial);
    let forward = scores_at_each_step(&mut run, (0..=400).step_by(25));
    let mut backward = scores_at_each_step(&mut run, (0..=16).rev().map(|step| step * 25));
    backward.reverse();
    assert_eq!((run.steps(), &forward), (400, &backward));

    let Ok(SavedRun::Mice(mut opened)) = SavedRun::read(&SavedRun::of_mice(&[run]).unwrap()) else {
        panic!("it does not open");
    };
    assert_eq!(scores_at_each_step(&mut opened[0], (0..=400).step_by(25)), forward);
    assert_eq!(opened[0].score(), trial.report().score);
}

fn flood_fill(arena: Arc<Arena>, resets: &[u64], is_logged: bool) -> hedgerow_lab::mouse::Report {
    let trial = Trial::new(arena, 100_000, resets);
    let mut trial = if is_logged { trial.logged() } else { trial };
    trial.run_flood_fill(|| 0.0);
    trial.report()
}

#[test]
fn the_built_in_mouse_arrives_without_a_crash_watched_or_not() {
    for seed in 0..30 {
        let algorithm = [Algorithm::Wilson, Algorithm::Backtracker][seed as usize % 2];
        let mut recipe = Recipe::new(algorithm, Shape::Square).with_size(8 + seed as u32 % 5, 9);
        recipe.braid = (seed % 3 * 50) as u8;
        let arena = arena_of(&recipe.with_seed(seed).generate().unwrap());
        let report = flood_fill(Arc::clone(&arena), &[], false);
        assert!(report.score.best.is_some() && report.crashes == 0, "{seed}: {report:?}");
        assert_eq!(flood_fill(Arc::clone(&arena), &[], true), report, "{seed}");
        let disturbed = flood_fill(arena, &[3, seed * 7], false);
        assert!(disturbed.score.best.is_some() && disturbed.crashes == 0, "{seed}: {disturbed:?}");
    }
}

#[test]
fn its_route_takes_a_staircase_as_one_diagonal() {
    let mut maze = Maze::walled(hedgerow_maze::Grid::new(Shape::Square, 9, 9).unwrap()).unwrap();
    let cell = |x: u32, y: u32| hedgerow_maze::Place(y * 9 + x);
    for step in 0..4 {
        maze.set_open(cell(step, 8 - step), hedgerow_maze::Side::NORTH, true).unwrap();
        maze.set_open(cell(step, 7 - step), hedgerow_maze::Side::EAST, true).unwrap();
    }
    // Half a step north, an eighth of a turn, and seven half steps to the edge of the centre.
    let best = flood_fill(arena_of(&maze), &[], false).score.best.unwrap();
    assert_eq!((best.distance, best.turns, best.effective_distance), (8, 1, 5.5));
}

#[test]
fn tiles_that_draw_cells_are_those_cells_and_other_mazes_are_refused() {
    let maze = Recipe::default().with_size(7, 6).generate().unwrap();
    let is_floor = |x: u32, y: u32| {
        let cell = maze.grid().cell(x.saturating_sub(1) / 2, y.saturating_sub(1) / 2).unwrap();
        match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => x > 0 && maze.is_open(cell, hedgerow_maze::Side::EAST),
            (1, 0) => y > 0 && maze.is_open(cell, hedgerow_maze::Side::SOUTH),
            _ => false,
        }
    };
    assert_eq!(
        arena_of(&Maze::from_tiles(15, 13, is_floor).unwrap()).maze(),
        arena_of(&maze).maze()
    );
    let hexagons = Recipe::new(Algorithm::Wilson, Shape::Hex).generate().unwrap();
    for unfit in [hexagons, Maze::from_tiles(6, 5, |_, _| true).unwrap()] {
        assert!(Arena::new(&unfit, Goals::Centre).is_err());
    }
}

/// As the first release with saved runs wrote them. Never change them: they must open for ever.
#[test]
fn frozen_runs_open_and_damaged_ones_are_named() {
    let table = |file: &[u8]| {
        let saved = SavedRun::read(file).unwrap();
        let mut lab = hedgerow_lab::Lab::new(Arc::clone(saved.maze())).unwrap();
        lab.open_run(saved).unwrap();
        assert!(lab.take_calls().is_empty());
        String::from_utf8(lab.table_as_csv(Words::default())).unwrap()
    };
    let mice = include_str!("fixtures/mice-v1.mazerun");
    assert_eq!(table(mice.as_bytes()), include_str!("fixtures/mice-v1.csv"));
    assert_eq!(
        table(include_bytes!("fixtures/race-v1.mazerun")),
        include_str!("fixtures/race-v1.csv")
    );
    for (file, fault) in [
        (&mice[..mice.len() / 2], "damaged or cut off"),
        (&mice.replace("turnRight", "turnRound"), "damaged or cut off"),
        (&mice.replace(r#""hedgerow_run":1"#, r#""hedgerow_run":2"#), "a later version"),
    ] {
        assert!(SavedRun::read(file.as_bytes()).err().unwrap().to_string().contains(fault));
    }
}

#[test]
fn the_limits_of_an_arena() {
    let arena =
        |side| Arena::new(&Recipe::default().with_size(side, 4).generate().unwrap(), Goals::Centre);
    assert!(arena(256).is_ok() && arena(257).is_err());
    let is_watched = |side| MouseRun::check_size(&arena(side).unwrap()).is_ok();
    assert!(is_watched(64) && !is_watched(65));
}
