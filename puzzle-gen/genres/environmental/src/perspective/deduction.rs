//! Settles one fragment at a time, by the squares that no other can put right.

use super::Perspective;
use super::solid::{Cast, Lamp, Solid};

/// The most poses that a person would follow up, one by one.
const MOST_SUPPOSED: usize = 4;

/// What the sign asks of one fragment, in its own three columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    pub shade: Cast,
    pub miss: Cast,
}

impl Demand {
    pub const fn allows(self, cast: Cast) -> bool {
        self.shade & !cast == 0 && self.miss & cast == 0
    }
}

/// Why a fragment can stand in just one way.
#[derive(Clone, Debug, Default)]
pub struct Deduction {
    pub demand: Demand,
    /// How many poses meet the demand, and the fragments that all but one of them leave with none.
    pub fits: usize,
    pub spoilt: Vec<usize>,
    /// The neighbours that it rests on, with their poses.
    pub settled: Vec<(usize, u8)>,
}

impl Deduction {
    pub const fn effort(&self) -> f64 {
        if self.fits > 1 { 4.0 } else { 1.0 }
    }
}

/// By fragment, and by pose.
pub type Casts = [Vec<Cast>];

impl Perspective {
    pub(super) fn casts(&self, poses: &[Vec<Solid>], lamp: Lamp) -> Vec<Vec<Cast>> {
        poses.iter().map(|all| all.iter().map(|&it| self.cast(it, lamp)).collect()).collect()
    }

    fn demand(&self, index: usize, casts: &Casts, settled: &[Option<u8>]) -> Demand {
        let (mut dark, mut open) = (0, 0);
        for other in (0..casts.len()).filter(|&it| it != index) {
            match settled[other].map(|it| casts[other][usize::from(it)]) {
                Some(cast) => dark = self.blend(dark, self.seen_from(index, other, cast)),
                None => open |= self.seen_from(index, other, Cast::MAX),
            }
        }
        let sign = self.window(index);
        match self.cancels {
            true => Demand { shade: (sign ^ dark) & !open, miss: !(sign ^ dark) & !open },
            false => Demand { shade: sign & !dark & !open, miss: !sign },
        }
    }

    /// The poses that a fragment can take beside those that are `settled`.
    pub(super) fn fits(&self, index: usize, casts: &Casts, settled: &[Option<u8>]) -> Vec<u8> {
        let demand = self.demand(index, casts, settled);
        (0..).zip(&casts[index]).filter(|it| demand.allows(*it.1)).map(|it| it.0).collect()
    }

    /// Each fragment and its pose in the order that they follow, easiest first, if they all do.
    pub(super) fn deductions(&self, casts: &Casts) -> Option<Vec<(usize, u8, Deduction)>> {
        let (mut settled, mut steps) = (vec![None; casts.len()], Vec::new());
        while steps.len() < casts.len() {
            let open = (0..casts.len()).filter(|&it| settled[it].is_none());
            let next = open.filter_map(|it| self.deduce(it, casts, &settled));
            let step = next.min_by_key(|it| (it.2.fits, it.2.demand.shade == 0))?;
            settled[step.0] = Some(step.1);
            steps.push(step);
        }
        Some(steps)
    }

    fn deduce(
        &self,
        index: usize,
        casts: &Casts,
        settled: &[Option<u8>],
    ) -> Option<(usize, u8, Deduction)> {
        let mut poses = self.fits(index, casts, settled);
        let fits = Some(poses.len()).filter(|&it| it <= MOST_SUPPOSED)?;
        let near =
            (0..casts.len()).filter(|&it| it != index && self.seen_from(index, it, Cast::MAX) != 0);
        let (mut supposed, mut spoilt) = (settled.to_vec(), Vec::new());
        poses.retain(|&pose| {
            supposed[index] = Some(pose);
            let mut open = near.clone().filter(|&it| fits > 1 && settled[it].is_none());
            let stuck = open.find(|&it| self.fits(it, casts, &supposed).is_empty());
            spoilt.extend(stuck.filter(|it| !spoilt.contains(it)));
            stuck.is_none()
        });
        let &[pose] = &poses[..] else { return None };
        let demand = self.demand(index, casts, settled);
        let settled = near.filter_map(|it| Some((it, settled[it]?))).collect();
        Some((index, pose, Deduction { demand, fits, spoilt, settled }))
    }

    /// The poses that the next fragment could take after those `chosen`, from the left.
    pub(super) fn ways_on(&self, casts: &Casts, chosen: &[u8]) -> Option<Vec<u8>> {
        let settled = Vec::from_iter((0..casts.len()).map(|it| chosen.get(it).copied()));
        (chosen.len() < casts.len()).then(|| self.fits(chosen.len(), casts, &settled))
    }
}
