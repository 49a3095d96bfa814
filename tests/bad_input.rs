//! Every command, under a 1 GiB memory cap, refuses bad input with exit 2 and names the cause.
#![cfg(target_os = "linux")]

mod common;

use std::fs::File;
use std::process::Stdio;

use common::{Folder, PROGRAM};

/// Each way to hand the program a maze, with `{}` for the file.
const READERS: &[&str] = &["show {}", "solve {}", "race {}", "stats {}", "play {}", "lab {}"];
/// Each way to make it write a file, with `{}` for the name without its extension.
const WRITERS: &[&str] = &[
    "new --size 150 -o {}.txt",
    "new --size 150 -o {}.hedge",
    "new --size 60 -o {}.png",
    "new --size 60 -o {}.svg",
    "new -o {}.pdf",
    "show maze -o {}.json",
    "solve maze -o {}.png",
    "lab maze -o {}.gif",
    "book --count 1 --size 5 -o {}.pdf",
];
/// Each way to make it print.
const PRINTERS: &[&str] = &[
    "",
    "--help",
    "new",
    "new --format png",
    "new --count 3 --format id",
    "show maze --format graph",
    "solve maze",
    "solve maze --json",
    "race maze",
    "race maze --csv",
    "stats maze",
    "scenarios good.scen",
    "book --count 1 --size 5 -o -",
    "scores --json",
];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.run("new --size 8 --seed 1 --format text -o maze").succeeds();
    folder.write("good.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    folder.write("good.scen", "version 1\n0\tgood.map\t2\t1\t0\t0\t1\t0\t1\n");
    folder
}

/// Runs each line, which must be refused with its cause, and reports all that are not.
fn check<'a>(folder: &Folder, cases: impl IntoIterator<Item = (String, &'a str)>) {
    let faults = cases.into_iter().filter_map(|(line, cause)| {
        let run = folder.shell(&format!("ulimit -v 1048576; {line}"));
        (!run.is_refused(cause)).then(|| format!("{line}: {:?} {:.300}", run.code, run.err))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn each(commands: &[&str], name: &str, cause: &'static str) -> Vec<(String, &'static str)> {
    commands.iter().map(|line| (format!("hedgerow {}", line.replace("{}", name)), cause)).collect()
}

#[test]
fn what_is_no_usable_file() {
    let folder = folder();
    folder.write("empty", "");
    File::create(folder.path("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    let others = [
        "new --mask {}",
        "book -o b.pdf --mask {}",
        "scenarios {}",
        "scenarios good.scen --map {}",
    ];
    let commands = [READERS, &others].concat();
    let files = [("empty", "empty"), ("huge", "1 GiB"), (".", "folder"), ("gone.txt", "gone.txt")];
    let cases = files.iter().flat_map(|(name, cause)| each(&commands, name, cause));
    check(&folder, cases.filter(|(line, _)| line != "hedgerow race ."));
    check(&folder, each(&["new -o a.pdf --title 迷 --font {}"], "huge", "huge"));
}

#[test]
fn a_stream_with_no_end() {
    check(
        &folder(),
        each(&["solve {}", "scenarios {}", "new -o a.pdf --font {}"], "/dev/zero", "error"),
    );
}

#[test]
fn files_that_are_cut_off() {
    let folder = folder();
    for format in [
        "unicode",
        "text",
        "lines",
        "matrix",
        "graph",
        "hedge",
        "movingai",
        "micromouse",
        "png",
        "id",
    ] {
        folder.run(&format!("new --size 9 --seed 1 --format {format} -o whole")).succeeds();
        let whole = folder.read("whole");
        folder.write(format, &whole[..whole.len() * 2 / 3 + 1]);
        check(&folder, each(READERS, format, "error"));
    }
}

#[test]
fn vast_sizes_deep_nesting_and_numbers_that_are_none() {
    let hedge = |numbers: [u32; 7]| {
        [&b"\x89HEDGE\r\n"[..], numbers.map(u32::to_le_bytes).as_flattened()].concat()
    };
    let graph = |about: &str, x: &str| {
        format!(
            r#"{{"graph": {{{about}}}, "nodes": [{{"id": 0, "x": {x}, "y": 0}}], "edges": []}}"#
        )
        .into()
    };
    let files: Vec<(Vec<u8>, &str)> = vec![
        (hedge([1, 0, 0, 32768, 32768, 0, 0]), "cut off"),
        (hedge([1, 0, 0, u32::MAX, u32::MAX, 0, 0]), "damaged"),
        (hedge([1, 0, 0, 2, 2, 0, u32::MAX]), "damaged"),
        (hedge([99, 0, 0, 2, 2, 0, 0]), "newer"),
        ("type octile\nheight 32768\nwidth 32768\nmap\n..\n".into(), "Moving AI"),
        ("type octile\nheight 99999999999\nwidth 9\nmap\n..\n".into(), "Moving AI"),
        ("999999999 5\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n".into(), "promises"),
        ("999999999 999999999\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n".into(), "promises"),
        (graph(r#""width": 30000, "height": 30000"#, "0"), "spread over"),
        (graph(r#""width": 30000, "height": 30000, "tiled": true"#, "0"), "spread over"),
        (graph("", "1e308"), "at most"),
        (graph("", "NaN"), "graph"),
        (graph(&format!(r#""deep": {}"#, "[".repeat(100_000)), "0"), "graph"),
        ("[".repeat(100_000).into(), "no maze"),
        (format!("{}0,1{}", "[".repeat(50_000), "]".repeat(50_000)).into(), "no maze"),
        ("[[0, NaN], [inf, 1e99]]".into(), "no maze"),
        (format!("{}\n{}", "#".repeat(30_000), "#\n".repeat(30_000)).into(), "differ too much"),
        ("\x1b]0;title\x07\x1b[2J\u{9b}31m not a maze".into(), "no maze"),
        ("type octile\nheight \x1b[2J\nwidth 1\nmap\n.\n".into(), "Moving AI"),
        (graph(r#""shape": "\u001b[2J""#, r#""\u001b[2J""#), "graph"),
    ];
    let folder = folder();
    let cases = files.iter().enumerate().flat_map(|(index, (content, cause))| {
        folder.write(&format!("file{index}"), content);
        each(&["solve {}", "play {}"], &format!("file{index}"), cause)
    });
    check(&folder, cases);
}

#[test]
fn absurd_numbers() {
    let flags = [
        "new --size",
        "new --braid",
        "new --weave",
        "new --terrain",
        "new --difficulty",
        "new --seed",
        "new -o many --count",
        "new -o a.png --width",
        "new -o a.png --cell",
        "new -o a.png --dpi",
        "new -o a.svg --thickness",
        "new -o a.pdf --paper",
        "solve maze --from",
        "solve maze --weight",
        "solve maze --tile-width",
        "solve maze --lines",
        "book -o b.pdf --count",
        "book -o b.pdf --per-page",
        "book -o b.pdf --gutter",
        "book -o b.pdf --difficulty",
    ];
    let values = ["NaN", "inf", "-1", "1e300", "99999999999999999999999"];
    let folder = folder();
    let before = folder.names();
    let lines =
        flags.iter().flat_map(|flag| values.map(|value| format!("hedgerow {flag}={value}")));
    check(&folder, lines.map(|line| (line, "error")));
    assert_eq!(folder.names(), before);
}

#[test]
fn work_past_the_memory() {
    let folder = folder();
    check(&folder, each(&["new --size 100000 -o a.hedge"], "", "32768"));
    // No size within the limit is sure to need a whole GiB.
    check(&folder, [("ulimit -v 250000; hedgerow new --size 32768 -o a.hedge".into(), "memory")]);
}

#[test]
fn names_and_arguments_cannot_carry_escapes() {
    let lines = [
        "solve {}",
        "solve {}.txt",
        "new --shape {}",
        "new --{}",
        "{}",
        "new -o {}/a",
        "scenarios {}",
    ];
    check(&folder(), each(&lines, r"$'\e[2J\a'", "error"));
}

#[test]
fn an_output_that_cannot_be_written() {
    let folder = folder();
    check(&folder, each(WRITERS, "gone/a", "folder"));
    for extension in ["txt", "hedge", "png", "svg", "pdf", "json", "gif"] {
        std::fs::create_dir(folder.path(&format!("folder.{extension}"))).unwrap();
        std::os::unix::fs::symlink("/dev/full", folder.path(&format!("full.{extension}"))).unwrap();
    }
    check(&folder, each(WRITERS, "folder", "is a folder"));
    check(&folder, each(WRITERS, "full", "disk is full"));
    check(
        &folder,
        PRINTERS.iter().map(|line| (format!("hedgerow {line} >/dev/full"), "disk is full")),
    );
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = folder();
    for line in WRITERS {
        let line = line.replace("{}", "old");
        let name = line.rsplit(' ').next().unwrap();
        folder.write(name, "precious");
        let before = folder.names();
        check(&folder, [(format!("ulimit -f 1; hedgerow {line}"), "cannot write")]);
        assert_eq!((folder.read(name), folder.names()), (b"precious".into(), before), "{line}");
    }
}

/// Sends `signal` to the program, started through `env` with `handling`, once its draft has bytes.
fn signalled_while_writing(folder: &Folder, handling: &str, signal: &str) -> Option<i32> {
    folder.write("old.txt", "precious");
    let script = format!(
        "ulimit -c 0; env {handling} hedgerow new --size 2000 --algorithm binary-tree -o old.txt &
        until test -s .old.txt.*; do :; done; kill -{signal} $!; wait $!"
    );
    folder.shell(&script).code
}

#[test]
fn an_interrupted_write_leaves_the_old_file() {
    let folder = Folder::new();
    for (signal, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
        assert_eq!(
            signalled_while_writing(&folder, "--default-signal", signal),
            Some(128 + number)
        );
        assert_eq!(
            (folder.read("old.txt"), folder.names()),
            (b"precious".into(), vec!["old.txt".into()])
        );
    }
}

#[test]
fn a_hangup_that_is_ignored_stays_ignored() {
    let folder = Folder::new();
    assert_eq!(signalled_while_writing(&folder, "--ignore-signal=HUP", "HUP"), Some(0));
    assert!(folder.read("old.txt").starts_with(b"####"));
}

/// There is no memory for these mazes, so any other cause shows that the work was never begun.
#[test]
fn what_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::new();
    folder.write("plus", " # \n###\n # \n");
    folder.shell("mkdir -m 555 locked").succeeds();
    let mut woven = hedgerow_maze::Recipe::default().with_size(32768, 32768);
    woven.weave = 50;
    let id = woven.id().unwrap();
    let cases = [
        ("new --size 32768 --weave .5 -o a.txt".into(), "bridges"),
        ("new --size 32768 --weave .5 --count 2 --format lines -o many".into(), "bridges"),
        (format!("show {id} -o a.csv"), "bridges"),
        (format!("solve {id} --format text"), "bridges"),
        ("new --size 32768 -o a.txt".into(), "this large"),
        ("new --size 32768 -o a.json".into(), "this large"),
        ("new --size 32768 --mask plus --format id".into(), "masked by a file"),
        ("new --size 16000 --algorithm wilson -o a.pdf".into(), "a PDF holds"),
        ("new --size 16000 --algorithm wilson --cell 9px -o a.png".into(), "megapixels"),
        ("new --size 32768 -o locked/a.hedge".into(), "denied"),
        ("new --size 32768 --count 2 --format hedge -o locked/many".into(), "denied"),
        // This book, too, would be refused for another cause once begun.
        ("book --count 9 --size 2 -o locked/a.pdf".into(), "denied"),
        ("book --count 9 --size 2 -o gone/a.pdf".into(), "does not exist"),
    ];
    // Root may write anywhere unless it gives that up.
    let as_user = "$(test $UID = 0 && echo setpriv --bounding-set=-dac_override)";
    let before = folder.names();
    let capped = |line: String| format!("ulimit -v 250000; {as_user} hedgerow {line}");
    check(&folder, cases.map(|(line, cause)| (capped(line), cause)));
    assert_eq!(folder.names(), before);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = folder();
    for line in PRINTERS {
        let closed = || std::io::pipe().unwrap().1;
        let run = |errors: Stdio| {
            let mut command = folder.command(PROGRAM);
            command.args(line.split_whitespace()).stdout(closed()).stderr(errors).output().unwrap()
        };
        let output = run(Stdio::piped());
        let said = String::from_utf8_lossy(&output.stderr).to_lowercase();
        assert!(
            output.status.success() && !said.contains("error") && !said.contains("pipe"),
            "{line}: {said}"
        );
        assert!(run(closed().into()).status.success(), "{line}");
    }
}
