//! Pieces on mounts, and which sets of them fit together.

use puzzlewright_solver::{Fuel, OutOfFuel};

use super::{BARE, LAST_PIECE, kind};

/// What stands on some of the mounts: for each piece, and for none, a set of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout([u32; LAST_PIECE as usize + 1]);

impl Layout {
    #[inline]
    pub const fn decided(self) -> u32 {
        self.0[BARE as usize] | self.taken()
    }

    /// The mounts that hold a piece.
    #[inline]
    pub const fn taken(self) -> u32 {
        self.0[1] | self.0[2] | self.0[3] | self.0[4]
    }

    #[inline]
    pub fn piece(self, mount: usize) -> Option<u8> {
        let has = |piece: usize| (self.0[piece] >> mount & 1) as u8;
        (self.decided() >> mount & 1 == 1).then(|| has(1) + 2 * has(2) + 3 * has(3) + 4 * has(4))
    }

    #[inline]
    pub fn with(self, mount: usize, piece: u8) -> Self {
        Self(std::array::from_fn(|it| self.0[it] | u32::from(it == usize::from(piece)) << mount))
    }

    /// How many mirrors it takes, and how many splitters.
    #[inline]
    pub const fn cost(self) -> [u8; 2] {
        [(self.0[1] | self.0[2]).count_ones() as u8, (self.0[3] | self.0[4]).count_ones() as u8]
    }

    #[inline]
    pub const fn is_within(self, tray: [u8; 2]) -> bool {
        self.cost()[0] <= tray[0] && self.cost()[1] <= tray[1]
    }

    /// Both at once, unless they disagree about a mount.
    #[inline]
    pub fn join(self, other: Self) -> Option<Self> {
        let ([a, b, c, d, e], [v, w, x, y, z]) = (self.0, other.0);
        let agreed = a & v | b & w | c & x | d & y | e & z;
        (agreed == self.decided() & other.decided()).then_some(Self([
            a | v,
            b | w,
            c | x,
            d | y,
            e | z,
        ]))
    }

    /// What both agree on.
    pub fn common(self, other: Self) -> Self {
        Self(std::array::from_fn(|piece| self.0[piece] & other.0[piece]))
    }

    /// The mirrors and the splitters that it leaves in the tray.
    pub fn spare(self, tray: [u8; 2]) -> [u8; 2] {
        [0, 1].map(|kind| tray[kind].saturating_sub(self.cost()[kind]))
    }

    /// What one more mount could hold.
    pub fn choices(self, tray: [u8; 2]) -> impl Iterator<Item = u8> {
        choices(self.spare(tray)).map(|(piece, _)| piece)
    }
}

/// What a mount could hold, given the `spare` pieces, each with those that are then left.
#[inline]
pub fn choices([mirrors, splitters]: [u8; 2]) -> impl Iterator<Item = (u8, [u8; 2])> {
    (BARE..LAST_PIECE + 1).filter_map(move |piece| match (piece, kind(piece)) {
        (BARE, _) => Some((piece, [mirrors, splitters])),
        (_, 0) => Some((piece, [mirrors.checked_sub(1)?, splitters])),
        _ => Some((piece, [mirrors, splitters.checked_sub(1)?])),
    })
}

/// Adds to `found`, until it holds two, the ways to join `layout` with one of each list of routes.
pub fn combine(
    layout: Layout,
    lists: &[&[Layout]],
    tray: [u8; 2],
    found: &mut Vec<Layout>,
    fuel: &mut Fuel,
) -> Result<(), OutOfFuel> {
    let Some((routes, rest)) = lists.split_first() else {
        found.push(layout);
        return Ok(());
    };
    fuel.burn(routes.len() as u64 / 8)?;
    for joined in routes.iter().filter_map(|&route| layout.join(route)) {
        if found.len() < 2 && joined.is_within(tray) {
            combine(joined, rest, tray, found, fuel)?;
        }
    }
    Ok(())
}
