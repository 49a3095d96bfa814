use std::io::{self, Cursor, Write};

use hedgerow_draw::{Colour, Error, Fonts, Icon, Length, Marks, Paper, Picture, Size};
use hedgerow_maze::{Algorithm, Maze, Recipe, Shape, Side};

use crate::{cell_mazes, tile_maze};

struct Image {
    width: u32,
    height: u32,
    channels: usize,
    bytes: Vec<u8>,
}

impl Image {
    fn of(picture: &Picture) -> Self {
        let mut file = Vec::new();
        picture.write_png(&mut file).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        Self { width: info.width, height: info.height, channels: info.color_type.samples(), bytes }
    }

    fn at(&self, x: u32, y: u32) -> &[u8] {
        &self.bytes[(y * self.width + x) as usize * self.channels..][..self.channels]
    }
}

fn svg(picture: &Picture) -> String {
    let mut file = Vec::new();
    picture.write_svg(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn square(width: u32, height: u32) -> Maze {
    Recipe::default().with_size(width, height).generate().unwrap()
}

#[test]
fn the_pixels_of_every_shape_show_its_walls_and_its_solution() {
    for maze in cell_mazes().into_iter().filter(|maze| maze.crossings().is_empty()) {
        let path = maze.shortest_path().unwrap().unwrap();
        let mut picture = Picture::new(&maze);
        (picture.solution, picture.marks, picture.theme.wall_width) = (&path, Marks::None, 0.2);
        picture.theme.hint = Colour::hex(0xff0000);
        picture.size = Size::Cell(Length::Pixels(20.0));
        let (image, grid) = (Image::of(&picture), maze.grid());
        for cell in maze.places() {
            for side in grid.sides(cell) {
                let Some(other) = grid.neighbour(cell, side) else { continue };
                let at = (grid.edge(cell, side).unwrap().at(0.5) - grid.bounds().centre()) * 20.0;
                let [x, y] =
                    [at.x + f64::from(image.width) / 2.0, at.y + f64::from(image.height) / 2.0];
                let is_walked =
                    path.windows(2).any(|step| step == [cell, other] || step == [other, cell]);
                let expected = match maze.is_open(cell, side) {
                    true if is_walked => [255, 0, 0],
                    true => [255, 255, 255],
                    false if maze.doors().iter().any(|door| door.cell == cell) => continue,
                    false => [0, 0, 0],
                };
                assert_eq!(image.at(x as u32, y as u32), expected, "{grid:?} {cell:?} {side:?}");
            }
        }
    }
}

#[test]
fn one_pixel_pictures_are_exact_across_bands() {
    // So wide that a band holds 104 of its 109 rows.
    let maze = square(40_000, 54);
    let mut picture = Picture::new(&maze);
    picture.size = Size::OnePixel;
    let image = Image::of(&picture);
    assert_eq!((image.width, image.height), (80_001, 109));
    for cell in maze.places().step_by(97) {
        let (x, y) = maze.position(cell);
        let is_white = |across, down| image.at(2 * x + across, 2 * y + down)[0] == 255;
        assert!(is_white(1, 1));
        assert_eq!(is_white(2, 1), maze.is_open(cell, Side::EAST) || cell == maze.goals()[0]);
        assert_eq!(is_white(1, 2), maze.is_open(cell, Side::SOUTH));
    }
}

#[test]
fn a_one_pixel_solution_is_one_pixel_wide() {
    for (maze, pixels_per_move) in [(square(15, 9), 2), (tile_maze(), 1)] {
        let path = maze.shortest_path().unwrap().unwrap();
        let mut picture = Picture::new(&maze);
        (picture.solution, picture.size) = (&path, Size::OnePixel);
        let marked = Image::of(&picture)
            .bytes
            .chunks(3)
            .filter(|pixel| pixel[0] == picture.theme.hint.r)
            .count();
        assert_eq!(marked, (path.len() - 1) * pixels_per_move + 1 + maze.doors().len());
    }
}

#[test]
fn sizes_are_kept_to() {
    let maze = square(6, 4);
    let mut picture = Picture::new(&maze);
    picture.size = Size::Both(Length::Pixels(301.0), Length::Pixels(77.0));
    let image = Image::of(&picture);
    assert_eq!((image.width, image.height), (301, 77));
    picture.size = Size::Width(Length::Millimetres(25.4));
    assert_eq!(Image::of(&picture).width, 300);
    picture.dpi = Some(150.0);
    assert_eq!(Image::of(&picture).width, 150);
    assert!(svg(&picture).contains(r#"width="25.4mm""#));
}

#[test]
fn a_transparent_background_is_left_out() {
    let maze = square(6, 4);
    let mut picture = Picture::new(&maze);
    picture.theme.floor = Colour::TRANSPARENT;
    assert_eq!(Image::of(&picture).at(0, 0), [0; 4]);
    assert!(!svg(&picture).contains("#ffffff"));
    picture.size = Size::OnePixel;
    assert_eq!(Image::of(&picture).at(1, 1), [0; 4]);
}

#[test]
fn a_heat_map_runs_from_the_near_colour_to_the_far() {
    let maze = square(12, 1);
    let mut picture = Picture::new(&maze);
    (picture.heat_map, picture.size) = (true, Size::OnePixel);
    let (image, [near, _, far]) = (Image::of(&picture), picture.theme.heat);
    assert_eq!(image.at(1, 1), [near.r, near.g, near.b]);
    assert_eq!(image.at(23, 1), [far.r, far.g, far.b]);
}

#[test]
fn svg_has_plain_attributes_and_its_title_stays_text() {
    let maze = Recipe::new(Algorithm::Prim, Shape::Circle).generate().unwrap();
    let mut picture = Picture::new(&maze);
    picture.title = r"</text><a> & \ é 迷宫";
    let svg = svg(&picture);
    assert!(svg.contains(r">&lt;/text&gt;&lt;a&gt; &amp; \ é 迷宫</text>"));
    assert!(!svg.contains("style") && !svg.contains("class"));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let maze = square(30, 30);
    let with = |change: &dyn Fn(&mut Picture)| {
        let mut picture = Picture::new(&maze);
        change(&mut picture);
        picture.write_png(io::sink()).unwrap_err()
    };
    assert!(matches!(with(&|picture| picture.title = "a迷"), Error::MissingGlyph('迷')));
    let width =
        |pixels| move |picture: &mut Picture| picture.size = Size::Width(Length::Pixels(pixels));
    assert!(matches!(with(&width(40.0)), Error::TooFewPixels { .. }));
    assert!(matches!(with(&width(900_000.0)), Error::TooManyPixels { .. }));
    for error in [
        with(&width(f64::NAN)),
        with(&|picture| picture.dpi = Some(0.0)),
        with(&|picture| picture.theme.wall_width = f64::NAN),
        with(&|picture| picture.title = "\x1b[2J"),
    ] {
        assert!(matches!(error, Error::Invalid(_)), "{error}");
    }
    assert!(matches!(Fonts::default().add(b"not a font", 0), Err(Error::Font)));
    for text in ["", "0x0", "nanx100", "10x10mm", "1e9x100", "a9"] {
        assert!(text.parse::<Paper>().is_err(), "{text}");
    }
}

#[test]
fn a_failed_write_is_reported_by_every_format() {
    struct Full;
    impl Write for Full {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let maze = square(6, 4);
    let picture = Picture::new(&maze);
    for written in [picture.write_svg(Full), picture.write_png(Full), picture.write_pdf(Full)] {
        assert!(
            matches!(written, Err(Error::Io(error)) if error.kind() == io::ErrorKind::StorageFull)
        );
    }
}

#[test]
fn the_icon_is_solid_with_round_corners() {
    let pixels = Icon(32).rgba().unwrap();
    assert_eq!((pixels.len(), pixels[3], pixels[(16 * 32 + 16) * 4 + 3]), (32 * 32 * 4, 0, 255));
}

#[test]
fn a_wide_maze_gets_a_wide_sheet_whichever_way_the_paper_is_given() {
    let maze = Recipe::default().with_size(30, 12).generate().unwrap();
    for paper in [Paper::A4, Paper::A4.turned()] {
        let (mut picture, mut svg) = (Picture::new(&maze), Vec::new());
        picture.size = Size::Paper(paper);
        picture.write_svg(&mut svg).unwrap();
        assert!(String::from_utf8(svg).unwrap().contains(r#"width="297mm""#));
    }
}
