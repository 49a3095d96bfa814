//! The controls for the mazes of a book or of worksheets.

use eframe::egui::Ui;
use hedgerow_draw::Theme;
use hedgerow_draw::book::{Ages, MAX_MAZES, Variety};
use hedgerow_maze::{Algorithm, Outline, Shape};
use hedgerow_printout::{Choices, Contents, Kind, Likeness, listed, outlines_of};
use hedgerow_words::Words;

use super::form::Wish;
use super::pictures::Purpose;
use crate::rule_form::RuleForm;
use crate::widgets::{Pill, chip_row, chips, field, number, switch, text, typed_box};
use crate::{exercise_form, outline_form};

/// The command line takes larger ones, which a number box would round.
const LARGEST_SEED: u64 = 999_999_999_999;

pub fn show(
    ui: &mut Ui,
    words: Words,
    theme: &Theme,
    choices: &mut Choices,
    wish: &mut Option<Wish>,
) {
    field(ui, words.text("print-ages"), |ui| ages(ui, words, choices));
    let contents = &mut choices.contents;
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
    field(ui, words.text("new-outline"), |ui| stencils(ui, words, contents, wish));
    field(ui, words.text("new-exercise"), |ui| {
        contents.change(|recipe| exercise_form::show(ui, words, recipe, false, true));
        if !contents.spell.is_empty() {
            let typed = list_box(ui, words, "exercise-message", &contents.spell);
            let is_message = |list: &String| listed(list).is_ok_and(|it| !it.is_empty());
            typed.into_iter().filter(is_message).for_each(|list| contents.spell = list);
        }
    });
    field(ui, words.text("print-mix"), |ui| chip_row(ui, |ui| mix(ui, words, contents)));
    field(ui, words.text("new-rules"), |ui| {
        contents.change(|recipe| RuleForm { words, theme, is_upright: false }.show(ui, recipe));
    });
    field(ui, words.text("print-shapes"), |ui| chip_row(ui, |ui| shapes(ui, words, contents)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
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

fn ages(ui: &mut Ui, words: Words, choices: &mut Choices) {
    let named =
        |ages: Option<Ages>| (ages, words.name("ages", ages.map_or("any", Ages::name)).to_owned());
    let (before, mut ages) = (choices.contents.ages(), choices.contents.ages());
    if chips(
        ui,
        &mut ages,
        [None].into_iter().chain(Ages::ALL.iter().copied().map(Some)).map(named),
    ) {
        choices.set_ages(ages);
        if before.is_none() && choices.contents.shapes().count() == Shape::ALL.len() {
            choices.contents.shapes.clear();
        }
    }
    if let Some(ages) = ages.filter(|_| choices.contents.kind == Kind::Book) {
        text::note(ui, words.about("ages", ages.name()));
    }
}

fn stencils(ui: &mut Ui, words: Words, contents: &mut Contents, wish: &mut Option<Wish>) {
    let was_empty = contents.stencils.is_empty() && contents.word.is_empty();
    let is_taken = |outline: &Outline| contents.stencils.contains(&(*outline).into());
    let chosen: Vec<_> = Outline::ALL.iter().copied().filter(is_taken).collect();
    let none = words.text(if contents.ages.is_some() { "print-automatic" } else { "outline-none" });
    let (open, is_cleared) = outline_form::subjects(ui, words, &chosen, (none, was_empty));
    let mut toggled = Vec::new();
    if let Some(subject) = open {
        chip_row(ui, |ui| {
            let is_whole = outlines_of(subject).all(|outline| chosen.contains(&outline));
            if ui.add(Pill::new(words.text("print-all")).small().selected(is_whole)).clicked() {
                toggled.extend(outlines_of(subject).filter(|it| is_whole || !chosen.contains(it)));
            }
            toggled.extend(outline_form::outlines(ui, words, subject, &chosen));
        });
        ui.separator();
    }
    if is_cleared {
        (contents.stencils, contents.word) = Default::default();
    }
    for outline in toggled {
        contents.word.clear();
        contents.stencils.retain(|it| *it != outline.into());
        contents.stencils.extend((!chosen.contains(&outline)).then(|| outline.into()));
    }
    if let Some(list) = list_box(ui, words, "new-word", &contents.word) {
        contents.word = list;
    }
    chip_row(ui, |ui| {
        let mut own = 0;
        contents.stencils.retain(|likeness| {
            let name = match likeness {
                Likeness::Outline(_) => return true,
                Likeness::Text(text) => text.clone(),
                Likeness::Pixels(_) => {
                    own += 1;
                    words.format("print-own-picture", &[("number", own.into())])
                }
            };
            !ui.add(Pill::new(name).small().selected(true)).clicked()
        });
        if ui.add(Pill::new(words.text("new-mask")).small()).clicked() {
            *wish = Some(Wish::Picture(Purpose::Outline));
        }
    });
    // A picture is at its best on squares, and other shapes can be taken again.
    let is_first = was_empty && !(contents.stencils.is_empty() && contents.word.is_empty());
    if is_first && contents.shapes().count() == Shape::ALL.len() {
        contents.set_shapes(Shape::is_square);
    }
}

/// A box for names or messages. Returns them after each change that leaves none too long.
fn list_box(ui: &mut Ui, words: Words, label: &str, list: &str) -> Option<String> {
    let typed = typed_box(ui, words.text(label), list, (ui.available_width() - 4.0).min(320.0));
    if !list.is_empty() {
        text::note(ui, words.text("print-list"));
    }
    typed.filter(|list| listed(list).is_ok()).map(|list| list.trim().into())
}

fn mix(ui: &mut Ui, words: Words, contents: &mut Contents) {
    if ui
        .add(Pill::new(words.text("print-automatic")).small().selected(contents.mix.is_empty()))
        .clicked()
    {
        contents.mix.clear();
    }
    for variety in Variety::ALL {
        let (name, is_taken) = (variety.name(), contents.mix.iter().any(|it| it == variety.name()));
        if ui.add(Pill::new(words.name("variety", name)).small().selected(is_taken)).clicked() {
            contents.mix.retain(|other| other != name);
            contents.mix.extend((!is_taken).then(|| name.into()));
        }
    }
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

/// With none taken, the ages choose, or they are squares.
fn shapes(ui: &mut Ui, words: Words, contents: &mut Contents) {
    let taken: Vec<_> = contents.shapes().collect();
    if ui
        .add(Pill::new(words.text("print-usual-shapes")).small().selected(taken.is_empty()))
        .clicked()
    {
        contents.shapes.clear();
    }
    for &shape in Shape::ALL {
        let chip = Pill::new(words.name("shape", shape)).small().selected(taken.contains(&shape));
        if ui.add_enabled(contents.suits(shape), chip).clicked() {
            contents.set_shapes(|it| taken.contains(&it) != (it == shape));
        }
    }
}
