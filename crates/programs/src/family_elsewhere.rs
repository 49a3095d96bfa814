//! Other systems have no `/proc`. There a program's process group, or its job, is all that is known.

use std::process::{ChildStdin, Command};

pub(crate) struct Family;

impl Family {
    pub(crate) fn of(_: &mut Command) -> Self {
        Self
    }

    pub(crate) fn mebibytes(&self, _leader: u32) -> u64 {
        0
    }

    pub(crate) fn kill(&self, _leader: u32) -> Option<bool> {
        None
    }
}

pub(crate) fn widen(_: &ChildStdin) {}
