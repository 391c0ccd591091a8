//! Balances one joint at a time from the tip, where the proof solves them all at once.

use puzzlewright_solver::{Square, ones};

use super::statics::Failure;
use super::{ANCHORS, Frame, Joint, Member, Truss};
use crate::conformance::CrossCheck;

impl Truss {
    /// Nothing, if some joint has other than two members on the cliff's side and so could be part
    /// of a frame that this method cannot take apart.
    fn stands_joint_by_joint(&self, frame: Frame) -> Option<bool> {
        let mut loads: Vec<[f64; 2]> =
            self.joints.iter().map(|joint| [0.0, joint.load.into()]).collect();
        for joint in (ANCHORS..self.joints.len()).rev() {
            let members: Vec<Member> =
                ones(frame & self.holding(joint)).map(|it| self.members[it]).collect();
            let [one, other] = members[..] else { return (members.len() < 2).then_some(false) };
            let ([a, b], [c, d], [x, y]) =
                (self.span(one.ends), self.span(other.ends), loads[joint]);
            if a * d == b * c {
                return Some(false);
            }
            for (member, share) in [(one, x * d - y * c), (other, a * y - b * x)] {
                let share = share / (a * d - b * c);
                let pull = share * self.length(member.ends);
                if (member.is_cable && pull < -1e-6)
                    || self.strength.is_some_and(|limit| pull.abs() > f64::from(limit) + 1e-6)
                {
                    return Some(false);
                }
                let inner = &mut loads[usize::from(member.ends[0])];
                *inner =
                    std::array::from_fn(|axis| inner[axis] + share * self.span(member.ends)[axis]);
            }
        }
        Some(true)
    }
}

impl CrossCheck for Truss {
    fn recount(&self) -> Option<u8> {
        let sets = (0..1_u32 << self.members.len()).map(|set| set as Frame);
        let frames = sets.filter(|&frame| {
            frame.count_ones() as usize == self.pieces() && self.cost(frame) <= self.budget
        });
        let stands = |&frame: &Frame| {
            self.stands_joint_by_joint(frame).unwrap_or_else(|| self.bear(frame).is_ok())
        };
        Some(frames.filter(stands).take(2).count() as u8)
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { budget: self.budget + 6, strength: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        format!(
            "{:?} {:?}",
            self.joints,
            self.members.iter().map(|it| it.is_cable).collect::<Vec<_>>()
        )
    }
}

#[test]
fn a_three_four_five_bracket_has_the_textbook_forces() {
    let joints = [(0, 0, 0), (3, 0, 0), (4, 0, 0), (3, 4, 6)]
        .map(|(row, column, load)| Joint { at: Square { row, column }, load });
    let bracket = |cable, strength| Truss {
        joints: joints.into_iter().collect(),
        members: (0..2)
            .map(|inner| Member { ends: [inner, 3], is_cable: inner == cable, cost: 1 })
            .collect(),
        budget: 2,
        strength,
    };
    let [tie, strut, ..] = bracket(0, Some(10)).bear(0b11).unwrap();
    assert!((tie - 10.0).abs() < 1e-9 && (strut + 8.0).abs() < 1e-9, "{tie} {strut}");
    assert_eq!(bracket(1, None).bear(0b11), Err(Failure::Slack(1)));
    assert!(matches!(bracket(0, Some(9)).bear(0b11), Err(Failure::Breaks(0, _))));
    assert_eq!(bracket(0, None).bear(0b01), Err(Failure::Folds));
}
