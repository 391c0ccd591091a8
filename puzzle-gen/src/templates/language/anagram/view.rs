//! Racks of letter tiles, each beside the boxes for its word.

use super::Anagram;
use crate::Phrase;
use crate::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};
use crate::templates::language::quiz::{BOX_WIDTH, Quiz, answer_boxes, capitals};
use crate::words::Word;
use crate::words::clued::Clue;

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
        let tone = if jumble.is_some() { Tone::Wood } else { Tone::Gold };
        add_rack(
            &mut scene,
            question,
            &letters,
            Rect::new(0, top, TILE * length as i32, TILE),
            tone,
        );

        let corner = Point::new(TILE * widest + 20, top);
        for (place, cell) in
            answer_boxes(question, length, found[question].as_ref(), corner).enumerate()
        {
            let is_marked = jumble.is_some_and(|jumble| jumble.marked >> place & 1 == 1);
            scene.add(if is_marked { ringed(cell) } else { cell });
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

fn add_rack(scene: &mut Scene, question: usize, letters: &str, area: Rect, tone: Tone) {
    let label = Phrase::new("anagram.rack", "a rack with the letters {letters}");
    let label = label.with("letters", letters);
    scene.add(Element::new(rack_id(question), "rack", area, Shape::Card, label).tone(Tone::Muted));
    for (place, letter) in (0..).zip(letters.chars()) {
        let id = format_args!("tile{}-{}", question + 1, place + 1);
        let label = Phrase::new("anagram.tile", "the letter {letter}").with("letter", letter);
        let area = Rect::new(TILE * place, area.y, TILE, TILE);
        let tile = Element::new(id, "tile", area, Shape::Tile, label).glyph(letter);
        scene.add(tile.tone(tone).flag(Flag::Given, true));
    }
}

fn ringed(cell: Element) -> Element {
    let label = Phrase::new("anagram.ringed", "{box}, ringed").with("box", cell.label.clone());
    Element { shape: Shape::Disc, label, ..cell }.tone(Tone::Gold)
}
