//! The table of formats that can be written.

use std::fmt;
use std::str::FromStr;

/// A format that [`write`](fn@crate::write) writes and [`read`](crate::read) reads back.
///
/// ```
/// use hedgerow_files::Format;
///
/// assert_eq!("matrix".parse(), Ok(Format::Matrix));
/// assert_eq!(Format::from_extension("csv"), Some(Format::Matrix));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Box drawing for cells, full blocks for tiles.
    #[default]
    Unicode,
    /// One character a tile: `#`, space, `S`, `E`.
    Text,
    /// `+---+` and `|`.
    Lines,
    /// 1 for wall, 0 for floor, 2 for the start, 3 for a goal.
    Matrix,
    /// The maze's ID alone.
    Id,
    /// Node-link JSON, as NetworkX and d3 read it.
    Graph,
    /// Compact and binary; holds any maze without loss.
    Hedge,
    /// A Moving AI benchmark map.
    MovingAi,
    /// Micromouse contest text, with `o` posts.
    Micromouse,
    /// The binary `.maz` of micromouse contests: a byte of walls for each cell, and no ends.
    MicromouseBinary,
}

struct Row {
    format: Format,
    name: &'static str,
    extensions: &'static [&'static str],
}

const fn row(format: Format, name: &'static str, extensions: &'static [&'static str]) -> Row {
    Row { format, name, extensions }
}

/// In the order of the enum.
const TABLE: [Row; 10] = [
    row(Format::Unicode, "unicode", &[]),
    row(Format::Text, "text", &["txt"]),
    row(Format::Lines, "lines", &[]),
    row(Format::Matrix, "matrix", &["csv"]),
    row(Format::Id, "id", &[]),
    row(Format::Graph, "graph", &["json"]),
    row(Format::Hedge, "hedge", &[]),
    row(Format::MovingAi, "movingai", &["map"]),
    row(Format::Micromouse, "micromouse", &["maz"]),
    row(Format::MicromouseBinary, "micromouse-binary", &["maz"]),
];

impl Format {
    /// Every format, in the order that help lists them.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Unicode; TABLE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TABLE[index].format;
            index += 1;
        }
        all
    };

    /// The format that a file name's extension, without its dot, asks for. A format's name serves
    /// as an extension too.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let is_listed =
            |row: &&Row| row.extensions.iter().any(|e| e.eq_ignore_ascii_case(extension));
        TABLE.iter().find(is_listed).map(|row| row.format).or_else(|| extension.parse().ok())
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// The usual extension, without its dot.
    pub const fn extension(self) -> &'static str {
        match (self, TABLE[self as usize].extensions) {
            (Self::Hedge, _) => self.name(),
            (_, [usual, ..]) => usual,
            _ => "txt",
        }
    }

    /// Whether it has a way to show a [path](crate::WriteOptions::path).
    pub const fn shows_path(self) -> bool {
        !matches!(self, Self::Id | Self::Hedge | Self::MovingAi | Self::MicromouseBinary)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Takes a [`name`](Format::name) in any letter case.
impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut all = Self::ALL.iter().copied();
        all.find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(ParseFormatError)
    }
}

/// The name is that of no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such format; choose from {}", TABLE.map(|row| row.name).join(", "))]
#[non_exhaustive]
pub struct ParseFormatError;

#[test]
fn the_table_follows_the_enum() {
    for (index, &format) in Format::ALL.iter().enumerate() {
        assert_eq!(format as usize, index);
        assert_eq!(format.name().to_uppercase().parse(), Ok(format));
    }
}
