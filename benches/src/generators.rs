//! `hedgerow new` beside the backtracker of the knossos crate.

use anyhow::{Result, ensure};
use knossos::maze::OrthogonalMazeBuilder;

use crate::measure::{Bench, Usage, median};

const SIDE: u32 = 4000;
const ROUNDS: u32 = 9;
const ALGORITHMS: [&str; 13] = [
    "backtracker",
    "prim-frontier",
    "wilson",
    "eller",
    "kruskal",
    "prim",
    "prim-tiles",
    "aldous-broder",
    "hunt-and-kill",
    "growing-tree",
    "sidewinder",
    "binary-tree",
    "division",
];

/// The yardstick. It writes no file, which is in its favour.
pub fn knossos(seed: u64) -> Result<()> {
    let carve = move || {
        let builder = OrthogonalMazeBuilder::new().width(SIDE as usize).height(SIDE as usize);
        std::hint::black_box(builder.seed(Some(seed)).build());
    };
    // It recurses as deep as the maze.
    let thread = std::thread::Builder::new().stack_size(2 << 30).spawn(carve)?;
    ensure!(thread.join().is_ok(), "knossos panicked");
    Ok(())
}

fn new_maze(bench: &Bench, algorithm: &str, side: u32, seed: u32) -> Result<Usage> {
    let line = format!("new --algorithm {algorithm} --size {side} --seed {seed} -o m.hedge");
    bench.hedgerow(&line.split(' ').collect::<Vec<_>>())
}

pub fn beside_knossos(bench: &Bench) -> Result<()> {
    // Each round runs every row, so that a busy spell of the machine slows them all alike.
    let round = |seed: u32| -> Result<Vec<Usage>> {
        let ours = ALGORITHMS.iter().map(|algorithm| new_maze(bench, algorithm, SIDE, seed));
        ours.chain([bench.peer(&["knossos", &seed.to_string()])]).collect()
    };
    let rounds = (1..=ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    let row = |index: usize| median(ROUNDS, |seed| Ok(rounds[seed as usize - 1][index]));
    let yardstick = row(ALGORITHMS.len())?;
    let print = |name: &str, Usage { cpu_seconds, peak_bytes }| {
        let ratio = yardstick.cpu_seconds / cpu_seconds;
        let bytes = peak_bytes as f64 / f64::from(SIDE * SIDE);
        println!("| {name} | {cpu_seconds:.2} | {ratio:.1}x | {bytes:.2} |");
    };
    println!("| Generator | CPU seconds | Speed | Peak bytes a cell |\n|---|---|---|---|");
    print("knossos backtracker", yardstick);
    for (index, algorithm) in ALGORITHMS.into_iter().enumerate() {
        print(algorithm, row(index)?);
    }
    Ok(())
}

/// The cost of a cell at one million and at 100 million cells.
pub fn scaling(bench: &Bench) -> Result<()> {
    println!("| Generator | ns a cell, 1000x1000 | 10000x10000 | Growth |\n|---|---|---|---|");
    for algorithm in ALGORITHMS {
        let small = median(9, |seed| new_maze(bench, algorithm, 1000, seed))?.cpu_seconds * 1e3;
        let large = new_maze(bench, algorithm, 10_000, 1)?.cpu_seconds * 10.0;
        println!("| {algorithm} | {small:.0} | {large:.0} | {:.1}x |", large / small);
    }
    Ok(())
}
