//! Runs the real program in an empty folder, with no display.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hedgerow");
/// Only a hang takes this long.
const DEADLINE: Duration = Duration::from_secs(120);

pub struct Folder {
    root: TempDir,
}

#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir(root.path().join("work")).unwrap();
        Self { root }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).stdin(Stdio::null());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("HOME", self.root.path()).env("XDG_DATA_HOME", self.root.path());
        command
    }

    /// Runs the program with `arguments`, which are split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.finish(self.command(PROGRAM).args(arguments.split(' ').filter(|a| !a.is_empty())))
    }

    /// Runs a line of bash in which `hedgerow` is the program.
    pub fn shell(&self, line: &str) -> Run {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let own = Path::new(PROGRAM).parent().unwrap().to_owned();
        let path = std::env::join_paths([own].into_iter().chain(std::env::split_paths(&inherited)));
        self.finish(
            self.command("bash").env("PATH", path.unwrap()).args(["-o", "pipefail", "-c", line]),
        )
    }

    fn finish(&self, command: &mut Command) -> Run {
        let [out, err] = ["out", "err"].map(|name| self.root.path().join(name));
        command.stdout(File::create(&out).unwrap()).stderr(File::create(&err).unwrap());
        let (mut child, began) = (command.spawn().unwrap(), Instant::now());
        let status = loop {
            match child.try_wait().unwrap() {
                Some(status) => break status,
                None if began.elapsed() < DEADLINE => std::thread::sleep(Duration::from_millis(1)),
                None => {
                    child.kill().unwrap();
                    panic!("{command:?} hangs");
                }
            }
        };
        let [out, err] =
            [out, err].map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into());
        Run { code: status.code(), out, err }
    }
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:?}");
        self
    }

    /// Whether it ended in exit 2 with a clean message that holds `cause`.
    pub fn is_refused(&self, cause: &str) -> bool {
        let is_clean = !self.err.contains(|c: char| c.is_control() && c != '\n');
        self.code == Some(2)
            && self.err.contains(cause)
            && is_clean
            && !self.err.contains("panicked")
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds().out).unwrap()
    }
}
