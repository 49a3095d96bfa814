use std::io::Read;

use hedgerow_files::{Cause, ReadOptions};
use hedgerow_make::{Error, Format, Options, Product};
use hedgerow_maze::{Algorithm, Maze, Outline, Place, Recipe, Shape, Side};
use serde_json::{Value, json};

use crate::{changed, file, recipe, refusal};

fn read(file: &[u8]) -> Result<Maze, hedgerow_files::Error> {
    hedgerow_files::read(file, &ReadOptions::default()).map(|reading| reading.maze)
}

/// `maze` with no ID, and its doors in one order.
fn bare(mut maze: Maze) -> Maze {
    let mut doors = maze.doors().to_vec();
    doors.sort_by_key(|door| (door.cell, door.side));
    maze.set_doors(&doors).unwrap();
    let (start, goals) = (maze.start(), maze.goals().to_vec());
    maze.set_ends(start, &[&goals[..], &goals[..]].concat()).unwrap();
    maze.set_ends(start, &goals).unwrap();
    maze
}

fn edited(maze: &Maze, edit: impl FnOnce(&mut Value)) -> Result<Maze, hedgerow_files::Error> {
    let mut map = serde_json::from_slice(&file(maze, Format::Tmj, &Options::default())).unwrap();
    edit(&mut map);
    read(map.to_string().as_bytes())
}

fn layer<'a>(map: &'a mut Value, name: &str) -> &'a mut Value {
    map["layers"].as_array_mut().unwrap().iter_mut().find(|it| it["name"] == name).unwrap()
}

fn busy(recipe: &mut Recipe) {
    let rules = &mut recipe.rules;
    (rules.locks, rules.portals, rules.one_way, rules.ice) = (2, 2, 3, 20);
}

#[test]
fn a_map_opens_again_as_the_same_maze() {
    let on_both: [fn(&mut Recipe); 7] = [
        |_| {},
        |it| (it.width, it.height) = (2, 5),
        |it| (it.floors, it.room) = (3, 3),
        |it| (it.outline, it.width, it.height) = (Some(Outline::Heart), 16, 16),
        |it| it.terrain = 40,
        |it| (it.rules.cheeses, it.floors) = (3, 2),
        busy,
    ];
    let on_squares: [fn(&mut Recipe); 3] = [
        |it| it.weave = 80,
        |it| it.rules.cat = true,
        |it| (it.algorithm, it.width, it.rules.one_way) = (Algorithm::PrimTiles, 21, 2),
    ];
    let squares = on_both.iter().chain(&on_squares).map(|change| (Shape::Square, change));
    for (shape, change) in squares.chain(on_both.iter().map(|change| (Shape::Hex, change))) {
        let maze = changed(recipe(shape, 9), change);
        let path = maze.shortest_path().unwrap().unwrap();
        for format in [Format::Tmx, Format::Tmj] {
            let mut file = Vec::new();
            Product::new(&maze, &path, format, &Options::default())
                .unwrap()
                .write(&mut file)
                .unwrap();
            let again = read(&file).unwrap_or_else(|error| panic!("{:?}: {error}", maze.id()));
            assert!(bare(again) == bare(maze.clone()), "{:?} as {format:?}", maze.id());
        }
    }
}

#[test]
fn the_maps_of_version_1_open() {
    let fixtures: [(&[u8], Maze); 2] = [
        (include_bytes!("../fixtures/puzzle-v1.tmx"), changed(recipe(Shape::Square, 9), busy)),
        (
            include_bytes!("../fixtures/floors-v1.tmj"),
            changed(recipe(Shape::Hex, 4), |it| it.floors = 2),
        ),
    ];
    for (file, maze) in fixtures {
        assert!(bare(read(file).unwrap()) == bare(maze));
    }
}

#[test]
fn what_is_changed_in_tiled_counts() {
    let maze = recipe(Shape::Square, 4).generate().unwrap();
    let flipped = edited(&maze, |map| {
        let tile = &mut layer(map, "walls")["data"][9 + 2];
        *tile = json!(if *tile == 0 { 2 } else { 0 });
        // As Tiled places a tile: with no class of its own.
        let cheese = json!({"gid": 10, "x": 96, "y": 128, "width": 32, "height": 32});
        layer(map, "ends")["objects"].as_array_mut().unwrap().push(cheese);
    });
    let flipped = flipped.unwrap();
    assert_ne!(flipped.is_open(Place(0), Side::EAST), maze.is_open(Place(0), Side::EAST));
    assert_eq!(flipped.rules().cheeses, [Place(5)]);

    let remove_post = |map: &mut Value| {
        let columns = map["width"].as_u64().unwrap() as usize;
        layer(map, "walls")["data"][2 * columns + 2] = json!(0);
    };
    let tiles = edited(&maze, remove_post).unwrap();
    assert!(tiles.is_tiled() && tiles.contains(Place(2 * 9 + 2)));
    let puzzle = changed(recipe(Shape::Square, 9), busy);
    let told = |edit: &dyn Fn(&mut Value)| edited(&puzzle, edit).unwrap_err().to_string();
    assert!(told(&remove_post).contains("at tile 2,2"));
    let lose_key =
        |map: &mut Value| _ = layer(map, "rules")["objects"].as_array_mut().unwrap().remove(0);
    assert!(told(&lose_key).contains("each key needs a gate"));
    assert!(told(&|map| layer(map, "ends")["objects"][0]["x"] = json!(1e30)).contains("start"));
    assert!(told(&|map| map["properties"][1]["value"] = json!(u32::MAX)).contains("Tiled"));
    let newer = edited(&maze, |map| map["properties"][0]["value"] = json!(2));
    assert_eq!(newer.unwrap_err().cause(), Some(Cause::NewerVersion));
}

#[test]
fn the_zip_holds_the_map_and_the_picture_that_it_names() {
    let maze = recipe(Shape::Hex, 4).generate().unwrap();
    let product = Product::new(&maze, &[], Format::Tmj, &Options::default()).unwrap();
    let zipped = std::io::Cursor::new(product.zipped("a.tmj").unwrap());
    let mut archive = zip::ZipArchive::new(zipped).unwrap();
    let map: Value = serde_json::from_reader(archive.by_name("a.tmj").unwrap()).unwrap();
    let (tileset, mut picture) = (&map["tilesets"][0], Vec::new());
    archive.by_name(tileset["image"].as_str().unwrap()).unwrap().read_to_end(&mut picture).unwrap();
    let size = png::Decoder::new(std::io::Cursor::new(picture)).read_info().unwrap().info().size();
    assert_eq!(json!(size), json!([tileset["imagewidth"], tileset["imageheight"]]));
}

#[test]
fn what_tiled_cannot_hold_is_refused() {
    let tmx = |maze: Maze| refusal(&maze, Format::Tmx, &Options::default()).unwrap();
    assert_eq!(tmx(changed(recipe(Shape::Circle, 4), |_| {})), Error::NoSuchTiles(Shape::Circle));
    assert_eq!(tmx(changed(recipe(Shape::Hex, 12), |it| it.weave = 90)), Error::BridgesOnHexagons);
    let large = hedgerow_maze::Grid::new(Shape::Square, 1024, 1024).unwrap();
    assert!(matches!(tmx(Maze::walled(large).unwrap()), Error::TooManyTiles { .. }));
}
