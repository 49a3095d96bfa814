//! Silhouettes, and how one is laid on a grid.

mod fit;
mod outlines;

pub(crate) use fit::{Cut, Placement, Silhouette, coarseness};

use std::sync::Arc;

use crate::bits::Bits;
use crate::geometry::{Point, Rect};
use crate::progress::Progress;
use crate::{Error, Fault, Grid, Maze};

/// A silhouette for a maze to fill, as a bitmap.
///
/// On a square grid of the mask's own size, each pixel is one cell. On any other grid the mask is
/// scaled to fit, keeps its proportions and is centred.
///
/// ```
/// use hedgerow_maze::{Mask, Recipe};
///
/// let frame = Mask::from_fn(9, 9, |x, y| !(3..6).contains(&x) || !(3..6).contains(&y))?;
/// let maze = Recipe::default().with_size(9, 9).generator().mask(&frame).run()?;
/// assert_eq!(maze.places().count(), 72);
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    width: u32,
    height: u32,
    inside: Bits,
}

impl Mask {
    /// The mask that holds the pixels where `is_inside(x, y)`.
    ///
    /// # Errors
    /// If no pixel is inside, or the size is past the limit of a square grid or the memory.
    pub fn from_fn(
        width: u32,
        height: u32,
        is_inside: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        match Maze::from_tiles(width, height, is_inside) {
            Ok(tiles) => Ok(Self { width, height, inside: tiles.open }),
            Err(Error::Empty) => Err(Fault::BlankMask.into()),
            Err(other) => Err(other),
        }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Whether the pixel at `x`, `y` is inside the silhouette.
    pub fn contains(&self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height && self.inside.get((y * self.width + x) as usize)
    }

    /// How many separate pieces the mask has on one floor of `grid`. A generator joins them with passages one
    /// cell wide, which is worth telling the user.
    ///
    /// # Errors
    /// If it leaves fewer than two cells, or the memory cannot be had.
    pub fn pieces(&self, grid: Grid) -> Result<u32, Error> {
        Ok(Cut::new(self, grid, &mut Progress::default())?.pieces)
    }
}

/// The mask that a maze was cut to, by which its border is drawn. The walls are the same without
/// it, so it counts for nothing when mazes are compared.
#[derive(Clone, Debug, Default)]
pub(crate) struct Kept(Option<Arc<Mask>>);

impl PartialEq for Kept {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Kept {}

impl Maze {
    /// The mask that it was cut to, if that is finer than its cells and it has not been edited.
    pub fn silhouette(&self) -> Option<&Mask> {
        self.silhouette.0.as_deref()
    }

    /// Keeps `mask`, at no more than 600 pixels a side, for drawing the border. The walls are taken
    /// on trust. Call it after any edit.
    #[doc(hidden)]
    pub fn set_silhouette(&mut self, mask: &Mask) {
        const LONGEST_SIDE: u32 = 600;
        /// With fewer pixels to a cell, a mask is a plan of cells.
        const FEWEST_PIXELS: f64 = 2.5;
        let scale = Placement::new(Rect::new(Point::default(), mask.extent()), self.grid).scale;
        let step = mask.width.max(mask.height).div_ceil(LONGEST_SIDE);
        let small = || {
            let [width, height] = [mask.width, mask.height].map(|side| side.div_ceil(step));
            Mask::from_fn(width, height, |x, y| mask.contains(x * step, y * step)).ok()
        };
        let kept = match step {
            _ if scale < FEWEST_PIXELS || !self.has_mask() => None,
            1 => Some(mask.clone()),
            _ => small(),
        };
        self.silhouette = Kept(kept.map(Arc::new));
    }
}

impl Silhouette for Mask {
    fn extent(&self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }

    fn covers(&self, at: Point) -> bool {
        at.x >= 0.0 && at.y >= 0.0 && self.contains(at.x as u32, at.y as u32)
    }
}
