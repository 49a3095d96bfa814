//! A maze whose cells are too small for shapes, as one texture for each lane. A frame repaints
//! only the cells and the stretch of route that have changed, and sends only their tiles.

use eframe::egui::{
    Color32, ColorImage, Painter, Pos2, Rect, StrokeKind, TextureHandle, TextureOptions, pos2,
};
use hedgerow_draw::Theme;
use hedgerow_lab::{Activity, Lab, Look, MOST_LANES, Show};
use hedgerow_maze::geometry::{self, Point};
use hedgerow_maze::{Maze, Place, Terrain};

use super::sampling::{Sampling, stride};
use crate::style::colour;
use crate::view::View;

/// With fewer points a cell, and more cells, than these, a maze is a mosaic.
const LARGEST_SCALE: f64 = 5.0;
const FEWEST_CELLS: u32 = 2500;
/// Pixels a side of the parts that are sent.
const TILE: usize = 64;

/// When any of this changes, every pixel may.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    edition: u64,
    theme: Theme,
    has_heat: bool,
    wall_strength: f32,
    options: TextureOptions,
}

/// One lane's texture, and what it shows.
struct Sheet {
    style: Style,
    step: usize,
    routes: [Vec<Place>; 2],
    ground: Vec<Color32>,
    /// How often the routes pass each pixel.
    passes: Vec<u16>,
    is_tile_stale: Vec<bool>,
    texture: Option<TextureHandle>,
}

#[derive(Default)]
pub struct Mosaic {
    sampling: Option<Sampling>,
    sheets: [Option<Sheet>; MOST_LANES],
}

impl Mosaic {
    pub fn suits(lab: &Lab, view: View) -> bool {
        view.scale < LARGEST_SCALE
            && lab.maze().grid().cell_count() >= FEWEST_CELLS
            && lab.maze().tracing().is_none()
            && lab.activity() != Activity::Mouse
    }

    pub fn paint(&mut self, painter: &Painter, view: View, lab: &Lab, lane: usize, look: &Look) {
        let show = lab.shows()[lane];
        let (maze, pixels_a_cell) = (show.maze(), view.scale as f32 * painter.pixels_per_point());
        let of = (maze.grid(), maze.is_tiled(), stride(pixels_a_cell));
        if self.sampling.take_if(|sampling| sampling.of != of).is_some() {
            self.sheets = Default::default();
        }
        let sampling = self.sampling.get_or_insert_with(|| Sampling::new(of));
        // Walls thinner than a pixel would make a moiré, so they fade.
        let wall_strength = (((pixels_a_cell - 1.2) / 2.5 * 8.0).round() / 8.0).clamp(0.15, 1.0);
        let is_crisp = maze.is_tiled() && view.scale > 2.0;
        let style = Style {
            edition: lab.edition(),
            theme: *look.theme,
            has_heat: look.heat.is_some(),
            wall_strength: if sampling.has_walls { wall_strength } else { 0.0 },
            options: if is_crisp { TextureOptions::NEAREST } else { TextureOptions::LINEAR },
        };
        self.sheets[lane].take_if(|sheet| sheet.style != style);
        let sheet = self.sheets[lane].get_or_insert_with(|| Sheet::new(style, sampling));
        sheet.catch_up(sampling, lab, show, look);

        let extent = Point::new(sampling.size[0] as f64, sampling.size[1] as f64);
        let extent = geometry::Rect::new(Point::default(), extent * (1.0 / sampling.density));
        let (target, painter) = (view.rect_to_screen(extent), painter.with_clip_rect(view.screen));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(sheet.send(&painter, sampling).id(), target, whole, Color32::WHITE);
        if of.0.is_plain_squares() && !maze.has_mask() {
            painter.rect_stroke(target, 0.0, (1.0, colour(look.theme.wall)), StrokeKind::Middle);
        }
    }
}

impl Sheet {
    fn new(style: Style, sampling: &Sampling) -> Self {
        let [width, height] = sampling.size;
        Self {
            style,
            step: 0,
            routes: Default::default(),
            ground: vec![Color32::TRANSPARENT; width * height],
            passes: vec![0; width * height],
            is_tile_stale: vec![false; width.div_ceil(TILE) * height.div_ceil(TILE)],
            texture: None,
        }
    }

    fn catch_up(&mut self, sampling: &Sampling, lab: &Lab, show: &dyn Show, look: &Look) {
        let before = std::mem::replace(&mut self.step, lab.clock().step());
        let is_new = self.texture.is_none();
        let mut repaint = |place| self.repaint(sampling, show, look, place);
        if is_new || !show.changes_since(before, &mut repaint) {
            show.maze().grid().cells().for_each(repaint);
        }
        let mut routes = std::mem::take(&mut self.routes);
        for (old, new) in routes.iter_mut().zip(show.routes()) {
            let same = shared_length(old, new);
            for (route, change) in [(&old[..], -1), (new, 1)] {
                self.pass(sampling, show.maze(), &route[same.saturating_sub(1)..], change);
                // A generator's trail is a tint too.
                if lab.activity() == Activity::Carve {
                    route[same..].iter().for_each(|&it| self.repaint(sampling, show, look, it));
                }
            }
            old.truncate(same);
            old.extend_from_slice(&new[same..]);
        }
        self.routes = routes;
    }

    fn touch(&mut self, sampling: &Sampling, pixel: u32) {
        let width = sampling.size[0];
        let (x, y) = (pixel as usize % width, pixel as usize / width);
        self.is_tile_stale[y / TILE * width.div_ceil(TILE) + x / TILE] = true;
    }

    fn repaint(&mut self, sampling: &Sampling, show: &dyn Show, look: &Look, cell: Place) {
        let pixels = sampling.pixels_of(cell);
        if pixels.is_empty() {
            return;
        }
        let (maze, ground) = (show.maze(), ground(show, look, cell));
        let (mut closed, mut walled) = (0, ground);
        if sampling.has_walls && maze.contains(cell) {
            let sides = maze.grid().sides_clockwise(cell).filter(|&it| !maze.is_open(cell, it));
            closed = sides.map(|side| 1 << side.0).sum::<u8>();
            walled = ground.lerp_to_gamma(colour(look.theme.wall), self.style.wall_strength);
        }
        for &(pixel, sides) in pixels {
            let new = if closed & sides == 0 { ground } else { walled };
            if std::mem::replace(&mut self.ground[pixel as usize], new) != new {
                self.touch(sampling, pixel);
            }
        }
    }

    /// Draws the moves of `route`, or with a `change` of -1 rubs them out.
    fn pass(&mut self, sampling: &Sampling, maze: &Maze, route: &[Place], change: i16) {
        let may_leap = maze.has_rules() || maze.grid().floors() > 1;
        let Some(mut last) = route.first().map(|&first| maze.centre(first)) else { return };
        for pair in route.windows(2) {
            let is_leap = may_leap
                && (maze.floor_of(pair[0]) != maze.floor_of(pair[1])
                    || maze.rules().portal_from(pair[0]) == Some(pair[1]));
            let to = maze.centre(pair[1]);
            let from = std::mem::replace(&mut last, to);
            for pixel in sampling.line(if is_leap { to } else { from }, to) {
                let passes = &mut self.passes[pixel as usize];
                *passes = passes.wrapping_add_signed(change);
                self.touch(sampling, pixel);
            }
        }
    }

    fn image(&self, sampling: &Sampling, [left, top]: [usize; 2], size: [usize; 2]) -> ColorImage {
        let ink = colour(self.style.theme.hint);
        // Where a pixel is many cells, one pass fills only a part of it.
        let strength = (sampling.density as f32 * 0.8).clamp(0.2, 1.0);
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        for y in top..top + size[1] {
            let row = y * sampling.size[0] + left..y * sampling.size[0] + left + size[0];
            let pixel = |(&ground, &passes): (&Color32, &u16)| match passes {
                0 => ground,
                _ => ground.lerp_to_gamma(ink, (f32::from(passes) * strength).min(0.9)),
            };
            pixels.extend(self.ground[row.clone()].iter().zip(&self.passes[row]).map(pixel));
        }
        ColorImage::new(size, pixels)
    }

    fn send(&mut self, painter: &Painter, sampling: &Sampling) -> &TextureHandle {
        let ([width, height], options) = (sampling.size, self.style.options);
        let mut texture = self.texture.take().unwrap_or_else(|| {
            self.is_tile_stale.fill(false);
            painter.ctx().load_texture(
                "mosaic",
                self.image(sampling, [0, 0], sampling.size),
                options,
            )
        });
        for tile in (0..self.is_tile_stale.len()).filter(|&tile| self.is_tile_stale[tile]) {
            let corner = [tile % width.div_ceil(TILE) * TILE, tile / width.div_ceil(TILE) * TILE];
            let size = [TILE.min(width - corner[0]), TILE.min(height - corner[1])];
            texture.set_partial(corner, self.image(sampling, corner, size), options);
        }
        self.is_tile_stale.fill(false);
        self.texture.insert(texture)
    }
}

/// How many places two routes begin with alike.
fn shared_length(one: &[Place], other: &[Place]) -> usize {
    // With no early way out of a block, it is compared many places at a time.
    const BLOCK: usize = 256;
    let is_alike = |(one, other): &(&[Place], &[Place])| {
        one.iter().zip(*other).fold(0, |odd, (a, b)| odd | (a.0 ^ b.0)) == 0
    };
    let blocks = one.chunks_exact(BLOCK).zip(other.chunks_exact(BLOCK));
    let first = blocks.take_while(is_alike).count() * BLOCK;
    first + one[first..].iter().zip(&other[first..]).take_while(|(a, b)| a == b).count()
}

fn ground(show: &dyn Show, look: &Look, cell: Place) -> Color32 {
    let (maze, theme) = (show.maze(), look.theme);
    let floor = match maze.terrain(cell) {
        _ if maze.is_masked_out(cell) => return Color32::TRANSPARENT,
        _ if !maze.contains(cell) => theme.wall,
        _ if maze.rules().is_ice(cell) => theme.ice,
        Terrain::Mud => theme.mud,
        Terrain::Water => theme.water,
        _ => theme.floor,
    };
    match look.tint(show, cell) {
        Some(tint) if maze.terrain(cell).cost() > 1 => colour(floor.mix(tint, 0.4)),
        Some(tint) if tint.a < 255 => colour(floor).blend(colour(tint)),
        tint => colour(tint.unwrap_or(floor)),
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::Arc;

    use eframe::egui::{Context, LayerId};
    use hedgerow_lab::Tape;
    use hedgerow_maze::search::Search;
    use hedgerow_maze::{Algorithm, Recipe, Shape};

    use super::*;

    /// Wherever the clock has been, each sheet is as if it were painted afresh.
    fn check(lab: &mut Lab) {
        let screen = Rect::from_min_size(Pos2::ZERO, [200.0, 200.0].into());
        let painter = Painter::new(Context::default(), LayerId::background(), screen);
        let view = View::fitting(lab.maze().grid().bounds(), screen);
        let look = Look {
            theme: &Theme::LIGHT,
            view: view.visible(),
            numbers: false,
            pixels_per_point: 1.0,
            heat: None,
            is_mosaic: true,
        };
        let mut kept = Mosaic::default();
        for thousandths in [0, 3, 40, 41, 300, 290, 100, 700, 1000, 998, 20] {
            lab.drive(|clock| clock.seek(clock.steps() * thousandths / 1000));
            let mut fresh = Mosaic::default();
            for lane in 0..lab.shows().len() {
                let [kept, fresh] = [&mut kept, &mut fresh].map(|mosaic| {
                    mosaic.paint(&painter, view, lab, lane, &look);
                    mosaic.sheets[lane].as_ref().map(|sheet| (&sheet.ground, &sheet.passes))
                });
                assert!(kept == fresh, "lane {lane} at {thousandths}");
            }
        }
    }

    #[test]
    fn repainting_what_changed_gives_the_whole_picture() {
        for algorithm in [Algorithm::Wilson, Algorithm::Prim, Algorithm::Division] {
            let mut recipe = Recipe::new(algorithm, Shape::Square).with_size(24, 20);
            (recipe.braid, recipe.weave) = (30, 30);
            let mut lab = Lab::new(Arc::new(recipe.generate().unwrap())).unwrap();
            for searches in Search::ALL.chunks(MOST_LANES).filter(|_| algorithm == Algorithm::Prim)
            {
                lab.race(searches.iter().map(|&search| search.into()).collect());
                check(&mut lab);
            }
            lab.set_activity(Activity::Carve);
            let tape = Tape::record(recipe.id().unwrap(), |_| ControlFlow::Continue(()));
            lab.load_tape(tape.unwrap()).unwrap();
            check(&mut lab);
        }
    }
}
