//! The controls for what a maze fills: outlines by their subject, and words.

use eframe::egui::Ui;
use hedgerow_maze::{Outline, Subject, Text};
use hedgerow_words::Words;

use crate::widgets::{Pill, chip_row, typed_box};

/// A row of subjects, after a chip named `none`. Returns the subject that is open, and whether
/// that chip was clicked.
pub fn subjects(
    ui: &mut Ui,
    words: Words,
    chosen: &[Outline],
    (none, is_empty): (&str, bool),
) -> (Option<Subject>, bool) {
    let id = ui.scope_id().with("subject");
    let stored = ui.data(|data| data.get_temp::<Option<Subject>>(id));
    let (mut open, mut is_cleared) =
        (stored.unwrap_or(chosen.first().map(|it| it.subject())), false);
    chip_row(ui, |ui| {
        let none = Pill::new(none).small().selected(is_empty);
        is_cleared = ui.add(none).clicked();
        for &subject in Subject::ALL {
            let is_used = chosen.iter().any(|outline| outline.subject() == subject);
            let name = format!("{}…", words.name("subject", subject.name()));
            if ui.add(Pill::new(name).small().selected(is_used)).clicked() {
                open = Some(subject).filter(|_| open != Some(subject));
            }
        }
    });
    let open = open.filter(|_| !is_cleared);
    ui.data_mut(|data| data.insert_temp(id, open));
    if open.is_some() {
        ui.separator();
    }
    (open, is_cleared)
}

/// A chip for each outline of `subject`. Returns the one that was clicked.
pub fn outlines(
    ui: &mut Ui,
    words: Words,
    subject: Subject,
    chosen: &[Outline],
) -> Option<Outline> {
    let mut clicked = None;
    for outline in subject.outlines() {
        let chip =
            Pill::new(words.name("outline", outline)).small().selected(chosen.contains(&outline));
        clicked = ui.add(chip).clicked().then_some(outline).or(clicked);
    }
    clicked
}

/// A box for a few words. Returns them after each change, cut to what a recipe holds.
pub fn words_box(ui: &mut Ui, label: &str, settled: &str) -> Option<Text> {
    let typed = typed_box(ui, label, settled, (ui.available_width() - 4.0).min(320.0))?;
    let ends = typed.char_indices().map(|(at, _)| at).chain([typed.len()]);
    let text = ends.rev().find_map(|end| typed[..end].parse::<Text>().ok()).unwrap_or_default();
    Some(text)
}
