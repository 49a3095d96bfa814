//! The window of the Hedgerow game, on the desktop and in the browser. It has no stable interface.
//!
//! [`App`] translates input and draws; the rules are `hedgerow_game`'s, and all that touches the
//! machine is behind [`Platform`].

mod address;
mod app;
mod backdrop;
mod canvas;
mod correct;
mod cursor;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod exercise_form;
mod fonts;
mod gamepads;
mod guess;
mod header;
mod hero;
mod id_box;
pub mod jobs;
mod journey;
mod lab;
mod news;
mod outline_form;
mod overview;
mod pasting;
pub mod platform;
mod play;
mod print;
mod raster;
mod rule_form;
mod sharing;
mod shell;
mod sound;
mod standing_job;
mod style;
mod texture;
mod toasts;
mod view;
mod wait;
mod walking_keys;
mod widgets;

pub use address::{Address, Screen};
pub use app::{App, Launch};
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
pub use platform::Platform;
