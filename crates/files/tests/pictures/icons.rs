//! Small pictures that fit a lattice, though they are no maze.

use hedgerow_files::{Cause, Error, ReadOptions};
use image::RgbImage;

use crate::studio::*;

fn drawn(rows: &str, scale: u32) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let side = |len: usize| (len as u32 + 2) * scale;
    png(RgbImage::from_fn(side(rows[0].len()), side(rows.len()), |x, y| {
        let [x, y] = [x, y].map(|at| ((at / scale) as usize).wrapping_sub(1));
        if rows.get(y).and_then(|row| row.get(x)) == Some(&b'#') { BLACK } else { WHITE }
    }))
}

fn is_refused(file: &[u8]) -> bool {
    matches!(
        read(file),
        Err(Error::NotAMaze { cause: Cause::NoWalls, .. } | Error::Ambiguous { .. })
    )
}

#[test]
fn letters_and_icons_are_refused() {
    for icon in [
        "#..#.# #..#.. ####.# #..#.# #..#.#",
        "### #.# ### #.# ###",
        "..#.. ..#.. ##### ..#.. ..#..",
        "##### #.#.# ##### #.#.# #####",
        ".####. #....# #....# #....# #....# .####.",
        "#.#.#.# #.#.#.# #.#.#.# #.#.#.# #.#.#.#",
    ] {
        for scale in [1, 4] {
            assert!(is_refused(&drawn(icon, scale)), "{icon} at {scale}");
        }
    }
}

#[test]
fn noise_is_refused() {
    for side in 4..24 {
        let is_ink = |x, y| y > 0 && noise(side * 1000 + y * side + x) < 90;
        let file =
            png(RgbImage::from_fn(side, side, |x, y| if is_ink(x, y) { BLACK } else { WHITE }));
        assert!(is_refused(&file), "{side}: {:?}", read(&file));
    }
}

#[test]
fn a_stated_wall_shade_vouches_for_a_picture() {
    let mut options = ReadOptions::default();
    options.dark_walls = Some(true);
    let window = drawn("##### #.#.# ##### #.#.# #####", 4);
    assert_eq!(hedgerow_files::read(&window[..], &options).unwrap().maze.places().count(), 4);
}
