//! A picture that the user has chosen, for an outline or a mark.

use std::sync::{Arc, OnceLock};

use hedgerow_draw::book::Stencil;
use hedgerow_draw::{Error, Fonts, Mark};
use hedgerow_maze::{Mask, Outline, Subject};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
    /// A built-in one, by name.
    Outline(String),
    /// An emoji or other characters, from whichever font has them.
    Text(String),
    Pixels(Pixels),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pixels {
    size: (u32, u32),
    /// The lengths of the runs of pixels outside and inside in turn, row after row.
    runs: String,
    /// A preview asks for it on every frame.
    #[serde(skip)]
    mark: Arc<OnceLock<Option<Mark>>>,
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.runs) == (other.size, &other.runs)
    }
}

impl Pixels {
    pub fn of(mask: &Mask) -> Self {
        let (size, mut runs) = (mask.size(), vec![0_u64]);
        for (x, y) in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
            if mask.contains(x, y) != runs.len().is_multiple_of(2) {
                runs.push(0);
            }
            runs.last_mut().into_iter().for_each(|run| *run += 1);
        }
        let runs = runs.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        Self { size, runs, mark: Arc::default() }
    }

    pub(crate) fn count(&self) -> u64 {
        u64::from(self.size.0) * u64::from(self.size.1)
    }

    fn runs(&self) -> impl Iterator<Item = Option<u32>> {
        self.runs.split_whitespace().map(|run| run.parse().ok())
    }

    /// Whether the runs are numbers that fill the size.
    pub(crate) fn is_whole(&self) -> bool {
        self.runs().map(|run| run.map(u64::from)).sum::<Option<u64>>() == Some(self.count())
    }

    fn mask(&self) -> Result<Mask, Error> {
        let turns = self.runs().flatten().zip([false, true].into_iter().cycle());
        let mut pixels =
            turns.flat_map(|(run, is_inside)| std::iter::repeat_n(is_inside, run as usize));
        Ok(Mask::from_fn(self.size.0, self.size.1, |_, _| pixels.next().unwrap_or_default())?)
    }
}

impl From<Outline> for Likeness {
    fn from(outline: Outline) -> Self {
        Self::Outline(outline.name().into())
    }
}

impl Likeness {
    /// What was typed: the name of an outline, or else characters.
    pub fn typed(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        Some(text.parse::<Outline>().map_or_else(|_| Self::Text(text.into()), Self::from))
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn stencil(&self, fonts: &Fonts) -> Result<Stencil, Error> {
        Ok(match self {
            Self::Outline(name) => Stencil::Outline(name.parse()?),
            Self::Text(text) => Stencil::Mask(fonts.silhouette(text)?),
            Self::Pixels(pixels) => Stencil::Mask(pixels.mask()?),
        })
    }

    /// The plain shapes have none.
    pub fn mark(&self, fonts: &Fonts) -> Result<Option<Mark>, Error> {
        Ok(match self {
            Self::Outline(name) => Mark::of_outline(name.parse()?),
            Self::Text(text) => Some(Mark::of_text(text, fonts)?),
            Self::Pixels(pixels) => {
                pixels.mark.get_or_init(|| pixels.mask().ok().as_ref().map(Mark::of_mask)).clone()
            }
        })
    }
}

/// Those that a book of `subject` takes: the whole pictures, which show in few cells.
pub fn outlines_of(subject: Subject) -> impl Iterator<Item = Outline> {
    let is_whole = |outline: &Outline| *outline as usize > Outline::Diamond as usize;
    subject.outlines().filter(move |outline| subject == Subject::Shapes || is_whole(outline))
}
