//! A map that Hedgerow wrote, laid out in docs/making.md. It is read from its tiles and objects, so
//! what was changed in Tiled counts.

use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::{Lock, Rules};
use hedgerow_maze::{Axis, Crossing, Door, Grid, Maze, Place, Position, Shape, Side, Terrain};

use super::{Map, Object, TILE_NUMBER, bad};
use crate::memory::filled;
use crate::{Cause, Error, Kind};

const NEWEST_VERSION: u32 = 1;
/// No class has more tiles.
const MOST_VARIANTS: usize = 6;
const RULES_AND_STAIRS: [&str; 8] =
    ["cheese", "key", "gate", "portal", "one-way", "cat", "stair-up", "stair-down"];

/// A column and a row.
type Spot = (u32, u32);

/// What all the layers hold at one spot.
#[derive(Clone, Copy, Default)]
struct Stack {
    has_tile: bool,
    is_wall: bool,
    is_ice: bool,
    terrain: Terrain,
    bridge: Option<Axis>,
}

struct Reader<'a> {
    map: &'a Map,
    stacks: &'a [Stack],
    columns: u32,
    grid: Grid,
    /// Whether each tile is a place, and not only every other one.
    is_tiled: bool,
}

impl Map {
    /// None if another program wrote it, or it has been redrawn into a map like theirs.
    pub(super) fn own_maze(&self) -> Result<Option<Maze>, Error> {
        let Some(&version) = self.properties.get("hedgerow") else { return Ok(None) };
        if version > NEWEST_VERSION {
            let reason = "a newer Hedgerow wrote it, and may open it";
            return Err(Error::malformed(Kind::Tiled, Cause::NewerVersion, reason));
        }
        let (stacks, size) = self.stacks()?;
        let floors = self.properties.get("floors").copied().unwrap_or(1);
        let read = |is_tiled| Reader::new(self, &stacks, size, floors, is_tiled)?.maze();
        let read_as_written = read(self.properties.get("step") == Some(&1));
        let is_plain = !self.is_hexagonal
            && floors == 1
            && stacks.iter().all(|stack| !stack.is_ice && stack.bridge.is_none())
            && !self.objects.iter().any(|it| RULES_AND_STAIRS.contains(&self.class_of(it)));
        match read_as_written {
            Err(_) if is_plain => Ok(read(true).ok()),
            other => other.map(Some),
        }
    }

    fn stacks(&self) -> Result<(Vec<Stack>, Spot), Error> {
        let extent = self.extent()?;
        let mut stacks = filled(Stack::default(), extent.width * extent.height)?;
        for layer in &self.layers {
            for (x, y, tile) in layer.tiles().filter(|it| it.2 != 0) {
                let Some(stack) = extent.index(x, y).map(|at| &mut stacks[at]) else { continue };
                stack.has_tile = true;
                stack.is_wall |= self.solid.contains(&tile) || layer.name == "walls";
                match self.classes.get(&tile).map_or("", String::as_str) {
                    "mud" => stack.terrain = Terrain::Mud,
                    "water" => stack.terrain = Terrain::Water,
                    "ice" => stack.is_ice = true,
                    "bridge-north-south" => stack.bridge = Some(Axis::Vertical),
                    "bridge-east-west" => stack.bridge = Some(Axis::Horizontal),
                    _ => {}
                }
            }
        }
        if (extent.left, extent.top) != (0, 0) {
            return Err(bad("its tiles no longer begin at 0,0"));
        }
        Ok((stacks, (extent.width as u32, extent.height as u32)))
    }

    /// An object that was placed in Tiled has only the class of its tile.
    fn class_of<'a>(&'a self, object: &'a Object) -> &'a str {
        let of_tile = || self.classes.get(&(object.tile? & TILE_NUMBER));
        Some(&object.class).filter(|own| !own.is_empty()).or_else(of_tile).map_or("", |it| it)
    }

    /// Which of the tiles of its class an object shows: the kind of a key, or the way of a door.
    fn variant_of(&self, object: &Object) -> usize {
        let (class, tile) = (self.class_of(object), object.tile.unwrap_or(0) & TILE_NUMBER);
        self.classes.range(..tile).rev().take_while(|it| it.1 == class).take(MOST_VARIANTS).count()
    }
}

fn misfit((x, y): Spot, what: impl std::fmt::Display) -> Error {
    bad(format!("at tile {x},{y}, {what}"))
}

fn unfit(error: hedgerow_maze::Error) -> Error {
    match error {
        hedgerow_maze::Error::OutOfMemory { .. } => error.into(),
        _ => bad(error.to_string()),
    }
}

impl<'a> Reader<'a> {
    fn new(
        map: &'a Map,
        stacks: &'a [Stack],
        (columns, rows): Spot,
        floors: u32,
        is_tiled: bool,
    ) -> Result<Self, Error> {
        let shape = if map.is_hexagonal { Shape::Hex } else { Shape::Square };
        let cells = (((columns + 1) / floors.max(1) / 2).saturating_sub(1), (rows - 1) / 2);
        let (width, height) = if is_tiled { (columns, rows) } else { cells };
        let grid = Grid::new(shape, width, height).and_then(|it| it.with_floors(floors));
        let grid = grid.map_err(unfit)?;
        let written = ((2 * width + 2) * floors - 1, 2 * height + 1 + u32::from(map.is_hexagonal));
        if if is_tiled { !grid.is_plain_squares() } else { written != (columns, rows) } {
            return Err(bad("its size no longer fits its cells and floors"));
        }
        Ok(Self { map, stacks, columns, grid, is_tiled })
    }

    fn spot(&self, cell: Place) -> Spot {
        let at = self.grid.locate(cell);
        let drop = u32::from(self.map.is_hexagonal) * (at.x % 2);
        match self.is_tiled {
            true => (at.x, at.y),
            false => (at.floor * (2 * self.grid.size().0 + 2) + 2 * at.x + 1, 2 * at.y + 1 + drop),
        }
    }

    fn stack(&self, (x, y): Spot) -> Stack {
        self.stacks[(y * self.columns + x) as usize]
    }

    /// The columns and rows from a tile to the next, where a hexagon may go half a row.
    fn way(&self, side: Side) -> Option<Point> {
        let Point { x, y } = self.grid.direction(Place(0), side)?;
        Some(Point::new(x.round(), (y * 2.0).round() / 2.0))
    }

    /// The tile at so many columns and rows from the middle of the first.
    fn spot_at(&self, Point { x, y }: Point) -> Option<Spot> {
        let column = x.round();
        let row = (y - if self.map.is_hexagonal { column % 2.0 / 2.0 } else { 0.0 }).round();
        (column >= 0.0 && row >= 0.0).then_some((column as u32, row as u32))
    }

    fn beside(&self, cell: Place, side: Side) -> Option<Spot> {
        let (x, y) = self.spot(cell);
        let drop = if self.map.is_hexagonal { 0.5 } else { 0.0 };
        self.spot_at(Point::new(x.into(), f64::from(y) + drop) + self.way(side)?)
    }

    /// The cell that `object` stands on, or that lies `shift` columns and rows from it.
    fn cell_under(&self, object: &Object, shift: Point) -> Result<Place, Error> {
        let ((width, height), centre) = (self.map.tile_size, object.centre());
        let pitch = if self.map.is_hexagonal { width * 0.75 } else { width };
        let at = Point::new((centre.x - width / 2.0) / pitch, centre.y / height - 0.5) + shift;
        let class = self.map.class_of(object);
        let spot = self.spot_at(at).ok_or_else(|| bad(format!("a {class} lies off the map")))?;
        let ((x, y), across) = (spot, 2 * self.grid.size().0 + 2);
        let near = |y: u32| Position::new(x % across / 2, y / 2, x / across);
        let cells = match self.is_tiled {
            true => [self.grid.cell(x, y), None],
            false => [y, y.saturating_sub(1)].map(|y| self.grid.cell_of(near(y))),
        };
        let cell = cells.into_iter().flatten().find(|&cell| self.spot(cell) == spot);
        cell.ok_or_else(|| misfit(spot, format_args!("the {class} is not on a cell")))
    }

    fn objects(&self, class: &'static str) -> impl Iterator<Item = &'a Object> {
        self.map.objects.iter().filter(move |object| self.map.class_of(object) == class)
    }

    fn cells_of(&self, class: &'static str) -> Result<Vec<Place>, Error> {
        self.objects(class).map(|object| self.cell_under(object, Point::default())).collect()
    }

    fn maze(&self) -> Result<Maze, Error> {
        let at = |cell| self.stack(self.spot(cell));
        let (mut maze, doors) = if self.is_tiled {
            let is_floor = |x, y| self.stack((x, y)).has_tile && !self.stack((x, y)).is_wall;
            let (width, height) = self.grid.size();
            (Maze::from_tiles(width, height, is_floor).map_err(unfit)?, Vec::new())
        } else {
            self.passages()?
        };
        let [start] = self.cells_of("start")?[..] else { return Err(bad("it needs one start")) };
        maze.set_ends(start, &self.cells_of("goal")?).map_err(unfit)?;
        let (mut heads, mut crossings) = (self.cells_of("stair-down")?, Vec::new());
        for foot in self.cells_of("stair-up")? {
            maze.set_open(foot, Side::UP, true).map_err(unfit)?;
        }
        heads.sort_unstable();
        if !maze.stairs().map(|stair| stair.1).eq(heads) {
            return Err(bad("each stair-up needs a stair-down on the same cell of the next floor"));
        }
        maze.set_mask(|cell| !at(cell).has_tile).map_err(unfit)?;
        maze.set_doors(&doors).map_err(unfit)?;
        let mut rules = self.rules()?;
        for cell in self.grid.cells().filter(|&cell| !at(cell).is_wall) {
            let Stack { terrain, bridge, is_ice, .. } = at(cell);
            if terrain != Terrain::Ground {
                maze.set_terrain(cell, terrain).map_err(unfit)?;
            }
            crossings.extend(bridge.map(|bridge| Crossing { cell, bridge }));
            rules.ice.extend(is_ice.then_some(cell));
        }
        maze.set_crossings(crossings).map_err(unfit)?;
        maze.set_rules(rules).map_err(unfit)?;
        Ok(maze)
    }

    /// The cells with what is open between them, and the gaps in their outer wall.
    fn passages(&self) -> Result<(Maze, Vec<Door>), Error> {
        let (mut maze, mut doors) = (Maze::walled(self.grid).map_err(unfit)?, Vec::new());
        let is_there = |cell: &Place| self.stack(self.spot(*cell)).has_tile;
        for cell in self.grid.cells().filter(is_there) {
            let (x, y) = self.spot(cell);
            if self.stack((x, y)).is_wall {
                return Err(misfit((x, y), "a wall stands on a cell"));
            }
            let posts = [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)];
            let is_gone = |post: &Spot| !self.map.is_hexagonal && !self.stack(*post).is_wall;
            if let Some(post) = posts.into_iter().find(is_gone) {
                return Err(misfit(post, "the corner between cells needs a wall"));
            }
            let is_open =
                |&side: &Side| self.beside(cell, side).is_some_and(|it| !self.stack(it).is_wall);
            for side in self.grid.sides_clockwise(cell).filter(is_open) {
                match self.grid.neighbour(cell, side).filter(is_there) {
                    Some(_) => maze.set_open(cell, side, true).map_err(unfit)?,
                    None => doors.push(Door { cell, side }),
                }
            }
        }
        Ok((maze, doors))
    }

    fn rules(&self) -> Result<Rules, Error> {
        let mut rules = Rules::default();
        rules.cheeses = self.cells_of("cheese")?;
        rules.cat = match self.cells_of("cat")?[..] {
            [_, _, ..] => return Err(bad("it has more than one cat")),
            ref cats => cats.first().copied(),
        };
        let locks = self.pairs("key", "gate")?;
        rules.locks = locks.into_iter().map(|[key, door]| Lock { key, door }).collect();
        rules.portals = self.pairs("portal", "portal")?;
        for door in self.objects("one-way") {
            let way = self.way(Side(self.map.variant_of(door) as u8));
            let way = way.filter(|_| !door.is_turned());
            let way =
                way.ok_or_else(|| bad("a one-way must be an arrow's tile, and not turned"))?;
            let reach = if self.is_tiled { 0.5 } else { 1.0 };
            let [from, to] = [-reach, reach].map(|by| self.cell_under(door, way * by));
            rules.one_way.push([from?, to?]);
        }
        Ok(rules)
    }

    /// Each object of the class `first` with the next of `second` that is of the same kind.
    fn pairs(&self, first: &'static str, second: &'static str) -> Result<Vec<[Place; 2]>, Error> {
        let is_either = |it: &&Object| [first, second].contains(&self.map.class_of(it));
        let mut left: Vec<&Object> = self.map.objects.iter().filter(is_either).collect();
        if left.len() > 2 * Rules::MAX_PORTALS_HELD {
            return Err(bad(format!("it has too many of {first} and {second}")));
        }
        let lone = || bad(format!("each {first} needs a {second} that matches its picture"));
        let mut pairs = Vec::new();
        while !left.is_empty() {
            let one = left.iter().position(|it| self.map.class_of(it) == first);
            let one = left.remove(one.ok_or_else(lone)?);
            let matches = |it: &&Object| {
                self.map.class_of(it) == second
                    && self.map.variant_of(it) == self.map.variant_of(one)
            };
            let other = left.remove(left.iter().position(matches).ok_or_else(lone)?);
            let [one, other] = [one, other].map(|it| self.cell_under(it, Point::default()));
            pairs.push([one?, other?]);
        }
        Ok(pairs)
    }
}
