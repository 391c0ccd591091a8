//! Stored puzzles: three-by-three matrices, whose last figure is built one attribute at a time.

use puzzlewright_kit::frames::fill_in::{Lesson, Study};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, FrozenPuzzle};
use puzzlewright_kit::{HeapSize, Phrase, format_name};
use puzzlewright_solver::{Advice, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Matching;
use crate::figures::Feature;

pub const MAX_MATRICES: u8 = 3;
const RULE_EFFORT: f64 = 3.0;

/// Version 1 of the stored form.
#[derive(Deserialize)]
pub struct V1(Vec<Track>);

impl FrozenPuzzle<Matching> for V1 {
    fn upgrade(self) -> Option<Matching> {
        Some(Matching::Matrices(self.0))
    }
}

/// One attribute across one matrix.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Track {
    /// The matrix's number.
    pub matrix: u8,
    /// The attribute.
    pub attribute: Attribute,
    /// Its value in each figure but the last, in reading order.
    pub shown: [u8; 8],
}

/// What figures differ in. Values count from 0: triangle, square, pentagon, hexagon, circle; red,
/// yellow, green, blue, violet; one dot to five; and edges added up from left 1, top 2 and right 4.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, HeapSize, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Attribute {
    Shape,
    Colour,
    Dots,
    /// A set of the edges of a figure's card.
    Edges,
}

impl Attribute {
    pub(super) const ALL: [Self; 4] = [Self::Shape, Self::Colour, Self::Dots, Self::Edges];

    pub(super) const fn id(self) -> &'static str {
        ["shape", "colour", "dots", "edges"][self as usize]
    }

    /// Each value's name, in the order that progressions follow.
    pub(super) fn values(self) -> &'static [&'static str] {
        match self {
            Self::Shape => &Feature::Shape.values()[..CYCLE.into()],
            Self::Colour => Feature::Colour.values(),
            Self::Dots => &["1", "2", "3", "4", "5"],
            Self::Edges => {
                &["none", "left", "top", "left+top", "right", "left+right", "top+right", "all"]
            }
        }
    }

    pub(super) fn say(self, value: u8) -> Phrase {
        Phrase::word(self.values()[usize::from(value)])
    }
}

impl Track {
    pub(super) fn name(&self) -> Name {
        format_name!("{}-{}", letter(self.matrix), self.attribute.id())
    }

    /// Each rule that fits, easiest first, with whether it runs down and the value that it gives.
    fn readings(self) -> impl Iterator<Item = (Rule, bool, u8)> {
        let ways = [(false, self.shown), (true, transposed(self.shown))];
        Rule::of(self.attribute).into_iter().flat_map(move |rule| {
            ways.into_iter()
                .filter_map(move |(down, shown)| Some((rule, down, rule.complete(shown)?)))
        })
    }

    pub(super) fn explain(self, value: u8) -> Advice<Explanation> {
        let rule = self.readings().next().map(|(rule, is_downward, _)| match is_downward {
            false => Phrase::new("matching.across", "Along each row, {rule}.")
                .with("rule", rule.describe()),
            true => Phrase::new("matching.down", "Down each column, {rule}.")
                .with("rule", rule.describe()),
        });
        let nudge = Phrase::new("matching.matrix.nudge", "Look only at the {attribute}.");
        let conclusion =
            Phrase::new("matching.matrix.step", "So the missing figure needs: {value}.");
        let words = Explanation::concluding(
            nudge.with("attribute", Phrase::word(self.attribute.id())),
            Phrase::sentences(rule),
            conclusion.with("value", self.attribute.say(value)),
        );
        words.about(&[self.name()])
    }
}

pub fn are_sound(tracks: &[Track]) -> bool {
    let is_sound = |track: &Track| {
        track.matrix < MAX_MATRICES
            && track.shown.iter().all(|&it| usize::from(it) < track.attribute.values().len())
    };
    let key = |track: &Track| (track.matrix, track.attribute);
    !tracks.is_empty()
        && tracks.is_sorted_by(|one, next| key(one) < key(next))
        && tracks.iter().all(is_sound)
}

/// Every rule that fits a track must give the same value.
pub fn study<Why: Default>(tracks: &[Track]) -> Study<Why> {
    let verdict = Verdict::of_parts(tracks.iter().map(|it| it.readings().map(|it| it.2).collect()));
    let lesson = |(slot, value)| Lesson::new(slot, value, RULE_EFFORT, Why::default());
    Study::new(verdict, |answer| Some(answer.iter().copied().enumerate().map(lesson).collect()))
}

/// The values of the attributes that have an order.
const CYCLE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Constant,
    /// Each value is this many further round the cycle.
    Progression(u8),
    /// Each line has the same three values.
    Distribution,
    Sum,
    Union,
    Overlap,
    Xor,
}

impl Rule {
    /// The rules for an attribute, easiest first.
    fn of(attribute: Attribute) -> Vec<Self> {
        let ordered = [1, 4, 2, 3].map(Self::Progression).into_iter().chain([Self::Distribution]);
        let rest: Vec<Self> = match attribute {
            Attribute::Shape | Attribute::Colour => ordered.collect(),
            Attribute::Dots => ordered.chain([Self::Sum]).collect(),
            Attribute::Edges => vec![Self::Distribution, Self::Union, Self::Overlap, Self::Xor],
        };
        [vec![Self::Constant], rest].concat()
    }

    /// What must follow `one` and `two` in a line, given the `first` line.
    fn third(self, one: u8, two: u8, first: [u8; 3]) -> Option<u8> {
        match self {
            Self::Constant => (one == two).then_some(one),
            Self::Progression(step) => {
                ((one + step) % CYCLE == two).then_some((two + step) % CYCLE)
            }
            Self::Distribution => {
                let is_dealt = one != two && first.contains(&one) && first.contains(&two);
                first.into_iter().find(|&value| is_dealt && value != one && value != two)
            }
            // A value counts from 0, and its dots from 1.
            Self::Sum => Some(one + two + 1).filter(|&sum| sum < CYCLE),
            Self::Union => Some(one | two),
            Self::Overlap => Some(one & two),
            Self::Xor => Some(one ^ two),
        }
    }

    /// The missing value, if the rule holds along the rows of `shown`.
    fn complete(self, [a, b, c, d, e, f, g, h]: [u8; 8]) -> Option<u8> {
        let third = |one, two| self.third(one, two, [a, b, c]);
        third(g, h).filter(|_| third(a, b) == Some(c) && third(d, e) == Some(f))
    }

    fn describe(self) -> Phrase {
        match self {
            Self::Constant => Phrase::new("matching.constant", "nothing changes"),
            Self::Progression(step @ ..=2) => {
                Phrase::new("matching.forward", "it moves {step} on each time").with("step", step)
            }
            Self::Progression(step) => {
                Phrase::new("matching.back", "it moves {step} back each time")
                    .with("step", CYCLE - step)
            }
            Self::Distribution => Phrase::new("matching.distribution", "the same three appear"),
            Self::Sum => Phrase::new("matching.sum", "the first two add up to the third"),
            Self::Union => {
                Phrase::new("matching.union", "the third has every edge of the first two")
            }
            Self::Overlap => {
                Phrase::new("matching.overlap", "the third has the edges that the first two share")
            }
            Self::Xor => Phrase::new(
                "matching.xor",
                "the third has the edges that just one of the first two has",
            ),
        }
    }
}

/// The same values, with rows and columns exchanged.
const fn transposed([a, b, c, d, e, f, g, h]: [u8; 8]) -> [u8; 8] {
    [a, d, g, b, e, h, c, f]
}
