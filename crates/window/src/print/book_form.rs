//! The controls for a book's other pages, its cover and its printer.

use eframe::egui::Ui;
use hedgerow_draw::Colour;
use hedgerow_draw::book::{Extra, Stock};
use hedgerow_printout::{Choices, Kind};
use hedgerow_words::Words;

use crate::widgets::{
    Pill, chip_row, chips, colour_picker, field, switch, text, text_box, typed_box,
};

const COVERS: [u32; 6] = [0xffc93c, 0x3fb6e8, 0x62c370, 0xff8fab, 0x7a5cc7, 0x16324f];

pub fn show(ui: &mut Ui, words: Words, choices: &mut Choices) {
    let (is_book, width) = (choices.contents.kind == Kind::Book, ui.available_width() - 4.0);
    field(ui, words.text("print-extras"), |ui| {
        chip_row(ui, |ui| {
            for &extra in Extra::ALL.iter().filter(|&&it| is_book || it == Extra::BlankBacks) {
                let chip = Pill::new(words.name("extra", extra.name()))
                    .small()
                    .selected(choices.has(extra));
                if ui.add(chip).clicked() {
                    choices.set(extra, !choices.has(extra));
                }
            }
        });
        if is_book && choices.has(Extra::Copyright) {
            let usual = choices.usual_copyright();
            text_box(ui, &usual, &mut choices.copyright, width)
                .accessible_name(words.text("print-copyright"));
        }
    });
    field(ui, words.text("print-codes"), |ui| {
        let address = &mut choices.contents.address;
        typed_box(ui, words.text("print-address"), address, width)
            .into_iter()
            .for_each(|typed| *address = typed);
    });
    if !is_book {
        return;
    }
    field(ui, words.text("print-cover"), |ui| {
        let shown = choices.colours.cover.trim().parse().unwrap_or(Colour::WHITE);
        colour_picker(
            ui,
            words.text("print-cover-colour"),
            &mut choices.colours.cover,
            shown,
            &COVERS.map(Colour::hex),
        );
        text_box(ui, words.text("print-blurb"), &mut choices.blurb, width);
    });
    field(ui, words.text("print-stock"), |ui| {
        let mut stock = choices.stock();
        if chips(
            ui,
            &mut stock,
            Stock::ALL.iter().map(|&it| (it, words.name("stock", it.name()).into())),
        ) {
            choices.stock = stock.name().into();
        }
        switch(ui, words.text("print-on-demand"), &mut choices.contents.is_print_on_demand);
        if choices.contents.is_print_on_demand {
            text::note(ui, words.text("print-on-demand-about"));
        }
    });
}
