//! A window on a machine that the test controls.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    self, DroppedFileHandle, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId,
    TouchPhase,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use hedgerow_game::{Compass, Date, Game, MemoryStore, Puzzle, Store};
use hedgerow_lab::Call;
use hedgerow_maze::rules::Move;
use hedgerow_maze::{Maze, Place, Recipe};
use hedgerow_sound::{Effect, Mix};
use hedgerow_window::jobs::{Document, Job};
use hedgerow_window::platform::{Event, Reporter, Task};
use hedgerow_window::{App, Launch, Platform};
use hedgerow_words::{Language, Phrase, Words};

pub const FRAME: Duration = Duration::from_millis(20);

pub struct Machine {
    pub store: MemoryStore,
    pub language: Language,
    pub now: Duration,
    pub events: VecDeque<Event>,
    pub saved: Vec<(String, Vec<u8>)>,
    /// Jobs are cancelled after this many reports of progress.
    pub patience: Option<u32>,
    pub entropy: u64,
    /// `None` where copying is refused.
    pub clipboard: Option<String>,
    pub is_phone: bool,
    pub has_failing_dialog: bool,
    pub is_offline: bool,
    /// What the camera sees, if there is one.
    pub photo: Option<Vec<u8>>,
    pub page_address: Option<String>,
    /// While there is a list, jobs wait in it.
    pub held_jobs: Option<Vec<(Job, Reporter)>>,
    pub mix: Mix,
    pub heard: Vec<Effect>,
    /// The programs that were started, for a test to speak for. `None` where none can be.
    pub calls: Option<Vec<Call>>,
}

impl Default for Machine {
    fn default() -> Self {
        // A world's leaves are slow to draw in a debug build, so only their own tests have them.
        let store = MemoryStore::default();
        store.write("settings.jsonl", b"{\"version\":1}\n{\"world\":\"plain\"}\n").unwrap();
        Self {
            store,
            language: Language::ENGLISH,
            now: Duration::ZERO,
            events: VecDeque::new(),
            saved: Vec::new(),
            patience: None,
            entropy: 0,
            clipboard: Some(String::new()),
            is_phone: false,
            has_failing_dialog: false,
            is_offline: false,
            photo: None,
            page_address: None,
            held_jobs: None,
            mix: Mix::default(),
            heard: Vec::new(),
            calls: Some(Vec::new()),
        }
    }
}

impl Machine {
    /// Sends the job and its result through their serialised form, as the browser does.
    fn run(&self, job: &Job, reporter: Reporter) {
        let job: Job = serde_json::from_slice(&serde_json::to_vec(job).unwrap()).unwrap();
        let mut left = self.patience.unwrap_or(u32::MAX);
        let result = job.run(&mut |_| {
            left = left.saturating_sub(1);
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        reporter.finish(serde_json::from_slice(&serde_json::to_vec(&result).unwrap()).unwrap());
    }

    pub fn finish_held_jobs(&mut self) {
        for (job, reporter) in self.held_jobs.take().unwrap() {
            self.run(&job, reporter);
        }
    }
}

struct Fake(Rc<RefCell<Machine>>);

impl Platform for Fake {
    fn store(&self) -> Box<dyn Store> {
        Box::new(self.0.borrow().store.clone())
    }

    fn language(&self) -> Language {
        self.0.borrow().language
    }

    fn today(&self) -> Date {
        Date::from_ymd_opt(2027, 3, 1).unwrap()
    }

    fn now(&self) -> Duration {
        self.0.borrow().now
    }

    fn entropy(&mut self) -> u64 {
        self.0.borrow_mut().entropy += 1;
        self.0.borrow().entropy
    }

    fn start(&mut self, job: Job) -> Task {
        let ((task, reporter), machine) = (Task::new(), &mut *self.0.borrow_mut());
        match &mut machine.held_jobs {
            _ if machine.is_offline => reporter.interrupt(Phrase::new("browser-not-loaded").into()),
            Some(held) => held.push((job, reporter)),
            None => machine.run(&job, reporter),
        }
        task
    }

    fn pick_file(&mut self) {
        self.0.borrow_mut().events.push_back(Event::NoPicker);
    }

    fn has_camera(&self) -> bool {
        self.0.borrow().photo.is_some()
    }

    fn take_photo(&mut self) {
        let machine = &mut *self.0.borrow_mut();
        machine.events.extend(machine.photo.clone().map(Event::Opened));
    }

    fn read_dropped(&mut self, _: DroppedFileHandle) {}

    fn save_file(&mut self, document: Document) {
        if self.0.borrow().has_failing_dialog {
            self.0.borrow_mut().events.push_back(Event::NotSaved(document));
        } else {
            self.save_file_unasked(document);
        }
    }

    fn save_file_unasked(&mut self, Document { name, bytes }: Document) {
        self.0.borrow_mut().saved.push((name, bytes));
    }

    fn copy(&mut self, text: String, _: Words) {
        let mut machine = self.0.borrow_mut();
        if let Some(clipboard) = &mut machine.clipboard {
            *clipboard = text;
            machine.events.push_back(Event::Copied);
        }
    }

    fn paste(&mut self, _: Words) {
        let mut machine = self.0.borrow_mut();
        let text = machine.clipboard.clone().unwrap_or_default();
        machine.events.push_back(Event::Pasted(text));
    }

    fn runs_programs(&self) -> bool {
        self.0.borrow().calls.is_some()
    }

    fn run_program(&mut self, call: Call) {
        self.0.borrow_mut().calls.as_mut().unwrap().push(call);
    }

    fn set_mix(&mut self, mix: Mix) {
        self.0.borrow_mut().mix = mix;
    }

    fn play(&mut self, effect: Effect, _: f32) {
        self.0.borrow_mut().heard.push(effect);
    }

    fn is_for_touch(&self) -> bool {
        self.0.borrow().is_phone
    }

    fn page_address(&self) -> Option<String> {
        self.0.borrow().page_address.clone()
    }

    fn next_event(&mut self) -> Option<Event> {
        self.0.borrow_mut().events.pop_front()
    }
}

pub struct Rig {
    pub ui: Harness<'static, App>,
    pub machine: Rc<RefCell<Machine>>,
}

impl Rig {
    pub fn on(machine: Machine, maze: Option<Maze>) -> Self {
        Self::with(machine, maze.map(Puzzle::new))
    }

    pub fn with(machine: Machine, puzzle: Option<Puzzle>) -> Self {
        Self::launch(machine, Launch { puzzle, ..Launch::default() }, "")
    }

    /// A tab that is opened on `address`.
    pub fn at(machine: Machine, address: &str) -> Self {
        Self::launch(machine, Launch::default(), address)
    }

    fn launch(machine: Machine, launch: Launch, address: &str) -> Self {
        let size = if machine.is_phone { [390.0, 844.0] } else { [1200.0, 760.0] };
        let machine = Rc::new(RefCell::new(machine));
        let platform = Box::new(Fake(Rc::clone(&machine)));
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME.as_secs_f32());
        let ui = builder.build_eframe(|creation| {
            let mut app = App::new(&creation.egui_ctx, platform, launch).unwrap();
            app.follow(address);
            app
        });
        let mut rig = Self { ui, machine };
        rig.settle();
        rig
    }

    pub fn phone(address: &str) -> Self {
        Self::at(Machine { is_phone: true, ..Machine::default() }, address)
    }

    /// Another tab or copy, which shares the store.
    pub fn beside(&self, address: &str) -> Self {
        let Machine { store, entropy, is_phone, .. } = &*self.machine.borrow();
        let entropy = entropy.wrapping_mul(31).wrapping_add(1 << 20);
        let (store, is_phone) = (store.clone(), *is_phone);
        Self::at(Machine { store, entropy, is_phone, ..Machine::default() }, address)
    }

    pub fn copy_of_store(&self) -> MemoryStore {
        let (store, copy) = (&self.machine.borrow().store, MemoryStore::default());
        for name in store.names().unwrap() {
            copy.write(&name, &store.read(&name).unwrap().unwrap()).unwrap();
        }
        copy
    }

    pub fn address(&self) -> String {
        self.ui.state().address().to_string()
    }

    pub fn follow(&mut self, address: &str) {
        self.ui.state_mut().follow(address);
        self.settle();
    }

    pub fn reload(&mut self) {
        let address = self.address();
        self.ui.state_mut().save();
        *self = self.beside(&address);
    }

    pub fn maze(&self) -> Maze {
        Maze::clone(&self.ui.state().maze())
    }

    pub fn clipboard(&self) -> String {
        self.machine.borrow().clipboard.clone().unwrap()
    }

    /// Clicks a control that a form may have to scroll to.
    pub fn choose(&mut self, label: &str) {
        self.ui.get_by_label(label).click_accesskit();
        self.settle();
    }

    pub fn type_into(&mut self, label: &str, text: &str) {
        self.ui.get_by_role_and_label(Role::TextInput, label).focus();
        self.settle();
        self.send([egui::Event::Text(text.into())]);
    }

    pub fn typed_in(&self, label: &str) -> String {
        self.ui.get_by_role_and_label(Role::TextInput, label).value().unwrap_or_default()
    }

    pub fn fresh() -> Self {
        Self::on(Machine::default(), None)
    }

    pub fn playing(recipe: Recipe) -> Self {
        Self::on(Machine::default(), Some(recipe.generate().unwrap()))
    }

    pub fn game(&self) -> &Game {
        self.ui.state().session().game()
    }

    pub fn frame_after(&mut self, time: Duration) {
        self.machine.borrow_mut().now += time;
        self.ui.step();
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame_after(FRAME));
    }

    /// Long enough for the hero to arrive and a result card to open.
    pub fn wait(&mut self) {
        (0..4).for_each(|_| self.frame_after(Duration::from_secs(1)));
        self.settle();
    }

    /// Delivers all of `events` in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        self.ui.input_mut().events.extend(events);
        self.settle();
    }

    pub fn press(&mut self, keys: &[Key]) {
        self.send(keys.iter().flat_map(|&key| tap(key, Modifiers::NONE)));
    }

    pub fn click(&mut self, label: &str) {
        let at = self.ui.get_by_label(label).rect().center();
        self.click_at(at);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.ui.input_mut().events.push(egui::Event::PointerMoved(at));
        self.frame_after(FRAME);
        self.send([button(at, true), button(at, false)]);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    /// The keys of the shortest route from the start.
    pub fn winning_keys(&self) -> Vec<Key> {
        let (maze, mut keys) = (self.game().maze(), Vec::new());
        if !maze.has_rules() {
            let route = &self.game().puzzle().shortest().unwrap().places;
            return route.windows(2).map(|pair| key_between(maze, pair[0], pair[1])).collect();
        }
        let path = maze.shortest_path().unwrap().unwrap();
        for (&from, (made, turn)) in path.iter().zip(maze.turns_along(&path).unwrap()) {
            keys.push(match made {
                Move::Wait => Key::X,
                _ => key_between(maze, from, turn.mouse[0]),
            });
        }
        keys
    }

    pub fn win(&mut self) {
        self.press(&self.winning_keys());
        self.wait();
    }
}

pub fn key_between(maze: &Maze, from: Place, to: Place) -> Key {
    let exits = hedgerow_game::compass::exits(maze, from);
    let Some(exit) = exits.iter().find(|exit| exit.to == to) else { return Key::Space };
    match exit.key {
        Compass::North => Key::ArrowUp,
        Compass::East => Key::ArrowRight,
        other => Key::from_name(&other.letter().to_string()).unwrap(),
    }
}

pub fn key(key: Key, pressed: bool, modifiers: Modifiers) -> egui::Event {
    egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

pub fn tap(name: Key, modifiers: Modifiers) -> [egui::Event; 2] {
    [key(name, true, modifiers), key(name, false, modifiers)]
}

pub fn button(pos: Pos2, pressed: bool) -> egui::Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    egui::Event::PointerButton { pos, button, pressed, modifiers }
}

pub fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> egui::Event {
    egui::Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}
