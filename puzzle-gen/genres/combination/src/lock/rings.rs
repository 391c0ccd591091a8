//! What a few notes allow between them, above all notes whose letters lead round in a ring.

use puzzlewright_solver::ones;

use super::Lock;

/// Fragments, or dials, as a set.
pub type Set = u16;
/// By dial: its digit.
pub type Code = [u8; 7];

/// The most fragments, and the most unknown dials, that a person weighs up together.
pub const MOST_AT_ONCE: u32 = 3;

impl Lock {
    pub(super) fn all_notes(&self) -> Set {
        (1 << self.fragments.len()) - 1
    }

    pub(super) fn dials_in(&self, notes: Set) -> Set {
        ones(notes).flat_map(|it| self.fragments[it].scope()).fold(0, |set, it| set | 1 << it)
    }

    /// Every few of some notes, the fewest first.
    pub(super) fn groups(notes: Set) -> Vec<Set> {
        let is_few = |it: &Set| it & !notes == 0 && it.count_ones() <= MOST_AT_ONCE;
        let mut groups = Vec::from_iter((1..=notes).filter(is_few));
        groups.sort_by_key(|group| group.count_ones());
        groups
    }

    /// Whether each of some notes ties two dials, and each of those dials is in two of them.
    pub(super) fn is_ring(&self, notes: Set) -> bool {
        let ties = ones(notes).map(|it| self.dials_in(1 << it));
        let is_shared = |dial: usize| ties.clone().filter(|it| it >> dial & 1 == 1).count() == 2;
        ties.clone().all(|it| it.count_ones() == 2) && ones(self.dials_in(notes)).all(is_shared)
    }

    /// Each way to make some notes true, by changing the `open` dials of a code.
    pub(super) fn ways(&self, notes: Set, open: Set, code: Code) -> Vec<Code> {
        let (mut ways, mut open) = (vec![code], open & self.dials_in(notes));
        for note in ones(notes) {
            let fresh = self.dials_in(1 << note) & open;
            let vary = |mut code: Code| {
                (0..10_u32.pow(fresh.count_ones())).map(move |mut number| {
                    for dial in ones(fresh) {
                        (code[dial], number) = ((number % 10) as u8, number / 10);
                    }
                    code
                })
            };
            ways = ways
                .into_iter()
                .flat_map(vary)
                .filter(|it| self.fragments[note].fits(it))
                .collect();
            open &= !fresh;
        }
        ways
    }

    /// The digits in a dial that get round a ring, as a set.
    pub(super) fn survivors(&self, ring: Set, dial: usize) -> Set {
        self.ways(ring, Set::MAX, Code::default()).iter().fold(0, |set, it| set | 1 << it[dial])
    }

    /// The notes of a ring that speak of a dial.
    pub(super) fn beside(&self, ring: Set, dial: usize) -> Set {
        ones(ring).map(|it| 1 << it).filter(|&it| self.dials_in(it) >> dial & 1 == 1).sum()
    }

    /// The digits in a dial that each of those notes allows by itself, as a set.
    pub(super) fn openings(&self, ring: Set, dial: usize) -> Set {
        ones(self.beside(ring, dial)).fold(Set::MAX, |set, it| set & self.survivors(1 << it, dial))
    }

    /// Two rings that no digit gets round, and that share just one note, which must be false.
    pub(super) fn broken_rings(&self) -> Option<[Set; 2]> {
        let mut rings = Self::groups(self.all_notes());
        rings.retain(|&it| self.is_ring(it) && self.ways(it, Set::MAX, Code::default()).is_empty());
        pairs(&rings).find(|[one, other]| (one & other).count_ones() == 1)
    }
}

pub fn pairs(sets: &[Set]) -> impl Iterator<Item = [Set; 2]> {
    (0..sets.len()).flat_map(move |at| sets[..at].iter().map(move |&one| [one, sets[at]]))
}
