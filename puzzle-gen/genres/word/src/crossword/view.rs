//! The numbered grid, and its clues in two columns.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::scene::{
    CELL, Element, Flag, Input, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::crossword::{Grid, Slot};
use puzzlewright_words::ALPHABET;
use puzzlewright_words::clued::Clue;

use super::rules::{Action, State};
use super::{Crossword, Entry};

const CELLS: Lattice = Lattice::new(Point::new(0, 0), CELL + 20, CELL + 20);
const CLUE_WIDTH: i32 = 390;

pub fn cell_id(grid: &Grid, cell: usize) -> Square {
    Square::at(cell, grid.width)
}

pub fn title(slot: &Slot) -> Phrase {
    let words = match slot.is_across {
        true => Phrase::new("crossword.across", "{number} across"),
        false => Phrase::new("crossword.down", "{number} down"),
    };
    words.with("number", slot.number)
}

/// Whether a clue already ends with the lengths of its answer's words, as in `(5,3)`.
pub fn is_enumerated(clue: &str, slot: &Slot) -> bool {
    let Some((_, lengths)) = clue.strip_suffix(')').and_then(|it| it.rsplit_once('(')) else {
        return false;
    };
    let lengths = lengths.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let length = |text: &str| text.parse::<usize>().ok().filter(|&length| length <= Grid::MAX_SIDE);
    // A linked clue also counts the letters of other slots.
    lengths.map(length).sum::<Option<usize>>().is_some_and(|sum| sum >= slot.cells.len())
}

impl View for Crossword {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let goal =
            Phrase::new("crossword.goal", "Pick a clue and type its word, until the grid is full.");
        let mut scene = Scene::new(Phrase::new("crossword.title", "Crossword"), goal);
        let entries = self.entries();
        let picked = &entries[usize::from(state.picked)].slot;
        for cell in 0..self.grid.cells.len() {
            let element = self.cell(cell, state.grid.cells[cell]);
            scene.add(if picked.cells.contains(&cell) { element.tone(Tone::Sky) } else { element });
        }
        for slots in entries.chunk_by(|one, next| one.slot.number == next.slot.number) {
            let Slot { number, cells, .. } = &slots[0].slot;
            let Rect { x, y, .. } = CELLS.area(cell_id(&self.grid, cells[0]));
            let corner = Element::new(
                format!("n{number}"),
                "number",
                Rect::new(x + 4, y + 6, 18, 16),
                Shape::None,
                ORNAMENT,
            );
            scene.add(corner.glyph(number));
        }

        let mut corners = [CLUE_WIDTH, 0].map(|x| Point::new(x, scene.height + 20));
        for Entry { slot, clue } in &entries {
            let any_word = Phrase::new("crossword.any", "Any word ({length})")
                .with("length", slot.cells.len());
            let words = Phrase::new("crossword.clue", "{slot}: {clue}").with("slot", title(slot));
            let with_length = |clue: &Clue| match clue.is_own() && is_enumerated(&clue.text(), slot)
            {
                true => clue.words(),
                false => clue.phrase(),
            };
            let words = words.with("clue", clue.as_ref().map_or(any_word, with_length));
            let corner = &mut corners[usize::from(slot.is_across)];
            let card = Element::card(slot.name(), "clue", *corner, CLUE_WIDTH - 10, words);
            corner.y = card.area.bottom();
            let is_written = state.grid.word(slot) != self.grid.word(slot);
            let label = Phrase::new("crossword.entry", "{clue}; from {square}, it reads {letters}")
                .with("clue", card.label.clone())
                .with("square", cell_id(&self.grid, slot.cells[0]))
                .with(
                    "letters",
                    spaced(state.grid.word(slot).to_ascii_uppercase().replace('.', "?").chars()),
                );
            let card = Element { label, ..card }
                .selected(slot == picked)
                .offer(Action::Pick(slot.clone()));
            scene.add(card.offer_all(is_written.then(|| Action::Clear(slot.clone()))));
        }
        scene.input = Some(Input { alphabet: ALPHABET.into(), length: picked.cells.len() });
        scene
            .notes
            .push(Phrase::new("crossword.english", "The words are English, in American spelling."));
        scene
    }
}

impl Crossword {
    fn cell(&self, cell: usize, content: u8) -> Element {
        let (square, letter) =
            (cell_id(&self.grid, cell), char::from(content).to_ascii_uppercase());
        let element = |role, shape| Element::new(square, role, CELLS.area(square), shape, ORNAMENT);
        match content {
            Grid::BLOCK => element("block", Shape::Block).tone(Tone::Ink),
            Grid::OPEN => element("cell", Shape::Cell),
            _ => {
                let flag =
                    if self.grid.cells[cell] == content { Flag::Given } else { Flag::Entered };
                element("cell", Shape::Cell).glyph(letter).flag(flag, true)
            }
        }
    }
}
