//! The message, and the tape that is in the machine.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{Element, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::{Rules, View};
use puzzlewright_words::capitals;
use schemars::JsonSchema;
use serde::Serialize;

use super::layers::decode;
use super::machine::{self, PANEL_LEFT, WIDTH};
use super::{Encoded, Plate, State};

/// Coded tapes in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The message, with `_` for each tape's word.
    pub message: String,
    /// By tape: its word, or until that is read a `_` for each letter.
    pub words: Vec<String>,
    /// The tape that is in the machine: the first that is not read, or else the last.
    pub tape: ShownTape,
    /// The plates to choose from.
    pub plates: Vec<Plate>,
    /// By slot, from the top: the plate in it.
    pub slots: Vec<Option<Plate>>,
}

/// The part of a tape that is in the machine: its key word, or at the end its new word.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ShownTape {
    /// Its position among the tapes, from 0.
    pub position: usize,
    /// Its letters.
    pub letters: String,
    /// Its word of the message, still in code.
    pub coded: String,
    /// The word that must come out, if that is known.
    pub key: Option<String>,
    /// What did come out, if the machine has been run with these plates.
    pub output: Option<String>,
    /// What the tape says was done to it, if it has no key word.
    pub listed: Vec<Plate>,
}

impl View for Encoded {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let position = state.tape();
        let tape = &self.tapes[position];
        let (letters, key) = match tape.halves() {
            (_, coded) if self.is_solved(state) => (coded, Some(&state.words[position])),
            ("", coded) => (coded, None),
            (coded_key, _) => (coded_key, Some(self.key(position, &state.words))),
        };
        let run = self.stack(state).filter(|_| state.has_run);
        let words = state.words.iter().zip(&self.tapes).map(|(word, tape)| {
            format!("{:_<length$}", word.as_str(), length = tape.halves().1.len())
        });
        Board {
            message: self.message.clone(),
            words: words.collect(),
            tape: ShownTape {
                position,
                letters: letters.into(),
                coded: tape.halves().1.into(),
                key: key.map(ToString::to_string),
                output: run.map(|stack| decode(letters, &stack).into()),
                listed: tape.listed.to_vec(),
            },
            plates: self.plates.to_vec(),
            slots: state.slots[..tape.slots.into()].into(),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let board = self.board(state);
        let is_blind = self.tapes[board.tape.position].is_blind();
        let goal = match self.first_key.is_empty() {
            false if is_blind => Phrase::new(
                "encoded.goal.blind",
                "This tape has no gold word. Guess the [bracketed] word, fill every slot to spell it, then press run.",
            ),
            true => Phrase::new(
                "encoded.goal.listed",
                "Put in the plates that undo each tape's layers, and run the machine.",
            ),
            false => Phrase::new(
                "encoded.goal",
                "Fill every slot to turn the top word into the gold one, then press run.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("encoded.title", "Coded tapes"), goal);
        add_reels(&mut scene, &board);
        machine::add_machine(&mut scene, &board);
        machine::add_tray(&mut scene, &board);
        scene.add_clue("message", "message", 8, WIDTH, message(&board));
        if !board.tape.listed.is_empty() {
            let layers = Phrase::new("encoded.listed", "Layers: {plates}")
                .with_list("plates", board.tape.listed.iter().map(|it| it.name()));
            scene.add_clue("layers", "layers", 0, WIDTH, layers);
        }
        let stage = Phrase::new("encoded.stage", "Tape {number} of {count}.")
            .with("number", board.tape.position + 1)
            .with("count", self.tapes.len());
        let once = Phrase::new("encoded.once", "Each plate fits once per tape.");
        let also = Phrase::new("encoded.also", "Your plates also decode the [bracketed] word.");
        let stage = (self.tapes.len() > 1).then_some(stage);
        let also = board.tape.key.is_some().then_some(also);
        scene.notes.push(Phrase::sentences(stage.into_iter().chain(also).chain([once])));
        let has_red =
            machine::strangers(&board.tape.letters, board.tape.key.as_deref()).contains(&true);
        scene.notes.extend(has_red.then_some(Phrase::new(
            "encoded.red",
            "Red letters are not in the gold word, and must change.",
        )));
        scene.notes.push(Phrase::new(
            "encoded.example",
            "Letters follow the wires. +1 turns C to D, Z to A.",
        ));
        scene
    }
}

/// The word that is being read stands between brackets, as the plates so far leave it.
fn message(board: &Board) -> Phrase {
    let plates = Vec::from_iter(board.slots.iter().map_while(|&it| it));
    let mut gaps = board.words.iter().enumerate().map(|(at, word)| {
        match at == board.tape.position && word.contains('_') {
            true => format!("[{}]", decode(&board.tape.coded, &plates).as_str()),
            false => word.clone(),
        }
    });
    let words = (board.message.split(' '))
        .map(|word| if word == "_" { gaps.next().unwrap_or_default() } else { word.into() })
        .map(|word| capitals(&word));
    Phrase::new("encoded.message", "“{words}”").with("words", spaced(words))
}

/// A reel for each tape.
fn add_reels(scene: &mut Scene, board: &Board) {
    for (at, word) in board.words.iter().enumerate() {
        let (label, tone) = match (word.contains('_'), at == board.tape.position) {
            (false, _) => (Phrase::new("encoded.tape.read", "tape {number}, read"), Tone::Green),
            (_, true) => {
                (Phrase::new("encoded.tape.in", "tape {number}, in the machine"), Tone::Gold)
            }
            _ => (Phrase::new("encoded.tape.waiting", "tape {number}, waiting"), Tone::Muted),
        };
        let area = Rect::new(PANEL_LEFT + 24 * (at as i32 % 3), 24 * (at as i32 / 3), 22, 22);
        let label = label.with("number", at + 1);
        let reel = Element::new(numbered("tape", at), "tape", area, Shape::Disc, label);
        scene.add(reel.glyph(at + 1).tone(tone));
    }
}
