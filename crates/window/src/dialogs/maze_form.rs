//! The controls for the options of free play.

use eframe::egui::{Align, Layout, RichText, Ui, vec2};
use hedgerow_draw::Theme;
use hedgerow_game::FreeOptions;
use hedgerow_game::recipes::{changed, usual_size_on};
use hedgerow_maze::{Choice, Ends, Grid, Outline, Recipe, Shape, Text};
use hedgerow_words::Words;

use crate::rule_form::RuleForm;
use crate::widgets::{Pill, chip_row, chips, field, number, slider, switch, text};
use crate::{exercise_form, outline_form};

/// Named sizes, as percentages of the usual size of each kind.
/// The second figure is for puzzles, which grow hard much sooner.
const SIZES: [(&str, u32, u32); 4] = [
    ("size-small", 60, 75),
    ("size-medium", 100, 100),
    ("size-large", 200, 140),
    ("size-huge", 500, 200),
];
const LONGEST_SIDE: u32 = 32_768;

/// Where the maze's silhouette comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Recipe,
    /// Characters whose shape a font gives.
    Font(Text),
    File,
    FileWanted,
}

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub words: Words,
    pub theme: &'a Theme,
    pub has_fog: bool,
    pub is_upright: bool,
}

impl Form<'_> {
    pub fn show(self, ui: &mut Ui, options: &mut FreeOptions, source: &mut Source) {
        let Self { words, theme, is_upright, .. } = self;
        let recipe = &mut options.recipe;
        field(ui, words.text("new-rules"), |ui| {
            RuleForm { words, theme, is_upright }.show(ui, recipe)
        });
        field(ui, words.text("new-shape"), |ui| {
            let mut shape = recipe.shape;
            let shapes = Shape::ALL.iter().map(|&one| (one, words.name("shape", one).to_owned()));
            if chips(ui, &mut shape, shapes) {
                *recipe = changed(*recipe, is_upright, |it| it.shape = shape);
            }
        });
        field(ui, words.text("new-size"), |ui| size(ui, self, recipe));
        field(ui, words.text("new-floors"), |ui| {
            let (label, mut floors) = (words.text("new-floors"), recipe.floors);
            chip_row(ui, |ui| {
                for count in [1, 2, 3, 5] {
                    let chip = Pill::new(count.to_string()).small().selected(floors == count);
                    floors = if ui.add(chip).clicked() { count } else { floors };
                }
                number(ui, label, &mut floors, 1..=Grid::MAX_FLOORS);
            });
            if floors != recipe.floors {
                *recipe = changed(*recipe, is_upright, |it| it.floors = floors);
            }
        });
        field(ui, words.text("new-algorithm"), |ui| {
            let mut algorithm = recipe.algorithm;
            let fitting = recipe.algorithms();
            if chips(
                ui,
                &mut algorithm,
                fitting.map(|one| (one, words.name("algorithm", one).into())),
            ) {
                *recipe = changed(*recipe, is_upright, |it| it.algorithm = algorithm);
            }
            text::note(ui, words.about("algorithm", algorithm));
        });
        field(ui, words.text("new-difficulty"), |ui| {
            let levels =
                (1..=5).map(|level| (Some(level), words.name("difficulty", level).to_owned()));
            let any = (None, words.name("difficulty", "any").to_owned());
            chips(ui, &mut options.difficulty, [any].into_iter().chain(levels));
        });
        if recipe.offers(Choice::Outline) {
            field(ui, words.text("new-outline"), |ui| outline(ui, self, recipe, source));
        }
        field(ui, words.text("new-exercise"), |ui| {
            exercise_form::show(ui, words, recipe, is_upright, false)
        });
        if recipe.reveals && !recipe.has_picture() && *source == Source::Recipe {
            *recipe = changed(*recipe, is_upright, |it| it.outline = Some(Outline::Whale));
        }
        if recipe.offers(Choice::Room) {
            field(ui, words.text("new-room"), |ui| room(ui, words, recipe));
        }
        field(ui, words.text("new-ends"), |ui| {
            let ends = Ends::ALL.iter().map(|&one| (one, words.name("ends", one).to_owned()));
            chips(ui, &mut recipe.ends, ends);
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        percentage(ui, words.text("new-braid"), &mut recipe.braid);
        if recipe.offers(Choice::Weave) {
            percentage(ui, words.text("new-weave"), &mut recipe.weave);
        }
        if recipe.offers(Choice::Terrain) {
            percentage(ui, words.text("new-terrain"), &mut recipe.terrain);
        }
        if recipe.offers(Choice::Newest) {
            percentage(ui, words.text("new-newest"), &mut recipe.newest);
        }
        let mut contest = recipe.contest;
        if switch(ui, words.text("new-contest"), &mut contest).changed() {
            *recipe = changed(*recipe, is_upright, |it| it.contest = contest);
        }
        if self.has_fog {
            switch(ui, words.text("new-fog"), &mut options.fog);
        }
    }
}

fn outline(
    ui: &mut Ui,
    Form { words, is_upright, .. }: Form,
    recipe: &mut Recipe,
    source: &mut Source,
) {
    let chosen = Vec::from_iter(recipe.outline);
    let is_empty = *source == Source::Recipe && !recipe.has_picture();
    let (open, is_cleared) =
        outline_form::subjects(ui, words, &chosen, (words.text("outline-none"), is_empty));
    let mut wanted = is_cleared.then_some((None, Text::EMPTY));
    if let Some(subject) = open {
        chip_row(ui, |ui| {
            let clicked = outline_form::outlines(ui, words, subject, &chosen);
            wanted = clicked.map(|outline| (Some(outline), Text::EMPTY));
        });
        ui.separator();
    }
    let settled = if let Source::Font(text) = *source { text } else { recipe.mask_text };
    match outline_form::words_box(ui, words.text("new-word"), &settled) {
        Some(text) if text.can_be_a_shape() => wanted = Some((None, text)),
        Some(text) => *source = Source::Font(text),
        None => {}
    }
    if let Some(wanted) = wanted {
        *recipe = changed(*recipe, is_upright, |it| {
            (it.outline, it.mask_text) = wanted;
            it.reveals &= it.has_picture();
        });
        *source = Source::Recipe;
    }
    if ui.add(Pill::new(words.text("new-mask")).small().selected(*source == Source::File)).clicked()
    {
        *source = Source::FileWanted;
    }
    if matches!(source, Source::File | Source::Font(_)) {
        text::note(ui, words.text("new-mask-about"));
    }
}

fn size(ui: &mut Ui, Form { words, is_upright, .. }: Form, recipe: &mut Recipe) {
    let usual = usual_size_on(*recipe, is_upright);
    let (has_rings, mut size) = (recipe.shape.is_sized_by_rings(), (recipe.width, recipe.height));
    chip_row(ui, |ui| {
        for (name, for_maze, for_puzzle) in SIZES {
            let percent = if recipe.rules.is_empty() { for_maze } else { for_puzzle };
            let named = (usual.0 * percent / 100, usual.1 * percent / 100);
            let is_chosen = size.0 == named.0 && (has_rings || size.1 == named.1);
            if ui.add(Pill::new(words.text(name)).small().selected(is_chosen)).clicked() {
                size = named;
            }
        }
        // The numbers wrap to the next line together.
        ui.allocate_ui_with_layout(
            vec2(152.0, Pill::SMALL_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                if has_rings {
                    number(ui, words.text("new-rings"), &mut size.0, 2..=LONGEST_SIDE);
                    ui.label(words.text("new-rings"));
                } else {
                    number(ui, words.text("new-width"), &mut size.0, 1..=LONGEST_SIDE);
                    ui.label("×");
                    number(ui, words.text("new-height"), &mut size.1, 1..=LONGEST_SIDE);
                }
            },
        );
    });
    if size != (recipe.width, recipe.height) {
        let resized = recipe.changed(|it| (it.width, it.height) = size).recipe;
        // A size is typed a digit at a time, so a rule that it does not suit stays, and is refused.
        *recipe =
            if resized.rules == recipe.rules { resized } else { recipe.with_size(size.0, size.1) };
    }
}

fn room(ui: &mut Ui, words: Words, recipe: &mut Recipe) {
    let widest = recipe.grid().map_or(0, |grid| grid.largest_room());
    let widths = [2, 3, 4, 6, 10, 20].into_iter().filter(|&width| width <= widest);
    let none = (0, words.text("new-room-none").to_owned());
    let name = |width: u32| (width, words.format("work-size", &[("size", width.into())]));
    chips(ui, &mut recipe.room, [none].into_iter().chain(widths.map(name)));
}

fn percentage(ui: &mut Ui, label: &str, value: &mut u8) {
    ui.horizontal(|ui| {
        let left = ui.cursor().left();
        ui.label(RichText::new(label).font(text::regular(15.0)));
        ui.add_space((left + 130.0 - ui.cursor().left()).max(0.0));
        slider(ui, label, value, 0..=100, (ui.available_width() - 56.0).max(40.0));
        ui.label(RichText::new(format!("{value}%")).font(text::semibold(13.0)));
    });
}
