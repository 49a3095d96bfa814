//! Reads a maze of any kind from standard input, and compares the searches on it.

use hedgerow_files::ReadOptions;
use hedgerow_maze::search::{Query, Search, Searcher};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let reading = hedgerow_files::read(std::io::stdin(), &ReadOptions::default())?;
    reading.notes.iter().for_each(|note| println!("{note}"));

    let mut searcher = Searcher::new(&reading.maze);
    for &search in Search::ALL.iter().filter(|search| search.suits(&reading.maze, false).is_ok()) {
        let outcome = searcher.run(&Query::new(search))?;
        let found = outcome.moves().map_or("no path".into(), |moves| format!("{moves} moves"));
        println!("{:14} {found}, {} expanded", search.name(), outcome.expanded);
    }
    Ok(())
}
