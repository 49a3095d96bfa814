//! Open every cell to the north or to the west, by the toss of a coin.

use crate::generate::carver::Carver;
use crate::grid::Square;
use crate::{Error, Side};

pub(super) fn carve<const W: bool>(carver: &mut Carver<Square, W>) -> Result<(), Error> {
    let Square { width, height } = carver.lattice;
    for y in 0..height {
        for x in u32::from(y == 0)..width {
            carver.step_over_grid(y * width + x)?;
            let north = x == 0 || (y > 0 && carver.random.coin());
            carver.open_if(true, y * width + x, if north { Side::NORTH } else { Side::WEST });
        }
    }
    Ok(())
}
