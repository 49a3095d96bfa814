//! Split an empty room with a wall that has one gap, then split both halves, until every room is a
//! corridor.

use crate::generate::carver::Carver;
use crate::grid::{Lattice, Square};
use crate::{Error, Maze, Place, Side};

#[derive(Clone, Copy)]
struct Room {
    corner: u32,
    width: u32,
    height: u32,
}

/// Removes every inner wall.
pub(in crate::generate) fn clear(maze: &mut Maze) {
    let (width, height) = maze.grid.size();
    let square = Square { width, height };
    for cell in 0..square.cell_count() {
        let has = |cell| !maze.is_masked_out(Place(cell));
        for side in square.sides_where(cell, |other| other > cell && has(cell) && has(other)) {
            maze.open.set(square.passage(cell, side, square.across(cell, side)));
        }
    }
}

pub(super) fn carve<const W: bool>(carver: &mut Carver<Square, W>) -> Result<(), Error> {
    let Square { width: row, height } = carver.lattice;
    let mut rooms = vec![Room { corner: 0, width: row, height }];
    let mut done = 0;
    while let Some(room @ Room { corner, width, height }) = rooms.pop() {
        if width == 1 || height == 1 {
            done += width * height;
            carver.step_over_grid(done)?;
        } else if carver.random.below(width + height) < height {
            let above = 1 + carver.random.below(height - 1);
            build_wall(carver, corner + (above - 1) * row, width, Side::SOUTH);
            rooms.push(Room { corner: corner + above * row, height: height - above, ..room });
            rooms.push(Room { height: above, ..room });
        } else {
            let left = 1 + carver.random.below(width - 1);
            build_wall(carver, corner + left - 1, height, Side::EAST);
            rooms.push(Room { corner: corner + left, width: width - left, ..room });
            rooms.push(Room { width: left, ..room });
        }
    }
    Ok(())
}

/// Walls `side` of `length` cells in a line from `first`, all but one.
fn build_wall<const W: bool>(carver: &mut Carver<Square, W>, first: u32, length: u32, side: Side) {
    let stride = if side == Side::EAST { carver.lattice.width } else { 1 };
    let gap = carver.random.below(length);
    for along in 0..length {
        carver.close_if(along != gap, first + along * stride, side);
    }
}
