use eframe::egui::Key;
use hedgerow_maze::{Exercise, Recipe};
use hedgerow_printout::{Likeness, file};
use hedgerow_window::platform::Event;

use crate::rig::Rig;

fn on_print(tab: &str) -> Rig {
    let mut rig = Rig::playing(Recipe::default());
    rig.click("Print");
    rig.click(tab);
    rig
}

fn saved(rig: &Rig) -> (String, Vec<u8>) {
    rig.machine.borrow_mut().saved.pop().unwrap()
}

fn give(rig: &mut Rig, file: &[u8]) {
    rig.machine.borrow_mut().events.push_back(Event::Opened(file.into()));
    rig.settle();
    rig.settle();
}

#[test]
fn a_childrens_book_is_saved_with_its_cover_and_opened_elsewhere_as_the_same() {
    let mut rig = on_print("Book");
    rig.type_into("Mazes", "5");
    rig.type_into("Author", "Zoë");
    for label in ["Ages 3–5", "Vehicles…", "All of them", "Blank backs", "Save them"] {
        rig.choose(label);
    }
    let (name, choices) = saved(&rig);
    assert_eq!(
        (&*name, file::read(&choices).unwrap().contents.stencils.len()),
        ("maze-book.json", 12)
    );
    rig.click("Save PDF");
    let pages = saved(&rig).1;
    rig.click("Whole cover");
    assert!(rig.shows("Back, spine and front"));
    rig.click("Save cover");
    assert_eq!(saved(&rig).0, "maze-book-cover.pdf");

    let mut other = Rig::fresh();
    give(&mut other, &choices);
    assert_eq!(other.typed_in("Author"), "Zoë");
    other.press(&[Key::S]);
    assert!(saved(&other).1 == pages);
    give(&mut other, br#"{"hedgerow_book": 9}"#);
    assert!(other.shows("later Hedgerow") && other.typed_in("Author") == "Zoë");
}

#[test]
fn worksheets_take_sums_and_the_users_own_pictures() {
    let mut rig = on_print("Worksheets");
    rig.type_into("Mazes", "2");
    for label in ["Sums", "Multiply", "Add", "A picture for the goal"] {
        rig.choose(label);
    }
    give(&mut rig, b".##.\n####\n.##.\n");
    rig.type_into("Start: an emoji", "🐢");
    rig.choose("Save them");
    let choices = file::read(&saved(&rig).1).unwrap();
    assert_eq!(choices.contents.sums, "multiply:2-10");
    assert!(matches!(choices.own_marks, [Some(Likeness::Text(_)), Some(Likeness::Pixels(_))]));
    rig.click("Save PDF");
    assert_eq!(saved(&rig).0, "maze-worksheets.pdf");
}

#[test]
fn a_font_is_known_by_its_contents() {
    let mut rig = on_print("Book");
    give(&mut rig, b"wOF2 and no more");
    assert!(rig.shows("font") && !rig.shows("will be used"));
    give(&mut rig, damascene_fonts_inter::INTER_VARIABLE);
    assert!(rig.shows("The font will be used"));
}

#[test]
fn a_name_a_message_and_an_emoji_can_be_played() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::O]);
    rig.type_into("A name, a word or an emoji", "Mia");
    rig.choose("Spell a message");
    rig.choose("Start");
    let maze = rig.maze();
    assert_eq!(&*maze.id().unwrap().recipe().mask_text, "MIA");
    assert!(matches!(maze.exercise(), Some(Exercise::Spell(_))));
    rig.win();

    let mut rig = Rig::fresh();
    rig.press(&[Key::O]);
    rig.type_into("A name, a word or an emoji", "🐘");
    rig.choose("Start");
    assert!(rig.maze().has_mask() && rig.maze().id().is_none());
}
