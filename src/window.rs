//! The window, in builds with and without one. An error says why none could open.

use hedgerow_files::Note;
use hedgerow_game::Puzzle;
#[cfg(feature = "window")]
use hedgerow_window::{Launch, Screen, run};

#[cfg(feature = "window")]
pub fn play(puzzle: Option<Puzzle>, notes: Vec<Note>) -> Result<(), String> {
    run(Launch { screen: Screen::Play, puzzle, notes })
}

#[cfg(feature = "window")]
pub fn lab(puzzle: Option<Puzzle>, notes: Vec<Note>) -> Result<(), String> {
    run(Launch { screen: Screen::Lab, puzzle, notes })
}

#[cfg(not(feature = "window"))]
pub fn play(_: Option<Puzzle>, _: Vec<Note>) -> Result<(), String> {
    Err("this build leaves out the window feature".into())
}

#[cfg(not(feature = "window"))]
pub use play as lab;
