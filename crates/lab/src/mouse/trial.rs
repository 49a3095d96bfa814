//! One mouse in one maze: the simulator's side of the protocol.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_words::Phrase;

use super::arena::Arena;
use super::command::{Action, Command, Mark, Question};
use super::log::{Entry, Log};
use super::robot::Robot;
use super::score::Score;
use crate::conversation::{Conversation, Ending, Exit, Strays};

pub struct Trial {
    pub(super) arena: Arc<Arena>,
    pub(super) robot: Robot,
    /// Marks, which need no answer, are not counted.
    commands: u64,
    most_commands: u64,
    actions: u64,
    /// After how many actions the reset button is pressed.
    pub(super) resets: Vec<u64>,
    was_reset: bool,
    pub(super) log: Option<Log>,
    pub(super) strays: Strays,
    pub(super) exit: Option<Exit>,
}

/// How a mouse did.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub score: Score,
    pub crashes: u64,
    pub commands: u64,
    pub exit: Exit,
    /// What its author should hear of, the worst first.
    pub remarks: Vec<Phrase>,
}

impl Trial {
    /// Many mice never stop by themselves. This is enough to visit every cell many times.
    pub fn usual_commands(arena: &Arena) -> u64 {
        (u64::from(arena.maze().grid().cell_count()) * 50).max(200_000)
    }

    /// The reset button is pressed after each number of moves and turns in `resets`.
    pub fn new(arena: Arc<Arena>, most_commands: u64, resets: &[u64]) -> Self {
        Self {
            arena,
            robot: Robot::default(),
            commands: 0,
            most_commands,
            actions: 0,
            resets: resets.to_vec(),
            was_reset: resets.contains(&0),
            log: None,
            strays: Strays::default(),
            exit: None,
        }
    }

    /// The same, keeping what a [`MouseRun`](super::MouseRun) needs.
    #[must_use]
    pub fn logged(self) -> Self {
        let mut log = Log::default();
        log.entries.extend(self.was_reset.then_some(Entry::ResetPressed));
        Self { log: Some(log), ..self }
    }

    pub fn report(&self) -> Report {
        let exit = self.exit.clone().unwrap_or_default();
        let Robot { score, crashes, .. } = self.robot;
        let remarks = exit.remarks(&self.strays);
        Report { score, crashes, commands: self.commands, exit, remarks }
    }

    fn count_command(&mut self) -> ControlFlow<Ending> {
        if self.commands == self.most_commands {
            return ControlFlow::Break(Ending::Commands(self.most_commands));
        }
        self.commands += 1;
        ControlFlow::Continue(())
    }

    pub(super) fn senses_wall(&mut self, eighths: i8, reach: i64) -> ControlFlow<Ending, bool> {
        self.count_command()?;
        ControlFlow::Continue(self.robot.senses_wall(&self.arena, eighths, reach))
    }

    pub(super) fn was_reset(&mut self) -> ControlFlow<Ending, bool> {
        self.count_command()?;
        ControlFlow::Continue(self.was_reset)
    }

    /// Gives whether the mouse crashed.
    pub(super) fn act(&mut self, action: Action) -> ControlFlow<Ending, bool> {
        self.count_command()?;
        self.actions += 1;
        let is_pressed = self.resets.contains(&self.actions);
        self.was_reset = is_pressed || (self.was_reset && action != Action::Reset);
        if let Some(log) = &mut self.log {
            log.entries.push(Entry::Act(action));
            log.entries.extend(is_pressed.then_some(Entry::ResetPressed));
        }
        ControlFlow::Continue(self.robot.act(&self.arena, action).has_crashed)
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        if let Some(log) = &mut self.log {
            log.mark(&self.arena, mark);
        }
    }

    fn answer(&mut self, question: Question) -> ControlFlow<Ending, String> {
        let number = match question {
            Question::Wall { eighths, half_steps } => {
                return self.senses_wall(eighths, half_steps).map_continue(|it| it.to_string());
            }
            Question::WasReset => return self.was_reset().map_continue(|it| it.to_string()),
            Question::Width => self.arena.size().0.into(),
            Question::Height => self.arena.size().1.into(),
            Question::Stat(stat) => self.robot.score.stat(stat),
        };
        self.count_command().map_continue(|()| number.to_string())
    }
}

impl Conversation for Trial {
    fn longest_line(&self) -> usize {
        1 << 20
    }

    fn hear(&mut self, line: &str, reply: &mut String) -> ControlFlow<Ending> {
        match Command::parse(line) {
            Some(Command::Ask(question)) => _ = writeln!(reply, "{}", self.answer(question)?),
            Some(Command::Act(action)) => {
                reply.push_str(if self.act(action)? { "crash\n" } else { "ack\n" });
            }
            Some(Command::Mark(mark)) => self.mark(mark),
            None => {
                self.count_command()?;
                if !line.trim().is_empty() {
                    self.strays.add(line);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn hear_error(&mut self, line: &str) {
        if let Some(log) = &mut self.log {
            log.say(line);
        }
    }

    fn end(&mut self, exit: Exit) {
        self.exit = Some(exit);
    }
}
