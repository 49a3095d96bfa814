//! The statistics and the score of mms. As its code does, they count distance in half steps.

const UNSOLVED: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;
/// How much all driving counts, beside the best run.
pub(super) const SHARE_OF_TOTAL: f64 = 0.1;

/// A stretch of driving.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leg {
    pub distance: u64,
    pub turns: u64,
    /// The distance, with each half step past the second of one move at half price.
    pub effective_distance: f64,
}

impl Leg {
    pub fn points(self) -> f64 {
        self.effective_distance + self.turns as f64
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub total: Leg,
    /// The best run from the start to a goal.
    pub best: Option<Leg>,
    current: Leg,
    is_running: bool,
    /// Falls on the next run.
    penalty: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stat {
    Score,
    Of(Stretch, Measure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stretch {
    Total,
    Best,
    Current,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Distance,
    Turns,
    EffectiveDistance,
}

impl Stat {
    pub(super) fn named(name: &str) -> Option<Self> {
        let words: Vec<_> = name.split('-').collect();
        let (stretch, measure) = match &words[..] {
            ["score"] => return Some(Self::Score),
            ["total", measure @ ..] => (Stretch::Total, measure),
            ["best", "run", measure @ ..] => (Stretch::Best, measure),
            ["current", "run", measure @ ..] => (Stretch::Current, measure),
            _ => return None,
        };
        let measure = match measure {
            ["distance"] => Measure::Distance,
            ["turns"] => Measure::Turns,
            ["effective", "distance"] => Measure::EffectiveDistance,
            _ => return None,
        };
        Some(Self::Of(stretch, measure))
    }
}

impl Score {
    /// Lower is better. It is a multiple of 0.05.
    pub fn points(&self) -> f64 {
        let of_run = |best: Leg| best.points() + SHARE_OF_TOTAL * self.total.points();
        (self.best.map_or(UNSOLVED, of_run) * 100.0).round() / 100.0
    }

    /// -1 where there is no value yet.
    pub(super) fn stat(&self, stat: Stat) -> f64 {
        let Stat::Of(stretch, measure) = stat else { return self.points() };
        let leg = match stretch {
            Stretch::Total => Some(self.total),
            Stretch::Best => self.best,
            Stretch::Current => Some(self.current),
        };
        leg.map_or(-1.0, |leg| match measure {
            Measure::Distance => leg.distance as f64,
            Measure::Turns => leg.turns as f64,
            Measure::EffectiveDistance => leg.effective_distance,
        })
    }

    fn add(&mut self, add: impl Fn(&mut Leg)) {
        add(&mut self.total);
        if self.is_running {
            add(&mut self.current);
        }
    }

    pub(super) fn add_move(&mut self, half_steps: u64) {
        let effective = (half_steps as f64).min(half_steps as f64 / 2.0 + 1.0);
        self.add(|leg| {
            leg.distance = leg.distance.saturating_add(half_steps);
            leg.effective_distance += effective;
        });
    }

    pub(super) fn add_turn(&mut self) {
        self.add(|leg| leg.turns += 1);
    }

    pub(super) fn start_run(&mut self) {
        (self.current, self.is_running) = (Leg::default(), true);
        let penalty = std::mem::take(&mut self.penalty);
        self.add(|leg| leg.effective_distance += penalty);
    }

    /// Returns whether it is the best so far.
    pub(super) fn finish_run(&mut self) -> bool {
        self.is_running = false;
        let is_best = self.best.is_none_or(|best| self.current.points() < best.points());
        if is_best {
            self.best = Some(self.current);
        }
        is_best
    }

    pub(super) fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub(super) fn reset(&mut self) {
        (self.is_running, self.penalty) = (false, RESET_PENALTY);
    }
}
