//! A maze as walls on a base, at the scale where a marble passes its narrowest place.
//!
//! Floors lie side by side, each on a base of its own. The base reaches a little past the walls,
//! and holes and marks keep clear of them, so no two outlines of a board ever touch.

mod cells;
mod lines;
pub mod outlines;

use std::collections::BTreeSet;

use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::{Door, Grid, Maze, Place, Side};

use crate::note::to_a_tenth;
use crate::{Cut, Error, Measure, Note, Options, Size};
use lines::Placing;
use outlines::{Line, Piece, bounds, merged, millimetres, polygon, rectangle, thickened};

/// At the usual size, so many make a board of nearly three metres.
const MOST_CELLS: u32 = 1 << 16;
/// An STL file's numbers tell micrometres apart up to 16 metres.
const LONGEST: u32 = 10_000;
/// How far the base reaches past the walls.
const LIP: f64 = 1.0;
/// A passage is wider than the marble by this share of it, and by no less than a printer may err.
const PLAY: f64 = 0.125;
const LEAST_PLAY: f64 = 0.5;
/// The radius of the mark of an end, as a share of the marble's diameter.
const MARK: f64 = 0.4;
const CIRCLE_CORNERS: u32 = 48;

pub struct Board {
    pub walls: Vec<Piece>,
    /// A piece for each floor, with a hole at the head of each stair.
    pub base: Vec<Piece>,
    /// A triangle for the start and a circle for each goal.
    pub marks: Vec<Line>,
    pub passages: Vec<Line>,
    pub solution: Vec<Line>,
    pub marble: f64,
    /// The width of the narrowest.
    pub passage: f64,
    pub notes: Vec<Note>,
}

pub fn check_grid(grid: Grid) -> Result<(), Error> {
    match grid.cell_count() {
        cells if cells > MOST_CELLS => Err(Error::TooManyCells { cells, most: MOST_CELLS }),
        _ => Ok(()),
    }
}

impl Board {
    pub fn new(maze: &Maze, path: &[Place], options: &Options) -> Result<Self, Error> {
        options.check()?;
        check_grid(maze.grid())?;
        if !maze.crossings().is_empty() {
            return Err(Error::Bridges);
        }
        if !maze.rules().portals.is_empty() && maze.without_rules().shortest_path() == Ok(None) {
            return Err(Error::NeedsPortals);
        }
        let mut board = match cells::as_cells(maze, path) {
            Some((maze, path)) => Self::build(&maze, &path, options),
            None => Self::build(maze, path, options),
        }?;
        board.notes.extend(maze.has_rules().then_some(Note::NoRules));
        board.notes.extend(maze.has_terrain().then_some(Note::NoTerrain));
        Ok(board)
    }

    fn build(maze: &Maze, path: &[Place], options: &Options) -> Result<Self, Error> {
        let grid = maze.grid();
        let extents: Vec<Rect> = (0..grid.floors()).map(|floor| extent(maze, floor)).collect();
        let (marble, scale) = marble_and_scale(grid, extents[0].size(), options)?;
        let passage = passage_for(marble);
        let whole = bounds(extents.iter().flat_map(|it| [it.min, it.max]));
        let margin = options.wall / 2.0 + LIP;
        let length = (whole.size().x.max(whole.size().y) * scale + 2.0 * margin).ceil() as u32;
        if length > LONGEST {
            return Err(Error::TooLong { length, most: LONGEST });
        }
        let origin = Point::new(margin - whole.min.x * scale, margin + whole.max.y * scale);
        let placing = Placing { scale, origin };

        let heads: BTreeSet<Place> = maze.stairs().map(|(_, head)| head).collect();
        let figure =
            |place, radius, corners| polygon(placing.at(maze.centre(place)), radius, corners);
        let holes =
            heads.iter().map(|&head| figure(head, (marble + passage) / 4.0, CIRCLE_CORNERS));
        let holes = holes.map(|hole| outlines::reversed(&hole));
        let base = merged(plates(maze, &extents, placing, margin).into_iter().chain(holes));
        let mut ends: BTreeSet<Place> = maze.goals().iter().copied().collect();
        ends.insert(maze.start());
        let corners = |end: Place| if end == maze.start() { 3 } else { CIRCLE_CORNERS };
        let marks = ends.difference(&heads).map(|&end| figure(end, marble * MARK, corners(end)));

        let links = maze.places().flat_map(|from| maze.neighbours(from).map(move |to| (from, to)));
        let passages = links.filter(|(from, to)| from < to).flat_map(|it| grid.legs(it.0, it.1));
        let size = outlines::bounds_of_lines(&base[0]).size();
        let [width, depth] = [size.x, size.y].map(to_a_tenth);
        let mut notes = vec![Note::Board {
            width,
            depth,
            passage: to_a_tenth(passage),
            marble: to_a_tenth(marble),
        }];
        notes.extend((grid.floors() > 1).then_some(Note::Stack(grid.floors())));
        Ok(Self {
            walls: walls(maze, placing, options),
            base,
            marks: marks.collect(),
            passages: placing.lines(passages),
            solution: placing.lines(path.windows(2).flat_map(|step| grid.legs(step[0], step[1]))),
            marble,
            passage,
            notes,
        })
    }
}

fn passage_for(marble: f64) -> f64 {
    marble + (marble * PLAY).max(LEAST_PLAY)
}

/// The marble, and the millimetres in a maze unit. `extent` is that of one floor.
fn marble_and_scale(grid: Grid, extent: Point, options: &Options) -> Result<(f64, f64), Error> {
    // The mouth between two hexagons is far narrower than either.
    let mouth = |edge: Edge| {
        let width = edge.at(0.0).distance(edge.at(1.0));
        match edge {
            // Grooves that lead inward draw closer until the middle of the next ring.
            Edge::Arc { radius, .. } if options.cut == Cut::CentreLines && radius > 1.0 => {
                width * (radius - 0.5) / radius
            }
            _ => width,
        }
    };
    let mouths = |cell| grid.outline(cell).map(mouth);
    let widths = grid.one_floor().cells().flat_map(|cell| mouths(cell).chain([grid.breadth(cell)]));
    let narrowest = widths.fold(f64::INFINITY, f64::min);
    let scale_for = |marble| (passage_for(marble) + options.wall) / narrowest;
    let side = match options.size {
        Size::Marble(marble) => return Ok((marble, scale_for(marble))),
        Size::Side(side) => side,
    };
    let (longer, margins) = (extent.x.max(extent.y), options.wall + 2.0 * LIP);
    let least = scale_for(*Measure::Marble.range().start()) * longer + margins;
    if side < least {
        return Err(Error::TooSmall { least: least.ceil() as u32 });
    }
    let scale = (side - margins) / longer;
    let passage = scale * narrowest - options.wall;
    Ok(((passage / (1.0 + PLAY)).min(passage - LEAST_PLAY), scale))
}

/// Each side that has an edge, with the cell behind it, and without what a mask has cut away.
fn sides(maze: &Maze) -> impl Iterator<Item = (Place, Side, Edge, Option<Place>)> + '_ {
    let (grid, is_there) = (maze.grid(), |cell: &Place| !maze.is_masked_out(*cell));
    grid.cells().filter(is_there).flat_map(move |cell| {
        grid.sides(cell).filter_map(move |side| {
            Some((cell, side, grid.edge(cell, side)?, grid.neighbour(cell, side).filter(is_there)))
        })
    })
}

fn rim(maze: &Maze) -> impl Iterator<Item = (Place, Edge)> + '_ {
    sides(maze).filter(|side| side.3.is_none()).map(|(cell, _, edge, _)| (cell, edge))
}

/// What the cells of `floor` cover, in maze units.
fn extent(maze: &Maze, floor: u32) -> Rect {
    /// An arc may bulge between its ends.
    const SAMPLES: u8 = 8;
    let along =
        |edge: Edge| (0..=SAMPLES).map(move |nth| edge.at(f64::from(nth) / f64::from(SAMPLES)));
    bounds(rim(maze).filter(|it| maze.floor_of(it.0) == floor).flat_map(|it| along(it.1)))
}

fn area(placing: Placing, Rect { min, max }: Rect) -> Rect {
    bounds([min, max].into_iter().map(|corner| millimetres(placing.at(corner))))
}

/// The outline of each floor's base: that of its cells, or a rectangle if they lie apart.
fn plates(maze: &Maze, extents: &[Rect], placing: Placing, margin: f64) -> Vec<Line> {
    let lines = placing.lines(rim(maze).map(|it| it.1));
    let outer = |pieces: Vec<Piece>| pieces.into_iter().filter_map(|it| it.into_iter().next());
    let bands = thickened(&lines, 2.0 * margin, maze.grid().shape().is_square());
    let plates: Vec<Line> = outer(merged(outer(bands))).collect();
    if plates.len() == extents.len() {
        return plates;
    }
    extents.iter().map(|&extent| rectangle(area(placing, extent).grown(margin))).collect()
}

fn walls(maze: &Maze, placing: Placing, options: &Options) -> Vec<Piece> {
    let is_door = |cell: Place, side: Side| match maze.is_tiled() {
        true => cell == maze.start() || maze.goals().contains(&cell),
        false => maze.doors().contains(&Door { cell, side }),
    };
    let edges = sides(maze).filter(|&(cell, side, _, other)| match other {
        Some(other) => !maze.is_tiled() && cell < other && !maze.is_open(cell, side),
        None => !(options.has_open_doors && is_door(cell, side)),
    });
    let lines = placing.lines(edges.map(|side| side.2));
    let thin = thickened(&lines, options.wall, maze.grid().shape().is_square());
    // A block is grown as a line is, which also joins two that touch only at their corners.
    let is_block = |&tile: &Place| !maze.contains(tile) && !maze.is_masked_out(tile);
    let blocks = maze.grid().cells().filter(is_block).map(|tile| {
        let centre = maze.centre(tile);
        rectangle(area(placing, Rect::new(centre, centre).grown(0.5)).grown(options.wall / 2.0))
    });
    merged(thin.into_iter().flatten().chain(blocks))
}
