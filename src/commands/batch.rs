//! `hedgerow new --count`: many mazes into a folder.

use std::fs;
use std::ops::ControlFlow::Continue;

use anyhow::{Context, Result, bail};
use hedgerow_dataset::parallel::{Stop, cores, in_order};
use hedgerow_files::Format;

use crate::message::{counted, say};
use crate::options::{OutputFormat, OutputOptions, PictureFormat, Plan};
use crate::progress::Progress;
use crate::save;

pub const MOST: i64 = 100_000;
/// Larger mazes are made one at a time, as each core would need the memory for one.
const MOST_CELLS_ON_THREADS: u32 = 1 << 24;

/// Writes `count` mazes, from the seed of `plan` on, and a key beside each if asked. Every core
/// takes part, and the bytes are those of one maze after another.
pub fn write(count: u32, has_keys: bool, output: &OutputOptions, plan: &Plan) -> Result<()> {
    let numbers = 0..u64::from(count);
    let threads =
        if plan.recipe.grid()?.cell_count() > MOST_CELLS_ON_THREADS { 1 } else { cores() };
    let format = output.format.unwrap_or(OutputFormat::Picture(PictureFormat::Svg));
    let Some(folder) = output.output.as_deref().filter(|&path| !save::is_stdout(Some(path))) else {
        if output.format.is_none_or(OutputFormat::is_document) {
            bail!("--count writes a file for each maze, so name a folder: -o mazes");
        }
        output.check_plan(plan)?;
        let (mut gap, mut waiting) = (None, None);
        return in_order(
            numbers,
            threads,
            |index, _| plan.nth(index).generate(),
            |made| {
                let Some(maze) = made else {
                    waiting.get_or_insert_with(|| Progress::new("Making the maze"));
                    return Ok(Continue(()));
                };
                waiting = None;
                gap.map_or(Ok(()), save::print)?;
                gap = (format != OutputFormat::File(Format::Id)).then_some("");
                output.write_maze(&maze, has_keys).map(|_| Continue(()))
            },
        );
    };
    if !folder.is_dir() && (folder.exists() || output.names_a_format()) {
        bail!(
            "--count writes into a folder, and {} is a file's name; give -o mazes --format png, \
             or use `book` for one PDF",
            folder.display()
        );
    }
    let named = |name: String| {
        let mut one = output.clone();
        one.output = Some(folder.join(format!("{name}.{}", format.extension())));
        one.format = Some(format);
        one
    };
    named("maze".into()).check_plan(plan)?;
    save::check_folder(folder)?;
    let write_one = |index: u64, _: &Stop| {
        let maze = plan.nth(index).generate()?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let id = maze.id().map(|id| format!("-{id}")).unwrap_or_default();
        let number = format!("{:0digits$}", index + 1, digits = count.to_string().len());
        for (kind, is_key) in
            [("maze", false), ("key", true)].into_iter().take(1 + usize::from(has_keys))
        {
            named(format!("{kind}-{number}{id}")).write_maze(&maze, is_key)?;
        }
        anyhow::Ok(())
    };
    let (progress, mut done) = (Progress::new("Writing the mazes"), 0);
    in_order(numbers, threads, write_one, |written| {
        done += u32::from(written.is_some());
        Ok(progress.report(done as f32 / count as f32))
    })?;
    drop(progress);
    let keys = if has_keys { ", with keys," } else { "" };
    say(format_args!("Wrote {}{keys} into {}.", counted(count as usize, "maze"), folder.display()));
    Ok(())
}
