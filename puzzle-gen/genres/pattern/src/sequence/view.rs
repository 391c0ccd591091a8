//! Each line as a caterpillar, with the step between every two numbers that are known.

use std::collections::BTreeMap;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{
    Element, Flag, Input, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Fuel, Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Sequence, State, Term, read};

/// The margin is for the heads.
const ROWS: Lattice = Lattice::new(Point::new(44, 52), 78, 76);
const SEGMENT: i32 = 32;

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
            "Each caterpillar counts from head to tail by one of the rules below. Fill the gaps.",
        );
        let mut scene = Scene::new(Phrase::new("sequence.title", "Sequences"), goal);
        let terms: BTreeMap<_, _> = self.terms().map(|it| ((it.0.row, it.0.column), it)).collect();
        (0..self.rows.len()).for_each(|row| self.add_caterpillar(&mut scene, row, state));
        scene.extend(terms.into_values().map(|(place, term)| segment(place, term, state)));
        (0..self.rows.len()).for_each(|row| self.add_steps(&mut scene, row, state));
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        scene.input = Some(Input { alphabet: "0123456789".into(), length: 3 });
        scene.notes = ones(self.kinds).map(|kind| KINDS[kind].clone()).collect();
        scene
    }
}

impl Sequence {
    /// A line's body and head. Once it is full it smiles, or else turns red.
    fn add_caterpillar(&self, scene: &mut Scene, row: usize, state: &State) {
        let (start, is_down) = self.places[row];
        let is_full = !read(&self.rows[row], &state.entries).contains(&None);
        let has_rule = || {
            self.simplest_rule(&self.rows[row], &state.entries, &mut Fuel::new(u64::MAX)).is_some()
        };
        let (label, tone, smile) = match is_full.then(has_rule) {
            None => (Phrase::new("sequence.line", "{line}"), Tone::Green, 2),
            Some(true) => {
                (Phrase::new("sequence.line.right", "{line}, which follows a rule"), Tone::Gold, 7)
            }
            Some(false) => {
                (Phrase::new("sequence.line.wrong", "{line}, which follows no rule"), Tone::Red, -4)
            }
        };
        let Point { x, y } = centre(start);
        let head = if is_down { Point::new(x, y - 52) } else { Point::new(x - 54, y) };
        let at = |x: i32, y: i32| Point::new(head.x + x, head.y + y);
        let spine = [head].into_iter().chain(self.squares(row).map(|it| centre(it.0)));
        scene.stroke(format_args!("body{row}"), "body", spine, 30, tone);
        for side in [-1, 1] {
            scene.stroke(
                format_args!("feeler{row}{side:+}"),
                "feeler",
                [head, at(11 * side, -30), at(18 * side, -33)],
                3,
                tone,
            );
        }
        let label = Phrase::new("sequence.head", "{line}, from {start}")
            .with("line", label.with("line", self.line(row)))
            .with("start", start);
        scene.add(
            Element::new(
                format_args!("head{row}"),
                "head",
                Rect::around(head, 23),
                Shape::Disc,
                label,
            )
            .tone(tone),
        );
        for side in [-1, 1] {
            scene.paint(
                format_args!("eye{row}{side:+}"),
                "eye",
                Rect::around(at(8 * side, -6), 3),
                Shape::Disc,
                Tone::Ink,
            );
        }
        let mouth = [at(-9, 7), at(-4, 7 + smile), at(4, 7 + smile), at(9, 7)];
        scene.stroke(format_args!("mouth{row}"), "mouth", mouth, 2, Tone::Ink);
    }

    /// Does the subtracting, so that the player is left to see the pattern in it.
    fn add_steps(&self, scene: &mut Scene, row: usize, state: &State) {
        let known = Vec::from_iter(self.squares(row).zip(read(&self.rows[row], &state.entries)));
        for (at, pair) in known.windows(2).enumerate() {
            let &[((one, _), Some(from)), ((other, _), Some(to))] = pair else { continue };
            let Point { x, y } = Rect::holding(&[centre(one), centre(other)]).centre();
            let area = Rect::new(x - 21, if self.places[row].1 { y - 14 } else { y - 44 }, 42, 28);
            let badge =
                Element::new(format_args!("step{row}-{at}"), "badge", area, Shape::Card, ORNAMENT);
            let sign = if to < from { '−' } else { '+' };
            scene.add(badge.glyph(format_args!("{sign}{}", to.abs_diff(from))));
        }
    }
}

const fn centre(square: Square) -> Point {
    ROWS.area(square).centre()
}

fn segment(place: Square, term: Term, state: &State) -> Element {
    let area = Rect::around(centre(place), SEGMENT);
    let tile = |role, label: Phrase| {
        Element::new(place, role, area, Shape::Disc, label.with("place", place))
    };
    let gap = match term {
        Term::Gap(gap) => gap,
        Term::Shown(value) => {
            let label = Phrase::new("sequence.term", "{place}: {value}").with("value", value);
            return tile("term", label).glyph(value).tone(Tone::Green).flag(Flag::Given, true);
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
        .tone(if entry.is_some() { Tone::Paper } else { Tone::Gold })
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
