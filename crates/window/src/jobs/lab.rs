//! The lab's long work: making a film.

use std::ops::ControlFlow;
use std::sync::Arc;

use hedgerow_draw::Fonts;
use hedgerow_lab::{Error, Film, Still};
use hedgerow_maze::Maze;
use hedgerow_words::Words;
use serde::{Deserialize, Serialize};

use super::bytes::maze_as_bytes;
use super::document::Document;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shot {
    /// As a GIF.
    Whole,
    Step(Still, usize),
    Chart(Still),
}

#[derive(Serialize, Deserialize)]
pub struct FilmJob {
    pub film: Film,
    #[serde(with = "maze_as_bytes")]
    pub maze: Arc<Maze>,
    pub shot: Shot,
}

impl FilmJob {
    pub fn run(self, report: &mut dyn FnMut(f32) -> ControlFlow<()>) -> Result<Document, Error> {
        let Self { film, maze, shot } = self;
        let (fonts, mut bytes) = (fonts_for(Words::of(film.language)), Vec::new());
        let (written, extension) = match shot {
            Shot::Whole => (film.write_gif(&maze, &fonts, &mut bytes, report), "gif".into()),
            Shot::Step(kind, step) => {
                (film.write_step(&maze, &fonts, &mut bytes, (kind, step)), kind.extension().into())
            }
            Shot::Chart(kind) => {
                let written = film.write_chart(&maze, &fonts, &mut bytes, kind);
                (written, format!("chart.{}", kind.extension()))
            }
        };
        written.map(|()| Document::of_maze(&maze, &extension, bytes))
    }
}

#[cfg(not(target_family = "wasm"))]
fn fonts_for(words: Words) -> Fonts {
    let mut fonts = Fonts::default();
    fonts.add_installed_for(words.text("lab-expanded"));
    fonts
}

#[cfg(target_family = "wasm")]
fn fonts_for(_: Words) -> Fonts {
    Fonts::default()
}
