//! Which part of the maze each lane shows.

use eframe::egui::{Rect, Response, Ui};
use hedgerow_lab::{MOST_LANES, Zoom};
use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Maze, Place};

use crate::view::View;

const ZOOM_STEP: f64 = 1.6;
/// Points a cell, at most.
const LARGEST_SCALE: f64 = 72.0;

/// All lanes zoom together. Each follows its own search, until the player moves them all.
pub struct Camera {
    pub zoom: f64,
    /// Each lane's middle, and the place that it last looked for.
    lanes: [(Option<Point>, Option<Place>); MOST_LANES],
    latest: Option<View>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, lanes: Default::default(), latest: None }
    }
}

impl Camera {
    pub fn zoom_in(&mut self) {
        self.zoom *= ZOOM_STEP;
        self.lanes.iter_mut().for_each(|lane| lane.1 = None);
    }

    pub fn zoom_out(&mut self) {
        self.zoom /= ZOOM_STEP;
    }

    pub fn view(&mut self, lane: usize, maze: &Maze, rect: Rect, followed: Place) -> View {
        let bounds = maze.grid().bounds().grown(0.15);
        let mut view = View::fitting(bounds, rect);
        if view.scale < 12.0 {
            // The mouse and the cheese are then larger than their cells.
            view.scale = View::fitting(bounds, rect.shrink(6.0)).scale;
        }
        view.scale = view.scale.min(LARGEST_SCALE);
        self.zoom = self.zoom.min(LARGEST_SCALE / view.scale).max(1.0);
        view.scale *= self.zoom;
        let (focus, last_followed) = &mut self.lanes[lane];
        view.focus = focus.unwrap_or(view.focus);
        let is_in_sight = view.visible().grown(-1.0).contains(maze.centre(followed));
        if last_followed.replace(followed) != Some(followed) && !is_in_sight {
            view.focus = maze.centre(followed);
        }
        let slack = (bounds.size() - view.visible().size()) * 0.5;
        let within = |at: f64, middle: f64, slack: f64| {
            at.min(middle + slack.max(0.0)).max(middle - slack.max(0.0))
        };
        let middle = bounds.centre();
        view.focus = Point::new(
            within(view.focus.x, middle.x, slack.x),
            within(view.focus.y, middle.y, slack.y),
        );
        (*focus, self.latest) = (Some(view.focus), Some(view));
        view
    }

    /// What the lanes show, unless that is the whole maze.
    pub fn as_zoomed(&self) -> Option<Zoom> {
        let view = self.latest.filter(|_| self.zoom > 1.0)?;
        let middles = self.lanes.iter().map_while(|lane| lane.0).map(|at| [at.x, at.y]).collect();
        let size = view.visible().size();
        Some(Zoom { size: [size.x, size.y], middles, scale: view.scale })
    }

    /// Pinching and the wheel zoom about the pointer; dragging pans.
    pub fn steer(
        &mut self,
        ui: &Ui,
        response: &Response,
        view: View,
        wheel_zooms: bool,
        can_pan: bool,
    ) {
        let (pinch, wheel) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta.y));
        let factor = f64::from(pinch * if wheel_zooms { (wheel / 200.0).exp() } else { 1.0 });
        let factor = factor.min(LARGEST_SCALE / view.scale).max(1.0 / self.zoom);
        let mut focus = view.focus;
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            self.zoom *= factor;
            focus = view.to_drawing(pointer).lerp(focus, 1.0 / factor);
        } else if response.dragged() && can_pan {
            focus = view.to_drawing(view.screen.center() - response.drag_delta());
        } else {
            return;
        }
        self.lanes.iter_mut().for_each(|lane| lane.0 = Some(focus));
        ui.request_repaint();
    }
}
