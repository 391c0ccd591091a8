//! Follows a digit from exhibit to exhibit, to show where it fails.

use std::iter::successors;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_solver::ones;

use super::Lock;
use super::fragment::Telling;
use super::rings::{MOST_AT_ONCE, Set};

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

    /// How a broken ring fails, if it has two trails from one dial to another.
    pub(super) fn clash(&self, ring: Set) -> Option<Phrase> {
        let (start, trails) = ones(self.dials_in(ring)).find_map(|dial| {
            Some((dial, <[_; 2]>::try_from(Vec::from_iter(self.trails(ring, dial as u8))).ok()?))
        })?;
        let [one, other] = &trails;
        let (digit, first, second) =
            (0..10).find_map(|it| Some((it, self.follow(one, it)?, self.follow(other, it)?)))?;
        let words = Phrase::new(
            "lock.clash",
            "Find {end} from {start} by {one}, and again by {other}. {start}={digit} gives {first} one way and {second} the other. Try the other digits: none agrees.",
        );
        let names = |trail: &[usize]| Vec::from_iter(trail.iter().map(|&it| self.clue(it).1));
        let words = words
            .with("start", letter(start))
            .with("end", letter(self.fragments[*one.last()?].dials[0]));
        let words = words.with_list("one", names(one)).with_list("other", names(other));
        Some(words.with("digit", digit).with("first", first).with("second", second))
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
