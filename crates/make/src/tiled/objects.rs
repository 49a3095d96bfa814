//! The ends, stairs, rules and solution of a maze, as objects on its map.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Maze, Place};

use super::tileset::{KINDS, Tile};
use super::{Layout, Property, SOLUTION_COLOUR, Tileset};

pub struct Group {
    pub name: &'static str,
    pub colour: Option<&'static str>,
    pub objects: Vec<Object>,
}

pub struct Object {
    pub id: u32,
    pub body: Body,
    pub is_visible: bool,
    pub properties: Vec<Property>,
}

/// In pixels.
pub enum Body {
    /// With its centre.
    Tile(Tile, Point),
    Line(Vec<Point>),
}

impl Object {
    pub fn class(&self) -> &'static str {
        match self.body {
            Body::Tile(tile, _) => tile.class(),
            Body::Line(_) => "solution",
        }
    }

    /// Tiled places a tile by its bottom left corner, and a line's points from the first.
    pub fn anchor(&self, tileset: Tileset) -> Point {
        let size = tileset.tile_size();
        match &self.body {
            Body::Tile(_, centre) => *centre + Point::new(-size.x, size.y) * 0.5,
            Body::Line(points) => points[0],
        }
    }
}

struct Builder<'a> {
    maze: &'a Maze,
    layout: &'a Layout,
    groups: Vec<Group>,
    last_id: u32,
}

impl Builder<'_> {
    fn centre(&self, place: Place) -> Point {
        self.layout.centre(self.layout.spot(self.maze.cell_of(place)))
    }

    fn add(&mut self, name: &'static str, body: Body, properties: Vec<Property>) -> &mut Object {
        if self.groups.last().is_none_or(|group| group.name != name) {
            let colour = matches!(body, Body::Line(_)).then_some(SOLUTION_COLOUR);
            self.groups.push(Group { name, colour, objects: Vec::new() });
        }
        self.last_id += 1;
        let last = self.groups.len() - 1;
        let objects = &mut self.groups[last].objects;
        objects.push_mut(Object { id: self.last_id, body, is_visible: true, properties })
    }

    fn put(&mut self, group: &'static str, tile: Tile, place: Place) -> &mut Object {
        self.add(group, Body::Tile(tile, self.centre(place)), Vec::new())
    }

    /// Two objects, each with a property that names the other.
    fn pair(&mut self, group: &'static str, ends: [(Tile, Place, &'static str); 2]) {
        let others = [self.last_id + 2, self.last_id + 1];
        for ((tile, place, name), other) in ends.into_iter().zip(others) {
            let link = Property { name, kind: "object", value: other.into() };
            self.put(group, tile, place).properties.push(link);
        }
    }

    fn add_rules(&mut self) {
        let (maze, rules) = (self.maze, self.maze.rules());
        for &cheese in &rules.cheeses {
            self.put("rules", Tile::Cheese, cheese);
        }
        for (kind, lock) in (0..KINDS).cycle().zip(&rules.locks) {
            let ends = [(Tile::Key(kind), lock.key, "gate"), (Tile::Gate(kind), lock.door, "key")];
            self.pair("rules", ends);
        }
        for (kind, ends) in (0..KINDS).cycle().zip(&rules.portals) {
            self.pair("rules", ends.map(|end| (Tile::Portal(kind), end, "to")));
        }
        for &[from, to] in &rules.one_way {
            let Some((side, _)) = maze.exits(from).find(|exit| exit.1 == to) else { continue };
            let (tile, way) = match self.layout.tileset.ways().get(usize::from(side.0)) {
                Some(way) => (Tile::OneWay(side.0), way.0),
                None => continue,
            };
            let middle = self.centre(from).lerp(self.centre(to), 0.5);
            self.add("rules", Body::Tile(tile, middle), vec![Property::text("direction", way)]);
        }
        if let Some(cat) = rules.cat {
            self.put("rules", Tile::Cat, cat);
        }
    }
}

pub fn groups(maze: &Maze, path: &[Place], layout: &Layout) -> Vec<Group> {
    let mut builder = Builder { maze, layout, groups: Vec::new(), last_id: 0 };
    let is_walked = |from: &Place, to: &Place| {
        maze.floor_of(*from) == maze.floor_of(*to) && maze.rules().portal_from(*from) != Some(*to)
    };
    for stretch in path.chunk_by(is_walked).filter(|stretch| stretch.len() > 1) {
        let points = stretch.iter().map(|&place| builder.centre(place)).collect();
        builder.add("solution", Body::Line(points), Vec::new());
    }
    for (foot, head) in maze.stairs() {
        let stair = |place, is_up| (Tile::Stair { is_up }, place, "to");
        builder.pair("stairs", [stair(foot, true), stair(head, false)]);
    }
    builder.add_rules();
    builder.put("ends", Tile::Start, maze.start());
    for &goal in maze.goals() {
        // The last cheese wins, wherever it lies.
        builder.put("ends", Tile::Goal, goal).is_visible = maze.rules().cheeses.is_empty();
    }
    builder.groups
}
