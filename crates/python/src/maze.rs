//! Making, opening, solving and writing one maze.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use hedgerow_files::{ReadOptions, Reading, text_can_show};
use hedgerow_maze::Place;
use hedgerow_options::{
    EndFlags, OutputOptions, ReadFlags, Shown, caution, guest, input, solution, stats,
};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;

use crate::error::exception;
use crate::flags::{Flags, Generate, Solve, parsed};
use crate::job::{self, QUICK_PLACES, Told};
use crate::tiles::{Bitmap, Tiles};

/// A path, as the numbers of its places.
type Places<'py> = PyReadonlyArray1<'py, u32>;

#[pyclass(frozen, module = "hedgerow._native")]
pub struct Maze(pub Arc<Reading>);

impl From<Reading> for Maze {
    fn from(reading: Reading) -> Self {
        Self(Arc::new(reading))
    }
}

#[pyfunction]
pub fn generate(py: Python<'_>, flags: Flags, mask: Option<Bitmap>) -> Told<Maze> {
    let Generate { mut maze, ends } = parsed(flags)?;
    maze.options.picture.drawn = mask.map(Bitmap::mask).transpose()?;
    job::run(py, maze.is_plain_within(QUICK_PLACES), move || {
        Ok(Reading::from_maze(maze.plan(ends)?.generate()?, &ReadOptions::default())?.into())
    })
}

#[pyfunction]
pub fn open(py: Python<'_>, name: PathBuf, flags: Flags) -> Told<Maze> {
    let flags: ReadFlags = parsed(flags)?;
    job::run(py, false, move || Ok(input::load(&name, &flags)?.into()))
}

#[pyfunction]
pub fn read(py: Python<'_>, content: PyBackedBytes, flags: Flags) -> Told<Maze> {
    let flags: ReadFlags = parsed(flags)?;
    job::run(py, false, move || Ok(input::read(&content, &flags)?.into()))
}

#[pyfunction]
pub fn from_tiles(py: Python<'_>, walls: Bitmap, flags: Flags) -> Told<Maze> {
    let options = ReadFlags::from(parsed::<EndFlags>(flags)?).options();
    job::run(py, false, move || {
        let maze = hedgerow_maze::Maze::from_tiles(walls.1, walls.0, |x, y| !walls.is_set(x, y))?;
        Ok(Reading::from_matrix(maze, &options).map_err(input::explain)?.into())
    })
}

impl Maze {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Reading) -> Result<T> + Send + 'static,
    ) -> Told<T> {
        let reading = Arc::clone(&self.0);
        let is_quick = reading.maze.place_count() <= QUICK_PLACES && !reading.maze.has_rules();
        job::run(py, is_quick, move || work(&reading))
    }

    fn path(&self, places: &Places) -> PyResult<Vec<Place>> {
        let checked = || {
            let (numbers, mut path) = (places.as_slice()?, Vec::new());
            path.try_reserve_exact(numbers.len()).map_err(std::io::Error::from)?;
            path.extend(numbers.iter().copied().map(Place));
            ensure!(path.iter().all(|&it| self.0.maze.contains(it)), "the path leaves the maze");
            Ok(path)
        };
        checked().map_err(exception)
    }

    fn at(&self, place: Place) -> Vec<u32> {
        let at = self.0.maze.locate(place);
        [at.x, at.y, at.floor][..self.axes()].to_vec()
    }

    fn axes(&self) -> usize {
        if self.0.maze.grid().floors() > 1 { 3 } else { 2 }
    }
}

#[pymethods]
impl Maze {
    /// The facts that cost nothing to give, as JSON.
    fn about(&self) -> String {
        let Reading { maze, unit, .. } = &*self.0;
        let (rules, at) = (maze.rules(), |&place: &Place| self.at(place));
        let all = |places: &[Place]| Vec::from_iter(places.iter().map(at));
        let pairs = |pairs: &[[Place; 2]]| Vec::from_iter(pairs.iter().map(|pair| all(pair)));
        let about = serde_json::json!({
            "id": maze.id().map(|id| id.to_string()),
            "shape": maze.grid().shape().name(),
            "size": maze.grid().size(),
            "floors": maze.grid().floors(),
            "unit": unit.name(),
            "start": at(&maze.start()),
            "goals": all(maze.goals()),
            "caution": caution(&self.0),
            "weighted": self.0.weights.is_some(),
            "rules": {
                "cheeses": all(&rules.cheeses),
                "locks": Vec::from_iter(rules.locks.iter().map(|lock| all(&[lock.key, lock.door]))),
                "one_way": pairs(&rules.one_way),
                "portals": pairs(&rules.portals),
                "ice": all(&rules.ice),
                "cat": rules.cat.as_ref().map(at),
            },
        });
        about.to_string()
    }

    fn equals(&self, other: &Self) -> bool {
        self.0.maze == other.0.maze && self.0.weights == other.0.weights
    }

    fn fingerprint(&self) -> u64 {
        self.0.maze.fingerprint()
    }

    fn with_ends(&self, py: Python<'_>, flags: Flags) -> Told<Self> {
        let options = ReadFlags::from(parsed::<EndFlags>(flags)?).options();
        self.run(py, move |reading| Ok(reading.with_ends(&options).map_err(input::explain)?.into()))
    }

    /// The figures as JSON, and the path.
    fn solve<'py>(
        &self,
        py: Python<'py>,
        flags: Flags,
    ) -> Told<(String, Bound<'py, PyArray1<u32>>)> {
        let Solve { search, options } = parsed(flags)?;
        let ((figures, path), messages) = self.run(py, move |reading| {
            let (report, path) = solution::solve(reading, options.query(search))?;
            Ok((serde_json::to_string(&report)?, Vec::from_iter(path.into_iter().map(|at| at.0))))
        })?;
        Ok(((figures, PyArray1::from_vec(py, path)), messages))
    }

    /// A row for each place: x, y, and the floor if there are several.
    fn positions<'py>(&self, py: Python<'py>, path: Places) -> PyResult<Bound<'py, PyAny>> {
        let (path, axes) = (self.path(&path)?, self.axes());
        // NumPy's own allocator raises where there is no memory.
        let array = py.import("numpy")?.call_method1("empty", ((path.len(), axes), "uint32"))?;
        let mut rows = array.cast::<PyArray2<u32>>()?.try_readwrite()?;
        for (row, &place) in rows.as_slice_mut()?.chunks_mut(axes).zip(&path) {
            let at = self.0.maze.locate(place);
            row.copy_from_slice(&[at.x, at.y, at.floor][..axes]);
        }
        drop(rows);
        Ok(array)
    }

    fn picture_path(&self, py: Python<'_>, path: Places) -> Told<Option<Vec<(u32, u32)>>> {
        let path = self.path(&path)?;
        self.run(py, move |Reading { maze, original, .. }| {
            Ok(original.as_ref().map(|it| it.picture_path(maze, &path)).transpose()?)
        })
    }

    fn stats(&self, py: Python<'_>) -> Told<String> {
        self.run(py, |reading| Ok(serde_json::to_string(&stats::Report::of(&reading.maze)?)?))
    }

    /// The walls, or with `path` the tiles that it crosses.
    fn tiles<'py>(&self, py: Python<'py>, path: Option<Places>) -> Told<Bound<'py, PyArray2<u8>>> {
        let path = path.map(|path| self.path(&path)).transpose()?;
        let ((columns, bytes), messages) = self.run(py, |Reading { maze, .. }| {
            let tiles =
                path.map_or_else(|| Tiles::walls(maze), |path| Tiles::route(maze, &path))?;
            Ok((tiles.columns, tiles.bytes))
        })?;
        let shape = [bytes.len() / columns, columns];
        Ok((PyArray1::from_vec(py, bytes).reshape(shape)?, messages))
    }

    /// What each of `edges` weighs, given the numbers that a graph gives its nodes.
    fn weights(&self, edges: Vec<[usize; 2]>) -> Vec<Option<f64>> {
        let places: Vec<Place> = self.0.maze.places().collect();
        let weigh = |[one, other]: [usize; 2]| {
            Some(self.0.weights.as_ref()?.between(*places.get(one)?, *places.get(other)?))
        };
        edges.into_iter().map(weigh).collect()
    }

    /// The maze as a terminal would show it, if text can.
    fn show(&self, py: Python<'_>, path: Places) -> Told<Option<String>> {
        let path = self.path(&path)?;
        self.run(py, move |Reading { maze, .. }| {
            if !text_can_show(maze) {
                return Ok(None);
            }
            OutputOptions::default().show(Shown { maze, path: &path })?;
            Ok(Some(String::from_utf8(guest::take_output())?))
        })
    }

    /// Writes to `file`, or else gives the bytes.
    fn write<'py>(
        &self,
        py: Python<'py>,
        file: Option<PathBuf>,
        flags: Flags,
        path: Places,
    ) -> Told<Bound<'py, PyBytes>> {
        let mut options: OutputOptions = parsed(flags)?;
        options.output = file;
        let (reading, path) = (Arc::clone(&self.0), self.path(&path)?);
        let (bytes, messages) = job::run(py, false, move || {
            options.check()?;
            options.write_solved(&reading, &path)?;
            Ok(guest::take_output())
        })?;
        let copy = |room: &mut [u8]| {
            room.copy_from_slice(&bytes);
            Ok(())
        };
        Ok((PyBytes::new_with(py, bytes.len(), copy)?, messages))
    }
}
