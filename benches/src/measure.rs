//! Running a process, and reading what it cost.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

/// What one process used.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// User and system time, over all its threads.
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

/// The program under test, and an empty folder in which every process runs.
pub struct Bench {
    program: PathBuf,
    folder: TempDir,
}

impl Bench {
    pub fn new(program: &str) -> Result<Self> {
        let program = std::fs::canonicalize(program).with_context(|| format!("no {program}"))?;
        Ok(Self { program, folder: TempDir::new()? })
    }

    pub fn hedgerow(&self, arguments: &[&str]) -> Result<Usage> {
        self.run(Command::new(&self.program).args(arguments))
    }

    pub fn peer(&self, arguments: &[&str]) -> Result<Usage> {
        self.run(Command::new(std::env::current_exe()?).arg("--peer").args(arguments))
    }

    fn run(&self, command: &mut Command) -> Result<Usage> {
        command.current_dir(&self.folder).stdout(Stdio::null()).stderr(Stdio::null());
        let ended = command.spawn()?.wait4()?;
        ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
        let cpu_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Ok(Usage { cpu_seconds, peak_bytes: ended.rusage.maxrss })
    }
}

/// The middle time and the highest peak of `runs` runs, numbered from 1.
pub fn median(runs: u32, run: impl FnMut(u32) -> Result<Usage>) -> Result<Usage> {
    let mut all = (1..=runs).map(run).collect::<Result<Vec<_>>>()?;
    all.sort_by(|one, other| one.cpu_seconds.total_cmp(&other.cpu_seconds));
    let peak_bytes = all.iter().map(|usage| usage.peak_bytes).max().context("no runs")?;
    Ok(Usage { peak_bytes, ..all[all.len() / 2] })
}
