//! `cargo site`: builds the browser game into a folder of static files, and serves it.

mod build;
mod modules;
mod serve;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Builds the browser game as a static site, and serves it on this machine.
#[derive(Parser)]
#[command(bin_name = "cargo site")]
struct Args {
    /// Where to put the site [default: target/site]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,

    /// Serve it to phones and other devices in your network too
    #[arg(long, conflicts_with = "no_serve")]
    share: bool,

    /// Only build
    #[arg(long)]
    no_serve: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = build::site(args.out)?;
    println!("The site is in {}", folder.display());
    if args.no_serve { Ok(()) } else { serve::folder(&folder, args.port, args.share) }
}
