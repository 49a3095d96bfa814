//! One thing being set up for printing, and storing it.

use std::sync::Arc;

use chrono::Datelike;
use hedgerow_game::{Draft, Left, Slot, Summary, WorkKind};
use hedgerow_maze::{Maze, Recipe};
use hedgerow_words::{Language, Phrase};

use crate::shell::Shell;
use hedgerow_printout::{Choices, Kind};

pub struct Sheet {
    pub choices: Choices,
    /// The maze of a picture, if it has no ID to make it again.
    pub maze: Option<Arc<Maze>>,
    /// Whether it is the user's work: a book whose choices were changed, or a maze made here.
    pub is_begun: bool,
    slot: Slot,
    /// The choices as they were last stored.
    kept: Option<Choices>,
}

pub fn work_kind(kind: Kind) -> WorkKind {
    match kind {
        Kind::Maze => WorkKind::Picture,
        Kind::Worksheets => WorkKind::Worksheets,
        Kind::Book => WorkKind::Book,
    }
}

impl Sheet {
    pub fn new(shell: &mut Shell, kind: Kind) -> Self {
        let mut choices = Choices::default();
        choices.contents.kind = kind;
        choices.contents.seed = Recipe::short_seed(shell.platform.entropy());
        choices.year = Some(shell.platform.today().year());
        let slot = shell.session.new_slot(work_kind(kind));
        Self { choices, maze: None, is_begun: false, slot, kept: None }
    }

    /// The sheet of this kind as it was last left, or else a new one.
    pub fn latest(shell: &mut Shell, kind: Kind) -> Self {
        let stored = shell.session.draft_left_open(work_kind(kind));
        let restored = stored.and_then(|(slot, draft)| Self::restore(shell, slot, draft));
        restored.filter(|sheet| sheet.kind() == kind).unwrap_or_else(|| Self::new(shell, kind))
    }

    pub fn restore(shell: &mut Shell, slot: Slot, draft: Draft) -> Option<Self> {
        let Some(choices) = Choices::from_stored(&draft.details) else {
            shell.say(&Phrase::new("work-unreadable"));
            return None;
        };
        let Draft { maze, summary: Summary { is_begun, .. }, .. } = draft;
        Some(Self { choices, maze, is_begun, slot, kept: None })
    }

    pub fn kind(&self) -> Kind {
        self.choices.contents.kind
    }

    pub fn key(&self) -> Option<&str> {
        self.slot.is_stored().then(|| self.slot.key())
    }

    /// Stores the choices, if they have changed.
    pub fn keep(&mut self, shell: &mut Shell) {
        if self.kept.as_ref() != Some(&self.choices) {
            self.store(shell, Left::Open);
        }
    }

    pub fn count_as_begun(&mut self) {
        if self.kind() != Kind::Maze && !self.is_begun {
            (self.is_begun, self.kept) = (true, None);
        }
    }

    /// Gives way to `next`. The user's work is kept, and they are told where.
    pub fn give_way(&mut self, shell: &mut Shell, next: Self) {
        let is_same = self.key().is_some() && self.key() == next.key();
        if self.is_begun && !is_same && self.store(shell, Left::Aside) {
            shell.say(&Phrase::new("work-kept"));
        }
        *self = next;
    }

    fn store(&mut self, shell: &mut Shell, left: Left) -> bool {
        self.kept = Some(self.choices.clone());
        // The language follows the settings, and a change of it is no change to the work.
        let choices = Choices { language: Language::default(), ..self.choices.clone() };
        let Ok(details) = serde_json::to_string(&choices) else { return false };
        let (title, count) = (choices.title, choices.contents.count);
        let summary = Summary { is_begun: self.is_begun, left, title, count, ..Summary::default() };
        shell
            .session
            .keep_draft(&mut self.slot, Draft { maze: self.maze.clone(), details, summary })
    }
}
