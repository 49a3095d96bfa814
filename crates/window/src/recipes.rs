//! Changing one choice of a recipe, so that the others still make sense.

use hedgerow_maze::{Algorithm, Outline, Recipe, Shape};

/// A comfortable size for this kind of maze. An outline needs more cells to be recognised.
pub fn usual_size(recipe: Recipe) -> (u32, u32) {
    let plain = Recipe::new(recipe.algorithm, recipe.shape);
    let usual = if recipe.outline.is_some() { plain.sized_for_mask(None) } else { plain };
    (usual.width, usual.height)
}

fn at_usual_size(recipe: Recipe) -> Recipe {
    let (width, height) = usual_size(recipe);
    recipe.with_size(width, height)
}

/// Keeps a size that the player chose, and otherwise takes the usual one of the new kind.
fn resized(old: Recipe, new: Recipe) -> Recipe {
    if (old.width, old.height) == usual_size(old) { at_usual_size(new) } else { new }
}

pub fn with_algorithm(recipe: Recipe, algorithm: Algorithm) -> Recipe {
    let fits = algorithm.supports(recipe.shape);
    let old = if fits { recipe } else { with_shape(recipe, Shape::Square) };
    let mut new = old;
    new.algorithm = algorithm;
    if algorithm.is_tiled() {
        (new.weave, new.outline) = (0, None);
    }
    let new = resized(old, new);
    if new.check().is_ok() { new } else { at_usual_size(new) }
}

pub fn with_shape(recipe: Recipe, shape: Shape) -> Recipe {
    let algorithm = Some(recipe.algorithm).filter(|one| one.supports(shape)).unwrap_or_default();
    let mut new = Recipe::new(algorithm, shape).with_seed(recipe.seed);
    (new.braid, new.terrain) = (recipe.braid, recipe.terrain);
    (new.newest, new.outline) = (recipe.newest, recipe.outline);
    at_usual_size(new)
}

/// Ready to be shaped by a file, which needs as many cells as an outline does.
pub fn for_mask(recipe: Recipe) -> Recipe {
    let on_cells =
        if recipe.algorithm.is_tiled() { Algorithm::default() } else { recipe.algorithm };
    let mut new = with_algorithm(recipe, on_cells).sized_for_mask(None);
    new.outline = None;
    new
}

pub fn with_outline(recipe: Recipe, outline: Option<Outline>) -> Recipe {
    let mut new = recipe;
    new.outline = outline;
    resized(recipe, new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_order_of_choices_gives_a_recipe_that_is_refused() {
        let mut woven = with_outline(Recipe::default(), Some(Outline::Heart));
        woven.weave = 50;
        for start in [woven, Recipe::default().with_size(2, 1)] {
            for &shape in Shape::ALL {
                for &algorithm in Algorithm::ALL {
                    assert_eq!(with_algorithm(with_shape(start, shape), algorithm).check(), Ok(()));
                    assert_eq!(with_shape(with_algorithm(start, algorithm), shape).check(), Ok(()));
                    assert_eq!(with_algorithm(start, algorithm).check(), Ok(()));
                }
            }
        }
    }
}
