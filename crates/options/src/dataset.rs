//! The flags of a data set, and where it is written.

use std::io::{self, IsTerminal};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;

use anyhow::{Result, bail};
use hedgerow_dataset::{Dataset, Error, scratch_for};

use super::{EndFlags, NewMaze, parse};
use crate::progress::Progress;
use crate::save;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Npz,
    JsonLines,
}

impl Format {
    const ALL: &[Self] = &[Self::Npz, Self::JsonLines];

    fn name(self) -> &'static str {
        match self {
            Self::Npz => "npz",
            Self::JsonLines => "jsonl",
        }
    }
}

#[derive(clap::Args, Debug)]
pub struct DatasetOptions {
    /// The number of the first maze, from 0, to make one slice of a larger set
    #[arg(long, value_name = "N", requires = "seed")]
    first: Option<u64>,

    /// Keep to solutions of so many moves: 10-20, 10- or 15
    #[arg(long, value_name = "A-B", value_parser = moves, allow_hyphen_values = true)]
    moves: Option<RangeInclusive<u64>>,

    /// Leave out each maze that has the walls of an earlier one
    #[arg(long)]
    unique: bool,

    /// How many threads; the output is the same for any [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The format to write [default: by the extension]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = parse::one_of(Format::ALL, Format::name))]
    format: Option<Format>,

    #[command(flatten)]
    pub maze: NewMaze,

    #[command(flatten)]
    ends: EndFlags,
}

fn moves(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    let most = if most.trim().is_empty() { Ok(u64::MAX) } else { most.trim().parse() };
    let range = fewest.trim().parse().and_then(|fewest| Ok(fewest..=most?));
    range.map_err(|_| "give the fewest and most moves such as 10-20, or 10- for no most, or 15")
}

impl DatasetOptions {
    pub fn dataset(&self, count: u64) -> Result<Dataset> {
        if let Some((_, flag)) = self.maze.options.day() {
            bail!("{flag} gives one maze, so it makes no data set; give --seed");
        }
        let plan = self.maze.plan(self.ends)?;
        if plan.takes_turns() {
            bail!("a data set has one size and so one mask; make a set for each");
        }
        let usual = Dataset::new(plan.recipe, count);
        Ok(Dataset {
            mask: plan.mask,
            difficulty: plan.difficulty,
            moves: self.moves.clone().unwrap_or(usual.moves),
            unique: self.unique,
            first: self.first.unwrap_or(0),
            threads: self.threads.unwrap_or(usual.threads),
            ..usual
        })
    }

    /// Writes `count` mazes to `file` or standard output, and gives the seed of the set.
    pub fn write(&self, count: u64, file: Option<&Path>) -> Result<u64> {
        let format = self.format(file)?;
        save::check(file)?;
        let dataset = self.dataset(count)?;
        let shows_lines = file.is_none() && io::stdout().is_terminal();
        let progress = (!shows_lines).then(|| Progress::new("Making the mazes"));
        let report =
            &mut |share| progress.as_ref().map_or(ControlFlow::Continue(()), |it| it.report(share));
        save::to(file, |output| match format {
            Format::JsonLines => Ok(dataset.write_json_lines(output, report)?),
            Format::Npz => {
                let scratch = scratch_for(file);
                dataset.write_npz(output, &scratch, report).map_err(|error| match error {
                    Error::Io(error) => anyhow::Error::new(error)
                        .context(format!("cannot keep the arrays in {}", scratch.display())),
                    error => error.into(),
                })
            }
        })?;
        Ok(dataset.recipe.seed)
    }

    fn format(&self, file: Option<&Path>) -> Result<Format> {
        let extension = file.and_then(Path::extension).unwrap_or_default();
        let named = Format::ALL.iter().find(|it| extension.eq_ignore_ascii_case(it.name()));
        match (self.format.or(named.copied()), file) {
            (Some(Format::Npz), None) if io::stdout().is_terminal() => {
                bail!("npz is not text, so it would garble the terminal; add -o mazes.npz")
            }
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::JsonLines),
            (None, Some(file)) => bail!(
                "{} names no format of a data set; end it in .npz or .jsonl, or give --format",
                file.display()
            ),
        }
    }
}
