//! Rings round one centre cell. A ring has twice the cells of the one inside it wherever that
//! keeps them nearer to square: 6, 12, then 24 from ring 3, 48 from ring 6, 96 from ring 12.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use super::lattice::{Lattice, Layout};
use crate::geometry::{Edge, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Circle {
    /// The centre counts as a ring.
    pub(crate) rings: u32,
}

/// Consecutive rings of equal length.
#[derive(Clone, Copy)]
struct Band {
    first_ring: u64,
    first_cell: u64,
    ring_len: u64,
}

/// Enough bands for a million rings, far past the limit on cells.
const BANDS: [Band; 22] = {
    let mut bands = [Band { first_ring: 0, first_cell: 0, ring_len: 1 }; 22];
    let mut index = 1;
    while index < bands.len() {
        let inner = bands[index - 1];
        let first_ring = if index <= 3 { index as u64 } else { inner.first_ring * 2 };
        let first_cell = inner.first_cell + (first_ring - inner.first_ring) * inner.ring_len;
        bands[index] = Band { first_ring, first_cell, ring_len: 3 << index };
        index += 1;
    }
    bands
};

impl Circle {
    fn band_of(ring: u32) -> Band {
        BANDS[BANDS.partition_point(|band| band.first_ring <= u64::from(ring)) - 1]
    }

    /// The number of cells in the rings before `ring`.
    pub(crate) fn cells_inside(ring: u32) -> u64 {
        let band = Self::band_of(ring);
        band.first_cell + (u64::from(ring) - band.first_ring) * band.ring_len
    }

    pub(crate) fn ring_len(ring: u32) -> u32 {
        Self::band_of(ring).ring_len as u32
    }

    /// A cell's slot, clockwise from the top, and its ring.
    pub(crate) fn locate(cell: u32) -> (u32, u32) {
        let band = BANDS[BANDS.partition_point(|band| band.first_cell <= u64::from(cell)) - 1];
        let (offset, len) = (cell - band.first_cell as u32, band.ring_len as u32);
        (offset % len, band.first_ring as u32 + offset / len)
    }

    /// How many outward sides each cell of `ring` has.
    fn fan(&self, ring: u32) -> u32 {
        if ring + 1 == self.rings && ring > 0 {
            1
        } else {
            Self::ring_len(ring + 1) / Self::ring_len(ring)
        }
    }

    fn middle(&self) -> Point {
        Point::new(self.rings.into(), self.rings.into())
    }

    fn angle(slot: f64, ring: u32) -> f64 {
        slot / f64::from(Self::ring_len(ring)) * TAU - FRAC_PI_2
    }
}

impl Lattice for Circle {
    /// Inward, then clockwise.
    const PASSAGES_PER_CELL: usize = 2;

    fn cell_count(&self) -> u32 {
        Self::cells_inside(self.rings) as u32
    }

    fn side_count(&self, cell: u32) -> u8 {
        if cell == 0 { 6 } else { 3 + self.fan(Self::locate(cell).1) as u8 }
    }

    fn neighbour(&self, cell: u32, side: u8) -> Option<u32> {
        if cell == 0 {
            return (self.rings > 1).then_some(1 + u32::from(side));
        }
        let (slot, ring) = Self::locate(cell);
        let (first, len) = (cell - slot, Self::ring_len(ring));
        match side {
            0 => {
                let inner_len = Self::ring_len(ring - 1);
                Some(first - inner_len + slot / (len / inner_len))
            }
            1 => Some(first + (slot + 1) % len),
            2 => Some(first + (slot + len - 1) % len),
            _ => (ring + 1 < self.rings)
                .then(|| first + len + slot * self.fan(ring) + u32::from(side - 3)),
        }
    }

    fn passage(&self, cell: u32, side: u8, neighbour: u32) -> usize {
        match side {
            0 | 1 if cell > 0 => cell as usize * 2 + usize::from(side),
            2 if cell > 0 => neighbour as usize * 2 + 1,
            _ => neighbour as usize * 2,
        }
    }
}

impl Layout for Circle {
    fn extent(&self) -> Point {
        self.middle() * 2.0
    }

    fn centre(&self, cell: u32) -> Point {
        if cell == 0 {
            return self.middle();
        }
        let (slot, ring) = Self::locate(cell);
        let angle = Self::angle(f64::from(slot) + 0.5, ring);
        self.middle() + Point::towards(angle) * (f64::from(ring) + 0.5)
    }

    fn edge(&self, cell: u32, side: u8) -> Edge {
        let (slot, ring) = Self::locate(cell);
        let (centre, inner, outer) = (self.middle(), f64::from(ring), f64::from(ring + 1));
        let start = Self::angle(slot.into(), ring);
        let width = TAU / f64::from(Self::ring_len(ring));
        let spoke = |angle: f64, from: f64, to: f64| Edge::Line {
            from: centre + Point::towards(angle) * from,
            to: centre + Point::towards(angle) * to,
        };
        match side {
            0 if cell > 0 => {
                Edge::Arc { centre, radius: inner, start: start + width, sweep: -width }
            }
            1 if cell > 0 => spoke(start + width, outer, inner),
            2 if cell > 0 => spoke(start, inner, outer),
            _ => {
                let nth = if cell == 0 { side } else { side - 3 };
                let sweep = width / f64::from(self.fan(ring));
                Edge::Arc { centre, radius: outer, start: start + sweep * f64::from(nth), sweep }
            }
        }
    }

    fn runs_in(&self, area: Rect) -> Vec<Range<u32>> {
        let offset = area.centre() - self.middle();
        let (distance, reach) = (offset.length(), area.size().length() / 2.0);
        let rings = (distance - reach) as u32..((distance + reach + 1.0) as u32).min(self.rings);
        // In turns from the top: the wedge that holds the disc round `area`.
        let bearing = (offset.angle() + FRAC_PI_2) / TAU + 2.0;
        let spread = if reach < distance { libm::asin(reach / distance) / TAU } else { 0.5 };
        let mut runs = Vec::new();
        for ring in rings {
            let (first, len) = (Self::cells_inside(ring) as u32, Self::ring_len(ring));
            let [from, to] = [-spread, spread].map(|by| ((bearing + by) * f64::from(len)) as u32);
            let (from, count) = (from % len, (to + 1 - from).min(len));
            runs.push(first..first + (from + count).saturating_sub(len));
            runs.push(first + from..first + (from + count).min(len));
        }
        runs
    }
}
