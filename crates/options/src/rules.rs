//! The flags that make a new maze a puzzle.

use hedgerow_maze::RuleOptions;
use hedgerow_maze::rules::Rule;

use super::parse;

#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq)]
#[command(next_help_heading = "Puzzle rules")]
pub struct RuleFlags {
    /// Cheeses that must all be eaten, in any order
    #[arg(long, value_name = "N", value_parser = count(Rule::Cheeses), allow_hyphen_values = true)]
    cheeses: Option<u8>,

    /// Doors that each need their key
    #[arg(long, value_name = "N", value_parser = count(Rule::Locks), allow_hyphen_values = true)]
    locks: Option<u8>,

    /// Passages that can be walked in one direction only
    #[arg(long, value_name = "N", value_parser = count(Rule::OneWay), allow_hyphen_values = true)]
    one_way: Option<u8>,

    /// Pairs of distant places that are one move apart
    #[arg(long, value_name = "N", value_parser = count(Rule::Portals), allow_hyphen_values = true)]
    portals: Option<u8>,

    /// The share of places on which the mouse slides straight on
    #[arg(long, value_name = "0..1", value_parser = parse::percent, allow_hyphen_values = true)]
    ice: Option<u8>,

    /// A cat takes two steps toward the mouse after each move
    #[arg(long)]
    cat: bool,
}

fn count(rule: Rule) -> impl Fn(&str) -> Result<u8, String> + Clone + Send + Sync {
    let most = RuleOptions::NONE.most(rule);
    move |text| {
        let count = text.parse().ok().filter(|&count| count <= most);
        count.ok_or_else(|| format!("give a whole number from 0 to {most}"))
    }
}

impl RuleFlags {
    pub fn options(self) -> RuleOptions {
        let mut options = RuleOptions::NONE;
        options.cheeses = self.cheeses.unwrap_or(0);
        options.locks = self.locks.unwrap_or(0);
        options.one_way = self.one_way.unwrap_or(0);
        options.portals = self.portals.unwrap_or(0);
        options.ice = self.ice.unwrap_or(0);
        options.cat = self.cat;
        options
    }
}
