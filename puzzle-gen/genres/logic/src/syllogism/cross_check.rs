//! Lists every region of the Venn diagram, and asks which may be emptied.

use puzzlewright_kit::conformance::{CrossCheck, Recount, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Tutor};
use puzzlewright_solver::Fuel;

use super::logic::{ALL, NO, NOTHING, SOME, SOME_NOT, Sentence};
use super::{MAX_KINDS, Syllogism};

impl Sentence {
    /// Whether a region, as a set of kinds, is one that the sentence empties or wants filled.
    fn covers(&self, region: u32) -> bool {
        let is_inside = matches!(self.form, NO | SOME);
        region >> self.subject & 1 == 1 && (region >> self.predicate & 1 == 1) == is_inside
    }
}

fn can_hold(sentences: &[Sentence], kinds: u8) -> bool {
    let (universal, particular): (Vec<&Sentence>, _) =
        sentences.iter().partition(|it| it.form <= NO);
    let regions: Vec<u32> =
        (0..1 << kinds).filter(|&region| !universal.iter().any(|it| it.covers(region))).collect();
    (0..kinds).all(|kind| regions.iter().any(|region| region >> kind & 1 == 1))
        && particular.iter().all(|it| regions.iter().any(|&region| it.covers(region)))
}

impl CrossCheck for Syllogism {
    fn recount(&self) -> Recount {
        let kinds = self.premises.iter().map(|it| it.subject.max(it.predicate) + 1).max().unwrap();
        let answer = self.study(&mut Fuel::new(u64::MAX)).unwrap().verdict.any();
        let mut count = usize::from(can_hold(&self.premises, kinds));
        for question in 0..self.slots() {
            // The denial of all is some-not, and of no is some.
            let follows = |&form: &u8| {
                !can_hold(
                    &[&self.premises[..], &[self.conclusion(question, SOME_NOT - form)]].concat(),
                    kinds,
                )
            };
            let strongest = [[ALL, NO], [SOME, SOME_NOT]]
                .map(|forms| forms.into_iter().filter(follows).collect::<Vec<_>>());
            let strongest =
                strongest.into_iter().find(|forms| !forms.is_empty()).unwrap_or(vec![NOTHING]);
            assert!(
                answer.as_ref().is_none_or(|answer| strongest.contains(&answer[question])),
                "{self:?}"
            );
            count *= strongest.len();
        }
        Recount::of(count)
    }

    fn loosened(&self) -> Vec<Self> {
        let mut puzzle = self.clone();
        puzzle.premises.extend([SOME, SOME_NOT].map(|form| self.conclusion(0, form)));
        vec![puzzle]
    }

    /// The part that each kind plays, whatever its name.
    fn essence(&self) -> String {
        let asked = (0..self.slots()).map(|question| self.conclusion(question, NOTHING));
        let sentences: Vec<_> = self.premises.iter().copied().chain(asked).collect();
        let parts = |kind| {
            let own = sentences.iter().filter(|it| it.subject == kind || it.predicate == kind);
            sorted(own.map(|it| (it.form, it.subject == kind && !matches!(it.form, NO | SOME))))
        };
        sorted((0..MAX_KINDS as u8).map(parts))
    }
}
