//! What to start: from a command as it is typed, or from a file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use hedgerow_words::{Phrase, Translatable};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What runs a file, by its extension.
const INTERPRETERS: [(&str, &[&str]); 9] = [
    ("py", &[PYTHON]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("java", &["java"]),
    ("jar", &["java", "-jar"]),
    ("rb", &["ruby"]),
    ("pl", &["perl"]),
    ("lua", &["lua"]),
    ("sh", &["sh"]),
];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the command is empty")]
    Empty,
    #[error("the command has a quote that is not closed")]
    OpenQuote,
    #[error("no shell runs the command, so {0} would mean nothing; put it in a script")]
    NeedsShell(String),
    #[error("the folder has no program")]
    NoProgram,
    #[error("the folder has several programs and none named main; a lane takes one")]
    SeveralPrograms,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Translatable for Error {
    fn phrase(&self) -> Option<Phrase> {
        Some(match self {
            Self::Empty => Phrase::new("failure-empty-command"),
            Self::OpenQuote => Phrase::new("failure-open-quote"),
            Self::NeedsShell(word) => Phrase::new("failure-needs-shell").with("word", word.clone()),
            Self::NoProgram => Phrase::new("failure-no-program"),
            Self::SeveralPrograms => Phrase::new("failure-several-programs"),
            Self::Io(error) => return error.phrase(),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub name: String,
    /// The program and its arguments, or why there is none.
    words: Result<Vec<OsString>, String>,
    /// Where it runs, if not here.
    folder: Option<PathBuf>,
}

impl Program {
    /// A file, or words that are split as a shell splits them, with nothing expanded.
    pub(crate) fn parse(command: &str) -> Result<Self, Error> {
        if Path::new(command).is_file() {
            return Ok(Self::of_file(command.into(), Path::new(command)));
        }
        // On Windows a backslash parts folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
        let words = shlex::split(&escaped).ok_or(Error::OpenQuote)?;
        let is_operator = |word: &&str| ["|", "<", ">", ">>", "2>", "&&", "||"].contains(word);
        let unquoted = command.split(['"', '\'']).next().unwrap_or_default();
        if let Some(operator) = unquoted.split_whitespace().find(is_operator) {
            return Err(Error::NeedsShell(operator.into()));
        }
        if words.is_empty() {
            return Err(Error::Empty);
        }
        let words = Ok(words.into_iter().map(OsString::from).collect());
        Ok(Self { name: command.into(), words, folder: None })
    }

    /// It runs in its own folder, where it finds its own files.
    pub(crate) fn of_file(name: String, file: &Path) -> Self {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        let interpreter = interpreter_of(&file).filter(|_| !names_its_interpreter(&file));
        let words = interpreter.unwrap_or_default().iter().map(OsString::from);
        let words = Ok(words.chain([file.clone().into()]).collect());
        Self { name, words, folder: file.parent().map(Path::to_owned) }
    }

    /// One that has a row in the table, which says `why` it cannot start.
    pub(crate) fn missing(name: String, why: &str) -> Self {
        Self { name, words: Err(why.into()), folder: None }
    }

    pub(crate) fn command(&self) -> Result<Command, String> {
        let words = self.words.as_ref().map_err(String::clone)?;
        // Windows would hand these to its shell.
        if cfg!(windows) && ["bat", "cmd"].contains(&extension_of(words[0].as_ref()).as_str()) {
            return Err("a batch file needs a shell; give cmd /c and its name".into());
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        Ok(command)
    }
}

pub(crate) fn extension_of(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn interpreter_of(file: &Path) -> Option<&'static [&'static str]> {
    let extension = extension_of(file);
    INTERPRETERS.iter().find(|(known, _)| *known == extension).map(|(_, words)| *words)
}

/// The first line of a file that the system can run itself.
fn head_of_executable(file: &Path) -> Option<Vec<u8>> {
    use std::io::Read;

    #[cfg(unix)]
    let is_marked = std::os::unix::fs::MetadataExt::mode(&file.metadata().ok()?) & 0o111 != 0;
    #[cfg(not(unix))]
    let is_marked = extension_of(file) == "exe";
    let mut head = Vec::new();
    std::fs::File::open(file).ok()?.take(256).read_to_end(&mut head).ok()?;
    head.truncate(head.iter().position(|&byte| byte == b'\n').unwrap_or(head.len()));
    is_marked.then_some(head)
}

/// A `#!` line from Windows ends in a return, and names no interpreter that exists.
fn names_its_interpreter(file: &Path) -> bool {
    head_of_executable(file).is_some_and(|head| head.starts_with(b"#!") && !head.ends_with(b"\r"))
}

/// Files from a memory stick or an archive may all be marked executable, so the mark is not enough.
pub(crate) fn is_runnable(file: &Path) -> bool {
    let is_code = |head: Vec<u8>| {
        let magics: [&[u8]; 5] =
            [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
        magics.iter().any(|magic| head.starts_with(magic)) && extension_of(file) != "class"
    };
    file.is_file()
        && (interpreter_of(file).is_some() || head_of_executable(file).is_some_and(is_code))
}
