//! Each fault in a file has its own cause.

use hedgerow_files::{Cause, Error, ReadOptions, read};

fn cause_of(file: &[u8]) -> Cause {
    match read(file, &ReadOptions::default()) {
        Err(Error::Malformed { cause, .. } | Error::NotAMaze { cause, .. }) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn text_names_its_fault() {
    for (text, cause) in [
        ("+--+--+\n|     |\n+  +--+\n|     |\n", Cause::CutOff),
        ("[[0,0,1],[1,0,0],[1,0]]", Cause::UnevenRows),
        ("type octile\nheight 1\nwidth 2\nmap\n.?\n", Cause::BadValue),
        ("type octile\nheight 1\nmap\n..\n", Cause::BadHeader),
        ("22QF7-A7CBY", Cause::BadId),
        (r#"{"directed": true, "nodes": [], "edges": []}"#, Cause::NotAGrid),
        ("Dear Ada,\nthe maze is in the post.\n", Cause::NoRows),
        ("\x01\x02\x03\x04\x05", Cause::UnknownKind),
        ("version 1\n0 m.map 3 2 0 0 2 1 3\n", Cause::Scenario),
    ] {
        assert_eq!(cause_of(text.as_bytes()), cause, "{text}");
    }
}

#[test]
fn a_hedge_file_names_its_fault() {
    let whole = include_bytes!("fixtures/plain.hedge");
    let changed = |at: usize| {
        let mut file = whole.to_vec();
        file[at] ^= 2;
        file
    };
    assert_eq!(cause_of(&whole[..30]), Cause::CutOff);
    assert_eq!(cause_of(&changed(8)), Cause::NewerVersion);
    assert_eq!(cause_of(&changed(whole.len() - 1)), Cause::Damaged);
}

#[test]
fn names_are_the_variants_in_kebab_case() {
    for (index, &cause) in Cause::ALL.iter().enumerate() {
        assert_eq!(cause as usize, index);
        assert_eq!(cause.name().replace('-', ""), format!("{cause:?}").to_lowercase());
    }
}
