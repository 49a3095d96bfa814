//! Pictures and words for a maze to fill: the smooth line round them, and what is drawn beside it.
//!
//! This is for `hedgerow-draw`, and is not kept from release to release.

mod cells;
mod field;
mod laid;
mod read;
pub(crate) mod word;

pub use field::{Ring, bounds_of, crossings, distance_to_line, encloses};
pub use laid::Artwork;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use self::field::Field;
use self::read::Sketch;
use crate::geometry::{Point, Rect};
use crate::mask::Silhouette;
use crate::{Mask, Outline, Recipe, Text};

const SOURCES: [&str; 5] = [
    include_str!("first.txt"),
    include_str!("animals.txt"),
    include_str!("vehicles.txt"),
    include_str!("seasons.txt"),
    include_str!("food.txt"),
];
/// The samples along a picture or a mask, and how many of them deep its distances are known.
const SAMPLES: f64 = 400.0;
const REACH: f64 = 32.0;
const PICTURE_WIDTH: f64 = 100.0;

/// When a part is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Behind the maze.
    Back,
    /// Before it.
    Over,
    /// Last of all, and its rings are open lines.
    Line,
}

/// A wheel, a fin or an eye.
#[derive(Clone, Debug)]
pub struct Part {
    /// When it is drawn.
    pub layer: Layer,
    /// The name of its colour.
    pub paint: &'static str,
    /// It is their union.
    pub rings: Vec<Ring>,
}

/// A picture in its own units.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// What the maze fills.
    field: Field,
    /// The rectangle that is fitted to the grid.
    frame: Rect,
    /// What holds the body and every part.
    bounds: Rect,
    paint: &'static str,
    parts: Vec<Part>,
    /// The start and the goal lie near these. A drawing that has them chooses its own cells.
    ends: Option<[Point; 2]>,
    posts: Vec<Point>,
    /// Whether separate pieces are joined. If not, the maze fills the largest.
    is_in_pieces: bool,
}

impl Drawing {
    /// The shape of `rough`, with true distances from its border.
    fn new(rough: &Field, frame: Rect, reach: f64, paint: &'static str) -> Self {
        let mut field = Field::empty(frame, rough.step(), reach);
        field.add(&rough.rings(0.0));
        let (parts, posts) = (Vec::new(), Vec::new());
        Self { field, frame, bounds: frame, paint, parts, ends: None, posts, is_in_pieces: false }
    }

    fn of_silhouette(silhouette: &dyn Silhouette, paint: &'static str) -> Self {
        let frame = Rect::new(Point::default(), silhouette.extent());
        let step = frame.max.x.max(frame.max.y) / SAMPLES;
        let covers = |at: Point| frame.contains(at) && silhouette.covers(at);
        Self::new(&Field::of_coverage(frame, step, covers), frame, step * REACH, paint)
    }

    fn of_sketch(sketch: Sketch, outline: Outline) -> Self {
        let Sketch { paint, body, parts, ends, posts } = sketch;
        let Some(first) = outline.first_drawing() else {
            let (frame, step) = (bounds_of(body.iter().flatten()), PICTURE_WIDTH / SAMPLES);
            let mut rough = Field::empty(frame, step, 2.0 * step);
            body.chunks(1).for_each(|ring| rough.add(ring));
            let before = parts.iter().filter(|part| part.layer == Layer::Over);
            before.flat_map(|part| part.rings.chunks(1)).for_each(|ring| rough.cut(ring));
            return Self { ends, ..Self::new(&rough, frame, step * REACH, paint) }
                .with_parts(parts);
        };
        Self { posts, ..Self::of_silhouette(&first, paint) }.with_parts(parts)
    }

    /// The triangle, the hexagon and the diamond have none, as they follow the lines of the cells.
    pub(crate) fn of_outline(outline: Outline) -> Option<Arc<Self>> {
        static ALL: [OnceLock<Option<Arc<Drawing>>>; Outline::ALL.len()] =
            [const { OnceLock::new() }; Outline::ALL.len()];
        let draw = || {
            let sketch = SOURCES.iter().find_map(|source| read::picture(source, outline.name()))?;
            Some(Arc::new(Self::of_sketch(sketch, outline)))
        };
        ALL[outline as usize].get_or_init(draw).clone()
    }

    /// The one that chooses the cells of `recipe`, if any does.
    pub(crate) fn choosing(recipe: &Recipe) -> Option<Arc<Self>> {
        static LAST: Last<Text> = Mutex::new(None);
        match recipe.outline {
            Some(outline) if outline.first_drawing().is_some() => None,
            Some(outline) => Self::of_outline(outline),
            None if recipe.mask_text.is_empty() || !word::can_draw(&recipe.mask_text) => None,
            None => Some(kept(&LAST, &recipe.mask_text, |text| word::drawing(text))),
        }
    }

    fn of_mask(mask: &Mask) -> Arc<Self> {
        static LAST: Last<Mask> = Mutex::new(None);
        kept(&LAST, mask, |mask| Self::of_silhouette(mask, "sky"))
    }

    /// Width and height of what the maze fills.
    pub(crate) fn size(&self) -> Point {
        self.frame.size()
    }

    fn with_parts(self, parts: Vec<Part>) -> Self {
        let points = parts.iter().flat_map(|part| &part.rings).flatten();
        Self { bounds: bounds_of(points.chain([&self.frame.min, &self.frame.max])), parts, ..self }
    }
}

/// A book, and the search for a difficulty, ask for the same drawing many times over.
type Last<Key> = Mutex<Option<(Key, Arc<Drawing>)>>;

fn kept<Key: Clone + Eq>(last: &Last<Key>, key: &Key, draw: fn(&Key) -> Drawing) -> Arc<Drawing> {
    let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(known, _)| known != key);
    Arc::clone(&last.get_or_insert_with(|| (key.clone(), Arc::new(draw(key)))).1)
}

/// The width and height of what the maze of `recipe` fills, and of its whole picture, in like units.
pub fn proportions(recipe: &Recipe) -> Option<[Point; 2]> {
    let drawing = Drawing::choosing(recipe).or_else(|| Drawing::of_outline(recipe.outline?))?;
    Some([drawing.size(), drawing.bounds.size()])
}

/// The picture of `outline` with no maze in it, about 100 wide.
pub fn blank(outline: Outline) -> Option<Artwork> {
    Drawing::of_outline(outline).map(Artwork::blank)
}

/// The lines round `mask`, in its pixels.
pub fn traced(mask: &Mask) -> Vec<Ring> {
    Drawing::of_mask(mask).field.rings(0.0)
}
