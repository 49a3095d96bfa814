//! Telling a caller how far long work has come, and hearing whether to stop.

use std::ops::ControlFlow;

use crate::Error;

type Report<'a> = Box<dyn FnMut(f32) -> ControlFlow<()> + 'a>;

const STEPS_PER_REPORT: u32 = 1 << 15;

/// Counts the steps of some work that comes in equal parts.
#[derive(Default)]
pub(crate) struct Progress<'a> {
    report: Option<Report<'a>>,
    steps: u32,
    parts: usize,
    parts_done: usize,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(report: Report<'a>) -> Self {
        Self { report: Some(report), ..Self::default() }
    }

    pub(crate) fn plan(&mut self, parts: usize) {
        self.parts = parts;
    }

    pub(crate) fn finish_part(&mut self) {
        self.parts_done += 1;
    }

    /// Counts one step, after which `done` of this part's `total` things are done.
    #[inline(always)]
    pub(crate) fn step(&mut self, done: u32, total: u32) -> Result<(), Error> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_PER_REPORT) && self.report(done, total).is_break() {
            return Err(Error::Cancelled);
        }
        Ok(())
    }

    /// Counts so many steps at once that a report is due.
    pub(crate) fn leap(&mut self, done: u32, total: u32) -> Result<(), Error> {
        self.report(done, total).continue_value().ok_or(Error::Cancelled)
    }

    #[cold]
    pub(crate) fn report(&mut self, done: u32, total: u32) -> ControlFlow<()> {
        let of_part = (done as f32 / total.max(1) as f32).min(1.0);
        let share = (self.parts_done as f32 + of_part) / self.parts.max(1) as f32;
        self.report.as_mut().map_or(ControlFlow::Continue(()), |report| report(share.min(1.0)))
    }
}
