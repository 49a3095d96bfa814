//! The choices, as controls.

use std::mem::discriminant;

use eframe::egui::Ui;
use hedgerow_draw::{Colour, Marks, Paper, Theme, World};
use hedgerow_printout::{
    Choices, Contents, FileType, Given, Kind, Likeness, MARKS, Width, marks_name, usual_thickness,
};
use hedgerow_words::{Language, Words};

use super::pictures::Purpose;
use super::{book_form, contents_form};
use crate::widgets::{
    Pill, chip_row, chips, colour_picker, field, number, slider, switch, text, text_box, typed_box,
};

const PAPERS: [(Paper, &str); 4] =
    [(Paper::A4, "A4"), (Paper::LETTER, "Letter"), (Paper::A5, "A5"), (Paper::TRADE, "6×9 in")];

const USUAL_GUTTER: u8 = 8;

/// What a control has asked for that takes a file.
#[derive(Clone, Copy)]
pub enum Wish {
    Picture(Purpose),
    /// A font or a book file, which are known by their contents.
    Open,
    SaveChoices,
}

/// A maze that `is_traced` has the walls of its picture, so it takes no others.
pub fn show(
    ui: &mut Ui,
    words: Words,
    theme: &Theme,
    choices: &mut Choices,
    is_traced: bool,
) -> Option<Wish> {
    let (kind, mut wish) = (choices.contents.kind, None);
    if kind == Kind::Maze && super::making::form::show(ui, words, &mut choices.making) {
        return None;
    }
    if choices.contents.given != Given::default() {
        text::note(ui, words.text("print-given"));
        if ui.add(Pill::new(words.text("print-drop-given")).small()).clicked() {
            choices.contents.given = Given::default();
        }
    }
    field(ui, words.text("print-title"), |ui| titles(ui, words, choices));
    if kind == Kind::Maze {
        file(ui, words, choices);
    } else {
        contents_form::show(ui, words, theme, choices, &mut wish);
        book_form::show(ui, words, choices);
    }
    field(ui, words.text("print-marks"), |ui| marks(ui, words, choices, &mut wish));
    ui.scope(|ui| look(ui, words, choices, is_traced));
    field(ui, words.text("print-language"), |ui| {
        chip_row(ui, |ui| language(ui, words, choices, &mut wish))
    });
    if kind != Kind::Maze {
        field(ui, words.text("print-choices"), |ui| {
            chip_row(ui, |ui| {
                for (key, asked) in
                    [("print-save-choices", Wish::SaveChoices), ("print-open-choices", Wish::Open)]
                {
                    wish = ui
                        .add(Pill::new(words.text(key)).small())
                        .clicked()
                        .then_some(asked)
                        .or(wish);
                }
            });
        });
    }
    wish
}

fn titles(ui: &mut Ui, words: Words, choices: &mut Choices) {
    let (kind, width) = (choices.contents.kind, ui.available_width() - 4.0);
    text_box(ui, words.text("print-title-hint"), &mut choices.title, width);
    if kind != Kind::Maze {
        text_box(ui, words.text("print-subtitle-hint"), &mut choices.subtitle, width);
    }
    if kind == Kind::Book {
        text_box(ui, words.text("print-author-hint"), &mut choices.author, width);
    }
}

fn marks(ui: &mut Ui, words: Words, choices: &mut Choices, wish: &mut Option<Wish>) {
    let mut marks = choices.contents.marks();
    if chips(ui, &mut marks, MARKS.map(|it| (it, words.name("marks", marks_name(it)).into()))) {
        choices.contents.marks = marks_name(marks).into();
    }
    if marks != Marks::Pictures {
        return choices.own_marks = [None, None];
    }
    for (end, (own, name)) in choices.own_marks.iter_mut().zip(["start", "goal"]).enumerate() {
        ui.horizontal(|ui| {
            let settled = match own {
                Some(Likeness::Outline(text) | Likeness::Text(text)) => text.as_str(),
                _ => "",
            };
            if let Some(typed) = typed_box(ui, words.name("print-own", name), settled, 170.0) {
                *own = Likeness::typed(&typed);
            }
            let has_file = matches!(own, Some(Likeness::Pixels(_)));
            let chip = ui.add(Pill::new(words.text("print-own-file")).small().selected(has_file));
            if chip.accessible_name(words.name("print-own-file", name)).clicked() {
                *own = own.take().filter(|_| !has_file);
                *wish = (!has_file).then_some(Wish::Picture(Purpose::Mark(end)));
            }
        });
    }
}

fn language(ui: &mut Ui, words: Words, choices: &mut Choices, wish: &mut Option<Wish>) {
    for language in Language::ALL {
        let name = words.name("print-language", language.tag());
        if ui.add(Pill::new(name).small().selected(language == choices.pages_language())).clicked()
        {
            choices.own_language = Some(language);
        }
    }
    if ui.add(Pill::new(words.text("print-add-font")).small()).clicked() {
        *wish = Some(Wish::Open);
    }
}

fn look(ui: &mut Ui, words: Words, choices: &mut Choices, is_traced: bool) {
    let (kind, is_given) = (choices.contents.kind, choices.contents.given_theme().is_some());
    if kind != Kind::Maze || choices.file_type == FileType::Pdf {
        field(ui, words.text("print-paper"), |ui| paper(ui, words, &mut choices.contents));
    }
    if is_traced {
        text::note(ui, words.text("traced-print"));
    } else if !is_given {
        field(ui, words.text("print-world"), |ui| world(ui, words, &mut choices.contents));
    }
    let is_plain = choices.contents.world() == World::Plain || is_traced;
    if is_plain && !is_traced && !is_given {
        field(ui, words.text("print-walls"), |ui| walls(ui, words, &mut choices.contents));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if !is_plain && !is_given {
        switch(ui, words.text("print-line-art"), &mut choices.is_line_art);
    }
    if kind == Kind::Maze {
        switch(ui, words.text("print-solution"), &mut choices.has_solution);
        switch(ui, words.text("print-heat-map"), &mut choices.has_heat_map);
    } else {
        switch(ui, words.text("print-keys"), &mut choices.has_keys);
    }
    switch(ui, words.text("print-ids"), &mut choices.has_ids);
    if is_plain && !is_traced {
        switch(ui, words.text("print-stepped"), &mut choices.is_stepped);
    }
    if kind == Kind::Maze && choices.file_type != FileType::Pdf {
        switch(ui, words.text("print-transparent"), &mut choices.is_transparent);
    }
    if !is_plain || is_traced || is_given {
        return;
    }
    let is_switched = switch(ui, words.text("print-colour"), &mut choices.is_coloured).changed();
    if choices.is_coloured {
        ui.add_space(6.0);
        colours(ui, words, choices);
        if is_switched {
            ui.scroll_to_cursor(None);
        }
    }
}

fn world(ui: &mut Ui, words: Words, contents: &mut Contents) {
    let mut chosen = contents.world();
    let worlds = World::ALL.iter().map(|&world| (world, words.name("world", world.name()).into()));
    if chips(ui, &mut chosen, worlds) {
        contents.world = chosen.name().into();
    }
}

fn file(ui: &mut Ui, words: Words, choices: &mut Choices) {
    field(ui, words.text("print-file"), |ui| {
        chips(
            ui,
            &mut choices.file_type,
            FileType::ALL.map(|one| (one, one.extension().to_uppercase())),
        );
    });
    if choices.file_type == FileType::Pdf {
        return;
    }
    field(ui, words.text("print-width"), |ui| width(ui, words, choices));
}

fn width(ui: &mut Ui, words: Words, choices: &mut Choices) {
    let units = [
        (Width::Automatic, "print-automatic"),
        (Width::Pixels(2000), "print-in-pixels"),
        (Width::Millimetres(150), "print-in-millimetres"),
    ];
    chip_row(ui, |ui| {
        for (width, key) in units {
            let is_chosen = discriminant(&width) == discriminant(&choices.width);
            if ui.add(Pill::new(words.text(key)).small().selected(is_chosen)).clicked()
                && !is_chosen
            {
                choices.width = width;
            }
        }
    });
    let has_dpi = choices.has_dpi();
    let (width, range, unit) = match &mut choices.width {
        Width::Automatic => return,
        Width::Pixels(width) => (width, 16..=20_000, "print-pixels"),
        Width::Millimetres(width) => (width, 10..=5000, "print-millimetres"),
    };
    chip_row(ui, |ui| {
        number(ui, words.text("print-width-number"), width, range);
        ui.label(words.text(unit));
        if has_dpi {
            ui.add_space(10.0);
            number(ui, words.text("print-resolution"), &mut choices.dpi, 10..=9600);
            ui.label(words.text("print-dpi"));
        }
    });
}

fn colours(ui: &mut Ui, words: Words, choices: &mut Choices) {
    const INKS: [u32; 6] = [0x000000, 0x0f7b73, 0x2563c9, 0x8a3fb0, 0xc94c16, 0xd6336c];
    const GROUNDS: [u32; 6] = [0xffffff, 0xfbf6ea, 0xfff6bf, 0xdff3e4, 0xdcecfb, 0xfde4ec];
    let (theme, colours) = (choices.theme(), &mut choices.colours);
    ui.spacing_mut().item_spacing.y = 6.0;
    for (key, typed, shown, swatches) in [
        ("print-wall-colour", &mut colours.walls, theme.wall, INKS),
        ("print-solution-colour", &mut colours.solution, theme.hint, INKS),
        ("print-background", &mut colours.background, theme.floor, GROUNDS),
    ] {
        let label = words.text(key);
        field(ui, label, |ui| colour_picker(ui, label, typed, shown, &swatches.map(Colour::hex)));
    }
}

fn paper(ui: &mut Ui, words: Words, contents: &mut Contents) {
    chips(
        ui,
        &mut contents.paper,
        PAPERS.map(|(paper, name)| (paper.millimetres(), name.to_owned())),
    );
    chip_row(ui, |ui| {
        number(ui, words.text("print-paper-width"), &mut contents.paper.0, 70.0..=5000.0);
        ui.label("×");
        number(ui, words.text("print-paper-height"), &mut contents.paper.1, 70.0..=5000.0);
        ui.label(words.text("print-millimetres"));
    });
    if contents.kind == Kind::Book {
        chip_row(ui, |ui| {
            let widest = (contents.paper.0 / 4.0).min(40.0) as u8;
            let mut gutter = contents.gutter.unwrap_or(USUAL_GUTTER);
            if number(ui, words.text("print-gutter"), &mut gutter, 0..=widest).changed() {
                contents.gutter = Some(gutter);
            }
            ui.label(words.text("print-gutter"));
        });
    }
}

fn walls(ui: &mut Ui, words: Words, contents: &mut Contents) {
    let styles = [(false, "print-lines"), (true, "print-blocks")];
    if chips(
        ui,
        &mut contents.has_blocks,
        styles.map(|(value, key)| (value, words.text(key).to_owned())),
    ) {
        contents.thickness = usual_thickness(contents.has_blocks);
    }
    ui.horizontal(|ui| {
        let label = words.text("print-thickness");
        ui.label(label);
        slider(ui, label, &mut contents.thickness, 2..=60, ui.available_width() - 8.0);
    });
}
