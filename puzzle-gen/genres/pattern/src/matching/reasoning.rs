//! Finds each patch from what its hole is tied to, and from what the tray can still supply.

use puzzlewright_kit::frames::fill_in::{Lesson, Study};
use puzzlewright_kit::template::prove_in_stages;
use puzzlewright_solver::{Fuel, Verdict, ones};

use super::quilt::{ANY, Band, Quilt, Wants, bands, value, wants};

/// The most bands that a person counts out before placing a patch.
pub const MOST_COUNTS: usize = 2;
/// A count that leaves more values than this is too weak to keep in mind.
const MOST_VALUES: u32 = 2;

const PATCH_EFFORT: f64 = 0.6;
const FEATURE_EFFORT: f64 = 0.2;
const ONLY_HOLE_EFFORT: f64 = 1.5;
const COUNT_EFFORT: f64 = 2.5;

/// Why a patch goes in a hole.
#[derive(Clone, Default)]
pub struct Grounds {
    /// Bands of holes in turn, each with the values in which the tray can supply all of it.
    pub counts: Vec<(Band, u8)>,
    /// Whether the patch fits no other hole, rather than the hole no other patch.
    pub is_only_hole: bool,
}

/// A quilt that is partly mended.
struct Mending<'a> {
    quilt: &'a Quilt,
    bands: &'a [Band],
    /// The cells that are still empty, as a set.
    open: u16,
    /// The patches that are still in the tray, as a set.
    loose: u32,
}

impl Mending<'_> {
    /// Whether each of some cells can have a patch of its own from `among`.
    fn can_supply(&self, wants: &Wants, cells: u16, among: u32) -> bool {
        let Some(cell) = ones(cells).next() else { return true };
        among.count_ones() >= cells.count_ones()
            && ones(self.quilt.fitting(wants[cell], among))
                .any(|patch| self.can_supply(wants, cells & !(1 << cell), among & !(1 << patch)))
    }

    /// The values in which the tray can supply a whole band, if they are few, and that is news.
    fn count(&self, wants: &Wants, Band { feature, cells }: Band) -> Option<u8> {
        let mut by_value = [0_u32; 8];
        for patch in ones(self.loose) {
            by_value[usize::from(value(&self.quilt.tray[patch], feature))] |= 1 << patch;
        }
        let in_tray = (0..8).filter(|&it| by_value[it] != 0);
        let enough = in_tray.clone().filter(|&it| self.can_supply(wants, cells, by_value[it]));
        let values = enough.fold(0_u8, |set, it| set | 1 << it);
        let left = values.count_ones();
        ((1..=MOST_VALUES).contains(&left) && left < in_tray.count() as u32).then_some(values)
    }

    /// A hole that only one patch fits, or else, if it `may_hunt`, a patch that fits only one hole.
    /// Its slot is a cell.
    fn single(&self, wants: &Wants, may_hunt: bool) -> Option<Lesson<Grounds>> {
        let (mut fits, mut once, mut twice) = ([0; 16], 0, 0);
        for cell in ones(self.open) {
            fits[cell] = self.quilt.fitting(wants[cell], self.loose);
            (once, twice) = (once | fits[cell], twice | once & fits[cell]);
        }
        let lesson = |cell: usize, patches: u32, is_only_hole: bool| {
            let known = wants[cell].iter().filter(|&&it| it != ANY).count();
            let effort = PATCH_EFFORT
                + FEATURE_EFFORT * known as f64
                + ONLY_HOLE_EFFORT * f64::from(is_only_hole);
            let why = Grounds { counts: Vec::new(), is_only_hole };
            Lesson::new(cell, patches.trailing_zeros() as u8, effort, why)
        };
        if let Some(cell) = ones(self.open).find(|&cell| fits[cell].is_power_of_two()) {
            return Some(lesson(cell, fits[cell], false));
        }
        let must_use_all = may_hunt && self.loose.count_ones() == self.open.count_ones();
        let cell = ones(self.open).find(|&cell| must_use_all && fits[cell] & !twice != 0)?;
        Some(lesson(cell, fits[cell] & !twice, true))
    }

    /// The easiest patch that can be placed after counting out this many bands.
    fn step(&self, wants: &Wants, counts: usize, may_hunt: bool) -> Option<Lesson<Grounds>> {
        let Some(further) = counts.checked_sub(1) else { return self.single(wants, may_hunt) };
        let is_unknown = |band: &&Band| ones(band.cells).all(|it| wants[it][band.feature] == ANY);
        let lessons = self.bands.iter().filter(is_unknown).filter_map(|&band| {
            let (values, mut wants) = (self.count(wants, band)?, *wants);
            ones(band.cells).for_each(|cell| wants[cell][band.feature] = values);
            let mut lesson = self.step(&wants, further, may_hunt)?;
            lesson.effort += COUNT_EFFORT + f64::from(values.count_ones() - 1);
            lesson.level = 1;
            lesson.why.counts.insert(0, (band, values));
            Some(lesson)
        });
        lessons.min_by(|one, other| one.effort.total_cmp(&other.effort))
    }
}

impl Quilt {
    fn mending<'a>(&'a self, bands: &'a [Band]) -> Mending<'a> {
        let open = self.holes().fold(0, |set, cell| set | 1 << cell);
        Mending { quilt: self, bands, open, loose: self.loose([]) }
    }

    /// Whether a first patch can be placed with no counting.
    pub(super) fn opens_at_sight(&self) -> bool {
        let bands = bands(&self.ribbons);
        self.mending(&bands).single(&wants(&bands, &self.patches), true).is_some()
    }

    /// Places the easiest patch again and again, with at most so many `counts` for each. Nothing, if
    /// that stalls.
    pub(super) fn lessons(&self, counts: usize) -> Option<Vec<Lesson<Grounds>>> {
        let (bands, mut patches) = (bands(&self.ribbons), self.patches.clone());
        let (mut mending, mut lessons) = (self.mending(&bands), Vec::new());
        while mending.open != 0 {
            let wants = wants(&bands, &patches);
            // Nobody can hold several counts in mind while trying a patch against every hole.
            let mut lesson =
                (0..=counts).find_map(|it| mending.step(&wants, it, it < MOST_COUNTS))?;
            let (cell, patch) = lesson.slots[0];
            patches[cell] = Some(self.tray[usize::from(patch)]);
            mending.open &= !(1 << cell);
            mending.loose &= !(1 << patch);
            lesson.slots[0].0 = self.holes().position(|it| it == cell)?;
            lessons.push(lesson);
        }
        self.ribbons.iter().all(|it| it.holds(&patches) == Some(true)).then_some(lessons)
    }

    pub(super) fn study(&self, fuel: &mut Fuel) -> Study<Grounds> {
        if let Some(lessons) = self.lessons(MOST_COUNTS) {
            let mut answer = vec![0; lessons.len()];
            lessons.iter().for_each(|lesson| answer[lesson.slots[0].0] = lesson.slots[0].1);
            return Study { verdict: Verdict::Unique(answer), lessons, is_complete: true };
        }
        if self.ribbons.iter().any(|it| it.holds(&self.patches) == Some(false)) {
            return Study::new(Verdict::None, |_| None);
        }
        let (bands, holes) = (bands(&self.ribbons), Vec::from_iter(self.holes()));
        let verdict = prove_in_stages(&holes, Vec::new(), |placed: &Vec<u8>, _| {
            fuel.burn(1)?;
            let patches = ones(self.next_patches(&bands, placed));
            Ok(patches.map(|it| [&placed[..], &[it as u8]].concat()).collect())
        });
        Study::new(verdict, |_| None)
    }
}
