//! Whatever is written reads back with the same walls, or is refused.

use hedgerow_files::{Error, Format, ReadOptions, WriteOptions, read, write};
use hedgerow_maze::{Algorithm, Ends, Maze, Outline, Place, Recipe, Shape, Side};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

fn written(maze: &Maze, format: Format, path: &[Place]) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    match write(&mut file, maze, format, &WriteOptions::with_path(path)) {
        Ok(()) => Some(file),
        Err(Error::CannotHold { .. }) if file.is_empty() => None,
        Err(error) => panic!("{format}: {error}"),
    }
}

fn read_back(file: &[u8]) -> Maze {
    let reading = read(file, &ReadOptions::default());
    reading.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file))).maze
}

fn assert_same_cells(maze: &Maze, read: &Maze) {
    let doors = |maze: &Maze| {
        let mut doors: Vec<_> = maze.doors().iter().map(|door| (door.cell, door.side.0)).collect();
        doors.sort();
        doors
    };
    assert_eq!((maze.grid(), maze.packed()), (read.grid(), read.packed()));
    assert!(maze.places().eq(read.places()), "the mask differs");
    assert_eq!((maze.crossings(), doors(maze)), (read.crossings(), doors(read)));
    assert_eq!((maze.start(), maze.goals()), (read.start(), read.goals()));
}

fn assert_tiles_of(maze: &Maze, tiles: &Maze) {
    let (width, height) = maze.grid().size();
    assert_eq!(tiles.grid().size(), (width * 2 + 1, height * 2 + 1));
    for cell in maze.grid().cells() {
        let (x, y) = maze.position(cell);
        let tile = tiles.grid().cell(x * 2 + 1, y * 2 + 1).unwrap();
        assert_eq!(tiles.contains(tile), maze.contains(cell));
        for side in (0..4).map(Side) {
            let is_door = maze.doors().iter().any(|door| (door.cell, door.side) == (cell, side));
            assert_eq!(tiles.is_open(tile, side), maze.is_open(cell, side) || is_door);
        }
    }
}

/// Returns the formats that refused.
fn check(maze: &Maze, path: &[Place]) -> Vec<Format> {
    let round_trip = |&format: &Format| {
        let Some(file) = written(maze, format, path) else { return true };
        let read = read_back(&file);
        // Shown if the test fails.
        println!("{format}\n{}", String::from_utf8_lossy(&file));
        match format {
            Format::Hedge | Format::Id => assert_eq!(&read, maze),
            Format::Graph if !maze.is_tiled() || maze.id().is_some() => assert_eq!(&read, maze),
            _ if maze.is_tiled() => {
                assert_eq!((read.grid(), read.packed()), (maze.grid(), maze.packed()))
            }
            Format::Text | Format::Matrix | Format::MovingAi => assert_tiles_of(maze, &read),
            Format::MicromouseBinary => assert_eq!(read.packed(), maze.packed()),
            Format::Micromouse => {
                let mut shut = maze.clone();
                shut.set_doors(&[]).unwrap();
                assert_same_cells(&shut, &read);
            }
            _ => assert_same_cells(maze, &read),
        }
        false
    };
    Format::ALL.iter().copied().filter(round_trip).collect()
}

/// The formats that have no way to hold `maze`.
fn unfit(maze: &Maze) -> Vec<Format> {
    let (width, height) = maze.grid().size();
    let is_unfit = |format: &Format| match format {
        Format::Id => maze.id().is_none(),
        Format::Hedge | Format::Graph => false,
        _ if !maze.grid().is_plain_squares() => true,
        Format::Unicode => false,
        Format::Lines | Format::Micromouse | Format::MicromouseBinary if maze.is_tiled() => true,
        Format::MicromouseBinary if width != height || width < 3 => true,
        _ => !maze.crossings().is_empty(),
    };
    Format::ALL.iter().copied().filter(is_unfit).collect()
}

prop_compose! {
    fn made()(
        algorithm in select(Algorithm::ALL),
        shape in prop_oneof![5 => Just(Shape::Square), 1 => select(Shape::ALL)],
        (width, height) in (1..14u32, 1..14u32),
        [braid, weave, terrain] in prop::array::uniform3(select(&[0, 0, 0, 40, 100][..])),
        outline in prop::option::weighted(0.2, select(Outline::ALL)),
        ends in select(Ends::ALL),
        floors in select(&[1, 1, 1, 2, 3][..]),
        seed in 0..1000u64,
    ) -> Recipe {
        let mut recipe = Recipe::new(algorithm, shape).with_size(width, height).with_seed(seed);
        (recipe.braid, recipe.weave, recipe.terrain) = (braid, weave, terrain);
        (recipe.outline, recipe.ends, recipe.floors) = (outline, ends, floors);
        recipe
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn new_mazes_are_held_by_every_format_that_fits(recipe in made(), solved: bool) {
        let Ok(maze) = recipe.generate() else { return Ok(()) };
        let path = maze.shortest_path().unwrap().filter(|_| solved).unwrap_or_default();
        let mut refused = check(&maze, &path);
        // The few cells that are left of an outline at a tiny size make no grid of lines.
        let is_scrap = maze.has_mask() && maze.places().count() < 5;
        refused.retain(|it| *it != Format::Lines || !is_scrap || unfit(&maze).contains(it));
        prop_assert_eq!(refused, unfit(&maze));
    }

    #[test]
    fn any_tiles_read_back_or_are_refused(
        (width, height) in (1..12u32, 1..12u32),
        density in 0..=255u8,
        noise in prop::collection::vec(any::<u8>(), 144),
    ) {
        let is_floor = |x, y| noise[(y * width + x) as usize] >= density;
        let Ok(maze) = Maze::from_tiles(width, height, is_floor) else { return Ok(()) };
        check(&maze, &maze.shortest_path().unwrap().unwrap_or_default());
        let refused = check(&maze, &[]);
        let is_roomy = width.min(height) >= 4 && maze.places().count() >= 2;
        prop_assert!(!is_roomy || !refused.contains(&Format::Unicode) && !refused.contains(&Format::Text));
    }

    #[test]
    fn any_walls_read_back_or_are_refused(
        (width, height) in (1..9u32, 2..9u32),
        density in 0..=255u8,
        noise in prop::collection::vec(any::<[u8; 2]>(), 81),
    ) {
        let mut maze = Maze::walled(hedgerow_maze::Grid::new(Shape::Square, width, height).unwrap()).unwrap();
        for cell in maze.grid().cells() {
            for (side, noise) in [Side::EAST, Side::SOUTH].into_iter().zip(noise[cell.index()]) {
                let _ = maze.set_open(cell, side, noise >= density);
            }
        }
        let refused = check(&maze, &[]);
        prop_assert!(refused.iter().all(|format| matches!(format, Format::Id | Format::Unicode | Format::MicromouseBinary)), "{refused:?}");
    }
}

#[test]
fn floors_rooms_and_bridges_of_every_shape_are_kept_with_no_id_to_lean_on() {
    for (&shape, seed) in Shape::ALL.iter().cycle().zip(0..20) {
        let mut recipe = Recipe::new(Algorithm::Backtracker, shape).with_seed(seed);
        (recipe.floors, recipe.room, recipe.terrain) = (1 + seed as u32 % 4, 3, 10);
        recipe.weave = if shape.can_be_bridged() { 80 } else { 0 };
        let mut maze = recipe.generate().unwrap();
        assert_eq!(maze.crossings().is_empty(), recipe.weave == 0);
        maze.set_doors(&[]).unwrap();
        assert_eq!(check(&maze, &[]), unfit(&maze), "{recipe:?}");
    }
}

#[test]
fn masked_mazes_keep_their_doors_and_margins() {
    let sizes = [(24, 24), (9, 9), (18, 10), (12, 25), (31, 17), (90, 70)];
    for (nth, &outline) in Outline::ALL.iter().enumerate() {
        for (seed, (width, height)) in (0..).zip(sizes).take(if nth < 9 { 6 } else { 1 }) {
            let mut recipe = Recipe::new(Algorithm::Kruskal, Shape::Square);
            recipe.outline = Some(outline);
            let maze = recipe.with_size(width, height).with_seed(seed).generate().unwrap();
            assert_eq!(check(&maze, &[]), unfit(&maze), "{outline:?} {width}x{height}");
        }
    }
}

#[test]
fn tiny_mazes_read_back_with_their_paths_drawn_in() {
    for &algorithm in Algorithm::ALL {
        for (width, height, seed) in (0..64).map(|n| (n % 4 + 1, n / 4 % 4 + 1, n / 16)) {
            let recipe = Recipe::new(algorithm, Shape::Square).with_size(width, height);
            let Ok(maze) = recipe.with_seed(seed.into()).generate() else { continue };
            let path = maze.shortest_path().unwrap().unwrap();
            assert_eq!(check(&maze, &path), unfit(&maze), "{algorithm:?} {width}x{height} {seed}");
        }
    }
}

#[test]
fn a_maze_stripped_of_its_outer_wall_keeps_the_corridors_along_its_edges() {
    // Binary tree mazes have a corridor along two whole sides.
    let recipe = Recipe::new(Algorithm::BinaryTree, Shape::Square).with_size(6, 5);
    for seed in 0..12 {
        let maze = recipe.with_seed(seed).generate().unwrap();
        let mut text = Vec::new();
        hedgerow_files::write(&mut text, &maze, Format::Text, &WriteOptions::default()).unwrap();
        let text = String::from_utf8(text).unwrap().replace(['S', 'E'], " ");
        let mut rows: Vec<_> = text.lines().skip(1).take(9).map(|row| &row[1..12]).collect();
        if seed % 2 == 1 {
            rows.reverse();
        }
        let floor = rows.concat().matches(' ').count();
        let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
        for text in [rows.join("\n"), trimmed.join("\n")] {
            let read = hedgerow_files::read(text.as_bytes(), &ReadOptions::default()).unwrap().maze;
            assert_eq!((read.grid().size(), read.places().count()), ((11, 9), floor), "\n{text}");
        }
    }
}
