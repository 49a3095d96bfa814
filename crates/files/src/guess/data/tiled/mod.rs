//! Maps of the Tiled editor, as `.tmx` or `.tmj`. A tileset in another file is not opened.

mod json;
mod own;
mod packing;
mod walls;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use hedgerow_maze::geometry::Point;

use super::names::{WALL, end_mark, says, words};
use crate::exact::Parsed;
use crate::guess::ends::complete;
use crate::memory::push;
use crate::{Cause, Error, Kind, ReadOptions, Reading};
pub(super) use json::{from_json, is_json_map};
pub(super) use xml::{from_xml, is_xml_map};

/// In all its layers together.
const MAX_TILES: usize = 1 << 24;
const MAX_LAYERS: usize = 1024;
/// The other bits flip and turn a tile.
const TILE_NUMBER: u32 = 0x0FFF_FFFF;

#[derive(Default)]
pub(super) struct Map {
    layers: Vec<Layer>,
    /// The numbers of the tiles that a tileset calls solid.
    solid: BTreeSet<u32>,
    /// The column, row and mark of each object that is named as an end.
    ends: Vec<(i64, i64, char)>,
    /// The size of a tile in the units of objects.
    tile_size: (f64, f64),
    tile_count: usize,
    is_hexagonal: bool,
    /// Those of the map itself that are whole numbers.
    properties: BTreeMap<String, u32>,
    /// These two are kept only for a map that Hedgerow wrote. Classes are by the tile's number.
    classes: BTreeMap<u32, String>,
    objects: Vec<Object>,
}

struct Object {
    class: String,
    /// Its `x`, `y`, `width` and `height`.
    area: [f64; 4],
    rotation: f64,
    tile: Option<u32>,
}

impl Object {
    /// An object that is a tile hangs from its bottom left corner.
    fn centre(&self) -> Point {
        let [x, y, width, height] = self.area;
        Point::new(x + width / 2.0, y + height / if self.tile.is_some() { -2.0 } else { 2.0 })
    }

    fn is_turned(&self) -> bool {
        self.rotation != 0.0 || self.tile.is_some_and(|tile| tile > TILE_NUMBER)
    }
}

struct Layer {
    name: String,
    /// A finite map has one.
    chunks: Vec<Chunk>,
}

struct Chunk {
    left: i32,
    top: i32,
    width: usize,
    /// Row by row; 0 where there is no tile.
    tiles: Vec<u32>,
}

fn bad(reason: impl Into<String>) -> Error {
    Error::malformed(Kind::Tiled, Cause::BadValue, reason)
}

fn unsupported(orientation: &str) -> Error {
    let reason =
        format!("this Tiled map is {orientation}; only orthogonal and isometric maps are read");
    Error::Unsupported { cause: Cause::TiledLayout, reason }
}

fn too_large() -> Error {
    Error::too_large("the map", Cause::TooManyTiles)
}

/// Whether a property makes a tile solid, as `collides: true` or `type: wall` does.
fn is_solid(name: &str, value: &str) -> bool {
    match value {
        "true" | "1" => says(name, WALL),
        "false" | "0" => says(name, "walkable passable"),
        _ => says(value, WALL),
    }
}

impl Map {
    fn new(orientation: &str, (width, height): (f64, f64)) -> Result<Self, Error> {
        if orientation == "staggered" {
            return Err(unsupported(orientation));
        }
        let tile_size = (if orientation == "isometric" { height } else { width }, height);
        Ok(Self { tile_size, is_hexagonal: orientation == "hexagonal", ..Self::default() })
    }

    pub(super) fn read(&self, options: &ReadOptions) -> Result<Reading, Error> {
        let is_guided = options.pick.is_some() || options.wall.is_some();
        match if is_guided { None } else { self.own_maze()? } {
            Some(maze) => complete(Parsed::with_own_ends(maze, Kind::Tiled), options),
            None if self.is_hexagonal => Err(unsupported("hexagonal")),
            None => self.guess(options),
        }
    }

    fn is_own(&self) -> bool {
        self.properties.contains_key("hedgerow")
    }

    fn add_class(&mut self, tile: Option<u32>, class: &str) {
        if let Some(tile) = tile.filter(|_| self.is_own()) {
            self.classes.insert(tile, class.trim().into());
        }
    }

    fn add_layer(&mut self, name: &str) -> Result<(), Error> {
        let name = name.chars().filter(|it| !it.is_control()).take(40).collect();
        self.layers.push(Layer { name, chunks: Vec::new() });
        if self.layers.len() > MAX_LAYERS { Err(too_large()) } else { Ok(()) }
    }

    /// Adds to the last layer. `tiles` is told how many there must be, once that is within the limit.
    fn add_chunk(
        &mut self,
        (left, top): (i32, i32),
        (width, height): (usize, usize),
        tiles: impl FnOnce(usize) -> Result<Vec<u32>, Error>,
    ) -> Result<(), Error> {
        let count = width.saturating_mul(height);
        self.tile_count = self.tile_count.saturating_add(count);
        if self.tile_count > MAX_TILES {
            return Err(too_large());
        }
        let mut tiles = tiles(count)?;
        if tiles.len() != count {
            return Err(bad(format!(
                "a layer does not hold the {width}x{height} tiles that it states"
            )));
        }
        tiles.iter_mut().for_each(|tile| *tile &= TILE_NUMBER);
        match self.layers.last_mut().filter(|_| count > 0) {
            Some(layer) => push(&mut layer.chunks, Chunk { left, top, width, tiles }),
            None => Ok(()),
        }
    }

    fn add_object(&mut self, name: &str, object: Object) -> Result<(), Error> {
        if let Some(mark) = end_mark(&words(&format!("{name} {}", object.class))) {
            let Point { x, y } = object.centre();
            let (x, y) = ((x / self.tile_size.0).floor(), (y / self.tile_size.1).floor());
            push(&mut self.ends, (i64::from(x as i32), i64::from(y as i32), mark))?;
        }
        if self.is_own() { push(&mut self.objects, object) } else { Ok(()) }
    }
}

impl Layer {
    /// The column, row and number of each tile, with 0 where there is none.
    fn tiles(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        self.chunks.iter().flat_map(|chunk| {
            chunk.tiles.iter().enumerate().map(|(at, &tile)| {
                let (x, y) = ((at % chunk.width) as i64, (at / chunk.width) as i64);
                (i64::from(chunk.left) + x, i64::from(chunk.top) + y, tile)
            })
        })
    }
}
