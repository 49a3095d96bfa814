//! What a micromouse prints. Its playback must come to the score that it was given.
#![no_main]

use std::sync::Arc;

use hedgerow_fuzz::check_run;
use hedgerow_lab::mouse::{Arena, Goals, MouseRun, Pilot, Trial};
use hedgerow_lab::{Conversation, Exit, SavedRun};
use hedgerow_maze::Recipe;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut recipe = Recipe::default().with_size(4, 3).with_seed(text.len() as u64 % 4);
    recipe.braid = 100;
    let arena = Arc::new(Arena::new(&recipe.generate().unwrap(), Goals::Centre).unwrap());
    let mut trial = Trial::new(Arc::clone(&arena), 1000, &[3]).logged();
    for line in text.lines() {
        let mut reply = String::new();
        trial.hear_error(line);
        if trial.hear(line, &mut reply).is_break() {
            break;
        }
        assert!(reply.lines().count() <= 1);
    }
    trial.end(Exit::default());
    let mut run = MouseRun::new(arena, Pilot::Saved("fuzz".into()), Vec::new());
    run.follow(&mut trial);
    assert_eq!(run.score(), trial.report().score);
    check_run(SavedRun::Mice(vec![run]));
});
