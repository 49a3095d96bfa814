//! What reading a file gives.

use std::fmt;

use hedgerow_maze::Maze;

use crate::exact::Parsed;
use crate::guess::ends::complete;
use crate::{Doubt, Error, Note, Parts, ReadOptions, Weights};

/// A maze, and how it was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze, with its ends chosen.
    pub maze: Maze,
    /// What the file was taken for.
    pub kind: Kind,
    /// What its moves and coordinates count.
    pub unit: Unit,
    /// Each guess that was made.
    pub notes: Vec<Note>,
    /// Why it may be wrong, each reason once. There is none if it [is sure](Self::is_sure).
    pub doubts: Vec<Doubt>,
    /// The mazes, sheets, layers or pages to pick from, if the file has several.
    pub parts: Option<Parts>,
    /// The maze that the file would be if a doubtful guess went the other way.
    /// [`open`](fn@crate::open) takes it where this one has no path.
    pub next_best: Option<Box<Reading>>,
    /// What each passage costs, if the edges of a graph have weights other than 1.
    pub weights: Option<Weights>,
    /// The picture, if the maze was read from one.
    #[cfg(feature = "pictures")]
    pub original: Option<crate::Original>,
}

impl Reading {
    /// A maze that came from no file, as if its ID had been read: only the ends of `options` apply.
    ///
    /// # Errors
    /// If one of those ends is in a wall or off the maze.
    pub fn from_maze(maze: Maze, options: &ReadOptions) -> Result<Self, Error> {
        complete(Parsed::with_own_ends(maze, Kind::Id), options)
    }

    /// A maze of tiles that came from no file, with its ends guessed as those of a matrix are.
    #[doc(hidden)]
    pub fn from_matrix(maze: Maze, options: &ReadOptions) -> Result<Self, Error> {
        let open_ends = Some(crate::ends::Marks::default());
        complete(Parsed { maze, kind: Kind::Matrix, notes: Vec::new(), open_ends }, options)
    }

    /// The same reading with the ends of `options`, and without the doubts that they settle.
    #[doc(hidden)]
    pub fn with_ends(&self, options: &ReadOptions) -> Result<Self, Error> {
        let mut moved = self.clone();
        crate::ends::apply_options(&mut moved.maze, options)?;
        moved.doubts.retain(|doubt| match doubt {
            Doubt::Start => options.from.is_none(),
            Doubt::Goal => options.to.is_none(),
            _ => true,
        });
        Ok(moved)
    }

    /// Whether every guess that decides the answer has good evidence.
    ///
    /// ```
    /// use hedgerow_files::{Doubt, ReadOptions};
    ///
    /// let no_goal = "#######\n#S    #\n# ### #\n#   # #\n#######\n".as_bytes();
    /// let mut options = ReadOptions::default();
    /// assert_eq!(hedgerow_files::read(no_goal, &options)?.doubts, [Doubt::Goal]);
    /// options.to = Some((3, 3));
    /// assert!(hedgerow_files::read(no_goal, &options)?.is_sure());
    /// # Ok::<(), hedgerow_files::Error>(())
    /// ```
    pub fn is_sure(&self) -> bool {
        self.doubts.is_empty()
    }

    /// The maze as it is played and printed on its own picture, if it was read on that picture's
    /// pixels. See [`Original::trace`](crate::Original::trace).
    ///
    /// # Errors
    /// If the memory cannot be had.
    #[cfg(feature = "pictures")]
    pub fn traced(&self) -> Result<Option<Maze>, Error> {
        self.original.as_ref().map_or(Ok(None), |original| original.trace(&self.maze))
    }

    pub(crate) fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// Changes this reading and those that it offers.
    pub(crate) fn amend(&mut self, amend: &dyn Fn(&mut Self)) {
        amend(self);
        self.next_best.iter_mut().for_each(|next| next.amend(amend));
    }

    pub(crate) fn amend_notes(&mut self, amend: &dyn Fn(&mut Vec<Note>)) {
        self.amend(&|reading| amend(&mut reading.notes));
    }

    /// It has the doubts that its notes raise.
    pub(crate) fn new(maze: Maze, kind: Kind, notes: Vec<Note>) -> Self {
        let unit = if maze.is_tiled() { Unit::Tile } else { Unit::Cell };
        let raised: Vec<Doubt> = notes.iter().filter_map(Doubt::raised_by).collect();
        let mut reading = Self {
            maze,
            kind,
            unit,
            notes,
            doubts: Vec::new(),
            parts: None,
            next_best: None,
            weights: None,
            #[cfg(feature = "pictures")]
            original: None,
        };
        raised.into_iter().for_each(|doubt| reading.doubt(doubt));
        reading
    }
}

/// What one move crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A cell between thin walls.
    Cell,
    /// A tile, as large as a piece of wall.
    Tile,
    /// A pixel of a picture that has no regular grid.
    Pixel,
}

impl Unit {
    /// `cell`, `tile` or `pixel`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Tile => "tile",
            Self::Pixel => "pixel",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A kind of file that can be read. It displays as a noun in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A character for each tile.
    Blocks,
    /// A number for each tile.
    Matrix,
    /// Walls drawn as lines between cells.
    Lines,
    /// A micromouse contest maze: text, binary or a list of walls.
    Micromouse,
    /// A line or a JSON object for each cell that says which of its sides are open.
    CellTable,
    /// A Moving AI benchmark map.
    MovingAi,
    /// Node-link JSON.
    Graph,
    /// Hedgerow's own binary file.
    Hedge,
    /// A maze's ID.
    Id,
    /// PNG, JPEG, GIF, BMP, WebP, TIFF or PGM, or an SVG or a page of a PDF.
    Picture,
    /// A digit for each cell, whose bits are its walls.
    WallDigits,
    /// An `.xlsx` or `.ods` workbook.
    Spreadsheet,
    /// A map of the Tiled editor, as XML or JSON.
    Tiled,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Blocks => "block grid",
            Self::Matrix => "matrix",
            Self::Lines => "line drawing",
            Self::Micromouse => "micromouse maze",
            Self::CellTable => "table of cells",
            Self::MovingAi => "Moving AI file",
            Self::Graph => "graph",
            Self::Hedge => "hedge file",
            Self::Id => "maze ID",
            Self::WallDigits => "grid of wall digits",
            Self::Spreadsheet => "spreadsheet",
            Self::Tiled => "Tiled map",
            Self::Picture => "picture",
        })
    }
}

#[test]
fn a_kind_keeps_its_number() {
    assert_eq!([Kind::Blocks, Kind::Picture, Kind::Tiled].map(|kind| kind as u8), [0, 9, 12]);
}
