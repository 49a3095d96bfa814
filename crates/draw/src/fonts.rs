//! Choosing a font for each character, and setting a line of glyphs.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use harfrust::{Buffer, Feature, ShapeOptions, ShaperFont, Tag};
use hedgerow_maze::geometry::Point;
use skrifa::{FontRef, MetadataProvider};

use crate::{Align, Error, Fault, TextStyle};

pub(crate) type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// Half the height of a capital letter, in ems.
pub(crate) const HALF_CAPITAL: f64 = 0.364;
const LONGEST_TEXT: usize = 200;
static EMOJI: OnceLock<Option<Face>> = OnceLock::new();

/// The fonts of pictures and books: Inter, which is built in and covers Latin, Greek and Cyrillic,
/// then any that are added.
#[derive(Clone)]
pub struct Fonts {
    pub(crate) faces: Vec<Face>,
}

#[derive(Clone)]
pub(crate) struct Face {
    pub(crate) bytes: FontBytes,
    pub(crate) index: u32,
    /// Regular, then bold.
    shapers: [harfrust::Font; 2],
}

/// A stretch of a line in one face. Lengths are in ems.
#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]
pub(crate) struct Run<'a> {
    pub(crate) face: usize,
    pub(crate) text: &'a str,
    pub(crate) glyphs: Vec<Glyph>,
    pub(crate) width: f64,
}

#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]
pub(crate) struct Glyph {
    pub(crate) id: u32,
    pub(crate) advance: f64,
    /// Its y grows upward.
    pub(crate) offset: Point,
    /// The bytes of the run's text that it shows.
    pub(crate) source: Range<usize>,
}

pub(crate) fn weight(bold: bool) -> f32 {
    if bold { 700.0 } else { 400.0 }
}

impl Face {
    fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        let font = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        let shapers = [false, true]
            .map(|bold| font.instance_builder().variations([("wght", weight(bold))]).build());
        let face = Self { bytes, index, shapers };
        face.tables()?.outline_glyphs().format()?;
        Some(face)
    }

    pub(crate) fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    fn has(&self, character: char) -> bool {
        let glyph = self.tables().and_then(|tables| tables.charmap().map(character));
        glyph.is_some_and(|glyph| glyph.to_u32() != 0)
    }

    fn glyphs(&self, text: &str, bold: bool) -> Vec<Glyph> {
        let font = &self.shapers[usize::from(bold)];
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        // Inter would turn "->" into an arrow and the x of "2x2" into a times sign.
        let features = [Feature::new(Tag::new(b"calt"), 0, ..)];
        if harfrust::shape(
            &ShaperFont::new(font),
            &mut buffer,
            ShapeOptions::new().features(&features),
        )
        .is_err()
        {
            return Vec::new();
        }
        let ems = |units: i32| f64::from(units) / f64::from(font.units_per_em().max(1));
        let starts = || buffer.glyph_infos().iter().map(|info| info.cluster as usize);
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(starts());
        glyphs
            .map(|((info, position), start)| Glyph {
                id: info.glyph_id,
                advance: ems(position.x_advance),
                offset: Point::new(ems(position.x_offset), ems(position.y_offset)),
                source: start..starts().filter(|&next| next > start).min().unwrap_or(text.len()),
            })
            .collect()
    }
}

impl Fonts {
    /// Adds face number `index` of a TrueType or OpenType file, for the characters that the fonts
    /// before it lack. A file that is not a collection has only face 0.
    ///
    /// # Errors
    /// If it is not a font with outlines.
    pub fn add(
        &mut self,
        file: impl AsRef<[u8]> + Send + Sync + 'static,
        index: u32,
    ) -> Result<(), Error> {
        self.faces.push(Face::new(Arc::new(file), index).ok_or(Error::Font)?);
        Ok(())
    }

    /// Gives the built-in emoji to a page, which fetches them after its first frame.
    #[doc(hidden)]
    pub fn lend_emoji(file: impl AsRef<[u8]> + Send + Sync + 'static) {
        EMOJI.get_or_init(|| Face::new(Arc::new(file), 0));
    }

    /// These fonts, with the built-in emoji ahead of any that were added.
    pub(crate) fn with_emoji(&self) -> Self {
        #[cfg(not(feature = "_lent-emoji"))]
        if EMOJI.get().is_none() {
            Self::lend_emoji(epaint_default_fonts::NOTO_EMOJI_REGULAR);
        }
        let mut faces = self.faces.clone();
        faces.splice(1..1, EMOJI.get().cloned().flatten());
        Self { faces }
    }

    /// The characters of `text` that none of these fonts has.
    pub fn missing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        text.chars()
            .filter(|&character| !is_unseen(character) && self.face_for(character).is_none())
    }

    fn face_for(&self, character: char) -> Option<usize> {
        self.faces.iter().position(|face| face.has(character))
    }

    /// Refuses text that would show an empty box.
    pub(crate) fn check(&self, text: &str) -> Result<(), Error> {
        check_plain(text)?;
        self.missing(text).next().map_or(Ok(()), |character| Err(Error::MissingGlyph(character)))
    }

    fn runs<'a>(&self, text: &'a str, bold: bool) -> Vec<Run<'a>> {
        let mut starts: Vec<(usize, usize)> = Vec::new();
        for (at, character) in text.char_indices() {
            let current = starts.last().map(|&(_, face)| face);
            // Spaces and marks stay with their neighbours, which keeps right-to-left words in order.
            let stays = current.is_some_and(|face| {
                is_unseen(character)
                    || (!character.is_alphanumeric() && self.faces[face].has(character))
            });
            let face = self.face_for(character).unwrap_or(0);
            if !stays && current != Some(face) {
                starts.push((at, face));
            }
        }
        let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([text.len()]);
        let runs = starts.iter().zip(ends).map(|(&(start, face), end)| {
            let glyphs = self.faces[face].glyphs(&text[start..end], bold);
            let width = glyphs.iter().map(|glyph| glyph.advance).sum();
            Run { face, text: &text[start..end], glyphs, width }
        });
        runs.collect()
    }

    /// The width of `text` in ems. A character that no font has counts as a whole em.
    pub(crate) fn width(&self, text: &str, bold: bool) -> f64 {
        let known: String =
            text.chars().filter(|&character| self.face_for(character).is_some()).collect();
        self.runs(&known, bold).iter().map(|run| run.width).sum::<f64>()
            + self.missing(text).count() as f64
    }

    /// `style`, made smaller if `text` would be wider than `room`.
    pub(crate) fn fitted(&self, text: &str, style: TextStyle, room: f64) -> TextStyle {
        TextStyle { size: style.size.min(room / self.width(text, style.bold)), ..style }
    }

    /// The runs of a line, each with the left end of its baseline.
    pub(crate) fn set<'a>(
        &self,
        text: &'a str,
        at: Point,
        style: TextStyle,
    ) -> Vec<(Point, Run<'a>)> {
        let runs = self.runs(text, style.bold);
        let width: f64 = runs.iter().map(|run| run.width).sum();
        let mut x = match style.align {
            Align::Left => 0.0,
            Align::Centre => -width / 2.0,
            Align::Right => -width,
        };
        let placed = runs.into_iter().map(|run| {
            x += run.width;
            (at + Point::new(x - run.width, HALF_CAPITAL) * style.size, run)
        });
        placed.collect()
    }
}

impl Default for Fonts {
    fn default() -> Self {
        let inter = Face::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE), 0);
        Self { faces: vec![inter.expect("the built-in font is valid")] }
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Fonts").field("faces", &self.faces.len()).finish()
    }
}

/// Joiners and variation selectors, which need no glyph.
fn is_unseen(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

/// Refuses text that no format can hold on one line.
pub(crate) fn check_plain(text: &str) -> Result<(), Error> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(Fault::LongText.into());
    }
    if text
        .chars()
        .any(|character| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'))
    {
        return Err(Fault::ControlCharacter.into());
    }
    Ok(())
}
