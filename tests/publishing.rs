//! Books to sell, worksheets, and the file that keeps a book's choices.
#![cfg(unix)]

mod common;

use std::ops::ControlFlow;

use common::Folder;
use hedgerow_draw::Fonts;
use hedgerow_draw::book::{Ages, Puzzle};
use hedgerow_printout::{Choices, Kind, file};
use hedgerow_words::Language;

const FROZEN: &str = include_str!("fixtures/book-v1.json");

fn ids(choices: &Choices) -> Vec<String> {
    let puzzles = choices.contents.make(&Fonts::default(), |_| ControlFlow::Continue(())).unwrap();
    puzzles.iter().map(|it| it.maze().id().map_or("none".into(), |id| id.to_string())).collect()
}

fn refusal(text: &str) -> String {
    file::read(text.as_bytes()).unwrap_err().text(Language::ENGLISH).into()
}

#[test]
fn a_saved_book_is_made_again_byte_for_byte_with_no_other_file() {
    let folder = Folder::new();
    for options in [
        "--ages 6-8 --count 5 --author Zoë --paper 6x9in --stock cream --cover-colour navy",
        "--mask ring.txt,rocket,🐘 --count 3 --start-mark ring.txt --goal-mark ★",
        "--shape hex --size 7x6 --weave 0.3 --braid 0.2 --gutter 7.5 --theme light --thickness 0.2 --count 2 --ends random",
        "--mixed --count 4 --difficulty 1-2 --per-page 4 --marks none --world garden --line-art",
        "--count 2 --sums add,subtract:100 --with blank-backs --address https://example.org/",
    ] {
        folder.write("ring.txt", "#######\n#######\n##...##\n##...##\n#######\n#######\n");
        folder
            .run(&format!("book -o one.pdf --cover one-cover.pdf --save book.json {options}"))
            .succeeds();
        std::fs::remove_file(folder.path("ring.txt")).unwrap();
        folder.run("book -o two.pdf --cover two-cover.pdf --open book.json").succeeds();
        assert!(folder.read("one.pdf") == folder.read("two.pdf"), "{options}");
        assert!(folder.read("one-cover.pdf") == folder.read("two-cover.pdf"), "{options}");
    }
}

#[test]
fn the_frozen_book_file_gives_its_book_however_an_editor_saved_it() {
    let choices = file::read(FROZEN.as_bytes()).unwrap();
    assert_eq!((&*choices.author, choices.contents.ages()), ("Zoë", Some(Ages::SixToEight)));
    assert_eq!(ids(&choices), include_str!("fixtures/book-v1.ids").lines().collect::<Vec<_>>());
    let edited = format!("\u{feff}\r\n{}", FROZEN.replace('\n', "\r\n"));
    assert_eq!(file::read(edited.as_bytes()).unwrap(), choices);
    let least = file::read(br#"{"hedgerow_book": 1, "contents": {"count": 3}}"#).unwrap();
    assert_eq!((least.contents.kind, ids(&least).len()), (Kind::Book, 3));
}

#[test]
fn a_bad_book_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"hedgerow_book\": 1", "\"hedgerow_book\": 2", "later Hedgerow"),
        ("hedgerow_book", "book", "not a book file"),
        ("\"author\"", "\"auther\"", "unknown field `auther`"),
        ("\"6-8\"", "\"6-9\"", "“6-9” is not one of the choices for ages"),
        ("\"rocket\"", "\"rockit\"", "“rockit”"),
        ("\"runs\": \"", "\"runs\": \"7 ", "do not fill"),
        ("\"count\": 6", "\"count\": -6", "damaged"),
    ] {
        assert!(
            FROZEN.contains(from) && refusal(&FROZEN.replace(from, to)).contains(cause),
            "{to}"
        );
    }
    let padded = |length: usize| FROZEN.to_owned() + &" ".repeat(length - FROZEN.len());
    assert!(file::read(padded(file::LARGEST).as_bytes()).is_ok());
    assert!(refusal(&padded(file::LARGEST + 1)).contains("16 MiB"));
    let with_pixels = |count: u64| {
        let picture = format!(r#"{{"pixels": {{"size": [{count}, 1], "runs": "0 {count}"}}}}"#);
        format!(r#"{{"hedgerow_book": 1, "contents": {{"stencils": [{picture}]}}}}"#)
    };
    assert!(file::read(with_pixels(file::MOST_PIXELS).as_bytes()).is_ok());
    assert!(refusal(&with_pixels(file::MOST_PIXELS + 1)).contains("100 megapixels"));
}

#[test]
fn corridors_narrow_with_age_and_chapter_on_any_number_of_threads() {
    let mut cells = Vec::new();
    for &ages in &Ages::ALL[..3] {
        let mut choices = Choices::default();
        choices.set_ages(Some(ages));
        (choices.contents.count, choices.contents.shapes) = (5, Vec::new());
        choices.contents.stencils = vec![hedgerow_maze::Outline::Egg.into()];
        let (fonts, mut made) = (Fonts::default(), Vec::new());
        for threads in [1, 3] {
            let mut selection = choices.contents.selection(&fonts).unwrap();
            selection.threads = threads;
            made.push(
                selection
                    .make(&choices.layout(&fonts).unwrap(), |_| ControlFlow::Continue(()))
                    .unwrap(),
            );
        }
        assert_eq!(made[0], made[1]);
        let counts: Vec<_> = made[0].iter().map(|it| it.maze().places().count()).collect();
        assert!(counts.is_sorted() && counts[0] < counts[4], "{counts:?}");
        cells.push(counts[0]);
    }
    assert!(cells.is_sorted() && cells[0] < 90, "{cells:?}");
}

#[test]
fn what_cannot_be_printed_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    let long = |count: usize| "a".repeat(count);
    for (arguments, cause) in [
        ("book -o b.pdf --print-on-demand --count 4".into(), "--with blank-backs"),
        ("book -o b.pdf --print-on-demand --paper a3".into(), "8.5"),
        ("book -o b.pdf --cover ./b.pdf".into(), "named twice"),
        ("book -o b.pdf --cover c.png".into(), "is a PDF"),
        ("book -o b.pdf --worksheet --with certificate".into(), "no certificate page"),
        ("book -o b.pdf --address example.org".into(), "https://"),
        ("book -o b.pdf --mask rocket,rockit".into(), "rockit is neither"),
        ("book -o b.pdf --open missing.json".into(), "missing.json"),
        ("book -o b.pdf --open missing.json --count 3".into(), "takes every choice"),
        ("new -o m.svg --reveal".into(), "needs a picture"),
        ("new -o m.svg --spell HELLO --sums add".into(), "one"),
        ("new -o m.svg --spell HELLOTHERE --size 2x2".into(), "short"),
        ("new -o m.svg --contest --size 15".into(), "even"),
        (format!("new -o m.svg --spell {}", long(46)), "45"),
        (format!("book -o b.pdf --count 1 --blurb {}", "word,".repeat(141)), "700"),
        (format!("book -o b.pdf --count 1 --address https://{}", long(113)), "120"),
    ] {
        let run = folder.run(&arguments);
        assert!(run.is_refused(cause), "{arguments}: {run:?}");
    }
    assert!(folder.names().is_empty());
    folder.run(&format!("new -o m.svg --spell {}", long(45))).succeeds();
    folder
        .shell(&format!(
            "hedgerow book --cover c.pdf --count 1 --address https://{} --blurb '{}a'",
            long(112),
            "words ".repeat(116) + "end"
        ))
        .succeeds();
}

#[test]
fn a_word_too_fine_is_warned_of_and_text_says_what_it_leaves_out() {
    let folder = Folder::new();
    assert!(
        folder
            .run("new --mask-text OLIVIA --size 20x6 -o m.svg")
            .succeeds()
            .err
            .contains("too fine")
    );
    assert!(!folder.run("new --mask-text OLIVIA -o m.svg").succeeds().err.contains("too fine"));
    assert!(folder.run("new --sums add").succeeds().err.contains("Only a picture"));
    folder.run("new --spell <b>&c -o m.svg").succeeds();
    let svg = String::from_utf8(folder.read("m.svg")).unwrap();
    assert!(svg.contains(">&lt;</text>") && svg.contains(">&amp;</text>"));
}

#[test]
fn choices_stored_by_the_first_release_still_open() {
    let stored = r#"{"contents":{"kind":"Worksheets","count":7,"per_page":2,"levels":[1,5],"shapes":["hex"],
        "outline":"heart","algorithm":"prim","size":null,"floors":1,"has_bridges":false,"ends_in_centre":false,
        "seed":5,"paper":[210.0,297.0],"gutter":8,"has_blocks":false,"thickness":11,"has_mouse":false},
        "language":"en","title":"Mine","subtitle":"","has_ids":true,"has_keys":true,"is_coloured":false,
        "colours":{"walls":"","solution":"","background":""},"file_type":"Pdf","has_solution":false,
        "has_heat_map":false,"is_transparent":false,"width":"Automatic","dpi":300}"#;
    let Choices { contents, title, .. } = Choices::from_stored(stored).unwrap();
    assert_eq!(
        (&*title, contents.count, &*contents.marks, contents.gutter),
        ("Mine", 7, "arrows", None)
    );
    assert_eq!(contents.stencils, [hedgerow_maze::Outline::Heart.into()]);
}

#[test]
fn a_list_of_names_or_messages_gives_a_sheet_for_each() {
    let folder = Folder::new();
    let made = |options: &str| {
        folder.run(&format!("book --worksheet --save sheets.json {options}")).succeeds();
        let contents = file::read(&folder.read("sheets.json")).unwrap().contents;
        contents.make(&Fonts::default(), |_| ControlFlow::Continue(())).unwrap()
    };
    let recipe = |it: &Puzzle| it.maze().id().map(|id| id.recipe()).unwrap_or_default();
    let names = made("--mask-text Zoë,Mary-Jane,Sam");
    let words = Vec::from_iter(names.iter().map(|it| recipe(it).mask_text.to_string()));
    assert_eq!(words, ["", "MARY-JANE", "SAM"]);
    assert!(names[0].maze().has_mask());
    let spelt = made("--spell because,said --count 3");
    let words = Vec::from_iter(spelt.iter().map(|it| recipe(it).spell.to_string()));
    assert_eq!(words, ["because", "said", "because"]);
    assert!(folder.run("new --spell a,b").is_refused("book --worksheet"));
    assert!(folder.run("new --sums multiply:7,multiply:8").is_refused("multiply:7-8"));
}
