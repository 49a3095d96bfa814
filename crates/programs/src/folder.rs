//! The programs in a folder: one to a file, or one to a folder within it.

use std::io;
use std::path::{Path, PathBuf};

use crate::program::{Error, Program, extension_of, is_runnable};

/// Source that gives a program only once it is compiled.
const COMPILED: [&str; 9] = ["c", "cc", "cpp", "cs", "go", "hs", "kt", "rs", "zig"];

/// What students hand in for a program. Each gets a row, so that nobody vanishes from the marks.
const HANDED_IN: [(&[&str], &str); 2] = [
    (&["zip", "gz", "tgz", "tar", "7z", "rar"], "it has not been unpacked"),
    (&["ipynb"], "it is a notebook; export it as a script"),
];
/// Of the program among several files, the first that is there. The others are the starters'.
const MAIN_NAMES: [&str; 3] = ["main", "solver", "mouse"];

/// What one `--run` names.
#[derive(Debug, Default)]
pub struct Class {
    pub programs: Vec<Program>,
    /// Whether it was a folder of several people's programs.
    pub is_folder: bool,
    /// The files there that are no programs.
    pub left_out: Vec<String>,
}

/// A command, a file, the folder of one program, or a folder of programs.
pub fn programs_named(command: &str) -> Result<Class, Error> {
    let one = |program| Ok(Class { programs: vec![program], ..Class::default() });
    if !Path::new(command).is_dir() {
        return one(Program::parse(command)?);
    }
    let entries = entries_of(Path::new(command))?;
    if let Some(main) = named_among(&entries, MAIN_NAMES[0]) {
        return one(Program::of_file(command.into(), main));
    }
    let mut class = Class { is_folder: true, ..Class::default() };
    for entry in &entries {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_built =
            || entries.iter().any(|it| it.file_stem() == entry.file_stem() && is_runnable(it));
        if entry.is_dir() {
            class.programs.push(program_in(name, entry));
        } else if is_runnable(entry) {
            class.programs.push(Program::of_file(name, entry));
        } else if let Some((_, why)) =
            HANDED_IN.iter().find(|(kinds, _)| kinds.contains(&extension_of(entry).as_str()))
        {
            class.programs.push(Program::missing(name, why));
        } else if Path::new(entry.file_stem().unwrap_or_default())
            .extension()
            .is_some_and(|it| it == "py")
        {
            class.programs.push(Program::missing(name, "its name does not end in .py"));
        } else if !COMPILED.contains(&extension_of(entry).as_str()) {
            class.left_out.push(name);
        } else if !is_built() {
            class.programs.push(Program::missing(name, "it has not been compiled"));
        }
    }
    if class.programs.is_empty() { Err(Error::NoProgram) } else { Ok(class) }
}

impl Program {
    /// The one program that `command` names.
    pub fn named(command: &str) -> Result<Self, Error> {
        let [program] =
            programs_named(command)?.programs.try_into().or(Err(Error::SeveralPrograms))?;
        Ok(program)
    }
}

/// In the order of their names, without those that tools hide.
fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !name.starts_with("__") {
            entries.push(entry.path());
        }
    }
    entries.sort();
    Ok(entries)
}

fn named_among<'a>(entries: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    let is_named = |file: &Path| file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name));
    entries.iter().find(|file| is_named(file) && is_runnable(file))
}

fn program_in(name: String, folder: &Path) -> Program {
    let entries = match entries_of(folder) {
        Ok(entries) => entries,
        Err(error) => return Program::missing(name, &error.to_string()),
    };
    // An archive often unpacks into a folder of its own. A link could lead back here.
    if let [only] = &entries[..]
        && only.is_dir()
        && !only.is_symlink()
    {
        return program_in(name, only);
    }
    let runnable = Vec::from_iter(entries.iter().filter(|file| is_runnable(file)));
    match (MAIN_NAMES.iter().find_map(|main| named_among(&entries, main)), &runnable[..]) {
        (Some(file), _) | (None, &[file]) => Program::of_file(name, file),
        (None, []) => Program::missing(name, "its folder has nothing that can run"),
        (None, _) => Program::missing(name, "its folder has several programs, and none named main"),
    }
}
