//! Reading mazes from pictures.
#![cfg(feature = "pictures")]

mod ends;
mod files;
mod icons;
mod lattices;
mod pixels;
mod studio;
