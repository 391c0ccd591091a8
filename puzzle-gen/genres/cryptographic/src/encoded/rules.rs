//! Filling the machine's slots, and running it. A run that misses the key word is a wrong answer.

use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::notation::{Named, Notation, Ordinal, Text};
use puzzlewright_kit::template::{Model, Outcome, Rules, Template, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Language, Word, capitals, is_well_formed};
use serde::{Deserialize, Serialize};

use super::layers::decode;
use super::{Encoded, Encoding, MAX_SLOTS, MAX_TAPES, Plate, Stack, Tape, machine};

/// The player's progress.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// By tape: its word once that is read, and until then an empty one.
    pub(super) words: Vec<Word>,
    pub(super) slots: [Option<Plate>; MAX_SLOTS],
    /// Whether the machine has been run with these plates.
    pub(super) has_run: bool,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Moves a plate to a slot, from the tray or from another slot.
    Put(Ordinal, Named),
    /// Empties a slot.
    Clear(Ordinal),
    /// Sends the tape through the plates.
    Run,
    /// Says the word of a tape, or of several in a row, without the machine.
    Answer(Text),
    /// Asks for the table of an encoding, which the machine has no need of.
    Try(Named),
}

impl Rules for Encoded {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |tape: &Tape| {
            let (key, word) = tape.halves();
            let slots = usize::from(tape.slots);
            let has_clue = if key.is_empty() {
                [slots, 0].contains(&tape.listed.len())
            } else {
                is_well_formed(key)
            };
            is_well_formed(word)
                && has_clue
                && slots <= MAX_SLOTS.min(self.plates.len())
                && are_distinct(&tape.listed)
                && tape.listed.iter().all(|plate| self.plates.contains(plate))
        };
        let fits = (1..=MAX_TAPES).contains(&self.tapes.len())
            && self.tapes.iter().all(is_sound)
            && are_distinct(&self.plates)
            && (self.first_key.is_empty() || is_well_formed(&self.first_key))
            && self.message.split(' ').all(|word| word == "_" || is_well_formed(word))
            && self.message.matches('_').count() == self.tapes.len();
        require(fits, "a tape cannot be read")
    }

    fn admits(&self, state: &State) -> bool {
        let fits = |(word, tape): (&Word, &Tape)| {
            word.is_empty() || is_well_formed(word) && word.len() == tape.halves().1.len()
        };
        state.words.len() == self.tapes.len()
            && state.words.iter().zip(&self.tapes).all(fits)
            && state.slots.iter().flatten().all(|plate| self.plates.contains(plate))
    }

    fn start(&self) -> State {
        State::of(vec![Word::default(); self.tapes.len()])
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        let has = |slot: &Ordinal| self.tapes.iter().any(|tape| slot.0 < tape.slots);
        match action {
            Action::Put(slot, name) => has(slot) && self.plate(name).is_some(),
            Action::Clear(slot) => has(slot),
            Action::Run => true,
            Action::Answer(Text(typed)) => !Language::ENGLISH.fold(typed).is_empty(),
            Action::Try(name) => Encoding::ALL.iter().any(|it| *name == it.id().into()),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (Ordinal(slot), plate) = match action {
            Action::Put(slot, name) => (slot, self.plate(&name)),
            Action::Clear(slot) => (slot, None),
            Action::Run => return self.run(state),
            Action::Answer(Text(typed)) => return Ok(self.mark(state, &typed)),
            Action::Try(_) => {
                let words = Phrase::new("encoded.table", "The machine reads the signs for you.");
                return Ok(Outcome::remark(words).free());
            }
        };
        let has_slot = slot < self.tapes[state.tape()].slots;
        require(has_slot, Phrase::new("encoded.no-slot", "This tape takes fewer plates."))?;
        // A plate from another slot changes places with the one that was here.
        let displaced = state.slots[usize::from(slot)];
        if let Some(other) = state.slots.iter_mut().find(|it| plate.is_some() && **it == plate) {
            *other = displaced;
        }
        state.slots[usize::from(slot)] = plate;
        state.has_run = false;
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.words.iter().all(|word| !word.is_empty())
    }
}

impl Encoded {
    fn plate(&self, name: &Named) -> Option<Plate> {
        self.plates.iter().copied().find(|plate| *name == plate.id().into())
    }

    pub(super) fn answers(&self) -> Vec<Word> {
        self.prove(&mut Fuel::new(Self::FACTS.attempt_fuel)).any().unwrap_or_default()
    }

    /// The plates in the machine, if every slot has one.
    pub(super) fn stack(&self, state: &State) -> Option<Stack> {
        state.slots.into_iter().take(self.tapes[state.tape()].slots.into()).collect()
    }

    fn run(&self, state: &mut State) -> Result<Outcome, Phrase> {
        let unfilled = Phrase::new("encoded.unfilled", "Put a plate in every slot first.");
        let (stack, at) = (self.stack(state).ok_or(unfilled)?, state.tape());
        let (coded_key, coded) = self.tapes[at].halves();
        let word = decode(coded, &stack);
        let (output, wanted) = match coded_key {
            "" => (word.clone(), self.answers().get(at).cloned()),
            _ => (decode(coded_key, &stack), Some(self.key(at, &state.words).clone())),
        };
        state.has_run = true;
        if Some(&output) != wanted.as_ref() {
            let words = Phrase::new("encoded.jam", "Out comes {output}, and the machine jams.");
            return Ok(Outcome::wrong(words.with("output", capitals(&output))));
        }
        let words = match coded_key {
            "" => Phrase::new("encoded.read.whole", "The tape reads {word}."),
            _ => Phrase::new("encoded.read", "The same plates turn {coded} into {word}."),
        };
        let words = words.with("coded", capitals(coded)).with("word", capitals(&word));
        let is_key = self.tapes.get(at + 1).is_some_and(|next| !next.halves().0.is_empty());
        let next = Phrase::new("encoded.read.key", "That is the gold word of the next tape.");
        let outcome =
            Outcome::remark(Phrase::sentences([words].into_iter().chain(is_key.then_some(next))));
        let effects = machine::falling(&stack, word.len());
        state.words[at] = word;
        if !self.is_solved(state) {
            *state = State::of(std::mem::take(&mut state.words));
        }
        let effects = if coded_key.is_empty() { Vec::new() } else { effects };
        Ok(Outcome { effects, ..outcome }
            .sound("right", Phrase::new("encoded.chime", "A chime rings.")))
    }

    fn mark(&self, state: &mut State, typed: &str) -> Outcome {
        let (answers, typed) = (self.answers(), Language::ENGLISH.fold(typed));
        let runs = (0..=answers.len()).flat_map(|end| (0..end).map(move |start| start..end));
        let spelt = runs.filter(|run| answers[run.clone()].concat() == typed);
        let Some(run) = spelt.min_by_key(|run| state.words[run.clone()] == answers[run.clone()])
        else {
            return Outcome::wrong(Phrase::new("encoded.wrong", "No tape says that."));
        };
        state.words[run.clone()].clone_from_slice(&answers[run]);
        *state = State::of(std::mem::take(&mut state.words));
        Outcome::default()
    }
}

impl State {
    /// An empty machine.
    pub(super) const fn of(words: Vec<Word>) -> Self {
        Self { words, slots: [None; MAX_SLOTS], has_run: false }
    }

    /// The tape that is in the machine: the first that is not read, or else the last.
    pub(super) fn tape(&self) -> usize {
        self.words.iter().position(|word| word.is_empty()).unwrap_or(self.words.len() - 1)
    }
}
