//! The few things that an algorithm can do to a maze.

use super::Event;
use super::work::{Observer, Work};
use crate::bits::Bits;
use crate::grid::{Lattice, Sides, Square};
use crate::progress::Progress;
use crate::random::Random;
use crate::{Error, Grid, Place, Side};

/// A maze under construction on a known lattice. Unless `WATCHED`, events compile to nothing.
///
/// What the hot loops use is held directly, so that it can stay in registers.
pub(super) struct Carver<'w, 'a, L, const WATCHED: bool> {
    pub(super) lattice: L,
    pub(super) random: Random,
    /// How many cells the mask leaves.
    pub(super) cells: u32,
    pub(super) progress: &'w mut Progress<'a>,
    open: &'w mut [u64],
    pub(super) absent: Option<&'w Bits>,
    pub(super) grid: Grid,
    observer: &'w mut Option<Observer<'a>>,
}

impl<'w, 'a, L: Lattice, const WATCHED: bool> Carver<'w, 'a, L, WATCHED> {
    pub(super) fn new(lattice: L, work: &'w mut Work<'a>) -> Self {
        let Work { maze, random, observer, progress } = work;
        let absent = maze.absent.as_ref();
        Self {
            lattice,
            random: Random::new(random.word()),
            cells: lattice.cell_count() - absent.map_or(0, Bits::count) as u32,
            progress,
            open: &mut maze.open.words,
            absent,
            grid: maze.grid,
            observer,
        }
    }

    #[inline(always)]
    pub(super) fn tell(&mut self, event: impl FnOnce(Place) -> Event, cell: u32) {
        if WATCHED && let Some(observer) = self.observer {
            observer(event(Place(cell)));
        }
    }

    /// Tells of an event at one side of `cell`.
    #[inline(always)]
    pub(super) fn tell_side(&mut self, event: fn(Place, Side) -> Event, cell: u32, side: u8) {
        let lattice = self.lattice;
        self.tell(|place| event(place, lattice.public_side(cell, side)), cell);
    }

    /// Counts a step of work, after which `done` cells are carved.
    #[inline(always)]
    pub(super) fn step(&mut self, done: u32) -> Result<(), Error> {
        self.progress.step(done, self.cells)
    }

    /// Whether a passage, or in a tile maze a tile, is open.
    #[inline(always)]
    pub(super) fn bit(&self, index: usize) -> bool {
        self.open[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_open(&self, cell: u32, side: u8) -> bool {
        self.bit(self.lattice.passage(cell, side, self.lattice.across(cell, side)))
    }

    /// Opens what is closed, or closes what is open, if `wanted`. It has no branch to mispredict.
    #[inline(always)]
    pub(super) fn flip_bit(&mut self, index: usize, wanted: bool) {
        self.open[index / 64] ^= u64::from(wanted) << (index % 64);
    }

    /// Opens passage `first + n` for each bit n that is set in `bits`.
    #[inline(always)]
    pub(super) fn open_bits(&mut self, first: usize, bits: u64) {
        let spread = u128::from(bits) << (first % 64);
        self.open[first / 64] |= spread as u64;
        if let Some(next) = self.open.get_mut(first / 64 + 1) {
            *next |= (spread >> 64) as u64;
        }
    }

    /// A bit per cell, already set for those that are masked out, so that nothing enters them.
    pub(super) fn marks(&self) -> Result<Bits, Error> {
        let mut marks = Bits::zeroed(self.lattice.cell_count() as usize)?;
        if let Some(absent) = self.absent {
            marks.words.copy_from_slice(&absent.words);
        }
        Ok(marks)
    }

    /// The cells that the mask cuts away.
    pub(super) fn absent_cells(&self) -> impl Iterator<Item = u32> {
        let count = if self.absent.is_some() { self.lattice.cell_count() } else { 0 };
        (0..count).filter(|&cell| !self.has(cell))
    }

    /// Whether the mask leaves `cell`.
    #[inline(always)]
    pub(super) fn has(&self, cell: u32) -> bool {
        self.absent.is_none_or(|absent| !absent.get(cell as usize))
    }

    /// Chooses the middle cell, or the next one that the mask leaves, as the first of the maze.
    pub(super) fn middle_root(&mut self) -> u32 {
        let (middle, count) = (self.lattice.middle_cell(), self.lattice.cell_count());
        let root = (middle..count).chain(0..middle).find(|&cell| self.has(cell)).unwrap_or(middle);
        self.tell(Event::Rooted, root);
        root
    }

    /// Chooses the first cell of the maze at random.
    pub(super) fn random_root(&mut self) -> u32 {
        loop {
            let cell = self.random.below(self.lattice.cell_count());
            if self.has(cell) {
                self.tell(Event::Rooted, cell);
                return cell;
            }
        }
    }

    /// The sides of `cell` behind which lies a cell that is not in `marks`.
    #[inline(always)]
    pub(super) fn unmarked(&self, cell: u32, marks: &Bits) -> Sides {
        self.lattice.sides_where(cell, |other| !marks.get(other as usize))
    }

    /// Breaks a wall, and returns the cell behind it.
    #[inline(always)]
    pub(super) fn open(&mut self, cell: u32, side: u8) -> u32 {
        self.tell_side(Event::Opened, cell, side);
        self.open_untold(cell, side)
    }

    /// As [`open`](Self::open), for a wall that the observer has already been told is broken.
    #[inline(always)]
    pub(super) fn open_untold(&mut self, cell: u32, side: u8) -> u32 {
        let other = self.lattice.across(cell, side);
        self.flip_bit(self.lattice.passage(cell, side, other), true);
        other
    }

    /// As [`open_untold`](Self::open_untold) if `wanted`, with no branch. It may be open already.
    #[inline(always)]
    pub(super) fn open_untold_if(&mut self, wanted: bool, cell: u32, side: u8) {
        let index = self.lattice.passage(cell, side, self.lattice.across(cell, side));
        self.open[index / 64] |= u64::from(wanted) << (index % 64);
    }

    /// Breaks a random one of `sides`, and returns the cell behind it.
    #[inline(always)]
    pub(super) fn open_any(&mut self, cell: u32, sides: Sides) -> u32 {
        let side = sides.pick::<L>(&mut self.random);
        self.open(cell, side)
    }
}

/// For the algorithms that work on the whole rectangle, as if there were no mask.
impl<const WATCHED: bool> Carver<'_, '_, Square, WATCHED> {
    /// Counts a step of work, after which `done` cells of the rectangle are finished.
    #[inline(always)]
    pub(super) fn step_over_grid(&mut self, done: u32) -> Result<(), Error> {
        self.progress.step(done, self.lattice.cell_count())
    }

    /// Breaks a standing wall if that is `wanted` and the mask leaves both its cells.
    #[inline(always)]
    pub(super) fn open_if(&mut self, wanted: bool, cell: u32, side: Side) {
        self.flip_if(wanted, cell, side, Event::Opened);
    }

    /// The opposite of [`open_if`](Self::open_if).
    #[inline(always)]
    pub(super) fn close_if(&mut self, wanted: bool, cell: u32, side: Side) {
        self.flip_if(wanted, cell, side, Event::Closed);
    }

    #[inline(always)]
    fn flip_if(&mut self, wanted: bool, cell: u32, side: Side, event: fn(Place, Side) -> Event) {
        let other = self.lattice.across(cell, side.0);
        if self.has(cell) && self.has(other) {
            self.flip_bit(self.lattice.passage(cell, side.0, other), wanted);
            if wanted {
                self.tell(|cell| event(cell, side), cell);
            }
        }
    }
}
