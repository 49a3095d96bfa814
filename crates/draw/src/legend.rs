//! The words under a printed puzzle.

use std::collections::BTreeMap;

use hedgerow_maze::Exercise;
use hedgerow_maze::rules::Rule;

use crate::illustration::Story;

/// What is printed under a puzzle, for translation: a line for each rule and for stairs, and the
/// words of an answer. An empty line is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Legend {
    /// Each rule with its line, in the order that they are printed.
    pub lines: Vec<(Rule, String)>,
    /// Under a maze of several floors: how its stairs pair up.
    pub stairs: String,
    /// Under an answer: how to read its line.
    pub order: String,
    /// Before the moves of an answer: "Moves ({n}):".
    pub moves: String,
    /// Among those moves: "wait".
    pub wait: String,
    /// Under a maze whose letters spell.
    pub spell: String,
    /// Under a maze with sums.
    pub sums: String,
    /// Under a maze that hides a picture.
    pub reveal: String,
    /// Captions of picture mazes, by the names that [`captions`](Self::captions) gives. One that is
    /// not here is in English.
    pub captions: BTreeMap<String, String>,
}

impl Legend {
    /// All the text that the fonts must have.
    pub fn text(&self) -> String {
        self.all().collect()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &str> {
        let lines = self.lines.iter().map(|(_, line)| line);
        let Self { stairs, order, moves, wait, spell, sums, reveal, .. } = self;
        let others = [stairs, order, moves, wait, spell, sums, reveal];
        lines.chain(others).chain(self.captions.values()).map(String::as_str)
    }

    /// The name and the English of every caption, such as "Help the rocket reach the moon".
    pub fn captions() -> impl Iterator<Item = (&'static str, &'static str)> {
        Story::all().map(|story| (story.name, story.caption))
    }

    pub(crate) fn caption(&self, story: Story) -> &str {
        self.captions.get(story.name).map_or(story.caption, String::as_str)
    }

    pub(crate) fn task(&self, exercise: Exercise) -> &str {
        match exercise {
            Exercise::Spell(_) => &self.spell,
            Exercise::Sums(_) => &self.sums,
            _ => &self.reveal,
        }
    }
}

impl Default for Legend {
    fn default() -> Self {
        let lines = [
            (Rule::Cheeses, "Eat every cheese, in any order. The last one wins."),
            (Rule::Locks, "A gate opens once you have fetched the key of the same shape."),
            (Rule::OneWay, "Go through these doors only the way that the arrow points."),
            (Rule::Portals, "From a portal you may jump to the other one with the same letter."),
            (
                Rule::Ice,
                "On ice you slide straight on, until you are blocked or reach bare ground.",
            ),
            (
                Rule::Cat,
                "Move one square, or wait. Then the cat takes two steps toward you, each left or right if it can, else up or down. Only walls stop it. Don't get caught!",
            ),
        ];
        Self {
            lines: lines.map(|(rule, line)| (rule, line.into())).into(),
            stairs:
                "A stair leads to the same spot on the next floor. Any letter marks both its ends."
                    .into(),
            order: "Follow the arrowheads, and pass any numbers in order.".into(),
            moves: "Moves ({n}):".into(),
            wait: "wait".into(),
            spell: "Find the way through, and write down the letters that you pass.".into(),
            sums: "At each fork, work out the sum and follow the right answer.".into(),
            reveal: "Find the way through, then shade every square on it to see a picture.".into(),
            captions: BTreeMap::new(),
        }
    }
}
