//! What tiles demand of each other.

use super::Groups;
use crate::Direction;
use crate::deduce::{Contradiction, Domain, Rule};

/// One clue of a [`Network`](super::Network).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// An edge or a barrier lies this way from a tile.
    Blocked(Direction),
    /// A tile and its neighbour this way both open onto each other, or neither does.
    Joint(Direction),
    /// A tile and its neighbour this way are both dead ends, and joined would be cut off.
    Ends(Direction),
    /// These joints close no loop, and seal off no part of the network.
    Whole(Vec<(usize, Direction, usize)>),
}

/// The shapes that open in a direction.
#[inline]
const fn open(direction: Direction) -> Domain {
    [0xcccc, 0xaaaa, 0xff00, 0xf0f0][direction as usize]
}

impl Rule for Fit {
    #[inline]
    fn narrow(&self, tiles: &mut [Domain]) -> Result<(), Contradiction> {
        match *self {
            Self::Blocked(way) => tiles[0] &= !open(way),
            Self::Ends(way) => part(tiles, (0, way, 1)),
            Self::Joint(way) => {
                let sides = [open(way), open(way.opposite())];
                if tiles[0] & sides[0] == 0 || tiles[1] & sides[1] == 0 {
                    part(tiles, (0, way, 1));
                } else if is_made(tiles, (0, way, 1)) {
                    tiles.iter_mut().zip(sides).for_each(|(tile, side)| *tile &= side);
                }
            }
            Self::Whole(ref joints) => while avoid_loops(joints, tiles)? {},
        }
        Ok(())
    }

    #[inline]
    fn is_idle(&self, scope: &[usize], domains: &[Domain]) -> bool {
        let (&Self::Joint(way), &[one, other]) = (self, scope) else { return false };
        // What a tile may do on its side of the joint: open, or stay shut.
        let choices = |tile: Domain, way| {
            u8::from(tile & open(way) != 0) | u8::from(tile & !open(way) != 0) << 1
        };
        choices(domains[one], way) == choices(domains[other], way.opposite())
    }

    #[inline]
    fn rank(&self) -> usize {
        match self {
            Self::Blocked(_) | Self::Joint(_) => 0,
            Self::Ends(_) => 1,
            Self::Whole(_) => 2,
        }
    }
}

type Joint = (usize, Direction, usize);

#[inline]
fn is_made(tiles: &[Domain], (one, way, other): Joint) -> bool {
    tiles[one] & !open(way) == 0 || tiles[other] & !open(way.opposite()) == 0
}

#[inline]
fn part(tiles: &mut [Domain], (one, way, other): Joint) {
    tiles[one] &= !open(way);
    tiles[other] &= !open(way.opposite());
}

/// Rules out each joint that would close a loop, and says whether there was one.
fn avoid_loops(joints: &[Joint], tiles: &mut [Domain]) -> Result<bool, Contradiction> {
    let (mut groups, mut doubtful) = (Groups::new(tiles.len()), Vec::with_capacity(joints.len()));
    let mut apart = tiles.len();
    for &joint @ (one, way, other) in joints {
        if is_made(tiles, joint) {
            groups.join(one, other).then_some(()).ok_or(Contradiction)?;
            apart -= 1;
        } else if tiles[one] & open(way) != 0 && tiles[other] & open(way.opposite()) != 0 {
            doubtful.push(joint);
        }
    }
    let loops = doubtful.extract_if(.., |joint| groups.leader(joint.0) == groups.leader(joint.2));
    let has_parted = loops.inspect(|&joint| part(tiles, joint)).count() > 0;
    apart -= doubtful.into_iter().filter(|joint| groups.join(joint.0, joint.2)).count();
    if apart == 1 { Ok(has_parted) } else { Err(Contradiction) }
}
