use hedgerow_game::{Mode, ThemeChoice, journey};
use hedgerow_maze::search::Search;
use hedgerow_maze::{Algorithm, Ends, Outline, Shape, Subject};
use hedgerow_words::{Failure, Language, Words};

#[test]
fn every_choice_has_a_name_and_a_line_about_it() {
    let mut keys: Vec<String> = Vec::new();
    keys.extend(Algorithm::ALL.iter().map(|it| format!("algorithm-{it}")));
    keys.extend(Shape::ALL.iter().map(|it| format!("shape-{it}")));
    keys.extend(Ends::ALL.iter().map(|it| format!("ends-{it}")));
    keys.extend(Search::ALL.iter().map(|it| format!("search-{}", it.name())));
    keys.extend(Mode::ALL.map(|it| format!("way-{}", it.name())));
    keys.extend((1..=5).map(|it| format!("difficulty-{it}")));
    keys.extend((1..=journey::LEVELS).map(|it| format!("level-{it}")));
    keys.extend(journey::Region::ALL.map(|it| format!("region-{}", it.name())));
    keys.extend(keys.clone().iter().map(|key| format!("{key}-about")));
    keys.extend(Outline::ALL.iter().map(|it| format!("outline-{it}")));
    keys.extend(Subject::ALL.iter().map(|it| format!("subject-{}", it.name())));
    keys.extend(ThemeChoice::ALL.map(|it| format!("theme-{}", it.name())));
    keys.extend(journey::Wear::ALL.map(|it| format!("wear-{}", it.name())));
    keys.retain(|key| !Language::ALL.iter().all(|&language| Words::of(language).has(key)));
    assert!(keys.is_empty(), "not defined: {keys:?}");
}

#[test]
fn a_level_that_does_not_exist_is_refused_in_chinese_too() {
    let failure = Failure::from(journey::puzzle(0).unwrap_err());
    assert_eq!(failure.text(Language::from_locale("zh")), "关卡只有第 1 到第 96 关。");
}
