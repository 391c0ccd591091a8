//! Lists every region of the Venn diagram, and asks which may be emptied.

use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Tutor};
use puzzlewright_kit::{Depth, TypedGame, catalogue::Entry};
use puzzlewright_solver::Fuel;

use super::logic::{ALL, NO, NOTHING, SOME, SOME_NOT, Sentence};
use super::{Action, Cast, MAX_KINDS, Syllogism};

impl Sentence {
    fn is_particular(&self) -> bool {
        [SOME, SOME_NOT].contains(&self.form)
    }

    /// Whether a region, as a set of kinds, is one that the sentence empties or wants filled.
    fn covers(&self, region: u32) -> bool {
        let is_in = |kind: u8| region >> kind & 1 == 1;
        if self.form > NOTHING {
            let kinds = [self.subject, self.predicate, self.also.unwrap().0];
            let count: u8 = kinds.into_iter().map(|it| u8::from(is_in(it))).sum();
            return is_in(super::THIEF) && count != self.form - NOTHING;
        }
        is_in(self.subject) != self.is_without
            && self.also.is_none_or(|(kind, is_of)| is_in(kind) == is_of)
            && is_in(self.predicate) == matches!(self.form, NO | SOME)
    }
}

/// The regions that some sentences leave, if every kind and every `some` can have one.
fn regions_left(mut regions: Vec<u32>, sentences: &[Sentence]) -> Option<Vec<u32>> {
    let (universal, particular): (Vec<&Sentence>, _) =
        sentences.iter().partition(|it| !it.is_particular());
    regions.retain(|&region| !universal.iter().any(|it| it.covers(region)));
    let kinds = regions.iter().fold(0, |all, region| all | region);
    let holds = kinds.count_ones() == MAX_KINDS as u32
        && particular.iter().all(|it| regions.iter().any(|&region| it.covers(region)));
    holds.then_some(regions)
}

impl CrossCheck for Syllogism {
    fn recount(&self) -> Recount {
        let Some(regions) = regions_left((0..1 << MAX_KINDS).collect(), &self.premises) else {
            return Recount::of(0);
        };
        let answer = self.study(&mut Fuel::new(u64::MAX)).unwrap().verdict.any().unwrap();
        let ways = |question: usize| {
            // The denial of all is some-not, and of no is some.
            let follows = |&form: &u8| {
                let particular = self.premises.iter().copied().filter(Sentence::is_particular);
                let denied =
                    Vec::from_iter(particular.chain([self.conclusion(question, SOME_NOT - form)]));
                regions_left(regions.clone(), &denied).is_none()
            };
            let mut forms = [[ALL, NO], [SOME, SOME_NOT]]
                .into_iter()
                .map(|it| Vec::from_iter(it.into_iter().filter(follows)));
            let strongest = forms.find(|forms| !forms.is_empty()).unwrap_or(vec![NOTHING]);
            assert!(strongest.contains(&answer[question]), "{self:?}");
            strongest.len()
        };
        Recount::of((0..self.slots()).map(ways).product())
    }

    /// Some are and some are not, and neither is the stronger.
    fn loosened(&self) -> Vec<Self> {
        let premises = [SOME, SOME_NOT].map(|form| self.conclusion(0, form)).into_iter().collect();
        vec![Self { cast: Cast::Named(vec!["kinds".into(); MAX_KINDS]), premises, ..self.clone() }]
    }

    /// The part that each kind plays, whatever its name.
    fn essence(&self) -> String {
        let parts = |kind| {
            let own = self
                .premises
                .iter()
                .filter_map(|it| Some((it.case().position(|it| it.0 == kind)?, it)));
            sorted(own.map(|(place, it)| (place, Vec::from_iter(it.case().map(|it| it.1)))))
        };
        sorted((0..MAX_KINDS as u8).map(parts))
    }
}

impl DepthCheck for Syllogism {
    const LAZY_WAY: &str = "read premises only forward, and say \"can't tell\" of the rest";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (puzzle, mut known) = (Self::clone(game.puzzle()), vec![(super::THIEF, true)]);
        for premise in puzzle.premises.iter().cycle().take(MAX_KINDS * puzzle.premises.len()) {
            let applies = premise.case().all(|it| it.0 == premise.predicate || known.contains(&it));
            if applies && premise.form <= NO {
                known.push((premise.predicate, premise.form == ALL));
            }
        }
        for (question, (_, kind)) in puzzle.questions.iter().enumerate() {
            let form = known
                .iter()
                .find(|it| it.0 == *kind)
                .map_or(NOTHING, |it| if it.1 { ALL } else { NO });
            drop(game.act(puzzle.action(Move::Enter(question, form)).unwrap()));
        }
        drop(game.act(Action::Submit));
    }
}

#[test]
fn premises_are_read_and_their_two_ends_are_asked_about() {
    let examine = |text| {
        Entry::of::<Syllogism>().import(text).unwrap().examine(Depth::Grade, &mut Fuel::new(9_999))
    };
    let [easy, turned, open] =
        ["All A are B. All B are C.", "No A are B. All B are C.", "All A are B. Some B are C."]
            .map(examine);
    assert_eq!(
        [&easy, &turned, &open].map(|it| it.solution.as_deref().unwrap()),
        ["A=all", "A=some-not", "A=nothing"]
    );
    let [easy, turned, open] = [easy, turned, open].map(|it| it.grade.unwrap().score);
    assert!(easy < turned.min(open));
    assert!(Entry::of::<Syllogism>().import("Most A are B.").is_err());
}

#[test]
fn both_routes_agree_on_every_pair_of_premises() {
    let sentences = |[one, other]: [u8; 2]| {
        (ALL..NOTHING).flat_map(move |form| {
            [Sentence::new(form, one, other), Sentence::new(form, other, one)]
        })
    };
    for premises in sentences([0, 1]).flat_map(|first| sentences([1, 2]).map(move |it| [first, it]))
    {
        let (cast, questions) =
            (Cast::Named(vec!["kinds".into(); 3]), [(0, 2), (2, 0)].into_iter().collect());
        assert_eq!(
            Syllogism { cast, premises: premises.into_iter().collect(), questions }.recount(),
            Recount::of(1)
        );
    }
}
