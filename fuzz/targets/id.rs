//! IDs, with every check character in turn.
#![no_main]

use hedgerow_fuzz::{check_maze, check_message};
use hedgerow_maze::MazeId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for last in ('0'..='9').chain('a'..='z') {
        match format!("{text}{last}").parse::<MazeId>() {
            Ok(id) => {
                assert_eq!(id.to_string().parse(), Ok(id));
                let recipe = id.recipe();
                if recipe.width.max(recipe.height) <= 24 {
                    match recipe.generate() {
                        Ok(maze) => check_maze(&maze, text.len()),
                        Err(error) => check_message(&error.to_string()),
                    }
                }
            }
            Err(error) => check_message(&error.to_string()),
        }
    }
});
