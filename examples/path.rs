//! A maze and its shortest path.

use hedgerow_files::{Format, WriteOptions};
use hedgerow_maze::{Algorithm, Recipe, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new(Algorithm::Wilson, Shape::Square).with_size(12, 6).with_seed(7);
    let maze = recipe.generate()?;
    let path = maze.shortest_path()?.ok_or("there is no path")?;
    println!("{} takes {} moves", recipe.id()?, path.len() - 1);
    let options = WriteOptions::with_path(&path);
    Ok(hedgerow_files::write(std::io::stdout(), &maze, Format::Unicode, &options)?)
}
