//! Pairings of labels with objects, sifted one label at a time by the alphabet that they imply.

use compact_str::{ToCompactString, format_compact};
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::scene::{Name, PROPS, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};
use puzzlewright_words::ALPHABET;

use super::script::{Alphabet, RUNES};
use super::view::scene;
use super::{MAX_OBJECTS, Runes};

/// For each other name of a label's length, each worn rune, and each rune of the door.
const RIVAL_EFFORT: f64 = 0.6;
const WORN_EFFORT: f64 = 0.5;
const DOOR_EFFORT: f64 = 0.25;

/// Objects that are matched so far, and what they teach.
#[derive(Clone, Default)]
struct Pairing {
    objects: Vec<u8>,
    alphabet: Alphabet,
}

impl Blanks for Runes {
    const VERB: &str = "read";

    fn check(&self) -> Result<(), &'static str> {
        let mut runes = self.labels.iter().chain([&self.door]).flatten().flatten();
        let is_sound = (1..=self.objects.len()).contains(&self.labels.len())
            && self.objects.len() <= MAX_OBJECTS
            && self.objects.is_sorted_by(|one, next| one < next)
            && self.objects.iter().all(|&prop| usize::from(prop) < PROPS.len())
            && runes.all(|&rune| usize::from(rune) < RUNES.len());
        require(is_sound, "its objects and runes do not fit")
    }

    fn blanks(&self) -> usize {
        self.labels.len() + self.door.len()
    }

    fn blank_name(&self, blank: usize) -> Name {
        match blank.checked_sub(self.labels.len()) {
            None => format_compact!("label{}", blank + 1),
            Some(place) => format_compact!("door{}", place + 1),
        }
    }

    fn choices(&self, blank: usize) -> Vec<Name> {
        match blank < self.labels.len() {
            true => (0..self.objects.len() as u8).map(|object| self.name(object).into()).collect(),
            false => ALPHABET.chars().map(|letter| letter.to_compact_string()).collect(),
        }
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let answer = |Pairing { objects, alphabet }: Pairing| {
            let door = self.door.iter().map(|&rune| Some(alphabet.letter(rune)? - b'a'));
            objects.into_iter().map(Some).chain(door).collect::<Option<Vec<u8>>>()
        };
        self.pairings(fuel)
            .map_or(Verdict::Unknown, |all| all.into_iter().filter_map(answer).collect())
    }

    fn steps(&self, _: &[u8]) -> Option<Vec<Step>> {
        let (mut known, mut steps) = (Pairing::default(), Vec::<Step>::new());
        let mut open: Vec<usize> = (0..self.labels.len()).collect();
        while !open.is_empty() {
            let (label, next) = open.iter().find_map(|&label| {
                let [only] = self.extensions(&known, label).collect::<Vec<_>>().try_into().ok()?;
                Some((label, only))
            })?;
            steps.push(self.step(label, &known, *next.objects.last()?));
            open.retain(|&other| other != label);
            known = next;
        }
        let last = steps.last_mut()?;
        let door = Phrase::new("runes.step.door", "The door then reads {word}.");
        let door = door.with("word", known.alphabet.read(&self.door));
        last.words.step = Phrase::sentences([last.words.step.clone(), door]);
        last.settles.extend(self.labels.len()..self.blanks());
        last.effort += DOOR_EFFORT * self.door.len() as f64;
        Some(steps)
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
    }
}

impl Runes {
    fn pairings(&self, fuel: &mut Fuel) -> Result<Vec<Pairing>, OutOfFuel> {
        (0..self.labels.len()).try_fold(vec![Pairing::default()], |pairings, label| {
            let longer = pairings.iter().flat_map(|pairing| self.extensions(pairing, label));
            Ok(Survivors::sift(longer, |_| true, fuel)?.as_slice().to_vec())
        })
    }

    /// Each way to add `label` to a pairing.
    fn extensions(&self, pairing: &Pairing, label: usize) -> impl Iterator<Item = Pairing> {
        let free = (0..self.objects.len() as u8).filter(|object| !pairing.objects.contains(object));
        free.filter_map(move |object| {
            let alphabet = pairing.alphabet.learn(&self.labels[label], self.name(object))?;
            Some(Pairing { objects: [&pairing.objects[..], &[object]].concat(), alphabet })
        })
    }

    fn step(&self, label: usize, known: &Pairing, object: u8) -> Step {
        let carving = &self.labels[label];
        let is_rival = |&it: &u8| {
            it != object && !known.objects.contains(&it) && self.name(it).len() == carving.len()
        };
        let rivals = (0..self.objects.len() as u8).filter(is_rival).count();
        let guidance = match rivals {
            0 => Phrase::new("runes.length", "Only one name that is left has {length} letters."),
            _ => Phrase::new(
                "runes.pattern",
                "So far it reads {known}. Its other runes are new letters, and repeat only where those do. One name fits.",
            ),
        };
        let worn = carving.iter().filter(|rune| rune.is_none()).count();
        Step {
            settles: vec![label],
            elements: vec![self.blank_name(label).into()],
            words: Explanation::concluding(
                Phrase::new("runes.nudge", "Look at label {label}.").with("label", label + 1),
                guidance.with("length", carving.len()).with("known", known.alphabet.read(carving)),
                Phrase::new("runes.step", "It is the {object}.")
                    .with("object", self.called(object)),
            ),
            effort: 1.0 + RIVAL_EFFORT * rivals as f64 + WORN_EFFORT * worn as f64,
        }
    }
}
