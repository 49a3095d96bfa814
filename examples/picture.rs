//! Writes a round maze with its answer to standard output as SVG.

use hedgerow_draw::Picture;
use hedgerow_maze::{Algorithm, Recipe, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Recipe::new(Algorithm::Backtracker, Shape::Circle).with_seed(7).generate()?;
    let path = maze.shortest_path()?.ok_or("there is no path")?;

    let mut picture = Picture::new(&maze);
    picture.title = "To the middle";
    picture.solution = &path;
    Ok(picture.write_svg(std::io::stdout())?)
}
