//! `MAZE|FOLDER...`, or `--count` new mazes: what a contest is held on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hedgerow_files::{ReadOptions, Reading};

use super::batch;
use crate::message::say;
use crate::options::{NewMaze, Plan, ReadFlags, caution, load, open};
use crate::progress::Progress;

#[derive(clap::Args, Debug)]
pub struct Mazes {
    /// Mazes by ID or as files, - for standard input, or folders of them
    #[arg(value_name = "MAZE|FOLDER", help_heading = None::<&str>)]
    paths: Vec<PathBuf>,

    /// So many new mazes from the maze options, with one seed after another
    #[arg(long, value_name = "N", conflicts_with_all = ["paths", "daily", "daily_puzzle"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=batch::MOST), help_heading = None::<&str>)]
    count: Option<u32>,

    #[command(flatten)]
    options: NewMaze,

    #[command(flatten)]
    pub flags: ReadFlags,
}

#[derive(Clone)]
pub struct Named {
    /// Its path, or its ID if it is in no file.
    pub name: String,
    pub reading: Reading,
}

/// Files are read at the outset, so that a bad one wastes no work. New mazes are made in turn.
pub enum Course {
    Read(Vec<Named>),
    Planned(Box<Plan>, usize),
}

impl Mazes {
    /// Whether one maze is asked for, and not a set that may happen to hold one.
    pub fn is_single(&self) -> bool {
        self.count.is_none() && self.paths.len() <= 1 && !self.paths.iter().any(|it| it.is_dir())
    }

    /// A file in a folder that is no maze, or that `check` refuses, is left out with a word.
    pub fn gather(&self, check: impl Fn(&Reading) -> Result<()>) -> Result<Course> {
        match (self.paths.is_empty(), self.options.any() || self.count.is_some()) {
            (true, false) => {
                bail!("name a maze or a folder of them, or give --count N for new ones")
            }
            (false, true) => {
                bail!("maze options describe new mazes; give either those or mazes to open")
            }
            (true, true) => {
                let plan = self.options.plan(self.flags.ends)?;
                if self.options.options.seed.is_none() && self.options.options.day().is_none() {
                    say(format_args!("--seed {} gives the same again.", plan.recipe.seed));
                }
                return Ok(Course::Planned(Box::new(plan), self.count.unwrap_or(1) as usize));
            }
            (false, false) => {}
        }
        let mut all = Vec::new();
        for path in &self.paths {
            if !path.is_dir() {
                let named = self.read(path, self.is_single() || !path.is_file())?;
                check(&named.reading).with_context(|| named.name.clone())?;
                all.push(named);
                continue;
            }
            let (files, before) = (files_in(path)?, all.len());
            let progress = Progress::new("Reading the mazes");
            for (index, file) in files.iter().enumerate() {
                let _ = progress.report(index as f32 / files.len() as f32);
                let checked = |named: Named| {
                    check(&named.reading).context(named.name.clone()).map(|()| named)
                };
                match self.read(file, false).and_then(checked) {
                    Ok(named) => all.push(named),
                    Err(error) => say(format_args!("Left out {error:#}")),
                }
            }
            if all.len() == before {
                bail!(
                    "{} has no file with a maze that will do; folders in it are not searched",
                    path.display()
                );
            }
        }
        Ok(Course::Read(all))
    }

    /// Of many files, only doubts are told.
    fn read(&self, path: &Path, tells_all: bool) -> Result<Named> {
        let name = path.display().to_string();
        let mut reading = match tells_all {
            true => load(path, &self.flags)?,
            false => {
                hedgerow_files::read(open(path)?, &self.flags.options()).context(name.clone())?
            }
        };
        if !self.is_single() {
            caution(&reading)
                .into_iter()
                .for_each(|caution| say(format_args!("{name}: {caution}")));
            (reading.original, reading.next_best) = (None, None);
        }
        Ok(Named { name, reading })
    }
}

/// In the order of their names, without hidden files and notes in Markdown.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        entries.with_context(|| format!("cannot list {}", folder.display()))?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        file.is_file() && !name.starts_with('.') && !name.ends_with(".md")
    });
    files.sort();
    Ok(files)
}

impl Course {
    pub fn len(&self) -> usize {
        match self {
            Self::Read(all) => all.len(),
            Self::Planned(_, count) => *count,
        }
    }

    pub fn nth(&self, index: usize) -> Result<Named> {
        let plan = match self {
            Self::Read(all) => return Ok(all[index].clone()),
            Self::Planned(plan, _) => plan.nth(index as u64),
        };
        let maze = plan.generate()?;
        let name = maze.id().map_or(format!("seed {}", plan.recipe.seed), |id| id.to_string());
        Ok(Named { name, reading: Reading::from_maze(maze, &ReadOptions::default())? })
    }

    pub fn into_first(self) -> Result<Named> {
        match self {
            Self::Read(mut all) => Ok(all.swap_remove(0)),
            Self::Planned(..) => self.nth(0),
        }
    }
}
