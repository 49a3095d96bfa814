//! The walls of each lane as triangles, which are kept while the maze and the view stay.

use std::sync::Arc;

use eframe::egui::epaint::Mesh;
use eframe::egui::{Painter, Rect};
use hedgerow_draw::Theme;
use hedgerow_lab::{Activity, Lab, Look, MOST_LANES};

use crate::canvas::ScreenCanvas;
use crate::view::View;

#[derive(PartialEq)]
struct Sight {
    edition: u64,
    view: View,
    clip: Rect,
    theme: Theme,
    pixels_per_point: f64,
}

#[derive(Default)]
pub struct Walls([Option<(Sight, Arc<Mesh>)>; MOST_LANES]);

impl Walls {
    pub fn paint(&mut self, painter: &Painter, view: View, lab: &Lab, lane: usize, look: &Look) {
        let draw = || {
            let mut canvas = ScreenCanvas::new(painter, view);
            lab.shows()[lane].draw_walls(&mut canvas, look);
            canvas
        };
        if lab.activity() == Activity::Carve || lab.maze().tracing().is_some() {
            return drop(draw());
        }
        let (edition, clip) = (lab.edition(), painter.clip_rect());
        let (theme, pixels_per_point) = (*look.theme, look.pixels_per_point);
        let sight = Sight { edition, view, clip, theme, pixels_per_point };
        self.0[lane].take_if(|(kept, _)| *kept != sight);
        let (_, mesh) = self.0[lane].get_or_insert_with(|| (sight, Arc::new(draw().into_mesh())));
        painter.with_clip_rect(view.screen).add(Arc::clone(mesh));
    }
}
