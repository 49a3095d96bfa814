//! Runs the commands in the docs, so that they cannot go stale.
//!
//! Each page gets an empty folder. A `text` block right after `<!-- file: NAME -->` is saved there,
//! and each line of an `sh` block that starts with `hedgerow ` must succeed.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::Folder;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [root, &root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// Returns how many commands it ran.
fn run_page(page: &Path, faults: &mut Vec<String>) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let (folder, mut lines) = (Folder::new(), text.lines());
    let (mut file_name, mut count) = (None, 0);
    while let Some(line) = lines.next() {
        if let Some(comment) = line.strip_prefix("<!-- file: ") {
            file_name = comment.strip_suffix(" -->");
        }
        let Some(language) = line.strip_prefix("```") else { continue };
        let block: String =
            lines.by_ref().take_while(|&l| l != "```").flat_map(|l| [l, "\n"]).collect();
        if let Some(name) = file_name.take() {
            folder.write(name, &block);
        }
        let block = block.replace("\\\n", "");
        for command in
            block.lines().filter(|line| language == "sh" && line.starts_with("hedgerow "))
        {
            let run = folder.shell(command);
            if run.code != Some(0) {
                faults.push(format!("{}: {command}\n{}", page.display(), run.err));
            }
            count += 1;
        }
    }
    count
}

#[test]
fn every_command_in_the_docs_succeeds() {
    let mut faults = Vec::new();
    let count: usize = pages().iter().map(|page| run_page(page, &mut faults)).sum();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn the_reference_has_every_command_and_flag() {
    let reference = include_str!("../docs/command-line.md");
    let folder = Folder::new();
    let help = folder.run("--help").succeeds().out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands =
        listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let mut missing = Vec::new();
    for command in commands {
        let help = folder.run(&format!("{command} --help")).succeeds().out;
        let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let flags = words.filter(|word| word.starts_with("--")).map(String::from);
        let names = flags.chain([format!("hedgerow {command}")]);
        missing.extend(names.filter(|name| !reference.contains(name)));
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_rust_program_in_the_docs_is_one_that_is_compiled() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let examples = fs::read_dir(root.join("examples")).unwrap().map(|entry| entry.unwrap().path());
    let sources = examples.chain([root.join("crates/maze/README.md")]);
    let compiled: String = sources.map(|path| fs::read_to_string(path).unwrap()).collect();
    let text: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let programs: Vec<_> =
        text.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(programs.len() >= 3);
    programs.iter().for_each(|program| assert!(compiled.contains(program), "{program}"));
}

#[test]
fn every_link_and_picture_in_the_docs_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let mut dead = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (name, part) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let has_part = || {
                let text = fs::read_to_string(&file).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == part)
            };
            if !file.exists() || !(part.is_empty() || has_part()) {
                dead.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}
