//! Sizes of maze that suit the room on a page and the point of a pencil.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Difficulty, Exercise, Grid, Maze, Recipe, Shape};

use super::Layout;
use crate::notes::Topics;
use crate::paper::MM;
use crate::placed::zoom_to_fit;
use crate::storeys::Storeys;
use crate::{Error, Fault, world};

/// The narrowest corridor that is printed, in millimetres.
const PENCIL: f64 = 2.5;
/// The same, where a key or a letter has to be made out in it.
const LEGIBLE: f64 = 3.5;
/// And where the letters of a message, or a sum and its answers, stand in it.
const LETTER: f64 = 4.5;
const SUM: f64 = 12.0;
/// For each level: the area wanted, in square maze units, and the narrowest corridor that is
/// comfortable, in millimetres.
const LEVELS: [(f64, f64); 5] =
    [(180.0, 7.0), (310.0, 5.7), (500.0, 4.7), (800.0, 3.9), (1200.0, 3.3)];
/// Smaller mazes are too few and too alike to be rated.
const FEWEST_CELLS: u32 = 42;
/// What the gaps and headings leave of a floor's share of the page, across and down.
const FLOOR_SHARE: f64 = 0.85;

/// What is known of a maze before its size.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) shape: Shape,
    pub(super) is_tiled: bool,
    pub(super) floors: u32,
    /// The width over the height of its silhouette, if it has one.
    pub(super) silhouette: Option<f64>,
}

/// What a maze asks of its page beside its grid.
#[derive(Clone, Default)]
pub(super) struct Needs {
    pub(super) is_tiled: bool,
    pub(super) rules: Vec<Rule>,
    pub(super) exercise: Option<Exercise>,
}

impl Needs {
    pub(super) fn of_maze(maze: &Maze) -> Self {
        Self {
            is_tiled: maze.is_tiled(),
            rules: maze.rules().kinds().collect(),
            exercise: maze.exercise(),
        }
    }

    pub(super) fn of_recipe(recipe: &Recipe) -> Self {
        let (is_tiled, rules) = (recipe.algorithm.is_tiled(), recipe.rules.kinds().collect());
        Self { is_tiled, rules, exercise: recipe.exercise() }
    }

    /// The narrowest corridor that will do, in millimetres.
    pub(super) fn narrowest(&self) -> f64 {
        match self.exercise {
            Some(Exercise::Sums(_)) => SUM,
            Some(Exercise::Spell(_)) => LETTER,
            _ if self.rules.is_empty() => PENCIL,
            _ => LEGIBLE,
        }
    }

    /// The room for one such maze, in millimetres.
    pub(super) fn room(&self, layout: &Layout, floors: u32) -> Point {
        let Self { rules, exercise, .. } = self;
        let topics =
            Topics { rules, has_stairs: floors > 1, exercise: *exercise, ..layout.topics() };
        layout.room(0, layout.maze_grid(), 0, &layout.footnotes(topics)).size() * (1.0 / MM)
    }
}

/// The room for a maze, and the narrowest corridor that will do in it, in millimetres.
#[derive(Clone, Copy)]
struct Slot {
    room: Point,
    narrowest: f64,
}

impl Slot {
    fn new(layout: &Layout, needs: &Needs, floors: u32) -> Self {
        Self { room: needs.room(layout, floors), narrowest: needs.narrowest() }
    }
}

fn corridor(layout: &Layout, is_tiled: bool) -> f64 {
    if is_tiled { 1.0 } else { 1.0 - layout.theme.wall_width }
}

/// Whether a pencil fits, wherever the marks stand.
fn fits(layout: &Layout, slot: Slot, grid: Grid, is_tiled: bool) -> bool {
    let bounds = Storeys::filling(grid, &[slot.room]).bounds();
    let marks = layout.marks.reach(grid.floor_bounds(0).size());
    let margin =
        if layout.theme.ground.a > 0 { world::margin(grid).max(marks + 0.2) } else { marks };
    let content = bounds.grown(margin + layout.theme.wall_width / 2.0);
    zoom_to_fit(content.size(), slot.room) * corridor(layout, is_tiled) >= slot.narrowest
}

/// The room for each of so many floors, in the rows that leave it the largest square.
pub(super) fn room_per_floor(room: Point, floors: u32) -> Point {
    let share = |across: u32| {
        let down = floors.div_ceil(across);
        Point::new(room.x / f64::from(across), room.y / f64::from(down)) * FLOOR_SHARE
    };
    let square = |room: &Point| room.x.min(room.y);
    let best = (1..=floors).map(share).max_by(|one, other| square(one).total_cmp(&square(other)));
    best.filter(|_| floors > 1).unwrap_or(room)
}

/// Refuses a grid that would be printed too small, and names the largest of its proportions that
/// would not.
pub(super) fn check(layout: &Layout, grid: Grid, needs: Needs) -> Result<(), Error> {
    let (slot, is_tiled) = (Slot::new(layout, &needs, grid.floors()), needs.is_tiled);
    if fits(layout, slot, grid, is_tiled) {
        return Ok(());
    }
    let (shape, (width, height)) = (grid.shape(), grid.size());
    let longer = u64::from(width.max(height));
    let shrunk =
        |to: u64| [width, height].map(|side| (u64::from(side) * to).div_ceil(longer) as u32);
    let stacked =
        |[width, height]: [u32; 2]| Grid::new(shape, width, height)?.with_floors(grid.floors());
    let grids = (2..longer).map(shrunk).map_while(|size| stacked(size).ok());
    Err(match grids.take_while(|&grid| fits(layout, slot, grid, is_tiled)).last() {
        Some(fits) => Error::TooNarrow { fits },
        None => Fault::NoMazeFits.into(),
    })
}

/// Whether the room for a maze is taller than it is wide.
pub(super) fn is_upright(layout: &Layout, needs: &Needs) -> bool {
    let room = needs.room(layout, 1);
    room.y > room.x
}

/// The size that fills the room for a maze at `difficulty`: the harder, the finer.
pub(super) fn size(layout: &Layout, kind: Kind, difficulty: Difficulty) -> (u32, u32) {
    let (mut area, comfortable) = LEVELS[usize::from(difficulty.level()) - 1];
    let slot = Slot::new(layout, &Needs::default(), kind.floors);
    let (mut room, is_round) =
        (room_per_floor(slot.room, kind.floors), kind.shape.is_sized_by_rings());
    if let Some(proportion) = kind.silhouette.or(is_round.then_some(1.0)) {
        let shape = Point::new(proportion, 1.0);
        room = shape * zoom_to_fit(shape, room);
    }
    // Half of a silhouette's grid is cut away, and half of a tile maze is wall.
    let is_sparse = kind.silhouette.is_some() || kind.is_tiled;
    if is_sparse {
        area = area * 1.5 + 300.0;
    }
    area *= kind.shape.area_factor() / f64::from(kind.floors.max(1));
    let narrowest =
        if is_sparse { comfortable * 0.8 } else { comfortable } / corridor(layout, kind.is_tiled);
    let pitch = (room.x * room.y / area).sqrt().max(narrowest);
    let grid_at = |pitch: f64| {
        let extent = room * (1.0 / pitch);
        // The marks stand to the left and the right. A little spare height beats a thin maze.
        let marks = 1.1 * layout.marks.reach(extent);
        let is_flat = kind.silhouette.is_none() && !is_round;
        let extent = if is_flat { Point::new(extent.x - marks, extent.y) } else { extent };
        let extent = Point::new(extent.x.min(extent.y * 2.0), extent.y.min(extent.x * 1.5));
        let (width, height) = kind.shape.size_filling(extent);
        Grid::new(kind.shape, width, height).and_then(|grid| grid.with_floors(kind.floors)).ok()
    };
    let steps =
        |factor: f64, from: f64| (0..60).map(move |step| from * (1.0 + factor * f64::from(step)));
    let fewest = FEWEST_CELLS * if is_sparse { 3 } else { 1 };
    let has_enough =
        |pitch: &f64| grid_at(*pitch).is_some_and(|grid| grid.cells_per_floor() >= fewest);
    let pitch = steps(-0.015, pitch).find(has_enough).unwrap_or(pitch);
    let grid = steps(0.05, pitch)
        .filter_map(grid_at)
        .find(|&grid| fits(layout, slot, grid, kind.is_tiled));
    grid.map_or((3, 3), |grid| grid.size())
}
