//! Opening many passages at once, from a note on each cell of the side by which it was joined.

use crate::generate::carver::Carver;
use crate::grid::Lattice;

/// The root and masked cells, which lead nowhere.
pub(super) const NO_ARROW: u8 = u8::MAX;
/// A word of a square maze holds two passages for each of so many cells.
const CELLS_PER_WORD: usize = 32;
const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The lowest two bits of each of 32 bytes, side by side, after a shift right by `shift`.
#[inline(always)]
fn pairs(bytes: &[u8; CELLS_PER_WORD], shift: u32) -> u64 {
    bytes.as_chunks().0.iter().rfold(0, |all, &eight| {
        let twos = u64::from_le_bytes(eight) >> shift & 0x0303_0303_0303_0303;
        let fours = (twos | twos >> 6) & 0x000f_000f_000f_000f;
        // The product sets the four groups side by side in its top 16 bits.
        all << 16 | fours.wrapping_mul(1 << 48 | 1 << 36 | 1 << 24 | 1 << 12) >> 48
    })
}

impl<L: Lattice, const WATCHED: bool> Carver<'_, '_, L, WATCHED> {
    /// Opens the side in the low four bits of each of `arrows`, which are those of the cells from
    /// `first` on. The observer has been told already.
    pub(super) fn open_arrows(&mut self, mut first: u32, mut arrows: &[u8]) {
        if let Some(squares) = self.lattice.as_squares() {
            while first >= squares.width
                && let Some((word, rest)) = arrows.split_first_chunk()
            {
                let (sides, leads_on) = (pairs(word, 0), !pairs(word, 6) & EVEN_BITS);
                let (odd, high) = (sides & leads_on, sides >> 1 & leads_on);
                let [north, east, south, west] =
                    [leads_on & !(odd | high), odd & !high, high & !odd, high & odd];
                self.open_bits(first as usize * 2, east | south << 1);
                self.open_bits((first - 1) as usize * 2, west);
                self.open_bits((first - squares.width) as usize * 2, north << 1);
                (first, arrows) = (first + CELLS_PER_WORD as u32, rest);
            }
        }
        for (cell, &arrow) in (first..).zip(arrows).filter(|&(_, &arrow)| arrow != NO_ARROW) {
            self.open_untold(cell, arrow & 0xf);
        }
    }
}
