//! Settles first the digit that the fewest cards pin down.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::padlock::spell_digits;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, ones};

use super::card::Code;
use super::{ANY_DIGIT, COMBINING, Codebreaker, ONE_DIGIT};

/// For each card that is weighed with others, and for each digit that is still open.
const CARD_EFFORT: f64 = 0.45;
const DARK_EFFORT: f64 = 1.0;
const GHOST_EFFORT: f64 = 1.5;
/// Few enough codes to write out in a hint.
const SHORT_LIST: usize = 6;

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

    /// What each card adds as it is taken in, as far as that can be said briefly.
    fn working(&self, Grounds { cards, known }: &Grounds) -> Vec<Phrase> {
        let mut suspects = self.suspects(&mut Fuel::new(u64::MAX)).unwrap_or_default();
        suspects.retain(|it| known.iter().all(|&(dial, digit)| it.0.at(dial) == digit));
        let spread = |suspects: &[Suspect]| {
            suspects
                .iter()
                .fold((0, ANY_DIGIT), |(any, all), it| (any | it.0.digits(), all & it.0.digits()))
        };
        let (mut taken, mut unsaid, mut said) = (0, 0, Vec::new());
        while let Some(card) = ones(cards & !taken).min_by_key(|card| {
            suspects.iter().filter(|it| !self.excludes(it.1 & (taken | 1 << card))).count()
        }) {
            let (could, must) = spread(&suspects);
            (taken, unsaid) = (taken | 1 << card, unsaid | 1_u16 << card);
            suspects.retain(|it| !self.excludes(it.1 & taken));
            let (can, sure) = spread(&suspects);
            let news = if suspects.len() <= SHORT_LIST {
                let codes = suspects.iter().map(|it| spell_digits(&self.digits_of(it.0)));
                vec![
                    Phrase::new(
                        "codebreaker.only",
                        "the only {codes:code|codes} left {codes:is|are} {codes}",
                    )
                    .with_list("codes", codes),
                ]
            } else {
                let out = Phrase::new("codebreaker.out", "the code cannot have {digits}");
                let within = Phrase::new("codebreaker.in", "the code must have {digits}");
                let (gone, found) = (could & !can, sure & !must);
                let out =
                    (gone != 0).then(|| out.with("digits", alternatives(gone, |digit| digit)));
                out.into_iter()
                    .chain((found != 0).then(|| within.with_list("digits", ones(found))))
                    .collect()
            };
            if !news.is_empty() {
                let words = Phrase::new("codebreaker.after", "After {cards}, {news}.");
                said.push(
                    words.with("cards", named(std::mem::take(&mut unsaid))).with_list("news", news),
                );
            }
        }
        said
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
                "Work out which digits are in the code, and then which can stand at {dial}.",
            ),
            _ => Phrase::new(
                "codebreaker.method.ghost",
                "One card may lie, so a digit can stand at {dial} unless two of them go against it.",
            ),
        };
        let so =
            Phrase::new("codebreaker.so", "Every code that fits {cards} has {digit} at {dial}.");
        let so = so.with("cards", named(cards)).with("digit", digit).with("dial", letter(dial));
        let allowance = (self.ghosts > 0)
            .then_some(Phrase::new("codebreaker.allowing", "Allow any one card to lie."));
        Account {
            place: named(cards),
            method: method.with("dial", letter(dial)),
            reason: Phrase::sentences(
                allowance.into_iter().chain(self.working(&lesson.why)).chain([so]),
            ),
            premises: ones(cards).map(|card| format!("card{}", card + 1).into()).collect(),
        }
        .advice()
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
