//! What a solver prints, and so a path in every spelling. No legal path beats the best.
#![no_main]

use std::sync::{Arc, LazyLock};

use hedgerow_fuzz::check_message;
use hedgerow_lab::{Conversation, Examination, Exit, Problem, WrittenPath};
use hedgerow_maze::{Maze, Recipe, Shape};
use hedgerow_words::Words;

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let changes: [fn(&mut Recipe); 6] = [
        |it| (it.weave, it.terrain) = (100, 30),
        |it| it.floors = 2,
        |it| it.shape = Shape::Hex,
        |it| it.shape = Shape::Circle,
        |it| it.rules.cat = true,
        |it| (it.rules.locks, it.rules.portals) = (1, 1),
    ];
    let made = changes.map(|it| Recipe::default().with_size(7, 6).changed(it).recipe.generate());
    let mazes = made.into_iter().chain([Maze::from_tiles(3, 3, |x, y| x + y * 3 != 1)]).flatten();
    mazes.map(|maze| Problem::new(Arc::new(maze.clone()), maze.is_tiled(), None).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let words = Words::default();
    for problem in PROBLEMS.iter() {
        let mut examination = Examination::new(problem, Arc::default(), true);
        text.lines().for_each(|line| _ = examination.hear(line, &mut String::new()));
        examination.end(Exit::default());
        let mark = examination.take_answer().unwrap().mark(problem);
        mark.remarks.iter().for_each(|remark| check_message(&words.say(remark)));
        let path = WrittenPath::read(text, problem.maze(), problem.maze().is_tiled());
        let judged =
            path.inspect_err(|why| check_message(&words.say(why))).map(|it| problem.judge(&it));
        for judgement in judged.into_iter().chain([mark.judgement]) {
            judgement.fault.iter().for_each(|fault| check_message(&fault.say(words)));
            assert!(!judgement.reaches_goal || judgement.cost > problem.best.unwrap().cost - 1e-6);
        }
    }
});
