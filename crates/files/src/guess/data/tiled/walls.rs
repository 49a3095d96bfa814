//! Which tiles of a map are its walls.
//!
//! Those that a tileset calls solid are, in any layer. Otherwise one layer is taken, by its name if
//! that tells. Where it has holes, its tiles stand against them; where it is full, its commonest
//! tile stands against the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Layer, MAX_TILES, Map, too_large};
use crate::guess::data::names::{WALL, end_mark, says, words};
use crate::guess::data::stencil::{Legend, Stencil};
use crate::memory::filled;
use crate::{Basis, Cause, Error, Kind, Note, Part, ReadOptions, Reading};

const MOST_LISTED: usize = 8;
/// A tile that is used no more often than this marks something, and is no wall.
const MOST_MARKS: usize = 2;

/// The tiles of a layer that count as 1.
struct Choice {
    ones: Vec<u32>,
    are_walls: bool,
    has_others: bool,
}

/// The column and row of a map's top left tile, and its size.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) left: i64,
    pub(super) top: i64,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Extent {
    pub(super) fn index(self, x: i64, y: i64) -> Option<usize> {
        let (x, y) = (usize::try_from(x - self.left).ok()?, usize::try_from(y - self.top).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}

impl Layer {
    /// Each number with its uses, the commonest first.
    fn ranked(&self) -> Vec<(u32, usize)> {
        /// A map with more sorts of tile is a picture, and the rarest need no count.
        const MOST_SORTS: usize = 1 << 16;
        let mut uses = BTreeMap::new();
        for run in self.chunks.iter().flat_map(|chunk| chunk.tiles.chunk_by(|a, b| a == b)) {
            if uses.len() < MOST_SORTS || uses.contains_key(&run[0]) {
                *uses.entry(run[0]).or_insert(0) += run.len();
            }
        }
        let mut ranked = Vec::from_iter(uses);
        ranked.sort_by_key(|&(_, uses)| Reverse(uses));
        ranked
    }

    fn choice(&self) -> Choice {
        let ranked = self.ranked();
        let total: usize = ranked.iter().map(|it| it.1).sum();
        let holes = ranked.iter().find(|it| it.0 == 0).map_or(0, |it| it.1);
        let tiles = || ranked.iter().filter(|it| it.0 != 0);
        let common: Vec<u32> = tiles().filter(|it| it.1 > MOST_MARKS).map(|it| it.0).collect();
        let has_holes = holes * 10 >= total;
        if has_holes && says(&self.name, WALL) {
            return Choice {
                ones: tiles().map(|it| it.0).collect(),
                are_walls: true,
                has_others: false,
            };
        }
        let is_mixed = tiles().count() > if has_holes { 1 } else { 2 };
        let ones = match common[..] {
            // The maze may be drawn in two tiles, on a larger map.
            [one, other] => {
                vec![if self.first_of([one, other]) == Some(one) { one } else { other }]
            }
            [_, ref rest @ ..] if !has_holes => rest.to_vec(),
            _ => common.clone(),
        };
        Choice { ones, are_walls: false, has_others: is_mixed }
    }

    /// An outer wall comes before any floor.
    fn first_of(&self, tiles: [u32; 2]) -> Option<u32> {
        self.tiles().map(|it| it.2).find(|tile| tiles.contains(tile))
    }
}

impl Map {
    pub(super) fn guess(&self, options: &ReadOptions) -> Result<Reading, Error> {
        let extent = self.extent()?;
        let pick = options.picked(Part::Layer, self.layers.len())?;
        let is_solid = |layer: &&Layer| {
            !self.solid.is_empty() && layer.tiles().any(|it| self.solid.contains(&it.2))
        };
        let layers = pick.map_or(&self.layers[..], |index| &self.layers[index..=index]);
        let solid: Vec<&Layer> = layers.iter().filter(is_solid).collect();
        let (index, has_rival, layers, choice) = if let Some(&first) = solid.first() {
            let index =
                self.layers.iter().position(|layer| std::ptr::eq(layer, first)).unwrap_or(0);
            let ones = self.solid.iter().copied().collect();
            (index, false, solid, Choice { ones, are_walls: true, has_others: false })
        } else {
            let (index, has_rival) = pick.map_or_else(|| self.likeliest_layer(), |it| (it, false));
            (index, has_rival, vec![&self.layers[index]], self.layers[index].choice())
        };
        let mut ones = choice.ones;
        ones.sort_unstable();
        let stencil = self.stencil(extent, &layers, &ones)?;
        let legend = Legend {
            kind: Kind::Tiled,
            ones: Note::Tiles {
                first: ones.iter().copied().take(MOST_LISTED).collect(),
                count: ones.len(),
            },
            are_ones_walls: choice.are_walls,
            has_others: choice.has_others,
            marks: Some(Basis::Key),
        };
        let mut reading = match stencil.drawn().filter(|area| stencil.is_walled(area)) {
            Some(area) => stencil.cropped(area)?.read(&legend, options)?,
            None => stencil.read(&legend, options)?,
        };
        let names: Vec<String> = self.layers.iter().map(|layer| layer.name.clone()).collect();
        reading.set_part(Part::Layer, &names, index, has_rival);
        Ok(reading)
    }

    pub(super) fn extent(&self) -> Result<Extent, Error> {
        let boxes = self.layers.iter().flat_map(|layer| &layer.chunks).map(|chunk| {
            let (left, top) = (i64::from(chunk.left), i64::from(chunk.top));
            [left, top, left + chunk.width as i64, top + (chunk.tiles.len() / chunk.width) as i64]
        });
        let whole =
            boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [left, top, right, bottom] = whole
            .ok_or_else(|| Error::not_a_maze(Cause::NoRows, "the map has no layer of tiles"))?;
        if (right - left).saturating_mul(bottom - top) > MAX_TILES as i64 {
            return Err(too_large());
        }
        Ok(Extent { left, top, width: (right - left) as usize, height: (bottom - top) as usize })
    }

    /// Its index, and whether another is as likely.
    fn likeliest_layer(&self) -> (usize, bool) {
        let merit = |layer: &Layer| {
            let ranked = layer.ranked();
            let contrast: usize = ranked.iter().skip(1).map(|it| it.1).sum();
            let names = ["maze labyrinth", WALL, "collision collide collider"];
            let naming =
                names.iter().rposition(|list| says(&layer.name, list)).map_or(0, |it| it + 1);
            let is_drawn = contrast > MOST_MARKS && end_mark(&words(&layer.name)).is_none();
            (is_drawn, naming, contrast)
        };
        let merits: Vec<_> = self.layers.iter().map(merit).collect();
        let best = (0..merits.len()).rev().max_by_key(|&index| merits[index]).unwrap_or(0);
        // Walls and obstacles may each have a layer.
        let is_rival =
            |index: usize| index != best && merits[index].0 && merits[index].1 == merits[best].1;
        (best, (0..merits.len()).any(is_rival))
    }

    fn stencil(&self, extent: Extent, layers: &[&Layer], ones: &[u32]) -> Result<Stencil, Error> {
        let mut tiles = filled('0', extent.width * extent.height)?;
        let mut put = |(x, y, tile)| extent.index(x, y).into_iter().for_each(|at| tiles[at] = tile);
        let walls = layers.iter().flat_map(|layer| layer.tiles());
        walls.filter(|it| ones.binary_search(&it.2).is_ok()).for_each(|(x, y, _)| put((x, y, '1')));
        // A layer may be there only to mark an end.
        for layer in &self.layers {
            let mut marked = layer.tiles().filter(|it| it.2 != 0);
            if let Some(mark) = end_mark(&words(&layer.name))
                && let (Some((x, y, _)), None) = (marked.next(), marked.next())
            {
                put((x, y, mark));
            }
        }
        self.ends.iter().copied().for_each(put);
        Ok(Stencil { tiles, width: extent.width })
    }
}
