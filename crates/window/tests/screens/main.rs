//! The window, driven by keys and clicks with no display.

mod dialogs;
mod lab;
mod monkey;
mod playing;
mod printing;
mod rig;
