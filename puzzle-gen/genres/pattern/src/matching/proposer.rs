//! Ties every two neighbours, sews patches to suit, and cuts away what reasoning can do without.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::{Fuel, ones};

use super::quilt::{FEATURES, Ribbon, bands};
use super::{ATTRIBUTES, COLUMNS, COUNTS, HOLES, Matching, Quilt, ROWS, SPARES};
use crate::figures::Figure;

const DRAWS: usize = 40;
/// By feature: how many values a quilt draws on. With more, each need would name its patch outright.
const VALUES: [usize; 3] = [4, 4, 3];
/// With more holes than this, taking the first patch that fits must fail.
const GUESSABLE_HOLES: usize = 3;
/// With more holes than this, no patch may be placed at sight.
const PLAIN_OPENING_HOLES: usize = 4;

impl Proposer for Matching {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let counts = params.count(&COUNTS);
        let is_fair = |it: &Quilt| it.is_one_piece() && it.lessons(counts).is_some();
        // Untying only makes the opening harder, so a draft that must be counted stays so.
        let must_count = counts > 0 && params.count(&HOLES) > PLAIN_OPENING_HOLES;
        let opens_well = |it: &Quilt| !must_count || !it.opens_at_sight();
        let mut quilt =
            (0..DRAWS).find_map(|_| draft(params, rng).filter(opens_well).filter(is_fair))?;
        if counts > 0 {
            let order = rng.shuffled(quilt.ribbons.clone());
            let untie = |it: &mut Quilt, ribbon: Ribbon| it.ribbons.retain(|&it| it != ribbon);
            let most = quilt.ribbons.len() / 3;
            carve::remove_while(&mut quilt, order, most, untie, is_fair);
        }
        let holes = quilt.holes().count();
        (holes <= GUESSABLE_HOLES || quilt.first_fits().len() < holes).then_some(Self::Quilt(quilt))
    }
}

/// A quilt with every ribbon, which may have several answers.
fn draft(params: &Params, rng: &mut Rng) -> Option<Quilt> {
    let (width, features) = (params.get(&COLUMNS) as u8, params.count(&ATTRIBUTES));
    let cells = width * params.get(&ROWS) as u8;
    let seams = (0..cells).flat_map(|cell| [[cell, cell + 1], [cell, cell + width]]);
    let seams = seams.filter(|&[one, other]| {
        other < cells && (other - one == width || !other.is_multiple_of(width))
    });
    let ribbons =
        Vec::from_iter(seams.map(|ends| Ribbon { ends, feature: rng.below(features) as u8 }));
    let palettes = Vec::from_iter(
        (0..features).map(|it| Vec::from_iter(FEATURES[it].distinct_values().take(VALUES[it]))),
    );
    let mut whole = vec![Figure::default(); cells.into()];
    for (&feature, palette) in FEATURES.iter().zip(&palettes) {
        for patch in &mut whole {
            patch[feature as usize] = *rng.pick(palette)?;
        }
    }
    let bands = bands(&ribbons);
    let dye = |whole: &mut [Figure], cell: usize, feature: usize, rng: &mut Rng| {
        let band = bands.iter().find(|it| it.feature == feature && it.cells >> cell & 1 == 1);
        let value = palettes[feature][rng.below(palettes[feature].len())];
        ones(band.map_or(1 << cell, |it| it.cells))
            .for_each(|it| whole[it][FEATURES[feature] as usize] = value);
    };
    for band in &bands {
        dye(&mut whole, ones(band.cells).next()?, band.feature, rng);
    }
    let twin = |whole: &[Figure]| (1..whole.len()).find(|&at| whole[..at].contains(&whole[at]));
    for _ in 0..DRAWS {
        let Some(cell) = twin(&whole) else { break };
        dye(&mut whole, cell, rng.below(features), rng);
    }
    twin(&whole).is_none().then_some(())?;

    let mut patches = Vec::from_iter(whole.iter().copied().map(Some));
    let holes = rng.sample(0..whole.len(), params.count(&HOLES)).into_iter();
    let mut tray = Vec::from_iter(holes.filter_map(|cell| patches[cell].take()));
    let needed = tray.len();
    // A spare is one feature away from a patch that is needed.
    for at in (0..needed).cycle().take(DRAWS) {
        if tray.len() == needed + params.count(&SPARES) {
            break;
        }
        let (mut spare, feature) = (tray[at], rng.below(features));
        spare[FEATURES[feature] as usize] = *rng.pick(&palettes[feature])?;
        tray.extend((!tray.contains(&spare)).then_some(spare));
    }
    rng.shuffle(&mut tray);
    Some(Quilt { width, patches, tray, ribbons })
}

impl Quilt {
    /// Whether ribbons tie all the holes together, and every other patch to something.
    fn is_one_piece(&self) -> bool {
        let holes = self.holes().fold(0_u16, |set, cell| set | 1 << cell);
        let ties = self.ribbons.iter().map(|it| it.cells());
        let spread = |reached: u16, _| {
            ties.clone().filter(|it| it & reached != 0).fold(reached, |set, it| set | it & holes)
        };
        ones(holes).fold(1 << holes.trailing_zeros(), spread) == holes
            && ties.fold(0, |set, it| set | it).count_ones() as usize == self.patches.len()
    }

    /// The first patch that fits each hole in turn, for as long as there is one.
    pub(super) fn first_fits(&self) -> Vec<u8> {
        let (bands, mut placed) = (bands(&self.ribbons), Vec::new());
        while let Some(patch) = ones(self.next_patches(&bands, &placed)).next() {
            placed.push(patch as u8);
        }
        placed
    }
}
