//! Which cell each pixel of a mosaic shows, and the other way round.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Grid, Place};

/// About how many pixels the texture's longer side may have.
const SIDE: f64 = 640.0;
/// Every graphics card takes a texture so long.
const LONGEST_SIDE: f64 = 2048.0;

#[derive(Clone, Copy)]
struct Sample {
    cell: u32,
    sides: u8,
}

pub struct Sampling {
    /// The grid, whether it is of tiles, and its [`stride`].
    pub of: (Grid, bool, u32),
    pub size: [usize; 2],
    /// Pixels to a unit of the drawing.
    pub density: f64,
    pub has_walls: bool,
    /// Where in `pixels` those of each cell begin.
    starts: Vec<u32>,
    /// Each with the sides of its cell whose walls would cover it.
    pixels: Vec<(u32, u8)>,
}

/// From one sampled cell to the next. It is odd, or it would meet only the walls of a tile maze.
pub fn stride(pixels_a_cell: f32) -> u32 {
    (1.0 / pixels_a_cell - 0.5).max(0.0) as u32 | 1
}

impl Sampling {
    pub fn new(of @ (grid, is_tiled, stride): (Grid, bool, u32)) -> Self {
        let extent = grid.bounds().size();
        let fitting = SIDE / extent.x.max(extent.y);
        // Whole pixels a square keep its walls even.
        let has_whole_pixels =
            grid.is_plain_squares() && extent.x.max(extent.y) <= LONGEST_SIDE && stride == 1;
        let density = match (has_whole_pixels, is_tiled) {
            (true, true) => 1.0,
            (true, false) => fitting.clamp(1.0, 4.0).floor(),
            (false, _) if stride > 1 => fitting.min(1.0 / f64::from(stride)),
            (false, _) => fitting.min(5.0),
        };
        let size = [extent.x, extent.y].map(|side| (side * density).ceil() as usize);
        let has_walls = !is_tiled && density >= 2.0;
        let sample = |index: usize| {
            let (x, y) = (index % size[0], index / size[0]);
            if has_whole_pixels {
                let per_cell = density as usize;
                let cell = grid.cell((x / per_cell) as u32, (y / per_cell) as u32)?;
                let sides = u8::from(y % per_cell == 0) | u8::from(x % per_cell == 0) << 3;
                return Some(Sample { cell: cell.0, sides: sides * u8::from(has_walls) });
            }
            let point = Point::new(x as f64 + 0.5, y as f64 + 0.5) * (1.0 / density);
            // A strip may be thinner than its one row of pixels.
            let within = |at: f64, pixels, side: f64| if pixels == 1 { side / 2.0 } else { at };
            let point =
                Point::new(within(point.x, size[0], extent.x), within(point.y, size[1], extent.y));
            let cell = grid.cell_at(point)?;
            let covers = |side| {
                let edge = grid.edge(cell, side).filter(|_| has_walls)?;
                (edge.depth_of(point) < 0.15).then_some(1 << side.0)
            };
            Some(Sample {
                cell: cell.0,
                sides: grid.sides_clockwise(cell).filter_map(covers).sum(),
            })
        };
        let samples = Vec::from_iter((0..size[0] * size[1]).map(sample));
        let mut starts = vec![0; grid.cell_count() as usize + 1];
        samples.iter().flatten().for_each(|sample| starts[sample.cell as usize] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut pixels = vec![(0, 0); starts[starts.len() - 1] as usize];
        for (pixel, sample) in (0..).zip(samples) {
            if let Some(Sample { cell, sides }) = sample {
                starts[cell as usize] -= 1;
                pixels[starts[cell as usize] as usize] = (pixel, sides);
            }
        }
        Self { of, size, density, has_walls, starts, pixels }
    }

    /// A tunnel has none.
    pub fn pixels_of(&self, place: Place) -> &[(u32, u8)] {
        match self.starts.get(place.index()..place.index() + 2) {
            Some(&[first, end]) => &self.pixels[first as usize..end as usize],
            _ => &[],
        }
    }

    /// Those of the line from after `from` up to `to`, of which there is at least one.
    pub fn line(&self, from: Point, to: Point) -> impl Iterator<Item = u32> {
        let apart = (to - from) * self.density;
        let count = (apart.x.abs().max(apart.y.abs()) + 0.99).max(1.0) as u32;
        (1..=count).map(move |nth| {
            let at = from.lerp(to, f64::from(nth) / f64::from(count)) * self.density;
            let within = |at: f64, pixels: usize| (at as usize).min(pixels - 1);
            (within(at.y, self.size[1]) * self.size[0] + within(at.x, self.size[0])) as u32
        })
    }
}
