//! The controls for what a worksheet asks: a message to spell, sums, or a picture to reveal.

use eframe::egui::Ui;
use hedgerow_game::recipes::changed;
use hedgerow_maze::{Exercise, Recipe, Sums, Text};
use hedgerow_words::Words;

use crate::outline_form::words_box;
use crate::widgets::{Pill, chip_row, chips, number, text};

const KINDS: [&str; 4] = ["none", "spell", "sums", "reveal"];
const OPERATIONS: [&str; 4] = ["add", "subtract", "multiply", "divide"];
/// For totals, and for tables.
const USUAL_RANGES: [(u16, u16); 2] = [(2, 20), (2, 10)];
const WIDEST_RANGES: [(u16, u16); 2] = [(2, 1000), (1, 20)];

/// A book has a box of its own for its list of messages.
pub fn show(ui: &mut Ui, words: Words, recipe: &mut Recipe, is_upright: bool, is_book: bool) {
    let set = |recipe: &mut Recipe, asked: (Text, Option<Sums>, bool)| {
        *recipe = changed(*recipe, is_upright, |it| (it.spell, it.sums, it.reveals) = asked);
    };
    let mut kind = match recipe.exercise() {
        None => "none",
        Some(Exercise::Spell(_)) => "spell",
        Some(Exercise::Sums(_)) => "sums",
        Some(_) => "reveal",
    };
    if chips(ui, &mut kind, KINDS.map(|kind| (kind, words.name("exercise", kind).into()))) {
        let spell = words.text("exercise-sample").parse().ok().filter(|_| kind == "spell");
        let sums =
            Sums::new([Some(USUAL_RANGES[0]), None, None, None]).ok().filter(|_| kind == "sums");
        set(recipe, (spell.unwrap_or_default(), sums, kind == "reveal"));
    }
    if kind != "none" {
        text::note(ui, words.about("exercise", kind));
    }
    match recipe.exercise() {
        Some(Exercise::Spell(message)) if !is_book => {
            let typed = words_box(ui, words.text("exercise-message"), &message);
            typed
                .into_iter()
                .filter(|it| !it.is_empty())
                .for_each(|it| set(recipe, (it, None, false)));
        }
        Some(Exercise::Sums(before)) => {
            let after = sums(ui, words, before).filter(|&after| after != before);
            after.into_iter().for_each(|it| set(recipe, (Text::EMPTY, Some(it), false)));
        }
        _ => {}
    }
}

/// None, if the last operation was turned off.
fn sums(ui: &mut Ui, words: Words, sums: Sums) -> Option<Sums> {
    let mut ranges = sums.ranges();
    chip_row(ui, |ui| {
        for (nth, name) in OPERATIONS.into_iter().enumerate() {
            let is_on = ranges[nth].is_some();
            if ui.add(Pill::new(words.name("exercise", name)).small().selected(is_on)).clicked() {
                ranges[nth] = (!is_on).then(|| ranges[nth ^ 1].unwrap_or(USUAL_RANGES[nth / 2]));
            }
        }
    });
    let pairs = ranges.chunks_mut(2).zip(["totals", "tables"]).zip(WIDEST_RANGES);
    for ((pair, name), (least, most)) in pairs {
        let Some(before @ (mut low, mut high)) = pair[0].or(pair[1]) else { continue };
        chip_row(ui, |ui| {
            let from = words.name("exercise", name);
            ui.label(from);
            if number(ui, from, &mut low, least..=most).changed() {
                high = high.max(low);
            }
            ui.label(words.text("exercise-to"));
            if number(ui, words.name("exercise", format!("{name}-to")), &mut high, least..=most)
                .changed()
            {
                low = low.min(high);
            }
        });
        if (low, high) != before {
            pair.iter_mut().flatten().for_each(|range| *range = (low, high));
        }
    }
    Sums::new(ranges).ok()
}
