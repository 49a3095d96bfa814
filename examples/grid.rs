//! A maze from your own grid, and a search to a goal of your choice.

use hedgerow_maze::Maze;
use hedgerow_maze::search::{Query, Search, Searcher};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let walls = [[0, 0, 1], [1, 0, 1], [1, 0, 0]];
    let maze = Maze::from_tiles(3, 3, |x, y| walls[y as usize][x as usize] == 0)?;
    let goal = maze.grid().cell(1, 2).ok_or("that is off the grid")?;
    let outcome = Searcher::new(&maze).run(&Query::new(Search::Bfs).to([goal]))?;
    let squares: Vec<_> = outcome.path?.iter().map(|&place| maze.position(place)).collect();
    assert_eq!(squares, [(0, 0), (1, 0), (1, 1), (1, 2)]);
    Ok(())
}
