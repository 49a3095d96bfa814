//! Which choices go together, and how the others give way when one is changed.

use crate::rules::Rule;
use crate::{Algorithm, Ends, Error, Exercise, Fault, Recipe, Shape, Text};

/// One of the things that a [`Recipe`] decides, as a form shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// [`Recipe::algorithm`].
    Algorithm,
    /// [`Recipe::shape`].
    Shape,
    /// [`Recipe::width`] and [`Recipe::height`].
    Size,
    /// [`Recipe::floors`].
    Floors,
    /// [`Recipe::braid`].
    Braid,
    /// [`Recipe::weave`].
    Weave,
    /// [`Recipe::newest`].
    Newest,
    /// [`Recipe::terrain`].
    Terrain,
    /// [`Recipe::outline`], or a word or a mask in its place.
    Outline,
    /// [`Recipe::room`].
    Room,
    /// [`Recipe::ends`].
    Ends,
    /// [`Recipe::start`].
    Start,
    /// [`Recipe::goal`].
    Goal,
    /// One rule of [`Recipe::rules`], and its amount.
    Rule(Rule),
    /// [`Recipe::spell`], [`Recipe::sums`] or [`Recipe::reveals`].
    Exercise,
    /// [`Recipe::contest`].
    Contest,
}

impl Choice {
    /// Every choice.
    pub const ALL: &[Self] = &[
        Self::Algorithm,
        Self::Shape,
        Self::Size,
        Self::Floors,
        Self::Braid,
        Self::Weave,
        Self::Newest,
        Self::Terrain,
        Self::Outline,
        Self::Room,
        Self::Ends,
        Self::Start,
        Self::Goal,
        Self::Rule(Rule::Cheeses),
        Self::Rule(Rule::Locks),
        Self::Rule(Rule::OneWay),
        Self::Rule(Rule::Portals),
        Self::Rule(Rule::Ice),
        Self::Rule(Rule::Cat),
        Self::Exercise,
        Self::Contest,
    ];

    fn differs(self, one: &Recipe, other: &Recipe) -> bool {
        match self {
            Self::Algorithm => one.algorithm != other.algorithm,
            Self::Shape => one.shape != other.shape,
            Self::Size => one.size() != other.size(),
            Self::Floors => one.floors != other.floors,
            Self::Braid => one.braid != other.braid,
            Self::Weave => one.weave != other.weave,
            Self::Newest => one.newest != other.newest,
            Self::Terrain => one.terrain != other.terrain,
            Self::Outline => (one.outline, one.mask_text) != (other.outline, other.mask_text),
            Self::Room => one.room != other.room,
            Self::Ends => one.ends != other.ends,
            Self::Start => one.start != other.start,
            Self::Goal => one.goal != other.goal,
            Self::Rule(rule) => one.rules.amount(rule) != other.rules.amount(rule),
            Self::Exercise => {
                (one.spell, one.sums, one.reveals) != (other.spell, other.sums, other.reveals)
            }
            Self::Contest => one.contest != other.contest,
        }
    }
}

/// What [`Recipe::changed`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repaired {
    /// The recipe. It passes [`Recipe::check`] unless the change itself is out of range.
    pub recipe: Recipe,
    /// The other choices that had to give way, to tell the user of.
    pub adjusted: Vec<Choice>,
}

impl Recipe {
    /// Whether `choice` means anything beside the rest of this recipe, so that a form should show it.
    pub fn offers(&self, choice: Choice) -> bool {
        let has_cells = !self.algorithm.is_tiled();
        match choice {
            Choice::Floors => self.algorithm.supports_floors() && !self.rules.cat,
            Choice::Weave => has_cells && self.shape.can_be_bridged() && !self.rules.makes_a_room(),
            Choice::Terrain => !self.rules.makes_a_room(),
            Choice::Rule(Rule::Ice) => self.shape.has_straight_lines(),
            Choice::Rule(Rule::Cat) => self.shape.is_square() && self.floors == 1,
            Choice::Newest => self.algorithm == Algorithm::GrowingTree,
            Choice::Outline => has_cells,
            Choice::Room => has_cells && self.grid().is_ok_and(|grid| grid.room(2).is_some()),
            _ => true,
        }
    }

    /// The algorithms that can carve this recipe's shape and floors.
    pub fn algorithms(&self) -> impl Iterator<Item = Algorithm> + use<> {
        let (shape, floors) = (self.shape, self.floors);
        let fits =
            move |it: &Algorithm| it.supports(shape) && (floors <= 1 || it.supports_floors());
        Algorithm::ALL.iter().copied().filter(fits)
    }

    /// A comfortable size for this kind of maze. An outline needs more cells to be recognised, and
    /// a puzzle fewer to be thought through.
    pub fn usual_size(&self) -> (u32, u32) {
        if !self.rules.is_empty() {
            return self.puzzle_size(None);
        }
        let plain = Self::new(self.algorithm, self.shape);
        match self.has_picture() {
            true => self.sized_for_mask(None).size(),
            false => self.size_for_use().unwrap_or(plain.size()),
        }
    }

    /// This recipe after `change`, with whatever no longer goes with that put right.
    ///
    /// What `change` sets is kept. A size or ends that were the usual ones become the usual ones
    /// of the new kind of maze, and a new shape always takes its own usual size. What belongs to
    /// one maze and is on no form goes: the `spread` and `aim` of the rules.
    ///
    /// ```
    /// use hedgerow_maze::{Algorithm, Choice, Recipe, Shape};
    ///
    /// let rows = Recipe::new(Algorithm::Eller, Shape::Square);
    /// let tower = rows.changed(|recipe| recipe.floors = 3);
    /// assert_eq!(tower.recipe.algorithm, Algorithm::Backtracker);
    /// assert_eq!(tower.adjusted, [Choice::Algorithm]);
    /// ```
    pub fn changed(self, change: impl FnOnce(&mut Self)) -> Repaired {
        let mut asked = self;
        (asked.rules.spread, asked.rules.aim) = (false, None);
        change(&mut asked);
        let is_kept = |choice: Choice| choice.differs(&self, &asked);
        let mut recipe = asked;
        recipe.settle_uses(&self, is_kept);
        recipe.settle_rules(is_kept);
        recipe.settle_kind(is_kept);
        let is_new_shape = recipe.shape != self.shape;
        let was_usual = self.size() == self.usual_size();
        if !is_kept(Choice::Size) && (is_new_shape || was_usual) {
            (recipe.width, recipe.height) = recipe.usual_size();
        }
        if !is_kept(Choice::Ends) && self.ends == Ends::default_for(self.shape) {
            recipe.ends = Ends::default_for(recipe.shape);
        }
        if is_new_shape {
            recipe.start = recipe.start.filter(|_| is_kept(Choice::Start));
            recipe.goal = recipe.goal.filter(|_| is_kept(Choice::Goal));
        }
        // Each step gives up one choice, so there are no more steps than choices.
        for _ in Choice::ALL {
            if let Err(error) = recipe.check() {
                recipe.give_way(&error, is_kept);
            }
        }
        let adjusted = Choice::ALL.iter().copied().filter(|it| it.differs(&asked, &recipe));
        Repaired { adjusted: adjusted.collect(), recipe }
    }

    /// This recipe made ready to fill a [`Mask`](crate::Mask), which needs cells, and as many of
    /// them as an outline does.
    #[must_use]
    #[doc(hidden)]
    pub fn for_mask(self) -> Self {
        let on_cells = |recipe: &mut Self| {
            if recipe.algorithm.is_tiled() {
                recipe.algorithm = Algorithm::default();
            }
        };
        let plain = Self { outline: None, mask_text: Text::EMPTY, ..self }.changed(on_cells).recipe;
        plain.changed(|recipe| *recipe = recipe.sized_for_mask(None)).recipe
    }

    /// Settles words, exercises and contests. One that is new has its way, and an old one gives way.
    fn settle_uses(&mut self, before: &Self, is_kept: impl Fn(Choice) -> bool) {
        if self.outline.is_some()
            && self.mask_text != before.mask_text
            && !self.mask_text.is_empty()
        {
            self.outline = None;
        } else if self.outline.is_some() {
            self.mask_text = Text::EMPTY;
        }
        let newest =
            [self.spell != before.spell, self.sums != before.sums, self.reveals != before.reveals];
        if self.exercise().is_some() && is_kept(Choice::Exercise) {
            self.spell = if newest[0] { self.spell } else { Text::EMPTY };
            self.sums = self.sums.filter(|_| newest[1]);
            self.reveals &= newest[2];
        }
        let suited = match self.exercise() {
            _ if self.contest && !is_kept(Choice::Exercise) => self.as_contest(),
            Some(Exercise::Reveal) => self.as_reveal(),
            Some(Exercise::Sums(_)) => Self { floors: 1, contest: false, ..self.with_one_way() },
            Some(_) => Self { contest: false, ..self.with_one_way() },
            None => return,
        };
        if Choice::ALL.iter().all(|choice| !is_kept(*choice) || !choice.differs(self, &suited)) {
            *self = suited;
        } else {
            (self.spell, self.sums, self.reveals, self.contest) = (Text::EMPTY, None, false, false);
        }
    }

    /// Settles ice and the cat, which do not go with everything.
    fn settle_rules(&mut self, is_kept: impl Fn(Choice) -> bool) {
        let wants_rough_floor = (self.weave > 0 && is_kept(Choice::Weave))
            || (self.terrain > 0 && is_kept(Choice::Terrain));
        for (rule, rival) in [(Rule::Cat, Rule::Ice), (Rule::Ice, Rule::Cat)] {
            let choice = Choice::Rule(rule);
            if self.rules.has(rule) && is_kept(choice) {
                if rule == Rule::Cat && !is_kept(Choice::Floors) {
                    self.floors = 1;
                }
                if !self.offers(choice) && !is_kept(Choice::Shape) {
                    self.shape = Shape::default();
                }
                if !is_kept(Choice::Rule(rival)) {
                    self.rules.set(rival, false);
                }
            } else if wants_rough_floor || !self.offers(choice) {
                self.rules.set(rule, false);
            }
        }
        if !self.offers(Choice::Terrain) && !wants_rough_floor {
            self.terrain = 0;
        }
        for rule in self.rules.kinds() {
            let most = self.rules.most(rule);
            if !is_kept(Choice::Rule(rule)) {
                self.rules.set_amount(rule, self.rules.amount(rule).min(most));
            } else if self.rules.amount(rule) > most && !is_kept(Choice::Rule(Rule::Cat)) {
                self.rules.cat &= !matches!(rule, Rule::Cheeses | Rule::Locks);
            }
        }
    }

    /// Settles the algorithm, the shape and the options that only some of them take.
    fn settle_kind(&mut self, is_kept: impl Fn(Choice) -> bool) {
        let wants_weave = self.weave > 0 && is_kept(Choice::Weave);
        let wants_cells = wants_weave
            || (self.has_picture() && is_kept(Choice::Outline))
            || (self.has_room() && is_kept(Choice::Room));
        let wants_floors = self.floors > 1 && is_kept(Choice::Floors);
        let is_unfit = (wants_cells && self.algorithm.is_tiled())
            || (wants_floors && !self.algorithm.supports_floors())
            || !self.algorithm.supports(self.shape);
        if is_unfit && !is_kept(Choice::Algorithm) {
            self.algorithm = Algorithm::default();
        }
        let is_unfit =
            !self.algorithm.supports(self.shape) || (wants_weave && !self.shape.can_be_bridged());
        if is_unfit && !is_kept(Choice::Shape) {
            self.shape = Shape::default();
        }
        if !self.offers(Choice::Floors) && !wants_floors {
            self.floors = 1;
        }
        if !self.offers(Choice::Weave) && !wants_weave {
            self.weave = 0;
        }
        if self.algorithm.is_tiled() && !wants_cells {
            (self.outline, self.mask_text, self.room) = (None, Text::EMPTY, 0);
        }
    }

    /// Mends what has to do with the size, unless that is to be kept.
    fn give_way(&mut self, error: &Error, is_kept: impl Fn(Choice) -> bool) {
        let may = |choice| !is_kept(choice);
        match (error, error.fault()) {
            (&Error::RoomTooLarge { fits }, _) if may(Choice::Room) => self.room = fits,
            (Error::RoomTooLarge { .. }, _) if may(Choice::Size) => {
                // Twice the room's width and a corridor round it hold it on every shape.
                let side = self.room.saturating_mul(2).saturating_add(5);
                let grown = self.with_size(self.width.max(side), self.height.max(side));
                *self = if grown.grid().is_ok() { grown } else { *self };
            }
            (Error::StartOffMaze { .. }, _) | (_, Some(Fault::SameEnds)) if may(Choice::Start) => {
                self.start = None;
            }
            (Error::GoalOffMaze { .. }, _) | (_, Some(Fault::SameEnds)) if may(Choice::Goal) => {
                self.goal = None;
            }
            (&Error::FloorsTooLarge { fits, .. }, _) if may(Choice::Size) => {
                (self.width, self.height) = (self.width.min(fits), self.height.min(fits));
            }
            (Error::WalkTooLong { .. }, _) | (_, Some(Fault::TooFewTiles)) if may(Choice::Size) => {
                (self.width, self.height) = self.usual_size();
            }
            (
                _,
                Some(Fault::ContestRules | Fault::RevealNeedsSquares | Fault::ExerciseTooLarge),
            ) => {
                if may(Choice::Size) {
                    (self.width, self.height) = self.usual_size();
                } else if may(Choice::Contest) && may(Choice::Exercise) {
                    (self.spell, self.sums) = (Text::EMPTY, None);
                    (self.reveals, self.contest) = (false, false);
                }
            }
            (Error::PuzzleTooLarge { .. } | Error::PuzzleTooSmall { .. }, _) => {
                if may(Choice::Size) && self.size() != self.usual_size() {
                    (self.width, self.height) = self.usual_size();
                } else if let Some(rule) =
                    self.rules.kinds().filter(|&rule| may(Choice::Rule(rule))).last()
                {
                    self.rules.set(rule, false);
                }
            }
            _ => {}
        }
    }
}
