//! What can go wrong in reading or writing a maze.

use std::io;

use crate::{Cause, Format, Kind, Setting};

/// Why a file could not be read or written. Lines and columns count from 1, as editors do.
///
/// The messages are English. To say it in other words, match on [`cause`](Self::cause).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The reader or the writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file describes a maze that cannot be built, or the memory cannot be had.
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    /// There is nothing in the file but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is past a limit.
    #[error("{what} is too large; the limit is {limit}")]
    TooLarge {
        /// What is too large, such as "the file".
        what: String,
        /// The limit with its unit, such as "1 GiB".
        limit: &'static str,
    },
    /// The content is of no known kind.
    #[error("found no maze: {reason}")]
    NotAMaze {
        /// What is wrong.
        cause: Cause,
        /// What was looked for, in English.
        reason: String,
    },
    /// The content is of a known kind, but breaks its rules or is cut off.
    #[error("bad {kind}{}: {reason}", line.map_or(String::new(), |line| format!(" at line {line}")))]
    Malformed {
        /// What the file was taken for.
        kind: Kind,
        /// Where it goes wrong, if it has lines.
        line: Option<usize>,
        /// What is wrong.
        cause: Cause,
        /// The same in English, with the details.
        reason: String,
    },
    /// The content can be read in more than one way, and neither is a safe guess.
    #[error("{reason}")]
    Ambiguous {
        /// The readings, with their lines and columns.
        reason: String,
        /// The option that settles it.
        setting: Setting,
    },
    /// An option does not fit this file, such as a start inside a wall.
    #[error("{reason}")]
    BadOption {
        /// Why it does not fit.
        reason: String,
        /// The option.
        setting: Setting,
    },
    /// The file breaks no rule, but is of a sort that is not read.
    #[error("{reason}")]
    #[non_exhaustive]
    Unsupported {
        /// What sort it is.
        cause: Cause,
        /// The same in English, with what to do.
        reason: String,
    },
    /// The format cannot hold this maze. Nothing has been written.
    #[error("the {format} format cannot hold {what}")]
    CannotHold {
        /// The format asked for.
        format: Format,
        /// What it has no way to show, such as "bridges".
        what: &'static str,
    },
}

/// The English of the errors whose released fields have no room for a [`Cause`]. They are made from
/// this table alone, so that it also gives their cause back.
const WORDINGS: &[(Cause, &str)] = &[
    (Cause::FileTooLarge, "1 GiB"),
    (Cause::TooManyLines, "4,194,304 lines and 1 GiB"),
    (Cause::MarginTooLarge, "64 times the maze"),
    (Cause::TooManyPixels, "500 megapixels"),
    (Cause::PictureTooLong, "a million pixels a side"),
    (
        Cause::DrawingTooLarge,
        "256 MiB unpacked, 4 million lines, a million elements, 100 levels of nesting (16 in a PDF), 150 megapixels of pictures or 2,000 layers of paint",
    ),
    (Cause::MicromouseTooLarge, "256 cells a side"),
    (
        Cause::TooManyCells,
        "4,194,304 used cells in an area of 16,777,216, 1,024 sheets, and 256 MiB unpacked",
    ),
    (Cause::TooManyTiles, "16,777,216 tiles in 1,024 layers"),
    (Cause::TooManyValues, "8,388,608 values"),
    (Cause::TooManyProblems, "2 million rows"),
    (Cause::ScaledTooLarge, "16,777,216 tiles"),
    (Cause::NeedsId, "a maze that was edited, masked by a file, or read from one without an ID"),
    (Cause::NeedsSquares, "cells that are not square"),
    (Cause::NeedsEqualSides, "a maze that is not a square of 3 to 256 cells a side"),
    (Cause::HasFloors, "several floors"),
    (Cause::HasRules, "a puzzle's rules, which hedge and graph keep"),
    (Cause::HasBridges, "bridges"),
    (Cause::HasTiles, "walls made of tiles"),
    (Cause::TooLargeToWrite, "a maze this large"),
    (Cause::WouldMisread, "this maze, which would read back as another"),
    (Cause::OtherMaze, "the maze is not the one in the picture"),
    (Cause::PathOffFloor, "the path leaves the maze's floor"),
];

fn wording(cause: Cause) -> &'static str {
    WORDINGS.iter().find(|row| row.0 == cause).map_or(cause.name(), |row| row.1)
}

impl Error {
    /// What is wrong, unless the error is one of [`io`] or of [`hedgerow_maze`], which have their own.
    pub fn cause(&self) -> Option<Cause> {
        use Setting::*;
        Some(match *self {
            Self::Empty => Cause::Empty,
            Self::NotAMaze { cause, .. }
            | Self::Malformed { cause, .. }
            | Self::Unsupported { cause, .. } => cause,
            Self::TooLarge { limit: text, .. }
            | Self::CannotHold { what: text, .. }
            | Self::Maze(hedgerow_maze::Error::Invalid(text)) => {
                WORDINGS.iter().find(|row| row.1 == text)?.0
            }
            Self::Ambiguous { setting, .. } => match setting {
                From | To => Cause::UnclearEnds,
                Lines | Pick => Cause::SeveralMazes,
                Kind | TileWidth => Cause::WallsOutOfLine,
                Wall | Encoding | DarkWalls | Pixels => Cause::UnclearWalls,
            },
            Self::BadOption { setting, .. } => match setting {
                From | To => Cause::BadEnd,
                Lines => Cause::BlankLines,
                Pick => Cause::NoSuchPart,
                Encoding => Cause::WrongEncoding,
                TileWidth => Cause::WrongTileWidth,
                Kind | Wall | DarkWalls | Pixels => Cause::WrongKind,
            },
            Self::Io(_) | Self::Maze(_) => return None,
        })
    }

    /// The read option that would settle or mend this, if there is one.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Ambiguous { setting, .. } | Self::BadOption { setting, .. } => Some(*setting),
            _ => None,
        }
    }

    pub(crate) fn too_large(what: impl Into<String>, cause: Cause) -> Self {
        Self::TooLarge { what: what.into(), limit: wording(cause) }
    }

    pub(crate) fn cannot_hold(format: Format, cause: Cause) -> Self {
        Self::CannotHold { format, what: wording(cause) }
    }

    #[cfg(feature = "pictures")]
    pub(crate) fn misused(cause: Cause) -> Self {
        hedgerow_maze::Error::Invalid(wording(cause)).into()
    }

    pub(crate) fn malformed(kind: Kind, cause: Cause, reason: impl Into<String>) -> Self {
        Self::Malformed { kind, line: None, cause, reason: reason.into() }
    }

    pub(crate) fn malformed_at(
        kind: Kind,
        line: usize,
        cause: Cause,
        reason: impl Into<String>,
    ) -> Self {
        Self::Malformed { kind, line: Some(line), cause, reason: reason.into() }
    }

    pub(crate) fn not_a_maze(cause: Cause, reason: impl Into<String>) -> Self {
        Self::NotAMaze { cause, reason: reason.into() }
    }
}
