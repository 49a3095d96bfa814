//! Saved runs.
#![no_main]

use hedgerow_fuzz::{MOST_PLACES, check_message, check_run};
use hedgerow_lab::SavedRun;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match SavedRun::read(file) {
        Ok(saved) if saved.maze().place_count() > MOST_PLACES => {}
        Ok(saved) => check_run(saved),
        Err(error) => check_message(&error.to_string()),
    }
});
