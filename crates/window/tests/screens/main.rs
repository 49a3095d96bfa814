//! The window, driven by keys and clicks with no display.

mod correcting;
mod dialogs;
mod duel;
mod eyes;
mod fingers;
mod floors;
mod friends;
mod frozen;
mod journey;
mod lab;
mod making;
mod monkey;
mod playing;
mod printing;
mod programs;
mod publishing;
mod puzzles;
mod rig;
mod sounds;
mod tabs;
mod truth;
mod work;
mod worlds;
