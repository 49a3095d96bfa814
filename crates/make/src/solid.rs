//! A board as a closed surface of triangles.
//!
//! Every flat face is bounded by the board's outlines, and every outline has an upright band
//! between the two faces that it bounds. So each edge belongs to exactly two triangles.

use std::io::{self, Write};

use hedgerow_draw::{Canvas, Colour};
use hedgerow_maze::geometry::{Point, Rect};
use i_triangle::int::triangulatable::IntTriangulatable;

use crate::board::Board;
use crate::board::outlines::{Line, bounds, millimetres, reversed};
use crate::note::to_a_tenth;
use crate::product::Drawing;
use crate::{Error, Options};

/// Walls past the marble's middle hold it, and leave it to be picked out.
const USUAL_HEIGHT: f64 = 0.75;
/// The marks of the ends are so deep that the marble rests in them, and no deeper than half the base.
const MARK_DEPTH: f64 = 0.6;

/// In the preview the board is turned by so many radians, and seen from so far above the table.
const TURN: f64 = -0.22;
const ELEVATION: f64 = 1.0;
const FLOOR: Colour = Colour::hex(0xf1e6cd);
const MARK: Colour = Colour::hex(0xe8590c);
const TOP: Colour = Colour::hex(0x35b0a3);
const FLANK: Colour = Colour::hex(0x0f7b73);

/// A point of the board, and its height.
type Corner = (Point, f64);

struct Facet {
    /// Anticlockwise from outside.
    corners: [Corner; 3],
    normal: Corner,
}

pub struct Solid {
    facets: Vec<Facet>,
    base: f64,
}

impl Solid {
    pub fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        let is_stacked = board.base.len() > 1;
        let usual = if is_stacked { board.passage } else { board.marble * USUAL_HEIGHT };
        let (base, height) = (options.base, options.height.unwrap_or(usual));
        if is_stacked && height <= board.marble {
            return Err(Error::TooLowToStack { marble: to_a_tenth(board.marble) });
        }
        let (plates, walls, marks) = (board.base.concat(), board.walls.concat(), &board.marks);
        let (sunken, top) = (base - MARK_DEPTH.min(base / 2.0), base + height);
        let gaps = walls.iter().chain(marks).map(reversed);
        let floor: Vec<Line> = plates.iter().cloned().chain(gaps).collect();

        let mut solid = Self { facets: Vec::new(), base };
        solid.add_face(&plates, 0.0, -1.0);
        solid.add_face(marks, sunken, 1.0);
        solid.add_face(&floor, base, 1.0);
        solid.add_face(&walls, top, 1.0);
        solid.add_bands(&plates, 0.0, base);
        solid.add_bands(&Vec::from_iter(marks.iter().map(reversed)), sunken, base);
        solid.add_bands(&walls, base, top);
        Ok(solid)
    }

    /// `facing` is 1 for upward and -1 for downward.
    fn add_face(&mut self, outlines: &[Line], height: f64, facing: f64) {
        // Delaunay's triangles, since a sliver may turn over when its corners are rounded.
        let mesh = outlines.to_vec().triangulate().into_delaunay().into_triangulation::<u32>();
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let mut corners = triangle.map(|at| (millimetres(mesh.points[at as usize]), height));
            if facing < 0.0 {
                corners.reverse();
            }
            self.facets.push(Facet { corners, normal: (Point::default(), facing) });
        }
    }

    /// The material lies to the left of each outline.
    fn add_bands(&mut self, outlines: &[Line], low: f64, high: f64) {
        for outline in outlines {
            for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                let (from, to) = (millimetres(from), millimetres(to));
                let along = (to - from) * (1.0 / from.distance(to));
                let normal = (Point::new(along.y, -along.x), 0.0);
                let halves =
                    [[(from, low), (to, low), (to, high)], [(from, low), (to, high), (from, high)]];
                self.facets.extend(halves.map(|corners| Facet { corners, normal }));
            }
        }
    }

    pub fn write_stl(&self, mut output: &mut dyn Write) -> io::Result<()> {
        let vector =
            |(Point { x, y }, z): Corner| stl_io::Vector::new([x, y, z].map(|it| it as f32));
        let triangles = self.facets.iter().map(|facet| stl_io::Triangle {
            normal: vector(facet.normal),
            vertices: facet.corners.map(vector),
        });
        stl_io::write_stl(&mut output, triangles)
    }
}

/// To the right of the eye, and away from it.
fn turned(point: Point) -> Point {
    let axis = Point::towards(TURN);
    axis * point.x + Point::new(-axis.y, axis.x) * point.y
}

fn seen((point, height): Corner) -> Point {
    let (point, tilt) = (turned(point), Point::towards(ELEVATION));
    Point::new(point.x, -point.y * tilt.y - height * tilt.x)
}

impl Drawing for Solid {
    fn bounds(&self) -> Rect {
        bounds(self.facets.iter().flat_map(|facet| facet.corners).map(seen))
    }

    fn draw(&self, canvas: &mut dyn Canvas) {
        let faces_eye = |facet: &&Facet| facet.normal.1 > 0.0 || turned(facet.normal.0).y < 0.0;
        let top = |facet: &Facet| facet.corners.iter().map(|it| it.1).fold(0.0, f64::max);
        let mut facets: Vec<&Facet> = self.facets.iter().filter(faces_eye).collect();
        // Level by level from below: the bands from the back, and then the face that they carry.
        facets.sort_by_cached_key(|facet| {
            let away = facet.corners.iter().map(|it| turned(it.0).y).sum::<f64>();
            (top(facet).to_bits(), facet.normal.1 > 0.0, (-away * 100.0) as i64)
        });
        for facet in facets {
            let shade = 0.2 + 0.18 * turned(facet.normal.0).x;
            let colour = match (facet.normal.1 > 0.0, top(facet)) {
                (true, top) if top > self.base => TOP,
                (true, top) if top < self.base => MARK,
                (true, _) => FLOOR,
                (false, top) if top > self.base => FLANK.mix(Colour::BLACK, shade),
                (false, _) => FLOOR.mix(Colour::BLACK, shade + 0.1),
            };
            let [a, b, c] = facet.corners.map(seen);
            canvas.patch(&[c, b, a], colour);
        }
    }
}
