//! The choices for a thing to make, as controls.

use eframe::egui::Ui;
use hedgerow_make::{Cut, Format, Measure, Options, Size};
use hedgerow_words::Words;

use crate::widgets::{chip_row, chips, field, number, slider, switch, text};
use hedgerow_printout::Making;

/// Each use of a maze, with its formats.
const USES: [(&str, &[Format]); 4] = [
    ("making-picture", &[]),
    ("making-solid", &[Format::Stl]),
    ("making-plan", &[Format::Svg, Format::Dxf]),
    ("making-map", &[Format::Tmx, Format::Tmj]),
];
/// What a length begins as when it is first chosen, in millimetres.
const FIRST_SIDE: f64 = 200.0;
const FIRST_HEIGHT: f64 = 10.0;
/// In hundredths of a millimetre. It covers lasers; a router's own program makes up for its bit.
const WIDEST_KERF: u8 = 50;

/// Returns whether a thing is chosen, whose controls stand in place of a picture's.
pub fn show(ui: &mut Ui, words: Words, making: &mut Making) -> bool {
    let is_in = |formats: &[Format]| making.format.is_some_and(|it| formats.contains(&it));
    let mut formats = USES.iter().map(|it| it.1).find(|it| is_in(it)).unwrap_or_default();
    field(ui, words.text("making-use"), |ui| {
        if chips(ui, &mut formats, USES.map(|(key, it)| (it, words.text(key).to_owned()))) {
            making.format = formats.first().copied();
        }
    });
    if formats.len() > 1 {
        let named = formats.iter().map(|&it| (Some(it), it.extension().to_uppercase()));
        field(ui, words.text("print-file"), |ui| chips(ui, &mut making.format, named));
    }
    let Some(format) = making.format else { return false };
    if format.is_map() {
        text::note(ui, words.text("making-map-about"));
    } else {
        board(ui, words, format, &mut making.options);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if format == Format::Stl || (format.is_cut() && making.options.cut == Cut::Walls) {
        switch(ui, words.text("making-open-doors"), &mut making.options.has_open_doors);
    }
    if making.can_show_solution() {
        switch(ui, words.text("print-solution"), &mut making.has_solution);
    }
    true
}

fn length(ui: &mut Ui, label: &str, value: &mut f64, measure: Measure) {
    chip_row(ui, |ui| {
        number(ui, label, value, measure.range());
        ui.label(label);
    });
}

fn board(ui: &mut Ui, words: Words, format: Format, options: &mut Options) {
    if format.is_cut() {
        field(ui, words.text("making-cut"), |ui| {
            let named = Cut::ALL.map(|cut| (cut, words.name("making-cut", cut.name()).to_owned()));
            chips(ui, &mut options.cut, named);
            text::note(ui, words.about("making-cut", options.cut.name()));
        });
    }
    field(ui, words.text("new-size"), |ui| size(ui, words, &mut options.size));
    field(ui, words.text("print-walls"), |ui| {
        length(ui, words.text("making-thick"), &mut options.wall, Measure::Wall);
        if format == Format::Stl {
            height(ui, words, &mut options.height);
        }
    });
    if format == Format::Stl {
        field(ui, words.text("making-base"), |ui| {
            length(ui, words.text("making-base-thick"), &mut options.base, Measure::Base);
        });
        return;
    }
    let shown = words.format("making-kerf-is", &[("kerf", options.kerf.into())]);
    field(ui, &shown, |ui| {
        let mut hundredths = (options.kerf * 100.0).round() as u8;
        let width = ui.available_width() - 8.0;
        slider(ui, words.text("making-kerf"), &mut hundredths, 0..=WIDEST_KERF, width);
        options.kerf = f64::from(hundredths) / 100.0;
    });
}

fn size(ui: &mut Ui, words: Words, size: &mut Size) {
    let (by_marble, by_side) = match *size {
        Size::Marble(_) => (*size, Size::Side(FIRST_SIDE)),
        Size::Side(_) => (Options::default().size, *size),
    };
    let ways = [(by_marble, "making-by-marble"), (by_side, "making-by-side")];
    chips(ui, size, ways.map(|(size, key)| (size, words.text(key).to_owned())));
    match size {
        Size::Marble(marble) => length(ui, words.text("making-marble"), marble, Measure::Marble),
        Size::Side(side) => length(ui, words.text("making-side"), side, Measure::Side),
    }
}

fn height(ui: &mut Ui, words: Words, height: &mut Option<f64>) {
    let ways =
        [(None, "making-height-usual"), (height.or(Some(FIRST_HEIGHT)), "making-height-own")];
    chips(ui, height, ways.map(|(height, key)| (height, words.text(key).to_owned())));
    if let Some(height) = height {
        length(ui, words.text("making-high"), height, Measure::Height);
    }
}
