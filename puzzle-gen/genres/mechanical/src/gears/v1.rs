//! Version 1 of the stored puzzle, in which each train ran along a rail from a crank to a belt.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Gap, Kind, SCALE, Speed};

/// From one rail to the next, and from a rail's last peg to its drum.
const RAIL_PITCH: i32 = 24 * SCALE;
const BELT_LENGTH: i32 = 12 * SCALE;

#[derive(Deserialize)]
pub struct Gears {
    parts: ArrayVec<[Part; 21]>,
    tray: [u8; 8],
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Part {
    drive: Drive,
    fixed: Option<u8>,
}

#[derive(Clone, Copy, Default, Deserialize)]
enum Drive {
    #[default]
    Crank,
    /// Its peg is this far along the rail.
    Mesh(u8),
    Shaft,
    Belt {
        turns: u16,
        per: u16,
        clockwise: bool,
    },
    /// Its peg is above the rail, this far from the pegs before and after it.
    Aside([u8; 2]),
}

impl FrozenPuzzle<super::Gears> for Gears {
    fn upgrade(self) -> Option<super::Gears> {
        let (mut parts, mut gaps) = (ArrayVec::new(), Vec::new());
        let (mut x, mut y, mut on_rail) = (0, -RAIL_PITCH, 0);
        for (index, Part { drive, fixed }) in (0..).zip(self.parts) {
            let (mut kind, mut order, mut offset) = (Kind::Peg, None, [0, 0]);
            match drive {
                Drive::Crank => (kind, x, y) = (Kind::Crank, 0, y + RAIL_PITCH),
                Drive::Shaft => kind = Kind::Shaft,
                Drive::Mesh(length) => {
                    x += SCALE * i32::from(length);
                    gaps.push(Gap { ends: [on_rail, index], length });
                }
                Drive::Belt { turns, per, clockwise } => {
                    let turns = i32::from(turns) * if clockwise { 1 } else { -1 };
                    (kind, order, x) =
                        (Kind::Belt, Some(Speed { turns, per: per.into() }), x + BELT_LENGTH);
                }
                Drive::Aside(lengths) => {
                    let Drive::Mesh(gap) = self.parts.get(usize::from(index) + 1)?.drive else {
                        return None;
                    };
                    let [before, after, gap] =
                        [lengths[0], lengths[1], gap].map(|it| SCALE * i32::from(it));
                    let along =
                        (before * before - after * after + gap * gap).checked_div(2 * gap)?;
                    offset = [along, -(before * before - along.checked_pow(2)?).checked_isqrt()?];
                    gaps.push(Gap { ends: [on_rail, index], length: lengths[0] });
                    gaps.push(Gap { ends: [index, index + 1], length: lengths[1] });
                }
            }
            on_rail = if matches!(drive, Drive::Aside(_)) { on_rail } else { index };
            let at = [(x + offset[0]).try_into().ok()?, (y + offset[1]).try_into().ok()?];
            parts.push(super::Part { at, kind, fixed, order });
        }
        Some(super::Gears { parts, gaps: gaps[..].try_into().ok()?, tray: self.tray })
    }
}
