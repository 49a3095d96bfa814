//! Under the lanes once they have finished: a table, and a chart of each frontier.

use eframe::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use hedgerow_lab::{Activity, Chart, Column, Table, has_layers};

use super::layout::{Plan, TABLE_ROW};
use super::screen::Screen;
use crate::shell::Shell;
use crate::style::{Palette, colour};
use crate::widgets::{card, describe, text, write_within};

impl Screen {
    pub fn results(&self, ui: &mut Ui, shell: &Shell, plan: &Plan) {
        let panel = plan.panel;
        card(ui, panel, |_| {});
        let inner = panel.shrink2(vec2(16.0, 10.0));
        let (table, chart) = if Plan::is_tall(panel.width()) {
            let (table, chart) = inner.split_top_bottom_at_y(
                inner.top() + TABLE_ROW * (self.lab.shows().len() + 1) as f32,
            );
            (table, chart.with_min_y(chart.top() + 12.0))
        } else {
            let (table, chart) = inner.split_left_right_at_fraction(0.72);
            (table, chart.with_min_x(chart.left() + 24.0))
        };
        if self.lab.activity() != Activity::Mouse {
            self.table(ui, shell, table);
            self.chart(ui, shell, chart);
        } else if plan.lanes.iter().any(|lane| lane.structure.is_some()) {
            self.table(ui, shell, inner);
        } else {
            self.table(ui, shell, table);
            self.standard_error(ui, shell, self.selected, chart);
        }
    }

    fn table(&self, ui: &Ui, shell: &Shell, rect: Rect) {
        let (words, palette, painter) = (shell.words, Palette::of(ui), ui.painter());
        let Table { columns, rows: results, bars: lengths } = self.lab.table(words);
        let bars = if rect.width() > 500.0 { rect.width() * 0.18 } else { 0.0 };
        let is_shown = |column: &Column| bars > 0.0 || !column.is_aside;
        let shares: f32 = columns.into_iter().filter(is_shown).map(|column| column.share).sum();
        let has_layers = has_layers(self.lab.maze());
        let rows = results.len() + 1 + usize::from(has_layers);
        let height = (rect.height() / rows as f32).min(28.0);
        let write_row = |nth: usize, cells: &[String; 6]| {
            let mut at = pos2(rect.left(), rect.top() + (nth as f32 + 0.5) * height);
            let cells = cells.iter().zip(columns).enumerate();
            for (column, (cell, Column { share, .. })) in cells.filter(|it| is_shown(&it.1.1)) {
                let width = (rect.width() - bars) * share / shares;
                let (font, ink) = match (nth, column) {
                    (0, _) => (text::regular(12.0), palette.muted),
                    (_, 1) => (text::regular(13.5), palette.muted),
                    _ => (text::semibold(13.5), palette.ink),
                };
                let indent = if column == 0 { 16.0 } else { 0.0 };
                let (room, cell) = (width - indent - 6.0, if cell.is_empty() { "–" } else { cell });
                // A program's name may be of any length.
                let painter = painter.with_clip_rect(rect.with_max_x(at.x + width - 4.0));
                if (nth, column) != (0, 0) {
                    write_within(&painter, at + vec2(indent, 0.0), room, cell, font, ink);
                }
                at.x += width;
            }
            at
        };
        let headings = columns.map(|column| words.text(column.heading).to_owned());
        if has_layers {
            let (note, font) = (words.text("lab-layers-note"), text::regular(12.0));
            let at = pos2(rect.left(), rect.top() + (rows as f32 - 0.4) * height);
            write_within(painter, at, rect.width(), note, font, palette.muted);
        }
        write_row(0, &headings);
        let most = lengths.iter().copied().fold(1.0, f64::max);
        for (index, (cells, length)) in results.iter().zip(lengths).enumerate() {
            let series = colour(shell.theme.series[index % 4]);
            let end = write_row(index + 1, cells);
            painter.circle_filled(pos2(rect.left() + 5.0, end.y), 5.0, series);
            let bar = vec2(bars * (length / most) as f32, 10.0);
            painter.rect_filled(Align2::LEFT_CENTER.anchor_size(end, bar), 3.0, series);
            let row =
                Rect::from_x_y_ranges(rect.x_range(), end.y - height / 2.0..=end.y + height / 2.0);
            describe(ui, row, ("result", index), || {
                let parts = headings.iter().zip(cells).skip(1).filter(|it| !it.1.is_empty());
                let parts = parts.map(|(heading, cell)| format!(", {heading} {cell}"));
                format!("{}{}", cells[0], String::from_iter(parts))
            });
        }
    }

    fn chart(&self, ui: &Ui, shell: &Shell, rect: Rect) {
        let key = Chart(self.lab.runs()).caption();
        let (palette, painter, caption) = (Palette::of(ui), ui.painter(), shell.words.text(key));
        write_within(
            painter,
            rect.min + vec2(0.0, 10.0),
            rect.width(),
            caption,
            text::regular(12.0),
            palette.muted,
        );
        let (longest, widest) = Chart(self.lab.runs()).extent();
        let label = |at, anchor, value: usize| {
            painter.text(at, anchor, value, text::regular(11.0), palette.muted)
        };
        let left = label(rect.min + vec2(0.0, 20.0), Align2::LEFT_TOP, widest).right() + 6.0;
        let bottom = label(rect.max, Align2::RIGHT_BOTTOM, longest).top() - 1.0;
        let plot = Rect::from_min_max(pos2(left, rect.top() + 25.0), pos2(rect.right(), bottom));
        painter.line(
            vec![plot.left_top(), plot.left_bottom(), plot.right_bottom()],
            Stroke::new(1.0, palette.track),
        );
        for (run, &series) in self.lab.runs().iter().zip(&shell.theme.series) {
            let point = |&(x, y): &(usize, usize)| {
                plot.left_bottom()
                    + vec2(x as f32 / longest as f32, -(y as f32) / widest as f32) * plot.size()
            };
            let line: Vec<_> = run.curve().iter().map(point).collect();
            line.windows(2).for_each(|pair| {
                _ = painter.line_segment([pair[0], pair[1]], (1.6, colour(series)))
            });
            line.last().map(|&end| painter.circle_filled(end, 3.0, colour(series)));
        }
        describe(ui, rect, ("chart", 0), || caption.to_owned());
    }
}
