//! What a recipe for a picture, a worksheet or a contest allows, and the sizes that suit it.

use crate::artwork::{Drawing, word};
use crate::exercise::MOST_CELLS;
use crate::geometry::Point;
use crate::mask::{Silhouette, coarseness};
use crate::{Algorithm, Error, Exercise, Fault, Grid, Mask, Recipe, Shape};

const CONTEST_SIDES: std::ops::RangeInclusive<u32> = 8..=32;
const USUAL_CONTEST: (u32, u32) = (16, 16);
const SMALLEST_REVEAL: u32 = 12;
/// The pixels along a hidden picture, each two cells wide.
const REVEAL_PIXELS: f64 = 24.0;
/// The cells along a picture, and across a stroke of a letter.
const PICTURE_CELLS: f64 = 24.0;
const STROKE_CELLS: f64 = 2.9;
/// A sum needs a cell that is about 20 mm wide.
const SUMS_SIZE: (u32, u32) = (8, 9);
/// The share of a silhouette that its cells may get wrong, and the share that is aimed at.
const TOO_COARSE: f64 = 0.27;
const FINE_ENOUGH: f64 = 0.18;

impl Recipe {
    /// Whether it has an outline or a word, to fill or to reveal.
    pub fn has_picture(&self) -> bool {
        self.outline.is_some() || !self.mask_text.is_empty()
    }

    /// What its maze asks beside the way through.
    pub fn exercise(&self) -> Option<Exercise> {
        let spell = (!self.spell.is_empty()).then_some(Exercise::Spell(self.spell));
        spell.or(self.sums.map(Exercise::Sums)).or(self.reveals.then_some(Exercise::Reveal))
    }

    pub(super) fn check_uses(&self, grid: Grid) -> Result<(), Error> {
        let (width, height) = grid.size();
        Fault::WordLetters.unless(self.mask_text.can_be_a_shape())?;
        Fault::WordAndOutline.unless(self.outline.is_none() || self.mask_text.is_empty())?;
        if self.contest {
            let fits = |side: u32| CONTEST_SIDES.contains(&side) && side.is_multiple_of(2);
            let is_bare = *self == self.as_contest();
            Fault::ContestRules.unless(fits(width) && fits(height) && is_bare)?;
        }
        let asked = [!self.spell.is_empty(), self.sums.is_some(), self.reveals];
        Fault::TwoExercises.unless(asked.iter().filter(|&&is_asked| is_asked).count() <= 1)?;
        if self.reveals {
            let is_bare = *self == self.as_reveal();
            Fault::RevealNeedsSquares.unless(width.min(height) >= SMALLEST_REVEAL && is_bare)?;
        }
        if self.exercise().is_some() {
            let is_same = *self == self.with_one_way();
            Fault::ExerciseNeedsOneWay.unless(is_same)?;
            Fault::SumsNeedOneFloor.unless(self.sums.is_none() || self.floors == 1)?;
            Fault::ExerciseTooLarge.unless(grid.cell_count() <= MOST_CELLS)?;
        }
        Ok(())
    }

    /// One floor of squares with the size, the seed and the fog of this recipe, and nothing else.
    fn bare(&self) -> Self {
        let Self { width, height, seed, fog, .. } = *self;
        Self { width, height, seed, fog, ..Self::new(Algorithm::default(), Shape::Square) }
    }

    /// All of this recipe that a contest maze can take.
    pub(super) fn as_contest(&self) -> Self {
        let algorithm =
            if self.algorithm.is_tiled() { Algorithm::default() } else { self.algorithm };
        Self { algorithm, newest: self.newest, contest: true, ..self.bare() }
    }

    /// All of this recipe that a hidden picture can take.
    pub(super) fn as_reveal(&self) -> Self {
        let Self { outline, mask_text, newest, .. } = *self;
        Self { outline, mask_text, newest, reveals: true, ..self.bare() }
    }

    /// This recipe without what would give a second way through, or lie where a label does.
    pub(super) fn with_one_way(&self) -> Self {
        let algorithm =
            if self.algorithm.is_tiled() { Algorithm::default() } else { self.algorithm };
        let room = if self.has_room() { 0 } else { self.room };
        let rules = if self.rules.is_empty() { self.rules } else { crate::RuleOptions::NONE };
        Self { algorithm, braid: 0, weave: 0, terrain: 0, room, rules, ..*self }
    }

    /// Whether its size follows from its use, whatever the difficulty.
    pub(super) fn has_own_size(&self) -> bool {
        self.contest || self.exercise().is_some() || !self.mask_text.is_empty()
    }

    /// The usual size of a contest or of a worksheet with no picture.
    pub(super) fn size_for_use(&self) -> Option<(u32, u32)> {
        let (width, height) = match self.exercise() {
            _ if self.contest => return Some(USUAL_CONTEST),
            Some(Exercise::Sums(_)) => SUMS_SIZE,
            Some(Exercise::Spell(text)) => {
                let width = 10 + text.chars().count() as u32 / 6;
                (width, width + 2)
            }
            _ => return None,
        };
        Some((self.shape.facts().as_hard_as)(width, height))
    }

    /// The size for a word, a whole picture or a hidden one; none for a mask that is filled.
    pub(super) fn size_for_picture(&self, mask: Option<&Mask>) -> Option<(u32, u32)> {
        let drawing = Drawing::choosing(self).filter(|_| mask.is_none());
        let along = |extent: Point, cells: f64| extent * (cells / extent.x.max(extent.y));
        let is_word = drawing.is_some() && self.outline.is_none();
        let extent = match (&drawing, self.reveals) {
            (Some(word), _) if is_word => word.size() * (STROKE_CELLS / 2.0 / word::RADIUS),
            (_, true) => {
                let whole = mask.map(Mask::extent).or(drawing.map(|drawing| drawing.extent()));
                along(whole.unwrap_or(Point::new(1.0, 1.0)), REVEAL_PIXELS)
            }
            (Some(picture), false) if self.rules.is_empty() => {
                along(picture.size(), PICTURE_CELLS / if self.sums.is_some() { 2.0 } else { 1.0 })
            }
            _ => return None,
        };
        let [width, height] = [extent.x, extent.y].map(|side| side.round() as u32);
        Some(match self.reveals {
            true => ((2 * width).max(SMALLEST_REVEAL), (2 * height).max(SMALLEST_REVEAL)),
            false => (self.shape.facts().as_fine_as)(width.max(2), height.max(2)),
        })
    }

    /// A size that would show `mask`, or with `None` the recipe's outline or word, if this size has
    /// too few cells for its thin parts.
    #[doc(hidden)]
    pub fn finer_size(&self, mask: Option<&Mask>) -> Option<(u32, u32)> {
        let (first, drawing) =
            (self.outline.and_then(|it| it.first_drawing()), Drawing::choosing(self));
        let silhouette: &dyn Silhouette = match (mask, &first, &drawing) {
            (Some(mask), ..) => mask,
            (_, Some(first), _) => first,
            (.., Some(drawing)) => &**drawing,
            _ => return None,
        };
        let pixel = if self.reveals { 2 } else { 1 };
        let measure = |(width, height): (u32, u32)| {
            Some(coarseness(silhouette, Grid::new(self.shape, width / pixel, height / pixel).ok()?))
        };
        measure(self.size()).filter(|&share| share > TOO_COARSE)?;
        let grown = |&(width, height): &(u32, u32)| {
            Some((width + width.div_ceil(8), height + height.div_ceil(8)))
        };
        let mut sizes = std::iter::successors(Some(self.size()), grown).take(30);
        sizes.find(|&size| measure(size).is_some_and(|share| share <= FINE_ENOUGH))
    }
}
