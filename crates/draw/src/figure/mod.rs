//! A maze as layers of marks on a canvas.

mod blocks;
mod bridges;
mod chain;
mod ends;
mod floor;
mod route;
mod walls;

pub(crate) use ends::Gap;

use hedgerow_maze::geometry::Rect;
use hedgerow_maze::{Maze, Place};

use crate::Theme;

/// Draws one maze, in maze units, a layer at a time.
///
/// From the bottom up the layers are [`floor`](Self::floor), any [`fill_cell`](Self::fill_cell),
/// [`walls`](Self::walls), whoever stands in a tunnel, [`bridges`](Self::bridges), any
/// [`route`](Self::route), the [`entrance`](Self::entrance) and each [`goal`](Self::goal). The
/// background is the caller's to paint.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    maze: &'a Maze,
    theme: &'a Theme,
    view: Rect,
}

impl<'a> Figure<'a> {
    /// The whole of `maze`.
    pub fn new(maze: &'a Maze, theme: &'a Theme) -> Self {
        Self { maze, theme, view: maze.grid().bounds().grown(1.0) }
    }

    /// The same figure, leaving out what cannot be seen in `view`, so that a layer costs only as
    /// much as is visible. It does not clip.
    #[must_use]
    pub fn within(self, view: Rect) -> Self {
        Self { view, ..self }
    }

    /// The rectangle that holds the maze and its outer wall.
    pub fn bounds(&self) -> Rect {
        self.maze.grid().bounds().grown(self.wall_width() / 2.0)
    }

    /// The free width of a corridor, which is the right size for a piece of art.
    pub fn corridor(&self) -> f64 {
        1.0 - self.wall_width()
    }

    fn wall_width(&self) -> f64 {
        if self.maze.is_tiled() { 0.0 } else { self.theme.wall_width.clamp(0.0, 0.9) }
    }

    /// The view, with room for the marks that reach into it from outside.
    fn reach(&self) -> Rect {
        self.view.grown(1.0)
    }

    fn visible_cells(&self) -> impl Iterator<Item = Place> + use<> {
        self.maze.grid().cells_in(self.reach())
    }

    /// The visible columns and rows of a square grid.
    fn visible_span(&self) -> [std::ops::Range<u32>; 2] {
        let (Rect { min, max }, (width, height)) = (self.reach(), self.maze.grid().size());
        [(min.x, max.x, width), (min.y, max.y, height)]
            .map(|(from, to, limit)| (from as u32).min(limit)..(to.ceil() as u32).min(limit))
    }
}

/// A steady number from 0 to 1 for each place and purpose, to scatter texture with.
fn scatter(place: Place, purpose: u32) -> f64 {
    let mut bits = place.0.wrapping_mul(0x9e37_79b9) ^ purpose.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    f64::from((bits ^ bits >> 13) & 0xffff) / 65536.0
}

/// Calls `found` with each longest run of `range` in which `holds`.
fn for_each_run(
    range: std::ops::Range<u32>,
    mut holds: impl FnMut(u32) -> bool,
    mut found: impl FnMut(u32, u32),
) {
    let mut first = range.start;
    for index in range.start..=range.end {
        if index == range.end || !holds(index) {
            if first < index {
                found(first, index);
            }
            first = index + 1;
        }
    }
}
