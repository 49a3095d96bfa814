//! A map as XML. No text in it is the user's, so none needs escaping.

use std::io::{self, Write};

use hedgerow_maze::geometry::Point;

use super::objects::{Body, Object};
use super::tileset::{COLUMNS, ROWS, Tile};
use super::{Layout, Map, Property, TILED_VERSION, Tileset};

pub fn write(output: &mut dyn Write, map: &Map) -> io::Result<()> {
    let Layout { columns, rows, tileset, .. } = map.layout;
    let Point { x: width, y: height } = tileset.tile_size();
    let orientation = match tileset {
        Tileset::Squares => r#"orientation="orthogonal""#.into(),
        Tileset::Hexagons => format!(
            r#"orientation="hexagonal" hexsidelength="{}" staggeraxis="x" staggerindex="odd""#,
            width / 2.0
        ),
    };
    writeln!(output, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        output,
        "<map version=\"{TILED_VERSION}\" {orientation} renderorder=\"right-down\" \
         width=\"{columns}\" height=\"{rows}\" tilewidth=\"{width}\" tileheight=\"{height}\" \
         infinite=\"0\" nextlayerid=\"{}\" nextobjectid=\"{}\">",
        map.layers.len() + map.groups.len() + 1,
        map.object_count() + 1,
    )?;
    writeln!(output, " {}", properties(&map.properties))?;
    write_tileset(output, tileset)?;
    for (id, layer) in (1..).zip(&map.layers) {
        let name = layer.name;
        writeln!(output, r#" <layer id="{id}" name="{name}" width="{columns}" height="{rows}">"#)?;
        write!(output, r#"  <data encoding="csv">"#)?;
        for (at, gid) in (0..).zip(layer.gids()) {
            let comma = if at == 0 { "" } else { "," };
            write!(output, "{comma}{}{gid}", if at % columns == 0 { "\n" } else { "" })?;
        }
        writeln!(output, "\n</data>\n </layer>")?;
    }
    for (id, group) in (map.layers.len() + 1..).zip(&map.groups) {
        let colour = group.colour.map(|it| format!(r#" color="{it}""#)).unwrap_or_default();
        writeln!(output, r#" <objectgroup id="{id}" name="{}"{colour}>"#, group.name)?;
        group.objects.iter().try_for_each(|object| write_object(output, object, tileset))?;
        writeln!(output, " </objectgroup>")?;
    }
    writeln!(output, "</map>")
}

fn write_tileset(output: &mut dyn Write, tileset: Tileset) -> io::Result<()> {
    let (tile, picture) = (tileset.tile_size(), tileset.picture_size());
    writeln!(
        output,
        " <tileset firstgid=\"1\" name=\"hedgerow\" tilewidth=\"{}\" tileheight=\"{}\" \
         tilecount=\"{}\" columns=\"{COLUMNS}\">",
        tile.x,
        tile.y,
        COLUMNS * ROWS
    )?;
    let (source, Point { x, y }) = (tileset.file_name(), picture);
    writeln!(output, r#"  <image source="{source}" width="{x}" height="{y}"/>"#)?;
    for (id, tile) in Tile::all().enumerate() {
        let inside = properties(&Property::of_tile(tile));
        writeln!(output, r#"  <tile id="{id}" type="{}">{inside}</tile>"#, tile.class())?;
    }
    writeln!(output, " </tileset>")
}

fn write_object(output: &mut dyn Write, object: &Object, tileset: Tileset) -> io::Result<()> {
    let (id, class, at) = (object.id, object.class(), object.anchor(tileset));
    write!(
        output,
        r#"  <object id="{id}" name="{class}" type="{class}" x="{}" y="{}""#,
        at.x, at.y
    )?;
    if !object.is_visible {
        write!(output, r#" visible="0""#)?;
    }
    match &object.body {
        Body::Tile(tile, _) => {
            let Point { x, y } = tileset.tile_size();
            write!(output, r#" gid="{}" width="{x}" height="{y}">"#, tile.gid())?;
        }
        Body::Line(points) => {
            let pair = |point: &Point| format!("{},{}", point.x - at.x, point.y - at.y);
            let points = Vec::from_iter(points.iter().map(pair)).join(" ");
            write!(output, r#"><polyline points="{points}"/>"#)?;
        }
    }
    writeln!(output, "{}</object>", properties(&object.properties))
}

fn properties(list: &[Property]) -> String {
    let tag = |Property { name, kind, value }: &Property| {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    match list {
        [] => String::new(),
        _ => format!("<properties>{}</properties>", String::from_iter(list.iter().map(tag))),
    }
}
