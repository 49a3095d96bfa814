//! What a worksheet asks beside the way through: a message to spell, sums, or a picture to shade.

mod spell;
mod sums;

pub use sums::Sums;

use std::sync::Arc;

use crate::random::Random;
use crate::{Error, Fault, Maze, Place, Text};

/// What the way through a maze gives, or asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exercise {
    /// The letters along it spell this.
    Spell(Text),
    /// Each fork asks a sum, and the right answer leads on.
    Sums(Sums),
    /// Shaded in, it is a picture.
    Reveal,
}

/// Writing on the floor of a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The cell that it stands in.
    pub place: Place,
    /// An answer stands on the way from its sum's cell to this one.
    pub toward: Option<Place>,
    /// A letter, a sum or an answer.
    pub text: String,
}

impl Maze {
    /// What it asks, if it was made as a worksheet and has not been edited.
    pub fn exercise(&self) -> Option<Exercise> {
        self.exercise.as_ref().map(|set| set.0)
    }

    /// The letters, or the sums and answers, of its [`exercise`](Self::exercise).
    pub fn labels(&self) -> &[Label] {
        self.exercise.as_ref().map_or(&[], |set| &set.1)
    }

    /// Gives it an exercise, whose labels follow from its walls and ends. Call it after any edit.
    ///
    /// # Errors
    /// Unless the maze has cells, one way between any two of them, and no rule or bridge; or if the
    /// way through is too short for the letters, or has no fork for a sum.
    pub fn set_exercise(&mut self, exercise: Exercise) -> Result<(), Error> {
        let is_plain = !self.tiled && !self.has_rules() && self.crossings.is_empty();
        let is_tree = self.open.count() + 1 == self.places().count();
        Fault::ExerciseNeedsOneWay.unless(is_plain && is_tree)?;
        Fault::ExerciseTooLarge.unless(self.grid.cell_count() <= MOST_CELLS)?;
        let path = self.shortest_path().ok().flatten().ok_or(Fault::ExerciseNeedsOneWay)?;
        let random = &mut Random::new(self.fingerprint());
        let labels = match exercise {
            Exercise::Spell(text) => spell::labels(self, &path, &text, random)?,
            Exercise::Sums(sums) => sums.labels(self, &path, random)?,
            Exercise::Reveal => Vec::new(),
        };
        self.exercise = Some(Arc::new((exercise, labels)));
        Ok(())
    }
}

/// Far more than a page holds.
pub(crate) const MOST_CELLS: u32 = 250_000;
