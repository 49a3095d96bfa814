//! The body of a mouse: where it stands, what it senses, and what its moves come to.

use super::arena::{Arena, Heading, Spot};
use super::command::Action;
use super::score::Score;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Robot {
    pub(super) spot: Spot,
    pub(super) heading: Heading,
    pub(super) score: Score,
    pub(super) crashes: u64,
}

/// What came of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Effect {
    pub(super) has_crashed: bool,
    pub(super) starts_run: bool,
    pub(super) ends_best_run: bool,
}

impl Default for Robot {
    fn default() -> Self {
        Self { spot: Spot::START, heading: Heading(0), score: Score::default(), crashes: 0 }
    }
}

impl Robot {
    /// The spots that it could pass toward `heading`.
    fn free_way(&self, arena: &Arena, heading: Heading) -> impl Iterator<Item = Spot> {
        let first = self.spot.ahead(heading);
        let line = std::iter::successors(Some(first), move |spot| Some(spot.ahead(heading)));
        line.take_while(|&spot| arena.is_free(spot))
    }

    /// Whether a wall or a post is within `half_steps`, and at least one.
    pub(super) fn senses_wall(&self, arena: &Arena, eighths: i8, half_steps: i64) -> bool {
        let further = usize::try_from(half_steps - 1).unwrap_or(0);
        self.free_way(arena, self.heading.turned(eighths)).nth(further).is_none()
    }

    pub(super) fn act(&mut self, arena: &Arena, action: Action) -> Effect {
        let mut effect = Effect::default();
        match action {
            Action::Reset => {
                (self.spot, self.heading) = (Spot::START, Heading(0));
                self.score.reset();
                return effect;
            }
            Action::Turn(eighths) => {
                self.heading = self.heading.turned(eighths);
                self.score.add_turn();
            }
            Action::Forward(half_steps) => {
                let wanted = usize::try_from(half_steps.min(i32::MAX.into())).unwrap_or(0);
                let driven = self.free_way(arena, self.heading).take(wanted).zip(1..).last();
                effect.has_crashed = driven.is_none_or(|(_, count)| count < half_steps);
                self.crashes += u64::from(effect.has_crashed);
                let Some((end, _)) = driven else { return effect };
                effect.starts_run = self.is_home();
                if effect.starts_run {
                    self.score.start_run();
                }
                // A move that ends at a wall is charged in full.
                self.score.add_move(half_steps.unsigned_abs());
                self.spot = end;
            }
        }
        if arena.is_goal(self.spot) {
            effect.ends_best_run = self.score.finish_run();
        } else if self.is_home() {
            self.score.abandon_run();
        }
        effect
    }

    fn is_home(&self) -> bool {
        self.spot.cell() == Spot::START.cell()
    }
}
