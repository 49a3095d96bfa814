//! A maze whose solution is a picture, after Okamoto and Uehara. Each pixel is a block of four
//! cells, and the way through walks round a spanning tree of the picture's pixels. The other pixels
//! are walked round in the same manner, in trees that each hang from it as one dead end, so the
//! picture has the same texture as its ground.

use super::work::Work;
use crate::mask::{Cut, Silhouette};
use crate::sets::Sets;
use crate::{Door, Error, Grid, Place, Shape, Side};

/// The share of the picture's edge, in percent, where a dead end is hung before any other choice.
/// Without them the edge would be one long wall, which the eye would find.
const OPEN_EDGE: u8 = 70;

/// The two cells along one side of a pixel's block, clockwise, as offsets from its first.
const ALONG: [[(u32, u32); 2]; 4] =
    [[(0, 0), (1, 0)], [(1, 0), (1, 1)], [(1, 1), (0, 1)], [(0, 1), (0, 0)]];

pub(super) fn carve(work: &mut Work, picture: &dyn Silhouette, is_word: bool) -> Result<(), Error> {
    let grid = work.maze.grid;
    let pixels = Grid::new(Shape::Square, grid.size().0 / 2, grid.size().1 / 2)?;
    let cut = Cut::new(picture, pixels, &mut work.progress)?;
    // A link between two letters would read as a stroke.
    let mut ground = if is_word { cut.underlined(&mut work.progress)? } else { cut }.joined()?;
    let inside = pixels.cells().filter(|pixel| !ground.get(pixel.index()));
    let leftmost = inside.min_by_key(|&pixel| pixels.position(pixel).0).ok_or(Error::Empty)?;
    // A stalk leads from the picture to the left wall, where the way goes in and comes out.
    let gate = Place(leftmost.0 - pixels.position(leftmost).0);
    (gate.0..leftmost.0).for_each(|pixel| ground.clear(pixel as usize));
    let is_picture = |pixel: Place| !ground.get(pixel.index());

    let links = pixels.cells().flat_map(|pixel| pixels.walls(pixel).map(move |side| (pixel, side)));
    let links =
        links.filter_map(|(pixel, side)| Some((pixel, side, pixels.neighbour(pixel, side)?)));
    // A link across the picture's edge is taken from outside.
    let mut links: Vec<_> = links
        .filter(|&(pixel, _, other)| (is_picture(pixel), pixel) < (is_picture(other), other))
        .collect();
    work.random.shuffle(&mut links);
    let mut turns = [const { Vec::new() }; 3];
    for link @ (pixel, _, other) in links {
        let turn = match (is_picture(pixel), is_picture(other)) {
            (true, true) => 0,
            (false, true) if work.random.chance(OPEN_EDGE) => 1,
            _ => 2,
        };
        turns[turn].push(link);
    }

    let cells_along = |pixel: Place, side: Side| {
        let (x, y) = pixels.position(pixel);
        ALONG[usize::from(side.0)].map(|(dx, dy)| Place((2 * y + dy) * grid.size().0 + 2 * x + dx))
    };
    // For each pixel, the sides along which the walk does not go.
    let mut broken = vec![0_u8; pixels.cell_count() as usize];
    broken[gate.index()] = 1 << Side::WEST.0;
    let mut sets = Sets::new(pixels.cell_count())?;
    for (pixel, side, other) in turns.concat() {
        if !sets.join(pixel.0, other.0) {
            continue;
        }
        let cells = cells_along(pixel, side);
        broken[pixel.index()] |= 1 << side.0;
        if is_picture(pixel) == is_picture(other) {
            broken[other.index()] |= 1 << (side.0 ^ 2);
            cells.into_iter().for_each(|cell| work.set_open(cell, side, true));
        } else {
            let cell = cells[usize::from(work.random.coin())];
            work.set_open(cell, side, true);
        }
    }
    for pixel in pixels.cells() {
        for side in pixels.walls(pixel).filter(|side| broken[pixel.index()] >> side.0 & 1 == 0) {
            work.set_open(cells_along(pixel, side)[0], Side((side.0 + 1) % 4), true);
        }
    }
    super::join_pieces(work, |_| true)?;

    let [goal, start] = cells_along(gate, Side::WEST);
    (work.maze.start, work.maze.goals) = (start, vec![goal]);
    work.maze.doors = [start, goal].map(|cell| Door { cell, side: Side::WEST }).into();
    Ok(())
}
