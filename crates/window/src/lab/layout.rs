//! Where the lanes and the panel go: whichever way makes the mazes largest.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use hedgerow_maze::geometry::Point;

const GAP: f32 = 10.0;
const PADDING: f32 = 12.0;
const TITLE: f32 = 30.0;
pub const FIGURES: f32 = 40.0;
pub const STRUCTURE: f32 = 58.0;
const SIDE: f32 = 196.0;
const PANEL: f32 = 120.0;
/// On a phone the panel's parts stand one over another, and only its top shows without scrolling.
const TALL_PANEL: f32 = 258.0;
const PANEL_PEEK: f32 = 78.0;
/// Under this width, the counts stand two by two.
const NARROW_LANE: f32 = 260.0;
const SHORTEST_LANES: f32 = 230.0;
const SIDE_PANEL: f32 = 300.0;
pub const TABLE_ROW: f32 = 24.0;

/// Where a lane's counts and its data structure stand.
#[derive(Clone, Copy, PartialEq)]
enum Details {
    Side,
    OneRow,
    TwoRows,
    /// The structure moves to the panel.
    CountsOnly,
    /// The table has the counts.
    None,
}

#[derive(Clone, Copy)]
pub struct Lane {
    pub card: Rect,
    pub title: Rect,
    /// For the promise, where it does not fit beside the title.
    pub subtitle: Option<Rect>,
    pub board: Rect,
    pub figures: Option<Rect>,
    pub structure: Option<Rect>,
}

impl Lane {
    fn new(card: Rect, details: Details) -> Self {
        let inner = card.shrink2(vec2(PADDING + 2.0, PADDING - 2.0));
        let (title, rest) = inner.split_top_bottom_at_y(inner.top() + TITLE);
        let is_narrow = card.width() < NARROW_LANE;
        let (subtitle, rest) =
            rest.split_top_bottom_at_y(rest.top() + if is_narrow { 18.0 } else { 4.0 });
        let over = |height: f32| {
            let (board, below) = rest.split_top_bottom_at_y(rest.bottom() - height);
            (board.with_max_y(board.bottom() - 6.0), below)
        };
        let (board, figures, structure) = match details {
            Details::Side => {
                let (board, side) = rest.split_left_right_at_x(rest.right() - SIDE);
                let (figures, structure) =
                    side.split_top_bottom_at_y(side.top() + FIGURES * 2.0 + 8.0);
                (board.with_max_x(board.right() - 16.0), figures, Some(structure))
            }
            Details::OneRow => {
                let (board, row) = over(STRUCTURE);
                let (figures, structure) = row.split_left_right_at_x(row.left() + 264.0);
                (board, figures.with_min_y(row.bottom() - FIGURES - 4.0), Some(structure))
            }
            Details::TwoRows => {
                let (board, rows) = over(FIGURES + 6.0 + STRUCTURE);
                let figures = rows.with_max_y(rows.top() + FIGURES);
                (board, figures, Some(rows.with_min_y(rows.bottom() - STRUCTURE)))
            }
            Details::CountsOnly => {
                let rows = if is_narrow { 2.0 } else { 1.0 };
                let (board, figures) = over((FIGURES + 1.0) * rows);
                (board, figures, None)
            }
            Details::None => (rest, Rect::NOTHING, None),
        };
        let figures = (details != Details::None).then_some(figures);
        Self { card, title, subtitle: is_narrow.then_some(subtitle), board, figures, structure }
    }

    /// Points a cell, marked down for what this layout gives up.
    fn merit(&self, maze: Point, details: Details) -> f32 {
        let scale = (self.board.size() / vec2(maze.x as f32, maze.y as f32)).min_elem();
        let is_cramped =
            self.structure.is_some_and(|it| it.width() < 190.0 || it.height() < STRUCTURE - 0.5);
        match details {
            _ if is_cramped || self.card.width() < 170.0 => scale - 1e6,
            Details::None => scale,
            Details::CountsOnly => scale.min(24.0) * 0.75,
            _ => scale,
        }
    }
}

pub struct Plan {
    pub lanes: Vec<Lane>,
    pub panel: Rect,
    pub height: f32,
    pub scrolls: bool,
}

impl Plan {
    /// With `has_table`, the lanes give up as much room as shows all of its rows. Mice
    /// have their standard error in place of a structure, and that needs height.
    pub fn new(room: Vec2, count: usize, maze: Point, has_table: bool, is_of_mice: bool) -> Self {
        let is_tall = Self::is_tall(room.x);
        let (area, panel) = if has_table && !is_tall && room.y < SHORTEST_LANES + PANEL {
            // A phone on its side has room for the table only beside the lanes.
            let area = room - vec2(SIDE_PANEL + GAP, 0.0);
            (area, Rect::from_min_size(pos2(area.x + GAP, 0.0), vec2(SIDE_PANEL, room.y)))
        } else {
            let table = TABLE_ROW * (count + 1) as f32 + 2.0 * PADDING;
            let (panel, seen, least) = match (is_tall, count) {
                (true, _) if has_table => (TALL_PANEL, table, SHORTEST_LANES),
                (true, 2) => (TALL_PANEL, PANEL_PEEK, SHORTEST_LANES * 1.6),
                (true, 3..) => (TALL_PANEL, PANEL_PEEK, SHORTEST_LANES * 2.6),
                (true, _) => (TALL_PANEL, PANEL_PEEK, SHORTEST_LANES),
                (false, _) => (PANEL, PANEL, SHORTEST_LANES),
            };
            let area = vec2(room.x, (room.y - seen - GAP).max(least));
            (area, Rect::from_min_size(pos2(0.0, area.y + GAP), vec2(room.x, panel)))
        };
        let lane = |columns: usize, details, index: usize| {
            let grid = vec2(columns as f32, count.max(1).div_ceil(columns) as f32);
            let pitch = (area + Vec2::splat(GAP)) / grid;
            let corner =
                Pos2::ZERO + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            Lane::new(Rect::from_min_size(corner, pitch - Vec2::splat(GAP)), details)
        };
        let is_cramped = is_tall || area.x < room.x;
        let details: &[Details] = match (is_cramped, has_table) {
            (true, true) => &[Details::None],
            (true, false) => &[Details::CountsOnly],
            _ if is_of_mice => &[Details::Side, Details::CountsOnly],
            _ => &[Details::TwoRows, Details::OneRow, Details::Side, Details::CountsOnly],
        };
        let choices = [1, 2.min(count).max(1), count.max(1)].into_iter();
        let choices = choices.flat_map(|columns| details.iter().map(move |&it| (columns, it)));
        let merit =
            |&(columns, details): &(usize, Details)| lane(columns, details, 0).merit(maze, details);
        let best = choices.max_by(|a, b| merit(a).total_cmp(&merit(b)));
        let (columns, details) = best.unwrap_or((1, Details::CountsOnly));
        let height = panel.bottom();
        Self {
            lanes: (0..count).map(|index| lane(columns, details, index)).collect(),
            panel,
            height,
            scrolls: height > room.y + 0.5,
        }
    }

    /// Whether a panel so wide has its parts one over another.
    pub fn is_tall(width: f32) -> bool {
        width < 640.0
    }

    pub fn moved(mut self, by: Vec2) -> Self {
        for Lane { card, title, subtitle, board, figures, structure } in &mut self.lanes {
            for rect in
                [card, title, board].into_iter().chain(figures).chain(subtitle).chain(structure)
            {
                *rect = rect.translate(by);
            }
        }
        Self { panel: self.panel.translate(by), ..self }
    }
}
