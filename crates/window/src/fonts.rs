//! The typeface in its three weights.

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use hedgerow_words::Words;

const SEMIBOLD: &str = "semibold";
const BOLD: &str = "bold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Takes effect on the next frame.
pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let families = [
        (FontFamily::Proportional, 450.0),
        (FontFamily::Monospace, 450.0),
        (FontFamily::Name(SEMIBOLD.into()), 600.0),
        (FontFamily::Name(BOLD.into()), 760.0),
    ];
    for (family, weight) in families {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([("wght", weight)]);
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let face = face.tweak(FontTweak { coords, ..FontTweak::default() });
        fonts.font_data.insert(name.clone(), face.into());
        fonts.families.insert(family, vec![name]);
    }
    // An emoji that is typed for an outline shows as it will print. A browser draws its own.
    #[cfg(not(target_family = "wasm"))]
    {
        let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
        fonts.font_data.insert("emoji".into(), emoji.into());
        fonts.families.values_mut().for_each(|names| names.push("emoji".into()));
    }
    context.set_fonts(fonts);
}

/// Whether the fonts at hand, the system's included, can show a language.
pub fn can_show(context: &Context, words: Words) -> bool {
    // A browser draws the characters that we lack with its own fonts.
    cfg!(target_arch = "wasm32")
        || words.own_name().is_ascii()
        || context.fonts_mut(|fonts| fonts.has_glyphs(&regular(14.0), words.own_name()))
}
