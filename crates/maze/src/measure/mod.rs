//! What can be counted and measured from a maze alone.

mod difficulty;
mod explorer;
mod scale;
mod stats;

pub use difficulty::Difficulty;
pub use explorer::explorer_moves;
pub use stats::Stats;
