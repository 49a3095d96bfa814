//! What the command line can ask of a book, and the Print screen has no control for.

use hedgerow_draw::{Colour, Theme, WallStyle, World};
use hedgerow_maze::{Position, Recipe};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Given {
    /// That of `--shape`, which the size and the weave are for.
    pub shape: Option<String>,
    pub ends: Option<String>,
    /// Column, row and floor.
    pub start: Option<[u32; 3]>,
    pub goal: Option<[u32; 3]>,
    pub braid: u8,
    pub weave: u8,
    pub newest: Option<u8>,
    pub terrain: u8,
    pub room: u32,
    pub fog: bool,
    pub contest: bool,
    /// Whether all five levels were asked for, so that one out of reach is an error.
    pub needs_every_level: bool,
    /// In millimetres, where they are not whole.
    pub gutter: Option<f64>,
    pub is_untitled: bool,
    pub style: Style,
}

impl Given {
    pub fn of(recipe: Recipe) -> Self {
        let Recipe { braid, weave, terrain, room, fog, contest, .. } = recipe;
        let [start, goal] =
            [recipe.start, recipe.goal].map(|end| end.map(|at| [at.x, at.y, at.floor]));
        let usual = Recipe::default();
        let shape = (recipe.shape != usual.shape || weave > 0).then(|| recipe.shape.to_string());
        let newest = Some(recipe.newest).filter(|&newest| newest != usual.newest);
        Self {
            shape,
            start,
            goal,
            braid,
            weave,
            newest,
            terrain,
            room,
            fog,
            contest,
            ..Self::default()
        }
    }

    pub(crate) fn apply(&self, recipe: &mut Recipe) {
        let position = |[x, y, floor]: [u32; 3]| Position { x, y, floor };
        (recipe.start, recipe.goal) = (self.start.map(position), self.goal.map(position));
        (recipe.braid, recipe.weave, recipe.terrain) = (self.braid, self.weave, self.terrain);
        (recipe.room, recipe.fog, recipe.contest) = (self.room, self.fog, self.contest);
        recipe.newest = self.newest.unwrap_or(recipe.newest);
    }
}

/// Colours and walls, as the command line's flags name them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub theme: Option<String>,
    pub world: Option<String>,
    pub is_line_art: bool,
    pub has_blocks: Option<bool>,
    /// As a share of a cell.
    pub thickness: Option<f64>,
    pub walls: Option<String>,
    pub path: Option<String>,
    pub background: Option<String>,
}

impl Style {
    pub(crate) fn base(&self) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| Some(theme.name) == self.theme.as_deref())
    }

    /// The theme, with `usual_path` as the colour of a solution on paper.
    pub fn theme(&self, usual_path: Colour) -> Theme {
        let mut paper = Theme::PAPER;
        paper.hint = usual_path;
        let world: World = self.world.iter().find_map(|name| name.parse().ok()).unwrap_or_default();
        let mut theme = match self.is_line_art {
            true => world.line_art(),
            false => world.theme(&self.base().unwrap_or(paper)),
        };
        if self.is_line_art {
            theme.hint = usual_path;
        }
        let has_blocks = theme.wall_style == WallStyle::Block;
        if self.has_blocks == Some(!has_blocks) {
            (theme.wall_style, theme.wall_width) = if has_blocks {
                (WallStyle::Line, paper.wall_width)
            } else {
                (WallStyle::Block, 0.5)
            };
        }
        theme.wall_width = self.thickness.unwrap_or(theme.wall_width);
        let colours = [&self.walls, &self.path, &self.background];
        recoloured(theme, colours.map(|colour| colour.as_deref().unwrap_or_default()))
    }
}

/// With those of the walls, the solution and the background that are colours.
pub(crate) fn recoloured(mut theme: Theme, typed: [&str; 3]) -> Theme {
    let [walls, path, background] = typed.map(|text| text.trim().parse::<Colour>().ok());
    theme = walls.map_or(theme, |colour| theme.with_walls(colour));
    theme = path.map_or(theme, |colour| theme.with_route(colour));
    background.map_or(theme, |colour| theme.with_background(colour))
}
