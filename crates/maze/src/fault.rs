//! The typed causes of [`Error::Invalid`].

use crate::Error;

macro_rules! faults {
    ($($name:ident: $message:literal,)*) => {
        /// What is wrong with a recipe, an edit or a set of parts; see [`Error::fault`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Fault {
            $(#[doc = concat!("\"", $message, "\"")] $name,)*
        }

        impl Fault {
            /// Every fault, so that a translation can check that it is whole.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The English for it.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$name => $message,)*
                }
            }
        }
    };
}

faults! {
    TooFewCells: "a maze needs at least two cells: 2x1, or 2 rings, is the smallest size",
    TooFewTiles: "a tile maze counts its outer wall, so 3x3 is the smallest size",
    ShareRange: "braid, weave, newest and terrain go from 0 to 100 percent",
    DifficultyRange: "difficulty is a whole number from 1 to 5",
    FloorCount: "floors go from 1 to 32",
    UnbridgeableShape: "cells of this shape have no straight passage to bridge, so they cannot be woven; choose another shape",
    WovenTiles: "a tile maze cannot be woven; choose any algorithm but prim-tiles",
    MaskedTiles: "a tile maze takes no outline or mask; choose any algorithm but prim-tiles",
    RoomInTiles: "a tile maze takes no room; choose any algorithm but prim-tiles",
    BlankMask: "the mask is blank, so it leaves no cells",
    MaskLeavesTooLittle: "the outline or mask leaves fewer than two cells; choose a larger size",
    MaskCutsRoom: "the outline or mask cuts away the middle, where the room would be",
    SameEnds: "the start and the goal must be different places",
    NoGoal: "a maze needs a goal",
    StartOffMaze: "the start is in a wall or off the maze",
    GoalOffMaze: "a goal is in a wall or off the maze",
    WrongId: "the ID belongs to another maze",
    TilesNeedSquares: "only a square grid can hold tiles, and only on one floor",
    WallCount: "the number of walls does not match the size",
    PassageOffGrid: "a passage leads off the grid",
    TilesHaveNoWalls: "a tile maze has no walls between its tiles",
    OuterWall: "the outer wall has no cell behind it",
    SecondStair: "a cell holds only one stair, up or down",
    CellsHaveNoTiles: "a cell maze has no tiles",
    TileOffMaze: "the tile is off the maze",
    WallOnEnd: "a wall cannot cover the start or a goal",
    TerrainOffMaze: "terrain cannot lie in a wall or off the maze",
    InnerDoor: "a door must be in the outer wall",
    SecondCrossing: "a cell holds only one crossing",
    NoCrossroads: "a crossing needs a cell with four open sides that make two straight passages",
    MaskCutsPassage: "a mask cannot cut away a passage",
    MaskCutsTerrain: "a mask cannot cut away terrain",
    MaskCutsEnd: "a mask cannot cut away an end",
    TooManyThings: "a maze holds at most 8 cheeses, 6 locks and 64 pairs of portals",
    ThingOffMaze: "a cheese, key, door, portal, ice or the cat is in a wall, under a bridge or off the maze",
    ThingsShareAPlace: "each cheese, key, door and portal needs a place of its own, which is not ice",
    ThingOnEnd: "the start cannot hold a cheese, key, door or the cat, nor a goal a key, door, portal or ice",
    PortalOnStair: "a portal cannot share a cell with a stair",
    OneWayNeedsPassage: "a one-way door needs an open passage that is no stair or tunnel, and has one direction",
    IceNeedsLines: "ice needs straight lines to slide along; choose squares, hexagons or octagons",
    CatNeedsSquares: "the cat needs one floor of squares with no bridges",
    CatWithIce: "the cat does not walk on ice; choose one of the two",
    WallOnThing: "a wall cannot cover a cheese, key, door, portal or the cat",
    TooManyStates: "this puzzle has too many positions to search; use a smaller maze or fewer cheeses",
    RuleRange: "a puzzle takes at most 8 cheeses, 6 locks, 40 one-way doors, 6 pairs of portals and 100 percent of ice",
    TooMuchForCat: "beside the cat, a puzzle takes at most 3 cheeses and 2 locks",
    OpenFloor: "ice and the cat need a level floor; leave out weave and terrain",
    SpreadRules: "the fixed layout of the first levels places only cheeses and locks",
    NoRoomToSpread: "the fixed layout finds too few dead ends for its cheeses and keys; choose a larger size or less braid",
    LongText: "the text holds up to 45 English letters, 22 Greek or Cyrillic ones, or 15 Chinese characters, and no control character",
    WordLetters: "a word in an ID has only the letters A to Z, digits and hyphens",
    WordAndOutline: "a maze fills either a word or an outline; leave one out",
    TwoExercises: "a maze either spells, asks sums or reveals a picture; choose one",
    ExerciseNeedsOneWay: "letters and sums need one way through cells; leave out braid, weave, terrain, the room, the rules and prim-tiles",
    ExerciseTooLarge: "a maze with letters, sums or a hidden picture has at most 250,000 cells",
    PathTooShort: "the way through is too short for the letters; choose a larger size or a shorter text",
    NoFork: "the way through has no fork to ask a sum at; choose a larger size",
    SumsNeedOneFloor: "sums need one floor, as a stair has no room for an answer",
    SumsSyntax: "sums are add, subtract, multiply, divide or mixed, each with one range, such as add:20, multiply:7-8 or add,subtract:100",
    SumsRange: "a range of sums rises, within 2 to 1000, or for times tables 1 to 20",
    NothingToReveal: "there is no picture to reveal; name an outline, a word or a mask",
    RevealNeedsSquares: "a hidden picture lays its own walls and ends on one floor of at least 12x12 squares; leave out the other maze options",
    ContestRules: "a contest maze is one floor of squares with even sides from 8 to 32, and sets its own ends and loops; only its algorithm, size and seed can be chosen",
    BadTracing: "the picture of a traced maze must be whole, and lie on plain square cells",
}

impl Fault {
    /// This fault as an error, unless `condition` holds.
    pub(crate) fn unless(self, condition: bool) -> Result<(), Error> {
        if condition { Ok(()) } else { Err(self.into()) }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.message())
    }
}

impl Error {
    /// The cause of an [`Invalid`](Self::Invalid) from this crate, to match or to translate.
    ///
    /// ```
    /// use hedgerow_maze::{Fault, Recipe};
    ///
    /// let error = Recipe::default().with_size(1, 1).check().unwrap_err();
    /// assert_eq!(error.fault(), Some(Fault::TooFewCells));
    /// ```
    pub fn fault(&self) -> Option<Fault> {
        Fault::ALL.iter().copied().find(|&fault| *self == fault.into())
    }
}
