//! The state of the screen.

use std::sync::Arc;

use hedgerow_game::recipes::GeneratorSwitch;
use hedgerow_lab::{Activity, Error, Lab, SavedRun, Still, Target, Tool};
use hedgerow_maze::search::Distances;
use hedgerow_maze::{Maze, Place};

use super::camera::Camera;
use super::mosaic::Mosaic;
use super::programs::ProgramForm;
use super::walls::Walls;
use crate::wait::Wait;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    /// Of this lane, which may be one more than there are.
    Search(usize),
    /// The same, among mice.
    Mouse(usize),
    Generator,
    Maze,
    View,
    Share,
}

pub struct Screen {
    pub lab: Lab,
    /// The lane that is explained, where there is room for only one.
    pub selected: usize,
    pub tool: Tool,
    /// Where the keyboard edits, once it has been used to.
    pub cursor: Option<Target>,
    pub numbers: bool,
    pub has_heat_map: bool,
    /// The distances of the heat map, and the maze that they are of.
    pub heat: Option<(Arc<Maze>, Distances)>,
    pub camera: Camera,
    pub mosaic: Mosaic,
    pub walls: Walls,
    pub program: ProgramForm,
    /// What a step or the chart is saved as.
    pub still: Still,
    pub menu: Option<Menu>,
    /// A generator that is being recorded.
    pub recording: Option<Wait>,
    pub generators: GeneratorSwitch,
    /// Two fingers have been down, and not all have lifted since.
    pub is_pinching: bool,
    /// Whether a board had the keyboard in the last frame.
    pub board_has_focus: bool,
    pub has_shown_progress: bool,
    /// The editor was asked for in this frame, and does not take the maze.
    pub was_refused: bool,
}

impl Screen {
    pub fn new(lab: Lab) -> Self {
        Self {
            lab,
            selected: 1,
            tool: Tool::default(),
            cursor: None,
            numbers: true,
            has_heat_map: false,
            heat: None,
            camera: Camera::default(),
            mosaic: Mosaic::default(),
            walls: Walls::default(),
            program: ProgramForm::default(),
            still: Still::Png,
            menu: None,
            recording: None,
            generators: GeneratorSwitch::default(),
            is_pinching: false,
            board_has_focus: false,
            has_shown_progress: false,
            was_refused: false,
        }
    }

    pub fn open(&mut self, maze: Arc<Maze>) -> Result<(), Error> {
        self.lab.open(maze)?;
        self.look_afresh();
        Ok(())
    }

    pub fn compare(&mut self, maze: Arc<Maze>, walk: &[Place]) -> Result<(), Error> {
        self.lab.compare(maze, walk)?;
        self.look_afresh();
        self.selected = 0;
        Ok(())
    }

    pub fn open_run(&mut self, saved: SavedRun) -> Result<(), Error> {
        self.lab.open_run(saved)?;
        self.look_afresh();
        self.selected = 0;
        Ok(())
    }

    /// Whether searches are on show, and not a generator or mice.
    pub fn is_race(&self) -> bool {
        matches!(self.lab.activity(), Activity::Race | Activity::Edit)
    }

    /// The menu that changes `lane`, or adds it.
    pub fn menu_of(&self, lane: usize) -> Menu {
        match self.lab.activity() {
            Activity::Carve => Menu::Generator,
            Activity::Mouse => Menu::Mouse(lane),
            _ => Menu::Search(lane),
        }
    }

    pub fn choose_activity(&mut self, activity: Activity) {
        self.lab.set_activity(activity);
        self.was_refused = self.lab.activity() != activity;
    }

    fn look_afresh(&mut self) {
        (self.cursor, self.menu, self.recording) = (None, None, None);
        self.camera = Camera::default();
    }

    pub fn measure_heat(&mut self) {
        let maze = self.lab.maze();
        if !self.has_heat_map || !self.is_race() {
            self.heat = None;
        } else if !self.heat.as_ref().is_some_and(|(measured, _)| Arc::ptr_eq(measured, maze)) {
            self.heat = maze.distances(maze.start()).ok().map(|heat| (Arc::clone(maze), heat));
        }
    }
}
