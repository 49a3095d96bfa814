//! A file of each format as the first release with it wrote it. Never change one: they must open for ever.

use hedgerow_files::{Format, Note, ReadOptions, WriteOptions, read, write};
use hedgerow_maze::{Exercise, Maze, Recipe, Shape};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open(name: &str) -> Maze {
    read(&fixture(name)[..], &ReadOptions::default()).unwrap().maze
}

fn written(maze: &Maze, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    write(&mut file, maze, format, &WriteOptions::default()).unwrap();
    file
}

#[test]
fn every_format_is_written_and_read_as_it_was() {
    let maze = open("plain.id");
    let moves = |maze: &Maze| maze.shortest_path().unwrap().unwrap().len() - 1;
    // That one holds only squares, and has its own fixture.
    for &format in Format::ALL.iter().filter(|&&format| format != Format::MicromouseBinary) {
        let name = format!("plain.{format}");
        // These two have since been mended for other programs' sake.
        if !matches!(format, Format::Graph | Format::Micromouse) {
            assert_eq!(written(&maze, format), fixture(&name), "{format}");
        }
        let expected = match format {
            Format::Text | Format::Matrix => moves(&maze) * 2,
            // With no marks, it runs from door to door.
            Format::MovingAi => moves(&maze) * 2 + 2,
            _ => moves(&maze),
        };
        assert_eq!(moves(&open(&name)), expected, "{format}");
    }
}

#[test]
fn a_hedge_file_keeps_every_part() {
    let woven = open("woven.hedge");
    assert!(woven.has_mask() && woven.has_terrain() && !woven.crossings().is_empty());
    assert!(open("tiles.hedge").is_tiled());
    assert_eq!(open("circle.hedge").grid().shape(), Shape::Circle);
    let tower = open("floors.hedge");
    assert_eq!((tower.grid().shape(), tower.grid().floors()), (Shape::Octagon, 3));
    assert!(tower.has_terrain() && !tower.crossings().is_empty());
    for name in ["woven.hedge", "tiles.hedge", "circle.hedge", "floors.hedge"] {
        let maze = open(name);
        assert_eq!(maze.id().unwrap().recipe().generate().unwrap(), maze);
        assert_eq!(written(&maze, Format::Hedge), fixture(name));
    }
}

#[test]
fn a_hedge_file_keeps_the_picture_of_a_traced_maze() {
    let maze = open("traced.hedge");
    let tracing = maze.tracing().unwrap();
    assert_eq!((tracing.size(), tracing.pixels().count()), ((55, 55), 55 * 55));
    assert_eq!(maze.shortest_path().unwrap().unwrap().len(), 33);
    assert_eq!(written(&maze, Format::Hedge), fixture("traced.hedge"));
}

#[test]
fn a_hedge_file_keeps_an_exercise_and_the_mask_of_a_smooth_border() {
    let maze = open("worksheet.hedge");
    assert_eq!(maze.exercise(), Some(Exercise::Spell("WELL DONE".parse().unwrap())));
    assert!(maze.id().is_none() && maze.labels().len() > 8 && maze.silhouette().is_some());
    assert_eq!(written(&maze, Format::Hedge), fixture("worksheet.hedge"));
}

#[test]
fn any_damage_to_a_hedge_file_is_found() {
    let is_refused = |file: &[u8]| read(file, &ReadOptions::default()).is_err();
    for file in ["woven.hedge", "floors.hedge", "cat.hedge", "ice.hedge"].map(fixture) {
        for index in 0..file.len() {
            let mut damaged = file.clone();
            damaged[index] ^= 1 << (index % 8);
            assert!(is_refused(&damaged) && is_refused(&file[..index]), "at {index}");
        }
        assert!(is_refused(&[&file[..], b"x"].concat()));
    }
}

#[test]
fn a_hedge_file_has_version_2_only_where_version_1_cannot_hold_the_maze() {
    let version = |change: fn(&mut Recipe)| {
        written(&Recipe::default().changed(change).recipe.generate().unwrap(), Format::Hedge)[8]
    };
    assert_eq!(version(|it| (it.room, it.weave) = (3, 50)), 1);
    assert_eq!(version(|it| it.shape = Shape::Hex), 1);
    assert_eq!(version(|it| (it.shape, it.weave) = (Shape::Hex, 50)), 2);
    assert_eq!(version(|it| it.shape = Shape::Octagon), 2);
    assert_eq!(version(|it| it.floors = 2), 2);
}

#[test]
fn contest_bytes_count_columns_upward_from_the_bottom_left() {
    // Up the west side, along the top, and down into the centre from the north.
    let bytes: [u8; 9] = [14, 10, 9, 15, 14, 3, 15, 15, 15];
    let as_c = format!(
        "const unsigned char maze[] = {{{}}};",
        bytes.map(|b| format!("{b:#04x}")).join(", ")
    );
    for file in [&bytes[..], as_c.as_bytes()] {
        let maze = read(file, &ReadOptions::default()).unwrap().maze;
        let path = maze.shortest_path().unwrap().unwrap();
        let path: Vec<_> = path.into_iter().map(|place| maze.position(place)).collect();
        assert_eq!(path, [(0, 2), (0, 1), (0, 0), (1, 0), (1, 1)]);
        assert_eq!(written(&maze, Format::MicromouseBinary), bytes);
    }
}

#[test]
fn a_graph_has_its_edges_under_both_names_that_networkx_has_used() {
    let json = |file: &[u8]| serde_json::from_slice::<serde_json::Value>(file).unwrap();
    let mut graph = json(&written(&open("plain.id"), Format::Graph));
    let mut released = json(&fixture("plain.graph"));
    released["links"] = released["edges"].clone();
    assert_eq!(graph, released);

    let read = |graph: &serde_json::Value| {
        read(graph.to_string().as_bytes(), &ReadOptions::default()).unwrap()
    };
    assert_eq!(read(&graph).notes, []);
    graph["edges"].as_array_mut().unwrap().pop();
    let edited = read(&graph);
    assert_eq!(edited.notes, [Note::LinksLeftOut]);
    assert_ne!(edited.maze.packed(), open("plain.id").packed());
    graph.as_object_mut().unwrap().remove("edges");
    assert_eq!(read(&graph).maze, open("plain.id"));
}
