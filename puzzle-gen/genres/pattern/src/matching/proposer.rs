//! Gives each feature a pattern, and cuts out patches while reasoning can put them back.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Lesson;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::quilt::{FEATURES, Grounds, band};
use super::{ATTRIBUTES, HOLES, Matching, PATTERNS, Quilt, SIZE, SPARES};
use crate::figures::Figure;

const DRAWS: usize = 40;
const MANY_HOLES: usize = 11;

impl Proposer for Matching {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (side, features) = (params.count(&SIZE), &FEATURES[..params.count(&ATTRIBUTES)]);
        let patterns = params.count(&PATTERNS).min(if side == 3 { 4 } else { usize::MAX });
        let mut whole = vec![Figure::default(); side * side];
        for (&feature, pattern) in features.iter().zip(rng.shuffled(0..patterns)) {
            let values = rng.shuffled(feature.distinct_values().take(5));
            for (cell, patch) in whole.iter_mut().enumerate() {
                patch[feature as usize] = values[band(pattern, cell, side)];
            }
        }
        (1..whole.len()).all(|at| !whole[..at].contains(&whole[at])).then_some(())?;

        let cells = rng.shuffled(0..whole.len());
        let mut tray = Vec::new();
        // A spare is one feature away from a patch that is likely to be cut out.
        for &cell in cells.iter().take(params.count(&HOLES)).cycle().take(DRAWS) {
            let (mut spare, feature) = (whole[cell], *rng.pick(features)?);
            spare[feature as usize] = match features.len() {
                // With two features, every pair of the quilt's own values is somewhere in it.
                2 => rng.pick(Vec::from_iter(feature.distinct_values()))?,
                _ => rng.pick(&whole)?[feature as usize],
            };
            if tray.len() < params.count(&SPARES)
                && !whole.contains(&spare)
                && !tray.contains(&spare)
            {
                tray.push(spare);
            }
        }
        let patches = whole.into_iter().map(Some).collect();
        let mut quilt = Quilt { side: side as u8, patches, tray, patterns: patterns as u8 };
        let cut_out =
            |quilt: &mut Quilt, cell: usize| quilt.tray.extend(quilt.patches[cell].take());
        let holes = carve::remove_while(&mut quilt, cells, params.count(&HOLES), cut_out, |it| {
            it.lessons().is_some()
        });
        rng.shuffle(&mut quilt.tray);
        // A large quilt is only long, unless a patch must be placed before every pattern is known.
        let has_doubt =
            |first: &Lesson<Grounds>| first.why.iter().any(|it| it.patterns.count_ones() > 1);
        let is_deep = holes < MANY_HOLES || quilt.lessons()?.first().is_some_and(has_doubt);
        (holes == params.count(&HOLES) && is_deep).then_some(Self::Quilt(quilt))
    }
}
