//! Settles first the digit that the fewest cards pin down.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, ones};

use super::card::{Card, Code};
use super::{COMBINING, Codebreaker, ONE_DIGIT};

/// For each card that is weighed with others, and for each digit that is still open.
const CARD_EFFORT: f64 = 0.45;
const DARK_EFFORT: f64 = 1.0;
const GHOST_EFFORT: f64 = 1.5;

/// A code, with the set of cards that would be lying if it were right.
pub type Suspect = (Code, u16);

#[derive(Clone)]
pub struct Grounds {
    cards: u16,
    known: Vec<(usize, u8)>,
}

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

    fn lessons(&self, code: Code, mut suspects: Vec<Suspect>) -> Vec<Lesson<Grounds>> {
        let (mut open, mut known, mut lessons) =
            (self.open_slots().collect::<Vec<_>>(), Vec::new(), Vec::new());
        let pin = |suspects: &[Suspect], dial| {
            self.fewest_against(
                suspects.iter().filter(|it| it.0.at(dial) != code.at(dial)).map(|it| it.1),
            )
        };
        while let Some((dial, cards)) =
            open.iter().map(|&dial| (dial, pin(&suspects, dial))).min_by_key(|it| it.1.count_ones())
        {
            let dark = ones(cards).filter(|&card| self.evidence[card].misplaced.is_none()).count();
            let effort = 1.0
                + CARD_EFFORT * f64::from(cards.count_ones()) * open.len() as f64
                + DARK_EFFORT * dark as f64
                + GHOST_EFFORT * f64::from(self.ghosts);
            let lesson =
                Lesson::new(dial, code.at(dial), effort, Grounds { cards, known: known.clone() });
            // Cards come off the pile in order.
            let drawn = (u16::BITS - cards.leading_zeros()).saturating_sub(self.dealt() as u32);
            lessons.push(Lesson {
                level: usize::from(open.len() > 1),
                needs: (1 << drawn) - 1,
                ..lesson
            });
            suspects.retain(|it| it.0.at(dial) == code.at(dial));
            open.retain(|&other| other != dial);
            known.push((dial, code.at(dial)));
        }
        lessons
    }

    fn digits_of(&self, code: Code) -> Vec<u8> {
        (0..self.slots()).map(|dial| code.at(dial)).collect()
    }

    /// Each other digit that is struck out at a dial, gathered by the fewest cards that do it.
    fn strikes(&self, dial: usize, digit: u8, Grounds { cards, known }: &Grounds) -> Vec<Strike> {
        let mut suspects = self.suspects(&mut Fuel::new(u64::MAX)).unwrap_or_default();
        suspects.retain(|it| known.iter().all(|&(dial, digit)| it.0.at(dial) == digit));
        let mut strikes: Vec<Strike> = Vec::new();
        for rival in (0..10).filter(|&rival| rival != digit) {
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

    fn tell(self, dial: usize, evidence: &[Card]) -> Phrase {
        let cards = Vec::from_iter(ones(self.cards).map(|card| evidence[card]));
        let shown = cards.iter().fold(0, |set, it| set | Code::new(&it.guess).digits());
        let is_at_dial = |card: &Card| self.digits == 1 << card.guess[dial];
        let words = match (self.is_absent, &cards[..]) {
            (true, [Card { placed: 0, misplaced: Some(0), .. }]) if self.digits & !shown == 0 => {
                Phrase::new(
                    "codebreaker.blank",
                    "{Cards} has nothing right, so there is no {digits}.",
                )
            }
            (false, [card @ Card { placed: 0, .. }]) if is_at_dial(card) => Phrase::new(
                "codebreaker.unplaced",
                "{Cards} has nothing in place, so {dial} is not {digits}.",
            ),
            (true, [_, ..]) if self.digits & shown == 0 => Phrase::new(
                "codebreaker.crowded",
                "The digits needed for {cards} leave no room for {digits}.",
            ),
            (true, _) => {
                Phrase::new("codebreaker.out", "No code with {digits} could score as on {cards}.")
            }
            (false, _) => Phrase::new(
                "codebreaker.not-there",
                "With {digits} at {dial}, {cards} could not score right.",
            ),
        };
        words
            .with("cards", named(self.cards))
            .with("dial", letter(dial))
            .with("digits", alternatives(self.digits, |it| it))
    }
}

impl Tutor for Codebreaker {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[ONE_DIGIT, COMBINING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let suspects = self.suspects(fuel)?;
        let survivors =
            Survivors::sift(&suspects, |it| it.1.count_ones() == u32::from(self.ghosts), fuel)?;
        let verdict = survivors.verdict(|it| it.0);
        let lessons = verdict.unique().map(|code| self.lessons(code, suspects)).unwrap_or_default();
        Ok(Study {
            verdict: verdict.map(|code| self.digits_of(code)),
            lessons,
            is_complete: verdict.is_unique(),
        })
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((dial, digit), cards) = (lesson.slots[0], lesson.why.cards);
        let method = match self.ghosts {
            0 => Phrase::new(
                "codebreaker.method",
                "First find which digits are in the code: compare cards that share digits, and add up those that share none. Then see which can stand at {dial}.",
            ),
            _ => Phrase::new(
                "codebreaker.method.ghost",
                "One card may lie, so a digit can stand at {dial} unless two of them go against it.",
            ),
        };
        let so = Phrase::new("codebreaker.so", "That leaves {digit} for {dial}.");
        let so = so.with("digit", digit).with("dial", letter(dial));
        let allowance = (self.ghosts > 0)
            .then_some(Phrase::new("codebreaker.allowing", "Allow any one card to lie."));
        // Where there are too many for a hint, the last are told as one.
        let strikes = self.strikes(dial, digit, &lesson.why);
        let told = |apart: usize| {
            let rest = strikes[apart..].iter().copied().reduce(Strike::and);
            let strikes = strikes[..apart]
                .iter()
                .copied()
                .chain(rest)
                .map(|it| it.tell(dial, &self.evidence));
            Phrase::sentences(allowance.clone().into_iter().chain(strikes).chain([so.clone()]))
        };
        let cited: Vec<Name> = ones(cards).map(|card| format!("card{}", card + 1).into()).collect();
        let earlier = lesson.why.known.iter().map(|it| self.name(it.0));
        Account {
            place: named(cards),
            method: method.with("dial", letter(dial)),
            reason: (1..strikes.len())
                .rev()
                .map(told)
                .find(Phrase::is_brief)
                .unwrap_or_else(|| told(0)),
            premises: cited.iter().cloned().chain(earlier).chain([self.name(dial)]).collect(),
        }
        .advice()
        .look_at(cited)
        .look_at([self.name(dial)])
    }

    fn whereabouts(&self, _: usize) -> Option<(Name, Phrase)> {
        Some((
            "pile".into(),
            Phrase::new("codebreaker.draw", "This room holds back cards that you need. Draw one."),
        ))
    }
}

fn named(cards: u16) -> Phrase {
    Phrase::new("codebreaker.cards", "{numbers:card|cards} {numbers}")
        .with_list("numbers", ones(cards).map(|card| card + 1))
}
