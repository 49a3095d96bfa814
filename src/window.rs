//! The window, in builds with and without one. An error says why none could open.

use hedgerow_files::Note;
use hedgerow_game::Puzzle;
use hedgerow_lab::Lineup;
#[cfg(feature = "window")]
use hedgerow_window::{Launch, Screen, run};

#[cfg(feature = "window")]
pub fn play(puzzle: Option<Puzzle>, notes: Vec<Note>) -> Result<(), String> {
    run(Launch { screen: Screen::Play, puzzle, notes, ..Launch::default() })
}

#[cfg(feature = "window")]
pub fn lab(puzzle: Option<Puzzle>, notes: Vec<Note>, lineup: Option<Lineup>) -> Result<(), String> {
    run(Launch { screen: Screen::Lab, puzzle, notes, lineup, ..Launch::default() })
}

/// Opens on the screen where the reading of `file` is checked and corrected, or for a saved run
/// on the lab.
#[cfg(feature = "window")]
pub fn check(file: Vec<u8>) -> Result<(), String> {
    run(Launch { file: Some(file), ..Launch::default() })
}

#[cfg(not(feature = "window"))]
pub fn check(_: Vec<u8>) -> Result<(), String> {
    play(None, Vec::new())
}

#[cfg(not(feature = "window"))]
pub fn play(_: Option<Puzzle>, _: Vec<Note>) -> Result<(), String> {
    Err("this build leaves out the window feature".into())
}

#[cfg(not(feature = "window"))]
pub fn lab(puzzle: Option<Puzzle>, notes: Vec<Note>, _: Option<Lineup>) -> Result<(), String> {
    play(puzzle, notes)
}
