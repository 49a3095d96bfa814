//! No place or number that a caller can pass makes drawing panic.

use hedgerow_draw::{Canvas, Colour, Figure, Picture, RouteStyle, TextStyle, Theme};
use hedgerow_maze::Place;
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::{cell_mazes, tile_maze};

struct Nowhere;

impl Canvas for Nowhere {
    fn scale(&self) -> f64 {
        20.0
    }
    fn polygon(&mut self, _: &[Point], _: Colour) {}
    fn stroke(&mut self, _: &[Edge], _: f64, _: Colour) {}
    fn text(&mut self, _: &str, _: Point, _: TextStyle) {}
}

#[test]
fn a_route_that_leaps_or_leaves_the_maze_is_drawn_in_every_format() {
    for maze in cell_mazes().into_iter().step_by(2).chain([tile_maze()]) {
        let (start, goal) = (maze.start(), maze.goals()[0]);
        for route in [&[start][..], &[start, start, goal], &[Place(u32::MAX), goal, Place(1 << 30)]]
        {
            let mut picture = Picture::new(&maze);
            picture.solution = route;
            for theme in [Theme::PAPER, Theme::CLASSIC] {
                picture.theme = theme;
                let mut svg = Vec::new();
                picture.write_svg(&mut svg).unwrap();
                assert!(!String::from_utf8(svg).unwrap().contains("NaN"));
            }
            picture.write_pdf(Vec::new()).and(picture.write_png(Vec::new())).unwrap();
        }
    }
}

#[test]
fn a_figure_takes_any_view_and_thickness() {
    for maze in cell_mazes().into_iter().chain([tile_maze()]) {
        for number in [f64::NAN, f64::INFINITY, -1.0, 0.0, 1e300] {
            let mut theme = Theme::LIGHT;
            theme.wall_width = number;
            let odd_view = Rect::new(Point::new(number, 5.0), Point::new(3.0, number));
            for view in [odd_view, maze.grid().bounds()] {
                let (figure, canvas) = (Figure::new(&maze, &theme).within(view), &mut Nowhere);
                figure.floor(canvas);
                figure.fill_cell(canvas, Place(u32::MAX), Colour::BLACK);
                figure.walls(canvas);
                figure.bridges(canvas);
                figure.route(
                    canvas,
                    &[maze.start(), Place(u32::MAX)],
                    RouteStyle::Dotted,
                    theme.hint,
                );
                figure.entrance(canvas);
                figure.goal(canvas, Place(u32::MAX));
            }
            let mut picture = Picture::new(&maze);
            picture.theme = theme;
            assert!(picture.write_svg(Vec::new()).is_err());
        }
    }
}
