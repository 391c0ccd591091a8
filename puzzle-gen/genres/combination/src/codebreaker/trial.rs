//! Trying every code. It proves the answer, and gives a step where no short argument does.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;
use puzzlewright_kit::naming::letter;
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::Codebreaker;
use super::card::Code;
use super::deduction::{Step, Why};
use super::notes::{Finding, Notes, Set};
use super::wording::{conclusion, named};

/// A code, with the set of cards that would be lying if it were right.
pub type Suspect = (Code, u16);

impl Codebreaker {
    pub(super) fn suspects(&self, fuel: &mut Fuel) -> Result<Vec<Suspect>, OutOfFuel> {
        let mut suspects: Vec<Suspect> = self.codes().into_iter().map(|code| (code, 0)).collect();
        for (number, card) in self.evidence.iter().enumerate() {
            fuel.burn(1 + suspects.len() as u64 / 8)?;
            let fits = card.test();
            suspects.iter_mut().for_each(|(code, lies)| *lies |= u16::from(!fits(*code)) << number);
        }
        Ok(suspects)
    }

    /// The suspects that are not out.
    pub(super) fn survivors(&self, fuel: &mut Fuel) -> Result<Vec<Suspect>, OutOfFuel> {
        let mut left = self.codes().into_iter().map(|code| (code, 0)).collect::<Vec<_>>();
        for number in 0..self.evidence.len() {
            fuel.burn(1 + left.len() as u64 / 8)?;
            self.sift(&mut left, number);
        }
        Ok(left)
    }

    /// Holds one more card against some suspects, and drops those that are then out.
    pub(super) fn sift(&self, suspects: &mut Vec<Suspect>, card: usize) {
        let fits = self.evidence[card].test();
        suspects.retain_mut(|(code, lies)| {
            *lies |= u16::from(!fits(*code)) << card;
            !self.excludes(*lies)
        });
    }

    /// Whether a code that these cards would be lying about is out, even allowing for a ghost.
    pub(super) fn excludes(&self, lies: u16) -> bool {
        (if self.ghosts == 0 { lies } else { lies & lies.wrapping_sub(1) }) != 0
    }

    /// Cards that rule out all of `rivals`, with none to spare.
    pub(super) fn fewest_against(&self, rivals: impl Iterator<Item = u16>) -> u16 {
        let (rivals, count): (Vec<u16>, _) = (rivals.collect(), self.evidence.len());
        (0..count).rev().fold(((1_u32 << count) - 1) as u16, |cards, card| {
            let fewer = cards & !(1 << card);
            if rivals.iter().all(|lies| self.excludes(lies & fewer)) { fewer } else { cards }
        })
    }

    /// The codes that agree with the dials that are set.
    fn rivals(&self, notes: Notes, fuel: &mut Fuel) -> Option<Vec<Suspect>> {
        Self { dials: notes.dials, ..self.clone() }.suspects(fuel).ok()
    }

    /// The free dial that the fewest cards pin down.
    pub(super) fn trial(&self, code: Code, notes: Notes, fuel: &mut Fuel) -> Option<Step> {
        let suspects = self.rivals(notes, fuel)?;
        let pin = |dial| {
            let wrong = suspects.iter().filter(|it| it.0.at(dial) != code.at(dial));
            let cards = self.fewest_against(wrong.map(|it| it.1)).into();
            Step { finding: Finding::At(dial, code.at(dial)), cards, why: Why::Trial }
        };
        ones(notes.free_dials()).map(pin).min_by_key(|step| step.cards.count_ones())
    }

    pub(super) fn tell_trial(&self, notes: Notes, finding: Finding, cards: Set) -> Phrase {
        let Finding::At(dial, digit) = finding else { return Phrase::sentences([]) };
        let allowance = (self.ghosts > 0)
            .then_some(Phrase::new("codebreaker.allowing", "Allow any one card to lie."));
        let strikes = self.strikes(notes, dial, digit, cards as u16);
        // Where there are too many for a hint, the last are told as one.
        let told = |apart: usize| {
            let rest = strikes[apart..].iter().copied().reduce(Strike::and);
            let strikes = strikes[..apart].iter().copied().chain(rest).map(|it| it.tell(dial));
            Phrase::sentences(allowance.clone().into_iter().chain(strikes))
        };
        let fits =
            |words: &Phrase| Phrase::sentences([words.clone(), conclusion(finding)]).is_brief();
        (1..strikes.len()).rev().map(told).find(fits).unwrap_or_else(|| told(0))
    }

    /// Each other digit that is struck out at a dial, gathered by the fewest cards that do it.
    fn strikes(&self, notes: Notes, dial: usize, digit: u8, cards: u16) -> Vec<Strike> {
        let suspects = self.rivals(notes, &mut Fuel::new(u64::MAX)).unwrap_or_default();
        let mut strikes: Vec<Strike> = Vec::new();
        for rival in (0..10).filter(|&rival| rival != digit && notes.loose() >> rival & 1 == 1) {
            let lies = |has: fn(Code, usize, u8) -> bool| {
                suspects.iter().filter(move |it| has(it.0, dial, rival)).map(|it| it.1 & cards)
            };
            let there = lies(|code, dial, rival| code.at(dial) == rival);
            if there.clone().next().is_none() {
                continue;
            }
            let cards = self.fewest_against(there);
            let is_absent = lies(|code, _, rival| code.digits() >> rival & 1 == 1)
                .all(|it| self.excludes(it & cards));
            match strikes.iter_mut().find(|it| (it.cards, it.is_absent) == (cards, is_absent)) {
                Some(strike) => strike.digits |= 1 << rival,
                None => strikes.push(Strike { cards, digits: 1 << rival, is_absent }),
            }
        }
        strikes.sort_by_key(|it| (it.cards.count_ones(), !it.is_absent));
        strikes
    }
}

/// Digits that some cards keep from a dial, or even from the whole code.
#[derive(Clone, Copy)]
struct Strike {
    cards: u16,
    digits: Domain,
    is_absent: bool,
}

impl Strike {
    fn and(self, other: Self) -> Self {
        Self {
            cards: self.cards | other.cards,
            digits: self.digits | other.digits,
            is_absent: self.is_absent && other.is_absent,
        }
    }

    fn tell(self, dial: usize) -> Phrase {
        let words = match self.is_absent {
            true => {
                Phrase::new("codebreaker.out", "No code with {digits} could score as on {cards}.")
            }
            false => Phrase::new(
                "codebreaker.not-there",
                "With {digits} at {dial}, {cards} could not score right.",
            ),
        };
        words
            .with("cards", named(self.cards.into()))
            .with("dial", letter(dial))
            .with("digits", alternatives(self.digits, |it| it))
    }
}
