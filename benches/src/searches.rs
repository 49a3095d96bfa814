//! `hedgerow solve` and `hedgerow scenarios` beside the pathfinding crate.

use anyhow::{Context, Result, ensure};
use pathfinding::prelude::{astar, bfs};

use crate::measure::{Bench, Usage, median};

const STRAIGHT: u32 = 100_000;
const DIAGONAL: u32 = 141_421;

type Tile = (i32, i32);

/// A Moving AI map, a byte a tile.
struct Map {
    width: i32,
    height: i32,
    floor: Vec<bool>,
}

impl Map {
    fn read(path: &str) -> Result<Self> {
        let text = std::fs::read_to_string(path)?;
        let rows: Vec<&str> = text.lines().skip(4).collect();
        let floor = rows.iter().flat_map(|row| row.bytes().map(|tile| tile == b'.')).collect();
        Ok(Self { width: rows[0].len() as i32, height: rows.len() as i32, floor })
    }

    fn is_floor(&self, (x, y): Tile) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.floor[(y * self.width + x) as usize]
    }

    fn neighbours(&self, (x, y): Tile) -> impl Iterator<Item = Tile> {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)].into_iter().filter(|&to| self.is_floor(to))
    }

    fn moves(&self, (x, y): Tile) -> impl Iterator<Item = (Tile, u32)> {
        let corners = [(x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1)].into_iter();
        let is_clear =
            move |&to: &Tile| [to, (x, to.1), (to.0, y)].iter().all(|&it| self.is_floor(it));
        let straight = self.neighbours((x, y)).map(|to| (to, STRAIGHT));
        straight.chain(corners.filter(is_clear).map(|to| (to, DIAGONAL)))
    }
}

/// The crate, from corner to corner of a maze's tiles.
pub fn peer_solve(search: &str, map: &str) -> Result<()> {
    let map = Map::read(map)?;
    let (start, goal) = ((1, 1), (map.width - 2, map.height - 2));
    let is_solved = if search == "bfs" {
        bfs(&start, |&at| map.neighbours(at), |&at| at == goal).is_some()
    } else {
        let estimate = |&(x, y): &Tile| x.abs_diff(goal.0) + y.abs_diff(goal.1);
        astar(&start, |&at| map.neighbours(at).map(|to| (to, 1)), estimate, |&at| at == goal)
            .is_some()
    };
    ensure!(is_solved, "the crate found no path");
    Ok(())
}

/// The crate's A* on every problem of `NAME.map.scen`.
pub fn peer_scenarios(scenario: &str) -> Result<()> {
    let map = Map::read(scenario.strip_suffix(".scen").context("not a .scen file")?)?;
    for row in std::fs::read_to_string(scenario)?.lines().skip(1) {
        let numbers =
            row.split_whitespace().skip(4).map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        let [start, goal] = [0, 2].map(|at| (numbers[at] as i32, numbers[at + 1] as i32));
        let estimate = |&(x, y): &Tile| {
            let (across, down) = (x.abs_diff(goal.0), y.abs_diff(goal.1));
            across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT)
        };
        let (_, cost) =
            astar(&start, |&at| map.moves(at), estimate, |&at| at == goal).context("no path")?;
        ensure!(
            (f64::from(cost) / f64::from(STRAIGHT) - numbers[4]).abs() <= 0.01,
            "mismatch: {row}"
        );
    }
    Ok(())
}

fn print_row(work: &str, ours: Usage, theirs: Usage) {
    let (ours, theirs) = (ours.cpu_seconds, theirs.cpu_seconds);
    println!("| `{work}` | {ours:.3} | {theirs:.2} | {:.1}x |", theirs / ours);
}

pub fn beside_pathfinding(bench: &Bench, scenario: &str) -> Result<()> {
    let run = |line: &str| bench.hedgerow(&line.split(' ').collect::<Vec<_>>());
    println!("| Work | CPU seconds | pathfinding | Speed |\n|---|---|---|---|");
    run("new --size 2000 --seed 1 -o m.hedge")?;
    run("show m.hedge -o m.map")?;
    for search in ["bfs", "astar"] {
        let work = format!("solve --search {search}");
        let theirs = median(3, |_| bench.peer(&["solve", search, "m.map"]))?;
        print_row(&work, median(5, |_| run(&format!("{work} m.hedge")))?, theirs);
    }
    let scenario = std::fs::canonicalize(scenario)?.display().to_string();
    let theirs = bench.peer(&["scenarios", &scenario])?;
    for (search, runs) in [("astar", 3), ("jps", 9)] {
        let ours = median(runs, |_| bench.hedgerow(&["scenarios", &scenario, "--search", search]))?;
        print_row(&format!("scenarios --search {search}"), ours, theirs);
    }

    println!(
        "\n| 10000x10000 | CPU seconds | Peak bytes a cell, maze and path included |\n|---|---|---|"
    );
    run("new --size 10000 --seed 1 -o m.hedge")?;
    for search in ["bfs", "astar"] {
        let Usage { cpu_seconds, peak_bytes } = run(&format!("solve m.hedge --search {search}"))?;
        println!(
            "| `solve --search {search}` | {cpu_seconds:.2} | {:.2} |",
            peak_bytes as f64 / 1e8
        );
    }
    Ok(())
}
