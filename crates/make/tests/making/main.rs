mod boards;
mod maps;

use hedgerow_make::{Error, Format, Options, Product};
use hedgerow_maze::{Algorithm, Ends, Maze, Recipe, Shape};

fn recipe(shape: Shape, side: u32) -> Recipe {
    let mut recipe = Recipe::new(Algorithm::default(), shape).with_size(side, side).with_seed(3);
    recipe.ends = Ends::default_for(shape);
    recipe
}

fn changed(mut recipe: Recipe, change: impl FnOnce(&mut Recipe)) -> Maze {
    change(&mut recipe);
    recipe.generate().unwrap()
}

fn file(maze: &Maze, format: Format, options: &Options) -> Vec<u8> {
    let mut file = Vec::new();
    Product::new(maze, &[], format, options).unwrap().write(&mut file).unwrap();
    file
}

fn refusal(maze: &Maze, format: Format, options: &Options) -> Option<Error> {
    Product::new(maze, &[], format, options).err()
}
