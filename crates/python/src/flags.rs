//! The command line's groups of flags, as the options of each function.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;

use clap::{Arg, ArgAction, Args, Command};
use hedgerow_maze::search::Search;
use hedgerow_options::{
    DatasetOptions, EndFlags, NewMaze, OutputOptions, ReadFlags, SearchOptions, parse,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub type Flags = Vec<OsString>;

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub maze: NewMaze,

    #[command(flatten)]
    pub ends: EndFlags,
}

#[derive(Args)]
pub struct Solve {
    /// The algorithm
    #[arg(long, ignore_case = true, value_parser = parse::one_of(Search::ALL, Search::name))]
    pub search: Search,

    #[command(flatten)]
    pub options: SearchOptions,
}

fn command<Group: Args>() -> Command {
    Group::augment_args(Command::new("hedgerow").no_binary_name(true).disable_help_flag(true))
}

pub fn parsed<Group: Args>(flags: Flags) -> PyResult<Group> {
    thread_local! {
        /// Building one takes longer than making a small maze.
        static COMMANDS: RefCell<HashMap<&'static str, Command>> = RefCell::default();
    }
    let matches = COMMANDS.with_borrow_mut(|commands| {
        let known = commands.entry(std::any::type_name::<Group>());
        known.or_insert_with(command::<Group>).try_get_matches_from_mut(flags)
    });
    matches.and_then(|mut matches| Group::from_arg_matches_mut(&mut matches)).map_err(|error| {
        let text = error.render().to_string();
        let cause = text.trim_start_matches("error: ").split("\nUsage:").next().unwrap_or_default();
        PyValueError::new_err(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    })
}

/// The flag, how many values it takes at least and at most, its help, and its choices.
type Description = (String, usize, usize, String, Vec<String>);

fn description(flag: &Arg) -> Option<Description> {
    let values = flag.get_num_args()?;
    let repeats = matches!(flag.get_action(), ArgAction::Append);
    let choices = flag.get_possible_values();
    Some((
        flag.get_long()?.into(),
        values.min_values(),
        if repeats { usize::MAX } else { values.max_values() },
        flag.get_long_help().or(flag.get_help()).map(ToString::to_string).unwrap_or_default(),
        choices.iter().map(|choice| choice.get_name().into()).collect(),
    ))
}

/// The flags of each function.
#[pyfunction]
pub fn describe() -> HashMap<&'static str, Vec<Description>> {
    let groups = [
        ("generate", command::<Generate>()),
        ("dataset", command::<DatasetOptions>()),
        ("open", command::<ReadFlags>()),
        ("ends", command::<EndFlags>()),
        ("solve", command::<Solve>()),
        ("save", command::<OutputOptions>()),
    ];
    let described = groups.map(|(name, mut command)| {
        command.build();
        (name, command.get_arguments().filter_map(description).collect())
    });
    described.into()
}
