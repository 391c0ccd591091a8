//! Solves all of a frame's equations at once, where the proof balances one joint at a time.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_solver::{Square, ones};

use super::statics::Failure;
use super::{ANCHORS, Action, Joint, Member, Pieces, Span, Truss};

impl Truss {
    fn stands_by_elimination(&self, frame: Pieces) -> bool {
        let members: Vec<Member> = ones(frame).map(|it| self.members[it]).collect();
        let equation = |joint: usize, axis: usize| {
            let pulls = members.iter().map(|&Member { ends, .. }| {
                let toward = f64::from(ends[0] == joint as u8) - f64::from(ends[1] == joint as u8);
                let [inner, outer] = ends.map(|end| self.joints[usize::from(end)].at);
                let across = f64::from(outer.column) - f64::from(inner.column);
                let down = f64::from(outer.row) - f64::from(inner.row);
                toward * [across, down][axis] / libm::hypot(across, down)
            });
            pulls.chain([-f64::from(self.joints[joint].load) * axis as f64]).collect::<Vec<f64>>()
        };
        let mut rows: Vec<_> = (ANCHORS..self.joints.len())
            .flat_map(|joint| [0, 1].map(|axis| equation(joint, axis)))
            .collect();
        let size = rows.len();
        for column in 0..size {
            let Some(best) = (column..size).find(|&row| rows[row][column].abs() > 1e-9) else {
                return false;
            };
            rows.swap(column, best);
            let pivot = rows[column].clone();
            for row in (0..size).filter(|&row| row != column) {
                let factor = rows[row][column] / pivot[column];
                rows[row].iter_mut().zip(&pivot).for_each(|(entry, part)| *entry -= factor * part);
            }
        }
        members.iter().zip(&rows).enumerate().all(|(at, (member, row))| {
            let pull = row[size] / row[at];
            (!member.is_cable || pull > -1e-6)
                && self.strength.is_none_or(|limit| pull.abs() < f64::from(limit) + 1e-6)
        })
    }
}

impl CrossCheck for Truss {
    fn recount(&self) -> Recount {
        let sets = (0..1_u32 << self.members.len()).map(|set| set as Pieces);
        let frames = sets.filter(|&frame| {
            let members = || ones(frame).map(|it| self.members[it]);
            let has_two =
                |joint| members().filter(|it| usize::from(it.ends[1]) == joint).count() == 2;
            (ANCHORS..self.joints.len()).all(has_two)
                && members().map(|it| u16::from(it.cost)).sum::<u16>() <= self.budget
        });
        Recount::of(frames.filter(|&frame| self.stands_by_elimination(frame)).take(2).count())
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

impl DepthCheck for Truss {
    const LAZY_WAY: &str = "from the tip, hold each joint with as few beams as will do";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (truss, mut pairs) = (Self::clone(game.puzzle()), Vec::new());
        while let Some(pair) =
            truss.ways_on(&pairs).into_iter().flatten().min_by_key(|&it| truss.cost(it))
        {
            ones(pair).for_each(|it| drop(game.act(Action::Build(Span(truss.members[it].ends)))));
            pairs.push(pair);
        }
        drop(game.act(Action::Test));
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
    let [tie, strut, ..] = bracket(0, None).stress(0b11).forces.map(Option::unwrap_or_default);
    assert!((tie - 10.0).abs() < 1e-9 && (strut + 8.0).abs() < 1e-9, "{tie} {strut}");
    assert_eq!(bracket(0, Some(10)).failure(0b11), None);
    assert_eq!(bracket(1, None).failure(0b11), Some(Failure::Slack(1)));
    assert_eq!(bracket(0, Some(9)).failure(0b11), Some(Failure::Breaks(0)));
    assert_eq!(bracket(0, None).failure(0b01), Some(Failure::Folds));
}
