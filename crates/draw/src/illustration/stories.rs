//! Who goes where in a picture maze.

use hedgerow_maze::{Maze, Outline};

use super::Mark;
use crate::Fonts;

/// A line has a name, the start, the goal and the caption. A picture is an emoji with its paint,
/// or an outline. A name that is no outline's is an errand, for a maze that has none.
const TABLE: &str = include_str!("stories.txt");

#[derive(Clone, Copy, Debug)]
pub(crate) struct Story {
    pub(crate) name: &'static str,
    ends: [&'static str; 2],
    pub(crate) caption: &'static str,
}

impl Story {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.lines().filter_map(|line| {
            let [name, start, goal, caption] = line.split(" | ").collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self { name, ends: [start, goal], caption })
        })
    }

    /// The mouse keeps its place among rules, and an exercise has words of its own.
    fn suits(maze: &Maze) -> bool {
        !maze.has_rules() && maze.exercise().is_none()
    }

    /// That of the maze's outline.
    pub(crate) fn of(maze: &Maze) -> Option<Self> {
        let outline = maze.id()?.recipe().outline.filter(|_| Self::suits(maze))?;
        Self::all().find(|story| story.name == outline.name())
    }

    pub(crate) fn is_errand_for(maze: &Maze) -> bool {
        Self::suits(maze) && !maze.has_mask()
    }

    pub(crate) fn errand(nth: usize) -> Option<Self> {
        Self::all().filter(|story| story.name.parse::<Outline>().is_err()).cycle().nth(nth)
    }

    pub(crate) fn marks(self, fonts: &Fonts) -> [Option<Mark>; 2] {
        self.ends.map(|name| Mark::built_in(name, fonts))
    }
}

#[test]
fn every_picture_has_a_story_and_every_story_its_marks() {
    assert_eq!(Story::all().count(), TABLE.lines().count());
    for story in Story::all() {
        assert!(story.marks(&Fonts::default()).iter().all(Option::is_some), "{story:?}");
    }
    for outline in Outline::ALL.iter().filter(|it| it.subject() != hedgerow_maze::Subject::Shapes) {
        assert!(Story::all().any(|story| story.name == outline.name()), "{outline}");
    }
}
