//! Laying out the site. All code goes in a folder named for its content, and `index.html` names that
//! folder, so no cache can pair one version's script with another's module.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use hedgerow_draw::Icon;
use sha2::{Digest, Sha256};

use crate::modules::Modules;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// A browser knows the app by these, so their addresses never change. `{app}` in them stands for
/// the folder of the code, and `{files}` for the list of all there is to keep.
const INDEX: &str = "index.html";
const MANIFEST: &str = "manifest.json";
const SERVICE_WORKER: &str = "service-worker.js";
const APP_PREFIX: &str = "app-";
const VERSION_BYTES: usize = 6;
const SVG_ICON_SIDE: u16 = 96;
/// What browsers ask of an app that is to be installed.
const PNG_ICON_SIDES: [u16; 2] = [192, 512];

/// Builds the site, and returns its folder.
pub fn site(out: Option<PathBuf>) -> Result<PathBuf> {
    let modules = Modules::compile()?;
    let out = out.map_or_else(|| modules.target_folder().map(|it| it.join("site")), Ok)?;
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    let draft = tempfile::tempdir()?;
    modules.write_to(draft.path())?;
    Icon(SVG_ICON_SIDE).write_svg(File::create(draft.path().join("icon.svg"))?)?;
    for side in PNG_ICON_SIDES {
        Icon(side).write_png(File::create(draft.path().join(format!("icon-{side}.png")))?)?;
    }
    let mut files = read_folder(draft.path())?;
    files.insert("emoji.ttf".into(), epaint_default_fonts::NOTO_EMOJI_REGULAR.into());
    let [page, worker] = ["web", "worker"].map(|name| Path::new(CRATES).join(name));
    files.extend(read_folder(&page.join("site"))?);
    let notices = hedgerow_notices::notices(&[&page, &worker], "wasm32-unknown-unknown")?;
    // The mark tells a browser the encoding, as a static host may not.
    fs::write(out.join("licences.txt"), format!("\u{feff}{notices}"))?;
    publish(files, &out)?;
    Ok(out)
}

type Files = BTreeMap<String, Vec<u8>>;

fn read_folder(folder: &Path) -> Result<Files> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?))
    };
    fs::read_dir(folder)?.map(read).collect()
}

fn publish(mut files: Files, out: &Path) -> Result<()> {
    let whole = files.values().fold(Sha256::new(), Digest::chain_update).finalize();
    let version: String = whole[..VERSION_BYTES].iter().map(|byte| format!("{byte:02x}")).collect();
    let app = format!("{APP_PREFIX}{version}");
    let tops = [MANIFEST, INDEX, SERVICE_WORKER].map(|name| (name, files.remove(name)));

    fs::create_dir_all(out.join(&app))?;
    let mut hashes = BTreeMap::new();
    for (name, bytes) in files {
        let hash = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(&bytes)));
        hashes.insert(format!("{app}/{name}"), hash);
        fs::write(out.join(&app).join(name), bytes)?;
    }
    let list = serde_json::to_string(&hashes)?;
    for (name, template) in tops {
        let template = String::from_utf8(template.with_context(|| format!("{name} is missing"))?)?;
        fs::write(out.join(name), template.replace("{app}", &app).replace("{files}", &list))?;
    }
    for entry in fs::read_dir(out)? {
        let path = entry?.path();
        if is_version(&path) && !path.ends_with(&app) {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}

/// Whether an earlier build made it.
fn is_version(path: &Path) -> bool {
    let version = path.file_name().and_then(|name| name.to_str()?.strip_prefix(APP_PREFIX));
    version.is_some_and(|it| it.len() == 2 * VERSION_BYTES) && path.join("hedgerow.js").is_file()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_build_replaces_the_last_and_nothing_else() {
        let out = tempfile::tempdir().unwrap();
        fs::create_dir(out.path().join("app-of-the-owner")).unwrap();
        let apps = ["one", "two"].map(|code| {
            let files =
                [(INDEX, "{app}"), (MANIFEST, ""), (SERVICE_WORKER, ""), ("hedgerow.js", code)];
            publish(files.map(|(name, text)| (name.into(), text.into())).into(), out.path())
                .unwrap();
            fs::read_to_string(out.path().join(INDEX)).unwrap()
        });
        let is_there = |name: &str| out.path().join(name).exists();
        assert_eq!([&apps[0], &apps[1], "app-of-the-owner"].map(is_there), [false, true, true]);
    }
}
