//! Every setting of the machine that restores a tape's key word must read its other word alike.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{prove_in_stages, require};
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::{Word, capitals, is_known, is_well_formed};

use super::{Encoded, Encoding, MAX_TAPES, Tape, Twist, Twists};

/// Each twist after the first hides the others, and each that the machine has is one more to rule out.
const HIDING_EFFORT: f64 = 1.5;
const CHOICE_EFFORT: f64 = 0.2;

impl TypedAnswers for Encoded {
    const PUTS_TOOLS_DOWN: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |tape: &Tape| {
            let (key, word) = tape.halves();
            is_well_formed(word) && (key.is_empty() || is_well_formed(key))
        };
        let is_once = |(at, twist)| !self.machine[..at].contains(twist);
        let fits = self.tapes.len() <= MAX_TAPES
            && self.tapes.iter().all(is_sound)
            && self.depth <= 3
            && self.machine.iter().enumerate().all(is_once)
            && (self.first_key.is_empty() || is_well_formed(&self.first_key))
            && self.message.split(' ').all(|word| word == "_" || is_well_formed(word))
            && self.message.matches('_').count() == self.tapes.len();
        require(fits, "a tape cannot be read")
    }

    fn lengths(&self) -> Vec<usize> {
        self.tapes.iter().map(|tape| tape.halves().1.len()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        prove_in_stages(&self.tapes, Vec::new(), |before: &Vec<Word>, tape| {
            fuel.burn((self.machine.len() as u64).pow(self.depth.into()))?;
            let settings = self.settings(tape, before.last().unwrap_or(&self.first_key));
            let mut words: Vec<Word> =
                settings.iter().map(|it| peel(tape.halves().1, it)).collect();
            words.sort_unstable();
            words.dedup();
            // A tape with only one reading needs no dictionary, so a game's own names can be encoded.
            if words.len() > 1 {
                words.retain(|word| is_known(word));
            }
            Ok(words.into_iter().map(|word| [&before[..], &[word]].concat()).collect())
        })
    }

    fn workings(&self, answers: &[Word]) -> Vec<Working> {
        let keys = [&self.first_key].into_iter().chain(answers);
        (0..answers.len()).zip(keys).map(|(at, key)| self.working(at, key, &answers[at])).collect()
    }

    fn near_miss(&self, question: usize, typed: &str) -> Option<Phrase> {
        let word = self.tapes[question].halves().1;
        let is_a_stage = word == typed || self.machine.iter().any(|it| it.undo(word) == typed);
        is_a_stage
            .then_some(Phrase::new("encoded.close", "Close: tape {number} is not fully peeled."))
    }

    fn tools(&self) -> Vec<Name> {
        let twists = self.machine.iter().map(|twist| twist.id());
        Encoding::ALL.map(Encoding::id).into_iter().chain(twists).map(Name::from).collect()
    }

    /// One table is open at a time. A twist is switched on or off, and the oldest makes room.
    fn take_up(&self, held: &mut Vec<Name>, tool: Name) {
        let is_table = |name: &Name| Encoding::ALL.iter().any(|it| it.id() == name);
        let was_on = held.contains(&tool) && !is_table(&tool);
        held.retain(|it| *it != tool && !(is_table(it) && is_table(&tool)));
        held.extend((!was_on).then_some(tool));
        let twists: Vec<usize> = (0..held.len()).filter(|&at| !is_table(&held[at])).collect();
        if twists.len() > self.depth.into() {
            held.remove(twists[0]);
        }
    }
}

/// What is left of some letters when these twists are undone in turn.
pub fn peel(letters: &str, twists: &[Twist]) -> Word {
    twists.iter().fold(letters.into(), |letters: Word, twist| twist.undo(&letters))
}

impl Encoded {
    /// The orders of undoing twists that a tape allows, the shortest first.
    pub(super) fn settings(&self, tape: &Tape, key: &str) -> Vec<Twists> {
        let (coded_key, _) = tape.halves();
        if coded_key.is_empty() {
            // Of the twists that tapes list, only two move letters, and so there are two orders.
            let made = [tape.listed.iter().rev().copied().collect(), tape.listed];
            return made[..if self.shows_order { 1 } else { 2 }].into();
        }
        let mut tried = vec![(Twists::new(), Word::from(coded_key))];
        let mut next = 0;
        while let Some((twists, letters)) =
            tried.get(next).filter(|it| it.0.len() < self.depth.into()).cloned()
        {
            let more = self.machine.iter().filter(|twist| !twists.contains(twist));
            tried.extend(
                more.map(|&it| (twists.into_iter().chain([it]).collect(), it.undo(&letters))),
            );
            next += 1;
        }
        tried.into_iter().filter(|(_, letters)| letters == key).map(|(twists, _)| twists).collect()
    }

    fn working(&self, question: usize, key: &str, answer: &Word) -> Working {
        let (tape, (coded_key, word)) = (&self.tapes[question], self.tapes[question].halves());
        let mut settings = self.settings(tape, key).into_iter();
        let twists = settings.find(|it| peel(word, it) == *answer).unwrap_or_default();
        let guidance = match (coded_key, twists.iter().all(|twist| twist.moves())) {
            ("", _) => Phrase::new(
                "encoded.guidance.listed",
                "Open its table, and undo its last layer first.",
            ),
            (_, true) => Phrase::new(
                "encoded.guidance.moved",
                "With the right table {key} comes out as {coded}. Those are its own letters, so see where each has gone.",
            ),
            (_, false) => Phrase::new(
                "encoded.guidance.changed",
                "With the right table {key} comes out as {coded}. Some letters have changed, so first look for how.",
            ),
        };
        let step = Phrase::new(
            "encoded.step",
            "The letters {signs}. Press {buttons}, in that order, and read {word}.",
        );
        let buttons = [tape.encoding.id()].into_iter().chain(twists.iter().map(|it| it.id()));
        let step = match twists.is_empty() {
            true => Phrase::new("encoded.step.plain", "Press {buttons}, and read {word}."),
            false => step.with_list("signs", twists.iter().map(|twist| twist.sign())),
        };
        let before = question.checked_sub(1).map(|before| numbered("tape", before));
        Working {
            question,
            elements: [numbered("tape", question)]
                .into_iter()
                .chain(before)
                .chain(buttons.clone().map(String::from))
                .collect(),
            nudge: Phrase::new(
                "encoded.nudge",
                "Compare the top half of tape {number} with its key word.",
            ),
            guidance: guidance.with("key", capitals(key)).with("coded", capitals(coded_key)),
            conclusion: step
                .with_list("buttons", buttons.map(Phrase::word))
                .with("word", capitals(answer)),
            effort: twists.iter().map(|twist| twist.effort() + HIDING_EFFORT).sum::<f64>()
                - HIDING_EFFORT
                + CHOICE_EFFORT * self.machine.len() as f64
                + 1.0,
        }
    }
}

impl Tape {
    /// The coded key word, which may be empty, and the coded new word.
    pub(super) fn halves(&self) -> (&str, &str) {
        self.letters.split_once(' ').unwrap_or(("", &self.letters))
    }
}
