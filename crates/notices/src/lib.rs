//! The licence notices of all that is built into a package, fonts included.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde_json::Value;

fn cargo(folder: &Path, command: &[&str]) -> io::Result<String> {
    let program = env::var_os("CARGO").unwrap_or("cargo".into());
    let output = Command::new(program)
        .current_dir(folder)
        .args(command)
        .arg("--all-features")
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err(io::Error::other(format!("cargo {} failed", command.join(" "))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_notice(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_of_font =
        name.ends_with(".txt") && file.parent().is_some_and(|it| it.ends_with("fonts"));
    let is_named = ["license", "licence", "copying", "notice"].iter().any(|it| name.contains(it));
    file.is_file() && !name.ends_with(".rs") && (is_named || is_of_font)
}

/// Lists each crate that the packages in `folders` have on `target`, with its licence, and then
/// gives each distinct licence file once.
///
/// # Errors
/// If cargo fails, or a file cannot be read.
pub fn notices(folders: &[&Path], target: &str) -> io::Result<String> {
    let command = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
    let tree: String =
        folders.iter().map(|folder| cargo(folder, &command)).collect::<Result<_, _>>()?;
    let built: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let command = ["metadata", "--format-version=1", "--filter-platform", target];
    let metadata = cargo(folders.first().unwrap_or(&Path::new(".")), &command)?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut notices = String::from("Hedgerow contains these libraries and fonts.\n\n");
    let mut owners = BTreeMap::<String, String>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version) = (field("name"), format!("v{}", field("version")));
        if name.starts_with("hedgerow") || !built.contains(&vec![name, &version]) {
            continue;
        }
        notices += &format!("{name} {version} {}\n", field("license"));
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let files = entries(&folder).flat_map(|path| entries(&path).chain([path]));
        for file in files.filter(|file| is_notice(file)).collect::<BTreeSet<_>>() {
            let text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
            let file = file.strip_prefix(&folder).unwrap_or(&file).display();
            *owners.entry(text).or_default() += &format!("== {name}: {file}\n");
        }
    }
    notices.extend(owners.iter().map(|(text, owners)| format!("\n\n{owners}\n{text}")));
    Ok(notices)
}
