//! `hedgerow dataset`

use std::path::PathBuf;

use anyhow::Result;
use hedgerow_dataset::Dataset;

use super::Status;
use crate::message::{counted, say};
use crate::options::DatasetOptions;
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow dataset --count 100000 --size 10 --ends random --seed 1 -o train.npz
  hedgerow dataset --count 1000 --size 8 --ends random --moves 10-20 --unique -o test.npz
  hedgerow dataset --count 100 --shape hex --locks 2 -o puzzles.jsonl";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many mazes
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=Dataset::MOST_MAZES))]
    count: u64,

    /// Write to this .npz or .jsonl file [default: JSON lines on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: DatasetOptions,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let file = self.output.as_deref().filter(|&path| !save::is_stdout(Some(path)));
        let seed = self.options.write(self.count, file)?;
        let to = file.map(|file| format!(" to {}", file.display())).unwrap_or_default();
        say(format_args!("Wrote {} of --seed {seed}{to}.", counted(self.count as usize, "maze")));
        Ok(Status::Done)
    }
}
