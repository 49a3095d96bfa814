//! The words that a book prints by itself.

use crate::Legend;

macro_rules! words {
    ($($(#[$place:meta])* $name:ident: $english:literal,)*) => {
        /// The words that a book prints by itself, for translation. `{n}` stands for a number.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Words {
            $($(#[$place])* #[doc = concat!("\"", $english, "\"")] pub $name: String,)*
            /// At the foot of a page whose mazes have rules, floors or an exercise.
            pub legend: Legend,
        }

        impl Default for Words {
            fn default() -> Self {
                Self { $($name: $english.into(),)* legend: Legend::default() }
            }
        }

        impl Words {
            /// Each but the legend, with the name of its field.
            #[doc(hidden)]
            pub fn each_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut String)> {
                [$((stringify!($name), &mut self.$name)),*].into_iter()
            }

            pub(super) fn all(&self) -> impl Iterator<Item = &str> {
                [$(self.$name.as_str()),*].into_iter().chain(self.legend.all())
            }
        }
    };
}

words! {
    /// Under each maze and key.
    maze: "Maze {n}",
    /// On the title page and the cover.
    count: "{n} mazes",
    /// On the title page, or the page of rules.
    answers_page: "Answers begin on page {n}.",
    /// There too, to say what the IDs are for.
    id_note: "To play a maze on a screen, type the code under it into Hedgerow.",
    /// Over the keys.
    answers: "Answers",
    /// On a worksheet.
    name: "Name",
    /// On a worksheet and the certificate.
    date: "Date",
    /// On the copyright page.
    rights: "All rights reserved. No part of this book may be copied without permission, except for use in your own home or classroom.",
    /// Over the line for the owner's name.
    belongs_to: "This book belongs to",
    /// Over the page of rules.
    how_to: "How to play",
    /// Its first paragraph.
    basics: "Begin at the start, and draw a line to the goal without crossing a wall. If you come to a dead end, go back and try another way.",
    /// There, if any maze has bridges.
    bridges: "Some paths go over and under each other. Keep straight on across a bridge, or beneath it.",
    /// There too.
    stars: "The more stars a maze has, the harder it is.",
    /// There, if the mazes have QR codes.
    scan: "Scan the square under a maze to play it on a screen.",
    /// Over a chapter's name.
    chapter: "Chapter {n}",
    /// The name of the chapter of level 1.
    level_1: "Warming up",
    /// Of level 2.
    level_2: "On your way",
    /// Of level 3.
    level_3: "Twists and turns",
    /// Of level 4.
    level_4: "Tricky trails",
    /// Of level 5.
    level_5: "The big challenge",
    /// Over the rings that stand for a chapter's mazes.
    tally: "Colour a ring for each maze that you solve.",
    /// The heading of the certificate.
    certificate: "Maze Champion",
    /// Over the line for a name on it.
    awarded: "This certificate goes to",
    /// Under that line.
    solved: "who found the way through all {n} mazes in",
    /// Beside the date.
    signed: "Signed",
    /// On the cover.
    ages: "Ages {n}",
    /// On the back cover, unless the layout has a blurb.
    blurb: "Sharpen your pencil! Here are {n} mazes, no two alike. They start gently and grow harder page by page, so there is always a next one to try.",
    /// On the cover.
    with_answers: "With all the answers",
}

impl Words {
    /// The label of the maze with this index.
    pub(super) fn maze_number(&self, index: usize) -> String {
        numbered(&self.maze, index + 1)
    }

    pub(super) fn chapter_name(&self, level: u8) -> &str {
        [&self.level_1, &self.level_2, &self.level_3, &self.level_4, &self.level_5]
            [usize::from(level) - 1]
    }
}

pub(super) fn numbered(template: &str, number: impl ToString) -> String {
    template.replace("{n}", &number.to_string())
}
