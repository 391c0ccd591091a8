//! Every rule that fits an attribute, in either direction, must give the same missing value.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, eliminate};

use super::family::{Rule, transposed};
use super::view::matrix_id;
use super::{Action, MAX_MATRICES, Matching, Track};

const COLUMN_EFFORT: f64 = 0.7;

/// A rule that fits a track, and the value that it gives.
#[derive(Clone, Copy)]
pub struct Reading {
    rule: Rule,
    is_downward: bool,
    value: u8,
}

impl Track {
    /// Easiest first.
    fn readings(self) -> impl Iterator<Item = Reading> {
        Rule::of(self.attribute).into_iter().flat_map(move |rule| {
            let ways = [(false, self.shown), (true, transposed(self.shown))].into_iter();
            ways.filter_map(move |(is_downward, shown)| {
                Some(Reading { rule, is_downward, value: rule.complete(shown)? })
            })
        })
    }

    pub(super) fn missing(self, fuel: &mut Fuel) -> Verdict<u8> {
        eliminate::verdict(self.readings(), |_| true, |reading| reading.value, fuel)
    }
}

impl FillIn for Matching {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |track: &Track| {
            track.matrix < MAX_MATRICES
                && track.shown.iter().all(|&it| usize::from(it) < track.attribute.values().len())
        };
        let key = |track: &Track| (track.matrix, track.attribute);
        let is_ordered = self.tracks.is_sorted_by(|one, next| key(one) < key(next));
        require(
            !self.tracks.is_empty() && is_ordered && self.tracks.iter().all(is_sound),
            "its attributes are out of range or out of order",
        )
    }

    fn slots(&self) -> usize {
        self.tracks.len()
    }

    fn name(&self, slot: usize) -> Name {
        let Track { matrix, attribute, .. } = self.tracks[slot];
        format_compact!("{}-{}", letter(matrix), attribute.id())
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        0..self.tracks[slot].attribute.values().len() as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, value) => {
                let value = self.tracks[slot].attribute.values()[usize::from(value)];
                Action::Give(self.name(slot).into(), value.into())
            }
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }
}

impl Tutor for Matching {
    type Why = Reading;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Reading>, OutOfFuel> {
        let lesson = |(slot, track): (usize, &Track)| {
            let easiest @ Reading { rule, is_downward, value } = track.readings().next()?;
            let effort = (rule.level() + 1) as f64 + if is_downward { COLUMN_EFFORT } else { 0.0 };
            Some(Lesson::new(slot, value, effort, easiest))
        };
        let verdict = Verdict::of_parts(self.tracks.iter().map(|track| track.missing(fuel)));
        Ok(Study::new(verdict, |_| self.tracks.iter().enumerate().map(lesson).collect()))
    }

    fn explain(&self, lesson: &Lesson<Reading>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((slot, value), Reading { rule, is_downward, .. }) = (lesson.slots[0], lesson.why);
        let Track { matrix, attribute, .. } = self.tracks[slot];
        let nudge =
            Phrase::new("matching.nudge", "Look only at the {attribute} in matrix {matrix}.");
        let guidance = match is_downward {
            false => Phrase::new("matching.across", "Along each row, {rule}."),
            true => Phrase::new("matching.down", "Down each column, {rule}."),
        };
        let conclusion =
            Phrase::new("matching.step", "So the missing figure's {attribute} must be: {value}.");
        let words = Explanation::concluding(
            nudge.with("attribute", attribute.name()).with("matrix", letter(matrix)),
            guidance.with("rule", rule.describe()),
            conclusion.with("attribute", attribute.name()).with("value", attribute.value(value)),
        );
        words.about(&[matrix_id(matrix), self.name(slot).into()])
    }
}
