//! Making a maze with a mask, progress reports or an observer.
//!
//! For a plain maze, [`Recipe::generate`] is enough.

mod algorithms;
mod braid;
mod carver;
mod chart;
mod contest;
mod descent;
mod ends;
mod event;
mod memory;
mod puzzle;
mod reveal;
mod room;
mod spread;
mod stairs;
mod terrain;
mod walk;
mod weave;
mod work;

use std::fmt;
use std::ops::ControlFlow;

pub use event::{Event, Stage};

use self::work::{Observer, Work};
use crate::artwork::Drawing;
use crate::bits::{Bits, try_push};
use crate::mask::{Cut, Silhouette};
use crate::progress::Progress;
use crate::random::Random;
use crate::sets::Sets;
use crate::{Algorithm, Difficulty, Ends, Error, Fault, Grid, Mask, Maze, Place, Recipe, Side};

/// A [`Recipe`] that is about to be made.
///
/// ```
/// use hedgerow_maze::Recipe;
///
/// let recipe = Recipe::default();
/// let mut events = Vec::new();
/// let maze = recipe.generator().on_event(|event| events.push(event)).run()?;
///
/// let mut replay = recipe.generator().blank()?;
/// events.iter().try_for_each(|event| event.apply(&mut replay))?;
/// assert!(maze.places().all(|place| replay.neighbours(place).eq(maze.neighbours(place))));
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[must_use]
pub struct Generator<'a> {
    recipe: Recipe,
    mask: Option<&'a Mask>,
    observer: Option<Observer<'a>>,
    progress: Progress<'a>,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(recipe: Recipe) -> Self {
        Self { recipe, mask: None, observer: None, progress: Progress::default() }
    }

    /// Fills `mask`, or [reveals](Recipe::reveals) it, in place of the recipe's outline. The maze
    /// then has no ID.
    /// Separate [pieces](Mask::pieces) are joined by the shortest passages.
    pub fn mask(self, mask: &'a Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Tells `observer` every step. Without one, the code that would tell it is not even run.
    pub fn on_event(self, observer: impl FnMut(Event) + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Calls `report` many times a second with the share of the work done, from 0 to 1.
    /// If it breaks, the work ends in [`Error::Cancelled`].
    pub fn on_progress(self, report: impl FnMut(f32) -> ControlFlow<()> + 'a) -> Self {
        Self { progress: Progress::new(Box::new(report)), ..self }
    }

    /// The maze before the first event: every wall standing, or none for `division`.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn blank(&self) -> Result<Maze, Error> {
        blank(&self.recipe, self.mask, &mut Progress::default())
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// As [`Recipe::check`]; or if the mask leaves fewer than two cells or no room, a chosen end is
    /// cut away or a wall tile, the memory cannot be had, no puzzle is found in which every rule
    /// matters, or the work is cancelled.
    pub fn run(self) -> Result<Maze, Error> {
        let (recipe, is_cut) = (self.recipe, self.is_cut());
        self.make().map_err(|error| memory::explain(error, &recipe, is_cut))
    }

    fn is_cut(&self) -> bool {
        self.mask.is_some() || self.recipe.has_picture()
    }

    /// The walls alone.
    fn carve(mut self) -> Result<Work<'a>, Error> {
        let (recipe, mask, is_cut) = (self.recipe, self.mask, self.is_cut());
        let stages = [
            Some(Stage::Carve),
            (is_cut && recipe.algorithm.needs_whole_rows()).then_some(Stage::Join),
            recipe.has_room().then_some(Stage::Room),
            (recipe.weave > 0).then_some(Stage::Weave),
            (recipe.floors > 1).then_some(Stage::Descent),
            (recipe.braid > 0).then_some(Stage::Braid),
        ];
        let other_parts = usize::from(is_cut) + usize::from(recipe.terrain > 0);
        self.progress.plan(stages.iter().flatten().count() + other_parts);
        let maze = blank(&recipe, mask, &mut self.progress)?;
        let (room, random) = (room::cells(&maze, recipe.room)?, Random::new(recipe.seed));
        let mut work = Work { maze, random, observer: self.observer, progress: self.progress };
        if recipe.reveals {
            work.tell(Event::Stage(Stage::Puzzle));
            let first = recipe.outline.and_then(|outline| outline.first_drawing());
            match (mask, first, Drawing::choosing(&recipe)) {
                (Some(mask), ..) => reveal::carve(&mut work, mask, false),
                (_, Some(first), _) => reveal::carve(&mut work, &first, false),
                (.., Some(drawing)) => {
                    reveal::carve(&mut work, &*drawing, recipe.outline.is_none())
                }
                _ => Err(Fault::NothingToReveal.into()),
            }?;
            return Ok(work);
        }
        for stage in stages.into_iter().flatten() {
            work.tell(Event::Stage(stage));
            run_stage(&mut work, &recipe, room.as_ref(), stage)?;
            work.progress.finish_part();
        }
        Ok(work)
    }

    fn make(self) -> Result<Maze, Error> {
        let (recipe, mask, rules) = (self.recipe, self.mask, self.recipe.rules.normalised());
        let is_puzzle = !rules.is_empty() && !rules.spread;
        let mut work = if is_puzzle { puzzle::make(self)? } else { self.carve()? };
        if recipe.contest {
            work.tell(Event::Stage(Stage::Puzzle));
            contest::arrange(&mut work)?;
        } else if !is_puzzle && !recipe.reveals {
            ends::place(&mut work.maze, &recipe, &mut work.random)?;
            // A whole picture has its own doors, where there is room for its marks.
            let has_usual_ends =
                (recipe.ends, recipe.start, recipe.goal) == (Ends::Corners, None, None);
            let drawing = Drawing::choosing(&recipe).filter(|_| has_usual_ends && mask.is_none());
            if let Some(doors @ [entrance, exit]) = drawing.and_then(|it| it.doors(&work.maze)) {
                (work.maze.start, work.maze.goals) = (entrance.cell, vec![exit.cell]);
                work.maze.doors = doors.into();
            }
        }
        if recipe.terrain > 0 {
            terrain::scatter(&mut work, recipe.terrain)?;
        }
        if rules.spread {
            let laid = spread::lay_out(&work.maze, rules);
            work.maze.set_rules(laid.ok_or(Fault::NoRoomToSpread)?)?;
        }
        recipe.exercise().map(|exercise| work.maze.set_exercise(exercise)).transpose()?;
        mask.into_iter().for_each(|mask| work.maze.set_silhouette(mask));
        work.maze.id = if mask.is_some() { None } else { Some(recipe.id()?) };
        Ok(work.maze)
    }

    /// Finds a seed as [`Recipe::at_difficulty`] does, with this generator's mask and progress
    /// reports. Its observer hears nothing.
    ///
    /// # Errors
    /// As [`Recipe::at_difficulty`] and [`run`](Self::run).
    pub fn at_difficulty(mut self, difficulty: Difficulty) -> Result<Recipe, Error> {
        let make = |recipe| Generator { mask: self.mask, ..Generator::new(recipe) }.run();
        difficulty.find(self.recipe, make, &mut self.progress)
    }
}

fn blank(recipe: &Recipe, mask: Option<&Mask>, progress: &mut Progress) -> Result<Maze, Error> {
    recipe.check()?;
    let grid = recipe.grid()?;
    if recipe.algorithm.is_tiled() {
        return mask.map_or_else(
            || algorithms::prim_tiles::blank(grid),
            |_| Err(Fault::MaskedTiles.into()),
        );
    }
    let mut maze = Maze::walled(grid)?;
    Fault::ContestRules.unless(!recipe.contest || mask.is_none())?;
    if recipe.reveals {
        return Ok(maze);
    }
    let first = recipe.outline.and_then(|outline| outline.first_drawing());
    let chosen = Drawing::choosing(recipe).map(|drawing| drawing.cells(grid)).transpose()?;
    let outline = first.as_ref().map(|first| first as &dyn Silhouette);
    let outline = outline.or(chosen.as_ref().map(|chosen| chosen as &dyn Silhouette));
    if let Some(silhouette) = mask.map(|mask| mask as &dyn Silhouette).or(outline) {
        let absent = on_every_floor(Cut::new(silhouette, grid, progress)?.joined()?, grid)?;
        let mut left = grid.cells().filter(|cell: &Place| !absent.get(cell.index()));
        (maze.start, maze.goals[0]) = left.next().zip(left.next_back()).ok_or(Error::Empty)?;
        maze.absent = absent.first_set().map(|_| absent);
        progress.finish_part();
    }
    if recipe.algorithm == Algorithm::Division {
        algorithms::division::clear(&mut maze);
    }
    Ok(maze)
}

/// Opens random walls between the cells that are `free`, on one floor of squares, until they are
/// all joined.
fn join_pieces(work: &mut Work, is_free: impl Fn(Place) -> bool) -> Result<(), Error> {
    let grid = work.maze.grid;
    let (mut sets, mut walls) = (Sets::new(grid.cell_count())?, Vec::new());
    for (cell, side) in grid.cells().flat_map(|cell| [(cell, Side::EAST), (cell, Side::SOUTH)]) {
        match grid.neighbour(cell, side).filter(|&other| is_free(cell) && is_free(other)) {
            Some(other) if work.maze.is_open(cell, side) => _ = sets.join(cell.0, other.0),
            Some(other) => try_push(&mut walls, (cell, side, other))?,
            None => {}
        }
    }
    while let Some((cell, side, other)) = work.random.take(&mut walls) {
        if sets.join(cell.0, other.0) {
            work.set_open(cell, side, true);
        }
    }
    Ok(())
}

fn on_every_floor(lowest: Bits, grid: Grid) -> Result<Bits, Error> {
    if grid.floors() == 1 {
        return Ok(lowest);
    }
    let mut all = Bits::zeroed(grid.cell_count() as usize)?;
    grid.cells().for_each(|cell| all.put(cell.index(), lowest.get(grid.split(cell).1 as usize)));
    Ok(all)
}

fn run_stage(
    work: &mut Work,
    recipe: &Recipe,
    room: Option<&Bits>,
    stage: Stage,
) -> Result<(), Error> {
    let ends_on_floors = |maze: &Maze| {
        let [start, goal] = (recipe.floors > 1).then(|| ends::foreseen(maze, recipe))?;
        Some([start?, goal?])
    };
    match stage {
        Stage::Carve => algorithms::carve(work, recipe),
        Stage::Join => {
            algorithms::carve(work, &Recipe { algorithm: Algorithm::Kruskal, ..*recipe })
        }
        Stage::Room => room.map_or(Ok(()), |room| room::open(work, room)),
        Stage::Weave => weave::weave(work, recipe.weave, room),
        Stage::Descent => {
            let is_small = work.maze.grid.cell_count() <= descent::MOST_CELLS;
            let ends = ends_on_floors(&work.maze).filter(|_| is_small);
            ends.map_or(Ok(()), |ends| descent::force(work, ends, room))
        }
        Stage::Braid => {
            let climbs =
                ends_on_floors(&work.maze).map(|ends| descent::Climbs::of(&work.maze, ends));
            braid::braid(work, recipe.braid, climbs.transpose()?)
        }
        // It carves mazes of its own, and so comes by `puzzle::make`.
        Stage::Puzzle => Ok(()),
    }
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Generator").field("recipe", &self.recipe).finish_non_exhaustive()
    }
}
