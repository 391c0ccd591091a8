//! The grid, and under it a rack of letter tiles for each word.

use puzzlewright_kit::Phrase;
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

use super::{Anagram, Jumble, State, finale};

const TILE: i32 = 40;
/// For the tiles of the last rack, which shares a row with its boxes.
const SMALL_TILE: i32 = 30;
const WIDTH: i32 = 550;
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
    /// The letters, in the wrong order, with `?` for a blank tile.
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
            let jumble = self.jumbles.get(question);
            let marked = jumble.map(|jumble| jumble.marked);
            let tell = if marked.is_some() { Clue::phrase } else { finale::tell };
            let letters = jumble.map_or(letters, Jumble::tiles);
            // The last clue waits for its letters, or it could be answered without the grid.
            let is_early = marked.is_none() && state.found()[..question].contains(&None);
            let waits = |it: &Clue| is_early && !it.is_own() && finale::needs_no_clue(it.word());
            let (letters, clue) = (letters.into(), clue.filter(|it| !waits(it)).map(tell));
            Rack {
                letters,
                squares: jumble.into_iter().flat_map(|it| it.squares()).collect(),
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
                "Unscramble each rack into the grid. If it makes several words, the crossings decide.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("anagram.title", "Anagrams"), goal);
        let prompt =
            |at: usize| numbered(if racks[at].clue.is_some() { "clue" } else { "rack" }, at);
        let mut blanks: Vec<_> = (0..racks.len()).map(|it| board.blank(it, prompt(it))).collect();
        for (question, rack) in racks.iter().enumerate() {
            let (Some(&first), Some(&last)) = (rack.squares.first(), rack.squares.last()) else {
                continue;
            };
            let (from, to) = (lattice(racks).area(first), lattice(racks).area(last));
            let area = Rect::holding(&[from.top_left(), to.bottom_right()]).inset(-2);
            scene.paint(numbered("backing", question), "backing", area, Shape::Block, Tone::Ink);
        }
        for question in (0..racks.len()).filter(|&it| !racks[it].squares.is_empty()) {
            blanks[question].squares = add_to_grid(&mut scene, board, question);
        }

        let (mut corner, column) = (scene.next_row(10), WIDTH / 2);
        for (question, rack) in racks.iter().enumerate() {
            let length = board.questions[question].length as i32;
            let width = MARGIN + TILE * length;
            if corner.x > 0 && (rack.squares.is_empty() || corner.x + width > WIDTH) {
                corner = scene.next_row(if rack.gathers { 12 } else { 4 });
            }
            let tile = if rack.gathers { SMALL_TILE } else { TILE };
            let area = Rect::new(corner.x + MARGIN, corner.y, tile * length, TILE);
            add_rack(&mut scene, board, question, area);
            corner.x += column.max(width);
            if rack.squares.is_empty() {
                // A last word's boxes stand beside its rack, to leave height for the grid.
                let beside = Point::new(area.right() + 10, area.y);
                let under = Point::new(MARGIN, scene.height + 6);
                let boxes = board.boxes(question, if rack.gathers { beside } else { under });
                let rings = Vec::from_iter(rack.ringed.iter().map(|&place| ring(&boxes[place])));
                scene.extend(boxes.into_iter().chain(rings));
            }
        }
        // The clues may have to be scrolled, so those that are still needed come first.
        let mut clues = Vec::from_iter(
            racks.iter().enumerate().filter_map(|(at, it)| Some((at, it.clue.clone()?))),
        );
        clues.sort_by_key(|it| board.questions[it.0].answer.is_some());
        for (question, clue) in clues {
            let words =
                Phrase::new("anagram.clue", "{number}) {clue}").with("number", question + 1);
            scene.add_clue(&numbered("clue", question), "clue", 6, WIDTH, words.with("clue", clue));
        }
        scene.gesture = Gesture::Write { blanks };
        let has_blank = racks.iter().any(|rack| rack.letters.contains('?'));
        scene.notes.extend(
            has_blank.then_some(Phrase::new("anagram.blank", "A ? tile can be any letter.")),
        );
        if let Some(last) = racks.last().filter(|it| it.gathers) {
            let rings = Phrase::new("anagram.last", "The ringed letters make the last word.");
            let later = Phrase::new("anagram.later", "Its clue appears when the grid is full.");
            let later = last.clue.is_none().then_some(later);
            scene.notes.push(Phrase::sentences([rings].into_iter().chain(later)));
        }
        let example = Phrase::new("anagram.example", "For example, A G T O makes GOAT or TOGA.");
        scene.notes.extend((racks.len() <= 3).then_some(example));
        scene
    }
}

/// The mark on a box that lends its letter.
fn ring(lender: &Element) -> Element {
    let (id, shape) = (format_args!("ring-{}", lender.id), Shape::Ring { thickness: 2 });
    Element::new(id, "ring", lender.area.inset(2), shape, ORNAMENT)
        .tone(Tone::Gold)
        .owner(&lender.id)
}

/// A word's number, in the grid or beside its rack.
fn number(id: String, question: usize, area: Rect, label: Option<Phrase>) -> Element {
    Element::new(id, "number", area, Shape::None, label).glyph(question + 1).tone(Tone::Ink)
}

/// The grid, centred over the racks.
fn lattice(racks: &[Rack]) -> Lattice {
    let columns = racks.iter().flat_map(|it| &it.squares).map(|it| i32::from(it.column) + 1).max();
    let left = (WIDTH - TILE * columns.unwrap_or(0)) / 20 * 10;
    Lattice::new(Point::new(left.max(30), 30), TILE, TILE)
}

/// Lays a word's boxes in the grid, and gives their ids. Where it crosses an earlier word, that one's box serves.
fn add_to_grid(scene: &mut Scene, board: &Board<Data>, question: usize) -> Vec<String> {
    let (grid, rack) = (lattice(&board.puzzle.racks), &board.puzzle.racks[question]);
    let boxes = board.boxes(question, Point::default());
    for (place, (square, letter_box)) in rack.squares.iter().zip(boxes).enumerate() {
        // The number at the start of the word tells what it holds.
        let mut cell = Element::new(square, "box", grid.area(*square), Shape::Cell, ORNAMENT)
            .glyph(letter_box.glyph)
            .tone(letter_box.tone);
        cell.flags.extend(letter_box.flags.into_iter().filter(|&it| it != Flag::Ornament));
        let ring = rack.ringed.contains(&place).then(|| ring(&cell));
        let is_new = scene.elements.iter().all(|it| it.id != cell.id);
        scene.extend(is_new.then_some(cell).into_iter().chain(ring));
    }
    // Its number stands just before it, where no square can be.
    let Rect { x, y, .. } = grid.area(rack.squares[0]);
    let is_down = |rack: &Rack| rack.squares.iter().all(|it| it.column == rack.squares[0].column);
    let step = if is_down(rack) { TILE } else { -TILE };
    let shares_square = |other: &Rack| {
        let start = other.squares.first().map(|&it| grid.area(it).top_left());
        start == Some(Point::new(x + step, y - step)) && is_down(other) != is_down(rack)
    };
    // Two numbers in one square take opposite corners, each against its own word.
    let before = match (is_down(rack), board.puzzle.racks.iter().any(shares_square)) {
        (true, true) => Rect::new(x - 2, y - 22, 22, 22),
        (true, false) => Rect::new(x + 7, y - 26, 26, 26),
        (false, true) => Rect::new(x - 22, y - 4, 22, 22),
        (false, false) => Rect::new(x - 26, y + 7, 26, 26),
    };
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
    scene.add(number(numbered("start", question), question, before, Some(label)));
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
    let known = asked.known.iter().map(|it| it.unwrap_or('_'));
    let so_far = Phrase::new("anagram.so-far", "So far it reads {letters}.")
        .with("letters", capitals(&spaced(known)));
    let is_begun = asked.answer.is_none() && asked.known.iter().any(Option::is_some);
    let label = [tiles.with("number", question + 1)].into_iter().chain(is_begun.then_some(so_far));
    let label = Phrase::sentences(label);
    scene.add(Element::new(&id, "rack", area, Shape::Card, label).tone(Tone::Muted));
    let beside = Rect::new(area.x - MARGIN, area.y + 6, MARGIN - 2, 28);
    scene.add(number(numbered("number", question), question, beside, ORNAMENT));
    let width = area.width / asked.length.max(1) as i32;
    let mut letters = letters.chars();
    for place in 0..asked.length as i32 {
        let area = Rect::new(area.x + width * place, area.y, width, TILE);
        let Some(letter) = letters.next() else {
            let (area, shape) =
                (Rect::around(area.centre(), width / 2 - 3), Shape::Ring { thickness: 2 });
            scene.paint(format_args!("awaited{place}"), "ring", area, shape, Tone::Gold);
            continue;
        };
        let name = format_args!("tile{}-{}", question + 1, place + 1);
        let tile = Element::new(name, "tile", area, Shape::Tile, ORNAMENT);
        let tone = if rack.gathers || letter == '?' { Tone::Gold } else { Tone::Wood };
        let tile = tile.glyph(letter).owner(&id).tone(tone);
        scene.add(tile.flag(Flag::Given, true).flag(Flag::Faint, asked.answer.is_some()));
    }
}
