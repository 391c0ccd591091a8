//! Crossing lines of number tiles, with the rules that they may follow.

use std::collections::BTreeMap;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Element, Flag, Input, Lattice, Point, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Sequence, State, Term};

const ROWS: Lattice = Lattice::new(Point::new(0, 0), 60, 56);

/// Sequences in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// By row: its terms.
    pub rows: Vec<Vec<Term>>,
    /// By row: its first square, and whether it runs down.
    pub places: Vec<(Square, bool)>,
    /// The kinds of rule that rows may follow, by their places in the `hardest` knob.
    pub kinds: Vec<usize>,
    /// The player's progress.
    #[serde(flatten)]
    pub state: State,
}

impl View for Sequence {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        Board {
            rows: self.rows.iter().map(|row| row.to_vec()).collect(),
            places: self.places.to_vec(),
            kinds: ones(self.kinds).collect(),
            state: state.clone(),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "sequence.goal",
            "Fill each gap, then submit. Every line follows one of these rules:",
        );
        let mut scene = Scene::new(Phrase::new("sequence.title", "Sequences"), goal);
        let terms: BTreeMap<_, _> = self.terms().map(|it| ((it.0.row, it.0.column), it)).collect();
        scene.extend(terms.into_values().map(|(place, term)| tile(place, term, state)));
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        scene.input = Some(Input { alphabet: "0123456789".into(), length: 3 });
        scene.notes = ones(self.kinds).map(|kind| KINDS[kind].clone()).collect();
        scene
    }
}

fn tile(place: Square, term: Term, state: &State) -> Element {
    let area = ROWS.area(place);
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
        .glyph(entry.map_or(letter(gap).to_string(), |value| value.to_string()))
        .tone(Tone::Gold)
        .flag(Flag::Entered, entry.is_some())
        .selected(gap == state.picked)
        .offer_all((gap != state.picked).then_some(Action::Pick(Letter(gap))))
}

/// Each kind of rule, by an example.
static KINDS: [Phrase; 8] = [
    Phrase::new("sequence.add.example", "• Equal steps: 3, 7, 11, 15"),
    Phrase::new("sequence.repeat.example", "• A block repeats: 4, 9, 2, 4, 9"),
    Phrase::new("sequence.scale.example", "• Multiply or divide: 2, 6, 18, 54"),
    Phrase::new("sequence.alternate.example", "• Two steps take turns: 3, 6, 7, 14, 15"),
    Phrase::new("sequence.grow.example", "• Steps grow or shrink evenly: 1, 3, 6, 10"),
    Phrase::new("sequence.sum.example", "• Add the last two: 2, 5, 7, 12, 19"),
    Phrase::new(
        "sequence.interleave.example",
        "• Two sequences are woven together: 1, 50, 2, 40, 3, 30",
    ),
    Phrase::new("sequence.nest.example", "• Multiply, then add or subtract: 2, 5, 11, 23"),
];
