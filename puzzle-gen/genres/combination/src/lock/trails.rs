//! Follows a digit from exhibit to exhibit, to show where it fails.

use std::iter::successors;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;
use puzzlewright_kit::naming::letter;
use puzzlewright_solver::ones;

use super::Lock;
use super::fragment::Telling;
use super::rings::{Code, MOST_AT_ONCE, Set};

impl Lock {
    /// Where the `wrong` digit in a dial fails, on a ring that leads back to it.
    pub(super) fn stray(&self, ring: Set, dial: u8, wrong: u8) -> Option<Phrase> {
        let is_exhibit =
            |&note: &usize| matches!(self.fragments[note].telling, Telling::Exhibit(..));
        let trail = self.trails(ring, dial).next().filter(|it| it.iter().all(is_exhibit))?;
        let (mut digit, mut steps) = (wrong, Vec::new());
        let end = trail.into_iter().find_map(|note| {
            let (name, to) = (self.clue(note).1, self.fragments[note].dials[0]);
            let Some(next) = self.follow(&[note], digit) else {
                let words = Phrase::new("lock.stray.stuck", "{name} cannot start from {digit}");
                return Some(words.with("name", name).with("digit", digit));
            };
            digit = next;
            let step = Phrase::new("lock.stray.step", "{dial} is {digit} by {name}");
            let step = step.with("dial", letter(to)).with("digit", digit).with("name", name);
            if to == dial {
                return Some(step);
            }
            steps.push(step);
            None
        })?;
        let words = Phrase::new("lock.stray", "if {dial} is {wrong}, {steps}. But then {end}");
        Some(
            words
                .with("dial", letter(dial))
                .with("wrong", wrong)
                .with_list("steps", steps)
                .with("end", end),
        )
    }

    /// Why a broken ring fails, from the dial at which two of its notes leave the least choice.
    pub(super) fn clash(&self, ring: Set) -> Option<Phrase> {
        let ways = |dial| self.ways(self.beside(ring, dial), Set::MAX, Code::default());
        let dial = ones(self.dials_in(ring)).min_by_key(|&it| ways(it).len())?;
        let (beside, ways) = (self.beside(ring, dial), ways(dial));
        let others = Vec::from_iter(ones(self.dials_in(ring) & !(1 << dial)));
        let pair =
            |code: &Code| Vec::from_iter(others.iter().map(|&it| code[it].to_string())).join("/");
        let words = match ways.is_empty() {
            true => Phrase::new("lock.clash.none", "No digit for {dial} suits both {beside}."),
            false => Phrase::new(
                "lock.clash.narrow",
                "For {dial}, only {openings} suits both {beside}. That leaves {pairs} for {others}, {pairs:which does not fit|and none fits} {third}.",
            )
            .with("openings", alternatives(ways.iter().fold(0, |set, it| set | 1 << it[dial]), |it| it))
            .with_list("pairs", ways.iter().map(pair))
            .with("others", self.ring_name(ring & !beside).replace('–', "/"))
            .with("third", self.names(ring & !beside)),
        };
        Some(words.with("dial", letter(dial)).with("beside", self.names(beside)))
    }

    /// Each run of a ring's notes that leads on from a dial, as far as it goes.
    fn trails(&self, ring: Set, start: u8) -> impl Iterator<Item = Vec<usize>> {
        let leaving =
            move |dial: u8| ones(ring).filter(move |&it| self.fragments[it].dials[1] == dial);
        let next = move |&note: &usize| {
            leaving(Some(self.fragments[note].dials[0]).filter(|&it| it != start)?).next()
        };
        leaving(start)
            .map(move |first| successors(Some(first), next).take(MOST_AT_ONCE as usize).collect())
    }

    fn follow(&self, trail: &[usize], digit: u8) -> Option<u8> {
        trail.iter().try_fold(digit, |digit, &note| match self.fragments[note].telling {
            Telling::Exhibit(exhibit, pieces) => exhibit.read(&pieces, digit),
            _ => None,
        })
    }
}
