//! Puts a message's longer words on tapes, each coded together with the word before.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Language, Word, hides_blocked, is_known};

use super::layers::{decode, origin};
use super::{Encoded, MACHINE, MAX_SLOTS, Plate, Stack, TWISTS, Tape, WORDS};
use crate::lore;

/// The stacks that are drawn for a tape, and the most of them that are tried on it.
const DRAWS: usize = 200;
const TRIES: usize = 24;
/// The most plates in a stack that move letters, and the most that change them.
const MOST_OF_A_KIND: usize = 2;
/// With more, a tape that has no key word could spell too many words.
const MOST_BLIND_SLOTS: usize = 3;

impl Proposer for Encoded {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let count = params.count(&WORDS);
        let mut message = lore::message(3 * count + 2, params, Language::ENGLISH, rng)?;
        let is_worth_a_tape = |&at: &usize| {
            message[at].len() <= 10
                && message.iter().filter(|word| word.contains(&*message[at])).count() == 1
                && !lore::is_filler(&message[at])
        };
        let mut places = rng.shuffled((0..message.len()).filter(is_worth_a_tape));
        // A short key word leaves few letters to follow, and a long one crowds the plates.
        places.sort_by_key(|&at| !(5..=8).contains(&message[at].len()));
        let places = places.get_mut(..count)?;
        places.sort_unstable();

        let motif = params.flavour().motif.and_then(PropId::at);
        let first_key = motif.map(PropId::word).or_else(|| lore::key_word(rng))?;
        let mut encoded = Encoded {
            tapes: Vec::new(),
            message: String::new(),
            first_key: first_key.into(),
            plates: tray(params.count(&MACHINE), rng).collect(),
            shows_order: false,
        };
        let is_deep = params.count(&TWISTS) == MAX_SLOTS;
        let (mut key, mut earlier) = (encoded.first_key.clone(), Vec::<Stack>::new());
        for (number, &mut place) in (1..).zip(places) {
            let word = std::mem::replace(&mut message[place], "_".into());
            // Nobody could guess a word that no dictionary has.
            let is_blind = number == count && count > 1 && is_known(&word);
            let is_warm_up = number == 1 && count > 2 && !is_deep;
            let slots = (params.count(&TWISTS) - usize::from(is_warm_up)).max(1);
            let slots = if is_blind { slots.min(MOST_BLIND_SLOTS) } else { slots };
            let draw = |_| Stack::from_iter(rng.sample(encoded.plates, slots));
            let suits = |stack: &Stack| {
                is_mixed(stack, is_blind, is_deep)
                    && !earlier.iter().rev().take(2).any(|it| is_echo(stack, it))
            };
            let mut stacks = (0..DRAWS).map(draw).filter(suits).take(TRIES);
            let key_word = (!is_blind).then_some(key.as_str());
            let (tape, stack) =
                stacks.find_map(|it| Some((encoded.wrap(key_word, &word, it, suits)?, it)))?;
            encoded.tapes.push(tape);
            earlier.push(stack);
            key = word;
        }
        Some(Encoded { message: message.join(" "), ..encoded })
    }
}

/// Whether two stacks have several plates in the same slots, so that one could be copied.
fn is_echo(stack: &[Plate], earlier: &[Plate]) -> bool {
    stack.iter().zip(earlier).filter(|(one, other)| one == other).count() > 1
}

/// Whether a stack has enough plates of each kind. One crossing hardly hides a word that is to be
/// guessed, or one that it leaves readable. A deep stack buries a change between two crossings.
fn is_mixed(stack: &[Plate], is_blind: bool, is_deep: bool) -> bool {
    let crossings = stack.iter().filter(|plate| plate.moves()).count();
    let is_readable = stack.iter().any(|it| matches!(it, Plate::Reversal | Plate::Turn));
    let needs_two = stack.len() > 2 && (is_blind || is_deep || is_readable);
    let fewest = if needs_two { MOST_OF_A_KIND } else { 1 };
    (fewest..=MOST_OF_A_KIND).contains(&crossings)
        && stack.len() - crossings <= MOST_OF_A_KIND
        && (!is_deep || matches!(stack, [first, next, ..] if first.moves() && !next.moves()))
}

/// So many plates: first those that move letters, which are half or just over, then those that change them.
fn tray(count: usize, rng: &mut Rng) -> impl Iterator<Item = Plate> {
    let of_kind = |moves| Plate::ALL.into_iter().filter(move |it| it.moves() == moves);
    let moving = rng.sample(of_kind(true), count.div_ceil(2));
    moving.into_iter().chain(rng.sample(of_kind(false), count / 2))
}

impl Encoded {
    /// The tape that a stack reads, if the stack can be worked out from it, and any other that
    /// reads it also `suits`. With no `key`, the word itself is what the player follows.
    fn wrap(
        &self,
        key: Option<&str>,
        word: &str,
        stack: Stack,
        suits: impl Fn(&Stack) -> bool,
    ) -> Option<Tape> {
        let encode = |word: &str| stack.iter().rfold(Word::from(word), |word, it| it.encode(&word));
        let (coded, slots) = (encode(word), stack.len() as u8);
        let letters = key.map_or(coded.clone(), |key| encode(key) + " " + &coded);
        let key = key.unwrap_or(word);
        let coded_key = encode(key);
        let tape = Tape { letters, slots, listed: Stack::new() };

        let is_changed = |&exit: &usize| {
            key.as_bytes()[exit] != coded_key.as_bytes()[origin(&stack, exit, key.len())]
        };
        // A changed letter must not pass for another of the key's, and half must be left to follow.
        let changed = (0..key.len()).filter(is_changed).count();
        let is_legible = changed == coded_key.matches(|it| !key.contains(it)).count()
            && 2 * changed <= key.len();
        let needs_every_slot = || {
            coded_key != key
                && (1..slots)
                    .all(|slots| self.stacks(&Tape { slots, ..tape.clone() }, key).is_empty())
        };
        // With more ways than this, the order of the plates would hardly matter.
        let is_settled = |ways: Vec<Stack>| {
            ways.len() < stack.len().max(2)
                && ways.iter().all(|it| suits(it) && decode(&coded, it) == word)
        };
        (is_legible
            && !hides_blocked(&tape.letters)
            && needs_every_slot()
            && is_settled(self.stacks(&tape, key)))
        .then_some(tape)
    }
}
