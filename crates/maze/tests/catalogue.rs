//! A released ID gives the same maze for ever. If this fails, mend the code, never the catalogue.

use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Algorithm, Choice, Difficulty, Ends, MazeId, Outline, Recipe, Shape};

fn lines() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("catalogue.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect())
}

fn recipe(line: &[&str]) -> Recipe {
    line[0].parse::<MazeId>().unwrap().recipe()
}

#[test]
fn every_id_gives_its_maze() {
    for line in lines() {
        let recipe = recipe(&line);
        let maze = recipe.generate().unwrap();
        let found = [
            maze.id().unwrap().to_string(),
            format!("{:016x}", maze.fingerprint()),
            Difficulty::of(&maze).map_or("-".into(), |difficulty| difficulty.to_string()),
            recipe.algorithm.to_string(),
            recipe.shape.to_string(),
            format!("{}x{}", recipe.width, recipe.height),
        ];
        assert_eq!(found, line[..6]);
    }
}

#[test]
fn it_covers_every_algorithm_shape_and_option() {
    let recipes: Vec<_> = lines().map(|line| recipe(&line)).collect();
    let has = |wanted: &dyn Fn(&Recipe) -> bool| recipes.iter().any(wanted);
    for &algorithm in Algorithm::ALL {
        for &shape in algorithm.shapes() {
            assert!(
                has(&|it| (it.algorithm, it.shape) == (algorithm, shape)),
                "{algorithm} {shape}"
            );
        }
    }
    assert!(Outline::ALL.iter().all(|&outline| has(&|it| it.outline == Some(outline))));
    assert!(Ends::ALL.iter().all(|&ends| has(&|it| it.ends == ends)));
    assert!(has(&|it| it.braid > 0 && it.weave > 0 && it.terrain > 0));
    for &shape in Shape::ALL {
        let has = |wanted: &dyn Fn(&Recipe) -> bool| has(&|it| it.shape == shape && wanted(it));
        assert!(has(&|it| it.room > 0) && has(&|it| it.start.is_some() && it.goal.is_some()));
        assert_eq!(has(&|it| it.weave > 0), shape.can_be_bridged());
        let plain = Recipe::new(Algorithm::default(), shape);
        for &rule in Rule::ALL.iter().filter(|&&rule| plain.offers(Choice::Rule(rule))) {
            assert!(has(&|it| it.rules.has(rule)), "{rule} {shape}");
        }
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.supports_floors()) {
            assert!(has(&|it| it.algorithm == algorithm && it.floors > 1), "{algorithm} {shape}");
        }
    }
    assert!(Difficulty::ALL.iter().all(|&level| has(&|it| it.rules.aim == Some(level))));
    assert!(
        has(&|it| it.contest) && has(&|it| it.sums.is_some()) && has(&|it| !it.spell.is_empty())
    );
    for reveals in [false, true] {
        assert!(has(&|it| it.reveals == reveals && !it.mask_text.is_empty()));
    }
    assert!(has(&|it| it.rules.spread) && has(&|it| it.fog));
    assert!(has(&|it| it.newest == 0) && has(&|it| it.seed == u64::MAX));
}
