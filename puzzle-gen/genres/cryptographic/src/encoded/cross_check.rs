//! Sends both halves of each tape through every stack, with the plates stated afresh.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_words::is_known;

use super::layers::decode;
use super::{Action, Encoded, Plate, Tape};

fn through(mut letters: Vec<u8>, plate: Plate) -> Vec<u8> {
    let on = |letter: &mut u8, by: u8| *letter = b'a' + (*letter - b'a' + by) % 26;
    let last = letters.len() - 1;
    match plate {
        Plate::Reversal => letters.reverse(),
        Plate::Turn => letters.rotate_right(1),
        Plate::Pairs => letters.chunks_mut(2).for_each(<[u8]>::reverse),
        Plate::RailFence => {
            let back = letters.split_off(last / 2 + 1);
            (0..).zip(back).for_each(|(at, letter)| letters.insert(2 * at + 1, letter));
        }
        Plate::Mirror => letters.iter_mut().for_each(|it| *it = b'a' + (b'z' - *it)),
        Plate::Ends => [0, last].into_iter().for_each(|at| on(&mut letters[at], 1)),
        Plate::Head => on(&mut letters[0], 2),
        Plate::Tail => on(&mut letters[last], 25),
        Plate::Evens => letters.iter_mut().skip(1).step_by(2).for_each(|it| on(it, 1)),
    }
    letters
}

/// What two halves can become, after so many more of the `spare` plates.
fn outputs(halves: [Vec<u8>; 2], spare: &[Plate], slots: u8) -> Vec<[Vec<u8>; 2]> {
    let next = |&plate: &Plate| {
        let rest: Vec<Plate> = spare.iter().copied().filter(|&it| it != plate).collect();
        outputs(halves.clone().map(|half| through(half, plate)), &rest, slots - 1)
    };
    if slots == 0 { vec![halves] } else { spare.iter().flat_map(next).collect() }
}

impl CrossCheck for Encoded {
    fn recount(&self) -> Recount {
        let mut keys = vec![self.first_key.as_bytes().to_vec()];
        for tape in &self.tapes {
            let (key, word) =
                tape.letters.split_once(' ').unwrap_or((&tape.letters, &tape.letters));
            let all =
                BTreeSet::from_iter(outputs([key.into(), word.into()], &self.plates, tape.slots));
            let is_word = |letters: &[u8]| is_known(str::from_utf8(letters).unwrap());
            let fits = |out: &[u8], key: &[u8]| {
                if tape.letters.contains(' ') { out == key } else { is_word(out) }
            };
            let readings = |key: Vec<u8>| {
                all.iter().filter(move |it| fits(&it[0], &key)).map(|it| it[1].clone())
            };
            keys = keys.into_iter().flat_map(readings).collect();
        }
        Recount::of(keys.len())
    }

    /// A key word whose letters are all alike cannot tell how the wires cross.
    fn loosened(&self) -> Vec<Self> {
        let tapes = vec![Tape { letters: "aaaa step".into(), slots: 1, ..self.tapes[0].clone() }];
        vec![Self { tapes, message: "_".into(), first_key: "aaaa".into(), ..self.clone() }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.tapes)
    }
}

impl DepthCheck for Encoded {
    const LAZY_WAY: &str = "fill each slot in turn with the plate that gets the most letters right";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for _ in 0..game.board().words.len() {
            let (board, mut stack) = (game.board(), Vec::new());
            let key =
                board.tape.key.unwrap_or_else(|| game.puzzle().answers().pop().unwrap().into());
            for slot in 0..board.slots.len() {
                let right = |plate: &&Plate| {
                    let output = decode(&board.tape.letters, &[&stack[..], &[**plate]].concat());
                    output.bytes().zip(key.bytes()).filter(|(out, wanted)| out == wanted).count()
                };
                let best = board.plates.iter().filter(|it| !stack.contains(*it)).max_by_key(right);
                stack.extend(best);
                drop(game.act(Action::Put(slot.into(), stack[slot].id().into())));
            }
            drop(game.act(Action::Run));
        }
    }

    fn answer_words(&self, _: &[String]) -> Vec<String> {
        self.answers().into_iter().map(String::from).collect()
    }
}
