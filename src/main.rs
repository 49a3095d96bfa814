//! The `hedgerow` program: parses the command line, runs one command, and sets the exit code.

mod commands;
mod window;

use std::process::ExitCode;

use clap::Parser;
use hedgerow_options::{self as options, message, progress, save};

use commands::{Cli, Status};

/// Bad input or usage.
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            message::say(error.render().to_string().trim_end());
            return ExitCode::from(REFUSED);
        }
        Err(help) => {
            return exit_code(
                save::print_styled(&help.render().ansi().to_string()).map(|()| Status::Done),
            );
        }
    };
    exit_code(cli.run())
}

fn exit_code(result: anyhow::Result<Status>) -> ExitCode {
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if error.is::<save::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            message::say(format_args!("error: {error:#}"));
            ExitCode::from(REFUSED)
        }
    }
}
