//! Why a file cannot be read or written, as a value.

macro_rules! causes {
    ($($(#[$doc:meta])+ $variant:ident = $name:literal,)*) => {
        /// What is wrong with a file, for a program that says so in its own words or another language.
        ///
        /// ```
        /// use hedgerow_files::{Cause, ReadOptions};
        ///
        /// let file = b"[[0,0,1],[1,0,0],";
        /// let error = hedgerow_files::read(&file[..], &ReadOptions::default()).unwrap_err();
        /// assert_eq!(error.cause(), Some(Cause::CutOff));
        /// assert_eq!(Cause::CutOff.name(), "cut-off");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Cause {
            $($(#[$doc])+ $variant,)*
        }

        impl Cause {
            /// Every cause.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in kebab case, such as `cut-off`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

causes! {
    /// The file ends too soon.
    CutOff = "cut-off",
    /// The bytes of a picture or a hedge file fail their own checks.
    Damaged = "damaged",
    /// The file or ID is of a later version than this release knows.
    NewerVersion = "newer-version",
    /// The rows are not all of one length.
    UnevenRows = "uneven-rows",
    /// A number, letter or field is not one that this kind of file allows.
    BadValue = "bad-value",
    /// A map's header is incomplete, or does not agree with its rows.
    BadHeader = "bad-header",
    /// The text looks like a maze's ID, but is mistyped.
    BadId = "bad-id",
    /// A graph's nodes and edges do not make two-way passages between the cells of a grid.
    NotAGrid = "not-a-grid",
    /// The text has no rows of walls and floor.
    NoRows = "no-rows",
    /// The picture shows no walls with corridors between them.
    NoWalls = "no-walls",
    /// The picture is all one colour.
    OneColour = "one-colour",
    /// The picture is of a sort that this build cannot decode.
    UnreadablePicture = "unreadable-picture",
    /// The file is of no kind that can be read here.
    UnknownKind = "unknown-kind",
    /// The file is a Moving AI scenario, which lists problems and holds no map.
    Scenario = "scenario",
    /// A Moving AI map is of a type with heights, such as `octile-corner`.
    MapType = "map-type",
    /// JSON has no grid of tiles, no cells with their walls and no graph.
    NoGrid = "no-grid",
    /// The file is a ZIP archive that is no workbook.
    Archive = "archive",
    /// The file is an `.xls` workbook, one with a password, or another old Office document.
    OldWorkbook = "old-workbook",
    /// A Tiled map is hexagonal or staggered, or is packed with Zstandard.
    TiledLayout = "tiled-layout",
    /// The shortest way through a text's floors takes two stairs at one place.
    StairShaft = "stair-shaft",
    /// There is nothing in the file but white space.
    Empty = "empty",
    /// The file is past [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    FileTooLarge = "file-too-large",
    /// The text has too many lines.
    TooManyLines = "too-many-lines",
    /// The hatched margin of a drawing is far larger than its maze.
    MarginTooLarge = "margin-too-large",
    /// The picture has too many pixels in all.
    TooManyPixels = "too-many-pixels",
    /// A side of the picture has too many pixels.
    PictureTooLong = "picture-too-long",
    /// A micromouse maze has too many cells a side.
    MicromouseTooLarge = "micromouse-too-large",
    /// A workbook has too many cells or sheets, or unpacks to too much.
    TooManyCells = "too-many-cells",
    /// A Tiled map has too many tiles or layers.
    TooManyTiles = "too-many-tiles",
    /// JSON that is more than one array has too many values.
    TooManyValues = "too-many-values",
    /// A scenario has too many rows.
    TooManyProblems = "too-many-problems",
    /// A scenario asks for its map at too large a size.
    ScaledTooLarge = "scaled-too-large",
    /// A scenario asks for another size of a maze that is not plain tiles.
    Unscalable = "unscalable",
    /// More than one symbol could be the wall.
    UnclearWalls = "unclear-walls",
    /// Some walls of a line drawing are out of line with the rest.
    WallsOutOfLine = "walls-out-of-line",
    /// The text holds more than one maze.
    SeveralMazes = "several-mazes",
    /// The marks, gaps or coordinates do not settle the start and the goal.
    UnclearEnds = "unclear-ends",
    /// An end that was asked for is in a wall or off the maze, cannot meet the other, or breaks a rule.
    BadEnd = "bad-end",
    /// The text is not of the kind that was asked for.
    WrongKind = "wrong-kind",
    /// The encoding that was asked for is unknown, or is not the file's.
    WrongEncoding = "wrong-encoding",
    /// The drawing does not divide into cells of the width that was asked for.
    WrongTileWidth = "wrong-tile-width",
    /// There is nothing in the lines that were asked for.
    BlankLines = "blank-lines",
    /// The file has no maze, sheet, layer or page of the number that was asked for.
    NoSuchPart = "no-such-part",
    /// The format holds only an ID, and the maze has none.
    NeedsId = "needs-id",
    /// The format holds only square cells.
    NeedsSquares = "needs-squares",
    /// The format holds only one floor.
    HasFloors = "has-floors",
    /// The format has no way to hold a puzzle's rules.
    HasRules = "has-rules",
    /// The format has no bridges.
    HasBridges = "has-bridges",
    /// The format draws thin walls, and those of the maze are tiles.
    HasTiles = "has-tiles",
    /// The file would be too large to read back.
    TooLargeToWrite = "too-large-to-write",
    /// The text would read back as another maze.
    WouldMisread = "would-misread",
    /// The maze to draw on a picture is not the one that was read from it.
    OtherMaze = "other-maze",
    /// The path to draw on a picture leaves the floor.
    PathOffFloor = "path-off-floor",
    /// The picture is HEIC, as many phones take it.
    Heic = "heic",
    /// The picture is AVIF.
    Avif = "avif",
    /// The file is another known kind of picture that is not read, or a film.
    OtherPicture = "other-picture",
    /// The PDF has a password.
    LockedPdf = "locked-pdf",
    /// An SVG or a PDF would take too much memory or time to draw.
    DrawingTooLarge = "drawing-too-large",
    /// The file only describes a ROS map. See [`RosMap`](crate::RosMap).
    RosMap = "ros-map",
    /// The line of a drawing that is to be an outline is not closed.
    OpenOutline = "open-outline",
    /// The format holds only a maze that is as wide as it is high, and within its limits.
    NeedsEqualSides = "needs-equal-sides",
}
