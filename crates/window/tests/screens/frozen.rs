//! A data folder with every kind of file that a release stores. It must open whole for ever.

use std::fs;

use eframe::egui::Key;
use hedgerow_game::{MemoryStore, Store};
use hedgerow_printout::{Choices, Kind};

use crate::correcting::{UNSURE, open};
use crate::rig::{Machine, Rig};
use crate::work::continue_with;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves");

fn stored_choices(name: &str) -> Choices {
    let text = fs::read_to_string(format!("{FOLDER}/player-2.{name}.jsonl")).unwrap();
    let record: serde_json::Value = serde_json::from_str(text.lines().nth(1).unwrap()).unwrap();
    Choices::from_stored(record["details"].as_str().unwrap()).unwrap()
}

#[test]
fn a_players_game_drawing_book_and_corrections_still_open() {
    let store = MemoryStore::default();
    for file in fs::read_dir(FOLDER).unwrap().flatten() {
        store.write(file.file_name().to_str().unwrap(), &fs::read(file.path()).unwrap()).unwrap();
    }
    let mut rig = Rig::on(Machine { store: store.clone(), ..Machine::default() }, None);
    assert!(rig.shows("Zoë is playing"));
    assert!(rig.game().moves() == 3 && rig.game().maze().rules().cat.is_some());
    rig.press(&[Key::J]);
    rig.click("World map");
    assert!(rig.shows("Level 1, First steps, 3 of 3 stars"));

    rig.follow("lab/saved/drawing-00000006");
    assert!(rig.maze().has_terrain() && rig.maze().grid().size() == (5, 4));
    continue_with(&mut rig, "Book");
    assert_eq!([rig.typed_in("Author"), rig.typed_in("Mazes")], ["Zoë", "5"]);
    open(&mut rig, UNSURE);
    assert!(rig.shows("There is no path yet"));

    let is_whole = |name: &String| name.ends_with(".jsonl") || name.ends_with(".hedge");
    assert!(store.names().unwrap().iter().all(is_whole), "a file was set aside");
}

#[test]
fn the_stored_choices_for_printing_still_mean_the_same() {
    let book = stored_choices("book-00000009").contents;
    assert_eq!(book.ages.as_deref(), Some("3-5"));
    assert_eq!(book.stencils, [hedgerow_maze::Outline::Rocket.into()]);
    let sheets = stored_choices("worksheets-00000008").contents;
    assert_eq!((sheets.kind, sheets.count, &*sheets.sums), (Kind::Worksheets, 2, "add:20"));
    assert_eq!(stored_choices("picture-0000000a").contents.world, "hive");
}
