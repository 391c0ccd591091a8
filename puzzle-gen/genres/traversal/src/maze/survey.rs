//! One search that tells, for every square at once, what it takes to get there. The proposer runs
//! it hundreds of times, so it works from a table of squares.

use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::Maze;

/// A shortest walk from the entrance. Its sets have a bit for each opener.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// The index of the square where it ends.
    pub end: u16,
    pub moves: u16,
    /// Whether another is as short.
    pub has_rival: bool,
    /// The flips that were needed, since it went on to pass a gate that they opened.
    pub flips: u8,
    /// All its flips, needed or not.
    pub presses: u8,
    /// How often it passed up a nearer opener for the one that it went to.
    pub lures: u8,
    flipped: u8,
    /// The openers of its needed flips.
    needed: u8,
    /// How each opener stood when one of its gates was last passed.
    passed: u8,
    /// The way back, as a set, if that only undoes its last step.
    retreat: u8,
    /// The index of the trail that ends at its latest flip.
    leg: u16,
    /// For a trail that ends at a flip: whether another opener has been reached from there.
    has_onward_flip: bool,
}

/// What is on a square, as sets of openers.
#[derive(Clone, Copy, Default)]
struct Floor {
    switch: u8,
    key: u8,
    gate: u8,
    /// What must be flipped for its gate to be open.
    open_when: u8,
}

impl Trail {
    /// How many of the openers it needed.
    pub const fn openers(&self) -> u8 {
        self.needed.count_ones() as u8
    }

    /// How often it had to come back to one.
    pub const fn returns(&self) -> u8 {
        self.flips - self.openers()
    }
}

impl Maze {
    /// The trail to each square that can be reached, nearest first.
    pub(super) fn survey(&self, fuel: &mut Fuel) -> Result<Vec<Trail>, OutOfFuel> {
        let (trails, mut firsts) =
            (self.trails(), Vec::<Trail>::with_capacity(self.ways_out.len()));
        fuel.burn(trails.len() as u64)?;
        let mut known = vec![None; self.ways_out.len()];
        for trail in trails {
            match known[usize::from(trail.end)] {
                Some(first) => {
                    let first: &mut Trail = &mut firsts[first];
                    first.has_rival |= first.moves == trail.moves;
                }
                None => {
                    known[usize::from(trail.end)] = Some(firsts.len());
                    firsts.push(trail);
                }
            }
        }
        Ok(firsts)
    }

    pub(super) fn way_out(&self, fuel: &mut Fuel) -> Option<Trail> {
        let exit = self.exit.index(self.side) as u16;
        self.survey(fuel).ok()?.into_iter().find(|trail| trail.end == exit)
    }

    fn floors(&self) -> Vec<Floor> {
        let mut floors = vec![Floor::default(); self.ways_out.len()];
        for (index, opener) in self.openers.iter().enumerate() {
            let Floor { switch, key, .. } = &mut floors[opener.at.index(self.side)];
            *if opener.is_key { key } else { switch } = 1 << index;
        }
        for gate in &self.gates {
            let floor = &mut floors[gate.at.index(self.side)];
            (floor.gate, floor.open_when) =
                (1 << gate.opener, u8::from(!gate.starts_open) << gate.opener);
        }
        floors
    }

    /// The trail to each square with each set of flips, breadth first.
    fn trails(&self) -> Vec<Trail> {
        let (floors, side) = (self.floors(), i16::from(self.side));
        let mut known = vec![None; floors.len() << self.openers.len()];
        let mut trails = Vec::with_capacity(known.len());
        trails.push(Trail { end: self.entrance.index(self.side) as u16, ..Trail::default() });
        known[self.entrance.index(self.side)] = Some(0_u16);

        let (strides, mut next) = ([-side, 1, side, -1], 0);
        while let Some(&from) = trails.get(next) {
            next += 1;
            let left = floors[usize::from(from.end)];
            for way in ones(self.ways_out[usize::from(from.end)] & 0b1111 & !from.retreat) {
                let end = from.end.wrapping_add_signed(strides[way]);
                let is_open = |it: &&Floor| from.flipped & it.gate == it.open_when;
                let Some(floor) = floors.get(usize::from(end)).filter(is_open) else { continue };
                let flipped = from.flipped ^ floor.switch | floor.key;
                let slot = &mut known[usize::from(flipped) * floors.len() + usize::from(end)];
                if let Some(index) = *slot {
                    let earlier = &mut trails[usize::from(index)];
                    earlier.has_rival |= earlier.moves > from.moves;
                    continue;
                }
                *slot = Some(trails.len() as u16);

                let mut trail =
                    Trail { end, flipped, moves: from.moves + 1, has_onward_flip: false, ..from };
                trail.retreat = u8::from(left.switch | flipped ^ from.flipped == 0) << (way ^ 2);
                if (from.passed ^ flipped) & floor.gate != 0 {
                    trail.flips += 1;
                    trail.needed |= floor.gate;
                    trail.passed ^= floor.gate;
                }
                if flipped != from.flipped {
                    trail.presses = trail.presses.saturating_add(1);
                    trail.leg = trails.len() as u16;
                    let leg = &mut trails[usize::from(from.leg)];
                    trail.lures += u8::from(leg.has_onward_flip);
                    leg.has_onward_flip |= leg.end != end;
                }
                trails.push(trail);
            }
        }
        trails
    }
}
