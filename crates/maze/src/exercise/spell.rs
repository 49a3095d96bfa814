//! Letters spread evenly along the way through, and others as thickly everywhere else.

use super::Label;
use crate::random::Random;
use crate::{Error, Fault, Maze, Place};

/// As often as in English, roughly, so that a wrong way does not stand out by its Qs and Zs.
const DECOYS: &str = "AAAABCCDDEEEEEEFGHHHIIIIJKLLMNNNOOOOPRRRSSSTTTTUUVWY";

pub(super) fn labels(
    maze: &Maze,
    path: &[Place],
    text: &str,
    random: &mut Random,
) -> Result<Vec<Label>, Error> {
    let letters: Vec<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    let is_free = |place: &Place| !maze.is_end(*place) && maze.stair(*place).is_none();
    let along: Vec<_> = path.iter().copied().filter(is_free).collect();
    Fault::PathTooShort.unless((1..=along.len()).contains(&letters.len()))?;
    let label = |place, letter: char| Label { place, toward: None, text: letter.into() };
    let spot = |nth: usize| along[(2 * nth + 1) * along.len() / (2 * letters.len())];
    let mut labels: Vec<_> = (0..).zip(&letters).map(|(nth, &it)| label(spot(nth), it)).collect();

    let mut is_on_path = vec![false; maze.place_count()];
    path.iter().for_each(|place| is_on_path[place.index()] = true);
    let mut aside: Vec<_> =
        maze.places().filter(|it| is_free(it) && !is_on_path[it.index()]).collect();
    random.shuffle(&mut aside);
    // Even a short word on a long way has enough decoys to hide among.
    let count = (aside.len() as u64 * letters.len() as u64 / along.len() as u64) as usize;
    for &place in aside.iter().take(count.max(aside.len() / 5)) {
        let like = letters[random.index(letters.len())];
        let any = char::from(DECOYS.as_bytes()[random.index(DECOYS.len())]);
        labels.push(label(
            place,
            match like {
                'A'..='Z' => any,
                'a'..='z' => any.to_ascii_lowercase(),
                '0'..='9' => char::from(b'0' + random.below(10) as u8),
                _ => like,
            },
        ));
    }
    labels.sort_by_key(|label| label.place);
    Ok(labels)
}
