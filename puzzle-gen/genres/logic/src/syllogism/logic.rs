//! What follows from all, no and some, given that every kind has members.

use std::array;

use puzzlewright_kit::HeapSize;
use puzzlewright_kit::template::carve;
use puzzlewright_solver::deduce::Domain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{MAX_KINDS, THIEF};

pub const ALL: u8 = 0;
pub const NO: u8 = 1;
pub const SOME: u8 = 2;
pub const SOME_NOT: u8 = 3;
pub const NOTHING: u8 = 4;
/// That the thief is of exactly one of three kinds, or of exactly two.
pub const ONE_OF: u8 = 5;
pub const TWO_OF: u8 = 6;

pub type Premises = ArrayVec<[Sentence; 16]>;

/// That all, no or some members of one kind are of another, or that some are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Sentence {
    /// Which of those it says, from 0. In a story, 5 and 6 say that the thief is of exactly one, or
    /// exactly two, of its three kinds.
    pub form: u8,
    /// The first kind.
    pub subject: u8,
    /// The second kind.
    pub predicate: u8,
    /// Whether it speaks of those that are not of the first kind.
    pub is_without: bool,
    /// One more kind that those it speaks of are of, or with `false` are not of.
    pub also: Option<(u8, bool)>,
}

impl Sentence {
    pub(super) const fn new(form: u8, subject: u8, predicate: u8) -> Self {
        Self { form, subject, predicate, is_without: false, also: None }
    }

    /// What a creature is like that `all` or `no` rules out, or that `some` calls for: each kind,
    /// and whether it is of it.
    pub(super) fn case(self) -> impl Iterator<Item = (u8, bool)> + Clone {
        let last = (self.predicate, !matches!(self.form, ALL | SOME_NOT | NOTHING));
        [(self.subject, !self.is_without)].into_iter().chain(self.also).chain([last])
    }

    /// How many of its kinds the thief is of, if that is what it says.
    pub(super) fn tally(self) -> Option<usize> {
        self.form.checked_sub(NOTHING).map(usize::from).filter(|&count| count > 0)
    }

    /// Whether a thief who `is_of` some kinds keeps to it.
    pub(super) fn allows(self, is_of: impl Fn(u8) -> bool) -> bool {
        let met = self.case().filter(|&(kind, case)| is_of(kind) == case).count();
        self.tally().map_or(met < self.case().count(), |count| met == count)
    }

    /// Each way to be of its kinds or not, as the set of those that one is of.
    pub(super) fn ways(self) -> impl Iterator<Item = u32> + Clone {
        let kinds = self.case().fold(0, |all, it| all | 1 << it.0);
        std::iter::successors(Some(kinds), move |&set: &u32| Some(set.checked_sub(1)? & kinds))
    }
}

/// A set of sorts of creature. A sort is numbered by the set of kinds that it is of.
#[derive(Clone, Copy)]
struct Sorts([u64; 1 << (MAX_KINDS - 6)]);

impl Sorts {
    const EVERY: Self = Self([u64::MAX; _]);

    /// Those that are of a kind, or that are not.
    fn only(self, (kind, is_of): (u8, bool)) -> Self {
        // Within a word, the sorts of one of the first six kinds come in alternate runs.
        let in_word = if kind < 6 { !(u64::MAX / ((1 << (1 << kind)) + 1)) } else { 0 };
        let of_kind =
            |word: usize| if kind >= 6 && word >> (kind - 6) & 1 == 1 { u64::MAX } else { in_word };
        Self(array::from_fn(|word| {
            self.0[word] & if is_of { of_kind(word) } else { !of_kind(word) }
        }))
    }

    fn like(self, case: impl IntoIterator<Item = (u8, bool)>) -> Self {
        case.into_iter().fold(self, Self::only)
    }

    fn without(self, case: impl IntoIterator<Item = (u8, bool)>) -> Self {
        let gone = self.like(case);
        Self(array::from_fn(|word| self.0[word] & !gone.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0 == [0; _]
    }
}

/// What some premises allow, and what they call for.
pub struct World {
    possible: Sorts,
    /// Some creature is of a sort in each of these: one for each kind, and one for each `some`.
    peopled: Vec<Sorts>,
}

impl World {
    pub fn new(premises: &[Sentence]) -> Self {
        let (universal, particular): (Vec<Sentence>, _) =
            premises.iter().partition(|it| !matches!(it.form, SOME | SOME_NOT));
        let possible = universal.iter().fold(Sorts::EVERY, |left, it| match it.tally() {
            None => left.without(it.case()),
            Some(_) => {
                let broken = it.ways().filter(|way| !it.allows(|kind| way >> kind & 1 == 1));
                broken.fold(left, |left, way| {
                    let case = it.case().map(|(kind, _)| (kind, way >> kind & 1 == 1));
                    left.without(case.chain([(THIEF, true)]))
                })
            }
        });
        let of_kinds = (0..MAX_KINDS as u8).map(|kind| possible.only((kind, true)));
        Self {
            possible,
            peopled: of_kinds.chain(particular.iter().map(|it| possible.like(it.case()))).collect(),
        }
    }

    pub fn is_consistent(&self) -> bool {
        !self.peopled.iter().any(|sorts| sorts.is_empty())
    }

    /// The forms of the strongest conclusions, as a set. It has two members when both `some` and
    /// `some not` follow, since neither is the stronger.
    pub fn strongest(&self, (subject, predicate): (u8, u8)) -> Domain {
        let are_all = |sorts: Sorts, kind: u8, is_of: bool| sorts.only((kind, !is_of)).is_empty();
        let forms = |sorts, [yes, no]: [u8; 2]| {
            Domain::from(are_all(sorts, predicate, true)) << yes
                | Domain::from(are_all(sorts, predicate, false)) << no
        };
        let universal = forms(self.possible.only((subject, true)), [ALL, NO]);
        let particular = || {
            let subjects = self.peopled.iter().filter(|&&sorts| are_all(sorts, subject, true));
            subjects.fold(0, |all, &sorts| all | forms(sorts, [SOME, SOME_NOT]))
        };
        Some(universal)
            .filter(|&it| it != 0)
            .or_else(|| Some(particular()).filter(|&it| it != 0))
            .unwrap_or(1 << NOTHING)
    }
}

/// The numbers of premises that give a conclusion with none to spare.
pub fn grounds(premises: &Premises, conclusion: Sentence) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..premises.len()).collect();
    let follows = |kept: &Vec<usize>| {
        let fewer: Premises = kept.iter().map(|&number| premises[number]).collect();
        World::new(&fewer).strongest((conclusion.subject, conclusion.predicate)) >> conclusion.form
            & 1
            == 1
    };
    let remove = |kept: &mut Vec<usize>, it| kept.retain(|&number| number != it);
    carve::remove_while(&mut kept, 0..premises.len(), usize::MAX, remove, follows);
    kept
}
