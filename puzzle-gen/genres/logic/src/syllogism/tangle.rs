//! Swaps one clue at a time, until no clue by itself gets a reader far.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::carve;
use puzzlewright_solver::ones;

use super::proposer::{Fact, not};

/// The features that a set of [`Looks`] can tell apart.
pub const MOST_FEATURES: usize = 7;
const SWAPS: usize = 600;
/// How often in a hundred a rule has two conditions.
const LONG_PERCENT: i32 = 35;
/// A clue about three features takes two lines of a phone.
const MOST_LONG: usize = 4;

/// A set of ways that the thief could look. Each is numbered by the features that it gets wrong.
type Looks = u128;

/// Those that get a feature right. Within the set they come in alternate runs.
const RIGHT: [Looks; MOST_FEATURES] = {
    let (mut all, mut at) = ([0; MOST_FEATURES], 0);
    while at < MOST_FEATURES {
        all[at] = Looks::MAX / ((1 << (1 << at)) + 1);
        at += 1;
    }
    all
};

/// What is wanted of the clues.
pub struct Tangle<'a> {
    /// What a witness saw, then what must follow, and last what must not.
    pub facts: &'a [Fact],
    /// How many must not.
    pub open: usize,
    /// How many clues count features.
    pub tallies: usize,
    /// How often the clues stall, even for a reader who always supposes the most useful thing.
    pub stalls: usize,
    /// Taking this many clues at once is not enough.
    pub too_few: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Clue {
    /// A case that nobody is in, or else the features that are counted.
    pub case: tinyvec::ArrayVec<[Fact; 3]>,
    /// How many of those the thief has.
    pub tally: Option<usize>,
    /// A bit for each fact that it mentions.
    mentions: u32,
    allows: Looks,
}

impl Tangle<'_> {
    pub fn clues(&self, rng: &mut Rng) -> Option<Vec<Clue>> {
        let count = self.facts.len();
        let first: Vec<Clue> = (0..count).map(|at| self.clue(at, rng)).collect::<Option<_>>()?;
        let (clues, flaws) = carve::improve(first, usize::MAX, SWAPS, |clues, least| {
            let at = rng.below(count);
            clues[at] = self.clue(at, rng)?;
            Some(self.flaws(clues, least).unwrap_or(usize::MAX))
        })?;
        (flaws == 0).then_some(clues)
    }

    /// How many features follow.
    const fn settled(&self) -> usize {
        self.facts.len() - 1 - self.open
    }

    /// A clue that holds of the thief, and still holds if every open feature is the other way.
    fn clue(&self, number: usize, rng: &mut Rng) -> Option<Clue> {
        let (is_tally, twin) = (number < self.tallies, ((1 << self.open) - 1) << self.settled());
        (0..SWAPS).find_map(|_| {
            let (mut clue, mut having) = (Clue::default(), [Looks::MAX, 0, 0, 0]);
            for _ in 0..2 + usize::from(is_tally || rng.chance(LONG_PERCENT)) {
                let at = rng.below(self.facts.len());
                let is_right = if is_tally { self.facts[at].1 } else { at == 0 || rng.chance(50) };
                let right = at.checked_sub(1).map_or(Looks::MAX, |it| RIGHT[it]);
                let looks = if is_right { right } else { !right };
                (clue.mentions >> at & 1 == 0).then_some(())?;
                clue.mentions |= 1 << at;
                clue.case.push(if is_right { self.facts[at] } else { not(self.facts[at]) });
                // By how many parts of the case they are in.
                for count in (1..having.len()).rev() {
                    having[count] = having[count] & !looks | having[count - 1] & looks;
                }
                having[0] &= !looks;
            }
            clue.tally = is_tally.then(|| 1 + rng.below(2));
            clue.allows = clue.tally.map_or(!having[clue.case.len()], |count| having[count]);
            let is_direct = clue.mentions & 1 == 1 && clue.case.len() == 2;
            let may_be_direct = self.stalls == 1 && number == self.tallies;
            // What the witness saw would leave the first tally only two features to count.
            (number > 0 || !is_tally || clue.mentions & 1 == 0).then_some(())?;
            (clue.allows & clue.allows >> twin & 1 == 1 && (may_be_direct || !is_direct))
                .then_some(clue)
        })
    }

    /// How far some clues are from what is wanted, unless that is beyond `most`. Cheap tests come first.
    fn flaws(&self, clues: &[Clue], most: usize) -> Option<usize> {
        let settled = &RIGHT[..self.settled()];
        let unproved = |looks: Looks| settled.iter().filter(|&&it| looks & !it != 0).count();
        let (left, mut flaws) = (clues.iter().fold(Looks::MAX, |all, it| all & it.allows), 0);
        let mut add = |more: usize| {
            flaws += more;
            (flaws <= most).then_some(flaws)
        };
        let unsettled = unproved(left);
        add(2 * unsettled)?;
        add(clues.iter().filter(|it| it.case.len() > 2).count().saturating_sub(MOST_LONG))?;

        // A feature that is named only once would be a plain "maybe".
        let uses = |at: usize| clues.iter().filter(|it| it.mentions >> at & 1 == 1).count();
        add(usize::from(uses(0) == 0))?;
        add((settled.len() + 1..self.facts.len()).filter(|&at| uses(at) < 2).count())?;
        let is_repeat = |at: usize| clues[..at].iter().any(|it| it.mentions == clues[at].mentions);
        let mut spare = 0;
        for at in 0..clues.len() {
            let others = clues[..at].iter().chain(&clues[at + 1..]);
            let without = others.fold(Looks::MAX, |all, it| all & it.allows);
            let is_spare = unproved(without) == unsettled;
            spare += usize::from(is_spare);
            add(usize::from(is_repeat(at) || without == left))?;
            add(usize::from(is_spare && at < self.tallies))?;
            add(usize::from(is_spare && spare > self.open.max(1)))?;
        }

        // The rules must leave somebody with each feature.
        let general = clues.iter().filter(|it| it.tally.is_none() && it.mentions & 1 == 0);
        let anyone = general.fold(Looks::MAX, |all, it| all & it.allows);
        let features = self.facts[1..].iter().zip(RIGHT);
        add(features.filter(|(fact, right)| !fact.1 && anyone & !right == 0).count())?;

        let alone = Vec::from_iter(clues.iter().map(|it| it.allows));
        let (mut known, mut stalls) = (follow(&alone, Looks::MAX), 0);
        while stalls < self.stalls && unproved(known) > 0 {
            stalls += 1;
            let guesses = settled.iter().filter(|&&it| known & !it != 0);
            known = guesses.map(|it| follow(&alone, known & it)).min_by_key(|&it| unproved(it))?;
        }
        add(2 * (self.stalls - stalls))?;
        add(usize::from(unproved(follow(&together(&alone, self.too_few), Looks::MAX)) == 0))
    }
}

/// What is left of the `known` looks once each clue, taken by itself, has settled all that it can.
fn follow(clues: &[Looks], mut known: Looks) -> Looks {
    loop {
        let before = known;
        for clue in clues {
            let left = known & clue;
            known = RIGHT.iter().filter(|&&it| left & !it == 0).fold(known, |all, it| all & it);
        }
        if known == before {
            return known;
        }
    }
}

/// What each choice of so many clues allows.
fn together(clues: &[Looks], count: usize) -> Vec<Looks> {
    let choices = (0..1_u32 << clues.len()).filter(|it| it.count_ones() as usize == count);
    choices.map(|it| ones(it).fold(Looks::MAX, |all, at| all & clues[at])).collect()
}
