//! `hedgerow extras`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use hedgerow_draw::Icon;

use super::{Cli, Status};
use crate::message::say;
use crate::save;

const DESKTOP_ENTRY: &str = include_str!("../../packaging/hedgerow.desktop");
const ICON_SIDES: [u16; 3] = [48, 128, 256];
/// Where each shell looks, under a `share` folder.
const COMPLETIONS: [(Shell, &str); 4] = [
    (Shell::Bash, "bash-completion/completions/hedgerow"),
    (Shell::Fish, "fish/vendor_completions.d/hedgerow.fish"),
    (Shell::Zsh, "zsh/site-functions/_hedgerow"),
    (Shell::PowerShell, "powershell/completions/hedgerow.ps1"),
];

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  hedgerow extras ~/.local/share")]
pub struct Args {
    /// The folder to put them in, each under its usual name
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let entry = DESKTOP_ENTRY.as_bytes();
        self.put("applications/hedgerow.desktop", |file| Ok(file.write_all(entry)?))?;
        let scalable = "icons/hicolor/scalable/apps/hedgerow.svg";
        self.put(scalable, |file| Ok(Icon(256).write_svg(file)?))?;
        for side in ICON_SIDES {
            let name = format!("icons/hicolor/{side}x{side}/apps/hedgerow.png");
            self.put(name, |file| Ok(Icon(side).write_png(file)?))?;
        }

        let mut program = Cli::command().bin_name("hedgerow").disable_help_subcommand(true);
        program.build();
        for (shell, name) in COMPLETIONS {
            // A generator panics where a write fails.
            let mut script = Vec::new();
            shell.generate(&program, &mut script);
            self.put(name, |file| Ok(file.write_all(&script)?))?;
        }
        let source = concat!("Hedgerow ", env!("CARGO_PKG_VERSION"));
        for command in program.get_subcommands().chain([&program]) {
            let page = clap_mangen::Man::new(command.clone()).source(source);
            self.put(format!("man/man1/{}", page.get_filename()), |file| Ok(page.render(file)?))?;
        }
        say(format_args!(
            "Wrote the menu entry, icons, manual pages and shell completions under {}.",
            self.folder.display()
        ));
        Ok(Status::Done)
    }

    fn put(
        &self,
        name: impl AsRef<Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(&self.folder);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        save::to(Some(&path), write)
    }
}
