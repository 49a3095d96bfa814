//! Micromouse: the protocol of the mms simulator, a mouse of our own, and the playback of a run.
//!
//! A [`Trial`] answers one mouse's commands in an [`Arena`], and may keep a log of them. A
//! [`MouseRun`] obeys that log again, up to any step.

mod arena;
mod command;
mod draw;
mod field;
mod flood_fill;
mod log;
mod playback;
mod robot;
mod route;
mod score;
mod sketch;
mod trial;

pub use arena::{Arena, Goals};
pub(crate) use field::Field;
pub use flood_fill::FLOOD_FILL;
pub use playback::{MouseRun, Pilot, SavedMouse};
pub use score::{Leg, Score};
pub use trial::{Report, Trial};

/// The maze of a classic contest.
pub fn contest() -> hedgerow_maze::Recipe {
    hedgerow_maze::Recipe::default().with_size(16, 16)
}
