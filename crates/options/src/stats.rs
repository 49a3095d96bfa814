//! The measures of a maze, as JSON or a table.

use anyhow::Result;
use hedgerow_maze::rules::Rules;
use hedgerow_maze::{Difficulty, Maze, Stats};
use serde::Serialize;

use crate::message::counted;
use crate::progress::Progress;

#[derive(Serialize)]
pub struct Report {
    id: Option<String>,
    places: u64,
    passages: u64,
    dead_ends: u64,
    junctions: u64,
    loops: u64,
    regions: u64,
    crossings: usize,
    floors: u32,
    stairs: usize,
    rules: Option<RuleCounts>,
    solution_moves: Option<u64>,
    plain_moves: Option<u64>,
    moves_away: Option<u32>,
    traps: Option<u32>,
    positions: Option<u32>,
    difficulty: Option<u8>,
}

/// How many there are of each thing.
#[derive(Serialize)]
struct RuleCounts {
    cheeses: usize,
    locks: usize,
    one_way: usize,
    portals: usize,
    ice: usize,
    cat: bool,
}

impl RuleCounts {
    fn of(rules: &Rules) -> Self {
        Self {
            cheeses: rules.cheeses.len(),
            locks: rules.locks.len(),
            one_way: rules.one_way.len(),
            portals: rules.portals.len(),
            ice: rules.ice.len(),
            cat: rules.cat.is_some(),
        }
    }

    fn in_words(&self) -> String {
        let counts = [
            (self.cheeses, "cheese"),
            (self.locks, "lock"),
            (self.one_way, "one-way door"),
            (self.portals, "portal pair"),
            (self.ice, "icy place"),
            (self.cat.into(), "cat"),
        ];
        let used = counts.into_iter().filter(|&(count, _)| count > 0);
        Vec::from_iter(used.map(|(count, noun)| counted(count, noun))).join(", ")
    }
}

impl Report {
    pub fn of(maze: &Maze) -> Result<Self> {
        let _progress = Progress::new("Counting");
        let stats = Stats::of(maze)?;
        Ok(Self {
            id: maze.id().map(|id| id.to_string()),
            places: stats.places,
            passages: stats.passages,
            dead_ends: stats.dead_ends,
            junctions: stats.junctions,
            loops: stats.loops,
            regions: stats.regions,
            crossings: maze.crossings().len(),
            floors: maze.grid().floors(),
            stairs: maze.stairs().count(),
            rules: maze.has_rules().then(|| RuleCounts::of(maze.rules())),
            solution_moves: stats.solution_moves,
            plain_moves: stats.plain_moves,
            moves_away: stats.effort.map(|effort| effort.moves_away),
            traps: stats.effort.map(|effort| effort.traps),
            positions: stats.effort.map(|effort| effort.positions),
            difficulty: stats.difficulty.map(Difficulty::level),
        })
    }

    pub fn table(&self) -> String {
        let share =
            |count: u64| format!("{count} ({:.1}%)", count as f64 * 100.0 / self.places as f64);
        let mut rows = vec![
            ("ID", self.id.clone().unwrap_or_else(|| "none".into())),
            ("Places", self.places.to_string()),
            ("Passages", self.passages.to_string()),
            ("Dead ends", share(self.dead_ends)),
            ("Junctions", share(self.junctions)),
            ("Loops", self.loops.to_string()),
            ("Regions", self.regions.to_string()),
            ("Crossings", self.crossings.to_string()),
        ];
        if self.floors > 1 {
            rows.extend([("Floors", self.floors.to_string()), ("Stairs", self.stairs.to_string())]);
        }
        let moves = |moves: Option<u64>| moves.map_or("no path".into(), |n| format!("{n} moves"));
        if let Some(rules) = &self.rules {
            rows.extend([("Rules", rules.in_words()), ("Walls alone", moves(self.plain_moves))]);
        }
        rows.push(("Solution", moves(self.solution_moves)));
        let effort =
            [("Moves away", self.moves_away), ("Traps", self.traps), ("Positions", self.positions)];
        rows.extend(
            effort.into_iter().filter_map(|(name, count)| Some((name, count?.to_string()))),
        );
        let difficulty = self.difficulty.map_or("not rated".into(), |n| format!("{n} of 5"));
        rows.push(("Difficulty", difficulty));
        Vec::from_iter(rows.iter().map(|(name, value)| format!("{name:12}{value}"))).join("\n")
    }
}
