//! The list of keys, or of gestures.

use eframe::egui::{Align, Frame, Hyperlink, Layout, RichText, Ui, vec2};
use hedgerow_words::Words;

use super::then::Then;
use crate::shell::Shell;
use crate::style::Palette;
use crate::widgets::{field, is_for_touch, key_name, text};

type Group = (&'static str, &'static [(&'static str, &'static str)]);

const GROUPS: [Group; 3] = [
    (
        "help-playing",
        &[
            ("↑ ← ↓ →", "help-walk"),
            ("W A S D", "help-walk-too"),
            ("Q E Z C", "help-diagonals"),
            ("Shift", "help-run"),
            ("Space", "help-act"),
            ("X", "help-wait"),
            ("G", "help-go-back"),
            ("PgUp PgDn", "help-floors"),
            ("V", "help-eyes"),
            ("H", "play-hint"),
            ("M", "play-show"),
            ("U", "play-undo"),
            ("R", "play-restart"),
            ("P", "play-pause"),
            ("+ - 0", "help-zoom"),
        ],
    ),
    (
        "help-elsewhere",
        &[
            ("N", "play-new"),
            ("O", "help-options"),
            ("F J Y", "help-ways"),
            ("T", "duel-title"),
            ("Y Y", "calendar-help"),
            ("I", "players-title"),
            ("1 2 3", "help-tabs"),
            ("K", "sound-help"),
            ("L", "work-title"),
            ("B", "records-title"),
            (",", "settings-title"),
            ("Ctrl+C", "help-copy"),
            ("Ctrl+V", "help-paste"),
            ("Ctrl+O", "window-open"),
            ("Tab Enter", "help-tab"),
        ],
    ),
    (
        "lab-keys",
        &[
            ("Space", "lab-keys-play"),
            ("← →", "lab-keys-step"),
            ("Home End", "lab-keys-ends"),
            ("S G E M", "lab-keys-activity"),
            ("N V", "lab-keys-menus"),
            ("Ctrl+S", "lab-share-title"),
            ("T", "lab-keys-tool"),
            ("R Enter", "lab-keys-edit"),
            ("Ctrl+Z", "lab-undo"),
        ],
    ),
];

const GESTURES: [&str; 7] = ["swipe", "drag", "tap", "tap-mouse", "pinch", "within", "draw"];

pub fn show(ui: &mut Ui, shell: &Shell) -> Then {
    let words = shell.words;
    if is_for_touch(ui) {
        for gesture in GESTURES {
            field(ui, words.name("help", gesture), |ui| {
                text::body(ui, words.about("help", gesture))
            });
        }
    } else {
        keys(ui, shell);
    }
    if let Some(page) = shell.platform.page_address() {
        let folder = page.rsplit_once('/').map_or("", |(folder, _)| folder);
        let address = format!("{folder}/licences.txt");
        ui.add(
            Hyperlink::from_label_and_url(words.text("help-licences"), address)
                .open_in_new_tab(true),
        );
    }
    Then::Stay
}

fn keys(ui: &mut Ui, shell: &Shell) {
    let words = shell.words;
    let count = ((ui.available_width() / 320.0) as usize).clamp(1, GROUPS.len());
    ui.columns(count, |columns| {
        for (index, group) in GROUPS.into_iter().enumerate() {
            list(&mut columns[index % count], words, group);
        }
    });
    text::note(ui, words.text("help-pointer"));
    text::note(ui, words.text("help-gamepad"));
    if shell.platform.takes_drops() {
        text::note(ui, words.text("help-drop"));
    }
}

fn list(ui: &mut Ui, words: Words, (heading, rows): Group) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
    ui.label(RichText::new(words.text(heading)).font(text::semibold(13.0)).color(palette.muted));
    for &(keys, meaning) in rows {
        let row = vec2(ui.available_width(), 26.0);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            let left = ui.cursor().left();
            for key in keys.split(' ') {
                let cap =
                    Frame::new().fill(palette.page).stroke(palette.outline).corner_radius(6.0);
                let key = RichText::new(key_name(ui, key)).font(text::semibold(12.5));
                cap.inner_margin(vec2(7.0, 3.0)).show(ui, |ui| ui.label(key));
            }
            ui.add_space((left + 128.0 - ui.cursor().left()).max(0.0));
            ui.label(RichText::new(words.text(meaning)).font(text::regular(14.0)));
        });
    }
    ui.add_space(8.0);
}
