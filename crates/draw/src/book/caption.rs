//! The line under a maze or its key: the number and the stars, then the ID and its QR code.

use hedgerow_maze::Difficulty;
use hedgerow_maze::geometry::{Point, Rect};

use super::{Layout, Puzzle, code, press};
use crate::art::{self, Pose};
use crate::{Align, Canvas, TextStyle, Theme};

/// These are in the caption's ems.
const ID_SIZE: f64 = 0.85;
const STARS_WIDTH: f64 = 5.4;
/// An ID that would be smaller than this, in points, gets a line of its own.
const SMALLEST_ID: f64 = 5.5;

pub(super) struct Caption<'a> {
    pub(super) layout: &'a Layout,
    pub(super) puzzle: &'a Puzzle,
    pub(super) index: usize,
    pub(super) is_key: bool,
}

/// Five stars of the size `em` from `left`, of which so many are dark.
pub(super) fn stars(
    canvas: &mut dyn Canvas,
    theme: &Theme,
    left: Point,
    em: f64,
    level: Difficulty,
) {
    for star in Difficulty::ALL {
        let at = left + Point::new((f64::from(star.level()) * 0.95 - 0.475) * em, 0.0);
        art::star(
            canvas,
            Pose::new(at, em * 0.85),
            if *star <= level { theme.ink } else { theme.line },
        );
    }
}

impl Caption<'_> {
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, mut middle: Point, mut width: f64) {
        let (layout, theme, id) = (self.layout, self.layout.theme.sheet(), self.puzzle.maze.id());
        let code_side = if self.is_key || id.is_none() { 0.0 } else { layout.code_side() };
        if let Some(id) = id.filter(|_| code_side > 0.0) {
            let corner = middle + Point::new(width / 2.0 - code_side, -layout.em() * 0.9);
            let square = Rect::new(corner, corner + Point::new(code_side, code_side));
            code::draw(canvas, &format!("{}#{id}", layout.address), square);
            let taken = code_side + layout.em() * 0.5;
            (middle, width) =
                (Point::new(middle.x - taken / 2.0, square.centre().y), width - taken);
        }
        let (fonts, number) = (&layout.fonts, layout.words.maze_number(self.index));
        let id = id.filter(|_| layout.has_ids).map(|id| id.to_string()).unwrap_or_default();
        let difficulty = self.puzzle.difficulty.filter(|_| !self.is_key);
        let own_ems = fonts.width(&number, true) + difficulty.map_or(0.0, |_| STARS_WIDTH);
        let id_ems = fonts.width(&id, false);
        let usual = layout.em() * if self.is_key || layout.per_page > 2 { 0.9 } else { 1.15 };
        let smallest = if layout.is_print_on_demand { press::SMALLEST_TYPE } else { SMALLEST_ID };

        let beside = usual.min(width / (own_ems + 1.0 + id_ems * ID_SIZE));
        let is_beside = id.is_empty() || beside * ID_SIZE >= smallest.min(usual * ID_SIZE);
        let em = if is_beside { beside } else { usual.min(width / own_ems) };
        let is_centred = code_side == 0.0 && (id.is_empty() || !is_beside);
        let left = middle - Point::new(if is_centred { own_ems * em } else { width } / 2.0, 0.0);
        canvas.text(&number, left, TextStyle::new(em, theme.ink).bold().aligned(Align::Left));
        if let Some(level) = difficulty {
            stars(
                canvas,
                &theme,
                left + Point::new((own_ems - STARS_WIDTH + 0.675) * em, 0.0),
                em,
                level,
            );
        }
        let style = TextStyle::new((em * ID_SIZE).min(width / id_ems), theme.muted);
        if is_beside {
            canvas.text(
                &id,
                middle + Point::new(width / 2.0, em * 0.055),
                style.aligned(Align::Right),
            );
        } else if style.size >= smallest || !layout.is_print_on_demand {
            canvas.text(&id, middle + Point::new(0.0, em * 1.25), style);
        }
    }
}
