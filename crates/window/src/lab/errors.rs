//! What a mouse has written on its standard error, up to this step.

use eframe::egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Ui, vec2};
use hedgerow_lab::Activity;

use super::screen::Screen;
use crate::shell::Shell;
use crate::style::Palette;
use crate::widgets::{region, text, write_within};

const CAPTION: f32 = 20.0;
const LINE: f32 = 16.0;

impl Screen {
    pub fn standard_error(&self, ui: &mut Ui, shell: &Shell, lane: usize, rect: Rect) {
        let is_shown = self.lab.activity() == Activity::Mouse && rect.height() > CAPTION;
        let Some(run) = self.lab.mice().get(lane).filter(|_| is_shown) else { return };
        let (palette, count) = (Palette::of(ui), run.lines_said());
        let caption = format!("{} · {count}", shell.words.text("lab-standard-error"));
        let (at, font) = (rect.min + vec2(2.0, 8.0), text::semibold(12.0));
        write_within(ui.painter(), at, rect.width(), &caption, font, palette.muted);
        let well = rect.with_min_y(rect.top() + CAPTION);
        ui.painter().rect_filled(well, 9.0, palette.page);
        region(ui, well.shrink2(vec2(8.0, 5.0)), Layout::top_down(Align::Min), |ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, LINE);
            let area = ScrollArea::both().id_salt(("errors", lane)).auto_shrink(false);
            area.min_scrolled_height(0.0).stick_to_bottom(true).show_rows(
                ui,
                LINE,
                count,
                |ui, rows| {
                    for line in rows.map(|row| run.line_said(row)) {
                        let line = RichText::new(line).font(text::regular(12.0)).color(palette.ink);
                        ui.add(Label::new(line.line_height(Some(LINE))).extend());
                    }
                },
            );
        });
    }
}
