//! The numbered grid, and its clues in two columns.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::scene::{
    Blank, CELL, Element, Flag, Gesture, Input, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use puzzlewright_solver::crossword::{Grid, Slot};
use puzzlewright_words::capitals;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, CluedSlot, Crossword, State, Style, letters};

const CELLS: Lattice = Lattice::new(Point::new(0, 0), CELL + 20, CELL + 20);
const CLUE_WIDTH: i32 = 390;

/// A crossword in play. Cells are numbered from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// A character for each cell: `#` for a block, a given letter, or else `.`.
    pub givens: String,
    /// A character for each cell, as in `givens` but with the player's letters too.
    pub letters: String,
    /// A clue for each slot.
    pub clues: Vec<ShownClue>,
    /// The position of the clue whose slot is picked.
    pub picked: u16,
}

/// A clue, and where its word goes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ShownClue {
    /// The slot's name in actions: its number, and then `a` for across or `d` for down.
    pub slot: String,
    /// The slot's cells.
    pub cells: Vec<usize>,
    /// The clue, with the length of its word.
    pub text: Phrase,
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

fn clue_text(CluedSlot { slot, clue }: &CluedSlot) -> Phrase {
    match clue {
        Some(clue) if clue.is_own() && is_enumerated(&clue.text(), slot) => clue.words(),
        Some(clue) => clue.phrase(),
        None => {
            Phrase::new("crossword.any", "Any word ({length})").with("length", slot.cells.len())
        }
    }
}

fn blank(slot: &Slot, width: u8) -> Blank {
    let squares = slot.cells.iter().map(|&cell| Square::at(cell, width));
    Blank::whole(slot.name(), squares, format_args!("write {}", slot.name()))
}

impl View for Crossword {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let characters = |grid: &Grid| letters::read(&self.language, &grid.cells);
        let shown = |clued: CluedSlot| ShownClue {
            text: clue_text(&clued),
            slot: clued.slot.name(),
            cells: clued.slot.cells,
        };
        Board {
            width: self.grid.width,
            height: self.grid.height() as u8,
            givens: characters(&self.grid),
            letters: characters(&state.grid),
            clues: self.clued_slots().into_iter().map(shown).collect(),
            picked: state.picked,
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new("crossword.goal", "Fill the grid from the clues.");
        let mut scene = Scene::new(Phrase::new("crossword.title", "Crossword"), goal);
        let clued_slots = self.clued_slots();
        scene.notes.extend((self.grid.width <= 5).then_some(Phrase::new(
            "crossword.example",
            "For example, “Pet that purrs (3)” is CAT. Its letters help with the words that cross it.",
        )));
        let has_puns = self.style == Style::Punning;
        scene.notes.extend(has_puns.then_some(Phrase::new(
            "crossword.wordplay",
            "A clue with a ? is out to mislead you.",
        )));
        let picked = &clued_slots[usize::from(state.picked)].slot;
        for cell in 0..self.grid.cells.len() {
            let element = self.cell(cell, state.grid.cells[cell]);
            scene.add(if picked.cells.contains(&cell) { element.tone(Tone::Sky) } else { element });
        }
        for slots in clued_slots.chunk_by(|one, next| one.slot.number == next.slot.number) {
            let Slot { number, cells, .. } = &slots[0].slot;
            let Rect { x, y, .. } = CELLS.area(Square::at(cells[0], self.grid.width));
            let (id, area) = (format!("n{number}"), Rect::new(x + 4, y + 6, 18, 16));
            scene.add(Element::overlay(id, "number", area).glyph(number));
        }
        let blanks = clued_slots.iter().map(|it| blank(&it.slot, self.grid.width));
        scene.gesture = Gesture::Write { blanks: blanks.collect() };
        let mut corners = [CLUE_WIDTH, 0].map(|x| Point::new(x, scene.height + 20));
        for clued in &clued_slots {
            let corner = &mut corners[usize::from(clued.slot.is_across)];
            let card = self.card(clued, &state.grid, *corner).selected(clued.slot == *picked);
            corner.y = card.area.bottom();
            scene.add(card);
        }
        scene.input =
            Some(Input { alphabet: self.language.alphabet().into(), length: picked.cells.len() });
        scene.notes.push(match self.language.replaces_english() {
            false => {
                Phrase::new("crossword.english", "The words are English, in American spelling.")
            }
            true => Phrase::new("crossword.language", "The words are in {language}.")
                .with("language", self.language.name()),
        });
        scene
    }
}

impl Crossword {
    /// What a slot holds, with `_` for each gap.
    pub(super) fn pattern(&self, grid: &Grid, slot: &Slot) -> String {
        capitals(&self.word(grid, slot)).replace('.', "_")
    }

    fn card(&self, clued: &CluedSlot, grid: &Grid, corner: Point) -> Element {
        let (slot, name, letters) = (&clued.slot, clued.slot.name(), self.word(grid, &clued.slot));
        let words = Phrase::new("crossword.clue", "{slot}: {clue}").with("slot", title(slot));
        let words = words.with("clue", clue_text(clued));
        let label = Phrase::new("crossword.entry", "{clue}; from {square}, it reads {letters}")
            .with("clue", words.clone())
            .with("square", Square::at(slot.cells[0], grid.width))
            .with("letters", spaced(capitals(&letters).replace('.', "?").chars()));
        let clear =
            (letters != self.word(&self.grid, slot)).then(|| Action::Clear(name.as_str().into()));
        let card = Element::card(&name, "clue", corner, CLUE_WIDTH - 10, words);
        let card = card.flag(Flag::Faint, !letters.contains('.'));
        Element { label, ..card }.offer(Action::Pick(name.into())).offer_all(clear)
    }

    fn cell(&self, cell: usize, content: u8) -> Element {
        let square = Square::at(cell, self.grid.width);
        let letter = capitals(&letters::read(&self.language, &[content]));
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
