//! Links each kind to an earlier one, and asks about pairs that no single premise settles.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use puzzlewright_solver::deduce::only_value;
use tinyvec::ArrayVec;

use super::logic::{ALL, NO, NOTHING, Premises, SOME, SOME_NOT, Sentence};
use super::{CHAIN, KIND_COUNT, KINDS, NEGATION, QUESTIONS, SHUFFLED, Syllogism, logic};

impl Proposer for Syllogism {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let kinds = rng.shuffled(0..params.get(&KIND_COUNT) as u8);
        let forms: &[u8] = if params.is_on(&NEGATION) {
            &[ALL, ALL, ALL, ALL, ALL, NO, NO, SOME, SOME_NOT]
        } else {
            &[ALL, ALL, SOME]
        };
        let mut premises = Premises::new();
        for (index, &kind) in kinds.iter().enumerate().skip(1) {
            let earlier = kinds[index - 1 - rng.below(index.min(2))];
            let (subject, predicate) =
                if rng.chance(70) { (earlier, kind) } else { (kind, earlier) };
            premises.push(Sentence { form: *rng.pick(forms)?, subject, predicate });
        }
        if params.is_on(&SHUFFLED) {
            rng.shuffle(&mut premises);
        }

        let (wanted, mut questions) = (params.count(&QUESTIONS), ArrayVec::<[(u8, u8); 12]>::new());
        let mut open_ones = rng.below(wanted / 3 + 1);
        let pairs = kinds.iter().flat_map(|&one| kinds.iter().map(move |&other| (one, other)));
        for (subject, predicate) in rng.shuffled(pairs.filter(|(one, other)| one != other)) {
            fuel.burn(premises.len() as u64 * 4).ok()?;
            let is_linked = |it: &Sentence| [it.subject, it.predicate] == [predicate, subject];
            let is_new =
                !questions.contains(&(predicate, subject)) && !premises.iter().any(is_linked);
            let is_fair = |form| match form {
                NOTHING => open_ones.checked_sub(1).map(|left| open_ones = left).is_some(),
                _ => (2..=params.count(&CHAIN)).contains(
                    &logic::grounds(&premises, Sentence { form, subject, predicate }).len(),
                ),
            };
            if is_new
                && only_value(logic::strongest(&premises, (subject, predicate)))
                    .is_some_and(is_fair)
            {
                questions.push((subject, predicate));
            }
            if questions.len() == wanted {
                rng.shuffle(&mut questions);
                return Some(Syllogism {
                    first_name: rng.below(KINDS.len()) as u8,
                    premises,
                    questions,
                });
            }
        }
        None
    }
}
