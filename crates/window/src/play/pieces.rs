//! The cheeses, keys, doors, portals and cat of a game, as far as the picture has caught up.

use hedgerow_draw::art::{self, Mood, Pose};
use hedgerow_draw::{Canvas, Figure, Piece, Theme};
use hedgerow_game::{Game, Sight, Status};
use hedgerow_maze::Place;
use hedgerow_maze::geometry::Point;
use hedgerow_maze::rules::Move;

use super::hero::Hero;
use super::motion::{Motion, shows_cheese_eaten, shows_key_taken};

/// How far a caught mouse and the cat each sit from the middle of their cell.
const CUDDLE: Point = Point::new(0.2, 0.14);

pub struct Pieces<'a> {
    pub game: &'a Game,
    pub theme: &'a Theme,
    /// At the start of the puzzle, so that it lists every piece.
    pub figure: &'a Figure<'a>,
    pub floor: u32,
    pub hero: &'a Hero,
    pub motion: &'a Motion,
}

fn shows_caught(game: &Game, motion: &Motion) -> bool {
    game.is_caught() && motion.cat_has_arrived()
}

/// The hero's `pose`, making room for a cat in the same cell.
pub fn beside_cat(game: &Game, motion: &Motion, pose: Pose) -> Pose {
    match shows_caught(game, motion) {
        true => Pose { at: pose.at + CUDDLE * pose.size, ..pose }.scaled(0.66),
        false => pose,
    }
}

impl Pieces<'_> {
    /// Cheeses and the cat show through fog, as no plan could be made without them.
    pub fn paint(&self, canvas: &mut dyn Canvas, pondered: Move) {
        let Self { game, figure, hero, .. } = *self;
        let (maze, is_known) = (game.maze(), |place| game.sight(place) != Sight::Hidden);
        figure.labels_where(canvas, is_known);
        let is_eaten = |place| match maze.rules().cheeses.iter().position(|&it| it == place) {
            Some(index) => shows_cheese_eaten(game, hero, index),
            None => game.status() == Status::Won && hero.straddles() == [place; 2],
        };
        let cheeses =
            if maze.rules().cheeses.is_empty() { maze.goals() } else { &maze.rules().cheeses };
        for &cheese in cheeses.iter().filter(|&&it| maze.floor_of(it) == self.floor) {
            match is_eaten(cheese) {
                true => art::crumbs(canvas, self.theme, figure.pose(cheese), 1.0),
                false => figure.goal(canvas, cheese),
            }
        }
        let shown = figure.pieces().filter(|&piece| match piece {
            Piece::Cat(_) | Piece::Cheese(_) => false,
            Piece::Key { lock, place } => is_known(place) && !shows_key_taken(game, hero, lock),
            Piece::OneWay { from, to } => is_known(from) || is_known(to),
            _ => is_known(piece.place()),
        });
        shown.for_each(|piece| figure.piece(canvas, piece, self.motion.of(piece)));
        if let Some(cat) = &self.motion.cat {
            self.cat(canvas, cat, pondered);
        }
    }

    fn cat(&self, canvas: &mut dyn Canvas, cat: &Hero, pondered: Move) {
        let Self { game, figure, theme, .. } = *self;
        let pose = cat.pose(figure).scaled(1.05);
        if !cat.has_arrived() {
            return art::cat(canvas, theme, pose, Mood::Padding, cat.strides());
        }
        let pose = pose.facing((self.hero.pose(figure).at - pose.at).angle());
        if shows_caught(game, self.motion) {
            let pose = Pose { at: pose.at - CUDDLE * (0.6 * pose.size), ..pose };
            return art::cat(canvas, theme, pose, Mood::Pleased, 0.0);
        }
        if self.hero.has_arrived() {
            self.cat_prints(canvas, cat.straddles()[0], &game.cat_steps_after(pondered));
        }
        let is_stuck = game.status() == Status::Won || game.cat_steps().is_empty();
        art::cat(canvas, theme, pose, if is_stuck { Mood::Sulking } else { Mood::Watching }, 0.0);
    }

    fn cat_prints(&self, canvas: &mut dyn Canvas, cat: Place, steps: &[Place]) {
        let behind = std::iter::once(cat).chain(steps.iter().copied());
        for (from, &to) in behind.zip(steps) {
            for (share, foot) in [(0.58, -1.0), (1.0, 1.0)] {
                let pose = self.figure.between(from, to, share);
                let aside = Point::towards(pose.heading + std::f64::consts::FRAC_PI_2);
                let at = pose.at + aside * (foot * pose.size * 0.12);
                art::cat_paw(canvas, self.theme, Pose { at, ..pose }.scaled(0.36), 0.8);
            }
        }
    }
}
