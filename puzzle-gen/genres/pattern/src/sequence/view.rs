//! Rows of number tiles, with the family of rules beneath.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, Input, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;

use super::family::{MAX_ADDED, MAX_BLOCK, MAX_FACTOR, MAX_GROWTH, MAX_VALUE};
use super::rules::{Action, State};
use super::{Sequence, Term};

const ROWS: Lattice = Lattice::new(Point::new(20, 10), 60, 60);

pub fn term_id(row: usize, at: usize) -> String {
    format!("r{}c{}", row + 1, at + 1)
}

impl View for Sequence {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "sequence.goal",
            "Each row follows one rule. Type the number for each lettered gap, then submit. The same letter is the same number.",
        );
        let mut scene = Scene::new(Phrase::new("sequence.title", "Sequences"), goal);
        scene.add_rulers(ROWS, 0, self.rows.len() as u8);
        for (row, terms) in self.rows.iter().enumerate() {
            for (at, &term) in terms.iter().enumerate() {
                let berth = ROWS.area(Square { row: row as u8, column: at as u8 });
                let area = Rect { y: berth.y + 10, height: 40, ..berth };
                scene.add(tile(term_id(row, at), area, term, state));
            }
        }
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        scene.input = Some(Input { alphabet: "0123456789".into(), length: 3 });
        scene.notes = family();
        scene
    }
}

fn tile(id: String, area: Rect, term: Term, state: &State) -> Element {
    let gap = match term {
        Term::Gap(gap) => gap,
        Term::Shown(value) => {
            let label = Phrase::new("sequence.term", "{place}: {value}").with("place", &*id);
            let label = label.with("value", value);
            return Element::new(id, "term", area, Shape::Tile, label)
                .glyph(value)
                .flag(Flag::Given, true);
        }
    };
    let entry = state.entries[usize::from(gap)];
    let label = match entry {
        Some(value) => Phrase::new("sequence.filled", "{place}: gap {gap}, filled with {value}")
            .with("value", value),
        None => Phrase::new("sequence.empty", "{place}: gap {gap}, empty"),
    };
    let label = label.with("place", &*id).with("gap", letter(gap));
    Element::new(id, "gap", area, Shape::Tile, label)
        .glyph(entry.map_or(letter(gap).to_string(), |value| format!("{}={value}", letter(gap))))
        .tone(Tone::Gold)
        .flag(Flag::Entered, entry.is_some())
        .selected(gap == state.picked)
        .offer_all((gap != state.picked).then_some(Action::Pick(gap)))
}

fn family() -> Vec<Phrase> {
    vec![
        Phrase::new("sequence.family", "Numbers run from 0 to {most}. An operation adds or takes away up to {added}, or multiplies or divides by up to {factor}. A row may:")
            .with("most", MAX_VALUE)
            .with("added", MAX_ADDED)
            .with("factor", MAX_FACTOR),
        Phrase::new("sequence.family.steady", "• use one operation throughout, or two in turn"),
        Phrase::new("sequence.family.repeat", "• repeat a block of up to {block} numbers, at least one and a half times").with("block", MAX_BLOCK),
        Phrase::new("sequence.family.grow", "• add an amount that changes steadily, by up to {growth} each time").with("growth", MAX_GROWTH),
        Phrase::new("sequence.family.sum", "• add the last two numbers together"),
        Phrase::new("sequence.family.interleave", "• weave two sequences, each with one operation of its own"),
        Phrase::new("sequence.family.nest", "• multiply and then add or take away, at every step"),
    ]
}
