//! Things to make, on the command line.

mod common;

use common::Folder;

#[test]
fn the_extension_or_a_flag_chooses_the_thing() {
    let folder = Folder::new();
    let run = folder.run("new --size 5x4 --seed 1 --marble 1.6cm -o a.STL").succeeds();
    assert!(run.err.contains("101.6 x 82 mm, with passages of 18 mm"), "{run:?}");
    let id = folder.run("new --size 5x4 --seed 1 --format id").succeeds().out;
    folder.run(&format!("show {} --marble 16 -o b.stl", id.trim())).succeeds();
    assert!(folder.read("a.STL") == folder.read("b.stl"));

    let solved = folder.run(&format!("solve {} --format dxf", id.trim())).succeeds();
    assert!(solved.out.contains("SOLUTION") && solved.out.ends_with("EOF\n"));
    let plan = folder.run("new --size 4 --kerf 0 -o a.svg").succeeds();
    assert!(!plan.err.contains("is named"));
    assert!(String::from_utf8(folder.read("a.svg")).unwrap().contains("<g id=\"base\""));
    assert!(!folder.run("new --size 4 --format svg").succeeds().out.contains("<g id=\"base\""));
}

#[test]
fn a_repainted_tileset_is_kept() {
    let folder = Folder::new();
    let batch = folder.run("new --size 4 --count 3 --format tmx -o maps").succeeds();
    assert_eq!(batch.err.matches("hedgerow-squares.png").count(), 1);
    assert!(folder.read("maps/hedgerow-squares.png").starts_with(b"\x89PNG"));
    folder.write("hedgerow-squares.png", "mine");
    assert!(folder.run("new --size 4 -o a.tmj").succeeds().err.contains("was kept"));
    assert_eq!(folder.read("hedgerow-squares.png"), b"mine");
}

#[test]
fn what_cannot_be_made_is_refused_and_writes_nothing() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--weave 0.9 --seed 1 -o a.stl", "without --weave"),
        ("--shape circle -o a.tmx", "square and hexagonal"),
        ("--size 30000 -o a.dxf", "at most 65536 cells"),
        ("--marble 0 -o a.stl", "from 1 to 200 mm"),
        ("--marble 8px -o a.stl", "such as 1.5"),
        ("--board 20 -o a.stl", "needs 66 mm"),
        ("--kerf 0.2 -o a.stl", "need dxf or svg"),
        ("--base 3 -o a.dxf", "need stl"),
        ("--marble 8 -o a.png", "need stl, dxf or svg"),
        ("--width 10cm -o a.stl", "--board"),
    ] {
        let run = folder.run(&format!("new {arguments}"));
        assert!(run.is_refused(cause), "{arguments}: {run:?}");
    }
    assert!(folder.names().is_empty());
}
