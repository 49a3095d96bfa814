//! Someone's own program as a lane of the race.

use std::sync::Arc;

use hedgerow_maze::Maze;
use hedgerow_maze::search::Event;
use serde::{Deserialize, Serialize};

use super::{Found, Verdict};
use crate::{Answer, Error, Examination, Launcher, Mark, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solver {
    pub(super) name: String,
    /// No file holds it.
    #[serde(skip)]
    pub(crate) command: Option<String>,
    /// `None` until the program has ended.
    #[serde(with = "shared")]
    pub(crate) answer: Option<Arc<Answer>>,
}

impl From<Launcher> for Solver {
    fn from(Launcher { name, command }: Launcher) -> Self {
        Self { name, command: Some(command), answer: None }
    }
}

impl Solver {
    pub(super) fn examination(maze: &Arc<Maze>, diagonal: bool) -> Result<Examination, Error> {
        let problem = Problem::new(Arc::clone(maze), diagonal, None)?;
        Ok(Examination::new(&problem, problem.brief()?.into_bytes().into(), true))
    }

    /// Judges its answer. It tells of no frontier, so each place that it expanded is only filled in.
    pub(super) fn judge(&self, maze: &Arc<Maze>, diagonal: bool) -> Found {
        let Some(answer) = &self.answer else { return Found::only(Verdict::Awaited) };
        let Mark { judgement, remarks } = match Problem::new(Arc::clone(maze), diagonal, None) {
            Ok(problem) => answer.mark(&problem),
            Err(error) => return Found::only(Verdict::Failed(error.into())),
        };
        let verdict = match judgement.fault.clone() {
            Some(fault) => Verdict::Wrong(fault),
            None if judgement.reaches_goal => {
                Verdict::Path { moves: judgement.moves(), cost: judgement.cost }
            }
            None => Verdict::NoPath(hedgerow_maze::search::NoPath::Unreachable),
        };
        let places = answer.places.iter().filter(|&&place| (place as usize) < maze.place_count());
        let events = places.map(|&place| Event::Filled(hedgerow_maze::Place(place))).collect();
        Found { verdict, path: judgement.walk, expanded: answer.expanded, events, remarks }
    }
}

mod shared {
    use serde::{Deserializer, Serializer};

    use super::{Answer, Arc, Deserialize, Serialize};

    type Shared = Option<Arc<Answer>>;

    pub fn serialize<S: Serializer>(answer: &Shared, to: S) -> Result<S::Ok, S::Error> {
        answer.as_deref().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Shared, D::Error> {
        Ok(Option::deserialize(from)?.map(Arc::new))
    }
}
