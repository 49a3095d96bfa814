//! The `hedge` file, laid out in docs/formats.md. It streams, so a maze is never in memory twice.

mod print;
mod rules;
mod stream;

use std::io::{self, Read, Write};

use hedgerow_maze::rules::Rules;
use hedgerow_maze::{
    Axis, Crossing, Door, Exercise, Grid, Mask, Maze, Place, Shape, Side, Terrain, Tracing,
};

use crate::{Cause, Error, Kind};
use stream::{Sink, Source};

/// The high bit and the line feed show up a transfer that took the file for text.
pub(crate) const MAGIC: &[u8] = b"\x89HEDGE\r\n";
const NEWEST_VERSION: u32 = 3;
/// Version 1 knows only so many rows of [`Shape::ALL`], which a file counts through.
const SHAPES_OF_VERSION_1: usize = 4;

/// A terrain is stored as its index here, so this list only ever grows.
const TERRAINS: [Terrain; 3] = [Terrain::Ground, Terrain::Mud, Terrain::Water];

const TILED: u32 = 1;
const MASKED: u32 = 2;
const TERRAIN: u32 = 4;
const RULES: u32 = 8;
const TRACED: u32 = 16;
const EXERCISE: u32 = 32;
const SILHOUETTE: u32 = 64;

pub(crate) fn cut_off() -> Error {
    Error::malformed(Kind::Hedge, Cause::CutOff, "it is cut off; copy or save it again")
}

fn damaged(how: impl std::fmt::Display) -> Error {
    Error::malformed(
        Kind::Hedge,
        Cause::Damaged,
        format!("it is damaged ({how}); copy or save it again"),
    )
}

/// The oldest version that holds `maze`, so that older releases open all that they can.
fn version_for(maze: &Maze) -> u32 {
    let (grid, shape) = (maze.grid(), maze.grid().shape());
    let fits_version_1 = Shape::ALL[..SHAPES_OF_VERSION_1].contains(&shape)
        && grid.floors() == 1
        && !maze.has_rules()
        && (shape.is_square() || maze.crossings().is_empty());
    let is_printed = maze.exercise().is_some() || maze.silhouette().is_some();
    match is_printed || maze.tracing().is_some() {
        true => 3,
        false if fits_version_1 => 1,
        false => 2,
    }
}

pub(crate) fn write(output: &mut dyn Write, maze: &Maze) -> Result<(), Error> {
    let (grid, version) = (maze.grid(), version_for(maze));
    let shape = Shape::ALL.iter().take_while(|&&shape| shape != grid.shape()).count();
    let flags = (u32::from(maze.is_tiled()) * TILED)
        | (u32::from(maze.has_mask()) * MASKED)
        | (u32::from(maze.has_terrain()) * TERRAIN)
        | (u32::from(maze.has_rules()) * RULES)
        | (u32::from(maze.tracing().is_some()) * TRACED)
        | (u32::from(maze.exercise().is_some()) * EXERCISE)
        | (u32::from(maze.silhouette().is_some()) * SILHOUETTE);
    let id = maze.id().map(|id| id.to_string()).unwrap_or_default();

    output.write_all(MAGIC)?;
    let mut sink = Sink::new(output);
    let (width, height) = grid.size();
    sink.numbers([version, shape as u32, flags, width, height])?;
    sink.numbers((version >= 2).then_some(grid.floors()))?;
    sink.numbers([maze.start().0])?;
    sink.list(id.bytes().map(u8::to_le_bytes))?;
    sink.list(maze.goals().iter().map(|goal| goal.0.to_le_bytes()))?;
    sink.list(maze.doors().iter().map(|door| {
        let [a, b, c, d] = door.cell.0.to_le_bytes();
        [a, b, c, d, door.side.0]
    }))?;
    sink.list(maze.crossings().iter().map(|crossing| {
        (crossing.cell.0 << 1 | u32::from(crossing.bridge == Axis::Vertical)).to_le_bytes()
    }))?;
    sink.items(maze.packed().iter().map(|word| word.to_le_bytes()))?;
    if maze.has_mask() {
        write_fields(&mut sink, grid.cell_count(), 1, |cell| u8::from(maze.is_masked_out(cell)))?;
    }
    if maze.has_terrain() {
        let code = |cell| TERRAINS.iter().position(|&terrain| terrain == maze.terrain(cell));
        write_fields(&mut sink, grid.cell_count(), 2, |cell| code(cell).unwrap_or(0) as u8)?;
    }
    if maze.has_rules() {
        rules::write(&mut sink, maze.rules())?;
    }
    if let Some(tracing) = maze.tracing() {
        sink.numbers([tracing.size().0, tracing.size().1, tracing.corridor()])?;
        sink.list(tracing.packed().iter().map(|run| run.to_le_bytes()))?;
    }
    maze.exercise().map(|exercise| print::write_exercise(&mut sink, exercise)).transpose()?;
    maze.silhouette().map(|mask| print::write_silhouette(&mut sink, mask)).transpose()?;
    Ok(sink.finish()?)
}

/// Writes `bits` bits for each cell, lowest first.
fn write_fields(
    sink: &mut Sink<'_>,
    cells: u32,
    bits: u32,
    field: impl Fn(Place) -> u8,
) -> io::Result<()> {
    let per_byte = 8 / bits;
    sink.items((0..cells).step_by(per_byte as usize).map(|first| {
        let fields = (first..cells.min(first + per_byte)).map(Place).map(&field);
        [fields.rev().fold(0, |byte, field| byte << bits | field)]
    }))
}

fn field(bytes: &[u8], bits: usize, cell: Place) -> usize {
    let bit = cell.index() * bits;
    usize::from(bytes[bit / 8] >> (bit % 8)) & ((1 << bits) - 1)
}

pub(crate) fn read_after_magic(input: &mut dyn Read) -> Result<Maze, Error> {
    let mut source = Source::new(input);
    let version = source.number()?;
    if !(1..=NEWEST_VERSION).contains(&version) {
        let reason = format!(
            "it has version {version}, and this Hedgerow reads up to version {NEWEST_VERSION}; \
             a newer Hedgerow may open it"
        );
        let cause = if version > NEWEST_VERSION { Cause::NewerVersion } else { Cause::Damaged };
        return Err(Error::malformed(Kind::Hedge, cause, reason));
    }
    let parts = Parts::read(&mut source, version)?;
    source.finish()?;
    parts.assemble().map_err(|error| match error {
        hedgerow_maze::Error::OutOfMemory { .. } => error.into(),
        _ => damaged(error),
    })
}

fn read_tracing(source: &mut Source<'_>) -> Result<Tracing, Error> {
    let (size, corridor) = ((source.number()?, source.number()?), source.number()?);
    Tracing::from_packed(size, corridor, source.list(u16::from_le_bytes)?).map_err(damaged)
}

/// The file's content, not yet trusted.
struct Parts {
    grid: Grid,
    tiled: bool,
    start: Place,
    id: Vec<u8>,
    goals: Vec<Place>,
    doors: Vec<Door>,
    crossings: Vec<Crossing>,
    words: Vec<u64>,
    mask: Vec<u8>,
    terrain: Vec<u8>,
    rules: Rules,
    tracing: Option<Tracing>,
    exercise: Option<Exercise>,
    silhouette: Option<Mask>,
}

impl Parts {
    fn read(source: &mut Source<'_>, version: u32) -> Result<Self, Error> {
        let (shape, flags) = (source.number()?, source.number()?);
        let known_flags = TILED | MASKED | TERRAIN | if version >= 2 { RULES } else { 0 };
        let known_flags =
            known_flags | if version >= 3 { TRACED | EXERCISE | SILHOUETTE } else { 0 };
        let shape = Shape::ALL.get(shape as usize).filter(|_| flags & !known_flags == 0);
        let shape = *shape.ok_or_else(|| damaged("an unknown shape or flag"))?;
        let grid = Grid::new(shape, source.number()?, source.number()?).map_err(damaged)?;
        let floors = if version >= 2 { source.number()? } else { 1 };
        let grid = grid.with_floors(floors).map_err(damaged)?;
        let tiled = flags & TILED != 0;
        let field_bytes = |flag, per_byte| {
            if flags & flag == 0 { 0 } else { (grid.cell_count() as usize).div_ceil(per_byte) }
        };
        Ok(Self {
            grid,
            tiled,
            start: Place(source.number()?),
            id: source.list(u8::from_le_bytes)?,
            goals: source.list(|bytes| Place(u32::from_le_bytes(bytes)))?,
            doors: source.list(|[a, b, c, d, side]| Door {
                cell: Place(u32::from_le_bytes([a, b, c, d])),
                side: Side(side),
            })?,
            crossings: source.list(|bytes| {
                let number = u32::from_le_bytes(bytes);
                let bridge = if number & 1 == 1 { Axis::Vertical } else { Axis::Horizontal };
                Crossing { cell: Place(number >> 1), bridge }
            })?,
            words: source.items(Maze::packed_len(grid, tiled), u64::from_le_bytes)?,
            mask: source.items(field_bytes(MASKED, 8), u8::from_le_bytes)?,
            terrain: source.items(field_bytes(TERRAIN, 4), u8::from_le_bytes)?,
            rules: if flags & RULES == 0 { Rules::default() } else { rules::read(source)? },
            tracing: (flags & TRACED != 0).then(|| read_tracing(source)).transpose()?,
            exercise: (flags & EXERCISE != 0).then(|| print::read_exercise(source)).transpose()?,
            silhouette: (flags & SILHOUETTE != 0)
                .then(|| print::read_silhouette(source))
                .transpose()?,
        })
    }

    fn assemble(self) -> Result<Maze, hedgerow_maze::Error> {
        let mut maze = Maze::from_packed(self.grid, self.tiled, self.words)?;
        maze.set_ends(self.start, &self.goals)?;
        if !self.mask.is_empty() {
            maze.set_mask(|cell| field(&self.mask, 1, cell) == 1)?;
        }
        maze.set_doors(&self.doors)?;
        maze.set_crossings(self.crossings)?;
        if !self.terrain.is_empty() {
            for cell in self.grid.cells() {
                match TERRAINS.get(field(&self.terrain, 2, cell)) {
                    Some(Terrain::Ground) => {}
                    Some(&terrain) => maze.set_terrain(cell, terrain)?,
                    None => return Err(hedgerow_maze::Error::Invalid("an unknown terrain")),
                }
            }
        }
        maze.set_rules(self.rules)?;
        self.tracing.map(|tracing| maze.set_tracing(tracing)).transpose()?;
        self.exercise.map(|exercise| maze.set_exercise(exercise)).transpose()?;
        self.silhouette.iter().for_each(|mask| maze.set_silhouette(mask));
        // An ID from a later release is no reason to lose the maze.
        if let Ok(id) = str::from_utf8(&self.id).unwrap_or_default().parse() {
            maze.restore_id(id)?;
        }
        Ok(maze)
    }
}
