//! Laying sketches so that none overlap: where a dropped one lands, and which to think about next.

use puzzlewright_solver::Square;

use super::clue::Fit;
use super::refuting::covered;
use super::{HiddenObject, State};

/// The fewest places among which one must be right.
pub struct Choice {
    pub fits: Vec<Fit>,
    /// Whether it is the one way to cover a nook, which cannot be the coin's since another must be.
    pub is_forced: bool,
}

/// The places that are still open to the other sketches, once some are `laid`.
pub fn free(all: &[Vec<Fit>], laid: &[Fit]) -> Vec<Fit> {
    let taken = covered(laid);
    unlaid(all, laid).flat_map(|it| &all[it]).filter(|it| it.bits & taken == 0).copied().collect()
}

/// The sketch, of those not `laid`, that has the fewest of the `free` places; and those places.
pub fn tightest(all: &[Vec<Fit>], laid: &[Fit], free: &[Fit]) -> Option<(usize, Vec<Fit>)> {
    let places = |sketch: usize| free.iter().copied().filter(move |it| it.sketch == sketch);
    let sketch = unlaid(all, laid).min_by_key(|&it| places(it).count())?;
    Some((sketch, places(sketch).collect()))
}

fn unlaid(all: &[Vec<Fit>], laid: &[Fit]) -> impl Iterator<Item = usize> {
    (0..all.len()).filter(|&sketch| laid.iter().all(|it| it.sketch != sketch))
}

impl State {
    /// The nooks that lie under a sketch, a bit each.
    pub(super) fn covered(&self) -> u64 {
        self.laid.iter().fold(0, |all, bits| all | bits)
    }
}

impl HiddenObject {
    /// The nooks that are not among some `bits`.
    pub(super) fn outside(&self, bits: u64) -> impl Iterator<Item = Square> + Clone {
        self.nooks().filter(move |nook| bits >> nook.index(self.side) & 1 == 0)
    }

    /// The one nook that is left bare, if it can be the coin's.
    pub(super) fn left_over(&self, state: &State) -> Option<Square> {
        let mut bare = self.outside(state.covered());
        let nook = bare.next().filter(|_| self.is_jigsaw && bare.next().is_none())?;
        self.hiding.is_none_or(|it| it == self.kind(nook)).then_some(nook)
    }

    /// Where a sketch lands if it is dropped on a nook. It keeps off other sketches if it can, and
    /// each drop tries the next place.
    pub(super) fn landing(&self, state: &State, sketch: usize, nook: Square) -> Option<u64> {
        let (own, fits) = (*state.laid.get(sketch)?, self.fits(sketch));
        let over = fits.iter().filter(|it| it.nooks.contains(&nook)).map(|it| it.bits);
        let mut free = over.clone().filter(|bits| bits & state.covered() & !own == 0);
        let next = free.clone().skip_while(|&bits| bits != own).nth(1);
        next.or_else(|| free.next()).or_else(|| over.min())
    }

    /// What to decide once some sketches are `laid`, given `all` the fits; nothing, if all are laid.
    pub(super) fn choice(&self, all: &[Vec<Fit>], laid: &[Fit]) -> Option<Choice> {
        let (taken, free) = (covered(laid), free(all, laid));
        let (_, tightest) = tightest(all, laid, &free)?;
        let mut stranded = self.outside(taken | covered(&free));
        let only_cover = |nook: Square| {
            let mut covers = free.iter().filter(|it| it.nooks.contains(&nook));
            covers.next().copied().filter(|_| covers.next().is_none())
        };
        let (fits, is_forced) = match (stranded.next(), stranded.next()) {
            (_, Some(_)) => (Vec::new(), false),
            (Some(_), _) if tightest.len() > 1 => (self.outside(taken).find_map(only_cover))
                .map_or((tightest, false), |fit| (vec![fit], true)),
            _ => (tightest, false),
        };
        Some(Choice { fits, is_forced })
    }
}
