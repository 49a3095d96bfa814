//! A set of the sides of one cell.

use crate::random::Random;

/// Bit n stands for side n. No cell has more than six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub(crate) u8);

/// A multiple of every number of sides, so that one draw chooses fairly from any set.
const DRAWS: usize = 60;

/// For each set, its members over and over. A look-up has no branch to mispredict.
static MEMBERS: [[u8; DRAWS]; 64] = {
    let mut table = [[0; DRAWS]; 64];
    let mut set = 1;
    while set < table.len() {
        let (mut draw, mut side) = (0, 0);
        while draw < DRAWS {
            if set >> side & 1 == 1 {
                table[set][draw] = side;
                draw += 1;
            }
            side = (side + 1) % 6;
        }
        set += 1;
    }
    table
};

impl Sides {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn contains(self, side: u8) -> bool {
        self.0 >> side & 1 == 1
    }

    /// A random member of a set that has one.
    #[inline(always)]
    pub(crate) fn pick(self, random: &mut Random) -> u8 {
        self.pick_by(Self::draw(random.word()))
    }

    /// A draw for [`pick_by`](Self::pick_by), from the low half of a random word.
    #[inline(always)]
    pub(crate) fn draw(word: u64) -> u8 {
        ((u64::from(word as u32) * DRAWS as u64) >> 32) as u8
    }

    #[inline(always)]
    pub(crate) fn pick_by(self, draw: u8) -> u8 {
        MEMBERS[usize::from(self.0 % 64)][usize::from(draw)]
    }
}

impl Iterator for Sides {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let side = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(side)
    }
}
