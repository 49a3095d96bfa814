//! What scripts rely on: flags, streams, exit codes and files.

mod common;

use common::Folder;

const MAZE: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

#[test]
fn new_prints_a_20_by_12_maze_and_says_the_id_that_gives_it_again() {
    let folder = Folder::new();
    let new = folder.run("new").succeeds();
    assert_eq!(new.out.lines().map(|line| line.chars().count()).collect::<Vec<_>>(), [81; 25]);
    let id = new.err.trim().strip_prefix("ID: ").unwrap();
    assert_eq!(folder.run(&format!("show {}", id.to_lowercase())).succeeds().out, new.out);
    assert_ne!(folder.run("new").out, new.out);
}

#[test]
fn a_shape_that_text_cannot_draw_prints_its_id() {
    let folder = Folder::new();
    let id = folder.run("new --shape circle --seed 1").succeeds().out;
    assert_eq!(id, folder.run("new --shape circle --seed 1 --format id").out);
    assert_eq!(folder.run(&format!("solve {}", id.trim())).succeeds().out.lines().count(), 1);
    assert!(folder.run("new --shape hex --format text").is_refused("not square"));
}

#[test]
fn the_extension_picks_the_format_unless_one_is_named() {
    let folder = Folder::new();
    folder.write("maze", MAZE);
    let beginnings: [(&str, &[u8]); 7] = [
        ("a.txt", MAZE.as_bytes()),
        ("a.CSV", b"1,1,1,1,1\n1,2,0,0,1\n"),
        ("a.json", b"{\"directed\": false"),
        ("a.hedge", b"\x89HEDGE"),
        ("a.map", b"type octile"),
        ("a.png", b"\x89PNG"),
        ("a", "██".as_bytes()),
    ];
    for (name, beginning) in beginnings {
        assert_eq!(folder.run(&format!("show maze -o {name}")).succeeds().out, "");
        assert!(folder.read(name).starts_with(beginning), "{name}");
    }
    folder.run("show maze --format matrix -o b.txt").succeeds();
    assert!(folder.read("b.txt").starts_with(b"1 1 1 1 1\n"));
    assert!(folder.run("show maze -o a.jpg").is_refused("png"));
}

#[test]
fn the_path_is_drawn_in() {
    let folder = Folder::new();
    folder.write("maze", MAZE);
    let solved = folder.run("show maze --solution --format text").succeeds().out;
    assert_eq!(solved, "#####\n#S..#\n###.#\n#E..#\n#####\n");
    folder.write("shut", MAZE.replace("### #", "#####"));
    assert_eq!(folder.run("show shut --solution").code, Some(1));
}

#[test]
fn each_guess_is_said_with_a_flag_that_overrides_it() {
    let folder = Folder::new();
    folder.write("maze", "Level 1\n##########\n##      ##\n######  ##\n##      ##\n##########\n");
    let said = folder.run("solve maze --json").err;
    for flag in ["block grid, 5x5 tiles", "--lines", "--tile-width", "--wall", "--from", "--to"] {
        assert!(said.contains(flag), "{said}");
    }
    let moves = |flags| folder.run(&format!("solve maze --json {flags}")).json()["moves"].clone();
    assert_eq!(moves(""), 4);
    assert_eq!(moves("--to 1,3"), 6);
    assert_eq!(moves("--from 3,1"), 2);
    assert_eq!(moves("--tile-width 1"), 7);
    assert!(folder.run("solve maze --from 0,0").is_refused("the start 0,0 is inside a wall"));

    folder.write("rat", "1 0 0\n1 1 0\n0 1 1\n");
    assert!(folder.run("solve rat").err.contains("took the 0s for walls"));
    assert_eq!(folder.run("solve rat --wall 0 --json").json()["moves"], 4);

    folder.write("two", MAZE.replace("### #", "###S#"));
    assert!(folder.run("solve two").is_refused("line 3, column 4"));
    assert_eq!(folder.run("solve two --from 3,2 --json").json()["moves"], 3);
    assert_eq!(folder.run("solve two --ignore-marks --json").json()["moves"], 4);
}

#[test]
fn a_maze_masked_by_a_file_has_its_shape_and_no_id() {
    let folder = Folder::new();
    folder.write("plus", " # \n###\n # \n");
    let new = folder.run("new --mask plus --format graph");
    assert!(new.err.contains("no ID"));
    let graph = new.json();
    assert_eq!(graph["nodes"].as_array().unwrap().len(), 5);
    assert!(graph["graph"]["id"].is_null());
    folder.write("pieces", "..X..\n..X..\n");
    assert!(folder.run("new --mask pieces").succeeds().err.contains("2 pieces"));
    assert!(folder.run("new --mask heart").succeeds().err.contains("ID: "));
}

#[test]
fn the_daily_maze_depends_on_the_date_alone() {
    let folder = Folder::new();
    let id = |date| folder.run(&format!("new --format id --daily {date}")).succeeds().out;
    assert_eq!(id("2030-01-31"), id("2030-01-31"));
    assert_ne!(id("2030-01-31"), id("2030-02-01"));
    assert!(folder.run("new --daily --size 5").is_refused("no other"));
}

#[test]
fn a_wrong_option_names_the_valid_choices() {
    let folder = Folder::new();
    for (arguments, choices) in [
        ("new --algorithm prims", "hunt-and-kill"),
        ("new --shape oval", "triangle"),
        ("new --shape hex --algorithm eller", "wilson"),
        ("new --format bmp", "micromouse"),
        ("new --mask dog", "rabbit"),
        ("new --size 3by4", "20x12"),
        ("new --size 40000", "32768"),
        ("new --shape circle --size 4x5", "rings"),
        ("new --difficulty 6", "1 to 5"),
        ("new --newest 1", "growing-tree"),
        ("new --count 2 -o mazes.jpg", "is a file's name"),
        ("new --count 2 --daily -o mazes", "--daily"),
        ("book --daily -o book.pdf", "new --daily"),
        ("new -o maze.dwg", "writes no .dwg"),
        ("new --daily 2030-02-30", "YYYY-MM-DD"),
        ("show 22QF7-A7CBY", "typing mistake"),
        ("show missing.txt", "no file missing.txt"),
        ("play 22QF7-A7CBZ --size 5", "either"),
    ] {
        let run = folder.run(arguments);
        assert!(run.is_refused(choices) && run.out.is_empty(), "{arguments}: {run:?}");
    }
}

/// Elsewhere there is always a display, and a window would open.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_terminal_it_prints_a_solved_maze() {
    let bare = Folder::new().run("").succeeds();
    assert!(bare.out.contains('•') && bare.err.contains("To play"), "{bare:?}");
}

#[cfg(unix)]
#[test]
fn links_streams_and_permissions_survive_writing() {
    let script = "set -e; umask 022
        hedgerow new -o new.txt; test \"$(ls -l new.txt | cut -c-10)\" = -rw-r--r--
        echo old >real; chmod 600 real; ln -s real link
        hedgerow new --format text -o link; test -L link; grep -q S real
        test \"$(ls -l real | cut -c-10)\" = -rw-------
        echo first >log; hedgerow new --format id -o /dev/stdout >>log; test $(wc -l <log) = 2
        hedgerow new --format hedge -o - | hedgerow solve - -o /dev/null";
    let folder = Folder::new();
    folder.shell(script).succeeds();
    assert_eq!(folder.names(), ["link", "log", "new.txt", "real"]);
}

#[test]
fn several_mazes_in_one_stream_stand_apart() {
    let folder = Folder::new();
    let text = folder.run("new --count 3 --format text --ends center").succeeds().out;
    assert_eq!(text.split("\n\n").map(|maze| maze.lines().count()).collect::<Vec<_>>(), [25; 3]);
    assert_eq!(folder.run("new --count 3 --format id").succeeds().out.lines().count(), 3);
}

#[test]
fn no_file_is_named_for_a_format_that_it_is_not_without_a_word() {
    let folder = Folder::new();
    for extension in ["npz", "NPY", "tscn", "schem", "xlsx", "tar.gz"] {
        assert!(folder.run(&format!("new -o m.{extension}")).is_refused("writes no ."));
    }
    assert!(folder.names().is_empty());
    let said = |flags: &str| folder.run(&format!("new {flags}")).succeeds().err;
    assert!(said("-o m.xyz").contains("holds unicode text"));
    assert!(said("--format text -o m.npz").contains("holds the text format"));
    assert!(said("--format svg -o m.png").contains("holds the svg format"));
    for flags in ["-o m", "-o m.txt", "--format lines -o m.txt", "--format text -o m.xyz"] {
        assert!(said(flags).starts_with("ID: "), "{flags}");
    }
}

#[test]
fn the_doors_move_with_the_ends() {
    let folder = Folder::new();
    let id = folder.run("new --size 4x3 --seed 1 --format id").succeeds().out;
    let doors = |flags: &str| {
        let graph = folder.run(&format!("show {} --format graph {flags}", id.trim())).json();
        graph["graph"]["doors"].to_string()
    };
    assert_eq!(doors(""), "[[0,3],[11,1]]");
    assert_eq!(doors("--from 1,0 --to 2,2"), "[[1,0],[10,2]]");
    assert_eq!(doors("--to 1,1"), "[[0,3]]");
    assert_eq!(doors("--from 3,2 --to 0,0"), "[[0,3],[11,1]]");
    folder.write("closed", "+--+--+\n|S   E|\n+  +--+\n|     |\n+--+--+\n");
    let closed = folder.run("show closed --to 1,1 --format graph").json();
    assert_eq!(closed["graph"]["doors"].to_string(), "[]");
}
