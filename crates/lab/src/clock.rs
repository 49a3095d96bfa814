//! Where playback stands, and how fast it goes.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Slow enough to read each sentence.
    Reading,
    Slow,
    /// About ten seconds for the whole run, whatever its length.
    #[default]
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Reading, Self::Slow, Self::Normal, Self::Fast];

    /// For `Words::name("lab-pace", ..)`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }

    fn steps_a_second(self, steps: usize, is_steady: bool) -> f64 {
        match self {
            Self::Reading => 0.5,
            Self::Slow if is_steady => 5.0,
            Self::Normal if is_steady => 30.0,
            Self::Fast if is_steady => (steps as f64 / 30.0).max(200.0),
            Self::Slow => (steps as f64 / 60.0).max(1.0),
            Self::Normal => (steps as f64 / 10.0).max(1.0),
            Self::Fast => (steps as f64 / 3.0).max(3.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    position: f64,
    steps: usize,
    /// When the position was last moved on, while playing.
    ticked: Option<Duration>,
    pub pace: Pace,
    /// A mouse may run for ever, so its speed does not follow from the length of its run.
    is_steady: bool,
    /// Whether more steps may come, which playback then waits for.
    is_open: bool,
}

impl Clock {
    /// A stall, or a spell on another screen, must not skip the run.
    const LONGEST_TICK: Duration = Duration::from_millis(2500);

    pub fn step(&self) -> usize {
        self.position as usize
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_playing(&self) -> bool {
        self.ticked.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.step() == self.steps && !self.is_open
    }

    pub(super) fn reset(&mut self, steps: usize, step: usize, is_steady: bool) {
        (self.steps, self.is_steady) = (steps, is_steady);
        self.seek(step);
    }

    /// Takes a new length, and stays where it is. Mice that run again have yet to come so far.
    pub(super) fn extend(&mut self, steps: usize, is_open: bool) {
        (self.steps, self.is_open) =
            (if is_open { steps.max(self.step()) } else { steps }, is_open);
        if self.step() > self.steps {
            self.seek(self.steps);
        }
    }

    /// Plays on from where it is.
    pub fn play(&mut self, now: Duration) {
        self.ticked.get_or_insert(now);
    }

    /// Pauses at `step`.
    pub fn seek(&mut self, step: usize) {
        (self.position, self.ticked) = (step.min(self.steps) as f64, None);
    }

    /// Pauses so many steps on, or back.
    pub fn step_by(&mut self, steps: isize) {
        self.seek(self.step().saturating_add_signed(steps));
    }

    /// Pauses, or plays on; from the beginning if it is at the end.
    pub fn toggle(&mut self, now: Duration) {
        let was_playing = self.is_playing();
        self.seek(if self.is_at_end() { 0 } else { self.step() });
        self.ticked = (!was_playing).then_some(now);
    }

    pub fn tick(&mut self, now: Duration) {
        let Some(ticked) = self.ticked.as_mut() else { return };
        let elapsed = now.saturating_sub(std::mem::replace(ticked, now)).min(Self::LONGEST_TICK);
        self.position +=
            elapsed.as_secs_f64() * self.pace.steps_a_second(self.steps, self.is_steady);
        if self.step() >= self.steps {
            self.position = self.steps as f64;
            self.ticked.take_if(|_| !self.is_open);
        }
    }

    /// How long until the step changes, while playing.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        let seconds =
            (1.0 - self.position.fract()) / self.pace.steps_a_second(self.steps, self.is_steady);
        self.ticked.map(|_| Duration::from_secs_f64(seconds))
    }
}
