//! Tells the letters that only move from those that change, and then orders the plates.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, Fuel};
use puzzlewright_words::{Word, capitals};

use super::layers::decode;
use super::{Action, Encoded, State};

impl Adviser for Encoded {
    /// Each tape's word.
    type Guide = Vec<Word>;

    fn guide(&self, _: &mut Fuel) -> Vec<Word> {
        self.answers()
    }

    fn advise(
        &self,
        state: &State,
        words: &mut Vec<Word>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let at = state.tape();
        let (word, tape) = (words.get(at).ok_or(Stuck::Unsure)?, &self.tapes[at]);
        let (key, (coded_key, coded)) = (self.key(at, words), tape.halves());
        let stacks = self.stacks(tape, key);
        let stack =
            stacks.into_iter().find(|it| decode(coded, it) == *word).ok_or(Stuck::Unsure)?;

        let (coded_key, key) = if tape.is_blind() { (coded, word) } else { (coded_key, key) };
        let (strangers, missing) = (surplus(coded_key, key), surplus(key, coded_key));
        let guidance = match (coded_key, strangers.is_empty()) {
            (_, true) if tape.is_blind() => Phrase::new(
                "encoded.guidance.anagram",
                "The tape's letters only move. Unscramble them: the word begins with {first}.",
            ),
            _ if tape.is_blind() => Phrase::new(
                "encoded.guidance.blind",
                "Plates that change letters must change {strangers}. The other letters are the word's own, and it begins with {first}.",
            ),
            ("", _) => Phrase::new("encoded.guidance.listed", "Undo the tape's last layer first."),
            (_, true) => Phrase::new(
                "encoded.guidance.moved",
                "The tape has just the letters of {key}, so they only move. Follow one that appears once: which wires take it to its place?",
            ),
            (_, false) => Phrase::new(
                "encoded.guidance.changed",
                "The tape has {strangers} instead of the {missing} in {key}. First find the crossed wires that put the other letters in place. Then see where the wires let you change {strangers}.",
            ),
        };
        let guidance = guidance
            .with("key", capitals(key))
            .with("first", capitals(&word[..1]))
            .with_list("missing", missing);

        let crossings = stack.iter().filter(|it| it.moves()).map(|it| Phrase::word(it.id()));
        let reason = (!strangers.is_empty() && stack.iter().any(|it| it.moves())).then(|| {
            Phrase::new(
                "encoded.step.reason",
                "Only {strangers} must end up changed. The {crossings} {crossings:plate puts|plates put} the rest in place.",
            )
            .with_list("crossings", crossings)
            .with_list("strangers", strangers.clone())
        });
        let start = if coded_key.is_empty() { coded } else { coded_key };
        let stages = (0..stack.len()).map(|slot| {
            Phrase::new("encoded.step.stage", "the {plate} plate makes {letters}")
                .with("plate", Phrase::word(stack[slot].id()))
                .with("letters", capitals(&decode(start, &stack[..=slot])))
        });
        let last =
            Phrase::new("encoded.step.run", "From the top, {stages}.").with_list("stages", stages);
        let guess =
            Phrase::new("encoded.step.guess", "The word is {word}.").with("word", capitals(word));
        let guess = tape.is_blind().then_some(guess);
        let words = Explanation {
            nudge: match tape.is_blind() {
                true => Phrase::new(
                    "encoded.nudge.blind",
                    "Read the message. What word would fit in its brackets?",
                ),
                false => Phrase::new(
                    "encoded.nudge",
                    "Look for each letter of the gold word on the tape.",
                ),
            },
            guidance: guidance.with_list("strangers", strangers),
            step: Phrase::sentences(guess.into_iter().chain(reason).chain([last])),
        };
        let puts = (0..).zip(stack).filter(|&(slot, plate)| state.slots[slot] != Some(plate));
        let puts =
            puts.map(|(slot, plate): (usize, _)| Action::Put(slot.into(), plate.id().into()));
        let reels = (at.saturating_sub(1)..=at).map(|tape| numbered("tape", tape));
        Ok((words.about(&["strip"]).rests_on(reels).rests_on(stack.iter().map(|it| it.id())))
            .play(puts.chain([Action::Run])))
    }
}

/// The letters of one word, as capitals, that are left when those of another are struck out.
fn surplus(word: &str, other: &str) -> Vec<Word> {
    let left = other.chars().fold(word.to_string(), |left, letter| left.replacen(letter, "", 1));
    left.to_uppercase().chars().map(|letter| Word::from_iter([letter])).collect()
}
