//! One frame: take input, show the header and a screen, then whatever lies over them.

use std::sync::Arc;

use eframe::egui::{Align, Context, Event, Layout, RawInput, Rect, Ui, Visuals};
use hedgerow_draw::Theme;
use hedgerow_files::Note;
use hedgerow_game::duel::Duel;
use hedgerow_game::recipes::usual_size_on;
use hedgerow_game::{FreeOptions, Link, Puzzle, Session, Way, WorkKind};
use hedgerow_lab::Lineup;
use hedgerow_maze::Maze;
use hedgerow_words::{Phrase, Words};

use crate::address::{Address, Screen};
use crate::correct::CorrectScreen;
use crate::dialogs::Dialogs;
use crate::gamepads::PadUse;
use crate::guess::Guess;
use crate::header::Header;
use crate::lab::LabScreen;
use crate::pasting::{Inlet, open_text};
use crate::platform::Platform;
use crate::play::PlayScreen;
use crate::print::PrintScreen;
use crate::shell::{Destination, Shell};
use crate::widgets::{is_narrow, is_upright, notice_touch, region, window_rect};
use crate::{fonts, news, style, walking_keys};

/// What the window opens on.
#[derive(Clone, Default)]
pub struct Launch {
    pub screen: Screen,
    /// With none, the game last played.
    pub puzzle: Option<Puzzle>,
    /// What was guessed in reading it.
    pub notes: Vec<Note>,
    /// A file to open, as if it had been dropped on the window.
    pub file: Option<Vec<u8>>,
    /// The lab's lanes. Only the command line gives these, as they may start programs.
    pub lineup: Option<Lineup>,
}

pub struct App {
    shell: Shell,
    screen: Screen,
    header: Header,
    play: PlayScreen,
    lab: LabScreen,
    print: PrintScreen,
    /// Of the picture or the doubtful file that was opened last.
    correct: Option<CorrectScreen>,
    dialogs: Dialogs,
    inlet: Inlet,
    /// The theme and the choice of reduced motion that egui has been told.
    styled_as: Option<(Theme, bool)>,
    /// The language last wanted, and whether a font has it.
    font_found: Option<(Words, bool)>,
    /// These wait for the first frame, which settles the language.
    guesses: Vec<Guess>,
    /// So does the greeting after a switch of players.
    has_new_player: bool,
}

impl App {
    /// # Errors
    /// Only if there is no memory for a small maze.
    pub fn new(
        context: &Context,
        mut platform: Box<dyn Platform>,
        launch: Launch,
    ) -> Result<Self, hedgerow_game::Error> {
        fonts::install_fonts(context);
        // Otherwise a finger that rests before it drags is a long press, and drags nothing.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let entropy = platform.entropy();
        let session =
            Session::open(platform.store(), platform.language(), platform.today(), entropy)?;
        let mut app = Self {
            play: PlayScreen::new(session.game()),
            shell: Shell::new(session, platform),
            screen: launch.screen,
            header: Header::default(),
            lab: LabScreen::new(launch.lineup),
            print: PrintScreen::default(),
            correct: None,
            dialogs: Dialogs::default(),
            inlet: Inlet::default(),
            styled_as: None,
            font_found: None,
            guesses: Guess::all_of(&launch.notes),
            has_new_player: false,
        };
        app.shell.arrived = launch.puzzle;
        launch.file.into_iter().for_each(|file| app.shell.open_file(file));
        app.apply_theme(context);
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.shell.session
    }

    /// The race of two players, if one is on.
    pub fn duel(&self) -> Option<&Duel> {
        self.play.duel()
    }

    /// Follows the end of an address, after its `#`.
    pub fn follow(&mut self, address: &str) {
        let (screen, link) = Screen::split(address);
        if link.is_empty() {
            return self.switch_to(screen);
        }
        self.show_screen(screen);
        self.shell.dialog = None;
        open_text(&mut self.shell, link);
    }

    /// What is on show. Following it leads back there.
    pub fn address(&self) -> Address {
        let link = match self.screen {
            Screen::Play => self.shell.session.link(),
            Screen::Lab => self.lab.link(),
            Screen::Print => self.print.link(),
            Screen::Correct => None,
        };
        Address { screen: self.screen, link }
    }

    /// Stores what is not stored yet, before the window or the page goes away.
    pub fn save(&mut self) {
        self.shell.session.save(self.shell.platform.now());
        self.lab.keep(&mut self.shell);
        self.print.keep(&mut self.shell);
        self.correct.iter_mut().for_each(|correct| correct.keep(&mut self.shell));
    }

    /// Takes in what the platform has finished. Each frame does so too, but a hidden page has none.
    pub fn take_news(&mut self) {
        self.shell.now = self.shell.platform.now();
        news::take(&mut self.shell);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.begin_frame(&context);

        let margin: f32 = if is_narrow(&context) { 10.0 } else { 20.0 };
        let mut room = window_rect(&context).shrink2([margin, margin.min(14.0)].into());
        let id = match (self.screen, self.duel()) {
            (Screen::Correct, _) | (Screen::Play, Some(_)) => None,
            _ => self.maze().id(),
        };
        self.header.has_file = self.correct.is_some();
        if let Some(screen) = self.header.show(ui, &mut room, &mut self.shell, self.screen, id) {
            self.choose_tab(screen);
        }
        let (maze, shell) = (self.maze(), &mut self.shell);
        region(ui, room, Layout::top_down(Align::Min), |ui| match self.screen {
            Screen::Play => self.play.show(ui, shell),
            Screen::Lab => self.lab.show(ui, shell),
            Screen::Print => self.print.show(ui, shell),
            Screen::Correct => self.correct.iter_mut().for_each(|it| it.show(ui, shell)),
        });
        self.dialogs.show(&context, shell, Some(&*maze).filter(|_| self.screen != Screen::Play));
        news::show_progress(&context, shell);
        self.end_frame(&context);
    }

    fn begin_frame(&mut self, context: &Context) {
        self.shell.session.set_today(self.shell.platform.today());
        self.choose_words(context);
        self.take_news();
        notice_touch(context, || self.shell.platform.is_for_touch());
        if context.cumulative_pass_nr() == 0 {
            self.suit_screen(context);
            self.shell.say_guesses(&std::mem::take(&mut self.guesses));
        }
        if std::mem::take(&mut self.has_new_player) {
            self.suit_screen(context);
            let name = self.shell.session.player().title(self.shell.words);
            self.shell.say(&Phrase::new("players-switched").with("name", name));
        }
        if context.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shell.session.refresh();
        }
        self.inlet.read(context, &mut self.shell);
        if self.screen == Screen::Play && !context.text_edit_focused() {
            walking_keys::follow_position(context);
        }
        self.travel();
        self.shell.world = self.shell.world_for(self.shell.session.game().puzzle());
    }

    fn end_frame(&mut self, context: &Context) {
        let (address, shell) = (self.address(), &mut self.shell);
        if self.screen != Screen::Play {
            shell.session.tick(shell.now);
        }
        for notice in shell.session.take_notices() {
            shell.say(&notice);
        }
        let places = [self.header.gap.unwrap_or(Rect::NOTHING), shell.message_room];
        if let Some(document) = shell.toasts.show(context, places, shell.words, shell.now) {
            shell.platform.save_file_unasked(document);
        }
        shell.awaits_picture &= self.screen == Screen::Print && shell.dialog.is_none();
        shell.update_mix();
        shell.platform.show_address(address, shell.words.language());
        if self.has_new_player {
            context.request_repaint();
        }
        if let Some(due) = shell.session.next_tick() {
            context.request_repaint_after(due.saturating_sub(shell.now));
        }
        if shell.arrived.is_some() || shell.destination.is_some() || shell.discarded.is_some() {
            context.request_repaint();
        }
        if shell.gamepads.has_news() {
            context.request_repaint();
        }
        self.apply_theme(context);
    }

    /// The maze of the screen on show.
    pub fn maze(&self) -> Arc<Maze> {
        let own = match self.screen {
            Screen::Play | Screen::Correct => None,
            Screen::Lab => self.lab.maze(),
            Screen::Print => self.print.maze(),
        };
        own.unwrap_or_else(|| self.shell.game_maze())
    }

    fn choose_tab(&mut self, screen: Screen) {
        match self.correct.as_mut().filter(|_| self.screen == Screen::Correct) {
            Some(correct) if correct.can_go_on(screen) => correct.go_on(&mut self.shell, screen),
            _ => self.switch_to(screen),
        }
    }

    /// A tab takes the maze on show along, but never in place of the user's own work.
    fn switch_to(&mut self, screen: Screen) {
        let (maze, is_new) = (self.maze(), screen != self.screen);
        self.show_screen(screen);
        match screen {
            Screen::Lab if is_new => self.lab.offer(&mut self.shell, maze),
            Screen::Print if is_new => self.print.offer(&mut self.shell, maze),
            _ => {}
        }
    }

    fn show_screen(&mut self, screen: Screen) {
        if screen == Screen::Correct && self.correct.is_none() {
            self.shell.say(&Phrase::new("correct-open-again"));
            return;
        }
        if std::mem::replace(&mut self.screen, screen) == Screen::Play && screen != Screen::Play {
            self.play.leave(&mut self.shell);
        }
    }

    fn travel(&mut self) {
        if let Some(key) = self.shell.discarded.take() {
            self.lab.let_go(&key);
            self.print.let_go(&key);
            self.correct.take_if(|correct| correct.key() == Some(&key));
        }
        if let Some((opened, findings)) = self.shell.doubtful.take() {
            self.correct.take().into_iter().for_each(|old| old.give_way(&mut self.shell, &opened));
            self.correct = Some(CorrectScreen::new(&mut self.shell, opened, *findings));
            self.show_screen(Screen::Correct);
        }
        if let Some(destination) = self.shell.destination.take() {
            self.go(destination);
        }
        if self.screen == Screen::Correct
            && (self.shell.arrived.is_some() || self.correct.is_none())
        {
            self.screen = self.correct.as_ref().map_or(Screen::Play, |correct| correct.bound_for);
        }
        let shell = &mut self.shell;
        match (shell.arrived.take(), self.screen) {
            (Some(puzzle), Screen::Play | Screen::Correct) => shell.play(puzzle),
            (Some(puzzle), Screen::Lab) => self.lab.open(shell, Arc::clone(puzzle.maze()), None),
            (Some(puzzle), Screen::Print) => self.print.open_own(shell, Arc::clone(puzzle.maze())),
            // A link that led nowhere, or whose maze is still being made, leaves the screen empty.
            (None, Screen::Lab) if self.lab.maze().is_none() => {
                self.lab.offer(shell, shell.game_maze());
            }
            (None, Screen::Print) if self.print.maze().is_none() => {
                self.print.offer(shell, shell.game_maze());
            }
            (None, _) => {}
        }
    }

    fn go(&mut self, destination: Destination) {
        match destination {
            Destination::Play(puzzle) => {
                self.show_screen(Screen::Play);
                self.shell.session.start_with(*puzzle, self.shell.now);
            }
            Destination::Lab { maze, walk } => {
                self.show_screen(Screen::Lab);
                self.lab.open(&mut self.shell, maze, walk);
            }
            Destination::Run(saved) => {
                self.show_screen(Screen::Lab);
                self.lab.open_run(&mut self.shell, saved);
            }
            Destination::Print(maze) => {
                self.show_screen(Screen::Print);
                self.print.open(&mut self.shell, maze);
            }
            Destination::Book(choices) => {
                self.show_screen(Screen::Print);
                self.print.open_book(&mut self.shell, *choices);
            }
            Destination::Link(link) => self.follow_link(&link),
            Destination::Player(number) => self.switch_player(number),
        }
    }

    fn switch_player(&mut self, number: u32) {
        self.save();
        let (entropy, shell) = (self.shell.platform.entropy(), &mut self.shell);
        if let Err(error) = shell.session.switch_player(number, entropy, shell.now) {
            return shell.say_failure(error);
        }
        // The screens hold the work of the player who has left.
        (self.lab, self.print, shell.opening) = Default::default();
        (self.screen, self.play) = (Screen::Play, PlayScreen::new(shell.session.game()));
        self.has_new_player = true;
    }

    fn follow_link(&mut self, link: &Link) {
        if let Link::Saved(key) = link {
            let screen = WorkKind::of_key(key).map_or(self.screen, Screen::of_work);
            if screen == Screen::Correct {
                return match self.correct.as_ref().and_then(CorrectScreen::key) == Some(key) {
                    true => self.show_screen(screen),
                    false => self.shell.say(&Phrase::new("correct-open-again")),
                };
            }
            self.show_screen(screen);
        } else if self.screen == Screen::Correct {
            self.show_screen(Screen::Play);
        }
        if let Link::Challenge(challenge) = link {
            self.show_screen(Screen::Play);
            return self.shell.open_challenge(challenge);
        }
        let shell = &mut self.shell;
        let order = match (self.screen, link) {
            (Screen::Play, _) => shell.session.follow(link, shell.now),
            (Screen::Lab, Link::Saved(key)) => return self.lab.take_up(shell, key),
            (Screen::Print, Link::Saved(key)) => return self.print.take_up(shell, key),
            _ => link.order(),
        };
        match order {
            Some(order) => shell.open_order(order),
            None => shell.opening = None,
        }
    }

    /// On a first start, a phone gets mazes that stand upright as it does.
    fn suit_screen(&mut self, context: &Context) {
        let shell = &mut self.shell;
        if !is_upright(context) || shell.session.settings().free != FreeOptions::default() {
            return;
        }
        shell.session.change_settings(|settings| {
            let (width, height) = usual_size_on(settings.free.recipe, true);
            settings.free.recipe = settings.free.recipe.with_size(width, height);
        });
        if shell.session.is_untouched()
            && shell.session.game().way() == Way::Free
            && let Ok(puzzle) = shell.session.new_maze(shell.platform.entropy()).make()
        {
            shell.session.start_with(puzzle, shell.now);
        }
    }

    fn apply_theme(&mut self, context: &Context) {
        let settings = self.shell.session.settings();
        let theme: Theme = settings.theme.name().parse().unwrap_or_default();
        let wanted = Some((theme, settings.reduced_motion));
        if self.styled_as != wanted {
            style::apply(context, &theme, settings.reduced_motion);
            (self.styled_as, self.shell.theme) = (wanted, theme);
            context.request_repaint();
        }
    }

    fn choose_words(&mut self, context: &Context) {
        let wanted = self.shell.session.words();
        let is_first_look = self.font_found.is_none_or(|(words, _)| words != wanted);
        self.font_found.take_if(|_| is_first_look);
        let look = || (wanted, fonts::can_show(context, wanted));
        let (_, has_font) = *self.font_found.get_or_insert_with(look);
        self.shell.words = if has_font { wanted } else { Words::default() };
        if is_first_look && !has_font {
            self.shell.say(&Phrase::new("notice-no-chinese-font"));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Gamepads' keys go in before the frame, when egui moves the focus.
    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.take_news();
        let choosing = PadUse::Choosing { has_focus: context.memory(|it| it.focused().is_some()) };
        let is_playing = self.screen == Screen::Play && !self.shell.is_covered();
        let usage = self.play.pad_use(self.shell.session.game()).filter(|_| is_playing);
        input.events.extend(self.shell.gamepads.take_keys(usage.unwrap_or(choosing)));
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        style::colour(self.shell.theme.page).to_normalized_gamma_f32()
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save();
    }
}
