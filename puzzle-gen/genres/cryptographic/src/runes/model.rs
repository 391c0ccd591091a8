//! The labels and the door as slots, and what the player's names make of them.

use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_kit::{Phrase, format_name};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};
use puzzlewright_words::ALPHABET;

use super::reasoning::Grounds;
use super::script::{Alphabet, RUNES};
use super::{ALONE, Action, IN_PAIRS, IN_THREES, MAX_OBJECTS, Runes, objects};

impl FillIn for Runes {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let mut runes = self.labels.iter().chain([&self.door]).flatten().flatten();
        let is_sound = (1..=self.objects.len()).contains(&self.labels.len())
            && self.objects.len() <= MAX_OBJECTS
            && self.objects.is_sorted_by(|one, next| one < next)
            && self.objects.iter().all(|&object| objects::all().any(|it| it == object))
            && runes.all(|&rune| usize::from(rune) < RUNES.len());
        require(is_sound, "its objects and runes do not fit")
    }

    fn slots(&self) -> usize {
        self.labels.len() + self.door.len()
    }

    fn name(&self, slot: usize) -> Name {
        match slot.checked_sub(self.labels.len()) {
            None => format_name!("label{}", slot + 1),
            Some(place) => format_name!("door{}", place + 1),
        }
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        let count = if slot < self.labels.len() { self.objects.len() } else { ALPHABET.len() };
        0..count as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(label, object) if label < self.labels.len() => {
                Action::Read(self.name(label).into(), self.spelling(object).into())
            }
            Move::Enter(slot, letter) => {
                Action::Read(self.name(slot).into(), ALPHABET[letter.into()..=letter.into()].into())
            }
            Move::Clear(label) if label < self.labels.len() => {
                Action::Clear(self.name(label).into())
            }
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }

    /// The door spells itself out from the labels.
    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let sheet = Sheet::new(self, state);
        if *action == Action::Submit && !outcome.wrong {
            let door =
                (self.labels.len()..self.slots()).filter_map(|it| sheet.entry(it).map(letter));
            let words = Phrase::new("runes.open", "You say “{word}”, and the door swings open.");
            return Outcome::remark(words.with("word", String::from_iter(door)));
        }
        if matches!(sheet.find_move(action), Some(Move::Enter(slot, _) | Move::Clear(slot)) if slot < self.labels.len())
        {
            let alphabet = self.supposed(sheet);
            let door = self.door.iter().map(|&rune| Some(alphabet.letter(rune)? - b'a'));
            let entries = (0..self.labels.len()).map(|label| sheet.entry(label)).chain(door);
            *state = State::of(self, entries, false).unwrap_or_else(|| state.clone());
        }
        outcome
    }
}

impl Tutor for Runes {
    type Why = Grounds;

    const TECHNIQUES: &[&str] = &[ALONE, IN_PAIRS, IN_THREES];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let Some(lessons) = self.lessons() else {
            return Ok(Study::new(self.answers(fuel)?.into_iter().collect(), |_| None));
        };
        let mut answer = vec![0; self.slots()];
        lessons.iter().flat_map(|it| &it.slots).for_each(|&(slot, value)| answer[slot] = value);
        Ok(Study::new(Verdict::Unique(answer), |_| Some(lessons)))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, sheet: Sheet<Self>) -> Advice<Explanation> {
        match lesson.why.partner {
            Some(partner) => self.explain_together(lesson, partner),
            None => self.explain_alone(lesson, sheet),
        }
    }
}

impl Runes {
    /// What the player's names make of the runes. One that clashes with an earlier adds nothing.
    pub(super) fn supposed(&self, sheet: Sheet<Self>) -> Alphabet {
        let labels = 0..self.labels.len();
        labels.fold(Alphabet::default(), |known, it| {
            self.with_name(known, it, sheet).unwrap_or(known)
        })
    }

    /// Whether the name on a label cannot be spelt so, alone or beside the name on another.
    pub(super) fn clashes(&self, label: usize, sheet: Sheet<Self>) -> bool {
        let alone = |label| self.with_name(Alphabet::default(), label, sheet);
        let Some(own) = alone(label) else { return true };
        let mut others = (0..self.labels.len()).filter(|&it| it != label && alone(it).is_some());
        sheet.entry(label).is_some()
            && others.any(|it| {
                sheet.entry(it) == sheet.entry(label) || self.with_name(own, it, sheet).is_none()
            })
    }

    fn with_name(&self, known: Alphabet, label: usize, sheet: Sheet<Self>) -> Option<Alphabet> {
        sheet
            .entry(label)
            .map_or(Some(known), |it| known.learn(&self.labels[label], self.spelling(it)))
    }
}
