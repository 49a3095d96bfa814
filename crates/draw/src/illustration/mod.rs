//! What makes a printed maze a picture: its smooth border, the details round it, and the little
//! pictures and the caption of its ends.

mod border;
mod gates;
mod mark;
mod paints;
mod porches;
mod stories;

pub(crate) use border::Border;
pub(crate) use gates::Gate;
pub use mark::Mark;
pub(crate) use paints::{Brushes, paint, trace};
pub(crate) use stories::Story;
