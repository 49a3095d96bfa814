//! Characters as shapes: for a mark, a maze's outline, or a title that is turned or edged.

use hedgerow_maze::Mask;
use hedgerow_maze::artwork::{Ring, bounds_of, crossings};
use hedgerow_maze::geometry::Point;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};

use crate::fonts::weight;
use crate::{Colour, Error, Fonts, TextStyle};

/// The straight pieces of a curve, for each em of its length.
const PIECES_PER_EM: f64 = 60.0;
/// The longer side of a silhouette, in pixels.
const SILHOUETTE_SIDE: f64 = 560.0;
/// Strokes are thickened by so many ems, to hold corridors and to close the gaps in a drawing.
const THICKENING: f64 = 0.022;

/// Gathers a glyph's lines, from an em that stands on `origin`.
struct Tracer {
    origin: Point,
    size: f64,
    units_per_em: f64,
    rings: Vec<Ring>,
}

impl Tracer {
    fn place(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x.into(), (-y).into()) * (self.size / self.units_per_em)
    }

    fn curve(&mut self, first: Point, second: Point, to: Point) {
        let Some((ring, from)) =
            self.rings.last_mut().and_then(|it| it.last().copied().map(|at| (it, at)))
        else {
            return;
        };
        let length = from.distance(first) + first.distance(second) + second.distance(to);
        let count = (length / self.size * PIECES_PER_EM).ceil().clamp(2.0, 24.0) as u8;
        ring.extend((1..=count).map(|nth| {
            let share = f64::from(nth) / f64::from(count);
            let [a, b, c] =
                [(from, first), (first, second), (second, to)].map(|(a, b)| a.lerp(b, share));
            a.lerp(b, share).lerp(b.lerp(c, share), share)
        }));
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.rings.push(vec![self.place(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.rings.last_mut().into_iter().for_each(|ring| ring.push(to));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let (handle, to) = (self.place(handle_x, handle_y), self.place(x, y));
        let from = self.rings.last().and_then(|ring| ring.last()).copied().unwrap_or(to);
        self.curve(from.lerp(handle, 2.0 / 3.0), to.lerp(handle, 2.0 / 3.0), to);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(self.place(x0, y0), self.place(x1, y1), self.place(x, y));
    }

    fn close(&mut self) {}
}

impl Fonts {
    /// The lines round `text` as [`Canvas::text`](crate::Canvas::text) would write it.
    pub(crate) fn rings(&self, text: &str, at: Point, style: TextStyle) -> Vec<Ring> {
        let mut tracer =
            Tracer { origin: at, size: style.size, units_per_em: 1.0, rings: Vec::new() };
        for (mut pen, run) in self.set(text, at, style) {
            let Some(font) = self.faces[run.face].tables() else { continue };
            let location = font.axes().location([("wght", weight(style.bold))]);
            tracer.units_per_em =
                font.metrics(Size::unscaled(), &location).units_per_em.max(1).into();
            for glyph in run.glyphs {
                tracer.origin = pen + Point::new(glyph.offset.x, -glyph.offset.y) * style.size;
                if let Some(outline) = font.outline_glyphs().get(GlyphId::new(glyph.id)) {
                    // A damaged glyph leaves a gap, as it does in text.
                    _ = outline
                        .draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut tracer);
                }
                pen.x += glyph.advance * style.size;
            }
        }
        tracer.rings
    }

    /// The lines round `text`, an em high, from these fonts or the built-in emoji.
    pub(crate) fn shape_of(&self, text: &str) -> Result<Vec<Ring>, Error> {
        let fonts = self.with_emoji();
        fonts.check(text)?;
        let rings = fonts.rings(text, Point::default(), TextStyle::new(1.0, Colour::BLACK).bold());
        let size = bounds_of(rings.iter().flatten()).size();
        match size.x.min(size.y) > 0.0 {
            true => Ok(rings),
            false => Err(Error::MissingGlyph(text.chars().next().unwrap_or(' '))),
        }
    }

    /// The shape of `text`, for a maze to fill or reveal. Letters keep their holes, and an emoji
    /// or a sign is solid. Emoji up to those of 2014 are built in.
    ///
    /// # Errors
    /// If no font has a character, or the text is blank.
    pub fn silhouette(&self, text: &str) -> Result<Mask, Error> {
        let rings = self.shape_of(text)?;
        let is_writing = text.chars().any(char::is_alphanumeric);
        // Bold already, a dense character would lose the gaps between its strokes.
        let thickening = if text.is_ascii() || !is_writing { THICKENING } else { THICKENING / 5.0 };
        let bounds = bounds_of(rings.iter().flatten()).grown(thickening);
        let scale = SILHOUETTE_SIDE / bounds.size().x.max(bounds.size().y);
        let [width, height] =
            [bounds.size().x, bounds.size().y].map(|it| (it * scale) as usize + 1);
        let (mut pixels, reach) = (vec![false; width * height], thickening * scale);
        for row in 0..height {
            let y = bounds.min.y + (row as f64 + 0.5) / scale;
            for [from, to] in spans(&rings, y).map(|ends| ends.map(|x| (x - bounds.min.x) * scale))
            {
                for near in row.saturating_sub(reach as usize)..height.min(row + reach as usize + 1)
                {
                    let spread = (reach * reach - (near as f64 - row as f64).powi(2)).sqrt();
                    let [from, to] = [from - spread, to + spread].map(|x| (x as usize).min(width));
                    pixels[near * width..][from..to].fill(true);
                }
            }
        }
        if !is_writing {
            pixels = without_holes(&pixels, width);
        }
        Ok(Mask::from_fn(width as u32, height as u32, |x, y| {
            pixels[y as usize * width + x as usize]
        })?)
    }
}

/// The stretches of the level line at `y` that `rings` wind round.
pub(crate) fn spans(rings: &[Ring], y: f64) -> impl Iterator<Item = [f64; 2]> + use<> {
    let (mut winding, mut from) = (0, 0.0);
    crossings(rings, y).into_iter().filter_map(move |(x, way)| {
        from = if winding == 0 { x } else { from };
        winding += way;
        (winding == 0).then_some([from, x])
    })
}

fn without_holes(pixels: &[bool], width: usize) -> Vec<bool> {
    let last = pixels.len() - 1;
    let is_rim = |at: &usize| *at < width || at + width > last || (at + 1) % width < 2;
    let (mut solid, mut outside) =
        (vec![true; pixels.len()], Vec::from_iter((0..=last).filter(is_rim)));
    while let Some(at) = outside.pop() {
        if !pixels[at] && std::mem::take(&mut solid[at]) {
            outside.extend([at.saturating_sub(width), at.saturating_sub(1)]);
            outside.extend([at + 1, at + width].map(|next| next.min(last)));
        }
    }
    solid
}
