//! Fonts that the user has opened, for a machine or a browser that has none to give.

use hedgerow_draw::{Error, Fonts};
use hedgerow_printout::Choices;
use serde::{Deserialize, Serialize};

/// They are kept until the program is closed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FontFiles(Vec<Vec<u8>>);

impl FontFiles {
    /// Whether `bytes` begin as a font does. Those for the web are then refused by name.
    pub fn resembles(bytes: &[u8]) -> bool {
        [b"\0\x01\0\0", b"OTTO", b"ttcf", b"wOFF", b"wOF2"]
            .iter()
            .any(|start| bytes.starts_with(*start))
    }

    pub fn add(&mut self, file: Vec<u8>) -> Result<(), Error> {
        Fonts::default().add(file.clone(), 0)?;
        self.0.push(file);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// These, and the installed ones that `choices` need beside them.
    pub fn fonts_for(&self, choices: &Choices) -> Fonts {
        let mut fonts = Fonts::default();
        // Each was tried when it was added.
        self.0.iter().for_each(|file| _ = fonts.add(file.clone(), 0));
        choices.find_fonts(&mut fonts, "");
        fonts
    }
}
