//! Scatters joints out from the cliff, and sets the budget at the cheapest frame that stands.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Square};
use tinyvec::ArrayVec;

use super::statics::Forces;
use super::{
    ANCHORS, CABLES, JOINTS, Joint, LOADS, MAX_JOINTS, MAX_MEMBERS, Member, Pieces, ROWS, STRENGTH,
    Truss,
};

impl Proposer for Truss {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut truss = Self {
            joints: joints(params, rng),
            members: ArrayVec::new(),
            budget: u16::MAX,
            strength: None,
        };

        for outer in truss.free_joints() {
            // Every later joint must still have room for three.
            let room = MAX_MEMBERS - 3 * (truss.joints.len() - 1 - outer);
            let mut reaches: Vec<[u8; 2]> = (0..outer as u8)
                .map(|inner| [inner, outer as u8])
                .filter(|&ends| truss.is_clear(ends))
                .collect();
            reaches.sort_by(|&one, &other| truss.length(one).total_cmp(&truss.length(other)));
            let full = room.min(truss.members.len() + 4);
            for ends in reaches {
                if truss.members.len() == full
                    || truss
                        .members
                        .iter()
                        .any(|other| truss.are_hard_to_tell_apart(ends, other.ends))
                {
                    continue;
                }
                let is_cable = rng.chance(params.get(&CABLES));
                let price = if is_cable { 1.5 } else { 3.0 } * truss.length(ends);
                truss.members.push(Member {
                    ends,
                    is_cable,
                    cost: (price as i32 + rng.range(0..=1)) as u8,
                });
            }
        }

        let mut frames: Vec<(u16, Pieces)> =
            truss.frames(2..=2).into_iter().map(|frame| (truss.cost(frame), frame)).collect();
        frames.sort_unstable();
        let mut cheapest =
            frames.iter().filter_map(|&(cost, frame)| Some((cost, peak(truss.bear(frame).ok()?))));
        let (mut budget, tempting) = cheapest.next()?;
        if params.is_on(&STRENGTH) {
            // The cheapest frame must break, and by a margin that a person can judge.
            let (cost, force) = cheapest.find(|&(_, force)| libm::ceil(force) + 1.0 < tempting)?;
            (budget, truss.strength) = (cost, Some(libm::ceil(force) as u8));
        }
        Some(Self { budget, ..truss })
    }
}

fn peak(forces: Forces) -> f64 {
    forces.into_iter().map(f64::abs).fold(0.0, f64::max)
}

fn joints(params: &Params, rng: &mut Rng) -> ArrayVec<[Joint; MAX_JOINTS]> {
    let free = params.count(&JOINTS);
    let mut places: Vec<Square> = rng
        .shuffled(0..ROWS)
        .into_iter()
        .take(ANCHORS)
        .map(|row| Square { row, column: 0 })
        .collect();
    places.sort_unstable();
    for column in (if free < 3 { 3 } else { 2 }..).take(free) {
        let last = places[places.len() - 1].row;
        places
            .push(Square { row: (last + rng.range(1..=i32::from(ROWS) - 1) as u8) % ROWS, column });
    }
    let mut joints: ArrayVec<[Joint; MAX_JOINTS]> =
        places.into_iter().map(|at| Joint { at, load: 0 }).collect();
    joints
        .iter_mut()
        .rev()
        .take(params.count(&LOADS).min(free))
        .for_each(|joint| joint.load = rng.range(1..=6) as u8);
    joints
}

impl Truss {
    /// Whether two members leave a joint within ten degrees of each other.
    fn are_hard_to_tell_apart(&self, one: [u8; 2], other: [u8; 2]) -> bool {
        let ([a, b], [c, d]) = (self.span(one), self.span(other));
        let sine = (a * d - b * c).abs() / (self.length(one) * self.length(other));
        (one[0] == other[0] || one[1] == other[1]) && sine < 0.17
    }

    /// Whether a member between these joints would pass through no other.
    fn is_clear(&self, [inner, outer]: [u8; 2]) -> bool {
        let [across, down] = self.span([inner, outer]);
        (inner + 1..outer)
            .map(|between| self.span([inner, between]))
            .all(|[x, y]| x * down != y * across)
    }
}
