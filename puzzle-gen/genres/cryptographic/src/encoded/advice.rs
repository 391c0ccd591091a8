//! Fills the slots from the top, each for the sake of one letter that must move or change.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};
use puzzlewright_words::{Word, capitals};

use super::layers::{decode, origin, signed};
use super::{Action, Encoded, Plate, Stack, State};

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
        let (coded_key, coded) = tape.halves();
        let in_place = |stack: &Stack| {
            Vec::from_iter(stack.iter().zip(state.slots).map(|(&plate, it)| it == Some(plate)))
        };
        let stacks = self.stacks(tape, self.key(at, words)).into_iter();
        let stacks = stacks.filter(|it| decode(coded, it) == *word);
        let stack = stacks.max_by_key(in_place).ok_or(Stuck::Unsure)?;
        let in_place = in_place(&stack);
        let Some(slot) = in_place.iter().position(|it| !it) else {
            let words = Phrase::new("encoded.ready", "The plates are right, so press run.");
            return Ok(Explanation::ready(words).look_at(["strip", "button"]).play([Action::Run]));
        };

        let letters = decode(if coded_key.is_empty() { coded } else { coded_key }, &stack[..slot]);
        let (plate, rest) = (stack[slot], &stack[slot..]);
        let (mut guidance, reason) = match tape.listed.is_empty() {
            true if plate.moves() => crossing(&letters, rest),
            true => change(&letters, rest),
            false => {
                let words = Phrase::new("encoded.guidance.listed", "Undo the last layer first.");
                (words.clone(), words)
            }
        };
        let mut nudge = match plate.moves() {
            true => Phrase::new(
                "encoded.nudge.move",
                "Pick a letter above slot {number}. Where must it end up?",
            ),
            false => Phrase::new(
                "encoded.nudge.change",
                "Which letters above slot {number} must still change, and by how much?",
            ),
        };
        let mut step = vec![reason];
        if tape.is_blind() && slot == 0 {
            nudge = Phrase::new("encoded.nudge.blind", "What word would fit in the brackets?");
            guidance = Phrase::new("encoded.guidance.blind", "The word begins with {first}.")
                .with("first", capitals(&word[..1]));
            let guess = Phrase::new("encoded.step.guess", "The word is {word}.");
            step.insert(0, guess.with("word", capitals(word)));
        }
        let wrong = state.slots[slot].filter(|_| tape.listed.is_empty());
        if let Some(wrong) = wrong {
            nudge = Phrase::new("encoded.nudge.wrong", "The plate in slot {number} is wrong.");
            let words = Phrase::new(
                "encoded.step.wrong",
                "After “{plate}”, no plates can finish the word.",
            );
            step.insert(0, words.with("plate", wrong.name()));
        }
        let put = Phrase::new("encoded.step.put", "Put “{plate}” in slot {number}.");
        step.push(put.with("plate", plate.name()).with("number", slot + 1));
        let (nudge, step) = (nudge.with("number", slot + 1), Phrase::sentences(step));

        let kind = if wrong.is_some() { AdviceKind::Mistake } else { AdviceKind::Next };
        let later = rest[1..].iter().copied().find(|it| it.moves() && plate.moves());
        let named = [plate].into_iter().chain(later).chain(wrong).map(Plate::id);
        let run = in_place[slot + 1..].iter().all(|&it| it).then_some(Action::Run);
        Ok((Explanation { nudge, guidance, step }.advise(kind))
            .look_at([numbered("slot", slot)])
            .rests_on([numbered("slot", slot)])
            .rests_on(named)
            .play([Action::Put(slot.into(), plate.id().into())].into_iter().chain(run)))
    }
}

/// One letter's way through some plates.
struct Journey {
    /// Its places before them and after them.
    places: [usize; 2],
    /// What it is before them and after them.
    letters: [u8; 2],
}

impl Journey {
    fn all(letters: &str, plates: &[Plate]) -> Vec<Self> {
        let journey = |(exit, last)| {
            let entry = origin(plates, exit, letters.len());
            Self { places: [entry, exit], letters: [letters.as_bytes()[entry], last] }
        };
        decode(letters, plates).bytes().enumerate().map(journey).collect()
    }

    const fn changes(&self) -> bool {
        self.letters[0] != self.letters[1]
    }

    /// Gives some words their `letter` and `place`, and the `goal` and `exit` that those end as.
    fn tell(&self, words: Phrase) -> Phrase {
        let [letter, goal] = self.letters.map(|it| char::from(it.to_ascii_uppercase()));
        let [place, exit] = self.places.map(|it| it + 1);
        words.with("letter", letter).with("goal", goal).with("place", place).with("exit", exit)
    }
}

/// What to look for, and why the first of some `plates` is the one, if it moves the `letters`.
fn crossing(letters: &str, plates: &[Plate]) -> (Phrase, Phrase) {
    let journeys = Journey::all(letters, plates);
    // A letter that the word has twice could end in either place.
    let homes = |journey: &Journey| {
        let twins = journeys.iter().filter(|it| it.letters[1] == journey.letters[1]);
        Vec::from_iter(twins.map(|it| it.places[1] + 1))
    };
    let clearness = |it: &&Journey| {
        let is_lone = letters.bytes().filter(|&letter| letter == it.letters[0]).count() == 1;
        (!it.changes(), homes(it).len() == 1, is_lone, it.places[0] != it.places[1])
    };
    let need = journeys.iter().max_by_key(clearness).map(|it| {
        it.tell(match homes(it)[..] {
            [_] => Phrase::new(
                "encoded.moves",
                "{letter} is in place {place}, and must end in place {exit}.",
            ),
            _ => Phrase::new(
                "encoded.moves.twin",
                "{letter} in place {place} must reach one of places {exits}.",
            )
            .with_list("exits", homes(it)),
        })
    });
    let (method, reason) = match plates[1..].iter().find(|it| it.moves()) {
        Some(later) => (
            Phrase::new(
                "encoded.method.two",
                "Two plates cross the wires. See where each crossing plate would drop it, and whether another takes it home from there. Check that pair with a second letter.",
            ),
            Phrase::new(
                "encoded.reason.two",
                "“{plate}” and later “{later}” take it there, and move the others home too.",
            )
            .with("later", later.name()),
        ),
        None => (
            Phrase::new(
                "encoded.method.one",
                "Which plate's wires do that, and suit the other letters too?",
            ),
            Phrase::new(
                "encoded.reason.one",
                "“{plate}” takes it there, and moves the others home too.",
            ),
        ),
    };
    let is_brought = |it: &&Journey| {
        let exit =
            (0..letters.len()).find(|&exit| plates[0].entry(exit, letters.len()) == it.places[0]);
        let step = plates.get(1).zip(exit).map_or(0, |(next, exit)| next.step(exit, letters.len()));
        it.changes() && step != 0
    };
    let brought = Phrase::new(
        "encoded.reason.brings",
        "It also brings {letter} to where the next plate can change it.",
    );
    let brought = journeys.iter().find(is_brought).map(|it| it.tell(brought));
    let reason = reason.with("plate", plates[0].name());
    (
        Phrase::sentences(need.iter().cloned().chain([method])),
        Phrase::sentences(need.into_iter().chain([reason]).chain(brought)),
    )
}

/// What to look for, and why the first of some `plates` is the one, if it changes the `letters`.
fn change(letters: &str, plates: &[Plate]) -> (Phrase, Phrase) {
    let step = |it: &Journey| plates[0].step(it.places[0], letters.len());
    let gap = |it: &Journey| (it.letters[1] as i8 - it.letters[0] as i8 + 39) % 26 - 13;
    let journeys = Journey::all(letters, plates).into_iter().filter(|it| step(it) != 0);
    let Some(journey) = journeys.max_by_key(|it| (it.changes(), gap(it) != step(it))) else {
        let words = Phrase::new("encoded.idle", "This slot must leave the letters as they are.");
        return (words.clone(), words);
    };
    let need = match (gap(&journey), gap(&journey) == step(&journey)) {
        (0, _) => Phrase::new(
            "encoded.kept",
            "{letter} is right, but a later plate will change it, so this one must cancel that.",
        ),
        (_, true) => Phrase::new("encoded.changes", "{letter} must become {goal}, which is {gap}."),
        _ => Phrase::new(
            "encoded.changes.twice",
            "{letter} must become {goal}, which is {gap}, and takes two plates.",
        ),
    };
    let need = journey.tell(need).with("gap", Phrase::own(&signed(gap(&journey))));
    let method =
        Phrase::new("encoded.method.change", "Which plate can change it in place {place}?");
    let reason = Phrase::new(
        "encoded.reason.change",
        "It is now in place {place}, where “{plate}” gives {step}.",
    )
    .with("plate", plates[0].name())
    .with("step", Phrase::own(&signed(step(&journey))));
    [method, reason].map(|it| Phrase::sentences([need.clone(), journey.tell(it)])).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_comes_twice_is_not_sent_to_one_place() {
        let need = |letters| crossing(letters, &[Plate::Reversal]).0.to_string();
        assert!(need("noon").starts_with("N in place 1 must reach one of places 1 and 4."));
        assert!(need("noons").starts_with("S is in place 5, and must end in place 1."));
    }
}
