//! Times whole `hedgerow` processes beside peers in the same run, and prints Markdown tables.
//!
//! A peer runs as this same program, started again with `--peer NAME`, so that it is measured in
//! the same way.

mod generators;
mod measure;
mod searches;

use anyhow::{Result, bail};

use measure::Bench;

const USAGE: &str =
    "usage: hedgerow-benches PATH_TO_HEDGEROW generators|scaling|searches FILE.map.scen";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--peer", "knossos", seed] => generators::knossos(seed.parse()?),
        [program, "generators"] => generators::beside_knossos(&Bench::new(program)?),
        [program, "scaling"] => generators::scaling(&Bench::new(program)?),
        ["--peer", "solve", search, map] => searches::peer_solve(search, map),
        ["--peer", "scenarios", scenario] => searches::peer_scenarios(scenario),
        [program, "searches", scenario] => {
            searches::beside_pathfinding(&Bench::new(program)?, scenario)
        }
        _ => bail!(USAGE),
    }
}
