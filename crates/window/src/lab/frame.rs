//! One frame of the lab.

use std::time::Duration;

use eframe::egui::{Align, Layout, ScrollArea, Sense, Ui, vec2};
use hedgerow_lab::Activity;

use super::layout::Plan;
use super::screen::Screen;
use super::tools;
use crate::shell::Shell;
use crate::widgets::{Pill, card, cut_bottom, cut_top, is_narrow, progress, region, text};

/// How often a program that runs is listened to, when nothing else asks for a frame.
const BETWEEN_HEARINGS: Duration = Duration::from_millis(50);

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.keep_working(ui, shell);
        self.read_keys(ui, shell);
        self.notice_pinch(ui);
        self.keep_recording(ui);
        self.tend_programs(ui, shell);
        self.lab.drive(|clock| clock.tick(shell.now));

        let mut room = ui.max_rect();
        let top = cut_top(&mut room, Pill::HEIGHT);
        self.toolbar(ui, shell, top);
        let height = match self.lab.activity() {
            Activity::Edit => tools::height(room.width()),
            _ if is_narrow(ui) => 74.0,
            _ => Pill::HEIGHT,
        };
        let bottom = cut_bottom(&mut room, height);
        self.measure_heat();
        let lanes = self.lab.shows().len();
        self.selected = self.selected.min(lanes.saturating_sub(1));
        let maze = self.lab.filmed_maze().grid().bounds().size();
        let is_of_mice = self.lab.activity() == Activity::Mouse;
        let plan = Plan::new(room.size(), lanes, maze, self.has_table(), is_of_mice);
        shell.message_room = room;
        region(ui, room, Layout::top_down(Align::Min), |ui| {
            ScrollArea::vertical().id_salt("lab").auto_shrink(false).show(ui, |ui| {
                let (all, _) =
                    ui.allocate_exact_size(vec2(room.width(), plan.height), Sense::hover());
                self.body(ui, shell, &plan.moved(all.min.to_vec2()));
            });
        });
        self.end_stroke_once_lifted(ui);
        match self.lab.activity() {
            Activity::Edit => self.tools(ui, shell, bottom),
            _ => self.transport(ui, shell, bottom),
        }
        self.show_menu(ui, shell);
        if self.lab.is_running() {
            ui.request_repaint_after(BETWEEN_HEARINGS);
        }
        if self.unfinished_share().is_some() {
            ui.request_repaint();
        } else if let Some(wait) = self.lab.clock().time_to_next_step() {
            ui.request_repaint_after(wait);
        }
    }

    /// Whether the panel holds the results. In Edit it always does, so that no stroke moves a board.
    fn has_table(&self) -> bool {
        match self.lab.activity() {
            Activity::Edit => true,
            Activity::Race | Activity::Mouse => {
                self.lab.clock().is_at_end() && self.lab.clock().steps() > 0
            }
            Activity::Carve => false,
        }
    }

    fn unfinished_share(&self) -> Option<f32> {
        self.lab.recorded_share().filter(|_| self.is_race())
    }

    /// Records one search a frame, once the progress bar has been drawn.
    fn keep_recording(&mut self, ui: &Ui) {
        let is_unfinished = self.unfinished_share().is_some();
        // A stroke or a slider would only throw the recording away.
        let is_dragging = ui.input(|input| input.pointer.any_down());
        if std::mem::replace(&mut self.has_shown_progress, is_unfinished) && !is_dragging {
            self.lab.record_more();
        }
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell, plan: &Plan) {
        self.board_has_focus = false;
        if self.lab.mouse_refusal().is_some() {
            return self.refuse_mice(ui, shell);
        }
        let mut removed = None;
        for (index, &lane) in plan.lanes.iter().enumerate() {
            if self.lane(ui, shell, index, lane, plan) {
                removed = Some(index);
            }
        }
        if let Some(share) = self.unfinished_share() {
            card(ui, plan.panel, |ui| {
                text::body(ui, shell.words.text("lab-recording"));
                progress(ui, shell.words.text("lab-recording"), share);
            });
        } else if self.has_table() {
            self.results(ui, shell, plan);
        } else {
            self.explain(ui, shell, plan);
        }
        if let Some(index) = removed {
            self.lab.remove(index);
            ui.request_repaint();
        }
    }
}
