//! What follows from all, no and some, given that every kind has members.

use puzzlewright_kit::HeapSize;
use puzzlewright_kit::template::carve;
use puzzlewright_solver::deduce::Domain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::MAX_KINDS;

pub const ALL: u8 = 0;
pub const NO: u8 = 1;
pub const SOME: u8 = 2;
pub const SOME_NOT: u8 = 3;
pub const NOTHING: u8 = 4;

pub type Premises = ArrayVec<[Sentence; 16]>;

/// That all, no or some members of one kind are of another, or that some are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Sentence {
    /// Which of those it says, from 0.
    pub form: u8,
    /// The first kind.
    pub subject: u8,
    /// The second kind.
    pub predicate: u8,
}

/// One creature, by the sets of kinds that it must and cannot belong to.
#[derive(Clone, Copy, PartialEq)]
struct Creature {
    is: u16,
    is_not: u16,
}

impl Creature {
    fn new(premises: &[Sentence], is: u16, is_not: u16) -> Self {
        let known = Self { is, is_not };
        let next = premises.iter().fold(known, Self::learn);
        if next == known { known } else { Self::new(premises, next.is, next.is_not) }
    }

    fn learn(mut self, premise: &Sentence) -> Self {
        let (subject, predicate) = (1 << premise.subject, 1 << premise.predicate);
        let when = |set: u16, member: u16, then: u16| if set & member == 0 { 0 } else { then };
        if premise.form == ALL {
            self.is |= when(self.is, subject, predicate);
            self.is_not |= when(self.is_not, predicate, subject);
        } else if premise.form == NO {
            self.is_not |= when(self.is, subject, predicate) | when(self.is, predicate, subject);
        }
        self
    }
}

/// The creatures that must exist: one of each kind, and one for each `some`.
fn creatures(premises: &[Sentence]) -> impl Iterator<Item = Creature> {
    let mentioned = premises.iter().filter_map(|it| match it.form {
        SOME => Some((1 << it.subject | 1 << it.predicate, 0)),
        SOME_NOT => Some((1 << it.subject, 1 << it.predicate)),
        _ => None,
    });
    let of_kinds = (0..MAX_KINDS).map(|kind| (1 << kind, 0));
    of_kinds.chain(mentioned).map(|(is, is_not)| Creature::new(premises, is, is_not))
}

pub fn are_consistent(premises: &[Sentence]) -> bool {
    creatures(premises).all(|creature| creature.is & creature.is_not == 0)
}

/// The forms of the strongest conclusions, as a set. It has two members when both `some` and
/// `some not` follow, since neither is the stronger.
pub fn strongest(premises: &[Sentence], (subject, predicate): (u8, u8)) -> Domain {
    let has = |set: u16| Domain::from(set >> predicate & 1);
    let any = Creature::new(premises, 1 << subject, 0);
    let universal = has(any.is) << ALL | has(any.is_not) << NO;
    if universal != 0 {
        return universal;
    }
    let subjects = creatures(premises).filter(|creature| creature.is >> subject & 1 == 1);
    match subjects.fold(0, |forms, it| forms | has(it.is) << SOME | has(it.is_not) << SOME_NOT) {
        0 => 1 << NOTHING,
        forms => forms,
    }
}

/// The numbers of premises that give a conclusion with none to spare, from its subject onward.
pub fn grounds(premises: &Premises, conclusion: Sentence) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..premises.len()).collect();
    let follows = |kept: &Vec<usize>| {
        let fewer: Premises = kept.iter().map(|&number| premises[number]).collect();
        strongest(&fewer, (conclusion.subject, conclusion.predicate)) >> conclusion.form & 1 == 1
    };
    carve::remove_while(
        &mut kept,
        0..premises.len(),
        usize::MAX,
        |kept, it| kept.retain(|&number| number != it),
        follows,
    );

    let mut reached = 1_u16 << conclusion.subject;
    let kinds = |number: usize| 1 << premises[number].subject | 1 << premises[number].predicate;
    for at in 0..kept.len() {
        kept[at..].sort_by_key(|&number| kinds(number) & reached == 0);
        reached |= kinds(kept[at]);
    }
    kept
}
