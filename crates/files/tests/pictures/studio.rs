//! Makes pictures of mazes whose answers are known, and spoils them as the world does.

use std::io::Cursor;

use hedgerow_files::{Error, ReadOptions, Reading, Unit};
use hedgerow_maze::{Algorithm, Maze, Place, Recipe, Shape, Side};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

pub const BLACK: Rgb<u8> = Rgb([0; 3]);
pub const WHITE: Rgb<u8> = Rgb([255; 3]);

pub fn generated(shape: Shape, size: (u32, u32), seed: u32) -> Maze {
    let algorithm = [Algorithm::Backtracker, Algorithm::Kruskal][seed as usize % 2];
    let recipe = Recipe::new(algorithm, shape).with_size(size.0, size.1);
    recipe.with_seed(seed.into()).generate().unwrap()
}

/// The tiles of a square maze, each wall and each corridor one.
pub fn tiles_of(cells: &Maze, with_gaps: bool) -> Maze {
    let (width, height) = cells.grid().size();
    let (right, bottom) = (2 * width, 2 * height);
    let is_floor = |x: u32, y: u32| {
        if x == 0 || y == 0 || x == right || y == bottom {
            return with_gaps && [(0, 1), (right, bottom - 1)].contains(&(x, y));
        }
        let cell = cells.grid().cell((x - 1) / 2, (y - 1) / 2).unwrap();
        match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => cells.is_open(cell, Side::EAST),
            (1, 0) => cells.is_open(cell, Side::SOUTH),
            _ => false,
        }
    };
    Maze::from_tiles(right + 1, bottom + 1, is_floor).unwrap()
}

/// Tiles with a gap at the top left and one at the bottom right.
pub fn tiles(seed: u32) -> Maze {
    tiles_of(&generated(Shape::Square, (6 + seed % 5, 5 + seed % 4), seed), true)
}

/// Widths in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub wall: u32,
    pub corridor: u32,
    pub margin: u32,
    pub ink: Rgb<u8>,
    pub paper: Rgb<u8>,
}

pub const fn style(wall: u32, corridor: u32, margin: u32) -> Style {
    Style { wall, corridor, margin, ink: BLACK, paper: WHITE }
}

impl Style {
    fn start_of(self, band: u32) -> u32 {
        self.margin + band / 2 * (self.wall + self.corridor) + band % 2 * self.wall
    }

    pub fn middle_of(self, (x, y): (u32, u32)) -> (u32, u32) {
        let middle = |band| (self.start_of(band) + self.start_of(band + 1) - 1) / 2;
        (middle(x), middle(y))
    }

    pub fn paint(self, tiles: &Maze) -> RgbImage {
        let (width, height) = tiles.grid().size();
        let side = |bands| self.start_of(bands) + self.margin;
        let mut picture = RgbImage::from_pixel(side(width), side(height), self.paper);
        for tile in tiles.grid().cells().filter(|&tile| !tiles.contains(tile)) {
            let (x, y) = tiles.position(tile);
            let corner = |step| (self.start_of(x + step), self.start_of(y + step));
            fill(&mut picture, corner(0), corner(1), self.ink);
        }
        picture
    }

    /// A square on `place` that reaches `reach` pixels from its middle.
    pub fn dab(self, picture: &mut RgbImage, at: (u32, u32), reach: u32, colour: [u8; 3]) {
        let (x, y) = self.middle_of(at);
        let corner = (x.saturating_sub(reach), y.saturating_sub(reach));
        fill(picture, corner, (x + reach + 1, y + reach + 1), Rgb(colour));
    }
}

pub fn fill(picture: &mut RgbImage, from: (u32, u32), to: (u32, u32), colour: Rgb<u8>) {
    for y in from.1..to.1.min(picture.height()) {
        (from.0..to.0.min(picture.width())).for_each(|x| picture.put_pixel(x, y, colour));
    }
}

/// Takes each pixel from where `source` says, measured from the middle.
pub fn warped(picture: &RgbImage, source: impl Fn(f32, f32) -> (f32, f32)) -> RgbImage {
    let (middle_x, middle_y) = (picture.width() as f32 / 2.0, picture.height() as f32 / 2.0);
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (x, y) = source(x as f32 - middle_x, y as f32 - middle_y);
        image::imageops::interpolate_bilinear(picture, x + middle_x, y + middle_y)
            .unwrap_or(picture[(0, 0)])
    })
}

pub fn tilted(picture: &RgbImage, degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    warped(picture, |x, y| (x * cos - y * sin, x * sin + y * cos))
}

/// With grain, and a shadow so deep that the paper on the right is as dark as the ink on the left.
pub fn shaded(picture: &RgbImage) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let light = 1.0 - 0.65 * x as f32 / picture.width() as f32;
        let grain = ((x * 31 + y * 7919).wrapping_mul(x + 0x9E37_79B1) >> 29) as f32;
        Rgb(picture[(x, y)].0.map(|part| ((70.0 + 0.68 * f32::from(part)) * light + grain) as u8))
    })
}

/// A fixed byte for each number, with no pattern to the eye.
pub fn noise(number: u32) -> u8 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    (mix(mix(number.wrapping_mul(0x9E37_79B1))) >> 24) as u8
}

/// Each pixel made lighter or darker, over a range of `depth`.
pub fn grainy(picture: &RgbImage, depth: i32) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let grain = (i32::from(noise(y * picture.width() + x)) - 128) * depth / 256;
        Rgb(picture[(x, y)].0.map(|part| (i32::from(part) + grain).clamp(0, 255) as u8))
    })
}

pub fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

pub fn read(file: &[u8]) -> Result<Reading, Error> {
    hedgerow_files::read(file, &ReadOptions::default())
}

pub fn route(maze: &Maze) -> Vec<(u32, u32)> {
    let path: Vec<Place> = maze.shortest_path().unwrap().expect("there is a path");
    path.iter().map(|&place| maze.position(place)).collect()
}

/// The picture must give exactly `tiles`, with their ends.
#[track_caller]
pub fn check(file: &[u8], tiles: &Maze, case: impl std::fmt::Debug) -> Reading {
    let reading = read(file).unwrap_or_else(|error| panic!("{case:?}: {error}"));
    assert_eq!(reading.unit, Unit::Tile, "{case:?}");
    assert_eq!(reading.maze.grid(), tiles.grid(), "{case:?}");
    assert!(reading.maze.places().eq(tiles.places()), "{case:?}: the walls differ");
    assert_eq!(
        (reading.maze.start(), reading.maze.goals()),
        (tiles.start(), tiles.goals()),
        "{case:?}"
    );
    reading
}
