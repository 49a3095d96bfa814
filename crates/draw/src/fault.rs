//! The typed causes of [`Error::Invalid`].

use crate::Error;

macro_rules! faults {
    ($($name:ident: $message:literal,)*) => {
        /// What is wrong with the choices for a picture or a book; see [`Error::fault`].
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
    LengthSyntax: "a length is a number above 0 with px, mm, cm or in, such as 120mm",
    PaperRange: "each side of the paper must be from 70 to 5000 mm",
    PaperSyntax: "paper is a4, letter, a5, a3, 6x9in, 8.5x11in or a size such as 170x240mm",
    NoMazeFits: "no maze fits; use larger paper, thinner walls or fewer to a page",
    MazesPerPage: "a page holds 1, 2, 4 or 6 mazes",
    GutterRange: "the gutter goes from 0 to a quarter of the paper's width",
    MazeCount: "a book holds from 1 to 2000 mazes; for more, make several books",
    DifficultyOrder: "a range of difficulty goes from the easier level to the harder",
    BookCells: "a book holds 5 million cells in all; ask for fewer or smaller mazes",
    LongText: "a title holds at most 200 characters",
    ControlCharacter: "a title is one line, with no tabs or other control characters",
    NoPixel: "a picture needs at least one pixel",
    PageRange: "each side of a PDF page must be from 2 to 5000 mm",
    WallWidthRange: "the thickness of walls goes from 0.01 to 0.9 of a cell",
    GifSize: "a GIF holds 16 megapixels, and 65,535 pixels a side",
    NoFrame: "a GIF needs a frame",
    IconSize: "an icon is at most 4096 pixels wide",
    DpiRange: "dpi goes from 10 to 9600",
    LengthRange: "a length must come to between 1 and 1,000,000 pixels",
    OnePixelUnsuited: "one pixel a wall can show only square and tile mazes, without bridges, floors or text",
    UnknownWorld: "there is no such world; choose from plain, garden, pond, kitchen, cellar, hive, tower",
    LongBlurb: "the words on the back cover are at most 700 characters",
    AddressSyntax: "the address of the page begins with https:// or http://, has no space or #, and is at most 120 characters",
    TrimSize: "print on demand takes paper from 4 to 8.5 inches wide and from 6 to 11.69 inches high, such as 8.5x11in, 6x9in or a4",
    CoverOfWorksheets: "worksheets have no cover",
    OnePixelRules: "one pixel a wall cannot show a puzzle's rules; give each cell at least 8 pixels",
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.message())
    }
}

impl Error {
    /// The cause of an [`Invalid`](Self::Invalid) from this crate, to match or to translate.
    pub fn fault(&self) -> Option<Fault> {
        let &Self::Invalid(message) = self else { return None };
        Fault::ALL.iter().copied().find(|fault| fault.message() == message)
    }
}
