//! Each line as a caterpillar, which smiles once it is right.

use std::collections::BTreeMap;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Element, Flag, Lattice, Point, Scene, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Fuel, Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::advice::kind_name;
use super::family::Rule;
use super::{Action, MAX_ROWS, Sequence, State, Term, read, square};

/// The margin leaves room for the caterpillars' heads.
const ROWS: Lattice = Lattice::new(Point::new(44, 52), 78, 76);
const SEGMENT: i32 = 32;
static SKINS: [(Tone, Phrase); MAX_ROWS] = [
    (Tone::Green, Phrase::new("sequence.green", "green")),
    (Tone::Blue, Phrase::new("sequence.blue", "blue")),
    (Tone::Violet, Phrase::new("sequence.violet", "purple")),
    (Tone::Wood, Phrase::new("sequence.brown", "brown")),
    (Tone::Metal, Phrase::new("sequence.grey", "grey")),
    (Tone::Sky, Phrase::new("sequence.pale", "pale")),
    (Tone::Ink, Phrase::new("sequence.black", "black")),
];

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
        let goal = match self.uses_each_kind_once() {
            true => Phrase::new(
                "sequence.goal.once",
                "Fill the gaps. From its head, each caterpillar follows a different rule below. The rules’ numbers are only examples.",
            ),
            false => Phrase::new(
                "sequence.goal",
                "Fill the gaps. From its head, each caterpillar follows a rule like these. The rules’ numbers are only examples.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("sequence.title", "Sequences"), goal);
        let rules = self.rules(&state.entries, &mut Fuel::new(u64::MAX));
        let mut segments = BTreeMap::new();
        for (row, &rule) in rules.iter().enumerate() {
            self.add_caterpillar(&mut scene, row, rule, state);
            for (place, term) in self.squares(row) {
                let segment = segment(place, term, self.skin(row).0, state);
                segments.insert((place.row, place.column), segment);
            }
        }
        scene.extend(segments.into_values());
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        let listed = |kind: usize| {
            let mut rows = rules.iter().enumerate();
            let used = rows.find_map(|(row, it)| Some((row, it.filter(|it| it.kind() == kind)?)));
            match used {
                Some((row, rule)) => {
                    Phrase::new("sequence.used.example", "✓ {Rule}: {colour} {steps}")
                        .with("colour", self.skin(row).1.clone())
                        .with("steps", unbroken(&steps(rule)))
                }
                None => Phrase::new("sequence.free.example", "• {Rule}, like {example}")
                    .with("example", unbroken(EXAMPLES[kind])),
            }
            .with("rule", kind_name(kind))
        };
        scene.notes = ones(self.kinds).map(listed).collect();
        scene
    }
}

impl Sequence {
    /// A row's colour, with its name. They go by place, so as not to tell the order of solving.
    pub(super) fn skin(&self, row: usize) -> &'static (Tone, Phrase) {
        let order = |&(start, is_down): &(Square, bool)| (start.row, start.column, is_down);
        &SKINS[self.places.iter().filter(|it| order(it) < order(&self.places[row])).count()]
    }

    /// A line's body and head. Once it is full it smiles, or else turns red.
    fn add_caterpillar(&self, scene: &mut Scene, row: usize, rule: Option<Rule>, state: &State) {
        let ((start, is_down), skin) = (self.places[row], self.skin(row).0);
        let is_full = !read(&self.rows[row], &state.entries).contains(&None);
        let (label, tone, smile) = match (is_full, rule) {
            (false, _) => (Phrase::new("sequence.line", "{line}"), skin, 0),
            (_, Some(_)) => {
                (Phrase::new("sequence.line.right", "{line}, which follows a rule"), Tone::Gold, 7)
            }
            (_, None) => {
                (Phrase::new("sequence.line.wrong", "{line}, which has no rule"), Tone::Red, -4)
            }
        };
        let Point { x, y } = centre(start);
        let head = if is_down { Point::new(x, y - 52) } else { Point::new(x - 54, y) };
        let spine = [head].into_iter().chain(self.squares(row).map(|it| centre(it.0)));
        scene.stroke(format_args!("body{row}"), "body", spine, 30, skin);
        for side in [-1, 1] {
            let feeler = head.offsets([(0, 0), (11 * side, -30), (18 * side, -33)]);
            scene.stroke(format_args!("feeler{row}{side:+}"), "feeler", feeler, 3, tone);
        }
        let label = Phrase::new("sequence.head", "{line}, from {start} to {end}")
            .with("end", square(self.places[row], self.rows[row].len() as u8 - 1))
            .with("line", label.with("line", self.line(row)))
            .with("start", start);
        scene.add(Element::disc(format_args!("head{row}"), "head", head, 23, label).tone(tone));
        for side in [-1, 1] {
            let eye = head.offset(8 * side, -6);
            scene.disc(format_args!("eye{row}{side:+}"), "eye", eye, 3, Tone::Ink);
        }
        let mouth = head.offsets([(-9, 7), (-4, 7 + smile), (4, 7 + smile), (9, 7)]);
        scene.stroke(format_args!("mouth{row}"), "mouth", mouth, 2, Tone::Ink);
    }
}

/// The steps of a rule, written as in its example.
fn steps(rule: Rule) -> String {
    let places = match rule {
        Rule::Repeat(_) | Rule::Sum => return String::new(),
        Rule::Steady(_) | Rule::Nest { .. } => 1..2,
        Rule::Alternate(_) => 1..3,
        Rule::Interleave(_) => 2..4,
        Rule::Grow { .. } => 1..4,
    };
    let step = |at| rule.operations(at).map(|it| it.to_string()).concat();
    format!("({})", Vec::from_iter(places.map(step)).join(", "))
}

/// Keeps numbers that belong together on one line.
fn unbroken(numbers: &str) -> String {
    numbers.replace(' ', "\u{a0}")
}

const fn centre(square: Square) -> Point {
    ROWS.area(square).centre()
}

fn segment(place: Square, term: Term, skin: Tone, state: &State) -> Element {
    let tile = |role, label: Phrase| {
        Element::disc(place, role, centre(place), SEGMENT, label.with("place", place))
    };
    let gap = match term {
        Term::Gap(gap) => gap,
        Term::Shown(value) => {
            let label = Phrase::new("sequence.term", "{place}: {value}").with("value", value);
            return tile("term", label).glyph(value).tone(skin).flag(Flag::Given, true);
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
        .offer_all((0..10).map(|digit| Action::Type(Letter(gap), digit)))
        .offer_all(entry.map(|_| Action::Clear(Letter(gap))))
}

/// By kind of rule: some numbers, and the steps that make them.
const EXAMPLES: [&str; 8] = [
    "3→7→11→15 (+4)",
    "4→9→4→9",
    "2→6→18 (×3)",
    "3→6→7→14 (×2, +1)",
    "1→3→6→10 (+2, +3, +4)",
    "2→5→7→12 (2+5=7)",
    "1→50→2→40→3 (+1, −10)",
    "2→5→11 (×2+1)",
];
