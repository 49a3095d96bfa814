//! Whether a reading is sure, and picking among several mazes.

use hedgerow_files::{Cause, Doubt, Part, ReadOptions, Reading, Setting, Source, open, read};

fn picking(pick: usize) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.pick = Some(pick);
    options
}

fn moves(reading: &Reading) -> Option<usize> {
    reading.maze.shortest_path().unwrap().map(|path| path.len() - 1)
}

const LEVELS: &[u8] = b"Easy\n#####\n#S E#\n#####\n\nHard:\n#####\n#S#E#\n#   #\n#####\n";

#[test]
fn one_of_several_mazes_is_picked_by_its_number() {
    let refusal = read(LEVELS, &ReadOptions::default()).unwrap_err();
    assert_eq!(refusal.setting(), Some(Setting::Pick));
    for (pick, expected) in [(1, 2), (2, 4)] {
        let reading = read(LEVELS, &picking(pick)).unwrap();
        assert_eq!((moves(&reading), reading.is_sure()), (Some(expected), true));
        let parts = reading.parts.unwrap();
        assert_eq!((parts.picked, parts.names), (pick, vec!["Easy".into(), "Hard".into()]));
    }
    assert_eq!(read(LEVELS, &picking(3)).unwrap_err().cause(), Some(Cause::NoSuchPart));
    let only_one = &b"#####\n#S E#\n#####\n"[..];
    assert!(read(only_one, &picking(1)).unwrap().parts.is_none());
    assert_eq!(read(only_one, &picking(2)).unwrap_err().cause(), Some(Cause::NoSuchPart));
}

#[test]
fn a_window_is_given_the_first_maze_and_a_doubt() {
    let reading = open(Source::Bytes(LEVELS), &ReadOptions::default()).unwrap();
    assert_eq!(
        (moves(&reading), &reading.doubts[..]),
        (Some(2), &[Doubt::Several(Part::Maze)][..])
    );
}

#[test]
fn each_of_several_mazes_has_its_own_stated_ends() {
    let grid = "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n";
    let text = format!("{grid}start 0,0\ngoal 0,3\n\n{grid}start 0,1\ngoal 2,0\n");
    let moves_of = |pick| moves(&read(text.as_bytes(), &picking(pick)).unwrap());
    assert_eq!([moves_of(1), moves_of(2)], [Some(3), Some(9)]);
}

#[test]
fn two_marks_in_one_cell_put_the_rows_in_doubt() {
    let text = "+---+---+---+---+\n|       |\n+   +   +   +   +\n|   |       |   |\n\
        +   +---+---+     +\n+ + + + +\n+ +   + +\n+ +++++ +\n+    S+E+\n+++++++++\n +\n            \
        |   |\n+---+---+---+---+\n";
    let reading = read(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((moves(&reading), &reading.doubts[..]), (Some(0), &[Doubt::Rows][..]));
}
