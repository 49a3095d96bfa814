//! Carve each row in runs of random length, and open one random cell of each run to the north.

use crate::generate::Event;
use crate::generate::carver::Carver;
use crate::grid::Square;
use crate::{Error, Side};

pub(super) fn carve<const W: bool>(carver: &mut Carver<Square, W>) -> Result<(), Error> {
    let Square { width, height } = carver.lattice;
    for y in 0..height {
        let (mut run_start, row_end) = (y * width, (y + 1) * width);
        for cell in y * width..row_end {
            carver.step_over_grid(cell)?;
            carver.tell(Event::Listed, cell);
            if cell + 1 < row_end && (y == 0 || carver.random.coin()) {
                carver.open_if(true, cell, Side::EAST);
                continue;
            }
            if y > 0 {
                let chosen = run_start + carver.random.below(cell + 1 - run_start);
                carver.open_if(true, chosen, Side::NORTH);
            }
            (run_start..=cell).for_each(|cell| carver.tell(Event::Unlisted, cell));
            run_start = cell + 1;
        }
    }
    Ok(())
}
