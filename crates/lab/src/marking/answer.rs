//! What a program answers to a maze, and its mark.

use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_maze::Maze;
use hedgerow_words::Phrase;
use serde::{Deserialize, Serialize};

use super::path::place_named;
use super::{Judgement, Problem, WrittenPath};
use crate::conversation::{Conversation, Ending, Exit, Strays};

/// As many as the lab plays back.
const MOST_PLACES_KEPT: usize = 3 << 20;
/// A program may print this much, and so much more for each place that A* could expand.
const LEAST_OUTPUT: usize = 32 << 20;
const OUTPUT_FOR_A_PLACE: usize = 100;
/// The same for its longest line, the path.
const LEAST_LINE: usize = 4 << 20;
const LINE_FOR_A_PLACE: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The first of the places that it expanded, if they were kept.
    pub(crate) places: Vec<u32>,
    /// `None` if it told of none.
    pub expanded: Option<u64>,
    /// As it was written.
    path: Option<String>,
    strays: Strays,
    pub exit: Exit,
}

/// An answer, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub judgement: Judgement,
    /// What else its author should hear of.
    pub remarks: Vec<Phrase>,
}

impl Answer {
    /// A path counts even if the program then fails, but not if it had to be stopped.
    pub fn mark(&self, problem: &Problem) -> Mark {
        let mut remarks = self.exit.remarks(&self.strays);
        let judgement = match self.path.as_ref().filter(|_| self.exit.ending.is_own()) {
            Some(path) => WrittenPath::read(path, &problem.maze, problem.diagonal)
                .map_or_else(Judgement::refused, |path| problem.judge(&path)),
            None if self.exit.trouble().is_some() => Judgement::refused(remarks.remove(0)),
            None => Judgement::refused(Phrase::new("lab-fault-silent")),
        };
        Mark { judgement, remarks }
    }
}

/// Tells a program the maze, and takes down its answer.
pub struct Examination {
    maze: Arc<Maze>,
    brief: Arc<[u8]>,
    keeps_places: bool,
    size: usize,
    bytes_heard: usize,
    answer: Answer,
    has_ended: bool,
}

impl Examination {
    /// `brief` is that of `problem`, which several programs can share.
    pub fn new(problem: &Problem, brief: Arc<[u8]>, keeps_places: bool) -> Self {
        let (maze, answer) = (Arc::clone(&problem.maze), Answer::default());
        let size = maze.place_count().max(problem.astar_expanded as usize);
        Self { maze, brief, keeps_places, size, bytes_heard: 0, answer, has_ended: false }
    }

    /// The answer, once, when the program has ended.
    pub fn take_answer(&mut self) -> Option<Answer> {
        std::mem::take(&mut self.has_ended).then(|| std::mem::take(&mut self.answer))
    }
}

impl Conversation for Examination {
    fn opening(&self) -> Option<Arc<[u8]>> {
        Some(Arc::clone(&self.brief))
    }

    fn longest_line(&self) -> usize {
        LEAST_LINE + self.size * LINE_FOR_A_PLACE
    }

    fn hear(&mut self, line: &str, _: &mut String) -> ControlFlow<Ending> {
        self.bytes_heard += line.len() + 1;
        if self.bytes_heard > LEAST_OUTPUT + self.size * OUTPUT_FOR_A_PLACE {
            return ControlFlow::Break(Ending::Flooded);
        }
        let (line, answer) = (line.trim(), &mut self.answer);
        let (word, rest) = line.split_once([' ', '\t', ':']).unwrap_or((line, ""));
        let is = |known: &str| word.eq_ignore_ascii_case(known);
        match is("expand").then(|| place_named(&self.maze, rest)).flatten() {
            Some(place) => {
                *answer.expanded.get_or_insert(0) += 1;
                let is_kept = self.keeps_places && answer.places.len() < MOST_PLACES_KEPT;
                answer.places.extend(is_kept.then_some(place.0));
            }
            None if is("path") => answer.path = Some(rest.into()),
            None if line.is_empty() => {}
            None => answer.strays.add(line),
        }
        ControlFlow::Continue(())
    }

    fn end(&mut self, exit: Exit) {
        (self.answer.exit, self.has_ended) = (exit, true);
    }
}
