//! `hedgerow solve`

use anyhow::{Result, bail};
use hedgerow_files::text_can_show;
use hedgerow_maze::search::Search;

use super::Status;
use super::directions::directions;
use crate::message::{harmless, say};
use crate::options::solution::{Positions, solve};
use crate::options::{Input, OutputOptions, SearchOptions, Shown, caution, parse};
use crate::save;

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.txt
  hedgerow solve photo.jpg -o solved.png
  hedgerow solve city.map --from 3,5 --to 200,180 --diagonal --search jps --json";

/// A longer side would not fit on any screen, so such a maze is drawn only on request.
const LONGEST_SIDE_SHOWN: u32 = 200;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The algorithm
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "astar")]
    #[arg(value_parser = parse::one_of(Search::ALL, Search::name))]
    search: Search,

    /// Print the figures and the path as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: SearchOptions,

    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.output.check()?;
        let is_asked_for = self.output.is_asked_for();
        let takes_stdout = is_asked_for && save::is_stdout(self.output.output.as_deref());
        if self.json && takes_stdout {
            bail!("--json and the drawing cannot share standard output; add -o FILE");
        }
        if is_asked_for {
            self.input.check_against(&self.output)?;
        }
        let reading = self.input.load()?;
        let (report, path) = solve(&reading, self.options.query(self.search))?;
        let (maze, path, status) = (&reading.maze, &path[..], Status::done_if(report.solved));
        let (width, height) = maze.grid().size();
        let fits = width.max(height) <= LONGEST_SIDE_SHOWN && text_can_show(maze);
        if is_asked_for {
            self.output.write_solved(&reading, path)?;
        } else if fits && !self.json {
            self.output.show(Shown { maze, path })?;
        } else if !self.json && !path.is_empty() {
            say("This maze is not drawn as text here; -o solved.png draws it with its path.");
        }

        if self.json {
            let original = reading.original.as_ref();
            let picture_path = original.map(|it| it.picture_path(maze, path)).transpose()?;
            let mut report = report;
            (report.path, report.picture_path) = (Some(Positions(maze, path)), picture_path);
            save::print_json(&report)?;
            caution(&reading).into_iter().for_each(say);
        } else {
            let moves = maze.has_rules().then(|| directions(maze, path)).flatten();
            let moves = moves.map(|moves| moves + "\n").unwrap_or_default();
            let caution = caution(&reading).map(|it| format!(" {it}")).unwrap_or_default();
            let text = format!("{moves}{report}{}", harmless(&caution));
            if takes_stdout { say(text) } else { save::print(text)? }
        }
        Ok(status)
    }
}
