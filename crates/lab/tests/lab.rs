//! The lab's recordings against unobserved runs, its playback, and its editor.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use hedgerow_draw::{Fonts, Theme};
use hedgerow_lab::{
    Activity, Carving, Editor, Film, Lab, Run, Runner, Show, Still, Subject, Tape, Target, Tool,
    Verdict, empty_grid, empty_room,
};
use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::Rule;
use hedgerow_maze::search::{Heuristic, Query, Search, Searcher};
use hedgerow_maze::{Algorithm, Grid, Maze, Outline, Place, Recipe, Shape, Side, Terrain};
use hedgerow_words::{Language, Words};

fn go_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// All that the screen can show of a step.
fn state(show: &dyn Show) -> impl PartialEq + std::fmt::Debug + use<> {
    let places = (0..show.maze().place_count() as u32).map(Place);
    let tints: Vec<_> = places.map(|place| show.tint(place, &Theme::LIGHT)).collect();
    let tints = (tints, show.routes().map(<[Place]>::to_vec));
    (show.maze().clone(), tints, show.figures(), show.structure(), show.explain(), show.current())
}

/// Every step has words in both languages, and is the same however it is come to.
fn check_playback(show: &mut dyn Show) {
    let mut states = Vec::new();
    for step in 0..=show.steps() {
        show.seek(step);
        states.push(state(show));
        let explanation = show.explain();
        for words in Language::ALL.map(Words::of) {
            let sentence = words.say(&explanation.sentence);
            assert!(
                words.has(&explanation.sentence.key) && !sentence.contains('{'),
                "{explanation:?}"
            );
            assert!(words.has(&explanation.code), "{explanation:?}");
            assert!(explanation.line < Some(words.text(&explanation.code).lines().count()));
            assert!(show.structure().is_none_or(|structure| words.has(structure.caption)));
        }
    }
    for step in (1..states.len()).rev().step_by(7) {
        for step in [step - 1, step, step / 2] {
            show.seek(step);
            assert_eq!(state(show), states[step]);
        }
    }
}

fn mazes() -> Vec<(Maze, bool)> {
    let mut mazes = Vec::new();
    for (seed, &shape) in (0..).zip(Shape::ALL) {
        let mut recipe = Recipe::new(Algorithm::Kruskal, shape).with_size(5, 6).with_seed(seed);
        mazes.push((recipe.generate().unwrap(), false));
        (recipe.braid, recipe.terrain) = (80, 30);
        recipe.weave = if shape == Shape::Square { 80 } else { 0 };
        mazes.push((recipe.generate().unwrap(), false));
    }
    let pillars = Maze::from_tiles(11, 8, |x, y| (x * 5 + y * 3) % 7 != 2).unwrap();
    let parted = Maze::from_tiles(7, 4, |x, _| x != 4).unwrap();
    mazes.extend([(pillars.clone(), false), (pillars, true), (parted, true)]);
    mazes
}

#[test]
fn the_events_of_every_search_rebuild_its_path_and_its_frontier() {
    let hasty =
        Runner::Search { search: Search::AStar, heuristic: Heuristic::Euclidean, weight: 2.5 };
    for (maze, diagonal) in mazes() {
        let maze = Arc::new(maze);
        for runner in Search::ALL.iter().map(|&search| search.into()).chain([hasty.clone()]) {
            let query = Runner::query(&runner, diagonal).unwrap();
            let mut run = Run::record(Arc::clone(&maze), runner, diagonal);
            check_playback(&mut run);
            let Ok(outcome) = Searcher::new(&maze).run(&query) else {
                assert!(matches!(run.verdict(), Verdict::Refused(_)));
                continue;
            };
            for step in (0..run.steps()).step_by(2) {
                run.seek(step);
                let structure = run.structure().filter(|structure| structure.is_ordered);
                let next = structure.and_then(|structure| Some(structure.chips.first()?.place));
                run.seek(step + 1);
                assert!(next.is_none() || next == run.current(), "{query:?} at step {step}");
            }
            run.seek(usize::MAX);
            assert_eq!(run.route(), outcome.path.clone().unwrap_or_default(), "{query:?}");
            assert_eq!(run.steps() as u64, outcome.expanded * 2);
        }
    }
}

#[test]
fn the_events_of_every_generator_rebuild_its_maze() {
    for &algorithm in Algorithm::ALL {
        let plain =
            algorithm.shapes().iter().map(|&shape| Recipe::new(algorithm, shape).with_size(4, 5));
        let mut fancy = Recipe::new(algorithm, Shape::Square).with_size(9, 9);
        (fancy.braid, fancy.terrain) = (50, 20);
        if !algorithm.is_tiled() {
            (fancy.weave, fancy.outline) = (70, Some(Outline::ALL[0]));
        }
        for recipe in plain.chain([fancy]) {
            let maze = Arc::new(recipe.generate().unwrap());
            let tape = Tape::record(recipe.id().unwrap(), go_on).unwrap();
            let sent = serde_json::from_str(&serde_json::to_string(&tape).unwrap()).unwrap();
            let mut carving = Carving::new(sent, Arc::clone(&maze)).unwrap();
            check_playback(&mut carving);
            carving.seek(carving.steps() - 1);
            assert_eq!(carving.maze().packed(), maze.packed(), "{recipe:?}");
            assert_eq!(carving.maze().crossings(), maze.crossings());
        }
    }
}

#[test]
fn a_long_carving_is_the_same_by_way_of_its_landmarks() {
    let recipe = Recipe::new(Algorithm::AldousBroder, Shape::Square).with_size(90, 90);
    let tape = Tape::record(recipe.id().unwrap(), go_on).unwrap();
    let mut carving = Carving::new(tape, Arc::new(recipe.generate().unwrap())).unwrap();
    assert!(carving.steps() > 1 << 17);
    let step = carving.steps() * 3 / 4;
    (0..=step).for_each(|step| carving.seek(step));
    let walked_to = state(&carving);
    carving.seek(0);
    carving.seek(step);
    assert_eq!(state(&carving), walked_to);
}

#[test]
fn a_run_takes_ten_seconds_whatever_its_size() {
    for side in [8, 80] {
        let maze = Recipe::default().with_size(side, side).generate().unwrap();
        let mut lab = Lab::new(Arc::new(maze)).unwrap();
        lab.drive(|clock| clock.toggle(Duration::ZERO));
        let tenths = (1..200).find(|&tenths| {
            lab.drive(|clock| clock.tick(Duration::from_millis(100) * tenths));
            !lab.clock().is_playing()
        });
        assert!(matches!(tenths, Some(100 | 101)), "{tenths:?}");
        assert!(lab.runs().iter().all(Run::is_finished));
    }
}

fn moves(lab: &Lab) -> Vec<usize> {
    lab.runs().iter().map(|run| run.route().len().saturating_sub(1)).collect()
}

#[test]
fn the_result_follows_each_stroke_and_each_undo() {
    let mut lab = Lab::new(Arc::new(empty_room().unwrap())).unwrap();
    lab.set_activity(Activity::Edit);
    assert_eq!(moves(&lab), [14, 14]);
    let stroke = |lab: &mut Lab, tool, from: (f64, f64), to: (f64, f64)| {
        lab.edit(|editor| editor.press(tool, Point::new(from.0, from.1)));
        lab.edit(|editor| editor.drag(Point::new(to.0, to.1)));
        lab.edit(|editor| editor.release());
    };
    stroke(&mut lab, Tool::Wall, (10.5, 0.5), (10.5, 12.5));
    assert_eq!(moves(&lab), [0, 0]);
    stroke(&mut lab, Tool::Erase, (10.5, 9.5), (10.5, 9.5));
    assert_eq!(moves(&lab), [18, 18]);
    stroke(&mut lab, Tool::Mud, (5.5, 7.5), (12.5, 4.5));
    assert_eq!((moves(&lab), lab.maze().has_terrain()), (vec![4, 4], false), "it drags the start");
    for expected in [18, 0, 14] {
        lab.undo();
        assert_eq!(moves(&lab), [expected; 2]);
    }
    assert!(!lab.editor().can_undo());
    lab.edit(|editor| editor.redo());
    assert_eq!(moves(&lab), [0, 0]);
}

#[test]
fn a_drag_along_a_grid_line_builds_only_that_wall() {
    let grid = Grid::new(Shape::Square, 8, 8).unwrap();
    let mut lab = Lab::new(Arc::new(empty_grid(grid).unwrap())).unwrap();
    lab.edit(|editor| editor.press(Tool::Wall, Point::new(4.05, 0.5)));
    lab.edit(|editor| editor.drag(Point::new(3.9, 5.5)));
    let closed = |side| grid.cells().filter(|&cell| !lab.maze().is_open(cell, side)).count();
    assert_eq!((closed(Side::EAST), closed(Side::SOUTH)), (8 + 6, 8));
    lab.edit(|editor| editor.press(Tool::Water, Point::new(0.5, 0.5)));
    assert_eq!(lab.maze().terrain(Place(0)), Terrain::Water);
    lab.edit(|editor| editor.press(Tool::Erase, Point::new(0.5, 0.5)));
    assert!(lab.runs().iter().all(Run::promises_shortest), "no water is left");
}

#[test]
fn a_walk_is_compared_as_it_was_walked() {
    let maze = Arc::new(Maze::from_tiles(3, 1, |_, _| true).unwrap());
    let mut lab = Lab::new(maze).unwrap();
    lab.compare(lab.maze().clone(), &[0, 1, 0, 1, 2].map(Place)).unwrap();
    lab.drive(|clock| clock.seek(usize::MAX));
    assert_eq!(moves(&lab), [4, 2, 2]);
    check_playback(&mut Run::record(Arc::clone(lab.maze()), lab.runners().remove(0), false));
}

#[test]
fn a_film_ends_on_the_picture_of_the_last_step() {
    let maze = Arc::new(Recipe::default().with_size(4, 3).generate().unwrap());
    let race = Subject::Race { runners: vec![Search::AStar.into()], diagonal: false };
    for subject in [race, Subject::Carving] {
        let film = Film { seconds: 0.3, ..Film::new(subject) };
        let (mut gif, mut png) = (Vec::new(), Vec::new());
        film.write_gif(&maze, &Fonts::default(), &mut gif, &mut go_on).unwrap();
        film.write_step(&maze, &Fonts::default(), &mut png, (Still::Png, usize::MAX)).unwrap();
        let decoder = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif)).unwrap();
        let frames = image::AnimationDecoder::into_frames(decoder).collect_frames().unwrap();
        let still = image::load_from_memory(&png).unwrap().into_rgba8();
        let error = |frame: &image::Frame| {
            frame.buffer().iter().zip(still.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
        };
        assert_eq!(frames.len(), 4);
        assert!(error(&frames[0]) > 100 && error(&frames[3]) < 24, "{}", error(&frames[3]));
    }
}

#[test]
fn floors_rooms_and_bridges_of_every_shape_are_carved_again_and_raced() {
    for &shape in Shape::ALL {
        let weave = if shape.can_be_bridged() { 60 } else { 0 };
        let change = |it: &mut Recipe| (it.floors, it.room, it.weave) = (3, 2, weave);
        let recipe = Recipe::new(Algorithm::Kruskal, shape).changed(change).recipe;
        let maze = Arc::new(recipe.generate().unwrap());
        let tape = Tape::record(recipe.id().unwrap(), |_| ControlFlow::Continue(())).unwrap();
        let mut carving = Carving::new(tape, Arc::clone(&maze)).unwrap();
        carving.seek(carving.steps() - 1);
        assert_eq!(
            (carving.maze().packed(), carving.maze().crossings()),
            (maze.packed(), maze.crossings())
        );
        for &search in Search::ALL {
            let mut run = Run::record(Arc::clone(&maze), search.into(), false);
            run.seek(usize::MAX);
            match run.verdict() {
                Verdict::Path { .. } => assert_eq!(run.route().last(), maze.goals().first()),
                other => assert!(matches!(search, Search::Jps | Search::WallFollower), "{other:?}"),
            }
        }
    }
}

#[test]
fn an_empty_grid_of_floors_has_a_way_and_its_stairs_can_be_moved() {
    let grid = Recipe::default().grid().unwrap().with_floors(3).unwrap();
    let mut editor = Editor::new(Arc::new(hedgerow_lab::empty_grid(grid).unwrap()));
    let has_path = |editor: &Editor| editor.maze().shortest_path().unwrap().is_some();
    assert!(has_path(&editor));
    let (foot, _) = editor.maze().stairs().next().unwrap();
    editor.apply(Tool::Stairs, Target { cell: foot, side: None });
    assert!(!has_path(&editor));
    editor.apply(Tool::Stairs, Target { cell: Place(7), side: None });
    assert!(has_path(&editor));
}

fn puzzle(rules: &[Rule]) -> Recipe {
    let mut recipe = Recipe::default().with_seed(4);
    rules.iter().for_each(|&rule| recipe.rules.set(rule, true));
    recipe.sized_for(hedgerow_maze::Difficulty::ALL[0])
}

#[test]
fn a_search_over_states_is_replayed_as_it_ran() {
    let singly = Rule::ALL.iter().map(std::slice::from_ref);
    for rules in singly.chain([&[Rule::Cat, Rule::Locks][..]]) {
        let maze = Arc::new(puzzle(rules).generate().unwrap());
        for &search in Search::ALL {
            let mut run = Run::record(Arc::clone(&maze), search.into(), false);
            check_playback(&mut run);
            let Ok(outcome) = Searcher::new(&maze).run(&Query::new(search)) else {
                assert!(run.trouble(Words::default()).unwrap().contains("a puzzle's rules"));
                continue;
            };
            for step in (0..run.steps()).step_by(2) {
                run.seek(step);
                let next = run.structure().unwrap().chips.remove(0);
                run.seek(step + 1);
                assert_eq!(Some(next.place), run.current(), "{search} with {rules:?} at {step}");
                let last = maze.turns_along(run.route()).unwrap().pop();
                assert_eq!(run.state(), Some(last.map_or(maze.start_state(), |it| it.1.state)));
            }
            run.seek(usize::MAX);
            assert_eq!(run.route(), outcome.path.unwrap(), "{search} with {rules:?}");
            assert_eq!(run.steps() as u64, outcome.expanded * 2);
        }
    }
}

#[test]
fn a_cell_that_is_taken_again_says_what_is_new() {
    for (rule, key) in [(Rule::Cat, "cat"), (Rule::Cheeses, "cheeses"), (Rule::Locks, "keys")] {
        let maze = Arc::new(puzzle(&[rule]).generate().unwrap());
        let mut run = Run::record(maze, Search::Bfs.into(), false);
        let says_so = |step: &usize| {
            run.seek(*step);
            run.explain().sentence.key == format!("lab-again-{key}")
        };
        let again = (0..10_000).filter(says_so).count();
        let new_cells = run.cells_expanded().unwrap();
        // The winning state may be in a cell that is new, or not.
        assert!(again > 0 && (run.expanded().unwrap() as usize - again - new_cells) <= 1, "{rule}");
    }
}

#[test]
fn a_puzzle_is_carved_again() {
    for &rule in Rule::ALL {
        let (recipe, maze) = (puzzle(&[rule]), Arc::new(puzzle(&[rule]).generate().unwrap()));
        let tape = Tape::record(recipe.id().unwrap(), go_on).unwrap();
        let mut carving = Carving::new(tape, Arc::clone(&maze)).unwrap();
        check_playback(&mut carving);
        carving.seek(carving.steps() - 1);
        assert_eq!(carving.maze().packed(), maze.packed(), "{rule}");
        carving.seek(carving.steps());
        assert_eq!(carving.maze().rules(), maze.rules());
    }
}

#[test]
fn a_walk_is_compared_under_the_rules() {
    for &rule in Rule::ALL {
        let maze = Arc::new(puzzle(&[rule]).generate().unwrap());
        let walk = Searcher::new(&maze).run(&Query::new(Search::Dfs)).unwrap().path.unwrap();
        let best = maze.shortest_path().unwrap().unwrap().len() - 1;
        let mut lab = Lab::new(Arc::clone(&maze)).unwrap();
        lab.compare(Arc::clone(&maze), &walk).unwrap();
        lab.drive(|clock| clock.seek(usize::MAX));
        assert_eq!(moves(&lab), [walk.len() - 1, best, best], "{rule}");
        check_playback(&mut Run::record(Arc::clone(&maze), lab.runners().remove(0), false));
        lab.compare(maze, &walk[..walk.len() - 1]).unwrap();
        assert_eq!(*lab.runs()[0].verdict(), Verdict::Outdated);
    }
}

fn open_squares() -> Editor {
    Editor::new(Arc::new(empty_grid(Grid::new(Shape::Square, 6, 6).unwrap()).unwrap()))
}

/// Near the east side of the cell.
fn click(editor: &mut Editor, tool: Tool, cell: u32) {
    editor.press(tool, editor.maze().centre(Place(cell)) + Point::new(0.25, 0.0));
    editor.release();
}

#[test]
fn each_thing_is_placed_and_then_removed_by_its_tool_the_eraser_or_undo() {
    for &rule in Rule::ALL {
        let (mut editor, tool) = (open_squares(), Tool::Rule(rule));
        let plain = Arc::clone(editor.maze());
        let clicks = if matches!(rule, Rule::Locks | Rule::Portals) { 2 } else { 1 };
        for remover in
            [Some(if rule == Rule::Ice { Tool::Erase } else { tool }), Some(Tool::Erase), None]
        {
            [1, 8][..clicks].iter().for_each(|&cell| click(&mut editor, tool, cell));
            assert_eq!(editor.maze().rules().kinds().collect::<Vec<_>>(), [rule]);
            match remover {
                Some(remover) => click(&mut editor, remover, 1),
                None => editor.undo(),
            }
            assert!(!editor.maze().has_rules(), "{rule} by {remover:?}");
            assert_eq!(
                (editor.maze().packed(), editor.maze().goals()),
                (plain.packed(), plain.goals())
            );
        }
    }
}

#[test]
fn the_goal_becomes_a_cheese_and_the_last_cheese_the_goal() {
    let mut editor = open_squares();
    let goal = editor.maze().goals()[0];
    click(&mut editor, Tool::Rule(Rule::Cheeses), 1);
    assert_eq!(editor.maze().rules().cheeses, [goal, Place(1)]);
    click(&mut editor, Tool::Goal, 2);
    assert_eq!(editor.maze().rules().cheeses, [Place(2), Place(1)]);
    click(&mut editor, Tool::Rule(Rule::Cheeses), 2);
    assert_eq!((editor.maze().has_rules(), editor.maze().goals()), (false, &[Place(1)][..]));
}

#[test]
fn a_thing_that_does_not_fit_is_refused_with_its_reason() {
    let mut editor = open_squares();
    click(&mut editor, Tool::Rule(Rule::Ice), 1);
    let icy = Arc::clone(editor.maze());
    for rule in [Rule::Cat, Rule::Cheeses, Rule::Locks, Rule::Portals] {
        click(&mut editor, Tool::Rule(rule), 1);
        assert!(editor.take_refusal().is_some() && editor.begun().is_none(), "{rule}");
        assert!(Arc::ptr_eq(editor.maze(), &icy));
    }
    click(&mut editor, Tool::Rule(Rule::Locks), 2);
    assert_eq!(editor.hint(Tool::Rule(Rule::Locks)), "lab-tool-locks-next");
    editor.undo();
    assert!(editor.begun().is_none() && Arc::ptr_eq(editor.maze(), &icy));
}
