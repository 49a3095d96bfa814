//! The shapes of the first nine outlines. IDs depend on every number here.

use self::Part::{Limb, Oval, Polygon};
use super::Silhouette;
use crate::geometry::Point;
use crate::grid::Region;
use crate::{Grid, Outline};

type Pair = (f64, f64);

/// An outline is the union of its parts.
enum Part {
    /// A centre, and the radii across and down.
    Oval(Pair, Pair),
    /// A round-ended stroke from one centre and radius to another.
    Limb(Pair, f64, Pair, f64),
    Polygon(&'static [Pair]),
}

struct Drawing {
    extent: Pair,
    /// Whether the parts draw only the left half.
    mirrored: bool,
    parts: &'static [Part],
}

const HEART: Drawing = Drawing {
    extent: (100.0, 92.0),
    mirrored: true,
    parts: &[
        Oval((26.0, 27.0), (26.0, 27.0)),
        Polygon(&[(5.0, 43.0), (16.0, 58.0), (50.0, 93.0), (51.0, 93.0), (51.0, 25.0)]),
    ],
};

const STAR: Drawing = Drawing {
    extent: (100.0, 95.0),
    mirrored: true,
    parts: &[Polygon(&[
        (51.0, -4.0),
        (34.5, 31.0),
        (-3.0, 35.5),
        (25.0, 60.5),
        (17.5, 97.5),
        (51.0, 78.5),
    ])],
};

const CAT: Drawing = Drawing {
    extent: (88.0, 100.0),
    mirrored: false,
    parts: &[
        Oval((30.0, 29.0), (24.0, 17.0)),
        Polygon(&[(7.0, 26.0), (8.0, -3.0), (28.0, 15.0)]),
        Polygon(&[(53.0, 26.0), (52.0, -3.0), (32.0, 15.0)]),
        Limb((30.0, 52.0), 14.0, (30.0, 74.0), 25.0),
        Oval((30.0, 83.0), (30.0, 17.0)),
        Limb((14.0, 94.0), 6.0, (62.0, 94.0), 6.0),
        Limb((62.0, 94.0), 6.0, (74.0, 86.0), 6.0),
        Limb((74.0, 86.0), 6.0, (75.0, 74.0), 6.0),
        Limb((75.0, 74.0), 6.0, (73.0, 60.0), 6.0),
        Limb((73.0, 60.0), 6.0, (82.0, 49.0), 6.0),
    ],
};

const RABBIT: Drawing = Drawing {
    extent: (96.0, 100.0),
    mirrored: false,
    parts: &[
        Limb((7.0, 50.0), 7.0, (23.0, 46.0), 14.0),
        Oval((20.0, 19.0), (6.5, 20.0)),
        Limb((29.0, 38.0), 4.5, (40.0, 19.0), 7.0),
        Limb((40.0, 19.0), 7.0, (47.0, 5.0), 3.5),
        Limb((32.0, 66.0), 16.0, (57.0, 74.0), 26.0),
        Limb((27.0, 72.0), 7.0, (25.0, 94.0), 5.0),
        Limb((17.0, 95.0), 5.0, (25.0, 95.0), 5.0),
        Limb((42.0, 95.0), 5.0, (68.0, 94.0), 6.0),
        Oval((87.0, 83.0), (9.0, 9.0)),
    ],
};

const FISH: Drawing = Drawing {
    extent: (100.0, 68.0),
    mirrored: false,
    parts: &[
        Oval((39.0, 36.0), (35.0, 22.0)),
        Polygon(&[(-2.0, 37.0), (14.0, 21.0), (14.0, 51.0)]),
        Polygon(&[
            (66.0, 36.0),
            (88.0, 15.0),
            (102.0, 10.0),
            (91.0, 36.0),
            (102.0, 62.0),
            (88.0, 57.0),
        ]),
        Polygon(&[(28.0, 17.0), (42.0, 3.0), (58.0, -1.0), (55.0, 20.0)]),
        Polygon(&[(34.0, 55.0), (44.0, 66.0), (55.0, 69.0), (52.0, 53.0)]),
    ],
};

const BUTTERFLY: Drawing = Drawing {
    extent: (100.0, 80.0),
    mirrored: true,
    parts: &[
        Limb((50.0, 20.0), 6.0, (50.0, 64.0), 4.0),
        Limb((48.0, 16.0), 2.0, (40.0, 3.0), 2.5),
        Limb((42.0, 37.0), 8.0, (19.0, 26.0), 14.0),
        Limb((40.0, 35.0), 8.0, (14.0, 16.0), 14.0),
        Limb((43.0, 47.0), 7.0, (25.0, 65.0), 15.0),
    ],
};

// These three are for the shapes whose own lines cannot draw them.
const TRIANGLE: Drawing = Drawing {
    extent: (100.0, 86.6),
    mirrored: false,
    parts: &[Polygon(&[(50.0, 0.0), (100.0, 86.6), (0.0, 86.6)])],
};

const HEXAGON: Drawing = Drawing {
    extent: (100.0, 86.6),
    mirrored: true,
    parts: &[Polygon(&[(51.0, 0.0), (25.0, 0.0), (0.0, 43.3), (25.0, 86.6), (51.0, 86.6)])],
};

const DIAMOND: Drawing = Drawing {
    extent: (100.0, 100.0),
    mirrored: false,
    parts: &[Polygon(&[(50.0, 0.0), (100.0, 50.0), (50.0, 100.0), (0.0, 50.0)])],
};

/// One of the first nine outlines, which keep every cell whose middle they cover.
pub(crate) struct FirstDrawing(Outline, &'static Drawing);

impl Outline {
    pub(crate) fn first_drawing(self) -> Option<FirstDrawing> {
        let drawing = match self {
            Self::Heart => &HEART,
            Self::Star => &STAR,
            Self::Cat => &CAT,
            Self::Rabbit => &RABBIT,
            Self::Fish => &FISH,
            Self::Butterfly => &BUTTERFLY,
            Self::Triangle => &TRIANGLE,
            Self::Hexagon => &HEXAGON,
            Self::Diamond => &DIAMOND,
            _ => return None,
        };
        Some(FirstDrawing(self, drawing))
    }
}

impl Silhouette for FirstDrawing {
    fn extent(&self) -> Point {
        point(self.1.extent)
    }

    fn exactly_on(&self, grid: Grid) -> Option<Region> {
        grid.exact_outline(self.0)
    }

    fn covers(&self, mut at: Point) -> bool {
        let drawing = self.1;
        if drawing.mirrored {
            at.x = at.x.min(drawing.extent.0 - at.x);
        }
        drawing.parts.iter().any(|part| part.covers(at))
    }
}

fn point((x, y): Pair) -> Point {
    Point::new(x, y)
}

impl Part {
    fn covers(&self, at: Point) -> bool {
        match *self {
            Oval((x, y), (across, down)) => {
                Point::new((at.x - x) / across, (at.y - y) / down).length() <= 1.0
            }
            Limb(from, from_radius, to, to_radius) => {
                let (along, offset) = (point(to) - point(from), at - point(from));
                let share = (offset.dot(along) / along.dot(along)).clamp(0.0, 1.0);
                offset.distance(along * share) <= from_radius + (to_radius - from_radius) * share
            }
            Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let is_to_the_right = |&(&(x0, y0), &(x1, y1)): &(&Pair, &Pair)| {
                    (y0 > at.y) != (y1 > at.y) && at.x < x0 + (x1 - x0) * (at.y - y0) / (y1 - y0)
                };
                edges.filter(is_to_the_right).count() % 2 == 1
            }
        }
    }
}
