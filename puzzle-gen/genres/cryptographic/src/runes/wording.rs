//! The reason for a name, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet};
use puzzlewright_kit::lists::grouped;
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use super::Runes;
use super::reasoning::{Grounds, Known};

const MOST_REASONS: usize = 2;

impl Runes {
    /// Why a label can be named with no help from those that are still open.
    pub(super) fn explain_alone(
        &self,
        lesson: &Lesson<Grounds>,
        sheet: Sheet<Self>,
    ) -> Advice<Explanation> {
        let ((label, object), known) = (lesson.slots[0], &lesson.why.known);
        let carving = &self.labels[label];
        let (rivals, reading) = (self.rivals(label, object, known), known.alphabet.read(carving));
        let guidance = match (rivals.is_empty(), reading.bytes().all(|it| it == b'_')) {
            (true, _) => {
                Phrase::new("runes.length", "Only one name that is left has {length} letters.")
            }
            (_, true) => Phrase::new(
                "runes.shape",
                "It has {length} runes. Like runes are like letters, and a new rune is a new letter.",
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
        let reason = |&it: &u8| Some((self.rule_out(label, it, known)?, self.called(it)));
        let reasons = grouped(rivals.iter().filter_map(reason));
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

    /// Why a label can be named from the runes that it shares with a `partner`.
    pub(super) fn explain_together(
        &self,
        lesson: &Lesson<Grounds>,
        partner: usize,
    ) -> Advice<Explanation> {
        let ((label, object), Grounds { known, witness, .. }) = (lesson.slots[0], lesson.why);
        let ways =
            self.ways((label, self.fits(label, &known)), (partner, self.fits(partner, &known)));
        let places = |side: usize| self.fresh(label, partner, &known).map(move |it| it[side] + 1);
        let shares = Phrase::new(
            "runes.shares",
            "{here:Rune|Runes} {here} of label {label} {here:is|are} the same as {here:rune|runes} {there} of label {partner}.",
        );
        let shares = (shares.with_list("here", places(0)).with_list("there", places(1)))
            .with("label", label + 1)
            .with("partner", partner + 1);
        let pair = |&[one, other]: &[u8; 2]| {
            let [one, other] = [one, other].map(|it| self.spelling(it).to_uppercase());
            Phrase::new("runes.pair", "{one} with {other}").with("one", one).with("other", other)
        };
        let step = match witness {
            None => Phrase::new("runes.step.pair", "Only {pairs} {count:shares|share} letters just where labels {label} and {partner} share runes. So label {label} is the {object}."),
            Some(third) => Phrase::new(
                "runes.step.witness",
                "The runes shared by labels {label} and {partner} allow {pairs}. Fill in each: only one leaves a name for label {third}. So label {label} is the {object}.",
            )
            .with("third", third + 1),
        };
        let step = (step.with_list("pairs", ways.iter().map(pair)).with("count", ways.len()))
            .with("label", label + 1)
            .with("partner", partner + 1)
            .with("object", self.called(object));
        let nudge = Phrase::new(
            "runes.nudge.pair",
            "No label can be read alone. Compare labels {label} and {partner}.",
        );
        let ask = Phrase::new("runes.ask", "Which two names share letters in those places?");
        let words = Explanation {
            nudge: nudge.with("label", label + 1).with("partner", partner + 1),
            guidance: Phrase::sentences([shares, ask]),
            step,
        };
        (words
            .advise(AdviceKind::Next)
            .rests_on([label, partner].map(|it| self.name(it)))
            .look_at([label, partner].map(|it| self.name(it))))
        .rests_on(witness.map(|it| self.name(it)))
        .rests_on(ways.iter().flatten().map(|&it| self.spelling(it)))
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
    fn rule_out(&self, label: usize, rival: u8, known: &Known) -> Option<Phrase> {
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
}
