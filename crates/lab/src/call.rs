//! The lab asks for a program to be started, and keeps a line to it. It starts none itself.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::Conversation;

/// A program that the user has put in a lane, and what it is to talk to.
pub struct Call {
    pub command: String,
    pub conversation: Arc<Mutex<dyn Conversation>>,
    lane: Weak<()>,
}

impl Call {
    /// False once its lane is gone, or has moved on to another maze.
    pub fn is_wanted(&self) -> bool {
        self.lane.strong_count() > 0
    }
}

/// The lane's end. Dropping it ends the program.
pub(crate) struct Line<T> {
    conversation: Arc<Mutex<T>>,
    presence: Arc<()>,
}

impl<T: Conversation + 'static> Line<T> {
    pub(crate) fn new(conversation: T) -> Self {
        Self { conversation: Arc::new(Mutex::new(conversation)), presence: Arc::default() }
    }

    pub(crate) fn call(&self, command: &str) -> Call {
        let (conversation, lane) = (self.conversation.clone(), Arc::downgrade(&self.presence));
        Call { command: command.into(), conversation, lane }
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, T> {
        self.conversation.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
