//! A data set as NumPy's arrays: little-endian, with the last index changing fastest.

use std::io::{self, Write};

use hedgerow_maze::{Maze, Place, Side};

use crate::sample::Sample;
use crate::{Bytes, Dataset, Error, Report};

/// A row and a column, as two `i32`.
const POSITION_BYTES: usize = 8;

/// One array, and whatever holds its bytes.
pub struct Array<Store> {
    pub name: &'static str,
    /// NumPy's code for the type of an item.
    pub dtype: &'static str,
    pub shape: Vec<u64>,
    pub store: Store,
}

/// Appends maze-dataset's layout of a flat maze of squares: a byte for each cell that is 1 if it is
/// open downward, and then the same for the right.
pub fn connections(maze: &Maze, out: &mut Bytes) -> io::Result<()> {
    let cells = maze.grid().cell_count() as usize;
    let (down, right) = out.grow(2 * cells)?.split_at_mut(cells);
    if maze.is_tiled() {
        for ((tile, down), right) in maze.grid().cells().zip(down).zip(right) {
            [*down, *right] = [Side::SOUTH, Side::EAST].map(|side| maze.is_open(tile, side).into());
        }
        return Ok(());
    }
    // A word holds east and south for each of 32 cells.
    for ((&word, down), right) in
        maze.packed().iter().zip(down.chunks_mut(32)).zip(right.chunks_mut(32))
    {
        for (nth, (down, right)) in down.iter_mut().zip(right).enumerate() {
            let pair = (word >> (2 * nth)) as u8;
            (*down, *right) = (pair >> 1 & 1, pair & 1);
        }
    }
    Ok(())
}

fn positions(maze: &Maze, places: &[Place], out: &mut Bytes) -> io::Result<()> {
    let width = maze.grid().size().0;
    let slots = out.grow(places.len() * POSITION_BYTES)?.as_chunks_mut().0;
    for (slot, place) in slots.iter_mut().zip(places) {
        *slot = (u64::from(place.0 / width) | u64::from(place.0 % width) << 32).to_le_bytes();
    }
    Ok(())
}

impl Dataset {
    /// What keeps these mazes out of arrays, if anything.
    pub(crate) fn beyond_arrays(&self) -> Option<&'static str> {
        let recipe = &self.recipe;
        let lacks = [
            (!recipe.shape.is_square(), "cells other than squares"),
            (recipe.floors > 1, "several floors"),
            (recipe.weave > 0, "bridges"),
            (!recipe.rules.is_empty(), "a puzzle's rules"),
            (recipe.sums.is_some() || !recipe.spell.is_empty(), "letters or sums"),
        ];
        lacks.into_iter().find_map(|(applies, lack)| applies.then_some(lack))
    }

    /// The whole set in memory.
    pub fn arrays(&self, report: Report) -> Result<Vec<Array<Bytes>>, Error> {
        let reserve = |bytes: u64| {
            let mut store = Bytes::default();
            store.0.try_reserve_exact(usize::try_from(bytes).unwrap_or(usize::MAX))?;
            Ok(store)
        };
        let mut arrays = self.arrays_in(reserve, report)?;
        arrays.iter_mut().for_each(|array| array.store.0.shrink_to_fit());
        Ok(arrays)
    }

    /// `new_store` is told the fewest bytes that its array will have.
    pub(crate) fn arrays_in<Store: Write>(
        &self,
        new_store: impl Fn(u64) -> io::Result<Store>,
        report: Report,
    ) -> Result<Vec<Array<Store>>, Error> {
        self.check()?;
        self.beyond_arrays().map_or(Ok(()), |lack| Err(Error::NoArrays(lack)))?;
        let (count, (columns, rows)) = (self.count, self.recipe.size());
        let (columns, rows, has_costs) = (columns.into(), rows.into(), self.recipe.terrain > 0);
        let new = |name, dtype, item_bytes: u64, shape: &[u64]| {
            let store = new_store(shape.iter().product::<u64>() * item_bytes)?;
            io::Result::Ok(Array { name, dtype, shape: shape.to_vec(), store })
        };
        let mut walls = new("connections", "|b1", 1, &[count, 2, rows, columns])?;
        let mut start = new("start", "<i4", 4, &[count, 2])?;
        let mut goal = new("goal", "<i4", 4, &[count, 2])?;
        let mut paths = new("paths", "<i4", 4, &[0, 2])?;
        let mut offsets = new("offsets", "<i8", 8, &[count + 1])?;
        let mut seeds = new("seeds", "<u8", 8, &[count])?;
        let costs = has_costs.then(|| new("costs", "|u1", 1, &[count, rows, columns]));
        let mut costs = costs.transpose()?;

        let encode = |Sample { seed, maze, path }: &Sample, fields: &mut [Bytes; 4]| {
            let [walls, steps, seeds, costs] = fields;
            connections(maze, walls)?;
            positions(maze, path, steps)?;
            seeds.write_all(&seed.to_le_bytes())?;
            if has_costs {
                let slots = costs.grow(maze.place_count())?.iter_mut();
                slots.zip(0..).for_each(|(slot, at)| *slot = maze.terrain(Place(at)).cost() as u8);
            }
            Ok(())
        };
        offsets.store.write_all(&0u64.to_le_bytes())?;
        let take = |[open, path, seed, cost]: [&[u8]; 4]| {
            walls.store.write_all(open)?;
            start.store.write_all(&path[..POSITION_BYTES])?;
            goal.store.write_all(&path[path.len() - POSITION_BYTES..])?;
            paths.store.write_all(path)?;
            paths.shape[0] += (path.len() / POSITION_BYTES) as u64;
            offsets.store.write_all(&paths.shape[0].to_le_bytes())?;
            seeds.store.write_all(seed)?;
            Ok(costs.iter_mut().try_for_each(|costs| costs.store.write_all(cost))?)
        };
        self.stream(encode, take, report)?;
        Ok([walls, start, goal, paths, offsets, seeds].into_iter().chain(costs).collect())
    }
}
