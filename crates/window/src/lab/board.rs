//! The maze in a lane: drawing it, and drawing on it.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, EventFilter, Rect, Sense, Ui, WidgetInfo};
use hedgerow_draw::art::{self, Pose};
use hedgerow_draw::{Canvas, Figure, Piece};
use hedgerow_lab::{Activity, Begun, Look, Target, Tool, coordinates};
use hedgerow_maze::geometry;
use hedgerow_maze::rules::Rule;

use super::mosaic::Mosaic;
use super::screen::Screen;
use crate::canvas::ScreenCanvas;
use crate::shell::Shell;
use crate::style::Palette;
use crate::view::View;
use crate::widgets::{describe, focus_ring, text};

impl Screen {
    pub fn board(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        index: usize,
        rect: Rect,
        wheel_zooms: bool,
    ) {
        if !rect.is_positive() {
            return;
        }
        let is_editing = self.lab.activity() == Activity::Edit;
        // Where a drag has nothing to do here, it scrolls the page.
        let sense = if is_editing || self.camera.zoom > 1.0 {
            Sense::click_and_drag()
        } else {
            Sense::click()
        };
        let response = ui.interact(rect, ui.scope_id().with(("board", index)), sense);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, self.board_label(shell, index)));
        if response.has_focus() {
            (self.selected, self.board_has_focus) = (index, true);
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        }

        let maze = self.lab.shows()[index].maze();
        let followed = if is_editing {
            self.cursor.map(|it| it.cell)
        } else {
            self.lab.shows()[index].current()
        };
        let view = self.camera.view(index, maze, rect, followed.unwrap_or(maze.start()));
        let is_drawing =
            is_editing && !self.is_pinching && ui.input(|input| input.pointer.primary_down());
        self.camera.steer(ui, &response, view, wheel_zooms, !is_drawing);
        if is_editing {
            self.edit_by_pointer(ui, &response, view, is_drawing);
        }
        self.paint(ui, shell, index, view);
        if is_editing {
            let pointed = response
                .hover_pos()
                .and_then(|at| Target::at(self.lab.maze(), view.to_drawing(at), self.tool));
            if let Some(begun) = self.lab.editor().begun() {
                self.paint_begun(&mut ScreenCanvas::new(ui.painter(), view), shell, begun);
            }
            if let Some(target) = self.cursor.or(pointed) {
                self.paint_target(&mut ScreenCanvas::new(ui.painter(), view), shell, target);
            }
        }
        self.excuse(ui, shell, index, rect);
        focus_ring(ui, &response, 4.0);
    }

    /// Says over a lane's maze what went wrong, once it has come to its end.
    fn excuse(&self, ui: &Ui, shell: &Shell, index: usize, rect: Rect) {
        let show = self.lab.shows()[index];
        let has_ended = self.lab.clock().step() >= show.steps();
        let Some(excuse) = has_ended.then(|| show.trouble(shell.words)).flatten() else { return };
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let width = (rect.width() - 32.0).max(60.0);
        let lines = painter.layout(excuse.clone(), text::semibold(13.0), palette.card, width);
        let place = Align2::CENTER_BOTTOM.align_size_within_rect(lines.size(), rect.shrink(12.0));
        painter.rect_filled(place.expand2([10.0, 7.0].into()), 12.0, palette.ink);
        painter.galley(place.min, lines, palette.card);
        describe(ui, place, ("excuse", index), || excuse.clone());
    }

    fn board_label(&self, shell: &Shell, index: usize) -> String {
        if self.lab.activity() == Activity::Edit {
            let maze = self.lab.maze();
            let at = coordinates(maze, self.cursor.map_or(maze.start(), |it| it.cell));
            return shell.words.format("lab-editor", &[("at", at.into())]);
        }
        shell
            .words
            .format("lab-board", &[("name", self.lab.shows()[index].title(shell.words).into())])
    }

    fn paint(&mut self, ui: &Ui, shell: &Shell, index: usize, view: View) {
        let Some(&show) = self.lab.shows().get(index) else { return };
        let (theme, heat) = (&Look::suited(&shell.theme), self.heat.as_ref().map(|heat| &heat.1));
        let (numbers, pixels_per_point) = (self.numbers, ui.pixels_per_point().into());
        let (painter, is_mosaic) = (ui.painter(), Mosaic::suits(&self.lab, view));
        let look = Look { theme, view: view.visible(), numbers, pixels_per_point, heat, is_mosaic };
        if is_mosaic {
            self.mosaic.paint(painter, view, &self.lab, index, &look);
            show.draw_marks(&mut ScreenCanvas::new(painter, view), &look);
        } else {
            show.draw_under_walls(&mut ScreenCanvas::new(painter, view), &look);
            self.walls.paint(painter, view, &self.lab, index, &look);
            show.draw_over_walls(&mut ScreenCanvas::new(painter, view), &look);
        }
    }

    /// The gate or the portal that waits for its other half.
    fn paint_begun(&self, canvas: &mut dyn Canvas, shell: &Shell, Begun { rule, place }: Begun) {
        let (maze, theme) = (self.lab.maze(), Look::suited(&shell.theme));
        let piece = match rule {
            Rule::Locks => Piece::Gate { lock: maze.rules().locks.len(), place },
            _ => Piece::Portal { pair: maze.rules().portals.len(), place },
        };
        let figure = Figure::new(maze, &theme);
        figure.fill_cell(canvas, place, theme.hint.faded(0.45));
        figure.piece(canvas, piece, 0.0);
    }

    fn paint_target(&self, canvas: &mut dyn Canvas, shell: &Shell, Target { cell, side }: Target) {
        let (maze, ink) = (self.lab.maze(), shell.theme.ink);
        let wall = side.filter(|_| self.tool.takes_sides(maze));
        if wall.is_none() || self.cursor.is_some() {
            Figure::new(maze, &shell.theme).fill_cell(canvas, cell, ink.faded(0.15));
            maze.grid().outline(cell).for_each(|edge| canvas.stroke(&[edge], 0.07, ink));
        }
        let edge: Option<geometry::Edge> = wall.and_then(|side| maze.grid().edge(cell, side));
        match edge {
            Some(edge) if self.tool == Tool::Rule(Rule::OneWay) => {
                let pose = Pose::new(edge.at(0.5), 0.7).facing(edge.outward().angle());
                art::arrow(canvas, pose, shell.theme.hint);
            }
            _ => canvas.stroke(edge.as_slice(), 0.24, shell.theme.hint),
        }
    }
}
