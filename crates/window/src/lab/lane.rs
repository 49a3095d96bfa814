//! One algorithm's card: its name, its maze, its counts and its data structure.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, FontId, Label, Painter, Rect, RichText, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use hedgerow_draw::art;
use hedgerow_lab::{Activity, Show, coordinates, has_layers};
use hedgerow_maze::rules::Rule;
use hedgerow_words::Words;

use super::layout::{FIGURES, Lane, Plan};
use super::screen::Screen;
use crate::shell::Shell;
use crate::style::{Palette, colour};
use crate::widgets::{
    CARD_RADIUS, Icon, Pill, art_in, card, describe, from_left, from_right, text, write_within,
};

impl Screen {
    /// Returns whether the lane is to be taken out of the race.
    pub fn lane(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        index: usize,
        lane: Lane,
        plan: &Plan,
    ) -> bool {
        let series = colour(shell.theme.series[index % 4]);
        let is_removed = card(ui, lane.card, |ui| {
            let is_removed = self.title(ui, shell, index, lane, series);
            self.board(ui, shell, index, lane.board, !plan.scrolls);
            is_removed
        });
        if let Some(&show) = self.lab.shows().get(index) {
            if let Some(rect) = lane.figures {
                figures(ui, shell.words, show, index, rect);
            }
            if let Some(rect) = lane.structure {
                structure(ui, shell, show, index, rect);
                self.standard_error(ui, shell, index, rect);
            }
        }
        let is_explained_alone = !self.explains_every_lane(plan) && !self.lab.clock().is_at_end();
        if index == self.selected && is_explained_alone {
            ui.painter().rect_stroke(lane.card, CARD_RADIUS, (2.0, series), StrokeKind::Inside);
        }
        if ui.rect_contains_pointer(lane.card) && ui.input(|input| input.pointer.primary_clicked())
        {
            self.selected = index;
        }
        is_removed
    }

    fn title(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        index: usize,
        Lane { title: row, subtitle, .. }: Lane,
        series: Color32,
    ) -> bool {
        let (words, palette) = (shell.words, Palette::of(ui));
        let title = self.lab.shows()[index].title(words);
        let promise = match self.lab.activity() {
            Activity::Carve => None,
            Activity::Mouse => Some(words.say(&self.lab.mice()[index].status())),
            _ => Some(words.say(&self.lab.runs()[index].promise())),
        };
        let (is_race, has_room) = (promise.is_some(), row.width() > 330.0);
        let can_remove = self.lab.shows().len() > 1 && row.width() > 200.0;
        let buttons_width =
            if has_room { 78.0 } else { 34.0 } + if can_remove { 32.0 } else { 0.0 };

        let write_promise = |ui: &mut Ui| {
            let promise = promise.as_ref().map(|it| RichText::new(it).font(text::regular(13.0)));
            promise.map(|promise| ui.add(Label::new(promise.color(palette.muted)).truncate()))
        };
        from_left(ui, row.with_max_x(row.right() - buttons_width), |ui| {
            if is_race {
                let (dot, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
                ui.painter().circle_filled(dot.center(), 5.0, series);
            }
            let heading = RichText::new(&title).font(text::bold(17.0)).color(palette.ink);
            ui.add(Label::new(heading).truncate());
            if subtitle.is_none() && ui.available_width() > 50.0 {
                write_promise(ui);
            }
        });
        if let Some(subtitle) = subtitle {
            from_left(ui, subtitle, write_promise);
        }
        from_right(ui, row, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let named = words.format("lab-change-named", &[("name", title.as_str().into())]);
            let change = if has_room {
                Pill::new(words.text("lab-change"))
            } else {
                Pill::round(Icon::Settings, &named)
            };
            let change = ui.add(change.small());
            change.widget_info(|| WidgetInfo::labeled(Role::Button, true, &named));
            if change.clicked() {
                self.menu = Some(self.menu_of(index));
            }
            can_remove
                && ui
                    .add(Pill::round(Icon::Close, words.text("lab-remove")).small().quiet())
                    .clicked()
        })
    }
}

fn figures(ui: &Ui, words: Words, show: &dyn Show, index: usize, rect: Rect) {
    let (palette, figures) = (Palette::of(ui), show.figures());
    let columns = if rect.height() >= FIGURES * 2.0 { 2 } else { figures.len() };
    let width = (rect.width() / columns as f32).min(104.0);
    for (nth, (value, caption)) in figures.iter().enumerate() {
        let at = rect.min
            + vec2((nth % columns) as f32 * width + 2.0, (nth / columns) as f32 * (FIGURES + 2.0));
        let write = |down, words, font, ink| {
            write_within(ui.painter(), at + vec2(0.0, down), width - 10.0, words, font, ink)
        };
        write(12.0, value, text::bold(20.0), palette.ink);
        write(31.0, words.text(caption), text::regular(12.0), palette.muted);
    }
    describe(ui, rect, ("figures", index), || {
        let parts =
            figures.iter().map(|(value, caption)| format!("{value} {}", words.text(caption)));
        format!("{}: {}", show.title(words), parts.collect::<Vec<_>>().join(", "))
    });
}

/// The first entries of the queue, stack or heap, the next to leave first.
pub fn structure(ui: &Ui, shell: &Shell, show: &dyn Show, index: usize, rect: Rect) {
    let Some(structure) = show.structure() else { return };
    let (palette, painter, words) = (Palette::of(ui), ui.painter(), shell.words);
    let caption = format!("{} · {}", words.text(structure.caption), structure.len);
    write_within(
        painter,
        rect.min + vec2(2.0, 8.0),
        rect.width(),
        &caption,
        text::semibold(12.0),
        palette.muted,
    );

    let position = |place| coordinates(show.maze(), place);
    let digits = show.maze().grid().size().0.max(show.maze().grid().size().1).ilog10();
    let least = if digits >= 2 || show.maze().grid().floors() > 1 { 72.0 } else { 52.0 };
    let aside = match show.maze().rules().cat {
        Some(_) => 38.0 + 12.0 * digits as f32,
        None if has_layers(show.maze()) => 26.0,
        None => 0.0,
    };
    let least = least + aside;
    let columns = ((rect.width() + 4.0) / least).floor().max(1.0) as usize;
    let pitch = vec2(((rect.width() + 4.0) / columns as f32).min(least + 14.0), 42.0);
    let rows = ((rect.height() - 15.5) / pitch.y).floor().max(1.0) as usize;
    for (nth, chip) in structure.chips.iter().take(columns * rows).enumerate() {
        let corner = rect.min
            + vec2(0.0, 20.0)
            + pitch * vec2((nth % columns) as f32, (nth / columns) as f32);
        let tile = Rect::from_min_size(corner, pitch - vec2(4.0, 4.0));
        let is_next = nth == 0 && structure.is_ordered;
        let fill = if is_next {
            palette.page.lerp_to_gamma(colour(shell.theme.frontier), 0.35)
        } else {
            palette.page
        };
        let edge =
            if is_next { Stroke::new(1.5, colour(shell.theme.frontier)) } else { palette.outline };
        painter.rect(tile, 9.0, fill, edge, StrokeKind::Inside);
        let (tile, beside) = tile.split_left_right_at_x(tile.right() - aside);
        extras(painter, shell, &chip.extras, beside, palette.ink);
        let write = |down: f32, words: &str, font: FontId, ink| {
            let width = painter
                .layout_no_wrap(words.into(), font.clone(), ink)
                .size()
                .x
                .min(tile.width() - 4.0);
            write_within(
                painter,
                pos2(tile.center().x - width / 2.0, tile.center().y + down),
                width + 0.1,
                words,
                font,
                ink,
            );
        };
        write(
            if chip.detail.is_empty() { 0.0 } else { -7.5 },
            &position(chip.place),
            text::semibold(12.0),
            palette.ink,
        );
        write(
            8.0,
            &chip.detail,
            text::regular(12.0),
            if is_next { palette.ink } else { palette.muted },
        );
    }
    if structure.chips.is_empty() {
        let at = rect.min + vec2(2.0, 38.0);
        painter.text(
            at,
            Align2::LEFT_CENTER,
            words.text("lab-empty"),
            text::regular(13.0),
            palette.muted,
        );
    }
    describe(ui, rect, ("structure", index), || {
        let chips = structure.chips.iter().take(5).map(|chip| {
            let extra = |(rule, value): &(Rule, String)| {
                format!(
                    ", {}",
                    words.format(&format!("lab-extra-{rule}"), &[("value", value.as_str().into())])
                )
            };
            let extras: String = chip.extras.iter().map(extra).collect();
            format!("({}) {}{extras}", position(chip.place), chip.detail)
        });
        format!("{caption}: {}", chips.collect::<Vec<_>>().join("; "))
    });
}

/// What makes an entry a state of its own, each part as a small picture and a number.
fn extras(painter: &Painter, shell: &Shell, extras: &[(Rule, String)], rect: Rect, ink: Color32) {
    let pitch = ((rect.height() - 2.0) / extras.len() as f32).min(17.0);
    for (nth, (rule, value)) in extras.iter().enumerate() {
        let down = (nth as f32 - (extras.len() - 1) as f32 / 2.0) * pitch;
        let at = rect.left_center() + vec2(5.0, down);
        art_in(painter, Rect::from_center_size(at, vec2(pitch, pitch) * 0.92), |canvas, pose| {
            match rule {
                Rule::Locks => art::key(canvas, &shell.theme, pose, 0),
                _ => art::rule_icon(canvas, &shell.theme, pose, *rule),
            }
        });
        write_within(
            painter,
            at + vec2(10.0, 0.0),
            rect.width() - 17.0,
            value,
            text::regular(11.5),
            ink,
        );
    }
}
