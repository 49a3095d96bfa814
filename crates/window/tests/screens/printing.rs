use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use hedgerow_files::ReadOptions;
use hedgerow_maze::Recipe;

use crate::rig::Rig;

fn printing(recipe: Recipe) -> Rig {
    let mut rig = Rig::playing(recipe);
    rig.click("Print");
    rig
}

fn saved(rig: &Rig) -> Option<(String, Vec<u8>)> {
    rig.machine.borrow_mut().saved.pop()
}

#[test]
fn the_maze_of_the_game_is_saved_in_each_format() {
    let recipe = Recipe::default().with_size(9, 6);
    let mut rig = printing(recipe);
    for (format, start) in [("PDF", &b"%PDF"[..]), ("SVG", b"<?xml"), ("PNG", b"\x89PNG")] {
        rig.click(format);
        rig.press(&[Key::S]);
        let (name, bytes) = saved(&rig).unwrap();
        assert_eq!(name, format!("maze-{}.{}", recipe.id().unwrap(), format.to_lowercase()));
        assert!(bytes.starts_with(start));
    }
    rig.choose("Arrows");
    rig.choose("ID under the maze");
    rig.click("Save PNG");
    let read = hedgerow_files::read(&saved(&rig).unwrap().1[..], &ReadOptions::default()).unwrap();
    let cells = recipe.generate().unwrap().shortest_path().unwrap().unwrap().len();
    assert_eq!(read.maze.shortest_path().unwrap().unwrap().len(), 2 * cells + 1);
}

#[test]
fn a_book_is_previewed_turned_and_saved() {
    let mut rig = printing(Recipe::default());
    rig.click("Book");
    assert!(rig.shows("1–2 of 26"));
    rig.click("6");
    assert!(rig.shows("1–2 of 7"));
    rig.press(&[Key::End]);
    assert!(rig.shows("6–7 of 7"));
    rig.click("Save PDF");
    let (name, bytes) = saved(&rig).unwrap();
    assert_eq!(name, "maze-book.pdf");
    assert!(bytes.windows(8).any(|part| part == b"/Count 7"));
}

#[test]
fn typing_a_title_triggers_no_shortcut_and_a_bad_one_cannot_be_saved() {
    let mut rig = printing(Recipe::default());
    rig.click("Your own title");
    rig.press(&[Key::S]);
    rig.send([Event::Text("s".repeat(201))]);
    assert!(rig.shows("at most 200 characters"));
    rig.click("Save PDF");
    assert!(saved(&rig).is_none());
    assert!(rig.ui.query_by_label("Stop").is_none());
}

#[test]
fn colours_millimetres_and_dpi_reach_the_file() {
    let mut rig = printing(Recipe::default());
    for label in ["SVG", "In millimetres", "Solution", "Colour"] {
        rig.choose(label);
    }
    rig.choose("Colour of the walls #2563c9");
    rig.choose("Colour of the solution #d6336c");
    rig.choose("Background #fff6bf");
    rig.click("Save SVG");
    let svg = String::from_utf8(saved(&rig).unwrap().1).unwrap();
    for wanted in ["width=\"150mm\"", "#2563c9", "#d6336c", "#fff6bf"] {
        assert!(svg.contains(wanted), "{wanted}");
    }
    rig.choose("PNG");
    rig.press(&[Key::S]);
    // The width in the header: 150 mm at 300 dpi.
    assert_eq!(saved(&rig).unwrap().1[16..20], 1772_u32.to_be_bytes());
}

#[test]
fn a_book_can_have_floors_and_bridges_on_another_shape() {
    let mut rig = printing(Recipe::default());
    rig.click("Book");
    rig.type_into("Mazes", "2");
    for label in ["Squares", "Bridges (Hexagons)", "2 floors"] {
        rig.choose(label);
    }
    assert!(rig.shows("1–2 of 4"));
}

#[test]
fn a_book_of_one_size_that_does_not_fit_says_what_would() {
    let mut rig = printing(Recipe::default());
    for label in ["Worksheets", "One size", "Kruskal", "Goal in the centre"] {
        rig.choose(label);
    }
    assert!(rig.shows("1–2 of "));
    for label in ["A5", "6"] {
        rig.choose(label);
    }
    assert!(rig.shows("the largest size that fits is"));
}

#[test]
fn a_puzzle_is_printed_with_its_legend_and_its_moves() {
    let mut recipe = Recipe::default().with_size(7, 7);
    recipe.rules.cat = true;
    let mut rig = printing(recipe);
    rig.choose("SVG");
    rig.choose("Solution");
    rig.press(&[Key::S]);
    let svg = String::from_utf8(saved(&rig).unwrap().1).unwrap();
    assert!(svg.contains("Move one square, or wait.") && svg.contains("Moves ("));
}

#[test]
fn worksheets_of_cat_puzzles_keep_to_squares_and_outlast_a_reload() {
    let mut rig = printing(Recipe::default());
    rig.click("Worksheets");
    rig.type_into("Mazes", "2");
    rig.choose("Cat chase");
    rig.reload();
    assert!(rig.shows("two steps toward you"));
    rig.press(&[Key::S]);
    assert_eq!(saved(&rig).unwrap().0, "maze-worksheets.pdf");
}

#[test]
fn a_world_reaches_the_file_in_colour_or_as_line_art_and_outlasts_a_reload() {
    let mut rig = printing(Recipe::default().with_size(5, 4));
    let has_honey = |rig: &mut Rig| {
        rig.press(&[Key::S]);
        let svg = String::from_utf8(saved(rig).unwrap().1).unwrap();
        assert!(svg.len() > 10_000, "too little for a world");
        svg.contains(&hedgerow_draw::World::Hive.theme(&Default::default()).ground.to_string())
    };
    rig.choose("SVG");
    rig.choose("Hive");
    assert!(has_honey(&mut rig));
    rig.choose("Line art to colour in");
    rig.reload();
    assert!(!has_honey(&mut rig));
}
