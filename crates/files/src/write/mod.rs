//! Hands a maze to the writer of a format.

pub(crate) mod fit;
mod lines;
mod overlay;
mod puzzle;
mod text;

use std::io::{BufWriter, Write};

use hedgerow_maze::{Maze, Place};

use crate::exact::{graph, hedge, micromouse};
use crate::{Error, Format};
pub use puzzle::text_can_show;

/// What to write besides the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions<'a> {
    /// A path to draw in, where the format [shows one](Format::shows_path). Places that are not
    /// in the maze are left out.
    pub path: &'a [Place],
    /// Whether a matrix is split by commas, and not by spaces.
    pub commas: bool,
    /// Whether text is only to be looked at. It then has no marks that serve just the reader, and
    /// is written even if it would not read back. [`Format::Unicode`] then also
    /// [draws a puzzle](text_can_show), with a legend.
    pub display_only: bool,
}

impl<'a> WriteOptions<'a> {
    /// The default options, with `path` drawn in.
    pub fn with_path(path: &'a [Place]) -> Self {
        Self { path, ..Self::default() }
    }
}

/// Writes `maze` in `format`. `output` needs no buffering, and is flushed.
///
/// ```
/// use hedgerow_files::{Format, WriteOptions};
///
/// let maze = hedgerow_maze::Maze::from_tiles(5, 3, |x, y| y == 1 && x > 0)?;
/// let path = maze.shortest_path()?.unwrap_or_default();
/// let mut file = Vec::new();
/// hedgerow_files::write(&mut file, &maze, Format::Text, &WriteOptions::with_path(&path))?;
/// assert_eq!(file, b"#####\n#S..E\n#####\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Error::CannotHold`], before anything is written, if the maze would not read back with the
/// same walls and rules; or if `output` fails.
pub fn write(
    mut output: impl Write,
    maze: &Maze,
    format: Format,
    options: &WriteOptions<'_>,
) -> Result<(), Error> {
    write_dyn(&mut output, maze, format, options)
}

fn write_dyn(
    output: &mut dyn Write,
    maze: &Maze,
    format: Format,
    options: &WriteOptions<'_>,
) -> Result<(), Error> {
    fit::check_maze(maze, format, options.display_only)?;
    let mut output = BufWriter::with_capacity(1 << 16, output);
    match format {
        Format::MovingAi => crate::exact::movingai::write(&mut output, maze)?,
        Format::MicromouseBinary => output.write_all(&micromouse::to_binary(maze)?)?,
        Format::Hedge => hedge::write(&mut output, maze)?,
        Format::Graph => graph::write(&mut output, maze, options.path)?,
        Format::Id => maze.id().into_iter().try_for_each(|id| writeln!(output, "{id}"))?,
        Format::Unicode | Format::Text | Format::Lines | Format::Matrix | Format::Micromouse => {
            text::write(&mut output, maze, format, options)?;
        }
    }
    Ok(output.flush()?)
}
