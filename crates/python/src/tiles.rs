//! A maze as a byte for each tile, and back.

use anyhow::{Result, bail};
use hedgerow_dataset::Bytes;
use hedgerow_maze::{Mask, Maze, Place, Side};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::exception;

/// Rows, columns, and a byte for each item.
#[derive(FromPyObject)]
pub struct Bitmap(pub u32, pub u32, PyBackedBytes);

impl Bitmap {
    pub fn is_set(&self, x: u32, y: u32) -> bool {
        self.2.get(y as usize * self.1 as usize + x as usize).is_some_and(|&byte| byte != 0)
    }

    pub fn mask(self) -> PyResult<Mask> {
        Mask::from_fn(self.1, self.0, |x, y| self.is_set(x, y)).map_err(|it| exception(it.into()))
    }
}

/// A tile maze as it is, or a cell maze with a tile for each cell, wall and post.
pub struct Tiles<'m> {
    maze: &'m Maze,
    pub columns: usize,
    pub bytes: Vec<u8>,
}

impl<'m> Tiles<'m> {
    fn zeroed(maze: &'m Maze) -> Result<Self> {
        let lacks = [
            (!maze.grid().shape().is_square(), "cells other than squares"),
            (maze.grid().floors() > 1, "several floors"),
            (!maze.crossings().is_empty(), "bridges"),
        ];
        if let Some((_, lack)) = lacks.iter().find(|lack| lack.0) {
            bail!("an array of tiles cannot hold {lack}; to_networkx() holds any maze");
        }
        let tiles = |cells| if maze.is_tiled() { cells as usize } else { cells as usize * 2 + 1 };
        let ((width, height), mut bytes) = (maze.grid().size(), Bytes::default());
        bytes.grow(tiles(width) * tiles(height))?;
        Ok(Self { maze, columns: tiles(width), bytes: bytes.0 })
    }

    fn index(&self, place: Place) -> usize {
        let (x, y) = self.maze.position(place);
        match self.maze.is_tiled() {
            true => place.index(),
            false => (y as usize * 2 + 1) * self.columns + x as usize * 2 + 1,
        }
    }

    /// 1 for wall, and for what a mask has cut away.
    pub fn walls(maze: &'m Maze) -> Result<Self> {
        let mut tiles = Self::zeroed(maze)?;
        let (columns, mut cells) = (tiles.columns, maze.grid().cells());
        if maze.is_tiled() {
            tiles
                .bytes
                .iter_mut()
                .zip(cells)
                .for_each(|(tile, at)| *tile = (!maze.contains(at)).into());
            return Ok(tiles);
        }
        tiles.bytes.fill(1);
        let packed = maze.packed();
        for rows in tiles.bytes[columns..].chunks_mut(columns * 2) {
            let (row, below) = rows.split_at_mut(columns);
            let blocks = row[1..].as_chunks_mut().0.iter_mut().zip(below[1..].as_chunks_mut().0);
            for (([middle, east], [south, _]), cell) in blocks.zip(&mut cells) {
                let shut = !(packed[cell.index() / 32] >> (cell.0 % 32 * 2)) as u8;
                (*middle, *east, *south) =
                    (maze.is_masked_out(cell).into(), shut & 1, shut >> 1 & 1);
            }
        }
        for door in maze.doors() {
            let cell = tiles.index(door.cell);
            tiles.bytes[match door.side {
                Side::NORTH => cell - columns,
                Side::EAST => cell + 1,
                Side::SOUTH => cell + columns,
                _ => cell - 1,
            }] = 0;
        }
        Ok(tiles)
    }

    /// 1 for each tile that `path` crosses, in a slide too.
    pub fn route(maze: &'m Maze, path: &[Place]) -> Result<Self> {
        let mut tiles = Self::zeroed(maze)?;
        let turns = maze.has_rules().then(|| maze.turns_along(path)).flatten();
        let slid: Option<Vec<_>> = turns.map(|turns| {
            path.iter()
                .take(1)
                .copied()
                .chain(turns.into_iter().flat_map(|it| it.1.mouse))
                .collect()
        });
        let route = slid.as_deref().unwrap_or(path);
        for (nth, &place) in route.iter().enumerate() {
            let (here, before) = (tiles.index(place), route[nth.saturating_sub(1)]);
            tiles.bytes[here] = 1;
            if !maze.is_tiled() && maze.neighbours(place).any(|next| next == before) {
                let between = here.midpoint(tiles.index(before));
                tiles.bytes[between] = 1;
            }
        }
        Ok(tiles)
    }
}
