//! The window of the Hedgerow game, on the desktop and in the browser. It has no stable interface.
//!
//! [`App`] translates input and draws; the rules are `hedgerow_game`'s, and all that touches the
//! machine is behind [`Platform`].

mod app;
mod canvas;
mod cursor;
mod dialogs;
mod guess;
mod header;
mod id_box;
pub mod jobs;
mod lab;
mod opening;
mod overview;
pub mod platform;
mod play;
mod print;
mod recipes;
mod shell;
mod style;
mod toasts;
mod view;
mod wait;
mod widgets;

pub use app::{App, Launch, Screen};
pub use platform::Platform;
#[cfg(not(target_family = "wasm"))]
pub use platform::desktop::run;
