//! What suits each age: how wide the corridors are, and which kinds of maze come in which chapter.

use hedgerow_maze::rules::Rule;
use hedgerow_maze::{Difficulty, Shape};

use super::Extra;

/// Who a book is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ages {
    /// Pictures with a few wide corridors, for a crayon.
    ThreeToFive,
    /// Mostly pictures, and later a bridge, a key or a second floor.
    SixToEight,
    /// Fine pictures among every shape and rule.
    NineToTwelve,
    /// Fine mazes and hard puzzles, with no pictures.
    Adults,
}

/// A kind of maze in a mixed book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variety {
    /// One that fills an outline.
    Pictures,
    /// One that fills its whole grid.
    Plain,
    /// One with bridges.
    Bridges,
    /// One on several floors.
    Floors,
    /// One whose solution is a picture.
    Reveal,
    /// A puzzle with this rule.
    Rule(Rule),
}

const PICTURE: Variety = Variety::Pictures;
const CHEESES: Variety = Variety::Rule(Rule::Cheeses);
const LOCKS: Variety = Variety::Rule(Rule::Locks);
const ONE_WAY: Variety = Variety::Rule(Rule::OneWay);
const PORTALS: Variety = Variety::Rule(Rule::Portals);
const ICE: Variety = Variety::Rule(Rule::Ice);
const CAT: Variety = Variety::Rule(Rule::Cat);

impl Variety {
    /// Every kind.
    pub const ALL: &[Self] = &[
        PICTURE,
        Self::Plain,
        Self::Bridges,
        Self::Floors,
        Self::Reveal,
        CHEESES,
        LOCKS,
        ONE_WAY,
        PORTALS,
        ICE,
        CAT,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pictures => "pictures",
            Self::Plain => "plain",
            Self::Bridges => "bridges",
            Self::Floors => "floors",
            Self::Reveal => "reveal",
            Self::Rule(rule) => rule.name(),
        }
    }
}

impl Ages {
    /// From the youngest.
    pub const ALL: &[Self] =
        &[Self::ThreeToFive, Self::SixToEight, Self::NineToTwelve, Self::Adults];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ThreeToFive => "3-5",
            Self::SixToEight => "6-8",
            Self::NineToTwelve => "9-12",
            Self::Adults => "adults",
        }
    }

    /// The other pages that such a book usually has.
    pub fn extras(self) -> &'static [Extra] {
        use Extra::{Certificate, Chapters, Copyright, HowTo, Owner};
        match self {
            Self::Adults => &[Copyright, HowTo, Chapters],
            _ => &[Copyright, Owner, HowTo, Chapters, Certificate],
        }
    }

    /// From cell to cell, in millimetres.
    pub(super) fn pitch(ages: Option<Self>, level: Difficulty) -> f64 {
        let pitches = match ages {
            Some(Self::ThreeToFive) => [17.0, 15.5, 14.0, 13.0, 12.0],
            Some(Self::SixToEight) => [11.5, 10.2, 9.0, 8.0, 7.2],
            Some(Self::NineToTwelve) => [7.5, 6.6, 5.8, 5.1, 4.5],
            Some(Self::Adults) => [5.2, 4.6, 4.1, 3.7, 3.3],
            None => [9.0, 7.5, 6.2, 5.0, 4.0],
        };
        pitches[usize::from(level.level()) - 1]
    }

    /// How hard a puzzle is in the chapter of `level`.
    pub(super) fn aim(ages: Option<Self>, level: Difficulty) -> Difficulty {
        let aims = match ages {
            Some(Self::ThreeToFive) => [0, 0, 0, 0, 0],
            Some(Self::SixToEight) => [0, 0, 0, 1, 1],
            Some(Self::NineToTwelve) => [0, 1, 1, 2, 3],
            Some(Self::Adults) => [1, 2, 2, 3, 4],
            None => return level,
        };
        Difficulty::ALL[aims[usize::from(level.level()) - 1]]
    }

    /// The shapes that plain mazes take in turn.
    pub(super) fn shapes(self) -> &'static [Shape] {
        use Shape::{Circle, Hex, Octagon, Square, Triangle};
        match self {
            Self::ThreeToFive => &[Square, Circle],
            Self::SixToEight => &[Square, Circle, Hex],
            _ => &[Circle, Hex, Square, Triangle, Octagon],
        }
    }

    /// The kinds that the chapter of `level` takes in turn.
    pub(super) fn mix(self, level: Difficulty) -> &'static [Variety] {
        use Variety::{Bridges, Floors, Plain, Reveal};
        const P: Variety = PICTURE;
        match (self, level.level()) {
            (Self::ThreeToFive, _) | (Self::SixToEight, 1 | 2) => &[P, P, P, Plain, P],
            (Self::SixToEight, 3) => &[P, P, Plain, P, CHEESES, P, P, Bridges, P, P],
            (Self::SixToEight, 4) => &[P, LOCKS, P, P, Plain, P, Floors, P, Bridges, P],
            (Self::SixToEight, _) => &[P, PORTALS, P, Plain, P, Bridges, P, ONE_WAY, P, P],
            (Self::NineToTwelve, 1) => &[P, Plain, P, Bridges, P],
            (Self::NineToTwelve, 2) => &[P, CHEESES, Plain, P, LOCKS, P, Floors, Plain, P, Reveal],
            (Self::NineToTwelve, 3) => &[P, ONE_WAY, Plain, P, PORTALS, P, Bridges, Plain, P, ICE],
            (Self::NineToTwelve, _) => &[P, CAT, Plain, P, Floors, LOCKS, P, Reveal, ICE, Plain],
            (Self::Adults, 1) => &[Plain, Plain, Bridges, Plain, Floors],
            (Self::Adults, 2) => &[Plain, LOCKS, Bridges, Plain, ONE_WAY, Floors, Plain, CHEESES],
            (Self::Adults, _) => {
                &[Plain, ICE, Bridges, Reveal, CAT, Plain, Floors, PORTALS, Plain, LOCKS]
            }
        }
    }
}
