//! Sentences in words.

use puzzlewright_kit::Phrase;

use super::logic::{ALL, NO, NOTHING, SOME, SOME_NOT};
use super::{Cast, MAX_KINDS, Sentence, Syllogism, THIEF};

/// By kind from 1: a feature as one has it, and as one has none. Stored puzzles hold positions here.
/// Capitals let the eye find a feature among the clues.
const FEATURES: [[&str; 2]; MAX_KINDS - 1] = [
    ["a HAT", "HAT"],
    ["HORNS", "HORNS"],
    ["WINGS", "WINGS"],
    ["a TAIL", "TAIL"],
    ["SPOTS", "SPOTS"],
    ["a BEARD", "BEARD"],
    ["GLASSES", "GLASSES"],
    ["BOOTS", "BOOTS"],
    ["FANGS", "FANGS"],
    ["a SCARF", "SCARF"],
    ["WHISKERS", "WHISKERS"],
];
pub const LOOT: [&str; 20] = [
    "the jam tarts",
    "the wizard's left sock",
    "the last biscuit",
    "the moon from the pond",
    "the queen's umbrella",
    "the town hall clock",
    "the giant's teaspoon",
    "all the full stops",
    "the mayor's wig",
    "the dragon's pillow",
    "the prize pumpkin",
    "next Tuesday",
    "the troll's bridge",
    "the ghost's sheet",
    "the end of the rainbow",
    "the school bell",
    "the pirate's parrot",
    "the baker's dozen",
    "the snowman's nose",
    "the North Pole",
];

pub const CULPRITS: [&str; 12] = [
    "Mungo Grabb",
    "Sly Petunia",
    "Baron Filch",
    "Nan Pinchit",
    "Tiptoe Ted",
    "Dot Swindle",
    "Old Snaffle",
    "Madam Nab",
    "Wily Wilbur",
    "Pilfer Peg",
    "Doctor Swipe",
    "Ivy Sneak",
];

pub fn loot(crime: u8) -> Phrase {
    Phrase::word(LOOT[usize::from(crime) % LOOT.len()])
}

/// Which of the culprits did it.
pub fn who(crime: u8) -> usize {
    usize::from(crime) / LOOT.len() % CULPRITS.len()
}

pub fn culprit(crime: u8) -> Phrase {
    Phrase::word(CULPRITS[who(crime)])
}

pub fn vocabulary() -> Vec<Phrase> {
    FEATURES.into_iter().flatten().chain(LOOT).chain(CULPRITS).map(Phrase::word).collect()
}

pub fn feature(kind: u8) -> Phrase {
    Phrase::word(FEATURES[usize::from(kind - 1)][1])
}

/// "a hat", or "no hat".
pub fn having((kind, has_it): (u8, bool)) -> Phrase {
    match has_it {
        true => Phrase::word(FEATURES[usize::from(kind - 1)][0]),
        false => Phrase::new("syllogism.lacking", "no {feature}").with("feature", feature(kind)),
    }
}

/// That the thief has these features, or lacks them.
pub fn thief_has(features: impl IntoIterator<Item = (u8, bool)>) -> Phrase {
    Phrase::new("syllogism.thief", "the thief has {features}")
        .with_list("features", in_order(features))
}

/// Those that it has come first, so that a "no" cannot seem to cover them.
pub fn in_order(features: impl IntoIterator<Item = (u8, bool)>) -> impl Iterator<Item = Phrase> {
    let mut features = Vec::from_iter(features);
    features.sort_by_key(|it| !it.1);
    features.into_iter().map(having)
}

impl Syllogism {
    pub(super) fn clause(&self, sentence: Sentence) -> Phrase {
        let Cast::Named(names) = &self.cast else { return story_clause(sentence) };
        let words = match sentence.form {
            ALL => Phrase::new("syllogism.all", "all {subject} are {predicate}"),
            NO => Phrase::new("syllogism.no", "no {subject} are {predicate}"),
            SOME => Phrase::new("syllogism.some", "some {subject} are {predicate}"),
            SOME_NOT => Phrase::new("syllogism.some-not", "some {subject} are not {predicate}"),
            _ => Phrase::new(
                "syllogism.nothing",
                "nothing follows on whether {subject} are {predicate}",
            ),
        };
        let name = |kind: u8| names[usize::from(kind)].as_str();
        words.with("subject", name(sentence.subject)).with("predicate", name(sentence.predicate))
    }
}

fn story_clause(sentence: Sentence) -> Phrase {
    let Sentence { form, subject, predicate, .. } = sentence;
    if let Some(count) = sentence.tally() {
        let words = match count {
            1 => Phrase::new("syllogism.one-of", "the thief has exactly one of {features}"),
            _ => Phrase::new("syllogism.two-of", "the thief has exactly two of {features}"),
        };
        return words.with_list("features", sentence.case().map(|it| feature(it.0)));
    }
    let words = match (subject, form) {
        (THIEF, NOTHING) => {
            Phrase::new("syllogism.unknown", "the thief may or may not have {feature}")
        }
        (THIEF, _) => return thief_has([(predicate, form == ALL)]),
        (_, ALL) => Phrase::new("syllogism.everyone", "everyone with {features} has {feature}"),
        _ => Phrase::new("syllogism.nobody", "nobody with {features} has {feature}"),
    };
    let conditions = sentence.case().filter(|it| it.0 != predicate && it.0 != THIEF);
    words.with_list("features", conditions.map(having)).with("feature", having((predicate, true)))
}
