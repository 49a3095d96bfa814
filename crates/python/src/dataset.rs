//! Data sets, in memory or into a file.

use std::path::PathBuf;

use hedgerow_options::DatasetOptions;
use hedgerow_options::progress::Progress;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::flags::{Flags, parsed};
use crate::job::{self, Told};
use crate::tiles::Bitmap;

/// The name, NumPy's code for the type of an item, the shape, and the bytes.
type Array<'py> = (&'static str, &'static str, Vec<u64>, Bound<'py, PyArray1<u8>>);

fn options(flags: Flags, mask: Option<Bitmap>) -> PyResult<DatasetOptions> {
    let mut options: DatasetOptions = parsed(flags)?;
    options.maze.options.picture.drawn = mask.map(Bitmap::mask).transpose()?;
    Ok(options)
}

#[pyfunction]
pub fn dataset<'py>(
    py: Python<'py>,
    count: u64,
    flags: Flags,
    mask: Option<Bitmap>,
) -> Told<Vec<Array<'py>>> {
    let options = options(flags, mask)?;
    let (arrays, messages) = job::run(py, false, move || {
        let progress = Progress::new("Making the mazes");
        Ok(options.dataset(count)?.arrays(&mut |share| progress.report(share))?)
    })?;
    let arrays = arrays.into_iter();
    let arrays = arrays.map(|it| (it.name, it.dtype, it.shape, PyArray1::from_vec(py, it.store.0)));
    Ok((arrays.collect(), messages))
}

#[pyfunction]
pub fn save_dataset(
    py: Python<'_>,
    file: PathBuf,
    count: u64,
    flags: Flags,
    mask: Option<Bitmap>,
) -> Told<u64> {
    let options = options(flags, mask)?;
    job::run(py, false, move || options.write(count, Some(&file)))
}
