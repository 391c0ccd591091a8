//! Pairings of labels with objects, sifted one label at a time by the alphabet that they imply.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{Name, PROPS};
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};
use puzzlewright_words::ALPHABET;

use super::script::{Alphabet, RUNES};
use super::{Action, MAX_OBJECTS, PARTIAL, Runes, WHOLE};

/// For each other name of a label's length, each worn rune, and each rune of the door.
const RIVAL_EFFORT: f64 = 0.6;
const WORN_EFFORT: f64 = 0.5;
const DOOR_EFFORT: f64 = 0.25;

const MOST_REASONS: usize = 2;

/// Objects that are matched so far, and what they teach.
#[derive(Clone, Default)]
pub struct Pairing {
    objects: Vec<u8>,
    alphabet: Alphabet,
}

impl FillIn for Runes {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let mut runes = self.labels.iter().chain([&self.door]).flatten().flatten();
        let is_sound = (1..=self.objects.len()).contains(&self.labels.len())
            && self.objects.len() <= MAX_OBJECTS
            && self.objects.is_sorted_by(|one, next| one < next)
            && self.objects.iter().all(|&prop| usize::from(prop) < PROPS.len())
            && runes.all(|&rune| usize::from(rune) < RUNES.len());
        require(is_sound, "its objects and runes do not fit")
    }

    fn slots(&self) -> usize {
        self.labels.len() + self.door.len()
    }

    fn name(&self, slot: usize) -> Name {
        match slot.checked_sub(self.labels.len()) {
            None => format_compact!("label{}", slot + 1),
            Some(place) => format_compact!("door{}", place + 1),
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
        if matches!(sheet.find_move(action), Some(Move::Enter(slot, _)) if slot < self.labels.len())
        {
            let (alphabet, _) = self.supposed(sheet);
            let door = self.door.iter().map(|&rune| Some(alphabet.letter(rune)? - b'a'));
            let entries = (0..self.labels.len()).map(|label| sheet.entry(label)).chain(door);
            *state = State::of(self, entries, false).unwrap_or_else(|| state.clone());
        }
        outcome
    }
}

impl Tutor for Runes {
    type Why = Pairing;

    const TECHNIQUES: &[&str] = &[WHOLE, PARTIAL];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Pairing>, OutOfFuel> {
        let answer = |Pairing { objects, alphabet }: Pairing| {
            let door = self.door.iter().map(|&rune| Some(alphabet.letter(rune)? - b'a'));
            objects.into_iter().map(Some).chain(door).collect::<Option<Vec<u8>>>()
        };
        let verdict = self.pairings(fuel)?.into_iter().filter_map(answer).collect();
        Ok(Study::new(verdict, |answer| self.lessons(answer)))
    }

    fn explain(&self, lesson: &Lesson<Pairing>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let ((label, object), known) = (lesson.slots[0], &lesson.why);
        let carving = &self.labels[label];
        let (rivals, reading) = (self.rivals(label, object, known), known.alphabet.read(carving));
        let guidance = match (rivals.is_empty(), reading.bytes().all(|it| it == b'_')) {
            (true, _) => {
                Phrase::new("runes.length", "Only one name that is left has {length} letters.")
            }
            (_, true) => Phrase::new(
                "runes.shape",
                "It has {length} runes. Where runes repeat, so must the letters of its name.",
            ),
            (_, false) => Phrase::new("runes.pattern", "The runes that you know make it {known}."),
        };
        // A name that plainly clashes with the letters on show needs no mention.
        let is_close = |&rival: &u8| {
            let mut pairs = reading.bytes().zip(self.spelling(rival).bytes());
            pairs.all(|(shown, letter)| shown == b'_' || shown.eq_ignore_ascii_case(&letter))
        };
        let rivals = Vec::from_iter(rivals.into_iter().filter(is_close));
        let repeat = self.telling_repeat(label, &rivals).filter(|_| rivals.len() > 1);
        let mut reasons: Vec<(Phrase, Vec<Phrase>)> = Vec::new();
        for (reason, rival) in rivals
            .iter()
            .filter_map(|&it| Some((self.rule_out(label, it, known)?, self.called(it))))
        {
            match reasons.iter_mut().find(|it| it.0 == reason) {
                Some(alike) => alike.1.push(rival),
                None => reasons.push((reason, vec![rival])),
            }
        }
        let ruled_out = match reasons.len() {
            _ if repeat.is_some() => Vec::from_iter(repeat),
            ..=MOST_REASONS => {
                reasons.into_iter().map(|it| it.0.with_list("rivals", it.1)).collect()
            }
            _ => vec![Phrase::new(
                "runes.step.many",
                "Any other name of that length would give one rune two letters, or one letter two runes.",
            )],
        };
        let word: String = lesson.slots[1..].iter().map(|it| letter(it.1)).collect();
        let door = Phrase::new("runes.step.door", "The door then reads {word}.");
        let door = (!word.is_empty()).then(|| door.with("word", word));
        let step =
            Phrase::new("runes.step", "So it is the {object}.").with("object", self.called(object));
        let words = Explanation::concluding(
            Phrase::new("runes.nudge", "Look at label {label}.").with("label", label + 1),
            guidance.with("length", carving.len()).with("known", spaced(reading.chars())),
            Phrase::sentences(ruled_out.into_iter().chain([step]).chain(door)),
        );
        let bears_on = |&other: &usize| {
            let shares = self.labels[other].iter().flatten().any(|&it| carving.contains(&Some(it)));
            sheet.entry(other).is_some() && (shares || self.labels[other].len() == carving.len())
        };
        let earlier = (0..self.labels.len()).filter(bears_on).map(|other| self.name(other));
        let objects = rivals.into_iter().chain([object]).map(|it| self.spelling(it));
        words.about(&[self.name(label)]).rests_on(objects).rests_on(earlier)
    }
}

impl Runes {
    /// What the player's names make of the runes, and the labels that clash with earlier ones.
    pub(super) fn supposed(&self, sheet: Sheet<Self>) -> (Alphabet, Vec<usize>) {
        let (mut alphabet, mut clashing) = (Alphabet::default(), Vec::new());
        for (label, carving) in self.labels.iter().enumerate() {
            match sheet.entry(label).map(|object| alphabet.learn(carving, self.spelling(object))) {
                Some(Some(fuller)) => alphabet = fuller,
                Some(None) => clashing.push(label),
                None => {}
            }
        }
        (alphabet, clashing)
    }

    /// A repeated rune that rules out all the `rivals` at once, if the label has one.
    fn telling_repeat(&self, label: usize, rivals: &[u8]) -> Option<Phrase> {
        let carving = &self.labels[label];
        let mut pairs =
            (0..carving.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
        let places = pairs.find(|&[one, other]| {
            let differs =
                |&it: &u8| self.spelling(it).as_bytes()[one] != self.spelling(it).as_bytes()[other];
            carving[one].is_some() && carving[one] == carving[other] && rivals.iter().all(differs)
        })?;
        let words = Phrase::new(
            "runes.step.repeat",
            "Runes {places} are alike, and only one name that could fit repeats there.",
        );
        Some(words.with_list("places", places.map(|it| it + 1)))
    }

    /// Why a label cannot be the name of a `rival`, in words that still need their `rivals`.
    fn rule_out(&self, label: usize, rival: u8, known: &Pairing) -> Option<Phrase> {
        let runes =
            (1_usize..).zip(self.labels[label].iter().copied()).zip(self.spelling(rival).bytes());
        let runes = runes.filter_map(|((place, rune), letter)| Some((place, rune?, letter)));
        let mut pairs = runes.clone().flat_map(|one| runes.clone().map(move |other| (one, other)));
        let (words, letter) =
            match pairs.find(|(one, other)| (one.1 == other.1) != (one.2 == other.2)) {
                Some((one, other)) => {
                    let words = match one.1 == other.1 {
                        true => Phrase::new(
                            "runes.step.alike",
                            "Runes {places} are alike, which rules out {rivals}.",
                        ),
                        false => Phrase::new(
                            "runes.step.unlike",
                            "Runes {places} cannot both be {letter}, which rules out {rivals}.",
                        ),
                    };
                    (words.with_list("places", [one.0, other.0]), one.2)
                }
                None => {
                    let is_taken = |it: &(usize, u8, u8)| {
                        known.alphabet.letter(Some(it.1)).is_none() && known.alphabet.has(it.2)
                    };
                    let (place, _, letter) = runes.clone().find(is_taken)?;
                    let words = Phrase::new(
                        "runes.step.taken",
                        "Rune {place} is not the {letter} you know, which rules out {rivals}.",
                    );
                    (words.with("place", place), letter)
                }
            };
        Some(words.with("letter", char::from(letter.to_ascii_uppercase())))
    }

    fn pairings(&self, fuel: &mut Fuel) -> Result<Vec<Pairing>, OutOfFuel> {
        (0..self.labels.len()).try_fold(vec![Pairing::default()], |pairings, label| {
            let longer = pairings.iter().flat_map(|pairing| self.extensions(pairing, label));
            Ok(Survivors::sift(longer, |_| true, fuel)?.as_slice().to_vec())
        })
    }

    /// A label at a time, each with what was known before it. The last one reads the door too.
    fn lessons(&self, answer: &[u8]) -> Option<Vec<Lesson<Pairing>>> {
        let (mut known, mut lessons) = (Pairing::default(), Vec::new());
        let mut open: Vec<usize> = (0..self.labels.len()).collect();
        while !open.is_empty() {
            let (label, next) = open.iter().find_map(|&label| {
                let [only] = self.extensions(&known, label).collect::<Vec<_>>().try_into().ok()?;
                Some((label, only))
            })?;
            let rivals = self.rivals(label, answer[label], &known).len();
            let worn = self.labels[label].iter().filter(|rune| rune.is_none()).count();
            let effort = 1.0 + RIVAL_EFFORT * rivals as f64 + WORN_EFFORT * worn as f64;
            let lesson =
                Lesson::new(label, answer[label], effort, std::mem::replace(&mut known, next));
            lessons.push(Lesson { level: usize::from(worn > 0), ..lesson });
            open.retain(|&other| other != label);
        }
        let last = lessons.last_mut()?;
        last.slots.extend(answer.iter().copied().enumerate().skip(self.labels.len()));
        last.effort += DOOR_EFFORT * self.door.len() as f64;
        Some(lessons)
    }

    /// How many labels can be read with no help from the others.
    pub(super) fn openings(&self) -> usize {
        let is_plain = |&label: &usize| self.extensions(&Pairing::default(), label).count() == 1;
        (0..self.labels.len()).filter(is_plain).count()
    }

    /// Whether some label is as long as only one name.
    pub(super) fn opens_by_length(&self) -> bool {
        let lengths = (0..self.objects.len() as u8).map(|it| self.spelling(it).len());
        self.labels.iter().any(|label| lengths.clone().filter(|&it| it == label.len()).count() == 1)
    }

    /// The objects besides `object` that are left, and whose names are as long as a label.
    fn rivals(&self, label: usize, object: u8, known: &Pairing) -> Vec<u8> {
        let left = (0..self.objects.len() as u8).filter(|it| !known.objects.contains(it));
        left.filter(|&it| it != object && self.spelling(it).len() == self.labels[label].len())
            .collect()
    }

    /// Each way to add `label` to a pairing.
    fn extensions(&self, pairing: &Pairing, label: usize) -> impl Iterator<Item = Pairing> {
        let free = (0..self.objects.len() as u8).filter(|object| !pairing.objects.contains(object));
        free.filter_map(move |object| {
            let alphabet = pairing.alphabet.learn(&self.labels[label], self.spelling(object))?;
            Some(Pairing { objects: [&pairing.objects[..], &[object]].concat(), alphabet })
        })
    }
}
