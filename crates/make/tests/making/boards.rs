use std::collections::BTreeMap;

use hedgerow_make::{Cut, Error, Format, Measure, Note, Options, Product, Size};
use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::Rules;
use hedgerow_maze::{Algorithm, Grid, Maze, Outline, Place, Shape};

use crate::{changed, file, recipe, refusal};

type Triangle = [[f32; 3]; 3];

fn triangles(maze: &Maze, options: &Options) -> Vec<Triangle> {
    let file = file(maze, Format::Stl, options);
    let number = |facet: &[u8], nth: usize| f32::from_le_bytes(facet.as_chunks().0[nth]);
    let triangle = |facet| [3, 6, 9].map(|first| [0, 1, 2].map(|axis| number(facet, first + axis)));
    assert_eq!(file.len(), 84 + 50 * u32::from_le_bytes(file.as_chunks().0[20]) as usize);
    file[84..].chunks(50).map(triangle).collect()
}

fn volume(triangles: &[Triangle]) -> f64 {
    let prism = |triangle: &Triangle| {
        let [a, b, c] = triangle.map(|corner| corner.map(f64::from));
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) * (a[2] + b[2] + c[2]) / 6.0
    };
    triangles.iter().map(prism).sum()
}

/// Each edge is used once in each direction.
fn is_watertight(triangles: &[Triangle]) -> bool {
    let mut uses = BTreeMap::new();
    for [a, b, c] in triangles.iter().map(|it| it.map(|corner| corner.map(f32::to_bits))) {
        [(a, b), (b, c), (c, a)].into_iter().for_each(|edge| *uses.entry(edge).or_insert(0) += 1);
    }
    uses.iter().all(|(&(a, b), &count)| a != b && count == 1 && uses.contains_key(&(b, a)))
}

/// The lines of one layer of a plan.
fn layer(maze: &Maze, options: &Options, name: &str) -> Vec<Vec<Point>> {
    let svg = String::from_utf8(file(maze, Format::Svg, options)).unwrap();
    let group = svg.split(&format!("<g id=\"{name}\"")).nth(1).unwrap().split("</g>").next();
    let line = |path: &str| {
        let path = path.split('"').next().unwrap();
        let pairs = path.trim_end_matches('Z').split('L').map(|it| it.split_once(' ').unwrap());
        let mut line =
            Vec::from_iter(pairs.map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap())));
        line.extend(path.ends_with('Z').then_some(line[0]));
        line
    };
    group.unwrap().split("d=\"M").skip(1).map(line).collect()
}

fn size(line: &[Point]) -> Point {
    let span = |of: fn(&Point) -> f64| {
        line.iter().map(of).fold(f64::MIN, f64::max) - line.iter().map(of).fold(f64::MAX, f64::min)
    };
    Point::new(span(|it| it.x), span(|it| it.y))
}

fn notes(maze: &Maze, format: Format) -> Vec<Note> {
    let path = maze.shortest_path().unwrap().unwrap();
    Product::new(maze, &path, format, &Options::default()).unwrap().notes().to_vec()
}

#[test]
fn every_shape_gives_a_watertight_solid() {
    let changes: [fn(&mut hedgerow_maze::Recipe); 4] = [
        |_| {},
        |it| (it.braid, it.floors) = (60, 2),
        |it| (it.room, it.width, it.height) = (3, 11, 9),
        |it| (it.outline, it.width, it.height) = (Some(Outline::Heart), 12, 12),
    ];
    let sizes = [(8.0, 1.6), (1.0, 0.4), (3.3, 7.0), (16.0, 2.35)];
    for &shape in Shape::ALL {
        for (nth, (change, (marble, wall))) in changes.into_iter().zip(sizes).enumerate() {
            let (size, has_open_doors) = (Size::Marble(marble), nth % 2 == 1);
            let options = Options { size, wall, has_open_doors, ..Options::default() };
            let mut solid = triangles(&changed(recipe(shape, 6), change), &options);
            assert!(is_watertight(&solid) && volume(&solid) > 0.0, "{shape} {nth}");
            solid.pop();
            assert!(!is_watertight(&solid));
        }
    }
}

#[test]
fn blocks_that_touch_at_a_corner_are_joined() {
    let chessboard = Maze::from_tiles(6, 6, |x, y| (x + y) % 2 == 0).unwrap();
    let caves = changed(recipe(Shape::Square, 21), |it| it.algorithm = Algorithm::PrimTiles);
    for maze in [chessboard, caves] {
        assert!(is_watertight(&triangles(&maze, &Options::default())));
    }
}

#[test]
fn a_solid_has_the_volume_of_its_base_and_walls() {
    let maze = recipe(Shape::Square, 5).generate().unwrap();
    let options = Options { wall: 1.0, height: Some(4.0), base: 3.0, ..Options::default() };
    // Cells are 10 mm apart: 36 posts and 36 walls between them, on a base 2 mm wider than they.
    let (base, walls) = (53.0 * 53.0 * 3.0, (36.0 + 36.0 * 9.0) * 4.0);
    let marks = (std::f64::consts::PI + 0.75 * 3f64.sqrt()) * 3.2 * 3.2 * 0.6;
    assert!((volume(&triangles(&maze, &options)) - (base + walls - marks)).abs() < 0.2);
    let open = triangles(&maze, &Options { has_open_doors: true, ..options });
    assert!((volume(&open) - (base + walls - marks - 2.0 * 9.0 * 4.0)).abs() < 0.2);
}

#[test]
fn a_side_sets_the_size_of_the_base() {
    let options = Options { size: Size::Side(150.0), ..Options::default() };
    for &shape in Shape::ALL {
        let size = size(&layer(&recipe(shape, 6).generate().unwrap(), &options, "base")[0]);
        assert!((size.x.max(size.y) - 150.0).abs() < 0.1, "{shape}: {size:?}");
    }
}

#[test]
fn the_kerf_moves_each_cut_into_the_waste() {
    let maze = changed(recipe(Shape::Square, 4), |it| it.floors = 2);
    let widths = |kerf, name| {
        let lines = layer(&maze, &Options { kerf, ..Options::default() }, name);
        [&lines[0], &lines[lines.len() - 1]].map(|line| size(line).x)
    };
    for name in ["walls", "base"] {
        let ([hole, outline], [cut_hole, cut_outline]) = (widths(0.0, name), widths(0.3, name));
        assert!((hole - cut_hole - 0.3).abs() < 0.01, "{name}");
        assert!((cut_outline - outline - 0.3).abs() < 0.01, "{name}");
    }
    assert_eq!(widths(0.0, "guide"), widths(0.3, "guide"));
}

#[test]
fn centre_lines_pass_along_each_passage_once() {
    let options = Options { cut: Cut::CentreLines, ..Options::default() };
    let lines = layer(&recipe(Shape::Square, 7).generate().unwrap(), &options, "passages");
    let steps = lines.iter().flat_map(|line| line.windows(2));
    let length: f64 = steps.map(|step| step[0].distance(step[1])).sum();
    assert!((length - 48.0 * 10.6).abs() < 0.01 && lines.len() < 10, "{length}");
}

#[test]
fn a_maze_of_blocks_gets_the_thin_walls_of_its_cells() {
    let maze = recipe(Shape::Square, 5).generate().unwrap();
    let mut text = Vec::new();
    hedgerow_files::write(&mut text, &maze, hedgerow_files::Format::Text, &Default::default())
        .unwrap();
    let blocks = hedgerow_files::read(&text[..], &Default::default()).unwrap().maze;
    assert!(blocks.is_tiled());
    let options = Options { has_open_doors: true, ..Options::default() };
    assert!(file(&blocks, Format::Dxf, &options) == file(&maze, Format::Dxf, &options));
}

#[test]
fn what_is_left_out_is_told() {
    let plain = recipe(Shape::Square, 8);
    assert_eq!(notes(&plain.generate().unwrap(), Format::Dxf).len(), 1);
    assert_eq!(notes(&plain.generate().unwrap(), Format::Stl)[1..], [Note::NoPath]);
    let puzzle = changed(plain, |it| it.rules.locks = 1);
    assert!(notes(&puzzle, Format::Dxf).contains(&Note::NoRules));
    assert_eq!(notes(&changed(plain, |it| it.floors = 3), Format::Dxf)[1], Note::Stack(3));
    let loops = notes(&changed(plain, |it| it.braid = 100), Format::Dxf);
    assert!(matches!(loops[1], Note::Pieces(2..)));
}

#[test]
fn what_cannot_be_built_is_refused() {
    let (plain, usual) = (recipe(Shape::Square, 9), Options::default());
    let stl = |maze: &Maze, options| refusal(maze, Format::Stl, &options).unwrap();
    assert_eq!(stl(&changed(plain, |it| it.weave = 90), usual), Error::Bridges);
    let mut apart = Maze::walled(Grid::new(Shape::Square, 3, 1).unwrap()).unwrap();
    apart.set_open(Place(1), hedgerow_maze::Side::EAST, true).unwrap();
    let mut rules = Rules::default();
    rules.portals.push([Place(0), Place(1)]);
    apart.set_rules(rules).unwrap();
    assert_eq!(stl(&apart, usual), Error::NeedsPortals);
    let (maze, tower) = (plain.generate().unwrap(), changed(plain, |it| it.floors = 2));
    assert_eq!(stl(&maze, Options { wall: f64::NAN, ..usual }), Error::OutOfRange(Measure::Wall));
    assert_eq!(
        stl(&maze, Options { size: Size::Side(31.0), ..usual }),
        Error::TooSmall { least: 32 }
    );
    assert_eq!(
        stl(&tower, Options { height: Some(8.0), ..usual }),
        Error::TooLowToStack { marble: 8.0 }
    );
    let long = plain.with_size(1000, 2).generate().unwrap();
    assert!(matches!(stl(&long, usual), Error::TooLong { .. }));
    let large = Maze::walled(Grid::new(Shape::Square, 257, 256).unwrap()).unwrap();
    assert!(matches!(stl(&large, usual), Error::TooManyCells { .. }));
    let wide = refusal(&maze, Format::Dxf, &Options { kerf: 4.5, ..usual });
    assert_eq!(wide, Some(Error::KerfTooWide { passage: 9.0 }));
}
