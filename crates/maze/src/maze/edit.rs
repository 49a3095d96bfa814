//! Changing a maze. Every edit keeps the promises that [`Maze`] makes, or changes nothing.

use super::{Crossing, Door, Maze, Terrain};
use crate::bits::{Bits, try_filled};
use crate::{Error, MazeId, Place, Shape, Side};

fn require(condition: bool, otherwise: &'static str) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(Error::Invalid(otherwise)) }
}

impl Maze {
    /// Runs after every edit.
    fn edited(&mut self) {
        self.id = None;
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
        require(fits, "the ID belongs to another maze")?;
        self.id = Some(id);
        Ok(())
    }

    fn is_surface(&self, place: Place) -> bool {
        place.0 < self.grid.cell_count() && self.contains(place)
    }

    pub(crate) fn is_end(&self, place: Place) -> bool {
        place == self.start || self.goals.contains(&place)
    }

    /// Moves the start and the goals. Doors stay where they are.
    ///
    /// # Errors
    /// If there is no goal, or an end is in a wall, in a tunnel or off the maze.
    pub fn set_ends(&mut self, start: Place, goals: &[Place]) -> Result<(), Error> {
        require(!goals.is_empty(), "a maze needs a goal")?;
        require(self.is_surface(start), "the start is in a wall or off the maze")?;
        let goals_stand = goals.iter().all(|&goal| self.is_surface(goal));
        require(goals_stand, "a goal is in a wall or off the maze")?;
        if (start, goals) != (self.start, &self.goals) {
            (self.start, self.goals) = (start, goals.to_vec());
            self.edited();
        }
        Ok(())
    }

    /// Opens or closes the wall on one side of a cell. Closing a side of a crossing makes it an
    /// ordinary cell, which renumbers the tunnels after it.
    ///
    /// # Errors
    /// If this is a tile maze, or there is no cell on both sides of the wall.
    pub fn set_open(&mut self, cell: Place, side: Side, open: bool) -> Result<(), Error> {
        require(!self.tiled, "a tile maze has no walls between its tiles")?;
        let passage = self.grid.passage(cell, side);
        let (passage, other) = passage
            .filter(|&(_, other)| self.contains(cell) && self.contains(other))
            .ok_or(Error::Invalid("the outer wall has no cell behind it"))?;
        self.open.put(passage, open);
        if !open {
            self.crossings.retain(|crossing| crossing.cell != cell && crossing.cell != other);
        }
        self.edited();
        Ok(())
    }

    /// Makes a tile floor or wall.
    ///
    /// # Errors
    /// If this is a cell maze, or the tile is off the maze, or a wall would cover an end.
    pub fn set_floor(&mut self, tile: Place, floor: bool) -> Result<(), Error> {
        require(self.tiled, "a cell maze has no tiles")?;
        let exists = tile.0 < self.grid.cell_count() && !self.is_masked_out(tile);
        require(exists, "the tile is off the maze")?;
        require(floor || !self.is_end(tile), "a wall cannot cover the start or a goal")?;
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
        require(self.is_surface(place), "terrain cannot lie in a wall or off the maze")?;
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
                && self.grid.sides(cell).any(|other| other == side)
                && self.grid.neighbour(cell, side).is_none_or(|other| !self.contains(other))
        };
        require(doors.iter().all(is_outer), "a door must be in the outer wall")?;
        if doors != self.doors {
            self.doors = doors.to_vec();
            self.edited();
        }
        Ok(())
    }

    /// Replaces the crossings.
    ///
    /// # Errors
    /// If a crossing is listed twice, or is not on a square cell with four open sides.
    pub fn set_crossings(&mut self, mut crossings: Vec<Crossing>) -> Result<(), Error> {
        crossings.iter().try_for_each(|crossing| self.require_crossroads(crossing.cell))?;
        crossings.sort_by_key(|crossing| crossing.cell);
        let distinct = crossings.windows(2).all(|pair| pair[0].cell != pair[1].cell);
        require(distinct, "a cell holds only one crossing")?;
        self.crossings = crossings;
        self.edited();
        Ok(())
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
        let is_crossroads = !self.tiled
            && self.grid.shape() == Shape::Square
            && (0..4).all(|side| self.is_open(cell, Side(side)));
        require(is_crossroads, "a crossing needs a square cell with four open sides")
    }

    /// Cuts away the cells or tiles for which `is_cut` holds, in place of any earlier mask.
    ///
    /// # Errors
    /// If one of them has a passage, floor, terrain, door or end, if a door would no longer be in
    /// the outer wall, or if the memory cannot be had.
    pub fn set_mask(&mut self, mut is_cut: impl FnMut(Place) -> bool) -> Result<(), Error> {
        let mut absent = Bits::zeroed(self.grid.cell_count() as usize)?;
        for cell in self.grid.cells().filter(|&cell| is_cut(cell)) {
            let is_used =
                if self.tiled { self.contains(cell) } else { self.exits(cell).next().is_some() };
            require(!is_used, "a mask cannot cut away a passage")?;
            require(self.terrain(cell) == Terrain::Ground, "a mask cannot cut away terrain")?;
            absent.set(cell.index());
        }
        let is_cut = |place: &Place| absent.get(place.index());
        let cuts_end = is_cut(&self.start)
            || self.goals.iter().any(is_cut)
            || self.doors.iter().any(|door| is_cut(&door.cell));
        require(!cuts_end, "a mask cannot cut away an end")?;
        let leads_out =
            |door: &Door| self.grid.neighbour(door.cell, door.side).is_none_or(|at| is_cut(&at));
        require(self.doors.iter().all(leads_out), "a door must be in the outer wall")?;
        self.absent = absent.first_set().map(|_| absent);
        self.edited();
        Ok(())
    }
}
