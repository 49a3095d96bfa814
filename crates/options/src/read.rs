//! The flags that override what reading a file would guess.

use hedgerow_files::{Kind, ReadOptions, Setting};

use super::ends::End;
use super::{EndFlags, parse};

const TEXT_KINDS: &[Kind] = &[Kind::Blocks, Kind::Matrix, Kind::Lines, Kind::Micromouse];

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Blocks => "blocks",
        Kind::Matrix => "matrix",
        Kind::Lines => "lines",
        _ => "micromouse",
    }
}

fn shade_name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Reading options (each overrides a guess)")]
pub struct ReadFlags {
    /// Take letters and coloured spots for floor, and not for the ends
    #[arg(long)]
    ignore_marks: bool,

    /// The kind of a text file
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(value_parser = parse::one_of(TEXT_KINDS, kind_name))]
    read_as: Option<Kind>,

    /// Every character or digit that is a wall, such as '#~' or 0
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,

    /// How many characters wide a tile is, or a cell with one wall
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    tile_width: Option<u32>,

    /// Read only these lines of a text file, counted from 1
    #[arg(long, value_name = "A-B", value_parser = parse::lines)]
    lines: Option<(usize, usize)>,

    /// Which of a file's mazes, sheets, layers or pages to read, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,

    /// The encoding of a text file, such as gbk or shift_jis
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,

    /// Whether the walls of a picture are darker or lighter than its floor
    #[arg(long, value_name = "SHADE", ignore_case = true)]
    #[arg(value_parser = parse::one_of(&[true, false], shade_name))]
    wall_shade: Option<bool>,

    /// Solve a picture on its pixels, even if it lies on a square grid
    #[arg(long)]
    pixels: bool,

    #[command(flatten)]
    pub ends: EndFlags,
}

impl From<EndFlags> for ReadFlags {
    fn from(ends: EndFlags) -> Self {
        Self { ends, ..Self::default() }
    }
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        if let Some(at) = self.ends.from.and_then(End::place) {
            (options.from, options.from_floor) = (Some((at.x, at.y)), at.floor);
        }
        if let Some(at) = self.ends.to.and_then(End::place) {
            (options.to, options.to_floor) = (Some((at.x, at.y)), at.floor);
        }
        options.from_pixel = self.ends.from.and_then(End::pixel);
        options.to_pixel = self.ends.to.and_then(End::pixel);
        options.ignore_marks = self.ignore_marks;
        options.kind = self.read_as;
        options.wall = self.wall.clone();
        options.tile_width = self.tile_width;
        options.lines = self.lines;
        options.pick = self.pick.map(|number| number as usize);
        options.encoding = self.encoding.clone();
        options.dark_walls = self.wall_shade;
        options.pixels = self.pixels;
        options
    }
}

/// The flag behind a setting, as a user would type it.
pub fn flag(setting: Setting) -> &'static str {
    match setting {
        Setting::From => "--from X,Y",
        Setting::To => "--to X,Y",
        Setting::Kind => "--read-as KIND",
        Setting::Wall => "--wall CHARS",
        Setting::TileWidth => "--tile-width N",
        Setting::Encoding => "--encoding NAME",
        Setting::Lines => "--lines A-B",
        Setting::Pick => "--pick N",
        Setting::DarkWalls => "--wall-shade dark|light",
        Setting::Pixels => "--pixels",
        _ => "an option in --help",
    }
}
