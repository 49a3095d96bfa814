//! Row by row: join neighbours of different sets at random, then carry each set down at least once.
//! The last row joins all that is still apart.

use crate::bits::try_collect;
use crate::generate::carver::Carver;
use crate::grid::Square;
use crate::{Error, Side};

pub(super) fn carve<const W: bool>(carver: &mut Carver<Square, W>) -> Result<(), Error> {
    let Square { width, height } = carver.lattice;
    let mut row = Row::new(width)?;
    for y in 0..height {
        let is_last = y + 1 == height;
        // One random word tosses the coins of 64 columns, and only heads cost any work.
        for (first, columns) in words(width - 1) {
            let heads = if is_last { columns } else { columns & carver.random.word() };
            for x in ones(heads).map(|bit| first + bit) {
                carver.step_over_grid(y * width + x)?;
                carver.open_if(row.splice(x, x + 1), y * width + x, Side::EAST);
            }
        }
        for (first, columns) in words(if is_last { 0 } else { width }) {
            carver.step_over_grid((y + 1) * width)?;
            let mut going_down = columns;
            for bit in ones(columns & carver.random.word()) {
                going_down ^= u64::from(row.splice(first + bit, first + bit)) << bit;
            }
            ones(going_down)
                .for_each(|bit| carver.open_if(true, y * width + first + bit, Side::SOUTH));
        }
    }
    Ok(())
}

/// `count` columns in groups of 64: the first of each, and a bit for each that it has.
fn words(count: u32) -> impl Iterator<Item = (u32, u64)> {
    (0..count)
        .step_by(64)
        .map(move |first| (first, u64::MAX >> 64u32.saturating_sub(count - first)))
}

/// The positions of the bits that are set.
fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// The sets of one row, each a ring of columns in order. Passages cannot cross, so two neighbours
/// share a set only if one follows the other in its ring.
struct Row {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Row {
    fn new(width: u32) -> Result<Self, Error> {
        Ok(Self { next: try_collect(0..width)?, previous: try_collect(0..width)? })
    }

    /// Makes `to` follow `x`, and says whether that is a change. The next column thus joins the set
    /// of `x` unless it is in it, and `x` itself leaves its set unless it is the last there.
    #[inline(always)]
    fn splice(&mut self, x: u32, to: u32) -> bool {
        let followed = self.next[x as usize];
        for (from, to) in [(self.previous[to as usize], followed), (x, to)] {
            self.next[from as usize] = to;
            self.previous[to as usize] = from;
        }
        followed != to
    }
}
