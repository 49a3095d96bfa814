//! Weighing a reading of text: which of its guesses the file bears out, and which stay in doubt.
//!
//! Ends are borne out by marks, coordinates or gaps, or as two corners that are joined dead ends.
//! Walls are borne out by their symbol, by closing round the maze, or by leaving the floor in one
//! piece. A symbol that nothing explains counts only where the answer would change with it.

use std::cell::OnceCell;

use hedgerow_maze::{Maze, Place};

use super::body::Page;
use super::flood::{Parts, ring};
use super::marks::Sign;
use super::symbols::{is_arrow, is_mark};
use super::table::{shown, value};
use super::tally::Tally;
use crate::guess::ends::is_a_short_cut;
use crate::{Basis, Doubt, Error, Note, ReadOptions, Reading};

/// An outer wall with a few gaps still has this share of the edge.
pub(super) const CLOSED: f64 = 0.85;
/// Floor is in one piece if this share of it is, and in scraps if less than [`SCATTERED`] is.
pub(super) const WHOLE: f64 = 0.9;
pub(super) const SCATTERED: f64 = 0.6;
/// By how much the floor of one reading must hold together better than that of the other.
pub(super) const CLEAR_LEAD: f64 = 0.2;

/// A path that is drawn in may skip every other tile, and stray a little from the shortest.
const DRAWN: f64 = 0.4;
/// Coins and treasure lie in the way and do not block it.
const PICKUPS: &str = "$Cc";
/// Alone, each of these is as often an end as the letters that are known to be.
const LIKELY_ENDS: &str = "@DM";
const MOST_LISTED: usize = 6;

/// What a reader knows beside the maze that it made.
pub(super) struct Evidence<'a> {
    pub(super) page: &'a Page,
    /// The first and last line of the maze.
    pub(super) lines: (usize, usize),
    /// Whether no other symbol could be the wall.
    pub(super) has_plain_walls: bool,
    /// Whether the floor reaches as far as it was meant to: blanks at an open edge are easily lost.
    pub(super) has_plain_edges: bool,
    /// The symbols that were taken for floor with no good reason.
    pub(super) unknown: &'a [char],
    /// What stating the ends left in doubt.
    pub(super) of_numbers: Option<Doubt>,
}

/// The share of the floor that is in its largest piece.
pub(super) fn cohesion(maze: &Maze) -> Result<f64, Error> {
    let parts = Parts::of(maze)?;
    Ok(parts.largest as f64 / parts.places.max(1) as f64)
}

/// The share of the tiles along the edge that are wall.
pub(super) fn closure(width: u32, height: u32, is_wall: impl Fn(u32, u32) -> bool) -> f64 {
    let walls = ring(width, height).filter(|&(x, y)| is_wall(x, y)).count();
    walls as f64 / ring(width, height).count().max(1) as f64
}

/// Why the start and the goal lie where they do; `None` for one that the user gave.
pub(crate) fn bases(notes: &[Note]) -> [Option<Basis>; 2] {
    let mut bases = [None; 2];
    for note in notes {
        match *note {
            Note::Start { basis, .. } => bases[0] = Some(basis),
            Note::Goal { basis, .. } => bases[1] = Some(basis),
            _ => {}
        }
    }
    bases
}

pub(super) fn is_last_resort(basis: &Option<Basis>) -> bool {
    matches!(basis, Some(Basis::FirstOpen | Basis::LastOpen))
}

/// By a mark in the maze, or by the user.
fn is_marked(basis: &Option<Basis>) -> bool {
    matches!(basis, None | Some(Basis::Mark(_)))
}

/// Two marks that fall in one cell were drawn on another grid than the one that was read.
fn do_marks_coincide(Reading { maze, notes, .. }: &Reading) -> bool {
    matches!(bases(notes), [Some(Basis::Mark(start)), Some(Basis::Mark(goal))] if start != goal)
        && maze.goals().contains(&maze.start())
}

/// Whether both ends lie in solid wall, and in a maze large enough that this is no test of "no path".
fn are_buried(maze: &Maze) -> bool {
    const FEWEST_TILES: u32 = 100;
    maze.is_tiled()
        && maze.grid().cell_count() >= FEWEST_TILES
        && [maze.start(), maze.goals()[0]].iter().all(|&end| maze.neighbours(end).next().is_none())
}

/// Whether a tile maze runs from its very first tile to its very last, as exercises do.
pub(super) fn joins_corners(maze: &Maze) -> bool {
    let last = Place(maze.grid().cell_count() - 1);
    maze.is_tiled() && maze.start() == Place(0) && maze.goals() == [last]
}

/// Between its own ends, the search of a maze with no rules can fail only for want of memory.
pub(super) fn shortest(maze: &Maze) -> Result<Option<Vec<Place>>, Error> {
    maze.shortest_path().map_err(|_| crate::memory::out_of_memory(maze.place_count() * 4))
}

/// The shortest path, which is sought only if a doubt turns on it.
struct Solution<'a>(&'a Maze, OnceCell<Option<Vec<Place>>>);

impl Solution<'_> {
    fn path(&self) -> Result<Option<&[Place]>, Error> {
        if self.1.get().is_none() {
            let path = shortest(self.0)?;
            self.1.get_or_init(|| path);
        }
        Ok(self.1.get().and_then(Option::as_deref))
    }
}

impl Evidence<'_> {
    /// Puts its own doubts in the place of those that the notes raised.
    pub(super) fn weigh(
        &self,
        reading: &mut Reading,
        signs: impl Iterator<Item = Sign> + Clone,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        let strange = signs.filter(|sign| self.unknown.contains(&sign.symbol));
        let tally = Tally::of(strange.clone().map(|sign| sign.symbol).take(self.most_signs()));
        let solution = Solution(&reading.maze, OnceCell::new());
        let mut doubts = self.of_ends(reading, &tally, &solution)?;
        if options.wall.is_none() {
            let is_weak = !self.has_plain_walls || are_buried(&reading.maze);
            doubts.extend(is_weak.then_some(Doubt::Walls));
            doubts.extend(of_symbols(strange, &tally, &solution)?);
        }
        if options.lines.is_none() && self.may_lack_rows(reading, &solution)? {
            doubts.push(Doubt::Rows);
        }
        doubts.extend(reading.notes.contains(&Note::MayBeMicromouse).then_some(Doubt::Kind));
        reading.doubts.clear();
        doubts.into_iter().for_each(|doubt| reading.doubt(doubt));
        Ok(())
    }

    /// Saves a walk over a large maze that has nothing strange in it.
    fn most_signs(&self) -> usize {
        if self.unknown.is_empty() { 0 } else { usize::MAX }
    }

    fn of_ends(
        &self,
        reading: &Reading,
        strange: &Tally,
        solution: &Solution<'_>,
    ) -> Result<Vec<Doubt>, Error> {
        let (maze, bases) = (&reading.maze, bases(&reading.notes));
        let mut doubts = Vec::from_iter(self.of_numbers.clone());
        let lone = || strange.symbols().filter(|&symbol| strange.count(symbol) == 1);
        let is_exercise = bases.iter().all(is_last_resort)
            && joins_corners(maze)
            && [maze.start(), maze.goals()[0]].iter().all(|&end| maze.neighbours(end).count() == 1)
            && lone().next().is_none()
            && solution.path()?.is_some();
        if is_exercise {
            let line = self.page.numbers.point_in_code(maze.grid().size(), self.lines);
            doubts.extend(line.map(|line| Doubt::Numbers { line }));
            return Ok(doubts);
        }
        let gaps = crate::guess::gaps::find(maze).len();
        for (basis, doubt) in bases.into_iter().zip([Doubt::Start, Doubt::Goal]) {
            let is_weak = match basis {
                Some(Basis::FirstOpen | Basis::LastOpen) => true,
                Some(Basis::Gap) => {
                    lone().any(|symbol| !is_arrow(symbol))
                        || gaps > 2 && !doubts.contains(&Doubt::Start)
                        || !self.has_plain_edges && solution.path()?.is_none()
                }
                Some(Basis::Mark(symbol)) if doubt == Doubt::Goal && are_strewn(maze)? => {
                    // Several exits are plain, but not several traps, ghosts or crumbs.
                    !is_mark(symbol) || !maze.goals().iter().all(|&goal| is_on_edge(maze, goal))
                }
                Some(Basis::Mark(_)) => lone().any(|symbol| LIKELY_ENDS.contains(symbol)),
                _ => false,
            };
            doubts.extend(is_weak.then_some(doubt));
        }
        let (width, height) = maze.grid().size();
        if doubts.is_empty()
            && !bases.iter().all(is_marked)
            && is_a_short_cut(maze, width.max(height) as usize)
        {
            doubts.extend([Doubt::Start, Doubt::Goal]);
        }
        Ok(doubts)
    }

    fn may_lack_rows(&self, reading: &Reading, solution: &Solution<'_>) -> Result<bool, Error> {
        let has = |test: fn(&Note) -> bool| reading.notes.iter().any(test);
        if self.page.has_stray_row.get()
            || has(|note| matches!(note, Note::Uneven { .. } | Note::BlankEdge))
            || do_marks_coincide(reading)
        {
            return Ok(true);
        }
        let is_marked = bases(&reading.notes).iter().all(is_marked);
        if has(|note| *note == Note::NoBottomWall) {
            return Ok(!is_marked || solution.path()?.is_none());
        }
        Ok(is_marked && !self.has_plain_edges && solution.path()?.is_none())
    }
}

/// A symbol matters if the path crosses it, if there is no path, or if it has a twin, as a portal has.
fn of_symbols(
    strange: impl Iterator<Item = Sign>,
    tally: &Tally,
    solution: &Solution<'_>,
) -> Result<Option<Doubt>, Error> {
    let unknown = || tally.symbols().filter(|&symbol| !PICKUPS.contains(symbol));
    if unknown().next().is_none() {
        return Ok(None);
    }
    let doubt = |symbols: &mut dyn Iterator<Item = char>| {
        let symbols: String = symbols.map(shown).take(MOST_LISTED).collect();
        (!symbols.is_empty()).then_some(Doubt::Symbols(symbols))
    };
    let Some(path) = solution.path()? else { return Ok(doubt(&mut unknown())) };
    let mut path = path.to_vec();
    path.sort_unstable();
    let crossed = strange.filter(|sign| path.binary_search(&sign.place).is_ok());
    let crossed = Tally::of(crossed.map(|sign| sign.symbol));
    // Digits of several values are costs.
    let is_drawn = crossed.total() > 2
        && crossed.total() as f64 >= path.len().saturating_sub(2) as f64 * DRAWN
        && crossed.symbols().filter(|&symbol| value(symbol).is_some()).count() < 2;
    // Most of such a symbol is on the way, and not all over the maze.
    let is_trail = |symbol| {
        is_drawn && (crossed.count(symbol) == 0 || crossed.count(symbol) * 2 >= tally.count(symbol))
    };
    // Cells have their walls between them, so what stands in one blocks nothing.
    let blocks = |symbol| crossed.count(symbol) > 0 && solution.0.is_tiled();
    let has_twin = |symbol: char| tally.count(symbol) == 2 && !is_arrow(symbol);
    Ok(doubt(
        &mut unknown().filter(|&symbol| !is_trail(symbol) && (blocks(symbol) || has_twin(symbol))),
    ))
}

/// Whether the goals lie in more than one group.
fn are_strewn(maze: &Maze) -> Result<bool, Error> {
    if maze.goals().len() < 2 {
        return Ok(false);
    }
    let (grid, (width, height)) = (maze.grid(), maze.grid().size());
    let is_goal = |x, y| grid.cell(x, y).is_some_and(|at| maze.goals().binary_search(&at).is_ok());
    Ok(Parts::of(&Maze::from_tiles(width, height, is_goal)?)?.count > 1)
}

pub(super) fn is_on_edge(maze: &Maze, place: Place) -> bool {
    let ((x, y), (width, height)) = (maze.position(place), maze.grid().size());
    x == 0 || y == 0 || x + 1 == width || y + 1 == height
}
