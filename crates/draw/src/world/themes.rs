//! The colours that stand out in each world.

use super::World;
use crate::colour::hex;
use crate::{Colour, RouteStyle, Theme};

const GARDEN: Theme = Theme {
    ground: hex(0xa6d275),
    floor: hex(0xf4e8c6),
    wall: hex(0x26763a),
    wall_shadow: hex(0x17552e),
    wall_width: 0.24,
    mud: hex(0xc49c68),
    water: hex(0x7cbfe8),
    ice: hex(0xb0dcf5),
    paw: hex(0xa9824f),
    paw_again: hex(0x664828),
    fog: hex(0xcfdcc0),
    hint: hex(0xc93f16),
    ink: hex(0x17402a),
    muted: hex(0x2f5236),
    ..Theme::LIGHT
};

const POND: Theme = Theme {
    ground: hex(0xa9d5f1),
    floor: hex(0xf8fbff),
    wall: hex(0x2f6bb3),
    wall_shadow: hex(0x27508a),
    wall_width: 0.22,
    mud: hex(0xcdb391),
    water: hex(0x62c3c4),
    ice: hex(0xaedcf6),
    paw: hex(0x7d97ba),
    paw_again: hex(0x394f78),
    fog: hex(0xc3cfdf),
    ink: hex(0x1b3560),
    muted: hex(0x465d82),
    ..Theme::LIGHT
};

const KITCHEN: Theme = Theme {
    ground: hex(0xfcf0de),
    floor: hex(0xfffaee),
    wall: hex(0xa5622a),
    wall_shadow: hex(0x683815),
    wall_width: 0.21,
    mud: hex(0xcfa877),
    water: hex(0x86c3ea),
    ice: hex(0xbbe2f8),
    bridge: hex(0xf0d3a0),
    paw: hex(0xa08c74),
    paw_again: hex(0x5c4a38),
    fog: hex(0xdccdb4),
    hint: hex(0x1f5fc4),
    ink: hex(0x4a2a12),
    muted: hex(0x6b4c30),
    ..Theme::LIGHT
};

const CELLAR: Theme = Theme {
    ground: hex(0x211b2c),
    floor: hex(0x32261f),
    wall: hex(0xe6e0ee),
    wall_shadow: hex(0x575068),
    wall_width: 0.23,
    mud: hex(0x74502a),
    water: hex(0x23568a),
    ice: hex(0x386880),
    bridge: hex(0x94703f),
    paw: hex(0xb9a47c),
    paw_again: hex(0xf3e3b8),
    fog: hex(0x14111b),
    hint: hex(0xffb55e),
    ink: hex(0xf3ead8),
    muted: hex(0xbdb3c6),
    ..Theme::DARK
};

/// With the lamps lit, since a pencil would not show on a dark floor.
const CELLAR_ON_PAPER: Theme = Theme {
    ground: hex(0xc6bdd3),
    floor: hex(0xf7ecd6),
    wall: hex(0x625878),
    wall_shadow: hex(0x373048),
    wall_width: CELLAR.wall_width,
    ink: hex(0x2b2440),
    muted: hex(0x4d4563),
    ..HIVE
};

const HIVE: Theme = Theme {
    ground: hex(0xf9d271),
    floor: hex(0xfff4d2),
    wall: hex(0xa3540b),
    wall_shadow: hex(0x683206),
    wall_width: 0.22,
    mud: hex(0xc9a172),
    water: hex(0x7cbfe8),
    ice: hex(0xb8e0f6),
    bridge: hex(0xf3cd7e),
    paw: hex(0xb08a4a),
    paw_again: hex(0x654318),
    fog: hex(0xe6cd92),
    hint: hex(0x6a35b8),
    ink: hex(0x452305),
    muted: hex(0x5c3710),
    ..Theme::LIGHT
};

const TOWER: Theme = Theme {
    ground: hex(0xa5d3f3),
    floor: hex(0xf0e6d6),
    wall: hex(0x60687f),
    wall_shadow: hex(0x373c50),
    wall_width: 0.23,
    mud: hex(0xc4a070),
    water: hex(0x72b8e6),
    ice: hex(0xaedaf5),
    paw: hex(0x9c8668),
    paw_again: hex(0x58452f),
    fog: hex(0xcfd5e2),
    hint: hex(0xc42d2d),
    ink: hex(0x262b40),
    muted: hex(0x39445f),
    ..Theme::LIGHT
};

impl World {
    /// The colours of a maze in this world. Those of the interface stay `base`'s, but for the ink,
    /// so it is for the maze alone. Plain gives `base` itself, and high contrast wins over any world.
    pub fn theme(self, base: &Theme) -> Theme {
        let own = match self {
            _ if base.name == Theme::HIGH_CONTRAST.name => return *base,
            Self::Plain => return *base,
            Self::Garden => GARDEN,
            Self::Pond => POND,
            Self::Kitchen => KITCHEN,
            Self::Cellar if base.name == Theme::PAPER.name => CELLAR_ON_PAPER,
            Self::Cellar => CELLAR,
            Self::Hive => HIVE,
            Self::Tower => TOWER,
        };
        let Theme { name, page, card, line, accent, on_accent, warning, hint_style, .. } = *base;
        Theme { world: self, name, page, card, line, accent, on_accent, warning, hint_style, ..own }
    }

    /// This world in black lines on white, to colour in.
    pub fn line_art(self) -> Theme {
        if self == Self::Plain {
            return Theme::PAPER;
        }
        Theme {
            ground: Colour::WHITE,
            world: self,
            is_line_art: true,
            wall_width: 0.24,
            hint_style: RouteStyle::Solid,
            ..Theme::PAPER
        }
    }
}
