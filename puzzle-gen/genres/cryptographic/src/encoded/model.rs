//! Every way to split a tape and to order its twists, sifted by the dictionary.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::require;
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};
use puzzlewright_words::{self as words, ALPHABET, Word, capitals};

use super::{Encoded, Encoding, Tape, Twist, Twists};

/// For each letter: undoing one twist, and finding where its signs end.
const TWIST_EFFORT: f64 = 0.25;
const SPLIT_EFFORT: f64 = 0.2;
const ORDER_EFFORT: f64 = 1.5;

/// One way to read a tape: its letters, and what is left as each twist is undone.
type Peeling = (Twists, Vec<Word>);

impl TypedAnswers for Encoded {
    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |tape: &Tape| {
            words::is_well_formed(&tape.letters)
                && (tape.has_gaps || tape.encoding != Encoding::Morse)
        };
        require(self.tapes.iter().all(is_sound), "a tape cannot be read")
    }

    fn lengths(&self) -> Vec<usize> {
        self.tapes.iter().map(|tape| tape.letters.len()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        Verdict::of_parts(
            self.tapes.iter().map(|tape| self.read(tape, fuel).unwrap_or(Verdict::Unknown)),
        )
    }

    fn working(&self, question: usize, answers: &[Word]) -> Working {
        let (tape, answer) = (&self.tapes[question], &answers[question]);
        let mut peelings = self.peelings(tape).into_iter();
        let (twists, stages) = peelings.find(|it| it.1.last() == Some(answer)).unwrap_or_default();
        let table = Phrase::new("encoded.guidance", "Read it with the {table} table.");
        let order = Phrase::new("encoded.guidance.order", "Then undo the {twists}, in that order.")
            .with_list("twists", twists.iter().rev().map(|twist| twist.name()));
        let guidance = [table.with("table", Phrase::word(tape.encoding.id()))].into_iter();
        let results = stages.iter().enumerate().map(|(stage, letters)| {
            let words = match stage {
                0 => Phrase::new("encoded.step.signs", "The signs spell {letters}."),
                _ => Phrase::new("encoded.step.twist", "That becomes {letters}."),
            };
            words.with("letters", capitals(letters))
        });
        let each = tape.encoding.effort()
            + TWIST_EFFORT * twists.len() as f64
            + if tape.has_gaps { 0.0 } else { SPLIT_EFFORT };
        Working {
            elements: vec![numbered("tape", question)],
            nudge: Phrase::new("encoded.nudge", "Look at tape {number}."),
            guidance: Phrase::sentences(guidance.chain((!twists.is_empty()).then_some(order))),
            conclusion: Phrase::sentences(results),
            effort: each * answer.len() as f64
                + if self.orders(tape).len() > 1 { ORDER_EFFORT } else { 0.0 },
        }
    }

    fn near_miss(&self, question: usize, typed: &str) -> Option<Phrase> {
        let peelings = self.peelings(&self.tapes[question]);
        let is_a_stage = peelings.iter().flat_map(|(_, stages)| stages).any(|stage| stage == typed);
        let remark = Phrase::new("encoded.close", "Close: tape {number} is not fully peeled.");
        is_a_stage.then_some(remark)
    }

    fn tools(&self) -> Vec<Name> {
        Encoding::ALL.iter().map(|encoding| encoding.id().into()).collect()
    }
}

impl Encoded {
    /// A tape with only one reading needs no dictionary, so a game's own names can be encoded.
    fn read(&self, tape: &Tape, fuel: &mut Fuel) -> Result<Verdict<Word>, OutOfFuel> {
        let ends = self.peelings(tape).into_iter().filter_map(|(_, mut stages)| stages.pop());
        let mut readings = Survivors::sift(ends, |_| true, fuel)?;
        if !readings.verdict(Word::clone).is_unique() {
            readings.narrow(|word| words::is_known(word), fuel)?;
        }
        Ok(readings.verdict(Word::clone))
    }

    fn peelings(&self, tape: &Tape) -> Vec<Peeling> {
        let peel = |letters: &Word, twists: Twists| {
            let mut stages = vec![letters.clone()];
            for twist in twists.iter().rev() {
                stages.push(twist.undo(&stages[stages.len() - 1]));
            }
            (twists, stages)
        };
        let orders = self.orders(tape);
        tape.splits().iter().flat_map(|it| orders.iter().map(|&twists| peel(it, twists))).collect()
    }

    /// The mirror changes letters and not places, so only the other two twists have an order.
    fn orders(&self, tape: &Tape) -> Vec<Twists> {
        let moves = tape.twists.iter().filter(|&&twist| twist != Twist::Mirror).count();
        let backward = tape.twists.iter().rev().copied().collect();
        [tape.twists]
            .into_iter()
            .chain((!self.shows_order && moves > 1).then_some(backward))
            .collect()
    }
}

impl Tape {
    pub(super) fn signs(&self) -> String {
        let groups: Vec<Name> = self.letters.bytes().map(|it| self.encoding.signs(it)).collect();
        groups.join(if self.has_gaps { " " } else { "" })
    }

    /// Each run of letters, as long as the answer, that would be written with these signs.
    fn splits(&self) -> Vec<Word> {
        if self.has_gaps || self.encoding != Encoding::Numbers {
            return vec![self.letters.clone()];
        }
        let table: Vec<_> = ALPHABET.bytes().map(|it| (it, self.encoding.signs(it))).collect();
        let signs = self.signs();
        let mut partial = vec![(Word::default(), signs.as_str())];
        for _ in 0..self.letters.len() {
            let longer = partial.iter().flat_map(|(read, rest)| {
                table.iter().filter_map(move |(letter, group)| {
                    let rest = rest.strip_prefix(group.as_str())?;
                    Some((read.chars().chain([char::from(*letter)]).collect(), rest))
                })
            });
            partial = longer.collect();
        }
        partial.into_iter().filter(|(_, rest)| rest.is_empty()).map(|(read, _)| read).collect()
    }
}
