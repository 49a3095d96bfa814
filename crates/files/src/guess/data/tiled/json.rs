//! A `.tmj` file.

use super::packing::unpack;
use super::{Map, Object, bad, is_solid};
use crate::Error;
use crate::guess::data::json::Json;

pub(in crate::guess::data) fn is_json_map(root: &Json<'_>) -> bool {
    root.get("tilewidth").number().is_some() && !root.get("layers").items().is_empty()
}

pub(in crate::guess::data) fn from_json(root: &Json<'_>) -> Result<Map, Error> {
    let tile_size = (real(root, "tilewidth"), real(root, "tileheight"));
    let mut map = Map::new(root.get("orientation").text(), tile_size)?;
    for property in root.get("properties").items() {
        let value = property.get("value").whole();
        map.properties.extend(value.map(|value| (property.get("name").text().into(), value)));
    }
    for tileset in root.get("tilesets").items() {
        let first = tileset.get("firstgid").whole().unwrap_or(1);
        let solid = tileset.get("tiles").items().iter().filter(|tile| is_solid_tile(tile));
        map.solid.extend(solid.filter_map(|tile| first.checked_add(tile.get("id").whole()?)));
        for tile in tileset.get("tiles").items() {
            let number = tile.get("id").whole().and_then(|id| first.checked_add(id));
            map.add_class(number, tile.get("type class").text());
        }
    }
    add_layers(&mut map, root)?;
    Ok(map)
}

fn real(object: &Json<'_>, key: &str) -> f64 {
    object.get(key).number().unwrap_or(0.0)
}

fn is_solid_tile(tile: &Json<'_>) -> bool {
    let says_so = |property: &Json<'_>| {
        let value = property.get("value");
        let value = value.flag().map_or(value.text(), |flag| if flag { "true" } else { "false" });
        is_solid(property.get("name").text(), value)
    };
    is_solid("", tile.get("type class").text())
        || !tile.get("objectgroup").get("objects").items().is_empty()
        || tile.get("properties").items().iter().any(says_so)
}

fn add_layers(map: &mut Map, group: &Json<'_>) -> Result<(), Error> {
    for layer in group.get("layers").items() {
        add_layers(map, layer)?;
        for object in layer.get("objects").items() {
            let class = ["type", "class"].map(|key| object.get(key).text()).join(" ").trim().into();
            let area = ["x", "y", "width", "height"].map(|key| real(object, key));
            let (rotation, tile) = (real(object, "rotation"), object.get("gid").whole());
            map.add_object(object.get("name").text(), Object { class, area, rotation, tile })?;
        }
        let chunks = match layer.get("data") {
            Json::Null => layer.get("chunks").items(),
            _ => std::slice::from_ref(layer),
        };
        if !chunks.is_empty() {
            map.add_layer(layer.get("name").text())?;
        }
        let compression = layer.get("compression").text();
        for chunk in chunks {
            let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| real(chunk, key));
            map.add_chunk((x as i32, y as i32), (width as usize, height as usize), |count| {
                match chunk.get("data") {
                    Json::Text(text) => unpack(text, "base64", compression, count),
                    list => {
                        let tiles = list.items().iter().map(Json::whole).collect::<Option<_>>();
                        tiles.ok_or_else(|| bad("a tile is no whole number"))
                    }
                }
            })?;
        }
    }
    Ok(())
}
