//! Reads the text in which the pictures and the letters are drawn. A picture is about 100 wide.
//!
//! | Line | Means |
//! |---|---|
//! | `picture NAME PAINT` | Begins a picture, whose body has this paint |
//! | `ends X Y X Y` | The start and the goal lie near these points of the border |
//! | `body SHAPE` | A part of what the maze fills |
//! | `back PAINT SHAPE` | Behind the body |
//! | `over PAINT SHAPE`, `eye X Y RADIUS` | Before the body, and the maze goes round it |
//! | `line PATH` | A line over all of it |
//! | `post X Y` | An eye on the nearest corner of the cells, where it blocks no passage |
//! | `pair LINE` | That line, and its mirror image |
//!
//! A shape is `oval X Y ACROSS DOWN`, `box X Y WIDTH HEIGHT ROUNDING`, `poly X Y ...`, `path PATH`
//! or `stroke RADIUS PATH`. A path has the `M`, `L`, `Q` and `C` of SVG.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{Layer, Part, Ring};
use crate::geometry::Point;

const MIRROR: f64 = 100.0;
const PUPIL: f64 = 0.56;
/// The straight pieces of a curve.
const PIECES: u32 = 28;

/// A picture as it is written.
#[derive(Default)]
pub(super) struct Sketch {
    pub(super) paint: &'static str,
    pub(super) body: Vec<Ring>,
    pub(super) parts: Vec<Part>,
    pub(super) ends: Option<[Point; 2]>,
    pub(super) posts: Vec<Point>,
}

fn numbers(text: &str) -> Vec<f64> {
    text.split_whitespace().map(|word| word.parse().expect("the art holds numbers")).collect()
}

fn points(text: &str) -> Vec<Point> {
    numbers(text).chunks(2).map(|pair| Point::new(pair[0], pair[1])).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

pub(super) fn picture(source: &'static str, name: &str) -> Option<Sketch> {
    let text = source.split("\npicture ").find(|text| first_word(text).0 == name)?;
    let mut lines = text.lines();
    let mut sketch = Sketch { paint: first_word(lines.next()?).1, ..Sketch::default() };
    for line in lines.filter(|line| !line.is_empty()) {
        match line.strip_prefix("pair ") {
            Some(line) => [false, true].into_iter().for_each(|side| sketch.add(line, side)),
            None => sketch.add(line, false),
        }
    }
    Some(sketch)
}

impl Sketch {
    fn add(&mut self, line: &'static str, is_mirrored: bool) {
        let place = |at: Point| if is_mirrored { Point::new(MIRROR - at.x, at.y) } else { at };
        let placed = |rings: Vec<Ring>| -> Vec<Ring> {
            rings.into_iter().map(|ring| ring.into_iter().map(place).collect()).collect()
        };
        let mut part = |layer, paint, rings| {
            self.parts.push(Part { layer, paint, rings: placed(rings) });
        };
        let (role, rest) = first_word(line);
        let (paint, painted) = first_word(rest);
        match role {
            "back" => part(Layer::Back, paint, shape(painted)),
            "over" => part(Layer::Over, paint, shape(painted)),
            "line" => part(Layer::Line, "black", path(rest)),
            "eye" => {
                let [x, y, radius] = numbers(rest)[..] else { panic!("{line} is no eye") };
                for (paint, radius) in [("white", radius), ("black", radius * PUPIL)] {
                    part(Layer::Over, paint, vec![disc(Point::new(x, y), radius)]);
                }
            }
            "body" => self.body.extend(placed(shape(rest))),
            "post" => self.posts.push(place(points(rest)[0])),
            "ends" => self.ends = points(rest).try_into().ok(),
            _ => panic!("the art has no {role}"),
        }
    }
}

/// Rings that may overlap, and whose union is the shape.
fn shape(text: &str) -> Vec<Ring> {
    let (kind, rest) = first_word(text);
    match kind {
        "poly" => vec![points(rest)],
        "path" => path(rest),
        "stroke" => {
            let (radius, line) = first_word(rest);
            let (radius, lines) = (numbers(radius)[0], path(line));
            let steps = lines.iter().flat_map(|line| line.windows(2));
            steps.map(|step| capsule(step[0], step[1], radius)).collect()
        }
        _ => vec![match (kind, &numbers(rest)[..]) {
            ("oval", &[x, y, across, down]) => {
                arc(Point::new(x, y), Point::new(across, down), 0.0, TAU).collect()
            }
            ("box", &[x, y, width, height, radius]) => {
                let (left, right) = (x + radius, x + width - radius);
                let (top, bottom) = (y + radius, y + height - radius);
                let corners = [(right, bottom), (left, bottom), (left, top), (right, top)];
                let round = |(nth, (x, y)): (u8, (f64, f64))| {
                    let radii = Point::new(radius, radius);
                    arc(Point::new(x, y), radii, f64::from(nth) * FRAC_PI_2, FRAC_PI_2)
                };
                (0..).zip(corners).flat_map(round).collect()
            }
            _ => panic!("{text} is no shape"),
        }],
    }
}

fn arc(centre: Point, radii: Point, start: f64, sweep: f64) -> impl Iterator<Item = Point> {
    let count = (sweep * radii.x.max(radii.y).sqrt() * 3.0).ceil().max(1.0) as u32;
    (0..=count).map(move |nth| {
        let unit = Point::towards(start + sweep * f64::from(nth) / f64::from(count));
        centre + Point::new(unit.x * radii.x, unit.y * radii.y)
    })
}

pub(super) fn disc(centre: Point, radius: f64) -> Ring {
    arc(centre, Point::new(radius, radius), 0.0, TAU).collect()
}

fn capsule(from: Point, to: Point, radius: f64) -> Ring {
    let (radii, left) = (Point::new(radius, radius), (to - from).angle() - FRAC_PI_2);
    arc(to, radii, left, PI).chain(arc(from, radii, left + PI, PI)).collect()
}

/// One line for each `M`.
pub(super) fn path(text: &str) -> Vec<Ring> {
    let mut lines: Vec<Ring> = Vec::new();
    let commands = text.chars().filter(char::is_ascii_uppercase);
    let arguments = text.split(|symbol: char| symbol.is_ascii_uppercase()).skip(1);
    for (command, points) in commands.zip(arguments.map(points)) {
        match lines.last_mut() {
            Some(line) if command == 'L' => line.extend(points),
            Some(line) if command != 'M' => {
                let handles = [&line[line.len() - 1..], &points].concat();
                line.extend(
                    (1..=PIECES).map(|nth| on_curve(&handles, f64::from(nth) / f64::from(PIECES))),
                );
            }
            _ => lines.push(points),
        }
    }
    lines
}

/// De Casteljau's construction.
fn on_curve(handles: &[Point], share: f64) -> Point {
    let nearer: Vec<_> = handles.windows(2).map(|pair| pair[0].lerp(pair[1], share)).collect();
    if nearer.is_empty() { handles[0] } else { on_curve(&nearer, share) }
}
