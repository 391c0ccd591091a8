//! Every rule that fits an attribute, in either direction, must give the same missing value.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::{Fuel, Verdict, eliminate};

use super::family::{Rule, transposed};
use super::view::{matrix_id, scene};
use super::{MAX_MATRICES, Matching, Track};

const COLUMN_EFFORT: f64 = 0.7;

/// A rule that fits a track, and the value that it gives.
#[derive(Clone, Copy)]
struct Reading {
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

impl Blanks for Matching {
    const VERB: &str = "give";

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

    fn blanks(&self) -> usize {
        self.tracks.len()
    }

    fn blank_name(&self, blank: usize) -> Name {
        let Track { matrix, attribute, .. } = self.tracks[blank];
        format_compact!("{}-{}", letter(matrix), attribute.id())
    }

    fn choices(&self, blank: usize) -> Vec<Name> {
        self.tracks[blank].attribute.values().iter().copied().map(Name::const_new).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        Verdict::of_parts(self.tracks.iter().map(|track| track.missing(fuel)))
    }

    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>> {
        let step = |(blank, track): (usize, &Track)| {
            let Reading { rule, is_downward, value } =
                track.readings().find(|it| it.value == answer[blank])?;
            let nudge =
                Phrase::new("matching.nudge", "Look only at the {attribute} in matrix {matrix}.");
            let guidance = match is_downward {
                false => Phrase::new("matching.across", "Along each row, {rule}."),
                true => Phrase::new("matching.down", "Down each column, {rule}."),
            };
            let conclusion = Phrase::new(
                "matching.step",
                "So the missing figure's {attribute} must be: {value}.",
            );
            let about = |words: Phrase| words.with("attribute", track.attribute.name());
            Some(Step {
                settles: vec![blank],
                elements: vec![matrix_id(track.matrix), self.blank_name(blank).into()],
                words: Explanation::concluding(
                    about(nudge).with("matrix", letter(track.matrix)),
                    guidance.with("rule", rule.describe()),
                    about(conclusion).with("value", track.attribute.value(value)),
                ),
                effort: (rule.level() + 1) as f64 + if is_downward { COLUMN_EFFORT } else { 0.0 },
            })
        };
        self.tracks.iter().enumerate().map(step).collect()
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
    }
}
