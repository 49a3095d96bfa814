//! Mice and solvers in the lab, with the test in the place of each program, and what the lab saves.

use std::time::Duration;

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use hedgerow_lab::{Call, Ending, Exit};
use hedgerow_maze::{Algorithm, Maze, Recipe, Shape};
use hedgerow_window::platform::Event;

use crate::rig::{Machine, Rig};

fn in_the_lab(maze: Maze, key: Key) -> Rig {
    let mut rig = Rig::on(Machine::default(), Some(maze));
    rig.press(&[Key::Num2]);
    rig.press(&[key]);
    rig
}

/// Five by five cells with no inner wall.
fn hall() -> Maze {
    hedgerow_lab::empty_grid(Recipe::default().with_size(5, 5).grid().unwrap()).unwrap()
}

fn started(rig: &Rig) -> Vec<Call> {
    std::mem::take(rig.machine.borrow_mut().calls.as_mut().unwrap())
}

fn add_program(rig: &mut Rig, button: &str, command: &str) -> Call {
    rig.click(button);
    rig.type_into("A command, or a program's file", command);
    rig.press(&[Key::Enter]);
    started(rig).pop().unwrap()
}

/// Gives the answers.
fn say(call: &Call, lines: &str) -> String {
    let (mut conversation, mut answers) = (call.conversation.lock().unwrap(), String::new());
    for line in lines.split(';') {
        match line.strip_prefix('!') {
            Some(error) => conversation.hear_error(error),
            None => assert!(conversation.hear(line, &mut answers).is_continue()),
        }
    }
    answers.replace('\n', " ")
}

fn end(call: &Call, ending: Ending) {
    call.conversation.lock().unwrap().end(Exit { ending, ..Exit::default() });
}

fn save(rig: &mut Rig, choices: &[&str]) -> (String, Vec<u8>) {
    rig.click("Save");
    choices.iter().for_each(|choice| rig.choose(choice));
    rig.machine.borrow_mut().saved.pop().unwrap()
}

/// On a machine that can start no program, as a page cannot.
fn opened_on_a_page(file: Vec<u8>) -> Rig {
    let mut rig = Rig::on(Machine { calls: None, ..Machine::default() }, None);
    rig.machine.borrow_mut().events.push_back(Event::Opened(file));
    rig.settle();
    rig.press(&[Key::End]);
    rig
}

#[test]
fn a_mouse_is_watched_as_it_runs_rewound_saved_and_opened_on_a_page() {
    let mut rig = in_the_lab(hall(), Key::M);
    let call = add_program(&mut rig, "Add a mouse", "python3 /home/ada/mice/Main.py");
    assert_eq!(call.command, "python3 /home/ada/mice/Main.py");
    assert_eq!(say(&call, "moveForward 2;!half way;turnRight"), "ack ack ");
    rig.wait();
    assert!(rig.shows("python3 mice/Main.py: 4 half steps, 1 turns") && rig.shows("half way"));
    rig.press(&[Key::Home]);
    assert!(rig.shows("python3 mice/Main.py: 0 half steps") && !rig.shows("half way"));

    say(&call, "moveForward 2");
    end(&call, Ending::Code(3));
    rig.settle();
    rig.press(&[Key::End]);
    let row = "python3 mice/Main.py, result failed, best run 7, all turns 1, crashes 0, score 7.7";
    assert!(
        rig.shows(row) && rig.shows("It failed with exit code 3.") && rig.shows("Flood fill, ")
    );

    let (name, file) = save(&mut rig, &["This run"]);
    assert!(name.ends_with(".mazerun") && !String::from_utf8_lossy(&file).contains("/home/ada"));
    let mut page = opened_on_a_page(file);
    assert!(page.shows(row) && page.shows("half way"));
    assert!(save(&mut page, &["PDF", "Picture of this step"]).1.starts_with(b"%PDF"));
    page.click("Add a mouse");
    assert!(page.shows("A page cannot start your own program"));
}

#[test]
fn reset_runs_a_mouse_again_and_a_lane_that_goes_ends_its_program() {
    let mut rig = in_the_lab(hall(), Key::M);
    let first = add_program(&mut rig, "Add a mouse", "./mouse");
    say(&first, "moveForward;moveForward;moveForward");
    rig.settle();
    rig.press(&[Key::Home, Key::ArrowRight, Key::ArrowRight, Key::R]);
    let again = started(&rig).pop().unwrap();
    assert!(!first.is_wanted() && again.is_wanted());
    assert_eq!(say(&again, "moveForward;wasReset;moveForward;wasReset"), "ack false ack true ");
    rig.click("Change ./mouse");
    rig.ui.get_by_role_and_label(Role::Button, "Flood fill").click();
    rig.settle();
    assert!(!again.is_wanted());
}

#[test]
fn a_maze_that_suits_no_mouse_leads_to_one_that_does() {
    let hexagons = Recipe::new(Algorithm::Wilson, Shape::Hex).generate().unwrap();
    let mut rig = in_the_lab(hexagons, Key::M);
    assert!(rig.shows("a micromouse needs square cells"));
    rig.click("Contest maze");
    rig.press(&[Key::End]);
    assert!(rig.shows("Flood fill, result finished") && rig.maze().grid().size() == (16, 16));
}

#[test]
fn a_solver_is_a_lane_and_a_row_and_no_file_starts_it() {
    let mut rig = in_the_lab(Maze::from_tiles(3, 2, |_, _| true).unwrap(), Key::S);
    let call = add_program(&mut rig, "Add a search", "./mine");
    assert!(
        call.conversation.lock().unwrap().opening().unwrap().starts_with(b"size 3 2\nstart 0,0")
    );
    say(&call, "expand 0,0;expand 1,0;path EESWE");
    end(&call, Ending::Exited);
    rig.settle();
    rig.press(&[Key::End]);
    let row = "./mine, promise a program, result 2 over, moves 5, cost 5, expanded 2";
    assert!(rig.shows(row));
    let table = String::from_utf8(save(&mut rig, &["Table"]).1).unwrap();
    assert_eq!(table.lines().nth(3), Some("./mine,a program,2 over,5,5,2,"));
    let chart = String::from_utf8(save(&mut rig, &["SVG", "Chart"]).1).unwrap();
    assert!(chart.contains("./mine (tells no frontier)") && chart.contains("BFS"));

    let file = save(&mut rig, &["This run"]).1;
    assert!(opened_on_a_page(file.clone()).shows(row));
    let with_command =
        String::from_utf8(file).unwrap().replace(r#""name""#, r#""command":"x","name""#);
    rig.machine.borrow_mut().events.push_back(Event::Opened(with_command.into()));
    rig.settle();
    rig.press(&[Key::E, Key::ArrowRight, Key::Enter]);
    rig.frame_after(Duration::from_secs(1));
    assert!(started(&rig).is_empty() && rig.shows("At step 1, a wall is in the way"));
}

#[test]
fn a_step_is_saved_as_it_is_zoomed() {
    let mut rig = in_the_lab(Recipe::default().with_size(40, 40).generate().unwrap(), Key::End);
    let whole = save(&mut rig, &["SVG", "Picture of this step"]).1;
    rig.press(&[Key::Plus, Key::Plus, Key::Plus]);
    let part = save(&mut rig, &["Picture of this step"]).1;
    let texts = |svg: &[u8]| String::from_utf8_lossy(svg).matches("<text").count();
    assert!(texts(&part) > 30 && texts(&part) * 4 < texts(&whole), "{}", texts(&part));
}
