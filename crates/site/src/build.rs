//! Compiling the game to WebAssembly, and putting the page round it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use hedgerow_draw::Icon;
use wasm_bindgen_cli_support::Bindgen;

const ICON_SIDE: u16 = 96;
const TARGET: &str = "wasm32-unknown-unknown";
const WEB_CRATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web");

/// Builds the site, and returns its folder.
pub fn site(out: Option<PathBuf>) -> Result<PathBuf> {
    let module = compile()?;
    let target_folder = module.ancestors().nth(3).context("cargo built outside a target folder")?;
    let out = out.unwrap_or_else(|| target_folder.join("site"));
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    Bindgen::new()
        .input_path(&module)
        .out_name("hedgerow")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&out)?;
    write_page_module(&out)?;
    for entry in fs::read_dir(Path::new(WEB_CRATE).join("site"))? {
        let entry = entry?;
        fs::copy(entry.path(), out.join(entry.file_name()))?;
    }
    Icon(ICON_SIDE).write_svg(File::create(out.join("icon.svg"))?)?;
    Ok(out)
}

/// The first frame need not wait for the code that only workers run, such as the writing of PDFs.
fn write_page_module(out: &Path) -> Result<()> {
    let mut module = walrus::Module::from_file(out.join("hedgerow_bg.wasm"))?;
    module.exports.remove("runJob")?;
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(out.join("page.wasm"))
}

/// Returns the module that cargo says it made, wherever its target folder is.
fn compile() -> Result<PathBuf> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["build", "--profile", "web", "--target", TARGET])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(WEB_CRATE)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the build failed; if the target is missing, run: rustup target add {TARGET}"
    );
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let files = |message: serde_json::Value| {
        serde_json::from_value::<Vec<PathBuf>>(message["filenames"].clone()).unwrap_or_default()
    };
    let mut made = messages.flatten().flat_map(files);
    made.find(|file| file.ends_with("hedgerow_web.wasm")).context("cargo made no module")
}
