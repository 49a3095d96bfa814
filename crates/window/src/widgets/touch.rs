//! Whether the player has fingers on glass or a keyboard, so that nothing speaks of the other.

use eframe::egui::{Context, Event, Id};

fn id() -> Id {
    Id::unique("is for touch")
}

pub fn is_for_touch(context: &Context) -> bool {
    context.data(|data| data.get_temp(id())).unwrap_or(false)
}

/// Goes by the latest input, and before any by `at_first`.
pub fn notice_touch(context: &Context, at_first: impl FnOnce() -> bool) {
    // A phone's own keyboard sends keys too.
    let is_typing = context.text_edit_focused();
    let latest = context.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Touch { .. } => Some(true),
            Event::Key { pressed: true, .. } if !is_typing => Some(false),
            _ => None,
        })
    });
    let is_for_touch = latest.or(context.data(|data| data.get_temp(id()))).unwrap_or_else(at_first);
    context.data_mut(|data| data.insert_temp(id(), is_for_touch));
}

/// `key` as this system's keyboard names it. What Ctrl does elsewhere, Cmd does on a Mac.
pub fn key_name(context: &Context, key: &str) -> String {
    if context.os().is_mac() { key.replace("Ctrl", "Cmd") } else { key.into() }
}
