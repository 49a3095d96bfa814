//! The tiles, and their picture. A tile keeps its number for ever, since maps that were written
//! earlier share the picture.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::io;

use hedgerow_draw::art::{self, Mood, Pose};
use hedgerow_draw::{Bitmap, Canvas, Colour, Theme};
use hedgerow_maze::geometry::{Point, Rect};

pub const COLUMNS: u32 = 8;
pub const ROWS: u32 = 5;
/// So many kinds of key, gate and portal have a tile, and so many ways a one-way door.
pub const KINDS: u8 = 6;

const THEME: &Theme = &Theme::LIGHT;
const HEDGE: Colour = Colour::hex(0x3f8f4f);
const GRAVEL: Colour = Colour::hex(0xf1e6cd);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Mud,
    Water,
    Ice,
    Bridge {
        is_vertical: bool,
    },
    Start,
    Goal,
    Cheese,
    Cat,
    Stair {
        is_up: bool,
    },
    /// By the side that it leads through.
    OneWay(u8),
    Key(u8),
    Gate(u8),
    Portal(u8),
}

impl Tile {
    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        let bridges = [true, false].map(|is_vertical| Self::Bridge { is_vertical });
        let kinds = [Self::OneWay, Self::Key, Self::Gate, Self::Portal];
        [Self::Floor, Self::Wall, Self::Mud, Self::Water, Self::Ice]
            .into_iter()
            .chain(bridges)
            .chain([Self::Start, Self::Goal, Self::Cheese, Self::Cat])
            .chain([true, false].map(|is_up| Self::Stair { is_up }))
            .chain(kinds.into_iter().flat_map(|kind| (0..KINDS).map(kind)))
    }

    /// Its number in a map, where 0 is no tile.
    pub fn gid(self) -> u32 {
        Self::all().take_while(|&tile| tile != self).count() as u32 + 1
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Mud => "mud",
            Self::Water => "water",
            Self::Ice => "ice",
            Self::Bridge { is_vertical: true } => "bridge-north-south",
            Self::Bridge { is_vertical: false } => "bridge-east-west",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Cheese => "cheese",
            Self::Cat => "cat",
            Self::Stair { is_up: true } => "stair-up",
            Self::Stair { is_up: false } => "stair-down",
            Self::OneWay(_) => "one-way",
            Self::Key(_) => "key",
            Self::Gate(_) => "gate",
            Self::Portal(_) => "portal",
        }
    }
}

/// The picture that a map's tiles are cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tileset {
    Squares,
    Hexagons,
}

impl Tileset {
    /// A map looks for it in its own folder.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Squares => "hedgerow-squares.png",
            Self::Hexagons => "hedgerow-hexagons.png",
        }
    }

    /// # Errors
    /// If the memory cannot be had.
    pub fn png(self) -> io::Result<Vec<u8>> {
        let (size, whole) = (self.tile_size(), self.picture_size());
        let draw = |canvas: &mut dyn Canvas| {
            for (nth, tile) in (0..).zip(Tile::all()) {
                let [x, y] = [nth % COLUMNS, nth / COLUMNS].map(|it| f64::from(it) + 0.5);
                self.draw(canvas, tile, Point::new(x * size.x, y * size.y));
            }
        };
        let area = Rect::new(Point::default(), whole);
        let bitmap =
            Bitmap::draw(area, 1.0, Colour::TRANSPARENT, draw).map_err(io::Error::other)?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, whole.x as u32, whole.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&bitmap.into_rgba())?;
        Ok(file)
    }

    pub(super) fn tile_size(self) -> Point {
        Point::new(32.0, if self == Self::Squares { 32.0 } else { 28.0 })
    }

    pub(super) fn picture_size(self) -> Point {
        Point::new(self.tile_size().x * f64::from(COLUMNS), self.tile_size().y * f64::from(ROWS))
    }

    /// The name of each side, and the columns and rows from a tile in an odd column to the next.
    pub(super) fn ways(self) -> &'static [(&'static str, (i32, i32))] {
        match self {
            Self::Squares => {
                &[("north", (0, -1)), ("east", (1, 0)), ("south", (0, 1)), ("west", (-1, 0))]
            }
            Self::Hexagons => &[
                ("north", (0, -1)),
                ("north-east", (1, 0)),
                ("south-east", (1, 1)),
                ("south", (0, 1)),
                ("south-west", (-1, 1)),
                ("north-west", (-1, 0)),
            ],
        }
    }

    fn fill(self, canvas: &mut dyn Canvas, at: Point, colour: Colour) {
        let Point { x, y } = self.tile_size() * 0.5;
        let corners: &[(f64, f64)] = match self {
            Self::Squares => &[(-x, -y), (x, -y), (x, y), (-x, y)],
            Self::Hexagons => {
                &[(-x / 2.0, -y), (x / 2.0, -y), (x, 0.0), (x / 2.0, y), (-x / 2.0, y), (-x, 0.0)]
            }
        };
        canvas.patch(&Vec::from_iter(corners.iter().map(|&(x, y)| at + Point::new(x, y))), colour);
    }

    /// A ground of one colour, with flecks of another where they can be seen.
    fn ground(self, canvas: &mut dyn Canvas, at: Point, colour: Colour, fleck: Colour, size: f64) {
        const FLECKS: [(f64, f64, f64); 4] =
            [(-6.0, -7.0, 0.6), (7.0, -4.0, 2.3), (-7.0, 5.0, 2.6), (5.0, 8.0, 0.3)];
        self.fill(canvas, at, colour);
        for (x, y, angle) in FLECKS.into_iter().take(if canvas.scale() < 0.3 { 0 } else { 4 }) {
            canvas.ellipse(at + Point::new(x, y), Point::new(size, size / 2.0), angle, fleck);
        }
    }

    pub(super) fn draw(self, canvas: &mut dyn Canvas, tile: Tile, at: Point) {
        let pose = Pose::new(at, self.tile_size().y * 0.84);
        let (dark, light) = (Colour::BLACK, Colour::WHITE);
        match tile {
            Tile::Floor => self.ground(canvas, at, GRAVEL, GRAVEL.mix(dark, 0.06), 1.6),
            Tile::Wall => self.ground(canvas, at, HEDGE, HEDGE.mix(light, 0.18), 4.4),
            Tile::Mud => self.ground(canvas, at, THEME.mud, THEME.mud.mix(dark, 0.15), 3.0),
            Tile::Water => self.ground(canvas, at, THEME.water, THEME.water.mix(light, 0.4), 3.0),
            Tile::Ice => {
                self.fill(canvas, at, THEME.ice);
                art::glint(canvas, THEME, pose.scaled(0.7));
            }
            Tile::Bridge { .. } if self == Self::Hexagons => {}
            Tile::Bridge { is_vertical } => bridge(canvas, at, is_vertical),
            // Its tail trails far behind its middle.
            Tile::Start => {
                art::mouse(canvas, THEME, Pose::new(at + Point::new(4.0, 0.0), 20.0), 0.0)
            }
            Tile::Goal => art::star(canvas, pose, Colour::hex(0xe8590c)),
            Tile::Cheese => art::cheese(canvas, THEME, pose),
            Tile::Cat => art::cat(canvas, THEME, pose.facing(FRAC_PI_2), Mood::Watching, 0.0),
            Tile::Stair { is_up } => art::steps(canvas, pose, is_up, THEME.ink),
            Tile::OneWay(side) if usize::from(side) >= self.ways().len() => {}
            Tile::OneWay(side) => {
                let heading = TAU * f64::from(side) / self.ways().len() as f64 - FRAC_PI_2;
                art::arrow(canvas, pose.facing(heading).scaled(0.8), THEME.ink);
            }
            Tile::Key(kind) => art::key(canvas, THEME, pose, kind.into()),
            Tile::Gate(kind) => art::gate(canvas, THEME, pose, kind.into()),
            Tile::Portal(kind) => art::portal(canvas, THEME, pose, kind.into(), 0.0),
        }
    }
}

fn bridge(canvas: &mut dyn Canvas, at: Point, is_vertical: bool) {
    let mut plank = |along: [f64; 2], across: [f64; 2], colour| {
        let [x, y] = if is_vertical { [across, along] } else { [along, across] };
        canvas.rect(Rect::new(at + Point::new(x[0], y[0]), at + Point::new(x[1], y[1])), colour);
    };
    plank([-16.0, 16.0], [-14.0, 14.0], THEME.bridge.mix(Colour::BLACK, 0.45));
    for along in [-15.0, -7.0, 1.0, 9.0] {
        plank([along, along + 7.0], [-11.0, 11.0], THEME.bridge);
    }
}
