//! The order of a book's pages, and what one page needs to know of the others.

use std::ops::Range;

use hedgerow_maze::{Difficulty, Outline};

use super::layout::Slots;
use super::words::numbered;
use super::{Book, Extra};
use crate::Marks;
use crate::illustration::Story;

pub(super) enum Page {
    Title,
    Copyright,
    Owner,
    HowTo,
    Chapter(Chapter),
    /// The indices of its puzzles.
    Mazes(Range<usize>),
    Keys(Range<usize>),
    Certificate,
    Blank,
}

pub(super) struct Chapter {
    /// From 1.
    pub(super) number: usize,
    pub(super) level: Difficulty,
    pub(super) puzzles: Range<usize>,
}

pub(super) fn first_keys(pages: &[Page]) -> Option<usize> {
    pages.iter().position(|page| matches!(page, Page::Keys(_)))
}

fn in_pieces(range: Range<usize>, each: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(each).map(move |first| first..range.end.min(first + each))
}

/// Makes the next page a right-hand one.
fn turn_over(pages: &mut Vec<Page>) {
    pages.extend((!pages.len().is_multiple_of(2)).then_some(Page::Blank));
}

impl Book<'_> {
    pub(super) fn key_grid(&self) -> Slots {
        self.layout.key_grid(self.puzzles.iter().any(|puzzle| puzzle.maze.has_rules()))
    }

    /// A chapter begins with the first maze that is harder than all before it.
    fn chapters(&self) -> Vec<Chapter> {
        let mut chapters: Vec<Chapter> = Vec::new();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let level = puzzle.difficulty.unwrap_or(Difficulty::ALL[0]);
            let number = chapters.len() + 1;
            match chapters.last_mut() {
                Some(last) if level <= last.level || !self.layout.has(Extra::Chapters) => {
                    last.puzzles.end += 1
                }
                _ => chapters.push(Chapter { number, level, puzzles: index..index + 1 }),
            }
        }
        chapters
    }

    pub(super) fn pages(&self) -> Vec<Page> {
        let layout = self.layout;
        let mut pages = Vec::from_iter((!layout.is_worksheet).then_some(Page::Title));
        pages.extend(layout.has(Extra::Copyright).then_some(Page::Copyright));
        if layout.has(Extra::Owner) {
            turn_over(&mut pages);
            pages.push(Page::Owner);
        }
        pages.extend(layout.has(Extra::HowTo).then_some(Page::HowTo));
        for chapter in self.chapters() {
            let mazes = in_pieces(chapter.puzzles.clone(), layout.per_page).map(Page::Mazes);
            for page in layout
                .has(Extra::Chapters)
                .then_some(Page::Chapter(chapter))
                .into_iter()
                .chain(mazes)
            {
                if layout.has(Extra::BlankBacks) {
                    turn_over(&mut pages);
                }
                pages.push(page);
            }
        }
        if layout.has(Extra::BlankBacks) {
            turn_over(&mut pages);
        }
        if layout.has_keys {
            pages.extend(in_pieces(0..self.puzzles.len(), self.key_grid().len()).map(Page::Keys));
        }
        if layout.has(Extra::Certificate) {
            // On a leaf of its own, to be cut out.
            turn_over(&mut pages);
            pages.push(Page::Certificate);
        }
        if layout.is_print_on_demand {
            turn_over(&mut pages);
        }
        pages
    }

    /// Where the answers are, and how a maze gets onto a screen.
    pub(super) fn notes(&self, pages: &[Page]) -> impl Iterator<Item = String> + use<> {
        let (layout, words) = (self.layout, &self.layout.words);
        let has_ids = self.puzzles.iter().any(|puzzle| puzzle.maze.id().is_some());
        let screen = match layout.address.is_empty() {
            true => layout.has_ids.then_some(&words.id_note),
            false => Some(&words.scan),
        };
        let answers = first_keys(pages).map(|index| numbered(&words.answers_page, index + 1));
        answers.into_iter().chain(screen.filter(|_| has_ids).cloned())
    }

    /// In a children's book, a plain maze is an errand too.
    pub(super) fn story(&self, index: usize) -> Option<Story> {
        let maze = &self.puzzles[index].maze;
        let errand = || {
            let before = self.puzzles[..index].iter().filter(|it| Story::is_errand_for(&it.maze));
            let has_errand = self.layout.is_for_children() && Story::is_errand_for(maze);
            has_errand.then(|| Story::errand(before.count()))?
        };
        (self.layout.marks == Marks::Pictures).then(|| Story::of(maze).or_else(errand))?
    }

    /// The different pictures that these puzzles fill, in order.
    pub(super) fn outlines(&self, range: Range<usize>) -> Vec<Outline> {
        let recipes =
            self.puzzles[range].iter().filter_map(|it| it.maze.id()).map(|id| id.recipe());
        let mut outlines = Vec::new();
        for outline in recipes.filter(|recipe| !recipe.reveals).filter_map(|recipe| recipe.outline)
        {
            if super::graded::is_whole(outline) && !outlines.contains(&outline) {
                outlines.push(outline);
            }
        }
        outlines
    }

    /// The picture on the title page and the cover: the book's first.
    pub(super) fn showpiece(&self) -> Option<Outline> {
        self.outlines(0..self.puzzles.len()).first().copied()
    }
}
