//! `hedgerow dataset`, and `new --count` on several threads.
#![cfg(unix)]

mod common;

use common::Folder;
use serde_json::{Value, json};

#[test]
fn a_line_is_what_new_and_solve_give_for_its_seed() {
    let folder = Folder::new();
    let options = "--size 7x5 --ends random --terrain 0.3 --braid 0.5";
    let lines = folder.run(&format!("dataset --count 3 --seed 1 {options}")).succeeds().out;
    assert_eq!(lines.lines().count(), 3);
    for line in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let new = format!("hedgerow new --seed {} {options} --format id", line["seed"]);
        let solved = folder.shell(&format!("{new} | hedgerow solve - --json")).json();
        let path = solved["path"].as_array().unwrap().iter().map(|at| json!([at[1], at[0]]));
        assert_eq!(line["path"], Value::from_iter(path));
        assert_eq!(line["id"], folder.shell(&new).out.trim());
    }
}

#[test]
fn files_have_the_same_bytes_on_any_threads() {
    let folder = Folder::new();
    for name in ["set.npz", "set.JSONL"] {
        let bytes = [1, 3].map(|threads| {
            let set = "dataset --count 2000 --size 9 --ends random --moves 5- --seed 4";
            folder.run(&format!("{set} --threads {threads} -o {name}")).succeeds();
            folder.read(name)
        });
        assert!(bytes[0] == bytes[1] && bytes[0].len() > 2000 * 2 * 81, "{name}");
    }
    assert_eq!(folder.names(), ["set.JSONL", "set.npz"]);
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_no_file() {
    let folder = Folder::new();
    for (options, cause) in [
        ("-o set.csv", "end it in .npz or .jsonl"),
        ("-o no/set.npz", "folder does not exist"),
        ("--shape hex -o set.npz", "JSON lines"),
        ("--size 3 --moves 9- -o set.npz", "more than 8 moves"),
        ("--moves 9-3", "backward"),
        ("--moves many", "10-20"),
        ("--size 2 --unique -o set.jsonl", "mazes with different walls"),
        ("--size 2049x2048", "2048x2048"),
        ("--threads 0", "from 1 to 1024"),
        ("--threads 1025", "from 1 to 1024"),
        ("--first 3", "--seed"),
        ("--first 999999999996 --seed 1", "ends at maze"),
        ("--daily", "one maze"),
    ] {
        let run = folder.run(&format!("dataset --count 5 {options}"));
        assert!(run.is_refused(cause), "{options}: {run:?}");
    }
    assert!(folder.names().is_empty());
    folder.run("dataset --count 5 --first 999999999995 --seed 1 --threads 1024").succeeds();
    folder.run("dataset --count 1 --size 2048 --algorithm binary-tree -o set.npz").succeeds();
}

#[test]
fn a_reader_that_leaves_ends_an_endless_set() {
    let run = Folder::new().shell("hedgerow dataset --count 1000000000000 | head -n 1");
    assert_eq!(run.succeeds().out.lines().count(), 1);
}

#[test]
fn a_batch_is_the_mazes_of_consecutive_seeds_in_order() {
    let folder = Folder::new();
    let one = |seed| folder.run(&format!("new --size 5 --seed {seed} --format text")).out;
    let singly: Vec<String> = (10..19).map(one).collect();
    let batch = "new --size 5 --seed 10 --format text --count 9";
    assert_eq!(folder.run(batch).succeeds().out, singly.join("\n"));
    folder.run(&format!("{batch} -o mazes")).succeeds();
    assert_eq!(folder.shell("cat mazes/*").out, singly.concat());
}
