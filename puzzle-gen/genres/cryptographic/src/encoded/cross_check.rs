//! Twists the key word forward in every way, as a list of letters with their first places.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_words::is_known;

use super::{Action, Encoded, Tape, Twist};

fn twisted(mut letters: Vec<u8>, twist: Twist) -> Vec<u8> {
    let on = |letter: &mut u8, by: usize| *letter = b'a' + (*letter - b'a' + by as u8) % 26;
    match twist {
        Twist::Reversal => letters.reverse(),
        Twist::Turn => letters.rotate_left(1),
        Twist::Pairs => letters.chunks_mut(2).for_each(<[u8]>::reverse),
        Twist::RailFence => {
            letters =
                letters.iter().step_by(2).chain(letters[1..].iter().step_by(2)).copied().collect();
        }
        Twist::Mirror => letters.iter_mut().for_each(|it| *it = b'a' + (b'z' - *it)),
        Twist::Shift => letters.iter_mut().for_each(|it| on(it, 1)),
        Twist::Climb => (1..).zip(&mut letters).for_each(|(by, it)| on(it, by)),
        Twist::Vowels => {
            let next =
                |it: u8| b"aeioua".windows(2).find(|pair| pair[0] == it).map_or(it, |pair| pair[1]);
            letters = letters.into_iter().map(next).collect();
        }
    }
    letters
}

/// A twist is undone by making it again and again, until the next time would bring back the start.
fn untwisted(coded: Vec<u8>, twist: &Twist) -> Vec<u8> {
    let rounds = std::iter::successors(Some(coded.clone()), |it| Some(twisted(it.clone(), *twist)));
    rounds.into_iter().find(|it| twisted(it.clone(), *twist) == coded).unwrap()
}

impl Encoded {
    /// The words that a tape can be, after the twists `made` have turned its key word into `key`.
    fn readings(&self, tape: &Tape, key: Vec<u8>, made: &[Twist]) -> BTreeSet<Vec<u8>> {
        let (coded_key, word) = tape.letters.split_once(' ').unwrap();
        let mut words = BTreeSet::from_iter(
            (key == coded_key.as_bytes()).then(|| made.iter().rev().fold(word.into(), untwisted)),
        );
        for &twist in
            self.machine.iter().filter(|it| !made.contains(it) && made.len() < self.depth.into())
        {
            words.extend(self.readings(
                tape,
                twisted(key.clone(), twist),
                &[made, &[twist]].concat(),
            ));
        }
        words
    }
}

impl CrossCheck for Encoded {
    fn recount(&self) -> Recount {
        let mut keys = vec![self.first_key.as_bytes().to_vec()];
        for tape in &self.tapes {
            let readings = keys.into_iter().flat_map(|key| {
                let words = self.readings(tape, key, &[]);
                let is_alone = words.len() == 1;
                words
                    .into_iter()
                    .filter(move |it| is_alone || is_known(str::from_utf8(it).unwrap()))
            });
            keys = readings.collect();
        }
        Recount::of(keys.len())
    }

    /// NOON reads the same backward, so it cannot tell STEP from PETS.
    fn loosened(&self) -> Vec<Self> {
        let tapes = vec![Tape { letters: "noon step".into(), ..self.tapes[0].clone() }];
        vec![Self { tapes, message: "_".into(), first_key: "noon".into(), ..self.clone() }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.tapes)
    }
}

impl DepthCheck for Encoded {
    const LAZY_WAY: &str = "press each table and each layer alone, until the key word comes out";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let tools = game.board().tools;
        let (tables, twists) = tools.split_at(4);
        for _ in 0..game.board().questions.len() {
            for (table, twist) in
                tables.iter().flat_map(|table| twists.iter().map(move |it| (table, it)))
            {
                let press = |game: &mut TypedGame<Self>, tool: &str| {
                    drop(game.act(Action::Try(tool.into())))
                };
                [table, twist].into_iter().for_each(|tool| press(game, tool));
                let tape = game.board().puzzle.tape;
                match tape.key.as_ref() == tape.output.first() {
                    true => drop(game.act(Action::answer(&tape.output[1]))),
                    false => press(game, twist),
                }
            }
        }
    }
}
