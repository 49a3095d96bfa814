//! A maze as layers of marks on a canvas.

mod blocks;
mod bridges;
mod chain;
mod dressing;
mod ends;
mod floor;
mod ice;
mod labels;
mod pieces;
mod route;
mod scenery;
mod stairs;
mod strands;
mod walls;

pub(crate) use chain::for_each_stroke;
pub(crate) use ends::{Gap, is_room};
pub use pieces::Piece;

use hedgerow_maze::geometry::{Point, Rect};
use hedgerow_maze::rules::State;
use hedgerow_maze::{Maze, Place};

use crate::Theme;

/// Draws one maze, in maze units, a layer at a time.
///
/// From the bottom up the layers are [`floor`](Self::floor), any [`fill_cell`](Self::fill_cell),
/// [`walls`](Self::walls), whoever stands in a tunnel, [`bridges`](Self::bridges), any
/// [`route`](Self::route), the [`stairs`](Self::stairs), the [`entrance`](Self::entrance) and the
/// [`things`](Self::things), which are the goals and what the rules add. The background is the
/// caller's to paint. A [`World`](crate::World) adds [`surroundings`](Self::surroundings) under them
/// all, and [`life`](Self::life) and [`light`](Self::light) over the bridges.
///
/// Floors lie side by side where the maze's [`Grid`](hedgerow_maze::Grid) has them, so its
/// `cell_at` finds the cell under a point. [`only_floor`](Self::only_floor) draws one of them.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    maze: &'a Maze,
    theme: &'a Theme,
    view: Rect,
    only_floor: Option<u32>,
    state: Option<State>,
    /// The most pixels a cell that a world has detail for.
    finest: f64,
}

impl<'a> Figure<'a> {
    /// The whole of `maze`.
    pub fn new(maze: &'a Maze, theme: &'a Theme) -> Self {
        let view = maze.grid().bounds().grown(1.0);
        Self { maze, theme, view, only_floor: None, state: None, finest: f64::INFINITY }
    }

    /// The same figure, leaving out what cannot be seen in `view`, so that a layer costs only as
    /// much as is visible. It does not clip.
    #[must_use]
    pub fn within(self, view: Rect) -> Self {
        Self { view, ..self }
    }

    /// The same figure, with every layer kept to `floor`. It stays where it lies in the whole.
    #[must_use]
    pub fn only_floor(self, floor: u32) -> Self {
        Self { only_floor: Some(floor.min(self.maze.grid().floors() - 1)), ..self }
    }

    /// The same figure with a game in progress: the cat has moved, and what has been picked up is
    /// gone, with the gates that it opens.
    #[must_use]
    pub fn state(self, state: State) -> Self {
        Self { state: Some(state), ..self }
    }

    /// The same figure with no more of its world than shows at so many `pixels` a cell, for a
    /// format in which each mark adds to the file.
    pub(crate) fn no_finer_than(self, pixels: f64) -> Self {
        Self { finest: pixels, ..self }
    }

    fn played(&self) -> State {
        self.state.unwrap_or_else(|| self.maze.start_state())
    }

    /// Whether `place` is on a floor that is drawn, and in or near the view.
    fn shows(&self, place: Place) -> bool {
        self.floors().contains(&self.maze.floor_of(place))
            && self.reach().contains(self.maze.centre(place))
    }

    fn floors(&self) -> std::ops::Range<u32> {
        self.only_floor.map_or(0..self.maze.grid().floors(), |floor| floor..floor + 1)
    }

    /// The rectangle that holds the maze, or its one floor, and the outer wall.
    pub fn bounds(&self) -> Rect {
        let grid = self.maze.grid();
        self.only_floor
            .map_or(grid.bounds(), |floor| grid.floor_bounds(floor))
            .grown(self.wall_width() / 2.0)
    }

    /// The free width of a corridor, which is the right size for a piece of art.
    pub fn corridor(&self) -> f64 {
        self.maze.tracing().map_or(1.0 - self.wall_width(), |tracing| tracing.corridor().into())
    }

    fn wall_width(&self) -> f64 {
        if self.maze.is_tiled() || self.maze.tracing().is_some() {
            0.0
        } else {
            self.theme.wall_width.clamp(0.0, 0.9)
        }
    }

    /// The view, with room for the marks that reach into it from outside.
    fn reach(&self) -> Rect {
        let Rect { min, max } = self.view.grown(self.corridor().max(1.0));
        let Some(floor) = self.only_floor else { return Rect::new(min, max) };
        let floor = self.maze.grid().floor_bounds(floor).grown(1.0);
        Rect::new(
            Point::new(min.x.max(floor.min.x), min.y.max(floor.min.y)),
            Point::new(max.x.min(floor.max.x), max.y.min(floor.max.y)),
        )
    }

    /// The cells that this figure draws, in order: those in its view, and a few round them.
    #[doc(hidden)]
    pub fn visible_cells(&self) -> impl Iterator<Item = Place> + use<> {
        let (grid, reach) = (self.maze.grid(), self.reach());
        self.floors().flat_map(move |floor| grid.floor_cells_in(floor, reach))
    }

    /// The visible columns and rows of one floor of a square grid.
    fn visible_span(&self, floor: u32) -> [std::ops::Range<u32>; 2] {
        let (Rect { min, max }, (width, height)) = (self.reach(), self.maze.grid().size());
        let origin = self.maze.grid().floor_bounds(floor).min;
        let (min, max) = (min - origin, max - origin);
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
