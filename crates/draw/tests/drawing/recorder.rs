use hedgerow_draw::{Canvas, Colour, TextStyle, flatten};
use hedgerow_maze::geometry::{Edge, Point};

/// Keeps what is drawn, and holds it to the promises that `Canvas` makes.
#[derive(Default)]
pub struct Recorder {
    pub scale: f64,
    pub strokes: Vec<Vec<Edge>>,
    pub polygons: Vec<Vec<Point>>,
    pub texts: Vec<String>,
}

impl Recorder {
    pub fn of(scale: f64, draw: impl FnOnce(&mut dyn Canvas)) -> Self {
        let mut recorder = Self { scale, ..Self::default() };
        draw(&mut recorder);
        recorder
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let on_strokes = self.strokes.iter().flat_map(|path| flatten(path, self.scale));
        on_strokes.chain(self.polygons.iter().flatten().copied())
    }

    pub fn distance_to_a_stroke(&self, point: Point) -> f64 {
        let to_line = |pair: &[Point]| {
            let (along, offset) = (pair[1] - pair[0], point - pair[0]);
            let share = (along.x * offset.x + along.y * offset.y) / along.length().powi(2);
            point.distance(pair[0] + along * share.clamp(0.0, 1.0))
        };
        let to_path = |path: &Vec<Edge>| {
            flatten(path, 40.0).collect::<Vec<_>>().windows(2).map(to_line).fold(f64::MAX, f64::min)
        };
        self.strokes.iter().map(to_path).fold(f64::MAX, f64::min)
    }
}

impl Canvas for Recorder {
    fn scale(&self) -> f64 {
        self.scale
    }

    fn polygon(&mut self, corners: &[Point], _: Colour) {
        for index in 0..corners.len() {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
            let turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
            assert!(turn > -1e-9, "not convex and clockwise: {corners:?}");
        }
        self.polygons.push(corners.to_vec());
    }

    fn stroke(&mut self, path: &[Edge], _: f64, _: Colour) {
        for pair in path.windows(2) {
            assert!(pair[0].at(1.0).distance(pair[1].at(0.0)) < 1e-4, "broken: {pair:?}");
        }
        self.strokes.push(path.to_vec());
    }

    fn text(&mut self, text: &str, _: Point, _: TextStyle) {
        self.texts.push(text.to_owned());
    }
}
