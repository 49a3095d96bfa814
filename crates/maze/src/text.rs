//! A few words that a recipe can hold by value.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::{Error, Fault};

/// Up to [`CAPACITY`](Self::CAPACITY) bytes on one line, with single spaces between words.
///
/// ```
/// let name: hedgerow_maze::Text = " Mia  Rose ".parse()?;
/// assert_eq!(&*name, "Mia Rose");
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Text {
    length: u8,
    bytes: [u8; Self::CAPACITY],
}

impl Text {
    /// In bytes of UTF-8: so many English letters, or a third as many Chinese characters.
    pub const CAPACITY: usize = 45;
    /// No words.
    pub const EMPTY: Self = Self { length: 0, bytes: [0; Self::CAPACITY] };

    /// Whether [`mask_text`](crate::Recipe::mask_text) has letters for it: A to Z in either case,
    /// digits and the hyphen.
    pub fn can_be_a_shape(&self) -> bool {
        crate::artwork::word::can_draw(self)
    }

    pub(crate) fn in_capitals(mut self) -> Self {
        self.bytes.make_ascii_uppercase();
        self
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl FromStr for Text {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_plain =
            |symbol: char| !symbol.is_control() && !('\u{fffe}'..='\u{ffff}').contains(&symbol);
        Fault::LongText.unless(text.len() <= Self::CAPACITY && text.chars().all(is_plain))?;
        let mut bytes = [0; Self::CAPACITY];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self { length: text.len() as u8, bytes })
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
