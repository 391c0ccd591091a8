//! The method of joints: at each, the members' forces and the load add up to nothing.

use puzzlewright_solver::ones;

use super::{ANCHORS, Bracket, MAX_JOINTS, MAX_MEMBERS, Pieces};

/// Joints lie on a small grid, so anything less than this is rounding.
const ROUNDING: f64 = 1e-9;

/// What a frame bears, as far as it is built.
#[derive(Default)]
pub struct Stress {
    /// The pull in each member that helps to hold a joint. A push is below zero.
    pub forces: [Option<f64>; MAX_MEMBERS],
    /// By joint: how it is dragged, to the right and down, by its weight and by the joints beyond it.
    pub drags: [[f64; 2]; MAX_JOINTS],
}

/// Why a frame falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// Some joint is free to swing.
    Folds,
    /// This cable would have to push.
    Slack(usize),
    /// This member would carry too much.
    Breaks(usize),
}

impl Bracket {
    pub(super) fn cost(&self, frame: Pieces) -> u16 {
        ones(frame).map(|member| u16::from(self.members[member].cost)).sum()
    }

    /// How far a member's outer end is to the right of its inner end, and how far below.
    pub(super) fn span(&self, ends: [u8; 2]) -> [f64; 2] {
        let [inner, outer] = ends.map(|joint| self.joints[usize::from(joint)].at);
        [
            f64::from(outer.column) - f64::from(inner.column),
            f64::from(outer.row) - f64::from(inner.row),
        ]
    }

    pub(super) fn length(&self, ends: [u8; 2]) -> f64 {
        let [across, down] = self.span(ends);
        libm::sqrt(across * across + down * down)
    }

    /// The members that reach `joint` from the cliff's side.
    pub(super) fn holding(&self, joint: usize) -> Pieces {
        let ends_there = |&member: &usize| usize::from(self.members[member].ends[1]) == joint;
        (0..self.members.len()).filter(ends_there).map(|member| 1 << member).sum()
    }

    /// Each two of the members that reach `joint`.
    pub(super) fn pairs(&self, joint: usize) -> impl Iterator<Item = Pieces> + use<> {
        let members = ones(self.holding(joint));
        members.clone().flat_map(move |one| {
            members
                .clone()
                .filter(move |&other| other > one)
                .map(move |other| 1 << one | 1 << other)
        })
    }

    /// The joints that are not anchors, from the cliff outward.
    pub(super) fn free_joints(&self) -> std::ops::Range<usize> {
        ANCHORS..self.joints.len()
    }

    /// Why a frame falls, if it does.
    pub(super) fn failure(&self, frame: Pieces) -> Option<Failure> {
        let stress = self.stress(frame);
        let is_held =
            |joint| ones(self.holding(joint)).any(|member| stress.forces[member].is_some());
        let folds = (!self.free_joints().all(is_held)).then_some(Failure::Folds);
        ones(frame).find_map(|member| self.strain(member, stress.forces[member]?)).or(folds)
    }

    /// What goes wrong with a member under this force.
    pub(super) fn strain(&self, member: usize, force: f64) -> Option<Failure> {
        if self.members[member].is_cable && force < -ROUNDING {
            return Some(Failure::Slack(member));
        }
        let is_too_much =
            self.strength.is_some_and(|limit| force.abs() > f64::from(limit) + ROUNDING);
        is_too_much.then_some(Failure::Breaks(member))
    }

    /// Balances each joint from the tip inward, and hands its members' forces on.
    pub(super) fn stress(&self, frame: Pieces) -> Stress {
        let mut stress = Stress::default();
        for joint in self.free_joints().rev() {
            stress.drags[joint][1] += f64::from(self.joints[joint].load);
            let mut held = ones(frame).filter(|&it| usize::from(self.members[it].ends[1]) == joint);
            let (Some(one), Some(other)) = (held.next(), held.next()) else { continue };
            let [[a, b], [c, d]] = [one, other].map(|member| self.span(self.members[member].ends));
            let ([x, y], spread) = (stress.drags[joint], a * d - b * c);
            // Two members in line cannot resist a push across it.
            if spread == 0.0 {
                continue;
            }
            for (member, share) in [(one, x * d - y * c), (other, a * y - b * x)] {
                let (ends, per_length) = (self.members[member].ends, share / spread);
                stress.forces[member] = Some(per_length * self.length(ends));
                let inner = stress.drags[usize::from(ends[0])].iter_mut().zip(self.span(ends));
                inner.for_each(|(drag, part)| *drag += per_length * part);
            }
        }
        stress
    }

    /// The pairs that could hold the next joint in from the tip, given the pairs that hold those beyond.
    pub(super) fn ways_on(&self, beyond: &[Pieces]) -> Option<Vec<Pieces>> {
        let (joint, built) =
            (self.free_joints().nth_back(beyond.len())?, beyond.iter().sum::<Pieces>());
        let holds = |&pair: &Pieces| {
            let forces = self.stress(built | pair).forces;
            ones(pair).all(|it| forces[it].is_some_and(|force| self.strain(it, force).is_none()))
        };
        Some(
            self.pairs(joint)
                .filter(|pair| self.cost(built | pair) <= self.budget)
                .filter(holds)
                .collect(),
        )
    }
}

#[test]
fn a_three_four_five_bracket_has_the_textbook_forces() {
    use puzzlewright_solver::Square;

    use super::{Joint, Member};

    let joints = [(0, 0, 0), (3, 0, 0), (4, 0, 0), (3, 4, 6)]
        .map(|(row, column, load)| Joint { at: Square { row, column }, load });
    let bracket = |cable, strength| Bracket {
        joints: joints.into_iter().collect(),
        members: (0..2)
            .map(|inner| Member { ends: [inner, 3], is_cable: inner == cable, cost: 1 })
            .collect(),
        budget: 2,
        strength,
    };
    let [tie, strut, ..] = bracket(0, None).stress(0b11).forces.map(Option::unwrap_or_default);
    assert!((tie - 10.0).abs() < 1e-9 && (strut + 8.0).abs() < 1e-9, "{tie} {strut}");
    assert_eq!(bracket(0, Some(10)).failure(0b11), None);
    assert_eq!(bracket(1, None).failure(0b11), Some(Failure::Slack(1)));
    assert_eq!(bracket(0, Some(9)).failure(0b11), Some(Failure::Breaks(0)));
    assert_eq!(bracket(0, None).failure(0b01), Some(Failure::Folds));
}
