//! Picking one of a few.

use eframe::egui::{Frame, Ui, vec2};

use super::pill::Pill;
use crate::style::Palette;

/// Options side by side on one track. Returns the one clicked, even if it was already selected.
pub fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    selected: T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    track(ui, selected, options, |pill| pill)
}

/// The same, with less room round each label.
pub fn snugly_segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    selected: T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    track(ui, selected, options, Pill::snug)
}

fn track<T: PartialEq + Copy>(
    ui: &mut Ui,
    selected: T,
    options: impl IntoIterator<Item = (T, String)>,
    fit: fn(Pill) -> Pill,
) -> Option<T> {
    let track = Frame::new().fill(ui.visuals().faint_bg_color).stroke(Palette::of(ui).outline);
    let track = track.corner_radius(Pill::HEIGHT / 2.0).inner_margin(4.0 - track.stroke.width);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut clicked = None;
        for (option, label) in options {
            if ui.add(fit(Pill::new(label).small().quiet().selected(option == selected))).clicked()
            {
                clicked = Some(option);
            }
        }
        clicked
    };
    track.show(ui, |ui| ui.horizontal(row).inner).inner
}

/// Small controls that wrap over as many lines as they need.
pub fn chip_row(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        content(ui);
    });
}

/// Options that wrap over as many lines as they need. Returns whether `value` changed.
pub fn chips<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let before = *value;
    chip_row(ui, |ui| {
        for (option, label) in options {
            if ui.add(Pill::new(label).small().selected(option == before)).clicked() {
                *value = option;
            }
        }
    });
    *value != before
}
