//! Vector PDF with embedded fonts. It holds no date, so the same drawing gives the same bytes.

use std::io::Write;

use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Point, Rect};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use super::{Brush, Segment, Sink, Tracer, build_path};
use crate::fonts::weight;
use crate::{Canvas, Colour, Error, Fault, Fonts, TextStyle};

/// Pixels per point that the detail is chosen for.
const DETAIL: f64 = 3.0;

pub(crate) struct Pdf<'a> {
    document: Document,
    fonts: &'a Fonts,
    /// Regular and bold for each face.
    embedded: Vec<[Font; 2]>,
}

impl<'a> Pdf<'a> {
    pub(crate) fn new(title: &str, fonts: &'a Fonts) -> Result<Self, Error> {
        let mut pdf = Self::with(SerializeSettings::default(), fonts)?;
        let metadata = Metadata::new().creator("Hedgerow".to_owned());
        pdf.document.set_metadata(if title.is_empty() {
            metadata
        } else {
            metadata.title(title.to_owned())
        });
        Ok(pdf)
    }

    /// With no metadata, which a press refuses.
    pub(crate) fn nameless(fonts: &'a Fonts) -> Result<Self, Error> {
        Self::with(SerializeSettings { xmp_metadata: false, ..Default::default() }, fonts)
    }

    fn with(settings: SerializeSettings, fonts: &'a Fonts) -> Result<Self, Error> {
        let document = Document::new_with(SerializeSettings { enable_tagging: false, ..settings });
        let embedded = fonts.faces.iter().map(|face| {
            let is_variable =
                face.tables().is_some_and(|font| !skrifa::MetadataProvider::axes(&font).is_empty());
            let instance = |bold| {
                let axes = [(Tag::new(b"wght"), weight(bold))];
                Font::new_variable(
                    face.bytes.clone().into(),
                    face.index,
                    &axes[..usize::from(is_variable)],
                )
            };
            Some([instance(false)?, instance(true)?])
        });
        Ok(Self { document, fonts, embedded: embedded.collect::<Option<_>>().ok_or(Error::Font)? })
    }

    /// Adds a page of `size` points.
    pub(crate) fn page(
        &mut self,
        size: Point,
        draw: impl FnOnce(&mut dyn Canvas),
    ) -> Result<(), Error> {
        let (width, height) = rounded(size);
        let settings = PageSettings::from_wh(width, height)
            .filter(|_| width.min(height) >= 3.0 && width.max(height) <= 14_400.0)
            .ok_or(Fault::PageRange)?;
        let mut page = self.document.start_page_with(settings);
        let mut sheet =
            Sheet { surface: page.surface(), fonts: self.fonts, embedded: &self.embedded };
        Tracer::trace(&mut sheet, DETAIL, draw);
        Ok(())
    }

    /// Lists these names and page indices in a reader's side bar.
    pub(crate) fn bookmarks(&mut self, marks: impl IntoIterator<Item = (String, usize)>) {
        let mut outline = Outline::new();
        for (name, page) in marks {
            let top = XyzDestination::new(page, krilla::geom::Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(name, top));
        }
        self.document.set_outline(outline);
    }

    pub(crate) fn finish(self, mut out: impl Write) -> Result<(), Error> {
        // With raw images and no validator, only a font can fail.
        out.write_all(&self.document.finish().map_err(|_| Error::Font)?)?;
        Ok(out.flush()?)
    }
}

struct Sheet<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
    embedded: &'a [[Font; 2]],
}

/// To the nearest of so many `steps` a point, which keeps the numbers short.
fn snapped(point: Point, steps: f64) -> (f32, f32) {
    let round = |number: f64| ((number * steps).round() / steps) as f32;
    (round(point.x), round(point.y))
}

fn rounded(point: Point) -> (f32, f32) {
    snapped(point, 100.0)
}

/// Greys stay greys, so that a press prints them with black ink alone.
fn paint(Colour { r, g, b, a }: Colour) -> (Paint, NormalizedF32) {
    let paint =
        if r == g && g == b { luma::Color::new(r).into() } else { rgb::Color::new(r, g, b).into() };
    (paint, NormalizedF32::new(f32::from(a) / 255.0).unwrap_or(NormalizedF32::ONE))
}

impl Sheet<'_> {
    fn dip(&mut self, brush: Brush, colour: Colour) {
        let (paint, opacity) = paint(colour);
        let (fill, stroke) = match brush {
            Brush::Fill | Brush::Patch => (Some(Fill { paint, opacity, ..Fill::default() }), None),
            Brush::Pen(width) => {
                let (width, line_cap, line_join) = (width as f32, LineCap::Round, LineJoin::Round);
                (
                    None,
                    Some(Stroke {
                        paint,
                        opacity,
                        width,
                        line_cap,
                        line_join,
                        ..Stroke::default()
                    }),
                )
            }
        };
        self.surface.set_fill(fill);
        self.surface.set_stroke(stroke);
    }
}

impl Sink for Sheet<'_> {
    const BATCH: usize = 4_000;

    fn path(&mut self, segments: &[Segment], brush: Brush, colour: Colour) {
        // Walls are most of a file, and a tenth of a point is finer than a printer's dot.
        let steps = if matches!(brush, Brush::Pen(width) if width > 0.25) { 10.0 } else { 100.0 };
        let place = |point: Point| snapped(point, steps);
        // A dot that is snapped to no length at all would be left out.
        let lengthened = segments.iter().enumerate().map(|(nth, &segment)| {
            match (segments[nth.saturating_sub(1)], segment) {
                (Segment::Move(from), Segment::Line(to))
                    if matches!(brush, Brush::Pen(_)) && place(from) == place(to) =>
                {
                    Segment::Line(from + Point::new(1.0 / steps, 0.0))
                }
                _ => segment,
            }
        });
        let segments = &lengthened.collect::<Vec<_>>();
        if let Some(path) = build_path!(PathBuilder::new(), segments, place) {
            self.dip(brush, colour);
            self.surface.draw_path(&path);
        }
    }

    fn image(&mut self, tracing: &Tracing, rect: Rect) -> bool {
        let ((left, top), (width, height)) = (rounded(rect.min), rounded(rect.size()));
        let Some(size) = Size::from_wh(width, height) else { return false };
        let image = Image::from_rgba8(super::rgba(tracing), tracing.size().0, tracing.size().1);
        self.surface.push_transform(&Transform::from_translate(left, top));
        self.surface.draw_image(image, size);
        self.surface.pop();
        true
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        self.dip(Brush::Fill, style.colour);
        for (start, run) in self.fonts.set(text, at, style) {
            let glyphs = run.glyphs.into_iter().map(|glyph| {
                let [advance, x, y] =
                    [glyph.advance, glyph.offset.x, glyph.offset.y].map(|ems| ems as f32);
                KrillaGlyph::new(GlyphId::new(glyph.id), advance, x, y, 0.0, glyph.source, None)
            });
            let font = self.embedded[run.face][usize::from(style.bold)].clone();
            let start = krilla::geom::Point::from_xy(rounded(start).0, rounded(start).1);
            self.surface.draw_glyphs(
                start,
                &glyphs.collect::<Vec<_>>(),
                font,
                run.text,
                style.size as f32,
                false,
            );
        }
    }
}
