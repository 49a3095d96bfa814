//! The picture of a maze whose walls fit no grid, and the lines that its corridors were traced as.

use std::fmt;
use std::sync::Arc;

use super::Maze;
use super::fingerprint::Hash;
use crate::geometry::Point;
use crate::{Error, Fault, Place};

/// Each of red, green and blue keeps four bits, and this spreads them over a byte again.
const SPREAD: u16 = 17;
/// The lowest four bits of a run hold the logarithm of its length.
const LENGTH_MASK: u16 = 15;

/// The picture that shows the walls of a traced maze, such as a round one or one drawn by hand.
///
/// Such a maze has fine square cells, of which a mask leaves only a line down the middle of each
/// corridor. The picture covers the whole grid, and is drawn in the stead of the cells' walls.
#[derive(Clone, PartialEq, Eq)]
pub struct Tracing {
    fingerprint: u64,
    size: (u32, u32),
    corridor: u32,
    runs: Arc<[u16]>,
}

impl Tracing {
    /// The most pixels along a side. Every graphics card takes a texture so large.
    pub const LONGEST_SIDE: u32 = 2048;

    /// From the red, green and blue of each pixel in reading order, which are rounded to 4,096
    /// colours. The corridors are about `corridor` cells wide.
    ///
    /// # Errors
    /// If the pixels do not fill `size`, a side is too long, or `corridor` is 0.
    pub fn new(size: (u32, u32), corridor: u32, pixels: &[[u8; 3]]) -> Result<Self, Error> {
        let code = |colour: &[u8; 3]| {
            colour.iter().fold(0, |code, &part| (code | ((u16::from(part) + 8) / SPREAD)) << 4)
        };
        let mut runs = Vec::new();
        for run in pixels.chunk_by(|one, other| code(one) == code(other)) {
            let mut left = run.len();
            while left > 0 {
                let power = (left.ilog2() as u16).min(LENGTH_MASK);
                runs.push(code(&run[0]) | power);
                left -= 1 << power;
            }
        }
        Self::from_packed(size, corridor, runs)
    }

    /// The tracing whose [`packed`](Self::packed) pixels are `runs`.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    #[doc(hidden)]
    pub fn from_packed(size: (u32, u32), corridor: u32, runs: Vec<u16>) -> Result<Self, Error> {
        let pixels: u64 = runs.iter().map(|run| 1 << (run & LENGTH_MASK)).sum();
        let fits = |length: u32| (1..=Self::LONGEST_SIDE).contains(&length);
        let is_whole = pixels == u64::from(size.0) * u64::from(size.1);
        Fault::BadTracing.unless(is_whole && [size.0, size.1, corridor].into_iter().all(fits))?;
        let mut hash = Hash(0);
        hash.add([size.0, size.1, corridor].map(u64::from));
        hash.add(runs.iter().map(|&run| run.into()));
        Ok(Self { fingerprint: hash.0, size, corridor, runs: runs.into() })
    }

    /// Runs of one colour. From the highest, four bits each: red, green, blue, and the length as a
    /// power of two.
    #[doc(hidden)]
    pub fn packed(&self) -> &[u16] {
        &self.runs
    }

    /// Pixels across and down.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// The red, green and blue of each pixel, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = [u8; 3]> + '_ {
        self.runs.iter().flat_map(|run| {
            let colour = [12, 8, 4].map(|shift| ((run >> shift & 15) * SPREAD) as u8);
            std::iter::repeat_n(colour, 1 << (run & LENGTH_MASK))
        })
    }

    /// How many cells wide the corridors in the picture are.
    pub fn corridor(&self) -> u32 {
        self.corridor
    }

    /// A hash of it all, by which a canvas can know a picture that it has met.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}

impl fmt::Debug for Tracing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Tracing");
        fields.field("size", &self.size).field("corridor", &self.corridor).finish_non_exhaustive()
    }
}

impl Maze {
    /// The picture that shows its walls, if it was traced from one.
    pub fn tracing(&self) -> Option<&Tracing> {
        self.tracing.as_ref()
    }

    /// Lays the maze on a picture. Call it last, as any edit but a move of the ends takes it off.
    ///
    /// # Errors
    /// Unless the maze is one floor of square cells with no rule, bridge or terrain.
    pub fn set_tracing(&mut self, tracing: Tracing) -> Result<(), Error> {
        let is_plain = !(self.tiled || self.has_rules() || self.has_terrain());
        Fault::BadTracing
            .unless(is_plain && self.grid.is_plain_squares() && self.crossings.is_empty())?;
        (self.id, self.tracing) = (None, Some(tracing));
        Ok(())
    }

    /// The mean of the cells before and after `place`, so that a slanting line is no staircase.
    pub(super) fn traced_centre(&self, place: Place, tracing: &Tracing) -> Point {
        let only_two = |place| {
            let mut ways = self.neighbours(place);
            Some([ways.next()?, ways.next()?]).filter(|_| ways.next().is_none())
        };
        let arm = |first: Place| {
            let onward = move |&(behind, here): &(Place, Place)| {
                Some((here, only_two(here)?.into_iter().find(|&next| next != behind)?))
            };
            std::iter::successors(Some((place, first)), onward).map(|(_, at)| self.grid.centre(at))
        };
        let own = self.grid.centre(place);
        let Some([one, other]) = only_two(place) else { return own };
        let pairs = arm(one).zip(arm(other)).take(tracing.corridor.div_ceil(2).min(8) as usize);
        let (sum, count) =
            pairs.fold((own, 1.0), |(sum, count), (a, b)| (sum + a + b, count + 2.0));
        sum * (1.0 / count)
    }
}
