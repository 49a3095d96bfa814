//! `hedgerow stats`

use anyhow::Result;

use super::Status;
use crate::message::say;
use crate::options::stats::Report;
use crate::options::{Input, caution};
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow stats maze.txt
  hedgerow new --size 40 --format hedge | hedgerow stats - --json";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reading = self.input.load()?;
        let report = Report::of(&reading.maze)?;
        if self.json { save::print_json(&report) } else { save::print(report.table()) }?;
        caution(&reading).into_iter().for_each(say);
        Ok(Status::Done)
    }
}
