//! Checking how a file was read, and putting it right.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Pos2, Vec2};
use egui_kittest::kittest::Queryable;
use hedgerow_draw::Picture;
use hedgerow_game::Status;
use hedgerow_maze::{Algorithm, Recipe, Shape};
use hedgerow_window::platform;
use hedgerow_words::Language;

use crate::fingers::stroke;
use crate::rig::{Machine, Rig};

/// It marks no goal.
pub const UNSURE: &str = "#######\n#S    #\n# ### #\n#   # #\n#######\n";

fn picture(shape: Shape) -> Vec<u8> {
    let maze = Recipe::new(Algorithm::Backtracker, shape).with_size(4, 4).generate().unwrap();
    let mut file = Vec::new();
    Picture::new(&maze).write_png(&mut file).unwrap();
    file
}

pub fn open(rig: &mut Rig, file: impl Into<Vec<u8>>) {
    rig.machine.borrow_mut().events.push_back(platform::Event::Opened(file.into()));
    rig.settle();
}

fn handle(rig: &Rig, name: &str) -> Pos2 {
    rig.ui.get_by_role_and_label(Role::Button, name).rect().center()
}

/// Where a tile of [`UNSURE`] is, while its ends are still at 1,1 and 5,3.
pub fn tile(rig: &Rig, x: f32, y: f32) -> Pos2 {
    let (start, goal) = (handle(rig, "Start"), handle(rig, "Goal"));
    start + Vec2::new(x - 1.0, y - 1.0) * (goal.x - start.x) / 4.0
}

fn goal(rig: &Rig) -> (u32, u32) {
    rig.maze().position(rig.maze().goals()[0])
}

#[test]
fn a_finger_drags_the_cheese_and_it_lands_on_the_floor() {
    let mut rig = Rig::phone("");
    open(&mut rig, UNSURE);
    assert!(rig.address() == "correct" && rig.shows("The ends are a guess"));
    let (from, in_wall) = (handle(&rig, "Goal"), tile(&rig, 3.0, 3.9));
    stroke(&mut rig, from, in_wall - from);
    assert!(rig.shows("Here is the path"));
    rig.click("Play it");
    assert_eq!((rig.address().starts_with("play"), goal(&rig)), (true, (3, 3)));
}

#[test]
fn a_brushed_wall_blocks_the_path_until_it_is_undone() {
    let mut rig = Rig::fresh();
    open(&mut rig, UNSURE);
    let on_path = tile(&rig, 5.0, 2.0);
    rig.click("Wall");
    rig.click_at(on_path);
    assert!(rig.shows("There is no path yet"));
    rig.press(&[Key::Enter]);
    assert_eq!(rig.address(), "correct");
    rig.click("Undo");
    assert!(!rig.shows("There is no path yet"));
}

#[test]
fn corrections_come_back_with_their_file() {
    let mut rig = Rig::fresh();
    open(&mut rig, UNSURE);
    let (from, to) = (handle(&rig, "Goal"), tile(&rig, 3.0, 3.0));
    stroke(&mut rig, from, to - from);
    rig.reload();
    assert!(rig.address().starts_with("play") && rig.shows("Open it again"));
    open(&mut rig, UNSURE);
    assert!(rig.shows("earlier corrections"));
    rig.click("To lab");
    assert_eq!((rig.address().starts_with("lab"), goal(&rig)), (true, (3, 3)));
    rig.click("Correct");
    assert_eq!(rig.address(), "correct");
}

#[test]
fn one_of_several_mazes_is_picked() {
    let mut rig = Rig::fresh();
    let text = "#####\n#S E#\n#####\n\n#######\n#S   E#\n#######\n";
    rig.send([Event::Paste(text.into())]);
    rig.click("Next");
    assert!(rig.shows("Maze 2 of 2"));
    rig.click("Play it");
    assert_eq!(rig.maze().grid().size(), (7, 3));
}

#[test]
fn an_array_is_swapped_by_a_button_and_no_message_names_a_flag() {
    let file = "int[][] grid = {\n  {1, 0, 1},\n  {0, 0, 0},\n  {1, 1, 0},\n};\n";
    let mut rig = Rig::fresh();
    open(&mut rig, file);
    assert!(!rig.shows("--"));
    rig.click("Print it");
    let before = rig.maze();
    rig.press(&[Key::Num4]);
    rig.click("Swap");
    rig.click("Print");
    assert_eq!(rig.maze().places().count(), 9 - before.places().count());
}

#[test]
fn a_phone_takes_a_photo_and_every_control_fits_it() {
    for language in Language::ALL {
        let photo = Some(picture(Shape::Square));
        let mut rig =
            Rig::on(Machine { is_phone: true, photo, language, ..Machine::default() }, None);
        let words = rig.ui.state().session().words();
        let words = if rig.shows(words.text("window-open")) { words } else { Default::default() };
        rig.click(words.text("window-open"));
        rig.click(words.text("correct-take-photo"));
        assert_eq!(rig.address(), "correct");
        let screen = rig.ui.ctx.content_rect();
        for control in [Role::Button, Role::RadioButton]
            .map(|it| rig.ui.query_all_by_role(it))
            .into_iter()
            .flatten()
        {
            assert!(screen.contains_rect(control.rect()), "{control:?}");
        }
    }
}

#[test]
fn a_round_maze_is_played_and_printed_on_its_own_picture() {
    let mut rig = Rig::fresh();
    open(&mut rig, picture(Shape::Circle));
    rig.click("Play it");
    let maze = rig.maze();
    assert!(maze.tracing().is_some() && rig.shows("next fork"));
    rig.press(&[Key::V]);
    assert!(rig.shows("no view from within"));
    rig.reload();
    assert_eq!(rig.maze(), maze);

    rig.press(&[Key::Num2]);
    rig.press(&[Key::E]);
    assert!(rig.shows("are in its picture"));
    rig.press(&[Key::Num3]);
    rig.click("Save PDF");
    assert!(rig.machine.borrow().saved[0].1.windows(6).any(|part| part == b"/Image"));

    rig.press(&[Key::Num1]);
    rig.press(&[Key::M]);
    (0..5).for_each(|_| rig.wait());
    assert_eq!(rig.game().status(), Status::Won);
    assert!(rig.game().moves() < 12, "{}", rig.game().moves());
}
