//! The reason for a patch, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, Lesson, State, alternatives};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, ones};

use super::quilt::{ANY, Band, FEATURES, Quilt, bands, wants};
use super::reasoning::Grounds;

/// What is wanted of a patch, for each feature of which anything is known.
pub fn needs(wanted: [u8; 3]) -> Vec<Phrase> {
    let known = FEATURES.into_iter().zip(wanted).filter(|it| it.1 != ANY && it.1 != 0);
    known.map(|(it, values)| alternatives(values.into(), |value| it.say(value as u8))).collect()
}

impl Quilt {
    pub(super) fn explain(&self, lesson: &Lesson<Grounds>, state: &State) -> Advice<Explanation> {
        let ((hole, patch), Grounds { counts, is_only_hole }) = (lesson.slots[0], &lesson.why);
        let cell = self.holes().nth(hole).unwrap_or(0);
        let mut wants = wants(&bands(&self.ribbons), &self.mended(|hole| state.entry(hole)));
        let mut reasons = Vec::new();
        for &(band, values) in counts {
            let words = Phrase::new(
                "matching.count",
                "{holes} share their {feature}, and only {values} has a patch to suit each of them.",
            );
            let say = |value| {
                let name = FEATURES[band.feature].say(value as u8);
                Phrase::new("matching.quoted", "“{name}”").with("name", name)
            };
            let words = words
                .with("feature", Phrase::word(FEATURES[band.feature].id()))
                .with("values", alternatives(values.into(), say));
            reasons.push(words.with_list("holes", ones(band.cells).map(|it| self.cell_id(it))));
            ones(band.cells).for_each(|cell| wants[cell][band.feature] &= values);
        }
        let needs = needs(wants[cell]);
        let conclusion = match (is_only_hole, needs.is_empty()) {
            (true, _) if !counts.is_empty() => Phrase::new(
                "matching.shut-out",
                "That shuts patch {patch} out of those holes. It must go somewhere, and now fits only {hole}.",
            ),
            (true, _) => Phrase::new(
                "matching.only-hole",
                "Patch {patch} must go somewhere, and fits only {hole}.",
            ),
            (_, false) if !counts.is_empty() => Phrase::new(
                "matching.then",
                "With that, only patch {patch} suits the labels of {hole}.",
            ),
            (_, false) => Phrase::new(
                "matching.step",
                "By its labels, {hole} needs: {needs}. Only patch {patch} fits.",
            ),
            (_, true) => Phrase::new("matching.last", "Only patch {patch} is left for {hole}."),
        };
        let conclusion = conclusion
            .with("hole", letter(hole))
            .with_list("needs", needs)
            .with("patch", patch + 1);
        let (looked_at, method) = match (counts.first(), is_only_hole) {
            (Some(&(Band { cells, .. }, _)), _) => (
                cells,
                Phrase::new(
                    "matching.method.count",
                    "These holes are tied together. Sort the tray by what their labels say: which kind has a patch for each of them?",
                ),
            ),
            (None, true) => (
                self.holes().fold(0, |set, cell| set | 1 << cell),
                Phrase::new(
                    "matching.method.hole",
                    "Start from the tray. One patch is refused by every hole but one.",
                ),
            ),
            (None, false) => (
                1 << cell,
                Phrase::new(
                    "matching.method",
                    "Follow its labels, through other holes too, to see what it needs. Look for that in the tray.",
                ),
            ),
        };
        let ids = |cells: u16| ones(cells).map(|it| self.cell_id(it));
        let place = match looked_at.count_ones() {
            ..=4 => Phrase::new("matching.holes", "{holes:hole|holes} {holes}"),
            _ => Phrase::new("matching.all-holes", "what the holes need"),
        };
        let named = counts.iter().fold(1 << cell, |cells, it| cells | it.0.cells);
        let ribbons = (0..self.ribbons.len()).filter(|&it| self.ribbons[it].cells() & named != 0);
        let account = Account {
            place: place.with_list("holes", ids(looked_at).take(4)),
            method,
            reason: Phrase::sentences(reasons.into_iter().chain([conclusion])),
            premises: Vec::new(),
        };
        (account.advice().look_at(ids(looked_at)).rests_on(ids(named)))
            .rests_on(ribbons.map(|it| numbered("ribbon", it)))
            .rests_on([numbered("patch", patch.into())])
    }
}
