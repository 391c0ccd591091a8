//! The grid, and under it a rack of letter tiles for each word.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::caption;
use puzzlewright_kit::frames::typed_answers::{Board, Show};
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::scene::{
    Element, Flag, Gesture, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::{Square, ones};
use puzzlewright_words::capitals;
use puzzlewright_words::clued::Clue;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Anagram, State};

const TILE: i32 = 40;
const WIDTH: i32 = 590;
/// The room for the number of a rack.
const MARGIN: i32 = 30;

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
    /// The squares of its word, if that lies in the grid.
    pub squares: Vec<Square>,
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
                squares: self
                    .jumbles
                    .get(question)
                    .into_iter()
                    .flat_map(|it| it.squares())
                    .collect(),
                clue,
                ringed: ones(marked.unwrap_or(0)).collect(),
                gathers: marked.is_none(),
            }
        };
        Data { racks: (0..state.found().len()).map(rack).collect() }
    }

    fn scene(board: &Board<Data>) -> Scene {
        let racks = &board.puzzle.racks;
        let goal = match racks.iter().any(|rack| !rack.squares.is_empty()) {
            false => Phrase::new("anagram.goal", "Rearrange the tiles into a word."),
            true => Phrase::new(
                "anagram.goal.grid",
                "Unscramble each rack into the grid. If it makes two words, the crossings decide.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("anagram.title", "Anagrams"), goal);
        let mut blanks: Vec<_> =
            (0..racks.len()).map(|it| board.blank(it, numbered("rack", it))).collect();
        for (question, rack) in racks.iter().enumerate() {
            let (Some(&first), Some(&last)) = (rack.squares.first(), rack.squares.last()) else {
                continue;
            };
            let (from, to) = (lattice(racks).area(first), lattice(racks).area(last));
            let area = Rect::new(from.x, from.y, to.right() - from.x, to.bottom() - from.y);
            scene.paint(
                numbered("backing", question),
                "backing",
                area.inset(-3),
                Shape::Block,
                Tone::Wood,
            );
        }
        for question in (0..racks.len()).filter(|&it| !racks[it].squares.is_empty()) {
            blanks[question].squares = add_to_grid(&mut scene, board, question);
        }

        let (mut corner, column) = (scene.next_row(10), WIDTH / 2);
        for (question, rack) in racks.iter().enumerate() {
            let length = board.questions[question].length as i32;
            let width = MARGIN + TILE * length;
            if corner.x > 0 && (rack.squares.is_empty() || corner.x + width > WIDTH) {
                corner = scene.next_row(2);
            }
            let area = Rect::new(corner.x + MARGIN, corner.y, TILE * length, TILE);
            add_rack(&mut scene, board, question, area);
            corner.x += column.max(width);
            if rack.squares.is_empty() {
                // A last word's boxes stand beside its rack, to leave height for the grid.
                let beside = Point::new(area.right() + 10, area.y);
                let under = Point::new(MARGIN, scene.height + 6);
                scene.extend(boxes(board, question, if rack.gathers { beside } else { under }));
            }
        }
        for (question, clue) in
            racks.iter().enumerate().filter_map(|(at, rack)| Some((at, rack.clue.clone()?)))
        {
            let words =
                Phrase::new("anagram.clue", "{number}) {clue}").with("number", question + 1);
            scene.add_clue(&numbered("clue", question), "clue", 6, WIDTH, words.with("clue", clue));
        }
        scene.gesture = Gesture::Write { blanks };
        scene.notes.extend(match racks.last() {
            Some(last) if last.gathers => {
                Some(Phrase::new("anagram.last", "The ringed letters make the last word."))
            }
            _ => (racks.len() == 1).then_some(Phrase::new(
                "anagram.example",
                "For example, A G T O makes GOAT and TOGA, and the clue says which.",
            )),
        });
        scene
    }
}

/// A word's boxes, with a ring for each letter that it lends.
fn boxes(board: &Board<Data>, question: usize, corner: Point) -> Vec<Element> {
    let mut boxes = board.boxes(question, corner);
    for &place in &board.puzzle.racks[question].ringed {
        (boxes[place].shape, boxes[place].tone) = (Shape::Disc, Tone::Gold);
    }
    boxes
}

/// The grid, centred over the racks.
fn lattice(racks: &[Rack]) -> Lattice {
    let columns = racks.iter().flat_map(|it| &it.squares).map(|it| i32::from(it.column) + 1).max();
    let left = (WIDTH - TILE * columns.unwrap_or(0)) / 20 * 10;
    Lattice::new(Point::new(left.max(20), 20), TILE, TILE)
}

/// Lays a word's boxes in the grid, and gives their ids. Where it crosses an earlier word, that one's box serves.
fn add_to_grid(scene: &mut Scene, board: &Board<Data>, question: usize) -> Vec<String> {
    let (grid, rack) = (lattice(&board.puzzle.racks), &board.puzzle.racks[question]);
    for (square, letter_box) in rack.squares.iter().zip(boxes(board, question, Point::default())) {
        let id = square.to_string();
        match scene.elements.iter_mut().find(|it| it.id == id) {
            Some(shared) if letter_box.shape == Shape::Disc => {
                (shared.shape, shared.tone) = (Shape::Disc, Tone::Gold)
            }
            Some(_) => {}
            // The number at the start of the word tells what it holds.
            None => {
                let unlabelled =
                    Element::new(id, "box", grid.area(*square), letter_box.shape, ORNAMENT);
                let mut square = unlabelled.glyph(letter_box.glyph).tone(letter_box.tone);
                square
                    .flags
                    .extend(letter_box.flags.into_iter().filter(|&it| it != Flag::Ornament));
                scene.add(square);
            }
        }
    }
    // Its number stands just before it, where no square can be.
    let (start, is_down) = (
        grid.area(rack.squares[0]).centre(),
        rack.squares.iter().all(|it| it.column == rack.squares[0].column),
    );
    let before =
        if is_down { Point::new(start.x, start.y - 29) } else { Point::new(start.x - 30, start.y) };
    let known = board.questions[question].known.iter().map(|it| it.unwrap_or('?'));
    let place = Phrase::new(
        "anagram.place",
        "Word {number} runs from {first} to {last}, and reads {letters}.",
    )
    .with("number", question + 1)
    .with("first", rack.squares[0])
    .with("last", rack.squares[rack.squares.len() - 1])
    .with("letters", capitals(&spaced(known)));
    let ringed = Phrase::new("anagram.rack.ringed", "Ringed: {places:letter|letters} {places}.");
    let ringed = (!rack.ringed.is_empty())
        .then(|| ringed.with_list("places", rack.ringed.iter().map(|place| place + 1)));
    let label = Phrase::sentences([place].into_iter().chain(ringed));
    let number = caption(numbered("start", question), before, question + 1);
    scene.add(Element { label, flags: Vec::new(), ..number });
    rack.squares.iter().map(Square::to_string).collect()
}

fn add_rack(scene: &mut Scene, board: &Board<Data>, question: usize, area: Rect) {
    let (rack, asked) = (&board.puzzle.racks[question], &board.questions[question]);
    let (id, letters) = (numbered("rack", question), capitals(&rack.letters));
    let tiles = match letters.is_empty() {
        true => Phrase::new("anagram.rack.empty", "Rack {number} is for the ringed letters."),
        false => Phrase::new("anagram.rack", "Rack {number}: {letters}.")
            .with("letters", spaced(letters.chars())),
    };
    let label = tiles.with("number", question + 1);
    scene.add(Element::new(&id, "rack", area, Shape::Card, label).tone(Tone::Muted));
    scene.add(caption(
        numbered("number", question),
        Point::new(area.x - 16, area.centre().y),
        question + 1,
    ));
    for (place, letter) in (0..).zip(letters.chars()) {
        let area = Rect::new(area.x + TILE * place, area.y, TILE, TILE);
        let tile = Element::new(
            format_args!("tile{}-{}", question + 1, place + 1),
            "tile",
            area,
            Shape::Tile,
            ORNAMENT,
        );
        let tile =
            tile.glyph(letter).owner(&id).tone(if rack.gathers { Tone::Gold } else { Tone::Wood });
        scene.add(tile.flag(Flag::Given, true).flag(Flag::Faint, asked.answer.is_some()));
    }
}
