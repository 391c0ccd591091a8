//! The patterns, and what they and the tray allow in each hole.

use puzzlewright_kit::frames::fill_in::{Lesson, State, Study, alternatives};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::template::{Explanation, prove_in_stages};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Verdict, ones};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::figures::{self, Feature, Figure};

pub const FEATURES: [Feature; 3] = [Feature::Shape, Feature::Colour, Feature::Dots];
/// Stored puzzles hold positions in this list.
pub const PATTERNS: [&str; 7] =
    ["rows", "columns", "falling", "rising", "quarters", "tiles", "mirror"];

/// For a feature that the quilt leaves open, and for each pattern that one may still follow.
const TRAY_EFFORT: f64 = 1.5;
const DOUBT_EFFORT: f64 = 0.7;
const FEATURE_EFFORT: f64 = 0.4;

/// A square of patches. Each has its shape, colour, hat, eyes, legs and dots, from 1, or 0 for none.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Quilt {
    /// Patches along a side.
    pub side: u8,
    /// The patches in reading order, with nothing for a hole.
    pub patches: Vec<Option<Figure>>,
    /// The loose patches.
    pub tray: Vec<Figure>,
    /// How many of rows, columns, falling, rising, quarters, tiles and mirror a feature may follow.
    pub patterns: u8,
}

/// What the patches in place say about one feature of a hole.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The patterns that it may follow, as a set.
    pub patterns: u8,
    /// The values that it may have there.
    values: Domain,
}

impl Outlook {
    fn fill(self, words: Phrase, feature: Feature) -> Phrase {
        let quoted = |it: usize| {
            Phrase::new("matching.quoted", "“{name}”").with("name", Phrase::word(PATTERNS[it]))
        };
        words
            .with("feature", Phrase::word(feature.id()))
            .with("patterns", alternatives(self.patterns.into(), quoted))
    }
}

/// The outlook of each feature.
pub type Grounds = [Outlook; 3];

/// Which of a pattern's bands a cell lies in. Cells are alike just where they share a band.
pub const fn band(pattern: usize, cell: usize, side: usize) -> usize {
    let (row, column) = (cell / side, cell % side);
    match pattern {
        0 => row,
        1 => column,
        2 => (column + side - row) % side,
        3 => (row + column) % side,
        4 => row / 2 * 2 + column / 2,
        5 => row % 2 * 2 + column % 2,
        _ => row.div_ceil(2) % 2 * 2 + column.div_ceil(2) % 2,
    }
}

impl Quilt {
    pub(super) fn is_sound(&self) -> bool {
        let most_patterns = if self.side == 4 { PATTERNS.len() } else { 4 };
        (3..=4).contains(&self.side)
            && self.patches.len() == usize::from(self.side * self.side)
            && (1..=most_patterns).contains(&self.patterns.into())
            && (1..=self.tray.len()).contains(&self.holes().count())
            && self.tray.len() <= 20
            && self.patches.iter().flatten().chain(&self.tray).all(figures::is_sound)
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.patches.len()).filter(|&cell| self.patches[cell].is_none())
    }

    /// The features that patches have.
    pub(super) fn features(&self) -> impl Iterator<Item = Feature> + Clone {
        FEATURES.into_iter().filter(|&it| self.tray.iter().any(|patch| patch[it as usize] > 0))
    }

    /// By band: its value, if the patches in place allow this pattern for a feature.
    fn bands(
        &self,
        patches: &[Option<Figure>],
        feature: Feature,
        pattern: usize,
    ) -> Option<[u8; 4]> {
        let mut bands = [0; 4];
        for (cell, patch) in patches.iter().enumerate() {
            let Some(value) = patch.map(|it| it[feature as usize]) else { continue };
            let band = band(pattern, cell, self.side.into());
            if bands[band] != value && (bands[band] != 0 || bands.contains(&value)) {
                return None;
            }
            bands[band] = value;
        }
        Some(bands)
    }

    /// By cell: the outlook there, with these patches in place.
    fn outlooks(&self, patches: &[Option<Figure>]) -> [Grounds; 16] {
        let mut outlooks = [Grounds::default(); 16];
        for (at, feature) in FEATURES.into_iter().enumerate() {
            for pattern in 0..self.patterns.into() {
                let Some(bands) = self.bands(patches, feature, pattern) else { continue };
                let unused = bands
                    .iter()
                    .filter(|&&it| it > 0)
                    .fold(Domain::MAX, |set, it| set & !(1 << it));
                for (cell, outlook) in outlooks.iter_mut().enumerate().take(patches.len()) {
                    let value = bands[band(pattern, cell, self.side.into())];
                    outlook[at].patterns |= 1 << pattern;
                    outlook[at].values |= if value == 0 { unused } else { 1 << value };
                }
            }
        }
        outlooks
    }

    /// The patches of the tray that an outlook allows, of those not in the set of `used`.
    fn fitting(&self, grounds: Grounds, used: u32) -> impl Iterator<Item = u8> {
        let allows = move |patch: &Figure| {
            FEATURES
                .iter()
                .zip(grounds)
                .all(|(&it, outlook)| outlook.values >> patch[it as usize] & 1 == 1)
        };
        (0..)
            .zip(&self.tray)
            .filter(move |(at, patch)| used >> at & 1 == 0 && allows(patch))
            .map(|it| it.0)
    }

    /// Fills the surest hole that only one patch fits, again and again. Nothing, if that stalls.
    pub(super) fn lessons(&self) -> Option<Vec<Lesson<Grounds>>> {
        let (mut patches, mut used, mut lessons) = (self.patches.clone(), 0, Vec::new());
        let features: Vec<usize> =
            (0..3).filter(|&at| self.features().any(|it| it == FEATURES[at])).collect();
        while patches.contains(&None) {
            let outlooks = self.outlooks(&patches);
            let open = self.holes().enumerate().filter(|&(_, cell)| patches[cell].is_none());
            let settled = open.filter_map(|(hole, cell)| {
                let mut fits = self.fitting(outlooks[cell], used);
                let patch = fits.next().filter(|_| fits.next().is_none())?;
                let efforts = features.iter().map(|&at| outlooks[cell][at]).map(|it| {
                    FEATURE_EFFORT
                        + DOUBT_EFFORT * f64::from(it.patterns.count_ones() - 1)
                        + TRAY_EFFORT * f64::from(!it.values.is_power_of_two())
                });
                Some((cell, Lesson::new(hole, patch, efforts.sum(), outlooks[cell])))
            });
            let (cell, lesson) =
                settled.min_by(|one, other| one.1.effort.total_cmp(&other.1.effort))?;
            patches[cell] = Some(self.tray[usize::from(lesson.slots[0].1)]);
            used |= 1 << lesson.slots[0].1;
            lessons.push(lesson);
        }
        Some(lessons)
    }

    pub(super) fn study(&self, fuel: &mut Fuel) -> Study<Grounds> {
        if let Some(lessons) = self.lessons() {
            let mut answer = vec![0; lessons.len()];
            lessons.iter().for_each(|lesson| answer[lesson.slots[0].0] = lesson.slots[0].1);
            return Study { verdict: Verdict::Unique(answer), lessons, is_complete: true };
        }
        let verdict = prove_in_stages(
            &Vec::from_iter(self.holes()),
            Vec::new(),
            |placed: &Vec<u8>, &cell| {
                fuel.burn(10)?;
                let patches = self.mended(|hole| placed.get(hole).copied());
                let used = placed.iter().fold(0, |set, patch| set | 1 << patch);
                Ok(self
                    .fitting(self.outlooks(&patches)[cell], used)
                    .map(|it| [&placed[..], &[it]].concat())
                    .collect())
            },
        );
        Study::new(verdict, |_| None)
    }

    /// The quilt with a patch of the tray in each hole that has an `entry`.
    fn mended(&self, entry: impl Fn(usize) -> Option<u8>) -> Vec<Option<Figure>> {
        let mut patches = self.patches.clone();
        for (hole, cell) in self.holes().enumerate() {
            patches[cell] = entry(hole).map(|it| self.tray[usize::from(it)]);
        }
        patches
    }

    /// The first feature that an answer leaves with no pattern.
    pub(super) fn fault(&self, answer: &[u8]) -> Option<Phrase> {
        let patches = self.mended(|hole| Some(answer[hole]));
        let fits = |feature, pattern| self.bands(&patches, feature, pattern).is_some();
        let broken = self
            .features()
            .find(|&it| !(0..self.patterns.into()).any(|pattern| fits(it, pattern)))?;
        let words = Phrase::new("matching.broken", "No pattern fits the {feature}.");
        Some(words.with("feature", Phrase::word(broken.id())))
    }

    pub(super) fn explain(&self, lesson: &Lesson<Grounds>, state: &State) -> Advice<Explanation> {
        let patches = self.mended(|hole| state.entry(hole));
        let (hole, patch) = lesson.slots[0];
        let cell = self.holes().nth(hole).unwrap_or(0);
        let outlooks = FEATURES
            .into_iter()
            .zip(lesson.why)
            .filter(|it| self.features().any(|had| had == it.0));
        // A pattern is argued for only in the step that narrows it down.
        let lessons = self.lessons().unwrap_or_default();
        let last = lessons.iter().take_while(|it| it.slots != lesson.slots).last();
        let (known, news): (Vec<_>, Vec<_>) = outlooks.clone().partition(|&(feature, outlook)| {
            let mut before = FEATURES.into_iter().zip(last.into_iter().flat_map(|it| it.why));
            before.any(|it| it.0 == feature && it.1.patterns == outlook.patterns)
        });
        let recalled = known.iter().map(|&(feature, outlook)| {
            outlook.fill(Phrase::new("matching.for", "{patterns} for {feature}"), feature)
        });
        let recalled = (!known.is_empty()).then(|| {
            Phrase::new("matching.known", "You have found {patterns}.")
                .with_list("patterns", recalled)
        });
        let argued = news.into_iter().map(|(feature, it)| self.argue(&patches, feature, it));
        // What the quilt leaves open is told only as far as it rules out a patch that is left.
        let has = |patch: &Figure, (feature, outlook): (Feature, Outlook)| {
            outlook.values >> patch[feature as usize] & 1 == 1
        };
        let (fixed, open): (Vec<_>, Vec<_>) =
            outlooks.clone().partition(|it| it.1.values.is_power_of_two());
        let is_left = |at: u8| (0..self.holes().count()).all(|hole| state.entry(hole) != Some(at));
        let left = (0..).zip(&self.tray).filter(|it| is_left(it.0)).map(|it| it.1);
        let rivals = left.filter(|patch| fixed.iter().all(|&it| has(patch, it)));
        let wanted =
            fixed.iter().map(|(feature, it)| feature.say(it.values.trailing_zeros() as u8));
        let unwanted = open.iter().filter_map(|&(feature, outlook)| {
            let values = rivals.clone().fold(0, |set: Domain, it| set | 1 << it[feature as usize])
                & !outlook.values;
            let words = Phrase::new("matching.not", "not {values}");
            (values != 0)
                .then(|| words.with("values", alternatives(values, |it| feature.say(it as u8))))
        });
        let needs = Vec::from_iter(wanted.chain(unwanted));
        let conclusion = match (open.is_empty(), needs.is_empty()) {
            (true, _) => Phrase::new("matching.step", "So {hole} needs {needs}: patch {patch}."),
            (_, false) => Phrase::new(
                "matching.step.tray",
                "So {hole} needs {needs}. Of those left, only patch {patch} will do.",
            ),
            (_, true) => {
                Phrase::new("matching.step.last", "Only patch {patch} is left for {hole}.")
            }
        };
        let words = Explanation::concluding(
            Phrase::new("matching.nudge", "Look at hole {hole}, one feature at a time. Which patches match in it, and how do they lie?")
                .with("hole", letter(hole)),
            Phrase::sentences(recalled.into_iter().chain(argued)),
            conclusion
                .with("hole", letter(hole))
                .with_list("needs", needs)
                .with("patch", patch + 1),
        );
        // It rests on the patches that it must be like.
        let is_alike = |&other: &usize| {
            let mut patterns = outlooks.clone().flat_map(|it| ones(it.1.patterns));
            patterns.any(|it| band(it, other, self.side.into()) == band(it, cell, self.side.into()))
        };
        (words.advise(AdviceKind::Next).look_at([letter(hole)]))
            .rests_on((0..self.patches.len()).filter(is_alike).map(|it| self.cell_id(it)))
            .rests_on([numbered("patch", patch.into())])
    }

    /// Why a feature has just these patterns left: by the patches of one value, if they are enough.
    fn argue(&self, patches: &[Option<Figure>], feature: Feature, outlook: Outlook) -> Phrase {
        let is_enough = |&value: &u8| {
            let alike =
                patches.iter().map(|patch| patch.filter(|it| it[feature as usize] == value));
            let alike = Vec::from_iter(alike);
            let fitting =
                (0..self.patterns.into()).filter(|&it| self.bands(&alike, feature, it).is_some());
            fitting.eq(ones(outlook.patterns))
        };
        let words = match patches.iter().flatten().map(|it| it[feature as usize]).find(is_enough) {
            Some(value) => {
                Phrase::new("matching.twins", "The “{value}” patches fit only {patterns}.")
                    .with("value", feature.say(value))
            }
            None => {
                Phrase::new("matching.follows", "For {feature}, the patches fit only {patterns}.")
            }
        };
        outlook.fill(words, feature)
    }

    /// A hole goes by its letter.
    pub(super) fn cell_id(&self, cell: usize) -> String {
        self.holes()
            .position(|it| it == cell)
            .map_or(numbered("cell", cell), |hole| letter(hole).into())
    }
}
