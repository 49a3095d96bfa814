//! What to say of a reading that is not sure.

use hedgerow_files::{Doubt, Note, Reading, Setting};

use super::read::flag;

/// One sentence with every doubt, and the flags that settle them. `None` if the reading is sure.
pub fn caution(reading: &Reading) -> Option<String> {
    if reading.is_sure() {
        return None;
    }
    let reasons: Vec<String> = reading.doubts.iter().map(Doubt::to_string).collect();
    let mut flags = Vec::new();
    for flag in reading.doubts.iter().flat_map(|doubt| flags_for(doubt, reading)) {
        if !flags.contains(&flag) {
            flags.push(flag);
        }
    }
    let remedy = match flags.is_empty() {
        true => "compare it with the original".into(),
        false => format!("settle it with {}", flags.join(" ")),
    };
    Some(format!("Not sure: {}; {remedy}.", reasons.join(", and ")))
}

fn flags_for(doubt: &Doubt, reading: &Reading) -> Vec<&'static str> {
    match doubt {
        Doubt::Numbers { .. } | Doubt::Coordinates => vec![flag(Setting::From), flag(Setting::To)],
        Doubt::Walls if reading.notes.contains(&Note::OnesMayBeFloor) => vec!["--wall 0|1"],
        _ => doubt.setting().map(flag).into_iter().collect(),
    }
}
