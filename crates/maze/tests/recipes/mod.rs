//! Random valid recipes, for property tests.

use hedgerow_maze::{Algorithm, Ends, Outline, Recipe, Shape};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_recipe(side: impl Strategy<Value = u32> + Clone) -> impl Strategy<Value = Recipe> {
    let percent = || prop_oneof![Just(0), 0..=100u8];
    let kind = (select(Algorithm::ALL), any::<Index>(), side.clone(), side);
    let seed = prop_oneof![0..100u64, any::<u64>(), Just(u64::MAX)];
    let shares = [percent(), percent(), percent(), percent()];
    let frame = (prop::option::of(select(Outline::ALL)), select(Ends::ALL));
    (kind, seed, shares, frame).prop_map(
        |((algorithm, shape, width, height), seed, shares, frame)| {
            let shape = *shape.get(algorithm.shapes());
            let mut recipe = Recipe::new(algorithm, shape).with_size(width, height).with_seed(seed);
            [recipe.braid, recipe.weave, recipe.newest, recipe.terrain] = shares;
            (recipe.outline, recipe.ends) = frame;
            if algorithm.is_tiled() || shape != Shape::Square {
                recipe.weave = 0;
            }
            recipe.outline = recipe.outline.filter(|_| !algorithm.is_tiled());
            recipe
        },
    )
}
