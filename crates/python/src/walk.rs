//! A mouse that takes numbered actions under a maze's rules, for the Gymnasium environment.

use std::io::Cursor;
use std::sync::Arc;

use hedgerow_files::Reading;
use hedgerow_maze::rules::{Move, State};
use hedgerow_maze::{Place, Side};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

use crate::error::exception;
use crate::maze::Maze;

/// An observation has a byte for each of these in each cell, and is made anew at each step.
const MOST_CELLS: u32 = 1 << 20;
/// The planes that follow the one for each way out of a cell.
const THINGS: [&str; 10] =
    ["mouse", "goal", "cost", "bridge", "cheese", "key", "door", "portal", "ice", "cat"];
const SQUARE_SIDES: [&str; 4] = ["north", "east", "south", "west"];

#[pyclass(module = "hedgerow._native")]
pub struct Walk {
    reading: Arc<Reading>,
    state: State,
    /// The most that any cell has, and then the stairs.
    sides: Vec<Side>,
    /// Rows on one floor, and columns.
    extent: (usize, usize),
    /// The planes as far as no move changes them.
    fixed: Vec<u8>,
}

impl Walk {
    fn moves(&self) -> impl Iterator<Item = Move> {
        let rules = self.reading.maze.rules();
        let portal = (!rules.portals.is_empty()).then_some(Move::Portal);
        let steps = self.sides.iter().map(|&side| Move::Step(side));
        steps.chain(portal).chain(rules.cat.map(|_| Move::Wait))
    }

    fn shape(&self) -> [usize; 3] {
        let floors = self.reading.maze.grid().floors() as usize;
        [self.sides.len() + THINGS.len(), floors * self.extent.0, self.extent.1]
    }

    fn index(&self, plane: usize, place: Place) -> usize {
        let (at, [_, rows, columns]) = (self.reading.maze.locate(place), self.shape());
        (plane * rows + at.floor as usize * self.extent.0 + at.y as usize) * columns + at.x as usize
    }

    fn things(&self) -> [usize; THINGS.len()] {
        std::array::from_fn(|nth| self.sides.len() + nth)
    }

    fn fixed_planes(&self) -> Vec<u8> {
        let (maze, mut planes) = (&self.reading.maze, vec![0; self.shape().iter().product()]);
        let mut set = |plane, place, value: usize| planes[self.index(plane, place)] = value as u8;
        let ([_, goal, cost, bridge, _, _, _, portal, ice, _], rules) =
            (self.things(), maze.rules());
        for cell in maze.places().filter(|&place| !maze.is_tunnel(place)) {
            set(cost, cell, maze.terrain(cell).cost() as usize);
            for (plane, &side) in self.sides.iter().enumerate() {
                let next = maze.step(cell, side).filter(|&next| !rules.is_one_way(next, cell));
                set(plane, cell, next.is_some().into());
            }
        }
        maze.goals().iter().for_each(|&place| set(goal, place, rules.cheeses.is_empty().into()));
        maze.crossings().iter().for_each(|crossing| set(bridge, crossing.cell, 1));
        rules.ice.iter().for_each(|&place| set(ice, place, 1));
        for (nth, pair) in rules.portals.iter().enumerate() {
            pair.iter().for_each(|&place| set(portal, place, nth + 1));
        }
        planes
    }
}

fn side_name(side: Side, is_square: bool) -> String {
    match (side, SQUARE_SIDES.get(usize::from(side.0))) {
        (Side::UP, _) => "up".into(),
        (Side::DOWN, _) => "down".into(),
        (_, Some(&name)) if is_square => name.into(),
        _ => format!("side {}", side.0),
    }
}

#[pymethods]
impl Walk {
    #[new]
    fn new(maze: &Maze) -> PyResult<Self> {
        let (reading, grid) = (Arc::clone(&maze.0), maze.0.maze.grid());
        if grid.cell_count() > MOST_CELLS {
            let limit = format!("an environment has at most {MOST_CELLS} cells (1024x1024)");
            return Err(PyValueError::new_err(limit));
        }
        let (floor, mut extent, mut most) = (grid.one_floor(), (0, 0), 0);
        for cell in floor.cells() {
            let (x, y) = floor.position(cell);
            extent = (extent.0.max(y as usize + 1), extent.1.max(x as usize + 1));
            most = floor.sides(cell).fold(most, |most, side| most.max(side.0 + 1));
        }
        let stairs = [Side::UP, Side::DOWN].into_iter().filter(|_| grid.floors() > 1);
        let (state, sides) =
            (reading.maze.start_state(), (0..most).map(Side).chain(stairs).collect());
        let walk = Self { reading, state, sides, extent, fixed: Vec::new() };
        Ok(Self { fixed: walk.fixed_planes(), ..walk })
    }

    fn actions(&self) -> Vec<String> {
        let name = |chosen| match chosen {
            Move::Step(side) => side_name(side, self.reading.maze.grid().shape().is_square()),
            Move::Portal => "portal".into(),
            _ => "wait".into(),
        };
        self.moves().map(name).collect()
    }

    fn planes(&self) -> Vec<String> {
        self.actions().into_iter().take(self.sides.len()).chain(THINGS.map(String::from)).collect()
    }

    fn allowed(&self) -> Vec<bool> {
        self.moves().map(|chosen| self.reading.maze.make_move(self.state, chosen).is_ok()).collect()
    }

    /// What the move cost, or `None` if it cannot be made.
    fn take(&mut self, action: usize) -> PyResult<Option<u32>> {
        let chosen =
            self.moves().nth(action).ok_or_else(|| PyIndexError::new_err("no such action"))?;
        let Ok(state) = self.reading.maze.make_move(self.state, chosen) else { return Ok(None) };
        self.state = state;
        Ok(Some(self.reading.maze.terrain(state.place).cost()))
    }

    fn place(&self) -> u32 {
        self.state.place.0
    }

    fn is_won(&self) -> bool {
        self.reading.maze.is_won(self.state)
    }

    fn is_caught(&self) -> bool {
        self.state.is_caught()
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (maze, state, mut planes) = (&self.reading.maze, self.state, self.fixed.clone());
        let mut set = |plane, place, value: usize| planes[self.index(plane, place)] = value as u8;
        let [mouse, _, _, _, cheese, key, door, _, _, cat] = self.things();
        set(mouse, state.place, 1 + usize::from(maze.is_tunnel(state.place)));
        state.cat.into_iter().for_each(|place| set(cat, place, 1));
        maze.cheeses_left(state).for_each(|(_, place)| set(cheese, place, 1));
        for (nth, lock) in maze.locks_shut(state) {
            set(key, lock.key, nth + 1);
            set(door, lock.door, nth + 1);
        }
        PyArray1::from_vec(py, planes).reshape(self.shape())
    }

    /// The pixels of one of Hedgerow's own PNGs, by row, column and colour.
    #[staticmethod]
    fn decode<'py>(py: Python<'py>, png: &[u8]) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let decoded = py.detach(|| {
            let mut decoder = png::Decoder::new(Cursor::new(png));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let (mut reader, mut pixels) =
                (decoder.read_info()?, hedgerow_dataset::Bytes::default());
            let room = pixels.grow(reader.output_buffer_size().unwrap_or(usize::MAX))?;
            anyhow::Ok((reader.next_frame(room)?, pixels.0))
        });
        let (frame, pixels) = decoded.map_err(exception)?;
        let shape = [frame.height as usize, frame.width as usize, frame.color_type.samples()];
        PyArray1::from_vec(py, pixels).reshape(shape)
    }
}
