//! Marking someone else's search: the maze as a program is told it, its answer, and the judge.

mod answer;
mod brief;
mod judge;
mod path;

pub use answer::{Answer, Examination, Mark};
pub use judge::{Best, Fault, Judgement, Problem};
pub use path::WrittenPath;
