//! A `.tmx` file.

use super::packing::unpack;
use super::{Map, Object, is_solid};
use crate::guess::data::xml::{Piece, Tag, walk};
use crate::memory::out_of_memory;
use crate::{Error, Kind};

pub(in crate::guess::data) fn is_xml_map(text: &str) -> bool {
    let head = text[..text.floor_char_boundary(2048)].trim_start();
    head.starts_with('<') && head.contains("<map") && head.contains("tilewidth")
}

pub(in crate::guess::data) fn from_xml(text: &str) -> Result<Map, Error> {
    let mut parser = Parser::default();
    walk(text.as_bytes(), Kind::Tiled, &mut |piece| match piece {
        Piece::Open(name, tag) => parser.open(name, tag),
        Piece::Close(name) => parser.close(name),
        Piece::Text(text) => parser.add(text),
    })?;
    Ok(parser.map)
}

#[derive(Default)]
struct Parser {
    map: Map,
    /// The number of the open tileset's first tile, and of the tile that is open in it.
    first_tile: Option<u32>,
    tile: Option<u32>,
    /// Of the open layer or chunk.
    corner: (i32, i32),
    size: (usize, usize),
    encoding: String,
    compression: String,
    data: Option<String>,
}

impl Parser {
    fn open(&mut self, name: &[u8], tag: Tag<'_>) -> Result<(), Error> {
        let text = |name| tag.text(name).unwrap_or_default();
        let real = |name| tag.number(name).unwrap_or(0.0);
        let size = || (tag.number("width").unwrap_or(0), tag.number("height").unwrap_or(0));
        let class = || format!("{} {}", text("type"), text("class"));
        match name {
            b"map" => {
                self.map = Map::new(&text("orientation"), (real("tilewidth"), real("tileheight")))?
            }
            b"tileset" => self.first_tile = tag.number("firstgid"),
            b"tile" if self.data.is_some() => {
                self.add(&format!("{},", tag.number("gid").unwrap_or(0_u32)))?
            }
            b"tile" => {
                self.tile = self.first_tile.and_then(|first| first.checked_add(tag.number("id")?));
                self.map.solid.extend(self.tile.filter(|_| is_solid("", &class())));
                self.map.add_class(self.tile, &class());
            }
            // The map's own come before all else.
            b"property" if self.first_tile.is_none() && self.map.layers.is_empty() => {
                self.map.properties.extend(tag.number("value").map(|value| (text("name"), value)));
            }
            b"property" => {
                self.map.solid.extend(self.tile.filter(|_| is_solid(&text("name"), &text("value"))))
            }
            // A shape in a tile is what it collides by.
            b"object" if self.first_tile.is_some() => self.map.solid.extend(self.tile),
            b"object" => {
                let (class, area) =
                    (class().trim().into(), ["x", "y", "width", "height"].map(real));
                let (rotation, tile) = (real("rotation"), tag.number("gid"));
                self.map.add_object(&text("name"), Object { class, area, rotation, tile })?;
            }
            b"layer" => {
                self.map.add_layer(&text("name"))?;
                (self.corner, self.size) = ((0, 0), size());
            }
            b"data" if self.first_tile.is_none() => {
                (self.encoding, self.compression) = (text("encoding"), text("compression"));
                self.data = Some(String::new());
            }
            b"chunk" => {
                (self.corner, self.size) = ((real("x") as i32, real("y") as i32), size());
                self.data = Some(String::new());
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, text: &str) -> Result<(), Error> {
        if let Some(data) = &mut self.data {
            data.try_reserve(text.len()).map_err(|_| out_of_memory(text.len()))?;
            data.push_str(text);
        }
        Ok(())
    }

    fn close(&mut self, name: &[u8]) -> Result<(), Error> {
        match name {
            b"tileset" => self.first_tile = None,
            b"tile" => self.tile = None,
            b"data" | b"chunk" => {
                // An empty layer of an infinite map has no chunk.
                if let Some(data) = self.data.take().filter(|data| !data.trim().is_empty()) {
                    let tiles = |count| unpack(&data, &self.encoding, &self.compression, count);
                    self.map.add_chunk(self.corner, self.size, tiles)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
