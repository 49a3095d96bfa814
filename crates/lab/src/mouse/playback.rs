//! A mouse's log, obeyed again up to one step. Each move, turn and reset is a step.

use std::sync::Arc;

use hedgerow_draw::{Canvas, Colour, Theme};
use hedgerow_maze::{Maze, Place};
use hedgerow_words::{Phrase, Words};
use serde::{Deserialize, Serialize};

use super::arena::{Arena, Spot};
use super::command::Action;
use super::log::Entry;
use super::robot::{Effect, Robot};
use super::score::Score;
use super::sketch::Sketch;
use super::trial::Trial;
use super::{FLOOD_FILL, draw};
use crate::call::{Call, Line};
use crate::conversation::{Ending, Exit, Strays, excerpt, sentences};
use crate::{Error, Explanation, Launcher, Look, Show, Structure, number};

/// Going back obeys at most this many entries again, but for those of one step.
const ENTRIES_BETWEEN_SCENES: usize = 1 << 15;

/// Who steers a mouse.
#[derive(Clone, Debug, PartialEq)]
pub enum Pilot {
    FloodFill,
    Program(Launcher),
    /// Nobody: the run of this name came from a file.
    Saved(String),
}

/// All that there is to see after some entries.
#[derive(Clone, Default)]
pub(super) struct Scene {
    applied: usize,
    pub(super) step: usize,
    pub(super) robot: Robot,
    pub(super) sketch: Sketch,
    pub(super) last: Option<(Action, Effect)>,
    /// The steps at which the latest run began, and at which the best one began and ended.
    pub(super) run_began: usize,
    pub(super) best_run: Option<(usize, usize)>,
    lines_said: usize,
    is_reset_pressed: bool,
}

impl Scene {
    fn apply(&mut self, arena: &Arena, entry: &Entry) {
        self.applied += 1;
        match *entry {
            Entry::Act(action) => {
                let effect = self.robot.act(arena, action);
                if effect.starts_run || action == Action::Reset {
                    self.run_began = self.step + usize::from(action == Action::Reset);
                }
                self.step += 1;
                if effect.ends_best_run {
                    self.best_run = Some((self.run_began, self.step));
                }
                self.last = Some((action, effect));
                self.is_reset_pressed &= action != Action::Reset;
            }
            Entry::Mark(mark) => _ = self.sketch.add(arena, mark),
            Entry::Said(_) => self.lines_said += 1,
            Entry::ResetPressed => self.is_reset_pressed = true,
            Entry::Full => {}
        }
    }
}

pub struct MouseRun {
    pub(super) arena: Arc<Arena>,
    pilot: Pilot,
    resets: Vec<u64>,
    entries: Vec<Entry>,
    /// Where in `entries` each line of standard error is.
    said: Vec<u32>,
    /// Where the mouse stands at each step.
    pub(super) spots: Vec<Spot>,
    is_cut_short: bool,
    strays: Strays,
    /// `None` while it runs.
    exit: Option<Exit>,
    earlier: Vec<Scene>,
    end: Scene,
    pub(super) scene: Scene,
    /// To its program, while that runs.
    line: Option<Line<Trial>>,
}

/// A run as a file holds it: a name, but never a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMouse {
    name: String,
    exit: Exit,
    strays: Strays,
    log: Vec<String>,
}

impl MouseRun {
    /// Of a trial whose log is kept.
    pub const MOST_COMMANDS: u64 = 1 << 20;
    /// Twice the largest contest's. On more cells no text can be read, and frames are slow.
    const LONGEST_SIDE: u32 = 64;

    /// Fails if `arena` is too large to be watched.
    pub fn check_size(arena: &Arena) -> Result<(), Error> {
        let is_small = arena.size().0.max(arena.size().1) as u32 <= Self::LONGEST_SIDE;
        if is_small { Ok(()) } else { Err(Error::TooLargeForMice(Self::LONGEST_SIDE)) }
    }

    /// The built-in mouse runs at once. A program's run is empty until it [`follows`](Self::follow)
    /// a trial.
    pub fn new(arena: Arc<Arena>, pilot: Pilot, resets: Vec<u64>) -> Self {
        let mut run = Self {
            arena,
            pilot,
            resets,
            entries: Vec::new(),
            said: Vec::new(),
            spots: vec![Spot::START],
            is_cut_short: false,
            strays: Strays::default(),
            exit: None,
            earlier: vec![Scene::default()],
            end: Scene::default(),
            scene: Scene::default(),
            line: None,
        };
        if run.pilot == Pilot::FloodFill {
            let mut trial = run.trial();
            trial.run_flood_fill(|| 0.0);
            run.follow(&mut trial);
        }
        run
    }

    /// What its program is to talk to.
    fn trial(&self) -> Trial {
        let most_commands = Trial::usual_commands(&self.arena);
        Trial::new(Arc::clone(&self.arena), most_commands, &self.resets).logged()
    }

    /// Takes what `trial` has logged since the last time.
    pub fn follow(&mut self, trial: &mut Trial) {
        (self.strays, self.exit) = (trial.strays.clone(), trial.exit.clone());
        self.extend(trial.log.iter_mut().flat_map(|log| std::mem::take(&mut log.entries)));
    }

    /// The call that starts its program, once.
    pub(crate) fn take_call(&mut self) -> Option<Call> {
        let Pilot::Program(Launcher { command, .. }) = &self.pilot else { return None };
        let line = (self.is_running() && self.line.is_none()).then(|| Line::new(self.trial()))?;
        Some(self.line.insert(line).call(command))
    }

    /// Takes what its program has done since the last time.
    pub(crate) fn listen(&mut self) {
        if let Some(line) = self.line.take() {
            self.follow(&mut line.lock());
            self.line = self.is_running().then_some(line);
        }
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            self.end.apply(&self.arena, &entry);
            match entry {
                Entry::Act(_) => self.spots.push(self.end.robot.spot),
                Entry::Said(_) => self.said.push(self.entries.len() as u32),
                Entry::Full => self.is_cut_short = true,
                _ => {}
            }
            self.entries.push(entry);
            if self.entries.len().is_multiple_of(ENTRIES_BETWEEN_SCENES) {
                self.earlier.push(self.end.clone());
            }
        }
        self.seek(self.scene.step);
    }

    pub(crate) fn to_saved(&self) -> SavedMouse {
        let stopped = Exit { ending: Ending::Stopped, ..Exit::default() };
        SavedMouse {
            name: match &self.pilot {
                Pilot::FloodFill => FLOOD_FILL.into(),
                Pilot::Program(Launcher { name, .. }) | Pilot::Saved(name) => name.clone(),
            },
            exit: self.exit.clone().unwrap_or(stopped),
            strays: self.strays.clone(),
            log: self.entries.iter().map(Entry::to_string).collect(),
        }
    }

    /// The runs of `mice` on the maze of their arena.
    pub(crate) fn all_saved(maze: &Maze, mice: &[SavedMouse]) -> Result<Vec<Self>, Error> {
        let arena = Arc::new(Arena::new(maze, super::Goals::Marked)?);
        Self::check_size(&arena)?;
        let runs = mice.iter().map(|saved| Self::from_saved(Arc::clone(&arena), saved));
        runs.collect::<Option<_>>().ok_or(Error::BadRun)
    }

    /// `None` if a line of its log is not one.
    fn from_saved(arena: Arc<Arena>, saved: &SavedMouse) -> Option<Self> {
        let mut run = Self::new(arena, Pilot::Saved(saved.name.clone()), Vec::new());
        run.extend(saved.log.iter().map(|line| Entry::parse(line)).collect::<Option<Vec<_>>>()?);
        Some(Self { exit: Some(saved.exit.clone()), strays: saved.strays.clone(), ..run })
    }

    pub fn pilot(&self) -> &Pilot {
        &self.pilot
    }

    pub fn is_running(&self) -> bool {
        self.exit.is_none()
    }

    /// At the end of the run.
    pub fn score(&self) -> Score {
        self.end.robot.score
    }

    pub fn crashes(&self) -> u64 {
        self.end.robot.crashes
    }

    /// A new run in the same arena.
    pub(crate) fn again(&self, pilot: Pilot) -> Self {
        Self::new(Arc::clone(&self.arena), pilot, Vec::new())
    }

    pub(crate) fn shared_maze(&self) -> &Arc<Maze> {
        self.arena.maze()
    }

    /// The same mouse from the start, with the reset button also pressed at this step.
    pub(crate) fn again_with_reset(&self) -> Option<Self> {
        let step = self.scene.step as u64;
        let resets = self.resets.iter().copied().filter(|&earlier| earlier < step).chain([step]);
        let can_run = !matches!(self.pilot, Pilot::Saved(_));
        can_run.then(|| Self::new(Arc::clone(&self.arena), self.pilot.clone(), resets.collect()))
    }

    /// Its standard error up to this step.
    pub fn lines_said(&self) -> usize {
        self.scene.lines_said
    }

    pub fn line_said(&self, index: usize) -> &str {
        match &self.entries[self.said[index] as usize] {
            Entry::Said(line) => line,
            _ => "",
        }
    }

    /// In a word or two.
    pub fn status(&self) -> Phrase {
        let ending = self.exit.as_ref().map_or("running", |exit| exit.ending.name());
        Phrase::new(format!("lab-status-{ending}"))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.scene.step == self.steps() && !self.is_running()
    }
}

impl Show for MouseRun {
    fn title(&self, words: Words) -> String {
        match &self.pilot {
            Pilot::Program(Launcher { name, .. }) | Pilot::Saved(name) if name != FLOOD_FILL => {
                excerpt(name, 60)
            }
            _ => words.text("lab-flood-fill").into(),
        }
    }

    fn maze(&self) -> &Maze {
        self.arena.maze()
    }

    fn steps(&self) -> usize {
        self.end.step
    }

    fn seek(&mut self, step: usize) {
        let nearest = &self.earlier[self.earlier.partition_point(|it| it.step <= step) - 1];
        if step < self.scene.step || nearest.applied > self.scene.applied {
            self.scene = nearest.clone();
        }
        for entry in &self.entries[self.scene.applied..] {
            if matches!(entry, Entry::Act(_)) && self.scene.step == step {
                break;
            }
            self.scene.apply(&self.arena, entry);
        }
    }

    fn current(&self) -> Option<Place> {
        Some(self.arena.place_of(self.scene.robot.spot))
    }

    fn figures(&self) -> Vec<(String, &'static str)> {
        let score = self.scene.robot.score;
        let best = score.best.map(|best| number(best.points()));
        vec![
            (score.total.distance.to_string(), "lab-distance"),
            (score.total.turns.to_string(), "lab-turns"),
            (best.unwrap_or("–".into()), "lab-best-run"),
            (score.best.map_or("–".into(), |_| score.points().to_string()), "lab-score"),
        ]
    }

    fn structure(&self) -> Option<Structure> {
        None
    }

    fn explain(&self) -> Explanation {
        let Scene { robot, last, is_reset_pressed, .. } = &self.scene;
        let key = match last {
            _ if *is_reset_pressed => "lab-mouse-reset-pressed",
            None if self.pilot == Pilot::FloodFill => "lab-flood-fill-about",
            None => "lab-mouse-begins",
            Some((_, effect)) if effect.has_crashed => "lab-mouse-crashes",
            Some((_, effect)) if effect.ends_best_run => "lab-mouse-best",
            Some((Action::Reset, _)) => "lab-mouse-resets",
            Some(_) => "lab-mouse-acts",
        };
        let half = |halves: i32| number(f64::from(halves - 1) / 2.0);
        let sentence = Phrase::new(key)
            .with("command", last.map(|(action, _)| action.to_string()).unwrap_or_default())
            .with("at", format!("({},\u{a0}{})", half(robot.spot.x), half(robot.spot.y)))
            .with("points", number(robot.score.best.unwrap_or_default().points()));
        Explanation { sentence, code: String::new(), line: None }
    }

    fn trouble(&self, words: Words) -> Option<String> {
        let mut remarks = self.exit.clone().unwrap_or_default().remarks(&self.strays);
        remarks.extend(self.is_cut_short.then(|| Phrase::new("lab-mouse-log-full")));
        sentences(words, remarks.iter().map(|remark| words.say(remark)))
    }

    fn tint(&self, place: Place, theme: &Theme) -> Option<Colour> {
        let letter = self.scene.sketch.colours.get(&self.arena.middle_of(place))?;
        Some(draw::colour(*letter, theme))
    }

    fn draw_walls(&self, canvas: &mut dyn Canvas, look: &Look) {
        draw::true_walls(self, canvas, look);
    }

    fn draw_marks(&self, canvas: &mut dyn Canvas, look: &Look) {
        draw::marks(self, canvas, look);
    }
}
