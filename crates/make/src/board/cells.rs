//! A tile maze that is a cell maze in all but name, as those of text and pictures often are. Built
//! from its cells, it has thin walls and a quarter of the area.

use hedgerow_maze::{Door, Grid, Maze, Place, Shape, Side};

/// The cell maze and `path` in it, if every other tile of every other row is a cell.
pub fn as_cells(tiles: &Maze, path: &[Place]) -> Option<(Maze, Vec<Place>)> {
    let (width, height) = tiles.grid().size();
    let fits = |tile: Place| match tiles.position(tile) {
        (x, y) if x % 2 == y % 2 => tiles.contains(tile) == (x % 2 == 1),
        _ => true,
    };
    let is_odd = width % 2 == 1 && height % 2 == 1;
    if !tiles.is_tiled() || !is_odd || tiles.has_mask() || !tiles.grid().cells().all(fits) {
        return None;
    }
    let grid = Grid::new(Shape::Square, width / 2, height / 2).ok()?;
    let (mut maze, mut doors) = (Maze::walled(grid).ok()?, Vec::new());
    for cell in grid.cells() {
        let (x, y) = grid.position(cell);
        let tile = tiles.grid().cell(x * 2 + 1, y * 2 + 1)?;
        for side in grid.sides(cell).filter(|&side: &Side| tiles.is_open(tile, side)) {
            match grid.neighbour(cell, side) {
                Some(_) => maze.set_open(cell, side, true).ok()?,
                None => doors.push(Door { cell, side }),
            }
        }
    }
    let cell_of = |&tile: &Place| {
        let (x, y) = tiles.position(tile);
        grid.cell(x.saturating_sub(1) / 2, y.saturating_sub(1) / 2)
    };
    let goals: Vec<Place> = tiles.goals().iter().filter_map(cell_of).collect();
    maze.set_ends(cell_of(&tiles.start())?, &goals).ok()?;
    maze.set_doors(&doors).ok()?;
    let mut path: Vec<Place> = path.iter().filter_map(cell_of).collect();
    path.dedup();
    Some((maze, path))
}
