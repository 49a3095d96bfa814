//! `mouse`, `race --run` and `check`, with programs that behave and programs that do not.
#![cfg(unix)]

mod common;

use std::fs;

use common::Folder;
use serde_json::{Value, json};

/// From 0,0 to 2,0, or the long way round a pillar.
const RING: &str = "#####\n#S E#\n# # #\n#   #\n#####\n";
const SHORTEST: &str = "path 1,1 2,1 3,1";
const OPEN: &str = "\
o---o---o---o
|           |
o   o   o   o
|           |
o   o   o   o
|   |       |
o---o---o---o
";
const TO_THE_CENTRE: &str =
    "for c in moveForward turnRight moveForward; do echo $c; read a; [ $a = ack ] || exit 9; done";

fn class(scripts: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("ring.txt", RING);
    folder.write("open.txt", OPEN);
    fs::create_dir(folder.path("class")).unwrap();
    scripts.iter().for_each(|(name, script)| folder.write(&format!("class/{name}.sh"), script));
    folder
}

#[track_caller]
fn row<'a>(rows: &'a Value, name: &str) -> &'a Value {
    let is_named = |row: &&Value| row["program"].as_str().is_some_and(|it| it.starts_with(name));
    rows.as_array().unwrap().iter().find(is_named).unwrap()
}

#[track_caller]
fn says(row: &Value, key: &str, text: &str) {
    assert!(row[key].as_str().is_some_and(|said| said.contains(text)), "{row}");
}

#[test]
fn a_mouse_has_the_keys_of_the_reference() {
    let folder = class(&[("good", TO_THE_CENTRE)]);
    let rows = folder.run("mouse open.txt --run class/good.sh --run flood-fill --json").json();
    let expected = json!({
        "program": "class/good.sh", "maze": "open.txt", "reached": true, "score": 5.5,
        "total_distance": 4, "total_turns": 1, "best_run_distance": 4, "best_run_turns": 1,
        "crashes": 0, "ended": "exited", "remarks": null,
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&rows[0][key], value, "{key}"));
    assert_eq!((&rows[1]["program"], &rows[1]["reached"]), (&json!("flood-fill"), &json!(true)));
}

#[test]
fn a_folder_of_mazes_gives_a_league_and_names_what_it_leaves_out() {
    let folder = class(&[("idle", "true")]);
    folder.run("new --count 3 --size 8 --seed 1 --format micromouse -o mazes").succeeds();
    folder.run("new --shape hex -o mazes/hex.hedge").succeeds();
    let run = folder.run("mouse mazes --run class --run flood-fill").succeeds();
    let lines = Vec::from_iter(run.out.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    assert_eq!(
        [&lines[1][..3], &lines[2][..3]],
        [["1", "flood-fill", "3/3"], ["2", "idle.sh", "0/3"]]
    );
    assert!(
        run.err.contains("Left out mazes/hex.hedge") && run.err.contains("3 of the mazes"),
        "{run:?}"
    );
    assert_eq!(folder.run("mouse mazes --run class --run flood-fill --csv").out.lines().count(), 7);
}

#[test]
fn mice_that_misbehave_get_a_row_that_says_so() {
    let folder = class(&[
        ("crashes", "echo 'no \x1b[2J luck' >&2; kill -SEGV $$"),
        ("endless", "while echo turnLeft; do read a; done"),
        ("fails", "exit 3"),
        ("floods", "cat /dev/zero"),
        ("good", TO_THE_CENTRE),
        ("nonsense", "yes blah"),
    ]);
    let rows = folder.run("mouse open.txt --run class --commands 500 --timeout 100 --json").json();
    for (name, ended, remark) in [
        ("crashes", "failed", "signal 11: no ?[2J luck"),
        ("endless", "commands", "after 500 commands"),
        ("fails", "failed", "exit code 3"),
        ("floods", "failed", "flooded"),
        ("nonsense", "commands", "first \"blah\""),
    ] {
        assert_eq!(row(&rows, name)["ended"], ended, "{name}");
        says(row(&rows, name), "remarks", remark);
    }
    assert_eq!(row(&rows, "good")["reached"], true);
}

#[test]
fn a_hang_and_a_missing_flush_are_told_apart() {
    // sed holds its output back until its input ends.
    let folder =
        class(&[("hangs", "sleep 100"), ("unflushed", "(echo mazeWidth; cat) | sed s/a/a/")]);
    let rows = folder.run("mouse open.txt --run class --timeout 1 --jobs 2 --json").json();
    assert_eq!([&rows[0]["ended"], &rows[1]["ended"]], ["time", "time"]);
    says(&rows[0], "remarks", "printed nothing");
    says(&rows[1], "remarks", "flush");
}

#[test]
fn whatever_a_student_hands_in_gets_a_row() {
    let (folder, answer) = (class(&[]), format!("echo {SHORTEST}"));
    for name in ["a/solver.sh", "a/utils.sh", "b/unpacked/x.sh", "c.zip", "d.ipynb", "e.py.txt"] {
        let path = folder.path("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if name.contains("utils") { "" } else { &answer }).unwrap();
    }
    let rows = folder.run("race ring.txt --run class --json").json();
    let legal = Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row["legal"].clone()));
    assert_eq!(legal, [1, 1, 0, 0, 0]);
    says(&rows[2], "fault", "unpacked");
}

#[test]
fn a_class_gets_a_row_each() {
    let folder = class(&[
        ("=best", &format!("echo expand 1,1; echo expand 2,1; echo expand 3,1; echo {SHORTEST}")),
        ("cheats", "echo path 1,1 3,1"),
        ("letters", "printf 'thinking\\r\\nPath: EE'"),
        ("longer", "echo path SSEENN"),
        ("quits", "echo path none"),
        ("silent", "cat >/dev/null"),
    ]);
    folder.write("class/notes.txt", "no program");
    folder.write("class/raw.c", "int main() {}");
    let run = folder.run("race ring.txt --run class --json");
    assert!(run.err.contains("get no row: notes.txt"), "{run:?}");
    let rows = run.json();
    let marks = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["search"], row["legal"], row["optimal"]]));
    let expected = json!([
        ["=best.sh", 1, 1],
        ["cheats.sh", 0, 0],
        ["letters.sh", 1, 1],
        ["longer.sh", 1, 0],
        ["quits.sh", 0, 0],
        ["raw.c", 0, 0],
        ["silent.sh", 0, 0],
    ]);
    assert_eq!(Value::from_iter(marks), expected);
    assert_eq!(
        (&rows[0]["expanded_against_astar"], &rows[0]["first_failed"]),
        (&json!(1.0), &json!(null))
    );
    says(row(&rows, "cheats"), "fault", "at step 1, 3,1 is not one move from 1,1");
    says(row(&rows, "letters"), "remarks", "thinking");
    says(row(&rows, "longer"), "fault", "costs 6, and the best 2");
    says(row(&rows, "raw"), "fault", "not been compiled");
    let csv = folder.run("race ring.txt --run class --csv").succeeds().out;
    assert!(csv.lines().count() == 8 && csv.contains("\n'=best.sh,1,1,1,1,"), "{csv}");
}

#[test]
fn new_mazes_give_means_and_the_first_failure_by_its_id() {
    let folder = class(&[("lost", "echo path none")]);
    let options = "--count 4 --size 6 --seed 9 --braid 1";
    let rows =
        folder.run(&format!("race {options} --search bfs --run class/lost.sh --json")).json();
    let ids = folder.run(&format!("new {options} --format id")).succeeds().out;
    let solve = |id: &str| {
        folder.run(&format!("solve {id} --search bfs --json")).json()["expanded"].as_f64()
    };
    let expanded = Vec::from_iter(ids.lines().filter_map(solve));
    let mean = expanded.iter().sum::<f64>() / 4.0;
    let deviation = (expanded.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 3.0).sqrt();
    assert_eq!((&rows[0]["optimal"], &rows[0]["expanded_mean"]), (&json!(4), &json!(mean)));
    assert!((rows[0]["expanded_sd"].as_f64().unwrap() - deviation).abs() < 1e-3);
    assert_eq!(rows[1]["first_failed"].as_str(), ids.lines().next());
    let each = folder.run(&format!("race {options} --search bfs,dfs --each --csv")).succeeds().out;
    assert_eq!(each.lines().count(), 9);
}

#[test]
fn a_program_is_one_more_row_and_need_not_read_a_large_maze() {
    let folder = class(&[("one", &format!("echo {SHORTEST}"))]);
    let rows = folder.run("race ring.txt --search astar --run class/one.sh --json").json();
    assert_eq!(
        (&rows[0]["search"], &rows[1]["moves"], &rows[1]["expanded"]),
        (&json!("astar"), &json!(2), &json!(null))
    );
    let rows =
        folder.run("race --size 100 --seed 1 --search astar --run class/one.sh --json").json();
    says(&rows[1], "fault", "the start is 0,0");
}

#[test]
fn no_shell_sees_a_command_and_a_mistyped_one_is_named() {
    let folder = class(&[]);
    let rows = folder
        .shell("hedgerow race ring.txt --search bfs --json --run 'echo $HOME `touch x`'")
        .json();
    says(&rows[1], "remarks", "$HOME `touch x`");
    assert!(folder.shell("hedgerow mouse open.txt --run 'cat > x'").is_refused("no shell"));
    assert!(folder.shell("hedgerow mouse open.txt --run 'echo \"a'").is_refused("quote"));
    assert!(folder.run("mouse open.txt --run ./nobody").is_refused("./nobody is not found"));
    assert!(folder.run("mouse open.txt --run class").is_refused("has no program"));
    assert!(!folder.path("x").exists());
}

#[test]
fn check_takes_what_solve_prints_and_exits_1_for_a_wrong_path() {
    let folder = class(&[]);
    folder.run("new --locks 2 --size 8x6 --seed 1 -o locks.hedge").succeeds();
    let verdict = folder
        .shell("hedgerow solve locks.hedge --json | hedgerow check locks.hedge - --json")
        .json();
    assert!(
        verdict["optimal"] == true
            && verdict["moves"] == verdict["shortest"]
            && verdict["fault"].is_null()
    );
    folder.write("wide", b"\xff\xfeS\0S\0E\0E\0N\0N\0");
    assert_eq!(
        folder.run("check ring.txt wide").succeeds().out,
        "Legal, but not optimal: 6 moves, where the best has 2 moves.\n"
    );
    for (path, legal) in [("ES", false), ("E", true)] {
        folder.write("path", path);
        let run = folder.run("check ring.txt path --json");
        let verdict: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(
            (run.code, &verdict["legal"], &verdict["reaches_goal"]),
            (Some(1), &json!(legal), &json!(false))
        );
    }
    folder.write("path", "banana");
    assert!(folder.run("check ring.txt path").is_refused("banana"));
}

#[test]
fn the_lab_saves_programs_runs_and_draws_them_again() {
    let folder = class(&[("good", TO_THE_CENTRE), ("cheats", "echo path 1,1 3,1")]);
    folder.run("mouse open.txt --run class/good.sh -o mice.mazerun").succeeds();
    let run = folder.run("lab ring.txt --run class/cheats.sh -o race.mazerun").succeeds();
    assert!(run.err.contains("At step 1, 3,1 is not one move"), "{run:?}");
    fs::remove_dir_all(folder.path("class")).unwrap();
    for (saved, row) in [("mice", "good.sh,finished,5,1,0,5.5,"), ("race", "a program,wrong,,,,")] {
        for end in ["csv", "pdf", "gif"] {
            folder.run(&format!("lab {saved}.mazerun -o out.{end}")).succeeds();
        }
        assert!(String::from_utf8(folder.read("out.csv")).unwrap().contains(row), "{saved}");
    }
    assert!(folder.run("solve mice.mazerun").is_refused("is a saved run"));
    assert!(folder.run("lab mice.mazerun --chart -o chart.svg").is_refused("only a race"));
    assert!(folder.run("lab ring.txt --zoom 5,0,2,2 -o part.svg").is_refused("outside"));
}

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use std::time::Duration;

    use super::*;

    /// One child stays in the program's group, and one leaves for a session of its own.
    const PARENT: &str = "sleep 100 & echo $! >../stays; setsid sh -c 'echo $$ >../leaves; exec sleep 100' & \
        until [ -s ../leaves ]; do sleep 0.01; done; echo $$ >../parent";

    fn assert_all_gone(folder: &Folder) {
        for name in ["stays", "leaves", "parent"] {
            let id = String::from_utf8(folder.read(name)).unwrap();
            let status =
                fs::read_to_string(format!("/proc/{}/status", id.trim())).unwrap_or_default();
            assert!(status.is_empty() || status.contains("zombie"), "{name} still runs");
        }
    }

    #[test]
    fn after_a_program_that_leaves_children() {
        let folder = class(&[("parent", &format!("{PARENT}; {TO_THE_CENTRE}"))]);
        let rows = folder.run("mouse open.txt --run class --timeout 100 --json").json();
        assert_eq!((&rows[0]["ended"], &rows[0]["reached"]), (&json!("exited"), &json!(true)));
        says(&rows[0], "remarks", "left other processes running");
        assert_all_gone(&folder);
    }

    #[test]
    fn after_a_signal() {
        use std::os::unix::process::ExitStatusExt;

        let folder = class(&[("parent", &format!("trap '' TERM INT; {PARENT}; wait"))]);
        let mut command = folder.command(common::PROGRAM);
        let mut hedgerow = command
            .args(["mouse", "open.txt", "--run", "class", "--timeout", "100"])
            .spawn()
            .unwrap();
        while !fs::read(folder.path("parent")).is_ok_and(|id| id.ends_with(b"\n")) {
            assert!(hedgerow.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        folder.shell(&format!("kill -TERM {}", hedgerow.id())).succeeds();
        assert_eq!(hedgerow.wait().unwrap().signal(), Some(15));
        assert_all_gone(&folder);
    }

    #[test]
    fn after_a_program_that_eats_memory() {
        let folder =
            class(&[("greedy", "a=$(head -c 60000000 /dev/zero | tr '\\0' x); sleep 100")]);
        let rows = folder.run("mouse open.txt --run class --memory 30 --timeout 60 --json").json();
        says(&rows[0], "remarks", "more than 30 MiB");
    }
}
