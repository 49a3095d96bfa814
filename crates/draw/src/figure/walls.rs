//! The walls of a cell maze.

use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::{Door, Place, Side};

use super::chain::for_each_stroke;
use super::{Figure, for_each_run};
use crate::{Canvas, Colour, WallStyle};

/// The most edges that are joined at once, which bounds the memory for a huge maze.
const BATCH: usize = 1 << 16;

impl Figure<'_> {
    /// Draws the walls, with gaps for the doors.
    pub fn walls(&self, canvas: &mut dyn Canvas) {
        match (self.skin(canvas), self.maze.is_tiled()) {
            // Its picture shows them.
            _ if self.maze.tracing().is_some() => return,
            (Some(skin), true) => return self.dress_blocks(canvas, skin),
            (Some(_), false) => return self.walls_where(canvas, |_| true),
            (None, true) => return self.blocks(canvas),
            (None, false) => {}
        }
        if self.has_relief(canvas) {
            let depth = (self.wall_width() * 0.33).min(0.07);
            let is_icy = self.maze.rules().ice.len() * 2 > self.maze.place_count();
            let ground = if is_icy { self.theme.ice } else { self.theme.floor };
            let shade = ground.mix(Colour::BLACK, if self.theme.is_dark { 0.3 } else { 0.07 });
            self.wall_layer(canvas, Point::new(depth * 0.5, depth * 1.9), shade);
            self.wall_layer(canvas, Point::new(0.0, depth), self.theme.wall_shadow);
        }
        self.wall_layer(canvas, Point::default(), self.theme.wall);
    }

    /// Draws the outer wall, and the walls beside the cells that are known: those that show in a
    /// fog. A tile maze has none of these, since a fog can just cover its blocks.
    pub fn walls_where(&self, canvas: &mut dyn Canvas, is_known: impl Fn(Place) -> bool) {
        if self.maze.is_tiled() {
            return;
        }
        let (grid, mut edges) = (self.maze.grid(), Vec::new());
        for cell in self.visible_cells() {
            for side in grid.sides(cell).filter(|&side| self.owns_wall(cell, side)) {
                let other = grid.neighbour(cell, side).filter(|&other| self.maze.contains(other));
                if is_known(cell) || other.is_none_or(&is_known) {
                    edges.extend(grid.edge(cell, side));
                }
            }
        }
        if let Some(skin) = self.skin(canvas) {
            edges.extend(self.abutments(is_known));
            return self.dress_walls(canvas, skin, edges);
        }
        for (drop, colour) in [(0.06, self.theme.wall_shadow), (0.0, self.theme.wall)] {
            for edge in edges.iter().filter(|_| colour.a > 0) {
                canvas.stroke(&[edge.shifted(Point::new(0.0, drop))], self.wall_width(), colour);
            }
        }
    }

    pub(super) fn has_relief(&self, canvas: &dyn Canvas) -> bool {
        self.theme.wall_shadow.a > 0 && canvas.scale().min(self.finest) >= 14.0
    }

    fn wall_layer(&self, canvas: &mut dyn Canvas, offset: Point, colour: Colour) {
        let width = self.wall_width();
        if self.maze.grid().shape().is_square() {
            // At a few pixels a cell, round ends cost much and show nothing.
            let is_block = self.theme.wall_style == WallStyle::Block || canvas.scale() < 4.0;
            let mut draw = |from: Point, to: Point| {
                let (from, to) = (from + offset, to + offset);
                if is_block {
                    let width = width.max((1.0 / canvas.scale()).min(0.5));
                    canvas.rect(Rect::new(from, to).grown(width / 2.0), colour);
                } else {
                    canvas.stroke(&[Edge::Line { from, to }], width, colour);
                }
            };
            return self.floors().for_each(|floor| self.straight_walls(floor, &mut draw));
        }
        let grid = self.maze.grid();
        let mut edges = self.visible_cells().flat_map(|cell| {
            let sides = grid.sides(cell).filter(move |&side| self.owns_wall(cell, side));
            sides.filter_map(move |side| Some(grid.edge(cell, side)?.shifted(offset)))
        });
        loop {
            let batch: Vec<_> = edges.by_ref().take(BATCH).collect();
            for_each_stroke(&batch, |stroke| canvas.stroke(stroke, width, colour));
            if batch.len() < BATCH {
                return;
            }
        }
    }

    /// Whether a wall stands on this side, and is not the neighbour's to draw.
    #[doc(hidden)]
    pub fn owns_wall(&self, cell: Place, side: Side) -> bool {
        let other =
            self.maze.grid().neighbour(cell, side).filter(|&other| self.maze.contains(other));
        self.maze.contains(cell)
            && !side.is_stair()
            && match other {
                Some(other) => cell < other && !self.maze.is_open(cell, side),
                None => !self.doors().any(|door| door == Door { cell, side }),
            }
    }

    /// Calls `found` with the ends of each straight run of wall on one floor of a square grid.
    fn straight_walls(&self, floor: u32, mut found: impl FnMut(Point, Point)) {
        let [columns, rows] = self.visible_span(floor);
        let (width, height) = self.maze.grid().size();
        let (passages, has_mask) = (self.maze.packed(), self.maze.has_mask());
        // Between the cell before a grid line, whose `side` it is, and the cell after it.
        let is_wall = |before: Option<u32>, after: Option<u32>, side: Side| match (before, after) {
            (Some(cell), Some(_)) if !has_mask => {
                let bit = cell as usize * 2 + usize::from(side == Side::SOUTH);
                passages[bit / 64] >> (bit % 64) & 1 == 0
            }
            _ => {
                before.is_some_and(|cell| self.owns_wall(Place(cell), side))
                    || after.is_some_and(|cell| self.owns_wall(Place(cell), Side(side.0 ^ 2)))
            }
        };
        let (first, origin) = (floor * width * height, self.maze.grid().floor_bounds(floor).min);
        let cell = |x: u32, y: u32| (x < width && y < height).then(|| first + y * width + x);
        let corner = |x: u32, y: u32| origin + Point::new(x.into(), y.into());
        for y in rows.start..=rows.end {
            let holds = |x| is_wall(cell(x, y.wrapping_sub(1)), cell(x, y), Side::SOUTH);
            for_each_run(columns.clone(), holds, |from, to| found(corner(from, y), corner(to, y)));
        }
        for x in columns.start..=columns.end {
            let holds = |y| is_wall(cell(x.wrapping_sub(1), y), cell(x, y), Side::EAST);
            for_each_run(rows.clone(), holds, |from, to| found(corner(x, from), corner(x, to)));
        }
    }
}
