//! How a search moves and estimates.

use anyhow::{Result, anyhow};
use hedgerow_maze::search::{Heuristic, Query, Search, SearchError, Unsuited};

use super::parse;

#[derive(clap::Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Search options")]
pub struct SearchOptions {
    /// On a tile map, also move diagonally, at a cost of 1.414 and never across a corner
    #[arg(long)]
    pub diagonal: bool,

    /// How astar and greedy estimate the rest of the way
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "grid")]
    #[arg(value_parser = parse::one_of(Heuristic::ALL, Heuristic::name))]
    pub heuristic: Heuristic,

    /// Multiply astar's estimate; above 1 it is quicker, but may miss the shortest path
    #[arg(long, value_name = "0..100", default_value = "1", value_parser = weight)]
    #[arg(allow_hyphen_values = true)]
    pub weight: f64,
}

impl SearchOptions {
    pub fn query(self, search: Search) -> Query {
        Query::new(search).diagonal(self.diagonal).heuristic(self.heuristic).weight(self.weight)
    }

    /// The error, with the flag that would mend it.
    pub fn explain(error: impl Into<SearchError>) -> anyhow::Error {
        match error.into() {
            SearchError::Unsuited(
                reason @ (Unsuited::DiagonalsNeedTiles
                | Unsuited::DiagonalsLeaveTheWall
                | Unsuited::DiagonalsIgnoreRules),
            ) => anyhow!("{reason}; leave out --diagonal"),
            error => error.into(),
        }
    }
}

fn weight(text: &str) -> Result<f64, SearchError> {
    let weight = text.parse().ok().filter(|weight| (0.0..=Query::MAX_WEIGHT).contains(weight));
    weight.ok_or(SearchError::BadWeight)
}
