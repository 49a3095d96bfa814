//! Changing a maze. Every edit keeps the promises that [`Maze`] makes, or changes nothing.

use super::{Crossing, Door, Maze, Terrain};
use crate::bits::{Bits, try_filled};
use crate::rules::Rules;
use crate::{Error, Fault, MazeId, Place, Side};

impl Maze {
    /// Runs after every edit.
    fn edited(&mut self) {
        (self.id, self.tracing, self.exercise) = (None, None, None);
        self.silhouette = Default::default();
    }

    /// Gives a maze that was read from a file the ID that it was saved with. Call it last, as every
    /// edit clears the ID. The walls are taken on trust.
    ///
    /// # Errors
    /// If the ID is for another shape, size or kind of maze.
    #[doc(hidden)]
    pub fn restore_id(&mut self, id: MazeId) -> Result<(), Error> {
        let recipe = id.recipe();
        let fits = recipe.grid() == Ok(self.grid) && recipe.algorithm.is_tiled() == self.tiled;
        Fault::WrongId.unless(fits)?;
        self.id = Some(id);
        if let Some(exercise) = recipe.exercise() {
            // Walls that were changed by hand may no longer suit it, and are a maze all the same.
            _ = self.set_exercise(exercise);
        }
        Ok(())
    }

    pub(crate) fn is_surface(&self, place: Place) -> bool {
        place.0 < self.grid.cell_count() && self.contains(place)
    }

    pub(crate) fn is_end(&self, place: Place) -> bool {
        place == self.start || self.goals.contains(&place)
    }

    /// Replaces the rules.
    ///
    /// # Errors
    /// If a rule does not [suit](crate::rules::Rule::suits) the grid, or a thing does not fit: it
    /// needs a place of its own that is not ice, a tunnel or an end.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        let rules = rules.sorted();
        rules.check_fit(self)?;
        if rules != self.rules {
            self.rules = rules;
            self.edited();
        }
        Ok(())
    }

    /// The same walls and ends with no rules.
    #[must_use]
    pub fn without_rules(&self) -> Self {
        Self { id: self.id.filter(|_| !self.has_rules()), rules: Rules::default(), ..self.clone() }
    }

    /// Puts `new` in the place of a `part`, unless the rules would no longer fit.
    fn replace_part<T>(&mut self, part: fn(&mut Self) -> &mut T, new: T) -> Result<(), Error> {
        let old = std::mem::replace(part(self), new);
        let fit = self.rules.check_fit(self);
        match fit {
            Ok(()) => self.edited(),
            Err(_) => *part(self) = old,
        }
        fit
    }

    /// Moves the start and the goals. Doors stay where they are.
    ///
    /// # Errors
    /// If there is no goal, or an end is in a wall, in a tunnel, off the maze or on a thing.
    pub fn set_ends(&mut self, start: Place, goals: &[Place]) -> Result<(), Error> {
        Fault::NoGoal.unless(!goals.is_empty())?;
        Fault::StartOffMaze.unless(self.is_surface(start))?;
        let goals_stand = goals.iter().all(|&goal| self.is_surface(goal));
        Fault::GoalOffMaze.unless(goals_stand)?;
        self.rules.check_ends(start, goals)?;
        if (start, goals) != (self.start, &self.goals) {
            (self.start, self.goals) = (start, goals.to_vec());
            (self.id, self.exercise) = (None, None);
        }
        Ok(())
    }

    /// Opens or closes the wall on one side of a cell, or with [`Side::UP`] and [`Side::DOWN`] builds
    /// or removes a stair. Changing a side of a crossing makes it an ordinary cell, which
    /// renumbers the tunnels after it. A one-way door goes with its passage.
    ///
    /// # Errors
    /// If this is a tile maze, there is no cell on both sides of the wall, or a cell would have a
    /// second stair, or a stair and a portal.
    pub fn set_open(&mut self, cell: Place, side: Side, open: bool) -> Result<(), Error> {
        Fault::TilesHaveNoWalls.unless(!self.tiled)?;
        let passage = self.grid.passage(cell, side);
        let (passage, other) = passage
            .filter(|&(_, other)| self.contains(cell) && self.contains(other))
            .ok_or(Fault::OuterWall)?;
        if open != self.open.get(passage) {
            let has_stair = || self.stair(cell).or(self.stair(other)).is_some();
            Fault::SecondStair.unless(!(open && side.is_stair() && has_stair()))?;
            let has_portal =
                || self.rules.portal_from(cell).or(self.rules.portal_from(other)).is_some();
            Fault::PortalOnStair.unless(!(side.is_stair() && has_portal()))?;
            self.open.put(passage, open);
            self.rules.one_way.retain(|ends| !(ends.contains(&cell) && ends.contains(&other)));
            for end in [cell, other] {
                if let Some(index) = self.crossing_index(end) {
                    self.crossings.remove(index);
                }
            }
        }
        self.edited();
        Ok(())
    }

    /// Makes a tile floor or wall. A wall takes the place of terrain, ice and one-way doors.
    ///
    /// # Errors
    /// If this is a cell maze, or the tile is off the maze, or a wall would cover an end, a thing
    /// or the cat.
    pub fn set_floor(&mut self, tile: Place, floor: bool) -> Result<(), Error> {
        Fault::CellsHaveNoTiles.unless(self.tiled)?;
        let exists = tile.0 < self.grid.cell_count() && !self.is_masked_out(tile);
        Fault::TileOffMaze.unless(exists)?;
        Fault::WallOnEnd.unless(floor || !self.is_end(tile))?;
        if !floor {
            let is_bare = self.rules.thing_at(tile).is_none() && self.rules.cat != Some(tile);
            Fault::WallOnThing.unless(is_bare)?;
            self.rules.ice.retain(|&ice| ice != tile);
            self.rules.one_way.retain(|ends| !ends.contains(&tile));
        }
        self.open.put(tile.index(), floor);
        if !floor && self.terrain(tile) != Terrain::Ground {
            self.cover(tile, Terrain::Ground);
        }
        self.edited();
        Ok(())
    }

    /// Covers a place with ground, mud or water.
    ///
    /// # Errors
    /// If the place is a wall, a tunnel or off the maze, or the memory cannot be had.
    pub fn set_terrain(&mut self, place: Place, terrain: Terrain) -> Result<(), Error> {
        Fault::TerrainOffMaze.unless(self.is_surface(place))?;
        if terrain != self.terrain(place) {
            if self.terrain.is_empty() {
                self.terrain = try_filled(Terrain::Ground, self.grid.cell_count() as usize)?;
            }
            self.cover(place, terrain);
            self.edited();
        }
        Ok(())
    }

    /// Once the last mud or water is gone, the maze has no terrain again.
    fn cover(&mut self, place: Place, terrain: Terrain) {
        self.terrain[place.index()] = terrain;
        let (before, after) = self.terrain.split_at(place.index());
        if after.iter().chain(before).all(|&terrain| terrain == Terrain::Ground) {
            self.terrain = Vec::new();
        }
    }

    /// Replaces the gaps in the outer wall.
    ///
    /// # Errors
    /// If a door is not in the outer wall of a cell maze.
    pub fn set_doors(&mut self, doors: &[Door]) -> Result<(), Error> {
        let is_outer = |&Door { cell, side }: &Door| {
            !self.tiled
                && self.is_surface(cell)
                && self.grid.walls(cell).any(|other| other == side)
                && self.grid.neighbour(cell, side).is_none_or(|other| !self.contains(other))
        };
        Fault::InnerDoor.unless(doors.iter().all(is_outer))?;
        if doors != self.doors {
            self.doors = doors.to_vec();
            self.edited();
        }
        Ok(())
    }

    /// Replaces the crossings.
    ///
    /// # Errors
    /// If a crossing is listed twice, or its cell's open sides are not two straight passages, or
    /// the rules would no longer fit.
    pub fn set_crossings(&mut self, mut crossings: Vec<Crossing>) -> Result<(), Error> {
        crossings.iter().try_for_each(|crossing| self.require_crossroads(crossing.cell))?;
        crossings.sort_by_key(|crossing| crossing.cell);
        let distinct = crossings.windows(2).all(|pair| pair[0].cell != pair[1].cell);
        Fault::SecondCrossing.unless(distinct)?;
        self.replace_part(|maze| &mut maze.crossings, crossings)
    }

    /// Adds one crossing, or turns the one that is there.
    pub(crate) fn add_crossing(&mut self, crossing: Crossing) -> Result<(), Error> {
        self.require_crossroads(crossing.cell)?;
        match self.crossings.binary_search_by_key(&crossing.cell, |other| other.cell) {
            Ok(index) => self.crossings[index] = crossing,
            Err(index) => self.crossings.insert(index, crossing),
        }
        self.edited();
        Ok(())
    }

    fn require_crossroads(&self, cell: Place) -> Result<(), Error> {
        let is_straight = |side: u8| {
            self.grid.opposite(cell, Side(side)).is_some_and(|other| self.is_open(cell, other))
        };
        let is_crossroads = !self.tiled
            && self.is_surface(cell)
            && self.open_sides(cell).count() == 4
            && self.open_sides(cell).all(is_straight);
        Fault::NoCrossroads.unless(is_crossroads)
    }

    /// Cuts away the cells or tiles for which `is_cut` holds, in place of any earlier mask.
    ///
    /// # Errors
    /// If one of them has a passage, floor, terrain, door, thing or end, if a door would no longer be in
    /// the outer wall, or if the memory cannot be had.
    pub fn set_mask(&mut self, mut is_cut: impl FnMut(Place) -> bool) -> Result<(), Error> {
        let mut absent = Bits::zeroed(self.grid.cell_count() as usize)?;
        for cell in self.grid.cells().filter(|&cell| is_cut(cell)) {
            let is_used =
                if self.tiled { self.contains(cell) } else { self.exits(cell).next().is_some() };
            Fault::MaskCutsPassage.unless(!is_used)?;
            Fault::MaskCutsTerrain.unless(self.terrain(cell) == Terrain::Ground)?;
            absent.set(cell.index());
        }
        let is_cut = |place: &Place| absent.get(place.index());
        let cuts_end = is_cut(&self.start)
            || self.goals.iter().any(is_cut)
            || self.doors.iter().any(|door| is_cut(&door.cell));
        Fault::MaskCutsEnd.unless(!cuts_end)?;
        let leads_out =
            |door: &Door| self.grid.neighbour(door.cell, door.side).is_none_or(|at| is_cut(&at));
        Fault::InnerDoor.unless(self.doors.iter().all(leads_out))?;
        self.replace_part(|maze| &mut maze.absent, absent.first_set().map(|_| absent))
    }
}
