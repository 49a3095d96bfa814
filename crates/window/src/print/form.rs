//! The choices, as controls.

use std::mem::discriminant;

use eframe::egui::Ui;
use hedgerow_draw::book::MAX_MAZES;
use hedgerow_draw::{Colour, Paper, Theme, World};
use hedgerow_maze::{Algorithm, Outline, Shape};
use hedgerow_words::Words;

use hedgerow_printout::{Choices, Contents, FileType, Kind, Width, usual_thickness};
use crate::rule_form::RuleForm;
use crate::widgets::{
    Pill, chip_row, chips, colour_picker, field, number, slider, switch, text, text_box,
};

const PAPERS: [(Paper, &str); 4] =
    [(Paper::A4, "A4"), (Paper::LETTER, "Letter"), (Paper::A5, "A5"), (Paper::TRADE, "6×9 in")];

/// The command line takes larger ones, which a number box would round.
const LARGEST_SEED: u64 = 999_999_999_999;

/// A maze that `is_traced` has the walls of its picture, so it takes no others.
pub fn show(ui: &mut Ui, words: Words, theme: &Theme, choices: &mut Choices, is_traced: bool) {
    let kind = choices.contents.kind;
    if kind == Kind::Maze && super::making::form::show(ui, words, &mut choices.making) {
        return;
    }
    field(ui, words.text("print-title"), |ui| {
        let width = ui.available_width() - 4.0;
        text_box(ui, words.text("print-title-hint"), &mut choices.title, width);
        if kind != Kind::Maze {
            text_box(ui, words.text("print-subtitle-hint"), &mut choices.subtitle, width);
        }
    });
    if kind == Kind::Maze {
        file(ui, words, choices);
    } else {
        mazes(ui, words, theme, &mut choices.contents);
    }
    if kind != Kind::Maze || choices.file_type == FileType::Pdf {
        field(ui, words.text("print-paper"), |ui| paper(ui, words, &mut choices.contents));
    }
    if is_traced {
        text::note(ui, words.text("traced-print"));
    } else {
        field(ui, words.text("print-world"), |ui| world(ui, words, &mut choices.contents));
    }
    let is_plain = choices.contents.world() == World::Plain || is_traced;
    if is_plain && !is_traced {
        field(ui, words.text("print-walls"), |ui| walls(ui, words, &mut choices.contents));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if !is_plain {
        switch(ui, words.text("print-line-art"), &mut choices.is_line_art);
    }
    if kind == Kind::Maze {
        switch(ui, words.text("print-solution"), &mut choices.has_solution);
        switch(ui, words.text("print-heat-map"), &mut choices.has_heat_map);
    } else {
        switch(ui, words.text("print-keys"), &mut choices.has_keys);
    }
    switch(ui, words.text("print-ids"), &mut choices.has_ids);
    switch(ui, words.text("print-mouse"), &mut choices.contents.has_mouse);
    if kind == Kind::Maze && choices.file_type != FileType::Pdf {
        switch(ui, words.text("print-transparent"), &mut choices.is_transparent);
    }
    if !is_plain || is_traced {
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

fn mazes(ui: &mut Ui, words: Words, theme: &Theme, contents: &mut Contents) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(84.0);
            let label = words.text("print-count");
            field(ui, label, |ui| number(ui, label, &mut contents.count, 1..=MAX_MAZES));
        });
        ui.vertical(|ui| {
            let counts = [1, 2, 4, 6].map(|count| (count, count.to_string()));
            field(ui, words.text("print-per-page"), |ui| chips(ui, &mut contents.per_page, counts));
        });
    });
    field(ui, words.text("print-difficulty"), |ui| {
        let (first, last) = &mut contents.levels;
        chip_row(ui, |ui| {
            if number(ui, words.text("print-easiest"), first, 1..=5).changed() {
                *last = (*last).max(*first);
            }
            ui.label(words.text("print-to"));
            if number(ui, words.text("print-hardest"), last, 1..=5).changed() {
                *first = (*first).min(*last);
            }
        });
    });
    field(ui, words.text("new-rules"), |ui| {
        contents.change(|recipe| RuleForm { words, theme, is_upright: false }.show(ui, recipe));
    });
    field(ui, words.text("print-shapes"), |ui| chip_row(ui, |ui| shapes(ui, words, contents)));
    field(ui, words.text("new-outline"), |ui| {
        let outlines =
            Outline::ALL.iter().map(|one| (Some(one.name()), words.name("outline", one).into()));
        let none = (None, words.name("outline", "none").to_owned());
        let mut outline = contents.outline.as_deref();
        if chips(ui, &mut outline, [none].into_iter().chain(outlines)) {
            contents.outline = outline.map(str::to_owned);
        }
        if let Some(shape) = contents.bridged_shape() {
            let label =
                words.format("print-bridges", &[("shape", words.name("shape", shape).into())]);
            let mut has_bridges = contents.has_bridges;
            if switch(ui, &label, &mut has_bridges).changed() {
                contents.change(|it| *it = it.changed(|it| it.weave = has_bridges.into()).recipe);
            }
        }
        switch(ui, words.text("print-centre"), &mut contents.ends_in_centre);
    });
    field(ui, words.text("new-size"), |ui| size(ui, words, &mut contents.size));
    field(ui, words.text("new-floors"), |ui| {
        let named = |count: u32| (count, words.format("print-floors", &[("floors", count.into())]));
        let mut floors = contents.floors;
        if chips(ui, &mut floors, [1, 2, 3, 4].map(named)) {
            contents.change(|it| *it = it.changed(|it| it.floors = floors).recipe);
        }
    });
    field(ui, words.text("new-algorithm"), |ui| {
        let algorithms = Algorithm::ALL.iter().filter(|one| one.shapes() == Shape::ALL);
        let named = algorithms.map(|&one| (one, words.name("algorithm", one).to_owned()));
        let mut algorithm = contents.algorithm.parse().unwrap_or_default();
        if chips(ui, &mut algorithm, named) {
            contents.algorithm = algorithm.to_string();
        }
    });
    field(ui, words.text("print-seed"), |ui| {
        number(ui, words.text("print-seed-number"), &mut contents.seed, 0..=LARGEST_SEED)
    });
}

fn size(ui: &mut Ui, words: Words, size: &mut Option<(u32, u32)>) {
    let sizes = [(None, "print-growing"), (size.or(Some((15, 20))), "print-one-size")];
    chips(ui, size, sizes.map(|(size, key)| (size, words.text(key).to_owned())));
    if let Some((width, height)) = size {
        chip_row(ui, |ui| {
            number(ui, words.text("new-width"), width, 2..=500);
            ui.label("×");
            number(ui, words.text("new-height"), height, 2..=500);
        });
    }
}

/// Any of them may be taken, but not none.
fn shapes(ui: &mut Ui, words: Words, contents: &mut Contents) {
    for &shape in Shape::ALL {
        let (name, suits, taken) = (shape.to_string(), contents.suits(shape), &mut contents.shapes);
        let is_taken = taken.contains(&name);
        if ui
            .add_enabled(suits, Pill::new(words.name("shape", &name)).small().selected(is_taken))
            .clicked()
        {
            taken.retain(|other| *other != name);
            if !is_taken || taken.is_empty() {
                taken.push(name);
            }
        }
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
            number(ui, words.text("print-gutter"), &mut contents.gutter, 0..=widest);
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
