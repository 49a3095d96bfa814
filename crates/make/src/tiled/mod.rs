//! A maze as a map of the Tiled editor: layers of tiles, and objects for its ends and rules.

mod layout;
mod objects;
mod tileset;
mod tmj;
mod tmx;

use hedgerow_draw::{Canvas, Colour};
use hedgerow_maze::geometry::{Edge, Point, Rect};
use hedgerow_maze::{Axis, Door, Maze, Place, Terrain};
use serde_json::Value;

use crate::Error;
use crate::product::Drawing;
pub use layout::Layout;
use layout::Spot;
use objects::{Body, Group};
use tileset::Tile;
pub use tileset::Tileset;
pub use tmj::write as write_tmj;
pub use tmx::write as write_tmx;

/// Of Tiled's format, as the oldest editor that was tried writes it.
const TILED_VERSION: &str = "1.8";
/// Of what the properties, layers and objects mean to Hedgerow's own reader.
const VERSION: u32 = 1;
const SOLUTION_COLOUR: &str = "#e8590c";

struct Property {
    name: &'static str,
    /// Tiled's name for the type.
    kind: &'static str,
    value: Value,
}

impl Property {
    fn int(name: &'static str, value: u32) -> Self {
        Self { name, kind: "int", value: value.into() }
    }

    fn text(name: &'static str, value: &str) -> Self {
        Self { name, kind: "string", value: value.into() }
    }

    fn of_tile(tile: Tile) -> Vec<Self> {
        let cost = |terrain: Terrain| vec![Self::int("cost", terrain.cost())];
        match tile {
            Tile::Wall => vec![Self { name: "collides", kind: "bool", value: true.into() }],
            Tile::Mud => cost(Terrain::Mud),
            Tile::Water => cost(Terrain::Water),
            _ => Vec::new(),
        }
    }
}

struct Layer {
    name: &'static str,
    /// Row by row.
    tiles: Vec<Option<Tile>>,
}

impl Layer {
    fn gids(&self) -> impl Iterator<Item = u32> {
        self.tiles.iter().map(|tile| tile.map_or(0, Tile::gid))
    }
}

pub struct Map {
    pub layout: Layout,
    properties: Vec<Property>,
    layers: Vec<Layer>,
    groups: Vec<Group>,
}

impl Map {
    pub fn new(maze: &Maze, path: &[Place]) -> Result<Self, Error> {
        let layout = Layout::new(maze.grid(), maze.is_tiled())?;
        if layout.tileset == Tileset::Hexagons && !maze.crossings().is_empty() {
            return Err(Error::BridgesOnHexagons);
        }
        let mut properties = vec![
            Property::int("hedgerow", VERSION),
            Property::int("floors", maze.grid().floors()),
            Property::int("step", if maze.is_tiled() { 1 } else { 2 }),
        ];
        properties.extend(maze.id().map(|id| Property::text("id", &id.to_string())));
        let groups = objects::groups(maze, path, &layout);
        Ok(Self { layout, properties, layers: layers(maze, &layout), groups })
    }

    fn object_count(&self) -> usize {
        self.groups.iter().map(|group| group.objects.len()).sum()
    }
}

fn layers(maze: &Maze, layout: &Layout) -> Vec<Layer> {
    const GROUND: usize = 0;
    const ICE: usize = 1;
    const BRIDGES: usize = 2;
    const WALLS: usize = 3;
    let (grid, count) = (maze.grid(), (layout.columns * layout.rows) as usize);
    let mut layers =
        ["ground", "ice", "bridges", "walls"].map(|name| Layer { name, tiles: vec![None; count] });
    let mut put = |layer: usize, (x, y): Spot, tile: Tile| {
        let at = (y * layout.columns + x) as usize;
        layers[GROUND].tiles[at].get_or_insert(Tile::Floor);
        layers[layer].tiles[at] = Some(tile);
    };
    let ground = |cell| match maze.terrain(cell) {
        Terrain::Mud => Tile::Mud,
        Terrain::Water => Tile::Water,
        _ => Tile::Floor,
    };
    let is_ice = |cell| maze.rules().is_ice(cell);
    for cell in grid.cells().filter(|&cell| !maze.is_masked_out(cell)) {
        match maze.contains(cell) {
            true => put(GROUND, layout.spot(cell), ground(cell)),
            false => put(WALLS, layout.spot(cell), Tile::Wall),
        }
        if is_ice(cell) {
            put(ICE, layout.spot(cell), Tile::Ice);
        }
        if layout.is_tiled {
            continue;
        }
        layout.posts(cell).for_each(|post| put(WALLS, post, Tile::Wall));
        for side in grid.sides_clockwise(cell) {
            let spot = layout.beside(cell, side);
            match grid.neighbour(cell, side).filter(|_| maze.is_open(cell, side)) {
                Some(other) if is_ice(cell) && is_ice(other) => put(ICE, spot, Tile::Ice),
                Some(other) if ground(cell) == ground(other) => put(GROUND, spot, ground(cell)),
                None if !maze.doors().contains(&Door { cell, side }) => {
                    put(WALLS, spot, Tile::Wall)
                }
                _ => put(GROUND, spot, Tile::Floor),
            }
        }
    }
    for crossing in maze.crossings() {
        let is_vertical = crossing.bridge == Axis::Vertical;
        put(BRIDGES, layout.spot(crossing.cell), Tile::Bridge { is_vertical });
    }
    let is_wanted =
        |(nth, layer): &(usize, Layer)| *nth == WALLS || layer.tiles.iter().any(Option::is_some);
    layers.into_iter().enumerate().filter(is_wanted).map(|(_, layer)| layer).collect()
}

impl Drawing for Map {
    fn bounds(&self) -> Rect {
        let Layout { columns, rows, tileset, .. } = self.layout;
        let last = self.layout.centre((columns - 1, rows - 1));
        let lowest = self.layout.centre((1, rows - 1));
        Rect::new(Point::default(), Point::new(last.x, lowest.y) + tileset.tile_size() * 0.5)
    }

    fn draw(&self, canvas: &mut dyn Canvas) {
        let Layout { columns, tileset, .. } = self.layout;
        // Each tile but a bridge hides those under it.
        for at in 0..columns * self.layout.rows {
            let centre = self.layout.centre((at % columns, at / columns));
            let mut tiles = self.layers.iter().filter_map(|layer| layer.tiles[at as usize]).rev();
            let top = tiles.next();
            let under = tiles.next().filter(|_| matches!(top, Some(Tile::Bridge { .. })));
            under.into_iter().chain(top).for_each(|tile| tileset.draw(canvas, tile, centre));
        }
        let objects = self.groups.iter().flat_map(|group| &group.objects);
        for object in objects.filter(|object| object.is_visible) {
            match &object.body {
                &Body::Tile(tile, centre) => tileset.draw(canvas, tile, centre),
                Body::Line(points) => {
                    let edges = points.windows(2).map(|it| Edge::Line { from: it[0], to: it[1] });
                    let colour = SOLUTION_COLOUR.parse().unwrap_or(Colour::BLACK);
                    canvas.stroke(&Vec::from_iter(edges), tileset.tile_size().x / 6.0, colour);
                }
            }
        }
    }
}
