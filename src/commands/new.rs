//! `hedgerow new`

use anyhow::Result;

use super::{Status, batch};
use crate::message::say;
use crate::options::{EndFlags, NewMaze, OutputOptions, Plan};
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow new --size 30x15 --algorithm wilson
  hedgerow new --shape hex --solution -o key.svg
  hedgerow new --shape octagon --floors 3 --room 3 -o tower.pdf
  hedgerow new --cat --difficulty 3 -o cat.svg
  hedgerow new --mask rocket -o rocket.pdf
  hedgerow new --spell \"WELL DONE\" -o message.pdf
  hedgerow new --count 20 --keys --format png -o mazes";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Draw the shortest path in; with --count, write a key beside each maze
    #[arg(long, visible_alias = "keys")]
    solution: bool,

    /// Write N mazes into the folder that -o names, as svg unless --format is given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=batch::MOST))]
    #[arg(conflicts_with_all = ["daily", "daily_puzzle"])]
    count: Option<u32>,

    #[command(flatten)]
    maze: NewMaze,

    #[command(flatten)]
    ends: EndFlags,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if let Some(count) = self.count {
            let plan = self.maze.plan(self.ends)?;
            batch::write(count, self.solution, &self.output, &plan)?;
            return Ok(Status::Done);
        }
        self.output.check()?;
        let lack =
            |plan: &Plan| self.output.lack_unasked(&plan.recipe).filter(|_| plan.mask.is_none());
        let plan = self.maze.plan_if(self.ends, |plan| {
            if lack(plan).is_some() { Ok(()) } else { self.output.check_plan(plan) }
        })?;
        let maze = plan.generate()?;
        match maze.id() {
            Some(id) if let Some(lack) = lack(&plan) => {
                save::print(id)?;
                say(format_args!(
                    "Text cannot {lack}, so that is its ID. \
                     To see it: hedgerow play {id}, or hedgerow show {id} -o maze.svg"
                ));
            }
            id => {
                self.output.write_maze(&maze, self.solution)?;
                match id {
                    Some(id) => say(format_args!("ID: {id}")),
                    None => say("A maze from a file or a font has no ID; -o maze.hedge keeps it."),
                }
            }
        }
        Ok(Status::Done)
    }
}
