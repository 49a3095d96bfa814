//! What must hold for whatever a reader is given.

use hedgerow_files::{Format, ReadOptions, WriteOptions};
use hedgerow_lab::{Lab, SavedRun};
use hedgerow_maze::Maze;
use hedgerow_words::Words;

/// Larger mazes would only slow the fuzzer down.
pub const MOST_PLACES: usize = 5000;

/// Reading ends in a maze that can be used, or in a message that is safe to print.
pub fn check_reading(file: &[u8], options: &ReadOptions) {
    match hedgerow_files::read(file, options) {
        Ok(reading) => {
            reading.notes.iter().for_each(|note| check_message(&note.to_string()));
            if reading.maze.place_count() > MOST_PLACES {
                return;
            }
            check_maze(&reading.maze, file.len());
            if let Some(original) = reading.original {
                let path = reading.maze.shortest_path().unwrap().unwrap_or_default();
                original.write_png(std::io::sink(), &reading.maze, &path).unwrap();
            }
        }
        Err(error) => check_message(&error.to_string()),
    }
}

pub fn check_message(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// The maze can be solved, comes back whole from a hedge file, and comes back with the same walls
/// from the format that `choice` picks, unless that format refuses it.
pub fn check_maze(maze: &Maze, choice: usize) {
    let path = maze.shortest_path().unwrap().unwrap_or_default();
    let end = path.iter().skip(1).try_fold(maze.start_state(), |state, &place| {
        maze.moves(state).map(|(_, next)| next).find(|next| next.place == place)
    });
    assert!(path.is_empty() || end.is_some_and(|end| maze.is_won(end)));
    let chosen = Format::ALL[choice % Format::ALL.len()];
    let options = WriteOptions::with_path(if choice.is_multiple_of(2) { &path } else { &[] });
    for format in [Format::Hedge, chosen] {
        let mut file = Vec::new();
        if hedgerow_files::write(&mut file, maze, format, &options).is_err() {
            assert_ne!(format, Format::Hedge);
        } else if format != Format::Id {
            let reading = hedgerow_files::read(&file[..], &ReadOptions::default());
            let again = reading.unwrap_or_else(|error| panic!("{format}: {error}")).maze;
            assert!(format != Format::Hedge || again == *maze);
            if maze.is_tiled() == again.is_tiled() {
                assert!(again.grid() == maze.grid(), "{format} changed the size");
                assert!(again.packed() == maze.packed(), "{format} changed the walls");
            }
        }
    }
}

/// A lab can be played to and fro, tabled and saved, and what it saves opens with the same table.
pub fn check_run(saved: SavedRun) {
    let open = |saved: SavedRun| {
        let mut lab = Lab::new(saved.maze().clone()).unwrap();
        lab.open_run(saved).unwrap();
        assert!(lab.take_calls().is_empty());
        lab
    };
    let (mut lab, words) = (open(saved), Words::default());
    for thirds in [3, 1, 2] {
        lab.drive(|clock| clock.seek(clock.steps() * thirds / 3));
        for show in lab.shows() {
            check_message(&words.say(&show.explain().sentence));
            check_message(&format!("{}: {:?}", show.title(words), show.figures()));
            show.trouble(words).inspect(|trouble| check_message(trouble));
        }
    }
    let again = open(SavedRun::read(&lab.save_run().unwrap()).unwrap());
    assert_eq!(again.table(words).rows, lab.table(words).rows);
}
