//! Memory to write into.

use std::io::{self, Write};

/// Where the memory is refused, a write fails. That of a plain `Vec` would end the program.
#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    /// Adds `count` zeros, and gives them to be filled in.
    #[inline]
    pub fn grow(&mut self, count: usize) -> io::Result<&mut [u8]> {
        let before = self.0.len();
        self.0.try_reserve(count)?;
        self.0.resize(before + count, 0);
        Ok(&mut self.0[before..])
    }
}

impl Write for Bytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
