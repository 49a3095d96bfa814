//! The window alone. Windows opens a console beside every program that has a command line, so its
//! package has this one too.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    let Err(cause) = hedgerow_window::run(hedgerow_window::Launch::default()) else {
        return std::process::ExitCode::SUCCESS;
    };
    let message = format!("The window cannot open: {cause}.");
    rfd::MessageDialog::new().set_title("Hedgerow").set_description(message).show();
    std::process::ExitCode::FAILURE
}
