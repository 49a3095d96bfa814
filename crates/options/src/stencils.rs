//! The flags that make a maze a picture or a worksheet.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_draw::book::Stencil;
use hedgerow_draw::{Error, Fonts, Mark};
use hedgerow_maze::{Outline, Recipe, Subject, Sums, Text};
use hedgerow_printout::{Likeness, Pixels, listed, outlines_of};

use super::{input, look};

const HELP: &str = "\
Fill a shape: an outline such as rocket; animals, vehicles, seasons or food; an emoji or other \
character; a picture or text file; or a list of these, A,B,C";

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
pub struct PictureFlags {
    #[arg(long, value_name = "FILE|NAME", help = HELP, long_help = format!("{HELP}\n\n{}", outlines()))]
    mask: Option<PathBuf>,

    /// Fill the letters of a name or a few words; in a book, each of a list A,B,C in turn
    #[arg(long, value_name = "TEXT", conflicts_with = "mask", value_parser = words)]
    mask_text: Option<Words>,

    /// A font for the characters of --mask or --mask-text [default: a built-in or installed one]
    #[arg(long, value_name = "FILE")]
    mask_font: Vec<PathBuf>,

    /// Hide a picture that shading the solution reveals: what --mask takes, or with no value, --mask-text
    #[arg(long, value_name = "MASK", num_args = 0..=1, conflicts_with = "mask")]
    reveal: Option<Option<PathBuf>>,

    /// The letters along the way through spell this, with decoys elsewhere; in a book, each of a list A,B,C in turn
    #[arg(long, value_name = "TEXT", value_parser = words)]
    spell: Option<Words>,

    /// Ask a sum at each fork: add, subtract, multiply, divide or mixed, with any range, as in add:20, multiply:2-5 or add,subtract:100
    #[arg(long, value_name = "KIND", allow_hyphen_values = true)]
    pub sums: Option<Sums>,

    /// A mask that a program gives, in place of `--mask`.
    #[arg(skip)]
    pub drawn: Option<hedgerow_maze::Mask>,
}

/// A list that is never empty.
#[derive(Clone, Debug, PartialEq)]
struct Words(Vec<Text>);

fn words(list: &str) -> Result<Words> {
    Some(listed(list)?).filter(|it| !it.is_empty()).map(Words).context("give at least one letter")
}

fn first(words: &Option<Words>) -> Option<Text> {
    words.as_ref().map(|words| words.0[0])
}

/// A keyboard may follow an emoji with a sign that asks for it in colour.
fn is_one_character(text: &str) -> bool {
    text.trim_end_matches('\u{fe0f}').chars().count() == 1
}

fn outlines() -> String {
    let line = |subject: &Subject| {
        let names: Vec<_> = subject.outlines().map(Outline::name).collect();
        format!("{}: {}", subject.name(), names.join(", "))
    };
    Subject::ALL.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl PictureFlags {
    pub fn apply(&self, recipe: &mut Recipe) {
        recipe.mask_text = first(&self.mask_text).filter(Text::can_be_a_shape).unwrap_or_default();
        (recipe.reveals, recipe.sums) = (self.reveal.is_some(), self.sums);
        recipe.spell = first(&self.spell).unwrap_or_default();
    }

    /// The names and the messages that a book takes in turn, with commas between.
    pub fn lists(&self) -> [String; 2] {
        [&self.mask_text, &self.spell].map(|words| {
            words.iter().flat_map(|it| &it.0).map(Text::to_string).collect::<Vec<_>>().join(", ")
        })
    }

    /// The length of the longer of those lists, if it has several items.
    pub fn turns(&self) -> Option<usize> {
        let lists = self.mask_text.iter().chain(&self.spell);
        lists.map(|words| words.0.len()).max().filter(|&count| count > 1)
    }

    pub fn is_from_font(&self) -> bool {
        let is_character =
            |name: &PathBuf| name.to_str().is_some_and(is_one_character) && !name.exists();
        first(&self.mask_text).is_some_and(|text| !text.can_be_a_shape())
            || self.mask.iter().any(is_character)
    }

    /// What is filled or revealed, in turn.
    pub fn stencils(&self) -> Result<Vec<Stencil>> {
        if self.turns().is_some() {
            bail!(
                "commas make a list, with a maze for each: use `hedgerow book --worksheet`, or leave them out"
            );
        }
        if let Some(mask) = &self.drawn {
            let is_alone = self.mask.is_none() && self.mask_text.is_none();
            if !is_alone || matches!(self.reveal, Some(Some(_))) {
                bail!("give only one of --mask, --mask-text and --reveal");
            }
            return Ok(vec![Stencil::Mask(mask.clone())]);
        }
        let stencil = |likeness: &Likeness| {
            with_fonts(likeness.text(), &self.mask_font, |fonts| likeness.stencil(fonts))
        };
        self.likenesses()?.iter().map(stencil).collect()
    }

    /// The same, with what any font but the built-in ones shapes as pixels, so that it can be kept.
    pub fn likenesses(&self) -> Result<Vec<Likeness>> {
        let (flag, names) = match (&self.reveal, first(&self.mask_text)) {
            (Some(Some(_)), Some(_)) => bail!("--reveal takes a mask or --mask-text, not both"),
            (Some(None), None) => {
                bail!("--reveal needs a picture, such as --reveal whale, or --mask-text")
            }
            (_, Some(text)) if !text.can_be_a_shape() && self.turns().is_none() => {
                return Ok(vec![of_text(&text, &self.mask_font)?]);
            }
            (Some(names), _) => ("--reveal", names.as_deref()),
            (None, _) => ("--mask", self.mask.as_deref()),
        };
        let items: Vec<&Path> = match names.map(|names| (names, names.to_str())) {
            Some((names, Some(list))) if list.len() > 1 && !names.exists() => list
                .split([',', '，'])
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .map(Path::new)
                .collect(),
            whole => Vec::from_iter(whole.map(|(name, _)| name)),
        };
        if items.is_empty() && names.is_some() {
            bail!("{flag} names nothing; give an outline such as rocket, or a file");
        }
        let each = items.into_iter().map(|name| likenesses(name, flag, &self.mask_font));
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    }
}

/// One of the first nine outlines wins over a file of that name, and any other name gives way to
/// one, so that commands from before there were more keep their meaning.
fn likenesses(name: &Path, flag: &str, fonts: &[PathBuf]) -> Result<Vec<Likeness>> {
    let text = name.to_str().unwrap_or_default();
    let is_file = name == Path::new("-") || name.is_file();
    let outline = text.parse::<Outline>().ok();
    if let Some(outline) = outline.filter(|outline| !is_file || Outline::ALL[..9].contains(outline))
    {
        return Ok(vec![outline.into()]);
    }
    let subject = Subject::ALL.iter().find(|subject| subject.name().eq_ignore_ascii_case(text));
    let mask = match subject {
        Some(&subject) if !is_file => {
            return Ok(outlines_of(subject).map(Likeness::from).collect());
        }
        _ if is_file || name.exists() => hedgerow_files::read_mask(input::open(name)?)
            .with_context(|| format!("cannot use {} as a mask", name.display()))?,
        _ if is_one_character(text) => {
            return Ok(vec![of_text(text, fonts)?]);
        }
        _ => bail!(
            "{flag} {} is neither a file, one character, nor one of these\n{}",
            name.display(),
            outlines()
        ),
    };
    Ok(vec![Likeness::Pixels(Pixels::of(&mask))])
}

/// Emoji are built in, so other fonts are looked for only if that fails.
fn with_fonts<T>(
    text: &str,
    files: &[PathBuf],
    make: impl Fn(&Fonts) -> Result<T, Error>,
) -> Result<T> {
    if let Ok(made) = make(&look::fonts(files, "")?) {
        return Ok(made);
    }
    make(&look::fonts(files, text)?).map_err(|error| match error {
        Error::MissingGlyph(_) => {
            anyhow!("{error}: install one, or give it as --mask-font, or for a mark --font")
        }
        _ => error.into(),
    })
}

fn of_text(text: &str, fonts: &[PathBuf]) -> Result<Likeness> {
    if Fonts::default().silhouette(text).is_ok() {
        return Ok(Likeness::Text(text.into()));
    }
    Ok(Likeness::Pixels(Pixels::of(&with_fonts(text, fonts, |fonts| fonts.silhouette(text))?)))
}

/// The picture that `flag` names for one end.
pub fn mark(name: &Path, flag: &str, fonts: &[PathBuf]) -> Result<Likeness> {
    let text = name.to_str().unwrap_or_default();
    if name.is_file() {
        let drawing = hedgerow_files::read_drawing(input::open(name)?);
        return Ok(Likeness::Pixels(Pixels::of(
            &drawing.with_context(|| format!("cannot use {} as a mark", name.display()))?,
        )));
    }
    match text.parse::<Outline>() {
        Ok(outline) if outline.subject() != Subject::Shapes => Ok(outline.into()),
        _ if is_one_character(text) => with_fonts(text, fonts, |fonts| Mark::of_text(text, fonts))
            .map(|_| Likeness::Text(text.into())),
        _ => bail!(
            "{flag} {} is neither a file, one character, nor an outline such as rocket",
            name.display()
        ),
    }
}
