//! Draws mazes as SVG, PNG, PDF and puzzle books, or on a canvas of your own.
//!
//! - A [`Picture`] is one maze as a file.
//! - A [`book`] is many, with a title page and answer keys.
//! - A [`Figure`] draws the layers of a maze on any [`Canvas`], in a [`Theme`].
//! - A [`World`] makes the maze a place: a garden, a cellar, a hive.
//!
//! The features `png` and `pdf` are on by default; SVG needs none, and `gif` adds animations. The feature
//! `system-fonts` lets [`Fonts`] look among the installed fonts; nothing else here opens a file.
#![warn(missing_docs)]

#[cfg(feature = "gif")]
mod animation;
pub mod art;
#[cfg(feature = "png")]
mod bitmap;
pub mod book;
mod canvas;
mod colour;
mod error;
mod fault;
mod figure;
mod fonts;
mod glyphs;
mod illustration;
mod itinerary;
mod legend;
mod notes;
mod output;
mod paper;
mod picture;
mod placed;
mod scene;
mod storeys;
#[cfg(feature = "system-fonts")]
mod system_fonts;
mod theme;
mod world;

#[cfg(feature = "gif")]
pub use animation::Animation;
#[cfg(feature = "png")]
pub use bitmap::Bitmap;
pub use canvas::{Align, Canvas, TextStyle, flatten};
pub use colour::{Colour, ParseColourError};
pub use error::Error;
pub use fault::Fault;
pub use figure::{Figure, Piece};
pub use fonts::Fonts;
pub use illustration::Mark;
#[doc(hidden)]
pub use itinerary::Itinerary;
pub use legend::Legend;
pub use paper::{Length, Paper};
#[doc(hidden)]
pub use picture::Icon;
pub use picture::{Picture, Size};
#[doc(hidden)]
pub use placed::Placed;
pub use scene::Marks;
pub use theme::{RouteStyle, Theme, WallStyle};
pub use world::World;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
