//! The lab's keys, and editing without a pointer.

use eframe::egui::{Event, Key, Modifiers, Ui};
use hedgerow_lab::{Activity, Target, Tool};
use hedgerow_maze::Side;

use super::screen::{Menu, Screen};
use crate::cursor::{after_key, arrow};
use crate::shell::Shell;

impl Screen {
    pub fn read_keys(&mut self, ui: &Ui, shell: &Shell) {
        if shell.is_covered()
            || self.menu.is_some()
            || self.recording.is_some()
            || ui.text_edit_focused()
        {
            return;
        }
        // Space, Enter and the arrows belong to whichever control has the focus.
        let is_free = self.board_has_focus || ui.memory(|memory| memory.focused().is_none());
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            let is_shared = arrow(key).is_some() || matches!(key, Key::Space | Key::Enter);
            if modifiers.command {
                self.command_key(key, modifiers);
            } else if !modifiers.alt && (is_free || !is_shared) {
                self.plain_key(key);
                match self.lab.activity() {
                    Activity::Edit => self.editing_key(key, modifiers),
                    _ => self.playback_key(key, modifiers, shell),
                }
            }
        }
    }

    fn command_key(&mut self, key: Key, modifiers: Modifiers) {
        match key {
            Key::Z if !modifiers.shift => self.lab.undo(),
            Key::Z | Key::Y => self.lab.edit(|editor| editor.redo()),
            Key::S => self.menu = Some(Menu::Share),
            _ => {}
        }
    }

    fn plain_key(&mut self, key: Key) {
        match key {
            Key::S => self.lab.set_activity(Activity::Race),
            Key::G => self.lab.set_activity(Activity::Carve),
            Key::E => self.choose_activity(Activity::Edit),
            Key::M => self.lab.set_activity(Activity::Mouse),
            Key::N => self.menu = Some(Menu::Maze),
            Key::V => self.menu = Some(Menu::View),
            Key::Plus | Key::Equals => self.camera.zoom_in(),
            Key::Minus => self.camera.zoom_out(),
            Key::Num0 => self.camera = Default::default(),
            _ => {}
        }
    }

    fn playback_key(&mut self, key: Key, modifiers: Modifiers, shell: &Shell) {
        if key == Key::R && self.can_reset() {
            self.lab.press_reset();
        }
        let stride = if modifiers.shift { 10 } else { 1 };
        self.lab.drive(|clock| match key {
            Key::Space | Key::P => clock.toggle(shell.now),
            Key::ArrowLeft => clock.step_by(-stride),
            Key::ArrowRight => clock.step_by(stride),
            Key::Home => clock.seek(0),
            Key::End => clock.seek(usize::MAX),
            _ => {}
        });
    }

    fn editing_key(&mut self, key: Key, modifiers: Modifiers) {
        let (maze, grid) = (self.lab.maze(), self.lab.maze().grid());
        let known = self.cursor.filter(|cursor| cursor.cell.0 < grid.cell_count());
        let mut cursor = known.unwrap_or(Target { cell: maze.start(), side: None });
        let (mut side, tools) = (cursor.side.map_or(1, |side| side.0), Tool::all_for(maze));
        match (key, after_key(grid, cursor.cell, key)) {
            (_, Some(cell)) => cursor.cell = cell,
            (Key::R, _) => side += 1,
            (Key::T, _) => {
                let nth = tools.iter().position(|&tool| tool == self.tool).unwrap_or(0);
                let stride = if modifiers.shift { tools.len() - 1 } else { 1 };
                self.tool = tools[(nth + stride) % tools.len()];
            }
            (Key::U, _) => return self.lab.undo(),
            (Key::Enter | Key::Space, _) => {}
            _ => return,
        }
        let sides = grid.sides_clockwise(cursor.cell).count() as u8;
        cursor.side = Some(Side(side % sides));
        self.cursor = Some(cursor);
        if matches!(key, Key::Enter | Key::Space)
            || (modifiers.shift && arrow(key).is_some() && self.tool.is_dragged())
        {
            self.lab.edit(|editor| editor.apply(self.tool, cursor));
        }
    }
}
