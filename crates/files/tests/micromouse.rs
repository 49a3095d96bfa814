//! Micromouse files: what simulators need of them, and their limit.

use hedgerow_files::{Format, ReadOptions, WriteOptions, read, write};
use hedgerow_maze::{Outline, Recipe, Side};

/// The mms simulator looks at one character in the middle of each side of a cell, takes all but a
/// space for a wall, and wants a rectangle with a whole outer wall.
#[test]
fn a_simulator_sees_the_same_walls_and_no_door() {
    for outline in [None, Some(Outline::ALL[0])] {
        let mut recipe = Recipe::default().with_size(16, 16);
        recipe.outline = outline;
        let maze = recipe.generate().unwrap();
        let (path, mut file) = (maze.shortest_path().unwrap().unwrap(), Vec::new());
        write(&mut file, &maze, Format::Micromouse, &WriteOptions::with_path(&path)).unwrap();
        let lines: Vec<&[u8]> = file.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        assert_eq!(lines.iter().map(|line| line.len()).collect::<Vec<_>>(), [65; 33]);
        for cell in maze.grid().cells() {
            let (x, y) = maze.position(cell);
            let (column, line) = (x as usize * 4 + 2, y as usize * 2 + 1);
            for (side, seen) in [
                (Side::NORTH, lines[line - 1][column]),
                (Side::EAST, lines[line][column + 2]),
                (Side::SOUTH, lines[line + 1][column]),
                (Side::WEST, lines[line][column - 2]),
            ] {
                assert_eq!(seen == b' ', maze.is_open(cell, side), "{x},{y} {side:?}");
            }
        }
    }
}

#[test]
fn every_form_names_the_limit() {
    let list = |cells: &mut dyn Iterator<Item = usize>| {
        cells.map(|x| format!("{x} 0 1 1 1 1\n")).collect::<String>().into_bytes()
    };
    let c_array = |side: usize| format!("{{{}}};", "0x0F, ".repeat(side * side)).into_bytes();
    let forms = |side: usize| {
        [list(&mut (0..side)), list(&mut (0..side).rev()), vec![15; side * side], c_array(side)]
    };
    for (largest, past) in forms(256).into_iter().zip(forms(257)) {
        let read = |file: Vec<u8>| read(&file[..], &ReadOptions::default());
        assert_eq!(read(largest).unwrap().maze.grid().size().0, 256);
        assert!(read(past).unwrap_err().to_string().ends_with("the limit is 256 cells a side"));
    }
}

#[test]
fn a_binary_file_is_written_for_squares_within_the_limit() {
    let length = |width, height| {
        let (maze, mut file) = (Recipe::default().with_size(width, height).generate(), Vec::new());
        let written =
            write(&mut file, &maze.unwrap(), Format::MicromouseBinary, &Default::default());
        written.map(|()| file.len()).map_err(|error| error.cause())
    };
    assert_eq!([length(16, 16), length(256, 256)], [Ok(256), Ok(65_536)]);
    for refused in [length(257, 257), length(16, 15), length(2, 2)] {
        assert_eq!(refused, Err(Some(hedgerow_files::Cause::NeedsEqualSides)));
    }
}
