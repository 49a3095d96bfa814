//! A maze: a grid, what is open on it, and where it starts and ends.

mod build;
mod edit;
mod fingerprint;
mod parts;
mod tracing;

pub use parts::{Axis, Crossing, Door, Terrain};
pub use tracing::Tracing;

use std::sync::Arc;

use crate::bits::Bits;
use crate::geometry::Point;
use crate::grid::Sides;
use crate::mask::Kept;
use crate::rules::Rules;
use crate::{Exercise, Grid, Label, MazeId, Place, Position, Side};

/// A maze of cells with thin walls between them, or of tiles that are each floor or wall.
///
/// The start and the goals are always places where one can stand, and there is always a goal. No
/// cell has two stairs, and the rules fit. Nothing else is promised: a maze may have loops, and
/// parts that cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) id: Option<MazeId>,
    pub(crate) grid: Grid,
    pub(crate) tiled: bool,
    /// A bit per tile, or per passage as `Lattice::passage` numbers them. A bit that leads off the
    /// grid or to an absent cell is never set, so searches need not check for edges.
    pub(crate) open: Bits,
    /// Cells or tiles that a mask has cut away.
    pub(crate) absent: Option<Bits>,
    /// Sorted by cell.
    pub(crate) crossings: Vec<Crossing>,
    /// One entry per cell, or none where all is ground.
    pub(crate) terrain: Vec<Terrain>,
    pub(crate) doors: Vec<Door>,
    pub(crate) start: Place,
    pub(crate) goals: Vec<Place>,
    pub(crate) rules: Rules,
    pub(crate) tracing: Option<Tracing>,
    pub(crate) exercise: Option<Arc<(Exercise, Vec<Label>)>>,
    pub(crate) silhouette: Kept,
}

impl Maze {
    /// The ID that gives this maze. One that was read from a drawing, masked by a [`Mask`](crate::Mask)
    /// or edited has none.
    pub fn id(&self) -> Option<MazeId> {
        self.id
    }

    /// The grid that the cells or tiles lie on.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether walls are whole tiles, and not lines between cells.
    #[inline]
    pub fn is_tiled(&self) -> bool {
        self.tiled
    }

    /// Where the player starts.
    pub fn start(&self) -> Place {
        self.start
    }

    /// The places to reach; at least one.
    pub fn goals(&self) -> &[Place] {
        &self.goals
    }

    /// The things that make it a puzzle. [`step`](Self::step) and [`exits`](Self::exits) know only
    /// the walls; [`make_move`](Self::make_move) follows the rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether it has any rule.
    #[inline]
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// The gaps in the outer wall of a cell maze.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The crossings, in the order of their cells.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// One more than the highest place number. It counts wall tiles and masked cells too.
    #[inline]
    pub fn place_count(&self) -> usize {
        self.grid.cell_count() as usize + self.crossings.len()
    }

    /// Every place where one can stand, in order.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> + '_ {
        (0..self.place_count() as u32).map(Place).filter(|&place| self.contains(place))
    }

    /// Whether one can stand on `place`.
    #[inline]
    pub fn contains(&self, place: Place) -> bool {
        if place.0 >= self.grid.cell_count() {
            place.index() < self.place_count()
        } else if self.tiled {
            self.open.get(place.index())
        } else {
            !self.is_masked_out(place)
        }
    }

    /// Whether a mask has cut any cell away.
    pub fn has_mask(&self) -> bool {
        self.absent.is_some()
    }

    /// Whether a mask has cut `cell` away, so that it is neither floor nor wall.
    #[inline]
    pub fn is_masked_out(&self, cell: Place) -> bool {
        let absent = self.absent.as_ref();
        absent.is_some_and(|absent| cell.0 < self.grid.cell_count() && absent.get(cell.index()))
    }

    /// Whether `place` runs under a bridge.
    #[inline]
    pub fn is_tunnel(&self, place: Place) -> bool {
        self.tunnel_crossing(place).is_some()
    }

    #[inline]
    fn tunnel_crossing(&self, place: Place) -> Option<&Crossing> {
        self.crossings.get(place.0.checked_sub(self.grid.cell_count())? as usize)
    }

    #[inline]
    fn crossing_index(&self, cell: Place) -> Option<usize> {
        self.crossings.binary_search_by_key(&cell, |crossing| crossing.cell).ok()
    }

    /// The crossing whose bridge or tunnel `place` is.
    pub fn crossing_at(&self, place: Place) -> Option<Crossing> {
        self.crossing_index(self.cell_of(place)).map(|index| self.crossings[index])
    }

    /// The cell that `place` lies in: itself, unless it is a tunnel.
    #[inline]
    pub fn cell_of(&self, place: Place) -> Place {
        self.tunnel_crossing(place).map_or(place, |crossing| crossing.cell)
    }

    /// The column and row of `place` within its floor; on a circle, its slot and ring.
    #[inline]
    pub fn position(&self, place: Place) -> (u32, u32) {
        self.grid.position(self.cell_of(place))
    }

    /// The floor of `place`, from 0.
    #[inline]
    pub fn floor_of(&self, place: Place) -> u32 {
        self.grid.floor_of(self.cell_of(place))
    }

    /// The position of `place`, with its floor.
    pub fn locate(&self, place: Place) -> Position {
        self.grid.locate(self.cell_of(place))
    }

    /// The stair that leaves `place`, as [`Side::UP`] or [`Side::DOWN`], and where it leads.
    #[inline]
    pub fn stair(&self, place: Place) -> Option<(Side, Place)> {
        let by = |side| Some((side, self.open_neighbour(place, side)?));
        by(Side::UP).or_else(|| by(Side::DOWN))
    }

    /// The foot and the head of every stair, in the order of their feet.
    pub fn stairs(&self) -> impl Iterator<Item = (Place, Place)> + '_ {
        let feet = 0..self.grid.cell_count() - self.grid.cells_per_floor();
        feet.map(Place).filter_map(|foot| Some((foot, self.open_neighbour(foot, Side::UP)?)))
    }

    /// The two sides that the bridge of `crossing` joins, and the two that its tunnel joins, if its
    /// cell has such passages.
    pub fn crossing_sides(&self, Crossing { cell, bridge }: Crossing) -> Option<[[Side; 2]; 2]> {
        let mut open = (cell.0 < self.grid.cell_count()).then(|| self.open_sides(cell))?.map(Side);
        let line = |side: Side| Some([side, self.grid.opposite(cell, side)?]);
        let first = line(open.next()?)?;
        let second = line(open.find(|side| !first.contains(side))?)?;
        Some(if bridge == Axis::Vertical { [first, second] } else { [second, first] })
    }

    /// The open sides of a cell of the grid, those of a tunnel under it included.
    #[inline]
    pub(crate) fn open_sides(&self, cell: Place) -> Sides {
        if self.tiled {
            let open = self.grid.walls(cell).filter(|&side| self.is_open(cell, side));
            return Sides(open.map(|side| 1 << side.0).sum());
        }
        self.grid.sides_by_bit(
            cell,
            #[inline(always)]
            |bit| self.open.get(bit),
        )
    }

    /// The sides of `crossing` that its tunnel joins.
    #[inline]
    fn tunnel_sides(&self, Crossing { cell, bridge }: Crossing) -> u32 {
        let open = self.open_sides(cell).0;
        let lowest = Side(open.trailing_zeros() as u8);
        let first = 1 << lowest.0 | 1 << self.grid.opposite(cell, lowest).unwrap_or(lowest).0;
        if bridge == Axis::Vertical { open & !first } else { first }
    }

    /// The sides by which `place` can be left.
    #[inline]
    pub(crate) fn exit_sides(&self, place: Place) -> Sides {
        if let Some(&crossing) = self.tunnel_crossing(place) {
            return Sides(self.tunnel_sides(crossing));
        }
        if place.0 >= self.grid.cell_count() {
            return Sides::default();
        }
        let under = self.crossing_index(place).map(|at| self.tunnel_sides(self.crossings[at]));
        Sides(self.open_sides(place).0 & !under.unwrap_or(0))
    }

    /// Where an exit of `place` leads, and the side that leads back from there.
    #[inline]
    pub(crate) fn take_exit(&self, place: Place, side: u8) -> (Place, u8) {
        let (next, back) = self.grid.cross(self.cell_of(place).0, side);
        let is_under =
            |&index: &usize| Sides(self.tunnel_sides(self.crossings[index])).contains(back);
        let tunnel = self.crossing_index(Place(next)).filter(is_under);
        (Place(tunnel.map_or(next, |index| self.grid.cell_count() + index as u32)), back)
    }

    /// The middle of `place`, in maze units.
    pub fn centre(&self, place: Place) -> Point {
        match &self.tracing {
            Some(tracing) => self.traced_centre(place, tracing),
            None => self.grid.centre(self.cell_of(place)),
        }
    }

    /// Whether a passage joins `cell` to the cell across `side`. A door is not a passage.
    #[inline]
    pub fn is_open(&self, cell: Place, side: Side) -> bool {
        self.open_neighbour(cell, side).is_some()
    }

    #[inline]
    fn open_neighbour(&self, cell: Place, side: Side) -> Option<Place> {
        let (passage, other) = self.grid.passage(cell, side)?;
        let open = if self.tiled {
            self.open.get(cell.index()) && self.open.get(other.index())
        } else {
            self.open.get(passage)
        };
        open.then_some(other)
    }

    /// Where one move from `place` through `side` ends, if the way is open.
    #[inline]
    pub fn step(&self, place: Place, side: Side) -> Option<Place> {
        if self.crossings.is_empty() {
            return self.open_neighbour(place, side);
        }
        self.exit_sides(place).any(|exit| exit == side.0).then(|| self.take_exit(place, side.0).0)
    }

    /// The open sides of `place`, each with the place that it leads to.
    #[inline]
    pub fn exits(&self, place: Place) -> impl Iterator<Item = (Side, Place)> + '_ {
        self.exit_sides(place).map(move |side| (Side(side), self.take_exit(place, side).0))
    }

    /// The places one move from `place`.
    #[inline]
    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        self.exits(place).map(|(_, next)| next)
    }

    pub(crate) fn is_dead_end(&self, place: Place) -> bool {
        self.exit_sides(place).0.is_power_of_two()
    }

    /// Whether any place may cost more than 1.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        !self.terrain.is_empty()
    }

    /// What covers `place`. A tunnel is always ground.
    #[inline]
    pub fn terrain(&self, place: Place) -> Terrain {
        self.terrain.get(place.index()).copied().unwrap_or_default()
    }
}
