//! Choosing the cells that a drawing holds, and the doors near its ends.

use super::{Drawing, Layer, encloses};
use crate::bits::Bits;
use crate::geometry::Point;
use crate::grid::Region;
use crate::mask::{Placement, Silhouette};
use crate::sets::Sets;
use crate::{Door, Error, Grid, Maze, Place};

/// The border stays so far from the middle of each cell, and from the middle of each passage, in
/// maze units. So a corridor along it is never much narrower than the others.
const CELL_CLEARANCE: f64 = 0.34;
const PASSAGE_CLEARANCE: f64 = 0.3;
/// How much further away a door may be that faces the right way, in maze units.
const FACING_WEIGHT: f64 = 0.9;

/// The cells that a drawing has chosen on one floor.
pub(crate) struct Chosen(std::rc::Rc<Bits>);

impl Silhouette for Chosen {
    fn extent(&self) -> Point {
        Point::new(1.0, 1.0)
    }

    fn covers(&self, _: Point) -> bool {
        false
    }

    fn exactly_on(&self, _: Grid) -> Option<Region> {
        let cells = std::rc::Rc::clone(&self.0);
        Some(Box::new(move |cell| cells.get(cell as usize)))
    }
}

/// The whole of a drawing, with its fins and wheels, and with holes for its eyes and windows.
impl Silhouette for Drawing {
    fn extent(&self) -> Point {
        self.bounds.size()
    }

    fn covers(&self, at: Point) -> bool {
        let at = at + self.bounds.min;
        let filled = self.parts.iter().filter(|part| part.layer != Layer::Line);
        let mut holding = filled.filter(|part| part.rings.chunks(1).any(|ring| encloses(ring, at)));
        // The body is cut back from a part, and lies close by on all sides of one that is a hole.
        let is_hole = |rings: &[super::Ring]| {
            let middle = super::bounds_of(rings.iter().flatten()).centre();
            let beyond = |&at: &Point| at + (at - middle) * (1.5 / at.distance(middle));
            rings.iter().flatten().all(|at| self.field.depth(beyond(at)) > 0.0)
        };
        self.field.depth(at) > 0.0 || holding.next().is_some_and(|part| !is_hole(&part.rings))
    }
}

impl Drawing {
    pub(super) fn placement(&self, grid: Grid) -> Placement {
        Placement::new(self.frame, grid)
    }

    pub(crate) fn cells(&self, grid: Grid) -> Result<Chosen, Error> {
        let (grid, placement) = (grid.one_floor(), self.placement(grid));
        let depth = |at: Point| self.field.depth(placement.in_silhouette(at));
        let is_clear = |at: Point, clearance: f64| {
            depth(at) >= (clearance * placement.scale).min(self.field.reach() * 0.9)
        };
        let mut cells = Bits::zeroed(grid.cell_count() as usize)?;
        grid.cells()
            .for_each(|it| cells.put(it.index(), is_clear(grid.centre(it), CELL_CLEARANCE)));
        for cell in grid.cells() {
            for side in grid.walls(cell) {
                let Some((other, edge)) = grid.neighbour(cell, side).zip(grid.edge(cell, side))
                else {
                    continue;
                };
                let are_kept = cells.get(cell.index()) && cells.get(other.index());
                if are_kept && !is_clear(edge.at(0.5), PASSAGE_CLEARANCE) {
                    let is_shallower = depth(grid.centre(cell)) < depth(grid.centre(other));
                    cells.clear(if is_shallower { cell } else { other }.index());
                }
            }
        }
        if !self.is_in_pieces {
            keep_largest_piece(&mut cells, grid)?;
        }
        Ok(Chosen(cells.into()))
    }

    /// The point of the border nearest to each end, and the way out there, in the drawing's units.
    pub(super) fn gates(&self) -> Option<[(Point, Point); 2]> {
        let step = self.field.step();
        let gate = |end: Point| {
            let around = (1..).map(|nth| f64::from(nth) * step).flat_map(|radius| {
                (0..64).map(move |nth| end + Point::towards(f64::from(nth) / 10.0) * radius)
            });
            let is_inside = self.field.depth(end) > 0.0;
            let mut across = around.take(64 * 200);
            let at = across.find(|&at| (self.field.depth(at) > 0.0) != is_inside).unwrap_or(end);
            let slope = |by: Point| self.field.depth(at - by) - self.field.depth(at + by);
            let [across, down] =
                [Point::new(4.0 * step, 0.0), Point::new(0.0, 4.0 * step)].map(slope);
            let outward = Point::new(across, down);
            (at, outward * (1.0 / outward.length().max(f64::MIN_POSITIVE)))
        };
        self.ends.map(|ends| ends.map(gate))
    }

    /// The way in on the lowest floor, and the way out on the highest.
    pub(crate) fn doors(&self, maze: &Maze) -> Option<[Door; 2]> {
        let (grid, placement) = (maze.grid.one_floor(), self.placement(maze.grid));
        let nearest = |(gate, way_out): (Point, Point), taken: Option<Place>| {
            let cells = grid.cells().filter(|&cell| maze.contains(cell) && Some(cell) != taken);
            let doors =
                cells.flat_map(|cell| grid.walls(cell).map(move |side| Door { cell, side }));
            let is_outer = |door: &Door| {
                grid.neighbour(door.cell, door.side).is_none_or(|other| !maze.contains(other))
            };
            let costed = doors.filter(is_outer).filter_map(|door| {
                let edge = grid.edge(door.cell, door.side)?;
                let distance =
                    placement.in_silhouette(edge.at(0.5)).distance(gate) / placement.scale;
                Some((distance - FACING_WEIGHT * edge.outward().snapped().dot(way_out), door))
            });
            costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, door)| door)
        };
        let [from, to] = self.gates()?;
        let entrance = nearest(from, None)?;
        let exit = nearest(to, Some(entrance.cell))?;
        let top = maze.grid.cell_count() - maze.grid.cells_per_floor();
        Some([entrance, Door { cell: Place(exit.cell.0 + top), ..exit }])
    }
}

fn keep_largest_piece(cells: &mut Bits, grid: Grid) -> Result<(), Error> {
    let mut sets = Sets::new(grid.cell_count())?;
    let kept: Vec<_> = grid.cells().filter(|cell| cells.get(cell.index())).collect();
    for &cell in &kept {
        for other in grid.neighbours(cell).filter(|other| cells.get(other.index())) {
            sets.join(cell.0, other.0);
        }
    }
    // A tie goes to the last cell, so it does not hang on how sets are joined.
    let mut sizes = vec![0_u32; grid.cell_count() as usize];
    kept.iter().for_each(|cell| sizes[sets.root(cell.0) as usize] += 1);
    let in_largest = kept.iter().max_by_key(|cell| sizes[sets.root(cell.0) as usize]);
    let largest = in_largest.map(|cell| sets.root(cell.0));
    kept.iter().for_each(|cell| cells.put(cell.index(), Some(sets.root(cell.0)) == largest));
    Ok(())
}
