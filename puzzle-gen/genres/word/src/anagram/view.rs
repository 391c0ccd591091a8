//! Racks of letter tiles, each beside the boxes for its word.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{BOX_WIDTH, Board, Show};
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::ones;
use puzzlewright_words::capitals;
use puzzlewright_words::clued::Clue;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Anagram, State};

const TILE: i32 = 40;

/// Racks of letters, each of which is a question.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The racks.
    pub racks: Vec<Rack>,
}

/// The letters of one word.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Rack {
    /// The letters, in the wrong order.
    pub letters: String,
    /// What the word means, if that is told.
    pub clue: Option<Phrase>,
    /// The places in the word, from 0, whose letters go to the last rack.
    pub ringed: Vec<usize>,
    /// Whether it starts empty, and gathers the ringed letters as their words are found.
    pub gathers: bool,
}

impl Show for Anagram {
    type Data = Data;

    fn data(&self, state: &State) -> Data {
        let rack = |question| {
            let (letters, clue) = self.question(question, state.found().iter().map(Option::as_ref));
            let (letters, clue) = (letters.into(), clue.map(Clue::phrase));
            let marked = self.jumbles.get(question).map(|jumble| jumble.marked);
            Rack {
                letters,
                clue,
                ringed: ones(marked.unwrap_or(0)).collect(),
                gathers: marked.is_none(),
            }
        };
        Data { racks: (0..state.found().len()).map(rack).collect() }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let (racks, widest) = (&board.puzzle.racks, board.longest_answer() as i32);
        let goal = match racks.iter().any(|rack| rack.gathers) {
            false => Phrase::new("anagram.goal", "Rearrange the tiles into a word."),
            true => Phrase::new(
                "anagram.goal.last",
                "Rearrange each rack into a word. The ringed letters make one word more.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("anagram.title", "Anagrams"), goal);
        for (question, rack) in racks.iter().enumerate() {
            let (top, length) = (scene.next_row(20).y, board.questions[question].length as i32);
            add_rack(&mut scene, question, rack, Rect::new(0, top, TILE * length, TILE));
            let mut boxes = board.boxes(question, Point::new(TILE * widest + 20, top));
            for &place in &rack.ringed {
                (boxes[place].shape, boxes[place].tone) = (Shape::Disc, Tone::Gold);
            }
            scene.extend(boxes);
            let (id, width) = (numbered("clue", question), (TILE + BOX_WIDTH) * widest.max(6) + 20);
            let card = |words| Element::card(id, "clue", Point::new(0, top + TILE), width, words);
            scene.extend(rack.clue.clone().map(card));
        }
        scene
    }
}

fn add_rack(scene: &mut Scene, question: usize, rack: &Rack, area: Rect) {
    let (id, letters) = (numbered("rack", question), capitals(&rack.letters));
    let label = if letters.is_empty() {
        Phrase::new("anagram.rack.empty", "rack {number}, for the ringed letters")
    } else if rack.ringed.is_empty() {
        Phrase::new("anagram.rack", "rack {number}: {letters}")
    } else {
        Phrase::new("anagram.rack.ringed", "rack {number}: {letters}; in its word, {places:letter|letters} {places} {places:is|are} ringed")
            .with_list("places", rack.ringed.iter().map(|place| place + 1))
    };
    let label = label.with("number", question + 1).with("letters", spaced(letters.chars()));
    let tone = if rack.gathers { Tone::Gold } else { Tone::Wood };
    scene.add(Element::new(id, "rack", area, Shape::Card, label).tone(Tone::Muted));
    for (place, letter) in (0..).zip(letters.chars()) {
        let id = format_args!("tile{}-{}", question + 1, place + 1);
        let area = Rect::new(TILE * place, area.y, TILE, TILE);
        let tile = Element::new(id, "tile", area, Shape::Tile, ORNAMENT).glyph(letter);
        scene.add(tile.tone(tone).flag(Flag::Given, true));
    }
}
