//! Racks of letter tiles, each beside the boxes for its word.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::quiz::{BOX_WIDTH, Quiz, answer_boxes, capitals};
use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::ones;
use puzzlewright_words::Word;
use puzzlewright_words::clued::Clue;

use super::Anagram;

const TILE: i32 = 40;

pub fn rack_id(question: usize) -> String {
    format!("rack{}", question + 1)
}

pub fn scene(anagram: &Anagram, found: &[Option<Word>]) -> Scene {
    let goal = match anagram.last_clue {
        None => Phrase::new("anagram.goal", "Rearrange the tiles into a word."),
        Some(_) => Phrase::new(
            "anagram.goal.last",
            "Rearrange each rack into a word. The ringed letters make one word more.",
        ),
    };
    let mut scene = Scene::new(Phrase::new("anagram.title", "Anagrams"), goal);
    let lengths = anagram.lengths();
    let widest = lengths.iter().copied().max().unwrap_or(0) as i32;
    let gathered = anagram.marked_letters(found.iter().map(Option::as_ref));

    for (question, &length) in lengths.iter().enumerate() {
        let jumble = anagram.jumbles.get(question);
        let top = scene.height + if question == 0 { 0 } else { 20 };
        let letters = capitals(jumble.map_or(&gathered, |jumble| &jumble.letters));

        let (area, marked) =
            (Rect::new(0, top, TILE * length as i32, TILE), jumble.map(|it| it.marked));
        add_rack(&mut scene, question, &letters, marked, area);

        let corner = Point::new(TILE * widest + 20, top);
        for (place, cell) in
            answer_boxes(question, length, found[question].as_ref(), corner).enumerate()
        {
            let is_marked = marked.is_some_and(|marked| marked >> place & 1 == 1);
            scene.add(if is_marked {
                Element { shape: Shape::Disc, ..cell }.tone(Tone::Gold)
            } else {
                cell
            });
        }
        let clue = jumble.map_or(anagram.last_clue.as_ref(), |jumble| jumble.clue.as_deref());
        if let Some(words) = clue.map(Clue::phrase) {
            let (id, width) =
                (format!("clue{}", question + 1), (TILE + BOX_WIDTH) * widest.max(6) + 20);
            scene.add(Element::card(id, "clue", Point::new(0, top + TILE), width, words));
        }
    }
    scene
}

/// `marked` is the places that give letters to the last rack, which itself has none.
fn add_rack(scene: &mut Scene, question: usize, letters: &str, marked: Option<u16>, area: Rect) {
    let label = match marked {
None if letters.is_empty() => Phrase::new("anagram.rack.empty", "rack {number}, for the ringed letters"),
None | Some(0) => Phrase::new("anagram.rack", "rack {number}: {letters}"),
Some(marked) => Phrase::new("anagram.rack.ringed", "rack {number}: {letters}; in its word, {places:letter|letters} {places} {places:is|are} ringed").with_list("places", ones(marked).map(|place| place + 1)),
};
    let label = label.with("number", question + 1).with("letters", spaced(letters.chars()));
    let tone = if marked.is_some() { Tone::Wood } else { Tone::Gold };
    scene.add(Element::new(rack_id(question), "rack", area, Shape::Card, label).tone(Tone::Muted));
    for (place, letter) in (0..).zip(letters.chars()) {
        let id = format_args!("tile{}-{}", question + 1, place + 1);
        let area = Rect::new(TILE * place, area.y, TILE, TILE);
        let tile = Element::new(id, "tile", area, Shape::Tile, ORNAMENT).glyph(letter);
        scene.add(tile.tone(tone).flag(Flag::Given, true));
    }
}
