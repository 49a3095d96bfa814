//! Finding installed fonts.

use fontdb::{Database, FaceInfo, Style};
use skrifa::{FontRef, MetadataProvider};

use crate::Fonts;

impl Fonts {
    /// Adds installed fonts for the characters of `text` that are [`missing`](Self::missing), as
    /// far as there are any. Where nothing is missing, it looks at no file.
    pub fn add_installed_for(&mut self, text: &str) {
        if self.missing(text).next().is_none() {
            return;
        }
        let mut installed = Database::new();
        installed.load_system_fonts();
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| (unsuitability(face), &face.post_script_name));
        for face in faces {
            let missing: Vec<_> = self.missing(text).collect();
            if missing.is_empty() {
                return;
            }
            installed.with_face_data(face.id, |file, index| {
                let Ok(font) = FontRef::from_index(file, index) else { return };
                // Colour fonts have empty outlines, or none.
                let draws = |glyph| {
                    font.color_glyphs().get(glyph).is_none()
                        && font.outline_glyphs().get(glyph).is_some()
                };
                if missing.iter().any(|&character| font.charmap().map(character).is_some_and(draws))
                {
                    // A font that is refused leaves its characters to the next.
                    let _ = self.add(file.to_vec(), index);
                }
            });
        }
    }
}

/// Upright sans-serif faces of a plain weight go best with Inter. Of the regional forms of Chinese
/// characters, the simplified ones come first. A last-resort font draws only boxes.
fn unsuitability(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    (
        has(&["lastresort", "unifont"]),
        face.style != Style::Normal || face.monospaced,
        !has(&["sans", "hei", "pingfang", "gothic", "arial"]),
        face.weight.0.abs_diff(400),
        !has(&["sc-", "yahei"]),
    )
}
