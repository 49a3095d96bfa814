//! Under the lanes while they run: what this step did, and the pseudocode with its line lit.

use eframe::egui::accesskit::Live;
use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, pos2, vec2};
use hedgerow_lab::{Activity, Explanation};

use super::lane::structure;
use super::layout::{Plan, STRUCTURE};
use super::screen::Screen;
use crate::shell::Shell;
use crate::style::{Palette, colour};
use crate::widgets::{card, describe, region, text, write_within};

/// The width in which a sentence and the pseudocode stand side by side.
const WIDE_ENOUGH: f32 = 540.0;
const LINE_HEIGHT: f32 = 24.0;

impl Screen {
    pub fn explains_every_lane(&self, plan: &Plan) -> bool {
        let is_full = |lane: &super::layout::Lane| {
            lane.card.width() >= WIDE_ENOUGH
                && lane.structure.is_some()
                && lane.card.top() == plan.lanes[0].card.top()
        };
        plan.lanes.len() == 1 || plan.lanes.iter().all(is_full)
    }

    pub fn explain(&self, ui: &mut Ui, shell: &Shell, plan: &Plan) {
        let is_every = self.explains_every_lane(plan);
        for (index, (lane, show)) in plan.lanes.iter().zip(self.lab.shows()).enumerate() {
            if !is_every && index != self.selected {
                continue;
            }
            let across = if is_every { lane.card.x_range() } else { plan.panel.x_range() };
            let panel = Rect::from_x_y_ranges(across, plan.panel.y_range());
            card(ui, panel, |_| {});
            let inner = panel.shrink2(vec2(16.0, 12.0));
            let (words, code) =
                if self.lab.activity() == Activity::Mouse && lane.structure.is_some() {
                    (inner, Rect::NOTHING)
                } else if Plan::is_tall(plan.panel.width()) {
                    inner.split_top_bottom_at_y(inner.bottom() - LINE_HEIGHT * 4.0)
                } else {
                    inner.split_left_right_at_x(inner.right() - (inner.width() * 0.6).min(350.0))
                };
            let words = words.with_max_x(words.right() - 12.0);
            let explanation = show.explain();
            let mut sentence = shell.words.say(&explanation.sentence);
            if !is_every {
                sentence = format!("{} · {sentence}", show.title(shell.words));
            }
            self.sentence(ui, words, sentence, lane.structure.is_some() && words.width() > 300.0);
            if lane.structure.is_none() {
                let below = if words.height() > 120.0 { 8.0 } else { 0.0 };
                let rect = words.with_min_y(words.bottom() - STRUCTURE - below);
                structure(ui, shell, show, index, rect.with_max_y(rect.top() + STRUCTURE));
            }
            match self.lab.activity() {
                Activity::Mouse if lane.structure.is_some() => {}
                Activity::Mouse => self.standard_error(ui, shell, index, code),
                _ => pseudocode(ui, shell, index, code, &explanation),
            }
        }
    }

    fn sentence(&self, ui: &mut Ui, rect: Rect, sentence: String, is_roomy: bool) {
        let font = text::regular(if is_roomy { 16.0 } else { 14.0 });
        let label =
            Label::new(RichText::new(sentence).font(font).color(Palette::of(ui).ink)).wrap();
        let response = region(ui, rect, Layout::top_down(Align::Min), |ui| ui.add(label));
        // A screen reader could not keep up with playback.
        if !self.lab.clock().is_playing() {
            ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        }
    }
}

fn pseudocode(ui: &Ui, shell: &Shell, index: usize, rect: Rect, explanation: &Explanation) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let code = shell.words.text(&explanation.code);
    for (nth, line) in code.lines().enumerate() {
        let top = rect.top() + nth as f32 * LINE_HEIGHT;
        let row = Rect::from_x_y_ranges(rect.x_range(), top..=top + LINE_HEIGHT);
        let is_lit = explanation.line == Some(nth);
        if is_lit {
            painter.rect_filled(
                row,
                7.0,
                palette.card.lerp_to_gamma(colour(shell.theme.frontier), 0.32),
            );
        }
        let ink = if is_lit { palette.ink } else { palette.muted };
        let write = |indent: f32, words: &str, font| {
            write_within(
                painter,
                pos2(row.left() + indent, row.center().y),
                row.width() - indent - 4.0,
                words,
                font,
                ink,
            );
        };
        write(
            8.0,
            &(nth + 1).to_string(),
            if is_lit { text::bold(12.0) } else { text::regular(12.0) },
        );
        write(24.0, line, text::regular(13.0));
    }
    let lit = explanation.line.and_then(|line| code.lines().nth(line));
    describe(ui, rect, ("code", index), || lit.unwrap_or(code).to_owned());
}
