//! NumPy's `.npz`: a ZIP archive with a `.npy` file for each array.
//!
//! An archive holds one array after another, and each maze adds to all of them. So they first grow
//! in nameless files, which the system removes however the program ends.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::{Array, Dataset, Error, Report};

const BUFFER_BYTES: usize = 1 << 18;
/// Version 1.0 of the format.
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
/// The data starts at a multiple of this.
const ALIGNMENT: usize = 64;

fn header<Store>(Array { dtype, shape, .. }: &Array<Store>) -> Vec<u8> {
    let shape: String = shape.iter().map(|length| format!("{length}, ")).collect();
    let fields = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape})}}");
    let before = MAGIC.len() + size_of::<u16>();
    let length = (before + fields.len() + 1).next_multiple_of(ALIGNMENT) - before;
    let padded = format!("{fields:0$}\n", length - 1);
    [MAGIC, &(length as u16).to_le_bytes(), padded.as_bytes()].concat()
}

/// The folder in which the arrays should wait for `file`: its own, as the system's temporary folder
/// may be small, or lie in memory.
pub fn scratch_for(file: Option<&Path>) -> PathBuf {
    let real =
        file.and_then(|file| file.canonicalize().or_else(|_| std::path::absolute(file)).ok());
    let folder =
        real.as_deref().filter(|file| file.is_file() || !file.exists()).and_then(Path::parent);
    folder.map_or_else(std::env::temp_dir, Path::to_owned)
}

impl Dataset {
    /// Writes the [arrays](Self::arrays), uncompressed. They wait in `scratch`, a folder with room
    /// for them; nothing is written to `out` until all are made.
    pub fn write_npz(&self, out: impl Write, scratch: &Path, report: Report) -> Result<(), Error> {
        let new_file =
            |_| Ok(BufWriter::with_capacity(BUFFER_BYTES, tempfile::tempfile_in(scratch)?));
        let arrays = self.arrays_in(new_file, report)?;
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .large_file(true);
        let mut archive = ZipWriter::new_stream(Fuse(Some(out)));
        for array in arrays {
            archive.start_file(format!("{}.npy", array.name), options).map_err(io::Error::from)?;
            archive.write_all(&header(&array))?;
            let mut file = array.store.into_inner().map_err(io::IntoInnerError::into_error)?;
            file.rewind()?;
            let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
            while let bytes @ [_, ..] = file.fill_buf()? {
                let length = bytes.len();
                archive.write_all(bytes)?;
                file.consume(length);
                report(1.0).continue_value().ok_or(Error::Cancelled)?;
            }
        }
        Ok(archive.finish().map_err(io::Error::from)?.flush()?)
    }
}

/// Swallows all that follows a failure. A dropped archive tries to finish itself, and would
/// complain on standard error.
struct Fuse<W>(Option<W>);

impl<W: Write> Write for Fuse<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.0.as_mut().map_or(Ok(()), |out| out.write_all(bytes));
        written.map(|()| bytes.len()).inspect_err(|_| self.0 = None)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.as_mut().map_or(Ok(()), Write::flush)
    }
}
