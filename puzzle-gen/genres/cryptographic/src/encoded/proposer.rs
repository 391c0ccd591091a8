//! Puts a message's longer words on tapes, each twisted together with the word before.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Language, Word, hides_blocked};

use super::model::peel;
use super::{Encoded, Encoding, MACHINE, NOTATIONS, TWISTS, Tape, Twist, Twists, WORDS};
use crate::lore;

const TRIES: usize = 12;
/// The percentage of tapes that change to another table.
const NEW_TABLE: i32 = 40;

impl Proposer for Encoded {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let count = params.count(&WORDS);
        let mut message = lore::message(2 * count + 2, params, Language::ENGLISH, rng)?;
        let is_worth_a_tape = |&at: &usize| {
            message[at].len() <= 10
                && !message[..at].contains(&message[at])
                && !lore::is_filler(&message[at])
        };
        let mut places =
            rng.shuffled((0..message.len()).filter(is_worth_a_tape)).get(..count)?.to_vec();
        places.sort_unstable();

        let motif = params.flavour().motif.and_then(PropId::at);
        let mut encoded = Encoded {
            tapes: Vec::new(),
            message: String::new(),
            first_key: motif.unwrap_or(params.flavour().prop_ids(rng)[0]).word().into(),
            machine: Twist::ALL.into_iter().take(params.count(&MACHINE)).collect(),
            depth: params.get(&TWISTS) as u8,
            shows_order: false,
        };
        let (mut key, mut twists) = (encoded.first_key.clone(), Twists::new());
        for (number, place) in places.into_iter().enumerate() {
            let word = std::mem::replace(&mut message[place], "_".into());
            let kept = encoded.tapes.last().filter(|_| !rng.chance(NEW_TABLE));
            let encoding =
                kept.map_or(Encoding::ALL[rng.below(params.count(&NOTATIONS))], |it| it.encoding);
            // The layers pile up as the message goes on.
            let layers = (1 + (2 * number * params.count(&TWISTS)).div_ceil(count + 1) * 2 / 3)
                .min(params.count(&TWISTS));
            let mut tries = (0..TRIES).map(|_| encoded.vary(twists, layers, rng));
            let (tape, next) =
                tries.find_map(|next| Some((encoded.wrap(&key, &word, next, encoding)?, next)))?;
            encoded.tapes.push(tape);
            (key, twists) = (word, next);
        }
        Some(Encoded { message: message.join(" "), ..encoded })
    }
}

impl Encoded {
    /// So many twists, of which only one is new. At most one changes letters, or nobody could tell
    /// them apart.
    fn vary(&self, last: Twists, layers: usize, rng: &mut Rng) -> Twists {
        let mut twists: Vec<Twist> = rng.shuffled(last).into_iter().take(layers - 1).collect();
        while twists.len() < layers {
            let is_free = |new: &&Twist| {
                !last.contains(new)
                    && !twists.contains(new)
                    && (new.moves() || twists.iter().all(|it| it.moves()))
            };
            let Some(&new) = rng.pick(self.machine.iter().filter(is_free)) else { break };
            twists.push(new);
        }
        // Letters are changed last, so that the change can be seen before the order is known.
        twists.sort_by_key(|twist| !twist.moves());
        twists.into_iter().collect()
    }

    /// The tape, if it needs all its twists undone and has no other reading.
    fn wrap(&self, key: &str, word: &str, twists: Twists, encoding: Encoding) -> Option<Tape> {
        let twist = |word: &str| twists.iter().fold(Word::from(word), |word, it| it.apply(&word));
        let coded = twist(word);
        let tape = Tape { letters: twist(key) + " " + &coded, encoding, listed: Twists::new() };
        let is_fair =
            |setting: &Twists| setting.len() >= twists.len() && peel(&coded, setting) == word;
        (coded != word
            && !hides_blocked(&tape.letters)
            && self.settings(&tape, key).iter().all(is_fair))
        .then_some(tape)
    }
}
