//! What helps the player find the way about: keys beside the hero, the minimap, and the pointer
//! to the cheese.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Context, Painter, Pos2, Rect, Sense, Shadow, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use hedgerow_draw::{Figure, Theme, art};
use hedgerow_game::{Compass, Game, forks};
use hedgerow_maze::geometry::Point;
use hedgerow_maze::{Exercise, Label};
use hedgerow_words::Words;

use crate::canvas::ScreenCanvas;
use crate::overview::{self, Overview};
use crate::style::{Palette, colour};
use crate::view::View;
use crate::walking_keys;
use crate::widgets::{art_in, text};

fn key_label(context: &Context, key: Compass) -> String {
    match key {
        Compass::North => "↑".into(),
        Compass::East => "→".into(),
        Compass::South => "↓".into(),
        Compass::West => "←".into(),
        diagonal => walking_keys::label(context, diagonal),
    }
}

/// A key cap on each way out of the hero's place.
pub fn exit_keys(painter: &Painter, view: View, game: &Game) {
    let palette = Palette::of(painter.ctx());
    let corridor = forks::corridor(game.maze());
    let side = ((view.scale * corridor) as f32 * 0.5).clamp(16.0, 36.0);
    let here = game.maze().centre(game.place());
    for exit in game.exits() {
        let at = view.to_screen(here + Point::towards(exit.angle) * (0.92 * corridor));
        let cap = Rect::from_center_size(at, Vec2::splat(side));
        painter.rect_filled(cap, side * 0.28, palette.ink);
        let font = text::bold((side * 0.66).round());
        painter.text(
            at,
            Align2::CENTER_CENTER,
            key_label(painter.ctx(), exit.key),
            font,
            palette.card,
        );
    }
}

/// Writes the sum that the hero stands on, and its answers, over the hero. Returns whether there is one.
pub fn sum_underfoot(painter: &Painter, view: View, game: &Game, theme: &Theme) -> bool {
    let (maze, palette) = (game.maze(), Palette::of(painter.ctx()));
    let asks_sums = matches!(maze.exercise(), Some(Exercise::Sums(_)));
    let is_here = |label: &&Label| label.place == game.place() && label.toward.is_none();
    let Some(sum) = maze.labels().iter().find(is_here).filter(|_| asks_sums) else { return false };
    Figure::new(maze, theme)
        .labels_where(&mut ScreenCanvas::new(painter, view), |it| it == sum.place);
    let font = text::bold((view.scale as f32 * 0.22).clamp(10.0, 24.0).round());
    let words = painter.layout_no_wrap(sum.text.clone(), font, palette.card);
    let rect = Rect::from_center_size(view.to_screen(maze.centre(sum.place)), words.size());
    painter.rect_filled(rect.expand2(vec2(3.0, 1.0)), 6.0, palette.ink);
    painter.galley(rect.min, words, palette.card);
    true
}

/// A panel that floats over the board.
pub fn tray(painter: &Painter, rect: Rect, radius: f32) {
    let palette = Palette::of(painter.ctx());
    let shadow =
        Shadow { offset: [0, 2], blur: 12, spread: 1, color: Color32::from_black_alpha(70) };
    painter.add(shadow.as_shape(rect, radius));
    painter.rect(rect, radius, palette.page, palette.outline, StrokeKind::Inside);
}

/// The whole floor in the top right corner. Returns the point that the player pressed on it.
pub fn minimap(
    ui: &mut Ui,
    view: View,
    (game, floor): (&Game, u32),
    overview: &mut Overview,
    (theme, words): (&Theme, Words),
) -> Option<Point> {
    let (maze, palette) = (game.maze(), Palette::of(ui));
    let rect = minimap_rect(view, game);
    let response = ui.interact(rect, ui.make_persistent_id("minimap"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words.text("play-minimap")));
    tray(ui.painter(), rect, 12.0);
    let painter = ui.painter_at(rect);

    let map = View::fitting(maze.grid().floor_bounds(floor), rect.shrink(10.0));
    sketch(&painter, map, (game, floor), overview, theme);
    let frame = map.rect_to_screen(view.visible()).intersect(rect.shrink(4.0));
    painter.rect_stroke(frame, 2.0, Stroke::new(1.5, palette.ink), StrokeKind::Middle);
    response.interact_pointer_pos().map(|at| map.to_drawing(at))
}

/// A floor too small for its walls to be drawn, with the walk, the hint, the cheese and the hero.
pub fn sketch(
    painter: &Painter,
    map: View,
    (game, floor): (&Game, u32),
    overview: &mut Overview,
    theme: &Theme,
) {
    let (maze, palette) = (game.maze(), Palette::of(painter.ctx()));
    if !game.puzzle().has_fog() {
        overview.paint_texture(painter, map, maze, Some(floor), colour(theme.wall.faded(0.45)));
    }
    let walked = Stroke::new(1.5, colour(theme.paw_again));
    overview::trace(painter, map, maze, Some(floor), game.walk().places(), walked);
    if let Some(hint) = game.hint() {
        let places = hint.track(maze);
        overview::trace(painter, map, maze, Some(floor), &places, Stroke::new(1.5, palette.hint));
    }
    landmarks(painter, map, (game, floor), theme);
}

/// The cheese and the hero, at a size that can be seen on any map.
pub fn landmarks(painter: &Painter, map: View, (game, floor): (&Game, u32), theme: &Theme) {
    let (maze, palette) = (game.maze(), Palette::of(painter.ctx()));
    for cheese in game.cheeses().filter(|&cheese| maze.floor_of(cheese) == floor).take(16) {
        let spot = Rect::from_center_size(map.to_screen(maze.centre(cheese)), Vec2::splat(15.0));
        art_in(painter, spot, |canvas, pose| art::cheese(canvas, theme, pose));
    }
    if maze.floor_of(game.place()) == floor {
        let hero = map.to_screen(maze.centre(game.place()));
        painter.circle(hero, 3.5, palette.ink, Stroke::new(1.5, palette.card));
    }
}

fn minimap_rect(view: View, game: &Game) -> Rect {
    let size = game.maze().grid().floor_bounds(0).size();
    let longest = (view.screen.size().min_elem() * 0.3).clamp(96.0, 170.0);
    let shape = vec2(size.x as f32, size.y as f32) / size.x.max(size.y) as f32;
    let size = (shape * longest).max(Vec2::splat(28.0));
    clear_of_hero(view, game, size, [Align2::RIGHT_TOP, Align2::LEFT_TOP])
}

/// A panel of `size` in the first of two corners, or in the second while the hero is near the first.
pub fn clear_of_hero(view: View, game: &Game, size: Vec2, corners: [Align2; 2]) -> Rect {
    let [usual, other] = corners.map(|at| at.align_size_within_rect(size, view.screen.shrink(6.0)));
    let hero = view.to_screen(game.maze().centre(game.place()));
    if usual.expand(40.0).contains(hero) { other } else { usual }
}

/// A badge at the edge of the view that points to the nearest cheese on the floor, if that
/// is out of view.
pub fn cheese_pointer(painter: &Painter, view: View, (game, floor): (&Game, u32), theme: &Theme) {
    let here = game.maze().centre(game.place());
    let cheeses = game
        .cheeses()
        .filter(|&cheese| game.maze().floor_of(cheese) == floor)
        .map(|cheese| game.maze().centre(cheese));
    let nearest = cheeses.min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
    let Some(cheese) = nearest.filter(|&cheese| !view.visible().contains(cheese)) else { return };

    let heading = (cheese - view.focus).angle();
    let direction = Vec2::angled(heading as f32);
    let room = (view.screen.size() / 2.0 - Vec2::splat(44.0)).max(Vec2::splat(1.0));
    let at: Pos2 = view.screen.center() + direction * (room / direction.abs()).min_elem();
    let palette = Palette::of(painter.ctx());
    let tip = [(0.0, 36.0), (0.7, 20.0), (-0.7, 20.0)]
        .map(|(turn, reach)| at + Vec2::angled(heading as f32 + turn) * reach);
    painter.add(Shape::convex_polygon(tip.into(), palette.hint, Stroke::NONE));
    painter.circle(at, 21.0, palette.card, Stroke::new(2.5, palette.hint));
    let badge = Rect::from_center_size(at, Vec2::splat(28.0));
    art_in(painter, badge, |canvas, pose| art::cheese(canvas, theme, pose));
}
