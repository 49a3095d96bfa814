//! `hedgerow-notices TARGET` prints the notices of the package in the current folder.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let target = std::env::args().nth(1).ok_or(io::Error::other("name a target triple"))?;
    io::stdout().write_all(hedgerow_notices::notices(&[".".as_ref()], &target)?.as_bytes())
}
