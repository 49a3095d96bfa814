//! A map as JSON.

use std::io::{self, Write};

use hedgerow_maze::geometry::Point;
use serde::Serialize;
use serde_json::{Value, json};

use super::objects::{Body, Object};
use super::tileset::{COLUMNS, ROWS, Tile};
use super::{Layout, Map, Property, TILED_VERSION, Tileset};

/// The tiles stay out of a [`Value`], where each would take eight times the memory.
#[derive(Serialize)]
struct Layer {
    #[serde(flatten)]
    fields: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    data: Vec<u32>,
}

#[derive(Serialize)]
struct File {
    #[serde(flatten)]
    fields: Value,
    layers: Vec<Layer>,
}

pub fn write(output: &mut dyn Write, map: &Map) -> io::Result<()> {
    let Layout { columns, rows, tileset, .. } = map.layout;
    let tiles = map.layers.iter().map(|layer| Layer {
        fields: json!({"type": "tilelayer", "name": layer.name, "width": columns, "height": rows}),
        data: layer.gids().collect(),
    });
    let groups = map.groups.iter().map(|group| {
        let objects = Vec::from_iter(group.objects.iter().map(|it| object(it, tileset)));
        let mut fields = json!({
            "type": "objectgroup", "name": group.name, "draworder": "topdown", "objects": objects,
        });
        group.colour.into_iter().for_each(|colour| fields["color"] = colour.into());
        Layer { fields, data: Vec::new() }
    });
    let mut layers: Vec<Layer> = tiles.chain(groups).collect();
    for (id, Layer { fields, .. }) in (1..).zip(&mut layers) {
        add(fields, json!({"id": id, "x": 0, "y": 0, "opacity": 1, "visible": true}));
    }
    let [width, height] = whole(tileset.tile_size());
    let mut fields = json!({
        "type": "map", "version": TILED_VERSION, "orientation": "orthogonal",
        "renderorder": "right-down", "infinite": false,
        "width": columns, "height": rows, "tilewidth": width, "tileheight": height,
        "nextlayerid": layers.len() + 1, "nextobjectid": map.object_count() + 1,
        "properties": properties(&map.properties), "tilesets": [tiles_of(tileset)],
    });
    if tileset == Tileset::Hexagons {
        let hexagonal = json!({
            "orientation": "hexagonal", "hexsidelength": width / 2,
            "staggeraxis": "x", "staggerindex": "odd",
        });
        add(&mut fields, hexagonal);
    }
    serde_json::to_writer(&mut *output, &File { fields, layers })?;
    writeln!(output)
}

fn add(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

fn whole(size: Point) -> [u32; 2] {
    [size.x as u32, size.y as u32]
}

fn tiles_of(tileset: Tileset) -> Value {
    let tile = |(id, tile): (usize, Tile)| json!({"id": id, "type": tile.class(), "properties": properties(&Property::of_tile(tile))});
    let ([width, height], picture) = (whole(tileset.tile_size()), whole(tileset.picture_size()));
    json!({
        "firstgid": 1, "name": "hedgerow", "tilewidth": width, "tileheight": height,
        "tilecount": COLUMNS * ROWS, "columns": COLUMNS, "margin": 0, "spacing": 0,
        "image": tileset.file_name(), "imagewidth": picture[0], "imageheight": picture[1],
        "tiles": Vec::from_iter(Tile::all().enumerate().map(tile)),
    })
}

fn object(object: &Object, tileset: Tileset) -> Value {
    let (at, [width, height]) = (object.anchor(tileset), whole(tileset.tile_size()));
    let mut fields = match &object.body {
        Body::Tile(tile, _) => json!({"gid": tile.gid(), "width": width, "height": height}),
        Body::Line(points) => {
            let points =
                points.iter().map(|point| json!({"x": point.x - at.x, "y": point.y - at.y}));
            json!({"polyline": Vec::from_iter(points), "width": 0, "height": 0})
        }
    };
    let common = json!({
        "id": object.id, "name": object.class(), "type": object.class(), "x": at.x, "y": at.y,
        "rotation": 0, "visible": object.is_visible, "properties": properties(&object.properties),
    });
    add(&mut fields, common);
    fields
}

fn properties(list: &[Property]) -> Value {
    list.iter().map(|it| json!({"name": it.name, "type": it.kind, "value": it.value})).collect()
}
