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

    /// What to decide once some sketches are `laid`, given all the `fits`; nothing, if all are laid.
    pub(super) fn choice(&self, fits: &[Vec<Fit>], laid: &[Fit]) -> Option<Choice> {
        let covered = covered(laid);
        let free = |sketch: usize| fits[sketch].iter().copied().filter(|it| it.bits & covered == 0);
        let open = (0..fits.len()).filter(|&sketch| laid.iter().all(|it| it.sketch != sketch));
        let tightest = Vec::from_iter(free(open.clone().min_by_key(|&it| free(it).count())?));
        let all = Vec::from_iter(open.flat_map(free));
        let mut stranded = self.outside(all.iter().fold(covered, |all, it| all | it.bits));
        let only_cover = |nook: Square| {
            let mut covers = all.iter().filter(|it| it.nooks.contains(&nook));
            covers.next().copied().filter(|_| covers.next().is_none())
        };
        let (fits, is_forced) = match (stranded.next(), stranded.next()) {
            (_, Some(_)) => (Vec::new(), false),
            (Some(_), _) if tightest.len() > 1 => (self.outside(covered).find_map(only_cover))
                .map_or((tightest, false), |fit| (vec![fit], true)),
            _ => (tightest, false),
        };
        Some(Choice { fits, is_forced })
    }
}
