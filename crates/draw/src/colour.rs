//! Colours with transparency.

use std::fmt;
use std::str::FromStr;

/// An sRGB colour with straight (not premultiplied) alpha.
///
/// ```
/// use hedgerow_draw::Colour;
///
/// assert_eq!("#0f7b73".parse(), Ok(Colour::hex(0x0f7b73)));
/// assert_eq!(Colour::BLACK.faded(0.5).to_string(), "#00000080");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 solid.
    pub a: u8,
}

/// [`Colour::hex`], short enough for tables of colours.
pub(crate) const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}

impl Colour {
    /// Solid black.
    pub const BLACK: Self = Self::hex(0);
    /// Solid white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Draws nothing.
    pub const TRANSPARENT: Self = Self { r: 0, g: 0, b: 0, a: 0 };

    /// The solid colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f64) -> Self {
        Self { a: (self.a as f64 * opacity + 0.5) as u8, ..self }
    }

    /// The colour `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8
        };
        let (r, g, b) = (mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b));
        Self { r, g, b, a: mix(self.a, other.a) }
    }

    /// The grey that looks as bright.
    pub(crate) fn grey(self) -> Self {
        let sum = 77 * u32::from(self.r) + 150 * u32::from(self.g) + 29 * u32::from(self.b);
        let level = (sum >> 8) as u8;
        Self { r: level, g: level, b: level, a: self.a }
    }
}

/// `#rrggbb`, or `#rrggbbaa` unless it is solid.
impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a < 255 { write!(formatter, "{:02x}", self.a) } else { Ok(()) }
    }
}

const NAMED: [(&str, Colour); 15] = [
    ("black", Colour::BLACK),
    ("white", Colour::WHITE),
    ("grey", Colour::hex(0x808080)),
    ("gray", Colour::hex(0x808080)),
    ("red", Colour::hex(0xff0000)),
    ("orange", Colour::hex(0xffa500)),
    ("yellow", Colour::hex(0xffff00)),
    ("green", Colour::hex(0x008000)),
    ("teal", Colour::hex(0x008080)),
    ("blue", Colour::hex(0x0000ff)),
    ("navy", Colour::hex(0x000080)),
    ("purple", Colour::hex(0x800080)),
    ("pink", Colour::hex(0xffc0cb)),
    ("brown", Colour::hex(0xa52a2a)),
    ("transparent", Colour::TRANSPARENT),
];

/// The text is not a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a colour is #rgb, #rrggbb, #rrggbbaa or one of {}", NAMED.map(|(name, _)| name).join(", "))]
#[non_exhaustive]
pub struct ParseColourError;

/// Reads 3, 6 or 8 hexadecimal digits, with or without `#`, or a common name such as `navy`.
impl FromStr for Colour {
    type Err = ParseColourError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(&(_, colour)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(colour);
        }
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let digits = digits.ok_or(ParseColourError)?;
        let byte = |index: usize| digits[2 * index] << 4 | digits[2 * index + 1];
        match digits[..] {
            [r, g, b] => Ok(Self { r: r * 17, g: g * 17, b: b * 17, a: 255 }),
            [_, _, _, _, _, _] => Ok(Self { r: byte(0), g: byte(1), b: byte(2), a: 255 }),
            [_, _, _, _, _, _, _, _] => Ok(Self { r: byte(0), g: byte(1), b: byte(2), a: byte(3) }),
            _ => Err(ParseColourError),
        }
    }
}
