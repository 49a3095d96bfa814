//! The controls that every screen is built from. Each takes its colours from the current
//! [`Palette`](crate::style::Palette), works by keyboard and has a screen-reader label.

mod art;
mod choice;
mod colours;
mod dialog;
mod focus;
mod icon;
mod inputs;
mod painted;
mod pill;
mod surface;
pub mod text;
mod touch;

pub use art::{art_in, stars};
pub use choice::{chip_row, chips, segmented, snugly_segmented};
pub use colours::colour_picker;
pub use dialog::{dialog, firm_dialog, fresh_scroll_area};
pub use focus::focus_ring;
pub use icon::Icon;
pub use inputs::{number, progress, select_all, slider, switch, text_box, typed_box};
pub use painted::{captioned, describe, write_within};
pub use pill::Pill;
pub use surface::{
    CARD_RADIUS, card, cut_bottom, cut_top, field, from_left, from_right, is_narrow, is_upright,
    region, round_corners, stand_on_card, window_rect,
};
pub use touch::{is_for_touch, key_name, notice_touch};
