//! A game, a drawing and a book each outlast a reload, another tab and another screen.

use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use hedgerow_game::Way;
use hedgerow_maze::{Algorithm, Recipe, Shape};
use hedgerow_window::platform;

use crate::rig::Rig;

/// Opens the lab's editor, and lays mud one place further right each time.
pub fn draw(rig: &mut Rig) {
    if !rig.shows("Maze editor") {
        rig.press(&[Key::E]);
    }
    rig.click("Mud");
    let before = rig.maze();
    for key in [Key::ArrowRight, Key::ArrowDown].into_iter().cycle().take(40) {
        if rig.maze() == before {
            rig.press(&[key, Key::Enter]);
        }
    }
    assert_ne!(rig.maze(), before);
}

fn in_the_lab(recipe: Recipe) -> Rig {
    let mut rig = Rig::playing(recipe);
    rig.press(&[Key::Num2]);
    rig
}

pub fn continue_with(rig: &mut Rig, work: &str) {
    rig.click("Continue");
    rig.ui.get_by_label_contains(&format!("Continue {work}")).click_accesskit();
    rig.settle();
}

#[test]
fn a_reload_after_a_won_level_or_daily_leaves_the_free_game_alone() {
    for (key, address) in [(Key::J, "play/level/1"), (Key::Y, "play/daily/2027-03-01")] {
        let mut rig = Rig::fresh();
        rig.press(&rig.winning_keys()[..30]);
        rig.press(&[key]);
        rig.win();
        rig.reload();
        assert_eq!(rig.address(), address);
        rig.click("Free play");
        assert_eq!(rig.game().moves(), 30);
    }
}

#[test]
fn two_tabs_each_reload_to_their_own_game() {
    let mut first = Rig::fresh();
    first.press(&[Key::J]);
    first.press(&first.winning_keys()[..6]);
    let mut second = first.beside("play/22QF9-X64K8");
    second.press(&second.winning_keys()[..9]);
    first.reload();
    second.reload();
    assert_eq!((first.game().way(), first.game().moves()), (Way::Journey(1), 6));
    assert_eq!((second.game().way(), second.game().moves()), (Way::Free, 9));
}

#[test]
fn levels_shows_what_another_tab_has_won() {
    let mut first = Rig::fresh();
    first.press(&[Key::J]);
    let mut second = first.beside("play/level/1");
    second.win();
    first.click("World map");
    assert!(first.shows("Level 1, First steps, 3 of 3 stars"));
}

#[test]
fn a_first_visit_by_link_has_nothing_to_undo() {
    let mut rig = Rig::phone("play/22QF9-X64K8");
    rig.click("Undo");
    assert_eq!(rig.address(), "play/22QF9-X64K8");
}

#[test]
fn the_continue_list_opens_a_game_and_throws_one_away_on_the_second_click() {
    let mut rig = Rig::fresh();
    for moves in [4, 7] {
        rig.press(&rig.winning_keys()[..moves]);
        rig.press(&[Key::N]);
    }
    continue_with(&mut rig, "Free play, 4 moves");
    assert_eq!(rig.game().moves(), 4);
    rig.press(&[Key::L]);
    rig.ui.get_by_label_contains("Throw away Free play, 7 moves").click_accesskit();
    rig.wait();
    assert!(rig.shows("7 moves"));
    rig.choose("Throw away");
    rig.reload();
    rig.press(&[Key::L]);
    assert!(rig.shows("wait here") && !rig.shows("7 moves"));
}

#[test]
fn a_drawing_outlasts_a_reload_a_restart_and_playing_it() {
    let mut rig = in_the_lab(Recipe::default());
    draw(&mut rig);
    rig.click("Save");
    rig.click("Play this maze");
    rig.press(&[Key::Num2]);
    draw(&mut rig);
    let drawn = rig.maze();
    rig.press(&[Key::Num1]);
    rig.press(&[Key::N]);
    rig.press(&[Key::Num2]);
    assert_eq!(rig.maze(), drawn);
    rig.reload();
    assert_eq!(rig.maze(), drawn);
    let mut restarted = rig.beside("");
    restarted.press(&[Key::Num2]);
    assert_eq!(restarted.maze(), drawn);
}

#[test]
fn a_generator_leaves_the_drawing_and_gives_the_shape_back() {
    let mut rig = in_the_lab(Recipe::new(Algorithm::Prim, Shape::Hex).with_size(6, 5));
    draw(&mut rig);
    let drawn = rig.maze();
    rig.press(&[Key::G]);
    rig.click("Change Prim");
    rig.click("Eller");
    assert!(rig.shows("works only on squares") && rig.maze().grid().shape() == Shape::Square);
    rig.click("Change Eller");
    rig.click("Wilson");
    assert_eq!(rig.maze().grid(), drawn.grid());
    rig.press(&[Key::E]);
    assert_eq!(rig.maze(), drawn);
}

#[test]
fn a_drawing_that_gives_way_is_announced_and_listed() {
    let mut rig = in_the_lab(Recipe::default());
    draw(&mut rig);
    let drawn = rig.maze();
    rig.follow("lab/22QF9-X64K8");
    assert!(rig.shows("Your drawing is kept under Continue"));
    let mut restarted = rig.beside("");
    continue_with(&mut restarted, "Drawing");
    assert_eq!(restarted.maze(), drawn);
}

#[test]
fn a_maze_shaped_on_print_stays_there_and_can_be_played() {
    let mut rig = Rig::fresh();
    let remembered = rig.ui.state().session().settings().free;
    rig.press(&[Key::Num3]);
    rig.press(&[Key::N]);
    rig.machine.borrow_mut().events.push_back(platform::Event::Opened(b"###\n#.#\n###\n".into()));
    rig.settle();
    rig.click("Start");
    let made = rig.maze();
    assert!(made.has_mask());
    rig.press(&[Key::Num1]);
    rig.press(&[Key::N]);
    rig.press(&[Key::Num3]);
    assert_eq!(rig.maze(), made);
    rig.reload();
    rig.click("Play this maze");
    assert_eq!(*rig.game().maze(), made);
    assert_eq!(rig.ui.state().session().settings().free, remembered);
}

#[test]
fn a_size_chosen_on_print_or_in_the_lab_is_not_that_of_play() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::Num3]);
    rig.press(&[Key::N]);
    rig.click("Large");
    rig.click("Start");
    assert_eq!(rig.maze().grid().size(), (40, 24));
    rig.press(&[Key::Num1]);
    rig.press(&[Key::N]);
    assert_eq!(rig.maze().grid().size(), (20, 12));
}

#[test]
fn a_book_keeps_its_title_count_and_seed_and_lends_none_to_a_single_maze() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::Num3]);
    rig.click("Book");
    rig.type_into("Your own title", "For Ada");
    rig.type_into("Mazes", "3");
    let read = |rig: &Rig| ["Your own title", "Mazes", "Seed"].map(|label| rig.typed_in(label));
    let book = read(&rig);
    assert_eq!(book[..2], ["For Ada", "3"]);
    rig.reload();
    assert_eq!(read(&rig), book);
    rig.click("This maze");
    assert_eq!(rig.typed_in("Your own title"), "");

    rig.click("Book");
    rig.choose("Start another");
    assert_eq!(rig.typed_in("Your own title"), "");
    continue_with(&mut rig, "Book · For Ada");
    assert_eq!(read(&rig), book);
}

#[test]
fn a_game_in_a_pasted_maze_has_an_address_of_its_own() {
    let mut first = Rig::fresh();
    first.send([Event::Paste("#######\n#S    #\n# ### #\n#    E#\n#######\n".into())]);
    first.press(&[Key::D, Key::D]);
    first.wait();
    let mut second = first.beside("play/22QF9-X64K8");
    second.press(&second.winning_keys()[..5]);
    second.wait();
    assert_eq!(first.beside(&first.address()).game().moves(), 2);
}
