//! The session, and the little that the terminal adds to it: a panel, a camera and a notice.

mod sharing;

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, KeyModifiers};
use hedgerow_game::{
    Calendar, Command, Compass, DailyKind, Link, Mode, Order, Puzzle, Session, Status, Way, Work,
    WorkKind,
};
use hedgerow_maze::rules::Rule;
use hedgerow_words::{Language, Phrase, Words};
use ratatui::layout::Size;

use crate::board::{self, Camera};
use crate::keys::{self, Action, Panel};
use crate::look::Look;
use crate::options::{self, Row};
use crate::players::PlayersPanel;
use crate::{journey, view};

const NOTICE_TIME: Duration = Duration::from_secs(4);
/// For trouble, which is said only once.
const LONG_NOTICE_TIME: Duration = Duration::from_secs(10);

/// Whether a notice is only about the last key, and so ends with the next.
fn is_passing(notice: &Phrase) -> bool {
    [
        "notice-locked",
        "notice-one-way",
        "notice-replaced",
        "notice-restarted",
        "notice-restarted-helped",
        "notice-brought-back",
        "challenge-printed",
        "players-switched",
        "players-removed",
        "players-switch-first",
        "window-failed",
        "window-bad-id",
    ]
    .contains(&&*notice.key)
}

pub(crate) struct App {
    pub(crate) session: Session,
    pub(crate) look: Look,
    pub(crate) size: Size,
    pub(crate) camera: Camera,
    /// The floor that is shown in place of the player's, until the next key.
    other_floor: Option<u32>,
    pub(crate) panel: Option<Panel>,
    /// The row of the panel under the cursor.
    pub(crate) row: usize,
    /// The level under the cursor of their list.
    pub(crate) level: u32,
    /// The games that the panel of unfinished ones lists.
    pub(crate) unfinished: Vec<Work>,
    /// The result card has been put away, to look at the maze under it.
    pub(crate) card_is_closed: bool,
    pub(crate) has_quit: bool,
    notices: VecDeque<Phrase>,
    /// When the first of the notices ends.
    notice_until: Option<Duration>,
    pub(crate) calendar: Calendar,
    pub(crate) players: PlayersPanel,
    /// What is printed at the end: the day's games won, and the challenges asked for.
    to_share: Vec<sharing::Shared>,
    pub(crate) entropy: u64,
}

impl App {
    pub(crate) fn new(
        session: Session,
        puzzle: Option<Puzzle>,
        look: Look,
        size: Size,
        entropy: u64,
    ) -> Self {
        let mut app = Self {
            calendar: Calendar::new(Way::Free, session.today()),
            players: PlayersPanel::default(),
            session,
            look,
            size,
            camera: Camera::default(),
            other_floor: None,
            panel: None,
            row: 0,
            level: 1,
            unfinished: Vec::new(),
            card_is_closed: false,
            has_quit: false,
            notices: VecDeque::new(),
            notice_until: None,
            to_share: Vec::new(),
            entropy,
        };
        app.open_on(puzzle, Duration::ZERO);
        app
    }

    /// With no `puzzle` and no game to go on with, a new maze fills the terminal.
    pub(crate) fn open_on(&mut self, puzzle: Option<Puzzle>, now: Duration) {
        self.session.keep_to_squares();
        if puzzle.is_some() {
            self.session.end_welcome();
        } else if self.is_in_journey()
            && !board::can_show(self.session.game().maze())
            && let Some(level) = self.session.switch_to(Mode::Journey, 0, now)
            && let Some(level) = self.make(level)
        {
            self.session.start_with(level, now);
        }
        let wants_fresh = self.session.is_untouched() && self.session.game().way() == Way::Free;
        let fresh = Some(self.session.new_maze(0)).filter(|_| wants_fresh);
        if let Some(puzzle) = puzzle.or_else(|| self.make(fresh?)) {
            self.session.start_with(puzzle, now);
        }
        if !self.session.game().maze().labels().is_empty() {
            self.notices.push_back(Phrase::new("terminal-no-labels"));
        }
    }

    /// Plain ASCII has no Chinese.
    pub(crate) fn words(&self) -> Words {
        self.look.pick(self.session.words(), Words::of(Language::ENGLISH))
    }

    pub(crate) fn is_in_journey(&self) -> bool {
        self.session.game().way().mode() == Mode::Journey
    }

    /// The floor to draw.
    pub(crate) fn floor(&self) -> u32 {
        let game = self.session.game();
        let other = self.other_floor.filter(|&floor| floor < game.maze().grid().floors());
        other.unwrap_or(game.maze().floor_of(game.place()))
    }

    /// The messages that name what Space does in this maze.
    pub(crate) fn acts(&self) -> Vec<&'static str> {
        let maze = self.session.game().maze();
        let acts = [
            (maze.grid().floors() > 1, "terminal-stairs"),
            (maze.rules().has(Rule::Portals), "terminal-portal"),
            (maze.rules().has(Rule::Cat), "terminal-wait"),
        ];
        acts.into_iter().filter_map(|(has, name)| has.then_some(name)).collect()
    }

    pub(crate) fn notice(&self) -> Option<&Phrase> {
        self.notices.front()
    }

    pub(crate) fn say(&mut self, notice: Phrase) {
        self.notices.push_back(notice);
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        self.session.tick(now);
        if self.notice_until.take_if(|until| *until <= now).is_some() {
            self.notices.pop_front();
        }
        for notice in self.session.take_notices() {
            self.drop_passing_notices();
            self.notices.push_back(notice);
        }
        if let Some(first) = self.notices.front() {
            let time = if is_passing(first) { NOTICE_TIME } else { LONG_NOTICE_TIME };
            self.notice_until.get_or_insert(now + time);
        }
    }

    pub(crate) fn drop_passing_notices(&mut self) {
        if self.notices.front().is_some_and(is_passing) {
            self.notice_until = None;
        }
        self.notices.retain(|notice| !is_passing(notice));
    }

    /// How long until the screen or the session has to change by itself.
    pub(crate) fn wait(&self, now: Duration) -> Option<Duration> {
        const GHOST_FRAME: Duration = Duration::from_millis(60);
        let game = self.session.game();
        let next_second = Duration::from_millis(1000 - u64::from(game.time(now).subsec_millis()));
        let frame = if self.session.ghost().is_some() { GHOST_FRAME } else { next_second };
        let due = [self.session.next_tick(), self.notice_until].into_iter().flatten();
        let waits = due.map(|due| due.saturating_sub(now));
        waits.chain((game.status() == Status::Playing).then_some(frame)).min()
    }

    pub(crate) fn handle(&mut self, event: &Event, now: Duration) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release && !self.has_quit => {
                if self.panel == Some(Panel::Players) && self.work_players(key, now) {
                    return;
                }
                // Escape and a key, sent close together, arrive as that key with Alt.
                if key.modifiers.contains(KeyModifiers::ALT) {
                    self.act(Action::Close, now);
                }
                if let Some(action) = keys::action(key) {
                    self.act(action, now);
                }
            }
            Event::Paste(ref text) => self.paste(text, now),
            Event::Resize(width, height) => self.size = Size::new(width, height),
            Event::FocusGained => self.session.refresh(),
            Event::FocusLost => self.stop_clock(now),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, now: Duration) {
        // Takes in what the last key caused, which this key may make untrue.
        self.tick(now);
        self.drop_passing_notices();
        if self.work_calendar(action, now) || self.choose(action) {
            return;
        }
        let (panel, status) = (self.panel.take(), self.session.game().status());
        let is_won = status == Status::Won;
        self.card_is_closed &= is_won;
        let next_floor = (self.floor() + 1) % self.session.game().maze().grid().floors();
        let was_looking = self.other_floor.take().is_some();
        // The key that puts something away must not also let the cat move.
        let is_covered = panel.is_some() || was_looking || status == Status::Paused;
        let action = match action {
            Action::ActOrPause if self.acts().is_empty() => Action::PauseOrResume,
            Action::Switch(Mode::Journey) if self.is_in_journey() => Action::Show(Panel::Levels),
            _ => action,
        };
        match action {
            Action::ActOrPause if is_covered => self.command(Command::Resume, now),
            Action::ActOrPause => self.command(Command::Act, now),
            Action::Quit => self.has_quit = true,
            Action::LookAtNextFloor => {
                (self.other_floor, self.card_is_closed) = (Some(next_floor), is_won);
            }
            Action::Show(wanted) if panel != Some(wanted) => {
                self.stop_clock(now);
                self.session.reload_scores();
                self.unfinished = self.session.unfinished(WorkKind::Game);
                self.calendar = Calendar::new(self.session.game().way(), self.session.today());
                (self.panel, self.row) = (Some(wanted), 0);
                if wanted == Panel::Players {
                    self.list_players();
                }
                self.level = self.session.level_at_hand();
            }
            Action::Confirm if panel == Some(Panel::Levels) => {
                let journey = self.session.journey();
                // The list says why a level cannot be played.
                match journey.can_show(self.level) && journey.is_open(self.level) {
                    true => {
                        self.order(Order::Journey(self.level), now);
                        self.command(Command::Resume, now);
                    }
                    false => self.panel = panel,
                }
            }
            Action::Confirm if panel == Some(Panel::Options) => {
                self.order(self.session.new_maze(0), now)
            }
            Action::Confirm | Action::NewMaze if is_won && panel.is_none() => {
                if let Some(order) = self.session.go_on(0, now) {
                    self.order(order, now);
                }
            }
            Action::Confirm if panel == Some(Panel::Unfinished) && !self.unfinished.is_empty() => {
                _ = self.session.follow(&Link::Saved(self.unfinished[self.row].key.clone()), now);
            }
            Action::NewMaze => self.order(self.session.next_maze(0), now),
            Action::Close if is_won && panel.is_none() => self.card_is_closed ^= true,
            Action::PauseOrResume if status != Status::Paused => self.command(Command::Pause, now),
            Action::Show(_) | Action::Close | Action::Confirm | Action::PauseOrResume => {
                self.command(Command::Resume, now);
            }
            Action::Switch(mode) => match self.session.switch_to(mode, 0, now) {
                Some(order) => self.order(order, now),
                None => self.command(Command::Resume, now),
            },
            Action::DailyPuzzle => {
                self.follow(&DailyKind::Puzzle.on(self.session.today()).link(), now);
            }
            Action::Challenge => self.keep_challenge(),
            Action::Game(command) => self.command(command, now),
        }
    }

    /// Works a panel that has rows, and says whether `action` was meant for it.
    fn choose(&mut self, action: Action) -> bool {
        let Action::Game(Command::Step(key) | Command::Run(key)) = action else { return false };
        if self.panel == Some(Panel::Levels) {
            self.level = journey::beside(self.level, key);
            return true;
        }
        let rows = view::option_rows(self.look);
        let count = match self.panel {
            Some(Panel::Options) => rows.len(),
            Some(Panel::Unfinished) if !self.unfinished.is_empty() => self.unfinished.len(),
            _ => return false,
        };
        match key {
            Compass::North => self.row = (self.row + count - 1) % count,
            Compass::South => self.row = (self.row + 1) % count,
            _ if self.panel == Some(Panel::Unfinished) => {}
            _ => {
                let (row, language): (Row, _) = (rows[self.row], self.words().language());
                self.session.change_settings(|it| row.turn(it, language, key == Compass::East));
            }
        }
        true
    }

    fn command(&mut self, command: Command, now: Duration) {
        let game = self.session.game();
        // Nobody should walk blind through a maze that cannot be drawn.
        if !(board::can_show(game.maze()) || (command == Command::Undo && !game.can_undo())) {
            return;
        }
        if self.session.apply(command, now).won {
            self.keep_result();
        }
    }

    fn stop_clock(&mut self, now: Duration) {
        if self.session.game().status() == Status::Playing {
            self.session.apply(Command::Pause, now);
        }
    }

    fn order(&mut self, order: Order, now: Duration) {
        if let Some(puzzle) = self.make(order) {
            self.session.start(puzzle, now);
        }
    }

    /// Makes `order`; a free maze gets a new seed and the size of the terminal.
    fn make(&mut self, mut order: Order) -> Option<Puzzle> {
        if let Order::Free(options) = order {
            self.entropy = self.entropy.wrapping_add(1);
            order =
                Order::fresh(options::fitted(options, view::board_size(self.size)), self.entropy);
        }
        let failure = |error: hedgerow_game::Error| Phrase::new("terminal-failed").because(error);
        order.make().map_err(|error| self.notices.push_back(failure(error))).ok()
    }
}
