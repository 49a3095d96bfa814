//! The drawing crate's [`Canvas`], on egui.

use std::f32::consts::PI;
use std::mem;

use eframe::egui::epaint::{CircleShape, Mesh, PathShape, Tessellator};
use eframe::egui::{Align2, Color32, Id, Painter, Pos2, Stroke, TextureHandle, Vec2};
use hedgerow_draw::{Align, Canvas, Colour, TextStyle, flatten};
use hedgerow_maze::Tracing;
use hedgerow_maze::geometry::{Edge, Point, Rect};

use crate::fonts;
use crate::style::colour;
use crate::texture;
use crate::view::View;

/// Below this width in points, the ends and corners of a line look the same round or square.
const HAIRLINE: f32 = 2.5;
/// The cosine of the sharpest bend that looks smooth without a round join.
const SMOOTH_BEND: f32 = 0.9;

/// Gathers what is drawn into one mesh, which it hands to the painter when dropped.
pub struct ScreenCanvas {
    painter: Painter,
    view: View,
    tessellator: Tessellator,
    mesh: Mesh,
}

impl ScreenCanvas {
    /// Draws through `view`, clipped to its part of the screen.
    pub fn new(painter: &Painter, view: View) -> Self {
        let painter = painter.with_clip_rect(view.screen);
        let options = painter.ctx().tessellation_options(|options| *options);
        let mut tessellator =
            Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new());
        tessellator.set_clip_rect(painter.clip_rect());
        Self { painter, view, tessellator, mesh: Mesh::default() }
    }

    /// What has been drawn, which is then not painted. It must have had no text and no picture.
    pub fn into_mesh(mut self) -> Mesh {
        mem::take(&mut self.mesh)
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(mem::take(&mut self.mesh));
        }
    }

    fn length(&self, units: f64) -> f32 {
        (units * self.view.scale) as f32
    }

    fn line(&mut self, points: &[Pos2], stroke: Stroke) {
        self.tessellator.tessellate_path(&PathShape::line(points.to_vec(), stroke), &mut self.mesh);
    }

    fn fill(&mut self, corners: Vec<Pos2>, fill: Color32) {
        let shape = PathShape::convex_polygon(corners, fill, Stroke::NONE);
        self.tessellator.tessellate_path(&shape, &mut self.mesh);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        let circle = CircleShape::filled(centre, radius, fill);
        self.tessellator.tessellate_circle(circle, &mut self.mesh);
    }

    /// Pieces that meet under discs, since egui's own joins are pointed.
    fn round_line(&mut self, points: &[Pos2], stroke: Stroke) {
        let direction = |index: usize| (points[index + 1] - points[index]).normalized();
        let last = points.len() - 1;
        let mut from = 0;
        self.disc(points[0], stroke.width / 2.0, stroke.color);
        for to in 1..=last {
            if to == last || direction(to - 1).dot(direction(to)) < SMOOTH_BEND {
                self.line(&points[from..=to], stroke);
                self.disc(points[to], stroke.width / 2.0, stroke.color);
                from = to;
            }
        }
    }

    /// One piece with half discs at its ends, since overlaps would show through.
    fn translucent_line(&mut self, points: &[Pos2], stroke: Stroke) {
        self.line(points, stroke);
        let last = points.len() - 1;
        for (end, inner) in [(points[0], points[1]), (points[last], points[last - 1])] {
            let start = (end - inner).angle() - PI / 2.0;
            let rim = |step: u8| Vec2::angled(start + PI * f32::from(step) / 8.0);
            let cap = (0..=8).map(|step| end + rim(step) * stroke.width / 2.0);
            self.fill(cap.collect(), stroke.color);
        }
    }
}

impl Drop for ScreenCanvas {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Canvas for ScreenCanvas {
    fn scale(&self) -> f64 {
        self.view.scale * f64::from(self.painter.pixels_per_point())
    }

    fn polygon(&mut self, corners: &[Point], fill: Colour) {
        let mut corners: Vec<Pos2> = corners.iter().map(|&at| self.view.to_screen(at)).collect();
        corners.dedup();
        if corners.len() >= 3 {
            self.fill(corners, colour(fill));
        }
    }

    fn patch(&mut self, corners: &[Point], fill: Colour) {
        let first = self.mesh.vertices.len() as u32;
        for &corner in corners {
            self.mesh.colored_vertex(self.view.to_screen(corner), colour(fill));
        }
        for corner in 2..corners.len() as u32 {
            self.mesh.add_triangle(first, first + corner - 1, first + corner);
        }
    }

    fn gradient(&mut self, corners: [Point; 4], from: Colour, to: Colour) {
        let first = self.mesh.vertices.len() as u32;
        for (corner, fill) in corners.into_iter().zip([from, from, to, to]) {
            self.mesh.colored_vertex(self.view.to_screen(corner), colour(fill));
        }
        self.mesh.add_triangle(first, first + 1, first + 2);
        self.mesh.add_triangle(first, first + 2, first + 3);
    }

    fn tracing(&mut self, tracing: &Tracing, rect: Rect) {
        self.flush();
        // One maze is on show at a time, so the last texture is all that is worth keeping.
        let (context, id) = (self.painter.ctx(), Id::unique("tracing"));
        let kept = context.data(|data| data.get_temp::<(u64, TextureHandle)>(id));
        let kept = kept.filter(|kept| kept.0 == tracing.fingerprint()).unwrap_or_else(|| {
            let pixels = tracing.pixels().map(|[r, g, b]| Color32::from_rgb(r, g, b));
            (tracing.fingerprint(), texture::load(context, tracing.size(), pixels))
        });
        texture::paint(&self.painter, &kept.1, self.view.rect_to_screen(rect));
        context.data_mut(|data| data.insert_temp(id, kept));
    }

    fn circle(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.disc(self.view.to_screen(centre), self.length(radius), colour(fill));
    }

    fn stroke(&mut self, path: &[Edge], width: f64, ink: Colour) {
        let stroke = Stroke::new(self.length(width), colour(ink));
        let mut points: Vec<Pos2> =
            flatten(path, self.scale()).map(|at| self.view.to_screen(at)).collect();
        points.dedup_by(|next, previous| next.distance_sq(*previous) < 1e-4);
        match points[..] {
            [] => {}
            [point] => self.disc(point, stroke.width / 2.0, stroke.color),
            _ if stroke.width < HAIRLINE => self.line(&points, stroke),
            _ if stroke.color.is_opaque() => self.round_line(&points, stroke),
            _ => self.translucent_line(&points, stroke),
        }
    }

    fn text(&mut self, words: &str, at: Point, style: TextStyle) {
        // Half-point steps keep a zoom from filling the glyph atlas with sizes.
        let size = (self.length(style.size) * 2.0).round() / 2.0;
        if !(2.0..=256.0).contains(&size) {
            return;
        }
        self.flush();
        let font = if style.bold { fonts::bold(size) } else { fonts::regular(size) };
        let anchor = match style.align {
            Align::Left => Align2::LEFT_CENTER,
            Align::Centre => Align2::CENTER_CENTER,
            Align::Right => Align2::RIGHT_CENTER,
        };
        self.painter.text(self.view.to_screen(at), anchor, words, font, colour(style.colour));
    }
}
