//! The card in the middle of the play screen: the board, what lies over it, and the pointer on it.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Layout, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use hedgerow_draw::{Figure, World};
use hedgerow_game::{Command, Compass, Game, Status};
use hedgerow_maze::Side;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::Move;
use hedgerow_words::Words;

use super::action::Action;
use super::board::Board;
use super::ends::EndsPick;
use super::eyes;
use super::feast::Feast;
use super::floors::{self, Strip};
use super::guides;
use super::pointer::{Pointer, pondered_move, steer_camera};
use super::rule_bar::RuleBar;
use super::scene::Scene;
use crate::shell::Shell;
use crate::style::{Palette, colour};
use crate::view::View;
use crate::widgets::{
    CARD_RADIUS, Icon, Pill, card, from_left, is_for_touch, is_narrow, region, round_corners, text,
};

/// How often to look for the ghost's next move.
const GHOST_POLL: Duration = Duration::from_millis(50);

impl Scene {
    pub(super) fn stage(
        &mut self,
        pointer: &mut Pointer,
        ui: &mut Ui,
        rect: Rect,
        shell: &mut Shell,
        actions: &mut Vec<Action>,
    ) {
        card(ui, rect, |_| ());
        ui.painter().rect_filled(rect.shrink(1.0), CARD_RADIUS - 1.0, colour(shell.theme.floor));
        let mut screen = rect.shrink(if is_narrow(ui) { 6.0 } else { 10.0 });
        let has_floors = shell.session.game().maze().grid().floors() > 1;
        let has_rules = shell.session.game().maze().has_rules();
        let rule_bar = has_rules.then(|| RuleBar::cut_from(&mut screen));
        let room = screen;
        let strip = has_floors.then(|| Strip::cut_from(&mut screen));
        let response =
            ui.interact(screen, ui.make_persistent_id("board"), Sense::CLICK | Sense::DRAG);
        let describe = || describe(shell.session.game(), self.ends_pick, shell.words);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, describe()));

        let seconds = self.advance(shell);
        let game = shell.session.game();
        let (floor, grid) = (self.floor(), game.maze().grid());
        let figure = Figure::new(game.maze(), &shell.theme).only_floor(floor);
        let hero_at = self.hero.pose(&figure).at;
        let over_hero = hero_at - grid.floor_bounds(self.hero.floor(game.maze())).min
            + grid.floor_bounds(floor).min;
        let focus = self.ends_pick.map_or(over_hero, |pick| game.maze().centre(pick.cursor));
        let view = self.camera.view(figure.bounds().grown(0.42), screen, focus, seconds);
        let zoomed = self.swoop(game, room, view, seconds);
        if !self.eyes.hides_map() {
            self.board(ui, zoomed, shell, pondered_move(game, zoomed, response.hover_pos()));
        }
        if let Some(bar) = rule_bar {
            bar.show(ui, shell, self, actions);
        }
        if self.eyes.is_on_show() {
            self.through_eyes(ui, room, view, shell, actions);
        } else {
            if let Some(strip) = strip {
                strip.show(ui, shell, self, actions);
                floors::stair_button(ui, view, shell, self, actions);
            }
            self.overlays(ui, view, shell, actions);
            self.point(pointer, ui, &response, (view, hero_at), shell);
        }
        if shell.session.game().status() == Status::Paused && !shell.is_covered() {
            pause_veil(ui, rect.shrink(4.0), shell.words, actions);
        }
        if self.wants_next_frame(shell.now) {
            ui.request_repaint();
        } else if shell.session.game().status() == Status::Playing
            && !self.life.is_asleep()
            && shell.session.ghost().is_some_and(|walk| {
                shell.session.game().time(shell.now) <= walk.duration() + GHOST_POLL
            })
        {
            ui.request_repaint_after(GHOST_POLL);
        }
    }

    fn board(&mut self, ui: &Ui, view: View, shell: &Shell, pondered: Move) {
        let (game, floor) = (shell.session.game(), self.floor());
        let (theme, has_world) = (&shell.world.theme(&shell.theme), shell.world != World::Plain);
        if has_world {
            self.backdrop.paint(ui.painter(), view, (game.puzzle().maze(), Some(floor)), theme);
        }
        let is_still = shell.reduces_motion();
        Board {
            game,
            theme,
            view,
            floor,
            hero: &self.hero,
            ghost: self.ghost(),
            motion: &self.motion,
            pondered,
            antic: self.life.antic(is_still),
            wear: shell.session.worn(),
            feast: self.confetti(shell.now).map(Feast),
            world_seconds: has_world.then_some(if is_still { 0.0 } else { self.life.seconds }),
        }
        .paint(ui.painter());
        if has_world {
            round_corners(ui.painter(), view.screen, colour(shell.theme.floor));
        }
        let is_hidden =
            shell.is_covered() || game.status() == Status::Paused || self.shows_result(shell.now);
        self.life.ask_for_frame(ui, has_world, is_still || is_hidden);
    }

    /// Reads the pointer on the map.
    fn point(
        &mut self,
        pointer: &mut Pointer,
        ui: &Ui,
        response: &Response,
        (view, hero_at): (View, Point),
        shell: &mut Shell,
    ) {
        steer_camera(ui, response, view, &mut self.camera);
        if let Some(pick) = &mut self.ends_pick {
            pick.read_click(response, view, shell);
        } else {
            // Where each move is a decision, no finger leads the hero along.
            let leads = !shell.session.game().puzzle().is_move_by_move();
            for aim in pointer.read(ui, response, view, leads.then(|| view.to_screen(hero_at))) {
                if let Some(command) = aim.command(shell.session.game(), view) {
                    self.command(shell, command);
                    ui.request_repaint();
                }
            }
        }
    }

    fn overlays(&mut self, ui: &mut Ui, view: View, shell: &Shell, actions: &mut Vec<Action>) {
        let (game, words) = (shell.session.game(), shell.words);
        let painter = ui.painter_at(view.screen);
        let is_newcomer = shell.session.scores().all().len() < 3 && !game.maze().has_rules();
        let is_first_move = game.moves() == 0 && is_newcomer && game.maze().labels().is_empty();
        let is_at_sum = self.looked_at.is_none()
            && self.hero.has_arrived()
            && guides::sum_underfoot(&painter, view, game, &shell.theme);
        if (!game.maze().grid().shape().is_square() || is_first_move || game.puzzle().is_traced())
            && game.status() != Status::Won
            && self.hero.has_arrived()
            && !is_at_sum
            && self.ends_pick.is_none()
            && self.looked_at.is_none()
            && game.hint().is_none_or(|hint| hint.places().len() > 2 && !game.maze().has_rules())
            && !is_for_touch(ui)
        {
            guides::exit_keys(&painter, view, game);
        }
        if let Some(pick) = self.ends_pick {
            pick.paint(&painter, view, game.maze());
        }

        let shown = (game, self.floor());
        let (whole, seen) = (game.maze().grid().floor_bounds(shown.1), view.visible());
        if !(seen.contains(whole.min) && seen.contains(whole.max)) {
            let look = (&shell.theme, words);
            if let Some(focus) = guides::minimap(ui, view, shown, &mut self.overview, look) {
                self.camera.look_at(focus);
                ui.request_repaint();
            }
            guides::cheese_pointer(&painter, view, shown, &shell.theme);
            zoom_buttons(ui, view, game, words, actions);
        }
        eyes::way_in(ui, view, shown, words, actions);
    }
}

/// The board, for a screen reader: where the player is, and the keys that lead on.
fn describe(game: &Game, pick: Option<EndsPick>, words: Words) -> String {
    if let Some(EndsPick { cursor, .. }) = pick {
        let (x, y) = game.maze().position(cursor);
        let key = if game.maze().contains(cursor) { "play-pick-floor" } else { "play-pick-wall" };
        return words.format(key, &[("x", x.into()), ("y", y.into())]);
    }
    let way_out = |key: Compass| match key {
        Compass::North => words.text("way-out-up").to_owned(),
        Compass::East => words.text("way-out-right").to_owned(),
        Compass::South => words.text("way-out-down").to_owned(),
        Compass::West => words.text("way-out-left").to_owned(),
        diagonal => diagonal.letter().to_string(),
    };
    let mut exits: Vec<String> = game.exits().iter().map(|exit| way_out(exit.key)).collect();
    exits.extend(game.stair().map(|(side, _)| {
        words
            .text(if side == Side::UP { "way-out-stairs-up" } else { "way-out-stairs-down" })
            .into()
    }));
    let (x, y) = game.maze().position(game.place());
    let values = [("x", x.into()), ("y", y.into()), ("exits", exits.join(", ").into())];
    let cat = game.state().cat.map(|cat| {
        let (x, y) = game.maze().position(cat);
        words.format("play-board-cat", &[("x", x.into()), ("y", y.into())])
    });
    [words.format("play-board", &values)].into_iter().chain(cat).collect::<Vec<_>>().join(". ")
}

fn zoom_buttons(ui: &mut Ui, view: View, game: &Game, words: Words, actions: &mut Vec<Action>) {
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
    let tray = guides::clear_of_hero(view, game, vec2(98.0, 38.0), corners);
    guides::tray(ui.painter(), tray, 19.0);
    from_left(ui, tray.shrink(4.0), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (icon, name, key, action) in [
            (Icon::Minus, "play-zoom-out", "-", Action::ZoomOut),
            (Icon::Fit, "play-overview", "0", Action::Overview),
            (Icon::Plus, "play-zoom-in", "+", Action::ZoomIn),
        ] {
            if ui.add(Pill::round(icon, words.text(name)).small().quiet().key(key)).clicked() {
                actions.push(action);
            }
        }
    });
}

fn pause_veil(ui: &mut Ui, screen: Rect, words: Words, actions: &mut Vec<Action>) {
    ui.painter().rect_filled(screen, 12.0, Palette::of(ui).card.gamma_multiply(0.9));
    let middle = Rect::from_center_size(screen.center(), vec2(screen.width(), 110.0));
    region(ui, middle, Layout::top_down(Align::Center), |ui| {
        text::title(ui, words.text("game-paused"));
        text::note(ui, words.text("play-paused-about"));
        if ui.add(Pill::new(words.text("play-carry-on")).icon(Icon::Play).primary()).clicked() {
            actions.push(Action::Game(Command::Resume));
        }
    });
}
