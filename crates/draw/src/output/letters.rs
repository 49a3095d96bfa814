//! Text in pixels. The lab writes the same few digits thousands of times, so each text is set once,
//! and each small glyph is filled once and then stamped.

use std::collections::HashMap;

use hedgerow_maze::geometry::Point;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Pixmap, Transform};

use super::raster::paint;
use crate::fonts::weight;
use crate::{Colour, Fonts, TextStyle};

/// The largest size that is stamped, in pixels, and the places within a pixel that a stamp may have.
const LARGEST: f64 = 32.0;
const PLACES: f64 = 4.0;
/// Of each kind. Past that, all are forgotten.
const MOST_KEPT: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Glyph {
    face: usize,
    id: u32,
    size_bits: u64,
    bold: bool,
}

/// The glyphs of a text, each with its way from where the text is put.
type Line = Vec<(Glyph, Point)>;

#[derive(Default)]
pub(super) struct Letters {
    /// By text, size, weight and alignment.
    lines: HashMap<(String, u64, bool, u8), Line>,
    /// By glyph and place within the pixel.
    stamps: HashMap<(Glyph, [u8; 2]), Option<Stamp>>,
}

impl Letters {
    pub(super) fn draw(
        &mut self,
        pixmap: &mut Pixmap,
        fonts: &Fonts,
        text: &str,
        at: Point,
        style: TextStyle,
    ) {
        if self.lines.len().max(self.stamps.len()) > MOST_KEPT {
            *self = Self::default();
        }
        let key = (text.into(), style.size.to_bits(), style.bold, style.align as u8);
        for &(glyph, offset) in &*self.lines.entry(key).or_insert_with(|| set(fonts, text, style)) {
            let at = at + offset;
            if style.size > LARGEST {
                let Some(path) = glyph.outline(fonts, at) else { continue };
                let (paint, identity) = (paint(style.colour, true), Transform::identity());
                pixmap.fill_path(&path, &paint, FillRule::Winding, identity, None);
                continue;
            }
            let [x, y] = [at.x, at.y].map(|it| (it * PLACES).round() / PLACES);
            let within = Point::new(x - x.floor(), y - y.floor());
            let place = [within.x, within.y].map(|it| (it * PLACES) as u8);
            let stamp = || Stamp::new(&glyph.outline(fonts, within)?);
            if let Some(stamp) = self.stamps.entry((glyph, place)).or_insert_with(stamp) {
                stamp.press(pixmap, [x, y].map(|it| (it.floor() as i32).into()), style.colour);
            }
        }
    }
}

fn set(fonts: &Fonts, text: &str, style: TextStyle) -> Line {
    let (mut line, size_bits, bold) = (Line::new(), style.size.to_bits(), style.bold);
    for (mut pen, run) in fonts.set(text, Point::default(), style) {
        for glyph in run.glyphs {
            let at = pen + Point::new(glyph.offset.x, -glyph.offset.y) * style.size;
            line.push((Glyph { face: run.face, id: glyph.id, size_bits, bold }, at));
            pen.x += glyph.advance * style.size;
        }
    }
    line
}

impl Glyph {
    fn outline(self, fonts: &Fonts, at: Point) -> Option<Path> {
        let font = fonts.faces[self.face].tables()?;
        let location = font.axes().location([("wght", weight(self.bold))]);
        let size = Size::new(f64::from_bits(self.size_bits) as f32);
        let mut shape = GlyphShape(PathBuilder::new());
        let outline = font.outline_glyphs().get(GlyphId::new(self.id))?;
        outline.draw(DrawSettings::unhinted(size, &location), &mut shape).ok()?;
        let flip = Transform::from_row(1.0, 0.0, 0.0, -1.0, at.x as f32, at.y as f32);
        shape.0.finish()?.transform(flip)
    }
}

/// How much of each pixel a glyph covers, from a corner that is counted from its origin.
struct Stamp {
    corner: [i64; 2],
    mask: Mask,
}

impl Stamp {
    fn new(path: &Path) -> Option<Self> {
        /// Only a damaged font has a glyph so many times its size.
        const WIDEST: u32 = 16 * LARGEST as u32;
        let area = path.bounds().round_out().filter(|it| it.width().max(it.height()) <= WIDEST)?;
        let mut mask = Mask::new(area.width() + 1, area.height() + 1)?;
        let shift = Transform::from_translate(-area.left() as f32, -area.top() as f32);
        mask.fill_path(path, FillRule::Winding, true, shift);
        Some(Self { corner: [area.left().into(), area.top().into()], mask })
    }

    fn press(&self, pixmap: &mut Pixmap, [x, y]: [i64; 2], Colour { r, g, b, a }: Colour) {
        let (width, height) = (i64::from(pixmap.width()), i64::from(pixmap.height()));
        let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
        let rows = self.mask.data().chunks(self.mask.width() as usize);
        for (y, row) in (y + self.corner[1]..).zip(rows).filter(|(y, _)| (0..height).contains(y)) {
            for (x, &cover) in (x + self.corner[0]..).zip(row) {
                if cover == 0 || !(0..width).contains(&x) {
                    continue;
                }
                let share = u32::from(cover) * u32::from(a) / 255;
                for (old, new) in pixels[(y * width + x) as usize].iter_mut().zip([r, g, b, 255]) {
                    *old = ((u32::from(new) * share + u32::from(*old) * (255 - share) + 127) / 255)
                        as u8;
                }
            }
        }
    }
}

struct GlyphShape(PathBuilder);

impl OutlinePen for GlyphShape {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.quad_to(control_x, control_y, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.cubic_to(x0, y0, x1, y1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
