use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use hedgerow_words::{Language, clock};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let inside = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    paths
        .flat_map(inside)
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

/// Each message, and the values that it takes.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("languages").join(language.tag()), "ftl")
    {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap());
        let resource = resource.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let key = message.id.name;
            assert!(messages.insert(key.clone(), tree).is_none(), "{file:?} defines {key} again");
        }
    }
    messages.keys().map(|key| (key.clone(), values(key, &messages))).collect()
}

/// The values in a message's printed syntax tree, and in those of the messages that it quotes.
fn values(key: &str, trees: &BTreeMap<String, String>) -> BTreeSet<String> {
    let tree = trees.get(key).unwrap_or_else(|| panic!("{key} is quoted but not defined"));
    let names = |node| tree.split(node).skip(1).map(|rest: &str| rest.split('"').nth(1).unwrap());
    let quoted = names("MessageReference").flat_map(|other| values(other, trees));
    names("VariableReference").map(str::to_owned).chain(quoted).collect()
}

#[test]
fn all_languages_have_every_message_with_the_same_values() {
    let english = messages(Language::ENGLISH);
    for language in &Language::ALL[1..] {
        let other = messages(*language);
        // The English for these is the error's own message, or the drawing crate's own words.
        let is_own =
            |key: &&String| ["failure-", "paper-", "story-"].iter().any(|it| key.starts_with(it));
        let keys = english.keys().chain(other.keys().filter(|key| !is_own(key)));
        let odd: BTreeSet<_> = keys.filter(|&key| english.get(key) != other.get(key)).collect();
        assert!(odd.is_empty(), "these differ in {language:?}: {odd:?}");
    }
}

#[test]
fn no_message_names_a_command_line_flag() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("languages");
    for file in files(&folder, "ftl").into_iter().filter(|it| !it.ends_with("terminal.ftl")) {
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(text.lines().find(|line| line.contains("--")), None, "{file:?}");
    }
}

/// A literal counts as a key where it is passed to a look-up, or begins like a defined key.
fn undefined_keys(source: &str, defined: &BTreeSet<String>) -> Vec<String> {
    let families: BTreeSet<_> = defined.iter().filter_map(|key| key.split('-').next()).collect();
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let pieces: Vec<&str> = code.split('"').collect();
    let keys = pieces.windows(2).filter_map(|pair| {
        let (before, text) = (pair[0].trim_end(), pair[1]);
        let (family, rest) = text.split_once('-')?;
        let is_kebab = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let follows = |calls: &[&str]| calls.iter().any(|call| before.ends_with(call));
        let is_kind = follows(&[".name(", ".about("])
            && defined.iter().any(|key| key.starts_with(&format!("{text}-")));
        let is_key = follows(&[".text(", ".format(", "Phrase::new("])
            || (families.contains(family)
                && !follows(&["Id::new(", "salt(", "push_id(", ".with("]));
        (is_kebab && is_key && !is_kind && !rest.is_empty() && !rest.ends_with('-')).then_some(text)
    });
    keys.filter(|key| !defined.contains(*key)).map(str::to_owned).collect()
}

#[test]
fn every_key_in_the_source_is_defined() {
    let defined: BTreeSet<String> =
        Language::ALL.into_iter().flat_map(|it| messages(it).into_keys()).collect();
    let sample = r#"words.text("no-such"); ["notice-nope", "game-paused", "prim-tiles"]"#;
    assert_eq!(undefined_keys(sample, &defined), ["no-such", "notice-nope"]);

    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let users = [
        "src",
        "../game/src",
        "../lab/src",
        "../printout/src",
        "../window/src",
        "../terminal/src",
        "../../src",
    ];
    let mut missing = Vec::new();
    for file in users.iter().flat_map(|folder| files(&here.join(folder), "rs")) {
        let keys = undefined_keys(&fs::read_to_string(&file).unwrap(), &defined);
        missing.extend(keys.into_iter().map(|key| format!("{key} in {}", file.display())));
    }
    assert!(missing.is_empty(), "not defined: {missing:#?}");
}

#[test]
fn the_language_follows_the_locale() {
    for locale in ["zh_CN.UTF-8", "zh-Hans-CN", "ZH", "zh_TW"] {
        assert_eq!(Language::from_locale(locale).tag(), "zh-CN");
    }
    for locale in ["", "C", "en_GB", "zha", "de_DE@euro"] {
        assert_eq!(Language::from_locale(locale), Language::ENGLISH);
    }
}

#[test]
fn the_clock_grows_hours() {
    assert_eq!(
        [41_900, 725_000, 3_723_000].map(std::time::Duration::from_millis).map(clock),
        ["0:41", "12:05", "1:02:03"]
    );
}
