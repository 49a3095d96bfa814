//! Phones, and keyboards other than QWERTY.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hedgerow_game::Way;
use hedgerow_maze::{Algorithm, Maze, Place, Recipe, Shape};

use crate::rig::{Machine, Rig, button, finger};

pub fn stroke(rig: &mut Rig, from: Pos2, by: Vec2) {
    rig.send([Event::PointerMoved(from), finger(0, TouchPhase::Start, from), button(from, true)]);
    for step in 1..=4 {
        let at = from + by * step as f32 / 4.0;
        rig.send([Event::PointerMoved(at), finger(0, TouchPhase::Move, at)]);
    }
    rig.send([finger(0, TouchPhase::End, from + by), button(from + by, false), Event::PointerGone]);
}

fn editor(rig: &Rig) -> Rect {
    rig.ui.query_all_by_label_contains("Maze editor").last().unwrap().rect()
}

fn room() -> Maze {
    Maze::from_tiles(9, 9, |_, _| true).unwrap()
}

#[test]
fn a_pinch_in_the_editor_draws_nothing() {
    let mut rig = Rig::on(Machine { is_phone: true, ..Machine::default() }, Some(room()));
    rig.click("Lab");
    rig.click("Edit");
    let (first, second) = (editor(&rig).center(), editor(&rig).center() + vec2(30.0, 0.0));
    rig.send([
        Event::PointerMoved(first),
        finger(0, TouchPhase::Start, first),
        button(first, true),
    ]);
    rig.send([finger(1, TouchPhase::Start, second)]);
    let wide = first - vec2(40.0, 0.0);
    rig.send([Event::PointerMoved(wide), finger(0, TouchPhase::Move, wide)]);
    rig.send([finger(1, TouchPhase::End, second)]);
    rig.send([Event::PointerMoved(first), finger(0, TouchPhase::Move, first)]);
    rig.send([finger(0, TouchPhase::End, first), button(first, false)]);
    assert_eq!(rig.maze(), room());
    stroke(&mut rig, first, vec2(0.0, 20.0));
    assert_ne!(rig.maze(), room());
}

#[test]
fn after_compare_a_click_draws_one_wall_and_the_players_lane_stays() {
    let mut rig = Rig::on(Machine::default(), Some(room()));
    rig.win();
    rig.click("Compare");
    rig.press(&[Key::E]);
    let at = editor(&rig).center();
    rig.send([Event::PointerMoved(at), button(at, true)]);
    rig.send([button(at, false)]);
    assert_eq!(rig.maze().places().count(), 80);
    assert!(rig.shows("You, promise"));

    let walked = rig.game().maze().position(rig.game().walk().places()[1]);
    rig.press(&[if walked == (1, 0) { Key::ArrowRight } else { Key::ArrowDown }, Key::Enter]);
    assert!(rig.shows("result blocked") && rig.shows("your walk no longer leads through"));
}

#[test]
fn the_editor_says_why_jump_points_cannot_run() {
    let mut rig = Rig::on(Machine::default(), Some(room()));
    rig.press(&[Key::Num2]);
    rig.click("Add a search");
    rig.click("Jump points");
    rig.click("Done");
    crate::work::draw(&mut rig);
    assert!(rig.shows("Jump points need a maze of tiles, with no mud"));
}

#[test]
fn a_scroll_that_starts_on_a_number_or_a_slider_only_scrolls() {
    let mut rig = Rig::phone("print");
    let book = rig.ui.get_by_label("Book").rect().center();
    stroke(&mut rig, book, Vec2::ZERO);
    let count = |rig: &Rig| rig.ui.get_by_role_and_label(Role::TextInput, "Mazes").rect().center();
    rig.ui.get_by_role_and_label(Role::TextInput, "Mazes").scroll_to_me();
    rig.wait();
    let before = count(&rig);
    stroke(&mut rig, before, vec2(8.0, -90.0));
    assert!(rig.typed_in("Mazes") == "20" && count(&rig).y < before.y - 30.0);

    let mut rig = Rig::phone("");
    rig.click("Options");
    let loops = |rig: &Rig| {
        let slider = rig.ui.get_by_role_and_label(Role::Slider, "Loops");
        (slider.rect().center(), slider.accesskit_node().numeric_value().unwrap())
    };
    rig.ui.get_by_role_and_label(Role::Slider, "Loops").scroll_to_me();
    rig.wait();
    let at = loops(&rig).0;
    stroke(&mut rig, at, vec2(4.0, -30.0));
    rig.wait();
    let (at, value) = loops(&rig);
    assert_eq!(value, 0.0);
    stroke(&mut rig, at, vec2(40.0, 2.0));
    assert!(loops(&rig).1 > 50.0);
}

#[test]
fn options_open_at_their_top_with_start_in_view() {
    let mut rig = Rig::phone("");
    rig.click("Options");
    let tops =
        |rig: &Rig| ["Start", "Hexagons"].map(|label| rig.ui.get_by_label(label).rect().top());
    rig.wait();
    let before = tops(&rig);
    rig.ui.get_by_label("Fog").scroll_to_me();
    rig.wait();
    assert!(tops(&rig)[0] == before[0] && tops(&rig)[1] < before[1]);
    rig.click("Close");
    rig.click("Options");
    assert_eq!(tops(&rig), before);
    rig.click("Hexagons");
    rig.click("Start");
    let extent = rig.maze().grid().bounds().size();
    assert!(extent.y > 1.3 * extent.x);
}

#[test]
fn nothing_speaks_of_keys_to_a_finger() {
    let words = hedgerow_words::Words::default();
    for level in 1..=hedgerow_game::journey::LEVELS {
        let lesson = words.about("level", level);
        let names_keys = ["arrow keys", "Shift", "Q, E", "keys beside", "keys follow"]
            .iter()
            .any(|it| lesson.contains(it));
        assert_eq!(words.has(&format!("level-{level}-touch")), names_keys, "level {level}");
    }
    let mut rig = Rig::phone("play/level/1");
    rig.ui.set_size(vec2(844.0, 390.0));
    rig.settle();
    assert!(rig.shows("Level 1 · First steps") && rig.shows("Swipe, or drag"));
    rig.click("How to play");
    assert!(rig.shows("Pinch to zoom") && !rig.shows("Ctrl"));
}

#[test]
fn the_zoom_tray_makes_way_for_the_mouse() {
    let tray = |start| {
        let mut maze = Maze::from_tiles(99, 99, |_, _| true).unwrap();
        maze.set_ends(start, &[Place(50)]).unwrap();
        let rig = Rig::on(Machine { is_phone: true, ..Machine::default() }, Some(maze));
        rig.ui.get_by_label("Zoom in").rect().center().x
    };
    assert!(tray(Place(0)) < 195.0 && tray(Place(98 * 99)) > 195.0);
}

#[test]
fn the_labs_table_is_in_view_on_a_phone() {
    for size in [vec2(390.0, 844.0), vec2(360.0, 640.0), vec2(844.0, 390.0)] {
        let mut rig = Rig::phone("lab");
        rig.ui.set_size(size);
        rig.press(&[Key::End]);
        let row = rig.ui.get_by_label_contains("A*, promise").rect();
        assert!(row.bottom() < rig.ui.get_by_label("Position in the run").rect().top(), "{size:?}");
    }
}

fn at_position(label: Key, position: Key) -> [Event; 2] {
    let (physical_key, modifiers) = (Some(position), Modifiers::NONE);
    [true, false].map(|pressed| Event::Key {
        key: label,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    })
}

#[test]
fn walking_keys_follow_position_on_azerty_qwertz_and_dvorak() {
    let mut maze = room();
    maze.set_ends(Place(40), &[Place(0)]).unwrap();
    let mut rig = Rig::on(Machine::default(), Some(maze));
    for (label, position) in [(Key::Z, Key::W), (Key::Q, Key::A), (Key::Comma, Key::W)] {
        rig.send(at_position(label, position));
    }
    assert_eq!(rig.game().maze().position(rig.game().place()), (3, 2));

    let hexagons =
        hedgerow_lab::empty_grid(Recipe::new(Algorithm::Prim, Shape::Hex).grid().unwrap());
    let mut rig = Rig::on(Machine::default(), hexagons.ok());
    rig.send(at_position(Key::Y, Key::Z));
    assert_eq!((rig.game().way(), rig.game().moves()), (Way::Free, 1));
    rig.send(at_position(Key::Z, Key::Y));
    assert!(matches!(rig.game().way(), Way::Daily(_)));
}
