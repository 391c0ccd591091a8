//! Lines that are worth decoding: warnings, directions and secrets.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::Params;
use puzzlewright_kit::word::OwnWords;
use puzzlewright_words::{Language, Word, is_well_formed, normalise};

/// The most words in a line.
pub const MAX_WORDS: usize = 12;
/// In percent. The rest keeps a pack whose whole messages all miss the tier from being stuck.
const WHOLE_MESSAGE_CHANCE: i32 = 95;

/// A capitalised word stands for any of its kind.
const PATTERNS: &[&str] = &[
    "Treasure",
    "Place",
    "beware Dangers",
    "Go before Time",
    "Dangers ahead",
    "never trust Dangers",
    "search the Place",
    "find the Treasure",
    "Go after Time",
    "follow the Colour Beast",
    "the Person fears Dangers",
    "Dangers guard the Treasure",
    "the Person Took the Treasure",
    "Dangers haunt the Old Place",
    "search the Place before Time",
    "the Treasure lies Near the Place",
    "only the Person can tame Dangers",
    "the Person waits Near the Old Place",
    "the Colour Beast guards the lost Treasure",
    "bring the Person one Colour Treasure before Time",
    "the Person hid the Treasure Near the Place",
    "when the Beast wakes Go and avoid Dangers",
    "the Person Took the Treasure and fled before Time",
    "follow the Colour Beast until you reach the Place",
    "the Person left the Colour Treasure Near the Old Place",
    "Go before Time for Dangers gather Near the Old Place",
    "tell the Person that the Colour Beast has found the Treasure",
    "whoever Took the Treasure now sleeps Near the Place with Dangers",
    "the Person Took the Colour Treasure and buried everything Near the Place",
    "wait Near the Place until Time and the Beast will guide you",
];

fn choices(kind: &str) -> &str {
    match kind {
        "Beast" => "raven wolf serpent owl stag fox heron spider dragon falcon hound moth",
        "Colour" => "silver golden crimson white bronze amber green pale scarlet violet",
        "Dangers" => "ghosts wolves thieves spiders shadows pirates serpents goblins bats giants",
        "Go" => "leave hide flee return escape depart descend sail",
        "Near" => "beneath behind beside inside near beyond below",
        "Old" => "ruined frozen flooded silent hollow ancient northern burned sunken",
        "Person" => "queen miller captain monk jester widow smith hermit baron cook wizard guard",
        "Place" => "tower cellar chapel bridge well mill stable library garden crypt forge gate",
        "Time" => "dawn dusk midnight sunset winter noon harvest nightfall sunrise",
        "Took" => "stole cursed sold forged seized found lost",
        "Treasure" => "crown key map ring sword lantern pearl scroll goblet amulet dagger mask",
        word => word,
    }
}

/// A line of `length` words: the end of the room's lore, or else one of the game's own messages, if
/// it has any of about that length that `language` can spell.
pub fn line(
    length: usize,
    params: &Params,
    language: &Language,
    rng: &mut Rng,
) -> Option<Vec<Word>> {
    if language.replaces_english() {
        return own_line(length, params.pack()?, rng);
    }
    let lore = params.flavour().lore.split_whitespace().map(normalise);
    let lore: Vec<Word> = lore.filter(|word| is_well_formed(word)).collect();
    if !lore.is_empty() {
        // The tier goes by letters too, and a story's words are as long as they happen to be.
        let length = (length + rng.below(4)).saturating_sub(1).clamp(1, MAX_WORDS);
        return Some(lore[lore.len().saturating_sub(length)..].to_vec());
    }
    let own = params.pack().map_or(&[][..], |pack| pack.messages());
    let fitting = own.iter().filter(|message| message.len().abs_diff(length) <= length / 4);
    let fitting = fitting.filter(|message| message.iter().all(|word| language.spells(word)));
    if let Some(message) = rng.pick(fitting) {
        return Some(message.clone());
    }
    let pattern = rng.pick(PATTERNS.iter().filter(|it| it.split(' ').count() == length))?;
    pattern.split(' ').map(|kind| rng.pick(choices(kind).split(' ')).map(Word::from)).collect()
}

/// With no English to fall back on, a line is cut or pieced together from a pack's messages if no
/// whole one suits the tier.
fn own_line(length: usize, pack: &dyn OwnWords, rng: &mut Rng) -> Option<Vec<Word>> {
    let fitting = pack.messages().iter().filter(|it| it.len().abs_diff(length) <= length / 4);
    if let Some(message) = rng.pick(fitting).filter(|_| rng.chance(WHOLE_MESSAGE_CHANCE)) {
        return Some(message.clone());
    }
    let words: Vec<&Word> = rng.shuffled(pack.messages()).into_iter().flatten().collect();
    let length = (length + rng.below(3)).saturating_sub(1).clamp(1, MAX_WORDS);
    // A short line is a word or two from anywhere, and a longer one starts where a message does.
    let start = if length <= 2 { rng.below(words.len()) } else { 0 };
    Some(words.get(start..start + length)?.iter().copied().cloned().collect())
}
