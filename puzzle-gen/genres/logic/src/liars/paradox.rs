//! Statements that liars and the truthful could never make together, and so give the fickle one away.

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_solver::ones;

use super::statement::Statement;
use super::{LYING, Liars};

/// The most people that a paradox may be about, for a person to see it.
const MOST_SUSPECTS: u32 = 3;

/// Speakers, as a set.
pub type Speakers = u16;

/// Two statements, which may be the same one, that need one of the `suspects` to be fickle.
#[derive(Clone, Copy)]
pub struct Paradox {
    pub statements: [usize; 2],
    pub suspects: Speakers,
}

impl Liars {
    /// Those of whom one must be fickle for both statements to be said, if that is so.
    pub(super) fn suspects(&self, pair: [&Statement; 2]) -> Option<Speakers> {
        let people = pair.into_iter().flat_map(Statement::people);
        let suspects =
            people.filter(|&it| self.given(it).is_none()).fold(0, |set, it| set | 1 << it);
        let mut natures = self.known.iter().map(|it| it.unwrap_or(LYING)).collect::<Vec<_>>();
        let mut can_be_said = |choice: u8| {
            ones(suspects).enumerate().for_each(|(at, it)| natures[it] = choice >> at & 1);
            pair.iter().all(|statement| statement.fits(&natures))
        };
        let count = Speakers::count_ones(suspects);
        (count <= MOST_SUSPECTS && !(0..1 << count).any(&mut can_be_said)).then_some(suspects)
    }

    /// The fickle one, with the plainest one or two paradoxes that leave no other suspect.
    pub(super) fn unmask(&self) -> Option<(usize, Vec<Paradox>)> {
        let count = if self.allows_fickle { self.statements.len() } else { 0 };
        let pairs = (0..count).flat_map(|last| (0..=last).rev().map(move |first| [first, last]));
        let paradox = |statements: [usize; 2]| {
            let suspects = self.suspects(statements.map(|it| &self.statements[it]))?;
            Some(Paradox { statements, suspects })
        };
        let mut all = Vec::from_iter(pairs.filter_map(paradox));
        all.sort_by_key(|it| it.suspects.count_ones());
        let twos = (0..all.len()).flat_map(|at| (0..at).map(move |it| (it, at)));
        let twos = twos.map(|(one, other)| vec![all[one], all[other]]);
        all.iter().map(|&it| vec![it]).chain(twos).find_map(|paradoxes| {
            let shared = paradoxes.iter().fold(Speakers::MAX, |set, it| set & it.suspects);
            shared.is_power_of_two().then(|| (shared.trailing_zeros() as usize, paradoxes))
        })
    }
}
