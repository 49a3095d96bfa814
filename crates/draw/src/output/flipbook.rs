//! Frames in pixels, of which only the tiles that differ from the frame before are drawn.
//!
//! Each frame is traced twice. The first pass hashes the marks that touch each tile, and the second
//! draws those that touch a tile whose hash has changed. Such a tile is then just as a whole drawing
//! would have it, and the others hold nothing of use.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Point, Rect};
use rustc_hash::{FxBuildHasher, FxHasher};
use tiny_skia::Pixmap;

use super::letters::Letters;
use super::raster::Raster;
use super::{Brush, Segment, Sink, Tracer};
use crate::{Canvas, Colour, Error, Fault, Fonts, TextStyle};

/// The side of a tile, in pixels.
const TILE: usize = 8;
/// How far smoothing can spill over a mark's edge, in pixels.
const SPILL: f64 = 1.5;

/// What is known of each tile, in rows.
struct Tiles {
    columns: usize,
    rows: usize,
    hashes: Vec<u64>,
    /// The hashes of the frame before.
    before: Vec<u64>,
}

impl Tiles {
    /// The tiles that `area` touches, a row at a time.
    fn under(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let span = |from: f64, to: f64, limit: usize| {
            let tile = |at: f64| at as usize / TILE;
            tile(from - SPILL).min(limit)..(tile(to + SPILL) + 1).min(limit)
        };
        let (across, stride) = (span(area.min.x, area.max.x, self.columns), self.columns);
        let rows = span(area.min.y, area.max.y, self.rows);
        rows.map(move |row| {
            row * stride + across.start..row * stride + across.end.max(across.start)
        })
    }

    fn note(&mut self, area: Rect, mark: u64) {
        for row in self.under(area) {
            self.hashes[row].iter_mut().for_each(|it| *it = FxBuildHasher.hash_one((*it, mark)));
        }
    }

    fn has_changed(&self, area: Rect) -> bool {
        self.under(area).any(|row| self.hashes[row.clone()].iter().ne(&self.before[row]))
    }
}

/// The hash of a mark, and the box round the points that it has been given.
struct Print(FxHasher, Rect);

impl Print {
    fn new(Colour { r, g, b, a }: Colour, kind: [u8; 4]) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write([[r, g, b, a], kind].as_flattened());
        let far = Point::new(f64::INFINITY, f64::INFINITY);
        Self(hasher, Rect { min: far, max: far * -1.0 })
    }

    fn add(&mut self, Point { x, y }: Point) {
        // This hash carries changes only toward the high bits, where those of a float lie already.
        [x, y].into_iter().for_each(|it| self.0.write_u64(it.to_bits() ^ it.to_bits() >> 32));
        let Rect { min, max } = &mut self.1;
        (min.x, min.y, max.x, max.y) = (min.x.min(x), min.y.min(y), max.x.max(x), max.y.max(y));
    }
}

/// One pass: the first has no raster.
struct Pass<'a> {
    tiles: &'a mut Tiles,
    raster: Option<Raster<'a>>,
}

impl<'a> Pass<'a> {
    /// The raster, if the mark is to be drawn on it.
    fn meet(&mut self, Print(hasher, area): Print, margin: f64) -> Option<&mut Raster<'a>> {
        let area = area.grown(margin);
        if self.raster.is_none() {
            self.tiles.note(area, hasher.finish());
        }
        self.raster.as_mut().filter(|_| self.tiles.has_changed(area))
    }
}

impl Sink for Pass<'_> {
    const BATCH: usize = Raster::BATCH;

    fn path(&mut self, segments: &[Segment], brush: Brush, colour: Colour) {
        let width = if let Brush::Pen(width) = brush { width.max(1.0) } else { 0.0 };
        let kind = match brush {
            Brush::Fill => *b"fill",
            Brush::Patch => *b"flat",
            Brush::Pen(width) => (width as f32).to_le_bytes(),
        };
        let mut print = Print::new(colour, kind);
        for segment in segments {
            match *segment {
                Segment::Move(to) | Segment::Line(to) => print.add(to),
                Segment::Arc(arc) => arc.cubic().into_iter().for_each(|point| print.add(point)),
                Segment::Close => print.0.write_u8(0),
            }
        }
        if let Some(raster) = self.meet(print, width / 2.0) {
            raster.path(segments, brush, colour);
        }
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        /// More than any glyph takes, in ems. Setting the text to find out would cost too much.
        const WIDEST: f64 = 1.5;
        let mut print = Print::new(style.colour, [b'T', style.align as u8, style.bold.into(), 0]);
        print.0.write(text.as_bytes());
        let reach = Point::new(WIDEST * text.len() as f64, 0.0) * style.size;
        let [before, after] = match style.align {
            crate::Align::Left => [0.0, 1.0],
            crate::Align::Centre => [0.5, 0.5],
            crate::Align::Right => [1.0, 0.0],
        };
        print.add(at - reach * before);
        print.add(at + reach * after);
        if let Some(raster) = self.meet(print, style.size) {
            raster.text(text, at, style);
        }
    }

    fn image(&mut self, tracing: &Tracing, rect: Rect) -> bool {
        let mut print = Print::new(Colour::BLACK, tracing.size().0.to_le_bytes());
        tracing.pixels().for_each(|pixel| print.0.write(&pixel));
        print.add(rect.min);
        print.add(rect.max);
        self.meet(print, 0.0).is_none_or(|raster| raster.image(tracing, rect))
    }
}

pub(crate) struct Flipbook<'a> {
    pixmap: Pixmap,
    fonts: &'a Fonts,
    letters: Letters,
    tiles: Tiles,
}

impl<'a> Flipbook<'a> {
    pub(crate) fn new(width: u32, height: u32, fonts: &'a Fonts) -> Result<Self, Error> {
        let [columns, rows] = [width, height].map(|side| (side as usize).div_ceil(TILE));
        let (hashes, before) = (vec![0; columns * rows], vec![0; columns * rows]);
        let pixmap = Pixmap::new(width, height).ok_or(Fault::NoPixel)?;
        Ok(Self {
            pixmap,
            fonts,
            letters: Letters::default(),
            tiles: Tiles { columns, rows, hashes, before },
        })
    }

    /// Goes on to the frame of `draw`, which must cover all of it. Gives each stretch of a row that
    /// may have changed: the number of its first pixel, and its pixels.
    pub(crate) fn turn(
        &mut self,
        draw: &dyn Fn(&mut dyn Canvas),
    ) -> impl Iterator<Item = (usize, &[[u8; 4]])> {
        let (tiles, width) = (&mut self.tiles, self.pixmap.width() as usize);
        std::mem::swap(&mut tiles.hashes, &mut tiles.before);
        tiles.hashes.fill(0);
        Tracer::trace(&mut Pass { tiles, raster: None }, 1.0, draw);
        let raster = Some(Raster {
            pixmap: &mut self.pixmap,
            top: 0.0,
            fonts: self.fonts,
            letters: &mut self.letters,
        });
        Tracer::trace(&mut Pass { tiles, raster }, 1.0, draw);

        let (tiles, pixels) = (&self.tiles, self.pixmap.data().as_chunks().0);
        let changed = (0..tiles.hashes.len()).filter(|&it| tiles.hashes[it] != tiles.before[it]);
        changed.flat_map(move |tile| {
            let (x, y) = (tile % tiles.columns * TILE, tile / tiles.columns * TILE);
            let firsts = (y..y + TILE).map(move |row| row * width + x);
            firsts.filter_map(move |at| Some((at, pixels.get(at..at + TILE.min(width - x))?)))
        })
    }
}

#[test]
fn each_frame_is_as_if_drawn_whole() {
    use hedgerow_maze::geometry::Edge;

    const SIZE: (u32, u32) = (203, 101);
    let fonts = Fonts::default();
    let (mut book, mut shown) = (Flipbook::new(SIZE.0, SIZE.1, &fonts).unwrap(), Vec::new());
    shown.resize((SIZE.0 * SIZE.1) as usize, [0; 3]);
    for frame in [0u8, 1, 2, 2, 9, 3, 30, 0] {
        let step = f64::from(frame);
        let draw = |canvas: &mut dyn Canvas| {
            canvas.rect(Rect::new(Point::default(), Point::new(203.0, 101.0)), Colour::WHITE);
            canvas.circle(Point::new(step * 7.3, 20.0), 9.0, Colour::hex(0x3080c0));
            let arc =
                Edge::Arc { centre: Point::new(60.0, 50.0), radius: 35.0, start: 0.0, sweep: 5.0 };
            canvas.stroke(&[arc], 3.0 + step / 4.0, Colour { a: 128, ..Colour::BLACK });
            let style = TextStyle::new(17.0, Colour::BLACK);
            canvas.text(&"W@g".repeat(usize::from(frame) % 4), Point::new(150.0, 92.0), style);
            canvas.text("still", Point::new(30.0, 20.0), style);
        };
        let mut redrawn = 0;
        for (first, pixels) in book.turn(&draw) {
            pixels.iter().zip(&mut shown[first..]).for_each(|(&[r, g, b, _], it)| *it = [r, g, b]);
            redrawn += pixels.len();
        }
        let whole =
            super::raster::band(SIZE.0, 0..SIZE.1, false, &fonts, &|canvas, _| draw(canvas));
        assert!(shown.as_flattened() == whole.unwrap(), "frame {frame}");
        assert!(redrawn < shown.len() || frame == 0);
    }
}
