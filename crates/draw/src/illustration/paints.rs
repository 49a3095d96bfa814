//! The colours of the built-in pictures, and how their parts are drawn.

use hedgerow_maze::artwork::{Layer, Part, Ring};
use hedgerow_maze::geometry::{Edge, Point};

use crate::{Canvas, Colour, Theme};

const PAINTS: [(&str, u32); 14] = [
    ("white", 0xffffff),
    ("black", 0x26232b),
    ("grey", 0xb9bfcc),
    ("red", 0xf2554d),
    ("orange", 0xff9d3c),
    ("yellow", 0xffd23f),
    ("lime", 0xb2dc55),
    ("green", 0x4db560),
    ("sky", 0x8fd3fb),
    ("blue", 0x4f97ea),
    ("violet", 0xad8af0),
    ("pink", 0xffa3bf),
    ("tan", 0xe8b57c),
    ("brown", 0xa9703f),
];

pub(crate) fn paint(name: &str) -> Colour {
    PAINTS.iter().find(|paint| paint.0 == name).map_or(Colour::BLACK, |paint| Colour::hex(paint.1))
}

/// Draws a line through `points`.
pub(crate) fn trace<'a>(
    canvas: &mut dyn Canvas,
    points: impl IntoIterator<Item = &'a Point, IntoIter: Clone>,
    width: f64,
    colour: Colour,
) {
    let points = points.into_iter();
    let edges = points.clone().zip(points.skip(1)).map(|(&from, &to)| Edge::Line { from, to });
    canvas.stroke(&edges.collect::<Vec<_>>(), width, colour);
}

/// Draws the parts of a picture in a theme. With no colour they are outlines, to colour in.
#[derive(Clone, Copy)]
pub(crate) struct Brushes<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) line: f64,
}

impl Brushes<'_> {
    pub(crate) fn fill(self, name: &str) -> Colour {
        match name {
            _ if !self.theme.is_monochrome => paint(name),
            "black" => self.theme.wall,
            _ => self.theme.solid_floor(),
        }
    }

    pub(crate) fn outline(self, canvas: &mut dyn Canvas, rings: &[Ring], width: f64) {
        for ring in rings {
            trace(canvas, ring.iter().chain(ring.first()), width, self.theme.wall);
        }
    }

    pub(crate) fn layer(self, canvas: &mut dyn Canvas, parts: &[Part], layer: Layer) {
        for Part { rings, paint, .. } in parts.iter().filter(|part| part.layer == layer) {
            if layer == Layer::Line {
                rings.iter().for_each(|line| trace(canvas, line, self.line * 0.8, self.theme.wall));
            } else if rings.len() > 1 {
                // The lines within a union are covered up.
                self.outline(canvas, rings, self.line * 1.7);
                canvas.shape(rings, self.fill(paint));
            } else {
                canvas.shape(rings, self.fill(paint));
                self.outline(canvas, rings, self.line * if *paint == "black" { 0.4 } else { 1.0 });
            }
        }
    }
}
