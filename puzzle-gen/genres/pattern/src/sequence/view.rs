//! Rows of number tiles, with the family of rules beneath.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Element, Flag, Input, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::family::{MAX_ADDED, MAX_BLOCK, MAX_FACTOR, MAX_GROWTH, MAX_VALUE};
use super::{Action, Sequence, State, Term};

const ROWS: Lattice = Lattice::new(Point::new(20, 10), 60, 60);

/// Sequences in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// By row: its terms.
    pub rows: Vec<Vec<Term>>,
    /// The player's progress.
    #[serde(flatten)]
    pub state: State,
}

/// Every term in reading order, with its place, which is also its element's id.
pub fn terms(sequence: &Sequence) -> impl Iterator<Item = (Square, Term)> + Clone {
    (0..).zip(&sequence.rows).flat_map(|(row, terms)| {
        (0..).zip(terms).map(move |(column, &term)| (Square { row, column }, term))
    })
}

impl View for Sequence {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        Board { rows: self.rows.iter().map(|row| row.to_vec()).collect(), state: state.clone() }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "sequence.goal",
            "Each row follows one rule. Type the number for each lettered gap, then submit. The same letter is the same number.",
        );
        let mut scene = Scene::new(Phrase::new("sequence.title", "Sequences"), goal);
        scene.add_rulers(ROWS, 0, self.rows.len() as u8);
        scene.extend(terms(self).map(|(place, term)| tile(place, term, state)));
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        scene.input = Some(Input { alphabet: "0123456789".into(), length: 3 });
        scene.notes = family();
        scene
    }
}

fn tile(place: Square, term: Term, state: &State) -> Element {
    let area = Rect { y: ROWS.area(place).y + 10, height: 40, ..ROWS.area(place) };
    let tile = |role, label: Phrase| {
        Element::new(place, role, area, Shape::Tile, label.with("place", place))
    };
    let gap = match term {
        Term::Gap(gap) => gap,
        Term::Shown(value) => {
            let label = Phrase::new("sequence.term", "{place}: {value}").with("value", value);
            return tile("term", label).glyph(value).flag(Flag::Given, true);
        }
    };
    let entry = state.entries[usize::from(gap)];
    let label = match entry {
        Some(value) => Phrase::new("sequence.filled", "{place}: gap {gap}, filled with {value}")
            .with("value", value),
        None => Phrase::new("sequence.empty", "{place}: gap {gap}, empty"),
    };
    tile("gap", label.with("gap", letter(gap)))
        .glyph(entry.map_or(letter(gap).to_string(), |value| format!("{}={value}", letter(gap))))
        .tone(Tone::Gold)
        .flag(Flag::Entered, entry.is_some())
        .selected(gap == state.picked)
        .offer_all((gap != state.picked).then_some(Action::Pick(Letter(gap))))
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
