//! The colours and manners of a drawing, and of the interface round it.

use std::str::FromStr;

use crate::colour::hex;
use crate::{Colour, Error, Fault, World};

/// How the walls between cells are drawn. The walls of a tile maze are always blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallStyle {
    /// Lines with round ends.
    #[default]
    Line,
    /// Solid blocks, with square corners on a square grid.
    Block,
}

/// How a route is marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RouteStyle {
    /// A row of dots.
    #[default]
    Dotted,
    /// One line.
    Solid,
    /// A trail of small mice.
    Mice,
}

/// A look. Start from one of the constants and change the fields that you like.
///
/// In none of them does a meaning rest on red against green.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The name in settings and on the command line.
    pub name: &'static str,
    /// Whether it is light on dark.
    pub is_dark: bool,
    /// Whether the art is in greys.
    pub is_monochrome: bool,
    /// The place that the maze stands in. [`World::theme`] sets it, with colours to suit.
    pub world: World,
    /// Whether the world is in outlines, to colour in. [`World::line_art`] sets it.
    pub is_line_art: bool,

    /// What lies round the maze in a world. Plain has none.
    pub ground: Colour,
    /// The ground of the corridors, and the background of a picture.
    pub floor: Colour,
    /// Walls.
    pub wall: Colour,
    /// The shaded side of walls. Where it is transparent, walls are flat and plain.
    pub wall_shadow: Colour,
    /// Lines or blocks.
    pub wall_style: WallStyle,
    /// The thickness of walls, as a share of the distance between them.
    pub wall_width: f64,
    /// Mud.
    pub mud: Colour,
    /// Water.
    pub water: Colour,
    /// Ice.
    pub ice: Colour,
    /// The deck of a bridge.
    pub bridge: Colour,
    /// Paw prints.
    pub paw: Colour,
    /// Paw prints where the player has walked twice.
    pub paw_again: Colour,
    /// What hides the parts not yet seen.
    pub fog: Colour,
    /// A hint or a solution, and words about it.
    pub hint: Colour,
    /// How a hint or a solution is marked.
    pub hint_style: RouteStyle,
    /// A square under the cheese; transparent for none.
    pub goal_square: Colour,
    /// A scale from near to far, for heat maps and the places that a search has expanded.
    pub heat: [Colour; 3],
    /// The places that a search has queued.
    pub frontier: Colour,
    /// Colours that tell up to four things apart, such as the searches of a race.
    pub series: [Colour; 4],

    /// The background of the interface.
    pub page: Colour,
    /// Panels and plain buttons.
    pub card: Colour,
    /// Borders and rules.
    pub line: Colour,
    /// Text.
    pub ink: Colour,
    /// Text that matters less.
    pub muted: Colour,
    /// The main button, links and the focus ring.
    pub accent: Colour,
    /// Text on the accent.
    pub on_accent: Colour,
    /// Error messages.
    pub warning: Colour,
}

/// The contrast that WCAG asks of text.
const READABLE: f64 = 4.5;

/// WCAG's ratio, from 1 to 21.
fn contrast(one: Colour, other: Colour) -> f64 {
    let linear = |part: u8| match f64::from(part) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other]
        .map(|it| 0.2126 * linear(it.r) + 0.7152 * linear(it.g) + 0.0722 * linear(it.b) + 0.05);
    one.max(other) / one.min(other)
}

impl Theme {
    /// Every theme, in the order that menus list them.
    pub const ALL: &[Self] =
        &[Self::LIGHT, Self::DARK, Self::HIGH_CONTRAST, Self::CLASSIC, Self::PAPER];

    /// Teal hedges on cream.
    pub const LIGHT: Self = Self {
        name: "light",
        is_dark: false,
        is_monochrome: false,
        world: World::Plain,
        is_line_art: false,
        ground: Colour::TRANSPARENT,
        floor: hex(0xfbf6ea),
        wall: hex(0x0f7b73),
        wall_shadow: hex(0x09504b),
        wall_style: WallStyle::Line,
        wall_width: 0.2,
        mud: hex(0xd3b083),
        water: hex(0x9fd3ee),
        ice: hex(0xc9e8f7),
        bridge: hex(0xe9c48a),
        paw: hex(0xb8976a),
        paw_again: hex(0x75573a),
        fog: hex(0xd9cfb8),
        hint: hex(0xc94c16),
        hint_style: RouteStyle::Dotted,
        goal_square: Colour::TRANSPARENT,
        heat: [hex(0xfdeeb3), hex(0xa5dcd0), hex(0x8fa5e6)],
        frontier: hex(0xf6b93b),
        series: [hex(0x2563c9), hex(0xc94c16), hex(0x8a3fb0), hex(0x14403d)],
        page: hex(0xefe6d3),
        card: hex(0xfbf6ea),
        line: hex(0xd9cdb3),
        ink: hex(0x14403d),
        muted: hex(0x586a65),
        accent: hex(0x0f7b73),
        on_accent: hex(0xffffff),
        warning: hex(0xb0301c),
    };

    /// The garden at night.
    pub const DARK: Self = Self {
        name: "dark",
        is_dark: true,
        floor: hex(0x1a2a2e),
        wall: hex(0x3aa99c),
        wall_shadow: hex(0x1d665f),
        mud: hex(0x5b442d),
        water: hex(0x1f4f7a),
        ice: hex(0x34596b),
        bridge: hex(0x86673f),
        paw: hex(0x8f8468),
        paw_again: hex(0xd6c59b),
        fog: hex(0x0b1315),
        hint: hex(0xffa45c),
        heat: [hex(0x5e5a2a), hex(0x23565e), hex(0x443a86)],
        frontier: hex(0xd9a02b),
        series: [hex(0x7db4ff), hex(0xffa45c), hex(0xd59bf5), hex(0xe9f1ec)],
        page: hex(0x101b1e),
        card: hex(0x1a2a2e),
        line: hex(0x31474c),
        ink: hex(0xe9f1ec),
        muted: hex(0x9bb0ab),
        accent: hex(0x4cc4b5),
        on_accent: hex(0x08211f),
        warning: hex(0xff9985),
        ..Self::LIGHT
    };

    /// White and yellow on black.
    pub const HIGH_CONTRAST: Self = Self {
        name: "high-contrast",
        floor: Colour::BLACK,
        wall: Colour::WHITE,
        wall_shadow: Colour::TRANSPARENT,
        wall_width: 0.16,
        mud: hex(0x6b4312),
        water: hex(0x0b3fa8),
        ice: hex(0x0d4f5c),
        bridge: hex(0x555555),
        paw: hex(0x5fd7ff),
        paw_again: hex(0xffffff),
        fog: hex(0x3c3c3c),
        hint: hex(0xffe600),
        heat: [hex(0x6b6100), hex(0x005a6e), hex(0x4a1fb0)],
        frontier: hex(0xff9d00),
        series: [hex(0x5fd7ff), hex(0xffe600), hex(0xff9bf0), hex(0xffffff)],
        page: Colour::BLACK,
        card: hex(0x161616),
        line: Colour::WHITE,
        ink: Colour::WHITE,
        muted: hex(0xdcdcdc),
        accent: hex(0xffe600),
        on_accent: Colour::BLACK,
        warning: hex(0xffb3a6),
        ..Self::DARK
    };

    /// Dark cyan blocks on white, the cheese on a red square, and small mice for a hint.
    pub const CLASSIC: Self = Self {
        name: "classic",
        floor: Colour::WHITE,
        wall: hex(0x008b8b),
        wall_shadow: Colour::TRANSPARENT,
        wall_style: WallStyle::Block,
        wall_width: 0.34,
        paw: hex(0x8c8c8c),
        paw_again: hex(0x333333),
        fog: hex(0xc9d3d3),
        hint_style: RouteStyle::Mice,
        goal_square: hex(0xe01b1b),
        page: hex(0xe6eded),
        card: Colour::WHITE,
        line: hex(0xc2cfcf),
        ink: hex(0x102a2a),
        muted: hex(0x526565),
        accent: hex(0x007575),
        ..Self::LIGHT
    };

    /// Black on white, for printing.
    pub const PAPER: Self = Self {
        name: "paper",
        is_monochrome: true,
        floor: Colour::WHITE,
        wall: Colour::BLACK,
        wall_shadow: Colour::TRANSPARENT,
        wall_width: 0.11,
        mud: hex(0xd6d6d6),
        water: hex(0xebebeb),
        ice: hex(0xe6e6e6),
        bridge: hex(0xe4e4e4),
        paw: hex(0x999999),
        paw_again: hex(0x444444),
        fog: hex(0xcccccc),
        hint: hex(0x8a8a8a),
        hint_style: RouteStyle::Solid,
        page: hex(0xeeeeee),
        card: Colour::WHITE,
        line: hex(0xbbbbbb),
        ink: Colour::BLACK,
        muted: hex(0x555555),
        accent: Colour::BLACK,
        ..Self::LIGHT
    };

    /// This theme with walls, their shade and the text in `colour`.
    #[must_use]
    pub fn with_walls(self, colour: Colour) -> Self {
        let shade = colour.mix(Colour::BLACK, 0.35);
        let wall_shadow = if self.wall_shadow.a > 0 { shade } else { self.wall_shadow };
        Self { wall: colour, ink: colour, wall_shadow, is_monochrome: false, ..self }
    }

    /// This theme with a route in `colour`. Mice, which have their own, give way to a line.
    #[must_use]
    pub fn with_route(self, colour: Colour) -> Self {
        let has_mice = self.hint_style == RouteStyle::Mice;
        let hint_style = if has_mice { RouteStyle::Solid } else { self.hint_style };
        Self { hint: colour, hint_style, ..self }
    }

    /// This theme on a floor of `colour`. A world keeps its floor, and has `colour` round the maze.
    #[must_use]
    pub fn with_background(self, colour: Colour) -> Self {
        if self.world != World::Plain {
            return Self { ground: colour, card: colour, ..self };
        }
        // Black walls would be lost on a dark ground, unless they were asked for.
        let is_lost = self.is_monochrome && colour.a > 0 && contrast(self.wall, colour) < READABLE;
        let (wall, is_dark) =
            if is_lost { (Colour::WHITE, true) } else { (self.wall, self.is_dark) };
        let is_monochrome = self.is_monochrome && colour.a == 0;
        let ground = Self { floor: colour, wall, is_dark, is_monochrome, ..self };
        if colour.a == 0 {
            ground
        } else {
            Self { ink: ground.ink_on(ground.solid_floor()), ..ground }
        }
    }

    /// The colours of the sheet that a maze is printed on, and of the text there. A world lies on
    /// the sheet as a panel.
    pub(crate) fn sheet(&self) -> Self {
        if self.world == World::Plain {
            return self.readable();
        }
        let is_dark = self.card.a > 0 && self.card.grey().r < 128;
        let Self { ink, muted, .. } = match is_dark {
            _ if is_dark == self.is_dark => *self,
            true => Self::DARK,
            false => Self::LIGHT,
        };
        Self { world: World::Plain, floor: self.card, is_dark, ink, muted, ..*self }.readable()
    }

    /// The ink, or black or white if that could not be read on `ground`.
    pub(crate) fn ink_on(&self, ground: Colour) -> Colour {
        let plain =
            if contrast(Colour::BLACK, ground) >= READABLE { Colour::BLACK } else { Colour::WHITE };
        if contrast(self.ink, ground) >= READABLE { self.ink } else { plain }
    }

    fn readable(&self) -> Self {
        if self.floor.a == 0 {
            return *self;
        }
        let ground = Colour::WHITE.mix(self.solid_floor(), f64::from(self.floor.a) / 255.0);
        let ink = self.ink_on(ground);
        Self {
            ink,
            muted: if contrast(self.muted, ground) >= READABLE { self.muted } else { ink },
            ..*self
        }
    }

    /// The floor as a colour that hides what is under it.
    pub(crate) fn solid_floor(&self) -> Colour {
        if self.floor.a == 0 { Colour::WHITE } else { Colour { a: 255, ..self.floor } }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if (0.01..=0.9).contains(&self.wall_width) {
            Ok(())
        } else {
            Err(Fault::WallWidthRange.into())
        }
    }

    /// The colour `share` of the way along the [`heat`](Self::heat) scale, from 0 to 1.
    pub fn heat_at(&self, share: f64) -> Colour {
        let [near, middle, far] = self.heat;
        let position = share.clamp(0.0, 1.0) * 2.0;
        if position < 1.0 { near.mix(middle, position) } else { middle.mix(far, position - 1.0) }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::LIGHT
    }
}

/// Reads the [`name`](Theme::name) of one of [`Theme::ALL`].
impl FromStr for Theme {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|theme| theme.name.eq_ignore_ascii_case(name));
        found.copied().ok_or(Error::UnknownTheme)
    }
}
