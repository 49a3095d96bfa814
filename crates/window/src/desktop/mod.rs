//! The window on Linux, macOS and Windows.

mod files;
mod pads;
mod speaker;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{
    Context, DroppedFileHandle, Event as Input, IconData, ViewportBuilder, ViewportCommand,
};
use hedgerow_game::{Date, FileStore, Store};
use hedgerow_lab::Call;
use hedgerow_programs::{Limits, Program};
use hedgerow_sound::{Effect, Mix};
use hedgerow_words::{Failure, Language, Words};
use speaker::Speaker;

use crate::app::{App, Launch};
use crate::jobs::{Document, Job};
use crate::platform::{Event, Platform, Task};

const ICON_SIDE: u16 = 64;
const WAYLAND: [&str; 2] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"];

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Opens the window, and returns when it closes.
///
/// # Errors
/// Why no window could open, such as a missing display or library.
pub fn run(launch: Launch) -> Result<(), String> {
    if cfg!(all(unix, not(target_os = "macos")))
        && !WAYLAND.into_iter().chain(["DISPLAY"]).any(is_set)
    {
        return Err("there is no display".into());
    }
    let rgba = hedgerow_draw::Icon(ICON_SIDE).rgba().map_err(|error| error.to_string())?;
    let viewport = ViewportBuilder::default()
        .with_icon(IconData { rgba, width: ICON_SIDE.into(), height: ICON_SIDE.into() })
        .with_title("Hedgerow")
        .with_app_id("hedgerow")
        .with_inner_size([1200.0, 760.0])
        .with_min_inner_size([360.0, 420.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };

    // The window's libraries panic where a system library is missing. Until it has opened, that is
    // an error for the caller to explain, and not a crash.
    let has_opened = Arc::new(AtomicBool::new(false));
    let (report_panic, opened) = (panic::take_hook(), Arc::clone(&has_opened));
    let ui_thread = thread::current().id();
    panic::set_hook(Box::new(move |info| {
        if opened.load(Ordering::Relaxed) || thread::current().id() != ui_thread {
            report_panic(info);
        }
    }));
    let create = |creation: &eframe::CreationContext<'_>| {
        has_opened.store(true, Ordering::Relaxed);
        let platform = Box::new(Desktop::new(creation.egui_ctx.clone()));
        Ok(Box::new(App::new(&creation.egui_ctx, platform, launch)?) as Box<dyn eframe::App>)
    };
    let open = AssertUnwindSafe(|| eframe::run_native("Hedgerow", options, Box::new(create)));
    let outcome = panic::catch_unwind(open);
    match (outcome, has_opened.swap(true, Ordering::Relaxed)) {
        (Ok(result), _) => result.map_err(|error| explain(&error.to_string())),
        (Err(panic), true) => panic::resume_unwind(panic),
        (Err(panic), false) => Err(explain(panic.downcast_ref::<String>().map_or("", |text| text))),
    }
}

/// The libraries' own messages name their source files, and no remedy.
fn explain(failure: &str) -> String {
    let failure = failure.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| failure.contains(word));
    if cfg!(any(windows, target_os = "macos")) {
        "it needs a desktop, and a graphics driver with OpenGL 2 or newer"
    } else if mentions(&["xkb"]) {
        "the library libxkbcommon-x11 is missing"
    } else if mentions(&["glutin", "opengl", "libgl", "egl"]) {
        "OpenGL is missing or does not work (it needs libGL or libEGL, and a driver)"
    } else {
        "the display cannot be reached, or libX11, libXcursor or libXi is missing"
    }
    .into()
}

struct Desktop {
    context: Context,
    started: Instant,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// The frame in which a paste was asked for, until something is pasted.
    paste_asked_in: Option<u64>,
    speaker: Speaker,
}

impl Desktop {
    fn new(context: Context) -> Self {
        let (sender, events) = mpsc::channel();
        let speaker = Speaker::new(getrandom::u64().unwrap_or_default());
        let (screen, news) = (context.clone(), sender.clone());
        thread::spawn(move || {
            pads::watch(move |number, pad| {
                if news.send(Event::Pad(number, pad)).is_ok() {
                    screen.request_repaint();
                }
            });
        });
        Self { context, started: Instant::now(), sender, events, paste_asked_in: None, speaker }
    }

    /// An empty clipboard gives no answer at all. A full one answers in the next frame.
    fn missed_paste(&mut self) -> Option<Event> {
        let asked_in = self.paste_asked_in?;
        let is_paste = |event: &Input| matches!(event, Input::Paste(_) | Input::PasteImage(_));
        let is_answered = self.context.input(|input| input.events.iter().any(is_paste));
        let is_late = self.context.cumulative_frame_nr() > asked_in + 1;
        self.paste_asked_in.take_if(|_| is_answered || is_late);
        self.context.request_repaint();
        (is_late && !is_answered).then(|| Event::Pasted(String::new()))
    }

    fn in_background(&self, work: impl FnOnce() -> Option<Event> + Send + 'static) {
        let (context, sender) = (self.context.clone(), self.sender.clone());
        thread::spawn(move || {
            if let Some(event) = work() {
                // It fails only once the window has closed.
                let _ = sender.send(event);
            }
            context.request_repaint();
        });
    }
}

/// The window is closing, which on macOS ends the process before [`run`] returns.
impl Drop for Desktop {
    fn drop(&mut self) {
        hedgerow_programs::end_all();
    }
}

impl Platform for Desktop {
    fn store(&self) -> Box<dyn Store> {
        Box::new(FileStore::in_data_folder())
    }

    fn language(&self) -> Language {
        Language::from_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn today(&self) -> Date {
        chrono::Local::now().date_naive()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn entropy(&mut self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now().as_nanos() as u64)
    }

    fn start(&mut self, job: Job) -> Task {
        let (task, reporter) = Task::new();
        self.in_background(move || {
            let result = job.run(&mut |share| reporter.report(share));
            reporter.finish(result);
            None
        });
        task
    }

    fn pick_file(&mut self) {
        self.in_background(|| Some(files::pick()));
    }

    fn read_dropped(&mut self, file: DroppedFileHandle) {
        let path = file.path().to_owned();
        self.in_background(move || Some(files::read(&path)));
    }

    fn save_file(&mut self, document: Document) {
        self.in_background(move || Some(files::save(document)));
    }

    fn save_file_unasked(&mut self, document: Document) {
        self.in_background(move || Some(files::save_to_downloads(&document)));
    }

    fn copy(&mut self, text: String, _: Words) {
        self.context.copy_text(text);
        self.in_background(|| Some(Event::Copied));
    }

    fn paste(&mut self, _: Words) {
        self.context.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.paste_asked_in = Some(self.context.cumulative_frame_nr());
    }

    fn next_event(&mut self) -> Option<Event> {
        self.missed_paste().or_else(|| self.events.try_recv().ok())
    }

    fn runs_programs(&self) -> bool {
        true
    }

    fn pick_program(&mut self) {
        self.in_background(|| Some(files::pick_program()));
    }

    fn check_program(&self, command: &str) -> Result<(), Failure> {
        Ok(Program::named(command).map(drop)?)
    }

    fn run_program(&mut self, call: Call) {
        self.in_background(move || {
            hedgerow_programs::answer(&call, Limits::WATCHED);
            None
        });
    }

    fn set_mix(&mut self, mix: Mix) {
        self.speaker.set(mix);
    }

    fn play(&mut self, effect: Effect, delay: f32) {
        self.speaker.play(effect, delay);
    }

    /// winit has no drag and drop under Wayland, which it prefers where there is one.
    fn takes_drops(&self) -> bool {
        !(cfg!(all(unix, not(target_os = "macos"))) && WAYLAND.into_iter().any(is_set))
    }
}
