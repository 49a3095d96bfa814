//! A little picture for the start or the goal.

use std::sync::Arc;

use hedgerow_maze::artwork::{self, Artwork, Layer, Ring, bounds_of};
use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::{Mask, Outline};

use super::{Brushes, Story, paint};
use crate::art::Pose;
use crate::{Canvas, Colour, Error, Fonts, Placed, Theme};

/// The line of a small picture, as a share of its size.
const LINE: f64 = 0.028;

/// A little picture for the start or the goal of a printed maze.
#[derive(Clone, Debug)]
pub struct Mark {
    drawing: Arc<Drawing>,
    bounds: Rect,
}

#[derive(Debug)]
enum Drawing {
    /// In one colour, which is the ink's where it has none.
    Solid(Vec<Ring>, Option<Colour>),
    Picture(Box<Artwork>),
}

impl Mark {
    fn solid(rings: Vec<Ring>, colour: Option<Colour>) -> Self {
        Self {
            bounds: bounds_of(rings.iter().flatten()),
            drawing: Arc::new(Drawing::Solid(rings, colour)),
        }
    }

    /// A character of `fonts`, or an emoji.
    ///
    /// # Errors
    /// If no font has it.
    pub fn of_text(text: &str, fonts: &Fonts) -> Result<Self, Error> {
        Ok(Self::solid(fonts.shape_of(text)?, None))
    }

    /// The silhouette or the line drawing in `mask`.
    pub fn of_mask(mask: &Mask) -> Self {
        Self::solid(artwork::traced(mask), None)
    }

    /// The picture of `outline`. The triangle, the hexagon and the diamond have none.
    pub fn of_outline(outline: Outline) -> Option<Self> {
        let artwork = artwork::blank(outline)?;
        let parts = artwork.parts.iter().flat_map(|part| &part.rings);
        let bounds = bounds_of(artwork.rings.iter().chain(parts).flatten());
        Some(Self { drawing: Arc::new(Drawing::Picture(Box::new(artwork))), bounds })
    }

    /// A built-in emoji with the name of its paint, or the name of an outline.
    pub(crate) fn built_in(name: &str, fonts: &Fonts) -> Option<Self> {
        let Some((emoji, colour)) = name.split_once(' ') else {
            return Self::of_outline(name.parse().ok()?);
        };
        // A solid figure looks paler than a surface with a line round it.
        let colour = paint(colour).mix(Colour::BLACK, 0.14);
        Some(Self::solid(fonts.shape_of(emoji).ok()?, Some(colour)))
    }

    /// The user's `own`, and where there is none, those of `story`.
    pub(crate) fn chosen(
        own: &[Option<Self>; 2],
        story: Option<Story>,
        fonts: &Fonts,
    ) -> [Option<Self>; 2] {
        let [start, goal] = story.map_or([None, None], |story| story.marks(fonts));
        [own[0].clone().or(start), own[1].clone().or(goal)]
    }

    /// Draws it upright, as large as fits in the square of `pose`.
    pub fn draw(&self, canvas: &mut dyn Canvas, theme: &Theme, pose: Pose) {
        let room = Rect::new(pose.at, pose.at).grown(pose.size / 2.0);
        self.draw_within(canvas, theme, room, LINE);
    }

    /// With a line of so much of its size.
    pub(crate) fn draw_within(
        &self,
        canvas: &mut dyn Canvas,
        theme: &Theme,
        room: Rect,
        line: f64,
    ) {
        let Point { x, y } = self.bounds.size();
        if x.min(y) <= 0.0 {
            return;
        }
        let canvas = &mut Placed::fitting(canvas, self.bounds, room);
        match &*self.drawing {
            Drawing::Solid(rings, colour) => {
                let own = colour.filter(|_| !theme.is_monochrome && !theme.is_dark);
                canvas.shape(rings, own.unwrap_or(theme.sheet().ink));
            }
            Drawing::Picture(artwork) => {
                let brushes = Brushes { theme, line: x.max(y) * line };
                brushes.layer(canvas, &artwork.parts, Layer::Back);
                canvas.shape(&artwork.rings, brushes.fill(artwork.paint));
                brushes.outline(canvas, &artwork.rings, brushes.line);
                brushes.layer(canvas, &artwork.parts, Layer::Over);
                brushes.layer(canvas, &artwork.parts, Layer::Line);
            }
        }
    }
}
