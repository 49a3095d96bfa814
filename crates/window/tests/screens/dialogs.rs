//! The other ways to play, and the cards that open over the game.

use eframe::egui::{Key, Rect, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hedgerow_game::{ThemeChoice, Way};
use hedgerow_maze::{Outline, Shape};
use hedgerow_window::platform::Event;
use hedgerow_words::Language;

use crate::rig::{Machine, Rig};

#[test]
fn options_make_the_maze_and_are_remembered() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::O]);
    for choice in ["Hexagons", "Wilson", "Seasons and holidays…", "Heart", "Small", "Fog", "Start"]
    {
        rig.choose(choice);
    }
    let recipe = rig.game().maze().id().unwrap().recipe();
    assert_eq!((recipe.shape, recipe.outline), (Shape::Hex, Some(Outline::Heart)));
    assert!(rig.game().puzzle().has_fog());

    let store = rig.machine.borrow().store.clone();
    let mut next = Rig::on(Machine { store, entropy: 99, ..Machine::default() }, None);
    next.press(&[Key::N]);
    let again = next.game().maze().id().unwrap().recipe();
    assert_ne!(again, recipe);
    assert_eq!(again.with_seed(recipe.seed), recipe);
}

#[test]
fn a_file_given_to_the_options_shapes_the_maze() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::O]);
    rig.machine.borrow_mut().events.push_back(Event::Opened(b"##.##\n##.##\n##.##\n".into()));
    rig.settle();
    rig.click("Start");
    assert!(rig.game().maze().has_mask() && rig.game().maze().id().is_none());
    assert!(rig.shows("2 pieces"));
}

#[test]
fn a_won_level_opens_the_next_and_free_play_waits() {
    let mut rig = Rig::fresh();
    rig.press(&rig.winning_keys()[..3]);
    rig.click("Journey");
    rig.win();
    rig.click("Next level");
    assert_eq!(rig.game().way(), Way::Journey(2));
    rig.click("World map");
    rig.settle();
    rig.click("Level 1, First steps, 3 of 3 stars");
    assert_eq!(rig.game().way(), Way::Journey(1));
    assert!(rig.shows("Race the ghost"));
    rig.click("Free play");
    assert_eq!((rig.game().way(), rig.game().moves()), (Way::Free, 3));
}

#[test]
fn the_daily_result_is_copied_and_listed() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::Y]);
    rig.win();
    rig.press(&[Key::Escape]);
    rig.click("Copy result");
    assert!(rig.clipboard().starts_with("Hedgerow 2027-03-01"), "{}", rig.clipboard());
    rig.press(&[Key::B]);
    assert!(rig.shows("Race Daily maze, 2027-03-01"));
}

#[test]
fn a_setting_is_changed_by_keyboard_alone() {
    let mut rig = Rig::fresh();
    rig.press(&[Key::Comma]);
    for _ in 0..5 {
        if !rig.ui.get_by_label("Dark").is_focused() {
            rig.press(&[Key::Tab]);
        }
    }
    rig.press(&[Key::Enter]);
    assert_eq!(rig.ui.state().session().settings().theme, ThemeChoice::Dark);
    rig.press(&[Key::Escape]);
    assert!(!rig.shows("Reduce motion"));
}

/// The test harness has no system fonts, and panics on a glyph that it cannot draw.
#[test]
fn without_a_chinese_font_it_says_so_in_english() {
    let rig =
        Rig::on(Machine { language: Language::from_locale("zh"), ..Machine::default() }, None);
    assert!(rig.shows("Noto Sans CJK") && rig.shows("New maze"));
}

#[test]
fn every_control_is_named_and_within_the_width_of_a_small_window() {
    for size in [[1200.0, 760.0], [800.0, 600.0], [390.0, 844.0]] {
        let mut rig = Rig::fresh();
        rig.ui.set_size(Vec2::from(size));
        for key in [Key::F, Key::O, Key::B, Key::Comma, Key::Questionmark, Key::J, Key::J, Key::Y] {
            rig.press(&[key]);
            let screen = Rect::from_min_size([0.0, 0.0].into(), size.into()).expand(0.5);
            let controls = rig.ui.root().children_recursive().filter(|node| {
                node.accesskit_node().data().supports_action(eframe::egui::accesskit::Action::Focus)
            });
            let mut count = 0;
            for control in controls {
                let name = control.accesskit_node().label().unwrap_or_default();
                assert!(!name.is_empty() && !name.contains("???"), "{key:?}: {control:?}");
                let across = control.rect().x_range();
                let is_on_scrolled_map = key == Key::J && name.starts_with("Level ");
                assert!(
                    is_on_scrolled_map || screen.x_range().contains(across.max),
                    "{name} at {size:?}"
                );
                count += 1;
            }
            assert!(count > 10);
            rig.press(&[Key::Escape]);
        }
    }
}
