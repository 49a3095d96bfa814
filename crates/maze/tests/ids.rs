//! An ID holds its whole recipe, and a mistyped one is refused.

mod recipes;

use hedgerow_maze::{Algorithm, IdError, MazeId, Recipe, Shape, Side};
use proptest::prelude::*;

const SYMBOLS: &str = "23456789ABCDFGHJKMNPQRSTVWXYZ";

proptest! {
    #![proptest_config(recipes::config(200))]

    #[test]
    fn an_id_reads_back_in_any_case(recipe in recipes::any_recipe(3..2000u32)) {
        let id = recipe.id().unwrap();
        let text = id.to_string();
        prop_assert_eq!(text.parse(), Ok(id));
        prop_assert_eq!(format!(" {}\n", text.to_lowercase().replace('-', "")).parse(), Ok(id));
    }

    #[test]
    fn an_id_gives_the_maze_of_its_recipe(recipe in recipes::any_recipe(8..12u32)) {
        prop_assert_eq!(recipe.id().unwrap().recipe().generate(), recipe.generate());
    }

    #[test]
    fn one_wrong_or_two_swapped_symbols_are_caught(recipe in recipes::any_recipe(3..200u32)) {
        let right = recipe.id().unwrap().to_string().replace('-', "").into_bytes();
        for at in 0..right.len() {
            let mut typos = vec![right.clone(); SYMBOLS.len() + 1];
            typos.iter_mut().zip(SYMBOLS.bytes()).for_each(|(typo, symbol)| typo[at] = symbol);
            typos[SYMBOLS.len()].swap(at, at.saturating_sub(1));
            for typo in typos.into_iter().filter(|typo| *typo != right) {
                prop_assert_eq!(String::from_utf8(typo).unwrap().parse::<MazeId>(), Err(IdError::Typo));
            }
        }
    }

    #[test]
    fn whatever_passes_the_check_symbol_is_refused_or_reads_back(head in "[2-9A-DF-HYZ]{8,30}") {
        let results = SYMBOLS.chars().map(|last| format!("{head}{last}"));
        for (text, id) in results.filter_map(|text| Some((text.clone(), text.parse::<MazeId>().ok()?))) {
            prop_assert_eq!(id.to_string().replace('-', ""), text);
        }
    }
}

#[test]
fn common_ids_are_short() {
    for (entropy, &algorithm) in (u64::MAX - 20..).zip(Algorithm::ALL) {
        let recipe = Recipe::new(algorithm, Shape::Square).with_seed(Recipe::short_seed(entropy));
        assert_eq!(recipe.id().unwrap().to_string().len(), 11);
    }
}

#[test]
fn refusals_say_what_is_wrong() {
    assert_eq!("22O22-22222".parse::<MazeId>(), Err(IdError::Symbol('O')));
    assert_eq!("22P".parse::<MazeId>(), Err(IdError::Length));
    assert_eq!("2".repeat(5000).parse::<MazeId>(), Err(IdError::Length));
    assert!(!"\u{1b}[2J".parse::<MazeId>().unwrap_err().to_string().contains('\u{1b}'));
    let mut next_version = SYMBOLS.chars().map(|last| format!("92PF22222{last}").parse::<MazeId>());
    assert!(next_version.any(|id| id == Err(IdError::Newer)));
}

#[test]
fn an_edit_clears_the_id_and_a_reader_can_restore_it() {
    let mut maze = Recipe::default().generate().unwrap();
    let id = maze.id().unwrap();
    maze.set_open(maze.start(), Side::EAST, true).unwrap();
    assert_eq!(maze.id(), None);
    assert!(maze.restore_id(Recipe::default().with_size(5, 5).id().unwrap()).is_err());
    maze.restore_id(id).unwrap();
    assert_eq!(maze.id(), Some(id));
}
