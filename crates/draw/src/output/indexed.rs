//! Drawing in whole pixels from a palette, for square mazes at a pixel or two a cell. At that size
//! a figure is nothing but upright rectangles and lines.

use std::ops::Range;

use hedgerow_maze::geometry::{Edge, Point, Rect};

use super::Draw;
use crate::{Canvas, Colour, TextStyle};

/// The fewest bits a pixel that hold an index into `palette`.
pub(crate) fn depth(palette: &[Colour]) -> usize {
    [1, 2, 4].into_iter().find(|bits| palette.len() <= 1 << bits).unwrap_or(8)
}

/// The pixels of `rows` of a picture, packed as in a PNG.
pub(crate) fn band(width: u32, rows: Range<u32>, palette: &[Colour], draw: Draw) -> Vec<u8> {
    let view =
        Rect::new(Point::new(0.0, rows.start.into()), Point::new(width.into(), rows.end.into()));
    let width = width as usize;
    let mut canvas = Indexed { pixels: vec![0; width * rows.len()], width, rows, palette };
    draw(&mut canvas, view);
    let depth = depth(palette);
    let pack = |pixels: &[u8]| {
        let shifted = pixels.iter().zip(1..).map(|(index, nth)| index << (8 - depth * nth));
        shifted.fold(0, |byte, bits| byte | bits)
    };
    canvas.pixels.chunks(width).flat_map(|row| row.chunks(8 / depth).map(pack)).collect()
}

struct Indexed<'a> {
    pixels: Vec<u8>,
    width: usize,
    rows: Range<u32>,
    palette: &'a [Colour],
}

impl Canvas for Indexed<'_> {
    fn scale(&self) -> f64 {
        1.0
    }

    fn rect(&mut self, Rect { min, max }: Rect, colour: Colour) {
        let Some(index) = self.palette.iter().position(|&known| known == colour) else { return };
        let [left, right] = [min.x, max.x].map(|x| ((x + 0.499) as usize).min(self.width));
        let [top, bottom] =
            [min.y, max.y].map(|y| ((y + 0.499) as u32).clamp(self.rows.start, self.rows.end));
        for row in top..bottom {
            let first = (row - self.rows.start) as usize * self.width;
            self.pixels[first + left..first + right.max(left)].fill(index as u8);
        }
    }

    fn stroke(&mut self, path: &[Edge], width: f64, colour: Colour) {
        for edge in path {
            let (from, to) = (edge.at(0.0), edge.at(1.0));
            if from.x == to.x || from.y == to.y {
                let (min, max) =
                    if from.x + from.y < to.x + to.y { (from, to) } else { (to, from) };
                self.rect(Rect::new(min, max).grown(width / 2.0), colour);
            } else {
                // A diagonal route on a tile map.
                let steps = (to.x - from.x).abs().ceil();
                for step in 0..=steps as u32 {
                    let at = from.lerp(to, f64::from(step) / steps);
                    self.rect(Rect::new(at, at).grown(width / 2.0), colour);
                }
            }
        }
    }

    fn polygon(&mut self, _: &[Point], _: Colour) {}

    fn text(&mut self, _: &str, _: Point, _: TextStyle) {}
}
